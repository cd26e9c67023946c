//! One type for each kind of id, so that they cannot be mixed up.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        /// No id is 0, and serenity panics on one that is.
        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse::<NonZeroU64>().map(|id| Self(id.get()))
            }
        }
    )*};
}

ids!(GuildId, UserId, ChannelId, RoleId, MessageId, InteractionId);
ids!(PuzzleId, ContestId, PlayId, BatchId, PostId, RushId);

impl GuildId {
    /// The console's own server. Discord's ids are far larger.
    pub const CONSOLE: Self = Self(1);
    /// Stands for direct messages. Progress there is each member's own, and joins no board.
    pub const DIRECT: Self = Self(2);
}

/// The servers whose timed work a process does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Console,
    Shards(Shards),
}

/// Shards `first` to `last` of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}
