//! `/solve`: the explanation of any position, unless that would give an open puzzle away.

use crate::app::attempt::{Origin, disclose};
use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::explanation::Explained;
use crate::app::core::pools::Lane;
use crate::protocol::options::{AnyGame, Text, options};
use crate::protocol::press::TrainPress;
use crate::protocol::{Message, Request, Result, Tone};
use crate::puzzle::{Game, Position};

options! {
    pub struct Solve {
        /// Which game
        game: AnyGame,
        /// The position, such as 3 8 2 4 or 12. Values up to 10^18
        numbers: Text<500>,
        /// Show the explanation to the whole channel
        share: Option<bool>,
    }
}

impl Slash for Solve {
    const PATH: &str = "solve";
    const ABOUT: &str = "Explain who wins any position";
    const REACH: Reach = Reach::Anywhere;

    fn is_public(&self) -> bool {
        self.share == Some(true)
    }

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let game: &Game = self.game;
        let position = game.read(&self.numbers)?;
        let (explained, note) = explain(app, request, &position).await?;
        let message = Message::titled(Tone::Puzzle, format!("{}", game.title))
            .line(position.rules())
            .position(&position);
        let walk = TrainPress::Walk { game, numbers: position.to_string(), step: 0 };
        Ok(explained.under(message).note(note).quiet("Step through", walk))
    }
}

pub async fn walk(
    app: &App,
    request: &Request,
    game: &'static Game,
    numbers: String,
    step: u8,
) -> Result<Message> {
    let position = game.read(&numbers)?;
    let (explained, note) = explain(app, request, &position).await?;
    Ok(explained
        .step(&position, step, |step| TrainPress::Walk { game, numbers: numbers.clone(), step })?
        .note(note))
}

async fn explain(app: &App, request: &Request, position: &Position) -> Result<(Explained, String)> {
    let own = position.clone();
    let solve = move || own.solve().map(|solution| Explained::new(&own, solution));
    let explained = app.pools.run(Lane::Typed(request.caller.id), solve).await??;
    let (turn, note) =
        disclose(app, request, app.begin(request).await?, position, Origin::Typed).await?;
    turn.db.commit().await?;
    Ok((explained, note))
}
