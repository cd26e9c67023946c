//! `/answer`: a call, a proof or both, typed. It also stands in if Discord withdraws our kind of form.

use super::Progress;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::{App, Turn};
use crate::calendar::DAY;
use crate::protocol::options::{Number, Text, options};
use crate::protocol::{Message, Request, Result, refusal};
use crate::puzzle::answer::Answer;
use crate::puzzle::words::listed;
use crate::puzzle::{InputError, Side};
use crate::score::Outcome;
use crate::store::{Candidate, Puzzle};

options! {
    pub struct TypeAnswer {
        /// A winner, a move or both: aoki, Takahashi 6, tom wins, 6
        text: Text<200>,
        /// The puzzle's number. Default: your newest unfinished one here
        puzzle: Option<Number>,
    }
}

impl Slash for TypeAnswer {
    const PATH: &str = "answer";
    const ABOUT: &str = "Type your answer instead of pressing buttons";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let mut turn = app.begin(request).await?;
        let puzzle = target(request, &mut turn, self.puzzle).await?;
        let mut progress = Progress::at(app, request, turn, puzzle).await?;
        if progress.is_live() {
            let answer = Answer::read(&self.text, progress.puzzle.problem.game())
                .map_err(no_try(&progress.puzzle))?;
            match progress.attempt.outcome {
                Outcome::Open => call(&mut progress, &answer).await?,
                _ => prove(&mut progress, &answer)?,
            }
        }
        progress.reply().await
    }
}

/// Names the puzzle, which may not be the one that the member had in mind.
fn no_try(puzzle: &Puzzle) -> impl Fn(InputError) -> InputError {
    move |error| {
        InputError(format!(
            "{error} No try was used on #{} (`{}`).",
            puzzle.number, puzzle.problem.position
        ))
    }
}

async fn target(request: &Request, turn: &mut Turn, number: Option<i64>) -> Result<Puzzle> {
    let guild = request.guild;
    if let Some(number) = number {
        let found = turn.db.numbered_puzzle(guild, number).await?;
        return found.ok_or_else(|| {
            refusal(format!("There is no puzzle #{number} here. `/practice` deals one."))
        });
    }
    // A practice puzzle left a day ago is no longer what anyone means.
    let recent = request.at + super::PRACTICE_LIFE - DAY;
    let mut open = turn
        .db
        .answerable_in(guild, request.caller.id, request.at, request.channel, recent)
        .await?;
    match open[..] {
        [] => Err(refusal(
            "No puzzle is open for you in this channel. Use `/practice` or `/daily`, or name one with `puzzle`.",
        )),
        [_] | [Candidate { own: true, .. }, ..] => Ok(open.swap_remove(0).puzzle),
        _ => {
            let named = |Candidate { puzzle, .. }: &Candidate| {
                format!("#{} ({})", puzzle.number, puzzle.problem.game().title)
            };
            let choices = listed(&open.iter().map(named).collect::<Vec<_>>(), "or");
            Err(refusal(format!(
                "Which puzzle do you mean: {choices}? Give its number as `puzzle`."
            )))
        }
    }
}

async fn call(progress: &mut Progress<'_>, answer: &Answer) -> Result<()> {
    let problem = progress.puzzle.problem.clone();
    let [first, second] = problem.game().sides;
    if let Some(side) = answer.as_bit() {
        let (bit, winner) = (u8::from(side == Side::First), problem.game().side(side));
        return Err(refusal(format!(
            "Does `{bit}` mean that {winner} wins, or is it a move? Type `{first}` or `{second}`, \
             or a winner and a move such as `{first} 1`. No try was used."
        )));
    }
    // A move on its own claims a win for the player who makes it.
    let side = answer.call.unwrap_or(Side::First);
    let opening =
        (side == Side::First && answer.has_move()).then(|| answer.legal_move(&problem.position));
    let opening = opening.transpose().map_err(no_try(&progress.puzzle))?;
    progress.call(side).await?;
    match (opening, progress.attempt.outcome) {
        (Some(chosen), Outcome::Called) => progress.prove(chosen)?,
        (Some(chosen), _) if progress.puzzle.contest.is_none() => {
            progress.note = problem.position.comment(chosen)
        }
        (None, Outcome::Called) if answer.has_move() => {
            progress.note = format!("{first} moves first, so I set your number aside.")
        }
        _ => {}
    }
    Ok(())
}

fn prove(progress: &mut Progress<'_>, answer: &Answer) -> Result<()> {
    let problem = &progress.puzzle.problem;
    if answer.call.is_some_and(|side| side != problem.winner) {
        let winner = problem.game().side(problem.winner);
        return Err(refusal(format!(
            "You have already called {winner}, and rightly. Now give only his move."
        )));
    }
    if answer.has_move() {
        let chosen = answer.legal_move(&problem.to_prove()).map_err(no_try(&progress.puzzle))?;
        progress.prove(chosen)?;
    }
    Ok(())
}
