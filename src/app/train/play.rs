//! `/play`: a whole game against perfect play, then a review.

use crate::app::attempt::{Origin, disclose, move_form};
use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::pools::Lane;
use crate::ids::PlayId;
use crate::protocol::options::{AnyGame, Choice, Text, options};
use crate::protocol::press::TrainPress;
use crate::protocol::{Message, Reply, Request, Result, Tone, refusal, stale};
use crate::puzzle::answer::Answer;
use crate::puzzle::matchplay::Match;
use crate::puzzle::problem::freshest;
use crate::puzzle::words::{joined, listed};
use crate::puzzle::{Game, InputError, Move, Position, Side};
use crate::store::{List, Play, Status};

const MOVE_BUTTONS: usize = 15;
const TURNS_SHOWN: usize = 12;

options! {
    pub struct PlayGame {
        /// Which game
        game: AnyGame,
        /// Your own position. Default: a short one that you can win
        numbers: Option<Text<500>>,
        /// First is Takahashi or Tom; second is Aoki or Jerry
        side: Option<Side>,
    }
}

impl Slash for PlayGame {
    const PATH: &str = "play";
    const ABOUT: &str = "Play a whole game against a perfect opponent, then see a review";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let game: &Game = self.game;
        let position = self.numbers.clone().map(|text| game.read(&text)).transpose()?;
        start(app, request, game, position, self.side).await
    }
}

impl Choice for Side {
    fn names() -> Vec<&'static str> {
        vec!["first", "second"]
    }
}

pub enum Act {
    Move(usize, Move),
    Typed(usize, String),
    Resign,
    Forward,
}

pub async fn start(
    app: &App,
    request: &Request,
    game: &'static Game,
    own: Option<Position>,
    side: Option<Side>,
) -> Result<Message> {
    let (guild, member, mut rng) = (request.guild, request.caller.id, app.rng());
    let side =
        side.unwrap_or_else(|| if own.is_some() { Side::First } else { Side::toss(&mut rng) });
    let known = app.store.read().await?.known_positions(guild, Some(member), app.now()).await?;
    let (id, created_at, typed) = (PlayId(app.new_id()), app.now(), own.is_some());
    let begin = move || -> std::result::Result<(Position, Play, Message), InputError> {
        let draw = || game.short_game(side, &mut rng);
        let position = own.unwrap_or_else(|| freshest(draw, |identity| known.novelty(identity)));
        position.solve()?;
        let (moves, status) = (List(Vec::new()), Status::Open);
        let mut play = Play {
            guild,
            member,
            id,
            game,
            position: position.to_string(),
            side,
            moves,
            status,
            created_at,
        };
        let message = advance(&mut play, Match::replay(position.clone(), &[])?)?;
        Ok((position, play, message))
    };
    let (position, play, message) = app.pools.run(Lane::Typed(member), begin).await??;
    let origin = if typed { Origin::Typed } else { Origin::Drawn };
    let (mut turn, note) =
        disclose(app, request, app.begin(request).await?, &position, origin).await?;
    turn.db.save_play(&play).await?;
    turn.db.commit().await?;
    Ok(message.note(if typed { &note } else { "With perfect play you win this one." }))
}

async fn load(app: &App, request: &Request, id: PlayId) -> Result<Play> {
    app.store.read().await?.play(request.guild, request.caller.id, id).await?.ok_or_else(stale)
}

fn replay(play: &Play) -> std::result::Result<Match, InputError> {
    Match::replay(play.game.restore(&play.position)?, &play.moves.0)
}

pub async fn open_form(app: &App, request: &Request, id: PlayId, turn: usize) -> Result<Reply> {
    let game = replay(&load(app, request, id).await?)?;
    Ok(Reply::Form(move_form(TrainPress::TypeMove { play: id, turn }, Some(&game.now))))
}

