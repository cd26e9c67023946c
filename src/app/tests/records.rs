//! Leaderboards, exports, privacy and upkeep.

use std::collections::HashSet;

use super::bot::*;
use crate::console::line::id_of;
use crate::ids::{GuildId, UserId};

#[tokio::test]
async fn boards_follow_the_servers_days_and_the_filters() {
    let bot = Bot::start().await;
    let (ada, bob) = (bot.who("Ada"), bot.who("Bob"));
    bot.who("Boss").run("/setup rules timezone:Asia/Tokyo").await;
    // Sunday 31 January in Tokyo, then Monday 1 February; both are Sunday in UTC.
    bot.jump_to(time("2027-01-31T14:00Z"));
    ada.solve(&ada.run("/practice prime-sum 2").await).await;
    bot.jump("2h");
    let card = bob.run("/practice divisor 1").await;
    for who in [&ada, &bob] {
        who.solve(&card).await;
    }
    bot.who("Cy").call(&card, true).await;
    bob.run("/leaderboard")
        .await
        .says("**1.** Ada · 60 points\n**2.** Bob · 20 points")
        .says("Your rank: 2 of 3");
    for filter in ["period:day", "period:week", "period:month", "game:divisor"] {
        let board = bob.run(&format!("/leaderboard {filter}")).await;
        board.says("**1.** Ada · 20").says("**1.** Bob · 20").says("**3.** Cy · 10");
    }
    bob.run("/leaderboard source:daily").await.says("Nobody is on this board yet");
}

#[tokio::test]
async fn names_stay_text_and_namesakes_stay_apart() {
    let bot = Bot::start().await;
    let card = bot.who("Ada").run("/practice divisor 1").await;
    for (id, name) in [
        (5, "Sam"),
        (6, "Sam"),
        (7, "@everyone <@1> **x** `"),
        (8, "a\n# b\u{202e}'); --"),
        (9, "=1+1"),
    ] {
        bot.who(name).with(|request| request.caller.id = UserId(id)).call(&card, true).await;
    }
    let board = bot.who("Ada").run("/leaderboard").await;
    assert_eq!(board.markdown().matches("Sam · 10").count(), 2);
    board
        .says("@\u{200b}everyone \\<@\u{200b}1\\> \\*\\*x\\*\\* \\`")
        .says("a\\# b'\\); \\-\\-")
        .says("You are not on this board");
    let csv = bot.who("Boss").run("/admin export").await.file_text("attempts.csv");
    assert!(csv.contains(&format!("2027-01-11 08:00:00,2027-01-11,1,<@9>,'=1+1,1,practice,divisor,1,[{}],called,,0,10,true,\r\n", card.numbers())), "{csv}");
    assert!(csv.contains(",'@everyone"));
}

#[tokio::test]
async fn a_new_season_keeps_the_old_one_and_removal_can_be_undone() {
    let bot = Bot::start().await;
    let (ada, boss) = (bot.who("Ada"), bot.who("Boss"));
    ada.solve(&ada.run("/practice divisor 1").await).await;
    boss.run("/admin new-season").await.says("Season 2").says("**1.** Ada · 20");
    boss.run("/admin new-season").await.refuses("Nobody has points in season 2");
    ada.run("/leaderboard").await.says("season 2").says("Nobody");
    ada.run("/leaderboard season:1").await.says("Ada · 20");
    ada.run("/leaderboard season:3").await.refuses("no season 3");
    bot.jump("7d");
    ada.solve(&ada.run("/practice divisor 2").await).await;
    boss.run("/admin remove-member Ada").await.says("off the boards");
    ada.run("/leaderboard").await.says("Nobody");
    boss.run("/admin remove-member Ada true").await;
    ada.run("/leaderboard page:7").await.says("Ada · 40").says("page 1 of 1");
    let weeks = boss.run("/admin export weeks").await.file_text("weeks.csv");
    let id = id_of("Ada");
    assert!(
        weeks.ends_with(&format!(
            "2027-01-11,<@{id}>,Ada,1,1,1,0,0,20\r\n2027-01-18,<@{id}>,Ada,1,1,1,0,0,40\r\n"
        )),
        "{weeks}"
    );
    boss.run("/admin export from:2027-01-12").await.says("1 attempt.");
    boss.run("/admin export from:1/2/27").await.refuses("not a date");
}

