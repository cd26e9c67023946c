//! The declared commands as Discord wants them, and the ids that it gives them.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serenity::all::{
    ChannelType, CommandId, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::app::{Command, Reach, router};
use crate::protocol::options::{Kind, Opt};

/// The ids of the top-level commands, once they are registered.
#[derive(Default)]
pub struct CommandIds(OnceLock<HashMap<String, CommandId>>);

#[derive(Deserialize)]
pub struct Registered {
    name: String,
    id: CommandId,
}

impl CommandIds {
    /// Registering again gives the same ids, so only the first list is kept.
    pub fn learn(&self, commands: impl IntoIterator<Item = Registered>) {
        self.0.get_or_init(|| commands.into_iter().map(|it| (it.name, it.id)).collect());
    }

    pub fn are_registered(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn get(&self, root: &str) -> Option<CommandId> {
        self.0.get()?.get(root).copied()
    }

    /// Turns each `` `/command` `` into a mention. A mention cannot hold options, so a span with
    /// any stays as it is.
    pub fn clickable(&self, text: &str) -> String {
        let mention = |piece: &str| {
            let (path, after) = piece.split_once('`')?;
            Some(format!("</{path}:{}>{after}", self.get(router::find(path)?.root())?))
        };
        let mut pieces = text.split("`/");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |done, piece| {
            done + &mention(piece).unwrap_or_else(|| format!("`/{piece}"))
        })
    }

    /// Gives every command one id of a real id's length.
    #[cfg(test)]
    pub fn invented() -> Self {
        let (ids, id) = (Self::default(), CommandId::new(10_u64.pow(18)));
        ids.learn(router::commands().map(|command| Registered { name: command.root().into(), id }));
        ids
    }
}

/// Only `global` commands can be offered in direct messages.
pub fn definitions(global: bool) -> Vec<CreateCommand> {
    let all: Vec<&Command> = router::commands().collect();
    let families = all.chunk_by(|one, next| one.root() == next.root());
    let define = |family: &[&Command]| {
        let (first, root) = (family[0], family[0].root());
        let command = match router::GROUPS.iter().find(|&&(name, _)| name == root) {
            Some(&(_, about)) => CreateCommand::new(root)
                .description(about)
                .set_options(family.iter().copied().map(subcommand).collect()),
            None => CreateCommand::new(root)
                .description(first.about)
                .set_options((first.options)().iter().map(option).collect()),
        };
        let command = if first.reach == Reach::Managers {
            command.default_member_permissions(Permissions::MANAGE_GUILD)
        } else {
            command
        };
        let mut contexts = vec![InteractionContext::Guild];
        if family.iter().any(|command| command.reach == Reach::Anywhere) {
            contexts.push(InteractionContext::BotDm);
        }
        match global {
            true => command.contexts(contexts).integration_types(vec![InstallationContext::Guild]),
            false => command,
        }
    };
    families.map(define).collect()
}

fn subcommand(command: &Command) -> CreateCommandOption {
    let name = &command.path[command.root().len() + 1..];
    CreateCommandOption::new(CommandOptionType::SubCommand, name, command.about)
        .set_sub_options((command.options)().iter().map(option))
}

fn option(opt: &Opt) -> CreateCommandOption {
    let typed = |kind: CommandOptionType| {
        CreateCommandOption::new(kind, &opt.name, opt.about).required(opt.required)
    };
    match opt.kind {
        Kind::Text(longest) => typed(CommandOptionType::String).max_length(longest),
        Kind::Integer(least, most) => {
            typed(CommandOptionType::Integer).min_int_value(least as u64).max_int_value(most as u64)
        }
        Kind::Flag => typed(CommandOptionType::Boolean),
        Kind::Choice(ref choices) => {
            choices.iter().copied().fold(typed(CommandOptionType::String), |option, choice| {
                option.add_string_choice(choice, choice)
            })
        }
        Kind::Zone => typed(CommandOptionType::String).max_length(100).set_autocomplete(true),
        Kind::Member => typed(CommandOptionType::User),
        Kind::Channel => typed(CommandOptionType::Channel)
            .channel_types(vec![ChannelType::Text, ChannelType::News]),
        Kind::Role => typed(CommandOptionType::Role),
    }
}
