//! `/help`.

use super::router;
use super::train::learn;
use crate::app::core::App;
use crate::app::core::command::{Command, Reach, Slash};
use crate::protocol::options::{AnyGame, options};
use crate::protocol::press::{Maybe, TrainPress};
use crate::protocol::{Message, Request, Result, Tone};
use crate::puzzle::words::joined;

pub const COMMANDS: &[Command] = &[Command::of::<Help>()];

options! {
    pub struct Help {
        /// Show this game's rules instead
        game: Option<AnyGame>,
    }
}

impl Slash for Help {
    const PATH: &str = "help";
    const ABOUT: &str = "How it works, and every command";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, _: &App, _: &Request) -> Result<Message> {
        self.game.map_or_else(|| Ok(help()), |game| learn::page(game, 1))
    }
}

fn help() -> Message {
    let own = router::commands().filter(|command| command.path == command.root());
    let lines = own.map(|command| format!("`/{}` {}", command.path, command.about));
    let groups = router::GROUPS.iter().map(|&(root, about)| {
        let parts = router::commands().filter(|command| command.root() == root);
        format!(
            "`/{root}` {about}: {}",
            joined(parts.map(|command| &command.path[root.len() + 1..]), ", ")
        )
    });
    Message::titled(Tone::Plain, "Who wins?")
        .line("I deal a position in a two-player number game. You **call** the winner, then **prove** it with the winning move. Each step gets one try, and only you see the verdict.")
        .line("A right call earns 10 × level, and a right proof as much again. A wrong call costs 20 × (level − 1), so level 1 risks no points and guessing does not pay. A miss lowers your rating, which only picks your level and has a board of its own.\n")
        .line(joined(lines.chain(groups), "\n"))
        .main("Practise", TrainPress::Practice { game: Maybe(None), level: Maybe(None) })
}
