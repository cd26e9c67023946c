//! Routes a request to its handler, and turns every failure into a reply.

use super::error::{AppError, Result, stale};
use super::press::Press;
use super::{Action, App, Form, Reply, Request};
use super::{
    attempt, batch, commands, contest, daily, leaderboard, learn, play, practice, privacy, solve,
};
use crate::calendar::Zone;

const MOST_SUGGESTIONS: usize = 25;

/// How a reply will be shown. It is known before the work starts, so that a slow request can be
/// acknowledged in the right way.
#[derive(Clone, Debug)]
pub enum Manner {
    Public,
    Private,
    /// In place of the private message that the button is on.
    Update,
    /// A form cannot follow an acknowledgement, so this plainer one stands in when time runs out.
    Form(Form),
    Suggestions,
}

impl Manner {
    pub fn of(action: &Action) -> Self {
        match action {
            Action::Command { path, options } => match commands::find(path) {
                Some(command) if (command.public)(options) => Self::Public,
                _ => Self::Private,
            },
            Action::Button { id, private } => match Press::read(id) {
                Some(press @ (Press::Prove { .. } | Press::TypeMove { .. })) => {
                    Self::Form(attempt::move_form(&press, None))
                }
                Some(press @ Press::Paste { .. }) => Self::Form(batch::form(&press)),
                Some(
                    Press::Step { step: 1.., .. }
                    | Press::Walk { step: 1.., .. }
                    | Press::Board { .. }
                    | Press::Learn { .. }
                    | Press::Move { .. }
                    | Press::Resign { .. }
                    | Press::Forward { .. }
                    | Press::Forget { .. },
                ) if *private => Self::Update,
                _ => Self::Private,
            },
            Action::Form { id, .. } if matches!(Press::read(id), Some(Press::TypeMove { .. })) => {
                Self::Update
            }
            Action::Form { .. } => Self::Private,
            Action::Suggest { .. } => Self::Suggestions,
        }
    }
}

impl App {
    pub async fn handle(&self, request: &Request) -> Reply {
        match self.route(request).await {
            Ok(Reply::Show(message)) => Reply::Show(message.fitted("")),
            Ok(reply) => reply,
            Err(AppError::Refusal(text)) => Reply::refusal(&text),
            Err(AppError::Replayed) => Reply::Silence,
            Err(error @ AppError::Store(_)) => {
                tracing::error!(%error, "a request failed");
                Reply::refusal(
                    "I cannot reach my storage just now. No try was used: please try again in a moment.",
                )
            }
            Err(error @ AppError::Fault(_)) => {
                tracing::error!(%error, "a request failed");
                Reply::apology()
            }
        }
    }

    async fn route(&self, request: &Request) -> Result<Reply> {
        match &request.action {
            Action::Command { path, options } => {
                commands::run(self, request, path, options).await.map(Reply::Show)
            }
            // Boxed, so that every request does not carry the state of the largest handler.
            Action::Button { id, .. } => {
                Box::pin(self.press(request, Press::read(id).ok_or_else(stale)?)).await
            }
            Action::Form { id, text } => {
                Box::pin(self.submit(request, Press::read(id).ok_or_else(stale)?, text)).await
            }
            Action::Suggest { typed } => {
                let names = Zone::suggest(typed).into_iter().take(MOST_SUGGESTIONS);
                Ok(Reply::Suggestions(names.map(String::from).collect()))
            }
        }
    }

    async fn press(&self, request: &Request, press: Press) -> Result<Reply> {
        let message = match press {
            Press::Prove { puzzle } => return attempt::open_form(self, request, puzzle).await,
            Press::TypeMove { play, turn } => {
                return play::open_form(self, request, play, turn).await;
            }
            Press::Paste { batch } => return batch::open_form(self, request, batch).await,
            Press::Call { puzzle, side } => attempt::call(self, request, puzzle, side).await,
            Press::Hint { puzzle, second } => attempt::hint(self, request, puzzle, second).await,
            Press::Solution { puzzle } => attempt::give_up(self, request, puzzle).await,
            Press::Step { puzzle, step } => attempt::step(self, request, puzzle, step).await,
            Press::Walk { game, numbers, step } => {
                solve::walk(self, request, game, numbers, step).await
            }
            Press::Practice { game, level } => {
                practice::deal(self, request, game.0, level.0, true).await
            }
            Press::Board { by, period, game, source, season, page } => {
                let query = leaderboard::Query {
                    by,
                    period,
                    game: game.0,
                    source: source.0,
                    season: Some(season.into()),
                };
                leaderboard::show(self, request, query, page).await
            }
            Press::Learn { game, page } => learn::page(game, page),
            Press::Play { game } => play::start(self, request, game, None, None).await,
            Press::Move { play, turn, chosen } => {
                play::act(self, request, play, play::Act::Move(turn, chosen)).await
            }
            Press::Resign { play } => play::act(self, request, play, play::Act::Resign).await,
            Press::Forward { play } => play::act(self, request, play, play::Act::Forward).await,
            Press::Batch { game, level } => batch::deal(self, request, game, Some(level)).await,
            Press::Ping {} => daily::ping(self, request, None).await,
            Press::Start { contest } => contest::next_puzzle(self, request, contest).await,
            Press::Join { contest } => contest::join(self, request, contest).await,
            Press::Begin { contest } => contest::begin_now(self, request, contest).await,
            Press::Review { contest, round } => {
                contest::review(self, request, contest, round).await
            }
            Press::Accept { contest } => {
                contest::respond(self, request, contest, contest::Response::Accept).await
            }
            Press::Decline { contest } => {
                contest::respond(self, request, contest, contest::Response::Decline).await
            }
            Press::Withdraw { contest } => {
                contest::respond(self, request, contest, contest::Response::Withdraw).await
            }
            Press::Forget { member, asked } => privacy::forget(self, request, member, asked).await,
        };
        message.map(Reply::Show)
    }

    async fn submit(&self, request: &Request, press: Press, text: &str) -> Result<Reply> {
        match press {
            Press::Prove { puzzle } => attempt::prove(self, request, puzzle, text).await,
            Press::TypeMove { play, turn } => {
                play::act(self, request, play, play::Act::Typed(turn, text.to_owned()))
                    .await
                    .map(Reply::Show)
            }
            Press::Paste { batch } => {
                batch::check(self, request, batch, text).await.map(Reply::Show)
            }
            _ => Err(stale()),
        }
    }
}
