//! Rebuilding a member's totals, tallies, ratings and streak from their attempts and duels.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use super::session::sql;
use super::totals::filters;
use super::{Attempt, AttemptRecord, Pool, Result, Session, Tally};
use crate::calendar::Day;
use crate::ids::{GuildId, UserId};
use crate::puzzle::words::joined;
use crate::score::Outcome;
use crate::score::points::Period;
use crate::score::rating::Rating;
use crate::score::streak::Streak;

/// Season, period, its first day, game and source.
type TotalKey = (i64, Period, Day, String, String);

const ROWS_IN_AN_INSERT: usize = 100;

impl Session {
    /// Returns whether anything that was stored had to be corrected.
    pub async fn rebuild(&mut self, guild: GuildId, member: UserId) -> Result<bool> {
        let records = self.member_records(guild, member).await?;
        let attempts: Vec<&Attempt> = records.iter().map(|record| &record.attempt).collect();
        Ok(self.rebuild_totals(guild, member, &attempts).await?
            | self.rebuild_tallies(guild, member, &attempts).await?
            | self.rebuild_ratings(guild, member, &attempts).await?
            | self.rebuild_streak(guild, member, &records).await?)
    }

    async fn rebuild_totals(
        &mut self,
        guild: GuildId,
        member: UserId,
        attempts: &[&Attempt],
    ) -> Result<bool> {
        let mut totals: BTreeMap<TotalKey, i64> = BTreeMap::new();
        for attempt in attempts.iter().filter(|attempt| attempt.counted) {
            for (game, source) in filters(attempt) {
                *totals
                    .entry((attempt.season, Period::Day, attempt.day, game, source))
                    .or_default() += attempt.points;
            }
        }
        for ((season, _, day, game, source), points) in totals.clone() {
            for period in Period::LONGER {
                let key = (season, period, period.start(day), game.clone(), source.clone());
                *totals.entry(key).or_default() += points.max(0);
            }
        }
        totals.retain(|_, points| *points != 0);

        let text = "SELECT season, period, start, game, source, points FROM totals WHERE guild = $1 AND member = $2 AND points <> 0";
        let stored: Vec<(i64, Period, Day, String, String, i64)> =
            sql!(self, text, guild, member).all().await?;
        let stored = stored.into_iter().map(|row| ((row.0, row.1, row.2, row.3, row.4), row.5));
        if stored.collect::<BTreeMap<_, _>>() == totals {
            return Ok(false);
        }
        sql!(self, "DELETE FROM totals WHERE guild = $1 AND member = $2", guild, member)
            .run()
            .await?;
        for chunk in totals.into_iter().collect::<Vec<_>>().chunks(ROWS_IN_AN_INSERT) {
            let row = |index: usize| {
                format!("($1, $2, {})", joined((3..9).map(|n| format!("${}", n + 6 * index)), ", "))
            };
            let text = format!(
                "INSERT INTO totals (guild, member, season, period, start, game, source, points) VALUES {}",
                joined((0..chunk.len()).map(row), ", ")
            );
            let mut statement = sql!(self, AssertSqlSafe(text), guild, member);
            for ((season, period, start, game, source), points) in chunk {
                statement = statement
                    .bind(season)
                    .bind(period)
                    .bind(start)
                    .bind(game)
                    .bind(source)
                    .bind(points);
            }
            statement.run().await?;
        }
        Ok(true)
    }

    async fn rebuild_tallies(
        &mut self,
        guild: GuildId,
        member: UserId,
        attempts: &[&Attempt],
    ) -> Result<bool> {
        let mut tallies: Vec<Tally> = Vec::new();
        for step in attempts
            .iter()
            .map(|attempt| Tally::step(Outcome::Open, attempt))
            .filter(|step| step.tried > 0)
        {
            match tallies
                .iter_mut()
                .find(|tally| (tally.game, tally.level) == (step.game, step.level))
            {
                Some(tally) => {
                    tally.tried += step.tried;
                    tally.called += step.called;
                    tally.solved += step.solved;
                }
                None => tallies.push(step),
            }
        }
        if same_items(&self.tallies(guild, member).await?, &tallies) {
            return Ok(false);
        }
        sql!(self, "DELETE FROM tallies WHERE guild = $1 AND member = $2", guild, member)
            .run()
            .await?;
        for tally in &tallies {
            self.add_tally(guild, member, tally).await?;
        }
        Ok(true)
    }

    async fn rebuild_ratings(
        &mut self,
        guild: GuildId,
        member: UserId,
        attempts: &[&Attempt],
    ) -> Result<bool> {
        let mut rated: Vec<&Attempt> =
            attempts.iter().copied().filter(|a| a.rated_order.is_some()).collect();
        rated.sort_by_key(|attempt| attempt.rated_order);
        let mut ratings: Vec<(Pool, Rating)> = Vec::new();
        let mut update = |pool: Pool, change: &dyn Fn(Rating) -> Rating| match ratings
            .iter_mut()
            .find(|(own, _)| *own == pool)
        {
            Some((_, rating)) => *rating = change(*rating),
            None => ratings.push((pool, change(Rating::default()))),
        };
        for attempt in rated {
            update(Pool::Game(attempt.game), &|rating| {
                rating.after(attempt.level, attempt.outcome, attempt.hints)
            });
        }
        for duel in self.duels(guild, member).await? {
            update(Pool::Duel, &|rating| rating.against(duel.opponent_was(), duel.result));
        }
        // Platforms differ in the last bits of a logarithm, which is no reason to report a change.
        let rounded = |ratings: &[(Pool, Rating)]| -> Vec<(Pool, i64, i64, i64)> {
            ratings
                .iter()
                .map(|&(pool, r)| {
                    (pool, (r.value * 1e3) as i64, (r.deviation * 1e3) as i64, r.games)
                })
                .collect()
        };
        if same_items(&rounded(&self.ratings(guild, member).await?), &rounded(&ratings)) {
            return Ok(false);
        }
        sql!(self, "DELETE FROM ratings WHERE guild = $1 AND member = $2", guild, member)
            .run()
            .await?;
        for (pool, rating) in ratings {
            self.save_rating(guild, member, pool, rating).await?;
        }
        Ok(true)
    }

    async fn rebuild_streak(
        &mut self,
        guild: GuildId,
        member: UserId,
        records: &[AttemptRecord],
    ) -> Result<bool> {
        let text = "SELECT day FROM puzzles WHERE guild = $1 AND day IS NOT NULL AND delivered ORDER BY day";
        let delivered: Vec<Day> = sql!(self, text, guild).column().await?;
        let mut called: Vec<Day> =
            records.iter().filter(|r| r.attempt.keeps_streak()).filter_map(|r| r.daily).collect();
        called.sort_unstable();
        let streak = called.into_iter().fold(Streak::default(), |streak, day| {
            streak
                .extended(day, delivered[..delivered.partition_point(|&d| d < day)].last().copied())
        });
        let wrong =
            self.member(guild, member).await?.is_some_and(|stored| stored.streak() != streak);
        if wrong {
            self.save_streak(guild, member, streak).await?;
        }
        Ok(wrong)
    }
}

fn same_items<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    one.len() == other.len() && one.iter().all(|item| other.contains(item))
}
