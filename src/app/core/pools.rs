//! Bounded pools for solving and drawing, off the async threads.
//!
//! Heavy work that a member asks for has a pool of its own, so that it cannot delay a puzzle.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;

use crate::ids::UserId;
use crate::protocol::{AppError, Result, refusal};
use crate::puzzle::Position;

const MOST_WAITING: usize = 64;
const MOST_WAITING_FOR_ONE: usize = 3;

#[derive(Clone, Copy)]
pub enum Lane {
    /// The bot's own puzzles, which take milliseconds.
    Dealt,
    /// A member's own numbers, batch or export, which may take a second.
    Typed(UserId),
}

impl Lane {
    /// For a member's own position. A light one does not queue behind other members' heavy ones.
    pub fn of(member: UserId, position: &Position) -> Self {
        if position.is_heavy() { Self::Typed(member) } else { Self::Dealt }
    }
}

pub struct Pools {
    dealt: Arc<Semaphore>,
    typed: Arc<Semaphore>,
    waiting: Mutex<Vec<UserId>>,
}

/// A place in the queue for heavy work, given up when dropped.
struct Place<'w>(&'w Pools, UserId);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut waiting = self.0.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = waiting.iter().position(|&member| member == self.1) {
            waiting.swap_remove(index);
        }
    }
}

impl Pools {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let pool = |size: usize| Arc::new(Semaphore::new(size));
        Self {
            dealt: pool(cores.max(2)),
            typed: pool((cores / 2).max(1)),
            waiting: Mutex::default(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (pool, _place) = match lane {
            Lane::Dealt => (&self.dealt, None),
            Lane::Typed(member) => (&self.typed, Some(self.queue(member)?)),
        };
        let permit = Arc::clone(pool).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _held = permit;
            job()
        });
        done.await.map_err(|error| AppError::Fault(error.to_string()))
    }

    fn queue(&self, member: UserId) -> Result<Place<'_>> {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if waiting.iter().filter(|&&other| other == member).count() >= MOST_WAITING_FOR_ONE {
            return Err(refusal(
                "I am still working on your earlier requests. Try again when they are done.",
            ));
        }
        if waiting.len() >= MOST_WAITING {
            return Err(refusal("I am busy with other members' requests. Try again in a minute."));
        }
        waiting.push(member);
        Ok(Place(self, member))
    }
}
