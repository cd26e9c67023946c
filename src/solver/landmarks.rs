//! Half of the primes in a long span, found with few primality tests or none.
//!
//! To rule a window out, any one prime in it will do. Sieving only the numbers 6k + 1 costs a
//! sixth of a plain sieve and leaves a prime in nearly every wide window.

use super::primes::{is_odd_prime, odd_primes};

const STEP: u64 = 6;

/// Sieving by larger primes than this costs more than testing what is left.
const DEEPEST: u64 = 1 << 21;

/// The words that are sieved together: 32 KiB, which fits a processor's nearest cache.
const BLOCK: usize = 4_096;
/// A prime below this has so many multiples that they are crossed out whole words at a time.
const SMALL: usize = 160;
/// A prime from this up has too few multiples in a block to be worth a visit to each.
const LARGE: usize = 65_536;

pub struct Landmarks {
    /// The number that bit 0 stands for; bit i stands for `first + 6 i`.
    first: u64,
    count: u64,
    /// A bit is cleared when its number is crossed out.
    standing: Vec<u64>,
}

impl Landmarks {
    /// Sieves from `low` to `high`. The small primes are left out, as their patterns cross them out.
    pub fn new(low: u64, high: u64) -> Self {
        let first = (low.max(SMALL as u64) - 1).next_multiple_of(STEP) + 1;
        let count = (high + STEP).saturating_sub(first) / STEP;
        let mut standing = vec![u64::MAX; count.div_ceil(64) as usize];
        let mut primes = odd_primes(high.isqrt().min(DEEPEST)).skip(1).peekable();
        let mut below = |limit: usize| -> Vec<Multiples> {
            let primes = std::iter::from_fn(|| primes.next_if(|&p| p < limit as u64));
            primes.map(|p| Multiples::new(p, first)).collect()
        };
        let patterns: Vec<Pattern> = below(SMALL).iter().map(Pattern::new).collect();
        let mut medium = below(LARGE);
        for start in (0..standing.len()).step_by(BLOCK) {
            let end = standing.len().min(start + BLOCK);
            patterns.iter().for_each(|pattern| pattern.stamp(&mut standing[start..end], start));
            medium.iter_mut().for_each(|multiples| multiples.cross(&mut standing[..end]));
        }
        primes.for_each(|p| Multiples::new(p, first).cross(&mut standing));
        Self { first, count, standing }
    }

    /// The greatest prime 6k + 1 from `low` to `high`.
    pub fn last(&self, low: u64, mut high: u64) -> Option<u64> {
        loop {
            let n = self.survivor(low, high)?;
            if n < DEEPEST * DEEPEST || is_odd_prime(n) {
                return Some(n);
            }
            high = n - 1;
        }
    }

    /// The greatest number from `low` to `high` that the sieve has left.
    fn survivor(&self, low: u64, high: u64) -> Option<u64> {
        let mut bit = (high.checked_sub(self.first)? / STEP).min(self.count.checked_sub(1)?);
        while self.first + STEP * bit >= low {
            match self.word_ending_at(bit) {
                0 => bit = bit.checked_sub(64)?,
                word => {
                    let n = self.first + STEP * (bit - u64::from(word.leading_zeros()));
                    return (n >= low).then_some(n);
                }
            }
        }
        None
    }

    /// The 64 bits up to `bit`, which comes out highest.
    fn word_ending_at(&self, bit: u64) -> u64 {
        let (index, offset) = ((bit / 64) as usize, bit % 64);
        let before = index.checked_sub(1).map_or(0, |index| self.standing[index]);
        self.standing[index] << (63 - offset) | before >> offset >> 1
    }
}

/// One prime's multiples among the numbers 6k + 1. They lie `prime` bits apart.
struct Multiples {
    prime: usize,
    /// The bit of the first that is still to be crossed out.
    next: usize,
}

impl Multiples {
    /// From the prime's square, in a sieve whose bit 0 stands for `first`.
    fn new(p: u64, first: u64) -> Self {
        // Every prime from 5 is its own inverse modulo 6, so p·q is 6k + 1 when q ≡ p.
        let least = first.div_ceil(p).max(p);
        let q = least + (p % STEP + STEP - least % STEP) % STEP;
        Self { prime: p as usize, next: ((p * q - first) / STEP) as usize }
    }

    /// Crosses them out one by one, as far as `words` goes.
    fn cross(&mut self, words: &mut [u64]) {
        let mut bit = self.next;
        while let Some(word) = words.get_mut(bit / 64) {
            *word &= !(1 << (bit % 64));
            bit += self.prime;
        }
        self.next = bit;
    }
}

/// A small prime's multiples, as the start of a sieve that repeats from there on.
struct Pattern(Vec<u64>);

impl Pattern {
    fn new(&Multiples { prime, next }: &Multiples) -> Self {
        // It repeats every `prime` words. Several periods at once make for longer, quicker loops.
        let mut words = vec![u64::MAX; SMALL.next_multiple_of(prime)];
        Multiples { prime, next: next % prime }.cross(&mut words);
        Self(words)
    }

    /// Crosses the multiples out of `block`, which begins at word `start` of the sieve.
    fn stamp(&self, mut block: &mut [u64], start: usize) {
        let mut masks = &self.0[start % self.0.len()..];
        while !block.is_empty() {
            let (stretch, rest) = block.split_at_mut(masks.len().min(block.len()));
            stretch.iter_mut().zip(masks).for_each(|(word, mask)| *word &= mask);
            (block, masks) = (rest, &self.0);
        }
    }
}
