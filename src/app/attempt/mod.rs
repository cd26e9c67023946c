//! Call, then prove: the buttons and form on every puzzle, wherever it came from.

mod answer;
mod disclosure;
pub mod in_contest;
mod progress;
pub mod table;
mod view;

pub use disclosure::{Origin, disclose};
pub use progress::Progress;
pub use view::{card, move_form, shares};

use crate::app::core::App;
use crate::app::core::command::Command;
use crate::ids::PuzzleId;
use crate::protocol::press::AttemptPress;
use crate::protocol::{AppError, Manner, Message, Pressed, Reply, Request, Result, refusal, stale};
use crate::puzzle::Side;
use crate::puzzle::answer::Answer;
use crate::score::Outcome;

/// How long a practice puzzle can be answered for points.
pub const PRACTICE_LIFE: std::time::Duration = crate::calendar::DAY.saturating_mul(7);

pub const COMMANDS: &[Command] = &[Command::of::<answer::TypeAnswer>()];

pub fn manner(pressed: &Pressed, press: &AttemptPress) -> Manner {
    match (press, pressed.typed()) {
        (AttemptPress::Prove { .. }, None) => Manner::Form(move_form(press.clone(), None)),
        (AttemptPress::Step { step: 1.., .. }, _) => pressed.in_place(),
        _ => Manner::Private,
    }
}

pub async fn press(
    app: &App,
    request: &Request,
    pressed: &Pressed,
    press: AttemptPress,
) -> Result<Reply> {
    let message = match press {
        AttemptPress::Call { puzzle, side } => call(app, request, puzzle, side).await,
        AttemptPress::Prove { puzzle } => {
            return match pressed.typed() {
                Some(text) => prove(app, request, puzzle, text).await,
                None => open_form(app, request, puzzle).await,
            };
        }
        AttemptPress::Why { .. } | AttemptPress::Retry { .. } => Err(stale()),
        AttemptPress::Table { puzzle } => table::fill(app, request, pressed, puzzle).await,
        AttemptPress::Pattern { puzzle, pick } => table::pick(app, request, puzzle, pick).await,
        AttemptPress::Hint { puzzle, second } => hint(app, request, puzzle, second).await,
        AttemptPress::Solution { puzzle } => give_up(app, request, puzzle).await,
        AttemptPress::Step { puzzle, step: number } => step(app, request, puzzle, number).await,
    };
    message.map(Reply::Show)
}

async fn call(app: &App, request: &Request, puzzle: PuzzleId, side: Side) -> Result<Message> {
    let mut progress = Progress::open(app, request, puzzle).await?;
    progress.call(side).await?;
    progress.reply().await
}

async fn give_up(app: &App, request: &Request, puzzle: PuzzleId) -> Result<Message> {
    let mut progress = Progress::open(app, request, puzzle).await?;
    progress.give_up().await?;
    progress.reply().await
}

async fn hint(app: &App, request: &Request, puzzle: PuzzleId, second: bool) -> Result<Message> {
    let mut progress = Progress::open(app, request, puzzle).await?;
    if progress.puzzle.contest.is_some() {
        return Err(refusal("Contests and duels have no hints. `/learn` has the methods."));
    }
    if !progress.is_live() {
        return progress.reply().await;
    }
    progress.attempt.hints = progress.attempt.hints.max(1 + i64::from(second));
    Ok(view::hint(&progress.commit().await?, second))
}

async fn open_form(app: &App, request: &Request, id: PuzzleId) -> Result<Reply> {
    let mut db = app.store.read().await?;
    let puzzle = db.puzzle(request.guild, id).await?.ok_or_else(stale)?;
    match db.attempt(request.guild, id, request.caller.id).await?.map(|attempt| attempt.outcome) {
        Some(Outcome::Called) => Ok(Reply::Form(move_form(
            AttemptPress::Prove { puzzle: id },
            Some(&puzzle.problem.to_prove()),
        ))),
        None | Some(Outcome::Open) => Err(call_first()),
        Some(_) => Err(refusal(
            "You have finished this puzzle. Press one of its sides to see how it ended.",
        )),
    }
}

fn call_first() -> AppError {
    refusal("Call the winner first: press one of the puzzle's two sides.")
}

async fn prove(app: &App, request: &Request, puzzle: PuzzleId, text: &str) -> Result<Reply> {
    let mut progress = Progress::open(app, request, puzzle).await?;
    if progress.attempt.outcome == Outcome::Open {
        return Err(call_first());
    }
    if progress.is_live() {
        let problem = &progress.puzzle.problem;
        let chosen = Answer::read(text, problem.game())
            .and_then(|answer| answer.legal_move(&problem.to_prove()));
        match chosen {
            Ok(chosen) => progress.prove(chosen)?,
            Err(error) => return Ok(Reply::Refuse(view::try_again(&progress.puzzle, &error))),
        }
    }
    progress.reply().await.map(Reply::Show)
}

async fn step(app: &App, request: &Request, id: PuzzleId, step: u8) -> Result<Message> {
    let seen = Progress::open(app, request, id).await?.commit().await?;
    if !seen.revealed {
        return Err(refusal(
            "The solution is not yours to see yet. Finish the puzzle, or wait until it closes.",
        ));
    }
    let problem = &seen.puzzle.problem;
    app.explained(problem)
        .await?
        .step(&problem.position, step, |step| AttemptPress::Step { puzzle: id, step })
}
