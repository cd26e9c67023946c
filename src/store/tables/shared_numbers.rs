//! Single numbers that all processes share.

use std::time::Duration;

use super::prelude::*;
use crate::calendar::Time;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    /// The server that the commands were last registered in, or 0 for all.
    CommandsGuild,
    /// How far the console's clock has been moved, in milliseconds.
    ConsoleOffset,
    /// The moment of the latest turn given out for a request to Discord.
    Pace,
}

impl Reader {
    /// 0 if it was never set.
    pub async fn mark(&mut self, mark: Mark) -> Result<i64> {
        sql!(self, "SELECT COALESCE(MAX(value), 0) FROM marks WHERE name = $1", mark.to_string())
            .value()
            .await
    }
}

impl Transaction {
    pub async fn set_mark(&mut self, mark: Mark, value: i64) -> Result<()> {
        let text = "INSERT INTO marks (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        sql!(self, text, mark.to_string(), value).run().await
    }

    /// The next turn that is at least `spacing` after the last, and not before `earliest`. A last
    /// turn beyond `horizon` was given out before the clock was put back, and counts for nothing.
    pub async fn take_turn(
        &mut self,
        earliest: Time,
        spacing: Duration,
        horizon: Time,
    ) -> Result<Time> {
        sql!(
            self,
            "INSERT INTO marks (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE
             SET value = CASE WHEN marks.value + $3 BETWEEN $2 AND $4 THEN marks.value + $3 ELSE $2 END
             RETURNING value",
            Mark::Pace.to_string(),
            earliest,
            spacing.as_millis() as i64,
            horizon,
        )
        .value()
        .await
    }
}
