//! Registering the declared commands with Discord.

use std::sync::Arc;

use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::invite_link;
use super::rest::{Call, Failure, Rest, patiently};
use crate::app::{Command, Reach, router};
use crate::ids::GuildId;
use crate::protocol::options::{Kind, Opt};
use crate::store::{Mark, Store};

const TRIES: u32 = 9;

pub struct Registrar {
    rest: Arc<Rest>,
    store: Store,
    guild: Option<GuildId>,
    progress: Mutex<Progress>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotReady,
    Wanted(ApplicationId),
    Done,
}

impl Registrar {
    pub fn new(rest: Arc<Rest>, store: Store, guild: Option<GuildId>) -> Self {
        Self { rest, store, guild, progress: Mutex::new(Progress::NotReady) }
    }

    /// Registers once, however often the gateway is ready.
    pub async fn ready(&self, application: ApplicationId) {
        let mut progress = self.progress.lock().await;
        if *progress == Progress::NotReady {
            println!("Invite link: {}", invite_link(application));
            *progress = Progress::Wanted(application);
        }
        self.register(&mut progress).await;
    }

    /// Registering in one server fails until the bot has been invited there.
    pub async fn joined(&self, guild: GuildId) {
        if self.guild == Some(guild) {
            self.register(&mut *self.progress.lock().await).await;
        }
    }

    async fn register(&self, progress: &mut Progress) {
        let Progress::Wanted(application) = *progress else { return };
        match patiently(TRIES, || self.replace(application)).await {
            Ok(()) => {
                *progress = Progress::Done;
                tracing::info!("commands are registered");
            }
            Err(error @ Failure::Refused { status: 403 | 404, .. }) if self.guild.is_some() => {
                tracing::error!(%error, "no commands yet: invite the bot to the server that DISCORD_GUILD_ID names");
            }
            Err(error) => {
                tracing::error!(%error, "commands could not be registered; earlier ones still work")
            }
        }
    }

    /// Sets the commands where they belong, and clears them where they were, so that each shows once.
    async fn replace(&self, application_id: ApplicationId) -> Result<(), Failure> {
        let put = async |guild: Option<GuildId>, commands: Vec<CreateCommand>| {
            let route = guild.map_or(Route::Commands { application_id }, |guild| {
                Route::GuildCommands { application_id, guild_id: guild.0.into() }
            });
            self.rest.send_paced(Call::new(LightMethod::Put, route).json(&commands)).await.map(drop)
        };
        put(self.guild, definitions(self.guild.is_none())).await?;
        if self.guild.is_some() {
            put(None, Vec::new()).await?;
        }
        let previous = GuildId(self.store.read().await?.mark(Mark::CommandsGuild).await? as u64);
        if previous.0 != 0 && Some(previous) != self.guild {
            match put(Some(previous), Vec::new()).await {
                // The bot has left that server, and its commands with it.
                Ok(()) | Err(Failure::Refused { .. }) => {}
                Err(failure) => return Err(failure),
            }
        }
        let mut db = self.store.write_shared().await?;
        db.set_mark(Mark::CommandsGuild, self.guild.map_or(0, |guild| guild.0 as i64)).await?;
        Ok(db.commit().await?)
    }
}

fn definitions(global: bool) -> Vec<CreateCommand> {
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
        match global {
            true => command
                .contexts(vec![InteractionContext::Guild])
                .integration_types(vec![InstallationContext::Guild]),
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
