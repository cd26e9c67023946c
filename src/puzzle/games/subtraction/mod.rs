//! What the divisor games share: Tom and Jerry take turns subtracting a divisor from a pile.
//!
//! A game supplies a [`Variant`]: which positions win, and why.

mod line;
mod read;

use std::marker::PhantomData;
use std::sync::Arc;

use crate::puzzle::figure::Figure;
use crate::puzzle::numbers::Value;
use crate::puzzle::words::{counted, listed};
use crate::puzzle::{
    AnyState, Explanation, InputError, Level, Method, Move, Notation, Reached, Side, Solution,
    State,
};
use crate::solver::primes::proper_divisors;
use crate::solver::textbook::{TABLE_LIMIT, nimber_table};

pub const SIDES: [&str; 2] = ["Tom", "Jerry"];

/// How many openings are compared to find the most testing one.
const COMPARED: usize = 24;
/// Every turn of an explanation lists the moves, and past this many that is slow.
const HEAVY: usize = 5_000;

pub trait Variant: Send + Sync + Sized + 'static {
    /// The least divisor that may be subtracted.
    const LEAST: u64 = 1;

    fn mover_wins(piles: &[u64]) -> bool;
    /// What decides this position, as a clause: `12 is even`.
    fn decider(piles: &[u64]) -> String;
    /// See [`State::reason`].
    fn reason(piles: &[u64], best: Option<Move>) -> String;
    /// The proof that `winner` wins from these starting piles.
    fn argument(piles: &[u64], winner: &str, best: Option<Move>) -> String;
    fn nudge(piles: &[u64], mover: &str) -> String;
    /// See [`State::reveals`].
    fn reveals(_shown: &[u64], _open: &[u64]) -> bool {
        false
    }
    /// See [`State::family`].
    fn family(_piles: &[u64]) -> u8 {
        0
    }
    /// Whether the level wants a proof other than subtracting 1.
    fn discounts_one(_level: Level) -> bool {
        false
    }
    /// A picture to show in place of the ladder of play.
    fn figure(_piles: &[u64], _best: Option<Move>) -> Option<Figure> {
        None
    }
}

pub struct Piles<V> {
    piles: Vec<u64>,
    mover: Side,
    variant: PhantomData<V>,
}

pub fn start<V: Variant>(piles: &[u64]) -> AnyState {
    Arc::new(Piles::<V>::new(piles))
}

pub const fn notation<V: Variant>() -> Notation {
    Notation::Numbers(|piles| Ok(start::<V>(piles)))
}

/// The numbers of the game that the explanation of `n` plays out.
pub fn line_of_play<V: Variant>(n: u64) -> impl Iterator<Item = u64> {
    let next = |before: &Piles<V>| before.quickest().map(|chosen| before.after(chosen));
    std::iter::successors(Some(Piles::<V>::new(&[n])), next).map(|state| state.piles[0])
}

/// Whether subtracting a divisor turns `from` into `to`.
pub fn is_one_move(from: u64, to: u64) -> bool {
    to < from && from.is_multiple_of(from - to)
}

/// The textbook method: a table of every smaller position.
pub const fn table<V: Variant>() -> Method {
    Method {
        name: "table",
        solve: |piles| {
            let largest = piles.iter().copied().max().unwrap_or(1);
            if largest > TABLE_LIMIT {
                return Err(InputError(format!("This method takes numbers up to {TABLE_LIMIT}.")));
            }
            let table = nimber_table(largest, V::LEAST);
            let lost = |piles: &[u64]| piles.iter().fold(0, |sum, &n| sum ^ table[n as usize]) == 0;
            let start = Piles::<V>::new(piles);
            let best = start.all_moves().into_iter().find(|&m| lost(&start.after(m).piles));
            Ok(Solution { winner: Side::first_if(!lost(piles)), best })
        },
    }
}

impl<V: Variant> Piles<V> {
    fn new(piles: &[u64]) -> Self {
        Self { piles: piles.to_vec(), mover: Side::First, variant: PhantomData }
    }

