//! What the channel sees of the daily: the puzzle, and its solution a day later.

use crate::app::attempt;
use crate::app::core::App;
use crate::calendar::{Day, Time};
use crate::protocol::markup::{escaped, relative};
use crate::protocol::press::{AttemptPress, DailyPress};
use crate::protocol::{Message, Ping, Result, Tone};
use crate::puzzle::words::listed;
use crate::store::{Puzzle, Reader, Schedule, Subject, Transaction};

const FIRST_SOLVERS: i64 = 3;

pub fn date(daily: &Puzzle) -> String {
    daily.day.unwrap_or(Day(0)).date().strftime("%A %-d %B").to_string()
}

pub async fn card(
    db: &mut Reader,
    puzzle: &Puzzle,
    schedule: Option<&Schedule>,
    now: Time,
) -> Result<Message> {
    let tried = db.count(puzzle.guild, puzzle.id).await?.tried;
    // A scheduled daily closes when the next is posted.
    let closes = schedule
        .map(|schedule| schedule.next_at)
        .filter(|_| puzzle.closes_at.is_none() && puzzle.delivered);
    let state = match closes.or(puzzle.closes_at) {
        _ if puzzle.is_closed(now) => "closed".into(),
        None => "open until the next daily".into(),
        Some(time) => format!("closes {}", relative(time)),
    };
    let message = attempt::card(puzzle, &format!("Daily challenge #{}", puzzle.number))
        .note(format!("{} · {tried} tried · {state} · any call keeps your streak", date(puzzle)));
    Ok(match schedule.is_some_and(|schedule| schedule.joinable) {
        true => message.quiet("Ping me", DailyPress::Ping {}),
        false => message,
    })
}

/// The channel's copy, which pings the role.
pub async fn challenge(db: &mut Reader, mut puzzle: Puzzle, now: Time) -> Result<Message> {
    let schedule = db.schedule(puzzle.guild).await?;
    puzzle.delivered = true;
    let message = card(db, &puzzle, schedule.as_ref(), now).await?;
    Ok(message.ping(schedule.and_then(|schedule| schedule.role).map(Ping::Role)))
}

pub async fn reveal(app: &App, mut db: Reader, puzzle: &Puzzle) -> Result<Message> {
    let solvers = db.first_solvers(puzzle.guild, puzzle.id, FIRST_SOLVERS).await?;
    let solvers: Vec<String> = solvers.iter().map(|name| escaped(name)).collect();
    let message = Message::titled(
        Tone::Daily,
        format!("Solution of daily #{} · {}", puzzle.number, date(puzzle)),
    )
    .position(&puzzle.problem.position)
    .line(attempt::shares(db.count(puzzle.guild, puzzle.id).await?))
    .line(if solvers.is_empty() {
        String::new()
    } else {
        format!("First to prove it: {}.", listed(&solvers, "and"))
    });
    drop(db);
    Ok(app
        .explained(&puzzle.problem)
        .await?
        .under(message)
        .quiet("Step through", AttemptPress::Step { puzzle: puzzle.id, step: 0 }))
}

/// From now on the daily counts for streaks, and may get its thread.
pub async fn delivered(app: &App, db: &mut Transaction, mut puzzle: Puzzle) -> Result<()> {
    if puzzle.is_closed(app.now()) {
        return Ok(());
    }
    puzzle.delivered = true;
    db.save_puzzle(&puzzle).await?;
    if db.server(puzzle.guild).await?.threads {
        app.queue(db, puzzle.guild, Subject::Thread(puzzle.id), puzzle.channel).await?;
    }
    Ok(())
}
