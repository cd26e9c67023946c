//! Messages and forms as Discord's request bodies.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
    MessageFlags,
};

use crate::ids::PostId;
use crate::protocol::{Button, Form, Message, Ping, Row, Style};

const LONGEST_PLACEHOLDER: usize = 100;

#[derive(Serialize)]
struct Upload<'a> {
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Payload<'a> {
    content: String,
    components: Vec<CreateActionRow>,
    /// Always sent: without it, Discord pings whatever the text mentions, even on an edit.
    allowed_mentions: CreateAllowedMentions,
    /// The full list to keep. Left out, an edit keeps what the message has.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Upload<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
}

impl<'a> Payload<'a> {
    pub fn new(message: &'a Message) -> Self {
        let uploads = message.attachments().enumerate();
        Self {
            content: message.markdown() + &mention(message.ping),
            components: message.controls.iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new(),
            attachments: Some(
                uploads
                    .map(|(id, file)| Upload {
                        id,
                        filename: &file.name,
                        description: file.alt.as_deref(),
                    })
                    .collect(),
            ),
            flags: None,
            nonce: None,
            enforce_nonce: false,
        }
    }

    pub fn private(self, private: bool) -> Self {
        Self { flags: private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// A new channel message, the only kind that may ping.
    pub fn post(message: &'a Message, nonce: PostId) -> Self {
        let none = CreateAllowedMentions::new();
        let allowed_mentions = match message.ping {
            Some(Ping::Role(role)) => none.roles([role.0]),
            Some(Ping::Member(member)) => none.users([member.0]),
            None => none,
        };
        Self {
            allowed_mentions,
            content: format!("{}{}\n{}", message.markdown(), mention(message.ping), marker(nonce)),
            nonce: Some(nonce.to_string()),
            enforce_nonce: true,
            ..Self::new(message)
        }
    }

    pub fn keeping_files(self) -> Self {
        Self { attachments: None, ..self }
    }
}

/// The last line of a post, by which it can be found again.
pub fn marker(id: PostId) -> String {
    format!("-# ref {:08x}", id.0 as u32)
}

fn mention(ping: Option<Ping>) -> String {
    match ping {
        Some(Ping::Role(role)) => format!("\n<@&{role}>"),
        Some(Ping::Member(member)) => format!("\n<@{member}>"),
        None => String::new(),
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            let options = menu.items.iter().map(|item| {
                CreateSelectMenuOption::new(&item.label, &item.value).default_selection(item.chosen)
            });
            let most = if menu.multiple { menu.items.len() as u8 } else { 1 };
            let select = CreateSelectMenu::new(
                &menu.id,
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(select.placeholder(&menu.placeholder).max_values(most))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(&button.id).label(&button.label).style(match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    })
}

/// The only place that knows a form's shape. serenity can build only the one that Discord has
/// deprecated: a text input in a row.
pub fn modal(form: &Form) -> CreateModal {
    let (style, longest) = if form.multiline {
        (InputTextStyle::Paragraph, 4_000)
    } else {
        (InputTextStyle::Short, 200)
    };
    let mut input = CreateInputText::new(style, &form.label, "text").max_length(longest);
    if (1..=LONGEST_PLACEHOLDER).contains(&form.placeholder.chars().count()) {
        input = input.placeholder(&form.placeholder);
    }
    CreateModal::new(&form.id, &form.title).components(vec![CreateActionRow::InputText(input)])
}
