//! Running totals of points, so that a leaderboard reads one row a member however long the history.

use super::session::sql;
use super::{Attempt, Result, Session};
use crate::ids::{GuildId, UserId};
use crate::score::points::{Period, carried};

/// The four boards that an attempt counts on, as game and source. Empty means all.
pub(super) fn filters(attempt: &Attempt) -> [(String, String); 4] {
    let (game, source) = (attempt.game.to_string(), attempt.source.to_string());
    let all = String::new;
    [(all(), all()), (game.clone(), all()), (all(), source.clone()), (game, source)]
}

macro_rules! add_totals {
    ($rows:literal, $tail:literal) => {
        concat!(
            "INSERT INTO totals (guild, season, member, period, start, game, source, points) VALUES ",
            $rows,
            " ON CONFLICT (guild, season, period, start, member, game, source)
              DO UPDATE SET points = totals.points + excluded.points ",
            $tail
        )
    };
}

impl Session {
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

    pub(super) async fn add_points(&mut self, attempt: &Attempt, points: i64) -> Result<()> {
        let Attempt { guild, season, member, game, source, day, .. } = *attempt;
        let days = add_totals!(
            "($1, $2, $3, 'day', $6, '', '', $7), ($1, $2, $3, 'day', $6, $4, '', $7),
             ($1, $2, $3, 'day', $6, '', $5, $7), ($1, $2, $3, 'day', $6, $4, $5, $7)",
            "RETURNING game, source, points"
        );
        let sums: Vec<(String, String, i64)> =
            sql!(self, days, guild, season, member, game, source, day, points).all().await?;
        let gains = filters(attempt).map(|(game, source)| {
            let sum = sums.iter().find(|row| row.0 == game && row.1 == source);
            sum.map_or(0, |&(_, _, after)| carried(after - points, after))
        });
        if gains == [0; 4] {
            return Ok(());
        }
        let longer = add_totals!(
            "($1, $2, $3, 'week', $6, '', '', $9), ($1, $2, $3, 'week', $6, $4, '', $10),
             ($1, $2, $3, 'week', $6, '', $5, $11), ($1, $2, $3, 'week', $6, $4, $5, $12),
             ($1, $2, $3, 'month', $7, '', '', $9), ($1, $2, $3, 'month', $7, $4, '', $10),
             ($1, $2, $3, 'month', $7, '', $5, $11), ($1, $2, $3, 'month', $7, $4, $5, $12),
             ($1, $2, $3, 'all', $8, '', '', $9), ($1, $2, $3, 'all', $8, $4, '', $10),
             ($1, $2, $3, 'all', $8, '', $5, $11), ($1, $2, $3, 'all', $8, $4, $5, $12)",
            ""
        );
        let [week, month, all] = Period::LONGER.map(|period| period.start(day));
        let statement = sql!(self, longer, guild, season, member, game, source, week, month, all);
        gains.into_iter().fold(statement, |statement, gain| statement.bind(gain)).run().await
    }
}
