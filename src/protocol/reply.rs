//! What the app hands back for a front end to show.

use super::{Message, Tone};

#[derive(Clone, Debug)]
pub enum Reply {
    /// Shown in the request's [`Manner`].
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
        Self::Refuse(Message::new(format!("⚠️ {text}")).tone(Tone::Warning))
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

/// How a reply will be shown. It is known before the work starts, so that a slow request can be
/// acknowledged in the right way.
#[derive(Clone, Debug)]
pub enum Manner {
    Public,
    Private,
    /// In place of the message that the control is on.
    Update,
    /// A form cannot follow an acknowledgement, so this plainer one stands in when time runs out.
    Form(Form),
    Suggestions,
}

/// A form with one field. All its text is plain.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    /// At most 45 characters, as is the label.
    pub title: String,
    pub label: String,
    /// At most 100 characters.
    pub placeholder: String,
    pub multiline: bool,
}
