//! Timed work: whatever the database says is due and not done. Every step is safe to repeat.

use std::collections::HashMap;
use std::future::Future;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, TryFutureExt};
use tokio::sync::Semaphore;
use tokio::task::{Id, JoinError, JoinSet};
use tokio_util::sync::CancellationToken;

use super::podium;
use crate::app::core::App;
use crate::app::{contest, daily};
use crate::calendar::{MINUTE, SECOND, Time};
use crate::ids::{GuildId, PostId, Scope};
use crate::protocol::Result;

const POLL: Duration = Duration::from_millis(500);
/// Enough that requests which hang for some servers leave room for the rest.
const POSTS_AT_ONCE: usize = 64;
/// How many servers' contests are attended to at once.
const SERVERS_AT_ONCE: usize = 8;

/// Runs until `stop`, then lets the work in hand finish.
pub async fn run(app: Arc<App>, scope: Scope, stop: CancellationToken) {
    tokio::join!(
        attend_contests(&app, scope, &stop),
        send_posts(&app, scope, &stop),
        repeat(&stop, POLL, || app.run_calendar(scope)),
        repeat(&stop, POLL, || contest::keep_time(&app, scope).map_ok(|()| false)),
        repeat(&stop, SECOND, || app.follow_clock(scope).map_ok(|()| false)),
        repeat(&stop, MINUTE, || app.run_upkeep(scope)),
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

/// Tasks, each known by what it works on, so that nothing is taken up twice.
struct InHand<K> {
    tasks: JoinSet<()>,
    keys: HashMap<Id, K>,
}

impl<K: PartialEq> InHand<K> {
    fn new() -> Self {
        Self { tasks: JoinSet::new(), keys: HashMap::new() }
    }

    fn take_up(&mut self, key: K, job: impl Future<Output = ()> + Send + 'static) {
        if !self.keys.values().any(|held| *held == key) {
            self.keys.insert(self.tasks.spawn(job).id(), key);
        }
    }

    fn release(&mut self, ended: std::result::Result<(Id, ()), JoinError>) {
        self.keys.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

/// Each server has one place in the queue, however many contests it runs and however slow they are.
async fn attend_contests(app: &Arc<App>, scope: Scope, stop: &CancellationToken) {
    let mut in_hand = InHand::<GuildId>::new();
    let places = Arc::new(Semaphore::new(SERVERS_AT_ONCE));
    while !stop.is_cancelled() {
        while let Some(ended) = in_hand.tasks.try_join_next_with_id() {
            in_hand.release(ended);
        }
        for guild in survive(app.contests_due_in(scope)).await.unwrap_or_default() {
            let (app, places) = (Arc::clone(app), Arc::clone(&places));
            in_hand.take_up(guild, async move {
                let _place = places.acquire().await;
                survive(app.run_contests(guild)).await;
            });
        }
        stop.run_until_cancelled(tokio::time::sleep(POLL / 2)).await;
    }
    in_hand.tasks.join_all().await;
}

async fn send_posts(app: &Arc<App>, scope: Scope, stop: &CancellationToken) {
    let mut in_hand = InHand::<PostId>::new();
    while !stop.is_cancelled() {
        let mut woken = pin!(app.store.work_queued().notified());
        woken.as_mut().enable();
        let due = async {
            Ok(app.store.read().await?.due_posts(scope, app.now(), POSTS_AT_ONCE as i64).await?)
        };
        for post in survive(due).await.unwrap_or_default() {
            if in_hand.keys.len() == POSTS_AT_ONCE {
                break;
            }
            let app = Arc::clone(app);
            in_hand.take_up(post.id, async move {
                // Holding its place keeps a post that cannot even be claimed out of a tight loop.
                if survive(app.deliver(post.guild, post.subject)).await.is_none() {
                    tokio::time::sleep(POLL * 2).await;
                }
            });
        }
        tokio::select! {
            Some(ended) = in_hand.tasks.join_next_with_id() => in_hand.release(ended),
            () = woken => {}
            () = tokio::time::sleep(POLL) => {}
            () = stop.cancelled() => {}
        }
    }
    in_hand.tasks.join_all().await;
}

impl App {
    /// Dailies and podiums. Returns whether there were any.
    async fn run_calendar(&self, scope: Scope) -> Result<bool> {
        let (mut db, now) = (self.store.read().await?, self.now());
        let dailies = db.due_dailies(scope, now).await?;
        let podiums = db.due_podiums(scope, now).await?;
        let looks = db.due_looks(scope, now).await?;
        drop(db);
        let mut worked = false;
        for guild in dailies {
            worked |= survive(daily::schedule::publish(self, guild)).await.is_some();
        }
        for guild in podiums {
            worked |= survive(podium::award(self, guild)).await.is_some();
        }
        for guild in looks.into_iter().filter(|&guild| self.chat.hears(guild)) {
            worked |= survive(daily::streaks::look(self, guild)).await.is_some();
        }
        Ok(worked)
    }

    /// A contest waits while its server cannot be heard, which is what makes that time an outage.
    async fn contests_due_in(&self, scope: Scope) -> Result<Vec<GuildId>> {
        let mut servers = self.store.read().await?.contests_due_in(scope, self.now()).await?;
        servers.retain(|&guild| self.chat.hears(guild));
        Ok(servers)
    }

    /// Takes each of a server's due contests one step on. Returns whether there were any.
    async fn run_contests(&self, guild: GuildId) -> Result<bool> {
        let due = self.store.read().await?.due_contests(guild, self.now()).await?;
        let mut worked = false;
        for id in due {
            worked |= survive(contest::attend(self, guild, id)).await.is_some();
        }
        Ok(worked)
    }

    /// Does everything that is due now, one thing at a time.
    pub async fn settle(&self, scope: Scope) -> Result<()> {
        contest::keep_time(self, scope).await?;
        loop {
            self.follow_clock(scope).await?;
            let mut worked = false;
            for guild in self.contests_due_in(scope).await? {
                worked |= self.run_contests(guild).await?;
            }
            worked |= self.run_calendar(scope).await?;
            worked |= self.run_upkeep(scope).await?;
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
