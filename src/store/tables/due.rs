//! Timed work that is due and not done, for the servers in a process's scope.

use super::prelude::*;
use crate::calendar::Time;
use crate::ids::{ContestId, GuildId, Scope};
use crate::store::{Post, Schedule};

#[derive(Clone, Copy)]
pub struct DueContest {
    pub guild: GuildId,
    pub id: ContestId,
}
row!(DueContest { guild, id });

impl Reader {
    /// The schedules in scope that fall due by `time`, soonest first.
    pub async fn due_schedules(
        &mut self,
        scope: Scope,
        time: Time,
        limit: i64,
    ) -> Result<Vec<Schedule>> {
        let text = concat!(
            "SELECT * FROM schedules WHERE ",
            in_scope!(),
            " AND next_at <= $5 ORDER BY next_at LIMIT $6"
        );
        sql!(self, text).scope(scope).bind(time).bind(limit).all().await
    }

    /// What may be sent now: each channel's next new post, and edits. Timed contests go first,
    /// then dailies, so that a backlog of dailies does not stall a live round.
    pub async fn due_posts(&mut self, scope: Scope, now: Time, limit: i64) -> Result<Vec<Post>> {
        let text = concat!(
            "SELECT * FROM posts p WHERE ", in_scope!(),
            " AND state IN ('wanted', 'sending', 'overtaken') AND not_before <= $5
              AND (message IS NOT NULL OR NOT EXISTS (SELECT 1 FROM posts o WHERE o.guild = p.guild
                  AND o.channel = p.channel AND o.place < p.place AND o.message IS NULL AND o.state <> 'dropped'
                  AND (o.first_try_at IS NOT NULL OR o.not_before <= $5)))
              ORDER BY message IS NOT NULL, kind IN ('daily', 'daily-reveal', 'thread'), kind <> 'daily', not_before LIMIT $6"
        );
        sql!(self, text).scope(scope).bind(now).bind(limit).long().all().await
    }

    pub async fn due_contests(&mut self, scope: Scope, now: Time) -> Result<Vec<DueContest>> {
        let text = concat!(
            "SELECT guild, id FROM contests WHERE ",
            in_scope!(),
            " AND due_at <= $5 ORDER BY due_at LIMIT 500"
        );
        sql!(self, text).scope(scope).bind(now).all().await
    }

    /// When the next daily, contest step or post in scope falls due.
    pub async fn next_due(&mut self, scope: Scope, after: Time) -> Result<Option<Time>> {
        let text = concat!(
            "SELECT MIN(due) FROM (SELECT guild, due_at AS due FROM contests UNION ALL SELECT guild, next_at FROM schedules
                 UNION ALL SELECT guild, not_before FROM posts WHERE state IN ('wanted', 'sending', 'overtaken')) AS work WHERE ",
            in_scope!(),
            " AND due > $5"
        );
        sql!(self, text).scope(scope).bind(after).long().value().await
    }
}
