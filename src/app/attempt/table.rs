//! A table of wins and losses that the member fills in, as an aid on a practice puzzle.

use crate::app::core::App;
use crate::ids::PuzzleId;
use crate::protocol::{Message, Pressed, Request, Result, stale};

pub async fn fill(_: &App, _: &Request, _: &Pressed, _: PuzzleId) -> Result<Message> {
    Err(stale())
}

pub async fn pick(_: &App, _: &Request, _: PuzzleId, _pattern: u8) -> Result<Message> {
    Err(stale())
}
