//! One way to run a statement on either database.

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{
    Arguments, Decode, Encode, FromRow, PgConnection, Postgres, SqlSafeStr, SqlStr, Sqlite,
    SqliteConnection, Transaction, Type,
};

use super::Result;
use crate::ids::{GuildId, Scope};

/// A connection, or a transaction that rolls back unless it is committed.
pub enum Session {
    SqliteRead(PoolConnection<Sqlite>),
    PostgresRead(PoolConnection<Postgres>),
    Sqlite(Transaction<'static, Sqlite>),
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

macro_rules! on_either {
    ($statement:expr, |$sql:ident, $connection:ident, $arguments:ident| $body:expr) => {{
        let Statement { sql: $sql, link, fault } = $statement;
        fault.map_or(Ok(()), Err)?;
        Ok(match link {
            Link::Sqlite($connection, $arguments) => $body,
            Link::Postgres($connection, $arguments) => $body,
        })
    }};
}

impl Session {
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Sqlite(transaction) => transaction.commit().await?,
            Self::Postgres(transaction) => transaction.commit().await?,
            Self::SqliteRead(_) | Self::PostgresRead(_) => {}
        }
        Ok(())
    }

    pub(super) fn link(&mut self) -> Link<'_> {
        match self {
            Self::SqliteRead(connection) => Link::Sqlite(connection, SqliteArguments::default()),
            Self::Sqlite(transaction) => Link::Sqlite(transaction, SqliteArguments::default()),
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
        self.statement(sqlx::AssertSqlSafe(sql.to_owned())).column().await
    }
}

impl Statement<'_> {
    pub fn bind(mut self, value: impl Bind) -> Self {
        let added = match &mut self.link {
            Link::Sqlite(_, arguments) => Arguments::add(arguments, value),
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

    /// Returns how many rows changed.
    pub async fn changed(self) -> Result<u64> {
        on_either!(self, |sql, db, args| sqlx::query_with(sql, args)
            .execute(db)
            .await?
            .rows_affected())
    }

    pub async fn run(self) -> Result<()> {
        self.changed().await.map(drop)
    }

    pub async fn all<T: Record>(self) -> Result<Vec<T>> {
        on_either!(self, |sql, db, args| sqlx::query_as_with(sql, args).fetch_all(db).await?)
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
