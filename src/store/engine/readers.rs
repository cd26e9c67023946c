//! SQLite's connections for reading, which never wait for the writer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::{PATIENCE, sqlite};
use crate::store::{Result, StoreError};

#[derive(Clone)]
pub struct Readers {
    idle: Arc<Mutex<Vec<Connection>>>,
    /// One for each idle connection.
    permits: Arc<Semaphore>,
}

/// One connection, which goes back when this is dropped.
pub struct Loan {
    connection: Option<Connection>,
    lender: Readers,
    _permit: OwnedSemaphorePermit,
}

impl Readers {
    pub fn new(connections: Vec<Connection>) -> Self {
        let permits = Arc::new(Semaphore::new(connections.len()));
        Self { idle: Arc::new(Mutex::new(connections)), permits }
    }

    pub async fn borrow(&self) -> Result<Loan> {
        let permit = timeout(PATIENCE, Arc::clone(&self.permits).acquire_owned()).await;
        let permit = permit.map_err(|_| StoreError::Busy)?.map_err(|_| StoreError::Closed)?;
        let connection = self.idle().pop().ok_or(StoreError::Closed)?;
        Ok(Loan { connection: Some(connection), lender: self.clone(), _permit: permit })
    }

    /// A connection that is on loan closes when it comes back.
    pub async fn close(&self) {
        self.permits.close();
        let connections = std::mem::take(&mut *self.idle());
        let _ = sqlite::off_thread(move || drop(connections)).await;
    }

    pub fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Loan {
    pub fn connection(&self) -> &Connection {
        self.connection.as_ref().expect("present until dropped")
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        sqlite::roll_back(self.connection());
        if !self.lender.permits.is_closed() {
            self.lender.idle().extend(self.connection.take());
        }
    }
}
