//! Short descriptions of a game's losing numbers.

use std::fmt;

use super::{CHECKED, Rules};
use crate::solver::primes::{factors, is_prime};
use crate::text::words::listed;

/// A longer cycle is no short pattern.
const LARGEST_MODULUS: u64 = 12;

/// A set of numbers. Displays as a label of at most 80 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    Remainders { modulus: u64, remainders: Vec<u64> },
    Primes,
    OneAndPrimes,
    EvenCountOfPrimeFactors,
    OddCountOfPrimeFactors,
    OddAndPowersOfTwo,
    OddAndOddPowersOfTwo,
    OddAndEvenPowersOfTwo,
}

impl Pattern {
    pub fn remainders(modulus: u64, remainders: &[u64]) -> Self {
        Self::Remainders { modulus, remainders: remainders.to_vec() }
    }

    pub fn holds(&self, n: u64) -> bool {
        let prime_factors = || factors(n).iter().map(|&(_, times)| u32::from(times)).sum::<u32>();
        let odd_or_power = |parity| n % 2 == 1 || n.is_power_of_two() && n.ilog2() % 2 == parity;
        match self {
            Self::Remainders { modulus, remainders } => remainders.contains(&(n % modulus)),
            Self::Primes => is_prime(n),
            Self::OneAndPrimes => n == 1 || is_prime(n),
            Self::EvenCountOfPrimeFactors => prime_factors() % 2 == 0,
            Self::OddCountOfPrimeFactors => prime_factors() % 2 == 1,
            Self::OddAndPowersOfTwo => n % 2 == 1 || n.is_power_of_two(),
            Self::OddAndOddPowersOfTwo => odd_or_power(1),
            Self::OddAndEvenPowersOfTwo => odd_or_power(0),
        }
    }

    /// The least number from `floor` at which this is not the set of losing numbers.
    pub fn counterexample(&self, floor: u64, rules: &dyn Rules) -> Option<u64> {
        (floor..=CHECKED).find(|&n| self.holds(n) != rules.loses(n))
    }

    /// A short pattern that fits the game, among others of its sort. Empty if none fits.
    pub fn found_in(floor: u64, rules: &dyn Rules) -> Vec<Self> {
        let fits = |pattern: &Self| pattern.counterexample(floor, rules).is_none();
        for modulus in 2..=LARGEST_MODULUS {
            let mut remainders: Vec<u64> =
                (floor..floor + modulus).filter(|&n| rules.loses(n)).map(|n| n % modulus).collect();
            remainders.sort_unstable();
            let is_mixed = (1..modulus).contains(&(remainders.len() as u64));
            if is_mixed && fits(&Self::remainders(modulus, &remainders)) {
                return Self::near(modulus, &remainders);
            }
        }
        let by_factors = [
            Self::Primes,
            Self::OneAndPrimes,
            Self::EvenCountOfPrimeFactors,
            Self::OddCountOfPrimeFactors,
        ];
        if by_factors.iter().any(fits) { by_factors.into() } else { Vec::new() }
    }

    /// Two moduli with two sets of remainders each, so that the true pattern is not the middle one.
    fn near(modulus: u64, remainders: &[u64]) -> Vec<Self> {
        let mut shifted: Vec<u64> = remainders.iter().map(|r| (r + 1) % modulus).collect();
        shifted.sort_unstable();
        let fits_smaller = remainders.iter().chain(&shifted).all(|&r| r + 1 < modulus);
        let other = if fits_smaller && modulus % 2 == 1 { modulus - 1 } else { modulus + 1 };
        let both = |modulus| [remainders, &shifted].map(|set| Self::remainders(modulus, set));
        [modulus, other].into_iter().flat_map(both).collect()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Remainders { modulus, remainders } => match (modulus, &remainders[..]) {
                (2, [0]) => "The even numbers",
                (2, [1]) => "The odd numbers",
                (_, [0]) => return write!(f, "The multiples of {modulus}"),
                _ => {
                    let remainders = listed(remainders, "or");
                    return write!(f, "Remainder {remainders} when divided by {modulus}");
                }
            },
            Self::Primes => "The primes",
            Self::OneAndPrimes => "The primes, and 1",
            Self::EvenCountOfPrimeFactors => "An even count of prime factors, with repeats",
            Self::OddCountOfPrimeFactors => "An odd count of prime factors, with repeats",
            Self::OddAndPowersOfTwo => "The odd numbers, and 2, 4, 8, 16, …",
            Self::OddAndOddPowersOfTwo => "The odd numbers, and 2, 8, 32, 128, …",
            Self::OddAndEvenPowersOfTwo => "The odd numbers, and 4, 16, 64, 256, …",
        })
    }
}
