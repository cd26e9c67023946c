//! Points for an attempt, and how days add up to longer periods.

use strum::{Display, EnumString, VariantNames};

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
    pub const EACH: [Self; 4] = [Self::Day, Self::Week, Self::Month, Self::All];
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

    /// The start of the oldest such period that a board shows on `today`.
    pub fn oldest_shown(self, today: Day) -> Day {
        let oldest = match self {
            Self::Day => Span::Day,
            Self::Week => Span::LastWeek,
            Self::Month => Span::LastMonth,
            Self::All => Span::All,
        };
        oldest.start(today)
    }
}

/// The days that a board of points covers, as seen from today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Span {
    Day,
    Week,
    Month,
    All,
    LastWeek,
    LastMonth,
}

impl Span {
    pub fn period(self) -> Period {
        match self {
            Self::Day => Period::Day,
            Self::Week | Self::LastWeek => Period::Week,
            Self::Month | Self::LastMonth => Period::Month,
            Self::All => Period::All,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::LastWeek | Self::LastMonth)
    }

    pub fn start(self, today: Day) -> Day {
        let present = self.period().start(today);
        if self.is_over() { self.period().start(present + -1) } else { present }
    }
}

/// What longer periods gain when a day's sum changes. A day never counts below zero.
pub fn carried(before: i64, after: i64) -> i64 {
    after.max(0) - before.max(0)
}

/// The nearest whole percentage, and never below 0.
pub fn percentage(part: i64, whole: i64) -> i64 {
    (200 * part.max(0) + whole) / (2 * whole).max(1)
}
