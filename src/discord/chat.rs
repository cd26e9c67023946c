//! Posting in channels and handing out roles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serenity::all as dc;
use serenity::http::{LightMethod, Route};

use super::health::Health;
use super::incoming::{MODERATING, stamp};
use super::inspect::{Inspector, Role};
use super::payload::{Payload, marker};
use super::rest::{Call, Failure, Rest};
use crate::calendar::{MINUTE, Time};
use crate::ids::{ChannelId, GuildId, MessageId, PostId, RoleId, UserId};
use crate::protocol::{ChannelAccess, Chat, ChatError, ListedRole, Message};

const THREAD_EXISTS: i64 = 160_004;
const TRY_LATER: [i64; 2] = [30_046, 130_000];
const PAGE: usize = 100;
/// A post buried deeper than this is given up, since posting again might double it.
const MOST_PAGES: usize = 50;

pub struct Channels {
    pub rest: Arc<Rest>,
    pub health: Arc<Health>,
    pub bot: dc::UserId,
}

impl From<Failure> for ChatError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Limited { wait, .. } => Self::Wait(wait),
            Failure::Refused { code, .. } if TRY_LATER.contains(&code) => Self::Wait(MINUTE),
            // A token that was reset: the post must still be there when the operator has mended it.
            Failure::Refused { status: 401, .. } => Self::Wait(MINUTE * 10),
            Failure::Refused { status: 403, .. } => Self::Forbidden,
            Failure::Refused { status: 404, .. } => Self::Gone,
            Failure::Refused { .. } => Self::Rejected(failure.to_string()),
            Failure::Unsure(cause) => Self::Unsure(cause),
        }
    }
}

#[derive(Deserialize)]
struct Created {
    id: dc::MessageId,
}

#[derive(Deserialize)]
struct Posted {
    id: dc::MessageId,
    author: Author,
    content: String,
}

#[derive(Deserialize)]
struct Author {
    id: dc::UserId,
}

#[derive(Deserialize)]
struct Latest {
    last_message_id: Option<dc::MessageId>,
}

#[derive(Serialize)]
struct Thread<'a> {
    name: &'a str,
}

impl Channels {
    async fn fetch_roles(&self, guild: GuildId) -> Result<Vec<Role>, Failure> {
        self.rest.fetch(Call::get(Route::GuildRoles { guild_id: guild.0.into() })).await
    }
}

#[async_trait::async_trait]
impl Chat for Channels {
    fn hears(&self, guild: GuildId) -> bool {
        self.health.hears(guild)
    }

    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: PostId,
    ) -> Result<MessageId, ChatError> {
        let call =
            Call::new(LightMethod::Post, Route::ChannelMessages { channel_id: channel.0.into() });
        let created: Created =
            self.rest.fetch(call.json(&Payload::post(message, nonce)).files(message)).await?;
        Ok(MessageId(created.id.get()))
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), ChatError> {
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        self.rest
            .send_paced(
                Call::new(LightMethod::Patch, route).json(&Payload::new(message).keeping_files()),
            )
            .await?;
        Ok(())
    }

    async fn find(
        &self,
        channel: ChannelId,
        since: Time,
        nonce: PostId,
    ) -> Result<Option<MessageId>, ChatError> {
        // Our clock and Discord's may differ a little.
        let (channel_id, since) = (channel.0.into(), since - MINUTE);
        let mut before: Option<dc::MessageId> = None;
        for _ in 0..MOST_PAGES {
            let query = [("limit", PAGE.to_string())]
                .into_iter()
                .chain(before.map(|id| ("before", id.to_string())));
            let page: Vec<Posted> = self
                .rest
                .fetch(Call::get(Route::ChannelMessages { channel_id }).query(query.collect()))
                .await?;
            if let Some(found) = page.iter().find(|posted| {
                posted.author.id == self.bot && posted.content.ends_with(&marker(nonce))
            }) {
                return Ok(Some(MessageId(found.id.get())));
            }
            // Without Read Message History, Discord answers with an empty list and no error.
            if page.is_empty() && before.is_none() {
                let latest: Latest =
                    self.rest.fetch(Call::get(Route::Channel { channel_id })).await?;
                let hidden = latest.last_message_id.is_some_and(|id| stamp(id.get()) >= since);
                return if hidden { Err(ChatError::Forbidden) } else { Ok(None) };
            }
            before = page.iter().map(|posted| posted.id).min();
            if page.len() < PAGE || before.is_some_and(|oldest| stamp(oldest.get()) < since) {
                return Ok(None);
            }
        }
        Err(ChatError::Rejected("too many messages to search for an earlier try".into()))
    }

    async fn start_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<(), ChatError> {
        let route = Route::ChannelMessageThreads {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
        };
        match self.rest.send_paced(Call::new(LightMethod::Post, route).json(&Thread { name })).await
        {
            Ok(_) | Err(Failure::Refused { code: THREAD_EXISTS, .. }) => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn access(&self, guild: GuildId, channel: ChannelId) -> Result<ChannelAccess, ChatError> {
        Ok(Inspector(&self.rest).access(self.bot, guild.0.into(), channel.0.into()).await?)
    }

    async fn roles(&self, guild: GuildId) -> Result<Vec<ListedRole>, ChatError> {
        let listed =
            |Role { id, name, position, .. }| ListedRole { id: RoleId(id.get()), name, position };
        Ok(self.fetch_roles(guild).await?.into_iter().map(listed).collect())
    }

    async fn set_role(
        &self,
        guild: GuildId,
        member: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), ChatError> {
        if held {
            // The role may have gained powers since it was set up.
            let roles = self.fetch_roles(guild).await?;
            let found =
                roles.into_iter().find(|found| found.id.get() == role.0).ok_or(ChatError::Gone)?;
            if found.permissions.intersects(MODERATING) {
                return Err(ChatError::Forbidden);
            }
        }
        let route = Route::GuildMemberRole {
            guild_id: guild.0.into(),
            user_id: member.0.into(),
            role_id: role.0.into(),
        };
        self.rest
            .send_paced(Call::new(if held { LightMethod::Put } else { LightMethod::Delete }, route))
            .await?;
        Ok(())
    }
}
