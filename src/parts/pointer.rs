//! A pointer: a card that says a number by its place, from the lowest, among itself and the cards
//! laid after it.
//!
//! In the row 5D JC 9H KS 3C, the cards sort as 3C JC 5D 9H KS. The first card, 5D, has two below
//! it, so as a pointer it says 2.

use std::hint::select_unpredictable;

use super::card_order::CardOrder;
use crate::{
    cards::Card,
    catalogue::caption,
    interface::{Diagnoses, Mistake, Skill},
    lesson::{CardPhrase, Figure},
    phrase::say,
};

pub(crate) const POINTER: Skill =
    Skill::new("pointer", caption!(skill_pointer_title), caption!(skill_pointer));
pub(crate) const WRONG_POINTER: Mistake =
    Mistake::new("wrong-pointer", caption!(mistake_wrong_pointer), POINTER);
pub(crate) const FROM_TOP: Mistake = Mistake::new("from-top", caption!(mistake_from_top), POINTER);

/// Takes the card at this place, from 0 to 3, out of a set that [`CardOrder::held`] gave. Laid
/// before the set's other cards, it is a pointer that says `place`.
#[inline]
pub(crate) fn take(card_order: &CardOrder, held: &mut u64, place: usize) -> Card {
    // Clear the lowest bit `place` times. The place differs from hand to hand, so a loop of that
    // length would be mispredicted; this one always runs three times.
    let mut rest = *held;
    for turn in 0..3 {
        rest = select_unpredictable(turn < place, rest & rest.wrapping_sub(1), rest);
    }
    let lowest_bit = rest & rest.wrapping_neg();
    *held ^= lowest_bit;
    card_order.card(rest.trailing_zeros() as u8)
}

/// The number that the first card says as a pointer: how many of the others are lower.
#[inline]
pub(crate) fn read(card_order: &CardOrder, cards: &[Card]) -> usize {
    let own = card_order.place(cards[0]);
    cards[1..].iter().map(|&card| usize::from(card_order.place(card) < own)).sum()
}

/// How many of these cards are higher than the first. This is what a person reads who counts from
/// the wrong end, so diagnoses check for it.
pub(crate) fn read_from_top(card_order: &CardOrder, cards: &[Card]) -> usize {
    cards.len() - 1 - read(card_order, cards)
}

/// A place in words, for lessons and diagnoses: "lowest" for 0, "second lowest" for 1, and so on up
/// to 3.
pub(crate) fn height(place: usize) -> CardPhrase {
    say!(pointer_height, place)
}

/// A pointer among its cards, as the arguments of "5D is the third lowest of 3C JC 5D 9H KS".
pub(crate) struct Standing {
    pub(crate) pointer: Card,
    pub(crate) height: CardPhrase,
    /// The pointer and the cards after it, from the lowest.
    pub(crate) cards: CardPhrase,
}

/// Where the first of these cards stands among them all.
pub(crate) fn standing(card_order: &CardOrder, cards: &[Card]) -> Standing {
    let is_highest = read_from_top(card_order, cards) == 0;
    Standing {
        pointer: cards[0],
        height: if is_highest { say!(pointer_highest) } else { height(read(card_order, cards)) },
        cards: CardPhrase::spaced(&card_order.ascending(cards)),
    }
}

/// A lesson's figure of the cards from the lowest, with the pointer, `cards[0]`, lit. `tags` has
/// what a pointer at each place would say.
pub(crate) fn figure(card_order: &CardOrder, cards: &[Card], tags: &[CardPhrase]) -> Figure {
    let mark = |place, card| (tags.get(place).cloned().unwrap_or_default(), card == cards[0]);
    Figure::row(&card_order.ascending(cards), mark)
}

/// Diagnoses a wrong pointer. Each mistake comes with whether it would explain the answer. Those
/// that would are kept in their order, and all get the same detail.
pub(crate) fn fitting<const N: usize>(
    mistakes: [(Mistake, bool); N],
    detail: &CardPhrase,
) -> Diagnoses {
    let fitting = mistakes.into_iter().filter(|(_, fits)| *fits);
    fitting.map(|(mistake, _)| mistake.diagnosis(detail.clone())).collect()
}
