//! Prime Sum's proofs: a window of composites, or primes that answer every x.

use crate::puzzle::Argument;
use crate::solver::gaps::{self, Run};
use crate::solver::prime_sum::{Cover, Ranges};
use crate::solver::primes::{is_prime, least_factor};
use crate::text::words::{counted, joined, listed, sampled, short, span};

/// How many characters of listed proof stay in the message; a longer list goes in a file.
const LISTED: usize = 240;
/// A longer list runs on in one paragraph, which takes less of a phone's screen.
const MOST_BULLETS: usize = 4;
/// Past this many primes, the proof is the longest run of composites instead.
const MOST_COVERS: usize = 1_000;
/// How many primes a short reason lists.
const NAMED_PRIMES: usize = 6;
const MOST_STEPS: usize = 12;

/// `91 = 7 × 13`, by the least factor, with the numbers as `write` gives them.
fn factored(n: u64, write: fn(u64) -> String) -> String {
    let product = |factor| format!("{} = {} × {}", write(n), write(factor), write(n / factor));
    least_factor(n).map_or(write(n), product)
}

/// `91 = 7 × 13`, cut short for a sentence.
pub fn composite(n: u64) -> String {
    factored(n, short)
}

/// `3 to 8`, cut short for a sentence.
pub fn stretch(low: u64, high: u64) -> String {
    if low == high { short(low) } else { format!("{} to {}", short(low), short(high)) }
}

pub fn reason(ranges: Ranges, winning_x: Option<u64>) -> String {
    let width = ranges.width();
    if let Some(x) = winning_x {
        let (low, high) = ranges.window(x).into_inner();
        let (x, first, last) = (short(x), short(low), short(high));
        return match width {
            1 => format!("After x = {x}, Aoki's only sum is {first}, which is composite."),
            _ => format!(
                "After x = {x}, Aoki can only make {first} to {last}, a window of {width} \
                 composites."
            ),
        };
    }
    let primes: Vec<String> =
        ranges.covers().take(NAMED_PRIMES + 1).map(|cover| short(cover.prime)).collect();
    if primes.len() <= NAMED_PRIMES {
        return format!(
            "Every window of sums holds a prime: whatever x is, Aoki can make {}.",
            listed(&primes, "or")
        );
    }
    format!(
        "The sums from {} to {} never have {} in a row, so every window holds a prime.",
        short(ranges.a + ranges.c),
        short(ranges.b + ranges.d),
        counted(short(width), "composite")
    )
}

pub fn steps(ranges: Ranges, winning_x: Option<u64>) -> Vec<String> {
    let covers: Vec<Cover> = ranges.covers().take(MOST_STEPS + 1).collect();
    let mut steps: Vec<String> = covers.iter().take(MOST_STEPS).map(|c| step(ranges, c)).collect();
    if let Some(next) = covers.get(MOST_STEPS) {
        steps.push(format!("The search goes on in the same way from x = {}.", short(next.from)));
    }
    steps.push(match winning_x {
        Some(x) => format!(
            "Try x = {x}. Aoki can make {}, and finds no prime there. **Takahashi wins.**",
            stretch(x + ranges.c, x + ranges.d)
        ),
        None => format!(
            "No x is left: every one up to {} has an answer. **Aoki wins.**",
            short(ranges.b)
        ),
    });
    steps
}

fn step(ranges: Ranges, &Cover { prime, from, to }: &Cover) -> String {
    let reach = match to - from {
        0 => String::new(),
        _ => format!(" He can reach it from every x up to {}, so skip those too.", short(to)),
    };
    format!(
        "Try x = {}. Aoki can make {}. The last prime there is {}, with y = {}, so this x \
         loses.{reach}",
        short(from),
        stretch(from + ranges.c, from + ranges.d),
        short(prime),
        short(prime - from)
    )
}

pub fn argument(ranges: Ranges, winning_x: Option<u64>) -> Argument {
    if let Some(x) = winning_x {
        return composite_window(ranges, x);
    }
    let covers: Vec<Cover> = ranges.covers().take(MOST_COVERS + 1).collect();
    if covers.len() > MOST_COVERS {
        return Argument { text: no_room(ranges), details: None };
    }
    let line =
        |cover: &Cover| format!("x = {} reaches {}", span(cover.from, cover.to), cover.prime);
    let claim = "**Aoki wins.** Takahashi needs a window of sums with no prime in it, but from \
        every x Aoki can reach a prime";
    with_evidence(claim, &covers.iter().map(line).collect::<Vec<_>>(), "Each x's prime")
}

/// A claim and what shows it: in the message if that is short, and otherwise in a file.
fn with_evidence(claim: &str, lines: &[String], subject: &str) -> Argument {
    let inline = joined(lines, "; ");
    if inline.chars().count() <= LISTED {
        let text = match lines.len() {
            ..=MOST_BULLETS => format!("{claim}:\n- {}", joined(lines, "\n- ")),
            _ => format!("{claim}:\n- {inline}"),
        };
        return Argument { text, details: None };
    }
    let text = format!("{claim}. {subject} is in the attached file.");
    Argument { text, details: Some(lines.join("\n") + "\n") }
}

fn composite_window(ranges: Ranges, x: u64) -> Argument {
    let (low, high) = ranges.window(x).into_inner();
    let sums = stretch(low, high);
    let claim = match high - low {
        0 => format!("Aoki's only sum is then {sums}, which is composite"),
        _ => format!("Aoki's sums are then {sums}, a window that holds only composites"),
    };
    let factors: Vec<String> = (low..=high).map(|n| factored(n, |n| n.to_string())).collect();
    let claim = format!("**Takahashi wins** by picking x = {x}. {claim}");
    let Argument { mut text, details } = with_evidence(&claim, &factors, "A factor of each");
    // With a file and a picture, a phone's screen has no room for remarks.
    if details.is_some() {
        return Argument { text, details };
    }
    if ranges.a < ranges.b && ranges.b - ranges.a <= 200 {
        let winners = (x..=ranges.b).filter(|&x| ranges.reply(x).is_none());
        let winners: Vec<String> = winners.map(short).collect();
        text += &match winners.len() {
            1 => "\nEvery other x lets Aoki reach a prime.".to_owned(),
            _ => format!("\nThe winning picks are x = {}.", sampled(&winners, 4)),
        };
    }
    if is_prime(high + 1) {
        let (y, prime) = (short(ranges.d + 1), short(high + 1));
        text += &format!("\nIt is close: y = {y} would make the prime {prime}.");
    }
    Argument { text, details }
}

/// The proof for a range too long to list: no run of composites is as long as a window.
fn no_room(ranges: Ranges) -> String {
    let (low, high) = (ranges.a + ranges.c, ranges.b + ranges.d);
    let described = |run: Run| format!("{}, from {}", run.length, run.start);
    let last_start = ranges.b + ranges.c;
    let evidence = match gaps::longest_run(last_start).filter(|run| run.length < ranges.width()) {
        Some(record) => format!(
            "By the published record prime gaps (OEIS A005250 and A002386), the longest run that \
             starts at or below {} has {}.",
            short(last_start),
            described(record)
        ),
        None => format!(
            "I searched the sums from {}, and the longest run among them has {}.",
            stretch(low, high),
            ranges.longest_run().map_or("none".into(), described)
        ),
    };
    format!(
        "**Aoki wins.** Takahashi needs {} in a row. {evidence} So every window holds a prime.",
        counted(short(ranges.width()), "composite")
    )
}
