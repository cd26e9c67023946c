//! The divisor games: a move subtracts a divisor smaller than the number, and who cannot move loses.

/// Whether the player to move wins the plain game.
pub fn mover_wins(n: u64) -> bool {
    n.is_multiple_of(2)
}

/// Whether the player to move wins when subtracting 1 is forbidden.
pub fn mover_wins_without_ones(n: u64) -> bool {
    n.is_multiple_of(2) && !(n.is_power_of_two() && nimber(n) % 2 == 1)
}

/// The Sprague–Grundy value of one pile: how many times 2 divides it.
pub fn nimber(n: u64) -> u32 {
    n.trailing_zeros()
}

/// The XOR of the piles' nimbers. The player to move wins exactly when it is not 0.
pub fn nim_sum(piles: &[u64]) -> u32 {
    piles.iter().fold(0, |sum, &pile| sum ^ nimber(pile))
}
