//! Each week's podium: its post, and the role that passes to those on it.

use super::delivery::Outcome;
use crate::app::core::App;
use crate::app::daily::posts::date;
use crate::app::records::leaderboard;
use crate::calendar::Day;
use crate::ids::{GuildId, RoleId};
use crate::protocol::press::DailyPress;
use crate::protocol::{ChatError, Message, Result, Tone};
use crate::store::{Podium, Reader, RoleChange, Subject};

/// Few enough to be made within one lease.
const CHANGES_IN_A_TRY: i64 = 4;

/// Queues the post and the role for the week that has ended. After downtime that is only the
/// latest. Safe to repeat, and to race with another process.
pub async fn award(app: &App, guild: GuildId) -> Result<()> {
    let mut db = app.store.read().await?;
    let (server, now) = (db.server(guild).await?, app.now());
    let this_week = server.zone.day(now).monday();
    let last_week = this_week + -7;
    let winners = leaderboard::podium(&mut db, guild, last_week).await?;
    drop(db);

    let mut db = app.store.write(guild).await?;
    let Some(podium) = db.podium(guild).await? else { return Ok(()) };
    // A week in which nobody scored has no post, and leaves the role where it is.
    if podium.week <= last_week && !winners.is_empty() && server.removed_at.is_none() {
        if let Some(channel) = podium.channel {
            app.queue(&mut db, guild, Subject::Podium(last_week), channel).await?;
        }
        if let Some(role) = podium.role {
            db.release_holders(guild).await?;
            for winner in &winners {
                // They may have been removed, or deleted their data, since the board was read.
                if db.member(guild, winner.member).await?.is_some_and(|member| !member.hidden) {
                    db.add_holder(guild, winner.member, role).await?;
                }
            }
        }
    }
    db.save_podium(&Podium { week: this_week.max(podium.week), ..podium }, &server.zone).await?;
    Ok(db.commit().await?)
}

/// Nothing, if nobody is on it any longer.
pub async fn post(db: &mut Reader, guild: GuildId, monday: Day) -> Result<Option<Message>> {
    let winners = leaderboard::podium(db, guild, monday).await?;
    if winners.is_empty() {
        return Ok(None);
    }
    let role = db.podium(guild).await?.and_then(|podium| podium.role);
    let prize = role.map(|role| format!("<@&{role}> goes to them until the next podium."));
    let message = Message::titled(Tone::Contest, "The week's podium")
        .line(leaderboard::winners(&winners))
        .line(prize.unwrap_or_default())
        .note(format!("{} to {}. A new week has begun.", date(monday), date(monday + 6)));
    Ok(Some(message.quiet("Play today's", DailyPress::Today {})))
}

/// Makes some of the changes of role that are stored, and queues itself again for the rest.
/// Making one twice does no harm.
pub async fn hand_over(app: &App, guild: GuildId) -> Result<Outcome> {
    let changes = app.store.read().await?.role_changes(guild, CHANGES_IN_A_TRY).await?;
    let mut outcome = Outcome::Done;
    for change in changes {
        match make(app, guild, change).await {
            Ok(()) => {
                let mut db = app.store.write(guild).await?;
                db.finish_role_change(guild, change).await?;
                db.queue_winners_role(guild).await?;
                db.commit().await?;
            }
            Err(ChatError::Gone) => forget_role(app, guild, change.role).await?,
            Err(ChatError::Forbidden) => outcome = Outcome::Failed(ChatError::Forbidden),
            Err(error) => return Ok(Outcome::Failed(error)),
        }
    }
    Ok(outcome)
}

/// Fails with `Gone` only for a deleted role. A member who has left needs no change.
async fn make(app: &App, guild: GuildId, change: RoleChange) -> std::result::Result<(), ChatError> {
    match app.chat.set_role(guild, change.member, change.role, change.keeps).await {
        Err(ChatError::Gone) if app.chat.has_role(guild, change.role).await? => Ok(()),
        result => result,
    }
}

async fn forget_role(app: &App, guild: GuildId, role: RoleId) -> Result<()> {
    let mut db = app.store.write(guild).await?;
    db.forget_holders(guild, role).await?;
    db.queue_winners_role(guild).await?;
    if let Some(podium) = db.podium(guild).await?.filter(|podium| podium.role == Some(role)) {
        let zone = db.server(guild).await?.zone;
        db.save_podium(&Podium { role: None, ..podium }, &zone).await?;
        let failure = "The winners' role has been deleted. Choose another with `/setup rules`.";
        db.note_failure(guild, failure, app.now(), None).await?;
    }
    Ok(db.commit().await?)
}
