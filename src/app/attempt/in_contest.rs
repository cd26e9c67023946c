//! What an attempt has to do with its contest: the entry, the clock, and the posts that show it.

use std::time::Duration;

use crate::calendar::Time;
use crate::protocol::press::ContestPress;
use crate::protocol::{Message, Request, Result, refusal};
use crate::store::{
    Attempt, Audience, Contest, Entry, Format, Member, Phase, Puzzle, Subject, Transaction,
};

/// A live contest is attended to every second. A longer gap than this is an outage.
pub const OUTAGE: Duration = Duration::from_secs(4);

/// Whether a live contest's clock has not run since it was last attended to: it is paused, the bot
/// was down, or the machine's clock has been put back.
pub fn stood_still(contest: &Contest, now: Time) -> bool {
    let gap = now.since(contest.seen_at).max(contest.seen_at.since(now));
    contest.is_ticking() && (contest.paused_at.is_some() || gap > OUTAGE)
}

/// The moment that is as far from now as `time` was when the contest was last attended to.
pub fn corrected(contest: &Contest, time: Time, now: Time) -> Time {
    time + now.since(contest.seen_at) - contest.seen_at.since(now)
}

/// Moves the current round's start and end past a standstill, as if it had not happened.
pub fn allow_for_outage(contest: &Contest, puzzle: &mut Puzzle, now: Time) {
    let current = contest.phase == Phase::Running && puzzle.round == Some(contest.round);
    if current && puzzle.closes_at.is_some() && stood_still(contest, now) {
        let correct = |time| corrected(contest, time, now);
        (puzzle.opens_at, puzzle.closes_at) =
            (puzzle.opens_at.map(correct), puzzle.closes_at.map(correct));
    }
}

/// The caller's entry, made now if there is none.
pub async fn enter(
    db: &mut Transaction,
    request: &Request,
    member: &Member,
    contest: &Contest,
) -> Result<Entry> {
    if let Some(entry) = db.entry(contest.guild, contest.id, member.member).await? {
        return Ok(entry);
    }
    // An author who has deleted their data is no longer named.
    let author = contest.authored
        && contest
            .starter
            .map_or(member.forgotten_at.is_some(), |starter| starter == member.member);
    let may_have_seen = member.forgotten_at.is_some_and(|forgotten| forgotten >= contest.starts_at);
    let team = contest.teams.0.iter().copied().find(|team| request.caller.roles.contains(team));
    let entry =
        Entry { team, ranked: !author && !may_have_seen, ..Entry::new(contest.id, member.member) };
    db.add_entry(contest.guild, &entry).await?;
    db.refresh(contest.guild, Subject::Announcement(contest.id)).await?;
    Ok(entry)
}

/// Brings the entrant's sums up to date with a stored answer, and asks for edits to the posts.
pub async fn answered(
    db: &mut Transaction,
    contest: &Contest,
    puzzle: &Puzzle,
    attempt: &Attempt,
    now: Time,
) -> Result<()> {
    db.sum_entry(contest, attempt.member).await?;
    if contest.format == Format::Knockout && attempt.outcome.is_final() {
        // It may have decided a match.
        db.hasten(contest, now).await?;
    }
    let mut stale = vec![match contest.format {
        Format::Open => Subject::Announcement(contest.id),
        _ if contest.phase == Phase::Running && puzzle.round == Some(contest.round) => {
            Subject::Round(puzzle.id)
        }
        _ => Subject::RoundReveal(puzzle.id),
    }];
    stale.extend(contest.phase.is_over().then_some(Subject::Results(contest.id)));
    for subject in stale {
        db.refresh(contest.guild, subject).await?;
    }
    Ok(())
}

/// Refuses a member who may not answer this puzzle of the contest.
pub fn admit(
    request: &Request,
    contest: &Contest,
    puzzle: &Puzzle,
    attempt: Option<&Attempt>,
) -> Result<()> {
    let objection = match puzzle.audience {
        _ if puzzle.opens_at.is_none() => "That puzzle has not been set yet.",
        _ if puzzle.is_closed(request.at) => return Ok(()),
        Audience::Reached if attempt.is_none() => {
            "You have not reached that puzzle. `/contest standings` shows the way in."
        }
        Audience::Entrants if !contest.is_duellist(request.caller.id) => {
            "That puzzle belongs to a duel between two others. `/duel` starts your own."
        }
        _ => return Ok(()),
    };
    Err(refusal(objection))
}

/// Adds the button that leads on from one of the contest's puzzles, if anything follows it.
pub fn onward(message: Message, contest: &Contest, puzzle: &Puzzle, closed: bool) -> Message {
    let next = puzzle.round.unwrap_or(0) + 1;
    match contest.format {
        Format::Open | Format::Knockout if !closed => {
            message.main("Next", ContestPress::Start { contest: contest.id })
        }
        _ if contest.phase.is_over() && next < contest.plan.0.len() as i64 => {
            message.main("Next", ContestPress::Review { contest: contest.id, round: next as u8 })
        }
        _ => message,
    }
}
