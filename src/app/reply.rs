//! What the app hands back for a front end to show.

use std::sync::Arc;

use super::press::Press;
use crate::ids::{RoleId, UserId};

/// Discord's limit on a message, which it counts in UTF-16 units at worst.
const LONGEST_MESSAGE: usize = 2_000;
const LONGEST_BUTTON_ID: usize = 100;

#[derive(Clone, Debug)]
pub enum Reply {
    /// Shown in the request's [`Manner`](super::Manner).
    Show(Message),
    /// Always a new, private message.
    Refuse(Message),
    Form(Form),
    Suggestions(Vec<String>),
    /// For a replayed interaction, which has had its answer.
    Silence,
}

impl Reply {
    pub fn refusal(text: &str) -> Self {
        Self::Refuse(Message::new(format!("⚠️ {text}")))
    }

    pub fn apology() -> Self {
        Self::refusal("Sorry, something went wrong on my side. Please try again.")
    }
}

impl From<Message> for Reply {
    fn from(message: Message) -> Self {
        Self::Show(message)
    }
}

/// A form with one field.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub multiline: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub buttons: Vec<Button>,
    pub files: Vec<File>,
    /// The one mention that may notify anybody.
    pub ping: Option<Ping>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    Role(RoleId),
    Member(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Quiet,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub alt: Option<String>,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self { name: name.into(), bytes: bytes.as_ref().into(), alt: None }
    }
}

impl Message {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds a line, unless it is empty.
    pub fn line(mut self, line: impl AsRef<str>) -> Self {
        if !line.as_ref().is_empty() {
            self.text = format!("{}\n{}", self.text, line.as_ref());
        }
        self
    }

    pub fn main(self, label: impl Into<String>, press: Press) -> Self {
        self.button(Style::Main, label, press)
    }

    pub fn quiet(self, label: impl Into<String>, press: Press) -> Self {
        self.button(Style::Quiet, label, press)
    }

    /// A button whose id would be too long, which takes a huge position, is left out.
    pub fn button(mut self, style: Style, label: impl Into<String>, press: Press) -> Self {
        let id = press.to_string();
        if id.len() <= LONGEST_BUTTON_ID {
            self.buttons.push(Button { id, label: label.into(), style });
        }
        self
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Ends with `footer`. A text that would be too long is cut at a line, and attached whole.
    pub fn fitted(mut self, footer: &str) -> Self {
        const NOTICE: &str = "… the rest is in the attached file.";
        let length = |text: &str| text.encode_utf16().count();
        if length(&self.text) + length(footer) >= LONGEST_MESSAGE {
            let mut room = LONGEST_MESSAGE - length(footer) - length(NOTICE) - 1;
            let fits =
                |line: &&str| room.checked_sub(length(line)).map(|left| room = left).is_some();
            let kept: String = self.text.split_inclusive('\n').take_while(fits).collect();
            self.files.push(File::new("message.txt", &self.text));
            self.text = kept + NOTICE;
        }
        self.line(footer)
    }
}
