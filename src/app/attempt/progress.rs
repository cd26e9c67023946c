//! One member at one puzzle, inside a transaction: who may answer, until when, and for what.

use super::in_contest;
use super::view::{self, Seen};
use crate::app::core::{App, Turn};
use crate::ids::PuzzleId;
use crate::protocol::{Message, Request, Result, refusal, stale};
use crate::puzzle::problem::Proof;
use crate::puzzle::{Move, Side};
use crate::score::{Outcome, Source};
use crate::store::{Attempt, Audience, Contest, Puzzle, Subject};

pub struct Progress<'a> {
    app: &'a App,
    request: &'a Request,
    turn: Turn,
    pub puzzle: Puzzle,
    contest: Option<Contest>,
    before: Attempt,
    pub attempt: Attempt,
    /// Something to tell the member beside the verdict.
    pub note: String,
    too_easy: bool,
    /// Which of the day's counted practice attempts this call used.
    used: Option<i64>,
}

impl<'a> Progress<'a> {
    pub async fn open(app: &'a App, request: &'a Request, id: PuzzleId) -> Result<Self> {
        let mut turn = app.begin(request).await?;
        let puzzle = turn.db.puzzle(request.guild, id).await?.ok_or_else(stale)?;
        Self::at(app, request, turn, puzzle).await
    }

    pub(in crate::app) async fn at(
        app: &'a App,
        request: &'a Request,
        mut turn: Turn,
        mut puzzle: Puzzle,
    ) -> Result<Self> {
        let (guild, member) = (request.guild, request.caller.id);
        let stored = turn.db.attempt(guild, puzzle.id, member).await?;
        let contest = match puzzle.contest {
            Some(id) => turn.db.contest(guild, id).await?,
            None => None,
        };
        if let Some(contest) = &contest {
            in_contest::allow_for_outage(contest, &mut puzzle, app.now());
        }
        let closed = puzzle.is_closed(request.at);
        let objection = match puzzle.audience {
            _ if puzzle.opens_at.is_none() => Some("That puzzle has not been set yet."),
            Audience::Dealer if puzzle.dealer != Some(member) => {
                Some("That puzzle is another member's own. `/practice` deals you one.")
            }
            Audience::Reached if stored.is_none() && !closed => Some(
                "You have not reached that puzzle. Press **Start** on the contest's announcement.",
            ),
            Audience::Entrants
                if !closed && !contest.as_ref().is_some_and(|c| c.is_duellist(member)) =>
            {
                Some("That puzzle belongs to a duel between two others. `/duel` starts your own.")
            }
            _ => None,
        };
        if let Some(objection) = objection {
            return Err(refusal(objection));
        }
        let attempt = stored.unwrap_or_else(|| Attempt::new(&puzzle, member, request.at));
        Ok(Self {
            app,
            request,
            turn,
            puzzle,
            contest,
            before: attempt.clone(),
            attempt,
            note: String::new(),
            too_easy: false,
            used: None,
        })
    }

    /// Whether the attempt can still move on. An answer counts by when Discord stamped it.
    pub fn is_live(&self) -> bool {
        !self.attempt.outcome.is_final() && !self.puzzle.is_closed(self.request.at)
    }

    pub async fn call(&mut self, side: Side) -> Result<()> {
        if self.is_live() && self.attempt.outcome == Outcome::Open {
            self.fix_terms().await?;
            let right = side == self.puzzle.problem.winner;
            self.advance(if right { Outcome::Called } else { Outcome::WrongCall });
        }
        Ok(())
    }

    /// Judges a legal move, if the attempt awaits one.
    pub fn prove(&mut self, chosen: Move) -> Result<()> {
        if !self.is_live() || self.attempt.outcome != Outcome::Called {
            return Ok(());
        }
        match self.puzzle.problem.judge(chosen)? {
            Proof::TooEasy => self.too_easy = true,
            proof => {
                self.attempt.proof = Some(chosen);
                self.advance(if proof == Proof::Wins {
                    Outcome::Solved
                } else {
                    Outcome::WrongProof
                });
            }
        }
        Ok(())
    }

