//! Running totals of points, so that a leaderboard reads one row a member however long the history.

use super::prelude::*;
use crate::ids::{GuildId, UserId};
use crate::puzzle::Game;
use crate::score::points::Period;
use crate::score::totals::{Total, Totals};
use crate::store::Attempt;
use crate::store::engine::columns::Column;

/// As many as one attempt can change.
const ROWS_IN_AN_INSERT: usize = 16;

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
