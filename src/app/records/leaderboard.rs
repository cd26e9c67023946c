//! `/leaderboard`: by points, rating, streak or duels, a page at a time.

use strum::VariantNames;

use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::calendar::Day;
use crate::ids::{GuildId, UserId};
use crate::protocol::markup::escaped;
use crate::protocol::options::{AnyGame, Choice, Number, options};
use crate::protocol::press::{By, Maybe, RecordsPress};
use crate::protocol::{Message, Request, Result, Tone, refusal};
use crate::puzzle::words::counted;
use crate::puzzle::{Game, games};
use crate::score::Source;
use crate::score::points::Period;
use crate::score::rating::SETTLED_AFTER;
use crate::store::{Board, BoardLine, Pool, Reader, Server};

const PAGE: i64 = 15;

#[derive(Clone, Copy)]
pub struct Query {
    pub by: By,
    pub period: Period,
    pub game: Option<&'static Game>,
    pub source: Option<Source>,
    pub season: Option<i64>,
}

impl Choice for By {
    fn names() -> Vec<&'static str> {
        Self::VARIANTS.to_vec()
    }
}

impl Choice for Period {
    fn names() -> Vec<&'static str> {
        vec!["day", "week", "month", "all"]
    }
}

impl Choice for Source {
    fn names() -> Vec<&'static str> {
        vec!["practice", "daily", "contest"]
    }
}

options! {
    pub struct Leaderboard {
        /// For points. Default: all of this season
        period: Option<Period>,
        /// For points or rating. Default: all games, or Prime Sum's rating
        game: Option<AnyGame>,
        /// Default: points
        by: Option<By>,
        /// For points. Default: all
        source: Option<Source>,
        /// For points. Default: the current one
        season: Option<Number>,
        /// Default: the first
        page: Option<Number>,
    }
}

impl Slash for Leaderboard {
    const PATH: &str = "leaderboard";
    const ABOUT: &str = "This server's leaderboard, with your own rank";
    const REACH: Reach = Reach::Server;

    fn is_public(&self) -> bool {
        true
    }

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let query = Query {
            by: self.by.unwrap_or(By::Points),
            period: self.period.unwrap_or(Period::All),
            game: self.game,
            source: self.source,
            season: self.season,
        };
        show(app, request, query, self.page.map_or(1, |page| page as u32)).await
    }
}

pub async fn show(app: &App, request: &Request, query: Query, page: u32) -> Result<Message> {
    let (guild, asker, now) = (request.guild, request.caller.id, app.now());
    let mut db = app.store.read().await?;
    let server = db.server(guild).await?;
    let season = query.season.unwrap_or(server.season);
    if season > server.season {
        return Err(refusal(format!(
            "There is no season {season} yet. This is season {}.",
            server.season
        )));
    }
    let Query { by, period, game, source, .. } = query;
    let board = match by {
        By::Points => Board::Points { season, period, today: server.zone.day(now), game, source },
        By::Rating => Board::Rating(Pool::Game(game.unwrap_or(games::default()))),
        By::Duels => Board::Rating(Pool::Duel),
        By::Streak => {
            Board::Streak { last_closed: db.last_delivered(guild, Day::LAST, now).await? }
        }
    };
    let mut page = i64::from(page.max(1));
    let mut lines = db.board(guild, &board, asker, (page - 1) * PAGE + 1, page * PAGE).await?;
    let total = lines.last().map_or(0, |line| line.lines);
    let pages = (total + PAGE - 1) / PAGE;
    if page > pages && total > 0 {
        page = pages;
        lines = db.board(guild, &board, asker, (page - 1) * PAGE + 1, total).await?;
    }

    let mut message = Message::titled(Tone::Plain, format!("{}", title(query, season, &server)));
    if total == 0 {
        return Ok(message.line(format!("Nobody is on this board yet. {}", way_in(by))));
    }
    for line in lines.iter().filter(|line| (line.line - 1) / PAGE + 1 == page) {
        message = message.line(entry(by, line));
    }
    let own = match lines.iter().find(|line| line.member == asker) {
        Some(own) => format!("Your rank: {} of {total}, with {}", own.rank, score(by, own)),
        None if by == By::Points => "You are not on this board: it takes points above zero".into(),
        None => "You are not on this board".into(),
    };
    message = message.note(format!("{own} · page {page} of {pages}"));
    for (label, page) in [("Previous page", page - 1), ("Next page", page + 1)] {
        if (1..=pages).contains(&page) {
            let (game, source) = (Maybe(game), Maybe(source));
            message = message.quiet(
                label,
                RecordsPress::Board {
                    by,
                    period,
                    game,
                    source,
                    season: season as u32,
                    page: page as u32,
                },
            );
        }
    }
    Ok(message)
}

fn title(query: Query, season: i64, server: &Server) -> String {
    match query.by {
        By::Rating => format!("Ratings · {}", query.game.unwrap_or(games::default()).title),
        By::Streak => "Daily streaks".into(),
        By::Duels => "Duel ratings".into(),
        By::Points => {
            let period = match query.period {
                Period::Day => Some("today".to_owned()),
                Period::All => None,
                longer => Some(format!("this {longer}")),
            };
            let season = (server.season > 1).then(|| format!("season {season}"));
            let filters = [
                query.game.map(|game| game.title.to_owned()),
                query.source.map(|source| source.to_string()),
            ];
            [Some("Leaderboard".into()), season, period]
                .into_iter()
                .chain(filters)
                .flatten()
                .collect::<Vec<_>>()
                .join(" · ")
        }
    }
}

/// The first three ranks by points in the week that starts on `monday`, with all who share them.
pub async fn podium(db: &mut Reader, guild: GuildId, monday: Day) -> Result<Vec<BoardLine>> {
    let season = db.server(guild).await?.season;
    let board =
        Board::Points { season, period: Period::Week, today: monday, game: None, source: None };
    let mut lines = db.board(guild, &board, UserId(0), 1, i64::MAX).await?;
    lines.retain(|line| line.rank <= 3);
    Ok(lines)
}

/// One member's line on a board.
pub fn entry(by: By, line: &BoardLine) -> String {
    format!("**{}.** {} · {}", line.rank, escaped(&line.name), score(by, line))
}

fn score(by: By, line: &BoardLine) -> String {
    match by {
        By::Points => counted(line.score, "point"),
        By::Rating => line.score.to_string(),
        By::Duels => format!("{} after {}", line.score, counted(line.detail, "duel")),
        By::Streak => format!("{} (best {})", counted(line.score, "day"), line.detail),
    }
}

fn way_in(by: By) -> String {
    match by {
        By::Points => "Earn points with `/practice` or `/daily`.".into(),
        By::Rating => {
            format!("A rating appears after {SETTLED_AFTER} puzzles of the game: try `/practice`.")
        }
        By::Streak => "Start a streak with `/daily`.".into(),
        By::Duels => "Challenge someone with `/duel`.".into(),
    }
}
