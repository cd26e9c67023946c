//! `/learn`.

use crate::app::core::App;
use crate::app::core::command::{Command, Reach, Slash};
use crate::protocol::options::{AnyGame, options};
use crate::protocol::press::{LearnPress, Maybe, TrainPress};
use crate::protocol::{Manner, Message, Pressed, Reply, Request, Result, Tone, stale};
use crate::puzzle::words::joined;
use crate::puzzle::{Game, games};

pub const COMMANDS: &[Command] = &[Command::of::<Learn>()];

pub fn manner(pressed: &Pressed, _press: &LearnPress) -> Manner {
    pressed.in_place()
}

pub async fn press(
    _app: &App,
    _request: &Request,
    _pressed: &Pressed,
    press: LearnPress,
) -> Result<Reply> {
    match press {
        LearnPress::Page { game, page: number } => page(game, number).map(Reply::Show),
        LearnPress::Course {} => Ok(contents().into()),
    }
}

options! {
    pub struct Learn {
        /// Default: choose from a list
        game: Option<AnyGame>,
    }
}

impl Slash for Learn {
    const PATH: &str = "learn";
    const ABOUT: &str =
        "A game's rules, a worked example, the proof, the methods and the usual mistakes";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, _: &App, _: &Request) -> Result<Message> {
        self.game.map_or_else(|| Ok(contents()), |game| page(game, 1))
    }
}

fn contents() -> Message {
    games::ALL.iter().fold(Message::titled(Tone::Puzzle, "Which game?"), |message, &game| {
        let topics =
            joined(game.tiers.iter().map(|tier| format!("{}: {}", tier.level, tier.topic)), " · ");
        message
            .line(format!("**{}**\n-# {topics}", game.title))
            .main(game.title, LearnPress::Page { game, page: 1 })
    })
}

/// Pages count from 1.
pub fn page(game: &'static Game, number: u8) -> Result<Message> {
    let pages: Vec<&str> = game.pages().collect();
    let text = pages.get(usize::from(number).wrapping_sub(1)).ok_or_else(stale)?;
    let mut message = Message::new(format!(
        "-# {} · page {number} of {}\n{}",
        game.title,
        pages.len(),
        text.trim()
    ));
    if number > 1 {
        message = message.quiet("Back", LearnPress::Page { game, page: number - 1 });
    }
    if usize::from(number) < pages.len() {
        message = message.main("Next page", LearnPress::Page { game, page: number + 1 });
    }
    Ok(message
        .quiet("Practise", TrainPress::Practice { game: Maybe(Some(game)), level: Maybe(None) }))
}
