//! The shape of a command's declaration.

use futures_util::future::BoxFuture;

use crate::app::error::{Result, refusal};
use crate::app::{App, Given, Message, Options, Request};
use crate::puzzle::games;
use crate::puzzle::words::listed;

pub type Handler = for<'a> fn(&'a App, &'a Request, &'a Options) -> BoxFuture<'a, Result<Message>>;

pub struct Command {
    /// The name, then any subcommand after a space.
    pub path: &'static str,
    pub about: &'static str,
    pub options: &'static [Opt],
    /// Whether the whole channel sees the reply.
    pub public: fn(&Options) -> bool,
    pub run: Handler,
}

#[derive(Clone, Copy)]
pub struct Opt {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// With its greatest length.
    Text(u16),
    Integer(i64, i64),
    Flag,
    Choice(&'static [&'static str]),
    /// Any game, or one of these other choices.
    Game(&'static [&'static str]),
    Zone,
    Member,
    Channel,
    Role,
}

impl Kind {
    pub const LEVEL: Self = Self::Integer(1, 5);
    pub const GAME: Self = Self::Game(&[]);
    /// The number of a puzzle, contest, season or page.
    pub const NUMBER: Self = Self::Integer(1, 1_000_000_000);

    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Choice(choices) => choices.to_vec(),
            Self::Game(others) => {
                games::ALL.iter().map(|game| game.id).chain(others.iter().copied()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What it takes, as a phrase.
    pub fn expected(self) -> String {
        match self {
            Self::Text(longest) => format!("text of up to {longest} characters"),
            Self::Integer(1, 1_000_000_000) => "a number from 1 up".into(),
            Self::Integer(least, most) => format!("a number from {least} to {most}"),
            Self::Flag => "`true` or `false`".into(),
            Self::Choice(_) | Self::Game(_) => listed(
                &self.choices().iter().map(|choice| format!("`{choice}`")).collect::<Vec<_>>(),
                "or",
            ),
            Self::Zone => "a time zone".into(),
            Self::Member => "a member".into(),
            Self::Channel => "a text channel".into(),
            Self::Role => "a role".into(),
        }
    }

    fn takes(self, given: &Given) -> bool {
        match (self, given) {
            (Self::Text(longest), Given::Text(text)) => text.chars().count() <= longest.into(),
            (Self::Integer(least, most), Given::Integer(number)) => (least..=most).contains(number),
            (Self::Choice(_) | Self::Game(_), Given::Text(text)) => {
                self.choices().contains(&text.as_str())
            }
            (Self::Flag, Given::Flag(_))
            | (Self::Zone, Given::Text(_))
            | (Self::Member, Given::Member(_))
            | (Self::Channel, Given::Channel(_))
            | (Self::Role, Given::Role(_)) => true,
            _ => false,
        }
    }
}

impl Opt {
    pub const fn optional(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, about, kind, required: false }
    }

    pub const fn required(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, about, kind, required: true }
    }
}

impl Command {
    /// The top-level name.
    pub fn root(&self) -> &'static str {
        self.path.split(' ').next().unwrap_or(self.path)
    }

    /// Discord sets permissions on whole top-level commands.
    pub fn for_managers(&self) -> bool {
        matches!(self.root(), "setup" | "admin")
    }

    /// Discord's client checks all this too, but the console and a stale client do not.
    pub(super) fn check(&self, options: &Options) -> Result<()> {
        for Opt { name, kind, required, .. } in self.options {
            match options.0.get(*name) {
                None if *required => {
                    return Err(refusal(format!(
                        "`/{}` needs `{name}`: {}.",
                        self.path,
                        kind.expected()
                    )));
                }
                Some(given) if !kind.takes(given) => {
                    return Err(refusal(format!("`{name}` takes {}.", kind.expected())));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
