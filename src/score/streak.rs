//! Streaks of daily challenges. Only a daily that was delivered can break one.

use crate::calendar::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// As it stood on `last`.
    pub length: i64,
    pub best: i64,
    pub last: Option<Day>,
}

impl Streak {
    /// After a call on `day`, given the latest delivered daily before it.
    pub fn extended(self, day: Day, delivered_before: Option<Day>) -> Self {
        let length = self.current(delivered_before) + 1;
        Self { length, best: self.best.max(length), last: Some(day) }
    }

    /// After calls on the days `called`, given the days of all delivered dailies. Both are in order.
    pub fn replay(called: &[Day], delivered: &[Day]) -> Self {
        called.iter().fold(Self::default(), |streak, &day| {
            let earlier = &delivered[..delivered.partition_point(|&other| other < day)];
            streak.extended(day, earlier.last().copied())
        })
    }

    /// The streak, given the latest delivered daily that has closed.
    pub fn current(self, last_closed: Option<Day>) -> i64 {
        if self.last >= last_closed { self.length } else { 0 }
    }
}
