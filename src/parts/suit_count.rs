//! The arithmetic of counting round the thirteen cards of a suit.

use crate::{cards::Card, rules::Direction};

/// A count from a key to the card of its suit that the key stands for.
#[derive(Clone, Copy)]
pub(crate) struct SuitCount {
    pub(crate) direction: Direction,
    pub(crate) key: Card,
    pub(crate) step: usize,
}

impl SuitCount {
    /// The count between two cards of a suit. Its key is the card that makes the step at most 6.
    pub(crate) fn between(direction: Direction, one: Card, other: Card) -> Self {
        let steps = direction.steps(one, other);
        if steps <= 6 {
            Self { direction, key: one, step: steps }
        } else {
            Self { direction, key: other, step: 13 - steps }
        }
    }

    /// The card that the count ends on.
    pub(crate) fn hidden(self) -> Card {
        self.direction.count(self.key, self.step)
    }
}
