//! The textbook method: search the game itself, with no table, period or nimber.

use std::collections::HashMap;

use super::Rule;

/// The most positions that a search may have to visit.
pub const SEARCH_LIMIT: u64 = 2_000;

pub struct Search<'a> {
    rule: &'a Rule,
    known: HashMap<Vec<u64>, bool>,
}

impl<'a> Search<'a> {
    pub fn new(rule: &'a Rule) -> Self {
        Self { rule, known: HashMap::new() }
    }

    pub fn mover_wins(&mut self, numbers: &[u64]) -> bool {
        if let Some(&wins) = self.known.get(numbers) {
            return wins;
        }
        let (mut wins, mut stuck) = (false, true);
        for (index, &n) in numbers.iter().enumerate() {
            for left in (0..n).filter(|&left| self.rule.step(n, left).is_some()) {
                let mut next = numbers.to_vec();
                next[index] = left;
                stuck = false;
                wins = wins || !self.mover_wins(&next);
            }
        }
        let wins = if stuck { self.rule.misere } else { wins };
        self.known.insert(numbers.to_vec(), wins);
        wins
    }
}
