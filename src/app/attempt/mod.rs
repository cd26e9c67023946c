//! Call, then prove: one member at one puzzle, wherever it came from.
//!
//! The attempt is one private message, which each press changes in place.

mod answer;
mod card;
mod disclosure;
pub mod in_contest;
mod judging;
mod presses;
mod progress;
pub mod table;
mod verdict;

use std::time::Duration;

pub use card::{card, move_controls, move_form, proof_task, shares};
pub use disclosure::{Disclosure, Viewers};
pub use judging::Judged;
pub use presses::{manner, press};
pub use progress::{Progress, Seen};

use super::core::command::Command;
use crate::calendar::DAY;

/// How long a practice puzzle can be answered.
pub const PRACTICE_LIFE: Duration = DAY.saturating_mul(7);

pub const COMMANDS: &[Command] = &[Command::of::<answer::TypeAnswer>()];
