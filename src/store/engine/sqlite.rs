//! Opening SQLite connections and running statements on them.
//!
//! No connection has a busy time-out. A lock shows at once as an error, so that the caller can wait
//! without holding up an async thread.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{CachedStatement, Connection, ErrorCode, OpenFlags, ToSql, TransactionBehavior};

use super::PATIENCE;
use super::columns::Value;
use crate::store::{Result, StoreError};

/// Between two tries at a lock that another process holds.
pub const RETRY: Duration = Duration::from_millis(2);
const STATISTICS_PATIENCE: Duration = Duration::from_secs(1);
const CACHED_STATEMENTS: usize = 200;

/// Opens the connection that writes, creating the file if it is missing.
pub fn open_writer(path: &Path) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    // A confirmed score has to survive a power cut too.
    let settings =
        "PRAGMA journal_mode = wal; PRAGMA synchronous = full; PRAGMA secure_delete = on";
    open(path, OpenFlags::SQLITE_OPEN_CREATE, settings)
}

pub fn open_reader(path: &Path) -> Result<Connection> {
    open(path, OpenFlags::empty(), "PRAGMA query_only = on")
}

/// Like [`open_reader`], but also on a read-only disk, where SQLite cannot make the log that it
/// keeps beside the file. With no log there, no process has the file open and it is whole.
pub fn open_reader_anywhere(path: &Path) -> Result<Connection> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    open_reader(path).or_else(|error| match path.to_str() {
        Some(name) if !is_busy(&error) && !Path::new(&log).exists() => {
            let name = name.replace('%', "%25").replace('?', "%3f").replace('#', "%23");
            let address = format!("file:{name}?mode=ro&immutable=1");
            open(Path::new(&address), OpenFlags::SQLITE_OPEN_URI, "")
        }
        _ => Err(error),
    })
}

fn open(path: &Path, flags: OpenFlags, settings: &str) -> Result<Connection> {
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(Duration::ZERO)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // Plans then ignore the arguments. Otherwise many a cached statement is compiled at each use.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // Reading the schema shows now whether the file can be read at all.
    let script =
        format!("{settings}; PRAGMA temp_store = memory; SELECT 1 FROM sqlite_schema WHERE 0");
    patiently(PATIENCE, || Ok(connection.execute_batch(&script)?))?;
    Ok(connection)
}

/// Only speed depends on the statistics, so a full or locked database opens without them.
pub fn set_statistics(connection: &mut Connection) {
    let stored = patiently(STATISTICS_PATIENCE, || {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(include_str!("statistics.sql"))?;
        Ok(transaction.commit()?)
    });
    if let Err(error) = stored {
        tracing::warn!(%error, "the query planner's statistics could not be stored");
    }
}

/// A cached statement with its arguments bound.
pub fn prepare<'c>(
    connection: &'c Connection,
    sql: &str,
    arguments: &[Value],
) -> Result<CachedStatement<'c>> {
    // To SQLite `$2` is a mere name, and `?2` is the second argument.
    let mut statement = connection.prepare_cached(&sql.replace('$', "?"))?;
    if statement.parameter_count() != arguments.len() {
        let expected = statement.parameter_count();
        return Err(rusqlite::Error::InvalidParameterCount(arguments.len(), expected).into());
    }
    for (number, argument) in (1_usize..).zip(arguments) {
        statement.raw_bind_parameter(number, argument)?;
    }
    Ok(statement)
}

/// Runs a statement with no arguments, such as `COMMIT`.
pub fn run(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.raw_execute()?;
    Ok(())
}

/// Ends the open transaction, unless an error has ended it already.
pub fn roll_back(connection: &Connection) {
    if !connection.is_autocommit()
        && let Err(error) = run(connection, "ROLLBACK")
    {
        tracing::error!(%error, "a transaction could not be rolled back");
    }
}

pub fn is_busy(error: &StoreError) -> bool {
    matches!(error, StoreError::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

/// Repeats a job while another process's lock is in its way. Blocks the thread.
pub fn patiently<T>(patience: Duration, mut job: impl FnMut() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    loop {
        match job() {
            Err(error) if is_busy(&error) && start.elapsed() < patience => {
                std::thread::sleep(RETRY)
            }
            outcome => return outcome,
        }
    }
}

/// Runs a job that may block, away from the async threads. It ends even if nobody waits for it.
pub async fn off_thread<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(job).await.map_err(|error| std::io::Error::from(error).into())
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let value = match self {
            Self::Integer(number) => number.map(ValueRef::Integer),
            Self::Real(number) => number.map(ValueRef::Real),
            Self::Flag(flag) => flag.map(|flag| ValueRef::Integer(flag.into())),
            Self::Text(text) => text.as_deref().map(ValueRef::from),
        };
        Ok(ToSqlOutput::Borrowed(value.unwrap_or(ValueRef::Null)))
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;

    #[test]
    fn a_cached_statement_is_planned_once() {
        let folder = tempfile::tempdir().unwrap();
        let connection = open_writer(&folder.path().join("test.db")).unwrap();
        let schema = "CREATE TABLE t (a, b); CREATE INDEX partial ON t (a) WHERE b = 1";
        connection.execute_batch(schema).unwrap();
        for number in 1..=3 {
            let (sql, argument) = ("SELECT a FROM t WHERE b = $1", Value::Integer(Some(number)));
            let mut statement = prepare(&connection, sql, &[argument]).unwrap();
            assert!(statement.raw_query().next().unwrap().is_none());
            assert_eq!(statement.get_status(StatementStatus::RePrepare), 0);
        }
    }
}
