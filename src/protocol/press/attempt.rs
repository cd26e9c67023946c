//! The controls on a puzzle, wherever it came from.

use super::presses;
use crate::ids::PuzzleId;
use crate::puzzle::Side;

presses! { AttemptPress:
    "call" Call { puzzle: PuzzleId, side: Side }
    "prove" Prove { puzzle: PuzzleId }
    "hint" Hint { puzzle: PuzzleId, second: bool }
    "solution" Solution { puzzle: PuzzleId }
    /// Step 0 opens a new message at the first step.
    "step" Step { puzzle: PuzzleId, step: u8 }
    /// The whole proof, with its picture.
    "why" Why { puzzle: PuzzleId }
    /// A closed daily, tried again for nothing.
    "retry" Retry { puzzle: PuzzleId }
    /// Opens the table to fill in, and takes the cells that were ticked in it.
    "table" Table { puzzle: PuzzleId }
    "pattern" Pattern { puzzle: PuzzleId, pick: u8 }
}
