//! Every slash command, declared once for Discord, the console, `/help` and the manual.

mod spec;

pub use spec::{Command, Kind, Opt};

use super::error::{Result, refusal};
use super::{App, Message, Options, Request};
use super::{
    admin, attempt, batch, contest, daily, leaderboard, learn, play, practice, privacy, profile,
    setup, solve,
};

pub static ALL: &[&Command] = &[
    &practice::COMMAND,
    &attempt::ANSWER,
    &daily::COMMAND,
    &learn::COMMAND,
    &solve::COMMAND,
    &play::COMMAND,
    &batch::COMMAND,
    &leaderboard::COMMAND,
    &profile::COMMAND,
    &contest::DUEL,
    &contest::START,
    &contest::STANDINGS,
    &contest::STOP,
    &contest::RESULTS,
    &privacy::EXPORT,
    &privacy::DELETE,
    &learn::HELP,
    &setup::DAILY,
    &setup::RULES,
    &setup::SHOW,
    &setup::OFF,
    &admin::EXPORT,
    &admin::REMOVE_MEMBER,
    &admin::NEW_SEASON,
];

/// The descriptions of the commands that only hold subcommands.
pub static GROUPS: [(&str, &str); 4] = [
    ("contest", "Competitions for the group"),
    ("privacy", "Your own data"),
    ("setup", "The daily challenge and this server's settings"),
    ("admin", "Exports, seasons and the leaderboard's members"),
];

pub fn find(path: &str) -> Option<&'static Command> {
    ALL.iter().copied().find(|command| command.path == path)
}

pub(super) async fn run(
    app: &App,
    request: &Request,
    path: &str,
    options: &Options,
) -> Result<Message> {
    let command = find(path).ok_or_else(|| refusal("I do not have that command. See `/help`."))?;
    if command.for_managers() && !request.caller.manager {
        return Err(refusal(format!(
            "`/{path}` needs the Manage Server permission. Ask an organiser."
        )));
    }
    command.check(options)?;
    (command.run)(app, request, options).await
}
