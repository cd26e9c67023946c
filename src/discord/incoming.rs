//! serenity's interactions as the app's requests.

use serenity::all::{
    self as dc, ActionRowComponent, CommandData, CommandDataOption,
    CommandDataOptionValue as Value, Interaction, Member, MessageFlags, Permissions,
};

use crate::calendar::Time;
use crate::ids::{ChannelId, GuildId, InteractionId, RoleId, UserId};
use crate::protocol::{Action, BotPowers, Caller, Given, Input, Person, Pressed, Request, Role};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

/// What a channel post needs. Reading history is for finding a post whose answer was lost.
pub const TO_POST: [(Permissions, &str); 4] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::ATTACH_FILES, "Attach Files"),
    (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
];

/// A role with any of these is never handed out on request.
pub const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG);

/// When Discord made an id.
pub fn stamp(id: u64) -> Time {
    Time((id >> 22) as i64 + DISCORD_EPOCH)
}

pub fn allows(granted: Permissions, wanted: Permissions) -> bool {
    granted.intersects(wanted | Permissions::ADMINISTRATOR)
}

pub fn missing_to_post(granted: Permissions) -> Vec<&'static str> {
    TO_POST
        .into_iter()
        .filter(|&(needed, _)| !allows(granted, needed))
        .map(|(_, name)| name)
        .collect()
}

/// `None` outside a server.
pub fn request(interaction: &Interaction) -> Option<Request> {
    let (guild, channel, place, member, action) = match interaction {
        Interaction::Command(it) => {
            (it.guild_id, it.channel_id, &it.channel, it.member.as_deref(), command(&it.data))
        }
        Interaction::Autocomplete(it) => {
            let typed =
                it.data.autocomplete().map_or(String::new(), |option| option.value.to_owned());
            (
                it.guild_id,
                it.channel_id,
                &it.channel,
                it.member.as_deref(),
                Action::Suggest { typed },
            )
        }
        Interaction::Component(it) => {
            let input = match &it.data.kind {
                dc::ComponentInteractionDataKind::StringSelect { values } => {
                    Input::Menu(values.clone())
                }
                _ => Input::Button,
            };
            let private =
                it.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            (
                it.guild_id,
                it.channel_id,
                &it.channel,
                it.member.as_ref(),
                Action::Press(Pressed { id: it.data.custom_id.clone(), input, private }),
            )
        }
        Interaction::Modal(it) => {
            let text =
                it.data.components.iter().flat_map(|row| &row.components).find_map(|component| {
                    match component {
                        ActionRowComponent::InputText(input) => input.value.clone(),
                        _ => None,
                    }
                });
            let action = Action::Press(Pressed {
                id: it.data.custom_id.clone(),
                input: Input::Form(text.unwrap_or_default()),
                private: it
                    .message
                    .as_ref()
                    .and_then(|message| message.flags)
                    .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            });
            (it.guild_id, it.channel_id, &it.channel, it.member.as_ref(), action)
        }
        _ => return None,
    };
    let in_thread = place.as_ref().is_some_and(|channel| channel.thread_metadata.is_some());
    Some(Request {
        id: InteractionId(interaction.id().get()),
        at: stamp(interaction.id().get()),
        guild: GuildId(guild?.get()),
        channel: ChannelId(channel.get()),
        parent: place
            .as_ref()
            .filter(|_| in_thread)
            .and_then(|thread| thread.parent_id)
            .map(|id| ChannelId(id.get())),
        caller: caller(member?),
        bot: interaction
            .app_permissions()
            .map(|granted| powers(granted, in_thread))
            .unwrap_or_default(),
        action,
    })
}

fn powers(mut granted: Permissions, in_thread: bool) -> BotPowers {
    if in_thread {
        granted.set(
            Permissions::SEND_MESSAGES,
            granted.contains(Permissions::SEND_MESSAGES_IN_THREADS),
        );
    }
    let named = |name: &'static str| {
        if in_thread && name == "Send Messages" { "Send Messages in Threads" } else { name }
    };
    BotPowers {
        missing: missing_to_post(granted).into_iter().map(named).collect(),
        manages_roles: allows(granted, Permissions::MANAGE_ROLES),
    }
}

fn caller(member: &Member) -> Caller {
    let granted = member.permissions.unwrap_or_default();
    Caller {
        id: UserId(member.user.id.get()),
        name: member.display_name().to_owned(),
        roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
        administrator: granted.administrator(),
        manager: allows(granted, Permissions::MANAGE_GUILD),
        manages_roles: allows(granted, Permissions::MANAGE_ROLES),
    }
}

fn command(data: &CommandData) -> Action {
    let (path, options) = match &data.options[..] {
        [CommandDataOption { name, value: Value::SubCommand(options), .. }] => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let named =
        |option: &CommandDataOption| Some((option.name.clone(), given(&option.value, data)?));
    Action::Command { path, options: options.iter().filter_map(named).collect() }
}

fn given(value: &Value, data: &CommandData) -> Option<Given> {
    Some(match value {
        Value::String(text) => Given::Text(text.clone()),
        Value::Integer(number) => Given::Integer(*number),
        Value::Boolean(flag) => Given::Flag(*flag),
        Value::Channel(id) => Given::Channel(ChannelId(id.get())),
        Value::User(id) => {
            let user = data.resolved.users.get(id)?;
            let nickname = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Given::Member(Person {
                id: UserId(id.get()),
                name: nickname.unwrap_or(user.display_name()).to_owned(),
                bot: user.bot,
            })
        }
        Value::Role(id) => {
            let role: Option<&dc::Role> = data.resolved.roles.get(id);
            Given::Role(Role {
                id: RoleId(id.get()),
                mentionable: role.is_some_and(|role| role.mentionable),
                harmless: role
                    .is_some_and(|role| !role.managed && !role.permissions.intersects(MODERATING)),
            })
        }
        _ => return None,
    })
}
