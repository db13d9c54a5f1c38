//! Single words that many messages take as arguments.

use crate::phrase::{Phrase, say};

/// A position, counted from 0, as a word: 0 is "first".
pub(crate) fn ordinal<T>(position: usize) -> Phrase<T> {
    say!(ordinal, number = position + 1)
}

/// A suit's name. The suits 0 to 3 are clubs, diamonds, hearts and spades.
pub(crate) fn suit_name<T>(suit: usize) -> Phrase<T> {
    say!(suit_name, suit)
}

/// An order of three cards in the spoken language's letters. `order` is as a rules file spells it,
/// with L, M and H for low, middle and high.
pub(crate) fn order_letters<T>(order: &str) -> Phrase<T> {
    let letters = order.chars().map(|letter| match letter {
        'L' => say!(letter_low),
        'M' => say!(letter_middle),
        _ => say!(letter_high),
    });
    Phrase::join(letters, "")
}
