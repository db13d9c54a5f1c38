//! The statements of chosen_card.ftl.

use cheney::Card;

use super::claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template, height_words};
use crate::truth::reading::Spelling;

pub const TEMPLATES: &[Template] = &[
    // The suit.
    (EITHER, "{pointer} is the {height..} of {cards..}, which means {suit}", |it| {
        it.describes_pointer_at(0) && suit_said(it) == Some(it.suit())
    }),
    (ASSISTANT, "{pointer} is the {height..} of {cards..}, which means no suit", |it| {
        it.describes_pointer_at(0) && suit_said(it).is_none()
    }),
    (ASSISTANT, "{card} needs the {height..} first, for {suit}", needs_pointer),
    (MAGICIAN, "the suit is not {suit}", |it| {
        it.oracle.suit(it.taken()) == Some(it.suit()) && suit_said(it) != Some(it.suit())
    }),
    // The rank.
    (EITHER, "{card} is {rank} = {added} + {step}", splits_kept_card),
    (ASSISTANT, "there is no step 0, so {card} is {rank} = {added} + {step}", |it| {
        splits_kept_card(it) && it.number("step") == 6
    }),
    (ASSISTANT, "{card} needs {added}, as {rank} = {added} + {step}", splits_kept_card),
    (
        ASSISTANT,
        "{card} needs step {step}, {letters}, as {rank} = {added} + {step}",
        splits_kept_card,
    ),
    (MAGICIAN, "the row doesn't add {added}", |it| {
        it.number("added") == 6 * it.oracle.spelling(it.taken()).sixes && !gives_added(it)
    }),
    // The second card of any-card.
    (EITHER, "{pointer} is the {height..} of {cards..}, which adds {added}", |it| {
        it.describes_pointer_at(1) && gives_added(it)
    }),
    (ASSISTANT, "{pointer} is the {height..} of {cards..}, which the second card never is", |it| {
        it.describes_pointer_at(1) && it.pointer_place(1) == 3
    }),
    // The turn of any-of-five.
    (EITHER, "no card is turned, which adds 0", |it| it.row.turned().is_empty()),
    (EITHER, "the {position} card is turned, which adds {added}", |it| {
        it.row.turned() == [it.position("position")] && gives_added(it)
    }),
    (ASSISTANT, "the {position} card is never turned", |it| {
        it.row.turned() == [it.position("position")] && it.position("position") >= 2
    }),
    (ASSISTANT, "at most one card is ever turned", |it| it.row.turned().len() > 1),
];

fn kept(claim: &Claim) -> Card {
    *claim.deal.hand.last().unwrap()
}

/// The suit that the first card points to.
fn suit_said(claim: &Claim) -> Option<usize> {
    claim.oracle.suit_order.get(claim.pointer_place(0)).copied()
}

fn needs_pointer(claim: &Claim) -> bool {
    let kept = kept(claim);
    claim.card("card") == kept
        && claim.oracle.suit(kept) == Some(claim.suit())
        && claim.text("height") == height_words(claim.oracle.suit_place(kept))
}

fn splits_kept_card(claim: &Claim) -> bool {
    let kept = kept(claim);
    let Spelling { sixes, step, .. } = claim.oracle.spelling(kept);
    claim.card("card") == kept
        && claim.number("rank") == claim.oracle.rank(kept)
        && claim.number("added") == 6 * sixes
        && claim.number("step") == step
}

/// Whether `added` is what the row adds to its step.
fn gives_added(claim: &Claim) -> bool {
    let spelling = claim.oracle.read_spelling(claim.row);
    spelling.is_some_and(|spelling| claim.number("added") == 6 * spelling.sixes)
}
