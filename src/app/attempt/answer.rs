//! `/answer`: a call, a proof or both, typed. It also stands in if Discord withdraws our kind of form.

use super::Desk;
use crate::app::commands::{Command, Kind, Opt};
use crate::app::error::{Result, refusal};
use crate::app::request::required;
use crate::app::{App, Message, Options, Request, Turn, practice};
use crate::calendar::DAY;
use crate::puzzle::answer::Answer;
use crate::puzzle::words::listed;
use crate::puzzle::{InputError, Side};
use crate::score::Outcome;
use crate::store::Puzzle;

pub static ANSWER: Command = Command {
    path: "answer",
    about: "Type your answer instead of pressing buttons",
    options: &[
        Opt::required(
            "text",
            Kind::Text(200),
            "A winner, a move or both: aoki, Takahashi 6, tom wins, 6",
        ),
        Opt::optional(
            "puzzle",
            Kind::NUMBER,
            "The puzzle's number. Default: your newest unfinished one here",
        ),
    ],
    public: |_| false,
    run: |app, request, options| Box::pin(run(app, request, options)),
};

async fn run(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let mut turn = app.begin(request).await?;
    let puzzle = target(request, &mut turn, options.integer("puzzle")).await?;
    let mut desk = Desk::at(app, request, turn, puzzle).await?;
    if desk.is_live() {
        let answer = Answer::read(&required(options.text("text"))?, desk.puzzle.problem.game())
            .map_err(no_try(&desk.puzzle))?;
        match desk.attempt.outcome {
            Outcome::Open => call(&mut desk, &answer).await?,
            _ => prove(&mut desk, &answer)?,
        }
    }
    desk.reply().await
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
    let recent = request.at + practice::LIFE - DAY;
    let mut open = turn
        .db
        .answerable_in(guild, request.caller.id, request.at, request.channel, recent)
        .await?;
    match open[..] {
        [] => Err(refusal(
            "No puzzle is open for you in this channel. Use `/practice` or `/daily`, or name one with `puzzle`.",
        )),
        [_] | [(_, true), ..] => Ok(open.swap_remove(0).0),
        _ => {
            let named = |(puzzle, _): &(Puzzle, bool)| {
                format!("#{} ({})", puzzle.number, puzzle.problem.game().title)
            };
            let choices = listed(&open.iter().map(named).collect::<Vec<_>>(), "or");
            Err(refusal(format!(
                "Which puzzle do you mean: {choices}? Give its number as `puzzle`."
            )))
        }
    }
}

async fn call(desk: &mut Desk<'_>, answer: &Answer) -> Result<()> {
    let problem = desk.puzzle.problem.clone();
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
    let opening = opening.transpose().map_err(no_try(&desk.puzzle))?;
    desk.call(side).await?;
    match (opening, desk.attempt.outcome) {
        (Some(chosen), Outcome::Called) => desk.prove(chosen)?,
        (Some(chosen), _) if desk.puzzle.contest.is_none() => {
            desk.note = problem.position.comment(chosen)
        }
        (None, Outcome::Called) if answer.has_move() => {
            desk.note = format!("{first} moves first, so I set your number aside.")
        }
        _ => {}
    }
    Ok(())
}

fn prove(desk: &mut Desk<'_>, answer: &Answer) -> Result<()> {
    let problem = &desk.puzzle.problem;
    if answer.call.is_some_and(|side| side != problem.winner) {
        let winner = problem.game().side(problem.winner);
        return Err(refusal(format!(
            "You have already called {winner}, and rightly. Now give only his move."
        )));
    }
    if answer.has_move() {
        let chosen = answer.legal_move(&problem.to_prove()).map_err(no_try(&desk.puzzle))?;
        desk.prove(chosen)?;
    }
    Ok(())
}
