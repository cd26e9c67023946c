//! Prime Sum's pictures: the number line for Takahashi, the grid of replies for Aoki.

use crate::puzzle::figure::{Cell, Figure, Panel};
use crate::puzzle::words::{counted, span, tail};
use crate::solver::prime_sum::{Cover, Ranges};
use crate::solver::primes::{is_prime, least_factor};

/// A longer window is shown by its two ends.
const WHOLE_WINDOW: u64 = 28;
const LINE_CELLS: u64 = 32;
const GRID_ROWS: u64 = 25;
const GRID_COLUMNS: u64 = 20;
/// Up to this many columns, each has room for its sum.
const NUMBERED_COLUMNS: u64 = 8;
const TABLE_ROWS: usize = 9;
const SHORTENED: &str = "Long numbers show their last digits.";

pub fn window(ranges: Ranges, x: u64) -> Figure {
    let (low, high) = ranges.window(x).into_inner();
    let (first, last) = (ranges.a + ranges.c, ranges.b + ranges.d);
    let width = ranges.width();
    let spare = LINE_CELLS - width.min(WHOLE_WINDOW);
    let before = (low - first).min(spare - (last - high).min(spare / 2));
    let after = (last - high).min(spare - before);
    let cell = |n: u64| {
        let note = least_factor(n).map_or("prime".into(), |factor| match factor {
            ..10_000 => format!("÷{factor}"),
            _ => "÷ big".into(),
        });
        Cell { note, ..Cell::boxed(tail(n, 4), is_prime(n)) }
    };
    let cells: Vec<Cell> = if width <= WHOLE_WINDOW {
        (low - before..=high + after).map(cell).collect()
    } else {
        let skipped = width - (WHOLE_WINDOW - 1);
        let gap = Cell { note: format!("+{skipped}"), ..Cell::label("…") };
        let (front, back) = (low - before..low + 14, low + 14 + skipped..=high + after);
        front.map(cell).chain([gap]).chain(back.map(cell)).collect()
    };
    let mut notes = vec![
        match high {
            ..1_000_000 => format!("Framed: the sums Aoki can make, {}.", span(low, high)),
            _ => format!("Framed: the {} Aoki can make.", counted(width, "sum")),
        },
        "None is prime: each shows a factor.".to_owned(),
    ];
    notes.extend((high + after > 9_999).then(|| SHORTENED.to_owned()));
    Figure {
        title: format!("Takahashi wins with x = {x}"),
        notes,
        alt: format!(
            "A number line with the primes marked. A frame surrounds the sums that Aoki can make \
             after x = {x}: {}. It holds no prime.",
            span(low, high)
        ),
        panel: Panel::Line { frame: before as usize..cells.len() - after as usize, cells },
    }
}

pub fn replies(ranges: Ranges, covers: &[Cover]) -> Figure {
    let small = ranges.b - ranges.a < GRID_ROWS && ranges.width() <= GRID_COLUMNS;
    let (panel, note, shape) = if small {
        (grid(ranges), "Every row holds a prime sum (dark and round).", "A grid of x against y")
    } else {
        (table(covers), "Each prime answers a whole stretch of x.", "A table of stretches of x")
    };
    let mut notes = vec![note.to_owned()];
    notes.extend((small && ranges.width() > NUMBERED_COLUMNS).then(|| {
        format!("Columns: y from {}. Each row's first prime is named.", span(ranges.c, ranges.d))
    }));
    notes.extend(
        (ranges.b + ranges.d > if small { 9_999 } else { 9_999_999 }).then(|| SHORTENED.to_owned()),
    );
    let example = covers.first().map_or(String::new(), |first| {
        format!(" For x = {}, y = {} makes {}.", first.from, first.prime - first.from, first.prime)
    });
    Figure {
        title: "Aoki wins: every x has an answer".into(),
        notes,
        panel,
        alt: format!("{shape}, with a prime sum marked in every row.{example}"),
    }
}

fn grid(ranges: Ranges) -> Panel {
    let Ranges { a, b, c, d } = ranges;
    let numbered = ranges.width() <= NUMBERED_COLUMNS;
    let heading = |y: u64| {
        Cell::label(if numbered || (y - c).is_multiple_of(4) { tail(y, 4) } else { String::new() })
    };
    let row = |x: u64| {
        let sum =
            |n: u64| Cell::boxed(if numbered { tail(n, 4) } else { String::new() }, is_prime(n));
        let prime = ranges.reply(x).filter(|_| !numbered).map(|y| Cell::label(tail(x + y, 4)));
        [Cell::label(tail(x, 4))]
            .into_iter()
            .chain(ranges.window(x).map(sum))
            .chain(prime)
            .collect()
    };
    let last_heading = (!numbered).then(|| Cell::label("prime"));
    let header =
        [Cell::label("x \\ y")].into_iter().chain((c..=d).map(heading)).chain(last_heading);
    let edge = if numbered { 1 } else { 3 };
    let widths = [edge].into_iter().chain((c..=d).map(|_| 1)).chain((!numbered).then_some(edge));
    Panel::Grid {
        widths: widths.collect(),
        rows: [header.collect()].into_iter().chain((a..=b).map(row)).collect(),
    }
}

fn table(covers: &[Cover]) -> Panel {
    let row = |cover: &Cover| {
        let [from, to, prime] = [cover.from, cover.to, cover.prime].map(|n| tail(n, 7));
        vec![Cell::boxed(from, false), Cell::boxed(to, false), Cell::boxed(prime, true)]
    };
    let mut rows = vec![["x from", "x to", "prime sum"].map(Cell::label).to_vec()];
    rows.extend(covers.iter().take(TABLE_ROWS).map(row));
    rows.extend(
        (covers.len() > TABLE_ROWS).then(|| ["…", "and so on", "…"].map(Cell::label).to_vec()),
    );
    Panel::Grid { widths: vec![1; 3], rows }
}
