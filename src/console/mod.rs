//! The same commands and buttons in a terminal, with no token.

pub mod line;
mod screen;

use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use tokio::sync::mpsc;

use crate::app::{App, Clock, router, system_time};
use crate::calendar::Time;
use crate::ids::{ChannelId, GuildId, InteractionId, RoleId, Scope, UserId};
use crate::protocol::{
    Action, AppError, BotPowers, Caller, Form, Input, Manner, Pressed, Reply, Request,
};
use crate::puzzle::Rng;
use crate::store::{Mark, Store, Subject};
use crate::textfile;
use line::{Line, id_of};
use screen::Screen;

const GUILD: GuildId = GuildId::CONSOLE;
const TICK: Duration = Duration::from_millis(500);

const HELP: &str = "\
Type a command such as /practice, /daily or /help, a button's label such as Aoki, or an answer.
  :as NAME     act as another member (everyone here is a manager)
  :role NAME   take or drop a role
  :wait 1d     move the clock on (30s, 2h, 1w)
  :quit
Scores are kept between runs, in the database that DATABASE_URL names (by default whowins.db here).";

struct Console {
    app: App,
    store: Store,
    screen: Arc<Screen>,
    clock: Clock,
    /// How far the clock has been moved, in milliseconds.
    offset: Arc<AtomicI64>,
    member: String,
    /// The form being filled in, and its lines so far.
    form: Option<(Form, String)>,
}

/// Reads standard input to its end. Pictures and files are saved in `folder`.
pub async fn run(store: Store, folder: PathBuf, rng: Rng) -> Result<(), AppError> {
    let offset = Arc::new(AtomicI64::new(store.read().await?.mark(Mark::ConsoleOffset).await?));
    let moved = Arc::clone(&offset);
    let clock: Clock = Arc::new(move || Time(system_time().0 + moved.load(Ordering::Relaxed)));
    let screen = Arc::new(Screen::new(folder, Arc::clone(&clock)));
    let app = App::new(store.clone(), screen.clone(), Arc::clone(&clock), rng);
    let mut console =
        Console { app, store, screen, clock, offset, member: "You".into(), form: None };

    let typing = std::io::stdin().is_terminal();
    if typing {
        console.screen.say(HELP);
    }
    console.resume().await?;
    let mut lines = read_lines();
    loop {
        if typing {
            console.screen.prompt(
                &console
                    .form
                    .as_ref()
                    .map_or(console.member.clone(), |(form, _)| form.label.clone()),
            );
        }
        let line = loop {
            match tokio::time::timeout(TICK, lines.recv()).await {
                Ok(line) => break line,
                Err(_) => console.settle().await?,
            }
        };
        let Some(line) = line else { return console.fill_in("").await };
        if !typing
            && console.form.as_ref().is_none_or(|(form, _)| !form.multiline)
            && !line.trim().is_empty()
        {
            console.screen.say(&format!("\n{}> {line}", console.member));
        }
        if !console.obey(&line).await? {
            return Ok(());
        }
    }
}

fn read_lines() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|bytes| {
            sender.blocking_send(textfile::decode(&bytes).trim_end().to_owned())
        })
    });
    receiver
}

impl Console {
    /// Shows the contests that were under way last time, so that their buttons can be pressed.
    async fn resume(&self) -> Result<(), AppError> {
        let mut db = self.store.write(GUILD).await?;
        for contest in db.unfinished_contests(GUILD).await? {
            db.refresh(GUILD, Subject::Announcement(contest.id)).await?;
        }
        db.commit().await?;
        self.settle().await
    }

    async fn settle(&self) -> Result<(), AppError> {
        self.screen.set_zone(self.store.read().await?.server(GUILD).await?.zone);
        self.app.settle(Scope::Console).await
    }

    /// Returns false to quit.
    async fn obey(&mut self, text: &str) -> Result<bool, AppError> {
        if self.form.is_some() && !text.starts_with(['/', ':']) {
            return self.fill_in(text).await.map(|()| true);
        }
        self.fill_in("").await?;
        match line::read(text, &mut |name| self.screen.learn(name)) {
            Err(error) => self.screen.say(&format!("⚠️ {error}")),
            Ok(Line::Blank) => {}
            Ok(Line::Quit) => return Ok(false),
            Ok(Line::Help) => self.screen.say(HELP),
            Ok(Line::As(name)) => self.member = name,
            Ok(Line::Role(name)) => self.screen.toggle_role(self.user(), RoleId(id_of(&name))),
            Ok(Line::Wait(length)) => self.wait(length).await?,
            Ok(Line::Command(action)) => self.act(action).await?,
            Ok(Line::Words(words)) => self.act(self.screen.meaning(&words, self.user())).await?,
        }
        Ok(true)
    }

    /// Adds a line to the open form. An empty line ends it, and cancels it if it has no text.
    async fn fill_in(&mut self, line: &str) -> Result<(), AppError> {
        let Some((form, mut text)) = self.form.take() else { return Ok(()) };
        text += line;
        if form.multiline && !line.is_empty() {
            self.form = Some((form, text + "\n"));
        } else if !text.is_empty() {
            self.act(Action::Press(Pressed {
                id: form.id,
                input: Input::Form(text),
                private: true,
            }))
            .await?;
        }
        Ok(())
    }

    async fn wait(&self, length: Duration) -> Result<(), AppError> {
        let set = |time: Time| self.offset.store(time.0 - system_time().0, Ordering::Relaxed);
        self.app.pass_time(Scope::Console, (self.clock)() + length, set).await?;
        let mut db = self.store.write_shared().await?;
        db.set_mark(Mark::ConsoleOffset, self.offset.load(Ordering::Relaxed)).await?;
        db.commit().await?;
        self.screen.say(&format!("It is now <t:{}:f>.", (self.clock)().0 / 1000));
        Ok(())
    }

    fn user(&self) -> UserId {
        UserId(self.screen.learn(&self.member))
    }

    async fn act(&mut self, action: Action) -> Result<(), AppError> {
        let id = self.user();
        let request = Request {
            id: InteractionId(rand::random_range(1..1 << 63)),
            at: (self.clock)(),
            guild: GUILD,
            channel: ChannelId(self.screen.learn("general")),
            parent: None,
            caller: Caller {
                id,
                name: self.member.clone(),
                roles: self.screen.roles_of(id),
                manager: true,
                manages_roles: true,
                administrator: true,
            },
            bot: BotPowers { missing: Vec::new(), manages_roles: true },
            action,
        };
        let public = matches!(router::manner(&request), Manner::Public);
        let reply = self.app.handle(&request).await;
        self.screen.set_zone(self.store.read().await?.server(GUILD).await?.zone);
        match reply {
            Reply::Show(message) => self.screen.show(&message, (!public).then_some(id), None),
            Reply::Refuse(message) => self.screen.show(&message, Some(id), None),
            Reply::Form(form) => {
                let ending = if form.multiline { " End with an empty line." } else { "" };
                self.screen.say(&format!("{}: {}{ending}", form.label, form.placeholder));
                self.form = Some((form, String::new()));
            }
            Reply::Suggestions(_) | Reply::Silence => {}
        }
        self.settle().await
    }
}
