//! Points for an attempt, and how days add up to longer periods.

use strum::{Display, EnumString};

use super::{Outcome, Source};
use crate::calendar::Day;
use crate::puzzle::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// For a right call, and as much again for a right proof.
    pub step: i64,
    /// What a wrong call costs.
    pub risk: i64,
}

impl Stakes {
    pub fn of(level: Level, source: Source) -> Self {
        let weight = if source == Source::Daily { 2 } else { 1 };
        Self { step: weight * 10 * level.number(), risk: weight * 20 * (level.number() - 1) }
    }

    pub fn points(self, outcome: Outcome, hints: i64) -> i64 {
        let step = if hints >= 2 { self.step / 2 } else { self.step };
        match outcome {
            Outcome::Open | Outcome::Skipped => 0,
            Outcome::WrongCall => -self.risk,
            Outcome::Called | Outcome::WrongProof | Outcome::Unproved => step,
            Outcome::Solved => 2 * step,
        }
    }

    /// The most by which one puzzle can change the gap between two members.
    pub fn swing(self) -> i64 {
        2 * self.step + self.risk
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Day,
    Week,
    Month,
    All,
}

impl Period {
    pub const LONGER: [Self; 3] = [Self::Week, Self::Month, Self::All];

    /// The first day of the period that holds `day`. Weeks start on Monday.
    pub fn start(self, day: Day) -> Day {
        match self {
            Self::Day => day,
            Self::Week => day.monday(),
            Self::Month => day.first_of_month(),
            Self::All => Day(0),
        }
    }
}

/// What longer periods gain when a day's sum changes. A day never counts below zero.
pub fn carried(before: i64, after: i64) -> i64 {
    after.max(0) - before.max(0)
}
