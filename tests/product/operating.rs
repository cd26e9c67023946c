//! Starting, backing up and moving the bot.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::database::Database;
use crate::support::discord::{GUILD, TOKEN};
use crate::support::eventually;
use crate::support::process::{BINARY, Process, World};
use crate::support::rest::Effect;

/// A study group's week, stored in format 1. Every later release must open it; never remake it.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.sqlite");
const TABLES: &str = "servers schedules members puzzles attempts totals tallies ratings contests entries duels plays batches posts handled forgotten marks";

#[tokio::test]
async fn a_rejected_token_or_a_missing_gateway_ends_the_start_clearly() {
    let world = World::new().await;
    let mut bot = world.spawn(&[("DISCORD_TOKEN", "wrong.secret")]);
    assert_eq!(bot.exit_code().await, Some(2));
    bot.logs("Discord rejected DISCORD_TOKEN").await;
    assert!(!bot.log().contains("wrong.secret"));

    world.discord.fail("gateway", usize::MAX, Effect::Refuse(500, 0));
    let mut bot = world.spawn(&[]);
    assert_eq!(bot.exit_code().await, Some(1));
    bot.logs("cannot be reached").await;

    let mut bot = world.spawn(&[("DATABASE_URL", "postgres://user:hunter2@127.0.0.1:1/db")]);
    assert_eq!(bot.exit_code().await, Some(1));
    bot.logs("postgres://127.0.0.1:1/db cannot be opened").await;
    assert!(!bot.log().contains("hunter2"));
}

#[tokio::test]
async fn an_env_file_saved_on_windows_works() {
    let world = World::new().await;
    let text = format!("\u{feff}# mine\r\nDISCORD_TOKEN={TOKEN}\r\n");
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        std::fs::write(world.database.folder.path().join(".env"), bytes).unwrap();
        let bot = Process::spawn(
            world.command(BINARY).env_remove("DISCORD_TOKEN").env_remove("DATABASE_URL"),
        )
        .ready()
        .await;
        assert!(bot.log().contains(&format!("{}whowins.db", std::path::MAIN_SEPARATOR)));
    }
}

#[tokio::test]
async fn the_start_waits_only_when_few_identifies_remain() {
    let world = World::new().await;
    world.discord.state().reset_after = 3_600_000;
    drop(world.start().await);
    {
        let state = &mut *world.discord.state();
        (state.remaining_logins, state.reset_after) = (3, 2_000);
    }
    let start = Instant::now();
    assert!(world.start().await.log().contains("only 3 of today's"));
    assert!(start.elapsed() >= Duration::from_secs(2));
}

#[tokio::test]
async fn commands_appear_once_after_switching_between_one_server_and_all() {
    let world = World::new().await;
    let sizes = || {
        [0, GUILD].map(|place| {
            world
                .discord
                .state()
                .commands
                .get(&place)
                .map_or(0, |list| list.as_array().unwrap().len())
        })
    };
    drop(world.start().await);
    assert_eq!(sizes(), [15, 0]);
    drop(world.spawn(&[("DISCORD_GUILD_ID", &GUILD.to_string())]).ready().await);
    assert_eq!(sizes(), [0, 15]);
    drop(world.start().await);
    assert_eq!(sizes(), [15, 0]);
}

#[tokio::test]
async fn a_removal_is_noted_and_an_outage_is_not() {
    let world = World::new().await;
    let (bot, ada) = (world.start().await, world.discord.member(1, "Ada"));
    let removed = async || world.number("SELECT COUNT(removed_at) FROM servers").await == 1;
    ada.practise().await;
    world.discord.state().dispatch(
        GUILD,
        "GUILD_DELETE",
        &json!({"id": GUILD.to_string(), "unavailable": true}),
    );
    ada.run("leaderboard", json!({})).await;
    assert!(!removed().await);
    world.discord.state().dispatch(GUILD, "GUILD_DELETE", &json!({"id": GUILD.to_string()}));
    eventually("the removal", async || removed().await.then_some(())).await;
    drop(bot);
    let _bot = world.start().await;
    eventually("the return", async || (!removed().await).then_some(())).await;
}

#[tokio::test]
async fn a_backup_made_under_load_restores_to_a_working_bot() {
    let (world, restored) = (World::new().await, World::new().await);
    let (_bot, ada) = (world.start().await, world.discord.member(1, "Ada"));
    let card = ada.practise().await;
    ada.call(&card).await;
    let load = async {
        for number in 2.. {
            world.discord.member(number, "Busy").call(&card).await;
        }
    };
    let (code, said) = tokio::select! { done = world.whowins(&["backup", "copy.db"], "") => done, () = load => unreachable!() };
    assert_eq!(code, 0, "{said}");
    assert_eq!(world.whowins(&["backup", "copy.db"], "").await.0, 2);

    let backup = format!("sqlite://{}", world.database.folder.path().join("copy.db").display());
    let restore = || {
        Process::spawn(
            world
                .command(BINARY)
                .args(["copy-to", &restored.database.url])
                .env("DATABASE_URL", &backup),
        )
    };
    assert_eq!([restore().exit_code().await, restore().exit_code().await], [Some(0), Some(1)]);
    assert!(restored.whowins(&["rebuild"], "").await.1.contains("corrected 0"));
    let _second = restored.start().await;
    restored.discord.member(1, "Ada").prove().await.says("+20 points");
}

#[tokio::test]
async fn format_one_opens_whole_and_copies_whole() {
    let (old, new) = (World::on(Database::sqlite()).await, World::new().await);
    std::fs::write(old.database.folder.path().join("test.db"), FORMAT_1).unwrap();
    assert_eq!(old.whowins(&["copy-to", &new.database.url], "").await.0, 0);
    for table in TABLES.split(' ') {
        let count = format!("SELECT COUNT(*) FROM {table}");
        assert!(
            old.number(&count).await > 0 && old.number(&count).await == new.number(&count).await,
            "{table}"
        );
    }
    assert_eq!(
        old.number(
            "SELECT COUNT(*) FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        .await,
        TABLES.split(' ').count() as i64 + 1
    );
    let questions = "/leaderboard season:1\n/leaderboard by:duels\n/profile Bob\n/admin export\n:as Ada\n/privacy export";
    let mut answers = Vec::new();
    for world in [&old, &new] {
        assert!(world.whowins(&["rebuild"], "").await.1.contains("corrected 0"));
        // Sets the console's clock to the morning on which the fixture ends, 2026-12-27 05:30 UTC.
        let offset = 1_798_349_400_000 - jiff::Timestamp::now().as_millisecond();
        world
            .execute(&format!("UPDATE marks SET value = {offset} WHERE name = 'console-offset'"))
            .await;
        let shown = world.whowins(&["console"], questions).await.1;
        let files =
            shown.lines().filter_map(|line| line.strip_prefix("📎 `")?.strip_suffix(".csv`"));
        let files: Vec<_> = files
            .map(|path| {
                std::fs::read_to_string(world.database.folder.path().join(format!("{path}.csv")))
                    .unwrap()
            })
            .collect();
        answers.push(format!("{shown}\n{}", files[0].replace('\r', "")));
    }
    assert_eq!(answers[0], answers[1]);
    insta::assert_snapshot!(answers[0]);
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let world = World::new().await;
    world.whowins(&["console"], "/practice").await;
    world.execute("INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) SELECT 999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1").await;
    for command in ["run", "console", "rebuild"] {
        let (code, said) = world.whowins(&[command], "/practice").await;
        assert!(code == 1 && said.contains("format 999, which is newer"), "{said}");
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM puzzles").await, 1);
}
