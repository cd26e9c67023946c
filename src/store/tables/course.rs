//! How far each member is in the course.

use super::prelude::*;
use crate::calendar::Time;
use crate::ids::{GuildId, UserId};
use crate::puzzle::Game;

/// A step whose questions a member has answered.
pub struct CourseStep {
    pub step: String,
    pub done_at: Time,
}
row!(CourseStep { step, done_at });

impl Reader {
    pub async fn course_steps(
        &mut self,
        guild: GuildId,
        member: UserId,
    ) -> Result<Vec<CourseStep>> {
        let text = "SELECT step, done_at FROM course_steps WHERE guild = $1 AND member = $2
            ORDER BY done_at, step";
        sql!(self, text, guild, member).all().await
    }

    /// Whether the member has played this game against the bot to its end.
    pub async fn has_played_out(
        &mut self,
        guild: GuildId,
        member: UserId,
        game: &'static Game,
    ) -> Result<bool> {
        let text = "SELECT COUNT(*) FROM plays
            WHERE guild = $1 AND member = $2 AND game = $3 AND status IN ('won', 'lost')";
        let games: i64 = sql!(self, text, guild, member, game).value().await?;
        Ok(games > 0)
    }
}

impl Transaction {
    /// A step that is done again keeps its first time.
    pub async fn finish_course_step(
        &mut self,
        guild: GuildId,
        member: UserId,
        step: &str,
        now: Time,
    ) -> Result<()> {
        let text = "INSERT INTO course_steps (guild, member, step, done_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (guild, member, step) DO NOTHING";
        sql!(self, text, guild, member, step, now).run().await
    }
}
