//! The interface that every game implements: a static [`Game`] and a [`State`].

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::figure::Figure;
use super::numbers::{self, Value};
use super::words::spaced;

/// The random source. ChaCha's output for a seed is the same on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

/// Text that cannot be used, with the cause and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::first_if(self == Self::Second)
    }

    pub fn first_if(first: bool) -> Self {
        if first { Self::First } else { Self::Second }
    }

    pub fn toss(rng: &mut Rng) -> Self {
        Self::first_if(rng.random())
    }
}

/// A difficulty from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    /// The nearest level to `number`.
    pub const fn nearest(number: i64) -> Self {
        Self(match number {
            ..=1 => 1,
            5.. => 5,
            _ => number as u8,
        })
    }

    pub fn number(self) -> i64 {
        self.0.into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let number = text.parse().ok().filter(|number| (1..=5).contains(number));
        number.map(Self).ok_or_else(|| InputError("A level is a number from 1 to 5.".into()))
    }
}

/// A number picked or subtracted and, where there are several, the pile it is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub value: u64,
    pub pile: Option<u64>,
}

impl From<u64> for Move {
    fn from(value: u64) -> Self {
        Self { value, pile: None }
    }
}

/// The stored form: `4`, or `12-4` with a pile.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pile {
            Some(pile) => write!(f, "{pile}-{}", self.value),
            None => self.value.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once('-') {
            Some((pile, value)) => Self { pile: Some(pile.parse()?), value: value.parse()? },
            None => text.parse::<u64>()?.into(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub winner: Side,
    /// The least winning move, when the player to move has one.
    pub best: Option<Move>,
}

/// A proof about one position, in three forms.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// At most about 1,200 characters, so that a verdict fits beside it.
    pub text: String,
    /// The part of the proof that is too long for a message.
    pub details: Option<String>,
    pub steps: Vec<String>,
    pub figure: Figure,
}

/// A state, or why the rules do not allow it.
pub type Reached = Result<Arc<dyn State>, InputError>;

/// A moment in a game.
pub trait State: Send + Sync {
    /// The position in input form.
    fn numbers(&self) -> Vec<u64>;
    /// Equal for positions that are the same puzzle.
    fn key(&self) -> Vec<u64>;
    /// Which kind of position this is, where the generator mixes kinds in set shares.
    fn family(&self) -> u8 {
        0
    }
    /// Whether explaining it may take more than a moment.
    fn is_heavy(&self) -> bool;
    fn mover(&self) -> Side;
    /// Who wins from here. Fails only past the work budget.
    fn solve(&self) -> Result<Solution, InputError>;
    /// The first `limit` legal moves. None means that the game is over.
    fn moves(&self, limit: usize) -> Vec<Move>;
    /// The state after a move, or why the rules forbid it.
    fn play(&self, chosen: Move) -> Reached;
    /// The move that these typed values name.
    fn read_move(&self, values: &[Value]) -> Result<Move, InputError>;
    /// For a mover who loses: the move that is hardest to answer.
    fn testing_move(&self, level: Level) -> Option<Move>;
    /// Perfect play that ends the game soon. `solution` is this state's.
    fn swift_move(&self, solution: Solution) -> Option<Move>;
    /// Whether a winning move is too obvious to count as this level's proof.
    fn too_easy(&self, _chosen: Move, _level: Level) -> bool {
        false
    }

    /// The rules, with this position's numbers in them.
    fn rules(&self) -> String;
    /// What the mover has to choose.
    fn prompt(&self) -> String;
    /// A move in a few characters, such as `x = 6`.
    fn label(&self, chosen: Move) -> String;
    /// A move as an event, such as `Takahashi picks 6`.
    fn narrate(&self, chosen: Move) -> String;
    /// Why a legal move wins, or its refutation.
    fn comment(&self, chosen: Move) -> String;
    /// A hint about this position that reads alike whoever wins.
    fn nudge(&self) -> String;
    /// The proof for a starting position.
    fn explain(&self, solution: Solution) -> Explanation;
}

/// One level of a game.
pub struct Tier {
    pub level: Level,
    pub topic: &'static str,
    /// The first hint.
    pub technique: &'static str,
}

