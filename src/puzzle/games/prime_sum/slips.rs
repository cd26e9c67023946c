//! Prime Sum solvers that each make one common mistake.

use super::ranges;
use crate::puzzle::Solver::Numbers;
use crate::puzzle::{Side, Slip};
use crate::solver::prime_sum::Ranges;
use crate::solver::primes::is_prime;

pub const ALL: &[Slip] = &[
    Slip {
        mistake: "a run of composites at the very end is not counted. Check the run after every \
            sum, not only when you meet a prime",
        winner: Numbers(|v| run_counter(v, 0, false)),
    },
    Slip {
        mistake: "squares of primes pass as prime. Try factors while `i * i <= n`, not `i * i < n`",
        winner: Numbers(|v| {
            with_test(ranges(v), |n| is_prime(n) || n.isqrt().pow(2) == n && is_prime(n.isqrt()))
        }),
    },
    Slip {
        mistake: "the window's width is taken as D − C. It holds D − C + 1 sums",
        winner: Numbers(|v| run_counter(v, -1, true)),
    },
    Slip {
        mistake: "the run has to be longer than the window. A run of exactly D − C + 1 is enough",
        winner: Numbers(|v| run_counter(v, 1, true)),
    },
    Slip {
        mistake: "the loop over x stops before B. Both ends of a range are included",
        winner: Numbers(|v| with_test(Ranges { b: v[1] - 1, ..ranges(v) }, is_prime)),
    },
    Slip {
        mistake: "the loop over y stops before D. Both ends of a range are included",
        winner: Numbers(|v| with_test(Ranges { d: v[3] - 1, ..ranges(v) }, is_prime)),
    },
    Slip {
        mistake: "Aoki is made to choose first. He sees x, so his y may differ for each x",
        winner: Numbers(|v| {
            Side::first_if(!(v[2]..=v[3]).any(|y| (v[0]..=v[1]).all(|x| is_prime(x + y))))
        }),
    },
    Slip {
        mistake: "Aoki wins as soon as any sum is prime. He needs a prime for every x",
        winner: Numbers(|v| Side::first_if(!(v[0] + v[2]..=v[1] + v[3]).any(is_prime))),
    },
    Slip {
        mistake: "the table of primes stops at 100. Sums go up to B + D",
        winner: Numbers(|v| with_test(ranges(v), |n| n <= 100 && is_prime(n))),
    },
    Slip {
        mistake: "every odd number passes as prime. 9, 15 and 21 are odd and composite",
        winner: Numbers(|v| with_test(ranges(v), |n| n == 2 || n % 2 == 1)),
    },
    Slip {
        mistake: "only 2, 3, 5 and 7 are tried as factors. 121 = 11 × 11 gets through",
        winner: Numbers(|v| {
            with_test(ranges(v), |n| [2, 3, 5, 7].iter().all(|&p| n == p || n % p != 0))
        }),
    },
    Slip {
        mistake: "2 is not counted as prime. It is the one even prime",
        winner: Numbers(|v| with_test(ranges(v), |n| n != 2 && is_prime(n))),
    },
];

fn with_test(ranges: Ranges, prime: fn(u64) -> bool) -> Side {
    Side::first_if((ranges.a..=ranges.b).any(|x| !ranges.window(x).any(prime)))
}

/// Looks for a run of `extra` more composites than a window holds.
fn run_counter(values: &[u64], extra: i64, checks_at_the_end: bool) -> Side {
    let ranges = ranges(values);
    let needed = ranges.width().saturating_add_signed(extra);
    let mut run = 0;
    for sum in ranges.a + ranges.c..=ranges.b + ranges.d {
        match is_prime(sum) {
            true if run >= needed => return Side::First,
            true => run = 0,
            false => run += 1,
        }
    }
    Side::first_if(checks_at_the_end && run >= needed)
}
