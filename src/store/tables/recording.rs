//! Storing an attempt together with all that [`Step`] derives from it.

use super::prelude::*;
use crate::calendar::{Day, Time};
use crate::ids::GuildId;
use crate::score::Outcome;
use crate::score::ledger::{Change, Ledger, Step};
use crate::score::totals::Totals;
use crate::store::{Attempt, Member, Pool, Puzzle};

impl Transaction {
    /// Stores an attempt that has moved on from `before`, with everything derived from it.
    /// If that changes a rating, returns what it was.
    pub async fn record(
        &mut self,
        puzzle: &Puzzle,
        member: &Member,
        before: &Attempt,
        attempt: &mut Attempt,
    ) -> Result<Option<f64>> {
        let rating_before = self.take_step(before, attempt).await?;
        if let Some(day) = puzzle.day.filter(|_| attempt.keeps_streak() && !before.keeps_streak()) {
            self.extend_streak(member, day).await?;
        }
        Ok(rating_before)
    }

    /// Ends the rated attempts that still owed a proof when their puzzle closed, between two times.
    pub async fn close_unproved(&mut self, guild: GuildId, from: Time, to: Time) -> Result<()> {
        let text = "SELECT a.* FROM puzzles p JOIN attempts a ON a.guild = $1 AND a.puzzle = p.id
                    WHERE p.guild = $1 AND p.source IN ('practice', 'daily') AND p.closes_at BETWEEN $2 AND $3
                        AND a.outcome = 'called' ORDER BY p.closes_at";
        for called in sql!(self, text, guild, from, to).long().all::<Attempt>().await? {
            let mut unproved = Attempt { outcome: Outcome::Unproved, ..called.clone() };
            self.take_step(&called, &mut unproved).await?;
        }
        Ok(())
    }

    /// Reads only what the step needs, and writes only what it changes.
    async fn take_step(&mut self, before: &Attempt, after: &mut Attempt) -> Result<Option<f64>> {
        let Attempt { guild, member, game, .. } = *after;
        let (step, mut ledger) = (Step::between(before, after), Ledger::default());
        if step.needs_totals() {
            ledger.totals = self.totals_before(before, after).await?;
        }
        if step.needs_rating() {
            ledger.ratings = self.ratings(guild, member).await?;
        }
        let Change { attempt, gains, tally, rating } = step.take(&ledger);
        match before.outcome {
            Outcome::Open => self.save_attempt(&attempt).await?,
            _ => self.save_progress(&attempt).await?,
        }
        self.add_totals(guild, member, gains).await?;
        if let Some(tally) = tally {
            self.add_tally(guild, member, &tally).await?;
        }
        if let Some(rating) = rating {
            self.save_rating(guild, member, Pool::Game(game), rating.after).await?;
        }
        *after = attempt;
        Ok(rating.map(|rating| rating.before.value))
    }

    /// The totals of the attempt's day. A proof may come so long after its call that they have been
    /// dropped, and then the record gives them again.
    async fn totals_before(&mut self, before: &Attempt, after: &Attempt) -> Result<Totals> {
        let Attempt { guild, member, day, .. } = *after;
        if before.outcome == Outcome::Open || day >= self.totals_horizon(guild).await? {
            return self.day_totals(after).await;
        }
        let records = self.member_records(guild, member).await?;
        let attempts = records.iter().map(|record| &record.attempt);
        Ok(Ledger::replay(attempts.filter(|attempt| attempt.day == day)).totals)
    }

    async fn extend_streak(&mut self, member: &Member, day: Day) -> Result<()> {
        let (guild, streak) = (member.guild, member.streak());
        // A call that was stamped in time may reach us after the next day's.
        let streak = if streak.last > Some(day) {
            let records = self.member_records(guild, member.member).await?;
            self.replay_streak(guild, &records).await?
        } else {
            streak.extended(day, self.delivered_before(guild, day).await?)
        };
        self.save_streak(guild, member.member, streak).await
    }
}
