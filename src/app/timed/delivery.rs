//! Sends each stored post once, and keeps it up to date by throttled edits.
//!
//! A try is recorded before its request. A retry within a minute relies on Discord's nonce; a
//! later one first looks in the channel for the post's reference.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;

use super::rendering::{self, Content};
use crate::app::core::App;
use crate::calendar::{MINUTE, SECOND};
use crate::ids::{GuildId, MessageId};
use crate::protocol::{AppError, ChatError, Message, Result};
use crate::store::{Post, PostState, Subject};

/// How long a claimed post is left to its process. Longer than a request may take.
const LEASE: Duration = Duration::from_secs(15);
/// Discord promises only "a few minutes".
const NONCE_LIFE: Duration = MINUTE;
const EDIT_SPACING: Duration = Duration::from_secs(5);
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);
/// About a day of tries.
const MOST_FAILURES: i64 = 300;

impl App {
    /// Makes one try at a post that is due. Safe to repeat, and to race with another process.
    pub(super) async fn deliver(&self, guild: GuildId, subject: Subject) -> Result<()> {
        let mut db = self.store.write(guild).await?;
        let now = self.now();
        let due = |post: &Post| {
            post.not_before <= now && !matches!(post.state, PostState::Current | PostState::Dropped)
        };
        let Some(post) = db.post(guild, subject).await?.filter(due) else { return Ok(()) };
        let first_try_at = post.first_try_at.or(Some(now));
        db.save_post(&Post {
            state: PostState::Sending,
            not_before: now + LEASE,
            first_try_at,
            ..post.clone()
        })
        .await?;
        db.commit().await?;

        let content = AssertUnwindSafe(rendering::content(self, &post)).catch_unwind().await;
        let outcome = match content.unwrap_or_else(|_| Err(AppError::Fault("a panic".into()))) {
            Ok(Content::Moot) => Ok(None),
            Ok(Content::Thread(message, name)) => {
                self.chat.start_thread(post.channel, message, &name).await.map(|()| Some(message))
            }
            Ok(Content::Message(message)) => self.transmit(&post, &message).await.map(Some),
            Err(error @ AppError::Store(_)) => Err(ChatError::Unsure(error.to_string())),
            // A fault of ours would recur, and hold up the channel's later posts for ever.
            Err(error) => {
                tracing::error!(%guild, ?subject, %error, "a post could not be written");
                Ok(None)
            }
        };
        self.conclude(guild, subject, outcome).await
    }

    async fn transmit(
        &self,
        post: &Post,
        message: &Message,
    ) -> std::result::Result<MessageId, ChatError> {
        if let Some(id) = post.message {
            return self.chat.edit(post.channel, id, message).await.map(|()| id);
        }
        if let Some(first_try) =
            post.first_try_at.filter(|&time| self.now().since(time) > NONCE_LIFE)
            && let Some(found) = self.chat.find(post.channel, first_try, post.id).await?
        {
            return Ok(found);
        }
        self.chat.send(post.channel, message, post.id).await
    }

    async fn conclude(
        &self,
        guild: GuildId,
        subject: Subject,
        outcome: std::result::Result<Option<MessageId>, ChatError>,
    ) -> Result<()> {
        let mut db = self.store.write(guild).await?;
        let Some(mut post) = db.post(guild, subject).await? else { return Ok(()) };
        let (now, new) = (self.now(), post.message.is_none());
        match outcome {
            Ok(Some(message)) => {
                // A retry may have met the first try's text, which could be out of date.
                let retried =
                    new && post.first_try_at.is_some_and(|time| now.since(time) > SECOND * 3);
                post.state = if post.state == PostState::Overtaken || retried {
                    PostState::Wanted
                } else {
                    PostState::Current
                };
                (post.message, post.failures, post.not_before) =
                    (Some(message), 0, now + EDIT_SPACING);
                if new {
                    rendering::delivered(self, &mut db, &post).await?;
                }
            }
            Ok(None) => post.state = PostState::Dropped,
            Err(ChatError::Wait(wait)) => {
                (post.state, post.not_before) = (PostState::Wanted, now + wait)
            }
            Err(ChatError::Unsure(cause)) if post.failures < MOST_FAILURES => {
                tracing::warn!(%guild, ?subject, cause, "a post will be tried again");
                let backoff = (SECOND * (1 << post.failures.min(10))).min(LONGEST_BACKOFF);
                (post.state, post.failures, post.not_before) =
                    (PostState::Wanted, post.failures + 1, now + backoff);
            }
            Err(error) => {
                tracing::warn!(%guild, ?subject, %error, "a post was given up");
                post.state = PostState::Dropped;
                if new {
                    rendering::failed(self, &mut db, &post, &error).await?;
                }
            }
        }
        db.save_post(&post).await?;
        Ok(db.commit().await?)
    }
}
