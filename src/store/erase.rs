//! Deleting a member's data, a server's data, and rows that have served their purpose.

use sqlx::AssertSqlSafe;

use super::session::sql;
use super::{Result, Session};
use crate::calendar::Time;
use crate::ids::{GuildId, UserId};

/// The tables with a row for each member.
pub(super) const MEMBER_TABLES: [&str; 9] =
    ["members", "attempts", "totals", "tallies", "ratings", "entries", "duels", "plays", "batches"];
/// The other tables that belong to a server.
pub(super) const SERVER_TABLES: [&str; 5] =
    ["servers", "schedules", "puzzles", "contests", "posts"];
pub(super) const SHARED_TABLES: [&str; 3] = ["handled", "forgotten", "marks"];

/// Columns that name a member in a row that others still need.
const REFERENCES: [(&str, &str); 4] = [
    ("puzzles", "dealer"),
    ("contests", "starter"),
    ("contests", "opponent"),
    ("duels", "opponent"),
];

impl Session {
    pub async fn erase_member(&mut self, guild: GuildId, member: UserId) -> Result<()> {
        let own = "DELETE FROM puzzles WHERE guild = $1 AND dealer = $2 AND audience = 'dealer'"
            .to_owned();
        let rows = MEMBER_TABLES
            .map(|table| format!("DELETE FROM {table} WHERE guild = $1 AND member = $2"));
        let names = REFERENCES.map(|(table, column)| {
            format!("UPDATE {table} SET {column} = NULL WHERE guild = $1 AND {column} = $2")
        });
        for text in [own].into_iter().chain(rows).chain(names) {
            sql!(self, AssertSqlSafe(text), guild, member).run().await?;
        }
        Ok(())
    }

    /// Notes that puzzles set until `now` may have been seen by this member.
    pub async fn forget(&mut self, member: UserId, now: Time) -> Result<()> {
        let text = "INSERT INTO forgotten (member, forgotten_at) VALUES ($1, $2) ON CONFLICT (member) DO UPDATE SET forgotten_at = $2";
        sql!(self, text, member, now).run().await
    }

    pub async fn forgotten_at(&mut self, member: UserId) -> Result<Option<Time>> {
        Ok(sql!(self, "SELECT forgotten_at FROM forgotten WHERE member = $1", member)
            .column()
            .await?
            .pop())
    }

    /// The puzzles dealt to a member and the contests that name them, by kind and number.
    pub async fn named_in(&mut self, guild: GuildId, member: UserId) -> Result<Vec<(String, i64)>> {
        let text = "SELECT 'puzzle', number FROM puzzles WHERE guild = $1 AND dealer = $2 UNION ALL
                    SELECT 'contest', number FROM contests WHERE guild = $1 AND $2 IN (starter, opponent) ORDER BY 1, 2";
        sql!(self, text, guild, member).all().await
    }

    pub async fn erase_server(&mut self, guild: GuildId) -> Result<()> {
        for table in MEMBER_TABLES.into_iter().chain(SERVER_TABLES) {
            sql!(self, AssertSqlSafe(format!("DELETE FROM {table} WHERE guild = $1")), guild)
                .run()
                .await?;
        }
        Ok(())
    }

    /// Deletes practice puzzles that closed unanswered since the last sweep, and games, files and
    /// finished posts from before `stale`.
    pub async fn prune(
        &mut self,
        guild: GuildId,
        last_sweep: Time,
        now: Time,
        stale: Time,
    ) -> Result<()> {
        let hinted = "DELETE FROM attempts WHERE guild = $1 AND outcome = 'open' AND puzzle IN (
                          SELECT id FROM puzzles WHERE guild = $1 AND source = 'practice' AND closes_at BETWEEN $2 AND $3)";
        sql!(self, hinted, guild, last_sweep, now).run().await?;
        let unanswered = "DELETE FROM puzzles WHERE guild = $1 AND source = 'practice' AND closes_at BETWEEN $2 AND $3
                          AND NOT EXISTS (SELECT 1 FROM attempts a WHERE a.guild = $1 AND a.puzzle = puzzles.id)";
        sql!(self, unanswered, guild, last_sweep, now).run().await?;
        for text in [
            "DELETE FROM plays WHERE guild = $1 AND status = 'open' AND created_at < $2",
            "DELETE FROM batches WHERE guild = $1 AND status = 'open' AND created_at < $2",
            "DELETE FROM posts WHERE guild = $1 AND state IN ('current', 'dropped') AND not_before < $2",
        ] {
            sql!(self, text, guild, stale).run().await?;
        }
        Ok(())
    }

    pub async fn prune_shared(
        &mut self,
        handled_before: Time,
        forgotten_before: Time,
    ) -> Result<()> {
        sql!(self, "DELETE FROM handled WHERE handled_at < $1", handled_before).run().await?;
        sql!(self, "DELETE FROM forgotten WHERE forgotten_at < $1", forgotten_before).run().await
    }
}
