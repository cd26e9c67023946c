//! Queueing a channel post. `timed` writes and sends it once the transaction has committed.

use super::App;
use crate::calendar::Time;
use crate::ids::{ChannelId, GuildId, PostId};
use crate::protocol::markup::escaped;
use crate::protocol::{ChatError, Result};
use crate::store::{Due, Subject, Transaction};

impl App {
    pub(in crate::app) async fn queue(
        &self,
        db: &mut Transaction,
        guild: GuildId,
        subject: Subject,
        channel: ChannelId,
    ) -> Result<()> {
        let now = self.now();
        Ok(db.queue(guild, subject, PostId(self.new_id()), channel, Due::Since(now)).await?)
    }

    pub(in crate::app) async fn queue_at(
        &self,
        db: &mut Transaction,
        guild: GuildId,
        subject: Subject,
        channel: ChannelId,
        due: Time,
    ) -> Result<()> {
        Ok(db.queue(guild, subject, PostId(self.new_id()), channel, Due::At(due)).await?)
    }
}

/// Why a post in `channel` failed, and what an organiser can do about it.
pub fn remedy(channel: ChannelId, error: &ChatError) -> String {
    match error {
        ChatError::Forbidden => format!(
            "I am not allowed to post in <#{channel}>. Give me View Channel, Send Messages, Attach Files \
             and Read Message History there."
        ),
        ChatError::Gone => format!("The channel <#{channel}> no longer exists."),
        ChatError::Rejected(cause) => format!(
            "Discord refused my post in <#{channel}> ({}). Check that it is a text channel and that AutoMod lets me through.",
            escaped(cause)
        ),
        ChatError::Wait(_) | ChatError::Unsure(_) => {
            format!("Discord did not answer when I posted in <#{channel}>. Try again later.")
        }
    }
}
