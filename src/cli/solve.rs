//! `whowins solve` and `whowins generate`.

use std::io::{BufRead, Read, Write};

use clap::{Args, ValueEnum};
use rand::SeedableRng;
use serde::Serialize;

use super::Failure;
use crate::puzzle::problem::{Novelty, Problem};
use crate::puzzle::words::joined;
use crate::puzzle::{Game, InputError, Level, Method, Rng, Side};
use crate::textfile;

const GAMES: &str = "prime-sum, divisor, or another game that /learn lists";
/// Bytes read for one line. A longer one is refused by the reader of numbers.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Args)]
pub struct Solve {
    #[arg(help = GAMES)]
    game: &'static Game,
    /// One position. Without it, one a line from standard input
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Print the proof too
    #[arg(long)]
    explain: bool,
    /// Print an object a line, with the winner and the least winning move
    #[arg(long)]
    json: bool,
    #[arg(long, value_enum, default_value = "winner")]
    format: Format,
    /// A textbook method: runs or sieve for prime-sum, table for the divisor games
    #[arg(long)]
    method: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Takahashi or Aoki; Tom or Jerry
    Winner,
    /// As the game's judge prints it: Takahashi, or Tom Wins
    Judge,
    /// true if the first player wins
    Bool,
    /// 1 if the first player wins
    Bit,
}

#[derive(Serialize)]
struct Answer<'a> {
    game: &'a str,
    position: Vec<u64>,
    winner: &'a str,
    r#move: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pile: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

impl Solve {
    pub fn run(&self) -> Result<(), Failure> {
        let (method, mut out) = (self.method()?, std::io::stdout().lock());
        if !self.numbers.is_empty() {
            return Ok(writeln!(out, "{}", self.answer(&self.numbers.join(" "), method)?)?);
        }
        let (mut input, mut number, mut solved) = (std::io::stdin().lock(), 0, false);
        while let Some(text) = next_text(&mut input)? {
            for line in textfile::lines(&text) {
                number += 1;
                if self.is_filler(line) {
                    continue;
                }
                let answer = self
                    .answer(line, method)
                    .map_err(|error| InputError(format!("line {number}: {error}")))?;
                writeln!(out, "{answer}")?;
                solved = true;
            }
        }
        let help = || {
            format!("no position was given. Try: whowins solve {} {}", self.game, self.game.example)
        };
        if solved { Ok(()) } else { Err(Failure::Usage(help())) }
    }

    /// A blank line, a comment, an empty spreadsheet row, or a header that only names the values.
    fn is_filler(&self, line: &str) -> bool {
        let words: Vec<&str> =
            line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let header = words.join(" ").eq_ignore_ascii_case(self.game.input);
        // Not any `#`: a spreadsheet's `#DIV/0!` is a bad value.
        let remark = matches!(line.split_whitespace().next(), Some("#"))
            || line.starts_with("```") && words.len() <= 1 && !line.contains(char::is_numeric);
        header || remark || line.chars().all(|c| c.is_whitespace() || ",;\"\u{1a}".contains(c))
    }

    fn method(&self) -> Result<Option<&'static Method>, InputError> {
        let Game { fast_method, methods, .. } = self.game;
        let Some(name) =
            self.method.as_ref().filter(|name| !name.eq_ignore_ascii_case(fast_method))
        else {
            return Ok(None);
        };
        methods.iter().find(|method| method.name.eq_ignore_ascii_case(name)).map(Some).ok_or_else(
            || {
                let others = joined(methods.iter().map(|method| method.name), ", ");
                InputError(format!(
                    "{} has no method {name}. Choose from {fast_method}, {others}.",
                    self.game
                ))
            },
        )
    }

    fn answer(&self, text: &str, method: Option<&Method>) -> Result<String, InputError> {
        let position = self.game.read(text)?;
        let solution = method
            .map_or_else(|| position.solve(), |method| (method.solve)(&position.numbers()))?;
        let (winner, first) = (self.game.side(solution.winner), solution.winner == Side::First);
        let explanation = self.explain.then(|| {
            let explanation = position.explain(solution);
            let details = explanation
                .details
                .map_or(String::new(), |details| format!("\n{}", details.trim_end()));
            explanation.text.replace("**", "").replace("in the attached file", "below") + &details
        });
        if self.json {
            let (r#move, pile) =
                (solution.best.map(|best| best.value), solution.best.and_then(|best| best.pile));
            let answer = Answer {
                game: self.game.id,
                position: position.numbers(),
                winner,
                r#move,
                pile,
                explanation,
            };
            return Ok(serde_json::to_string(&answer).expect("an answer is plain data"));
        }
        let verdict = match self.format {
            Format::Winner => winner.to_owned(),
            Format::Judge => format!("{winner}{}", self.game.judge_suffix),
            Format::Bool => first.to_string(),
            Format::Bit => u8::from(first).to_string(),
        };
        Ok(joined([verdict].into_iter().chain(explanation), "\n"))
    }
}

/// The next line, so that answers come as positions are typed. UTF-16 is read whole.
fn next_text(input: &mut impl BufRead) -> std::io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if textfile::is_utf16(&bytes) {
        input.read_to_end(&mut bytes)?;
    }
    Ok((!bytes.is_empty()).then(|| textfile::decode(&bytes)))
}

#[derive(Args)]
pub struct Generate {
    #[arg(help = GAMES)]
    game: &'static Game,
    /// From 1 to 5. Default: the game's first
    #[arg(long)]
    level: Option<Level>,
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same lines
    #[arg(long)]
    seed: Option<u64>,
}

impl Generate {
    pub fn run(&self) -> Result<(), Failure> {
        let level = self.game.tier(self.level.unwrap_or(Level::nearest(1))).level;
        if let Some(asked) = self.level.filter(|&asked| asked != level) {
            eprintln!("whowins: {} has no level {asked}, so these are level {level}", self.game);
        }
        let mut rng = self.seed.map_or_else(rand::make_rng, Rng::seed_from_u64);
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        for _ in 0..self.count {
            writeln!(
                out,
                "{}",
                Problem::deal(self.game, level, &mut rng, |_| Novelty::Fresh).position
            )?;
        }
        Ok(out.flush()?)
    }
}
