//! The controls of boards and of `/privacy`.

use strum::{Display, EnumString, VariantNames};

use super::{Maybe, presses};
use crate::ids::UserId;
use crate::puzzle::Game;
use crate::score::Source;
use crate::score::points::Period;

/// What a board ranks by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum By {
    Points,
    Rating,
    Streak,
    Duels,
}

presses! { RecordsPress:
    "board" Board {
        by: By, period: Period, game: Maybe<&'static Game>, source: Maybe<Source>,
        season: u32, page: u32
    }
    /// `asked` is when the confirmation was shown, in milliseconds.
    "forget" Forget { member: UserId, asked: i64 }
}
