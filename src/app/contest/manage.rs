//! `/contest standings`, `stop` and `results`, and beginning a live contest early.

use super::engine::Run;
use super::{plan, posts, results, table};
use crate::app::commands::{Command, Kind, Opt};
use crate::app::error::{Result, refusal, stale};
use crate::app::text::when;
use crate::app::{App, Message, Options, Request, Turn};
use crate::ids::ContestId;
use crate::puzzle::words::listed;
use crate::store::{Contest, Format, Phase, Session};

const NUMBER: &[Opt] =
    &[Opt::optional("number", Kind::NUMBER, "Which contest. Default: this channel's")];
const LINES: usize = 15;

pub static STANDINGS: Command = Command {
    path: "contest standings",
    about: "A contest's standings, with your own place",
    options: NUMBER,
    public: |_| false,
    run: |app, request, options| Box::pin(standings(app, request, options)),
};

pub static STOP: Command = Command {
    path: "contest stop",
    about: "End a contest now, or cancel one that is planned",
    options: NUMBER,
    public: |_| false,
    run: |app, request, options| Box::pin(stop(app, request, options)),
};

pub static RESULTS: Command = Command {
    path: "contest results",
    about: "A contest's results as CSV",
    options: NUMBER,
    public: |_| false,
    run: |app, request, options| Box::pin(export(app, request, options)),
};

/// Which contest a command means when it names none.
#[derive(PartialEq)]
enum Prefer {
    Running,
    RunningOrPlanned,
    Ended,
}

async fn choose(
    db: &mut Session,
    request: &Request,
    options: &Options,
    prefer: Prefer,
) -> Result<Contest> {
    if let Some(number) = options.integer("number") {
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

async fn standings(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let mut db = app.store.read().await?;
    let contest = choose(&mut db, request, options, Prefer::Running).await?;
    let table = table::load(&mut db, &contest).await?;
    Ok(Message::new(posts::outline(&contest))
        .line(table.top(LINES))
        .line(table.own(request.caller.id)))
}

async fn export(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let mut db = app.store.read().await?;
    let contest = choose(&mut db, request, options, Prefer::Ended).await?;
    let table = table::load(&mut db, &contest).await?;
    Ok(Message::new(posts::outline(&contest))
        .line(table.top(LINES))
        .line("-# The file has the whole table.")
        .file(results::csv(app, db, &contest, &table).await?))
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

async fn stop(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let Turn { mut db, .. } = app.begin_exclusive(request).await?;
    let mut contest = choose(&mut db, request, options, Prefer::RunningOrPlanned).await?;
    check_in_charge(request, &contest)?;
    let title = posts::title(&contest);
    let mut run = Run { app, db: &mut db, contest: &mut contest, now: app.now() };
    let done = match (run.contest.phase, run.contest.format) {
        (phase, _) if phase.is_over() => return Err(refusal(format!("{title} is already over."))),
        (Phase::Scheduled | Phase::Lobby, _) | (_, Format::Duel) => {
            run.call_off(Phase::Cancelled).await.map(|()| "is cancelled")
        }
        _ => run.finish().await.map(|()| "is stopped, and its results follow in its channel"),
    }?;
    run.save().await?;
    let later = db.unfinished_contests(request.guild).await?;
    let repeat = later
        .iter()
        .find(|next| contest.weekly.and(next.weekly).is_some() && plan::compete(next, &contest));
    db.commit().await?;
    app.wake.notify_waiters();
    Ok(Message::new(format!("✅ {title} {done}.")).line(repeat.map_or(String::new(), |next| {
        format!(
            "It repeats {}. `/contest stop number:{}` ends the series.",
            when(next.starts_at),
            next.number
        )
    })))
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
    app.wake.notify_waiters();
    Ok(Message::new("✅ The first puzzle is on its way."))
}
