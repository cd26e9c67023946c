//! The value of every number up to a limit, worked out from the smallest.
//!
//! In both tables an entry is 0 where the player to move loses. Entries below the rule's floor
//! mean nothing.

use super::Rule;
use super::divisor_sweep::DivisorSweep;

const WORD: usize = u64::BITS as usize;

/// 1 for a winning number and 0 for a losing one.
///
/// Each losing number marks all that lie an allowed amount above it, 64 at a time. So a rule with
/// 50,000 amounts costs no more than one with 1,600.
pub fn outcomes(rule: &Rule, last: usize) -> Vec<u32> {
    let floor = rule.floor() as usize;
    let amounts = rule.amounts_up_to(last as u64);
    let first_taker = amounts.first().map_or(usize::MAX, |&least| floor + least as usize);
    let amounts = words_of(&amounts);
    let mut marked = vec![0_u64; last / WORD + 2];
    let mut sweep = DivisorSweep::new(rule, last);
    let mut table = vec![1; last + 1];
    for n in floor..=last {
        let by_divisor = sweep.targets(n);
        let wins = if n < first_taker && by_divisor.is_empty() {
            rule.misere
        } else {
            marked[n / WORD] >> (n % WORD) & 1 == 1 || by_divisor.iter().any(|&to| table[to] == 0)
        };
        if !wins {
            table[n] = 0;
            mark(&mut marked, &amounts, n);
        }
    }
    table
}

/// 64 numbers of a set, from `64 × index`.
struct Word {
    index: usize,
    bits: u64,
}

/// Rising numbers as the words of a bit set, without the empty ones.
fn words_of(numbers: &[u64]) -> Vec<Word> {
    let word = |group: &[u64]| Word {
        index: group[0] as usize / WORD,
        bits: group.iter().fold(0, |bits, &n| bits | 1 << (n as usize % WORD)),
    };
    numbers.chunk_by(|&a, &b| a as usize / WORD == b as usize / WORD).map(word).collect()
}

/// Sets bit `from + amount` for every amount, as far as `marked` goes.
fn mark(marked: &mut [u64], amounts: &[Word], from: usize) {
    let onward = &mut marked[from / WORD..];
    for word in amounts {
        let Some([low, high]) = onward.get_mut(word.index..word.index + 2) else { return };
        let shifted = u128::from(word.bits) << (from % WORD);
        *low |= shifted as u64;
        *high |= (shifted >> WORD) as u64;
    }
}

/// The least value that no move reaches, for each number.
pub fn nimbers(rule: &Rule, last: usize) -> Vec<u32> {
    let floor = rule.floor() as usize;
    let amounts = rule.amounts_up_to(last as u64);
    let mut sweep = DivisorSweep::new(rule, last);
    let mut table = vec![0; last + 1];
    // For each nimber, the latest number that could reach it. This saves clearing a set each time.
    let mut reached_from = vec![usize::MAX; last + 2];
    for n in floor..=last {
        for &amount in amounts.iter().take_while(|&&amount| floor + amount as usize <= n) {
            reached_from[table[n - amount as usize] as usize] = n;
        }
        for &target in sweep.targets(n) {
            reached_from[table[target] as usize] = n;
        }
        table[n] = reached_from.iter().take_while(|&&from| from == n).count() as u32;
    }
    table
}
