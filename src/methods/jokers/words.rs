//! The sums and tables of a joker as the key, in words and figures that its teaching shares.

use super::roles::{Jokers, is_joker, step_of};
use crate::{
    cards::{Card, playing},
    lesson::{CardPhrase, Figure},
    phrase::english,
    rules::rank_sum,
};

/// What the ranks count as in a sum.
pub(super) const RANKS: &str = "(ace 1, jack 11, queen 12, king 13)";
/// The ranks that steps 1 to 4 stand for.
pub(super) const FOURS: [&str; 4] = ["A 2 3 4", "5 6 7 8", "9 10 J Q", "K"];

/// "9 + 4 + 12 = 25".
fn addition(cards: &[Card]) -> String {
    let ranks = cards.iter().filter(|&&card| !is_joker(card)).map(|&card| rank_sum(&[card]));
    format!(
        "{} = {}",
        Vec::from_iter(ranks.map(|rank| rank.to_string())).join(" + "),
        rank_sum(cards)
    )
}

/// A card's suit in a word, or nothing for a joker.
pub(super) fn suit_word(card: Card) -> &'static str {
    playing::SUIT_WORDS.get(playing::suit(card)).unwrap_or(&"")
}

/// Why the assistant hides the suit that these cards choose.
pub(super) fn choosing(jokers: &Jokers, hand: &[Card]) -> String {
    let (left, suit) = (rank_sum(hand) % 4, playing::SUIT_WORDS[jokers.suit_to_hide(hand)]);
    format!("{} leaves {left} when divided by 4, which means {suit}", addition(hand))
}

/// Why the hidden card is the one of its four that fits beside these three.
pub(super) fn fitting(jokers: &Jokers, others: [Card; 3], hidden: Card) -> CardPhrase {
    let (suit, left) = (suit_word(hidden), jokers.remainder(playing::suit(hidden)));
    let (shown, rank) = (rank_sum(&others), rank_sum(&[hidden]));
    english!(
        "for {suit}, all four ranks must leave {left} when divided by 4; those shown make {}, and \
         {} makes it {shown} + {rank} = {}",
        addition(&others),
        hidden,
        (shown + rank).to_string()
    )
}

/// "2S is among A 2 3 4, which is step 1".
pub(super) fn four(hidden: Card) -> CardPhrase {
    let step = step_of(hidden);
    match FOURS.get(step - 1) {
        Some(_) if step == 4 => english!("{} is a king, which is step {step}", hidden),
        Some(ranks) => english!("{} is among {ranks}, which is step {step}", hidden),
        None => format!("the other joker is step {step}").into(),
    }
}

/// The table of the suit that each remainder stands for.
pub(super) fn remainders(jokers: &Jokers, lit: Option<usize>) -> Figure {
    let suits = jokers.suits.card_order.sorting.suits.map(|suit| playing::SUIT_WORDS[suit]);
    Figure::pairs(["remainder", "suit"], ["0", "1", "2", "3"].into_iter().zip(suits), lit)
}

/// The table of what each step stands for after a joker.
pub(super) fn fours(jokers: &Jokers, step: Option<usize>) -> Figure {
    let names = FOURS.into_iter().chain((jokers.deck == 54).then_some("other joker"));
    let pairs = (1..).zip(names).map(|(step, name): (usize, _)| (step.to_string(), name));
    Figure::pairs(["step", "hidden"], pairs, step.map(|step| step - 1))
}
