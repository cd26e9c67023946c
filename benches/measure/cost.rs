//! What one interaction costs, with one request at a time.

use std::time::Duration;

use crate::floor::Floor;
use crate::support::member::{Member, Pending};
use crate::support::process::{Process, World};
use crate::support::shown::Shown;
use crate::{call, deal, quantile, table, usage};

const MEMBERS: u64 = 400;
/// With the round that warms up, each member stays within the ten puzzles a day that earn points.
const ROUNDS: usize = 8;

#[derive(Clone, Default)]
struct Cost {
    cpu: f64,
    latencies: Vec<Duration>,
}

impl Cost {
    async fn add(&mut self, bot: &Process, requests: impl Iterator<Item = Pending>) -> Vec<Shown> {
        let (before, mut replies) = (usage::cpu(bot), Vec::new());
        for request in requests {
            replies.push(request.await);
        }
        self.cpu += usage::cpu(bot) - before;
        self.latencies.extend(replies.iter().map(|reply| reply.latency));
        replies
    }

    fn and(&self, other: &Self) -> Self {
        Self {
            cpu: self.cpu + other.cpu,
            latencies: [&self.latencies[..], &other.latencies].concat(),
        }
    }

    /// CPU time for each interaction, and the median latency.
    fn figures(&self) -> [f64; 2] {
        [self.cpu / self.latencies.len() as f64, quantile(&self.latencies, 0.5)]
    }
}

/// A bot, and what it has spent on deals and on calls.
struct Contender {
    world: World,
    bot: Process,
    calls_rightly: bool,
    deals: Cost,
    calls: Cost,
}

impl Contender {
    async fn start(floor: Option<Floor>, calls_rightly: bool) -> Self {
        let world = World::new().await;
        let bot = match floor {
            Some(floor) => floor.start(&world).await,
            None => world.start().await,
        };
        let mut contender =
            Self { world, bot, calls_rightly, deals: Cost::default(), calls: Cost::default() };
        contender.round().await;
        Self { deals: Cost::default(), calls: Cost::default(), ..contender }
    }

    async fn round(&mut self) {
        let members: Vec<Member> =
            (1..=MEMBERS).map(|number| self.world.discord.member(number, "Member")).collect();
        let cards = self.deals.add(&self.bot, members.iter().map(deal)).await;
        let right = self.calls_rightly;
        let calls = members.iter().zip(&cards).map(|(member, card)| call(member, card, right));
        for verdict in self.calls.add(&self.bot, calls).await {
            assert_eq!(verdict.says(if right { "✅" } else { "❌" }).files.is_empty(), right);
        }
    }

    /// CPU time, latency and memory.
    fn figures(&self) -> [f64; 3] {
        let [cpu, latency] = self.deals.and(&self.calls).figures();
        [cpu, latency, usage::memory(&self.bot)]
    }
}

/// Each figure, and its ratio to the yardstick's.
fn row<const N: usize>(name: &str, figures: [f64; N], yardstick: [f64; N]) {
    let cell = |(figure, base): (f64, f64)| format!("{figure:.2} ({:.2}×)", figure / base);
    let cells: Vec<String> = figures.into_iter().zip(yardstick).map(cell).collect();
    println!("| {name} | {} |", cells.join(" | "));
}

pub async fn beside_the_floors() {
    let mut contenders = [
        Contender::start(Some(Floor::Bare), true).await,
        Contender::start(Some(Floor::Committing), true).await,
        Contender::start(None, true).await,
        Contender::start(None, false).await,
    ];
    // They take turns, so that a busy spell slows them all.
    for _ in 0..ROUNDS {
        for contender in &mut contenders {
            contender.round().await;
        }
    }
    let [bare, committing, right, wrong] = &contenders;
    table("Deal and right call | CPU, ms | Median latency, ms | Memory, MiB");
    for (name, contender) in
        [("Bare serenity", bare), ("Bare serenity and one commit", committing), ("whowins", right)]
    {
        row(name, contender.figures(), committing.figures());
    }
    table("whowins | CPU, ms | Median latency, ms");
    for (name, cost) in [
        ("Deal", &right.deals),
        ("Right call", &right.calls),
        ("Miss, with its picture", &wrong.calls),
    ] {
        row(name, cost.figures(), right.calls.figures());
    }
}

/// One call in twenty is a miss.
pub async fn memory() {
    const PART: u64 = 5_000;
    let world = World::new().await;
    let (bot, mut first) = (world.start().await, None);
    table("Interactions | Memory, MiB");
    for part in 1..=4 {
        for round in (part - 1) * PART..part * PART {
            let member = world.discord.member(round / 10, "Member");
            assert!(!call(&member, &deal(&member).await, round % 20 != 0).await.is_refusal());
        }
        let memory = [usage::memory(&bot)];
        row(&(2 * part * PART).to_string(), memory, *first.get_or_insert(memory));
    }
}
