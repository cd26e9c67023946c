//! The promises of a transaction, which on SQLite shares its commit with others.

use futures_util::future::join_all;

use super::*;
use crate::calendar::Time;
use crate::ids::InteractionId;
use crate::testing::database::Database;

#[tokio::test]
async fn transactions_that_share_a_commit_succeed_or_fail_alone() {
    let database = Database::new().await;
    let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
    let attempt = async |id: u64| {
        let mut db = store.write_shared().await?;
        if id % 4 == 3 {
            return Ok(false);
        }
        assert!(db.first_handling(InteractionId(id), Time(0)).await?);
        db.set_mark(Mark::CommandsGuild, 1).await?;
        match id % 4 {
            0 => db.commit().await.map(|()| true),
            1 => Ok(false),
            _ => db.raw("SELECT nothing FROM nowhere").await.map(|_| true),
        }
    };
    let outcomes = join_all((1..=200).map(attempt)).await;
    let committed: Vec<i64> = (1..)
        .zip(outcomes)
        .filter(|(_, outcome)| matches!(outcome, Ok(true)))
        .map(|(id, _)| id)
        .collect();
    assert_eq!(committed, (4..=200).step_by(4).collect::<Vec<_>>());
    assert_eq!(
        store.read().await.unwrap().raw("SELECT id FROM handled ORDER BY id").await.unwrap(),
        committed
    );
}

#[tokio::test]
async fn nobody_is_told_of_a_commit_that_a_neighbour_destroyed() {
    let database = Database::sqlite();
    let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
    let write = async |id: u64| {
        let mut db = store.write_shared().await?;
        db.first_handling(InteractionId(id), Time(0)).await?;
        if id.is_multiple_of(10) {
            // As a full disk does, this ends the whole transaction and not just the statement.
            db.raw(&format!("INSERT OR ROLLBACK INTO handled VALUES ({id}, 0)")).await?;
        }
        db.commit().await.map(|()| id as i64)
    };
    let mut told: Vec<i64> = join_all((1..=99).map(write)).await.into_iter().flatten().collect();
    told.push(write(101).await.unwrap());
    assert_eq!(
        store.read().await.unwrap().raw("SELECT id FROM handled ORDER BY id").await.unwrap(),
        told
    );
}
