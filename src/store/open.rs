//! Opening and migrating a database, and starting sessions on it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, PgPool, SqlSafeStr, SqlitePool};

use super::writer::Writer;
use super::{Result, Session, StoreError};
use crate::ids::{GuildId, UserId};

/// In order. A released migration is never edited: add one.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/0001_start.sql")];

/// How long to wait for a connection, and then for a lock, before a member is told to try again.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;

/// Where a database is. Displays without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> std::result::Result<Self, Self::Err> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let options = url.parse().map_err(
                |_| "a PostgreSQL address such as postgres://user:password@host/database",
            )?;
            return Ok(Self::Postgres(Box::new(options)));
        }
        let path = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:"));
        match path.and_then(|path| path.split('?').next()) {
            Some(":memory:") => Err("a file: scores in memory would be lost"),
            Some(path) => {
                std::path::absolute(path).map(Self::Sqlite).map_err(|_| "a path after sqlite://")
            }
            None => Err("sqlite://PATH or postgres://…"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{database}", options.get_host(), options.get_port())
            }
        }
    }
}

#[derive(Clone)]
pub enum Store {
    Sqlite { writer: Writer, readers: SqlitePool },
    Postgres(PgPool),
}

impl Store {
    /// Connects, creating a SQLite file if it is missing, and migrates.
    pub async fn open(location: &Location) -> Result<Self> {
        let store = match location {
            Location::Sqlite(path) => Self::sqlite(path)?,
            Location::Postgres(options) => {
                let options = options
                    .clone()
                    .options([("lock_timeout", PATIENCE.as_millis())])
                    .disable_statement_logging();
                // A pool retries until its time-out, and then hides the cause.
                sqlx::Connection::close(options.connect().await?).await?;
                let pool = PgPoolOptions::new()
                    .max_connections(POSTGRES_CONNECTIONS)
                    .acquire_timeout(PATIENCE);
                Self::Postgres(pool.connect_lazy_with(options))
            }
        };
        // SQLite has no lock for migrations. Of two processes that start together, one loses and retries.
        for _ in 0..3 {
            match store.migrate().await {
                Ok(()) => return Ok(store),
                Err(MigrateError::VersionMissing(version)) => {
                    return Err(StoreError::Newer(version));
                }
                Err(_) => tokio::time::sleep(Duration::from_millis(200)).await,
            }
        }
        store.migrate().await?;
        Ok(store)
    }

    fn sqlite(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(sqlx::Error::Io)?;
        }
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // A confirmed score has to survive a power cut too.
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "on")
            .pragma("temp_store", "memory")
            .busy_timeout(PATIENCE)
            .statement_cache_capacity(200)
            .disable_statement_logging();
        let pool = |size: u32| {
            let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
            pool.test_before_acquire(false).connect_lazy_with(options.clone())
        };
        Ok(Self::Sqlite { writer: Writer::new(pool(1)), readers: pool(SQLITE_READERS) })
    }

    async fn migrate(&self) -> std::result::Result<(), MigrateError> {
        let clustered = if matches!(self, Self::Sqlite { .. }) { "WITHOUT ROWID" } else { "" };
        let migration = |(version, sql): (i64, &str)| {
            // A checkout with Windows line ends must give the same checksum.
            let sql = AssertSqlSafe(sql.replace('\r', "").replace("/* CLUSTERED */", clustered));
            Migration::new(
                version,
                "whowins".into(),
                MigrationType::Simple,
                sql.into_sql_str(),
                false,
            )
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        match self {
            Self::Sqlite { writer, .. } => {
                migrator.run_direct(None, &mut *writer.pool.acquire().await?, false).await?;
                // Only speed depends on it, and a backup must still be possible from a full disk.
                if let Err(error) = Self::set_statistics(writer).await {
                    tracing::warn!(%error, "the query planner's statistics could not be stored");
                }
                Ok(())
            }
            // On its own connection, so that a failure cannot leave the migration lock held.
            Self::Postgres(pool) => {
                migrator.run_direct(None, &mut pool.acquire().await?.detach(), false).await
            }
        }
    }

    async fn set_statistics(writer: &Writer) -> sqlx::Result<()> {
        let mut transaction = writer.pool.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::raw_sql(include_str!("statistics.sql")).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    /// A session for reading. It never waits for a writer.
    pub async fn read(&self) -> Result<Session> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Session::SqliteRead(readers.acquire().await?),
            Self::Postgres(pool) => Session::PostgresRead(pool.acquire().await?),
        })
    }

    /// A transaction that excludes every other writer in the server.
    pub async fn write(&self, guild: GuildId) -> Result<Session> {
        self.begin(format!("BEGIN; SELECT pg_advisory_xact_lock({})", guild.0 as i64)).await
    }

    /// A transaction that changes only one member's rows, and runs beside other members'.
    pub async fn write_member(&self, guild: GuildId, member: UserId) -> Result<Session> {
        let mixed = guild.0.rotate_left(32) ^ member.0;
        self.begin(format!(
            "BEGIN; SELECT pg_advisory_xact_lock_shared({}), pg_advisory_xact_lock({}, {})",
            guild.0 as i64,
            (mixed >> 33) as i32,
            mixed as i32 & i32::MAX
        ))
        .await
    }

    /// A transaction on rows that belong to no server.
    pub async fn write_shared(&self) -> Result<Session> {
        self.begin("BEGIN".into()).await
    }

    /// A session that sees one moment's data, however long it reads.
    pub async fn snapshot(&self) -> Result<Session> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Session::SqliteSnapshot(readers.begin().await?),
            Self::Postgres(_) => {
                self.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".into()).await?
            }
        })
    }

    async fn begin(&self, on_postgres: String) -> Result<Session> {
        Ok(match self {
            Self::Sqlite { writer, .. } => Session::SqliteWrite(writer.borrow().await?),
            Self::Postgres(pool) => {
                Session::Postgres(pool.begin_with(AssertSqlSafe(on_postgres)).await?)
            }
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers } => {
                readers.close().await;
                writer.pool.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
