//! The sums and tables of a joker as the key, in words and figures that its teaching shares.
//!
//! A "four" is one of the runs of ranks that a step stands for after a joker: A 2 3 4 for step 1,
//! 5 6 7 8 for step 2, and so on.

use super::roles::{Jokers, is_joker, step_of};
use crate::{
    cards::{Card, language::spoken_corner, playing},
    lesson::{CardPhrase, Figure},
    phrase::say,
    rules::rank_sum,
    wording::suit_name,
};

/// The ranks that a step from 1 to 4 stands for. The last has only the king.
pub(super) fn ranks_of_step(step: usize) -> CardPhrase {
    let ranks = (0..13).skip(4 * (step - 1)).take(4);
    CardPhrase::verbatim(Vec::from_iter(ranks.map(spoken_corner)).join(" "))
}

/// The sum of some cards' ranks, written out: "9 + 4 + 12 = 25". A joker is left out.
fn addition(cards: &[Card]) -> String {
    let ranked = cards.iter().filter(|&&card| !is_joker(card));
    let ranks = Vec::from_iter(ranked.map(|&card| rank_sum(&[card]).to_string()));
    format!("{} = {}", ranks.join(" + "), rank_sum(cards))
}

/// A card's suit in a word, or nothing for a joker.
pub(super) fn suit_word(card: Card) -> CardPhrase {
    if is_joker(card) { CardPhrase::default() } else { suit_name(playing::suit(card)) }
}

/// How the ranks of a hand choose the suit that the assistant hides.
pub(super) fn suit_chosen(jokers: &Jokers, hand: &[Card]) -> CardPhrase {
    say!(
        jokers_suit_chosen,
        addition = addition(hand),
        remainder = rank_sum(hand) % 4,
        suit = suit_name(jokers.suit_to_hide(hand))
    )
}

/// Why the hidden card is the one of its four that fits beside the three shown cards.
pub(super) fn rank_that_fits(jokers: &Jokers, shown: [Card; 3], hidden: Card) -> CardPhrase {
    let shown_sum = rank_sum(&shown);
    let rank = rank_sum(&[hidden]);
    say!(
        jokers_rank_that_fits,
        hidden,
        suit = suit_word(hidden),
        remainder = jokers.remainder(playing::suit(hidden)),
        addition = addition(&shown),
        total = format!("{shown_sum} + {rank} = {}", shown_sum + rank)
    )
}

/// Which step stands for a card after a joker: "2S is among A 2 3 4, which is step 1".
pub(super) fn step_for(hidden: Card) -> CardPhrase {
    let step = step_of(hidden);
    match step {
        1..=3 => say!(jokers_step_for_four, hidden, step, ranks = ranks_of_step(step)),
        4 => say!(jokers_step_for_king, hidden, step),
        _ => say!(jokers_step_for_joker, step),
    }
}

/// The table of the suit that each remainder stands for. `lit` is the remainder to highlight, if
/// any.
pub(super) fn remainders_figure(jokers: &Jokers, lit: Option<usize>) -> Figure {
    let headings = [say!(heading_remainder), say!(heading_suit)];
    let suits = jokers.suits.card_order.sorting.suits.map(suit_name);
    Figure::pairs(headings, (0..4).map(CardPhrase::verbatim).zip(suits), lit)
}

/// The table of what each step stands for after a joker. `lit_step` is the step to highlight, if
/// any.
pub(super) fn fours_figure(jokers: &Jokers, lit_step: Option<usize>) -> Figure {
    let headings = [say!(heading_step), say!(heading_hidden)];
    let mut meanings = Vec::from_iter((1..=4).map(ranks_of_step));
    if jokers.deck_size == 54 {
        meanings.push(say!(jokers_other_joker));
    }
    let columns = (1..=5).map(CardPhrase::verbatim).zip(meanings);
    Figure::pairs(headings, columns, lit_step.map(|step| step - 1))
}
