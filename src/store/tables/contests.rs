//! Contests and duels, their entries and standings.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use super::prelude::*;
use crate::calendar::{Minute, Time};
use crate::ids::{ChannelId, ContestId, GuildId, RoleId, UserId};
use crate::puzzle::{Game, InputError, Level};
use crate::score::standings::Score;
use crate::store::List;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Open,
    Live,
    Duel,
}
text_column!(Format);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Scheduled,
    /// Gathering players, or awaiting the answer to a duel's invitation.
    Lobby,
    Running,
    /// Between two live rounds.
    Pause,
    Ended,
    /// Called off before any puzzle: stopped, withdrawn, or missed during downtime.
    Cancelled,
    Declined,
    /// Nobody joined, or nobody accepted.
    Expired,
}
text_column!(Phase);

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Ended | Self::Cancelled | Self::Declined | Self::Expired)
    }
}

/// The game and level of one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub game: &'static Game,
    pub level: Level,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.game, self.level)
    }
}

impl FromStr for Slot {
    type Err = InputError;

    fn from_str(text: &str) -> std::result::Result<Self, InputError> {
        let (game, level) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self { game: game.parse()?, level: level.parse()? })
    }
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub guild: GuildId,
    pub id: ContestId,
    /// Counts up in each server. Given by [`Transaction::add_contest`].
    pub number: i64,
    pub channel: ChannelId,
    pub name: Option<String>,
    pub format: Format,
    pub phase: Phase,
    /// Absent once that member has deleted their data.
    pub starter: Option<UserId>,
    pub opponent: Option<UserId>,
    /// Whether its points go on the leaderboard.
    pub ranked: bool,
    pub personal: bool,
    /// The local time at which it repeats. Kept apart, since summer time can move one start.
    pub weekly: Option<Minute>,
    /// Whether the starter wrote the positions.
    pub authored: bool,
    pub plan: List<Slot>,
    pub teams: List<RoleId>,
    /// The whole window of an open contest, or one live round.
    pub seconds: i64,
    /// Seconds before the first live round.
    pub lobby: i64,
    /// The current live round, from 0.
    pub round: i64,
    pub starts_at: Time,
    /// When the present phase ends or, once over, ended.
    pub ends_at: Time,
    /// When a process last attended to it. A gap is an outage.
    pub seen_at: Time,
    /// When it next needs attention. Absent once it is over.
    pub due_at: Option<Time>,
}
row! { Contest {
    guild, id, number, channel, name, format, phase, starter, opponent, ranked, personal, weekly,
    authored, plan, teams, seconds, lobby, round, starts_at, ends_at, seen_at, due_at: or_never,
} }

impl Contest {
    pub fn is_duellist(&self, member: UserId) -> bool {
        self.format == Format::Duel && [self.starter, self.opponent].contains(&Some(member))
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub contest: ContestId,
    pub member: UserId,
    pub team: Option<RoleId>,
    pub ranked: bool,
}
row!(Entry { contest, member, team, ranked });

#[derive(Clone, Debug)]
pub struct Standing {
    pub member: UserId,
    pub name: String,
    pub team: Option<RoleId>,
    pub ranked: bool,
    pub points: i64,
    pub elapsed: i64,
    pub tried: i64,
    pub solved: i64,
}
row!(Standing { member, name, team, ranked, points, elapsed, tried, solved });

impl Standing {
    pub fn score(&self) -> Score {
        Score { points: self.points, elapsed: self.elapsed, members: 1 }
    }
}

impl Reader {
    pub async fn contest(&mut self, guild: GuildId, id: ContestId) -> Result<Option<Contest>> {
        sql!(self, "SELECT * FROM contests WHERE guild = $1 AND id = $2", guild, id)
            .optional()
            .await
    }

    pub async fn numbered_contest(
        &mut self,
        guild: GuildId,
        number: i64,
    ) -> Result<Option<Contest>> {
        sql!(self, "SELECT * FROM contests WHERE guild = $1 AND number = $2", guild, number)
            .optional()
            .await
    }

