use super::bot::*;
use super::channels::Fault;
use crate::calendar::{MINUTE, Time, Zone};
use crate::console::line::id_of;
use crate::ids::{GuildId, RoleId};
use crate::protocol::{ChatError, Ping};

const DAILY: &str = "Daily challenge #";

async fn set_up(time: &str, zone: &str) -> Bot {
    let bot = Bot::start().await;
    bot.who("Boss")
        .run(&format!("/setup daily channel:general time:{time} timezone:{zone}"))
        .await
        .says("✅");
    bot
}

fn post_times(bot: &Bot) -> Vec<Time> {
    bot.posts(DAILY).iter().map(|post| post.at).collect()
}

#[tokio::test]
async fn a_day_of_the_daily_from_set_up_to_reveal() {
    let bot = Bot::start().await;
    let (ada, bob, boss) = (bot.who("Ada"), bot.who("Bob"), bot.who("Boss"));
    ada.run("/setup daily channel:general time:9am timezone:utc").await.refuses("Manage Server");
    boss.run("/setup daily channel:general time:9am timezone:CST").await.refuses("America/Chicago");
    boss.run("/setup rules threads:true").await;
    let first = time("2027-01-11T09:00Z");
    boss.run("/setup daily channel:general time:9am timezone:utc role:solvers")
        .await
        .says(&format!("<t:{}:f>", first.0 / 1000));
    bot.wait("2h").await;
    let card = bot.last(DAILY);
    assert_eq!(
        (post_times(&bot), card.ping),
        (vec![first], Some(Ping::Role(RoleId(id_of("solvers")))))
    );
    assert_eq!(ada.run("/daily").await.numbers(), card.numbers());
    assert_eq!(bot.chat().threads, ["Daily for Monday 11 January (spoilers)"]);

    ada.solve(&card).await.says("+40 points").says("streak 1 day").says(" wins**");
    bob.call(&card, false).await.says("streak 1 day");
    let game = ada.problem(&card).await.game();
    bob.run(&format!("/solve {game} {}", card.numbers())).await.refuses("open daily");
    bob.run(&format!("/play {game} {}", card.numbers())).await.refuses("open daily");
    bob.press(&card, "Ping me").await.says("🔔");
    assert!(bot.chat().roles[0].2);
    bot.wait("10s").await;
    bot.last(DAILY).says("2 tried").omits("%");

    bot.wait("23h").await;
    bot.last("Solution of daily #1")
        .says("2 tried: 50% called it right, 50% proved it")
        .says("First to prove it: Ada.")
        .says(card.numbers());
    assert!(bot.chat().posts.last().unwrap().message.markdown().contains("Daily challenge #2"));
    boss.call(&card, true).await.says("has closed");
    bob.run(&format!("/solve {game} {}", card.numbers())).await.says(" wins");
}

#[tokio::test]
async fn the_games_alternate_and_the_level_rises_through_the_week() {
    let bot = set_up("9:00", "utc").await;
    bot.wait("14d").await;
    let mut week = Vec::new();
    for post in bot.posts(DAILY) {
        let problem = bot.who("Ada").problem(&post.message).await;
        week.push((problem.game().id, problem.level.number()));
    }
    assert_eq!(week.iter().map(|day| day.1).collect::<Vec<_>>(), [1, 1, 2, 2, 2, 3, 3].repeat(2));
    assert!(week.windows(2).all(|pair| pair[0].0 != pair[1].0), "{week:?}");
    assert!(
        crate::puzzle::games::ALL.iter().all(|game| week.iter().any(|day| day.0 == game.id)),
        "{week:?}"
    );
}

