//! `/solve`: the explanation of any position, unless that would give an open puzzle away.

use super::attempt::Desk;
use super::commands::{Command, Kind, Opt};
use super::error::{Result, refusal};
use super::lesson::Lesson;
use super::press::Press;
use super::request::required;
use super::text::code_block;
use super::work::Lane;
use super::{App, Message, Options, Request, Turn};
use crate::puzzle::{Game, Position};
use crate::score::Outcome;

pub static COMMAND: Command = Command {
    path: "solve",
    about: "Explain who wins any position",
    options: &[
        Opt::required("game", Kind::GAME, "Which game"),
        Opt::required(
            "numbers",
            Kind::Text(500),
            "The position, such as 3 8 2 4 or 12. Values up to 10^18",
        ),
        Opt::optional("share", Kind::Flag, "Show the explanation to the whole channel"),
    ],
    public: |options| options.is_set("share"),
    run: |app, request, options| Box::pin(run(app, request, options)),
};

async fn run(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let game: &Game = required(options.choice("game")?)?;
    let position = game.read(&required(options.text("numbers"))?)?;
    let (lesson, note) = explain(app, request, &position).await?;
    let message = Message::new(format!("### {}", game.title))
        .line(position.rules())
        .line(code_block(&position));
    let walk = Press::Walk { game, numbers: position.to_string(), step: 0 };
    let mut message = message.line(&lesson.text).line(note).quiet("Step through", walk);
    message.files = lesson.files;
    Ok(message)
}

pub async fn walk(
    app: &App,
    request: &Request,
    game: &'static Game,
    numbers: String,
    step: u8,
) -> Result<Message> {
    let position = game.read(&numbers)?;
    let (lesson, note) = explain(app, request, &position).await?;
    Ok(lesson
        .step(&position, step, |step| Press::Walk { game, numbers: numbers.clone(), step })?
        .line(note))
}

async fn explain(app: &App, request: &Request, position: &Position) -> Result<(Lesson, String)> {
    let own = position.clone();
    let solve = move || own.solve().map(|solution| Lesson::new(&own, solution));
    let lesson = app.work.run(Lane::Typed(request.caller.id), solve).await??;
    let (turn, note) = disclose(app, request, app.begin(request).await?, position, true).await?;
    turn.db.commit().await?;
    Ok((lesson, note))
}

/// Settles what showing this position's solution means: an open daily or contest puzzle is
/// refused, and a practice puzzle is given up, as a miss if `charged`. Returns a note on the latter.
pub(super) async fn disclose(
    app: &App,
    request: &Request,
    mut turn: Turn,
    position: &Position,
    mut charged: bool,
) -> Result<(Turn, String)> {
    let (guild, member, identity) = (request.guild, request.caller.id, position.identity());
    if turn.db.is_secret(guild, &identity, app.now()).await? {
        return Err(refusal(
            "That position is an open daily or contest puzzle in this server. Ask again when it has closed.",
        ));
    }
    let mut alike =
        turn.db.answerable_alike(guild, member, request.at, &identity).await?.into_iter();
    let Some(newest) = alike.next() else { return Ok((turn, String::new())) };
    let note =
        format!("-# This is puzzle #{}, so it counts as **Show solution** there.", newest.number);

    for puzzle in std::iter::once(newest).chain(alike) {
        let mut desk = Desk::at(app, request, turn, puzzle).await?;
        desk.give_up().await?;
        // One look costs one attempt, however many puzzles share the position.
        if !std::mem::take(&mut charged) && desk.attempt.outcome == Outcome::Skipped {
            (desk.attempt.counted, desk.attempt.rated) = (false, false);
        }
        turn = desk.save().await?.0;
    }
    Ok((turn, note))
}
