//! A server's settings, and the last failure that its organisers should know of.

use strum::{Display, EnumString};

use super::prelude::*;
use crate::calendar::{Day, Time, Zone};
use crate::ids::{GuildId, PostId, RoleId, Scope};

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
    pub removed_at: Option<Time>,
    pub swept_at: Time,
    pub paused_from: Option<Day>,
    /// The last paused day. Without one, a pause lasts until it is ended.
    pub paused_until: Option<Day>,
}
row! { Server {
    guild, zone, season, practice_cap, starters, starter_role, threads, removed_at, swept_at,
    paused_from, paused_until,
} }

impl Server {
    /// Whether dailies and weekly contests are held on this local day.
    pub fn is_paused(&self, day: Day) -> bool {
        self.paused_from.is_some_and(|from| from <= day)
            && self.paused_until.is_none_or(|until| day <= until)
    }
}

pub struct Failure {
    /// Its cause and remedy.
    pub text: String,
    pub at: Time,
    /// Whether the post that failed has gone through since.
    pub mended: bool,
}
row!(Failure { text, at, mended });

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

    pub async fn last_failure(&mut self, guild: GuildId) -> Result<Option<Failure>> {
        let text = "SELECT failure AS text, failed_at AS at, mended FROM servers
            WHERE guild = $1 AND failure IS NOT NULL";
        sql!(self, text, guild).optional().await
    }
}

impl Transaction {
    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        sql!(
            self,
            "UPDATE servers SET zone = $2, season = $3, practice_cap = $4, starters = $5,
                 starter_role = $6, threads = $7, removed_at = $8, swept_at = $9,
                 paused_from = $10, paused_until = $11
             WHERE guild = $1",
            server.guild,
            &server.zone,
            server.season,
            server.practice_cap,
            server.starters,
            server.starter_role,
            server.threads,
            server.removed_at,
            server.swept_at,
            server.paused_from,
            server.paused_until,
        )
        .run()
        .await
    }

    /// The failure counts as mended once the post `awaited` goes through.
    pub async fn note_failure(
        &mut self,
        guild: GuildId,
        failure: &str,
        now: Time,
        awaited: Option<PostId>,
    ) -> Result<()> {
        let text = "UPDATE servers SET failure = $2, failed_at = $3, failed_post = $4,
            mended = FALSE WHERE guild = $1";
        sql!(self, text, guild, failure, now, awaited).run().await
    }

    pub async fn note_mended(&mut self, guild: GuildId, post: PostId) -> Result<()> {
        let text = "UPDATE servers SET mended = TRUE WHERE guild = $1 AND failed_post = $2";
        sql!(self, text, guild, post).run().await
    }

    pub async fn clear_failure(&mut self, guild: GuildId) -> Result<()> {
        let text = "UPDATE servers SET failure = NULL, failed_at = NULL WHERE guild = $1";
        sql!(self, text, guild).run().await
    }
}
