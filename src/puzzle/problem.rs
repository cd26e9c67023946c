//! A position set as a puzzle: its winner, and the move that proves it.

use super::{Game, InputError, Level, Move, Position, Rng, Side, Solution};

/// How many times a deal is redrawn to avoid a known position. Small levels can run out.
const REDRAWS: usize = 40;

/// Draws until a position's identity is not `known`, or it has tried enough.
pub fn unknown(mut draw: impl FnMut() -> Position, known: impl Fn(&str) -> bool) -> Position {
    (0..REDRAWS).map(|_| draw()).find(|position| !known(&position.identity())).unwrap_or_else(draw)
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub position: Position,
    pub level: Level,
    pub winner: Side,
    /// The first player's least winning move or, when the second player wins, the bot's opening.
    pub first_move: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Wins,
    /// It wins, but the level asks for another move.
    TooEasy,
    Loses,
}

impl Problem {
    /// Solves a position. One with no move at all leaves nothing to prove, and is refused.
    pub fn new(position: Position, level: Level) -> Result<Self, InputError> {
        let Solution { winner, best } = position.solve()?;
        let first_move = best.or_else(|| position.testing_move(level)).ok_or_else(|| {
            InputError(format!("`{position}` has no legal move, so there is nothing to prove."))
        })?;
        Ok(Self { position, level, winner, first_move })
    }

    /// A random puzzle at the game's nearest level, preferring one that `known` rejects.
    pub fn deal(
        game: &'static Game,
        level: Level,
        rng: &mut Rng,
        known: impl Fn(&str) -> bool,
    ) -> Self {
        let level = game.tier(level).level;
        // The coin comes first, so that redrawing cannot favour a side.
        let winner = Side::toss(rng);
        let fresh = unknown(|| game.position(&(game.deal)(level, winner, rng)), known);
        Self::new(fresh, level).expect("a dealt position is small and has a move")
    }

    pub fn game(&self) -> &'static Game {
        self.position.game
    }

    pub fn solution(&self) -> Solution {
        Solution {
            winner: self.winner,
            best: (self.winner == Side::First).then_some(self.first_move),
        }
    }

    /// The bot's move that the member has to answer.
    pub fn opening(&self) -> Option<Move> {
        (self.winner == Side::Second).then_some(self.first_move)
    }

    /// The position in which the member makes the winner's move.
    pub fn to_prove(&self) -> Position {
        let opened = self.opening().and_then(|opening| self.position.after(opening).ok());
        opened.unwrap_or_else(|| self.position.clone())
    }

    /// Accepts every winning move, whether or not the solver would pick it.
    pub fn judge(&self, chosen: Move) -> Result<Proof, InputError> {
        let position = self.to_prove();
        Ok(if position.after(chosen)?.solve()?.winner != self.winner {
            Proof::Loses
        } else if position.too_easy(chosen, self.level) {
            Proof::TooEasy
        } else {
            Proof::Wins
        })
    }

    /// The answer in one line.
    pub fn summary(&self) -> String {
        let winner = self.game().side(self.winner);

        let opened = self.to_prove();
        match self.opening().and_then(|_| opened.solve().ok()?.best) {
            Some(reply) => format!(
                "{winner} wins: if {}, {}",
                self.position.narrate(self.first_move),
                opened.narrate(reply)
            ),
            None => format!("{winner} wins: {}", self.position.narrate(self.first_move)),
        }
    }
}
