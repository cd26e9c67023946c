//! Finding puzzles by what they mean to a member: met lately, still secret, or still to be answered.

use super::prelude::*;
use crate::calendar::{DAY, Time};
use crate::ids::{ChannelId, GuildId, UserId};
use crate::puzzle::problem::Novelty;
use crate::store::Puzzle;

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
pub struct Known {
    recent: String,
    secret: String,
}
row!(Known { recent, secret });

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

/// A puzzle that `/answer` could mean.
pub struct Candidate {
    pub puzzle: Puzzle,
    /// Whether it is the member's own: dealt to them, begun, or of a contest that they entered.
    pub own: bool,
}
row!(Candidate { puzzle: nested, own });

impl Reader {
    /// Positions not to deal: those lately dealt to the member (or to everyone), and their own and
    /// shared ones that are still secret.
    pub async fn known_positions(
        &mut self,
        guild: GuildId,
        dealer: Option<UserId>,
        now: Time,
    ) -> Result<Known> {
        // Shared and own secrets are two ranges of one index, which skip others' personal puzzles.
        macro_rules! secrets {
            ($whose:literal) => {
                concat!(
                    "SELECT identity FROM puzzles WHERE guild = $1 AND ",
                    $whose,
                    " AND closes_at > $2 AND source IN ('daily', 'contest', 'duel')"
                )
            };
        }
        macro_rules! known {
            ($whose:literal, $secrets:expr) => {
                concat!(
                    "SELECT (SELECT COALESCE(string_agg(identity, '\n'), '') FROM (
                         SELECT identity FROM puzzles WHERE guild = $1 AND ",
                    $whose,
                    " ORDER BY number DESC LIMIT 80
                     ) AS latest) AS recent,
                     (SELECT COALESCE(string_agg(identity, '\n'), '') FROM (",
                    $secrets,
                    ") AS secrets) AS secret"
                )
            };
        }
        let for_all = known!("dealer IS NULL", secrets!("dealer IS NULL"));
        let for_one = known!(
            "dealer = $3",
            concat!(secrets!("dealer IS NULL"), " UNION ALL ", secrets!("dealer = $3"))
        );
        match dealer {
            Some(member) => sql!(self, for_one, guild, now, member).one().await,
            None => sql!(self, for_all, guild, now).one().await,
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

    /// What `/answer` could mean in a channel, the member's own and
    /// newest first. Practice puzzles count only if they close after `practice_after`.
    pub async fn answerable_in(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
        channel: ChannelId,
        practice_after: Time,
    ) -> Result<Vec<Candidate>> {
        let text = answerable!(
            "p.*, (COALESCE(p.dealer, 0) = $2 OR a.member IS NOT NULL OR e.member IS NOT NULL)
                 AND p.channel = $4 AS own",
            "AND (p.source = 'practice' AND p.closes_at > $5 OR p.source IN ('daily', 'contest', 'duel') AND p.closes_at > $3)
             AND (p.channel = $4 OR p.source = 'daily' AND a.member IS NOT NULL)
             ORDER BY own DESC, COALESCE(a.called_at, a.started_at, p.opens_at) DESC, p.number DESC LIMIT 6"
        );
        sql!(self, text, guild, member, now, channel, practice_after).all().await
    }
}
