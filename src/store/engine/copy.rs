//! Copying a whole database into an empty one, between SQLite and PostgreSQL in either direction.

use futures_util::TryStreamExt;
use sqlx::AssertSqlSafe;
use tokio::sync::mpsc;

use super::columns::Value;
use super::row::{Row, row};
use super::statement::{Built, placeholders, sql};
use super::transaction::Link;
use crate::store::tables::erase::every_table;
use crate::store::{Reader, Result, Store, StoreError, Transaction};
use crate::text::words::joined;

const ROWS_IN_AN_INSERT: usize = 50;
const ROWS_READ_AHEAD: usize = 1_000;

/// A column's name and declared type.
#[derive(Clone)]
struct Heading {
    name: String,
    kind: String,
}
row!(Heading { name, kind });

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
        for table in every_table() {
            rows += copy_table(&mut from, &mut to, table).await?;
        }
        to.commit().await?;
        Ok(rows)
    }
}

async fn copy_table(from: &mut Reader, to: &mut Transaction, table: &str) -> Result<u64> {
    let headings = headings(from, table).await?;
    // An older format lacks the newer tables.
    if headings.is_empty() {
        return Ok(0);
    }
    // Shared rows appear as soon as a bot has started on the target.
    sql!(to, Built(format!("DELETE FROM {table}"))).long().run().await?;
    let (names, width) =
        (joined(headings.iter().map(|heading| &heading.name), ", "), headings.len());
    let (sender, mut rows) = mpsc::channel(ROWS_READ_AHEAD);
    let read = send_rows(from, format!("SELECT {names} FROM {table}"), headings, sender);
    let write = async move {
        let (mut chunk, mut copied) = (Vec::new(), 0);
        while rows.recv_many(&mut chunk, ROWS_IN_AN_INSERT).await > 0 {
            let values = placeholders(chunk.len(), width);
            copied += chunk.len() as u64;
            let insert = sql!(to, Built(format!("INSERT INTO {table} ({names}) VALUES {values}")));
            insert.bind_all(chunk.drain(..).flatten()).long().run().await?;
        }
        Ok(copied)
    };
    tokio::try_join!(read, write).map(|((), copied)| copied)
}

async fn headings(db: &mut Reader, table: &str) -> Result<Vec<Heading>> {
    let text = match db.link {
        Link::Sqlite(_) => "SELECT name, lower(type) AS kind FROM pragma_table_info($1)",
        Link::Postgres(_) => {
            "SELECT CAST(column_name AS TEXT) AS name, CAST(data_type AS TEXT) AS kind
             FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1"
        }
    };
    sql!(db, text, table).all().await
}

/// Streams a query's rows, since a table may not fit in memory.
async fn send_rows(
    db: &mut Reader,
    query: String,
    headings: Vec<Heading>,
    sender: mpsc::Sender<Vec<Value>>,
) -> Result<()> {
    match &mut db.link {
        Link::Sqlite(link) => {
            let send = move |connection: &rusqlite::Connection| {
                let mut statement = connection.prepare(&query)?;
                let mut rows = statement.raw_query();
                while let Some(row) = rows.next()? {
                    let values = values(&Row::sqlite(row), &headings)?;
                    sender.blocking_send(values).map_err(|_| StoreError::Closed)?;
                }
                Ok(())
            };
            link.run(true, send).await
        }
        Link::Postgres(link) => {
            let mut rows = sqlx::query(AssertSqlSafe(query)).fetch(link.connection());
            while let Some(row) = rows.try_next().await? {
                let values = values(&Row::postgres(&row), &headings)?;
                sender.send(values).await.map_err(|_| StoreError::Closed)?;
            }
            Ok(())
        }
    }
}

fn values(row: &Row<'_>, headings: &[Heading]) -> Result<Vec<Value>> {
    let value = |(index, heading): (usize, &Heading)| match heading.kind.as_str() {
        "bigint" => row.at(index).map(Value::Integer),
        "double precision" => row.at(index).map(Value::Real),
        "boolean" => row.at(index).map(Value::Flag),
        _ => row.at(index).map(Value::Text),
    };
    headings.iter().enumerate().map(value).collect()
}
