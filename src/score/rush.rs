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

#[cfg(test)]
mod tests {
    use super::*;

    fn fresh() -> Rush {
        Rush::new(GuildId(1), UserId(2), RushId(3), Time(0))
    }

    #[test]
    fn three_proofs_bring_the_next_level_up_to_the_fourth() {
        let (mut rush, mut levels) = (fresh(), Vec::new());
        for _ in 0..13 {
            levels.push(rush.level().number());
            rush.count(Outcome::Solved, Time(1));
        }
        assert_eq!(levels, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
        assert_eq!((rush.score, rush.misses), (13, 0));
    }

    #[test]
    fn it_ends_after_three_minutes_or_at_the_third_miss() {
        let mut rush = fresh();
        rush.count(Outcome::WrongCall, Time(1));
        rush.count(Outcome::WrongProof, Time(2));
        assert!(!rush.is_over(Time(179_999)) && rush.is_over(Time(180_000)));
        rush.count(Outcome::WrongCall, Time(3));
        assert_eq!((rush.ends_at, rush.is_over(Time(0))), (Time(3), true));
    }
}
