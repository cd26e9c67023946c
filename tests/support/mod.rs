//! The real binary, and a stand-in for Discord on loopback that holds it to Discord's limits.

pub mod database;
pub mod discord;
mod gateway;
mod limits;
pub mod member;
pub mod process;
pub mod rest;
mod routes;
pub mod shown;

use std::time::Duration;

/// Polls until the condition gives something. The limit only turns a hang into a failure.
pub async fn eventually<T>(what: &str, mut condition: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..3_000 {
        if let Some(found) = condition().await {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("never happened: {what}");
}
