//! Prime Sum's proofs: a window of composites, or primes that answer every x.

use super::draw;
use crate::puzzle::Explanation;
use crate::puzzle::words::{counted, joined, listed, sampled, short, span};
use crate::solver::gaps::{self, Run};
use crate::solver::prime_sum::{Cover, Ranges};
use crate::solver::primes::{is_prime, least_factor};

/// How many characters of listed proof stay in the message; a longer list goes in a file.
const LISTED: usize = 700;
/// Past this many primes, the proof is the longest run of composites instead.
const MOST_COVERS: usize = 1_000;
/// How many primes a short reason lists.
const NAMED_PRIMES: usize = 6;
const MOST_STEPS: usize = 12;

/// `91 = 7 × 13`, by the least factor.
pub fn composite(n: u64) -> String {
    least_factor(n).map_or(n.to_string(), |factor| format!("{n} = {factor} × {}", n / factor))
}

pub fn reason(ranges: Ranges, winning_x: Option<u64>) -> String {
    let width = ranges.width();
    if let Some(x) = winning_x {
        let (low, high) = ranges.window(x).into_inner();
        let (x, first, last) = (short(x), short(low), short(high));
        return match width {
            1 => format!("After x = {x}, Aoki's only sum is {first}, which is composite."),
            _ => format!(
                "After x = {x}, Aoki can only make {first} to {last}, a window of {width} composites."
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

pub fn explain(ranges: Ranges, winning_x: Option<u64>) -> Explanation {
    let covers: Vec<Cover> = ranges.covers().take(MOST_COVERS + 1).collect();
    let mut steps: Vec<String> = covers.iter().take(MOST_STEPS).map(|c| step(ranges, c)).collect();
    if let Some(next) = covers.get(MOST_STEPS) {
        steps.push(format!("The search goes on in the same way from x = {}.", next.from));
    }
    let ((text, details), figure) = match winning_x {
        Some(x) => {
            let (low, high) = ranges.window(x).into_inner();
            let sums = span(low, high);
            steps.push(format!(
                "Try x = {x}. Aoki can make {sums}, and finds no prime there. **Takahashi wins.**"
            ));
            (composite_window(ranges, x), draw::window(ranges, x))
        }
        None => {
            steps.push(format!(
                "No x is left: every one up to {} has an answer. **Aoki wins.**",
                ranges.b
            ));
            let proof =
                if covers.len() > MOST_COVERS { (no_room(ranges), None) } else { answers(&covers) };
            (proof, draw::replies(ranges, &covers))
        }
    };
    Explanation { text, details, steps, figure }
}

fn step(ranges: Ranges, &Cover { prime, from, to }: &Cover) -> String {
    let (low, high) = ranges.window(from).into_inner();
    let reach = match to - from {
        0 => String::new(),
        _ => format!(" He can reach {prime} from every x up to {to}, so skip those too."),
    };
    format!(
        "Try x = {from}. Aoki can make {}. The last prime there is {prime}, with y = {}, \
         so this x loses.{reach}",
        span(low, high),
        prime - from
    )
}

/// The lines as a list, or their beginning with the whole of them for a file.
fn list(lines: &[String]) -> (String, Option<String>) {
    let bullets = |lines: &[String]| joined(lines.iter().map(|line| format!("- {line}")), "\n");
    let whole = bullets(lines);
    if whole.len() <= LISTED && lines.len() <= 14 {
        return (whole, None);
    }
    let shown =
        format!("{}\n- … all {} are in the attached file.", bullets(&lines[..3]), lines.len());
    (shown, Some(lines.join("\n") + "\n"))
}

fn composite_window(ranges: Ranges, x: u64) -> (String, Option<String>) {
    let (low, high) = ranges.window(x).into_inner();
    let (factors, details) = list(&(low..=high).map(composite).collect::<Vec<_>>());
    let claim = match high - low {
        0 => format!("Aoki's only sum is then {low}, which is composite:"),
        _ => format!("Aoki's sums are then {low} to {high}, a window that holds only composites:"),
    };
    let mut text = format!("**Takahashi wins** by picking x = {x}. {claim}\n{factors}");
    if ranges.a < ranges.b && ranges.b - ranges.a <= 200 {
        let winners: Vec<u64> = (x..=ranges.b).filter(|&x| ranges.reply(x).is_none()).collect();
        text += &match winners.len() {
            1 => "\nEvery other x lets Aoki reach a prime.".to_owned(),
            _ => format!("\nThe winning picks are x = {}.", sampled(&winners, 6)),
        };
    }
    if is_prime(high + 1) {
        let y = ranges.d + 1;
        text += &format!(
            "\nIt is close: if Aoki could pick {y}, he would answer x = {x} with the prime {}.",
            high + 1
        );
    }
    (text, details)
}

fn answers(covers: &[Cover]) -> (String, Option<String>) {
    let line = |&Cover { prime, from, to }: &Cover| match to - from {
        0 => format!("x = {from}: y = {} makes the prime {prime}", prime - from),
        _ => format!("x = {from} to {to}: y = {prime} − x makes the prime {prime}"),
    };
    let (lines, details) = list(&covers.iter().map(line).collect::<Vec<_>>());
    let text = format!(
        "**Aoki wins.** Takahashi needs a window of sums with no prime in it, but whatever x he \
         picks, Aoki has an answer:\n{lines}"
    );
    (text, details)
}

/// The proof for a range too long to list: no run of composites is as long as a window.
fn no_room(ranges: Ranges) -> String {
    let (low, high) = (ranges.a + ranges.c, ranges.b + ranges.d);
    let described =
        |run: Run| format!("{} ({})", run.length, span(run.start, run.start + run.length - 1));
    let last_start = ranges.b + ranges.c;
    let evidence = match gaps::longest_run(last_start).filter(|run| run.length < ranges.width()) {
        Some(record) => format!(
            "By the published record prime gaps (OEIS A005250 and A002386), the longest run that \
             starts at or below {last_start} has {}.",
            described(record)
        ),
        None => format!(
            "I searched the sums from {low} to {high}, and the longest run among them has {}.",
            ranges.longest_run().map_or("none".into(), described)
        ),
    };
    format!(
        "**Aoki wins.** Takahashi needs {} in a row. {evidence} So every window holds a prime.",
        counted(ranges.width(), "composite")
    )
}
