//! A server's daily: its schedule, its numbering, and how much of it the bot was there for.

use std::time::Duration;

use super::prelude::*;
use crate::calendar::{Day, Minute, Time, Weekdays};
use crate::ids::{ChannelId, GuildId, PuzzleId, RoleId, Scope, UserId};
use crate::puzzle::{Game, Level};
use crate::store::Puzzle;
use crate::store::engine::columns::stored_as;

stored_as!(Weekdays, Integer, |days| days.bits().into(), |cell| {
    Self::from_bits(cell.integer()?.try_into()?).ok_or("no weekday is set")?
});

#[derive(Clone, Debug)]
pub struct Schedule {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub minute: Minute,
    pub days: Weekdays,
    pub role: Option<RoleId>,
    /// Whether members may give themselves the role.
    pub joinable: bool,
    pub game: Option<&'static Game>,
    pub level: Option<Level>,
    /// When the open daily closes and, unless that day is paused, the next is posted.
    pub next_at: Time,
}
row!(Schedule { guild, channel, minute, days, role, joinable, game, level, next_at });

impl Reader {
    pub async fn schedule(&mut self, guild: GuildId) -> Result<Option<Schedule>> {
        sql!(self, "SELECT * FROM schedules WHERE guild = $1", guild).optional().await
    }

    /// Every schedule in scope, soonest first.
    pub async fn schedules(&mut self, scope: Scope) -> Result<Vec<Schedule>> {
        let text = concat!("SELECT * FROM schedules WHERE ", in_scope!(), " ORDER BY next_at");
        sql!(self, text).scope(scope).long().all().await
    }

    /// Which of its server's dailies this is, from 1.
    pub async fn daily_number(&mut self, daily: &Puzzle) -> Result<i64> {
        let text = "SELECT COUNT(*) FROM puzzles WHERE guild = $1 AND day <= $2";
        sql!(self, text, daily.guild, daily.day).value().await
    }

    /// The latest daily from `since` on that closed without the member trying it.
    pub async fn missed_daily(
        &mut self,
        guild: GuildId,
        member: UserId,
        since: Day,
        now: Time,
    ) -> Result<Option<Puzzle>> {
        let text = "SELECT * FROM puzzles p WHERE guild = $1 AND day >= $3 AND closes_at + 0 <= $4
            AND NOT EXISTS (SELECT 1 FROM attempts a
                WHERE a.guild = $1 AND a.puzzle = p.id AND a.member = $2 AND a.outcome <> 'open')
            ORDER BY day DESC LIMIT 1";
        sql!(self, text, guild, member, since, now).optional().await
    }

    /// The days of the dailies whose result the member has posted.
    pub async fn shared_dailies(&mut self, guild: GuildId, member: UserId) -> Result<Vec<Day>> {
        let text = "SELECT p.day FROM attempts a JOIN puzzles p ON p.guild = $1 AND p.id = a.puzzle
                    WHERE a.guild = $1 AND a.member = $2 AND a.shared ORDER BY a.day";
        sql!(self, text, guild, member).long().column().await
    }

    /// By how much the bot came late to its looks at the open daily.
    pub async fn downtime(&mut self, guild: GuildId, now: Time) -> Result<Duration> {
        let text = "SELECT downtime + CASE WHEN look_at < $2 THEN $2 - look_at ELSE 0 END
            FROM schedules WHERE guild = $1";
        let milliseconds: Option<i64> = sql!(self, text, guild, now).column().await?.pop();
        Ok(Duration::from_millis(milliseconds.unwrap_or(0) as u64))
    }
}

impl Transaction {
    pub async fn save_schedule(&mut self, schedule: &Schedule) -> Result<()> {
        self.wake_scheduler();
        sql!(
            self,
            "INSERT INTO schedules (guild, channel, minute, days, role, joinable, game, level, next_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (guild) DO UPDATE
             SET channel = $2, minute = $3, days = $4, role = $5, joinable = $6, game = $7,
                 level = $8, next_at = $9",
            schedule.guild,
            schedule.channel,
            schedule.minute,
            schedule.days,
            schedule.role,
            schedule.joinable,
            schedule.game,
            schedule.level,
            schedule.next_at,
        )
        .run()
        .await
    }

    /// Returns whether there was one.
    pub async fn remove_schedule(&mut self, guild: GuildId) -> Result<bool> {
        sql!(self, "DELETE FROM schedules WHERE guild = $1", guild).changed().await
    }

    /// Stores the open daily's downtime so far, and when to look at it next.
    pub async fn save_watch(
        &mut self,
        guild: GuildId,
        downtime: Duration,
        look_at: Option<Time>,
    ) -> Result<()> {
        let text = "UPDATE schedules SET downtime = $2, look_at = $3 WHERE guild = $1";
        sql!(self, text, guild, downtime.as_millis() as i64, look_at).run().await
    }

    /// False if the member has shared this result before.
    pub async fn first_sharing(
        &mut self,
        guild: GuildId,
        puzzle: PuzzleId,
        member: UserId,
    ) -> Result<bool> {
        let text = "UPDATE attempts SET shared = TRUE
            WHERE guild = $1 AND puzzle = $2 AND member = $3 AND NOT shared";
        sql!(self, text, guild, puzzle, member).changed().await
    }
}
