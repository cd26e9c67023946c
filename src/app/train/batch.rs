//! `/batch`: a file of cases for the member's own program, and a diagnosis of its output.

use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::explanation::Explained;
use crate::app::core::pools::Lane;
use crate::ids::BatchId;
use crate::protocol::markup::level_note;
use crate::protocol::options::{AnyGame, options};
use crate::protocol::press::TrainPress;
use crate::protocol::{File, Form, Message, Reply, Request, Result, Tone, refusal, stale};
use crate::puzzle::batch::{self, CASES, Marks};
use crate::puzzle::words::joined;
use crate::puzzle::{Game, InputError, Level, Position};
use crate::store::{Batch, Status};

options! {
    pub struct CheckProgram {
        /// Which game
        game: AnyGame,
        /// How large the numbers are. Default: 2, or the game's nearest
        level: Option<Level>,
    }
}

impl Slash for CheckProgram {
    const PATH: &str = "batch";
    const ABOUT: &str = "Test your own program: get a file of cases, then paste its output";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        deal(app, request, self.game, self.level).await
    }
}

pub async fn deal(
    app: &App,
    request: &Request,
    game: &'static Game,
    asked: Option<Level>,
) -> Result<Message> {
    let (guild, member, mut rng) = (request.guild, request.caller.id, app.rng());
    let level = game.tier(asked.unwrap_or(Level::nearest(2))).level;
    let cases =
        app.pools.run(Lane::Typed(member), move || batch::build(game, level, &mut rng)).await?;
    let (id, cases) = (BatchId(app.new_id()), joined(cases, "\n") + "\n");
    let batch = Batch {
        guild,
        member,
        id,
        game,
        level,
        cases,
        status: Status::Open,
        created_at: app.now(),
    };
    let mut turn = app.begin(request).await?;
    turn.db.save_batch(&batch).await?;
    turn.db.commit().await?;
    let [first, second] = game.sides;
    Ok(Message::titled(Tone::Puzzle, format!("Check my program · {} · level {level}", game.title))
        .line(format!("The file has {CASES} cases, one a line as `{}`, with no count in front. Some are edge cases.", game.input))
        .line(format!("Run your program on it, printing `{first}` or `{second}` for each (`1`/`0` and `true`/`false` work too), and paste the output."))
        .note(level_note(game, asked))
        .file(File::new("cases.txt", &batch.cases))
        .main("Paste output", TrainPress::Paste { batch: id }))
}

pub fn form(batch: BatchId) -> Form {
    Form {
        id: TrainPress::Paste { batch }.to_string(),
        title: "Check my program".into(),
        label: "Your program's output".into(),
        placeholder: "One winner a line, in the file's order.".into(),
        multiline: true,
    }
}

pub async fn open_form(app: &App, request: &Request, id: BatchId) -> Result<Reply> {
    unchecked(app.store.read().await?.batch(request.guild, request.caller.id, id).await?)?;
    Ok(Reply::Form(form(id)))
}

fn unchecked(batch: Option<Batch>) -> Result<Batch> {
    match batch.ok_or_else(stale)? {
        batch if batch.status == Status::Open => Ok(batch),
        _ => Err(refusal(
            "That file has been checked. Press **New file**, or use `/batch`, for a fresh one.",
        )),
    }
}

pub async fn check(app: &App, request: &Request, id: BatchId, text: &str) -> Result<Message> {
    let mut turn = app.begin(request).await?;
    let mut stored = unchecked(turn.db.batch(request.guild, request.caller.id, id).await?)?;
    let (game, level) = (stored.game, stored.level);
    let cases = stored
        .cases
        .lines()
        .map(|line| game.restore(line))
        .collect::<std::result::Result<Vec<Position>, InputError>>()?;
    let output = batch::read_output(text, game, cases.len())
        .map_err(|error| refusal(format!("{error} No try was used.")))?;
    let mark = move || (batch::mark(game, &cases, &output), cases, output);
    let (Marks { wrong, slip }, cases, output) = app.pools.run(Lane::Inside, mark).await?;
    stored.status = if wrong.is_empty() { Status::Won } else { Status::Lost };
    turn.db.save_batch(&stored).await?;
    let again = TrainPress::Batch { game, level };
    let Some(&first) = wrong.first() else {
        turn.db.commit().await?;
        return Ok(Message::new(format!("✅ **All {} cases are right.**", cases.len()))
            .quiet("New file", again));
    };
    let case = cases[first].clone();
    let secret = turn.db.is_secret(request.guild, &case.identity(), app.now(), None).await?;
    turn.db.commit().await?;

    let said = game.side(output[first]);
    let message = Message::new(format!(
        "❌ **{} of {} cases are right.**",
        cases.len() - wrong.len(),
        cases.len()
    ))
    .line(slip.map_or(String::new(), |slip| {
        format!(
            "**Likely cause:** {}. Your whole output matches a program with that slip.",
            slip.mistake
        )
    }))
    .main("New file", again);
    if secret {
        return Ok(message.line(
            "The first wrong case is an open daily or contest puzzle, so I cannot show it.",
        ));
    }
    let message = message.line(format!(
        "The first wrong one is case {}, `{case}`, where you printed {said}.",
        first + 1
    ));
    let explained = app
        .pools
        .run(Lane::Dealt, move || case.solve().map(|solution| Explained::new(&case, solution)))
        .await??;
    Ok(explained.under(message))
}
