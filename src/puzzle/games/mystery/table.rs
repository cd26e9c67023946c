//! A mystery rule's table of winning and losing numbers.

use std::sync::OnceLock;

use super::explain;
use super::play::Mystery;
use crate::puzzle::table::{CHECKED, FEWEST_CELLS, MOST_CELLS, Pattern, Rules, Table};
use crate::solver::mystery::{Measure, Rule, Values};

struct OneNumber {
    rule: Rule,
    /// Worked out when first needed: a card only asks whether there is a table.
    outcomes: OnceLock<Values>,
}

impl OneNumber {
    fn outcomes(&self) -> &Values {
        self.outcomes.get_or_init(|| Values::up_to(&self.rule, Measure::Outcome, CHECKED))
    }
}

/// From the rule's floor to `last`, which is at most [`CHECKED`].
pub fn up_to(rule: &Rule, last: u64) -> Table {
    Table::new(rule.floor()..=last, OneNumber { rule: rule.clone(), outcomes: OnceLock::new() })
}

pub fn to_fill_in(state: &Mystery) -> Option<Table> {
    let ([n], rule) = (state.numbers.as_slice(), &state.solved.rule) else { return None };
    let last = (*n).clamp(rule.floor() + FEWEST_CELLS - 1, rule.floor() + MOST_CELLS - 1);
    Some(up_to(rule, last))
}

impl Rules for OneNumber {
    fn targets(&self, n: u64) -> Vec<u64> {
        self.rule.targets(n)
    }

    fn loses(&self, n: u64) -> bool {
        self.outcomes().of(n) == 0
    }

    fn patterns(&self) -> Vec<Pattern> {
        Pattern::found_in(self.rule.floor(), self)
    }

    /// A pattern of remainders that fits the whole of a period's proof goes on with the period.
    fn proof(&self) -> Option<String> {
        let period = self.outcomes().period().filter(|period| period.proof_end() <= CHECKED / 2)?;
        Some(explain::why_it_repeats(period))
    }
}
