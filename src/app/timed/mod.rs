//! Work that no request asks for: what is due, the outbox, and upkeep.

mod delivery;
mod rendering;
pub mod scheduler;
mod upkeep;
