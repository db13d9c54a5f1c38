//! The statements that any method can make, from jobs.ftl and routine.ftl.

use super::claim::{ASSISTANT, Claim, EITHER, Template};
use crate::{rounds::text, truth::oracle::Method};

pub const TEMPLATES: &[Template] = &[
    (ASSISTANT, "{card} wasn't dealt", is_undealt),
    (ASSISTANT, "the spectator keeps {card}, the last card of the hand", is_chosen_and_shown),
    (EITHER, "this row names {cards..}", |it| it.oracle.read(it.row) == Some(it.cards("cards"))),
    (ASSISTANT, "no hand leads to this row", |it| it.oracle.read(it.row).is_none()),
    (ASSISTANT, "the row for this hand is {row..}", is_default_row),
    (ASSISTANT, "every card of this routine lies face up and straight", |it| {
        !lays_face_down(it) && !turns(it) && (has_face_down(it) || has_turned(it))
    }),
    (ASSISTANT, "every card of this routine lies face up", |it| {
        !lays_face_down(it) && has_face_down(it)
    }),
    (ASSISTANT, "no card of this routine is turned", |it| !turns(it) && has_turned(it)),
];

fn is_undealt(claim: &Claim) -> bool {
    let card = claim.card("card");
    claim.row.cards.contains(&card) && !claim.deal.hand.contains(&card)
}

fn is_chosen_and_shown(claim: &Claim) -> bool {
    claim.oracle.spectator_chooses()
        && claim.deal.hand.last() == Some(&claim.card("card"))
        && !claim.is_taken("card")
}

fn is_default_row(claim: &Claim) -> bool {
    claim.text("row") == text(&claim.oracle.routine, claim.deal.valid_rows[0].laid())
}

fn lays_face_down(claim: &Claim) -> bool {
    claim.oracle.has_mark('-')
}

fn turns(claim: &Claim) -> bool {
    claim.oracle.has_mark('~') || claim.oracle.method == Method::AnyOfFive
}

fn has_face_down(claim: &Claim) -> bool {
    claim.row.face_up() != claim.row.cards
}

fn has_turned(claim: &Claim) -> bool {
    !claim.row.turned().is_empty()
}