/// A textbook way to solve a position.
pub struct Method {
    pub name: &'static str,
    pub solve: fn(&[u64]) -> Result<Solution, InputError>,
}

/// A common mistake in programs, as a solver that makes it.
pub struct Slip {
    pub mistake: &'static str,
    pub winner: fn(&[u64]) -> Side,
}

pub struct Game {
    /// The public name, which is also what is stored.
    pub id: &'static str,
    pub title: &'static str,
    pub sides: [&'static str; 2],
    /// What the original judge prints after the winner's name.
    pub judge_suffix: &'static str,
    /// In rising order, with no level skipped.
    pub tiers: &'static [Tier],
    /// The input's form, such as `A B C D`. Its letters may label the values.
    pub input: &'static str,
    pub count: RangeInclusive<usize>,
    pub example: &'static str,
    /// The pages of `/learn`, separated by `---` lines.
    pub lessons: &'static str,
    /// The starting state for values of the right count, each from 1 to 10^18.
    pub start: fn(&[u64]) -> Reached,
    /// A random position of a level that the given side wins.
    pub deal: fn(Level, Side, &mut Rng) -> Vec<u64>,
    /// The same, for a game of a handful of turns.
    pub deal_short: fn(Side, &mut Rng) -> Vec<u64>,
    /// A small random position of the kind that programs get wrong.
    pub edge_case: fn(&mut Rng) -> Vec<u64>,
    pub slips: &'static [Slip],
    /// The name of the method that [`State::solve`] uses.
    pub fast_method: &'static str,
    pub methods: &'static [Method],
}

impl Game {
    pub fn side(&self, side: Side) -> &'static str {
        self.sides[usize::from(side == Side::Second)]
    }

    /// The level nearest to the one wanted.
    pub fn tier(&self, wanted: Level) -> &'static Tier {
        let above = self.tiers.iter().find(|tier| tier.level >= wanted);
        above.unwrap_or(&self.tiers[self.tiers.len() - 1])
    }

    pub fn pages(&self) -> impl Iterator<Item = &'static str> {
        self.lessons.split("\n---")
    }

    /// Reads a position as people type it.
    pub fn read(&'static self, text: &str) -> Result<Position, InputError> {
        let values = numbers::read_position(text, self)?;
        Ok(Position { game: self, state: (self.start)(&values)? })
    }

    /// Reads a position back from the form in which it displays.
    pub fn restore(&'static self, stored: &str) -> Result<Position, InputError> {
        let values: Result<Vec<u64>, _> = stored.split(' ').map(str::parse).collect();
        let values = values.ok().filter(|values| self.count.contains(&values.len()));
        let values = values.ok_or_else(|| InputError(format!("{stored:?} is no position.")))?;
        Ok(Position { game: self, state: (self.start)(&values)? })
    }

    /// A random start for a game of a handful of turns, which `winner` wins.
    pub fn short_game(&'static self, winner: Side, rng: &mut Rng) -> Position {
        self.position(&(self.deal_short)(winner, rng))
    }

    /// A position that one of this game's own generators made.
    pub fn position(&'static self, values: &[u64]) -> Position {
        let state = (self.start)(values).expect("generators make only legal positions");
        Position { game: self, state }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// A state that knows its game. Displays in input form.
#[derive(Clone)]
pub struct Position {
    pub game: &'static Game,
    state: Arc<dyn State>,
}

impl Position {
    pub fn after(&self, chosen: Move) -> Result<Self, InputError> {
        Ok(Self { game: self.game, state: self.state.play(chosen)? })
    }

    /// What the level asks of a proof, beyond that it wins.
    pub fn caveat(&self, level: Level) -> Option<&'static str> {
        self.too_easy(1.into(), level).then_some("At this level, find a move other than 1.")
    }

    pub fn is_over(&self) -> bool {
        self.moves(1).is_empty()
    }

    /// Equal for positions that are the same puzzle, and different between games.
    pub fn identity(&self) -> String {
        format!("{} {}", self.game, spaced(&self.key()))
    }
}

impl Deref for Position {
    type Target = dyn State;

    fn deref(&self) -> &Self::Target {
        &*self.state
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(&self.numbers()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.game)
    }
}
