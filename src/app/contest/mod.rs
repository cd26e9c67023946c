//! Competitions on one engine: open contests, live contests and duels.

mod clock;
mod duel;
mod engine;
mod manage;
mod member;
mod outbox;
mod plan;
pub mod posts;
pub mod results;
mod standings;
mod start;

pub use clock::keep_time;
pub use duel::{is_duelling, record};
pub use engine::{attend, round_delivered};
pub use start::starters;

use self::duel::Response;
use super::core::App;
use super::core::command::Command;
use crate::protocol::press::ContestPress;
use crate::protocol::{Manner, Pressed, Reply, Request, Result};

pub const COMMANDS: &[Command] = &[
    Command::of::<duel::Duel>(),
    Command::of::<start::Start>(),
    Command::of::<manage::Standings>(),
    Command::of::<manage::Stop>(),
    Command::of::<manage::Results>(),
];

pub fn manner(pressed: &Pressed, press: &ContestPress) -> Manner {
    match press {
        ContestPress::Start { .. } | ContestPress::Review { .. } => pressed.in_place(),
        _ => Manner::Private,
    }
}

pub async fn press(app: &App, request: &Request, press: ContestPress) -> Result<Reply> {
    let respond = |contest, response| duel::respond(app, request, contest, response);
    let message = match press {
        ContestPress::Start { contest } => member::next_puzzle(app, request, contest).await,
        ContestPress::Join { contest } => member::join(app, request, contest).await,
        ContestPress::Begin { contest } => manage::begin_now(app, request, contest).await,
        ContestPress::Review { contest, round } => {
            member::review(app, request, contest, round).await
        }
        ContestPress::List { .. } => Err(crate::protocol::stale()),
        ContestPress::Accept { contest } => respond(contest, Response::Accept).await,
        ContestPress::Decline { contest } => respond(contest, Response::Decline).await,
        ContestPress::Withdraw { contest } => respond(contest, Response::Withdraw).await,
    };
    message.map(Reply::Show)
}
