//! `/leaderboard`: by points, rating, streak or duels, a page at a time.

use strum::{Display, EnumString};

use super::commands::{Command, Kind, Opt};
use super::error::{Result, refusal};
use super::press::{Maybe, Press};
use super::text::escaped;
use super::{App, Message, Options, Request};
use crate::calendar::Day;
use crate::puzzle::words::counted;
use crate::puzzle::{Game, games};
use crate::score::Source;
use crate::score::points::Period;
use crate::score::rating::SETTLED_AFTER;
use crate::store::{Board, BoardLine, Pool, Server};

const PAGE: i64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum By {
    Points,
    Rating,
    Streak,
    Duels,
}

#[derive(Clone, Copy)]
pub struct Query {
    pub by: By,
    pub period: Period,
    pub game: Option<&'static Game>,
    pub source: Option<Source>,
    pub season: Option<i64>,
}

pub static COMMAND: Command = Command {
    path: "leaderboard",
    about: "This server's leaderboard, with your own rank",
    options: &[
        Opt::optional(
            "period",
            Kind::Choice(&["day", "week", "month", "all"]),
            "For points. Default: all of this season",
        ),
        Opt::optional(
            "game",
            Kind::GAME,
            "For points or rating. Default: all games, or Prime Sum's rating",
        ),
        Opt::optional(
            "by",
            Kind::Choice(&["points", "rating", "streak", "duels"]),
            "Default: points",
        ),
        Opt::optional(
            "source",
            Kind::Choice(&["practice", "daily", "contest"]),
            "For points. Default: all",
        ),
        Opt::optional("season", Kind::NUMBER, "For points. Default: the current one"),
        Opt::optional("page", Kind::NUMBER, "Default: the first"),
    ],
    public: |_| true,
    run: |app, request, options| Box::pin(run(app, request, options)),
};

async fn run(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let query = Query {
        by: options.choice("by")?.unwrap_or(By::Points),
        period: options.choice("period")?.unwrap_or(Period::All),
        game: options.choice("game")?,
        source: options.choice("source")?,
        season: options.integer("season"),
    };
    show(app, request, query, options.integer("page").map_or(1, |page| page as u32)).await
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

    let mut message = Message::new(format!("### {}", title(query, season, &server)));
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
    message = message.line(format!("-# {own} · page {page} of {pages}"));
    for (label, page) in [("Previous page", page - 1), ("Next page", page + 1)] {
        if (1..=pages).contains(&page) {
            let (game, source) = (Maybe(game), Maybe(source));
            message = message.quiet(
                label,
                Press::Board { by, period, game, source, season: season as u32, page: page as u32 },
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
