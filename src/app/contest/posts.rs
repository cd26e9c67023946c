//! What the channel sees while a contest is under way.

pub use super::outbox::{content, delivered, failed, is_needed};
use super::{plan, standings};
use crate::app::attempt::card;
use crate::app::attempt::shares;
use crate::app::core::App;
use crate::calendar::Time;
use crate::ids::UserId;
use crate::protocol::markup::{escaped, length, relative, when};
use crate::protocol::press::ContestPress;
use crate::protocol::{AppError, Message, Ping, Result, Tone};
use crate::puzzle::words::{counted, listed, span};
use crate::store::{Contest, Format, Phase, Puzzle, Reader};

const LINES: usize = 10;
const LINES_IN_A_REVEAL: usize = 5;

pub fn title(contest: &Contest) -> String {
    let kind = if contest.format == Format::Duel { "Duel" } else { "Contest" };
    let name = contest.name.as_ref().map_or(String::new(), |name| format!(": {}", escaped(name)));
    format!("{kind} #{}{name}", contest.number)
}

/// Its name, place and state in one line.
pub fn outline(contest: &Contest) -> String {
    let state = match contest.phase {
        Phase::Scheduled => {
            format!("starts {}, {}", when(contest.starts_at), relative(contest.starts_at))
        }
        Phase::Lobby => "is gathering players".into(),
        Phase::Running if contest.format == Format::Open => {
            format!("is open until {}", when(contest.ends_at))
        }
        Phase::Running | Phase::Pause => {
            format!("is on puzzle {} of {}", contest.round + 1, contest.plan.0.len())
        }
        Phase::Ended => format!("ended {}", when(contest.ends_at)),
        _ => "was called off".into(),
    };
    format!(
        "**{}** in <#{}> {state}.{}",
        title(contest),
        contest.channel,
        if contest.weekly.is_some() { " It repeats weekly." } else { "" }
    )
}

/// What is played, for how long, and for what.
pub fn terms(contest: &Contest) -> String {
    let slots = &contest.plan.0;
    let mut games: Vec<&str> = slots.iter().map(|slot| slot.game.title).collect();
    games.sort_unstable();
    games.dedup();
    let levels = || slots.iter().map(|slot| slot.level.number() as u64);
    let levels = span(levels().min().unwrap_or(1), levels().max().unwrap_or(1));
    let time = length(plan::window(contest));
    let pace = match contest.format {
        Format::Open if contest.personal => {
            format!("{time} in all, at your own pace and with your own positions")
        }
        Format::Open => format!("{time} in all, at your own pace"),
        _ => format!("{time} each, everyone at once"),
    };
    let stakes = match contest.format {
        Format::Duel => "It ends once it is decided, and is rated.",
        _ if contest.ranked => "Points also count on the leaderboard.",
        _ => "Points count here only, since no manager started it.",
    };
    let teams: Vec<String> = contest.teams.0.iter().map(|role| format!("<@&{role}>")).collect();
    let teams = if teams.is_empty() {
        String::new()
    } else {
        format!(" Teams {} are ranked by their mean.", listed(&teams, "and"))
    };
    format!(
        "{} at level {levels} ({}); {pace}.\n-# No hints. Points decide, and time only breaks ties. {stakes}{teams}",
        counted(slots.len(), "puzzle"),
        games.join(", ")
    )
}

pub async fn announcement(db: &mut Reader, contest: &Contest) -> Result<Message> {
    let id = contest.id;
    let message = Message::titled(Tone::Contest, format!("{}", title(contest)));
    if contest.format == Format::Duel {
        return invitation(db, contest, message).await;
    }
    let message = message.line(terms(contest));
    let entrants = db.entrants(contest.guild, id).await?;
    Ok(match contest.phase {
        Phase::Running if contest.format == Format::Open => message
            .line(format!(
                "**Ends {}**, {}. {entrants} started.",
                when(contest.ends_at),
                relative(contest.ends_at)
            ))
            .line(standings::load(db, contest).await?.top(LINES))
            .main("Start", ContestPress::Start { contest: id }),
        Phase::Lobby => message
            .line(format!(
                "**The first puzzle comes {}.** {entrants} joined.",
                relative(contest.ends_at)
            ))
            .main("Join", ContestPress::Join { contest: id })
            .quiet("Begin now", ContestPress::Begin { contest: id }),
        Phase::Running | Phase::Pause => message.line(format!(
            "**Under way**, with {entrants} playing. To join late, answer a puzzle."
        )),
        Phase::Ended => message.line("**Ended.** The results are below."),
        Phase::Expired => message.line("**Called off:** nobody joined."),
        _ => {
            message.line("**Called off:** it was stopped, or its time passed while I was offline.")
        }
    })
}

