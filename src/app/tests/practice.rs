use proptest::prelude::*;

use super::bot::*;
use crate::ids::{GuildId, PuzzleId};
use crate::protocol::press::{AttemptPress, Press};
use crate::puzzle::Side;
use crate::puzzle::problem::Proof;
use crate::testing::seeded;

/// Deals a puzzle and then puts a known position in it.
pub async fn staged(bot: &Bot, who: &Who<'_>, game: &str, numbers: &str, level: i64) -> Message {
    let card = who.run(&format!("/practice game:{game} level:{level}")).await;
    let position = game.parse::<&crate::puzzle::Game>().unwrap().read(numbers).unwrap();
    let problem = crate::puzzle::problem::Problem::new(
        position.clone(),
        crate::puzzle::Level::nearest(level),
    )
    .unwrap();
    let (identity, winner, first) = (position.identity(), problem.winner, problem.first_move);
    bot.execute(&format!(
        "UPDATE puzzles SET position = '{numbers}', identity = '{identity}', winner = '{winner}', first_move = '{first}'
         WHERE number = (SELECT MAX(number) FROM puzzles)"
    ))
    .await;
    card
}

#[tokio::test]
async fn a_member_calls_proves_and_moves_on() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/practice game:prime-sum").await;
    card.says("Puzzle #1 · Prime Sum · level 1").says("right call +10, proof +10");
    assert_eq!(card.labels(), ["Takahashi", "Aoki", "Hint", "Show solution"]);
    assert_eq!(card.numbers(), ada.problem(&card).await.position.to_string());

    let called = ada.call(&card, true).await;
    assert!(called.markdown().starts_with('✅') && called.attachments().next().is_none());
    assert_eq!((called.labels(), ada.points().await), (vec!["Prove it", "Show solution"], 10));
    let done = ada.solve(&card).await;
    done.says("✅ **You proved #1.**").says("**+20 points**").says("rating 1500 → 15");
    assert!(done.picture.as_ref().unwrap().alt.is_some());
    ada.call(&card, false).await.says("You proved #1").says("you finished this earlier");
    assert_eq!(ada.points().await, 20);

    let next = ada.press(&done, "Next").await;
    next.says("Puzzle #2 · Prime Sum");
    bot.who("Bob").call(&next, true).await.refuses("another member's own");
    bot.who("Bob").solve(&card).await.says("+20 points");
}

#[tokio::test]
async fn illegal_moves_use_no_try_and_losing_ones_are_refuted() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = staged(&bot, &ada, "divisor", "12", 1).await;
    let called = ada.press(&card, "Tom").await;
    for (text, cause) in
        [("5", "does not divide"), ("12", "smaller than 12"), ("hmm", "could not read")]
    {
        assert_eq!(
            ada.fill(&called, "Prove it", text).await.refuses(cause).labels(),
            ["Prove it", "Show solution"]
        );
    }
    ada.fill(&called, "Prove it", "6")
        .await
        .says("❌")
        .says("Subtracting 6 loses")
        .says("**+10 points**");
    ada.act(form(called.button_id("Prove it"), "3")).await.says("Subtracting 6 loses");
    assert_eq!(ada.points().await, 10);
}

#[tokio::test]
async fn at_level_two_the_move_one_uses_no_try() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    staged(&bot, &ada, "divisor", "12", 2).await;
    let again = ada.run("/answer tom 1").await;
    again.says("that wins; find another");
    ada.fill(&again, "Prove it", "3").await.says("+40 points");
}

#[tokio::test]
async fn typed_answers_cover_calls_moves_and_both() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    ada.run("/answer aoki").await.refuses("No puzzle is open");
    staged(&bot, &ada, "prime-sum", "1 4 7 7", 1).await;
    ada.run("/answer 1").await.refuses("or is it a move");
    ada.run("/answer Takahashi 9").await.refuses("cannot pick 9");
    ada.run("/answer 4").await.says("x = 4 loses: Aoki picks 7, and 11 is prime");
    bot.who("Bob").run("/answer takahashi, x = 2!").await.says("You proved #1");

    staged(&bot, &ada, "prime-sum", "1 5 1 4", 1).await;
    ada.run("/answer aoki 2").await.says("set your number aside").says("Takahashi picks 5");
    ada.run("/answer takahashi").await.refuses("already called Aoki");
    ada.run("/answer 2").await.says("5 + 2 = 7, which is prime");
    bot.who("Cy").run("/answer aoki").await.refuses("#2 (Prime Sum) or #1 (Prime Sum)");
    bot.who("Cy")
        .run("/answer text:3 puzzle:2")
        .await
        .says("Takahashi does not win")
        .says("x = 3 loses");
    bot.who("Cy").run("/answer text:3 puzzle:9").await.refuses("no puzzle #9");
}

