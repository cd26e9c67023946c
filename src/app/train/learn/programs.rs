//! The programs that the course shows, in each language. CI runs them all against the solver.

use super::path;
use super::step::{Visit, with_course};
use super::syllabus::Step;
use crate::protocol::press::LearnPress;
use crate::protocol::{MenuItem, Message, Result, Style, Tone, stale};

pub struct Program {
    id: &'static str,
    title: &'static str,
    /// In the order of [`LANGUAGES`].
    sources: [&'static str; 4],
}

struct Language {
    /// As Discord's highlighter knows it.
    id: &'static str,
    name: &'static str,
}

const LANGUAGES: [Language; 4] = [
    Language { id: "python", name: "Python" },
    Language { id: "cpp", name: "C++" },
    Language { id: "java", name: "Java" },
    Language { id: "js", name: "JavaScript" },
];

macro_rules! program {
    ($id:literal, $title:literal) => {
        program!($id, $title, "solution.py", "solution.cpp", "Main.java", "solution.js")
    };
    ($id:literal, $title:literal, $($file:literal),+) => {
        Program {
            id: $id,
            title: $title,
            sources: [$(
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/code/", $id, "/", $file))
            ),+],
        }
    };
}

pub const TABLE: Program = program!("table", "The table");
pub const PARITY: Program = program!("parity", "The divisor game in one line");
pub const RUNS: Program = program!("runs", "Counting runs");
pub const SIEVE: Program = program!("sieve", "The sieve with prefix counts");
pub const MILLER_RABIN: Program = program!("miller-rabin", "Jumping, with Miller–Rabin");
pub const NIMBERS: Program = program!("nimbers", "Nimbers, for divisor piles");
pub const MYSTERY: Program = program!("mystery", "The table for another rule");
pub const ALL: &[Program] = &[PARITY, TABLE, RUNS, SIEVE, MILLER_RABIN, NIMBERS, MYSTERY];

fn press(step: &Step, program: &Program, language: &Language) -> LearnPress {
    LearnPress::Code {
        step: step.id.into(),
        program: program.id.into(),
        language: language.id.into(),
    }
}

/// Adds the button to a step's programs, if it has any.
pub fn offer(message: Message, step: &Step) -> Message {
    match step.programs.first() {
        Some(program) => message.quiet("Code", press(step, program, &LANGUAGES[0])),
        None => message,
    }
}

pub fn show(visit: &Visit, program: &str, language: &str) -> Result<Message> {
    let step = visit.step;
    let program = step.programs.iter().find(|each| each.id == program).ok_or_else(stale)?;
    let mut sources = LANGUAGES.iter().zip(program.sources);
    let (language, source) = sources.find(|(each, _)| each.id == language).ok_or_else(stale)?;

    let title = format!("{} · {}", program.title, language.name);
    let mut message = Message::titled(Tone::Plain, title).code(language.id, source.trim_end());
    for each in &LANGUAGES {
        let style = if each.id == language.id { Style::Main } else { Style::Quiet };
        message = message.button(style, each.name, press(step, program, each));
    }
    if step.programs.len() > 1 {
        let item = |each: &Program| {
            MenuItem::new(each.title, press(step, each, language)).chosen(each.id == program.id)
        };
        message = message.menu("Another program", step.programs.iter().map(item).collect());
    }
    let leaving = match visit.path.is_done(step.id) {
        true => visit.path.onward(Message::default(), step),
        false => Message::default().main("Try again", path::start(step)),
    };
    message.controls.extend(with_course(leaving).controls);
    Ok(message)
}
