//! The benchmarks: `cargo bench --features internals --bench measure [-- NAMES]`.
//!
//! Each figure is a ratio to a yardstick measured in the same run. `TEST_DATABASE_URL` moves the
//! bot onto PostgreSQL. Linux only, since CPU time and memory are read from `/proc`.

#[allow(dead_code)]
#[path = "../../tests/support/mod.rs"]
mod support;

mod burst;
mod cost;
mod crowds;
mod floor;
mod growth;
mod history;
mod pure;
mod usage;

use std::time::{Duration, Instant};

use serde_json::json;
use whowins::internals::GAMES;

use support::member::{Member, Pending};
use support::shown::Shown;

const NAMES: [&str; 9] =
    ["floor", "burst", "crowds", "growth", "boards", "homework", "memory", "solver", "puzzles"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut names: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    if let Some(floor) = names.first().and_then(|name| floor::Floor::named(name)) {
        return std::thread::spawn(move || floor.run()).join().unwrap();
    }
    if names.is_empty() {
        names = NAMES.map(String::from).into();
    }
    for name in names {
        println!("\n## {name}");
        let start = Instant::now();
        match name.as_str() {
            "floor" => cost::beside_the_floors().await,
            "burst" => burst::run().await,
            "crowds" => crowds::run().await,
            "growth" => growth::attempts().await,
            "boards" => growth::members().await,
            "homework" => growth::homework().await,
            "memory" => cost::memory().await,
            "solver" => pure::solver(),
            "puzzles" => pure::puzzles(),
            _ => panic!("the benchmarks are {NAMES:?}"),
        }
        eprintln!("({} s)", start.elapsed().as_secs());
    }
}

/// Starts a markdown table. `columns` has ` | ` between the headings.
fn table(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

/// The time in milliseconds below which `share` of the times fall.
fn quantile(times: &[Duration], share: f64) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    sorted[((sorted.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3
}

fn timed<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(job());
    start.elapsed()
}

/// Deals the puzzle that the benchmarks use: Prime Sum at level 2.
fn deal(member: &Member) -> Pending {
    member.run("practice", json!({"game": "prime-sum", "level": 2}))
}

fn call(member: &Member, card: &Shown, right: bool) -> Pending {
    let game = GAMES[0];
    let winner = game.read(&card.numbers()).unwrap().solve().unwrap().winner;
    member.press(card, game.side(if right { winner } else { winner.other() }))
}
