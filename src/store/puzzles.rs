//! Puzzles that have been set, from every source.

use sqlx::FromRow;
use strum::{Display, EnumString};

use super::session::sql;
use super::{Result, Session};
use crate::calendar::{DAY, Day, Time};
use crate::ids::{ChannelId, ContestId, GuildId, PuzzleId, UserId};
use crate::puzzle::problem::{Novelty, Problem};
use crate::puzzle::{Game, InputError, Level, Move, Side};
use crate::score::Source;

/// Who may answer a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Audience {
    Anyone,
    /// Only the member it was dealt to.
    Dealer,
    /// Only members who have reached it in an open contest, and so have an attempt.
    Reached,
    /// Only those entered in its duel.
    Entrants,
}

#[derive(Clone, Debug, FromRow)]
pub struct Puzzle {
    pub guild: GuildId,
    pub id: PuzzleId,
    /// Counts up in each server. Given by [`Session::add_puzzle`].
    pub number: i64,
    pub channel: ChannelId,
    pub source: Source,
    #[sqlx(flatten, try_from = "StoredProblem")]
    pub problem: Problem,
    /// The member it was dealt to.
    pub dealer: Option<UserId>,
    pub audience: Audience,
    /// What `/practice` asked for, which `Next` asks for again.
    pub asked_game: Option<&'static Game>,
    pub asked_level: Option<Level>,
    pub contest: Option<ContestId>,
    /// Its place in the contest, from 0.
    pub round: Option<i64>,
    /// The day of a daily.
    pub day: Option<Day>,
    /// Whether the whole server was shown this daily, so that missing it breaks a streak.
    pub delivered: bool,
    pub opens_at: Time,
    pub closes_at: Time,
}

impl Puzzle {
    /// A puzzle that anyone may answer from `now` on.
    pub fn new(
        guild: GuildId,
        id: PuzzleId,
        channel: ChannelId,
        source: Source,
        problem: Problem,
        now: Time,
    ) -> Self {
        Self {
            guild,
            id,
            number: 0,
            channel,
            source,
            problem,
            dealer: None,
            audience: Audience::Anyone,
            asked_game: None,
            asked_level: None,
            contest: None,
            round: None,
            day: None,
            delivered: false,
            opens_at: now,
            closes_at: Time::NEVER,
        }
    }
}

#[derive(FromRow)]
struct StoredProblem {
    game: &'static Game,
    position: String,
    level: Level,
    winner: Side,
    first_move: Move,
}

impl TryFrom<StoredProblem> for Problem {
    type Error = InputError;

    fn try_from(row: StoredProblem) -> std::result::Result<Self, InputError> {
        let StoredProblem { game, position, level, winner, first_move } = row;
        Ok(Self { position: game.read(&position)?, level, winner, first_move })
    }
}

/// The puzzles `p` that member `$2` of server `$1` can still answer at time `$3`.
/// The minute's slack is for Discord's stamps, which may run behind our clock.
macro_rules! answerable {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ", $columns, " FROM puzzles p
             LEFT JOIN attempts a ON a.guild = $1 AND a.puzzle = p.id AND a.member = $2
             LEFT JOIN entries e ON e.guild = $1 AND e.contest = p.contest AND e.member = $2
             WHERE p.guild = $1 AND p.opens_at < $3 + 60000 AND COALESCE(a.outcome, 'open') IN ('open', 'called')
               AND (p.audience = 'anyone' OR p.dealer = $2 OR a.member IS NOT NULL
                    OR p.audience = 'entrants' AND e.member IS NOT NULL) ",
            $rest
        )
    };
}

/// Positions' identities, a line each: one row is far cheaper to fetch than eighty.
#[derive(FromRow)]
pub struct Known {
    recent: String,
    secret: String,
}

impl Known {
    pub fn novelty(&self, identity: &str) -> Novelty {
        let among = |identities: &str| identities.lines().any(|line| line == identity);
        match (among(&self.secret), among(&self.recent)) {
            (true, _) => Novelty::Barred,
            (_, true) => Novelty::Met,
            _ => Novelty::Fresh,
        }
    }
}

