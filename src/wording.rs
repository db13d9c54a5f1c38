//! Single words that many messages take as arguments.

use crate::phrase::{Phrase, say};

/// "first", for the position 0.
pub(crate) fn ordinal<T>(position: usize) -> Phrase<T> {
    say!(ordinal, number = position + 1)
}

/// "clubs", for the suit 0.
pub(crate) fn suit_name<T>(suit: usize) -> Phrase<T> {
    say!(suit_name, suit)
}
