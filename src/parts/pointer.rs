//! A pointer: a card that says a number by its place, from the lowest, among itself and the cards
//! laid after it.

use std::hint::select_unpredictable;

use super::card_order::CardOrder;
use crate::{
    cards::Card,
    catalogue::caption,
    interface::{Diagnoses, Mistake, Skill},
    lesson::{CardPhrase, Figure},
    phrase::english,
    text::ordinal,
};

pub(crate) const POINTER: Skill = Skill::new("pointer", caption!(skill_pointer));
pub(crate) const WRONG_POINTER: Mistake =
    Mistake::new("wrong-pointer", caption!(mistake_wrong_pointer), POINTER);
pub(crate) const FROM_TOP: Mistake = Mistake::new("from-top", caption!(mistake_from_top), POINTER);

/// Takes the card at this place, from 0 to 3, out of a set that [`CardOrder::held`] gave.
#[inline]
pub(crate) fn take(card_order: &CardOrder, held: &mut u64, place: usize) -> Card {
    let pass = |rest: u64, at| select_unpredictable(at < place, rest & rest.wrapping_sub(1), rest);
    let from = (0..3).fold(*held, pass);
    *held ^= from & from.wrapping_neg();
    card_order.card(from.trailing_zeros() as u8)
}

/// The place, from 0, of the first of these cards among them all.
#[inline]
pub(crate) fn read(card_order: &CardOrder, cards: &[Card]) -> usize {
    let own = card_order.place(cards[0]);
    cards[1..].iter().map(|&card| usize::from(card_order.place(card) < own)).sum()
}

/// The same, counted from the highest.
pub(crate) fn read_from_top(card_order: &CardOrder, cards: &[Card]) -> usize {
    cards.len() - 1 - read(card_order, cards)
}

/// "lowest", "second lowest".
pub(crate) fn height(place: usize) -> String {
    if place == 0 { "lowest".into() } else { format!("{} lowest", ordinal(place)) }
}

/// "5D is the third lowest of 3C JC 5D 9H KS".
pub(crate) fn meaning(card_order: &CardOrder, cards: &[Card]) -> CardPhrase {
    let height = match read_from_top(card_order, cards) {
        0 => "highest".into(),
        _ => height(read(card_order, cards)),
    };
    english!(
        "{} is the {height} of {}",
        cards[0],
        CardPhrase::join(card_order.ascending(cards), " ")
    )
}

/// The cards from the lowest, tagged with what each would say, and the pointer lit.
pub(crate) fn figure(card_order: &CardOrder, cards: &[Card], says: &[&str]) -> Figure {
    let mark = |at, card| (says.get(at).copied().unwrap_or_default(), card == cards[0]);
    Figure::row(&card_order.ascending(cards), mark)
}

/// Those of these slips that fit a misread place, in their order, each with the same detail.
pub(crate) fn accounts<const N: usize>(
    slips: [(Mistake, bool); N],
    detail: &CardPhrase,
) -> Diagnoses {
    slips.into_iter().filter(|(_, fits)| *fits).map(|(slip, _)| slip.here(detail.clone())).collect()
}
