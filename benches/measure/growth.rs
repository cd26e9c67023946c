//! Reading the boards and a profile as a server's history grows tenfold.

use serde_json::json;
use whowins::internals::{Time, Zone};

use crate::quantile;
use crate::support::discord::GUILD;
use crate::support::process::World;

const MEMBERS: i64 = 500;
/// Each member answers this many puzzles a day.
const PUZZLES_A_DAY: i64 = 2;

/// Writes the record directly, and lets `whowins rebuild` derive the rest from it.
async fn history(attempts: i64) -> World {
    let world = World::new().await;
    world.whowins(&["console"], "").await;
    let (today, puzzles) =
        (Zone::default().day(Time::from(jiff::Timestamp::now())).0, attempts / MEMBERS);
    let numbers = |count: i64| {
        format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
        )
    };
    let first_member = world.discord.member(0, "").id;
    let script = format!(
        "INSERT INTO servers (guild, puzzles, swept_at) VALUES ({GUILD}, {puzzles}, 9000000000000);
         {} INSERT INTO members (guild, member, name) SELECT {GUILD}, {first_member} + i, 'Member ' || i FROM n;
         {} INSERT INTO puzzles (guild, id, number, channel, source, game, level, position, identity, winner, first_move,
                audience, delivered, opens_at, closes_at)
            SELECT {GUILD}, i, i, 1, 'practice', CASE i % 2 WHEN 0 THEN 'divisor' ELSE 'divisor-no-ones' END, 2, '12', '12',
                'first', '3', 'anyone', FALSE, i, i FROM n;
         INSERT INTO attempts (guild, puzzle, member, game, level, source, outcome, hints, points, counted, rated, season, day,
                started_at, called_at, elapsed, rated_order, rating)
            SELECT p.guild, p.id, m.member, p.game, 2, 'practice',
                CASE WHEN (m.member % 97 * p.id) % 7 < 2 THEN 'wrong-call' ELSE 'solved' END, 0,
                CASE WHEN (m.member % 97 * p.id) % 7 < 2 THEN -20 ELSE 40 END, TRUE, TRUE, 1,
                {today} - ({puzzles} - p.id) / {PUZZLES_A_DAY}, p.id, p.id, 0, p.id, 1500 + p.id % 90
            FROM puzzles p CROSS JOIN members m;",
        numbers(MEMBERS),
        numbers(puzzles),
    );
    world.execute(&script).await;
    // PostgreSQL would have gathered statistics by itself over such a history.
    let analyse = async || {
        if world.database.url.starts_with("postgres") {
            world.execute("VACUUM ANALYZE").await
        }
    };
    analyse().await;
    assert!(world.whowins(&["rebuild"], "").await.1.contains(&format!("corrected {MEMBERS}")));
    analyse().await;
    world
}

pub async fn run() {
    let worlds = [history(100_000).await, history(1_000_000).await];
    let _bots = [worlds[0].start().await, worlds[1].start().await];
    println!("| Command | 100,000 attempts: ms | 1,000,000: ms | Ratio |");
    let boards = ["day", "week", "month", "all"]
        .map(|period| ("leaderboard", json!({"period": period}), "Your rank"));
    for (command, options, expected) in boards.into_iter().chain([
        ("profile", json!({}), "Level 2"),
        ("practice", json!({"game": "divisor", "level": 1}), "Puzzle #"),
        ("answer", json!({"text": "tom"}), " #"),
    ]) {
        let mut times = [Vec::new(), Vec::new()];
        for turn in 0..200 {
            let member = worlds[turn % 2].discord.member(turn as u64 / 2 + 1, "Member");
            let reply = member.run(command, options.clone()).await;
            // A member whose day came to nothing is not on that day's board.
            assert!(
                reply.text().contains(expected) || reply.text().contains("You are not on"),
                "{}",
                reply.text()
            );
            times[turn % 2].push(reply.latency);
        }
        let [small, large] = times.map(|times| quantile(&times, 0.5));
        println!("| {command} {options} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}