    /// The contests and duels that are scheduled or under way, soonest first.
    pub async fn unfinished_contests(&mut self, guild: GuildId) -> Result<Vec<Contest>> {
        let text =
            "SELECT * FROM contests WHERE guild = $1 AND due_at < $2 ORDER BY starts_at, number";
        sql!(self, text, guild, Time::NEVER).all().await
    }

    /// The contest that ended last, preferring one in `channel`.
    pub async fn last_contest(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Option<Contest>> {
        let text =
            "SELECT * FROM contests WHERE guild = $1 AND phase = 'ended' AND format <> 'duel'
                    ORDER BY channel = $2 DESC, ends_at DESC, number DESC LIMIT 1";
        sql!(self, text, guild, channel).optional().await
    }

    pub async fn entry(
        &mut self,
        guild: GuildId,
        contest: ContestId,
        member: UserId,
    ) -> Result<Option<Entry>> {
        let text = "SELECT * FROM entries WHERE guild = $1 AND contest = $2 AND member = $3";
        sql!(self, text, guild, contest, member).optional().await
    }

    pub async fn entries_of(&mut self, guild: GuildId, member: UserId) -> Result<Vec<Entry>> {
        sql!(self, "SELECT * FROM entries WHERE guild = $1 AND member = $2", guild, member)
            .all()
            .await
    }

    pub async fn entrants(&mut self, guild: GuildId, contest: ContestId) -> Result<i64> {
        sql!(self, "SELECT COUNT(*) FROM entries WHERE guild = $1 AND contest = $2", guild, contest)
            .value()
            .await
    }

    /// Every entrant's sums, unranked.
    pub async fn standings(&mut self, guild: GuildId, contest: ContestId) -> Result<Vec<Standing>> {
        sql!(
            self,
            "SELECT e.member, m.name, e.team, e.ranked AND NOT m.hidden AS ranked,
                 CAST(COALESCE(SUM(a.points), 0) AS BIGINT) AS points,
                 CAST(COALESCE(SUM(a.elapsed), 0) AS BIGINT) AS elapsed,
                 COUNT(*) FILTER (WHERE a.outcome <> 'open') AS tried,
                 COUNT(*) FILTER (WHERE a.outcome = 'solved') AS solved
             FROM entries e JOIN members m ON m.guild = e.guild AND m.member = e.member
             LEFT JOIN attempts a ON a.guild = e.guild AND a.contest = e.contest AND a.member = e.member
             WHERE e.guild = $1 AND e.contest = $2
             GROUP BY e.member, m.name, e.team, e.ranked, m.hidden ORDER BY e.member",
            guild, contest,
        )
        .long().all()
        .await
    }
}

impl Transaction {
    pub async fn add_contest(&mut self, contest: &mut Contest) -> Result<()> {
        let count =
            "UPDATE servers SET contests = contests + 1 WHERE guild = $1 RETURNING contests";
        contest.number = sql!(self, count, contest.guild).value().await?;
        self.save_contest(contest).await
    }

    pub async fn save_contest(&mut self, c: &Contest) -> Result<()> {
        self.wake_scheduler();
        sql!(
            self,
            "INSERT INTO contests (guild, id, number, channel, name, format, phase, starter, opponent, ranked,
                 personal, weekly, authored, plan, teams, seconds, lobby, round, starts_at, ends_at, seen_at, due_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22)
             ON CONFLICT (guild, id) DO UPDATE
             SET phase = $7, round = $18, starts_at = $19, ends_at = $20, seen_at = $21, due_at = $22",
            c.guild, c.id, c.number, c.channel, &c.name, c.format, c.phase, c.starter, c.opponent, c.ranked,
            c.personal, c.weekly, c.authored, &c.plan, &c.teams, c.seconds, c.lobby, c.round, c.starts_at,
            c.ends_at, c.seen_at, OrNever(c.due_at),
        )
        .run()
        .await
    }

    pub async fn add_entry(&mut self, guild: GuildId, entry: &Entry) -> Result<()> {
        let text = "INSERT INTO entries (guild, contest, member, team, ranked) VALUES ($1, $2, $3, $4, $5)";
        sql!(self, text, guild, entry.contest, entry.member, entry.team, entry.ranked).run().await
    }
}
