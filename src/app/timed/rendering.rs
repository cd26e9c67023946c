//! What each kind of post shows, and what follows from its arrival or failure.

use crate::app::core::App;
use crate::app::core::posting::remedy;
use crate::app::{contest, daily};
use crate::ids::MessageId;
use crate::protocol::{ChatError, Message, Result};
use crate::store::{Post, Subject, Transaction};

pub enum Content {
    Message(Message),
    /// The message to start it from, and its name.
    Thread(MessageId, String),
    /// Its moment has passed, or its subject is gone.
    Moot,
}

pub async fn content(app: &App, post: &Post) -> Result<Content> {
    let (guild, now, new) = (post.guild, app.now(), post.message.is_none());
    let mut db = app.store.read().await?;
    let message = match post.subject {
        Subject::Daily(id)
        | Subject::DailyReveal(id)
        | Subject::Thread(id)
        | Subject::Round(id)
        | Subject::RoundReveal(id) => {
            let Some(puzzle) = db.puzzle(guild, id).await? else { return Ok(Content::Moot) };
            match post.subject {
                Subject::DailyReveal(_) => daily::posts::reveal(app, db, &puzzle).await?,
                Subject::RoundReveal(_) => contest::posts::reveal(app, db, &puzzle).await?,
                _ if new && puzzle.is_closed(now) => return Ok(Content::Moot),
                Subject::Round(_) => contest::posts::round(&mut db, &puzzle, now).await?,
                Subject::Thread(_) => {
                    let under =
                        db.post(guild, Subject::Daily(id)).await?.and_then(|daily| daily.message);
                    let name = format!("Daily for {} (spoilers)", daily::posts::date(&puzzle));
                    return Ok(
                        under.map_or(Content::Moot, |message| Content::Thread(message, name))
                    );
                }
                _ => daily::posts::challenge(&mut db, puzzle, now).await?,
            }
        }
        Subject::Announcement(id) | Subject::Reminder(id) | Subject::Results(id) => {
            let Some(contest) = db.contest(guild, id).await? else { return Ok(Content::Moot) };
            match post.subject {
                Subject::Announcement(_) => contest::posts::announcement(&mut db, &contest).await?,
                Subject::Reminder(_) if contest.ends_at <= now => return Ok(Content::Moot),
                Subject::Reminder(_) => contest::posts::reminder(&contest),
                _ => contest::results::post(app, db, &contest).await?,
            }
        }
    };
    Ok(Content::Message(message))
}

pub async fn delivered(app: &App, db: &mut Transaction, post: &Post) -> Result<()> {
    let (Subject::Daily(id) | Subject::Round(id)) = post.subject else { return Ok(()) };
    match (post.subject, db.puzzle(post.guild, id).await?) {
        (Subject::Daily(_), Some(puzzle)) => daily::posts::delivered(app, db, puzzle).await,
        (_, Some(puzzle)) => contest::round_delivered(db, puzzle, app.now()).await,
        (_, None) => Ok(()),
    }
}

pub async fn failed(app: &App, db: &mut Transaction, post: &Post, error: &ChatError) -> Result<()> {
    let mut server = db.server(post.guild).await?;
    server.failed_at = Some(app.now());
    server.failure = Some(match post.subject {
        Subject::Thread(_) => format!(
            "I could not start the daily's thread. Give me Create Public Threads in <#{}>.",
            post.channel
        ),
        _ => remedy(post.channel, error),
    });
    db.save_server(&server).await?;
    let scheduled_there =
        db.schedule(post.guild).await?.is_some_and(|schedule| schedule.channel == post.channel);
    if *error == ChatError::Gone && scheduled_there && matches!(post.subject, Subject::Daily(_)) {
        daily::schedule::switch_off(db, &server, app.now()).await?;
    }
    Ok(())
}
