//! How statements reach either database: connections, transactions, columns, migrations and copying.

pub mod columns;
mod copy;
pub mod database;
pub mod location;
mod migrations;
mod readers;
pub mod row;
mod signals;
mod sqlite;
pub mod statement;
pub mod transaction;
mod writer;

use std::time::Duration;

/// How long to wait for a connection or a lock before a member is told to try again.
const PATIENCE: Duration = Duration::from_secs(10);