#[tokio::test]
async fn a_wrong_call_costs_but_a_day_never_counts_below_zero() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    ada.solve(&ada.run("/practice prime-sum 1").await).await;
    bot.jump("1d");
    ada.call(&ada.run("/practice prime-sum 3").await, false).await.says("❌").says("−40 points");
    assert_eq!(ada.points().await, 20);
    ada.solve(&ada.run("/practice prime-sum 3").await).await;
    assert_eq!((ada.points().await, bot.rebuild().await), (40, 0));
}

#[tokio::test]
async fn only_the_first_attempts_of_a_day_count_and_a_look_uses_one() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    bot.who("Boss").run("/setup rules practice-attempts:2").await.says("2 a day");
    ada.press(&ada.run("/practice divisor 1").await, "Show solution")
        .await
        .says("1 of today's 2")
        .says("rating 1500 → 11");
    ada.solve(&ada.run("/practice prime-sum 1").await).await;
    ada.solve(&ada.run("/practice divisor 1").await).await.says("off the leaderboard");
    assert_eq!(ada.points().await, 20);
    bot.jump("16h");
    ada.solve(&ada.run("/practice divisor 1").await).await;
    assert_eq!(ada.points().await, 40);
}

#[tokio::test]
async fn the_first_hint_is_free_and_the_second_halves() {
    let bot = Bot::start().await;
    let (ada, bob) = (bot.who("Ada"), bot.who("Bob"));
    let card = ada.run("/practice prime-sum 2").await;
    ada.press(&card, "Hint").await;
    ada.press(&card, "Hint").await.says("free");
    ada.solve(&card).await.says("+40 points");
    let hint = bob.press(&card, "Hint").await;
    bob.call(&card, true).await;
    bob.press(&hint, "Second hint").await.says("After x = 83, the sums run from 165 to 168.");
    bob.solve(&card).await.says("+20 points");
    assert_eq!((bob.points().await, bot.rebuild().await), (20, 0));
}

#[tokio::test]
async fn a_missing_level_becomes_the_nearest_and_says_so() {
    let bot = Bot::start().await;
    bot.who("Ada").run("/practice divisor 5").await.says("level 2").says("has no level 5");
    bot.who("Ada").run("/practice level:9").await.refuses("from 1 to 5");
}

#[tokio::test]
async fn with_no_level_a_newcomer_gets_level_one_and_a_solver_climbs() {
    let bot = Bot::start().await;
    let (ada, mut met) = (bot.who("Ada"), Vec::new());
    for _ in 0..45 {
        let card = ada.run("/practice").await;
        let problem = ada.problem(&card).await;
        met.push((problem.game().id, problem.level.number(), problem.position.identity()));
        ada.solve(&card).await;
    }
    assert_eq!(met[0].1, 1);
    assert!(met.iter().any(|m| m.1 >= 4) && met.iter().any(|m| m.0 == "divisor-piles"), "{met:?}");
    assert_eq!(met.iter().map(|m| &m.2).collect::<std::collections::HashSet<_>>().len(), 45);
}

#[tokio::test]
async fn racing_and_replayed_presses_score_once() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/practice prime-sum 1").await;
    futures_util::future::join_all((0..8).map(|_| ada.call(&card, true))).await;
    assert_eq!(ada.points().await, 10);

    let proof = a_move(&ada.problem(&card).await, Proof::Wins).unwrap();
    let typed = ada.request(action(&format!("/answer {proof}")));
    assert!(matches!(bot.app.handle(&typed).await, Reply::Show(_)));
    ada.run("/practice prime-sum 1").await;
    assert!(matches!(bot.twin().await.handle(&typed).await, Reply::Silence));
    assert_eq!((ada.points().await, bot.number("SELECT COUNT(*) FROM attempts").await), (20, 1));
}

#[tokio::test]
async fn forged_stale_and_foreign_buttons_are_refused() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/practice divisor 1").await;
    let abroad = bot.who("Ada").with(|request| request.guild = GuildId(2 << 30));
    abroad.press(&card, "Tom").await.refuses("out of date");
    let step = card.button_id("Show solution").replace("solution", "step") + ":1";
    ada.act(button(step)).await.refuses("not yours to see yet");
    ada.act(form(card.button_id("Show solution").replace("solution", "prove"), "1"))
        .await
        .refuses("Call the winner first");
    for id in [
        "",
        "call",
        "call:0:first",
        "call:7:first",
        "call:7:first:x",
        "resign:7",
        "paste:7",
        "accept:7",
        "start:7",
        "learn:divisor:99",
        "forget:7:0",
    ] {
        ada.act(button(id.into())).await.refuses("out of date");
    }
    ada.solve(&card).await;
    abroad.run("/leaderboard").await.says("Nobody is on this board yet");
}

