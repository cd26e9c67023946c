//! Colour and weight, where a terminal shows them.

use std::io::IsTerminal;

use crate::protocol::Tone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Plain,
    Colour,
}

#[derive(Clone, Copy)]
pub enum Ink {
    Bold,
    Faint,
    Code,
    Of(Tone),
}

impl Paint {
    /// Follows <https://no-color.org>.
    pub fn of_standard_output() -> Self {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if std::io::stdout().is_terminal() && !declined && !dumb {
            Self::Colour
        } else {
            Self::Plain
        }
    }

    pub fn with(self, ink: Ink, text: &str) -> String {
        if self == Self::Plain {
            return text.to_owned();
        }
        let (on, off) = match ink {
            Ink::Bold => (1, 22),
            Ink::Faint => (2, 22),
            Ink::Code => (36, 39),
            Ink::Of(tone) => (colour(tone), 39),
        };
        format!("\x1b[{on}m{text}\x1b[{off}m")
    }

    /// Without colour, code keeps its backticks.
    pub fn code(self, code: &str) -> String {
        match self {
            Self::Plain => format!("`{code}`"),
            Self::Colour => self.with(Ink::Code, code),
        }
    }
}

/// The terminal's own palette, which suits its background.
fn colour(tone: Tone) -> u8 {
    match tone {
        Tone::Wrong => 31,
        Tone::Right => 32,
        Tone::Daily | Tone::Warning => 33,
        Tone::Puzzle => 34,
        Tone::Contest => 35,
        Tone::Plain | Tone::Closed => 90,
    }
}
