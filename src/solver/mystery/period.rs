//! The period of a game with fixed amounts.
//!
//! With amounts up to m, each value from m on follows from the m before it. So once m values in a
//! row repeat, all the later ones do.

/// From `start` on, every value equals the one `length` later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
    /// How many values in a row have to repeat to prove it: the largest amount.
    pub window: u64,
}

impl Period {
    /// The shortest period, if the table's last `window` values have come before.
    pub(super) fn proved_by(table: &[u32], window: usize) -> Option<Self> {
        // As text, the standard library searches it in linear time. No value exceeds the count of
        // amounts, so each is one byte.
        let text: String = table.iter().map(|&value| char::from(value as u8)).collect();
        let last = text.len().checked_sub(window).filter(|_| text.is_ascii())?;
        let length = last - text[..text.len() - 1].rfind(&text[last..])?;
        let differs = |&n: &usize| table[n] != table[n + length];
        let start = (0..last - length).rfind(differs).map_or(0, |n| n + 1);
        Some(Self { start: start as u64, length: length as u64, window: window as u64 })
    }

    /// The least number that the period ties to `n`.
    pub fn reduce(self, n: u64) -> u64 {
        n.checked_sub(self.start).map_or(n, |past| self.start + past % self.length)
    }

    /// The last number that the proof looks at.
    pub fn proof_end(self) -> u64 {
        self.start + self.length + self.window - 1
    }
}
