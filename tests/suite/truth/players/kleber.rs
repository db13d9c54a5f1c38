//! Mistakes in the arithmetic of Kleber's rule.

use cheney::Card;
use itertools::Itertools;

use super::{Guesses, NO_MISTAKE, Rows};
use crate::truth::{
    oracle::Oracle,
    reading::{all_orders, number_sum, order_number, renumbered, shortfall},
    row::{Row, without},
};

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let size = hand.len();
    let sorted = oracle.sorted(hand);
    let right_place = number_sum(hand) % size;
    let mut rows = Vec::new();
    for (place, &hidden) in sorted.iter().enumerate() {
        let shown = without(hand, &[hidden]);
        let orders = all_orders(&shown);
        let row = orders[renumbered(hidden, &shown) / size].clone();
        if place != right_place {
            rows.push(("wrong-sum", row));
            continue;
        }
        rows.push((NO_MISTAKE, row));
        rows.extend(
            orders.get(hidden.index() as usize / size).map(|row| ("renumber", row.clone())),
        );
        rows.extend(orders.into_iter().map(|row| ("misread-order", row)));
    }
    rows.into_iter().map(|(mistake, cards)| (mistake, Row::plain(cards))).collect()
}

pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let size = row.cards.len() + 1;
    let order = order_number(&row.cards);
    let remainder = shortfall(&row.cards);
    let number = order * size + remainder;
    let unshown = without(&oracle.deck, &row.cards);

    let mut guesses = vec![("renumber", oracle.deck[number])];
    guesses.extend((0..size).map(|remainder| ("wrong-sum", unshown[order * size + remainder])));
    guesses
        .extend(unshown.iter().skip(remainder).step_by(size).map(|&card| ("misread-order", card)));

    // The magician adds 1 for each shown card below the number, but not for one that equals it.
    let mut index = number;
    for card in row.cards.iter().sorted() {
        if (card.index() as usize) < index {
            index += 1;
        }
    }
    guesses.push(("miscount", oracle.deck[index]));
    guesses.into_iter().map(|(mistake, card)| (mistake, vec![card])).collect()
}
