//! A divisor game's explanation: the variant's argument, then a game played turn by turn.

use super::{Piles, Variant};
use crate::puzzle::figure::{Figure, Panel, Rung};
use crate::puzzle::words::{joined, tail};
use crate::puzzle::{Explanation, Move, Solution, State};

const MOST_TURNS: usize = 40;
const LADDER_RUNGS: usize = 8;
/// How many characters of the played game go in the message.
const LISTED: usize = 420;

struct Turn<V> {
    before: Piles<V>,
    /// `None` when the mover is stuck.
    chosen: Option<Move>,
}

pub fn explain<V: Variant>(start: &Piles<V>, solution: Solution) -> Explanation {
    let turn = |before: Piles<V>| Turn { chosen: before.quickest(), before };
    let next = |last: &Turn<V>| last.chosen.map(|chosen| turn(last.before.after(chosen)));
    // With several piles the argument names a move, so the game opens with that one.
    let named = solution.best.filter(|best| best.pile.is_some());
    let first =
        Turn { chosen: named.or_else(|| start.quickest()), before: Piles::new(&start.piles) };
    let turns: Vec<Turn<V>> = std::iter::successors(Some(first), next).take(MOST_TURNS).collect();
    let winner = start.name(solution.winner);
    let onward = format!("… and so on. {winner} always has a winning move, so never gets stuck.");

    let mut text = V::argument(&start.piles, winner, solution.best);
    let (winning, losing) = start.sorted_moves();
    if !winning.is_empty() {
        text += &format!("\nTom wins if he subtracts {}.", start.amounts(&winning));
        if !losing.is_empty() {
            text += &format!(" He loses if he subtracts {}.", start.amounts(&losing));
        }
    }
    if turns.len() > 1 {
        text += &format!("\nOne game, with {winner} playing perfectly:");
        let limit = text.len() + LISTED;
        let mut shown = 0;
        while shown < turns.len() && text.len() < limit {
            text += &format!("\n- {}", turns[shown].brief());
            shown += 1;
        }
        if turns[shown - 1].chosen.is_some() {
            text += &format!("\n- {onward}");
        }
    }

    let mut steps: Vec<String> = turns.iter().map(Turn::step).collect();
    steps.extend(turns.last().and_then(|last| last.chosen).map(|_| onward));
    let figure = V::figure(&start.piles, solution.best).unwrap_or_else(|| ladder(&turns, winner));
    Explanation { text, details: None, steps, figure }
}

impl<V: Variant> Turn<V> {
    fn brief(&self) -> String {
        let before = &self.before;
        self.chosen.map_or_else(
            || before.prompt(),
            |chosen| {
                format!("{}, leaving {}", before.narrate(chosen), before.after(chosen).shown())
            },
        )
    }

    fn step(&self) -> String {
        let before = &self.before;
        if self.chosen.is_none() {
            return format!("{} **{} wins.**", self.brief(), before.name(before.mover.other()));
        }
        let outlook = match V::mover_wins(&before.piles) {
            true => "has a move that leaves a losing position",
            false => "loses whatever he does",
        };
        let mover = before.name(before.mover);
        format!(
            "{mover} is to move, and {}. So he {outlook}. {}.",
            V::decider(&before.piles),
            self.brief()
        )
    }
}

fn ladder<V: Variant>(turns: &[Turn<V>], winner: &str) -> Figure {
    let shown = &turns[..turns.len().min(LADDER_RUNGS)];
    let rung = |(index, turn): (usize, &Turn<V>)| {
        let mover = turn.before.name(turn.before.mover);
        Rung {
            position: turn.before.shown(),
            winning: V::mover_wins(&turn.before.piles),
            then: match turn.chosen {
                None => format!("{mover} cannot move"),
                Some(_) if index + 1 == shown.len() => "… and so on".into(),
                Some(chosen) => format!("{mover} −{}", tail(chosen.value, 7)),
            },
        }
    };
    let path = joined(shown.iter().map(|turn| turn.before.shown()), ", ");
    Figure {
        title: format!("{winner} wins from {}", turns[0].before.shown()),
        notes: vec![match turns.len() {
            1 => "There is no legal move at all.".into(),
            _ => format!("{winner} always hands over a losing position."),
        }],
        panel: Panel::Ladder { rungs: shown.iter().enumerate().map(rung).collect() },
        alt: format!(
            "A ladder of winning and losing positions. Play goes {path}, and {winner} wins."
        ),
    }
}
