//! The parts of a row of six, in words and figures that lessons, drills and diagnoses share.
//!
//! The row is two keys, a pointer and three more cards. The last three say the step from the lower
//! key. The pointer says 1, 2 or 3 towards the step from the higher key, and the order of the keys
//! adds 0 or 3 to that.

use super::roles::{TwoKeyReading, TwoOfEight};
use crate::{
    cards::Card,
    interface::{Case, Role},
    lesson::{CardPhrase, Figure},
    parts::{
        pointer::{self, Standing},
        units::{order::SayStep, tagged::TaggedRound},
    },
    phrase::say,
};

/// A statement of what the order of the keys adds to the higher key's step, such as "the higher key
/// 4D lies first, which adds 3".
pub(super) fn key_order(reading: &TwoKeyReading) -> CardPhrase {
    let key = reading.higher.key;
    if reading.is_higher_first {
        say!(eight_higher_first, key)
    } else {
        say!(eight_higher_second, key)
    }
}

/// A statement of what a row's pointer says, such as "JH is the second lowest of AH JH 3S KS, which
/// says 2". For a pointer that is the highest of its four, it says that instead.
pub(super) fn pointer_meaning(method: &TwoOfEight, row: &[Card]) -> CardPhrase {
    let Standing { pointer, height, cards } = pointer::standing(&method.card_order, &row[2..]);
    let number = method.read(row).pointer_place + 1;
    if number <= 3 {
        say!(eight_pointer_says, pointer, height, cards, number)
    } else {
        say!(eight_pointer_highest, pointer, height, cards)
    }
}

/// The last four cards from the lowest, tagged with what each would say as the pointer.
pub(super) fn pointer_figure(method: &TwoOfEight, row: &[Card]) -> Figure {
    pointer::figure(&method.card_order, &row[2..], &[1, 2, 3].map(CardPhrase::verbatim))
}

/// The table of the higher key's six steps. It has a column for each pointer and a line for each
/// order of the keys. `lit` is the reading whose step to highlight, if any.
pub(super) fn higher_steps_figure(lit: Option<&TwoKeyReading>) -> Figure {
    let line = |heading: CardPhrase, cells: [CardPhrase; 3]| [&[heading], &cells[..]].concat();
    let rows = vec![
        line(say!(tag_pointer), [0, 1, 2].map(pointer::height)),
        line(say!(heading_lower_key_first), [1, 2, 3].map(CardPhrase::verbatim)),
        line(say!(heading_higher_key_first), [4, 5, 6].map(CardPhrase::verbatim)),
    ];
    let lit =
        lit.map(|reading| (usize::from(reading.is_higher_first) + 1, reading.pointer_place + 1));
    Figure::Table { rows, lit }
}

/// The round, with each shown card tagged by its part in the row.
pub(super) fn tagged<'a>(method: &TwoOfEight, case: &Case<'a>) -> TaggedRound<'a> {
    let row = case.answer.shown();
    let reading = method.read(row);
    TaggedRound::new(case, |position| match position {
        0 | 1 if row[position] == reading.lower.key => say!(tag_lower_key),
        0 | 1 => say!(tag_higher_key),
        2 => say!(tag_pointer),
        _ => method.card_order.height(reading.last_three, row[position]),
    })
}

/// The unit in which the last three cards say the lower key's step.
pub(super) fn say_lower_step<'a>(method: &'a TwoOfEight, round: &TaggedRound<'_>) -> SayStep<'a> {
    let role = round.case.role;
    let laid = method.read(round.case.answer.shown()).last_three;
    let title = match role {
        Role::Assistant => say!(eight_say_lower_title),
        Role::Magician => say!(eight_read_lower_title),
    };
    SayStep {
        role,
        card_order: &method.card_order,
        laid,
        title,
        cards_figure: Some(round.row_figure(&laid)),
    }
}
