//! The sizes beyond which input is refused.

/// Cards in a deck.
pub const DECK: u64 = 1_000_000_000_000_000_000;
/// Cards in a hand.
pub const HAND: usize = 500;
/// Names in a deck of names.
pub const NAMES: usize = 1_000_000;
/// Characters in one name.
pub const NAME_CHARS: usize = 200;
/// Bytes in a line of input.
pub const LINE_BYTES: usize = 1 << 20;
/// Positions in a pattern of a routine file. A pattern says how the cards of a row lie to signal
/// one step.
pub const PATTERN: usize = 7;
/// Patterns in a routine file.
pub const PATTERNS: usize = 1_000;
/// Cards that a routine file lists, in its circles or as outsiders, which are in no circle.
pub const SIGNAL_CARDS: usize = 10_000;
/// Bytes in a rules file or a routine file.
pub const RULES_BYTES: usize = 1 << 20;
/// Bytes in a plan file, packed or unpacked.
pub const PLAN_BYTES: usize = 64 << 20;
/// Cells in a plan's table: its shapes times its piles, as `methods/plan/shapes.rs` counts them.
pub const PLAN_CELLS: usize = 4_000_000;
/// Cards in all the hands on which an assistant program and a magician program are judged together.
pub const PAIR_CARDS: u64 = 25_000_000;
/// Hands in a codebook.
pub const CODEBOOK_HANDS: u64 = 3_000_000;
/// Cards in all the rows of a codebook.
pub const CODEBOOK_CARDS: usize = 60_000_000;
/// Hands in a matching.
pub const MATCHING_HANDS: u64 = 25_000_000;
