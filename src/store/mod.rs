//! All SQL: one set of operations for SQLite and PostgreSQL.
//!
//! Operations are methods on a [`Session`]. A writing session holds a lock on its server or member
//! for its whole length, so what it has read stays true until it commits.

mod activities;
mod attempts;
mod boards;
mod columns;
mod contests;
mod copy;
mod derived;
mod due;
mod duels;
mod erase;
mod marks;
mod members;
mod open;
mod posts;
mod puzzles;
mod servers;
mod session;
mod totals;
mod writer;

pub use activities::{Batch, Play, Status};
pub use attempts::{Attempt, AttemptRecord, Count};
pub use boards::{Board, BoardLine};
pub use columns::List;
pub use contests::{Contest, Entry, Format, Phase, Slot, Standing};
pub use duels::DuelResult;
pub use marks::Mark;
pub use members::{Member, Pool, Tally};
pub use open::{Location, Store};
pub use posts::{Post, PostState, Subject};
pub use puzzles::{Audience, Puzzle};
pub use servers::{Schedule, Server, Starters};
pub use session::Session;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database could not be migrated: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(
        "the database has format {0}, which is newer than this program knows. Upgrade whowins; the database is unchanged"
    )]
    Newer(i64),
    #[error("{0}")]
    Refused(String),
}

pub type Result<T> = std::result::Result<T, StoreError>;

#[cfg(test)]
mod tests;
