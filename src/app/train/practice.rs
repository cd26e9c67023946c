//! `/practice`: dealing a puzzle, at a level that suits the member unless one is named.

use rand::seq::IndexedRandom;

use crate::app::attempt::{PRACTICE_LIFE, card};
use crate::app::core::command::{Reach, Slash};
use crate::app::core::{App, Turn};
use crate::ids::PuzzleId;
use crate::protocol::markup::level_note;
use crate::protocol::options::{AnyGame, options};
use crate::protocol::{Message, Request, Result};
use crate::puzzle::{Game, Level, games};
use crate::score::Source;
use crate::score::rating::Ratings;
use crate::store::{Audience, Pool, Puzzle, Slot};

/// A game is offered when its best level fits within this of the best-fitting game's.
const MISFIT_ALLOWED: f64 = 0.2;
const LEAST_CHANCE: f64 = 0.6;

options! {
    pub struct Practice {
        /// Default: any that suits you
        game: Option<AnyGame>,
        /// Default: one that you solve about three times in four
        level: Option<Level>,
        /// Show the puzzle only to you
        private: Option<bool>,
    }
}

impl Slash for Practice {
    const PATH: &str = "practice";
    const ABOUT: &str = "Get a puzzle: call the winner, then prove it with a move";
    const REACH: Reach = Reach::Anywhere;

    fn is_public(&self) -> bool {
        self.private != Some(true)
    }

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        deal(app, request, self.game, self.level, self.private.unwrap_or(false)).await
    }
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
        closes_at: Some(now + PRACTICE_LIFE),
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
        .note(level_note(slot.game, asked_level)))
}

/// The games and levels that a member solves about three times in four, best fit first.
pub fn suitable(ratings: &Ratings, only: Option<&'static Game>) -> Vec<Slot> {
    // Strength at one game is the best guess for a game not yet tried, and so brings it in.
    let settled = ratings.0.iter().filter(|own| own.pool != Pool::Duel && own.rating.is_settled());
    let guess = settled.map(|own| own.rating).max_by(|a, b| a.value.total_cmp(&b.value));
    let fit = |game: &'static Game| {
        let own = ratings.get(Pool::Game(game));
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
