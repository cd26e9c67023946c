//! Copying a whole database into an empty one, between SQLite and PostgreSQL in either direction.

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, Row, Type};

use super::erase::{MEMBER_TABLES, SERVER_TABLES, SHARED_TABLES};
use super::session::{Link, sql};
use super::{Result, Session, Store, StoreError};
use crate::puzzle::words::joined;

const ROWS_IN_AN_INSERT: usize = 50;

/// A value of one of the schema's four types.
enum Field {
    Integer(Option<i64>),
    Real(Option<f64>),
    Flag(Option<bool>),
    Text(Option<String>),
}

/// A column's name and declared type.
type Heading = (String, String);

impl Store {
    /// Copies one moment's data in one transaction. Returns the number of rows.
    pub async fn copy_into(&self, target: &Self) -> Result<u64> {
        let (mut from, mut to) = (self.snapshot().await?, target.write_shared().await?);
        if sql!(to, "SELECT COUNT(*) FROM servers").value::<i64>().await? > 0 {
            return Err(StoreError::Refused(
                "the target already holds data. Copy into an empty database".into(),
            ));
        }
        let mut rows = 0;
        for table in SERVER_TABLES.into_iter().chain(MEMBER_TABLES).chain(SHARED_TABLES) {
            // Shared rows appear as soon as a bot has started on the target.
            sql!(to, AssertSqlSafe(format!("DELETE FROM {table}"))).run().await?;
            rows += copy_table(&mut from, &mut to, table).await?;
        }
        to.commit().await?;
        Ok(rows)
    }
}

async fn copy_table(from: &mut Session, to: &mut Session, table: &str) -> Result<u64> {
    let describe = match from.link() {
        Link::Sqlite(..) | Link::SqliteWriter(..) => "SELECT name, lower(type) FROM pragma_table_info($1)",
        Link::Postgres(..) => {
            "SELECT CAST(column_name AS TEXT), CAST(data_type AS TEXT) FROM information_schema.columns
             WHERE table_schema = current_schema() AND table_name = $1"
        }
    };
    let headings: Vec<Heading> = sql!(from, describe, table).all().await?;
    let names = joined(headings.iter().map(|(name, _)| name), ", ");
    let select = AssertSqlSafe(format!("SELECT {names} FROM {table}"));
    let rows: BoxStream<sqlx::Result<Vec<Field>>> = match from.link() {
        Link::Sqlite(db, _) | Link::SqliteWriter(db, ..) => {
            sqlx::query(select).fetch(db).map(|row| fields(&row?, &headings)).boxed()
        }
        Link::Postgres(db, _) => {
            sqlx::query(select).fetch(db).map(|row| fields(&row?, &headings)).boxed()
        }
    };
    let (mut chunks, mut copied) = (rows.try_chunks(ROWS_IN_AN_INSERT), 0);
    while let Some(chunk) = chunks.try_next().await.map_err(|failed| failed.1)? {
        let width = headings.len();
        copied += chunk.len() as u64;
        let row = |index: usize| {
            format!("({})", joined((1..=width).map(|n| format!("${}", index * width + n)), ", "))
        };
        let insert = format!(
            "INSERT INTO {table} ({names}) VALUES {}",
            joined((0..chunk.len()).map(row), ", ")
        );
        let mut statement = sql!(to, AssertSqlSafe(insert));
        for field in chunk.into_iter().flatten() {
            statement = match field {
                Field::Integer(value) => statement.bind(value),
                Field::Real(value) => statement.bind(value),
                Field::Flag(value) => statement.bind(value),
                Field::Text(value) => statement.bind(value),
            };
        }
        statement.run().await?;
    }
    Ok(copied)
}

fn fields<'r, R: Row>(row: &'r R, headings: &[Heading]) -> sqlx::Result<Vec<Field>>
where
    usize: ColumnIndex<R>,
    i64: Decode<'r, R::Database> + Type<R::Database>,
    f64: Decode<'r, R::Database> + Type<R::Database>,
    bool: Decode<'r, R::Database> + Type<R::Database>,
    String: Decode<'r, R::Database> + Type<R::Database>,
{
    let field = |(index, (_, kind)): (usize, &Heading)| match kind.as_str() {
        "bigint" => row.try_get(index).map(Field::Integer),
        "double precision" => row.try_get(index).map(Field::Real),
        "boolean" => row.try_get(index).map(Field::Flag),
        _ => row.try_get(index).map(Field::Text),
    };
    headings.iter().enumerate().map(field).collect()
}
