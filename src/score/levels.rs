//! What to deal a member who has asked for no level: where they stand in each game, and how often
//! that game should come.

use super::Outcome;
use super::rating::{Pool, Rating, Ratings};
use crate::puzzle::{Game, Level, games};

const PROOFS_TO_RISE: u32 = 3;
const MISSES_TO_FALL: u32 = 2;
/// A game is mastered too when its rating gives this chance at its top level.
const MASTERY: f64 = 0.9;
/// How much more often a game is dealt while it is not mastered.
const WEIGHT_UNMASTERED: u32 = 20;

/// One of the member's finished, rated attempts.
#[derive(Clone, Copy)]
pub struct Past {
    pub game: &'static Game,
    pub level: Level,
    pub outcome: Outcome,
    pub hints: i64,
    /// The rating that it left them with.
    pub rating: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    pub game: &'static Game,
    pub level: Level,
    pub mastered: bool,
}

impl Footing {
    /// Three proofs in a row bring the next level, and two misses the one before. `recent` has
    /// each game's oldest first; where it does not reach back to the start, the rating of then decides.
    pub fn in_game(game: &'static Game, recent: &[Past], ratings: &Ratings) -> Self {
        let own: Vec<&Past> = recent.iter().filter(|past| past.game == game).collect();
        let rating = ratings.get(Pool::Game(game));
        let level = match (own.first(), rating) {
            (Some(oldest), Some(rating)) if rating.games > own.len() as i64 => {
                let suited = Rating { value: oldest.rating, ..rating }.suitable_level(game);
                if oldest.outcome == Outcome::Solved { suited.max(oldest.level) } else { suited }
            }
            (None, Some(rating)) => rating.suitable_level(game),
            _ => game.tiers[0].level,
        };
        let top = game.tier(Level::nearest(5)).level;
        let strong = |rating: Rating| rating.is_settled() && rating.chance(top) >= MASTERY;
        let mut footing =
            Self { game, level, mastered: own.is_empty() && rating.is_some_and(strong) };
        let (mut proofs, mut misses) = (0, 0);
        for past in own {
            // An easier proof, a harder miss, or a proof with the second hint says nothing of this level.
            match past.outcome {
                Outcome::Solved if past.level < footing.level || past.hints >= 2 => {}
                Outcome::Solved => (proofs, misses) = (proofs + 1, 0),
                _ if past.level > footing.level => {}
                _ => (proofs, misses, footing.mastered) = (0, misses + 1, false),
            }
            if proofs == PROOFS_TO_RISE {
                (proofs, footing.mastered) = (0, footing.level == top);
                footing.step(1);
            } else if misses == MISSES_TO_FALL {
                misses = 0;
                footing.step(-1);
            }
        }
        // A mastered game comes so seldom that its last three proofs may be out of reach.
        footing.mastered |= misses == 0 && footing.level == top && rating.is_some_and(strong);
        footing
    }

    /// The games that are within reach: those that start no higher than the member has come in any.
    pub fn in_every_game(recent: &[Past], ratings: &Ratings) -> Vec<Self> {
        let all = games::ALL.iter().map(|&game| Self::in_game(game, recent, ratings));
        let mut all: Vec<Self> = all.collect();
        let played = all.iter().filter(|footing| ratings.get(Pool::Game(footing.game)).is_some());
        let reached = played.map(|footing| footing.level.number() + i64::from(footing.mastered));
        let reach = reached.max().unwrap_or(1);
        all.retain(|footing| footing.game.tiers[0].level.number() <= reach);
        all
    }

    /// Its share of the deals, against the other games'.
    pub fn weight(&self) -> u32 {
        if self.mastered { 1 } else { WEIGHT_UNMASTERED }
    }

    fn step(&mut self, by: i64) {
        self.level = self.game.tier(Level::nearest(self.level.number() + by)).level;
    }
}

#[cfg(test)]
mod tests;
