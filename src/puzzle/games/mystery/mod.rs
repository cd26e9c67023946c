//! Mystery games: the rule is dealt with the position, so that no answer can be remembered.

mod deal;
mod draw;
mod explain;
mod extent;
mod play;
mod read_move;
mod read_position;
mod read_rule;
mod slips;
mod state;
mod table;
mod wording;

use std::sync::Arc;

use super::subtraction::SIDES;
use crate::puzzle::{Game, Level, Method, Notation, Solver, Tier};

pub static GAME: Game = Game {
    id: "mystery",
    title: "Mystery game",
    sides: SIDES,
    judge_suffix: " Wins",
    tiers: &[
        Tier { level: Level::nearest(1), topic: "filling in a table", technique: BY_TABLE },
        Tier { level: Level::nearest(2), topic: "a table, on paper", technique: BY_TABLE },
        Tier {
            level: Level::nearest(3),
            topic: "a period, or a longer table",
            technique: "Make a table from the smallest number up: a number is winning if some \
                move leaves a losing one. If the number is far too large for that, go on until the \
                table repeats, and use the remainder.",
        },
        Tier {
            level: Level::nearest(4),
            topic: "nimbers from the definition",
            technique: "From the smallest number up, give each a nimber: the least of 0, 1, 2, … \
                that is not the nimber of a number it can go to. The player to move loses exactly \
                when the XOR of the nimbers is 0.",
        },
        Tier {
            level: Level::nearest(5),
            topic: "the table, by a program",
            technique: "Have a program fill in the table from the smallest number up: a number is \
                winning if some move leaves a losing one. Divisors come in pairs, so look for them \
                only up to the square root.",
        },
    ],
    input: "RULE: NUMBERS",
    count: 1..=8,
    example: "take 1 3 4: 23",
    lessons: include_str!("../lessons/mystery.md"),
    worked_examples: &["take 1 3 4: 23"],
    as_mystery: None,
    notation: Notation::Own {
        read: |text| Ok(Arc::new(read_position::typed(text)?)),
        restore: |text| Ok(Arc::new(read_position::stored(text)?)),
    },
    deal: |level, winner, rng| Arc::new(deal::at_level(level, winner, rng)),
    deal_short: |winner, rng| Arc::new(deal::at_level(Level::nearest(1), winner, rng)),
    set_cases: deal::batch,
    edge_case: None,
    slips: slips::ALL,
    fast_method: "table",
    methods: &[Method { name: "search", solve: Solver::WithRule(play::by_search) }],
};

const BY_TABLE: &str = "Make a table, starting at the smallest number. A number is winning if some \
    move leaves a losing one, and losing if every move leaves a winning one. The card says what \
    happens to a player who has no move.";
