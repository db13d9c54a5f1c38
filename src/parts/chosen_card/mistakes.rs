//! Diagnoses of wrong answers when a chosen card is spelt out.
//!
//! Both partners' mistakes are found in one way. An assistant who hides a card, like a magician who
//! names it, has taken the row to spell that card. So the row's suit, sixes and step are each
//! compared with the card's.
//!
//! The first card is a **pointer**, which says the suit by its place among the shown cards. The
//! rank is split into **sixes** (0, 6 or 12) and a step. [`super`] has an example.

use super::{roles::ChosenCard, sixes::SixesCode};
use crate::{
    cards::{Card, Laid, Row, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Role, Skill},
    lesson::CardPhrase,
    parts::pointer::{self, FROM_TOP, POINTER, WRONG_POINTER},
    phrase::say,
};

/// Splitting a rank into its sixes and its step, and adding them up again.
pub(crate) const RANK: Skill = Skill::new("rank", caption!(skill_rank_title), caption!(skill_rank));
/// Taking the first card's own suit for the hidden card's, as in the suit method.
pub(crate) const OWN_SUIT: Mistake = Mistake::new("own-suit", caption!(mistake_own_suit), POINTER);
/// Counting the hidden card among the shown ones when choosing the pointer.
pub(crate) const COUNTED_HIDDEN: Mistake =
    Mistake::new("counted-hidden", caption!(mistake_counted_hidden), POINTER);
pub(crate) const WRONG_SPLIT: Mistake =
    Mistake::new("wrong-split", caption!(mistake_wrong_split), RANK);

/// The diagnoses of a partner who took the case's row to spell this card, which it doesn't.
pub(super) fn diagnose<Code: SixesCode>(
    method: &ChosenCard<Code>,
    case: &Case<'_>,
    card: Card,
) -> Diagnoses {
    let row = case.answer.laid();
    let names_card = |card_order: &_| ChosenCard::<Code>::named_card(card_order, row) == Some(card);
    let mut diagnoses =
        Diagnoses::from_iter(method.card_order.sorted_otherwise(row.cards, names_card));
    diagnoses.extend(of_suit(method, case, card));
    diagnoses.extend(of_sixes(method, case, card));
    diagnoses.extend(of_step(method, case, card));
    diagnoses
}

/// The diagnoses that fit if the row's first card doesn't point to this card's suit.
fn of_suit<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>, card: Card) -> Diagnoses {
    let card_order = &method.card_order;
    let row = case.answer.shown();
    let place = pointer::read(card_order, row);
    let needed_place = method.spell(card).suit_place;
    if place == needed_place {
        return Diagnoses::new();
    }

    let suit = method.suit_at(needed_place);
    let contrast = match case.role {
        Role::Assistant => {
            say!(chosen_pointer_needed, card, suit, height = pointer::height(needed_place))
        }
        Role::Magician => say!(chosen_suit_is_not, suit),
    };
    // An assistant who sorts the hidden card in with the others takes a pointer one place too low.
    let is_card_lower = card_order.place(card) < card_order.place(row[0]);
    let counted_hidden = case.role == Role::Assistant && is_card_lower && place + 1 == needed_place;
    let mistakes = [
        (OWN_SUIT, playing::suit(row[0]) == playing::suit(card)),
        (COUNTED_HIDDEN, counted_hidden),
        (FROM_TOP, pointer::read_from_top(card_order, row) == needed_place),
        (WRONG_POINTER, true),
    ];
    pointer::fitting(mistakes, &CardPhrase::statements([method.suit_meaning(row), contrast]))
}

/// The diagnoses that fit if the row doesn't say this card's sixes.
fn of_sixes<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>, card: Card) -> Diagnoses {
    let card_order = &method.card_order;
    let row = case.answer.laid();
    let sixes = Code::read(card_order, row);
    let needed = method.spell(card);
    let mut diagnoses = Diagnoses::new();
    if sixes == Some(needed.sixes) {
        return diagnoses;
    }

    // A 6 is 0 + 6 and a 12 is 6 + 6. One six too many suggests a split with a step of 0.
    if case.role == Role::Assistant && needed.step == 6 && sixes == Some(needed.sixes + 1) {
        diagnoses.push(WRONG_SPLIT.diagnosis(say!(chosen_no_step_zero, card, sum = needed.sum())));
    }
    let added = needed.added();
    let contrast = match case.role {
        Role::Assistant => say!(chosen_sixes_needed, card, added, sum = needed.sum()),
        Role::Magician => say!(chosen_does_not_add, added),
    };
    let detail = CardPhrase::statements([Code::meaning(card_order, row), contrast]);
    diagnoses.extend(Code::diagnose(card_order, case, needed.sixes, detail));
    diagnoses
}

/// The diagnosis that fits if the last three cards don't say this card's step.
fn of_step<Code: SixesCode>(
    method: &ChosenCard<Code>,
    case: &Case<'_>,
    card: Card,
) -> Option<Diagnosis> {
    let card_order = &method.card_order;
    let last = ChosenCard::<Code>::last_three(case.answer.shown());
    let needed = method.spell(card);
    let step = needed.step;
    if card_order.step(last) == step {
        return None;
    }
    Some(match case.role {
        Role::Assistant => Mistake::MISREAD_ORDER.diagnosis(CardPhrase::statements([
            card_order.meaning(last),
            say!(
                chosen_step_needed,
                card,
                step,
                letters = card_order.letters(step),
                sum = needed.sum()
            ),
        ])),
        Role::Magician => card_order.misread(last, step),
    })
}

/// Why no hand leads to a row. `None` if one of its cards lies face down.
pub(super) fn refusal<Code: SixesCode>(
    method: &ChosenCard<Code>,
    row: Row<'_>,
) -> Option<CardPhrase> {
    let card_order = &method.card_order;
    let faces = ChosenCard::<Code>::faces(row)?;
    let row = Laid { cards: &faces[..Code::SHOW], orientations: row.orientations() };
    if let Some(card) = ChosenCard::<Code>::named_card(card_order, row) {
        return Some(say!(method_row_names_shown_card, card));
    }
    Some(match ChosenCard::<Code>::read(card_order, row) {
        None => Code::meaning(card_order, row),
        Some(spelling) if spelling.suit_place > 3 => method.suit_meaning(row.cards),
        Some(spelling) => say!(chosen_rank_too_high, sum = spelling.sum()),
    })
}
