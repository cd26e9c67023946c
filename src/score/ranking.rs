//! Members in the order of their scores.

use std::cmp::Reverse;

use crate::ids::UserId;

/// What a member has on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardScore {
    pub member: UserId,
    pub score: i64,
    /// The best streak, or the number of results. It orders a tie without breaking it.
    pub detail: i64,
}

/// Best first, with ties in a fixed order.
#[derive(Clone, Debug)]
pub struct Ranking(Vec<BoardScore>);

fn order(entry: &BoardScore) -> impl Ord + use<> {
    (Reverse(entry.score), Reverse(entry.detail), entry.member)
}

impl Ranking {
    pub fn new(mut scores: Vec<BoardScore>) -> Self {
        scores.sort_unstable_by_key(order);
        Self(scores)
    }

    pub fn all(&self) -> &[BoardScore] {
        &self.0
    }

    /// Those with one of the first `ranks` ranks.
    pub fn top(&self, ranks: usize) -> &[BoardScore] {
        &self.0[..self.0.partition_point(|entry| self.rank(entry.score) <= ranks)]
    }

    /// From 1. Equal scores share a rank, and the ranks after it are skipped.
    pub fn rank(&self, score: i64) -> usize {
        self.0.partition_point(|entry| entry.score > score) + 1
    }

    /// Where an entry stands in [`Self::all`].
    pub fn index_of(&self, entry: &BoardScore) -> Option<usize> {
        self.0.binary_search_by_key(&order(entry), order).ok()
    }

    pub fn of(&self, member: UserId) -> Option<BoardScore> {
        self.0.iter().find(|entry| entry.member == member).copied()
    }

    /// Gives a member another score, or with none takes them off.
    pub fn set(&mut self, member: UserId, entry: Option<BoardScore>) {
        self.0.retain(|other| other.member != member);
        if let Some(entry) = entry {
            let index = self.0.partition_point(|other| order(other) < order(&entry));
            self.0.insert(index, entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(member: u64, score: i64) -> BoardScore {
        BoardScore { member: UserId(member), score, detail: 0 }
    }

    #[test]
    fn ties_share_a_rank_and_a_place_on_the_podium() {
        let scores = (1..).zip([10, 30, 20, 20, 20]).map(|(member, score)| entry(member, score));
        let ranking = Ranking::new(scores.collect());
        assert_eq!([30, 20, 10].map(|score| ranking.rank(score)), [1, 2, 5]);
        assert_eq!([1, 3, 5].map(|ranks| ranking.top(ranks).len()), [1, 4, 5]);
        assert_eq!(ranking.index_of(&entry(4, 20)), Some(2));
        assert_eq!([4, 6].map(|member| ranking.of(UserId(member))), [Some(entry(4, 20)), None]);
    }

    #[test]
    fn setting_a_score_gives_what_ranking_afresh_gives() {
        let mut ranking = Ranking::new(vec![entry(1, 10), entry(2, 20), entry(3, 30)]);
        ranking.set(UserId(1), Some(entry(1, 30)));
        ranking.set(UserId(2), None);
        ranking.set(UserId(4), Some(entry(4, 5)));
        assert_eq!(ranking.all(), [entry(1, 30), entry(3, 30), entry(4, 5)]);
    }
}
