//! Leaderboards: who is on one, and with what score.

mod gradebook;

use std::ops::RangeInclusive;

pub use gradebook::Student;

use super::prelude::*;
use crate::calendar::Day;
use crate::ids::{GuildId, UserId};
use crate::score::ranking::{BoardScore, Ranking};
use crate::score::totals::Total;
use crate::store::Pool;

#[derive(Debug)]
pub enum Board {
    Points(Total),
    Rating(Pool),
    /// `last_closed` is the latest daily that breaks the streak of those who missed it.
    Streak {
        last_closed: Option<Day>,
    },
    /// Each member's best.
    Rush,
}

#[derive(Debug)]
pub struct BoardLine {
    pub member: UserId,
    pub name: String,
    pub score: i64,
    /// The best streak, or the number of results.
    pub detail: i64,
    pub rank: usize,
}

row!(BoardScore { member, score, detail });

struct Named {
    member: UserId,
    name: String,
}
row!(Named { member, name });

/// Narrows a query to the server `$1`, and to its members `$2` to `$3` who have not been removed.
macro_rules! on_the_boards {
    ($query:literal $(, $end:literal)?) => {
        concat!(
            $query,
            " AND guild = $1 AND member BETWEEN $2 AND $3
              AND member NOT IN (SELECT member FROM members WHERE guild = $1 AND hidden) ",
            $($end)?
        )
    };
}

impl Reader {
    pub async fn ranking(&mut self, guild: GuildId, board: &Board) -> Result<Ranking> {
        self.board_scores(guild, board, i64::MIN..=i64::MAX).await.map(Ranking::new)
    }

    pub async fn board_score(
        &mut self,
        guild: GuildId,
        board: &Board,
        member: UserId,
    ) -> Result<Option<BoardScore>> {
        let id = member.0 as i64;
        Ok(self.board_scores(guild, board, id..=id).await?.pop())
    }

    /// Some of a ranking's entries with their names. One who has left the boards since is left out.
    pub async fn board_lines(
        &mut self,
        guild: GuildId,
        ranking: &Ranking,
        entries: &[BoardScore],
    ) -> Result<Vec<BoardLine>> {
        const NAMES_AT_ONCE: usize = 100;
        let mut lines = Vec::new();
        for entries in entries.chunks(NAMES_AT_ONCE) {
            let text = format!(
                "SELECT member, name FROM members WHERE member IN {} AND guild = ${} AND NOT hidden",
                placeholders(1, entries.len()),
                entries.len() + 1
            );
            let query = entries
                .iter()
                .fold(sql!(self, Built(text)), |query, entry| query.bind(entry.member));
            let names: Vec<Named> = query.bind(guild).all().await?;
            for &BoardScore { member, score, detail } in entries {
                if let Some(Named { name, .. }) = names.iter().find(|named| named.member == member)
                {
                    let (name, rank) = (name.clone(), ranking.rank(score));
                    lines.push(BoardLine { member, name, score, detail, rank });
                }
            }
        }
        Ok(lines)
    }

    async fn board_scores(
        &mut self,
        guild: GuildId,
        board: &Board,
        members: RangeInclusive<i64>,
    ) -> Result<Vec<BoardScore>> {
        let (first, last) = members.into_inner();
        let query = match *board {
            Board::Points(Total { season, period, start, game, source }) => {
                let text = on_the_boards!(
                    "SELECT member, points AS score, 0 AS detail FROM totals
                     WHERE season = $4 AND period = $5 AND start = $6 AND game = $7 AND source = $8 AND points > 0"
                );
                let game = game.unwrap_or_default();
                let source = source.map(|source| source.to_string()).unwrap_or_default();
                sql!(self, text, guild, first, last, season, period, start, game, source)
            }
            Board::Rating(pool) => {
                let text = on_the_boards!(
                    "SELECT member, CAST(ROUND(rating) AS BIGINT) AS score, games AS detail FROM ratings
                     WHERE pool = $4 AND games >= $5"
                );
                sql!(self, text, guild, first, last, pool, pool.games_to_be_ranked())
            }
            Board::Streak { last_closed } => {
                let text = on_the_boards!(
                    "SELECT member, CASE WHEN streak_day >= $4 THEN streak ELSE 0 END AS score, best_streak AS detail
                     FROM members WHERE best_streak > 0"
                );
                sql!(self, text, guild, first, last, last_closed.unwrap_or(Day(0)))
            }
            Board::Rush => {
                let text = on_the_boards!(
                    "SELECT member, MAX(score) AS score, 0 AS detail FROM rushes WHERE score > 0",
                    "GROUP BY member"
                );
                sql!(self, text, guild, first, last)
            }
        };
        if first == last { query.all().await } else { query.long().all().await }
    }
}
