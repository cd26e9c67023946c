//! The promises of a transaction, which on SQLite shares its commit with others.

use std::pin::pin;

use futures_util::future::join_all;
use futures_util::{FutureExt, poll};

use super::*;
use crate::ids::{ChannelId, GuildId, PostId, PuzzleId};
use crate::store::{Mark, StoreError, Subject};

#[tokio::test]
async fn concurrent_transactions_succeed_or_fail_alone() {
    let database = Database::new().await;
    let store = open(&database).await;
    let attempt = async |id: i64| {
        let mut db = handling(&store, id).await;
        db.set_mark(Mark::CommandsGuild, id).await.unwrap();
        match id % 3 {
            0 => db.commit().await.unwrap(),
            1 => drop(db),
            _ => {
                db.raw("SELECT nothing FROM nowhere").await.unwrap_err();
                db.commit().await.unwrap_err();
            }
        }
    };
    join_all((1..=150).map(attempt)).await;
    assert_eq!(handled(&store).await, Vec::from_iter((3..=150).step_by(3)));
    assert_eq!(store.read().await.unwrap().mark(Mark::CommandsGuild).await.unwrap() % 3, 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn two_processes_lose_none_of_each_others_writes() {
    let database = Database::new().await;
    let stores = [open(&database).await, open(&database).await];
    let add_one = |turn: usize| {
        let store = stores[turn % 2].clone();
        tokio::spawn(async move {
            let mut db = store.write(GuildId(7)).await.unwrap();
            let count = db.mark(Mark::ConsoleOffset).await.unwrap();
            db.set_mark(Mark::ConsoleOffset, count + 1).await.unwrap();
            db.commit().await.unwrap();
        })
    };
    join_all((0..100).map(add_one)).await.into_iter().for_each(Result::unwrap);
    assert_eq!(stores[0].read().await.unwrap().mark(Mark::ConsoleOffset).await.unwrap(), 100);
}

/// Two transactions in one group: the commit that the first awaits, and the second, still open.
/// A busy machine may end the group between them, and then this tries again.
async fn a_group(store: &Store) -> (impl Future<Output = crate::store::Result<()>>, Transaction) {
    for _ in 0..50 {
        stage(store, "DELETE FROM handled").await;
        let first = handling(store, 1).await;
        let mut second = pin!(handling(store, 2));
        assert!(poll!(&mut second).is_pending());
        let mut commit = Box::pin(first.commit());
        assert!(poll!(&mut commit).is_pending());
        let second = second.await;
        if handled(store).await.is_empty() {
            return (commit, second);
        }
    }
    panic!("queued transactions never share a commit");
}

#[tokio::test]
async fn nobody_hears_of_a_shared_commit_before_it_has_returned() {
    let database = Database::sqlite();
    let store = open(&database).await;
    let (mut first, second) = a_group(&store).await;
    tokio::task::yield_now().await;
    let mut first = pin!(&mut first);
    assert!(poll!(&mut first).is_pending());
    second.commit().await.unwrap();
    first.now_or_never().expect("one commit answers both").unwrap();
    assert_eq!(handled(&store).await, [1, 2]);
}

#[tokio::test]
async fn a_dropped_transaction_undoes_only_its_own_work() {
    let database = Database::sqlite();
    let store = open(&database).await;
    let (first, second) = a_group(&store).await;
    drop(second);
    first.await.unwrap();
    assert_eq!(handled(&store).await, [1]);
}

#[tokio::test]
async fn one_who_stops_waiting_for_the_commit_strands_nobody() {
    let database = Database::sqlite();
    let store = open(&database).await;
    let (first, second) = a_group(&store).await;
    drop(first);
    second.commit().await.unwrap();
    assert_eq!(handled(&store).await, [1, 2]);
}

#[tokio::test]
async fn nobody_is_told_of_a_commit_that_a_neighbour_destroyed() {
    let database = Database::sqlite();
    let store = open(&database).await;
    let (first, mut second) = a_group(&store).await;
    // As a full disk does, this ends the whole transaction and not just the statement.
    second.stage("INSERT OR ROLLBACK INTO handled VALUES (2, 0)").await.unwrap_err();
    second.first_handling(InteractionId(3), Time(0)).await.unwrap_err();
    second.commit().await.unwrap_err();
    assert!(matches!(first.await, Err(StoreError::NotCommitted(_))));
    assert!(store.last_write_failure().is_some());
    handling(&store, 4).await.commit().await.unwrap();
    assert_eq!((handled(&store).await, store.last_write_failure()), (vec![4], None));
}

/// On one thread, so waiting for the lock in a way that blocked would never let it be released.
#[tokio::test]
async fn a_locked_database_holds_up_only_writers_and_fails_the_probe() {
    let database = Database::new().await;
    let (store, other) = (open(&database).await, open(&database).await);
    store.probe_write().await.unwrap();
    let mut lock = handling(&other, 1).await;
    if database.url.starts_with("postgres") {
        lock.stage("LOCK TABLE handled IN EXCLUSIVE MODE").await.unwrap();
    }
    let write = async { handling(&store, 2).await.commit().await.unwrap() };
    let meanwhile = async {
        store.probe_write().await.unwrap_err();
        assert!(store.last_write_failure().is_some());
        assert_eq!(handled(&store).await, [0; 0]);
        lock.commit().await.unwrap();
    };
    tokio::join!(write, meanwhile);
    assert_eq!((handled(&store).await, store.last_write_failure()), (vec![1, 2], None));
}

#[tokio::test]
async fn only_a_commit_that_queued_work_wakes_the_scheduler() {
    let database = Database::new().await;
    let store = open(&database).await;
    let (guild, subject) = (GuildId(7), Subject::Daily(PuzzleId(1)));
    let wakes = async |queue: bool, commit: bool| {
        let woken = store.work_queued().notified();
        let mut db = store.write(guild).await.unwrap();
        match queue {
            true => db
                .queue(guild, subject, PostId(1), ChannelId(1), crate::store::Due::At(Time(0)))
                .await
                .unwrap(),
            false => db.refresh(guild, subject).await.unwrap(),
        }
        if commit {
            db.commit().await.unwrap();
        }
        woken.now_or_never().is_some()
    };
    assert!(!wakes(true, false).await, "rolled back");
    assert!(!wakes(false, true).await, "nothing to refresh");
    assert!(wakes(true, true).await);
    stage(&store, "UPDATE posts SET state = 'current'").await;
    assert!(wakes(false, true).await);
}

#[tokio::test]
async fn a_snapshot_does_not_see_later_commits() {
    let database = Database::new().await;
    let store = open(&database).await;
    let mut snapshot = store.snapshot().await.unwrap();
    assert_eq!(snapshot.raw("SELECT COUNT(*) FROM handled").await.unwrap(), [0]);
    handling(&store, 1).await.commit().await.unwrap();
    assert_eq!(snapshot.raw("SELECT COUNT(*) FROM handled").await.unwrap(), [0]);
    drop(snapshot);
    assert_eq!(handled(&store).await, [1]);
}
