//! Games as members meet them: reading, dealing, judging and explaining. Pure, like `solver`.

pub mod answer;
pub mod batch;
pub mod figure;
mod game;
pub mod games;
pub mod matchplay;
pub mod numbers;
mod position;
pub mod problem;
mod state;
mod terms;
pub mod words;

pub use game::{Game, Method, Notation, Slip, Tier};
pub use position::Position;
pub use state::{AnyState, Explanation, Reached, State};
pub use terms::{InputError, Level, Move, Rng, Side, Solution};

#[cfg(test)]
mod tests;
