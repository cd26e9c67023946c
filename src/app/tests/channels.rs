//! Channels in memory, with Discord's nonce window and faults on demand.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;

use crate::app::Clock;
use crate::calendar::{MINUTE, Time};
use crate::console::line::id_of;
use crate::ids::*;
use crate::protocol::{ChannelAccess, Chat, ChatError, ListedRole, Message};

#[derive(Clone)]
pub struct Posted {
    pub channel: ChannelId,
    pub at: Time,
    pub nonce: PostId,
    pub message: Message,
    pub edits: usize,
}

pub enum Fault {
    /// The post arrives, but its answer does not.
    LoseAnswer,
    Fail(ChatError),
}

#[derive(Default)]
pub struct State {
    pub posts: Vec<Posted>,
    pub faults: VecDeque<Fault>,
    pub broken: HashMap<ChannelId, ChatError>,
    pub deaf: bool,
    pub requests: usize,
    pub threads: Vec<String>,
    pub roles: Vec<(UserId, RoleId, bool)>,
    /// The server's roles by name, lowest first.
    pub ladder: Vec<&'static str>,
}

pub struct Channels {
    pub clock: Clock,
    pub state: Mutex<State>,
}

impl Channels {
    fn request<T>(
        &self,
        channel: ChannelId,
        work: impl FnOnce(&mut State) -> Result<T, ChatError>,
    ) -> Result<T, ChatError> {
        let mut state = self.state.lock().unwrap();
        state.requests += 1;
        match state.broken.get(&channel) {
            Some(error) => Err(error.clone()),
            None => work(&mut state),
        }
    }
}

#[async_trait::async_trait]
impl Chat for Channels {
    fn hears(&self, _: GuildId) -> bool {
        !self.state.lock().unwrap().deaf
    }

    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: PostId,
    ) -> Result<MessageId, ChatError> {
        message.assert_fits();
        let at = (self.clock)();
        self.request(channel, |state| {
            let fault = state.faults.pop_front();
            if let Some(Fault::Fail(error)) = fault {
                return Err(error);
            }
            let earlier = state
                .posts
                .iter()
                .position(|post| post.nonce == nonce && at.since(post.at) < MINUTE * 2);
            let index = earlier.unwrap_or_else(|| {
                state.posts.push(Posted { channel, at, nonce, message: message.clone(), edits: 0 });
                state.posts.len() - 1
            });
            fault.map_or(Ok(MessageId(index as u64 + 1)), |_| Err(ChatError::Unsure("502".into())))
        })
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), ChatError> {
        self.request(channel, |state| {
            let post = &mut state.posts[id.0 as usize - 1];
            post.message = Message {
                files: post.message.files.clone(),
                picture: post.message.picture.clone(),
                ..message.clone()
            };
            post.edits += 1;
            Ok(())
        })
    }

    async fn find(
        &self,
        channel: ChannelId,
        since: Time,
        nonce: PostId,
    ) -> Result<Option<MessageId>, ChatError> {
        self.request(channel, |state| {
            let found = state.posts.iter().position(|post| {
                post.channel == channel && post.at >= since && post.nonce == nonce
            });
            Ok(found.map(|index| MessageId(index as u64 + 1)))
        })
    }

    async fn start_thread(
        &self,
        channel: ChannelId,
        _: MessageId,
        name: &str,
    ) -> Result<(), ChatError> {
        self.request(channel, |state| {
            state.threads.push(name.into());
            Ok(())
        })
    }

    async fn access(&self, _: GuildId, _: ChannelId) -> Result<ChannelAccess, ChatError> {
        Ok(ChannelAccess { missing: Vec::new(), pings_any_role: false, top_position: u16::MAX })
    }

    async fn roles(&self, _: GuildId) -> Result<Vec<ListedRole>, ChatError> {
        let listed = |(position, name): (u16, &&str)| ListedRole {
            id: RoleId(id_of(name)),
            name: name.to_string(),
            position,
        };
        Ok((1..).zip(&self.state.lock().unwrap().ladder).map(listed).collect())
    }

    async fn set_role(
        &self,
        _: GuildId,
        member: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), ChatError> {
        self.state.lock().unwrap().roles.push((member, role, held));
        Ok(())
    }
}
