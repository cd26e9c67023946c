//! How the program's types are stored: each as one integer or one text.

use std::fmt::{self, Display};
use std::str::FromStr;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Encode, Type};

use super::{Audience, Format, Phase, Pool, PostState, Slot, Starters, Status};
use crate::calendar::{Day, Minute, Time, Zone};
use crate::ids::*;
use crate::puzzle::words::joined;
use crate::puzzle::{Game, Level, Move, Side};
use crate::score::points::Period;
use crate::score::rating::Contested;
use crate::score::{Outcome, Source};

/// A short list in one column, separated by spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct List<T>(pub Vec<T>);

impl<T: Display> Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}

impl<T: FromStr> FromStr for List<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

macro_rules! stored_as {
    ($raw:ty, $encode:expr, $decode:expr, $($name:ty),*) => {$(
        stored_as!(@one $raw, $encode, $decode, $name => $name);
    )*};
    (@one $raw:ty, $encode:expr, $decode:expr, $name:ty => $read:ty) => {
        impl<DB: Database> Type<DB> for $name where $raw: Type<DB> {
            fn type_info() -> DB::TypeInfo {
                <$raw>::type_info()
            }

            fn compatible(other: &DB::TypeInfo) -> bool {
                <$raw>::compatible(other)
            }
        }

        impl<'q, DB: Database> Encode<'q, DB> for $name where $raw: Encode<'q, DB> {
            fn encode_by_ref(&self, buffer: &mut DB::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                let encode: fn(&Self) -> $raw = $encode;
                encode(self).encode(buffer)
            }
        }

        impl<'r, DB: Database> Decode<'r, DB> for $read where $raw: Decode<'r, DB> {
            fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
                let decode: fn($raw) -> Result<Self, BoxDynError> = $decode;
                decode(<$raw>::decode(value)?)
            }
        }
    };
}

stored_as! {
    i64, |id| id.0 as i64, |raw| Ok(Self(raw as u64)),
    GuildId, UserId, ChannelId, RoleId, MessageId, InteractionId, PuzzleId, ContestId, PlayId, BatchId, PostId
}
stored_as! { i64, |value| value.0, |raw| Ok(Self(raw)), Time, Day, Minute }
stored_as! { i64, |level| level.number(), |raw| Ok(Self::nearest(raw)), Level }
stored_as! {
    String, |value| value.to_string(), |raw| Ok(raw.parse()?),
    Side, Move, Zone, Source, Outcome, Period, Contested, Audience, Format, Phase,
    Pool, PostState, Starters, Status, List<Move>, List<RoleId>, List<Slot>
}
stored_as! { @one String, |game| game.to_string(), |raw| Ok(raw.parse()?), Game => &'static Game }
