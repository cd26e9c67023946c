//! Commands, buttons and timed work. A front end hands in a [`Request`] and shows the [`Reply`].

mod admin;
mod attempt;
mod batch;
mod chat;
pub mod commands;
mod contest;
mod daily;
mod dispatch;
mod error;
mod export;
mod leaderboard;
mod learn;
mod lesson;
mod outbox;
mod play;
mod practice;
mod press;
mod privacy;
mod profile;
mod reply;
mod request;
pub mod scheduler;
mod setup;
mod solve;
mod text;
mod upkeep;
mod work;

use std::sync::{Arc, Mutex, PoisonError};

use rand::SeedableRng;
use tokio::sync::Notify;

pub use chat::{Chat, ChatError, ListedRole};
pub use dispatch::Manner;
pub use error::AppError;
use error::Result;
#[cfg(any(test, feature = "internals"))]
pub use press::Press;
pub use reply::{Button, File, Form, Message, Ping, Reply, Style};
pub use request::{Action, BotPowers, Caller, Given, Options, Person, Request, Role};

use crate::calendar::Time;
use crate::puzzle::Rng;
use crate::store::{Member, Server, Session, Store};

pub type Clock = Arc<dyn Fn() -> Time + Send + Sync>;

pub fn system_time() -> Time {
    jiff::Timestamp::now().into()
}

pub struct App {
    store: Store,
    chat: Arc<dyn Chat>,
    clock: Clock,
    rng: Mutex<Rng>,
    work: work::Work,
    lessons: lesson::Cache,
    /// Tells the scheduler that something may be due before its next look.
    wake: Notify,
}

/// One interaction's transaction, with the settings and member that it starts from.
struct Turn {
    db: Session,
    server: Server,
    member: Member,
}

impl App {
    pub fn new(store: Store, chat: Arc<dyn Chat>, clock: Clock, rng: Rng) -> Self {
        Self {
            store,
            chat,
            clock,
            rng: Mutex::new(rng),
            work: work::Work::new(),
            lessons: lesson::cache(),
            wake: Notify::new(),
        }
    }

    fn now(&self) -> Time {
        (self.clock)()
    }

    /// A random source of its own, for work on another thread.
    fn rng(&self) -> Rng {
        Rng::from_rng(&mut *self.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// An id that cannot be guessed, and that no restored backup will give out again.
    /// It ignores the seed, so that a seeded run can be repeated on the same database.
    fn new_id(&self) -> u64 {
        rand::random_range(1..1 << 63)
    }

    /// Starts a change to the caller's own rows.
    async fn begin(&self, request: &Request) -> Result<Turn> {
        self.turn(self.store.write_member(request.guild, request.caller.id).await?, request).await
    }

    /// Starts a change that concerns the whole server.
    async fn begin_exclusive(&self, request: &Request) -> Result<Turn> {
        self.turn(self.store.write(request.guild).await?, request).await
    }

    async fn turn(&self, mut db: Session, request: &Request) -> Result<Turn> {
        let now = self.now();
        if !db.first_handling(request.id, now).await? {
            return Err(AppError::Replayed);
        }
        let name = text::clean_name(&request.caller.name);
        let (mut server, member) = db.arrive(request.guild, request.caller.id, &name, now).await?;
        // A server that speaks to us has not removed us, whatever an earlier event said.
        if server.removed_at.take().is_some() {
            db.save_server(&server).await?;
        }
        Ok(Turn { db, server, member })
    }
}

#[cfg(test)]
mod tests;
