//! The app as a test talks to it. Commands are written as in the console.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, MutexGuard};

use rand::SeedableRng;

use super::channels::{Channels, Posted, State};
use crate::app::*;
use crate::calendar::{Time, read};
use crate::console::line::{self, Line, id_of};
use crate::ids::*;
use crate::puzzle::problem::{Problem, Proof};
use crate::puzzle::{Move, Rng};
use crate::store::{Session, Store};
use crate::testing::database::Database;

pub const EVERYWHERE: Scope = Scope::Shards(Shards { first: 0, last: 0, total: 1 });
pub const GUILD: GuildId = GuildId(1 << 30);

pub fn time(text: &str) -> Time {
    text.parse::<jiff::Timestamp>().unwrap().into()
}

pub fn channel(name: &str) -> ChannelId {
    ChannelId(id_of(name))
}

pub struct Bot {
    pub app: App,
    pub store: Store,
    now: Arc<AtomicI64>,
    channels: Arc<Channels>,
    _database: Database,
}

/// A member, where they are and what they may do. `Boss` is the manager.
#[derive(Clone)]
pub struct Who<'b> {
    bot: &'b Bot,
    pub request: Request,
    /// By how many milliseconds Discord's stamp precedes the handling.
    pub delay: i64,
}

impl Bot {
    pub async fn start() -> Self {
        Self::on(Database::new().await).await
    }

    /// It is Monday 11 January 2027, 08:00 UTC.
    pub async fn on(database: Database) -> Self {
        let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
        let now = Arc::new(AtomicI64::new(time("2027-01-11T08:00Z").0));
        let read = Arc::clone(&now);
        let clock: Clock = Arc::new(move || Time(read.load(Ordering::Relaxed)));
        let channels = Arc::new(Channels { clock: Arc::clone(&clock), state: Default::default() });
        Self {
            app: App::new(store.clone(), channels.clone(), clock, Rng::seed_from_u64(1)),
            store,
            now,
            channels,
            _database: database,
        }
    }

    /// Another process on the same database.
    pub fn twin(&self) -> App {
        App::new(
            self.store.clone(),
            self.channels.clone(),
            Arc::clone(&self.channels.clock),
            Rng::seed_from_u64(2),
        )
    }

    pub fn who(&self, name: &str) -> Who<'_> {
        let manager = name == "Boss";
        let request = Request {
            id: InteractionId(1),
            at: Time(0),
            guild: GUILD,
            channel: channel("general"),
            caller: Caller {
                id: UserId(id_of(name)),
                name: name.into(),
                roles: Vec::new(),
                manager,
                manages_roles: manager,
                administrator: manager,
            },
            bot: BotPowers { missing: Vec::new(), manages_roles: true, pings_any_role: false },
            action: Action::Suggest { typed: String::new() },
        };
        Who { bot: self, request, delay: 0 }
    }

    pub fn now(&self) -> Time {
        Time(self.now.load(Ordering::Relaxed))
    }

    /// Moves the clock with the bot running.
    pub async fn wait(&self, length: &str) {
        self.wait_until(self.now() + read::duration(length).unwrap()).await;
    }

    pub async fn wait_until(&self, end: Time) {
        self.app.pass_time(EVERYWHERE, end, |time| self.jump_to(time)).await.unwrap();
    }

    /// Moves the clock with the bot down.
    pub fn jump(&self, length: &str) {
        self.jump_to(self.now() + read::duration(length).unwrap());
    }

    pub fn jump_to(&self, time: Time) {
        self.now.store(time.0, Ordering::Relaxed);
    }

    pub async fn settle(&self) {
        self.app.settle(EVERYWHERE).await.unwrap();
    }

    pub fn chat(&self) -> MutexGuard<'_, State> {
        self.channels.state.lock().unwrap()
    }

    /// The channel posts whose text starts with `heading`.
    pub fn posts(&self, heading: &str) -> Vec<Posted> {
        self.chat()
            .posts
            .iter()
            .filter(|post| post.message.text.trim_start_matches("### ").starts_with(heading))
            .cloned()
            .collect()
    }

    #[track_caller]
    pub fn last(&self, heading: &str) -> Message {
        self.posts(heading).pop().unwrap_or_else(|| panic!("no post starts with {heading}")).message
    }

    pub async fn db(&self) -> Session {
        self.store.read().await.unwrap()
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.db().await.raw(sql).await.unwrap()[0]
    }

    pub async fn execute(&self, sql: &str) {
        let mut db = self.store.write_shared().await.unwrap();
        db.raw(sql).await.unwrap();
        db.commit().await.unwrap();
    }

    /// How many members `whowins rebuild` would correct.
    pub async fn rebuild(&self) -> usize {
        let (mut db, mut corrected) = (self.store.write_shared().await.unwrap(), 0);
        for (guild, member) in db.every_member().await.unwrap() {
            corrected += usize::from(db.rebuild(guild, member).await.unwrap());
        }
        db.commit().await.unwrap();
        corrected
    }
}

