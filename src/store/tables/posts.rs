//! The outbox: channel messages that are to be posted once, and then kept up to date.

use strum::{Display, EnumString};

use super::prelude::*;
use crate::calendar::Time;
use crate::ids::{ChannelId, ContestId, GuildId, MessageId, PostId, PuzzleId};

/// What a post shows. There is at most one post for each subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Daily(PuzzleId),
    DailyReveal(PuzzleId),
    /// The discussion thread under a daily.
    Thread(PuzzleId),
    Announcement(ContestId),
    Reminder(ContestId),
    Round(PuzzleId),
    RoundReveal(PuzzleId),
    Results(ContestId),
}

impl Subject {
    fn key(self) -> (&'static str, i64) {
        let (kind, id) = match self {
            Self::Daily(id) => ("daily", id.0),
            Self::DailyReveal(id) => ("daily-reveal", id.0),
            Self::Thread(id) => ("thread", id.0),
            Self::Announcement(id) => ("announcement", id.0),
            Self::Reminder(id) => ("reminder", id.0),
            Self::Round(id) => ("round", id.0),
            Self::RoundReveal(id) => ("round-reveal", id.0),
            Self::Results(id) => ("results", id.0),
        };
        (kind, id as i64)
    }
}

impl FromRow for Subject {
    fn from_row(row: &Row<'_>) -> Result<Self> {
        let (kind, id): (String, i64) = (row.get("kind")?, row.get("subject")?);
        let puzzles =
            [Self::Daily, Self::DailyReveal, Self::Thread, Self::Round, Self::RoundReveal];
        let contests = [Self::Announcement, Self::Reminder, Self::Results];
        let puzzles = puzzles.map(|subject| subject(PuzzleId(id as u64)));
        let contests = contests.map(|subject| subject(ContestId(id as u64)));
        let found = puzzles.into_iter().chain(contests).find(|subject| subject.key().0 == kind);
        found.ok_or_else(|| unreadable("kind", format!("{kind} is no kind of post")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PostState {
    /// To be posted or, if it has a message, edited.
    Wanted,
    /// A process has it until `not_before`; after that any process may take over.
    Sending,
    /// Sending, but its subject has changed meanwhile.
    Overtaken,
    Current,
    /// Given up on, or no longer worth posting.
    Dropped,
}
text_column!(PostState);

#[derive(Clone, Debug)]
pub struct Post {
    pub guild: GuildId,
    pub subject: Subject,
    pub id: PostId,
    pub channel: ChannelId,
    pub state: PostState,
    pub message: Option<MessageId>,
    /// Set before the first request, so that any later try knows that it may already be there.
    pub first_try_at: Option<Time>,
    pub failures: i64,
    pub not_before: Time,
}
row! { Post {
    guild, subject: nested, id, channel, state, message, first_try_at, failures, not_before,
} }

impl Reader {
    pub async fn post(&mut self, guild: GuildId, subject: Subject) -> Result<Option<Post>> {
        let (kind, subject) = subject.key();
        sql!(
            self,
            "SELECT * FROM posts WHERE guild = $1 AND kind = $2 AND subject = $3",
            guild,
            kind,
            subject
        )
        .optional()
        .await
    }
}

impl Transaction {
    /// Queues a post behind the channel's unsent ones. Until `due` it holds none up. Does nothing if
    /// the subject has one.
    pub async fn queue(
        &mut self,
        guild: GuildId,
        subject: Subject,
        id: PostId,
        channel: ChannelId,
        due: Time,
    ) -> Result<()> {
        self.wake_scheduler();
        let (kind, subject) = subject.key();
        sql!(
            self,
            "INSERT INTO posts (guild, kind, subject, id, channel, place, state, failures, not_before)
             VALUES ($1, $2, $3, $4, $5, (SELECT COALESCE(MAX(place), 0) + 1 FROM posts
                 WHERE guild = $1 AND channel = $5 AND message IS NULL AND state <> 'dropped'), 'wanted', 0, $6)
             ON CONFLICT DO NOTHING",
            guild, kind, subject, id, channel, due,
        )
        .run()
        .await
    }

    /// Asks for a post to be edited, no sooner than its throttle allows.
    pub async fn refresh(&mut self, guild: GuildId, subject: Subject) -> Result<()> {
        let (kind, subject) = subject.key();
        let text = "UPDATE posts SET state = CASE state WHEN 'current' THEN 'wanted' ELSE 'overtaken' END
                    WHERE guild = $1 AND kind = $2 AND subject = $3 AND state IN ('current', 'sending')";
        if sql!(self, text, guild, kind, subject).changed().await? {
            self.wake_scheduler();
        }
        Ok(())
    }

    pub async fn save_post(&mut self, post: &Post) -> Result<()> {
        if post.state == PostState::Wanted {
            self.wake_scheduler();
        }
        let (kind, subject) = post.subject.key();
        sql!(
            self,
            "UPDATE posts SET channel = $4, state = $5, message = $6, first_try_at = $7, failures = $8, not_before = $9
             WHERE guild = $1 AND kind = $2 AND subject = $3",
            post.guild, kind, subject, post.channel, post.state, post.message, post.first_try_at, post.failures, post.not_before,
        )
        .run()
        .await
    }
}
