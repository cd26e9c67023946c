//! The terminal as a channel: it prints messages, saves their files and remembers their buttons.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::line::id_of;
use crate::app::Clock;
use crate::calendar::{Time, Zone};
use crate::ids::{ChannelId, GuildId, MessageId, PostId, RoleId, UserId};
use crate::protocol::{
    Action, Button, ChannelAccess, Chat, ChatError, File, Given, Input, ListedRole, Message,
    Pressed,
};
use crate::puzzle::words::{counted, joined};

pub struct Screen {
    folder: PathBuf,
    clock: Clock,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    shown: Vec<Shown>,
    names: HashMap<u64, String>,
    roles: HashSet<(UserId, RoleId)>,
    zone: Zone,
}

struct Shown {
    post: Option<MessageId>,
    only_for: Option<UserId>,
    buttons: Vec<Button>,
}

impl Screen {
    pub fn new(folder: PathBuf, clock: Clock) -> Self {
        Self { folder, clock, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_zone(&self, zone: Zone) {
        self.state().zone = zone;
    }

    /// Remembers a name so that mentions of it can be shown, and returns its id.
    pub fn learn(&self, name: &str) -> u64 {
        self.state().names.insert(id_of(name), name.into());
        id_of(name)
    }

    pub fn roles_of(&self, member: UserId) -> Vec<RoleId> {
        self.state()
            .roles
            .iter()
            .filter(|(holder, _)| *holder == member)
            .map(|&(_, role)| role)
            .collect()
    }

    pub fn toggle_role(&self, member: UserId, role: RoleId) {
        let held = self.state().roles.insert((member, role))
            || !self.state().roles.remove(&(member, role));
        self.say(&format!("You {} <@&{role}>.", if held { "now have" } else { "no longer have" }));
    }

    /// A closed pipe is the reader's choice, and no error.
    pub fn say(&self, markup: &str) {
        let _ = writeln!(std::io::stdout(), "{}", self.plain(markup));
    }

    pub fn prompt(&self, label: &str) {
        let _ = write!(std::io::stdout(), "\n{label}> ").and_then(|()| std::io::stdout().flush());
    }

    pub fn show(&self, message: &Message, only_for: Option<UserId>, post: Option<MessageId>) {
        self.say(&message.markdown());
        for file in message.attachments() {
            match self.save(file) {
                Ok(path) => self.say(&format!("📎 `{}`", path.display())),
                Err(error) => self.say(&format!(
                    "⚠️ {} could not be saved in `{}`: {error}",
                    file.name,
                    self.folder.display()
                )),
            }
        }
        if !message.controls.is_empty() {
            self.say(&joined(message.buttons().map(|button| format!("[{}]", button.label)), " "));
        }
        self.state().shown.push(Shown {
            post,
            only_for,
            buttons: message.buttons().cloned().collect(),
        });
    }

    /// Saves under the first free number, so that nothing is overwritten.
    fn save(&self, file: &File) -> std::io::Result<PathBuf> {
        std::fs::create_dir_all(&self.folder)?;
        let mut number = std::fs::read_dir(&self.folder)?.count();
        loop {
            number += 1;
            let path = self.folder.join(format!("{number:03}-{}", file.name));
            match std::fs::File::create_new(&path) {
                Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
                created => return created?.write_all(&file.bytes).map(|()| path),
            }
        }
    }

    /// The newest button with this label that the member can see; otherwise a typed move or answer.
    pub fn meaning(&self, words: &str, member: UserId) -> Action {
        let key = |label: &str| label.to_lowercase().replace('−', "-").replace([' ', '[', ']'], "");
        let state = self.state();
        let visible = || {
            state
                .shown
                .iter()
                .rev()
                .filter(|shown| shown.only_for.is_none_or(|only| only == member))
        };
        let labelled = |shown: &Shown, label: &str| {
            shown
                .buttons
                .iter()
                .find(|button| key(&button.label) == key(label))
                .map(|button| button.id.clone())
        };
        let current = visible().find(|shown| !shown.buttons.is_empty());
        let move_form = current
            .filter(|shown| labelled(shown, words).is_none())
            .and_then(|shown| labelled(shown, "Type a move"));
        if let Some(id) = move_form.filter(|_| words.contains(|c: char| c.is_numeric())) {
            return Action::Press(Pressed { id, input: Input::Form(words.into()), private: true });
        }
        // `x = 6` on an old game's button is more likely meant as a proof.
        let searched = if words.contains(|c: char| c.is_numeric()) {
            current.into_iter().collect()
        } else {
            visible().collect::<Vec<_>>()
        };
        let button = searched.into_iter().find_map(|shown| {
            Some(Action::Press(Pressed {
                id: labelled(shown, words)?,
                input: Input::Button,
                private: shown.only_for.is_some(),
            }))
        });
        button.unwrap_or_else(|| Action::Command {
            path: "answer".into(),
            options: [("text".into(), Given::Text(words.into()))].into(),
        })
    }

    /// Discord's markup as plain text. Code keeps its characters.
    fn plain(&self, markup: &str) -> String {
        let (mut text, mut rest, mut in_code) = (String::new(), markup, false);
        while let Some(first) = rest.chars().next() {
            let line_start = text.is_empty() || text.ends_with('\n');
            let marks = ["**", "\u{200b}"]
                .into_iter()
                .chain(["### ", "-# "].into_iter().filter(|_| line_start));
            let tag = rest.strip_prefix('<').and_then(|inside| inside.split_once('>'));
            in_code ^= first == '`';
            if in_code || first == '`' {
                text.push(first);
                rest = &rest[first.len_utf8()..];
            } else if let Some(after) = marks.into_iter().find_map(|mark| rest.strip_prefix(mark)) {
                rest = after;
            } else if let Some((shown, after)) =
                tag.and_then(|(tag, after)| Some((self.tag(tag)?, after)))
            {
                text += &shown;
                rest = after;
            } else {
                let mut chars = rest.strip_prefix('\\').unwrap_or(rest).chars();
                text.extend(chars.next());
                rest = chars.as_str();
            }
        }
        text
    }

    /// A timestamp or a mention.
    fn tag(&self, tag: &str) -> Option<String> {
        let state = self.state();
        let Some((seconds, style)) = tag.strip_prefix("t:").and_then(|stamp| stamp.split_once(':'))
        else {
            let id: u64 = tag.strip_prefix(['@', '#'])?.trim_start_matches('&').parse().ok()?;
            return Some(format!(
                "{}{}",
                &tag[..1],
                state.names.get(&id).cloned().unwrap_or(id.to_string())
            ));
        };
        let time = Time(seconds.parse::<i64>().ok()? * 1000);
        if style != "R" {
            return Some(format!(
                "{} {}",
                state.zone.day(time).date().strftime("%a %-d %b"),
                state.zone.minute(time)
            ));
        }
        let ahead = (time.0 - (self.clock)().0) / 1000;
        let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
        let (size, unit) = units
            .into_iter()
            .find(|&(size, _)| 2 * ahead.abs() >= 3 * size)
            .unwrap_or((1, "second"));
        let length = counted((ahead.abs() + size / 2) / size, unit);
        Some(if ahead < 0 { format!("{length} ago") } else { format!("in {length}") })
    }
}

#[async_trait::async_trait]
impl Chat for Screen {
    fn hears(&self, _: GuildId) -> bool {
        true
    }

    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: PostId,
    ) -> Result<MessageId, ChatError> {
        self.say(&format!("\n── <#{channel}>, <t:{}:f> ──", (self.clock)().0 / 1000));
        self.show(message, None, Some(MessageId(nonce.0)));
        Ok(MessageId(nonce.0))
    }

    /// A terminal cannot rewrite what it has printed, so an edit changes only the buttons.
    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), ChatError> {
        if let Some(shown) = self.state().shown.iter_mut().find(|shown| shown.post == Some(id)) {
            shown.buttons = message.buttons().cloned().collect();
            return Ok(());
        }
        self.send(channel, message, PostId(id.0)).await.map(drop)
    }

