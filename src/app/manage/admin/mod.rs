//! `/admin`: exports, seasons, and corrections to the boards.

mod corrections;
mod export;
mod grades;
mod season;

use crate::app::core::command::Command;

pub const COMMANDS: &[Command] = &[
    Command::of::<export::Export>(),
    Command::of::<corrections::RemoveMember>(),
    Command::of::<season::NewSeason>(),
    Command::of::<corrections::Adjust>(),
];
