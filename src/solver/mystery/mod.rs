//! Games whose rule is part of the position.

mod rule;

pub use rule::{Clause, Kind, Rule};