    async fn find(
        &self,
        _: ChannelId,
        _: Time,
        nonce: PostId,
    ) -> Result<Option<MessageId>, ChatError> {
        Ok(self
            .state()
            .shown
            .iter()
            .find(|shown| shown.post == Some(MessageId(nonce.0)))
            .and_then(|shown| shown.post))
    }

    async fn start_thread(&self, _: ChannelId, _: MessageId, name: &str) -> Result<(), ChatError> {
        self.say(&format!("🧵 {name}"));
        Ok(())
    }

    async fn access(&self, _: GuildId, _: ChannelId) -> Result<ChannelAccess, ChatError> {
        Ok(ChannelAccess { missing: Vec::new(), pings_any_role: true, top_position: u16::MAX })
    }

    /// Any name that has been typed may be a role's.
    async fn roles(&self, _: GuildId) -> Result<Vec<ListedRole>, ChatError> {
        let listed = |(&id, name): (&u64, &String)| ListedRole {
            id: RoleId(id),
            name: name.clone(),
            position: 1,
        };
        Ok(self.state().names.iter().map(listed).collect())
    }

    async fn set_role(
        &self,
        _: GuildId,
        member: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), ChatError> {
        let roles = &mut self.state().roles;
        roles.remove(&(member, role));
        roles.extend(held.then_some((member, role)));
        Ok(())
    }
}