impl Who<'_> {
    pub fn with(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        self
    }

    pub fn request(&self, action: Action) -> Request {
        let at = Time(self.bot.now().0 - self.delay);
        Request {
            id: InteractionId(rand::random_range(1..1 << 62)),
            at,
            action,
            ..self.request.clone()
        }
    }

    pub async fn act(&self, action: Action) -> Message {
        match self.bot.app.handle(&self.request(action)).await {
            Reply::Show(message) | Reply::Refuse(message) => {
                assert!(
                    message.text.encode_utf16().count() <= 2_000 && message.buttons.len() <= 25
                );
                assert!(
                    !message.text.contains("my storage") && !message.text.contains("on my side"),
                    "{}",
                    message.text
                );
                message
            }
            other => panic!("{other:?}"),
        }
    }

    pub async fn run(&self, command: &str) -> Message {
        self.act(action(command)).await
    }

    pub async fn press(&self, message: &Message, label: &str) -> Message {
        self.act(Action::Button { id: message.button_id(label), private: true }).await
    }

    /// Opens a button's form and submits it.
    pub async fn fill(&self, message: &Message, label: &str, text: &str) -> Message {
        match self
            .bot
            .app
            .handle(&self.request(Action::Button { id: message.button_id(label), private: true }))
            .await
        {
            Reply::Form(form) => self.act(Action::Form { id: form.id, text: text.into() }).await,
            other => panic!("{other:?}"),
        }
    }

    pub async fn problem(&self, card: &Message) -> Problem {
        let Some(Press::Call { puzzle, .. }) = Press::read(&card.buttons[0].id) else {
            panic!("not a puzzle: {}", card.text)
        };
        self.bot.db().await.puzzle(self.request.guild, puzzle).await.unwrap().unwrap().problem
    }

    pub async fn call(&self, card: &Message, right: bool) -> Message {
        let problem = self.problem(card).await;
        self.press(
            card,
            problem.game().side(if right { problem.winner } else { problem.winner.other() }),
        )
        .await
    }

    pub async fn solve(&self, card: &Message) -> Message {
        let proof = a_move(&self.problem(card).await, Proof::Wins).unwrap();
        self.fill(&self.call(card, true).await, "Prove it", &proof.to_string()).await
    }

    /// This season's points.
    pub async fn points(&self) -> i64 {
        let mut db = self.bot.db().await;
        let season = db.server(self.request.guild).await.unwrap().season;
        db.season_points(self.request.guild, season, self.request.caller.id).await.unwrap()
    }
}

pub fn action(command: &str) -> Action {
    match line::read(command, &mut id_of).unwrap() {
        Line::Command(action) => action,
        other => panic!("{other:?}"),
    }
}

pub fn a_move(problem: &Problem, wanted: Proof) -> Option<Move> {
    problem.to_prove().moves(999).into_iter().find(|&chosen| problem.judge(chosen) == Ok(wanted))
}

impl Message {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.text.contains(text), "{text:?} is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, text: &str) -> &Self {
        assert!(!self.text.contains(text), "{text:?} is in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) -> &Self {
        assert!(self.text.starts_with("⚠️"), "{}", self.text);
        self.says(cause)
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|button| button.label.as_str()).collect()
    }

    #[track_caller]
    pub fn button_id(&self, label: &str) -> String {
        let button = self.buttons.iter().find(|button| button.label == label);
        button
            .unwrap_or_else(|| panic!("no {label} among {:?} on:\n{}", self.labels(), self.text))
            .id
            .clone()
    }

    pub fn numbers(&self) -> &str {
        self.text.split("```").nth(1).unwrap().trim()
    }

    pub fn file_text(&self, name: &str) -> String {
        String::from_utf8(self.files.iter().find(|file| file.name == name).unwrap().bytes.to_vec())
            .unwrap()
    }
}