#[tokio::test]
async fn summer_time_neither_moves_nor_doubles_a_post() {
    let zone = Zone::read("America/New_York").unwrap();
    for (from, at, expected) in [
        ("2027-03-13T05:00Z", "09:00", ["09:00", "09:00", "09:00"]),
        ("2027-11-06T04:00Z", "09:00", ["09:00", "09:00", "09:00"]),
        ("2027-03-13T05:00Z", "02:30", ["02:30", "03:30", "02:30"]),
        ("2027-11-06T04:00Z", "01:30", ["01:30", "01:30", "01:30"]),
    ] {
        let bot = Bot::start().await;
        bot.jump_to(time(from));
        bot.who("Boss")
            .run(&format!("/setup daily general time:{at} timezone:america/new_york"))
            .await
            .says("✅");
        bot.wait("70h").await;
        assert_eq!(
            post_times(&bot).iter().map(|&t| zone.minute(t).to_string()).collect::<Vec<_>>(),
            expected
        );
    }
}

#[tokio::test]
async fn downtime_gives_one_late_post_and_breaks_no_streak() {
    let bot = set_up("9:00", "utc").await;
    let ada = bot.who("Ada");
    bot.jump("3h");
    tokio::join!(bot.settle(), async { bot.twin().await.settle(EVERYWHERE).await.unwrap() });
    bot.twin().await.settle(EVERYWHERE).await.unwrap();
    assert_eq!(post_times(&bot), [time("2027-01-11T11:00Z")]);
    ada.call(&bot.last(DAILY), false).await;

    bot.jump_to(time("2027-01-15T08:00Z"));
    bot.wait("2h").await;
    assert_eq!(post_times(&bot)[1..], [time("2027-01-15T09:00Z")]);
    ada.call(&bot.last(DAILY), true).await.says("streak 2 days");
    bot.wait("1d").await;
    ada.run("/leaderboard by:streak").await.says("Ada · 2 days (best 2)");
    bot.wait("1d").await;
    ada.run("/leaderboard by:streak").await.says("Ada · 0 days (best 2)");
    ada.call(&bot.last(DAILY), true).await.says("streak 1 day");
    assert_eq!(bot.rebuild().await, 0);
}

