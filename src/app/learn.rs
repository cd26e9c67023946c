//! `/learn` and `/help`.

use super::commands::{self, Command, Kind, Opt};
use super::error::{Result, stale};
use super::press::{Maybe, Press};
use super::{Message, Options};
use crate::puzzle::words::joined;
use crate::puzzle::{Game, games};

pub static COMMAND: Command = Command {
    path: "learn",
    about: "A game's rules, a worked example, the proof, the methods and the usual mistakes",
    options: &[Opt::optional("game", Kind::GAME, "Default: choose from a list")],
    public: |_| false,
    run: |_, _, options| Box::pin(async { first_page(options, contents) }),
};

pub static HELP: Command = Command {
    path: "help",
    about: "How it works, and every command",
    options: &[Opt::optional("game", Kind::GAME, "Show this game's rules instead")],
    public: |_| false,
    run: |_, _, options| Box::pin(async { first_page(options, help) }),
};

fn first_page(options: &Options, otherwise: fn() -> Message) -> Result<Message> {
    options.choice("game")?.map_or_else(|| Ok(otherwise()), |game| page(game, 1))
}

fn contents() -> Message {
    games::ALL.iter().fold(Message::new("### Which game?"), |message, &game| {
        let topics =
            joined(game.tiers.iter().map(|tier| format!("{}: {}", tier.level, tier.topic)), " · ");
        message
            .line(format!("**{}**\n-# {topics}", game.title))
            .main(game.title, Press::Learn { game, page: 1 })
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
        message = message.quiet("Back", Press::Learn { game, page: number - 1 });
    }
    if usize::from(number) < pages.len() {
        message = message.main("Next page", Press::Learn { game, page: number + 1 });
    }
    Ok(message.quiet("Practise", Press::Practice { game: Maybe(Some(game)), level: Maybe(None) }))
}

fn help() -> Message {
    let own = commands::ALL.iter().filter(|command| command.path == command.root());
    let lines = own.map(|command| format!("`/{}` {}", command.path, command.about));
    let groups = commands::GROUPS.iter().map(|&(root, about)| {
        let parts = commands::ALL.iter().filter(|command| command.root() == root);
        format!(
            "`/{root}` {about}: {}",
            joined(parts.map(|command| &command.path[root.len() + 1..]), ", ")
        )
    });
    Message::new("### Who wins?")
        .line("I deal a position in a two-player number game. You **call** the winner, then **prove** it with the winning move. Each step gets one try, and only you see the verdict.")
        .line("A right call earns 10 × level, and a right proof as much again. A wrong call costs 20 × (level − 1), so level 1 risks no points and guessing does not pay. A miss lowers your rating, which only picks your level and has a board of its own.\n")
        .line(joined(lines.chain(groups), "\n"))
        .main("Practise", Press::Practice { game: Maybe(None), level: Maybe(None) })
}
