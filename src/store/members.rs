//! A member's name, streak, ratings and tallies.

use std::fmt;
use std::str::FromStr;

use sqlx::FromRow;

use super::session::sql;
use super::{Attempt, Result, Server, Session};
use crate::calendar::{Day, Time};
use crate::ids::{GuildId, UserId};
use crate::puzzle::{Game, InputError, Level};
use crate::score::Outcome;
use crate::score::rating::Rating;
use crate::score::streak::Streak;

#[derive(Clone, Debug, FromRow)]
pub struct Member {
    pub guild: GuildId,
    pub member: UserId,
    pub name: String,
    /// Taken off the boards by a manager.
    pub hidden: bool,
    streak: i64,
    best_streak: i64,
    streak_day: Option<Day>,
    /// When the member last deleted their data, while that still matters.
    pub forgotten_at: Option<Time>,
}

impl Member {
    pub fn streak(&self) -> Streak {
        Streak { length: self.streak, best: self.best_streak, last: self.streak_day }
    }
}

#[derive(FromRow)]
struct Arrival {
    #[sqlx(flatten)]
    server: Server,
    #[sqlx(flatten)]
    member: Member,
}

/// What a rating measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pool {
    Game(&'static Game),
    Duel,
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game) => game.fmt(f),
            Self::Duel => f.write_str("duel"),
        }
    }
}

impl FromStr for Pool {
    type Err = InputError;

    fn from_str(text: &str) -> std::result::Result<Self, InputError> {
        if text == "duel" { Ok(Self::Duel) } else { text.parse().map(Self::Game) }
    }
}

impl Pool {
    pub fn among(self, ratings: &[(Self, Rating)]) -> Option<Rating> {
        ratings.iter().find(|(pool, _)| *pool == self).map(|&(_, rating)| rating)
    }
}

/// A member's first tries at one level of one game.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Tally {
    pub game: &'static Game,
    pub level: Level,
    pub tried: i64,
    pub called: i64,
    pub solved: i64,
}

impl Tally {
    /// What an attempt adds by going from `before` to its present outcome.
    pub(super) fn step(before: Outcome, attempt: &Attempt) -> Self {
        let gained =
            |has: fn(Outcome) -> bool| i64::from(has(attempt.outcome)) - i64::from(has(before));
        Self {
            game: attempt.game,
            level: attempt.level,
            tried: gained(|outcome| outcome != Outcome::Open),
            called: gained(Outcome::called_right),
            solved: gained(|outcome| outcome == Outcome::Solved),
        }
    }
}

macro_rules! members {
    ($condition:literal) => {
        concat!("SELECT m.*, f.forgotten_at FROM members m LEFT JOIN forgotten f ON f.member = m.member WHERE ", $condition)
    };
}

impl Session {
    pub async fn member(&mut self, guild: GuildId, member: UserId) -> Result<Option<Member>> {
        sql!(self, members!("m.guild = $1 AND m.member = $2"), guild, member).optional().await
    }

    /// One user's rows in every server.
    pub async fn memberships(&mut self, member: UserId) -> Result<Vec<Member>> {
        sql!(self, members!("m.member = $1 ORDER BY m.guild"), member).all().await
    }

    pub async fn every_member(&mut self) -> Result<Vec<(GuildId, UserId)>> {
        sql!(self, "SELECT guild, member FROM members ORDER BY guild, member").all().await
    }

    /// Stores a member, or their new name.
    pub async fn greet(&mut self, guild: GuildId, member: UserId, name: &str) -> Result<()> {
        let text = "INSERT INTO members (guild, member, name) VALUES ($1, $2, $3)
                    ON CONFLICT (guild, member) DO UPDATE SET name = $3 WHERE members.name <> $3";
        sql!(self, text, guild, member, name).run().await
    }

    /// Stores the server and the member if they are new, and reads both. Every change that a
    /// member makes starts here.
    pub async fn arrive(
        &mut self,
        guild: GuildId,
        member: UserId,
        name: &str,
        now: Time,
    ) -> Result<(Server, Member)> {
        let enrol = "INSERT INTO servers (guild, swept_at) SELECT $1, $2 WHERE NOT EXISTS (SELECT 1 FROM servers WHERE guild = $1)
                     ON CONFLICT DO NOTHING";
        sql!(self, enrol, guild, now).run().await?;
        self.greet(guild, member, name).await?;
        let text = "SELECT s.*, m.member, m.name, m.hidden, m.streak, m.best_streak, m.streak_day, f.forgotten_at
                    FROM servers s JOIN members m ON m.guild = s.guild LEFT JOIN forgotten f ON f.member = m.member
                    WHERE s.guild = $1 AND m.member = $2";
        let Arrival { server, member } = sql!(self, text, guild, member).one().await?;
        Ok((server, member))
    }

    /// Returns whether the member is known here.
    pub async fn hide(&mut self, guild: GuildId, member: UserId, hidden: bool) -> Result<bool> {
        let text =
            "UPDATE members SET hidden = $3 WHERE guild = $1 AND member = $2 RETURNING member";
        sql!(self, text, guild, member, hidden).any().await
    }

    pub(super) async fn save_streak(
        &mut self,
        guild: GuildId,
        member: UserId,
        streak: Streak,
    ) -> Result<()> {
        let text = "UPDATE members SET streak = $3, best_streak = $4, streak_day = $5 WHERE guild = $1 AND member = $2";
        sql!(self, text, guild, member, streak.length, streak.best, streak.last).run().await
    }

    pub async fn ratings(&mut self, guild: GuildId, member: UserId) -> Result<Vec<(Pool, Rating)>> {
        let text = "SELECT pool, rating, deviation, volatility, games FROM ratings WHERE guild = $1 AND member = $2";
        let rows: Vec<(Pool, f64, f64, f64, i64)> = sql!(self, text, guild, member).all().await?;
        let rating = |(pool, value, deviation, volatility, games)| {
            (pool, Rating { value, deviation, volatility, games })
        };
        Ok(rows.into_iter().map(rating).collect())
    }

    pub async fn rating(&mut self, guild: GuildId, member: UserId, pool: Pool) -> Result<Rating> {
        Ok(pool.among(&self.ratings(guild, member).await?).unwrap_or_default())
    }

    pub(super) async fn save_rating(
        &mut self,
        guild: GuildId,
        member: UserId,
        pool: Pool,
        rating: Rating,
    ) -> Result<()> {
        sql!(
            self,
            "INSERT INTO ratings (guild, member, pool, rating, deviation, volatility, games)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (guild, member, pool)
             DO UPDATE SET rating = $4, deviation = $5, volatility = $6, games = $7",
            guild,
            member,
            pool,
            rating.value,
            rating.deviation,
            rating.volatility,
            rating.games,
        )
        .run()
        .await
    }

    pub async fn tallies(&mut self, guild: GuildId, member: UserId) -> Result<Vec<Tally>> {
        sql!(
            self,
            "SELECT * FROM tallies WHERE guild = $1 AND member = $2 ORDER BY level",
            guild,
            member
        )
        .all()
        .await
    }

    pub(super) async fn add_tally(
        &mut self,
        guild: GuildId,
        member: UserId,
        tally: &Tally,
    ) -> Result<()> {
        sql!(
            self,
            "INSERT INTO tallies (guild, member, game, level, tried, called, solved)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (guild, member, game, level) DO UPDATE
             SET tried = tallies.tried + $5, called = tallies.called + $6, solved = tallies.solved + $7",
            guild, member, tally.game, tally.level, tally.tried, tally.called, tally.solved,
        )
        .run()
        .await
    }
}
