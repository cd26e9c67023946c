//! SQLite's one writer, lent to each transaction in turn.
//!
//! A commit waits for the disk, so transactions that are queued together share one. The first to
//! finish puts the commit at the back of the queue, and those ahead of it join the group, each
//! inside a savepoint. None of them hears that it is stored until that commit has returned.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, oneshot};
use tokio::time::{sleep, timeout};

use super::sqlite::{self, off_thread};
use crate::store::{Result, StoreError};

/// How long a group takes in more transactions.
const LONGEST_GROUP: Duration = Duration::from_millis(10);

/// Empty once closed. Tokio's mutex serves its queue in order.
#[derive(Clone)]
pub struct Writer(Arc<Mutex<Option<Group>>>);

/// Between loans, SQLite's transaction is open exactly when someone awaits its commit.
struct Group {
    connection: Connection,
    began: Instant,
    waiting: Vec<oneshot::Sender<Result<()>>>,
}

type LockedGroup = OwnedMappedMutexGuard<Option<Group>, Group>;

/// The connection, for one transaction. Dropping it undoes that transaction's changes.
pub struct Loan {
    group: LockedGroup,
    lender: Writer,
    kept: bool,
}

impl Writer {
    pub fn new(connection: Connection) -> Self {
        let group = Group { connection, began: Instant::now(), waiting: Vec::new() };
        Self(Arc::new(Mutex::new(Some(group))))
    }

    pub async fn borrow(&self, patience: Duration) -> Result<Loan> {
        timeout(patience, self.take_turn()).await.map_err(|_| StoreError::Busy)?
    }

    async fn take_turn(&self) -> Result<Loan> {
        let mut group = self.lock().await?;
        if !group.waiting.is_empty() && group.began.elapsed() > LONGEST_GROUP {
            group = off_thread(move || {
                group.commit();
                group
            })
            .await?;
        }
        if group.waiting.is_empty() {
            group.begin().await?;
        } else {
            sqlite::run(&group.connection, "SAVEPOINT own")?;
        }
        Ok(Loan { group, lender: self.clone(), kept: false })
    }

    async fn lock(&self) -> Result<LockedGroup> {
        let guard = Arc::clone(&self.0).lock_owned().await;
        OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| StoreError::Closed)
    }

    /// Runs as a task of its own, so that a borrower who stops waiting strands nobody.
    async fn commit_in_turn(self) {
        if let Ok(mut group) = self.lock().await
            && !group.waiting.is_empty()
        {
            tokio::task::spawn_blocking(move || group.commit());
        }
    }

    pub async fn close(&self) {
        if let Some(mut group) = self.0.lock().await.take() {
            let _ = off_thread(move || group.commit()).await;
        }
    }
}

impl Group {
    /// Waits for as long as another process is writing.
    async fn begin(&mut self) -> Result<()> {
        while let Err(error) = sqlite::run(&self.connection, "BEGIN IMMEDIATE") {
            if !sqlite::is_busy(&error) {
                return Err(error);
            }
            sleep(sqlite::RETRY).await;
        }
        self.began = Instant::now();
        Ok(())
    }

    /// Blocks until the disk has the changes.
    fn commit(&mut self) {
        match sqlite::run(&self.connection, "COMMIT") {
            Ok(()) => self.waiting.drain(..).for_each(|waiter| drop(waiter.send(Ok(())))),
            Err(error) => self.fail(&error),
        }
    }

    fn fail(&mut self, error: &StoreError) {
        sqlite::roll_back(&self.connection);
        for waiter in self.waiting.drain(..) {
            let _ = waiter.send(Err(StoreError::NotCommitted(error.to_string())));
        }
    }
}

impl Loan {
    pub fn connection(&self) -> &Connection {
        &self.group.connection
    }

    #[cfg(test)]
    pub fn connection_mut(&mut self) -> &mut Connection {
        &mut self.group.connection
    }

    pub async fn commit(mut self) -> Result<()> {
        if self.group.waiting.is_empty() {
            tokio::spawn(self.lender.clone().commit_in_turn());
        } else {
            sqlite::run(self.connection(), "RELEASE own")?;
        }
        let (waiter, stored) = oneshot::channel();
        self.group.waiting.push(waiter);
        self.kept = true;
        drop(self);
        stored.await.map_err(|_| StoreError::Closed)?
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if self.kept {
            return;
        }
        if self.group.waiting.is_empty() {
            return sqlite::roll_back(self.connection());
        }
        // If an error has made SQLite drop the whole transaction, this fails, and the group with it.
        if let Err(error) = self.connection().execute_batch("ROLLBACK TO own; RELEASE own") {
            self.group.fail(&error.into());
        }
    }
}
