//! What a member does alone: practising, asking for a solution, playing, and learning.

pub mod batch;
pub mod learn;
pub mod play;
pub mod practice;
mod solve;

use self::play::Act;
use super::attempt::move_form;
use super::core::App;
use super::core::command::Command;
use crate::protocol::press::TrainPress;
use crate::protocol::{Manner, Pressed, Reply, Request, Result};

pub const COMMANDS: &[Command] = &[
    Command::of::<practice::Practice>(),
    Command::of::<solve::Solve>(),
    Command::of::<play::PlayGame>(),
    Command::of::<batch::CheckProgram>(),
];

pub fn manner(pressed: &Pressed, press: &TrainPress) -> Manner {
    match (press, pressed.typed()) {
        (TrainPress::TypeMove { .. }, None) => Manner::Form(move_form(press.clone(), None)),
        (&TrainPress::Paste { batch }, None) => Manner::Form(batch::form(batch)),
        (TrainPress::Paste { .. } | TrainPress::Walk { step: 0, .. }, _) => Manner::Private,
        _ => pressed.in_place(),
    }
}

pub async fn press(
    app: &App,
    request: &Request,
    pressed: &Pressed,
    press: TrainPress,
) -> Result<Reply> {
    let act = |play, act| play::act(app, request, play, act);
    let message = match press {
        TrainPress::Walk { game, numbers, step } => {
            solve::walk(app, request, game, numbers, step).await
        }
        TrainPress::Practice { game, level } => {
            practice::deal(app, request, game.0, level.0, true).await
        }
        TrainPress::Play { game } => play::start(app, request, game, None, None).await,
        TrainPress::Move { play, turn, chosen } => act(play, Act::Move(turn, chosen)).await,
        TrainPress::TypeMove { play, turn } => match pressed.typed() {
            Some(text) => act(play, Act::Typed(turn, text.to_owned())).await,
            None => return play::open_form(app, request, play, turn).await,
        },
        TrainPress::Resign { play } => act(play, Act::Resign).await,
        TrainPress::Forward { play } => act(play, Act::Forward).await,
        TrainPress::Batch { game, level } => batch::deal(app, request, game, Some(level)).await,
        TrainPress::Paste { batch } => match pressed.typed() {
            Some(text) => batch::check(app, request, batch, text).await,
            None => return batch::open_form(app, request, batch).await,
        },
    };
    message.map(Reply::Show)
}
