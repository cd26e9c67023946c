//! Primality, factors and divisors of 64-bit numbers.

use std::ops::RangeInclusive;

/// Exact for every `u64`.
pub fn is_prime(n: u64) -> bool {
    machine_prime::is_prime(n)
}

/// Exact for odd `n` from 3. It skips trial division, so it suits numbers that a sieve has left.
pub fn is_odd_prime(n: u64) -> bool {
    machine_prime::is_prime_wc(n)
}

/// The least prime in the range. Below 2·10^18 this takes at most 1,476 tests.
pub fn first_prime(mut range: RangeInclusive<u64>) -> Option<u64> {
    range.find(|&n| is_prime(n))
}

/// The greatest prime in the range.
pub fn last_prime(mut range: RangeInclusive<u64>) -> Option<u64> {
    range.rfind(|&n| is_prime(n))
}

/// Each prime factor with its exponent, in rising order. Empty for 1.
pub fn factors(n: u64) -> Vec<(u64, u8)> {
    if n < 2 {
        return Vec::new();
    }
    let found = machine_factor::factorize(n);
    let mut factors: Vec<_> = found.factors.into_iter().zip(found.powers).take(found.len).collect();
    factors.sort_unstable();
    factors
}

/// The least prime factor of a composite; `None` for 1 and for primes.
pub fn least_factor(n: u64) -> Option<u64> {
    let small = [2, 3, 5, 7, 11, 13].into_iter().find(|&p| n.is_multiple_of(p));
    small.or_else(|| factors(n).first().map(|&(p, _)| p)).filter(|&p| p < n)
}

/// Every divisor below `n`, in rising order.
pub fn proper_divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, exponent) in factors(n) {
        let known = divisors.len();
        for index in 0..known * usize::from(exponent) {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors.pop();
    divisors
}

/// The sieve of Eratosthenes: entry `n` says whether `n` is prime, for `n` up to `limit`.
pub fn sieve(limit: usize) -> Vec<bool> {
    let mut prime: Vec<bool> = (0..=limit).map(|n| n >= 2).collect();
    for p in 2..=limit.isqrt() {
        if prime[p] {
            prime[p * p..].iter_mut().step_by(p).for_each(|entry| *entry = false);
        }
    }
    prime
}

/// The odd primes up to `limit`, in rising order, from a sieve that holds only odd numbers.
pub fn odd_primes(limit: u64) -> impl Iterator<Item = u64> {
    // Entry i stands for 2i + 1.
    let mut prime = vec![true; limit.div_ceil(2) as usize];
    for p in (3..=limit.isqrt() as usize).step_by(2) {
        if prime[p / 2] {
            prime[p * p / 2..].iter_mut().step_by(p).for_each(|entry| *entry = false);
        }
    }
    (1..).step_by(2).zip(prime).skip(1).filter_map(|(n, prime)| prime.then_some(n))
}
