//! The jump: a hand of more than half the deck shrinks, losing nothing, by Greene and Kleitman's
//! pairing of brackets. Going up the deck, a card outside the hand opens one and a card in it
//! closes one.

use crate::{
    cards::{Card, Cards},
    trick::Size,
};

/// The trick that is left after the jump. Its hand may be as small as its row.
pub(crate) fn reduce(size: Size) -> Size {
    if 2 * size.hand as u64 > size.deck && size.hand - size.show >= 2 {
        Size { hand: (size.deck as usize - size.hand).max(size.show), ..size }
    } else {
        size
    }
}

/// Moves the highest unpaired cards of an ascending hand behind the `keep` that stay ascending.
pub(crate) fn down(hand: &mut [Card], keep: usize) {
    let (mut unpaired, mut open, mut next) = (Vec::new(), 0, 0);
    for (at, card) in hand.iter().enumerate() {
        open += card.0 - next;
        next = card.0 + 1;
        if open == 0 { unpaired.push(at) } else { open -= 1 }
    }
    for &at in unpaired.iter().rev().take(hand.len() - keep) {
        hand[at..].rotate_left(1);
    }
}

/// The `count` lowest unpaired cards outside an ascending hand, if there are that many.
pub(crate) fn up(deck: u64, hand: &[Card], count: usize) -> Option<Cards> {
    let (mut unpaired, mut next) = (Cards::new(), 0);
    for card in hand {
        unpaired.extend((next..card.0).map(Card));
        unpaired.pop();
        next = card.0 + 1;
    }
    unpaired.extend((next..deck).map(Card));
    unpaired.get(..count).map(Cards::from_slice)
}
