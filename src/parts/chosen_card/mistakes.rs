//! Which part of a spelling went wrong.

use super::{roles::Speller, sixes::SixesCode};
use crate::{
    cards::{Card, Laid, Row, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Mistake, Role, Skill},
    lesson::CardPhrase,
    parts::pointer::{self, FROM_TOP, POINTER, WRONG_POINTER},
    phrase::english,
};

pub(crate) const RANK: Skill = Skill::new("rank", caption!(skill_rank));
pub(crate) const OWN_SUIT: Mistake = Mistake::new("own-suit", caption!(mistake_own_suit), POINTER);
pub(crate) const COUNTED_HIDDEN: Mistake =
    Mistake::new("counted-hidden", caption!(mistake_counted_hidden), POINTER);
pub(crate) const WRONG_SPLIT: Mistake =
    Mistake::new("wrong-split", caption!(mistake_wrong_split), RANK);

/// Accounts of a partner who took the case's row to spell this card, which it doesn't.
pub(super) fn of<W: SixesCode>(speller: &Speller<W>, case: &Case<'_>, card: Card) -> Diagnoses {
    let (card_order, row, meant) = (&speller.card_order, case.answer.laid(), speller.spell(card));
    let (last, place) = (Speller::<W>::last(row.cards), pointer::read(card_order, row.cards));
    let is_assistant = case.role == Role::Assistant;
    let against = |meaning: CardPhrase, needed: String, taken: String| match is_assistant {
        true => english!("{}; {} needs {needed}", meaning, card),
        false => english!("{}, not {taken}", meaning),
    };
    let names_it = |card_order: &_| Speller::<W>::name(card_order, row) == Some(card);
    let mut all = Diagnoses::from_iter(card_order.sorted_otherwise(row.cards, names_it));
    if place != meant.place {
        let (suit, height) = (speller.suits()[meant.place], pointer::height(meant.place));
        let needed = format!("the {height} first, for {suit}");
        let detail = against(speller.suit_meaning(row.cards), needed, suit.into());
        let is_below = card_order.place(card) < card_order.place(row.cards[0]);
        let fitting = [
            (OWN_SUIT, playing::suit(row.cards[0]) == playing::suit(card)),
            (COUNTED_HIDDEN, is_assistant && is_below && place + 1 == meant.place),
            (FROM_TOP, pointer::read_from_top(card_order, row.cards) == meant.place),
            (WRONG_POINTER, true),
        ];
        all.extend(pointer::accounts(fitting, &detail));
    }
    let (sixes, sum) = (W::read(card_order, row), meant.sum());
    if sixes != Some(meant.sixes) {
        if is_assistant && meant.step == 6 && sixes == Some(meant.sixes + 1) {
            all.push(WRONG_SPLIT.here(english!("there is no step 0, so {} is {sum}", card)));
        }
        let (needed, taken) = (format!("{}, as {sum}", meant.added()), meant.added().to_string());
        let detail = against(W::meaning(card_order, row), needed, taken);
        all.extend(W::slips(card_order, case, meant.sixes, detail));
    }
    if card_order.step(last) != meant.step {
        let needed = format!("step {}, {}, as {sum}", meant.step, card_order.letters(meant.step));
        let detail = against(card_order.meaning(last), needed, meant.step.to_string());
        all.push(Mistake::MISREAD_ORDER.here(detail));
    }
    all
}

/// Why no hand leads to a row.
pub(super) fn refusal<W: SixesCode>(speller: &Speller<W>, row: Row<'_>) -> Option<CardPhrase> {
    let (card_order, faces) = (&speller.card_order, Speller::<W>::faces(row)?);
    let row = Laid { cards: &faces[..W::SHOW], orientations: row.orientations() };
    Some(match (Speller::<W>::read(card_order, row), Speller::<W>::name(card_order, row)) {
        (_, Some(card)) => english!("it would name {}, which is face up", card),
        (None, _) => W::meaning(card_order, row),
        (Some(read), _) if read.place > 3 => speller.suit_meaning(row.cards),
        (Some(read), _) => format!("it says the rank {}, and the king is 13", read.sum()).into(),
    })
}
