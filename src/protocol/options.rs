//! Typed options: one declaration gives a command's struct, its registration and its checks.
//!
//! ```text
//! options! {
//!     pub struct Solve {
//!         /// Which game
//!         game: AnyGame,
//!         /// Show the explanation to the whole channel
//!         share: Option<bool>,
//!     }
//! }
//! ```
//!
//! A field is declared by what it [`Takes`], and holds that type's `Value`. Its comment is the
//! description that members see, and `top_level` is registered as `top-level`.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::{Given, Person, Result, Role, refusal};
use crate::ids::ChannelId;
use crate::puzzle::{Game, Level, games};
use crate::text::words::listed;

/// One option, as it is registered and documented.
#[derive(Clone)]
pub struct Opt {
    pub name: String,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone)]
pub enum Kind {
    /// With its greatest length.
    Text(u16),
    Integer(i64, i64),
    Flag,
    Choice(Vec<&'static str>),
    Zone,
    Member,
    Channel,
    Role,
}

impl Kind {
    /// What it takes, as a phrase.
    pub fn expected(&self) -> String {
        match self {
            Self::Text(longest) => format!("text of up to {longest} characters"),
            Self::Integer(1, LARGEST_NUMBER) => "a number from 1 up".into(),
            Self::Integer(least, most) => format!("a number from {least} to {most}"),
            Self::Flag => "`true` or `false`".into(),
            Self::Choice(choices) => {
                let quoted: Vec<String> = choices.iter().map(|name| format!("`{name}`")).collect();
                listed(&quoted, "or")
            }
            Self::Zone => "a time zone".into(),
            Self::Member => "a member".into(),
            Self::Channel => "a text channel".into(),
            Self::Role => "a role".into(),
        }
    }
}

/// A command's options. Written by [`options!`].
pub trait Options: Sized {
    fn declared() -> Vec<Opt>;

    /// Discord's client checks all this too, but the console and a stale client do not.
    fn read(given: &BTreeMap<String, Given>) -> Result<Self>;
}

macro_rules! options {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $(#[doc = $about:literal] $field:ident: $takes:ty),* $(,)?
    }) => {
        $(#[$meta])*
        $vis struct $name {
            $(pub $field: <$takes as $crate::protocol::options::Field>::Value,)*
        }

        impl $crate::protocol::options::Options for $name {
            fn declared() -> Vec<$crate::protocol::options::Opt> {
                vec![$($crate::protocol::options::declare::<$takes>(stringify!($field), $about)),*]
            }

            fn read(
                _given: &std::collections::BTreeMap<String, $crate::protocol::Given>,
            ) -> $crate::protocol::Result<Self> {
                Ok(Self {
                    $($field: $crate::protocol::options::read::<$takes>(stringify!($field), _given)?,)*
                })
            }
        }
    };
}
pub(crate) use options;

pub fn declare<F: Field>(field: &str, about: &'static str) -> Opt {
    let required = F::absent().is_none();
    Opt { name: field.replace('_', "-"), about: about.trim(), kind: F::Takes::kind(), required }
}

pub fn read<F: Field>(field: &str, given: &BTreeMap<String, Given>) -> Result<F::Value> {
    let name = field.replace('_', "-");
    let (value, verb) = match given.get(&name) {
        Some(given) => (F::Takes::take(given).map(F::present), "takes"),
        None => (F::absent(), "is needed. It takes"),
    };
    value.ok_or_else(|| refusal(format!("`{name}` {verb} {}.", F::Takes::kind().expected())))
}

/// A required option, or with `Option` an optional one.
pub trait Field {
    type Takes: Takes;
    type Value;

    fn present(value: <Self::Takes as Takes>::Value) -> Self::Value;
    fn absent() -> Option<Self::Value>;
}

impl<T: Takes> Field for T {
    type Takes = T;
    type Value = T::Value;

    fn present(value: T::Value) -> T::Value {
        value
    }

    fn absent() -> Option<T::Value> {
        None
    }
}

impl<T: Takes> Field for Option<T> {
    type Takes = T;
    type Value = Option<T::Value>;

    fn present(value: T::Value) -> Self::Value {
        Some(value)
    }

    fn absent() -> Option<Self::Value> {
        Some(None)
    }
}

/// What an option takes.
pub trait Takes {
    type Value;

    fn kind() -> Kind;
    fn take(given: &Given) -> Option<Self::Value>;
}

/// Text of up to `LONGEST` characters.
pub struct Text<const LONGEST: u16>;

impl<const LONGEST: u16> Takes for Text<LONGEST> {
    type Value = String;

    fn kind() -> Kind {
        Kind::Text(LONGEST)
    }

    fn take(given: &Given) -> Option<String> {
        match given {
            Given::Text(text) if text.chars().count() <= LONGEST.into() => Some(text.clone()),
            _ => None,
        }
    }
}

pub struct Integer<const LEAST: i64, const MOST: i64>;

const LARGEST_NUMBER: i64 = 1_000_000_000;

/// The number of a puzzle, contest, season or page.
pub type Number = Integer<1, LARGEST_NUMBER>;

impl<const LEAST: i64, const MOST: i64> Takes for Integer<LEAST, MOST> {
    type Value = i64;

    fn kind() -> Kind {
        Kind::Integer(LEAST, MOST)
    }

    fn take(given: &Given) -> Option<i64> {
        match *given {
            Given::Integer(number) if (LEAST..=MOST).contains(&number) => Some(number),
            _ => None,
        }
    }
}

impl Takes for Level {
    type Value = Self;

    fn kind() -> Kind {
        Integer::<1, 5>::kind()
    }

    fn take(given: &Given) -> Option<Self> {
        Integer::<1, 5>::take(given).map(Self::nearest)
    }
}

/// A type that is chosen from a list of names.
pub trait Choice: FromStr {
    fn names() -> Vec<&'static str>;
}

impl<T: Choice> Takes for T {
    type Value = T;

    fn kind() -> Kind {
        Kind::Choice(T::names())
    }

    fn take(given: &Given) -> Option<T> {
        match given {
            Given::Text(name) if T::names().contains(&name.as_str()) => name.parse().ok(),
            _ => None,
        }
    }
}

pub type AnyGame = &'static Game;

impl Choice for AnyGame {
    fn names() -> Vec<&'static str> {
        games::ALL.iter().map(|game| game.id).collect()
    }
}

/// A time zone as it was typed, with suggestions.
pub struct ZoneName;

/// Options whose value needs no check beyond its type.
macro_rules! takes {
    ($($takes:ty: $kind:ident, $given:ident => $value:ty;)*) => {$(
        impl Takes for $takes {
            type Value = $value;

            fn kind() -> Kind {
                Kind::$kind
            }

            fn take(given: &Given) -> Option<$value> {
                match given {
                    Given::$given(value) => Some(value.to_owned()),
                    _ => None,
                }
            }
        }
    )*};
}

takes! {
    bool: Flag, Flag => bool;
    ZoneName: Zone, Text => String;
    Person: Member, Member => Person;
    ChannelId: Channel, Channel => ChannelId;
    Role: Role, Role => Role;
}
