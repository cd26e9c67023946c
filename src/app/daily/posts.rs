//! What the channel sees of the daily: the puzzle, and a day later how it went.

use super::series::Series;
use super::streaks;
use crate::app::attempt;
use crate::app::core::App;
use crate::calendar::{Day, Time};
use crate::protocol::markup::{escaped, relative};
use crate::protocol::press::{AttemptPress, DailyPress};
use crate::protocol::{Message, Ping, Result, Tone};
use crate::store::{Puzzle, Reader, Subject, Transaction};
use crate::text::words::listed;

const FIRST_SOLVERS: i64 = 3;

/// `Monday 11 January`.
pub fn date(day: Day) -> String {
    day.date().strftime("%A %-d %B").to_string()
}

fn date_of(daily: &Puzzle) -> String {
    daily.day.map(date).unwrap_or_default()
}

pub fn thread_name(daily: &Puzzle) -> String {
    format!("Daily for {} (spoilers)", date_of(daily))
}

pub(super) async fn card(
    db: &mut Reader,
    series: &Series,
    daily: &Puzzle,
    now: Time,
) -> Result<Message> {
    let heading = format!("Daily challenge #{}", db.daily_number(daily).await?);
    let tried = db.count(daily.guild, daily.id).await?.tried;
    if daily.is_closed(now) {
        let card = Message::titled(Tone::Closed, format!("{heading} · closed"))
            .line(daily.problem.position.rules())
            .position(&daily.problem.position)
            .note(format!(
                "{} · {tried} tried · you can still try it, for no points",
                date_of(daily)
            ));
        return Ok(afterwards(card, daily));
    }
    let closing = match series.closing_time() {
        Some(time) => format!("closes {}", relative(time)),
        None => "open until the next daily".into(),
    };
    let card = attempt::card(daily, &heading)
        .tone(Tone::Daily)
        .note(format!("{} · {tried} tried · {closing}", date_of(daily)));
    let joinable = series.schedule.as_ref().is_some_and(|schedule| schedule.joinable);
    Ok(if joinable { card.quiet("Ping me", DailyPress::Ping {}) } else { card })
}

/// The channel's copy, which pings the role.
pub async fn challenge(db: &mut Reader, daily: &Puzzle, now: Time) -> Result<Message> {
    let series = Series::load(db, daily.guild).await?;
    let card = card(db, &series, daily, now).await?;
    let role = series.schedule.and_then(|schedule| schedule.role);
    Ok(card.ping(role.filter(|_| !daily.is_closed(now)).map(Ping::Role)))
}

/// It keeps the answer behind a button, for those who still want to try.
pub async fn reveal(db: &mut Reader, daily: &Puzzle) -> Result<Message> {
    let title = format!("How daily #{} went", db.daily_number(daily).await?);
    let mut message = Message::titled(Tone::Closed, title)
        .position(&daily.problem.position)
        .line(attempt::shares(db.count(daily.guild, daily.id).await?));
    let solvers = db.first_solvers(daily.guild, daily.id, FIRST_SOLVERS).await?;
    if !solvers.is_empty() {
        let names: Vec<String> = solvers.iter().map(|name| escaped(name)).collect();
        message = message.line(format!("First to prove it: {}.", listed(&names, "and")));
    }
    Ok(afterwards(
        message.note(format!("{} · {}", date_of(daily), daily.problem.game().title)),
        daily,
    ))
}

fn afterwards(message: Message, daily: &Puzzle) -> Message {
    message
        .quiet("Try it", AttemptPress::Retry { puzzle: daily.id })
        .quiet("Solution", AttemptPress::Why { puzzle: daily.id })
}

/// Once the daily has first appeared it counts for streaks, and may get its thread.
pub async fn delivered(app: &App, db: &mut Transaction, daily: Puzzle) -> Result<()> {
    let (guild, now) = (daily.guild, app.now());
    if daily.is_closed(now) {
        return Ok(());
    }
    let server = db.server(guild).await?;
    if server.threads {
        app.queue(db, guild, Subject::Thread(daily.id), daily.channel).await?;
    }
    streaks::posted(db, &server, daily, now).await
}
