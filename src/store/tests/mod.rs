mod opening;
mod transactions;
mod upkeep;

use super::{Store, Transaction};
use crate::calendar::Time;
use crate::ids::InteractionId;
use crate::testing::database::Database;

async fn open(database: &Database) -> Store {
    Store::open(&database.url.parse().unwrap()).await.unwrap()
}

async fn stage(store: &Store, script: &str) {
    let mut db = store.write_shared().await.unwrap();
    db.stage(script).await.unwrap();
    db.commit().await.unwrap();
}

async fn numbers(store: &Store, query: &str) -> Vec<i64> {
    store.read().await.unwrap().raw(query).await.unwrap()
}

/// A transaction that has written one row, and is not committed.
async fn handling(store: &Store, id: i64) -> Transaction {
    let mut db = store.write_shared().await.unwrap();
    assert!(db.first_handling(InteractionId(id as u64), Time(0)).await.unwrap());
    db
}

async fn handled(store: &Store) -> Vec<i64> {
    numbers(store, "SELECT id FROM handled WHERE id > 0 ORDER BY id").await
}

/// The start of a statement that has the numbers `i` from 1 to `count` in `n`.
fn counting(count: i64) -> String {
    format!("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})")
}
