//! Button and form ids. Each names a stored row, so that it outlives a restart.
//!
//! These stay on old messages for ever: add to the list, but never change a name or its fields.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::leaderboard::By;
use crate::ids::{BatchId, ContestId, PlayId, PuzzleId, UserId};
use crate::puzzle::{Game, Level, Move, Side};
use crate::score::Source;
use crate::score::points::Period;

/// An optional field, which is empty when absent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Maybe<T>(pub Option<T>);

impl<T: Display> Display for Maybe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |value| value.fmt(f))
    }
}

impl<T: FromStr> FromStr for Maybe<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        (!text.is_empty()).then(|| text.parse()).transpose().map(Self)
    }
}

macro_rules! presses {
    ($($(#[$doc:meta])* $name:literal $variant:ident { $($field:ident: $kind:ty),* })*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Press {
            $($(#[$doc])* $variant { $($field: $kind),* },)*
        }

        impl Display for Press {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant { $($field),* } => {
                        f.write_str($name)?;
                        $(write!(f, ":{}", $field)?;)*
                    })*
                }
                Ok(())
            }
        }

        impl Press {
            pub fn read(id: &str) -> Option<Self> {
                let mut parts = id.split(':');
                let press = match parts.next()? {
                    $($name => Self::$variant { $($field: parts.next()?.parse().ok()?),* },)*
                    _ => return None,
                };
                parts.next().is_none().then_some(press)
            }
        }
    };
}

presses! {
    "call" Call { puzzle: PuzzleId, side: Side }
    "prove" Prove { puzzle: PuzzleId }
    "hint" Hint { puzzle: PuzzleId, second: bool }
    "solution" Solution { puzzle: PuzzleId }
    /// Step 0 opens a new message at the first step.
    "step" Step { puzzle: PuzzleId, step: u8 }
    "walk" Walk { game: &'static Game, numbers: String, step: u8 }
    "practice" Practice { game: Maybe<&'static Game>, level: Maybe<Level> }
    "board" Board { by: By, period: Period, game: Maybe<&'static Game>, source: Maybe<Source>, season: u32, page: u32 }
    "learn" Learn { game: &'static Game, page: u8 }
    "play" Play { game: &'static Game }
    /// `turn` is the number of moves made, so that an old button cannot move twice.
    "move" Move { play: PlayId, turn: usize, chosen: Move }
    "type-move" TypeMove { play: PlayId, turn: usize }
    "resign" Resign { play: PlayId }
    "forward" Forward { play: PlayId }
    "batch" Batch { game: &'static Game, level: Level }
    "paste" Paste { batch: BatchId }
    "ping" Ping {}
    "start" Start { contest: ContestId }
    "join" Join { contest: ContestId }
    "begin" Begin { contest: ContestId }
    "review" Review { contest: ContestId, round: u8 }
    "accept" Accept { contest: ContestId }
    "decline" Decline { contest: ContestId }
    "withdraw" Withdraw { contest: ContestId }
    /// `asked` is when the confirmation was shown, in milliseconds.
    "forget" Forget { member: UserId, asked: i64 }
}
