//! The managers' commands.

pub mod admin;
pub mod setup;
