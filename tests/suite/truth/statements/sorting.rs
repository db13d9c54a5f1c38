//! The statements on how cards sort and what an order says, from units.ftl and rules_in_words.ftl.

use super::claim::{Claim, EITHER, MAGICIAN, SUIT_NAMES, Template};
use crate::truth::oracle::Oracle;

pub const TEMPLATES: &[Template] = &[
    (EITHER, "they sort by rank (ace {ace}), then by suit ({suits..})", |it| {
        it.oracle.rank_first && gives_ace_and_suits(it)
    }),
    (EITHER, "they sort by suit ({suits..}), then by rank (ace {ace})", |it| {
        !it.oracle.rank_first && gives_ace_and_suits(it)
    }),
    (EITHER, "the joker is highest", |it| it.oracle.jokers_in(&it.oracle.deck).len() == 1),
    (EITHER, "the jokers are highest ({jokers..})", |it| {
        it.cards("jokers") == it.oracle.sorted(&it.oracle.jokers_in(&it.oracle.deck))
    }),
    (EITHER, "that is sorted by rank instead of suit", |it| {
        !it.oracle.rank_first && is_right_under(it, &it.oracle.with_other_first())
    }),
    (EITHER, "that is sorted by suit instead of rank", |it| {
        it.oracle.rank_first && is_right_under(it, &it.oracle.with_other_first())
    }),
    (EITHER, "that is sorted with the ace high", |it| {
        !it.oracle.ace_high && is_right_under(it, &it.oracle.with_other_ace())
    }),
    (EITHER, "that is sorted with the ace low", |it| {
        it.oracle.ace_high && is_right_under(it, &it.oracle.with_other_ace())
    }),
    (EITHER, "the rules give {sorted..}", sorts_the_compared_cards),
    (EITHER, "{letters} means step {step}", gives_the_step),
    (EITHER, "{cards..} lie {letters}, which means step {step}", gives_cards_and_step),
    (MAGICIAN, "{cards..} lie {letters}, which means step {step}, not {taken_step}", |it| {
        gives_cards_and_step(it) && gives_the_taken_step(it)
    }),
];

fn gives_ace_and_suits(claim: &Claim) -> bool {
    let ace = if claim.oracle.ace_high { "high" } else { "low" };
    let suits = claim.oracle.suit_order.iter().map(|&suit| SUIT_NAMES[suit]);
    claim.text("ace") == ace && claim.text("suits").split(" < ").eq(suits)
}

/// Whether the partner's answer would be right under another way of sorting.
pub fn is_right_under(claim: &Claim, missorting: &Oracle) -> bool {
    missorting.read(claim.row).as_ref() == Some(&claim.attempt.taken)
}

/// Whether `sorted` has, from the lowest, all the cards that the method compares.
pub fn sorts_the_compared_cards(claim: &Claim) -> bool {
    let oracle = claim.oracle;
    let compared =
        if oracle.has_one_key() { claim.ordered_cards() } else { claim.row.cards.clone() };
    claim.cards("sorted") == oracle.sorted(&compared)
}

fn gives_the_step(claim: &Claim) -> bool {
    claim.number("step") == claim.oracle.step_of_order(&claim.ordered_cards())
}

fn gives_cards_and_step(claim: &Claim) -> bool {
    claim.cards("cards") == claim.ordered_cards() && gives_the_step(claim)
}

/// Whether `taken_step` is the step that the guess would need, and not the row's.
fn gives_the_taken_step(claim: &Claim) -> bool {
    let oracle = claim.oracle;
    let guess = claim.taken();
    let needed = if oracle.spectator_chooses() {
        Some(oracle.spelling(guess).step)
    } else if claim.key().is_some_and(|key| oracle.is_joker(key)) {
        Some(oracle.step_after_joker(guess))
    } else {
        claim.key().and_then(|key| oracle.steps(key, guess))
    };
    let taken_step = claim.number("taken_step");
    needed == Some(taken_step) && taken_step != claim.number("step")
}
