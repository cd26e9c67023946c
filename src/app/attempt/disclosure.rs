//! What showing a position's solution means for the puzzles that are still open.
//!
//! A puzzle that is scored against others is guarded, and so is the member's own counted one. Other
//! members' public practice puzzles are too many to guard, so the member forfeits those instead.

use super::Progress;
use crate::app::core::pools::Lane;
use crate::app::core::{App, Turn};
use crate::ids::GuildId;
use crate::protocol::{AppError, Request, Result, refusal};
use crate::puzzle::Position;
use crate::score::{Outcome, Source};
use crate::store::{Purpose, Puzzle, Reader};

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
    /// Other members' puzzles, in any of the caller's servers, which they can no longer answer.
    forfeited: Vec<Puzzle>,
    /// Public puzzles that nobody is working on, which close as the channel sees their solution.
    spoiled: Vec<Puzzle>,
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
        let [mut guarded, mut answerable, mut of_others, mut public] = [const { Vec::new() }; 4];
        for place in places(&mut db, request).await? {
            guarded.extend(db.at_stake_for(place, member, now).await?);
            answerable.extend(db.public_practice(place, Some(member), now).await?);
        }
        if viewers == Viewers::Channel {
            of_others = db.at_stake_for_others(guild, member, now).await?;
            public = db.public_practice(guild, None, now).await?;
        }
        drop(db);

        let shown = positions.to_vec();
        let sift =
            move || [guarded, answerable, of_others, public].map(|open| given_away(&shown, open));
        let [guarded, forfeited, of_others, spoiled] = app.pools.run(Lane::Dealt, sift).await?;
        if let Some(open) = of_others.first() {
            return Err(objection_to_sharing(request, open));
        }
        let is_given_up = |open: &Puzzle| {
            let identity = open.problem.position.identity();
            (open.guild, open.source, open.purpose) == (guild, Source::Practice, Purpose::Ordinary)
                && open.dealer == Some(member)
                && positions.iter().any(|shown| shown.identity() == identity)
        };
        match guarded.iter().find(|open| !is_given_up(open)) {
            Some(open) => Err(objection(request, open)),
            None => Ok(Self { given_up: guarded.into_iter().next(), forfeited, spoiled }),
        }
    }

    /// Refuses positions that a game has reached, if they would give away what the caller has at
    /// stake. Since the caller did not choose them, they never cost a puzzle.
    pub async fn check_reached(app: &App, request: &Request, reached: Vec<Position>) -> Result<()> {
        let (mut db, mut guarded) = (app.store.read().await?, Vec::new());
        for place in places(&mut db, request).await? {
            guarded.extend(db.at_stake_for(place, request.caller.id, request.at).await?);
        }
        drop(db);
        let guarded = app.pools.run(Lane::Dealt, move || given_away(&reached, guarded)).await?;
        guarded.first().map_or(Ok(()), |open| Err(objection(request, open)))
    }

    /// Whether showing the positions changes nothing.
    pub fn is_free(&self) -> bool {
        self.given_up.is_none() && self.forfeited.is_empty() && self.spoiled.is_empty()
    }

    /// Whether the caller pays with a puzzle of their own.
    pub fn costs_own_puzzle(&self) -> bool {
        self.given_up.is_some()
    }

    pub fn note(&self) -> String {
        match (&self.given_up, self.spoiled.first(), self.forfeited.first()) {
            (Some(own), ..) => {
                format!("This is puzzle #{}, so it counts as **Show solution** there.", own.number)
            }
            (_, Some(public), _) => {
                format!("This gives puzzle #{} away, and closes it.", public.number)
            }
            (.., Some(other)) => {
                format!("This gives puzzle #{} away, so you can no longer answer it.", other.number)
            }
            _ => String::new(),
        }
    }

    /// Ends the attempts that are affected: first those in other servers, and then the rest in
    /// the request's own transaction, which `begin` starts.
    pub async fn settle(
        &self,
        app: &App,
        request: &Request,
        begin: impl Future<Output = Result<Turn>>,
    ) -> Result<Turn> {
        let (here, elsewhere): (Vec<&Puzzle>, _) =
            self.forfeited.iter().partition(|puzzle| puzzle.guild == request.guild);
        for puzzle in elsewhere {
            let there = Request { guild: puzzle.guild, ..request.clone() };
            if let Some(turn) = app.visit(puzzle.guild, request.caller.id).await? {
                give_up(app, &there, turn, puzzle).await?.db.commit().await?;
            }
        }
        let mut turn = begin.await?;
        for puzzle in self.given_up.iter().chain(here) {
            turn = give_up(app, request, turn, puzzle).await?;
        }
        for mut puzzle in self.spoiled.iter().cloned() {
            puzzle.close_by(request.at);
            turn.db.save_puzzle(&puzzle).await?;
        }
        Ok(turn)
    }
}

/// Where the request came from, and every other server in which the caller has a record.
async fn places(db: &mut Reader, request: &Request) -> Result<Vec<GuildId>> {
    let known = db.memberships(request.caller.id).await?.into_iter().map(|member| member.guild);
    Ok([request.guild].into_iter().chain(known.filter(|&guild| guild != request.guild)).collect())
}

async fn give_up(app: &App, request: &Request, turn: Turn, puzzle: &Puzzle) -> Result<Turn> {
    let mut progress = Progress::at(app, request, turn, puzzle.clone()).await?;
    let uncalled = progress.attempt.outcome == Outcome::Open;
    progress.give_up().await?;
    // They may never have seen another member's puzzle, so it uses none of the day's attempts.
    if uncalled && puzzle.dealer != Some(request.caller.id) {
        progress.attempt.counted = false;
    }
    Ok(progress.save().await?.0)
}

fn given_away(shown: &[Position], mut open: Vec<Puzzle>) -> Vec<Puzzle> {
    open.retain(|open| shown.iter().any(|shown| shown.gives_away(&open.problem.position)));
    open
}

fn objection(request: &Request, open: &Puzzle) -> AppError {
    let place = if open.guild == request.guild { "" } else { " elsewhere" };
    refusal(match open.source {
        Source::Practice => format!(
            "That would give away your open puzzle #{}{place}. Finish it, then ask again.",
            open.number
        ),
        _ => format!(
            "That would give away an open daily or contest puzzle{place}. Ask again once it has \
             closed, or privately once you have answered it."
        ),
    })
}

fn objection_to_sharing(request: &Request, open: &Puzzle) -> AppError {
    match open.source {
        Source::Practice => refusal(format!(
            "That would show the channel the answer to puzzle #{}, which is still open, and which \
             another member is working on.",
            open.number
        )),
        _ => objection(request, open),
    }
}
