//! Ranking a contest: by points, then by less time.

use std::cmp::{Ordering, Reverse};

/// The summed results of a member or a team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: i64,
    /// Milliseconds spent on the answers that earned points.
    pub elapsed: i64,
    pub members: i64,
}

impl Score {
    /// `Less` when this one ranks higher. Means are compared, so a team's size gives no edge.
    pub fn order(self, other: Self) -> Ordering {
        let scaled =
            |one: Self, by: Self| (Reverse(one.points * by.members), one.elapsed * by.members);
        scaled(self, other).cmp(&scaled(other, self))
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            points: self.points + other.points,
            elapsed: self.elapsed + other.elapsed,
            members: self.members + other.members,
        }
    }
}

/// The items from best to worst, each with its rank. Ties share one.
pub fn ranked<T>(mut items: Vec<T>, score: impl Fn(&T) -> Score) -> Vec<(usize, T)> {
    items.sort_by(|a, b| score(a).order(score(b)));
    let mut ranks: Vec<(usize, T)> = Vec::with_capacity(items.len());
    for item in items {
        let tied = ranks.last().filter(|(_, last)| score(last).order(score(&item)).is_eq());
        ranks.push((tied.map_or(ranks.len() + 1, |&(rank, _)| rank), item));
    }
    ranks
}
