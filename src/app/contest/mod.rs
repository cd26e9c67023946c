//! Competitions on one engine: open contests, live contests and duels.

mod duel;
mod engine;
mod manage;
mod member;
mod plan;
pub mod posts;
pub mod results;
mod start;
mod table;

pub use duel::{DUEL, Response, is_duelling, record, respond};
pub use engine::{allow_for_outage, answered, attend, round_delivered};
pub use manage::{RESULTS, STANDINGS, STOP, begin_now};
pub use member::{enter, join, next_puzzle, review};
pub use start::{START, starters};
