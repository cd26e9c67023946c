//! A contest's phases, driven only by its stored row and the time.

use std::time::Duration;

use super::{duel, plan};
use crate::app::attempt::in_contest::{allow_for_outage, lost};
use crate::app::core::App;
use crate::calendar::{DAY, HOUR, MINUTE, Minute, SECOND, Time};
use crate::ids::{ContestId, GuildId};
use crate::protocol::Result;
use crate::store::{Contest, Format, Phase, PostState, Puzzle, Subject, Transaction};

/// How long after a deadline its result waits for answers that were stamped in time.
const GRACE: Duration = Duration::from_secs(2);
/// Between a reveal and the next round.
pub const PAUSE: Duration = Duration::from_secs(10);

/// Takes a due contest one step on. Safe to repeat, and to race with another process.
pub async fn attend(app: &App, guild: GuildId, id: ContestId) -> Result<()> {
    let mut db = app.store.write(guild).await?;
    let now = app.now();
    let Some(mut contest) =
        db.contest(guild, id).await?.filter(|contest| contest.due_at.is_some_and(|due| due <= now))
    else {
        return Ok(());
    };
    let mut run = Run { app, db: &mut db, contest: &mut contest, now };
    run.step().await?;
    run.save().await?;
    Ok(db.commit().await?)
}

/// A contest being changed, inside a transaction that holds its server's lock.
pub struct Run<'a> {
    pub app: &'a App,
    pub db: &'a mut Transaction,
    pub contest: &'a mut Contest,
    pub now: Time,
}

