//! What the Tab key offers: commands, their options and choices, and the labels of controls.

use super::line::CONSOLE_COMMANDS;
use crate::app::{Command, router};
use crate::calendar::Zone;
use crate::protocol::options::Kind;

#[derive(Debug, PartialEq)]
pub struct Completion {
    /// Where the text that a candidate replaces starts.
    pub start: usize,
    pub candidates: Vec<String>,
}

/// `labels` has a list for each message, newest first.
pub fn complete(typed: &str, labels: &[Vec<String>]) -> Completion {
    if typed.starts_with(':') {
        return starting(typed, 0, CONSOLE_COMMANDS.map(String::from));
    }
    if !typed.starts_with('/') {
        let mut matches = labels.iter().map(|labels| starting(typed, 0, labels.clone()));
        let newest = matches.find(|found| !found.candidates.is_empty());
        return newest.unwrap_or(Completion { start: 0, candidates: Vec::new() });
    }
    let name = |command: &Command| format!("/{} ", command.path);
    match router::commands().find(|command| typed.to_lowercase().starts_with(&name(command))) {
        Some(command) => option_or_value(command, typed),
        None => starting(typed, 0, router::commands().map(name)),
    }
}

fn option_or_value(command: &Command, typed: &str) -> Completion {
    let start = typed.rfind(' ').map_or(0, |space| space + 1);
    let options = (command.options)();
    if let Some((name, value)) = typed[start..].split_once(':') {
        let start = typed.len() - value.len();
        return match options.iter().find(|option| option.name == name).map(|option| &option.kind) {
            Some(Kind::Zone) => {
                let candidates = Zone::suggest(value).into_iter().map(String::from).collect();
                Completion { start, candidates }
            }
            kind => starting(typed, start, kind.map(values).unwrap_or_default()),
        };
    }
    let names = options.iter().map(|option| format!("{}:", option.name));
    let named = starting(typed, start, names.filter(|name| !typed.contains(&format!(" {name}"))));
    // The first option may go without its name: `/solve divisor 12`.
    let is_first_word = typed[..start].trim().len() == command.path.len() + 1;
    match options.first() {
        Some(first) if is_first_word && named.candidates.is_empty() => {
            starting(typed, start, values(&first.kind))
        }
        _ => named,
    }
}

fn values(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Choice(names) => names.iter().map(|&name| name.into()).collect(),
        Kind::Flag => vec!["true".into(), "false".into()],
        &Kind::Integer(least, most @ ..10) => (least..=most).map(|n| n.to_string()).collect(),
        _ => Vec::new(),
    }
}

fn starting(typed: &str, start: usize, all: impl IntoIterator<Item = String>) -> Completion {
    let begun = typed[start..].to_lowercase();
    let candidates = all.into_iter().filter(|each| each.to_lowercase().starts_with(&begun));
    Completion { start, candidates: candidates.collect() }
}
