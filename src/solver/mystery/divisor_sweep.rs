//! The moves by a divisor from each number in turn, found without factoring anything.
//!
//! Each usable divisor waits at its next multiple. When the sweep gets there, the divisor gives its
//! moves and goes on to the multiple after. All numbers up to N take N log N steps.

use super::Rule;

#[derive(Clone, Copy, Default)]
struct Divisor {
    subtracts: bool,
    divides: bool,
    /// The next divisor that waits at the same multiple.
    next: Option<usize>,
}

pub struct DivisorSweep<'a> {
    rule: &'a Rule,
    divisors: Vec<Divisor>,
    /// For each number, the first divisor that waits there.
    waiting: Vec<Option<usize>>,
    targets: Vec<usize>,
}

impl<'a> DivisorSweep<'a> {
    pub fn new(rule: &'a Rule, last: usize) -> Self {
        let size = if rule.floor() > 0 { last + 1 } else { 0 };
        let (divisors, waiting) = (vec![Divisor::default(); size], vec![None; size]);
        Self { rule, divisors, waiting, targets: Vec::new() }
    }

    /// What moves by a divisor can leave from `n`. Ask for every number, in rising order.
    pub fn targets(&mut self, n: usize) -> &[usize] {
        self.targets.clear();
        let Some(&(mut next)) = self.waiting.get(n) else { return &[] };
        while let Some(d) = next {
            let divisor = self.divisors[d];
            if divisor.subtracts {
                self.targets.push(n - d);
            }
            if divisor.divides {
                self.targets.push(n / d);
            }
            next = divisor.next;
            self.send(d, n + d);
        }
        if self.rule.divides_by(n as u64, true) {
            self.targets.push(1);
        }
        let subtracts = self.rule.takes_divisor(n as u64);
        let divides = self.rule.divides_by(n as u64, false);
        if subtracts || divides {
            self.divisors[n] = Divisor { subtracts, divides, next: None };
            self.send(n, 2 * n);
        }
        &self.targets
    }

    fn send(&mut self, divisor: usize, multiple: usize) {
        if let Some(first) = self.waiting.get_mut(multiple) {
            self.divisors[divisor].next = first.replace(divisor);
        }
    }
}