#[tokio::test]
async fn solving_ones_own_puzzle_counts_as_showing_the_solution() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let older = staged(&bot, &ada, "prime-sum", "3 8 2 4", 1).await;
    let card = staged(&bot, &ada, "prime-sum", "3 8 2 4", 1).await;
    let solved = ada.run("/solve prime-sum 1 6 4 6").await;
    assert_eq!(solved.says("This is puzzle #2").numbers(), "1 6 4 6");
    for card in [&card, &older] {
        ada.press(card, "Takahashi").await.says("The solution of").says("**0 points**");
    }
    assert_eq!(bot.number("SELECT COUNT(*) FROM attempts WHERE counted").await, 1);
    bot.who("Bob").solve(&card).await.says("+20");
    ada.run("/solve prime-sum 2e9 1e18 1 280").await.refuses("work budget");
}

#[tokio::test]
async fn an_old_puzzle_shows_its_solution_and_scores_nothing() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/practice divisor 1").await;
    bot.jump("7d");
    ada.call(&card, true).await.says("has closed").says("wins**, because");
    assert_eq!(bot.number("SELECT COUNT(*) FROM attempts").await, 0);
}

#[test]
fn button_ids_keep_their_form() {
    assert_eq!(
        Press::read("call:42:second"),
        Some(AttemptPress::Call { puzzle: PuzzleId(42), side: Side::Second }.into())
    );
    for id in [
        "prove:1",
        "hint:1:true",
        "solution:1",
        "step:1:2",
        "walk:prime-sum:3 8 2 4:0",
        "practice::",
        "practice:divisor:2",
        "board:points:week:divisor:daily:1:2",
        "learn:divisor:1",
        "play:divisor",
        "move:1:0:12-4",
        "type-move:1:0",
        "resign:1",
        "forward:1",
        "batch:divisor:1",
        "paste:1",
        "ping",
        "start:1",
        "join:1",
        "begin:1",
        "review:1:0",
        "accept:1",
        "decline:1",
        "withdraw:1",
        "forget:1:5",
    ] {
        assert_eq!(Press::read(id).unwrap().to_string(), id);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_button_id_that_is_read_reads_back(id in "(call|move|board|practice|walk)(:([0-9-]{0,21}|first|divisor|points|all)){0,6}|\\PC{0,30}") {
        if let Some(press) = Press::read(&id) {
            prop_assert_eq!(Press::read(&press.to_string()), Some(press));
        }
    }

    #[test]
    fn any_console_line_names_only_declared_options(line in "/(solve|contest start|setup daily|x)( (game:|level:|time:|numbers:)?[a-z0-9:é\"]{0,6}){0,4}|\\PC{0,30}") {
        use crate::console::line::{Line, id_of, read};
        if let Ok(Line::Command(Action::Command { path, options })) = read(&line, &mut id_of) {
            let declared = (crate::app::router::find(&path).unwrap().options)();
            prop_assert!(options.keys().all(|name| declared.iter().any(|opt| opt.name == *name)));
        }
    }
}

#[tokio::test]
async fn a_proof_left_undone_is_rated_as_a_miss_when_the_puzzle_closes() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/practice divisor 1").await;
    ada.call(&card, true).await;
    bot.wait("6d").await;
    assert_eq!(bot.number("SELECT COUNT(*) FROM ratings").await, 0);
    bot.wait("2d").await;
    ada.call(&card, true).await.says("left the proof").says("rating 11");
    assert_eq!((ada.points().await, bot.rebuild().await), (10, 0));
}

#[tokio::test]
async fn a_struggling_beginner_stays_at_level_one() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    for _ in 0..12 {
        ada.call(ada.run("/practice").await.says("· level 1"), false).await;
    }
}

#[tokio::test]
async fn a_game_that_the_bot_chose_costs_no_attempt() {
    let bot = Bot::start().await;
    for n in 7..=18 {
        staged(&bot, &bot.who("Ada"), "divisor", &n.to_string(), 1).await;
    }
    bot.who("Bob").run("/play divisor").await;
    assert_eq!(
        bot.number("SELECT COUNT(*) FROM attempts WHERE NOT counted AND NOT rated").await,
        1
    );
}
