//! Taking part: entering, working through an open contest, and going over it afterwards.

use super::standings;
use super::{plan, posts};
use crate::app::attempt::in_contest::enter;
use crate::app::attempt::{Progress, card};
use crate::app::core::{App, Turn};
use crate::ids::ContestId;
use crate::protocol::markup::relative;
use crate::protocol::press::ContestPress;
use crate::protocol::{Message, Request, Result, refusal, stale};
use crate::score::Outcome;
use crate::store::{Attempt, Contest, Format, Phase};

async fn find(turn: &mut Turn, id: ContestId, format: Format) -> Result<Contest> {
    let contest = turn.db.contest(turn.server.guild, id).await?;
    contest
        .filter(|contest| contest.format == format && contest.phase != Phase::Scheduled)
        .ok_or_else(stale)
}

pub async fn join(app: &App, request: &Request, id: ContestId) -> Result<Message> {
    let mut turn = app.begin(request).await?;
    let contest = find(&mut turn, id, Format::Live).await?;
    if contest.phase.is_over() {
        return Err(refusal("That contest is over. `/contest standings` shows how it went."));
    }
    let entry = enter(&mut turn.db, request, &turn.member, &contest).await?;
    turn.db.commit().await?;
    let team = match entry.team {
        Some(team) => format!(", for <@&{team}>"),
        None if contest.teams.0.is_empty() => String::new(),
        None => ", on your own, since you have none of the teams' roles".into(),
    };
    Ok(Message::new(format!("✅ You are in{team}. The puzzles appear in this channel.")))
}

/// `Start` and `Next`: the member's first unfinished puzzle.
pub async fn next_puzzle(app: &App, request: &Request, id: ContestId) -> Result<Message> {
    let mut turn = app.begin(request).await?;
    let contest = find(&mut turn, id, Format::Open).await?;
    let (guild, user, count) = (request.guild, request.caller.id, contest.plan.0.len() as i64);
    if contest.phase != Phase::Running || request.at >= contest.ends_at {
        return Ok(Message::new(format!("⚠️ {} is over.", posts::title(&contest)))
            .main("My solutions", ContestPress::Review { contest: id, round: 0 }));
    }
    enter(&mut turn.db, request, &turn.member, &contest).await?;
    let records = turn.db.contest_records(guild, id, Some(user)).await?;
    let attempt = |round: i64| {
        records.iter().find(|record| record.round == Some(round)).map(|record| &record.attempt)
    };
    let Some(round) =
        (0..count).find(|&round| !attempt(round).is_some_and(|attempt| attempt.outcome.is_final()))
    else {
        let own = standings::load(&mut turn.db, &contest).await?.own(user);
        turn.db.commit().await?;
        let rest = format!("The results and the solutions come {}.", relative(contest.ends_at));
        return Ok(Message::new(format!("🏁 **You have finished {}.**", posts::title(&contest)))
            .line(own)
            .line(rest));
    };
    let puzzle =
        plan::release(app, &mut turn.db, &contest, round, contest.personal.then_some(user)).await?;
    match attempt(round).map(|attempt| attempt.outcome) {
        Some(Outcome::Called) => {
            return Progress::at(app, request, turn, puzzle).await?.reply().await;
        }
        Some(_) => {}
        None => turn.db.save_attempt(&Attempt::new(&puzzle, user, request.at)).await?,
    }
    turn.db.commit().await?;
    let heading = format!("Puzzle #{} ({} of {count})", puzzle.number, round + 1);
    Ok(card(&puzzle, &heading).note(format!(
        "{} · ends {}",
        posts::title(&contest),
        relative(contest.ends_at)
    )))
}

/// After the end: the member's answer to each puzzle, with its explanation.
pub async fn review(app: &App, request: &Request, id: ContestId, round: u8) -> Result<Message> {
    let mut turn = app.begin(request).await?;
    let contest = turn.db.contest(request.guild, id).await?.ok_or_else(stale)?;
    let puzzle =
        turn.db.round_puzzle(request.guild, id, round.into(), Some(request.caller.id)).await?;
    match puzzle.filter(|puzzle| puzzle.opens_at.is_some()) {
        Some(puzzle) if puzzle.is_closed(request.at) => {
            Progress::at(app, request, turn, puzzle).await?.reply().await
        }
        _ if !contest.phase.is_over() => {
            Err(refusal("The solutions come when the contest has ended."))
        }
        _ if round == 0 => {
            Err(refusal("You had no puzzles in that contest. `/practice` deals you one."))
        }
        _ => Ok(Message::new("🏁 That was your last puzzle in this contest.")),
    }
}
