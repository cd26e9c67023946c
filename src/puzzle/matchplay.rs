//! A whole game against perfect play, and its review.

use super::{InputError, Level, Move, Position, Side};

/// Fast-forwarding stops here. Perfect play from 10^18 takes a few hundred moves.
const LONGEST_SKIP: usize = 2_000;

#[derive(Clone)]
pub struct Match {
    /// Each position in which a move was made, with that move.
    pub turns: Vec<(Position, Move)>,
    pub now: Position,
}

/// The move at which a won game was lost.
pub struct Blunder {
    /// Counted among that side's own moves, from 1.
    pub number: usize,
    pub position: Position,
    pub played: Move,
    pub better: Move,
}

impl Match {
    pub fn replay(start: Position, moves: &[Move]) -> Result<Self, InputError> {
        let mut game = Self { turns: Vec::new(), now: start };
        moves.iter().try_for_each(|&chosen| game.play(chosen))?;
        Ok(game)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.turns.iter().map(|&(_, chosen)| chosen).collect()
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), InputError> {
        let next = self.now.after(chosen)?;
        self.turns.push((std::mem::replace(&mut self.now, next), chosen));
        Ok(())
    }

    /// The bot's turn: a quick win if it has one, or else the most testing move.
    pub fn reply(&mut self) -> Result<(), InputError> {
        let solution = self.now.solve()?;
        let testing = solution.best.is_none().then(|| self.now.testing_move(Level::nearest(1)));
        let chosen = testing.flatten().or_else(|| self.now.swift_move(solution));
        chosen.map_or(Ok(()), |chosen| self.play(chosen))
    }

    /// Plays perfectly for both sides, to the end.
    pub fn fast_forward(&mut self) -> Result<(), InputError> {
        for _ in 0..LONGEST_SKIP {
            let Some(chosen) = self.now.swift_move(self.now.solve()?) else { break };
            self.play(chosen)?;
        }
        Ok(())
    }

    /// Against perfect play a game is lost at most once.
    pub fn blunder(&self, side: Side) -> Result<Option<Blunder>, InputError> {
        let own = self.turns.iter().filter(|(position, _)| position.mover() == side);
        for (index, (position, played)) in own.enumerate() {
            if position.after(*played)?.solve()?.winner != side {
                let blunder = |better| Blunder {
                    number: index + 1,
                    position: position.clone(),
                    played: *played,
                    better,
                };
                return Ok(position.solve()?.best.map(blunder));
            }
        }
        Ok(None)
    }
}
