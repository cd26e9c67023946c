//! Leaderboards: one page of ranked members, with the asker's own line.

use super::prelude::*;
use crate::calendar::Day;
use crate::ids::{GuildId, UserId};
use crate::puzzle::Game;
use crate::score::Source;
use crate::score::points::Period;
use crate::store::Pool;

pub enum Board {
    Points {
        season: i64,
        period: Period,
        today: Day,
        game: Option<&'static Game>,
        source: Option<Source>,
    },
    Rating(Pool),
    /// `last_closed` is the latest delivered daily that has closed.
    Streak {
        last_closed: Option<Day>,
    },
}

#[derive(Debug)]
pub struct BoardLine {
    pub member: UserId,
    pub name: String,
    pub score: i64,
    /// The best streak, or the number of rated results.
    pub detail: i64,
    pub rank: i64,
    /// From 1, with ties in a fixed order.
    pub line: i64,
    pub lines: i64,
}
row!(BoardLine { member, name, score, detail, rank, line, lines });

/// Ranks the rows `s` that have a member, a score and a detail.
macro_rules! ranked {
    ($scores:literal) => {
        concat!(
            "SELECT * FROM (
                 SELECT s.member, m.name, s.score, s.detail, RANK() OVER (ORDER BY s.score DESC) AS rank,
                     ROW_NUMBER() OVER (ORDER BY s.score DESC, s.detail DESC, s.member) AS line,
                     COUNT(*) OVER () AS lines
                 FROM (", $scores, ") AS s CROSS JOIN members m
                 WHERE m.guild = $1 AND m.member = s.member AND NOT m.hidden
             ) AS ranked WHERE member = $2 OR line BETWEEN $3 AND $4 OR line = lines ORDER BY line"
        )
    };
}

impl Reader {
    /// Lines `first` to `last`, the asker's line and the final line.
    pub async fn board(
        &mut self,
        guild: GuildId,
        board: &Board,
        asker: UserId,
        first: i64,
        last: i64,
    ) -> Result<Vec<BoardLine>> {
        match *board {
            Board::Points { season, period, today, game, source } => {
                let text = ranked!(
                    "SELECT member, points AS score, CAST(0 AS BIGINT) AS detail FROM totals WHERE guild = $1 AND season = $5
                         AND period = $6 AND start = $7 AND game = $8 AND source = $9 AND points > 0"
                );
                let (game, source) = (
                    game.map_or("", |game| game.id),
                    source.map_or(String::new(), |s| s.to_string()),
                );
                sql!(
                    self,
                    text,
                    guild,
                    asker,
                    first,
                    last,
                    season,
                    period,
                    period.start(today),
                    game,
                    source
                )
                .long()
                .all()
                .await
            }
            Board::Rating(pool) => {
                let text = ranked!(
                    "SELECT member, CAST(ROUND(rating) AS BIGINT) AS score, games AS detail FROM ratings
                     WHERE guild = $1 AND pool = $5 AND games >= $6"
                );
                sql!(self, text, guild, asker, first, last, pool, pool.games_to_be_ranked())
                    .long()
                    .all()
                    .await
            }
            Board::Streak { last_closed } => {
                let text = ranked!(
                    "SELECT member, CASE WHEN streak_day >= $5 THEN streak ELSE 0 END AS score, best_streak AS detail
                     FROM members WHERE guild = $1 AND best_streak > 0"
                );
                sql!(self, text, guild, asker, first, last, last_closed.unwrap_or(Day(0)))
                    .long()
                    .all()
                    .await
            }
        }
    }
}