async fn invitation(db: &mut Reader, duel: &Contest, message: Message) -> Result<Message> {
    let (challenger, opponent) =
        (name(db, duel, duel.starter).await?, name(db, duel, duel.opponent).await?);
    let (contest, message) =
        (duel.id, message.line(format!("{challenger} against {opponent}: {}", terms(duel))));
    Ok(match (duel.phase, duel.opponent) {
        (Phase::Lobby, Some(invited)) => Message { ping: Some(Ping::Member(invited)), ..message }
            .line(format!(
                "{opponent}, do you accept? The invitation expires {}.",
                relative(duel.ends_at)
            ))
            .main("Accept", ContestPress::Accept { contest })
            .quiet("Decline", ContestPress::Decline { contest })
            .quiet("Withdraw", ContestPress::Withdraw { contest }),
        (Phase::Declined, _) => message.line("**Declined.**"),
        (Phase::Expired, _) => message.line("**The invitation expired.**"),
        (Phase::Cancelled | Phase::Lobby, _) => message.line("**Called off.** No rating changes."),
        _ => message.line("**Accepted.**"),
    })
}

pub async fn name(db: &mut Reader, contest: &Contest, member: Option<UserId>) -> Result<String> {
    let stored = match member {
        Some(member) => db.member(contest.guild, member).await?,
        None => None,
    };
    Ok(stored.map_or("a former member".into(), |member| escaped(&member.name)))
}

pub fn reminder(contest: &Contest) -> Message {
    Message::new(format!(
        "⏰ **{}** ends {}. There is still time to start, or to finish.",
        title(contest),
        relative(contest.ends_at)
    ))
    .main("Start", ContestPress::Start { contest: contest.id })
}

/// A round's contest, and its heading.
async fn of_round(db: &mut Reader, puzzle: &Puzzle) -> Result<(Contest, String)> {
    let contest = match puzzle.contest {
        Some(id) => db.contest(puzzle.guild, id).await?,
        None => None,
    };
    let contest = contest.ok_or_else(|| AppError::Fault("a round has no contest".into()))?;
    let heading = format!(
        "#{} ({} of {})",
        puzzle.number,
        puzzle.round.unwrap_or(0) + 1,
        contest.plan.0.len()
    );
    Ok((contest, heading))
}

pub async fn round(db: &mut Reader, puzzle: &Puzzle, now: Time) -> Result<Message> {
    let (contest, heading) = of_round(db, puzzle).await?;
    let finished = db.count(puzzle.guild, puzzle.id).await?.finished;
    let entrants = db.entrants(puzzle.guild, contest.id).await?;
    let latest = now + plan::window(&contest);
    let closes = puzzle.closes_at.map_or(latest, |at| at.min(latest));
    let state =
        if closes <= now { "Closed".into() } else { format!("Closes {}", relative(closes)) };
    Ok(card(puzzle, &format!("Puzzle {heading}"))
        .line(format!("**{state}** · {} · {finished} of {entrants} done", title(&contest))))
}

pub async fn reveal(app: &App, mut db: Reader, puzzle: &Puzzle) -> Result<Message> {
    let (contest, heading) = of_round(&mut db, puzzle).await?;
    let message = Message::titled(Tone::Contest, format!("Solution of {heading}"))
        .position(&puzzle.problem.position)
        .line(shares(db.count(puzzle.guild, puzzle.id).await?));
    let standings = standings::load(&mut db, &contest).await?.top(LINES_IN_A_REVEAL);
    drop(db);
    Ok(app.explained(&puzzle.problem).await?.under(message).line(format!("\n{standings}")))
}
