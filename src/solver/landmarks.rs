//! Half of the primes in a long span, found with few primality tests or none.
//!
//! To rule a window out, any one prime in it will do. Sieving only the numbers 6k + 1 costs a
//! sixth of a plain sieve and leaves a prime in nearly every wide window.

use super::primes::{is_odd_prime, odd_primes};

const STEP: u64 = 6;

/// Sieving by larger primes than this costs more than testing what is left.
const DEEPEST: u64 = 1 << 21;

/// The bytes that are sieved together, which fit a processor's second-level cache.
const BLOCK: usize = 131_072;
/// A prime below this has so many multiples that they are stamped out from a pattern.
const SMALL: usize = 160;

pub struct Landmarks {
    /// The number that bit 0 stands for; bit i stands for `first + 6 i`.
    first: u64,
    count: u64,
    /// A bit is cleared when its number is crossed out.
    standing: Vec<u8>,
}

impl Landmarks {
    /// Sieves from `low` to `high`. The small primes are left out, as their patterns cross them out.
    pub fn new(low: u64, high: u64) -> Self {
        let first = (low.max(SMALL as u64) - 1).next_multiple_of(STEP) + 1;
        let count = (high + STEP).saturating_sub(first) / STEP;
        let mut standing = vec![u8::MAX; count.div_ceil(8) as usize];
        let mut primes = odd_primes(high.isqrt().min(DEEPEST)).skip(1).peekable();
        let mut below = |limit: usize| -> Vec<Multiples> {
            let primes = std::iter::from_fn(|| primes.next_if(|&p| p < limit as u64));
            primes.map(|p| Multiples::new(p, first)).collect()
        };
        let patterns: Vec<Pattern> = below(SMALL).iter().map(Pattern::new).collect();
        // A larger prime has too few multiples in a block to be worth a visit to each.
        let mut medium = below(BLOCK);
        for start in (0..standing.len()).step_by(BLOCK) {
            let end = standing.len().min(start + BLOCK);
            patterns.iter().for_each(|pattern| pattern.stamp(&mut standing[start..end], start));
            medium.iter_mut().for_each(|multiples| multiples.cross_eights(&mut standing[..end]));
        }
        medium.iter().for_each(|multiples| multiples.cross_rest(&mut standing));
        primes.for_each(|p| Multiples::new(p, first).cross_rest(&mut standing));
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
        let top = (high.checked_sub(self.first)? / STEP).min(self.count.checked_sub(1)?);
        let n = self.first + STEP * self.standing_up_to(top)?;
        (n >= low).then_some(n)
    }

    /// The last bit up to `top` that is still set. The nearest eight bytes nearly always hold it.
    fn standing_up_to(&self, top: u64) -> Option<u64> {
        let nearest = self.standing[..=(top / 8) as usize].last_chunk().copied();
        match u64::from_le_bytes(nearest.unwrap_or_default()) << (7 - top % 8) {
            0 => (0..=top).rfind(|bit| self.standing[(bit / 8) as usize] >> (bit % 8) & 1 == 1),
            word => Some(top - u64::from(word.leading_zeros())),
        }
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

    /// Crosses them out eight at a time, as far as whole eights fit in `bytes`. Eight multiples
    /// span `prime` bytes, so every eight falls on the same bits of its span.
    fn cross_eights(&mut self, bytes: &mut [u8]) {
        let crosses: [Cross; 8] =
            std::array::from_fn(|k| Cross::at(self.next % 8 + k * self.prime));
        while let Some(span) = bytes.get_mut(self.next / 8..self.next / 8 + self.prime) {
            crosses.iter().for_each(|cross| span[cross.byte] &= cross.mask);
            self.next += 8 * self.prime;
        }
    }

    /// Crosses out those that remain, one by one.
    fn cross_rest(&self, bytes: &mut [u8]) {
        let mut bit = self.next;
        while let Some(byte) = bytes.get_mut(bit / 8) {
            *byte &= Cross::at(bit).mask;
            bit += self.prime;
        }
    }
}

/// Where a bit lies, and the mask that clears it.
struct Cross {
    byte: usize,
    mask: u8,
}

impl Cross {
    fn at(bit: usize) -> Self {
        Self { byte: bit / 8, mask: !(1 << (bit % 8)) }
    }
}

/// A small prime's multiples, as the start of a sieve that repeats from there on.
struct Pattern(Vec<u8>);

impl Pattern {
    fn new(&Multiples { prime, next }: &Multiples) -> Self {
        // It repeats every `prime` bytes. Several periods at once make for longer, quicker loops.
        let mut bytes = vec![u8::MAX; 2_048_usize.next_multiple_of(prime)];
        Multiples { prime, next: next % prime }.cross_rest(&mut bytes);
        Self(bytes)
    }

    /// Crosses the multiples out of `block`, which begins at byte `start` of the sieve.
    fn stamp(&self, mut block: &mut [u8], start: usize) {
        let mut masks = &self.0[start % self.0.len()..];
        while !block.is_empty() {
            let (stretch, rest) = block.split_at_mut(masks.len().min(block.len()));
            stretch.iter_mut().zip(masks).for_each(|(byte, mask)| *byte &= mask);
            (block, masks) = (rest, &self.0);
        }
    }
}
