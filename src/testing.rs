//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

#[path = "../tests/support/database.rs"]
pub mod database;

pub fn seeded() -> Config {
    Config {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(239),
        failure_persistence: None,
        ..Config::default()
    }
}
