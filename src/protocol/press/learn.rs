//! The controls of the course and of each game's pages.

use super::presses;
use crate::puzzle::Game;

presses! { LearnPress:
    "learn" Page { game: &'static Game, page: u8 }
    /// The course, with the member's progress.
    "course" Course {}
}
