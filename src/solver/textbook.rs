//! The slow methods that courses teach. They share no search with the fast ones, and so check them.

use super::prime_sum::Ranges;
use super::primes::sieve;

/// The largest sum for [`count_runs`].
pub const RUNS_LIMIT: u64 = 2_000_000;
/// The largest sum for [`prefix_counts`].
pub const SIEVE_LIMIT: u64 = 20_000_000;
/// The largest number for [`nimber_table`].
pub const TABLE_LIMIT: u64 = 20_000;

pub fn by_trial_division(n: u64) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor))
}

/// Takahashi's least winning x, by counting composites in a row.
pub fn count_runs(ranges: Ranges) -> Option<u64> {
    let mut run = 0;
    let end = (ranges.a + ranges.c..=ranges.b + ranges.d).find(|&sum| {
        run = if by_trial_division(sum) { 0 } else { run + 1 };
        run == ranges.width()
    });
    end.map(|sum| sum - ranges.d)
}

/// Takahashi's least winning x, by comparing the counts of primes at a window's two ends.
pub fn prefix_counts(ranges: Ranges) -> Option<u64> {
    let mut count = 0;
    let running = sieve((ranges.b + ranges.d) as usize).into_iter().map(|prime| {
        count += u32::from(prime);
        count
    });
    let up_to: Vec<u32> = running.collect();
    (ranges.a..=ranges.b)
        .find(|&x| up_to[(x + ranges.d) as usize] == up_to[(x + ranges.c - 1) as usize])
}

/// The nimber of every number up to `limit`, when a move subtracts a divisor from `least` up.
/// A number is a winning position exactly when its entry is not 0.
pub fn nimber_table(limit: u64, least: u64) -> Vec<u32> {
    let mut table = vec![0; limit as usize + 1];
    for n in 2..=limit as usize {
        let divisors = (least as usize..=n / 2).filter(|&d| n.is_multiple_of(d));
        let reachable = divisors.fold(0_u64, |set, d| set | 1 << table[n - d]);
        table[n] = reachable.trailing_ones();
    }
    table
}
