//! The steps of the course, in order.

use super::exercises::{nim, parity, primes};
use super::programs::{self, Program};
use super::quiz::Quiz;
use crate::protocol::{Result, stale};
use crate::puzzle::{Game, Level, Position, Rng};

pub struct Step {
    /// Stored, and part of buttons' ids.
    pub id: &'static str,
    pub title: &'static str,
    pub game: &'static str,
    /// The step that has to be done before this one opens.
    pub needs: Option<&'static str>,
    /// A part for each round, then one for when the step is done, with `---` lines between.
    text: &'static str,
    pub task: Task,
    /// Offered once the member has had a try.
    pub programs: &'static [Program],
}

pub enum Task {
    /// Done by playing the step's game to its end.
    Play,
    /// Done by getting through these. A wrong answer to a quiz starts them again, dealt afresh.
    Rounds(&'static [Round]),
    /// Done by passing a `/batch`.
    Program,
}

#[derive(Clone, Copy)]
pub enum Round {
    Table(Source),
    /// Left out if the game has no short pattern.
    Pattern(Source),
    /// A position that does not suit the quiz is dealt again.
    About(Source, fn(&Position) -> Option<Quiz>),
    /// A quiz whose numbers are of a kind that no puzzle has.
    Drawn(fn(&mut Rng) -> Quiz),
}

/// Where a round's position comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Fixed(&'static str),
    /// Like a practice puzzle, so that it gives no open daily or contest puzzle away.
    Dealt(Level),
    LastRound,
}

const fn dealt(level: i64) -> Source {
    Source::Dealt(Level::nearest(level))
}

/// The step at which the member finds that parity decides the divisor game. Whatever might tell
/// them sooner stays closed until it is done.
pub const DISCOVERY: &str = "pattern";
const FIRST_TABLE: Source = Source::Fixed("12");

macro_rules! text {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/course/", $name, ".md"))
    };
}

pub const ORIGINALS: &str = text!("originals");

pub static STEPS: &[Step] = &[
    Step {
        id: "play",
        title: "Play a game",
        game: "divisor",
        needs: None,
        text: text!("play"),
        task: Task::Play,
        programs: &[],
    },
    Step {
        id: "table",
        title: "Fill in its table",
        game: "divisor",
        needs: None,
        text: text!("table"),
        task: Task::Rounds(&[Round::Table(FIRST_TABLE)]),
        programs: &[programs::TABLE],
    },
    Step {
        id: DISCOVERY,
        title: "Name the pattern",
        game: "divisor",
        needs: Some("table"),
        text: text!("pattern"),
        task: Task::Rounds(&[Round::Pattern(FIRST_TABLE), Round::Drawn(parity::far_numbers)]),
        programs: &[],
    },
    Step {
        id: "proof",
        title: "Find the flaw in a proof",
        game: "divisor",
        needs: Some(DISCOVERY),
        text: text!("proof"),
        task: Task::Rounds(&[Round::Drawn(parity::false_line), Round::Drawn(parity::false_line)]),
        programs: &[programs::PARITY],
    },
    Step {
        id: "window",
        title: "Find a composite window",
        game: "prime-sum",
        needs: Some(DISCOVERY),
        text: text!("window"),
        task: Task::Rounds(&[
            Round::About(dealt(1), primes::window_by_eye),
            Round::About(dealt(2), primes::window_among_primes),
        ]),
        programs: &[],
    },
    Step {
        id: "runs",
        title: "Count runs",
        game: "prime-sum",
        needs: Some(DISCOVERY),
        text: text!("runs"),
        task: Task::Rounds(&[
            Round::About(dealt(2), primes::trace_counter),
            Round::About(dealt(2), primes::longest_run),
        ]),
        programs: &[programs::RUNS],
    },
    Step {
        id: "sieve",
        title: "Sieve, with prefix counts",
        game: "prime-sum",
        needs: Some(DISCOVERY),
        text: text!("sieve"),
        task: Task::Rounds(&[
            Round::Drawn(primes::count_in_range),
            Round::Drawn(primes::window_by_counts),
        ]),
        programs: &[programs::SIEVE, programs::MILLER_RABIN],
    },
    Step {
        id: "nim",
        title: "Nim and XOR",
        game: "divisor-piles",
        needs: Some(DISCOVERY),
        text: text!("nim"),
        task: Task::Rounds(&[Round::Drawn(nim::small_heaps), Round::Drawn(nim::larger_heaps)]),
        programs: &[],
    },
    Step {
        id: "nimbers",
        title: "Work out nimbers",
        game: "mystery",
        needs: Some(DISCOVERY),
        text: text!("nimbers"),
        task: Task::Rounds(&[
            Round::About(dealt(4), nim::next_nimber),
            Round::About(Source::LastRound, nim::move_by_nimbers),
        ]),
        programs: &[programs::NIMBERS],
    },
    Step {
        id: "mystery",
        title: "Crack a game never seen",
        game: "mystery",
        needs: Some(DISCOVERY),
        text: text!("mystery"),
        task: Task::Rounds(&[
            Round::Table(dealt(1)),
            Round::Pattern(Source::LastRound),
            Round::About(Source::LastRound, nim::move_by_table),
        ]),
        programs: &[programs::MYSTERY],
    },
    Step {
        id: "program",
        title: "Write the program",
        game: "prime-sum",
        needs: Some(DISCOVERY),
        text: text!("program"),
        task: Task::Program,
        programs: programs::ALL,
    },
];

impl Step {
    pub fn find(id: &str) -> Result<&'static Self> {
        STEPS.iter().find(|step| step.id == id).ok_or_else(stale)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        STEPS.iter().take_while(|step| step.id != self.id).count() + 1
    }

    pub fn game(&self) -> Result<&'static Game> {
        Ok(self.game.parse()?)
    }

    pub fn rounds(&self) -> &'static [Round] {
        if let Task::Rounds(rounds) = self.task { rounds } else { &[] }
    }

    /// What is taught before a round.
    pub fn lesson(&self, round: usize) -> &'static str {
        self.text.split("\n---\n").nth(round).unwrap_or_default().trim()
    }

    pub fn conclusion(&self) -> &'static str {
        self.lesson(self.rounds().len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_has_a_game_and_a_text_for_each_round() {
        for step in STEPS {
            assert!(step.game().is_ok(), "{}", step.id);
            assert_eq!(step.text.split("\n---\n").count(), step.rounds().len() + 1, "{}", step.id);
        }
    }
}
