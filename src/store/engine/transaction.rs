//! The two ways to hold a connection: to read, and to read and write.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use rusqlite::Connection;
use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, Postgres};

use super::signals::Signals;
use super::sqlite::{is_busy, off_thread, patiently};
use super::{PATIENCE, readers, writer};
use crate::store::{Result, StoreError};

/// A connection that only reads.
pub struct Reader {
    pub(super) link: Link,
    pub(super) signals: Arc<Signals>,
    /// A statement has failed or was cancelled. Either database may have undone the transaction by
    /// then, so nothing more may run.
    pub(super) broken: bool,
    pub(super) changed_rows: bool,
}

/// Reads and writes. Rolls back unless it is committed.
pub struct Transaction {
    reader: Reader,
    queued_work: bool,
}

pub(super) enum Link {
    Sqlite(SqliteLink),
    Postgres(PostgresLink),
}

/// Empty while the connection is on another thread.
pub(super) struct SqliteLink(Option<SqliteLoan>);

pub(super) enum SqliteLoan {
    Reader(readers::Loan),
    Writer(writer::Loan),
}

pub(super) enum PostgresLink {
    Bare(PoolConnection<Postgres>),
    Transaction(sqlx::Transaction<'static, Postgres>),
}

impl Reader {
    pub(super) fn new(link: Link, signals: &Arc<Signals>) -> Self {
        Self { link, signals: Arc::clone(signals), broken: false, changed_rows: false }
    }
}

impl Transaction {
    pub(super) fn new(link: Link, signals: &Arc<Signals>) -> Self {
        Self { reader: Reader::new(link, signals), queued_work: false }
    }

    /// Makes the commit fire [`Store::work_queued`](crate::store::Store::work_queued).
    pub(in crate::store) fn wake_scheduler(&mut self) {
        self.queued_work = true;
    }

    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        let Reader { link, signals, broken, changed_rows } = self.reader;
        let committed = match link {
            Link::Sqlite(SqliteLink(Some(SqliteLoan::Writer(loan)))) if !broken => {
                loan.commit().await
            }
            Link::Postgres(PostgresLink::Transaction(transaction)) if !broken => {
                transaction.commit().await.map_err(StoreError::from)
            }
            _ => return Err(StoreError::Broken),
        };
        committed.inspect_err(|error| signals.write_failed(error))?;
        // An empty commit succeeds even on a full disk.
        if changed_rows {
            signals.write_succeeded();
        }
        if self.queued_work {
            signals.work_queued.notify_waiters();
        }
        Ok(())
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

impl From<SqliteLoan> for Link {
    fn from(loan: SqliteLoan) -> Self {
        Self::Sqlite(SqliteLink(Some(loan)))
    }
}

impl SqliteLink {
    /// Runs a job on this thread, unless it is `long` or has to wait for a lock.
    pub async fn run<T: Send + 'static>(
        &mut self,
        long: bool,
        mut job: impl FnMut(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // Nothing else here yields, and a loop of statements must let other tasks in.
        tokio::task::coop::consume_budget().await;
        if !long {
            match job(self.0.as_ref().ok_or(StoreError::Broken)?.connection()) {
                Err(error) if is_busy(&error) => {}
                outcome => return outcome,
            }
        }
        let loan = self.0.take().ok_or(StoreError::Broken)?;
        let (outcome, loan) =
            off_thread(move || (patiently(PATIENCE, || job(loan.connection())), loan)).await?;
        self.0 = Some(loan);
        outcome
    }
}

impl SqliteLoan {
    fn connection(&self) -> &Connection {
        match self {
            Self::Reader(loan) => loan.connection(),
            Self::Writer(loan) => loan.connection(),
        }
    }
}

impl PostgresLink {
    pub fn connection(&mut self) -> &mut PgConnection {
        match self {
            Self::Bare(connection) => connection,
            Self::Transaction(transaction) => transaction,
        }
    }
}
