//! A state together with its game: what the rest of the program holds.

use std::fmt;
use std::ops::Deref;

use super::{AnyState, Argument, Explanation, Game, InputError, Method, Move, Solution, State};
use crate::text::words::spaced;

/// Displays in input form, which is also how it is stored.
#[derive(Clone)]
pub struct Position {
    pub game: &'static Game,
    state: AnyState,
}

impl Position {
    pub(super) fn new(game: &'static Game, state: AnyState) -> Self {
        Self { game, state }
    }

    pub fn after(&self, chosen: Move) -> Result<Self, InputError> {
        Ok(Self { game: self.game, state: self.state.play(chosen)? })
    }

    pub fn is_over(&self) -> bool {
        self.moves(1).is_empty()
    }

    /// Solves a starting position by one of its game's textbook methods.
    pub fn solve_by(&self, method: &Method) -> Result<Solution, InputError> {
        method.solve.run(self)
    }

    /// The proof for a starting position, in all its forms.
    pub fn explain(&self, solution: Solution) -> Explanation {
        let Argument { text, details } = self.argument(solution);
        Explanation { text, details, steps: self.steps(solution), figure: self.figure(solution) }
    }

    /// Equal for positions that are the same puzzle, and different between games.
    pub fn identity(&self) -> String {
        format!("{} {}", self.game, self.written(&self.key()))
    }

    /// Whether showing this position's solution would give away the open puzzle.
    pub fn gives_away(&self, open: &Self) -> bool {
        if self.game == open.game {
            return self.identity() == open.identity() || self.reveals(&**open);
        }
        let Some(rule) = open.game.as_mystery.filter(|_| self.rule().is_some()) else {
            return false;
        };
        let translated = self.game.restore(&format!("{rule}: {}", spaced(&open.numbers())));
        translated.is_ok_and(|open| self.gives_away(&open))
    }

    /// Whether a lesson says who wins it, or has the table of its rule.
    pub fn is_worked_example(&self) -> bool {
        let examples = self.game.worked_examples.iter().flat_map(|text| self.game.restore(text));
        let mut alike = examples.filter(|example| example.rule() == self.rule());
        alike.any(|example| self.rule().is_some() || example.key() == self.key())
    }

    fn written(&self, numbers: &[u64]) -> String {
        match self.rule() {
            Some(rule) => format!("{rule}: {}", spaced(numbers)),
            None => spaced(numbers),
        }
    }
}

impl Deref for Position {
    type Target = dyn State;

    fn deref(&self) -> &Self::Target {
        &*self.state
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(&self.numbers()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.game)
    }
}
