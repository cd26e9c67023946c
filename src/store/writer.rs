//! SQLite's one writer, lent to each transaction in turn.
//!
//! A commit waits for the disk, so transactions that are already queued share one, each inside a
//! savepoint of its own. None of them hears that it is stored until that commit has returned.

use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};
use tokio::sync::{mpsc, oneshot};

use super::open::PATIENCE;

/// How long the first of a group may wait for the others.
const LONGEST_GROUP: Duration = Duration::from_millis(10);

const SAVEPOINT: &str = "SAVEPOINT own;";

type Shared = Transaction<'static, Sqlite>;
type Borrower = oneshot::Sender<sqlx::Result<Loan>>;
type Receipt = oneshot::Sender<Result<(), String>>;

#[derive(Clone)]
pub struct Writer {
    pub pool: SqlitePool,
    queue: mpsc::UnboundedSender<Borrower>,
}

/// Statements that return nothing, held back to travel with the next one. sqlx runs SQLite on a
/// thread of its own, and a trip there costs more than a small statement does.
#[derive(Default)]
pub struct Held {
    pub sql: String,
    pub arguments: SqliteArguments,
}

/// The connection, for one transaction. Dropping it undoes that transaction's changes.
pub struct Loan {
    held: Held,
    receipt: Option<Receipt>,
    lent: Option<(Shared, oneshot::Sender<Returned>)>,
}

struct Returned {
    shared: Shared,
    /// Whether the savepoint was sent, so that there is something to undo.
    used: bool,
    /// Absent if the borrower gave up.
    receipt: Option<Receipt>,
}

impl Writer {
    pub fn new(pool: SqlitePool) -> Self {
        let (queue, mut borrowers) = mpsc::unbounded_channel::<Borrower>();
        let lender = pool.clone();
        tokio::spawn(async move {
            while let Some(first) = borrowers.recv().await {
                if first.is_closed() {
                    continue;
                }
                match lender.begin_with("BEGIN IMMEDIATE").await {
                    Ok(shared) => serve_group(shared, first, &mut borrowers).await,
                    Err(error) => drop(first.send(Err(error))),
                }
            }
        });
        Self { pool, queue }
    }

    pub async fn borrow(&self) -> sqlx::Result<Loan> {
        let (borrower, loan) = oneshot::channel();
        self.queue.send(borrower).map_err(|_| sqlx::Error::PoolClosed)?;
        let answer =
            tokio::time::timeout(PATIENCE, loan).await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        answer.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn serve_group(
    shared: Shared,
    first: Borrower,
    queue: &mut mpsc::UnboundedReceiver<Borrower>,
) {
    let (start, mut receipts) = (Instant::now(), Vec::new());
    let outcome = async {
        let (mut shared, mut next) = (shared, Some(first));
        while let Some(borrower) = next {
            let (back, returned) = oneshot::channel();
            let held = Held { sql: SAVEPOINT.into(), ..Held::default() };
            drop(borrower.send(Ok(Loan { held, receipt: None, lent: Some((shared, back)) })));
            let returned = returned.await.map_err(|_| sqlx::Error::WorkerCrashed)?;
            shared = returned.shared;
            // If an error has made SQLite drop the whole transaction, this fails, and the group with it.
            if returned.used && returned.receipt.is_none() {
                sqlx::query("ROLLBACK TO own; RELEASE own").execute(&mut *shared).await?;
            }
            receipts.extend(returned.receipt);
            next = (start.elapsed() < LONGEST_GROUP).then(|| queue.try_recv().ok()).flatten();
        }
        shared.commit().await
    };
    let outcome = outcome.await.map_err(|error| error.to_string());
    for receipt in receipts {
        let _ = receipt.send(outcome.clone());
    }
}

impl Loan {
    pub fn parts(&mut self) -> (&mut SqliteConnection, &mut Held) {
        (&mut self.lent.as_mut().expect("present until dropped").0, &mut self.held)
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        let (connection, held) = self.parts();
        held.sql += "RELEASE own;";
        held.send(connection).await?;
        let (receipt, stored) = oneshot::channel();
        self.receipt = Some(receipt);
        drop(self);
        stored.await.map_err(|_| sqlx::Error::WorkerCrashed)?.map_err(sqlx::Error::Protocol)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some((shared, back)) = self.lent.take() {
            let _ = back.send(Returned {
                shared,
                used: !self.held.sql.starts_with(SAVEPOINT),
                receipt: self.receipt.take(),
            });
        }
    }
}

impl Held {
    /// Appends a statement whose `$1` is the argument after the `bound` already here.
    pub fn push(&mut self, sql: &str, bound: usize) {
        let mut pieces = sql.split('$');
        self.sql.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(0);
            self.sql.extend(["$", &(bound + number).to_string(), rest]);
        }
        self.sql.push(';');
    }

    pub async fn send(&mut self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let Self { sql, arguments } = std::mem::take(self);
        sqlx::query_with(sqlx::AssertSqlSafe(sql), arguments).execute(connection).await.map(drop)
    }
}
