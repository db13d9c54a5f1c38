//! Hands on which a solver of a signals routine is likely to go wrong.
//!
//! Each hand starts as the few cards that it is meant to test, and is then filled up with others.

use super::circles::Signals;
use crate::{
    cards::{Card, Hand},
    interface::ends_of_deck,
    trick::Trick,
};

/// At most this many steps, seams and outsiders are tested, so that a large routine has few cases.
const MOST_OF_A_KIND: usize = 24;

/// The edge cases, simplest first.
pub(super) fn hands(signals: &Signals, trick: &Trick) -> Vec<Hand> {
    let tested = [each_step(signals), across_seams(signals), outsiders(signals, trick)].concat();
    let mut hands: Vec<Hand> =
        tested.into_iter().map(|cards| fill(signals, trick, cards)).collect();
    hands.extend(ends_of_deck(trick));
    hands
}

/// A pair for each step, from the first card of the longest circle.
fn each_step(signals: &Signals) -> Vec<Vec<Card>> {
    let longest = signals.circles.iter().max_by_key(|circle| circle.len());
    // A routine always has a circle, so the fallback is never used.
    let key = longest.map_or(Card(0), |circle| circle[0]);
    let steps = 1..=signals.reach(key).min(MOST_OF_A_KIND);
    steps.map(|step| vec![key, signals.card_after(key, step)]).collect()
}

/// The shortest and the longest step across each seam. A seam is where a circle leaves the order of
/// the whole pack, as it does from its last card to its first.
fn across_seams(signals: &Signals) -> Vec<Vec<Card>> {
    let cards = signals.circles.iter().flatten().copied();
    let mut pairs = Vec::new();
    for key in cards.filter(|&card| is_before_seam(signals, card)).take(MOST_OF_A_KIND) {
        pairs.push(vec![key, signals.card_after(key, 1)]);
        pairs.push(vec![key, signals.card_after(key, signals.reach(key))]);
    }
    pairs
}

/// Whether one step from this card leads to a card that isn't its neighbour in the whole pack.
fn is_before_seam(signals: &Signals, card: Card) -> bool {
    if signals.reach(card) == 0 {
        return false;
    }
    let here = signals.deck.in_whole_pack(card);
    let next = signals.deck.in_whole_pack(signals.card_after(card, 1));
    here.0.abs_diff(next.0) != 1
}

/// Each outsider alone, and then as many together as a hand holds.
fn outsiders(signals: &Signals, trick: &Trick) -> Vec<Vec<Card>> {
    let cards = signals.outsiders.iter().map(|(card, _)| *card);
    let mut groups: Vec<Vec<Card>> =
        cards.clone().take(MOST_OF_A_KIND).map(|card| vec![card]).collect();
    groups.push(cards.take(trick.hand()).collect());
    groups
}

/// Adds cards to make a whole hand. As far as possible each comes from a circle that the hand
/// lacks, so that the pair under test is the only pair.
fn fill(signals: &Signals, trick: &Trick, mut cards: Vec<Card>) -> Hand {
    let mut from_other_circles = Vec::new();
    for circle in &signals.circles {
        let middle = circle[circle.len() / 2];
        if cards.iter().all(|&held| signals.steps(held, middle).is_none()) {
            from_other_circles.push(middle);
        }
    }
    let whole_deck = (0..trick.deck().size()).map(Card);
    for card in from_other_circles.into_iter().chain(whole_deck) {
        if cards.len() < trick.hand() && !cards.contains(&card) {
            cards.push(card);
        }
    }
    Hand(cards.into())
}
