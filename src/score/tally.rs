//! How often a member has tried, called and solved.

use super::Outcome;
use super::attempt::Attempt;
use crate::puzzle::{Game, Level};

/// A member's first tries at one level of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub game: &'static Game,
    pub level: Level,
    pub tried: i64,
    pub called: i64,
    pub solved: i64,
}

impl Tally {
    /// What an attempt adds by going from `before` to its present outcome, if anything.
    pub(super) fn gained(before: Outcome, attempt: &Attempt) -> Option<Self> {
        let gained =
            |has: fn(Outcome) -> bool| i64::from(has(attempt.outcome)) - i64::from(has(before));
        let gain = Self {
            game: attempt.game,
            level: attempt.level,
            tried: gained(|outcome| outcome != Outcome::Open),
            called: gained(Outcome::called_right),
            solved: gained(|outcome| outcome == Outcome::Solved),
        };
        (gain.tried + gain.solved > 0).then_some(gain)
    }

    pub(super) fn add_to(self, tallies: &mut Vec<Self>) {
        match tallies.iter_mut().find(|own| own.game == self.game && own.level == self.level) {
            Some(own) => {
                own.tried += self.tried;
                own.called += self.called;
                own.solved += self.solved;
            }
            None => tallies.push(self),
        }
    }
}
