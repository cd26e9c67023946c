//! The controls of practice, `/solve`, `/play` and `/batch`.

use super::{Maybe, presses};
use crate::ids::{BatchId, PlayId};
use crate::puzzle::{Game, Level, Move};

presses! { TrainPress:
    "walk" Walk { game: &'static Game, numbers: String, step: u8 }
    "practice" Practice { game: Maybe<&'static Game>, level: Maybe<Level> }
    "play" Play { game: &'static Game }
    /// `turn` is the number of moves made, so that an old button cannot move twice.
    "move" Move { play: PlayId, turn: usize, chosen: Move }
    "type-move" TypeMove { play: PlayId, turn: usize }
    "resign" Resign { play: PlayId }
    "forward" Forward { play: PlayId }
    "batch" Batch { game: &'static Game, level: Level }
    "paste" Paste { batch: BatchId }
}
