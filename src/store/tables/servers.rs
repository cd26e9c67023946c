//! A server's settings and its daily schedule.

use strum::{Display, EnumString};

use super::prelude::*;
use crate::calendar::{Day, Minute, Time, Zone};
use crate::ids::{ChannelId, GuildId, RoleId, Scope};
use crate::puzzle::{Game, Level};

/// Who may start a contest, besides managers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Starters {
    Everyone,
    Managers,
    Role,
}
text_column!(Starters);

#[derive(Clone, Debug)]
pub struct Server {
    pub guild: GuildId,
    pub zone: Zone,
    pub season: i64,
    pub practice_cap: i64,
    pub starters: Starters,
    pub starter_role: Option<RoleId>,
    pub threads: bool,
    /// The last post that failed for good: its cause and remedy.
    pub failure: Option<String>,
    pub failed_at: Option<Time>,
    pub removed_at: Option<Time>,
    pub swept_at: Time,
    pub paused_from: Option<Day>,
    /// The last paused day. Without one, a pause lasts until it is ended.
    pub paused_until: Option<Day>,
}
row! { Server {
    guild, zone, season, practice_cap, starters, starter_role, threads, failure, failed_at,
    removed_at, swept_at, paused_from, paused_until,
} }

impl Server {
    /// Whether dailies and weekly contests are held on this local day.
    pub fn is_paused(&self, day: Day) -> bool {
        self.paused_from.is_some_and(|from| from <= day)
            && self.paused_until.is_none_or(|until| day <= until)
    }
}

#[derive(Clone, Debug)]
pub struct Schedule {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub minute: Minute,
    pub role: Option<RoleId>,
    /// Whether members may give themselves the role.
    pub joinable: bool,
    pub game: Option<&'static Game>,
    pub level: Option<Level>,
    pub next_at: Time,
}
row!(Schedule { guild, channel, minute, role, joinable, game, level, next_at });

#[derive(Clone, Copy)]
pub struct Presence {
    pub guild: GuildId,
    /// Whether the bot is known to have been removed from the server.
    pub removed: bool,
}
row!(Presence { guild, removed });

impl Reader {
    /// A server's settings, or the defaults for one that has stored nothing.
    pub async fn server(&mut self, guild: GuildId) -> Result<Server> {
        let stored = sql!(self, "SELECT * FROM servers WHERE guild = $1", guild).optional().await?;
        Ok(stored.unwrap_or(Server {
            guild,
            zone: Zone::default(),
            season: 1,
            practice_cap: 10,
            starters: Starters::Everyone,
            starter_role: None,
            threads: false,
            failure: None,
            failed_at: None,
            removed_at: None,
            swept_at: Time(0),
            paused_from: None,
            paused_until: None,
        }))
    }

    /// Each server in scope.
    pub async fn servers(&mut self, scope: Scope) -> Result<Vec<Presence>> {
        let text = concat!(
            "SELECT guild, removed_at IS NOT NULL AS removed FROM servers WHERE ",
            in_scope!()
        );
        sql!(self, text).scope(scope).long().all().await
    }

    pub async fn unswept_servers(&mut self, scope: Scope, since: Time) -> Result<Vec<GuildId>> {
        let text = concat!(
            "SELECT guild FROM servers WHERE ",
            in_scope!(),
            " AND swept_at <= $5 LIMIT 100"
        );
        sql!(self, text).scope(scope).bind(since).column().await
    }

    pub async fn schedule(&mut self, guild: GuildId) -> Result<Option<Schedule>> {
        sql!(self, "SELECT * FROM schedules WHERE guild = $1", guild).optional().await
    }

    /// Every schedule in scope, soonest first.
    pub async fn schedules(&mut self, scope: Scope) -> Result<Vec<Schedule>> {
        let text = concat!("SELECT * FROM schedules WHERE ", in_scope!(), " ORDER BY next_at");
        sql!(self, text).scope(scope).long().all().await
    }
}

impl Transaction {
    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        sql!(
            self,
            "UPDATE servers SET zone = $2, season = $3, practice_cap = $4, starters = $5, starter_role = $6,
                 threads = $7, failure = $8, failed_at = $9, removed_at = $10, swept_at = $11,
                 paused_from = $12, paused_until = $13
             WHERE guild = $1",
            server.guild, &server.zone, server.season, server.practice_cap, server.starters, server.starter_role,
            server.threads, &server.failure, server.failed_at, server.removed_at, server.swept_at,
            server.paused_from, server.paused_until,
        )
        .run()
        .await
    }

    pub async fn save_schedule(&mut self, schedule: &Schedule) -> Result<()> {
        self.wake_scheduler();
        sql!(
            self,
            "INSERT INTO schedules (guild, channel, minute, role, joinable, game, level, next_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (guild) DO UPDATE
             SET channel = $2, minute = $3, role = $4, joinable = $5, game = $6, level = $7, next_at = $8",
            schedule.guild,
            schedule.channel,
            schedule.minute,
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
}
