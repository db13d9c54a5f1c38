//! The statements on Kleber's rule.

use cheney::Card;

use super::claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template};
use crate::truth::reading::{number_sum, order_number, renumbered, shortfall};

pub const TEMPLATES: &[Template] = &[
    // The sum.
    (ASSISTANT, "the sum {sum} leaves {place} when divided by {size}", divides_hand_sum),
    (
        ASSISTANT,
        "numbered from 0, the cards add up to {sum}, which leaves {place} when divided by {size}; \
         the card at that place, from 0, is {card}",
        |it| divides_hand_sum(it) && it.card("card") == card_to_hide(it),
    ),
    (MAGICIAN, "the sum is {sum}", |it| it.number("sum") == number_sum(&it.row.cards)),
    (
        MAGICIAN,
        "numbered from 0, the shown cards add up to {sum}, which is {short} short of a multiple of \
         {size}",
        divides_row_sum,
    ),
    // The deck without the shown cards.
    (
        EITHER,
        "counting from 0 without the shown cards, number {number} is the card {card}",
        renumbers,
    ),
    (EITHER, "with {below} shown {noun} below it, the card {card} is number {number}", |it| {
        renumbers(it) && counts_cards_below(it)
    }),
    // The order.
    (EITHER, "counting the lower cards after each, {terms..} = {order}", |it| {
        gives_order(it) && it.text("terms") == order_terms(&it.row.cards)
    }),
    (ASSISTANT, "this order is number {order}, and {needed} is needed", |it| {
        gives_order(it) && it.number("needed") == order_number(&it.deal.valid_rows[0].cards)
    }),
    (MAGICIAN, "this order is number {order}, not {taken_order}", |it| {
        gives_order(it) && gives_taken_order(it)
    }),
];

fn card_to_hide(claim: &Claim) -> Card {
    claim.deal.hidden_by(&claim.deal.valid_rows[0])[0]
}

fn divides_hand_sum(claim: &Claim) -> bool {
    let hand = &claim.deal.hand;
    claim.number("sum") == number_sum(hand)
        && claim.number("size") == hand.len()
        && claim.number("place") == number_sum(hand) % hand.len()
}

fn divides_row_sum(claim: &Claim) -> bool {
    claim.number("sum") == number_sum(&claim.row.cards)
        && claim.number("size") == claim.deal.hand.len()
        && claim.number("short") == shortfall(&claim.row.cards)
}

fn renumbers(claim: &Claim) -> bool {
    let card = claim.card("card");
    card == card_to_hide(claim) && claim.number("number") == renumbered(card, &claim.row.cards)
}

fn counts_cards_below(claim: &Claim) -> bool {
    let below = claim.oracle.place(claim.card("card"), &claim.row.cards);
    claim.number("below") == below
        && claim.text("noun") == if below == 1 { "card" } else { "cards" }
}

fn gives_order(claim: &Claim) -> bool {
    claim.number("order") == order_number(&claim.row.cards)
}

/// Whether `taken_order` is the order that the guess would need, and not the row's.
fn gives_taken_order(claim: &Claim) -> bool {
    let needed = renumbered(claim.taken(), &claim.row.cards) / claim.deal.hand.len();
    claim.number("taken_order") == needed && claim.number("order") != needed
}

/// For each card, the lower cards after it times the orders of all those after it: "3 x 6 + …".
fn order_terms(row: &[Card]) -> String {
    let mut terms = Vec::new();
    for (position, card) in row.iter().enumerate() {
        let later = &row[position + 1..];
        let lower = later.iter().filter(|&other| other < card).count();
        terms.push(format!("{lower} x {}", (1..=later.len()).product::<usize>()));
    }
    terms.join(" + ")
}
