//! Mystery solvers that each make one common mistake. Each is right where its mistake cannot arise.

use super::play::Mystery;
use crate::puzzle::Solver::WithRule;
use crate::puzzle::{Side, Slip};
use crate::solver::mystery::{Clause, Rule};

pub const ALL: &[Slip] = &[
    Slip {
        mistake: "the players are swapped. Tom moves first, so he wins from a winning number",
        winner: WithRule(|rule, numbers| winner(rule, numbers).other()),
    },
    Slip {
        mistake: "a number with no move has the wrong result. It loses, unless the rule is misère",
        winner: WithRule(|rule, numbers| {
            winner(&ending(rule, !rule.misere && numbers.len() == 1), numbers)
        }),
    },
    Slip {
        mistake: "misère is taken as the opposite of the usual game. Only the numbers with no \
            move change; the rest of the table has to be worked out again",
        winner: WithRule(|rule, numbers| match rule.misere {
            true => winner(&ending(rule, false), numbers).other(),
            false => winner(rule, numbers),
        }),
    },
    Slip {
        mistake: "the rule's last move is never tried. Check where the loop over moves ends",
        winner: WithRule(|rule, numbers| winner(&without_last_move(rule), numbers)),
    },
    Slip {
        mistake: "the numbers themselves are XORed, as in Nim. XOR their nimbers instead",
        winner: WithRule(|rule, numbers| match numbers {
            [_] => winner(rule, numbers),
            _ => Side::first_if(numbers.iter().fold(0, |sum, n| sum ^ n) != 0),
        }),
    },
    Slip {
        mistake: "only who wins each number is combined. Two winning numbers cancel only when \
            their nimbers are equal",
        winner: WithRule(|rule, numbers| {
            let winning = numbers.iter().filter(|&&n| winner(rule, &[n]) == Side::First);
            Side::first_if(winning.count() % 2 == 1)
        }),
    },
];

/// A changed rule that is past the work budget counts as a program that prints Jerry.
fn winner(rule: &Rule, numbers: &[u64]) -> Side {
    Mystery::new(rule.clone(), numbers.to_vec()).map_or(Side::Second, |start| start.winning_side())
}

fn ending(rule: &Rule, misere: bool) -> Rule {
    Rule::new(rule.clauses().to_vec(), misere)
}

fn without_last_move(rule: &Rule) -> Rule {
    let mut clauses = rule.clauses().to_vec();
    match &mut clauses[..] {
        [.., Clause::Amounts(amounts)] if amounts.len() > 1 => _ = amounts.pop(),
        [_, _, ..] => _ = clauses.pop(),
        _ => {}
    }
    Rule::new(clauses, rule.misere)
}
