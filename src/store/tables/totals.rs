//! Running totals of points, so that a leaderboard reads one row a member however long the history.

use super::prelude::*;
use crate::calendar::{Day, Time};
use crate::ids::{GuildId, UserId};
use crate::puzzle::Game;
use crate::score::points::Period;
use crate::score::totals::{Total, Totals};
use crate::store::engine::columns::Column;
use crate::store::{Attempt, Store};

/// As many as one attempt can change.
const ROWS_IN_AN_INSERT: usize = 16;
/// Dropped in one transaction, which takes some milliseconds.
const ROWS_DROPPED_AT_ONCE: i64 = 2_000;
/// Time zones are up to 26 hours apart, so a change of zone can put today back by two days.
const DAYS_OF_GRACE: i64 = 2;

text_column!(Period);

struct Sum {
    total: Total,
    points: i64,
}
row!(Sum { total: nested, points });

impl FromRow for Total {
    fn from_row(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            season: row.get("season")?,
            period: row.get("period")?,
            start: row.get("start")?,
            game: unless_empty::<&Game>(row, "game")?.map(|game| game.id),
            source: unless_empty(row, "source")?,
        })
    }
}

/// Part of a key cannot be NULL, so "all of them" is stored as empty text.
fn unless_empty<T: Column>(row: &Row<'_>, column: &str) -> Result<Option<T>> {
    if row.get::<String>(column)?.is_empty() { Ok(None) } else { row.get(column) }
}

fn by_total(sums: Vec<Sum>) -> Totals {
    sums.into_iter().map(|sum| (sum.total, sum.points)).collect()
}

impl Reader {
    pub async fn season_points(
        &mut self,
        guild: GuildId,
        season: i64,
        member: UserId,
    ) -> Result<i64> {
        let text = "SELECT points FROM totals WHERE guild = $1 AND season = $2 AND period = 'all' AND start = 0
                    AND member = $3 AND game = '' AND source = ''";
        Ok(sql!(self, text, guild, season, member).column().await?.pop().unwrap_or(0))
    }

    /// Whether anybody has a total in that season and period, at any game.
    pub async fn was_played(&mut self, guild: GuildId, total: Total) -> Result<bool> {
        let text = "SELECT 1 FROM totals WHERE guild = $1 AND season = $2 AND period = $3 AND start = $4 LIMIT 1";
        sql!(self, text, guild, total.season, total.period, total.start).any().await
    }

    /// Only the totals that a board can show from this day on are sure to be whole.
    pub(super) async fn totals_horizon(&mut self, guild: GuildId) -> Result<Day> {
        let text = "SELECT totals_horizon FROM servers WHERE guild = $1";
        Ok(sql!(self, text, guild).column().await?.pop().unwrap_or(Day(0)))
    }

    pub(super) async fn totals(&mut self, guild: GuildId, member: UserId) -> Result<Totals> {
        let text = "SELECT * FROM totals WHERE guild = $1 AND member = $2 AND points <> 0";
        sql!(self, text, guild, member).all().await.map(by_total)
    }

    /// The totals of the day that an attempt belongs to.
    pub(super) async fn day_totals(&mut self, attempt: &Attempt) -> Result<Totals> {
        let Attempt { guild, season, day, member, .. } = *attempt;
        let text = "SELECT * FROM totals WHERE guild = $1 AND season = $2 AND period = 'day' AND start = $3 AND member = $4";
        sql!(self, text, guild, season, day, member).all().await.map(by_total)
    }
}

impl Transaction {
    pub(super) async fn add_totals(
        &mut self,
        guild: GuildId,
        member: UserId,
        gains: Totals,
    ) -> Result<()> {
        for chunk in Vec::from_iter(gains).chunks(ROWS_IN_AN_INSERT) {
            let text = format!(
                "INSERT INTO totals (guild, season, period, start, member, game, source, points) VALUES {}
                 ON CONFLICT (guild, season, period, start, member, game, source)
                 DO UPDATE SET points = totals.points + excluded.points",
                placeholders(chunk.len(), 8)
            );
            let mut insert = sql!(self, Built(text));
            for (Total { season, period, start, game, source }, points) in chunk {
                let source = source.map(|source| source.to_string()).unwrap_or_default();
                insert = insert.bind(guild).bind(season).bind(period).bind(start).bind(member);
                insert = insert.bind(game.unwrap_or_default()).bind(source).bind(points);
            }
            insert.run().await?;
        }
        Ok(())
    }
}

impl Store {
    /// Drops the totals that no board can show any longer, in short transactions of its own.
    pub async fn drop_old_totals(&self, guild: GuildId, now: Time) -> Result<()> {
        // The horizon moves first, so that nothing relies on a row that is about to go.
        let mut db = self.write(guild).await?;
        let server = db.server(guild).await?;
        let horizon = server.zone.day(now) + -DAYS_OF_GRACE;
        let text =
            "UPDATE servers SET totals_horizon = $2 WHERE guild = $1 AND totals_horizon < $2";
        sql!(db, text, guild, horizon).run().await?;
        db.commit().await?;

        for season in 1..=server.season {
            for period in Period::EACH {
                self.drop_totals(guild, season, period, period.oldest_shown(horizon)).await?;
            }
        }
        Ok(())
    }

    async fn drop_totals(
        &self,
        guild: GuildId,
        season: i64,
        period: Period,
        before: Day,
    ) -> Result<()> {
        let any = "SELECT 1 FROM totals WHERE guild = $1 AND season = $2 AND period = $3 AND start < $4 LIMIT 1";
        let delete = "DELETE FROM totals WHERE (guild, season, period, start, member, game, source) IN (
                          SELECT guild, season, period, start, member, game, source FROM totals
                          WHERE guild = $1 AND season = $2 AND period = $3 AND start < $4 LIMIT $5)";
        while sql!(self.read().await?, any, guild, season, period, before).any().await? {
            let mut db = self.write(guild).await?;
            sql!(db, delete, guild, season, period, before, ROWS_DROPPED_AT_ONCE)
                .long()
                .run()
                .await?;
            db.commit().await?;
        }
        Ok(())
    }
}
