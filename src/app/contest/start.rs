//! `/contest start`.

use super::engine::Run;
use super::{plan, posts};
use crate::app::attempt::{Origin, disclose};
use crate::app::core::command::{Reach, Slash};
use crate::app::core::pools::Lane;
use crate::app::core::{App, Turn};
use crate::calendar::{Time, read};
use crate::protocol::markup::{clean_name, level_note, relative};
use crate::protocol::options::{AnyGame, Choice, Integer, Kind, Takes, Text, options};
use crate::protocol::{Given, Message, Request, Result, Role, refusal};
use crate::puzzle::problem::Problem;
use crate::puzzle::words::listed;
use crate::puzzle::{Game, InputError, Level, Position, games};
use crate::store::{Contest, Format, List, Phase, Server, Slot, Starters};

const MOST_PUZZLES: i64 = 20;
const MOST_UNFINISHED: usize = 25;
const WEEK_IN_MINUTES: i64 = 7 * 24 * 60;

options! {
    pub struct Start {
        /// Default: mix
        game: Option<GameOrMix>,
        /// The first puzzle's level. Default: rising from 1 to 3
        level: Option<Level>,
        /// How many. Default: 5
        puzzles: Option<Integer<1, MOST_PUZZLES>>,
        /// Open: the whole window, default 20 (a day is 1440, a week 10080). Live: each puzzle, default 2
        minutes: Option<Integer<1, WEEK_IN_MINUTES>>,
        /// Open (the default): each at their own pace. Live: all on one puzzle
        format: Option<Format>,
        /// The last puzzle's level, for levels that rise
        top_level: Option<Level>,
        /// Later, in the server's zone: in 30m, 18:00, fri 6pm, 2027-01-08 18:00
        start: Option<Text<40>>,
        /// Repeat every week at the same local time
        weekly: Option<bool>,
        /// Open: different positions for each member. Default: when over an hour
        personal: Option<bool>,
        /// Your own, with ; between them: prime-sum 3 8 2 4; divisor 12
        positions: Option<Text<3_000>>,
        /// A title, such as Homework 3
        name: Option<Text<40>>,
        /// Instead of minutes
        seconds: Option<Integer<5, 3_600>>,
        /// Live: seconds to join before the first puzzle. Default: 60
        lobby: Option<Integer<5, 3_600>>,
        /// A role that plays as a team
        team1: Option<Role>,
        /// A second team
        team2: Option<Role>,
        /// A third team
        team3: Option<Role>,
        /// A fourth team
        team4: Option<Role>,
    }
}

impl Slash for Start {
    const PATH: &str = "contest start";
    const ABOUT: &str = "Start a competition in this channel, now or later";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let server = app.store.read().await?.server(request.guild).await?;
        let has_role = server.starter_role.is_some_and(|role| request.caller.roles.contains(&role));
        if !(request.caller.manager || server.starters == Starters::Everyone || has_role) {
            return Err(refusal(format!(
                "Only {} may start a contest here. `/duel` is open to everyone.",
                starters(&server)
            )));
        }
        check_channel(request)?;
        let game = self.game.flatten();
        let own = match (self.positions.clone(), self.level) {
            (Some(text), level) => {
                app.pools
                    .run(Lane::Typed(request.caller.id), move || own_problems(&text, game, level))
                    .await??
            }
            (None, _) => Vec::new(),
        };
        let mut contest = design(app, request, &self, game, &own)?;
        if let Some(text) = self.start.clone() {
            contest.starts_at = read::moment(&text, app.now(), &server.zone)?;
            (contest.ends_at, contest.due_at) = (contest.starts_at, Some(contest.starts_at));
        }
        contest.weekly =
            self.weekly.unwrap_or(false).then(|| server.zone.minute(contest.starts_at));

        let mut turn = app.begin_exclusive(request).await?;
        // Its results will show these solutions, and its starter can bring them on at any time.
        for problem in &own {
            turn = disclose(app, request, turn, &problem.position, Origin::Authored).await?.0;
        }
        let Turn { mut db, .. } = turn;
        check_room(&contest, &db.unfinished_contests(request.guild).await?, app.now())?;
        db.add_contest(&mut contest).await?;
        for (round, problem) in (0..).zip(own) {
            db.add_puzzle(&mut plan::puzzle(app, &contest, round, problem, None)).await?;
        }
        if self.start.clone().is_none() {
            contest.starts_at = app.now();
            let mut run = Run { app, db: &mut db, now: contest.starts_at, contest: &mut contest };
            run.step().await?;
            run.save().await?;
        }
        db.commit().await?;
        Ok(Message::new(format!("✅ {}", posts::outline(&contest)))
            .line(posts::terms(&contest))
            .line(if contest.authored {
                "You wrote its positions, so you would play unranked."
            } else {
                ""
            })
            .note(game.map_or(String::new(), |game| level_note(game, self.level)))
            .note(format!("`/contest stop number:{}` stops it.", contest.number)))
    }
}

/// A game, or `mix` for none in particular.
pub struct GameOrMix;

impl Takes for GameOrMix {
    type Value = Option<&'static Game>;

    fn kind() -> Kind {
        Kind::Choice([AnyGame::names(), vec!["mix"]].concat())
    }

    fn take(given: &Given) -> Option<Self::Value> {
        match given {
            Given::Text(name) if name == "mix" => Some(None),
            _ => AnyGame::take(given).map(Some),
        }
    }
}

impl Choice for Format {
    fn names() -> Vec<&'static str> {
        vec!["open", "live"]
    }
}

/// Who may start a contest, in words.
pub fn starters(server: &Server) -> String {
    match (server.starters, server.starter_role) {
        (Starters::Everyone, _) => "everyone".into(),
        (Starters::Role, Some(role)) => format!("managers and <@&{role}>"),
        _ => "managers".into(),
    }
}

