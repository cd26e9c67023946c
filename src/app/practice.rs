//! `/practice`: dealing a puzzle, at a level that suits the member unless one is named.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::attempt::card;
use super::commands::{Command, Kind, Opt};
use super::error::Result;
use super::text::level_note;
use super::work::Lane;
use super::{App, Message, Options, Request, Turn};
use crate::calendar::DAY;
use crate::ids::{GuildId, PuzzleId, UserId};
use crate::puzzle::problem::Problem;
use crate::puzzle::{Game, Level, games};
use crate::score::Source;
use crate::score::rating::Rating;
use crate::store::{Audience, Pool, Puzzle, Session, Slot};

/// How long a practice puzzle can be answered for points.
pub const LIFE: Duration = DAY.saturating_mul(7);

/// A game is offered when its best level fits within this of the best-fitting game's.
const MISFIT_ALLOWED: f64 = 0.2;
const LEAST_CHANCE: f64 = 0.6;

pub static COMMAND: Command = Command {
    path: "practice",
    about: "Get a puzzle: call the winner, then prove it with a move",
    options: &[
        Opt::optional("game", Kind::GAME, "Default: any that suits you"),
        Opt::optional(
            "level",
            Kind::LEVEL,
            "Default: one that you solve about three times in four",
        ),
        Opt::optional("private", Kind::Flag, "Show the puzzle only to you"),
    ],
    public: |options| !options.is_set("private"),
    run: |app, request, options| Box::pin(run(app, request, options)),
};

async fn run(app: &App, request: &Request, options: &Options) -> Result<Message> {
    deal(app, request, options.choice("game")?, options.level("level"), options.is_set("private"))
        .await
}

pub async fn deal(
    app: &App,
    request: &Request,
    asked_game: Option<&'static Game>,
    asked_level: Option<Level>,
    private: bool,
) -> Result<Message> {
    let (guild, dealer) = (request.guild, request.caller.id);
    let Turn { mut db, .. } = app.begin(request).await?;
    let slots = match (asked_game, asked_level) {
        (Some(game), Some(level)) => vec![Slot { game, level }],
        (None, Some(level)) => games::with_level(level).map(|game| Slot { game, level }).collect(),
        (_, None) => suitable(&db.ratings(guild, dealer).await?, asked_game),
    };
    let slot = slots.choose(&mut app.rng()).copied();
    let slot = slot.unwrap_or(Slot { game: games::default(), level: Level::nearest(1) });
    let problem = app.fresh_problem(&mut db, guild, slot, Some(dealer)).await?;
    let now = app.now();
    let mut puzzle = Puzzle {
        dealer: Some(dealer),
        audience: if private { Audience::Dealer } else { Audience::Anyone },
        asked_game,
        asked_level,
        closes_at: now + LIFE,
        ..Puzzle::new(
            guild,
            PuzzleId(app.new_id()),
            request.channel,
            Source::Practice,
            problem,
            now,
        )
    };
    db.add_puzzle(&mut puzzle).await?;
    db.commit().await?;
    Ok(card(&puzzle, &format!("Puzzle #{}", puzzle.number))
        .line(level_note(slot.game, asked_level)))
}

/// The games and levels that a member solves about three times in four, best fit first.
pub fn suitable(ratings: &[(Pool, Rating)], only: Option<&'static Game>) -> Vec<Slot> {
    // Strength at one game is the best guess for a game not yet tried, and so brings it in.
    let settled =
        ratings.iter().filter(|(pool, rating)| *pool != Pool::Duel && rating.is_settled());
    let guess = settled.map(|&(_, rating)| rating).max_by(|a, b| a.value.total_cmp(&b.value));
    let fit = |game: &'static Game| {
        let own = Pool::Game(game).among(ratings);
        // An untried game starts at its first level, however strong the member is elsewhere.
        let level = own.map_or(game.tiers[0].level, |rating| rating.suitable_level(game));
        let rating = own.or(guess).unwrap_or_default();
        // However badly the first levels go, a harder game is no better.
        let too_hard = level.number() > 1 && rating.chance(level) < LEAST_CHANCE;
        (rating.misfit(level) + f64::from(too_hard), Slot { game, level })
    };
    let mut fits: Vec<(f64, Slot)> =
        only.map_or(games::ALL.to_vec(), |game| vec![game]).into_iter().map(fit).collect();
    fits.sort_by(|a, b| a.0.total_cmp(&b.0));
    let limit = fits[0].0 + MISFIT_ALLOWED;
    fits.into_iter().filter(|&(misfit, _)| misfit <= limit).map(|(_, slot)| slot).collect()
}

impl App {
    /// A random problem that the member (or the server) has not met lately, and that gives away
    /// no open daily or contest puzzle.
    pub(super) async fn fresh_problem(
        &self,
        db: &mut Session,
        guild: GuildId,
        slot: Slot,
        dealer: Option<UserId>,
    ) -> Result<Problem> {
        let known = db.known_positions(guild, dealer, self.now()).await?;
        let mut rng = self.rng();
        let deal = move || {
            Problem::deal(slot.game, slot.level, &mut rng, |identity| known.novelty(identity))
        };
        self.work.run(Lane::Inside, deal).await
    }
}
