//! Timed work: whatever the database says is due and not done. Every step is safe to repeat.

use std::collections::HashMap;
use std::future::Future;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::app::core::App;
use crate::app::{contest, daily};
use crate::calendar::{MINUTE, Time};
use crate::ids::{PostId, Scope};
use crate::protocol::Result;
use crate::store::DueContest;

const POLL: Duration = Duration::from_millis(500);
const DAILIES_AT_ONCE: i64 = 50;
/// Enough that requests which hang for some servers leave room for the rest.
const POSTS_AT_ONCE: usize = 64;

/// Runs until `stop`, then lets the posts in hand finish.
pub async fn run(app: Arc<App>, scope: Scope, stop: CancellationToken) {
    tokio::join!(
        repeat(&stop, POLL, || app.run_contests(scope)),
        repeat(&stop, POLL, || app.run_dailies(scope)),
        repeat(&stop, MINUTE, || app.run_upkeep(scope)),
        send_posts(&app, scope, &stop),
    );
}

/// Repeats a job: at once while it finds work, and otherwise after a pause.
async fn repeat<F: Future<Output = Result<bool>>>(
    stop: &CancellationToken,
    pause: Duration,
    job: impl Fn() -> F,
) {
    while !stop.is_cancelled() {
        if survive(job()).await != Some(true) {
            stop.run_until_cancelled(tokio::time::sleep(pause)).await;
        }
    }
}

/// Logs a failure or a panic, so that one server's trouble stops nobody else's work.
pub(super) async fn survive<T>(job: impl Future<Output = Result<T>>) -> Option<T> {
    let outcome = AssertUnwindSafe(job).catch_unwind().await.ok()?;
    outcome
        .inspect_err(|error| tracing::error!(%error, "timed work failed and will be tried again"))
        .ok()
}

async fn send_posts(app: &Arc<App>, scope: Scope, stop: &CancellationToken) {
    let mut tasks = JoinSet::new();
    let mut in_hand: HashMap<tokio::task::Id, PostId> = HashMap::new();
    while !stop.is_cancelled() {
        let mut woken = pin!(app.store.work_queued().notified());
        woken.as_mut().enable();
        let due = async {
            Ok(app.store.read().await?.due_posts(scope, app.now(), POSTS_AT_ONCE as i64).await?)
        };
        for post in survive(due).await.unwrap_or_default() {
            if in_hand.len() < POSTS_AT_ONCE && !in_hand.values().any(|&id| id == post.id) {
                let app = Arc::clone(app);
                let task = tasks.spawn(async move {
                    // Holding its place keeps a post that cannot even be claimed out of a tight loop.
                    if survive(app.deliver(post.guild, post.subject)).await.is_none() {
                        tokio::time::sleep(POLL * 2).await;
                    }
                });
                in_hand.insert(task.id(), post.id);
            }
        }
        tokio::select! {
            Some(done) = tasks.join_next_with_id() => {
                in_hand.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
            }
            () = woken => {}
            () = tokio::time::sleep(POLL) => {}
            () = stop.cancelled() => {}
        }
    }
    tasks.join_all().await;
}

impl App {
    async fn run_dailies(&self, scope: Scope) -> Result<bool> {
        let due =
            self.store.read().await?.due_schedules(scope, self.now(), DAILIES_AT_ONCE).await?;
        let mut worked = false;
        for schedule in due {
            worked |= survive(daily::schedule::publish(self, schedule.guild)).await.is_some();
        }
        Ok(worked)
    }

    /// A contest waits while its server cannot be heard, which is what makes that time an outage.
    async fn run_contests(&self, scope: Scope) -> Result<bool> {
        let due = self.store.read().await?.due_contests(scope, self.now()).await?;
        let mut worked = false;
        for DueContest { guild, id } in due.into_iter().filter(|due| self.chat.hears(due.guild)) {
            worked |= survive(contest::attend(self, guild, id)).await.is_some();
        }
        Ok(worked)
    }

    /// Does everything that is due now, one thing at a time.
    pub async fn settle(&self, scope: Scope) -> Result<()> {
        loop {
            let worked = self.run_contests(scope).await?
                | self.run_dailies(scope).await?
                | self.run_upkeep(scope).await?;
            let posts = self.store.read().await?.due_posts(scope, self.now(), 1).await?;
            match posts.first() {
                Some(post) => self.deliver(post.guild, post.subject).await?,
                None if !worked => return Ok(()),
                None => {}
            }
        }
    }

    /// Lives through the time up to `end`, stopping at each moment when something is due.
    /// `set_clock` moves the clock that this app reads.
    pub async fn pass_time(&self, scope: Scope, end: Time, set_clock: impl Fn(Time)) -> Result<()> {
        loop {
            self.settle(scope).await?;
            if self.now() >= end {
                return Ok(());
            }
            let next = self.store.read().await?.next_due(scope, self.now() - POLL).await?;
            set_clock(next.map_or(end, |next| next.max(self.now() + POLL / 10).min(end)));
        }
    }
}