#[tokio::test]
async fn changing_the_time_or_zone_never_gives_a_day_two_puzzles() {
    let bot = set_up("20:00", "America/Los_Angeles").await;
    let boss = bot.who("Boss");
    bot.wait_until(time("2027-01-12T04:30Z")).await;
    boss.run("/setup daily general time:22:00 timezone:los angeles").await;
    bot.wait("2h").await;
    // Monday's post came at 13:00 on Tokyo's Tuesday.
    boss.run("/setup daily general time:18:00 timezone:tokyo").await;
    boss.run("/daily").await.says("#1");
    bot.wait("28h").await;
    boss.run("/setup rules timezone:Pacific/Honolulu").await;
    bot.wait("1d").await;
    assert_eq!(post_times(&bot), [time("2027-01-12T04:00Z"), time("2027-01-13T09:00Z")]);
    bot.wait("1d").await;
    assert_eq!(post_times(&bot)[2..], [time("2027-01-15T04:00Z")]);
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_is_not_doubled() {
    for down_for in ["0s", "30m"] {
        let bot = set_up("9:00", "utc").await;
        bot.chat().faults.push_back(Fault::LoseAnswer);
        bot.wait("1h").await;
        bot.jump(down_for);
        bot.wait("1h").await;
        assert_eq!(bot.posts(DAILY).len(), 1);
        assert_eq!(bot.number("SELECT COUNT(*) FROM puzzles WHERE delivered").await, 1);
    }
}

#[tokio::test]
async fn a_post_that_never_arrived_is_sent_again_and_a_429_is_obeyed() {
    let bot = set_up("9:00", "utc").await;
    bot.chat().faults.extend([
        Fault::Fail(ChatError::Unsure("502".into())),
        Fault::Fail(ChatError::Wait(MINUTE * 7)),
    ]);
    bot.wait("2h").await;
    assert_eq!(post_times(&bot), [time("2027-01-11T09:07:01Z")]);
}

#[tokio::test]
async fn one_servers_refusal_is_reported_once_and_delays_no_other() {
    let bot = set_up("9:00", "utc").await;
    let (boss, other) =
        (bot.who("Boss"), bot.who("Boss").with(|request| request.guild = GuildId(2 << 30)));
    other.run("/setup daily elsewhere time:9:00 timezone:utc").await;
    bot.wait("2h").await;
    boss.call(&boss.run("/daily").await, true).await;
    bot.wait("1h").await;
    bot.chat().broken.insert(channel("general"), ChatError::Forbidden);
    bot.wait("23h").await;
    let requests = bot.chat().requests;
    bot.wait("10h").await;
    assert_eq!(bot.chat().requests, requests);
    assert_eq!(post_times(&bot).pop(), Some(time("2027-01-12T09:00Z")));
    boss.run("/setup show").await.says("not allowed to post").says("Send Messages");
    boss.run("/setup daily general time:9:00 timezone:utc").await.refuses("Nothing was changed");

    bot.chat().broken.clear();
    bot.wait("14h").await;
    boss.call(&boss.run("/daily").await, true).await.says("streak 2 days");
    bot.chat().broken.insert(channel("general"), ChatError::Gone);
    bot.wait("1d").await;
    boss.run("/setup show").await.says("not posted").says("no longer exists");
    assert_eq!(bot.rebuild().await, 0);
}

#[tokio::test]
async fn daily_works_with_no_set_up_and_the_post_is_that_same_puzzle() {
    let bot = Bot::start().await;
    let (ada, boss) = (bot.who("Ada"), bot.who("Boss"));
    let monday = ada.run("/daily").await;
    ada.call(&monday, true).await;
    bot.jump("1d");
    let tuesday = boss.run("/daily").await;
    ada.call(&tuesday, true).await.says("streak 2 days");
    boss.run("/setup daily general time:9:00 timezone:utc").await;
    bot.wait("24h").await;
    assert_eq!((bot.posts(DAILY).len(), bot.last(DAILY).numbers()), (1, tuesday.numbers()));
    assert_eq!(ada.run("/daily").await.numbers(), tuesday.numbers());
    boss.run("/setup off").await.says("✅");
    bot.wait("3d").await;
    assert_eq!(bot.posts(DAILY).len(), 1);
}

#[tokio::test]
async fn a_call_stamped_before_the_close_counts_when_it_arrives_after() {
    let bot = set_up("9:00", "utc").await;
    bot.wait("25h 2s").await;
    let mut ada = bot.who("Ada");
    ada.call(&bot.last(DAILY), true).await;
    ada.delay = 3_000;
    ada.call(&bot.posts(DAILY)[0].message, true).await.says("+20 points").says("streak 2 days");
    assert_eq!(bot.rebuild().await, 0);
}

#[tokio::test]
async fn a_moderators_role_is_never_handed_out() {
    let bot = Bot::start().await;
    let mut command = action("/setup daily general time:9:00 timezone:utc role:mods");
    let Action::Command { options, .. } = &mut command else { unreachable!() };
    options.insert(
        "role".into(),
        Given::Role(Role { id: RoleId(5), mentionable: false, harmless: false }),
    );
    bot.who("Boss").act(command).await.says("cannot join the role").says("nobody will be notified");
    bot.who("Ada").run("/daily ping:true").await.refuses("may not hand out");
    assert!(bot.chat().roles.is_empty());
}

#[tokio::test]
async fn an_open_daily_leaks_through_no_contest_and_no_export() {
    let bot = Bot::start().await;
    let ada = bot.who("Ada");
    let card = ada.run("/daily").await;
    ada.run(&format!("/contest start positions:{}", card.numbers())).await.refuses("open daily");
    ada.solve(&card).await;
    let export = async || bot.who("Boss").run("/admin export").await.file_text("attempts.csv");
    assert!(export().await.contains(",solved,,"));
    bot.jump("1d");
    assert!(export().await.contains(",solved,["));
}

#[tokio::test]
async fn a_typed_answer_after_daily_goes_to_no_other_puzzle_unasked() {
    let bot = Bot::start().await;
    bot.who("Boss").run("/setup daily puzzles time:9:00 timezone:utc").await;
    bot.wait("2h").await;
    bot.who("Ada").run("/daily").await;
    bot.who("Ada").run("/answer first").await.says("#1");
    bot.who("Ada").run("/practice prime-sum 3").await;
    bot.who("Bob").run("/daily").await;
    bot.who("Bob").run("/answer first").await.refuses("Which puzzle");
}

#[tokio::test]
async fn a_closed_daily_is_not_reopened_by_a_change_of_zone() {
    let bot = Bot::start().await;
    let card = bot.who("Ada").run("/daily").await;
    bot.wait("17h").await;
    bot.who("Boss").run("/setup daily general time:20:00 timezone:los angeles").await;
    bot.wait("4h").await;
    assert!(bot.posts(DAILY).is_empty());
    bot.who("Ada").call(&card, true).await.says("has closed");
}

#[tokio::test]
async fn switching_off_still_reveals_the_last_daily_and_holds_up_no_other_post() {
    for set_up_again in [false, true] {
        let bot = set_up("9:00", "utc").await;
        let (boss, midnight) = (bot.who("Boss"), time("2027-01-12T00:00Z"));
        bot.wait("2h").await;
        boss.run("/setup off").await.says(&format!("until <t:{}:f>", midnight.0 / 1000));
        boss.run("/contest start minutes:5").await;
        bot.wait("10m").await;
        bot.last(DAILY).says(&format!("closes <t:{}:R>", midnight.0 / 1000));
        assert_eq!((bot.posts("Results").len(), bot.posts("Solution of daily").len()), (1, 0));
        if set_up_again {
            boss.run("/setup daily general time:20:00 timezone:utc").await;
        }
        bot.wait("2d").await;
        let reveals = bot.posts("Solution of daily #1 ");
        assert_eq!(reveals.iter().map(|post| post.at).collect::<Vec<_>>(), [midnight]);
    }
}

#[tokio::test]
async fn an_organiser_opens_up_only_a_role_below_their_own() {
    let bot = Bot::start().await;
    bot.chat().ladder = vec!["solvers", "tutors", "staff"];
    let tutor = bot.who("Boss").with(|request| {
        request.caller.administrator = false;
        request.caller.roles = vec![RoleId(id_of("tutors"))];
    });
    for role in ["staff", "tutors", "solvers"] {
        let reply =
            tutor.run(&format!("/setup daily general time:9:00 timezone:utc role:{role}")).await;
        assert_eq!(reply.markdown().contains("cannot join the role"), role != "solvers");
        bot.who("Ada").run("/daily ping:true").await;
    }
    assert_eq!(
        bot.chat().roles.iter().map(|given| given.1).collect::<Vec<_>>(),
        [RoleId(id_of("solvers"))]
    );
}

#[tokio::test]
async fn setting_up_again_names_the_options_that_it_drops() {
    let bot = Bot::start().await;
    let set_up = async |options: &str| {
        bot.who("Boss").run(&format!("/setup daily general time:9:00 timezone:utc {options}")).await
    };
    set_up("role:solvers game:divisor level:2").await.omits("drops");
    set_up("game:prime-sum").await.says("drops the earlier `role` and `level`.");
    set_up("game:divisor").await.omits("drops");
}

#[tokio::test]
async fn a_rush_for_a_daily_that_is_not_yet_set_sets_one() {
    let bot = Bot::start().await;
    let ask = async |index: usize| bot.who(&format!("M{index}")).run("/daily").await;
    for card in futures_util::future::join_all((0..20).map(ask)).await {
        card.says("Daily challenge #1");
    }
}
