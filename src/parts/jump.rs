//! The jump, which shrinks a hand of more than half the deck in a way that needs no token to undo.
//!
//! It uses Greene and Kleitman's pairing of brackets. Go up the deck, write `(` for a card outside
//! the hand and `)` for a card in it, and pair the brackets as usual. The unpaired ones always read
//! `))…((`. The assistant drops the highest unpaired cards of the hand. That changes no pair, and
//! makes them the lowest unpaired cards outside the hand, which is how the magician finds them.
//!
//! For example, in a deck of 10 with 3 cards shown:
//!
//! ```text
//! card       0 1 2 3 4 5 6 7 8 9
//! hand       ) ) ( ) ) ( ) ) ( )    0, 1, 3, 4, 6, 7, 9
//! unpaired   ^ ^     ^     ^
//! kept       ( ( ( ) ( ( ) ( ( )    3, 6, 9
//! ```

use smallvec::SmallVec;

use super::card_set;
use crate::{
    cards::{Card, Cards},
    trick::Size,
};

/// The trick that is left after the jump. Its hand may be as small as its row.
///
/// A trick with one hidden card never jumps, so that it is always played by Kleber's rule.
#[inline]
pub(crate) fn reduce(size: Size) -> Size {
    let is_over_half = 2 * size.hand as u64 > size.deck;
    if is_over_half && size.hand - size.show >= 2 {
        let outside = size.deck as usize - size.hand;
        Size { hand: outside.max(size.show), ..size }
    } else {
        size
    }
}

/// The assistant's jump. Rearranges an ascending hand so that the `keep` cards that stay come
/// first, still ascending, and the dropped cards follow them.
pub(crate) fn down(hand: &mut [Card], keep: usize) {
    let mut unpaired_places = SmallVec::<[usize; 8]>::new();
    let mut open_brackets = 0;
    let mut next_card = 0;
    for (place, card) in hand.iter().enumerate() {
        open_brackets += card.0 - next_card;
        next_card = card.0 + 1;
        if open_brackets == 0 {
            unpaired_places.push(place);
        } else {
            open_brackets -= 1;
        }
    }
    // The highest card moves to the end first, so that the lower places stay right.
    for &place in unpaired_places.iter().rev().take(hand.len() - keep) {
        hand[place..].rotate_left(1);
    }
}

/// Finishes the magician's work. `hidden` starts with the cards that were dropped after the jump,
/// in the trick `size` that it left. This adds the cards of any jump, and sorts them all. Returns
/// `None` if no hand jumps to these cards.
#[inline]
pub(crate) fn undo(size: Size, shown: &[Card], hidden: &mut [Card]) -> Option<()> {
    let (dropped, jumped) = hidden.split_at_mut(size.hand - size.show);
    if !jumped.is_empty() {
        let mut kept: Cards = shown.iter().chain(&*dropped).copied().collect();
        card_set::sort(&mut kept);
        jumped.copy_from_slice(&up(size.deck, &kept, jumped.len())?);
    }
    card_set::sort(hidden);
    Some(())
}

/// The magician's jump. Returns the `count` lowest unpaired cards outside the ascending cards
/// `kept`, or `None` if there are fewer than that.
fn up(deck: u64, kept: &[Card], count: usize) -> Option<Cards> {
    let mut unpaired = Cards::new();
    let mut next_card = 0;
    for card in kept {
        unpaired.extend((next_card..card.0).map(Card));
        // This card closes the latest open bracket, if there is one.
        unpaired.pop();
        next_card = card.0 + 1;
    }
    unpaired.extend((next_card..deck).map(Card));
    unpaired.get(..count).map(Cards::from_slice)
}