    fn name(&self, side: Side) -> &'static str {
        SIDES[usize::from(side == Side::Second)]
    }

    fn shown(&self) -> String {
        listed(&self.piles, "and")
    }

    /// The pile that a move takes from.
    fn source(&self, chosen: Move) -> u64 {
        chosen.pile.unwrap_or(self.piles[0])
    }

    fn all_moves(&self) -> Vec<Move> {
        let several = self.piles.len() > 1;
        let from = |&pile: &u64| {
            let allowed = proper_divisors(pile).into_iter().filter(|&d| d >= V::LEAST);
            allowed.map(move |value| Move { value, pile: several.then_some(pile) })
        };
        let mut moves: Vec<Move> = self.piles.iter().flat_map(from).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// The position after a legal move.
    fn after(&self, chosen: Move) -> Self {
        let mut piles = self.piles.clone();
        if let Some(pile) = piles.iter_mut().find(|pile| **pile == self.source(chosen)) {
            *pile -= chosen.value;
        }
        Self { piles, mover: self.mover.other(), variant: PhantomData }
    }

    fn wins(&self, chosen: Move) -> bool {
        !V::mover_wins(&self.after(chosen).piles)
    }

    /// The winning moves and the losing ones.
    fn sorted_moves(&self) -> (Vec<Move>, Vec<Move>) {
        self.all_moves().into_iter().partition(|&chosen| self.wins(chosen))
    }

    /// The largest move, among the winning ones if there are any.
    fn quickest(&self) -> Option<Move> {
        let winning = V::mover_wins(&self.piles);
        let moves = self.all_moves().into_iter().filter(|&chosen| !winning || self.wins(chosen));
        // On one pile the proofs speak of odd divisors, so the winner uses one where he can.
        moves.max_by_key(|chosen| {
            (winning && chosen.pile.is_none() && chosen.value % 2 == 1, chosen.value)
        })
    }

    /// `3`, or `3 from 12` where there are several piles.
    fn amount(chosen: Move) -> String {
        chosen.pile.map_or(chosen.value.to_string(), |pile| format!("{} from {pile}", chosen.value))
    }

    fn amounts(&self, moves: &[Move]) -> String {
        let most = match (self.piles.len(), self.piles.iter().any(|&pile| pile > 1_000_000)) {
            (1, false) => 8,
            (1, true) | (_, false) => 3,
            (_, true) => 1,
        };
        let mut amounts: Vec<String> = moves.iter().copied().take(most).map(Self::amount).collect();
        amounts.extend((moves.len() > most).then(|| counted(moves.len() - most, "other")));
        listed(&amounts, "or")
    }

    fn objection(&self, chosen: Move) -> Option<String> {
        let (pile, d) = (self.source(chosen), chosen.value);
        if !self.piles.contains(&pile) || chosen.pile.is_some() != (self.piles.len() > 1) {
            Some(format!("There is no pile of {pile}. The piles are {}.", self.shown()))
        } else if d >= pile {
            Some(format!("You cannot subtract {d}: the divisor must be smaller than {pile}."))
        } else if d < V::LEAST {
            Some(format!("You cannot subtract {d}: the divisor must be at least {}.", V::LEAST))
        } else {
            (!pile.is_multiple_of(d))
                .then(|| format!("You cannot subtract {d}: it does not divide {pile}."))
        }
    }
}

impl<V: Variant> State for Piles<V> {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn key(&self) -> Vec<u64> {
        // A pile of 1 has no move, so it changes nothing.
        let mut sorted: Vec<u64> = self.piles.iter().copied().filter(|&pile| pile > 1).collect();
        sorted.sort_unstable();
        sorted
    }

    fn reveals(&self, open: &dyn State) -> bool {
        V::reveals(&self.piles, &open.numbers())
    }

    fn family(&self) -> u8 {
        V::family(&self.piles)
    }

    fn is_heavy(&self) -> bool {
        self.all_moves().len() > HEAVY
    }

    fn mover(&self) -> Side {
        self.mover
    }

    fn solve(&self) -> Result<Solution, InputError> {
        if !V::mover_wins(&self.piles) {
            return Ok(Solution { winner: self.mover.other(), best: None });
        }
        Ok(Solution {
            winner: self.mover,
            best: self.all_moves().into_iter().find(|&m| self.wins(m)),
        })
    }

