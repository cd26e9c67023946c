//! The same request to a small server and to a large one.

use std::time::Duration;

use serde_json::json;

use crate::support::member::Member;
use crate::support::process::{Process, World};
use crate::{deal, history, quantile, table};

struct Pair {
    worlds: [World; 2],
    _bots: [Process; 2],
}

impl Pair {
    async fn start(small: World, large: World) -> Self {
        Self { _bots: [small.start().await, large.start().await], worlds: [small, large] }
    }

    /// Prints a row of medians. The two take turns, and each turn is another member's.
    async fn compare(&self, name: &str, turns: u64, request: impl AsyncFn(&Member) -> Duration) {
        let mut times = [Vec::new(), Vec::new()];
        for turn in 1..=turns {
            for (world, times) in self.worlds.iter().zip(&mut times) {
                times.push(request(&world.discord.member(turn, &format!("Member {turn}"))).await);
            }
        }
        let [small, large] = times.map(|times| quantile(&times, 0.5));
        println!("| {name} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}

async fn board(member: &Member, period: &str) -> Duration {
    let board = member.run("leaderboard", json!({"period": period})).await;
    // A member whose day came to nothing is not on that day's board.
    assert!(["Your rank", "You are not on"].iter().any(|own| board.text().contains(own)));
    board.says("page 1 of").latency
}

pub async fn attempts() {
    let pair = Pair::start(history::whole(500, 200).await, history::whole(500, 2_000).await).await;
    table("500 members | 100,000 attempts, ms | 1,000,000 attempts, ms | Ratio");
    for period in ["day", "week", "month", "all"] {
        let name = format!("`/leaderboard period:{period}`");
        pair.compare(&name, 100, async |member| board(member, period).await).await;
    }
    for (command, options, expected) in [
        ("profile", json!({}), "points"),
        ("practice", json!({"game": "divisor", "level": 1}), "Puzzle #"),
        ("answer", json!({"text": "tom"}), "#"),
    ] {
        let run = async |member: &Member| {
            let reply = member.run(command, options.clone()).await;
            assert!(!reply.is_refusal(), "{}", reply.text());
            reply.says(expected).latency
        };
        pair.compare(&format!("`/{command}`"), 100, run).await;
    }
}

pub async fn members() {
    let pair = Pair::start(history::whole(5_000, 2).await, history::whole(50_000, 2).await).await;
    table("A board with the asker's rank | 5,000 members, ms | 50,000 members, ms | Ratio");
    let first_look = async |member: &Member| {
        // An adjustment makes the bot forget the boards that it has counted.
        let adjustment = json!({"member": member.id, "points": 1, "reason": "Benchmark"});
        member.discord.manager().run("admin adjust", adjustment).await.says("✅");
        board(member, "all").await
    };
    pair.compare("The first look", 30, first_look).await;
    pair.compare("Another member's, just after", 100, async |member| board(member, "all").await)
        .await;
}

pub async fn homework() {
    let (none, many) = (history::whole(2_000, 2).await, history::whole(2_000, 2).await);
    history::set_homework(&many, 10_000).await;
    let pair = Pair::start(none, many).await;
    table("2,000 members | No homework, ms | 10,000 puzzles open, ms | Ratio");
    pair.compare("A deal", 500, async |member| deal(member).await.says("Puzzle #").latency).await;
}
