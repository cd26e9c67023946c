//! A rush: as many proofs as a member can find in three minutes, or before a third miss.

use std::time::Duration;

use super::Outcome;
use crate::calendar::Time;
use crate::ids::{GuildId, RushId, UserId};
use crate::puzzle::Level;

const LENGTH: Duration = Duration::from_mins(3);
pub const MOST_MISSES: i64 = 3;
const PROOFS_A_LEVEL: i64 = 3;
/// Level 5 takes a program.
const TOP_LEVEL: i64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Rush {
    pub guild: GuildId,
    pub member: UserId,
    pub id: RushId,
    /// The number of puzzles proved.
    pub score: i64,
    pub misses: i64,
    pub started_at: Time,
    pub ends_at: Time,
}

impl Rush {
    pub fn new(guild: GuildId, member: UserId, id: RushId, now: Time) -> Self {
        Self { guild, member, id, score: 0, misses: 0, started_at: now, ends_at: now + LENGTH }
    }

    /// Counts a puzzle that has ended. There is no passing: all but a proof is a miss.
    pub fn count(&mut self, outcome: Outcome, now: Time) {
        match outcome {
            Outcome::Solved => self.score += 1,
            _ => self.misses += 1,
        }
        if self.misses >= MOST_MISSES {
            self.ends_at = self.ends_at.min(now);
        }
    }

    pub fn is_over(&self, now: Time) -> bool {
        self.ends_at <= now || self.misses >= MOST_MISSES
    }

    pub fn level(&self) -> Level {
        Level::nearest((1 + self.score / PROOFS_A_LEVEL).min(TOP_LEVEL))
    }
}
