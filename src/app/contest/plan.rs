//! A contest's puzzles and its length.

use std::time::Duration;

use super::engine::PAUSE;
use crate::app::core::App;
use crate::calendar::SECOND;
use crate::ids::{ContestId, PuzzleId, UserId};
use crate::protocol::{Request, Result};
use crate::puzzle::problem::Problem;
use crate::puzzle::{Game, Level, games};
use crate::score::Source;
use crate::score::standings::Scoring;
use crate::store::{Audience, Contest, Format, List, Phase, Puzzle, Slot, Transaction};

/// A contest that starts now in the request's channel, with nothing special about it.
pub fn contest(
    app: &App,
    request: &Request,
    format: Format,
    plan: Vec<Slot>,
    seconds: i64,
) -> Contest {
    let now = app.now();
    Contest {
        guild: request.guild,
        id: ContestId(app.new_id()),
        number: 0,
        channel: request.channel,
        name: None,
        format,
        phase: Phase::Scheduled,
        starter: Some(request.caller.id),
        opponent: None,
        ranked: false,
        personal: false,
        weekly: None,
        series: None,
        authored: false,
        scoring: Scoring::Plain,
        team_best: None,
        role: None,
        holds: false,
        paused_at: None,
        plan: List(plan),
        teams: List(Vec::new()),
        seconds,
        lobby: 0,
        round: 0,
        starts_at: now,
        ends_at: now,
        seen_at: now,
        due_at: Some(now),
    }
}

/// Levels that rise evenly from `first` to `last`. With no game, those that have each level take turns.
pub fn slots(game: Option<&'static Game>, first: Level, last: Level, count: i64) -> Vec<Slot> {
    let slot = |round: i64| {
        let (rise, steps) = (last.number() - first.number(), (count - 1).max(1));
        let level = Level::nearest(first.number() + (2 * rise * round + steps) / (2 * steps));
        let offered: Vec<&Game> = games::with_level(level).collect();
        let game =
            game.or(offered.into_iter().cycle().nth(round as usize)).unwrap_or(games::default());
        Slot { game, level: game.tier(level).level }
    };
    (0..count).map(slot).collect()
}

/// The time for an open contest, or for one live round.
pub fn window(contest: &Contest) -> Duration {
    SECOND * contest.seconds as u32
}

/// From start to end, if nothing finishes early.
pub fn length(contest: &Contest) -> Duration {
    match contest.format {
        Format::Open => window(contest),
        _ => {
            SECOND * contest.lobby as u32 + (window(contest) + PAUSE) * contest.plan.0.len() as u32
        }
    }
}

/// Whether two contests need the same channel, which holds one of each format at a time.
pub fn compete(one: &Contest, other: &Contest) -> bool {
    one.id != other.id && one.channel == other.channel && one.format == other.format
}

/// A round's puzzle, not yet open.
pub fn puzzle(
    app: &App,
    contest: &Contest,
    round: i64,
    problem: Problem,
    dealer: Option<UserId>,
) -> Puzzle {
    let (source, audience) = match contest.format {
        Format::Open if dealer.is_some() => (Source::Contest, Audience::Dealer),
        Format::Open | Format::Knockout => (Source::Contest, Audience::Reached),
        Format::Live => (Source::Contest, Audience::Anyone),
        Format::Duel => (Source::Duel, Audience::Entrants),
    };
    let blank = Puzzle::new(
        contest.guild,
        PuzzleId(app.new_id()),
        contest.channel,
        source,
        problem,
        app.now(),
    );
    Puzzle {
        dealer,
        audience,
        contest: Some(contest.id),
        round: Some(round),
        opens_at: None,
        ..blank
    }
}

/// A round's puzzle, opened: the stored one, or else a fresh one (for `dealer` alone, if given).
pub async fn release(
    app: &App,
    db: &mut Transaction,
    contest: &Contest,
    round: i64,
    dealer: Option<UserId>,
) -> Result<Puzzle> {
    let mut puzzle = match db.round_puzzle(contest.guild, contest.id, round, dealer).await? {
        Some(stored) => stored,
        None => {
            let problem = app
                .fresh_problem(db, contest.guild, contest.plan.0[round as usize], dealer)
                .await?;
            let mut fresh = puzzle(app, contest, round, problem, dealer);
            db.add_puzzle(&mut fresh).await?;
            fresh
        }
    };
    if puzzle.opens_at.is_none() {
        puzzle.opens_at = Some(app.now());
        puzzle.closes_at = (contest.format == Format::Open).then_some(contest.ends_at);
        db.save_puzzle(&puzzle).await?;
    }
    Ok(puzzle)
}
