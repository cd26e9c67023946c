//! Points that a manager gives or takes by hand. With the attempts, they are the record.

use crate::calendar::{Day, Time};
use crate::ids::{GuildId, InteractionId, UserId};

#[derive(Clone, Debug)]
pub struct Adjustment {
    pub guild: GuildId,
    pub member: UserId,
    /// The command that made it.
    pub id: InteractionId,
    pub points: i64,
    pub reason: String,
    /// Absent once that member has deleted their data.
    pub manager: Option<UserId>,
    pub season: i64,
    pub day: Day,
    pub made_at: Time,
}
