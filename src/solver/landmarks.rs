//! A quarter of the primes in a long span, found with few primality tests or none.
//!
//! To rule a window out, any one prime in it will do. Sieving only the numbers 12k + 1 costs a
//! twelfth of a plain sieve and leaves a prime in nearly every wide window.

use super::primes::{is_odd_prime, sieve};

const STEP: u64 = 12;

/// Sieving by larger primes than this costs more than testing what is left.
const DEEPEST: u64 = 1 << 21;

pub struct Landmarks {
    /// The number that bit 0 stands for; bit i stands for `first + 12 i`.
    first: u64,
    count: u64,
    composite: Vec<u64>,
}

impl Landmarks {
    /// Sieves from `low` to `high`.
    pub fn new(low: u64, high: u64) -> Self {
        let first = low.max(2).saturating_sub(1).next_multiple_of(STEP) + 1;
        let count = (high + STEP).saturating_sub(first) / STEP;
        let mut composite = vec![0; count.div_ceil(64) as usize];
        let sieving = sieve(high.isqrt().min(DEEPEST) as usize);
        for p in (5..sieving.len() as u64).filter(|&p| sieving[p as usize]) {
            // Every prime from 5 is its own inverse modulo 12, so p·q is 12k + 1 when q ≡ p.
            let least = first.div_ceil(p).max(p);
            let q = least + (p % STEP + STEP - least % STEP) % STEP;
            let mut bit = (p * q - first) / STEP;
            while bit < count {
                composite[(bit / 64) as usize] |= 1 << (bit % 64);
                bit += p;
            }
        }
        Self { first, count, composite }
    }

    /// The greatest prime 12k + 1 from `low` to `high`.
    pub fn last(&self, low: u64, high: u64) -> Option<u64> {
        std::iter::successors(self.survivor(low, high), |n| self.survivor(low, n - 1))
            .find(|&n| n < DEEPEST * DEEPEST || is_odd_prime(n))
    }

    /// The greatest number from `low` to `high` that the sieve has left.
    fn survivor(&self, low: u64, high: u64) -> Option<u64> {
        let mut bit = (high.checked_sub(self.first)? / STEP).min(self.count.checked_sub(1)?);
        loop {
            let left = !self.composite[(bit / 64) as usize] << (63 - bit % 64);
            if left != 0 {
                let n = self.first + STEP * (bit - u64::from(left.leading_zeros()));
                return (n >= low).then_some(n);
            }
            bit = (bit - bit % 64).checked_sub(1)?;
            if self.first + STEP * bit < low {
                return None;
            }
        }
    }
}
