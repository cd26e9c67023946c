//! What the app needs from a front end beyond replies: posting in channels, and roles.

use std::time::Duration;

use super::Message;
use crate::calendar::Time;
use crate::ids::{ChannelId, GuildId, MessageId, PostId, RoleId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    /// Nothing was done; ask again after this long.
    #[error("rate limited for {0:?}")]
    Wait(Duration),
    /// It may or may not have been done.
    #[error("no clear answer: {0}")]
    Unsure(String),
    #[error("it no longer exists")]
    Gone,
    #[error("permission denied")]
    Forbidden,
    /// Refused for another reason, which trying again will not change.
    #[error("{0}")]
    Rejected(String),
}

/// One of a server's roles, as it is now.
#[derive(Clone, Debug)]
pub struct ListedRole {
    pub id: RoleId,
    pub name: String,
    /// A member may hand out only the roles below their highest.
    pub position: u16,
}

/// What the bot may do in a channel that no request came from.
#[derive(Clone, Debug)]
pub struct ChannelAccess {
    /// The names of the permissions that it lacks for posting there.
    pub missing: Vec<&'static str>,
    pub pings_any_role: bool,
    /// The position of the bot's highest role. It can hand out only the roles below.
    pub top_position: u16,
}

#[async_trait::async_trait]
pub trait Chat: Send + Sync {
    /// Whether this server's interactions are reaching us now.
    fn hears(&self, guild: GuildId) -> bool;
    /// A repeat with the same nonce within a few minutes returns the first message.
    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: PostId,
    ) -> Result<MessageId, ChatError>;
    /// Replaces the text and buttons, and keeps the files.
    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), ChatError>;
    /// The message that the bot has sent since `since` with this nonce, however long ago that was.
    async fn find(
        &self,
        channel: ChannelId,
        since: Time,
        nonce: PostId,
    ) -> Result<Option<MessageId>, ChatError>;
    /// Succeeds if the message already has a thread.
    async fn start_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<(), ChatError>;
    async fn access(&self, guild: GuildId, channel: ChannelId) -> Result<ChannelAccess, ChatError>;

    async fn roles(&self, guild: GuildId) -> Result<Vec<ListedRole>, ChatError>;
    /// False only for a role that is known to have been deleted.
    async fn has_role(&self, guild: GuildId, role: RoleId) -> Result<bool, ChatError> {
        let roles = self.roles(guild).await?;
        // Every server has `@everyone`, so an empty list says nothing.
        Ok(roles.is_empty() || roles.iter().any(|listed| listed.id == role))
    }

    async fn set_role(
        &self,
        guild: GuildId,
        member: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), ChatError>;
}
