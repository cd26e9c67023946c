//! Opening a database, and starting to read or write it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgPool};
use tokio::sync::Notify;
use tokio::time::timeout;

use super::PATIENCE;
use super::migrations::{self, FORMAT};
use super::readers::Readers;
use super::signals::Signals;
use super::sqlite::{self, off_thread};
use super::transaction::{Link, PostgresLink, SqliteLoan};
use super::writer::Writer;
use crate::ids::{GuildId, UserId};
use crate::store::{Location, Reader, Result, StoreError, Transaction};

const SQLITE_READERS: usize = 3;
const POSTGRES_CONNECTIONS: u32 = 10;
/// A health check gives up long before a member would.
const PROBE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Store {
    connections: Connections,
    signals: Arc<Signals>,
    format: usize,
}

#[derive(Clone)]
enum Connections {
    /// With no writer if it was opened only to be read.
    Sqlite {
        writer: Option<Writer>,
        readers: Readers,
    },
    Postgres(PgPool),
}

#[derive(Clone, Copy)]
enum Opening {
    MigrateTo(usize),
    AsItIs,
}

impl Store {
    /// Connects, creating a SQLite file if it is missing, and migrates.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::connect(location, Opening::MigrateTo(FORMAT)).await
    }

    /// Opens a database to be copied. Nothing is written or migrated, so its disk may be read-only.
    pub async fn open_as_it_is(location: &Location) -> Result<Self> {
        Self::connect(location, Opening::AsItIs).await
    }

    /// Opens a new database in this one's format, to take a copy of it.
    pub async fn open_alike(&self, location: &Location) -> Result<Self> {
        Self::connect(location, Opening::MigrateTo(self.format)).await
    }

    /// Whether it has no tables yet.
    pub fn is_blank(&self) -> bool {
        self.format == 0
    }

    /// Whether it has this program's format, and not an older one.
    pub fn is_up_to_date(&self) -> bool {
        self.format == FORMAT
    }

    async fn connect(location: &Location, opening: Opening) -> Result<Self> {
        match location.clone() {
            Location::Sqlite(path) => off_thread(move || Self::sqlite(&path, opening)).await?,
            Location::Postgres(options) => Self::postgres(*options, opening).await,
        }
    }

    fn sqlite(path: &Path, opening: Opening) -> Result<Self> {
        let (writer, readers) = match opening {
            Opening::MigrateTo(target) => {
                let mut writer = sqlite::open_writer(path)?;
                migrations::migrate_sqlite(&mut writer, target)?;
                // Before the readers open, as a connection loads the statistics only once.
                sqlite::set_statistics(&mut writer);
                let readers = (0..SQLITE_READERS).map(|_| sqlite::open_reader(path));
                (Some(Writer::new(writer)), readers.collect::<Result<_>>()?)
            }
            Opening::AsItIs => (None, vec![sqlite::open_reader_anywhere(path)?]),
        };
        let format = migrations::sqlite_format(&readers[0])?;
        let connections = Connections::Sqlite { writer, readers: Readers::new(readers) };
        Ok(Self { connections, signals: Arc::default(), format })
    }

    async fn postgres(options: PgConnectOptions, opening: Opening) -> Result<Self> {
        // PgBouncer refuses start-up options, among them this one that sqlx sends by default.
        let options = options.extra_float_digits(None).disable_statement_logging();
        // Not from the pool, which retries until its time-out and then hides the cause.
        let mut connection = options.connect().await?;
        if let Opening::MigrateTo(target) = opening {
            migrations::migrate_postgres(&mut connection, target).await?;
        }
        let format = migrations::postgres_format(&mut connection).await?;
        connection.close().await?;
        // By default sqlx warns of each wait over two seconds, which is a line for each of a crowd.
        let pool = PgPoolOptions::new()
            .max_connections(POSTGRES_CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .acquire_slow_threshold(PATIENCE);
        let connections = Connections::Postgres(pool.connect_lazy_with(options));
        Ok(Self { connections, signals: Arc::default(), format })
    }

    /// A reader that never waits for a writer. Each statement sees the latest commit.
    pub async fn read(&self) -> Result<Reader> {
        let link = match &self.connections {
            Connections::Sqlite { readers, .. } => {
                SqliteLoan::Reader(readers.borrow().await?).into()
            }
            Connections::Postgres(pool) => {
                Link::Postgres(PostgresLink::Bare(pool.acquire().await?))
            }
        };
        Ok(Reader::new(link, &self.signals))
    }

    /// A reader that sees one moment's data, however long it reads.
    pub async fn snapshot(&self) -> Result<Reader> {
        let link = match &self.connections {
            Connections::Sqlite { readers, .. } => {
                let loan = readers.borrow().await?;
                sqlite::run(loan.connection(), "BEGIN")?;
                SqliteLoan::Reader(loan).into()
            }
            Connections::Postgres(pool) => {
                let mode = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY";
                begin_on_postgres(pool, mode, PATIENCE).await?
            }
        };
        Ok(Reader::new(link, &self.signals))
    }

    /// A transaction that excludes every other writer in the server.
    pub async fn write(&self, guild: GuildId) -> Result<Transaction> {
        self.begin(&format!("SELECT pg_advisory_xact_lock({})", guild.0 as i64), PATIENCE).await
    }

    /// A transaction that changes only one member's rows, and runs beside other members'.
    pub async fn write_member(&self, guild: GuildId, member: UserId) -> Result<Transaction> {
        let mixed = guild.0.rotate_left(32) ^ member.0;
        let locks = format!(
            "SELECT pg_advisory_xact_lock_shared({}), pg_advisory_xact_lock({}, {})",
            guild.0 as i64,
            (mixed >> 33) as i32,
            mixed as i32 & i32::MAX
        );
        self.begin(&locks, PATIENCE).await
    }

    /// A transaction on rows that belong to no server.
    pub async fn write_shared(&self) -> Result<Transaction> {
        self.begin("", PATIENCE).await
    }

    /// SQLite's one writer excludes all others, so the `locks` are for PostgreSQL alone.
    async fn begin(&self, locks: &str, patience: Duration) -> Result<Transaction> {
        let link = match &self.connections {
            Connections::Sqlite { writer: Some(writer), .. } => {
                writer.borrow(patience).await.map(|loan| SqliteLoan::Writer(loan).into())
            }
            Connections::Sqlite { writer: None, .. } => {
                Err(StoreError::Refused("the database was opened only to be read".into()))
            }
            Connections::Postgres(pool) => begin_on_postgres(pool, locks, patience).await,
        };
        let link = link.inspect_err(|error| self.signals.write_failed(error))?;
        Ok(Transaction::new(link, &self.signals))
    }

    /// Notifies its waiters after each commit of this process that queued a post, asked for an edit,
    /// or set when a contest or a daily is due.
    pub fn work_queued(&self) -> &Notify {
        &self.signals.work_queued
    }

    /// Why this process's latest write failed, if it did. Asks nothing of the database.
    pub fn last_write_failure(&self) -> Option<String> {
        self.signals.write_failure().clone()
    }

    /// Commits a tiny change that nothing reads, to show within two seconds whether writes work.
    pub async fn probe_write(&self) -> Result<()> {
        let probe = async {
            let mut db = self.begin("", PROBE_PATIENCE).await?;
            db.touch_handled().await?;
            db.commit().await
        };
        let outcome = timeout(PROBE_PATIENCE, probe).await.unwrap_or(Err(StoreError::Busy));
        outcome.inspect_err(|error| self.signals.write_failed(error))
    }

    pub async fn close(&self) {
        match &self.connections {
            Connections::Sqlite { writer, readers } => {
                readers.close().await;
                if let Some(writer) = writer {
                    writer.close().await;
                }
            }
            Connections::Postgres(pool) => pool.close().await,
        }
    }

    /// Counts the steps of SQLite's virtual machine from here on: work, measured without a clock.
    #[cfg(test)]
    pub async fn count_steps(&self) -> Arc<std::sync::atomic::AtomicU64> {
        use std::sync::atomic::{AtomicU64, Ordering};

        let Connections::Sqlite { writer: Some(writer), readers } = &self.connections else {
            panic!("only SQLite counts steps");
        };
        let steps = Arc::new(AtomicU64::new(0));
        let mut writer = writer.borrow(PATIENCE).await.unwrap();
        for connection in readers.idle().iter_mut().chain([writer.connection_mut()]) {
            let steps = Arc::clone(&steps);
            let count = move || steps.fetch_add(1, Ordering::Relaxed) == u64::MAX;
            connection.progress_handler(1, Some(count)).unwrap();
        }
        steps
    }
}

/// Sends the opening and its `first` statement in one trip.
async fn begin_on_postgres(pool: &PgPool, first: &str, patience: Duration) -> Result<Link> {
    let opening = format!("BEGIN; SET LOCAL lock_timeout = {}; {first}", patience.as_millis());
    Ok(Link::Postgres(PostgresLink::Transaction(pool.begin_with(AssertSqlSafe(opening)).await?)))
}
