//! Discord's markup: names that stay text, timestamps, and a few shared phrases.

use std::time::Duration;

use crate::calendar::Time;
use crate::puzzle::words::counted;
use crate::puzzle::{Game, Level};

const LONGEST_NAME: usize = 40;

/// A name as it is stored: one line, with nothing that could reorder the text around it.
pub fn clean_name(name: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String =
        name.chars().filter(|&c| !c.is_control() && !reorders(c)).take(LONGEST_NAME).collect();
    if kept.trim().is_empty() { "unnamed".into() } else { kept.trim().into() }
}

/// Members' text, unable to format, link or mention.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\*_~`|<>[]()#-:".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
        if c == '@' {
            safe.push('\u{200b}');
        }
    }
    safe
}

/// Date and time, in each reader's own zone.
pub fn when(time: Time) -> String {
    format!("<t:{}:f>", time.0 / 1000)
}

/// A countdown that needs no edits.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.0 / 1000)
}

/// `90 seconds`, `2 minutes`, `7 days`: the largest unit that is exact.
pub fn length(duration: Duration) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    let seconds = duration.as_secs();
    let (size, unit) =
        units.into_iter().find(|&(size, _)| seconds.is_multiple_of(size)).unwrap_or((1, "second"));
    counted(seconds / size, unit)
}

pub fn percent(part: i64, whole: i64) -> String {
    format!("{}%", (200 * part + whole) / (2 * whole).max(1))
}

/// Says so when a game lacks the level that was asked for.
pub fn level_note(game: &Game, asked: Option<Level>) -> String {
    match asked.map(|asked| (asked, game.tier(asked).level)) {
        Some((asked, given)) if asked != given => {
            format!("{} has no level {asked}, so this is level {given}.", game.title)
        }
        _ => String::new(),
    }
}