#[tokio::test]
async fn rebuild_restores_everything_that_is_derived() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    ada.solve(&ada.run("/daily").await).await;
    ada.call(&ada.run("/practice prime-sum 2").await, false).await;
    let before =
        (ada.run("/profile").await.markdown(), ada.run("/leaderboard week").await.markdown());
    for damage in [
        "UPDATE totals SET points = 1",
        "DELETE FROM tallies",
        "UPDATE ratings SET rating = 9",
        "UPDATE members SET streak = 9",
    ] {
        bot.execute(damage).await;
        assert_eq!((bot.rebuild().await, bot.rebuild().await), (1, 0), "{damage}");
        assert_eq!(
            (ada.run("/profile").await.markdown(), ada.run("/leaderboard week").await.markdown()),
            before
        );
    }
}

const TABLES: [&str; 9] =
    ["members", "attempts", "totals", "tallies", "ratings", "entries", "duels", "plays", "batches"];

#[tokio::test]
async fn a_member_can_take_their_data_and_delete_it_without_reopening_a_puzzle() {
    let bot = Bot::start().await;
    let (ada, bob) = (bot.who("Ada"), bot.who("Bob"));
    ada.run("/privacy export").await.says("nothing about you");
    let (daily, card) = (ada.run("/daily").await, ada.run("/practice prime-sum 1").await);
    ada.run("/play divisor").await;
    ada.run("/batch divisor").await;
    bot.who("Boss").run("/contest start level:1").await;
    bot.settle().await;
    let round = ada.press(&bot.last("Contest #1"), "Start").await;
    for card in [&daily, &card, &round] {
        ada.call(card, false).await;
    }
    bob.solve(&card).await;
    let abroad = bot.who("Ada").with(|request| request.guild = GuildId(2 << 30));
    abroad.solve(&abroad.run("/practice").await).await;

    let export = ada.run("/privacy export").await;
    assert_eq!(export.file_text("my-attempts.csv").lines().count(), 5);
    let facts = export.file_text("my-data.csv");
    assert!(
        ["name,Ada", "rating,", "game,", "program check,", "contest entry,", "puzzle #2"]
            .iter()
            .all(|fact| facts.contains(fact)),
        "{facts}"
    );

    let question = ada.run("/privacy delete").await;
    bob.press(&question, "Delete my data").await.refuses("not yours");
    ada.press(&question, "Delete my data").await.says("deleted");
    let id = id_of("Ada");
    for table in TABLES {
        assert_eq!(
            bot.number(&format!("SELECT COUNT(*) FROM {table} WHERE member = {id}")).await,
            0,
            "{table}"
        );
    }
    assert_eq!(bot.number(&format!("SELECT COUNT(*) FROM puzzles WHERE dealer = {id}")).await, 0);

    bot.jump("11m");
    ada.press(&question, "Delete my data").await.refuses("expired");
    ada.press(&bot.last("Contest #1"), "Start").await;
    for card in [&daily, &card, &round] {
        ada.solve(card).await.omits("rating");
    }
    assert_eq!((ada.points().await, bob.points().await), (0, 20));
    ada.solve(&ada.run("/practice divisor 1").await).await;
    assert_eq!((ada.points().await, bot.rebuild().await), (20, 0));
}

#[tokio::test]
async fn unanswered_puzzles_are_pruned_and_a_removed_server_goes_after_thirty_days() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    ada.run("/practice").await;
    ada.press(&ada.run("/practice").await, "Hint").await;
    ada.run("/play divisor").await;
    ada.solve(&ada.run("/practice").await).await;
    let sweep = async |length| {
        bot.jump(length);
        bot.app.run_upkeep(EVERYWHERE).await.unwrap();
        bot.number("SELECT (SELECT COUNT(*) FROM puzzles) + (SELECT COUNT(*) FROM plays)").await
    };
    assert_eq!([sweep("6d").await, sweep("2d").await, sweep("30d").await], [4, 2, 1]);

    bot.app.set_present(GUILD, false).await.unwrap();
    assert_eq!(sweep("29d").await, 1);
    bot.app.reconcile(EVERYWHERE, &HashSet::from([GUILD])).await.unwrap();
    assert_eq!(sweep("29d").await, 1);
    bot.app.reconcile(EVERYWHERE, &HashSet::new()).await.unwrap();
    assert_eq!(sweep("30d").await, 0);
    for table in TABLES.into_iter().chain(["servers", "handled"]) {
        assert_eq!(bot.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
}

#[tokio::test]
async fn an_export_with_its_dates_reversed_is_refused() {
    let bot = Bot::start().await;
    bot.who("Boss")
        .run("/admin export from:2027-01-02 to:2027-01-01")
        .await
        .refuses("`from` is after `to`");
    bot.who("Boss").run("/admin export from:2027-01-01 to:2027-01-01").await.says("✅");
}
