//! Checking an answer, and diagnosing a wrong one.
//!
//! This module decides whether an answer is right, and finds the mistakes that are the same under
//! every method, such as a card that wasn't dealt. It asks the method's coach about the rest.
//!
//! Throughout, `said` is the answer as someone gave it: the row, and then any hidden cards. A
//! face-down card that they didn't name is [`UNSEEN`].

use crate::{
    cards::{Answer, Card, Cards, Hand, Laid, Row, answer::hand_of, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::{Diagnoses, Diagnosis, Mistake, Role},
    lesson::CardPhrase,
    phrase::say,
    read::entry::Entry,
    routine::{Routine, queries::known_hand},
};

/// Checks a line of a file of answers. `ROW -> HIDDEN` is a magician's answer, and any other line
/// is an assistant's.
pub fn diagnose_entry(routine: &Routine, entry: &Entry) -> Result<Diagnoses> {
    let said = entry.laid();
    let row = said.first(routine.trick().row_length()).row();
    // If no hand leads to the row, the assistant went wrong before the magician could.
    if entry.is_guess && routine.reveal_row(row).is_ok() {
        return diagnose_row_and_guess(routine, said);
    }
    diagnose_assistant(routine, entry.dealt.as_ref(), said)
}

/// Checks an assistant's answer. Any valid answer is right, and gets no diagnosis.
///
/// `said` holds distinct cards: the row, and then the hidden ones. If the hand is given as `dealt`,
/// the hidden cards may be left out.
pub fn diagnose_assistant(
    routine: &Routine,
    dealt: Option<&Hand>,
    said: Laid<'_>,
) -> Result<Diagnoses> {
    let hand = match dealt {
        Some(hand) => hand.clone(),
        // Part of the hand is unknown, so the round can be checked only as the magician saw it.
        None if said.cards.contains(&UNSEEN) => return diagnose_row_and_guess(routine, said),
        None if routine.trick().is_hidden_in_row() => {
            Hand(hand_of(&Answer::hidden_in(said)).into())
        }
        None => Hand(said.cards.into()),
    };
    if let Some(diagnosis) = find_undealt_card(&hand, said.cards) {
        return Ok(vec![diagnosis]);
    }

    let right = routine.assist(&hand)?;
    let row = said.first(routine.trick().row_length());
    let revealed = reveal_if_used(routine, row.row())?;
    let mut answer = complete_answer(&hand, said, row, revealed.as_ref());
    if right.is_hidden_in_row {
        // The face-down cards are the hidden ones, so nothing else can be judged if they are amiss.
        if let Some(reason) = routine.wrong_orientation(row.orientations) {
            return Ok(vec![Mistake::WRONG_ORIENTATION.diagnosis(reason)]);
        }
        answer = Answer::hidden_in(answer.laid());
    }
    if routine.scheme.spectator_chooses() && answer.hidden() != right.hidden() {
        return Ok(vec![not_chosen(right.hidden())]);
    }
    if revealed.as_ref().is_some_and(|revealed| revealed.hidden() == answer.hidden()) {
        return Ok(Diagnoses::new());
    }

    if let Some(reason) = routine.wrong_orientation(row.orientations) {
        return Ok(vec![Mistake::WRONG_ORIENTATION.diagnosis(reason)]);
    }
    let omits_hidden_cards = said.cards.len() == row.cards.len();
    if omits_hidden_cards && row.cards.contains(&UNSEEN) && !answer.is_hidden_in_row {
        return Ok(vec![diagnose_incomplete_row(revealed.as_ref())]);
    }
    if let Some(coach) = routine.scheme.coach() {
        let diagnoses = coach.diagnose_assistant(&routine.case(Role::Assistant, &hand, &answer));
        // An empty list would mean that the answer is right.
        if !diagnoses.is_empty() {
            return Ok(diagnoses);
        }
    }
    Ok(vec![diagnose_without_coach(&answer, &right, revealed.as_ref())])
}

/// Checks the cards that a magician named, in any order. Fails if no hand leads to the row.
pub fn diagnose_magician(routine: &Routine, row: Row<'_>, named: &[Card]) -> Result<Diagnoses> {
    let right = routine.reveal_row(row)?;
    let mut named = Cards::from_slice(named);
    named.sort_unstable();
    if *named == *right.hidden() {
        return Ok(Diagnoses::new());
    }

    let deck_size = routine.trick().deck().size();
    let is_well_formed =
        named.len() == right.hidden().len() && named.iter().all(|card| card.0 < deck_size);
    if is_well_formed && let Some(coach) = routine.scheme.coach() {
        let hand = known_hand(routine, &right);
        let case = routine.case(Role::Magician, &hand, &right);
        let diagnoses = coach.diagnose_magician(&case, &named);
        if !diagnoses.is_empty() {
            return Ok(diagnoses);
        }
    }
    Ok(vec![Mistake::WRONG_CARDS.diagnosis(say!(check_row_names, cards = hidden_cards(&right)))])
}

/// Checks a row that is followed by the cards that a magician named for it. Fails if those cards
/// are missing, or one of them is `XX`.
fn diagnose_row_and_guess(routine: &Routine, said: Laid<'_>) -> Result<Diagnoses> {
    let show = routine.trick().row_length();
    let named = match said.cards.get(show..) {
        Some(named) if !named.is_empty() && !named.contains(&UNSEEN) => named,
        _ => return Err(Error::new(ErrorKind::Malformed, say!(check_hidden_unnamed))),
    };
    match diagnose_magician(routine, said.first(show).row(), named) {
        // Here a row that no hand leads to is a wrong answer, and not bad input.
        Err(error) if error.kind() == ErrorKind::UnusedRow => {
            // A diagnosis holds cards where an error holds settings. This message names no
            // settings, so replacing them changes only its type.
            let detail = error.message_phrase().replace_items(&|_| CardPhrase::default());
            Ok(vec![Mistake::WRONG_CARDS.diagnosis(detail)])
        }
        result => result,
    }
}

/// The diagnosis of the first card in an answer that the hand doesn't have, if there is one.
pub(super) fn find_undealt_card(hand: &[Card], said: &[Card]) -> Option<Diagnosis> {
    let &card = said.iter().find(|&card| *card != UNSEEN && !hand.contains(card))?;
    Some(Mistake::NOT_IN_HAND.diagnosis(say!(check_not_dealt, card)))
}

/// The diagnosis of an assistant who didn't hide these cards, which the spectator chose.
pub(super) fn not_chosen(chosen: &[Card]) -> Diagnosis {
    let cards = CardPhrase::join(chosen.iter().copied(), ",");
    Mistake::NOT_CHOSEN.diagnosis(say!(check_not_chosen, cards, count = chosen.len()))
}

/// What a magician makes of a row, or `None` if no hand leads to the row.
fn reveal_if_used(routine: &Routine, row: Row<'_>) -> Result<Option<Answer>> {
    match routine.reveal_row(row) {
        Ok(answer) => Ok(Some(answer)),
        Err(error) if error.kind() == ErrorKind::UnusedRow => Ok(None),
        Err(error) => Err(error),
    }
}

/// The whole answer that an assistant meant: the row, and then the rest of the hand, ascending.
///
/// An assistant needn't say which card lies face down. Such a position is filled from the rest of
/// the hand, in the assistant's favour: if possible, with a card that the assistant didn't call
/// hidden, and that the magician wouldn't name.
fn complete_answer(
    hand: &[Card],
    said: Laid<'_>,
    row: Laid<'_>,
    revealed: Option<&Answer>,
) -> Answer {
    let show = row.cards.len();
    let revealed_cards = revealed.map_or(&[][..], Answer::hidden);
    let mut cards = Cards::from_slice(row.cards);
    cards.extend(hand.iter().copied().filter(|card| !row.cards.contains(card)));
    while let Some(position) = cards[..show].iter().position(|&card| card == UNSEEN) {
        // `false` sorts before `true`, so a card that is in neither list comes first.
        let spare = (show..cards.len()).min_by_key(|&index| {
            (said.cards.contains(&cards[index]), revealed_cards.contains(&cards[index]))
        });
        let Some(spare) = spare else { break };
        cards[position] = cards.remove(spare);
    }
    cards[show..].sort_unstable();
    Answer::new(cards, show, row.orientations)
}

/// The diagnosis of a wrong row that comes with neither its face-down cards nor its hidden ones.
/// Nothing says which cards the assistant meant to hide, so a coach couldn't say more.
fn diagnose_incomplete_row(revealed: Option<&Answer>) -> Diagnosis {
    match revealed {
        Some(revealed) => Mistake::NOT_IN_HAND
            .diagnosis(say!(check_row_names_undealt, cards = hidden_cards(revealed))),
        None => Mistake::WRONG_CARDS.diagnosis(say!(check_row_unused)),
    }
}

/// A diagnosis that needs no knowledge of the method: what a wrong row names, and the right row.
fn diagnose_without_coach(answer: &Answer, right: &Answer, revealed: Option<&Answer>) -> Diagnosis {
    let hides_right_cards = answer.hidden() == right.hidden();
    let mistake = if hides_right_cards { Mistake::MISREAD_ORDER } else { Mistake::WRONG_CARDS };
    let meaning = match revealed {
        Some(revealed) => say!(check_row_names, cards = hidden_cards(revealed)),
        None => say!(check_row_unused),
    };
    let row = CardPhrase::join(right.laid().placed(), ",");
    mistake.diagnosis(CardPhrase::statements([meaning, say!(check_right_row, row)]))
}

/// An answer's hidden cards, with commas between them, for a diagnosis to name.
fn hidden_cards(answer: &Answer) -> CardPhrase {
    CardPhrase::join(answer.hidden().iter().copied(), ",")
}
