//! Files of cases for a member's own program, and the diagnosis of its output.

use rand::seq::SliceRandom;

use super::answer::Answer;
use super::problem::{Novelty, Problem};
use super::words::{counted, quoted};
use super::{Game, InputError, Level, Position, Rng, Side, Slip};

pub const CASES: usize = 50;

/// A file in which the right solver and every known slip all give different output.
pub fn build(game: &'static Game, level: Level, rng: &mut Rng) -> Vec<Position> {
    // Solver 0 is the right one; the others are the slips.
    let solvers = game.slips.len() + 1;
    let mut alike: Vec<(usize, usize)> =
        (0..solvers).flat_map(|one| (0..one).map(move |two| (one, two))).collect();
    let mut cases: Vec<Position> = Vec::new();
    while !alike.is_empty() {
        let case = Position::new(game, (game.edge_case)(rng));
        let slips = game.slips.iter().map(|slip| slip.winner_of(&case));
        let winners: Vec<Side> = std::iter::once(winner(&case)).chain(slips).collect();
        let before = alike.len();
        alike.retain(|&(one, two)| winners[one] == winners[two]);
        if alike.len() < before {
            cases.push(case);
        }
    }
    while cases.len() < CASES {
        let novelty = |identity: &str| match cases.iter().any(|case| case.identity() == identity) {
            true => Novelty::Barred,
            false => Novelty::Fresh,
        };
        cases.push(Problem::deal(game, level, rng, novelty).position);
    }
    cases.shuffle(rng);
    cases
}

fn winner(case: &Position) -> Side {
    case.solve().expect("a case is far inside the work budget").winner
}

/// Reads one winner for each case: a line each, or all on one line.
pub fn read_output(text: &str, game: &Game, expected: usize) -> Result<Vec<Side>, InputError> {
    let mut winners = Vec::new();
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let fence = line.trim_start().starts_with("```") && !line.trim().contains(' ');
        if fence && Answer::read(line, game).is_err() {
            continue;
        }
        // `Case #3: Aoki` labels its answer.
        let answers = line.rsplit(':').next().unwrap_or(line);
        let words = answers.split(|c: char| !c.is_alphanumeric());
        for word in words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("wins")) {
            let side = Answer::read(word, game).ok().and_then(|a| a.call.or(a.as_bit()));
            winners.push(side.ok_or_else(|| {
                let [first, second] = game.sides;
                InputError(format!(
                    "Line {}: {} is not a winner. Print `{first}` or `{second}` \
                     (or `1` or `0`, `true` or `false`) for each case.",
                    index + 1,
                    quoted(word)
                ))
            })?);
        }
    }
    if winners.len() != expected {
        let found = counted(winners.len(), "answer");
        return Err(InputError(format!(
            "The file has {expected} cases, but I found {found}. Every line of the file is a case."
        )));
    }
    Ok(winners)
}

pub struct Marks {
    /// The indices of the wrong answers.
    pub wrong: Vec<usize>,
    /// The slip whose output is exactly this one.
    pub slip: Option<&'static Slip>,
}

pub fn mark(game: &'static Game, cases: &[Position], output: &[Side]) -> Marks {
    let wrong = (0..cases.len()).filter(|&index| winner(&cases[index]) != output[index]).collect();
    let explains =
        |slip: &&Slip| cases.iter().zip(output).all(|(case, &given)| slip.winner_of(case) == given);
    Marks { wrong, slip: game.slips.iter().find(explains) }
}
