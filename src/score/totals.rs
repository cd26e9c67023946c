//! Running totals of points: one for each leaderboard that an attempt counts on.

use std::collections::BTreeMap;

use super::Source;
use super::adjustment::Adjustment;
use super::attempt::Attempt;
use super::points::{Period, carried};
use crate::calendar::Day;

/// Which leaderboard a total is for. With no game or no source, it covers all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    pub season: i64,
    pub period: Period,
    pub start: Day,
    /// The game's id.
    pub game: Option<&'static str>,
    pub source: Option<Source>,
}

impl Total {
    /// Over all games and sources, in the period that holds `day`.
    pub fn overall(season: i64, period: Period, day: Day) -> Self {
        Self { season, period, start: period.start(day), game: None, source: None }
    }

    /// Whether a board can show it on `day` or later.
    pub fn is_shown_from(&self, day: Day) -> bool {
        self.start >= self.period.oldest_shown(day)
    }
}

/// A member's points by leaderboard. One that is missing is 0.
pub type Totals = BTreeMap<Total, i64>;

/// What each total gains when an attempt earns `points`. Of `before`, only its day is looked at.
pub(super) fn gains(attempt: &Attempt, points: i64, before: &Totals) -> Totals {
    let mut gains = Totals::new();
    for game in [None, Some(attempt.game.id)] {
        for source in [None, Some(attempt.source)] {
            let day = Total {
                season: attempt.season,
                period: Period::Day,
                start: attempt.day,
                game,
                source,
            };
            let sum = earned(day, before);
            gains.insert(day, points);
            for period in Period::LONGER {
                let total = Total { period, start: period.start(attempt.day), ..day };
                gains.insert(total, carried(sum, sum + points));
            }
        }
    }
    gains.retain(|_, gain| *gain != 0);
    gains
}

/// The part of a day's total that attempts earned. They alone have a source.
fn earned(day: Total, totals: &Totals) -> i64 {
    let is_part = |total: &Total| *total == day || Total { source: None, ..*total } == day;
    let parts = totals.range(day..).take_while(|(total, _)| is_part(total));
    parts.filter(|(total, _)| total.source.is_some()).map(|(_, points)| points).sum()
}

/// What each total gains by an adjustment. It counts in full, however the member's day went.
pub fn adjusted(adjustment: &Adjustment) -> Totals {
    let &Adjustment { season, day, points, .. } = adjustment;
    Period::EACH.map(|period| (Total::overall(season, period, day), points)).into()
}
