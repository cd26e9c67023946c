//! The games' mathematics: plain functions of numbers, with no wording, clock or storage.

pub mod divisor;
pub mod gaps;
mod landmarks;
pub mod mystery;
pub mod prime_sum;
pub mod primes;
pub mod textbook;

/// The largest value in any position. Sums of two values still fit 63 bits.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

#[cfg(test)]
mod tests;