    fn moves(&self, limit: usize) -> Vec<Move> {
        self.all_moves().into_iter().take(limit).collect()
    }

    fn play(&self, chosen: Move) -> Reached {
        match self.objection(chosen) {
            Some(objection) => Err(InputError(objection)),
            None => Ok(Arc::new(self.after(chosen))),
        }
    }

    fn read_move(&self, values: &[Value]) -> Result<Move, InputError> {
        read::named_move(&self.piles, values)
    }

    fn testing_move(&self, level: Level) -> Option<Move> {
        self.all_moves().into_iter().rev().take(COMPARED).min_by_key(|&opening| {
            let (winning, losing) = self.after(opening).sorted_moves();
            let only_one = V::discounts_one(level) && winning.iter().all(|m| m.value == 1);
            (only_one, 1_000 * winning.len() / (winning.len() + losing.len()).max(1))
        })
    }

    fn swift_move(&self, _solution: Solution) -> Option<Move> {
        self.quickest()
    }

    fn too_easy(&self, chosen: Move, level: Level) -> bool {
        V::discounts_one(level) && chosen.value == 1 && self.sorted_moves().0.len() > 1
    }

    fn caveat(&self, level: Level) -> Option<&'static str> {
        self.too_easy(1.into(), level).then_some("At this level, find a move other than 1.")
    }

    fn rules(&self) -> String {
        let ones = if V::LEAST > 1 { "is not 1" } else { "may be 1" };
        let (setting, target, thing) = match self.piles.len() {
            1 => ("The number is", "subtracts a whole divisor of the current number", "number"),
            _ => ("The piles are", "picks one pile and subtracts a whole divisor of it", "pile"),
        };
        format!(
            "{setting} **{}**. Tom and Jerry take turns, Tom first. On a turn, a player {target}. \
             The divisor {ones}, and must be smaller than the {thing}. Whoever cannot move loses.",
            self.shown()
        )
    }

    fn prompt(&self) -> String {
        let (shown, mover) = (self.shown(), self.name(self.mover));
        match self.piles.len() {
            _ if self.all_moves().is_empty() => {
                format!("{mover} is left with {shown} and cannot move.")
            }
            1 => format!("The number is {shown}. Which divisor does {mover} subtract?"),
            _ => format!(
                "The piles are {shown}. Give {mover}'s move as a pile and a divisor: \
                 `12 - 4` would take 4 from a pile of 12."
            ),
        }
    }

    fn typing_help(&self, level: Level) -> String {
        let [n] = self.piles[..] else {
            return "A pile, then the divisor to subtract: 12 - 4 takes 4 from a pile of 12."
                .into();
        };
        if V::LEAST > 1 || self.caveat(level).is_some() {
            format!("The divisor to subtract from {n}, other than 1.")
        } else {
            format!("The divisor to subtract from {n}.")
        }
    }

    fn label(&self, chosen: Move) -> String {
        format!("{} − {}", self.source(chosen), chosen.value)
    }

    fn narrate(&self, chosen: Move) -> String {
        format!("{} subtracts {}", self.name(self.mover), Self::amount(chosen))
    }

    fn comment(&self, chosen: Move) -> String {
        let next = self.after(chosen);
        let (amount, reason, opponent) =
            (Self::amount(chosen), V::decider(&next.piles), self.name(next.mover));
        let left = format!("it leaves {}, and {reason}", next.shown());
        match next.sorted_moves().0.first() {
            None => {
                format!("Subtracting {amount} wins: {left}, so {opponent} has no winning move.")
            }
            Some(&reply) => format!(
                "Subtracting {amount} loses: {left}. {opponent} can subtract {} and hand back {}, \
                 a losing position.",
                Self::amount(reply),
                next.after(reply).shown()
            ),
        }
    }

    fn nudge(&self) -> String {
        V::nudge(&self.piles, self.name(self.mover))
    }

    fn reason(&self, solution: Solution) -> String {
        V::reason(&self.piles, solution.best)
    }

    fn explain(&self, solution: Solution) -> Explanation {
        line::explain(self, solution)
    }
}