    pub async fn give_up(&mut self) -> Result<()> {
        match self.attempt.outcome {
            _ if !self.is_live() => {}
            Outcome::Open => {
                self.fix_terms().await?;
                self.advance(Outcome::Skipped);
            }
            _ => self.advance(Outcome::Unproved),
        }
        Ok(())
    }

    fn advance(&mut self, outcome: Outcome) {
        self.attempt.outcome = outcome;
        if matches!(outcome, Outcome::Called | Outcome::Solved) {
            let shown_to_all =
                matches!(self.puzzle.audience, Audience::Anyone | Audience::Entrants);
            // A live round's clock starts when its post is known to have arrived.
            let untimed = self.contest.is_some() && self.puzzle.closes_at.is_none();
            let start =
                self.puzzle.opens_at.filter(|_| shown_to_all).unwrap_or(self.attempt.started_at);
            self.attempt.elapsed =
                if untimed { 0 } else { self.request.at.since(start).as_millis() as i64 };
        }
    }

    /// Decides, once, which day the attempt belongs to and what it counts for.
    async fn fix_terms(&mut self) -> Result<()> {
        let Turn { db, server, member } = &mut self.turn;
        let attempt = &mut self.attempt;
        (attempt.season, attempt.day) = (server.season, server.zone.day(self.request.at));
        attempt.called_at = Some(self.request.at);
        let unseen =
            member.forgotten_at.is_none_or(|forgotten| Some(forgotten) < self.puzzle.opens_at);
        (attempt.counted, attempt.rated) = match &self.contest {
            Some(contest) => (
                in_contest::enter(db, self.request, member, contest).await?.ranked
                    && contest.ranked,
                false,
            ),
            None if self.puzzle.source == Source::Practice && unseen => {
                let used = db.practice_used(attempt.guild, attempt.member, attempt.day).await? + 1;
                self.used = Some(used);
                (used <= server.practice_cap, true)
            }
            None => (unseen, unseen),
        };
        Ok(())
    }

    /// Stores what changed, and hands the transaction back.
    pub(in crate::app) async fn save(mut self) -> Result<(Turn, Seen)> {
        let Turn { db, server, member } = &mut self.turn;
        let (guild, puzzle) = (self.request.guild, &self.puzzle);
        let changed = self.attempt != self.before;
        let mut rating_before = None;
        if changed {
            rating_before = db.record(puzzle, member, &self.before, &mut self.attempt).await?;
            match &self.contest {
                Some(contest) => {
                    in_contest::answered(db, contest, puzzle, &self.attempt, self.app.now()).await?
                }
                None if puzzle.source == Source::Daily && self.before.outcome == Outcome::Open => {
                    db.refresh(guild, Subject::Daily(puzzle.id)).await?;
                }
                None => {}
            }
        }
        let streak = match changed && self.attempt.keeps_streak() {
            true => db.member(guild, member.member).await?.map(|member| member.streak().length),
            false => None,
        };
        let closed = puzzle.is_closed(self.app.now().max(self.request.at));
        let seen = Seen {
            revealed: closed || self.contest.is_none() && self.attempt.outcome.is_final(),
            closed,
            repeated: self.before.outcome.is_final(),
            allowance: self.used.map(|used| (used, server.practice_cap)),
            streak,
            rating_before,
            contest: self.contest,
            note: self.note,
            too_easy: self.too_easy,
            attempt: self.attempt,
            puzzle: self.puzzle,
        };
        Ok((self.turn, seen))
    }

    pub async fn commit(self) -> Result<Seen> {
        let (turn, seen) = self.save().await?;
        turn.db.commit().await?;
        Ok(seen)
    }

    /// Commits, and only then says how the attempt stands.
    pub async fn reply(self) -> Result<Message> {
        let app = self.app;
        let seen = self.commit().await?;
        let explained =
            if seen.revealed { Some(app.explained(&seen.puzzle.problem).await?) } else { None };
        Ok(view::verdict(&seen, explained.as_deref()))
    }
}
