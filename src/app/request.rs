//! What a front end tells the app about an interaction.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use super::error::{Result, refusal};
use crate::calendar::Time;
use crate::ids::{ChannelId, GuildId, InteractionId, RoleId, UserId};
use crate::puzzle::Level;

#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    /// When the member acted, by Discord's stamp.
    pub at: Time,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub caller: Caller,
    pub bot: BotPowers,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub id: UserId,
    pub name: String,
    pub roles: Vec<RoleId>,
    /// Has Manage Server.
    pub manager: bool,
    pub manages_roles: bool,
    pub administrator: bool,
}

/// What the bot may do in the request's channel.
#[derive(Clone, Debug, Default)]
pub struct BotPowers {
    /// The names of the permissions that it lacks for posting there.
    pub missing: Vec<&'static str>,
    pub manages_roles: bool,
    pub pings_any_role: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// `path` includes the subcommand: `contest start`.
    Command {
        path: String,
        options: Options,
    },
    /// `private` says whether the button is on a message that only the caller sees.
    Button {
        id: String,
        private: bool,
    },
    Form {
        id: String,
        text: String,
    },
    /// Autocompletion, which only time zones have.
    Suggest {
        typed: String,
    },
}

#[derive(Clone, Debug)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub bot: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    pub mentionable: bool,
    /// Not managed by an integration, and without any moderator's permission.
    pub harmless: bool,
}

#[derive(Clone, Debug)]
pub enum Given {
    Text(String),
    Integer(i64),
    Flag(bool),
    Member(Person),
    Channel(ChannelId),
    Role(Role),
}

/// A command's options by name, checked against its declaration before a handler sees them.
#[derive(Clone, Debug, Default)]
pub struct Options(pub BTreeMap<String, Given>);

macro_rules! getter {
    ($name:ident, $variant:ident, $kind:ty) => {
        pub fn $name(&self, name: &str) -> Option<$kind> {
            match self.0.get(name)? {
                Given::$variant(value) => Some(value.clone()),
                _ => None,
            }
        }
    };
}

impl Options {
    getter!(text, Text, String);
    getter!(integer, Integer, i64);
    getter!(flag, Flag, bool);
    getter!(member, Member, Person);
    getter!(channel, Channel, ChannelId);
    getter!(role, Role, Role);

    pub fn is_set(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    pub fn level(&self, name: &str) -> Option<Level> {
        self.integer(name).map(Level::nearest)
    }

    pub fn choice<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parsed = self.text(name).map(|text| text.parse()).transpose();
        parsed.map_err(|error| refusal(format!("`{name}`: {error}")))
    }
}

/// An option that the declaration requires.
pub fn required<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| refusal("A required option is missing. See `/help`."))
}
