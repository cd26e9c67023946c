//! Ranking a contest: by points, then by less time.

use std::cmp::{Ordering, Reverse};

use strum::{Display, EnumString};

/// How a member's points become their total in a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Scoring {
    /// The sum, even if it is negative.
    Plain,
    /// Never below 0. There, proofs break the tie in place of time.
    Floored,
}

/// What a member's attempts add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    pub points: i64,
    /// Milliseconds spent on the answers that earned points.
    pub elapsed: i64,
    pub tried: i64,
    pub solved: i64,
}

/// What a member is ranked by, from the weightiest field down. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub points: i64,
    proofs_at_floor: i64,
    elapsed: Reverse<i64>,
}

impl Scoring {
    pub fn is_at_floor(self, sums: Sums) -> bool {
        self == Self::Floored && sums.points <= 0
    }

    pub fn merit(self, sums: Sums) -> Merit {
        if self.is_at_floor(sums) {
            return Merit { points: 0, proofs_at_floor: sums.solved, elapsed: Reverse(0) };
        }
        Merit { points: sums.points, proofs_at_floor: 0, elapsed: Reverse(sums.elapsed) }
    }
}

/// A team's points and time, to be shared out among `members`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: i64,
    /// Milliseconds spent on the answers that earned points.
    pub elapsed: i64,
    pub members: i64,
}

impl Score {
    /// `Less` when this one ranks higher. Means are compared.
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

/// A team's score, from its members' merits, best first: the sum of the `best` so many, or else
/// the mean of all. A team without members has none.
pub fn team_score(merits: impl Iterator<Item = Merit>, best: Option<i64>) -> Option<Score> {
    let own = |merit: Merit| Score { points: merit.points, elapsed: merit.elapsed.0, members: 1 };
    let scores = merits.map(own);
    match best {
        Some(best) => {
            scores.take(best as usize).reduce(Score::plus).map(|sum| Score { members: 1, ..sum })
        }
        None => scores.reduce(Score::plus),
    }
}

/// Teams from best to worst, each with its rank. Ties share one.
pub fn ranked<T>(teams: Vec<T>, score: impl Fn(&T) -> Score) -> Vec<(usize, T)> {
    ranked_by(teams, |a, b| score(a).order(score(b)))
}

/// The items in `order`, each with its rank. Ties share one.
pub fn ranked_by<T>(mut items: Vec<T>, order: impl Fn(&T, &T) -> Ordering) -> Vec<(usize, T)> {
    items.sort_by(&order);
    let mut ranks: Vec<(usize, T)> = Vec::with_capacity(items.len());
    for item in items {
        let tied = ranks.last().filter(|(_, last)| order(last, &item).is_eq());
        ranks.push((tied.map_or(ranks.len() + 1, |&(rank, _)| rank), item));
    }
    ranks
}
