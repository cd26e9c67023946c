//! What has been achieved: boards, profiles, and a member's own data.

pub mod leaderboard;
mod privacy;
mod profile;

use super::core::App;
use super::core::command::Command;
use crate::protocol::press::RecordsPress;
use crate::protocol::{Manner, Pressed, Reply, Request, Result};

pub const COMMANDS: &[Command] = &[
    Command::of::<leaderboard::Leaderboard>(),
    Command::of::<profile::Profile>(),
    Command::of::<privacy::Export>(),
    Command::of::<privacy::Delete>(),
];

pub fn manner(_request: &Request, pressed: &Pressed, _press: &RecordsPress) -> Manner {
    pressed.in_place()
}

pub async fn press(app: &App, request: &Request, press: RecordsPress) -> Result<Reply> {
    let message = match press {
        RecordsPress::Board { by, period, game, source, season, page } => {
            let season = Some(season.into());
            let query = leaderboard::Query { by, period, game: game.0, source: source.0, season };
            leaderboard::show(app, request, query, page).await
        }
        RecordsPress::Forget { member, asked } => {
            privacy::forget(app, request, member, asked).await
        }
    };
    message.map(Reply::Show)
}
