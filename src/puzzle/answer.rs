//! Reading a typed answer: a call, a move, or both. Judging it is a separate step.

use super::numbers::{Scan, Value, scan};
use super::{Game, InputError, Move, Position, Side};

/// Other names for the first and the second player, from judges and from LeetCode's statement.
const ALIASES: [[&str; 3]; 2] = [["true", "first", "alice"], ["false", "second", "bob"]];
const LOSING: [&str; 4] = ["loses", "lose", "lost", "looses"];
/// `t` is what remains of `can't` and `doesn't`.
const NEGATIONS: [&str; 8] = ["not", "no", "never", "cannot", "cant", "doesnt", "wont", "t"];

#[derive(Debug)]
pub struct Answer {
    pub call: Option<Side>,
    readings: Vec<Vec<Value>>,
}

impl Answer {
    pub fn read(text: &str, game: &Game) -> Result<Self, InputError> {
        let Scan { words, readings } = scan(text)?;
        let has =
            |list: &[&str]| words.iter().any(|w| list.iter().any(|l| w.eq_ignore_ascii_case(l)));
        let named = Side::BOTH.into_iter().zip(ALIASES);
        let named = named.filter(|(side, aliases)| has(&[game.side(*side)]) || has(aliases));
        let call = match named.map(|(side, _)| side).collect::<Vec<_>>()[..] {
            [] if !readings[0].is_empty() && !has(&NEGATIONS) => None,
            [side] if !has(&NEGATIONS) => Some(if has(&LOSING) { side.other() } else { side }),
            _ => {
                let [first, second] = game.sides;
                return Err(InputError(format!(
                    "I could not read that. Name one winner (`{first}` or `{second}`), \
                     or give a move as a number."
                )));
            }
        };
        Ok(Self { call, readings })
    }

    pub fn has_move(&self) -> bool {
        !self.readings[0].is_empty()
    }

    /// The side that a lone `1` or `0` would mean as a judge's output.
    pub fn as_bit(&self) -> Option<Side> {
        match (self.call, &self.readings[0][..]) {
            (None, [Value { number: bit @ (0 | 1), negative: false, .. }]) => {
                Some(Side::first_if(*bit == 1))
            }
            _ => None,
        }
    }

    /// The legal move that the numbers name in `position`.
    pub fn legal_move(&self, position: &Position) -> Result<Move, InputError> {
        let legal = |values: &Vec<Value>| {
            let chosen = position.read_move(values)?;
            position.play(chosen).map(|_| chosen)
        };
        let first = legal(&self.readings[0]);
        first.or_else(|error| self.readings[1..].iter().find_map(|r| legal(r).ok()).ok_or(error))
    }
}
