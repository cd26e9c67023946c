//! Games as members meet them: reading, dealing, judging and explaining. Pure, like `solver`.

pub mod answer;
pub mod batch;
pub mod figure;
mod game;
pub mod games;
pub mod matchplay;
pub mod numbers;
pub mod problem;
pub mod words;

pub use game::{
    Explanation, Game, InputError, Level, Method, Move, Position, Reached, Rng, Side, Slip,
    Solution, State, Tier,
};

#[cfg(test)]
mod tests;
