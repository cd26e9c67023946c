//! One way to run a statement on either database.

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{
    Arguments, AssertSqlSafe, Decode, Encode, FromRow, PgConnection, Postgres, SqlSafeStr, SqlStr,
    Sqlite, SqliteConnection, Transaction, Type, query_as_with,
};

use super::Result;
use super::writer::{Held, Loan};
use crate::ids::{GuildId, Scope};

/// A connection, or a transaction that rolls back unless it is committed.
pub enum Session {
    SqliteRead(PoolConnection<Sqlite>),
    PostgresRead(PoolConnection<Postgres>),
    SqliteSnapshot(Transaction<'static, Sqlite>),
    SqliteWrite(Loan),
    Postgres(Transaction<'static, Postgres>),
}

/// A value that both databases can take.
pub trait Bind:
    for<'q> Encode<'q, Sqlite> + Type<Sqlite> + for<'q> Encode<'q, Postgres> + Type<Postgres>
{
}
impl<T: for<'q> Encode<'q, Sqlite> + Type<Sqlite> + for<'q> Encode<'q, Postgres> + Type<Postgres>>
    Bind for T
{
}

/// A value that both databases can return.
pub trait Column:
    for<'r> Decode<'r, Sqlite>
    + Type<Sqlite>
    + for<'r> Decode<'r, Postgres>
    + Type<Postgres>
    + Send
    + Unpin
{
}
impl<T> Column for T where
    T: for<'r> Decode<'r, Sqlite>
        + Type<Sqlite>
        + for<'r> Decode<'r, Postgres>
        + Type<Postgres>
        + Send
        + Unpin
{
}

/// A row that both databases can return.
pub trait Record:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{
}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Record for T {}

pub(super) enum Link<'s> {
    Sqlite(&'s mut SqliteConnection, SqliteArguments),
    /// With how many arguments the held statements had before this one.
    SqliteWriter(&'s mut SqliteConnection, &'s mut Held, usize),
    Postgres(&'s mut PgConnection, PgArguments),
}

#[must_use]
pub(super) struct Statement<'s> {
    sql: SqlStr,
    link: Link<'s>,
    fault: Option<sqlx::Error>,
}

/// Starts a statement and binds `$1`, `$2`, … in order.
macro_rules! sql {
    ($session:expr, $text:expr $(, $value:expr)* $(,)?) => {
        $session.statement($text)$(.bind($value))*
    };
}
pub(super) use sql;

/// The condition that a row's server is in the scope that [`Statement::scope`] binds as `$1` to `$4`.
macro_rules! in_scope {
    () => {
        "(guild = 1) = $1 AND (guild >> 22) % $2 BETWEEN $3 AND $4"
    };
}
pub(super) use in_scope;
const _: () = assert!(GuildId::CONSOLE.0 == 1);

/// Past this many arguments, held statements are sent rather than joined by more.
const MOST_HELD_ARGUMENTS: usize = 100;

impl Session {
    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::SqliteWrite(loan) => loan.commit().await?,
            Self::Postgres(transaction) => transaction.commit().await?,
            Self::SqliteRead(_) | Self::SqliteSnapshot(_) | Self::PostgresRead(_) => {}
        }
        Ok(())
    }

    pub(super) fn link(&mut self) -> Link<'_> {
        match self {
            Self::SqliteRead(connection) => Link::Sqlite(connection, SqliteArguments::default()),
            Self::SqliteSnapshot(transaction) => {
                Link::Sqlite(transaction, SqliteArguments::default())
            }
            Self::SqliteWrite(loan) => {
                let (connection, held) = loan.parts();
                let bound = held.arguments.len();
                Link::SqliteWriter(connection, held, bound)
            }
            Self::PostgresRead(connection) => Link::Postgres(connection, PgArguments::default()),
            Self::Postgres(transaction) => Link::Postgres(transaction, PgArguments::default()),
        }
    }

    pub(super) fn statement(&mut self, sql: impl SqlSafeStr) -> Statement<'_> {
        Statement { sql: sql.into_sql_str(), link: self.link(), fault: None }
    }

    /// Runs any SQL, for tests that stage a state or check one.
    #[cfg(test)]
    pub async fn raw(&mut self, sql: &str) -> Result<Vec<i64>> {
        self.statement(AssertSqlSafe(sql.to_owned())).column().await
    }
}

impl Statement<'_> {
    pub fn bind(mut self, value: impl Bind) -> Self {
        let added = match &mut self.link {
            Link::Sqlite(_, arguments) | Link::SqliteWriter(_, Held { arguments, .. }, _) => {
                Arguments::add(arguments, value)
            }
            Link::Postgres(_, arguments) => Arguments::add(arguments, value),
        };
        self.fault = self.fault.or(added.err().map(sqlx::Error::Encode));
        self
    }

    pub fn scope(self, scope: Scope) -> Self {
        let (total, first, last) = match scope {
            Scope::Console => (1, 0, 0),
            Scope::Shards(shards) => (shards.total, shards.first, shards.last),
        };
        self.bind(scope == Scope::Console)
            .bind(i64::from(total))
            .bind(i64::from(first))
            .bind(i64::from(last))
    }

    /// For a statement that returns nothing. Its failure may show only at a later one, or the commit.
    pub async fn run(self) -> Result<()> {
        match self.link {
            Link::SqliteWriter(connection, held, bound) if self.fault.is_none() => {
                held.push(self.sql.as_str(), bound);
                if held.arguments.len() > MOST_HELD_ARGUMENTS {
                    held.send(connection).await?;
                }
                Ok(())
            }
            _ => self.column::<i64>().await.map(drop),
        }
    }

    /// Whether the statement returns a row.
    pub async fn any(self) -> Result<bool> {
        Ok(self.optional::<()>().await?.is_some())
    }

    pub async fn all<T: Record>(self) -> Result<Vec<T>> {
        let Self { sql, link, fault } = self;
        fault.map_or(Ok(()), Err)?;
        Ok(match link {
            Link::Sqlite(db, arguments) => query_as_with(sql, arguments).fetch_all(db).await?,
            Link::Postgres(db, arguments) => query_as_with(sql, arguments).fetch_all(db).await?,
            Link::SqliteWriter(db, held, bound) => {
                held.push(sql.as_str(), bound);
                let Held { sql, arguments } = std::mem::take(held);
                query_as_with(AssertSqlSafe(sql), arguments).fetch_all(db).await?
            }
        })
    }

    /// Reads to the end, so that an error after the first row is not missed.
    pub async fn optional<T: Record>(self) -> Result<Option<T>> {
        Ok(self.all().await?.into_iter().next())
    }

    pub async fn one<T: Record>(self) -> Result<T> {
        Ok(self.optional().await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn column<T: Column>(self) -> Result<Vec<T>> {
        Ok(self.all::<(T,)>().await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn value<T: Column>(self) -> Result<T> {
        Ok(self.one::<(T,)>().await?.0)
    }
}
