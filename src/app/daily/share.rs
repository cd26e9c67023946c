//! Telling the channel how one did, without the answer.

use std::time::Duration;

use crate::app::core::{App, Turn};
use crate::calendar::Day;
use crate::ids::PuzzleId;
use crate::protocol::markup::escaped;
use crate::protocol::press::DailyPress;
use crate::protocol::{Message, Request, Result, Tone, refusal, stale};
use crate::score::Outcome;
use crate::text::words::counted;

pub async fn result(app: &App, request: &Request, id: PuzzleId) -> Result<Message> {
    let Turn { mut db, member, .. } = app.begin(request).await?;
    let (guild, now) = (request.guild, app.now());
    let daily = db.puzzle(guild, id).await?.filter(|puzzle| puzzle.day.is_some());
    let daily = daily.ok_or_else(stale)?;
    let attempt = db.attempt(guild, id, member.member).await?;
    let Some(attempt) = attempt.filter(|attempt| attempt.outcome.has_call()) else {
        return Err(refusal("You have no result at that daily to share. `/daily` has today's."));
    };
    if attempt.outcome == Outcome::Called && !daily.is_closed(now) {
        return Err(refusal("Finish your proof first: a result is shared only once."));
    }
    if !db.first_sharing(guild, id, member.member).await? {
        return Err(refusal("You have shared this result already."));
    }
    let number = db.daily_number(&daily).await?;
    let streak = member.streak().current(db.last_delivered(guild, Day::LAST, now).await?);
    db.commit().await?;

    let (marks, deed) = match attempt.outcome {
        Outcome::Solved => ("✅✅", "proved"),
        Outcome::WrongProof => ("✅❌", "called"),
        Outcome::WrongCall => ("❌", "tried"),
        _ => ("✅", "called"),
    };
    let taken = match attempt.called_at.zip(daily.opens_at) {
        Some((called, opened)) if !attempt.outcome.called_right() => called.since(opened),
        _ => Duration::from_millis(attempt.elapsed as u64),
    };
    let line = format!(
        "{marks} **{}** {deed} daily #{number}, {} after it opened · 🔥 streak {}",
        escaped(&member.name),
        roughly(taken),
        counted(streak, "day"),
    );
    Ok(Message::new(line).tone(Tone::Daily).quiet("Play today's", DailyPress::Today {}))
}

/// `42 s`, `3 min 5 s`, `2 h 10 min`.
fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3_600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
    }
}
