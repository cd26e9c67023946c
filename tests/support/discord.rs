//! The stand-in's state, and what a test can ask of it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

use super::rest::{Effect, Fault};
use super::{eventually, gateway, rest};

pub const TOKEN: &str = "stand-in.secret.token";
pub const APPLICATION: u64 = 700_000_000_000_000_001;
pub const GUILD: u64 = 800_000_000_000_000_000;
pub const CHANNEL: u64 = 900_000_000_000_000_001;

/// A message, as the bot sent it.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    pub id: u64,
    pub body: Value,
    pub files: Vec<(String, Vec<u8>)>,
    pub private: bool,
    /// The type of the interaction's first answer, and how long that took.
    pub first_answer: u64,
    #[allow(dead_code)] // Only the benchmarks read it.
    pub latency: std::time::Duration,
}

pub struct Exchange {
    pub kind: u64,
    pub sent: Instant,
    pub first: Option<Shown>,
    pub deleted: bool,
    pub result: Option<oneshot::Sender<Shown>>,
}

pub struct Session {
    pub shard: [u64; 2],
    pub link: Option<mpsc::UnboundedSender<gateway::Order>>,
    /// Every event so far, for a resume.
    pub events: Vec<String>,
}

#[derive(Default)]
pub struct State {
    pub gateway_url: String,
    pub sessions: Vec<Session>,
    pub resumes: usize,
    pub refuse_resumes: bool,
    pub gateway_down: bool,
    pub guilds: Vec<u64>,
    pub remaining_logins: u64,
    pub reset_after: u64,
    /// By server, or under 0 for global ones.
    pub commands: HashMap<u64, Value>,
    pub exchanges: HashMap<u64, Exchange>,
    pub channels: HashMap<u64, Vec<Shown>>,
    pub nonces: HashMap<String, u64>,
    /// Channels in which the bot lacks Read Message History.
    pub unreadable: HashSet<u64>,
    pub faults: Vec<Fault>,
    /// Every request that counts towards the global limit, as `METHOD path`.
    pub requests: Vec<(Instant, String)>,
    pub violations: Vec<String>,
    last_id: u64,
}

impl State {
    /// A snowflake stamped now.
    pub fn new_id(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - 1_420_070_400_000) << 22);
        self.last_id
    }

    /// Sends an event to the newest session of the server's shard.
    pub fn dispatch(&mut self, guild: u64, kind: &str, data: Value) {
        if let Some(session) = self
            .sessions
            .iter_mut()
            .rfind(|session| (guild >> 22) % session.shard[1] == session.shard[0])
        {
            session.send(kind, data);
        }
    }
}

impl Session {
    pub fn send(&mut self, kind: &str, data: Value) {
        let event = json!({"op": 0, "t": kind, "s": self.events.len() + 1, "d": data}).to_string();
        self.events.push(event.clone());
        let _ = self.link.as_ref().map(|link| link.send(gateway::Order::Send(event)));
    }
}

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Discord {
    pub async fn start() -> Self {
        let (http, websocket) = (
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
        );
        let state = State {
            gateway_url: format!("ws://{}", websocket.local_addr().unwrap()),
            guilds: vec![GUILD],
            remaining_logins: 1_000,
            ..State::default()
        };
        let discord = Self {
            url: format!("http://{}", http.local_addr().unwrap()),
            state: Arc::new(Mutex::new(state)),
        };
        tokio::task::spawn_blocking(super::limits::load_specification).await.unwrap();
        tokio::spawn(rest::serve(http, discord.clone()));
        tokio::spawn(gateway::serve(websocket, discord.clone()));
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Makes the next `times` requests whose `METHOD path` holds every word of `pattern` go wrong.
    pub fn fail(&self, pattern: &str, times: usize, effect: Effect) {
        self.state().faults.push(Fault { pattern: pattern.into(), times, effect });
    }

    pub fn requests(&self, pattern: &str) -> Vec<Instant> {
        self.state()
            .requests
            .iter()
            .filter(|(_, line)| rest::matches(pattern, line))
            .map(|&(at, _)| at)
            .collect()
    }

    pub fn posts(&self, channel: u64, text: &str) -> Vec<Shown> {
        let state = self.state();
        state
            .channels
            .get(&channel)
            .into_iter()
            .flatten()
            .filter(|post| post.text().contains(text))
            .cloned()
            .collect()
    }

    pub async fn post(&self, channel: u64, text: &str) -> Shown {
        eventually(text, async || self.posts(channel, text).pop()).await
    }

    /// Cuts every gateway connection, with a close code or without a word.
    pub fn drop_gateway(&self, code: Option<u16>) {
        for link in self.state().sessions.iter_mut().filter_map(|session| session.link.take()) {
            let _ = link.send(gateway::Order::Close(code));
        }
    }

    #[track_caller]
    pub fn assert_no_violations(&self) {
        assert_eq!(self.state().violations, Vec::<String>::new());
    }
}

impl Shown {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "{text:?} is not in: {}", self.body);
        self
    }

    /// The first code block.
    pub fn numbers(&self) -> &str {
        self.text().split("```").nth(1).unwrap().trim()
    }

    pub fn button(&self, label: &str) -> Option<String> {
        let rows = self.body["components"].as_array()?.iter();
        let found = rows
            .flat_map(|row| row["components"].as_array().unwrap())
            .find(|button| button["label"] == label)?;
        Some(found["custom_id"].as_str()?.into())
    }

    /// As Discord hands a message back.
    pub fn json(&self, channel: u64) -> Value {
        json!({
            "id": self.id.max(1).to_string(), "channel_id": channel.to_string(), "author": bot_user(),
            "content": self.text(), "timestamp": "2027-01-01T00:00:00Z", "tts": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
            "flags": if self.private { 64 } else { 0 },
        })
    }
}

pub fn bot_user() -> Value {
    json!({"id": APPLICATION.to_string(), "username": "whowins", "bot": true})
}