pub async fn act(app: &App, request: &Request, id: PlayId, act: Act) -> Result<Message> {
    let before = load(app, request, id).await?;
    let mut play = before.clone();
    let step = move || -> std::result::Result<(Play, Message), InputError> {
        let mut game = replay(&play)?;
        let current = |turn: usize| turn == play.moves.0.len();
        match act {
            _ if play.status != Status::Open => {}
            Act::Move(turn, chosen) if current(turn) => game.play(chosen)?,
            Act::Typed(turn, text) if current(turn) => {
                game.play(Answer::read(&text, play.game)?.legal_move(&game.now)?)?
            }
            // An old button: show where the game stands now.
            Act::Move(..) | Act::Typed(..) => {}
            Act::Resign => play.status = Status::Resigned,
            Act::Forward => {
                game.fast_forward()?;
                play.status = Status::Skipped;
            }
        }
        advance(&mut play, game).map(|message| (play, message))
    };
    let (play, message) = app.pools.run(Lane::Typed(request.caller.id), step).await??;
    let mut turn = app.begin(request).await?;
    let stored = turn.db.play(request.guild, request.caller.id, id).await?.ok_or_else(stale)?;
    if (&stored.moves, stored.status) != (&before.moves, before.status) {
        return Err(refusal("Another press got there first. Carry on from the game's message."));
    }
    turn.db.save_play(&play).await?;
    turn.db.commit().await?;
    Ok(message)
}

/// Makes the bot's move if it is due, notes how the game stands, and shows it.
fn advance(play: &mut Play, mut game: Match) -> std::result::Result<Message, InputError> {
    if play.status == Status::Open && game.now.mover() != play.side {
        game.reply()?;
    }
    if play.status == Status::Open && game.now.is_over() {
        play.status =
            if game.now.solve()?.winner == play.side { Status::Won } else { Status::Lost };
    }
    play.moves = List(game.moves());

    let start = game.turns.first().map_or(&game.now, |(position, _)| position);
    let hidden =
        game.turns.len().saturating_sub(if play.position.len() > 30 { 2 } else { TURNS_SHOWN });
    let turns = game.turns[hidden..].iter().map(|(position, chosen)| {
        let left = position.after(*chosen).ok().filter(|next| next.numbers() != position.numbers());
        format!(
            "- {}{}",
            position.narrate(*chosen),
            left.map_or(String::new(), |left| format!(
                ", leaving {}",
                listed(&left.numbers(), "and")
            ))
        )
    });
    let message = Message::titled(
        Tone::Puzzle,
        format!("{} · you are {}", play.game.title, play.game.side(play.side)),
    )
    .line(start.rules())
    .position(start)
    .line(if hidden > 0 { format!("- … {hidden} earlier") } else { String::new() })
    .line(joined(turns, "\n"));
    match play.status {
        Status::Open => Ok(your_move(message, play, &game)),
        _ => Ok(review(message, play, &game, start)?
            .main("Play again", TrainPress::Play { game: play.game })),
    }
}

fn your_move(mut message: Message, play: &Play, game: &Match) -> Message {
    let (id, turn, moves) = (play.id, game.turns.len(), game.now.moves(MOVE_BUTTONS + 1));
    // Buttons for only some of the moves would suggest that the winning one is among them.
    if moves.len() <= MOVE_BUTTONS {
        for chosen in moves {
            message =
                message.main(game.now.label(chosen), TrainPress::Move { play: id, turn, chosen });
        }
    }
    message
        .line(format!("**Your move.** {}", game.now.prompt()))
        .quiet("Type a move", TrainPress::TypeMove { play: id, turn })
        .quiet("Fast-forward", TrainPress::Forward { play: id })
        .quiet("Resign", TrainPress::Resign { play: id })
}

fn review(
    message: Message,
    play: &Play,
    game: &Match,
    start: &Position,
) -> std::result::Result<Message, InputError> {
    let ending = game.now.solve()?;
    let winner = play.game.side(ending.winner);
    let result = match play.status {
        Status::Won => format!("✅ **You win.** {}", game.now.prompt()),
        Status::Lost => format!("❌ **{winner} wins.** {}", game.now.prompt()),
        Status::Resigned => "🏳️ **You resigned.**".into(),
        _ => format!("⏩ **With perfect play from there, {winner} wins.**"),
    };
    let review = match (game.blunder(play.side)?, ending.best) {
        (Some(blunder), _) => format!(
            "You lost a won game with your move {}. {}\n**Better.** {}",
            blunder.number,
            blunder.position.comment(blunder.played),
            blunder.position.comment(blunder.better)
        ),
        _ if start.solve()?.winner != play.side => {
            "This position was lost from the start, so no move of yours could have saved it.".into()
        }
        (None, Some(best)) if game.now.mover() == play.side => {
            format!("You were still winning. {}", game.now.comment(best))
        }
        _ if play.status == Status::Skipped => "Until then, nothing had been given away.".into(),
        _ => "You never let the win slip.".into(),
    };
    Ok(message.line(result).line(format!("**Review.** {review}")))
}
