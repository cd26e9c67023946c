//! What each game says and does at one moment of play.

use std::sync::Arc;

use super::figure::Figure;
use super::numbers::Value;
use super::{InputError, Level, Move, Rng, Side, Solution};
use crate::solver::mystery::Rule;

/// A proof about one position, in three forms.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// At most about 1,200 characters, so that a verdict fits beside it.
    pub text: String,
    /// The part of the proof that is too long for a message.
    pub details: Option<String>,
    pub steps: Vec<String>,
    pub figure: Figure,
}

pub type AnyState = Arc<dyn State>;

/// A state, or why the rules do not allow it.
pub type Reached = Result<AnyState, InputError>;

/// A moment in a game.
pub trait State: Send + Sync {
    /// The rule, in a game where it is part of the position.
    fn rule(&self) -> Option<&Rule> {
        None
    }
    /// The numbers in input order.
    fn numbers(&self) -> Vec<u64>;
    /// Equal for positions that are the same puzzle, if they have the same rule.
    fn key(&self) -> Vec<u64>;
    /// Whether showing this state's solution would give away `open`, another puzzle of its game.
    /// It must not depend on who wins `open`, or a refusal would tell.
    fn reveals(&self, open: &dyn State) -> bool;
    /// A new start that shares more with this one than its level and family, if the game has such.
    fn sibling(&self, _level: Level, _winner: Side, _rng: &mut Rng) -> Option<AnyState> {
        None
    }
    /// Which kind of position this is, where the generator mixes kinds in set shares.
    fn family(&self) -> u8 {
        0
    }
    /// Whether explaining it may take more than a moment.
    fn is_heavy(&self) -> bool;
    fn mover(&self) -> Side;
    /// Who wins from here. Fails only past the work budget.
    fn solve(&self) -> Result<Solution, InputError>;
    /// The first `limit` legal moves. None means that the game is over.
    fn moves(&self, limit: usize) -> Vec<Move>;
    /// The state after a move, or why the rules forbid it.
    fn play(&self, chosen: Move) -> Reached;
    /// The move that these typed values name.
    fn read_move(&self, values: &[Value]) -> Result<Move, InputError>;
    /// For a mover who loses: the move that is hardest to answer.
    fn testing_move(&self, level: Level) -> Option<Move>;
    /// Perfect play that ends the game soon. `solution` is this state's.
    fn swift_move(&self, solution: Solution) -> Option<Move>;
    /// Whether a winning move is too obvious to count as this level's proof.
    fn too_easy(&self, _chosen: Move, _level: Level) -> bool {
        false
    }
    /// What the level asks of a proof, beyond that it wins.
    fn caveat(&self, _level: Level) -> Option<&'static str> {
        None
    }

    /// The rules, with this position's numbers in them.
    fn rules(&self) -> String;
    /// What the mover has to choose.
    fn prompt(&self) -> String;
    /// What to type for a move, in at most 100 characters of plain text.
    fn typing_help(&self, level: Level) -> String;
    /// A move in a few characters, such as `x = 6`.
    fn label(&self, chosen: Move) -> String;
    /// A move as an event, such as `Takahashi picks 6`.
    fn narrate(&self, chosen: Move) -> String;
    /// Why a legal move wins, or its refutation.
    fn comment(&self, chosen: Move) -> String;
    /// A hint about this position that reads alike whoever wins.
    fn nudge(&self) -> String;
    /// Why a starting position has its winner, in a sentence or two of at most 220 characters.
    fn reason(&self, solution: Solution) -> String;
    /// The picture of a starting position's proof.
    fn figure(&self, solution: Solution) -> Figure {
        self.explain(solution).figure
    }
    /// A starting position's proof, a step at a time.
    fn steps(&self, solution: Solution) -> Vec<String> {
        self.explain(solution).steps
    }
    /// The proof for a starting position.
    fn explain(&self, solution: Solution) -> Explanation;
}
