//! The real binary under load, through the stand-in.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use whowins::internals::GAMES;

use crate::support::discord::Shown;
use crate::support::member::{Member, Pending};
use crate::support::process::{Process, World};
use crate::{floor, quantile};

const ROUNDS: usize = 3_000;

/// CPU seconds so far, and resident megabytes.
fn usage(process: &Process) -> (f64, f64) {
    let read =
        |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", process.id())).unwrap();
    let ticks: f64 =
        read("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    let kilobytes: f64 = read("status")
        .split("VmRSS:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    (ticks / 100.0, kilobytes / 1_024.0)
}

fn call(member: &Member, card: &Shown, right: bool) -> Pending {
    let solution = GAMES[0].read(card.numbers()).unwrap().solve().unwrap();
    member.press(card, GAMES[0].side(if right { solution.winner } else { solution.winner.other() }))
}

/// Each member deals ten puzzles and calls them, so that every call earns points.
async fn practise(
    world: &World,
    rounds: std::ops::Range<usize>,
    wrong_every: usize,
) -> Vec<Duration> {
    let mut latencies = Vec::new();
    for round in rounds {
        let member = world.discord.member(round as u64 / 10, "Member");
        let card = member.run("practice", json!({"game": "prime-sum", "level": 2})).await;
        let verdict = call(&member, &card, (round + 1) % wrong_every != 0).await;
        assert!(verdict.text().starts_with(['✅', '❌']));
        latencies.extend([card.latency, verdict.latency]);
    }
    latencies
}

pub async fn beside_the_floor() {
    println!(
        "| Bot | CPU ms an interaction | Median latency ms | Memory MB | Ratios to the floor |"
    );
    let mut base = None;
    for (name, wrong_every) in [
        ("floor", usize::MAX),
        ("whowins, right calls", usize::MAX),
        ("whowins, half wrong (a picture each)", 2),
    ] {
        let world = World::new().await;
        let bot = match name {
            "floor" => {
                Process::spawn(
                    world
                        .command(std::env::current_exe().unwrap().to_str().unwrap())
                        .arg(floor::ARGUMENT),
                )
                .ready()
                .await
            }
            _ => world.start().await,
        };
        practise(&world, 0..200, wrong_every).await;
        let before = usage(&bot).0;
        let latencies = practise(&world, 200..200 + ROUNDS, wrong_every).await;
        let (cpu, memory) = usage(&bot);
        let figures =
            [(cpu - before) * 1e3 / latencies.len() as f64, quantile(&latencies, 0.5), memory];
        let base = *base.get_or_insert(figures);
        let ratios =
            [0, 1, 2].map(|index| format!("{:.1}", figures[index] / base[index])).join(", ");
        println!(
            "| {name} | {:.3} | {:.3} | {:.1} | {ratios} |",
            figures[0], figures[1], figures[2]
        );
    }
}

/// 1,000 members answer one puzzle within one second; half are wrong and get its picture.
pub async fn burst() {
    println!("| Arrival | Median ms | 99th percentile ms | Slowest ms | Stored |");
    for (name, spacing) in [("spread over a second", 1_000), ("all at once", 0)] {
        let world = World::new().await;
        let _bot = world.start().await;
        let card =
            world.discord.manager().run("practice", json!({"game": "prime-sum", "level": 2})).await;
        let start = Instant::now();
        let press = async |index: u32| {
            tokio::time::sleep_until((start + Duration::from_micros(spacing) * index).into()).await;
            call(&world.discord.member(index.into(), "Member"), &card, index.is_multiple_of(2))
                .await
                .latency
        };
        let times = join_all((0..1_000).map(press)).await;
        let stored = world.number("SELECT COUNT(*) FROM attempts").await;
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} | {stored} |",
            quantile(&times, 0.5),
            quantile(&times, 0.99),
            quantile(&times, 1.0)
        );
    }
}

pub async fn memory() {
    let world = World::new().await;
    let bot = world.start().await;
    for part in 0..5 {
        practise(&world, part * 10_000..(part + 1) * 10_000, 20).await;
        println!("After {} interactions: {:.1} MB", (part + 1) * 20_000, usage(&bot).1);
    }
}
