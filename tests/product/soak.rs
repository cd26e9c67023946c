//! `kill -9` at random moments under load. `KILLS=200` runs it at full length.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::discord::CHANNEL;
use crate::support::eventually;
use crate::support::member::Member;
use crate::support::process::World;
use crate::support::shown::Shown;

/// A member, a puzzle's number, and the points that the bot said it had earned.
type Confirmed = Mutex<Vec<(u64, u64, i64)>>;

/// Presses every button twice, first on the puzzle that the last kill cut short.
async fn play(member: Member, unfinished: &Mutex<Option<Shown>>, confirmed: &Confirmed) {
    loop {
        let left = unfinished.lock().unwrap().clone();
        let card = match left {
            Some(card) => card,
            None => member.practise().await,
        };
        *unfinished.lock().unwrap() = Some(card.clone());
        let number = card.text().split(['#', ' ']).find_map(|word| word.parse().ok()).unwrap();
        let confirm = |reply: &Shown, points| {
            assert!(reply.text().starts_with('✅'), "{}", reply.text());
            confirmed.lock().unwrap().push((member.id, number, points));
        };
        let (_twice, called) = (member.call(&card), member.call(&card));
        confirm(&called.await, 10);
        let prove = || member.run("answer", json!({"text": "1", "puzzle": number}));
        let (_twice, proved) = (prove(), prove());
        confirm(&proved.await, 20);
        *unfinished.lock().unwrap() = None;
    }
}

#[tokio::test]
async fn kills_lose_no_confirmed_answer_and_double_nothing() {
    let kills: u64 = std::env::var("KILLS").map_or(12, |count| count.parse().unwrap());
    let (world, mut rng) = (World::new().await, ChaCha8Rng::seed_from_u64(9));
    let (discord, confirmed) = (&world.discord, Confirmed::default());
    let unfinished: [Mutex<Option<Shown>>; 4] = Default::default();
    for kill in 0..kills {
        let bot = world.start().await;
        // A contest in a server of its own each time, so that posts and contest ends meet the kills too.
        let organiser = Member { guild: kill + 100, channel: CHANNEL + kill, ..discord.manager() };
        let _contest = organiser.run("contest start", json!({"seconds": 5, "puzzles": 1}));
        let players = unfinished
            .iter()
            .zip(1..)
            .map(|(card, n)| play(discord.member(n, "Sam"), card, &confirmed));
        let moment =
            Duration::from_millis(rng.random_range(0..if kill % 3 == 0 { 60 } else { 500 }));
        let before = confirmed.lock().unwrap().len();
        let kill_time = async {
            // Most kills wait for answers to be flowing; the rest strike a bot that has just started.
            eventually("an answer", async || {
                (kill % 3 == 0 || confirmed.lock().unwrap().len() > before + 4).then_some(())
            })
            .await;
            tokio::time::sleep(moment).await;
        };
        tokio::select! { () = kill_time => {}, _ = futures_util::future::join_all(players) => unreachable!() }
        drop(bot);
    }
    world.execute("UPDATE posts SET not_before = 0").await;
    let _bot = world.start().await;
    let unsent = "SELECT (SELECT COUNT(*) FROM posts WHERE message IS NULL) + (SELECT COUNT(*) FROM contests WHERE phase <> 'ended')";
    eventually("every contest's end", async || (world.number(unsent).await == 0).then_some(()))
        .await;

    let confirmed: HashSet<_> = confirmed.into_inner().unwrap().into_iter().collect();
    assert!(confirmed.len() as u64 > kills);
    let rows: Vec<_> = confirmed
        .iter()
        .map(|(member, number, points)| format!("({member}, {number}, {points})"))
        .collect();
    let kept = format!(
        "WITH told (member, number, points) AS (VALUES {}) SELECT COUNT(*) FROM told t JOIN puzzles p ON p.number = t.number
         JOIN attempts a ON a.guild = p.guild AND a.puzzle = p.id AND a.member = t.member WHERE a.points BETWEEN t.points AND 20",
        rows.join(",")
    );
    assert_eq!(world.number(&kept).await, confirmed.len() as i64);
    assert!(world.whowins(&["rebuild"], "").await.1.contains("corrected 0"));
    let contests = world.number("SELECT COUNT(*) FROM contests").await as usize;
    let posts: Vec<_> = (0..kills)
        .map(|kill| discord.posts(CHANNEL + kill, "").len())
        .filter(|&count| count > 0)
        .collect();
    assert_eq!(posts, vec![2; contests]);
    println!("{kills} kills, {} confirmed answers, {contests} contests", confirmed.len());
}