pub fn check_channel(request: &Request) -> Result<()> {
    match &request.bot.missing[..] {
        [] => Ok(()),
        missing => Err(refusal(format!(
            "I cannot post in this channel. Ask an organiser to give me {} here.",
            listed(missing, "and")
        ))),
    }
}

fn design(
    app: &App,
    request: &Request,
    options: &Start,
    game: Option<&'static Game>,
    own: &[Problem],
) -> Result<Contest> {
    let format = options.format.unwrap_or(Format::Open);
    let live = format == Format::Live;
    let default_minutes = if live { 2 } else { 20 };
    let seconds = options.seconds.unwrap_or(60 * options.minutes.unwrap_or(default_minutes));
    let first = options.level.unwrap_or(Level::nearest(1));
    let last = options.top_level.or(options.level).unwrap_or(Level::nearest(3));
    let (authored, personal) = (!own.is_empty(), options.personal);
    let mut teams: Vec<_> = [options.team1, options.team2, options.team3, options.team4]
        .into_iter()
        .flatten()
        .map(|role| role.id)
        .collect();
    teams.sort_unstable();
    teams.dedup();
    let conflicts = [
        (last < first, "`top-level` must be at least `level`."),
        (
            live && seconds > 3_600,
            "A live puzzle lasts at most 60 minutes. For homework use `format:open`.",
        ),
        (
            live && personal == Some(true),
            "In a live contest everyone has the same puzzle, so leave `personal` out.",
        ),
        (
            authored && personal == Some(true),
            "Your own `positions` are the same for everyone, so leave `personal` out.",
        ),
        (
            authored && options.weekly.unwrap_or(false),
            "A weekly contest needs fresh positions, so leave `positions` or `weekly` out.",
        ),
        (teams.len() == 1, "Teams take at least two different roles: `team1` and `team2`."),
    ];
    if let Some((_, conflict)) = conflicts.into_iter().find(|&(found, _)| found) {
        return Err(refusal(conflict));
    }
    let slots = match authored {
        true => {
            own.iter().map(|problem| Slot { game: problem.game(), level: problem.level }).collect()
        }
        false => plan::slots(game, first, last, options.puzzles.unwrap_or(5)),
    };
    Ok(Contest {
        name: options.name.clone().map(|name| clean_name(&name)),
        ranked: request.caller.manager,
        personal: personal.unwrap_or(!live && !authored && seconds > 3_600),
        authored,
        teams: List(teams),
        lobby: options.lobby.unwrap_or(60),
        ..plan::contest(app, request, format, slots, seconds)
    })
}

/// Reads `prime-sum 3 8 2 4; divisor 12`. A position with no game has the one before's.
fn own_problems(
    text: &str,
    game: Option<&'static Game>,
    level: Option<Level>,
) -> std::result::Result<Vec<Problem>, InputError> {
    let parts: Vec<&str> =
        text.split([';', '；', '\n']).map(str::trim).filter(|part| !part.is_empty()).collect();
    if !(1..=MOST_PUZZLES as usize).contains(&parts.len()) {
        return Err(InputError(format!(
            "Give 1 to {MOST_PUZZLES} positions, with `;` between them."
        )));
    }
    let mut game = game.unwrap_or(games::default());
    let read = |(index, part): (usize, &str)| {
        let named = part
            .rmatch_indices([' ', ':'])
            .find_map(|(end, _)| Some((part[..end].parse().ok()?, &part[end + 1..])));
        let numbers;
        (game, numbers) = named.unwrap_or((game, part));
        let level = game.tier(level.unwrap_or(Level::nearest(1))).level;
        let advised = |error| {
            InputError(format!(
                "{error} Put `;` between positions, and a game's name before its own: `3 8 2 4; divisor 12`."
            ))
        };
        let problem =
            game.read(numbers).map_err(advised).and_then(|position| light_problem(position, level));
        problem.map_err(|error| InputError(format!("Position {}: {error}", index + 1)))
    };
    parts.into_iter().enumerate().map(read).collect()
}

/// A contest's puzzles are judged and explained beside everyone else's, and must not hold them up.
fn light_problem(position: Position, level: Level) -> std::result::Result<Problem, InputError> {
    check_light(&position)?;
    let problem = Problem::new(position, level)?;
    check_light(&problem.to_prove())?;
    Ok(problem)
}

fn check_light(position: &Position) -> std::result::Result<(), InputError> {
    if position.is_heavy() {
        return Err(InputError(
            "It has too many moves for a contest. Choose a narrower range, or numbers with fewer \
             divisors."
                .into(),
        ));
    }
    Ok(())
}

fn check_room(contest: &Contest, unfinished: &[Contest], now: Time) -> Result<()> {
    if unfinished.iter().filter(|other| other.format != Format::Duel).count() >= MOST_UNFINISHED {
        return Err(refusal(format!(
            "This server has {MOST_UNFINISHED} contests planned, which is the most. Stop one with `/contest stop`."
        )));
    }
    let end = |contest: &Contest| contest.starts_at + plan::length(contest);
    let clashes = |other: &&Contest| {
        let other_end =
            if other.phase == Phase::Scheduled { end(other) } else { end(other).max(now) };
        plan::compete(contest, other)
            && contest.starts_at < other_end
            && other.starts_at < end(contest)
    };
    match unfinished.iter().find(clashes) {
        Some(other) => Err(refusal(format!(
            "This channel has room for one {} contest at a time, and #{} ends {}. Stop it with \
             `/contest stop number:{}`, or choose another channel or time.",
            other.format,
            other.number,
            relative(end(other)),
            other.number
        ))),
        None => Ok(()),
    }
}
