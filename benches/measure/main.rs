//! The benchmarks: `cargo bench --features internals [-- solver puzzles floor burst growth memory]`.
//!
//! Each figure is a ratio to a yardstick measured in the same run. `TEST_DATABASE_URL` moves the
//! bot onto PostgreSQL. Linux only, since CPU time and memory are read from `/proc`.

#[allow(dead_code)]
#[path = "../../tests/support/mod.rs"]
mod support;

mod floor;
mod growth;
mod load;
mod pure;

use std::time::{Duration, Instant};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let wanted = |name: &str| {
        let chosen = names.is_empty() || names.iter().any(|given| given == name);
        chosen.then(|| println!("\n## {name}")).is_some()
    };
    if names == [floor::ARGUMENT] {
        return std::thread::spawn(floor::run).join().unwrap();
    }
    if wanted("solver") {
        pure::solver();
    }
    if wanted("puzzles") {
        pure::puzzles();
    }
    if wanted("floor") {
        load::beside_the_floor().await;
    }
    if wanted("burst") {
        load::burst().await;
    }
    if wanted("growth") {
        growth::run().await;
    }
    if wanted("memory") {
        load::memory().await;
    }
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
