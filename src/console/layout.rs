//! A message's blocks and controls as lines of text.

use super::inline::Inline;
use super::paint::{Ink, Paint};
use crate::protocol::{Block, Button, Menu, Message, Row, Style};
use crate::puzzle::words::joined;

/// `attachments` says, a line for each, where the message's files went.
pub fn message(message: &Message, attachments: &[String], inline: &Inline) -> String {
    let paint = inline.paint;
    let title = message.title.iter().map(|title| paint.with(Ink::Bold, &inline.text(title)));
    let blocks = message.blocks.iter().map(|each| block(each, inline));
    let files = attachments.iter().map(|line| inline.text(line));
    let rows = message.controls.iter().map(|each| row(each, paint));
    let text = joined(title.chain(blocks).chain(files).chain(rows), "\n");
    match paint {
        Paint::Plain => text,
        Paint::Colour => {
            let edge = paint.with(Ink::Of(message.tone), "▌");
            joined(text.lines().map(|line| format!("{edge} {line}")), "\n")
        }
    }
}

fn block(block: &Block, inline: &Inline) -> String {
    let paint = inline.paint;
    match block {
        Block::Paragraph(text) => inline.text(text),
        Block::Gap => String::new(),
        Block::Fact(fact) => {
            let name = paint.with(Ink::Bold, &inline.text(&fact.name));
            format!("{name}: {}", inline.text(&fact.value))
        }
        // The fences let a script find the position.
        Block::Code { .. } if paint == Paint::Plain => block.markdown(),
        Block::Code { text, .. } => {
            joined(text.lines().map(|line| format!("  {}", paint.code(line))), "\n")
        }
        Block::Note(text) => paint.with(Ink::Faint, &inline.text(text)),
    }
}

fn row(row: &Row, paint: Paint) -> String {
    match row {
        Row::Buttons(buttons) => joined(buttons.iter().map(|each| button(each, paint)), " "),
        Row::Menu(each) => menu(each, paint),
    }
}

fn button(button: &Button, paint: Paint) -> String {
    let label = format!("[{}]", button.label);
    if button.style == Style::Quiet { label } else { paint.with(Ink::Bold, &label) }
}

fn menu(menu: &Menu, paint: Paint) -> String {
    let items = menu.items.iter().map(|item| {
        let tick = if item.chosen { "✓ " } else { "" };
        format!("[{tick}{}]", item.label)
    });
    let list =
        format!("▾ {}: {}", menu.placeholder.trim_end_matches([':', '…']), joined(items, " "));
    if !menu.multiple {
        return list;
    }
    let help = "Type all that you tick on one line, each by its first number or word.";
    format!("{list}\n{}", paint.with(Ink::Faint, help))
}
