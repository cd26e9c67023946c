//! Call, then prove: the buttons and form on every puzzle, wherever it came from.

mod answer;
mod desk;
mod view;

pub use answer::ANSWER;
pub use desk::Desk;
pub use view::{card, move_form};

use super::error::{Result, refusal, stale};
use super::press::Press;
use super::{App, Message, Reply, Request};
use crate::ids::PuzzleId;
use crate::puzzle::Side;
use crate::puzzle::answer::Answer;
use crate::score::Outcome;

pub async fn call(app: &App, request: &Request, puzzle: PuzzleId, side: Side) -> Result<Message> {
    let mut desk = Desk::open(app, request, puzzle).await?;
    desk.call(side).await?;
    desk.reply().await
}

pub async fn give_up(app: &App, request: &Request, puzzle: PuzzleId) -> Result<Message> {
    let mut desk = Desk::open(app, request, puzzle).await?;
    desk.give_up().await?;
    desk.reply().await
}

pub async fn hint(app: &App, request: &Request, puzzle: PuzzleId, second: bool) -> Result<Message> {
    let mut desk = Desk::open(app, request, puzzle).await?;
    if desk.puzzle.contest.is_some() {
        return Err(refusal("Contests and duels have no hints. `/learn` has the methods."));
    }
    if !desk.is_live() {
        return desk.reply().await;
    }
    desk.attempt.hints = desk.attempt.hints.max(1 + i64::from(second));
    Ok(view::hint(&desk.commit().await?, second))
}

pub async fn open_form(app: &App, request: &Request, id: PuzzleId) -> Result<Reply> {
    let mut db = app.store.read().await?;
    let puzzle = db.puzzle(request.guild, id).await?.ok_or_else(stale)?;
    match db.attempt(request.guild, id, request.caller.id).await?.map(|attempt| attempt.outcome) {
        Some(Outcome::Called) => Ok(Reply::Form(move_form(
            &Press::Prove { puzzle: id },
            Some(&puzzle.problem.to_prove()),
        ))),
        None | Some(Outcome::Open) => Err(call_first()),
        Some(_) => Err(refusal(
            "You have finished this puzzle. Press one of its sides to see how it ended.",
        )),
    }
}

fn call_first() -> super::AppError {
    refusal("Call the winner first: press one of the puzzle's two sides.")
}

pub async fn prove(app: &App, request: &Request, puzzle: PuzzleId, text: &str) -> Result<Reply> {
    let mut desk = Desk::open(app, request, puzzle).await?;
    if desk.attempt.outcome == Outcome::Open {
        return Err(call_first());
    }
    if desk.is_live() {
        let problem = &desk.puzzle.problem;
        let chosen = Answer::read(text, problem.game())
            .and_then(|answer| answer.legal_move(&problem.to_prove()));
        match chosen {
            Ok(chosen) => desk.prove(chosen)?,
            Err(error) => return Ok(Reply::Refuse(view::try_again(&desk.puzzle, &error))),
        }
    }
    desk.reply().await.map(Reply::Show)
}

pub async fn step(app: &App, request: &Request, id: PuzzleId, step: u8) -> Result<Message> {
    let seen = Desk::open(app, request, id).await?.commit().await?;
    if !seen.revealed {
        return Err(refusal(
            "The solution is not yours to see yet. Finish the puzzle, or wait until it closes.",
        ));
    }
    let problem = &seen.puzzle.problem;
    app.lesson(problem)
        .await?
        .step(&problem.position, step, |step| Press::Step { puzzle: id, step })
}
