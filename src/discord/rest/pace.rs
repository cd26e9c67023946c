//! Keeping within Discord's rate limits: the global one, and those that it announces for a route.
//!
//! Processes share the global limit through turns in the database, which go by the wall clock. No
//! turn is given out more than a few seconds ahead, so a stored one that lies further off shows a
//! clock that was put back, and is ignored. Longer waits are kept here, on the monotonic clock.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::time::{Instant, sleep};

use super::Failure;
use super::call::Bucket;
use super::failure::seconds;
use crate::app::system_time;
use crate::store::{Store, StoreError};

/// 40 requests a second from all processes together, under Discord's 50.
const SPACING: Duration = Duration::from_millis(25);
/// A request that is this late for its turn takes another, so that late ones cannot bunch up.
const TURN_SLACK: Duration = Duration::from_millis(150);
/// On a slow disk every turn is late, and the request has to go all the same.
const MOST_TURNS: usize = 3;
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
/// The longest queue, and a margin for machines whose clocks differ.
const HORIZON: Duration = Duration::from_secs(6);

pub struct Pace {
    store: Option<Store>,
    local: Mutex<Local>,
}

struct Local {
    /// The end of a global 429.
    held_until: Instant,
    /// For when there is no database to give out turns.
    next_turn: Instant,
    /// When each route that has no requests left gets more.
    spent: HashMap<Bucket, Instant>,
}

impl Pace {
    pub fn new(store: Option<Store>) -> Self {
        let now = Instant::now();
        let local = Local { held_until: now, next_turn: now, spent: HashMap::new() };
        Self { store, local: Mutex::new(local) }
    }

    /// Fails at once if the wait would be long, so that the caller can do something else.
    pub async fn wait_for_turn(&self, bucket: Bucket) -> Result<(), Failure> {
        let free_at = self.local().free_at(bucket);
        wait_briefly(free_at).await?;
        for _ in 0..MOST_TURNS {
            let turn = self.take_turn(Duration::ZERO).await;
            wait_briefly(turn).await?;
            if turn.elapsed() <= TURN_SLACK {
                break;
            }
        }
        Ok(())
    }

    /// After a global 429. Other processes hold back for a few seconds of it, and then get their own.
    pub async fn hold_everything(&self, wait: Duration) {
        self.local().held_until = Instant::now() + wait;
        self.take_turn(wait.min(LONGEST_QUEUE - SPACING)).await;
    }

    /// Reads the `X-RateLimit` headers of an answer.
    pub fn note(&self, bucket: Bucket, headers: &HeaderMap) {
        if headers.get("x-ratelimit-remaining").is_some_and(|left| left == "0")
            && let Some(wait) = seconds(headers, "x-ratelimit-reset-after")
        {
            let (mut local, now) = (self.local(), Instant::now());
            local.spent.retain(|_, reset| *reset > now);
            local.spent.insert(bucket, now + wait);
        }
    }

    /// The next turn that is at least `after` away. One that is too far off to use is not kept.
    async fn take_turn(&self, after: Duration) -> Instant {
        // Trouble with the database must not pass for trouble with Discord.
        if let Some(store) = &self.store
            && let Ok(turn) = shared_turn(store, after).await
        {
            return turn;
        }
        let (mut local, now) = (self.local(), Instant::now());
        let turn = local.next_turn.max(now + after);
        if turn - now <= LONGEST_QUEUE {
            local.next_turn = turn + SPACING;
        }
        turn
    }

    fn local(&self) -> MutexGuard<'_, Local> {
        self.local.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Local {
    fn free_at(&self, bucket: Bucket) -> Instant {
        self.spent.get(&bucket).map_or(self.held_until, |&reset| reset.max(self.held_until))
    }
}

async fn shared_turn(store: &Store, after: Duration) -> Result<Instant, StoreError> {
    let mut db = store.write_shared().await?;
    let (now, instant) = (system_time(), Instant::now());
    let wait = db.take_turn(now + after, SPACING, now + HORIZON).await?.since(now);
    if wait <= LONGEST_QUEUE {
        db.commit().await?;
    }
    Ok(instant + wait)
}

async fn wait_briefly(until: Instant) -> Result<(), Failure> {
    match until.saturating_duration_since(Instant::now()) {
        Duration::ZERO => {}
        wait if wait <= LONGEST_QUEUE => sleep(wait).await,
        wait => return Err(Failure::Limited { wait, global: false }),
    }
    Ok(())
}
