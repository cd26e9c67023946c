//! Running totals of points: one for each leaderboard that an attempt counts on.

use std::collections::BTreeMap;

use super::Source;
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
            let sum = before.get(&day).copied().unwrap_or(0);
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
