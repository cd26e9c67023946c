//! Finding puzzles by what they mean to a member: met lately, at stake, missed, or still to be answered.

use super::prelude::*;
use crate::calendar::{DAY, Day, Time};
use crate::ids::{ChannelId, GuildId, UserId};
use crate::puzzle::{Game, Position};
use crate::store::Puzzle;

/// The condition that member `$2` has not finished the puzzle `p`, or that its dealer has not.
macro_rules! unfinished_by {
    ($who:literal) => {
        concat!(
            "NOT EXISTS (SELECT 1 FROM attempts a WHERE a.guild = $1 AND a.puzzle = p.id
             AND a.member = ",
            $who,
            " AND a.outcome NOT IN ('open', 'called'))"
        )
    };
}

/// The condition that `p` is a daily, contest or duel puzzle that is open at `$3`, and closes after
/// `$4`. A running round is open whatever its deadline says, since an outage may yet be added to it.
/// The minute's slack is for Discord's stamps, which may run behind our clock.
macro_rules! secret {
    () => {
        "p.source IN ('daily', 'contest', 'duel') AND p.closes_at > $4 AND p.opens_at < $3 + 60000
         AND (p.closes_at > $3 OR EXISTS (SELECT 1 FROM contests c WHERE c.guild = $1
              AND c.id = p.contest AND c.phase = 'running' AND c.round = p.round
              AND c.format IN ('live', 'duel')))"
    };
}

/// The number of the newest practice puzzle that was dealt to member `$2` to count. While it
/// lacks its call, no other is dealt to count.
macro_rules! newest_counted {
    () => {
        "(SELECT number FROM puzzles WHERE guild = $1 AND dealer = $2 AND source = 'practice'
          AND purpose = 'ordinary' ORDER BY number DESC LIMIT 1)"
    };
}

/// The longest outage after which a round is still taken to be running.
const LONGEST_OUTAGE: std::time::Duration = DAY.saturating_mul(7);

/// What a dealer should know of one game.
pub struct Known {
    /// The identities of the latest puzzles, a line each: one row is far cheaper to fetch than eighty.
    recent: String,
    /// Puzzles that a new one must not give away, nor be given away by.
    pub open: Vec<Position>,
}

impl Known {
    pub fn is_recent(&self, identity: &str) -> bool {
        self.recent.lines().any(|line| line == identity)
    }
}

struct KnownRow {
    recent: String,
    open: String,
}
row!(KnownRow { recent, open });

/// A puzzle that `/answer` could mean.
pub struct Candidate {
    pub puzzle: Puzzle,
    /// Whether it is the member's own: dealt to them, begun, or of a contest that they entered.
    pub own: bool,
}
row!(Candidate { puzzle: nested, own });

