//! The controls that only a daily has.

use super::presses;
use crate::ids::PuzzleId;

presses! { DailyPress:
    "ping" Ping {}
    /// Posts the member's result without its answer.
    "share" Share { puzzle: PuzzleId }
}