#[derive(FromRow)]
struct Candidate {
    #[sqlx(flatten)]
    puzzle: Puzzle,
    own: bool,
}

impl Session {
    pub async fn add_puzzle(&mut self, puzzle: &mut Puzzle) -> Result<()> {
        let count = "UPDATE servers SET puzzles = puzzles + 1 WHERE guild = $1 RETURNING puzzles";
        puzzle.number = sql!(self, count, puzzle.guild).value().await?;
        let Problem { position, level, winner, first_move } = &puzzle.problem;
        sql!(
            self,
            "INSERT INTO puzzles (guild, id, number, channel, source, game, level, position, identity, winner,
                 first_move, dealer, audience, asked_game, asked_level, contest, round, day, delivered,
                 opens_at, closes_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21)",
            puzzle.guild, puzzle.id, puzzle.number, puzzle.channel, puzzle.source, position.game, level,
            position.to_string(), position.identity(), winner, first_move, puzzle.dealer, puzzle.audience,
            puzzle.asked_game, puzzle.asked_level, puzzle.contest, puzzle.round, puzzle.day, puzzle.delivered,
            puzzle.opens_at, puzzle.closes_at,
        )
        .run()
        .await
    }

    /// Stores where and when a puzzle is open. The rest of it never changes.
    pub async fn save_puzzle(&mut self, puzzle: &Puzzle) -> Result<()> {
        sql!(
            self,
            "UPDATE puzzles SET channel = $3, delivered = $4, opens_at = $5, closes_at = $6 WHERE guild = $1 AND id = $2",
            puzzle.guild, puzzle.id, puzzle.channel, puzzle.delivered, puzzle.opens_at, puzzle.closes_at,
        )
        .run()
        .await
    }

    pub async fn puzzle(&mut self, guild: GuildId, id: PuzzleId) -> Result<Option<Puzzle>> {
        sql!(self, "SELECT * FROM puzzles WHERE guild = $1 AND id = $2", guild, id).optional().await
    }

    pub async fn numbered_puzzle(&mut self, guild: GuildId, number: i64) -> Result<Option<Puzzle>> {
        sql!(self, "SELECT * FROM puzzles WHERE guild = $1 AND number = $2", guild, number)
            .optional()
            .await
    }

    pub async fn latest_daily(&mut self, guild: GuildId) -> Result<Option<Puzzle>> {
        let text =
            "SELECT * FROM puzzles WHERE guild = $1 AND day IS NOT NULL ORDER BY day DESC LIMIT 1";
        sql!(self, text, guild).optional().await
    }

    /// The latest delivered daily before `day` that had closed by `time`.
    pub async fn last_delivered(
        &mut self,
        guild: GuildId,
        day: Day,
        time: Time,
    ) -> Result<Option<Day>> {
        let text = "SELECT day FROM puzzles WHERE guild = $1 AND day < $2 AND delivered AND closes_at + 0 <= $3
                    ORDER BY day DESC LIMIT 1";
        Ok(sql!(self, text, guild, day, time).column().await?.pop())
    }

    /// A contest's puzzles by round, with members' personal ones.
    pub async fn contest_puzzles(
        &mut self,
        guild: GuildId,
        contest: ContestId,
    ) -> Result<Vec<Puzzle>> {
        sql!(
            self,
            "SELECT * FROM puzzles WHERE guild = $1 AND contest = $2 ORDER BY round, dealer",
            guild,
            contest
        )
        .all()
        .await
    }

    /// One round's puzzle: a member's personal one, or else the shared one.
    pub async fn round_puzzle(
        &mut self,
        guild: GuildId,
        contest: ContestId,
        round: i64,
        dealer: Option<UserId>,
    ) -> Result<Option<Puzzle>> {
        let text = "SELECT * FROM puzzles WHERE guild = $1 AND contest = $2 AND round = $3 AND (dealer IS NULL OR dealer = $4)";
        sql!(self, text, guild, contest, round, dealer).optional().await
    }

    /// Closes a contest's open puzzles.
    pub async fn close_puzzles(
        &mut self,
        guild: GuildId,
        contest: ContestId,
        time: Time,
    ) -> Result<()> {
        let text = "UPDATE puzzles SET closes_at = $3 WHERE guild = $1 AND contest = $2 AND closes_at > $3";
        sql!(self, text, guild, contest, time).run().await
    }

    /// Positions not to deal: those lately dealt to the member (or to everyone), and their own and
    /// shared ones that are still secret.
    pub async fn known_positions(
        &mut self,
        guild: GuildId,
        dealer: Option<UserId>,
        now: Time,
    ) -> Result<Known> {
        macro_rules! known {
            ($whose:literal) => {
                concat!(
                    "SELECT (SELECT COALESCE(string_agg(identity, '\n'), '') FROM (
                         SELECT identity FROM puzzles WHERE guild = $1 AND ", $whose, " ORDER BY number DESC LIMIT 80
                     ) AS latest) AS recent,
                     (SELECT COALESCE(string_agg(identity, '\n'), '') FROM puzzles WHERE guild = $1 AND closes_at > $2
                         AND source IN ('daily', 'contest', 'duel') AND (audience <> 'dealer' OR ", $whose, ")) AS secret"
                )
            };
        }
        match dealer {
            Some(member) => sql!(self, known!("dealer = $3"), guild, now, member).one().await,
            None => sql!(self, known!("dealer IS NULL"), guild, now).one().await,
        }
    }

    /// Whether a daily, contest or duel puzzle with this identity is open. A running round is,
    /// whatever its deadline says, since an outage may yet be added to it. With `facing`, other
    /// members' personal puzzles do not count.
    pub async fn is_secret(
        &mut self,
        guild: GuildId,
        identity: &str,
        now: Time,
        facing: Option<UserId>,
    ) -> Result<bool> {
        let text = "SELECT 1 FROM puzzles p WHERE guild = $1 AND identity = $2 AND closes_at > $4
                    AND (audience <> 'dealer' OR dealer = COALESCE($5, dealer))
                    AND source <> 'practice' AND opens_at <= $3 AND (closes_at > $3 OR EXISTS (
                        SELECT 1 FROM contests c WHERE c.guild = $1 AND c.id = p.contest
                            AND c.phase = 'running' AND c.round = p.round))";
        sql!(self, text, guild, identity, now, now - DAY * 7, facing).any().await
    }

    /// The puzzles with this identity that the member could still answer, newest first.
    pub async fn answerable_alike(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
        identity: &str,
    ) -> Result<Vec<Puzzle>> {
        let text = answerable!(
            "p.*",
            "AND p.identity = $4 AND p.closes_at > $3 ORDER BY p.number + 0 DESC"
        );
        sql!(self, text, guild, member, now, identity).all().await
    }

    /// What `/answer` could mean in a channel, each with whether it is the member's own; own and
    /// newest first. Practice puzzles count only if they close after `practice_after`.
    pub async fn answerable_in(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
        channel: ChannelId,
        practice_after: Time,
    ) -> Result<Vec<(Puzzle, bool)>> {
        let text = answerable!(
            "p.*, (COALESCE(p.dealer, 0) = $2 OR a.member IS NOT NULL OR e.member IS NOT NULL)
                 AND p.channel = $4 AS own",
            "AND (p.source = 'practice' AND p.closes_at > $5 OR p.source IN ('daily', 'contest', 'duel') AND p.closes_at > $3)
             AND (p.channel = $4 OR p.source = 'daily' AND a.member IS NOT NULL)
             ORDER BY own DESC, COALESCE(a.called_at, a.started_at, p.opens_at) DESC, p.number DESC LIMIT 6"
        );
        let found: Vec<Candidate> =
            sql!(self, text, guild, member, now, channel, practice_after).all().await?;
        Ok(found.into_iter().map(|candidate| (candidate.puzzle, candidate.own)).collect())
    }
}
