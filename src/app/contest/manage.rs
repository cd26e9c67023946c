//! `/contest standings`, `stop` and `results`, and beginning a live contest early.

use super::engine::Run;
use super::standings;
use super::{plan, posts, results};
use crate::app::core::command::{Reach, Slash};
use crate::app::core::{App, Turn};
use crate::ids::ContestId;
use crate::protocol::markup::when;
use crate::protocol::options::{Number, options};
use crate::protocol::{Message, Request, Result, refusal, stale};
use crate::puzzle::words::listed;
use crate::store::{Contest, Format, Phase, Reader};

const LINES: usize = 15;

options! {
    pub struct Standings {
        /// Which contest. Default: this channel's
        number: Option<Number>,
    }
}

impl Slash for Standings {
    const PATH: &str = "contest standings";
    const ABOUT: &str = "A contest's standings, with your own place";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let mut db = app.store.read().await?;
        let contest = choose(&mut db, request, self.number, Prefer::Running).await?;
        let table = standings::load(&mut db, &contest).await?;
        Ok(Message::new(posts::outline(&contest))
            .line(table.top(LINES))
            .line(table.own(request.caller.id)))
    }
}

options! {
    pub struct Stop {
        /// Which contest. Default: this channel's
        number: Option<Number>,
    }
}

impl Slash for Stop {
    const PATH: &str = "contest stop";
    const ABOUT: &str = "End a contest now, or cancel one that is planned";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let Turn { mut db, .. } = app.begin_exclusive(request).await?;
        let mut contest = choose(&mut db, request, self.number, Prefer::RunningOrPlanned).await?;
        check_in_charge(request, &contest)?;
        let title = posts::title(&contest);
        let mut run = Run { app, db: &mut db, contest: &mut contest, now: app.now() };
        let done = match (run.contest.phase, run.contest.format) {
            (phase, _) if phase.is_over() => {
                return Err(refusal(format!("{title} is already over.")));
            }
            (Phase::Scheduled | Phase::Lobby, _) | (_, Format::Duel) => {
                run.call_off(Phase::Cancelled).await.map(|()| "is cancelled")
            }
            _ => run.finish().await.map(|()| "is stopped, and its results follow in its channel"),
        }?;
        run.save().await?;
        let later = db.unfinished_contests(request.guild).await?;
        let repeat = later.iter().find(|next| {
            contest.weekly.and(next.weekly).is_some() && plan::compete(next, &contest)
        });
        db.commit().await?;
        Ok(Message::new(format!("✅ {title} {done}.")).line(repeat.map_or(String::new(), |next| {
            format!(
                "It repeats {}. `/contest stop number:{}` ends the series.",
                when(next.starts_at),
                next.number
            )
        })))
    }
}

options! {
    pub struct Results {
        /// Which contest. Default: this channel's
        number: Option<Number>,
    }
}

impl Slash for Results {
    const PATH: &str = "contest results";
    const ABOUT: &str = "A contest's results as CSV";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let mut db = app.store.read().await?;
        let contest = choose(&mut db, request, self.number, Prefer::Ended).await?;
        let table = standings::load(&mut db, &contest).await?;
        Ok(Message::new(posts::outline(&contest))
            .line(table.top(LINES))
            .note("The file has the whole table.")
            .file(results::csv(app, db, &contest, &table).await?))
    }
}

/// Which contest a command means when it names none.
#[derive(PartialEq)]
enum Prefer {
    Running,
    RunningOrPlanned,
    Ended,
}

async fn choose(
    db: &mut Reader,
    request: &Request,
    number: Option<i64>,
    prefer: Prefer,
) -> Result<Contest> {
    if let Some(number) = number {
        let found = db.numbered_contest(request.guild, number).await?;
        return found
            .ok_or_else(|| refusal(format!("There is no contest #{number} in this server.")));
    }
    let mut here = db.unfinished_contests(request.guild).await?;
    here.retain(|contest| contest.channel == request.channel && contest.format != Format::Duel);
    let (planned, running): (Vec<_>, Vec<_>) =
        here.into_iter().partition(|contest| contest.phase == Phase::Scheduled);
    let ended = Vec::from_iter(db.last_contest(request.guild, request.channel).await?);
    let order = match prefer {
        Prefer::Running => [running, ended],
        Prefer::RunningOrPlanned => [running, planned],
        Prefer::Ended => [ended, running],
    };
    let mut candidates = order.into_iter().find(|group| !group.is_empty()).unwrap_or_default();
    match candidates.len() {
        0 => Err(refusal(
            "There is no contest in this channel. `/contest start` begins one, and `number` names one elsewhere.",
        )),
        1 => Ok(candidates.remove(0)),
        _ => {
            let named: Vec<String> = candidates
                .iter()
                .map(|contest| format!("#{} ({})", contest.number, contest.format))
                .collect();
            Err(refusal(format!(
                "Which contest do you mean: {}? Give it as `number`.",
                listed(&named, "or")
            )))
        }
    }
}

fn check_in_charge(request: &Request, contest: &Contest) -> Result<()> {
    if contest.is_duellist(request.caller.id) {
        return Err(refusal("Only a manager who is not playing may stop a duel."));
    }
    match contest.starter == Some(request.caller.id) || request.caller.manager {
        true => Ok(()),
        false => {
            Err(refusal("Only the member who started that contest, or a manager, may do that."))
        }
    }
}

pub async fn begin_now(app: &App, request: &Request, id: ContestId) -> Result<Message> {
    let Turn { mut db, .. } = app.begin_exclusive(request).await?;
    let mut contest = db
        .contest(request.guild, id)
        .await?
        .filter(|contest| contest.format == Format::Live)
        .ok_or_else(stale)?;
    check_in_charge(request, &contest)?;
    if contest.phase != Phase::Lobby {
        return Err(refusal("That contest is no longer waiting for players."));
    }
    if db.entrants(request.guild, id).await? == 0 {
        return Err(refusal("Nobody has joined yet. Press **Join**, or wait for others."));
    }
    let mut run = Run { app, db: &mut db, contest: &mut contest, now: app.now() };
    run.open_round(0).await?;
    run.save().await?;
    db.commit().await?;
    Ok(Message::new("✅ The first puzzle is on its way."))
}
