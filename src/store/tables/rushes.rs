//! Rushes: a member against the clock.
