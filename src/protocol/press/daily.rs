//! The controls that only a daily has.

use super::presses;
use crate::ids::PuzzleId;

presses! { DailyPress:
    "ping" Ping {}
    /// The same as `/daily`.
    "daily" Today {}
    /// Posts the member's result without its answer.
    "share" Share { puzzle: PuzzleId }
}
