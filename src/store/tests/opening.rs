//! Starting on a database that is new, shared or not ours to use.

use futures_util::future::join_all;

use super::*;
use crate::store::StoreError;

#[tokio::test]
async fn processes_that_start_together_all_get_a_working_database() {
    let database = Database::new().await;
    let stores = join_all((0..4).map(|_| open(&database))).await;
    for (id, store) in (1..).zip(&stores) {
        assert!(store.is_up_to_date());
        handling(store, id).await.commit().await.unwrap();
    }
    assert_eq!(handled(&stores[0]).await, [1, 2, 3, 4]);
}

#[tokio::test]
async fn a_record_of_migrations_that_is_not_ours_is_refused() {
    let database = Database::new().await;
    let (store, location) = (open(&database).await, database.url.parse().unwrap());
    stage(&store, "UPDATE _sqlx_migrations SET checksum = substr(checksum, 2)").await;
    assert!(matches!(Store::open(&location).await, Err(StoreError::Migration(_))));
    stage(&store, "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1").await;
    assert!(matches!(Store::open(&location).await, Err(StoreError::Newer(999))));
    assert!(matches!(Store::open_as_it_is(&location).await, Err(StoreError::Newer(999))));
}
