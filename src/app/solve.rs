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
use crate::calendar::DAY;
use crate::puzzle::{Game, Position};
use crate::score::Outcome;
use crate::store::Puzzle;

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
    let (turn, note) =
        disclose(app, request, app.begin(request).await?, position, Origin::Typed).await?;
    turn.db.commit().await?;
    Ok((lesson, note))
}

/// Where a position whose solution is about to be shown came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The member asked about it.
    Typed,
    /// The member set it for a contest.
    Authored,
    /// The bot chose it, so it tells nothing about anyone else's personal puzzles.
    Drawn,
}

/// Settles what showing this position's solution means: an open daily or contest puzzle is
/// refused, and a practice puzzle is given up. Returns a note on the latter.
pub(super) async fn disclose(
    app: &App,
    request: &Request,
    mut turn: Turn,
    position: &Position,
    origin: Origin,
) -> Result<(Turn, String)> {
    let (guild, member, identity) = (request.guild, request.caller.id, position.identity());
    let facing = (origin == Origin::Drawn).then_some(member);
    if turn.db.is_secret(guild, &identity, app.now(), facing).await? {
        return Err(refusal(
            "That position is an open daily or contest puzzle in this server. Ask again when it has closed.",
        ));
    }
    let mut alike = turn.db.answerable_alike(guild, member, request.at, &identity).await?;
    // It is a miss only if they are likely to have seen the puzzle, and only once.
    let in_view = |puzzle: &Puzzle| {
        puzzle.dealer == Some(member)
            || puzzle.channel == request.channel && request.at.since(puzzle.opens_at) < DAY
    };
    alike.sort_by_key(|puzzle| !in_view(puzzle));
    let Some(first) = alike.first() else { return Ok((turn, String::new())) };
    let charged = (origin == Origin::Typed && in_view(first)).then_some(first.id);
    let note = format!(
        "-# This is puzzle #{}, so {}.",
        first.number,
        if charged.is_some() {
            "it counts as **Show solution** there"
        } else {
            "you can no longer answer that one"
        }
    );
    for puzzle in alike {
        let mut desk = Desk::at(app, request, turn, puzzle).await?;
        desk.give_up().await?;
        if charged != Some(desk.puzzle.id) && desk.attempt.outcome == Outcome::Skipped {
            (desk.attempt.counted, desk.attempt.rated) = (false, false);
        }
        turn = desk.save().await?.0;
    }
    Ok((turn, note))
}