impl Run<'_> {
    pub async fn save(&mut self) -> Result<()> {
        self.contest.seen_at = self.now;
        Ok(self.db.save_contest(self.contest).await?)
    }

    pub async fn step(&mut self) -> Result<()> {
        self.contest.due_at = Some(self.now + SECOND);
        match (self.contest.phase, self.contest.format) {
            (Phase::Scheduled, _) => self.begin().await,
            (Phase::Lobby, Format::Duel) => self.call_off(Phase::Expired).await,
            (Phase::Lobby, _) => self.lobby().await,
            (Phase::Running, Format::Open) if self.now >= self.contest.ends_at + GRACE => {
                self.finish().await
            }
            (Phase::Running, Format::Open) => {
                self.contest.due_at = Some(self.contest.ends_at + GRACE);
                self.queue(Subject::Reminder(self.contest.id)).await
            }
            (Phase::Running, _) => self.round().await,
            (Phase::Pause, _) if self.now >= self.contest.ends_at => {
                self.open_round(self.contest.round + 1).await
            }
            _ => Ok(()),
        }
    }

    async fn queue(&mut self, subject: Subject) -> Result<()> {
        self.app.queue(self.db, self.contest.guild, subject, self.contest.channel).await
    }

    async fn refresh_announcement(&mut self) -> Result<()> {
        Ok(self.db.refresh(self.contest.guild, Subject::Announcement(self.contest.id)).await?)
    }

    async fn begin(&mut self) -> Result<()> {
        let others = self.db.unfinished_contests(self.contest.guild).await?;
        if let Some(other) = others
            .iter()
            .find(|other| other.phase != Phase::Scheduled && plan::compete(other, self.contest))
        {
            self.contest.due_at =
                other.due_at.map(|due| due.clamp(self.now + SECOND, self.now + MINUTE));
            return Ok(());
        }
        if let Some(minute) = self.contest.weekly {
            self.schedule_next_week(minute).await?;
        }
        self.queue(Subject::Announcement(self.contest.id)).await?;
        let (now, contest) = (self.now, &mut *self.contest);
        let length = plan::length(contest);
        if now >= contest.starts_at + length {
            return self.call_off(Phase::Cancelled).await;
        }
        // A late start gets its full time, unless that would run into next week's.
        if now.since(contest.starts_at) > MINUTE && contest.weekly.is_none() {
            contest.starts_at = now;
        }
        if contest.format == Format::Live {
            (contest.phase, contest.ends_at) = (Phase::Lobby, now + SECOND * contest.lobby as u32);
            return Ok(());
        }
        (contest.phase, contest.ends_at) = (Phase::Running, contest.starts_at + length);
        let reminder = contest.ends_at - (length / 6).min(DAY);
        contest.due_at =
            Some(if length > HOUR && reminder > now { reminder } else { contest.ends_at + GRACE });
        for round in (0..contest.plan.0.len() as i64).filter(|_| !contest.personal) {
            plan::release(self.app, self.db, contest, round, None).await?;
        }
        Ok(())
    }

    /// The same wall-clock time in the first week whose window has not passed.
    async fn schedule_next_week(&mut self, minute: Minute) -> Result<()> {
        let (contest, server) = (&*self.contest, self.db.server(self.contest.guild).await?);
        let day = server.zone.day(contest.starts_at);
        let mut weeks = (1..).map(|week| server.zone.at(day + 7 * week, minute));
        let starts_at =
            weeks.find(|&start| start + plan::length(contest) > self.now).unwrap_or(Time::NEVER);
        let id = ContestId(self.app.new_id());
        Ok(self
            .db
            .add_contest(&mut Contest {
                id,
                starts_at,
                ends_at: starts_at,
                due_at: Some(starts_at),
                ..contest.clone()
            })
            .await?)
    }

    async fn lobby(&mut self) -> Result<()> {
        let lost = lost(self.contest, self.now);
        if !lost.is_zero() {
            self.contest.ends_at = self.contest.ends_at + lost;
            self.refresh_announcement().await?;
        }
        match self.db.entrants(self.contest.guild, self.contest.id).await? {
            _ if self.now < self.contest.ends_at => Ok(()),
            0 => self.call_off(Phase::Expired).await,
            _ => self.open_round(0).await,
        }
    }

    pub async fn open_round(&mut self, round: i64) -> Result<()> {
        (self.contest.phase, self.contest.round, self.contest.due_at) =
            (Phase::Running, round, Some(self.now + SECOND));
        let puzzle = plan::release(self.app, self.db, self.contest, round, None).await?;
        if round == 0 {
            self.refresh_announcement().await?;
        }
        self.queue(Subject::Round(puzzle.id)).await
    }

    async fn round(&mut self) -> Result<()> {
        let Contest { guild, id, round, .. } = *self.contest;
        let Some(mut puzzle) = self.db.round_puzzle(guild, id, round, None).await? else {
            return self.finish().await;
        };
        let subject = Subject::Round(puzzle.id);
        if puzzle.closes_at.is_none() {
            let undeliverable = self
                .db
                .post(guild, subject)
                .await?
                .is_none_or(|post| post.state == PostState::Dropped);
            return if undeliverable { self.finish().await } else { Ok(()) };
        }
        let scheduled_close = puzzle.closes_at;
        allow_for_outage(self.contest, &mut puzzle, self.now);
        let all_done =
            self.db.count(guild, puzzle.id).await?.finished >= self.db.entrants(guild, id).await?;
        let over = all_done || puzzle.is_closed(self.now - GRACE);
        if over {
            puzzle.close_by(self.now);
        }
        if over || puzzle.closes_at != scheduled_close {
            self.db.save_puzzle(&puzzle).await?;
            self.db.refresh(guild, subject).await?;
        }
        if !over {
            return Ok(());
        }
        self.queue(Subject::RoundReveal(puzzle.id)).await?;
        if round + 1 == self.contest.plan.0.len() as i64
            || duel::is_decided(self.db, self.contest).await?
        {
            return self.finish().await;
        }
        (self.contest.phase, self.contest.ends_at) = (Phase::Pause, self.now + PAUSE);
        Ok(())
    }

    /// Ends a contest that has begun, with its results.
    pub async fn finish(&mut self) -> Result<()> {
        let ends_at = if self.contest.format == Format::Open {
            self.contest.ends_at.min(self.now)
        } else {
            self.now
        };
        self.call_off(Phase::Ended).await?;
        self.contest.ends_at = ends_at;
        duel::rate(self.db, self.contest).await?;
        self.queue(Subject::Results(self.contest.id)).await
    }

    pub async fn call_off(&mut self, phase: Phase) -> Result<()> {
        (self.contest.phase, self.contest.ends_at, self.contest.due_at) = (phase, self.now, None);
        self.db.close_puzzles(self.contest.guild, self.contest.id, self.now).await?;
        self.refresh_announcement().await
    }
}

/// A live round's time starts when its post has arrived, however long Discord took.
pub async fn round_delivered(db: &mut Transaction, mut puzzle: Puzzle, now: Time) -> Result<()> {
    let Some(id) = puzzle.contest.filter(|_| puzzle.closes_at.is_none()) else {
        return Ok(());
    };
    let Some(mut contest) = db.contest(puzzle.guild, id).await? else { return Ok(()) };
    (puzzle.opens_at, puzzle.closes_at) = (Some(now), Some(now + plan::window(&contest)));
    contest.seen_at = now;
    db.save_contest(&contest).await?;
    Ok(db.save_puzzle(&puzzle).await?)
}
