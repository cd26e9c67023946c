//! Asking Discord about the bot itself: at start, and for `whowins doctor`.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{
    self as dc, ApplicationId, PermissionOverwrite, PermissionOverwriteType, Permissions,
};
use serenity::http::Route;

use super::BotError;
use super::incoming::{TO_POST, allows, missing_to_post};
use super::rest::{Call, Failure, Rest, patiently};
use crate::ids::{ChannelId, GuildId, Shards};
use crate::protocol::ChannelAccess;
use crate::puzzle::words::listed;

/// Identifies kept in hand, beyond one for each shard. Discord resets the token of a bot that runs out.
const SPARE_IDENTIFIES: u32 = 20;
const TRIES: u32 = 4;

#[derive(Deserialize)]
pub struct Account {
    pub id: dc::UserId,
    pub username: String,
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: StartLimit,
}

#[derive(Deserialize)]
struct StartLimit {
    remaining: u32,
    /// Milliseconds.
    reset_after: u64,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: dc::RoleId,
    pub name: String,
    pub position: u16,
    pub permissions: Permissions,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<dc::RoleId>,
}

/// Asks for what posts need, and for threads and the ping role, which a server may withhold.
pub fn invite_link(application: ApplicationId) -> String {
    let optional = Permissions::MANAGE_ROLES
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::SEND_MESSAGES_IN_THREADS;
    let wanted = TO_POST.into_iter().fold(optional, |all, (needed, _)| all | needed);
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={}",
        wanted.bits()
    )
}

pub struct Inspector<'a>(pub &'a Rest);

impl Inspector<'_> {
    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        patiently(TRIES, || self.0.fetch(Call::get(route))).await
    }

    pub async fn account(&self) -> Result<Account, BotError> {
        self.get(Route::UserMe).await.map_err(fatal)
    }

    /// What keeps the bot from posting in a channel, and the remedy.
    pub async fn channel_trouble(
        &self,
        bot: dc::UserId,
        guild: GuildId,
        channel: ChannelId,
    ) -> Option<String> {
        match self.access(bot, guild.0.into(), channel.0.into()).await.map(|access| access.missing)
        {
            Ok(missing) if missing.is_empty() => None,
            Ok(missing) => Some(format!("give the bot {} there", listed(&missing, "and"))),
            Err(Failure::Refused { status: 404, .. }) => {
                Some("it no longer exists; choose another with /setup daily".into())
            }
            Err(Failure::Refused { status: 403, .. }) => {
                Some("give the bot View Channel there, or invite it again".into())
            }
            Err(failure) => Some(format!("it could not be checked ({failure}); try again")),
        }
    }

    pub async fn access(
        &self,
        user_id: dc::UserId,
        guild_id: dc::GuildId,
        channel_id: dc::ChannelId,
    ) -> Result<ChannelAccess, Failure> {
        let channel: Channel = self.get(Route::Channel { channel_id }).await?;
        let roles: Vec<Role> = self.get(Route::GuildRoles { guild_id }).await?;
        let member: Member = self.get(Route::GuildMember { guild_id, user_id }).await?;
        let everyone = guild_id.everyone_role();
        let held =
            roles.iter().filter(|role| role.id == everyone || member.roles.contains(&role.id));
        let top_position = held.clone().map(|role| role.position).max().unwrap_or(0);
        let base = held.fold(Permissions::empty(), |all, role| all | role.permissions);
        // Overwrites apply in three layers: everyone, then the bot's roles together, then the bot.
        let layer = |overwrite: &PermissionOverwrite| match overwrite.kind {
            PermissionOverwriteType::Role(role) if role == everyone => Some(0),
            PermissionOverwriteType::Role(role) if member.roles.contains(&role) => Some(1),
            PermissionOverwriteType::Member(user) if user == user_id => Some(2),
            _ => None,
        };
        let granted = (0..3).fold(base, |granted, depth| {
            let overwrites = || {
                channel
                    .permission_overwrites
                    .iter()
                    .filter(|overwrite| layer(overwrite) == Some(depth))
            };
            let kept = overwrites().fold(granted, |granted, overwrite| granted - overwrite.deny);
            overwrites().fold(kept, |granted, overwrite| granted | overwrite.allow)
        });
        let pings_any_role = allows(granted, Permissions::MENTION_EVERYONE);
        Ok(ChannelAccess { missing: missing_to_post(granted), pings_any_role, top_position })
    }
}

fn fatal(failure: Failure) -> BotError {
    match failure {
        Failure::Refused { status: 401, .. } => BotError::Token,
        failure => BotError::Unreachable(failure.to_string()),
    }
}

/// Checks the token and finds the gateway. Waits if a crash loop has nearly used up the day's Identifies.
pub async fn prepare(
    rest: &Rest,
    shards: Option<Shards>,
) -> Result<(dc::UserId, String, Shards), BotError> {
    let inspector = Inspector(rest);
    let bot = inspector.account().await?.id;
    let Gateway { url, shards: advised, session_start_limit: limit } =
        inspector.get(Route::GatewayBot).await.map_err(fatal)?;
    let shards =
        shards.unwrap_or(Shards { first: 0, last: advised.max(1) - 1, total: advised.max(1) });
    if limit.remaining < shards.count() + SPARE_IDENTIFIES {
        let wait = Duration::from_millis(limit.reset_after);
        tracing::warn!(
            "only {} of today's gateway logins remain; waiting {} s for more",
            limit.remaining,
            wait.as_secs()
        );
        tokio::time::sleep(wait).await;
    }
    Ok((bot, url, shards))
}