impl Reader {
    /// For a deal to one member or, with no `dealer`, to the whole server.
    pub async fn known_positions(
        &mut self,
        guild: GuildId,
        game: &'static Game,
        dealer: Option<UserId>,
        now: Time,
    ) -> Result<Known> {
        // Shared and own secrets are two ranges of one index, which skip others' personal puzzles.
        let for_one = concat!(
            "SELECT (SELECT COALESCE(string_agg(identity, '\n'), '') FROM (SELECT identity FROM puzzles
                     WHERE guild = $1 AND dealer = $2 ORDER BY number DESC LIMIT 80) AS latest) AS recent,
                    COALESCE(string_agg(position, '\n'), '') AS open FROM (
                SELECT game, position FROM puzzles WHERE guild = $1 AND dealer IS NULL
                    AND closes_at > $3 AND source IN ('daily', 'contest', 'duel')
                UNION ALL SELECT game, position FROM puzzles WHERE guild = $1 AND dealer = $2
                    AND closes_at > $3 AND source IN ('daily', 'contest', 'duel')
                UNION ALL SELECT game, position FROM puzzles p WHERE guild = $1
                    AND number = ", newest_counted!(), " AND ", unfinished_by!("$2"), "
             ) AS found WHERE game = $4"
        );
        let for_all = concat!(
            "SELECT (SELECT COALESCE(string_agg(identity, '\n'), '') FROM (SELECT identity FROM puzzles
                     WHERE guild = $1 AND dealer IS NULL ORDER BY number DESC LIMIT 80) AS latest) AS recent,
                    COALESCE(string_agg(position, '\n'), '') AS open FROM (
                SELECT position FROM puzzles WHERE guild = $1 AND dealer IS NULL
                    AND closes_at > $2 AND source IN ('daily', 'contest', 'duel') AND game = $3
                UNION ALL SELECT position FROM (SELECT position FROM puzzles p WHERE guild = $1
                    AND source = 'practice' AND closes_at > $2 AND game = $3
                    AND ", unfinished_by!("p.dealer"), " ORDER BY closes_at DESC LIMIT 500) AS practice
             ) AS found"
        );
        let KnownRow { recent, open } = match dealer {
            Some(member) => sql!(self, for_one, guild, member, now, game).one().await?,
            None => sql!(self, for_all, guild, now, game).long().one().await?,
        };
        let restored = |line| game.restore(line).map_err(|error| unreadable("position", error));
        Ok(Known { open: open.lines().map(restored).collect::<Result<_>>()?, recent })
    }

    /// The member's counted practice puzzle, while it has no call.
    pub async fn uncalled_practice(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
    ) -> Result<Option<Puzzle>> {
        let text = concat!(
            "SELECT * FROM puzzles p WHERE guild = $1 AND number = ",
            newest_counted!(),
            " AND closes_at > $3 AND NOT EXISTS (SELECT 1 FROM attempts a WHERE a.guild = $1
              AND a.puzzle = p.id AND a.member = $2 AND a.outcome <> 'open')"
        );
        sql!(self, text, guild, member, now).optional().await
    }

    /// The member's counted practice puzzle, while it lacks its call or its proof.
    pub async fn unfinished_practice(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
    ) -> Result<Option<Puzzle>> {
        let text = concat!(
            "SELECT * FROM puzzles p WHERE guild = $1 AND number = ",
            newest_counted!(),
            " AND closes_at > $3 AND ",
            unfinished_by!("$2")
        );
        sql!(self, text, guild, member, now).optional().await
    }

    /// The puzzles that the member can still answer for a score: the daily, those of contests and
    /// of their own duel, and their own counted practice and rush puzzles.
    pub async fn at_stake_for(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
    ) -> Result<Vec<Puzzle>> {
        let text = concat!(
            "SELECT * FROM (
                SELECT * FROM puzzles p WHERE guild = $1 AND dealer IS NULL AND ",
            secret!(),
            "
                    AND (source <> 'duel' OR EXISTS (SELECT 1 FROM entries e WHERE e.guild = $1
                         AND e.contest = p.contest AND e.member = $2))
                UNION ALL SELECT * FROM puzzles p WHERE guild = $1 AND dealer = $2 AND ",
            secret!(),
            "
                UNION ALL SELECT * FROM (SELECT * FROM puzzles WHERE guild = $1 AND dealer = $2
                    AND purpose IN ('ordinary', 'rush') ORDER BY number DESC LIMIT 100) AS own
                    WHERE source = 'practice' AND closes_at > $3
                UNION ALL SELECT * FROM puzzles WHERE guild = $1 AND closes_at > $3 AND number = ",
            newest_counted!(),
            ") AS p WHERE ",
            unfinished_by!("$2")
        );
        sql!(self, text, guild, member, now, now - LONGEST_OUTAGE).all().await
    }

    /// The puzzles that the server can see and others can still answer: the daily, those of
    /// contests and duels, and public practice puzzles on which another member owes the proof, or
    /// that another dealt within a day and has not finished.
    pub async fn at_stake_for_others(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
    ) -> Result<Vec<Puzzle>> {
        let text = concat!(
            "SELECT * FROM puzzles p WHERE guild = $1 AND dealer IS NULL AND ",
            secret!(),
            "
             UNION ALL SELECT * FROM puzzles p WHERE guild = $1 AND source = 'practice'
                AND closes_at > $3 AND audience = 'anyone'
                AND (EXISTS (SELECT 1 FROM attempts a WHERE a.guild = $1 AND a.puzzle = p.id
                             AND a.member <> $2 AND a.outcome = 'called')
                     OR opens_at > $5 AND dealer <> $2 AND ",
            unfinished_by!("p.dealer"),
            ")"
        );
        sql!(self, text, guild, member, now, now - LONGEST_OUTAGE, now - DAY).long().all().await
    }

    /// The open public practice puzzles, newest first. For a `member`, only other members' puzzles
    /// that this one could still answer.
    pub async fn public_practice(
        &mut self,
        guild: GuildId,
        member: Option<UserId>,
        now: Time,
    ) -> Result<Vec<Puzzle>> {
        let text = concat!(
            "SELECT * FROM puzzles p WHERE guild = $1 AND source = 'practice' AND closes_at > $3
             AND audience = 'anyone' AND COALESCE(dealer, 0) <> COALESCE($2, -1) AND ",
            unfinished_by!("$2"),
            " ORDER BY closes_at DESC LIMIT 1000"
        );
        sql!(self, text, guild, member, now).long().all().await
    }

    /// The puzzles that the member has missed since `from` and not yet made up for, oldest first.
    /// A contest's are left out while it runs.
    pub async fn misses_to_review(
        &mut self,
        guild: GuildId,
        member: UserId,
        from: Day,
        now: Time,
    ) -> Result<Vec<Puzzle>> {
        let text = "SELECT p.* FROM attempts a JOIN puzzles p ON p.guild = $1 AND p.id = a.puzzle
            WHERE a.guild = $1 AND a.member = $2 AND a.day >= $3 AND p.purpose <> 'review'
            AND (a.outcome IN ('wrong-call', 'wrong-proof') OR a.rated AND a.outcome IN ('skipped', 'unproved'))
            AND (p.contest IS NULL OR p.closes_at + 0 <= $4)
            AND NOT EXISTS (SELECT 1 FROM puzzles r JOIN attempts b ON b.guild = $1 AND b.puzzle = r.id
                WHERE r.guild = $1 AND r.parent = p.id AND b.member = $2 AND b.outcome = 'solved')
            ORDER BY a.called_at, p.number";
        sql!(self, text, guild, member, from, now).long().all().await
    }

    /// What `/answer` could mean in a channel, the member's own and newest first. Practice puzzles
    /// count only if they close after `practice_after`, or belong to a rush that is running.
    pub async fn answerable_in(
        &mut self,
        guild: GuildId,
        member: UserId,
        now: Time,
        channel: ChannelId,
        practice_after: Time,
    ) -> Result<Vec<Candidate>> {
        let text = "SELECT p.*, (COALESCE(p.dealer, 0) = $2 OR a.member IS NOT NULL OR e.member IS NOT NULL)
                AND p.channel = $4 AS own
            FROM puzzles p
            LEFT JOIN attempts a ON a.guild = $1 AND a.puzzle = p.id AND a.member = $2
            LEFT JOIN entries e ON e.guild = $1 AND e.contest = p.contest AND e.member = $2
            WHERE p.guild = $1 AND p.opens_at < $3 + 60000 AND COALESCE(a.outcome, 'open') IN ('open', 'called')
            AND (p.audience = 'anyone' OR p.dealer = $2 OR a.member IS NOT NULL
                 OR p.audience = 'entrants' AND e.member IS NOT NULL)
            AND (p.source = 'practice' AND p.closes_at > $5
                 OR p.source = 'practice' AND p.closes_at BETWEEN $3 AND $3 + 600000 AND p.purpose = 'rush'
                 OR p.source IN ('daily', 'contest', 'duel') AND p.closes_at > $3)
            AND (p.channel = $4 OR p.source = 'daily' AND a.member IS NOT NULL)
            ORDER BY own DESC, COALESCE(a.called_at, a.started_at, p.opens_at) DESC, p.number DESC LIMIT 6";
        sql!(self, text, guild, member, now, channel, practice_after).long().all().await
    }
}
