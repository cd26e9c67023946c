//! When the daily is posted.

use std::time::Duration;

use super::{for_day, last_day_of};
use crate::app::core::App;
use crate::calendar::{Day, MINUTE, Minute, Time};
use crate::ids::GuildId;
use crate::protocol::Result;
use crate::store::{Post, PostState, Puzzle, Reader, Server, Subject, Transaction};

/// A post that is this little late still goes out, even if the day has turned meanwhile.
pub const PAST_MIDNIGHT: Duration = MINUTE.saturating_mul(15);

/// The first time after `now` that falls on a day with no posted daily.
pub async fn next_time(
    db: &mut Reader,
    server: &Server,
    minute: Minute,
    now: Time,
) -> Result<Time> {
    let today = server.zone.day(now);
    let mut day = if server.zone.at(today, minute) > now { today } else { today + 1 };
    if let Some(latest) = db.latest_daily(server.guild).await? {
        let post = db.post(server.guild, Subject::Daily(latest.id)).await?;
        if post.is_some_and(|post| post.message.is_some() || post.state != PostState::Dropped) {
            day = day.max(last_day_of(&latest, server) + 1);
        }
    }
    Ok(server.zone.at(day, minute))
}

/// Queues the daily that is due. Safe to repeat, and to race with another process.
pub async fn publish(app: &App, guild: GuildId) -> Result<()> {
    let mut db = app.store.write(guild).await?;
    let now = app.now();
    let Some(mut schedule) = db.schedule(guild).await?.filter(|schedule| schedule.next_at <= now)
    else {
        return Ok(());
    };
    let server = db.server(guild).await?;
    let today = server.zone.day(now);
    // After downtime only today's is posted, and only once its hour has come.
    let due = |day: &Day| server.zone.at(*day, schedule.minute) <= now;
    let day =
        Some(today).filter(due).or((now < schedule.next_at + PAST_MIDNIGHT).then_some(today + -1));
    if let Some(day) = day.filter(|_| server.removed_at.is_none()) {
        let puzzle = for_day(app, &mut db, &server, Some(&schedule), day, schedule.channel).await?;
        // After a change of zone the day's puzzle may have closed already, and shown its solution.
        if !puzzle.is_closed(now) {
            post(app, &mut db, Puzzle { channel: schedule.channel, closes_at: None, ..puzzle })
                .await?;
        }
    }
    schedule.next_at = next_time(&mut db, &server, schedule.minute, now).await?;
    db.save_schedule(&schedule).await?;
    Ok(db.commit().await?)
}

async fn post(app: &App, db: &mut Transaction, puzzle: Puzzle) -> Result<()> {
    let (Puzzle { guild, channel, .. }, subject) = (&puzzle, Subject::Daily(puzzle.id));
    db.save_puzzle(&puzzle).await?;
    match db.post(*guild, subject).await? {
        None => app.queue(db, *guild, subject, *channel).await,
        // It failed earlier today, and the organiser has set the daily up again.
        Some(post) if post.state == PostState::Dropped && post.message.is_none() => Ok(db
            .save_post(&Post {
                channel: *channel,
                state: PostState::Wanted,
                failures: 0,
                not_before: app.now(),
                ..post
            })
            .await?),
        Some(_) => Ok(()),
    }
}

/// Ends the schedule, and lets the open daily run to midnight. Returns whether there was one.
pub async fn switch_off(db: &mut Transaction, server: &Server, now: Time) -> Result<bool> {
    if let Some(mut latest) = db.latest_daily(server.guild).await? {
        latest.close_by(server.zone.at(server.zone.day(now) + 1, Minute(0)));
        db.save_puzzle(&latest).await?;
    }
    Ok(db.remove_schedule(server.guild).await?)
}

/// Queues the latest daily's solution for when it closes, since no next daily will bring it.
/// Returns that time, if the daily was posted.
pub async fn reveal_at_close(
    app: &App,
    db: &mut Transaction,
    guild: GuildId,
) -> Result<Option<Time>> {
    let Some(latest) = db.latest_daily(guild).await? else { return Ok(None) };
    let Some(closes_at) = latest.closes_at else { return Ok(None) };
    let post = db.post(guild, Subject::Daily(latest.id)).await?;
    let Some(post) = post.filter(|post| post.message.is_some() && app.now() < closes_at) else {
        return Ok(None);
    };
    db.refresh(guild, post.subject).await?;
    app.queue_at(db, guild, Subject::DailyReveal(latest.id), post.channel, closes_at).await?;
    Ok(Some(closes_at))
}
