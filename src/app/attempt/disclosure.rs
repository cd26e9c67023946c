//! What showing a position's solution means for the puzzles that are still open.
//!
//! A puzzle that is scored against others is guarded, and so is the member's own counted one. Other
//! members' public practice puzzles are too many to guard, so the member forfeits those instead.

use super::Progress;
use crate::app::core::pools::Lane;
use crate::app::core::{App, Turn};
use crate::protocol::{AppError, Request, Result, refusal};
use crate::puzzle::Position;
use crate::score::{Outcome, Source};
use crate::store::{Purpose, Puzzle};

/// Who is about to see a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewers {
    Caller,
    Channel,
}

/// Leave to show some positions' solutions, with its price.
pub struct Disclosure {
    /// The caller's own counted puzzle, if it is the very position. They are giving it up.
    given_up: Option<Puzzle>,
    /// Other members' puzzles, which the caller can no longer answer.
    forfeited: Vec<Puzzle>,
}

impl Disclosure {
    /// Refuses positions that would give a guarded puzzle away. It comes before the transaction.
    pub async fn check(
        app: &App,
        request: &Request,
        positions: &[Position],
        viewers: Viewers,
    ) -> Result<Self> {
        let (guild, member, now) = (request.guild, request.caller.id, request.at);
        let mut db = app.store.read().await?;
        let mut guarded = db.at_stake_for(guild, member, now).await?;
        // A direct message, or another server, is no way round.
        for elsewhere in db.memberships(member).await?.iter().filter(|row| row.guild != guild) {
            guarded.extend(db.at_stake_for(elsewhere.guild, member, now).await?);
        }
        if viewers == Viewers::Channel {
            guarded.extend(db.at_stake_for_others(guild, member, now).await?);
        }
        let public = db.public_practice_for(guild, member, now).await?;
        drop(db);

        let shown = positions.to_vec();
        let sift = move || (given_away(&shown, guarded), given_away(&shown, public));
        let (guarded, forfeited) = app.pools.run(Lane::Dealt, sift).await?;
        let is_given_up = |open: &Puzzle| {
            let identity = open.problem.position.identity();
            (open.guild, open.source, open.purpose) == (guild, Source::Practice, Purpose::Ordinary)
                && open.dealer == Some(member)
                && positions.iter().any(|shown| shown.identity() == identity)
        };
        match guarded.iter().find(|open| !is_given_up(open)) {
            Some(open) => Err(objection(request, open)),
            None => Ok(Self { given_up: guarded.into_iter().next(), forfeited }),
        }
    }

    /// Whether showing the positions changes no attempt.
    pub fn is_free(&self) -> bool {
        self.given_up.is_none() && self.forfeited.is_empty()
    }

    /// Whether the caller pays with a puzzle of their own.
    pub fn costs_own_puzzle(&self) -> bool {
        self.given_up.is_some()
    }

    pub fn note(&self) -> String {
        match (&self.given_up, self.forfeited.first()) {
            (Some(own), _) => {
                format!("This is puzzle #{}, so it counts as **Show solution** there.", own.number)
            }
            (None, Some(other)) => {
                format!("This gives puzzle #{} away, so you can no longer answer it.", other.number)
            }
            (None, None) => String::new(),
        }
    }

    /// Ends the attempts that are affected.
    pub async fn settle(&self, app: &App, request: &Request, mut turn: Turn) -> Result<Turn> {
        for puzzle in self.given_up.iter().chain(&self.forfeited) {
            let mut progress = Progress::at(app, request, turn, puzzle.clone()).await?;
            let uncalled = progress.attempt.outcome == Outcome::Open;
            progress.give_up().await?;
            // They may never have seen another member's puzzle, so it uses none of the day's attempts.
            if uncalled && puzzle.dealer != Some(request.caller.id) {
                progress.attempt.counted = false;
            }
            turn = progress.save().await?.0;
        }
        Ok(turn)
    }
}

fn given_away(shown: &[Position], mut open: Vec<Puzzle>) -> Vec<Puzzle> {
    open.retain(|open| shown.iter().any(|shown| shown.gives_away(&open.problem.position)));
    open
}

fn objection(request: &Request, open: &Puzzle) -> AppError {
    let own = open.dealer == Some(request.caller.id);
    let place = if open.guild == request.guild { "" } else { " elsewhere" };
    refusal(match open.source {
        Source::Practice if own => format!(
            "That would give away your open puzzle #{}{place}. Finish it, then ask again.",
            open.number
        ),
        Source::Practice => format!(
            "That would give away puzzle #{}, which is still open. Ask without `share`.",
            open.number
        ),
        _ => format!(
            "That would give away an open daily or contest puzzle{place}. Ask again once it has \
             closed, or privately once you have answered it."
        ),
    })
}
