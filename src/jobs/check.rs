//! Marking an answer, and saying which step of a wrong one went wrong.

use crate::{
    cards::{Answer, Card, Cards, Hand, Laid, Row, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::{Diagnoses, Mistake, Role},
    lesson::CardPhrase,
    phrase::english,
    read::entry::Entry,
    routine::{Routine, teach::known_hand},
};

/// Checks a line of a file of answers. `ROW -> HIDDEN` is a magician's answer, and any other line
/// is an assistant's.
pub fn diagnose_entry(routine: &Routine, entry: &Entry) -> Result<Diagnoses> {
    let said = entry.laid();
    let row = said.first(routine.trick().show()).row();
    // If no hand leads to the row, the assistant went wrong before the magician could.
    if entry.is_guess && routine.reveal_row(row).is_ok() {
        return as_seen(routine, said);
    }
    diagnose_assistant(routine, entry.dealt.as_ref(), said)
}

/// Checks an assistant's answer, given as distinct cards: the row, then the hidden ones. With the
/// hand as `dealt`, the hidden ones may be left out. Any valid answer is right.
pub fn diagnose_assistant(
    routine: &Routine,
    dealt: Option<&Hand>,
    said: Laid<'_>,
) -> Result<Diagnoses> {
    let hand = match dealt {
        Some(hand) => hand.clone(),
        None if said.cards.contains(&UNSEEN) => return as_seen(routine, said),
        None => Hand(said.cards.into()),
    };
    if let Some(&stray) = said.cards.iter().find(|&card| *card != UNSEEN && !hand.contains(card)) {
        return Ok(vec![Mistake::NOT_IN_HAND.here(english!("{} wasn't dealt", stray))]);
    }
    let right = routine.assist(&hand)?;
    let row = said.first(routine.trick().show());
    let named = match routine.reveal_row(row.row()) {
        Err(error) if error.kind() != ErrorKind::UnusedRow => return Err(error),
        named => named.ok(),
    };
    let answer = whole_answer(&hand, said, row, named.as_ref());
    if routine.scheme.spectator_chooses() && answer.hidden() != right.hidden() {
        let detail =
            english!("the spectator keeps {}, the last card of the hand", right.hidden()[0]);
        return Ok(vec![Mistake::NOT_CHOSEN.here(detail)]);
    }
    if named.as_ref().is_some_and(|named| named.hidden() == answer.hidden()) {
        return Ok(Diagnoses::new());
    }
    if let Some(why) = routine.wrong_lie(row.orientations) {
        return Ok(vec![Mistake::WRONG_LIE.here(why)]);
    }
    // With a back unnamed and the hidden cards left out, nothing says which were meant.
    if row.cards.contains(&UNSEEN) && said.cards.len() == row.cards.len() {
        return Ok(vec![match named {
            Some(named) => {
                Mistake::NOT_IN_HAND.here(english!("{}, which wasn't dealt", names(&named)))
            }
            None => Mistake::WRONG_CARDS.here("no hand leads to this row"),
        }]);
    }
    if let Some(coach) = routine.scheme.coach() {
        let slips = coach.diagnose_assistant(&routine.case(Role::Assistant, &hand, &answer));
        // A coach that found nothing must not make a wrong answer right.
        if !slips.is_empty() {
            return Ok(slips);
        }
    }
    let says = named.map_or("no hand leads to this row".into(), |named| names(&named));
    let is_order = right.hidden() == answer.hidden();
    let mistake = if is_order { Mistake::MISREAD_ORDER } else { Mistake::WRONG_CARDS };
    let row = CardPhrase::join(right.laid().placed(), ",");
    Ok(vec![mistake.here(english!("{}; the row for this hand is {}", says, row))])
}

/// Checks an answer whose hand isn't all known, as a magician's log has it.
fn as_seen(routine: &Routine, said: Laid<'_>) -> Result<Diagnoses> {
    let show = routine.trick().show();
    let hidden = said.cards.get(show..).filter(|cards| !cards.contains(&UNSEEN));
    let hidden =
        hidden.ok_or_else(|| Error::new(ErrorKind::Malformed, "a hidden card must be named"))?;
    match diagnose_magician(routine, said.first(show).row(), hidden) {
        Err(error) if error.kind() == ErrorKind::UnusedRow => {
            Ok(vec![Mistake::WRONG_CARDS.here(error.message())])
        }
        marked => marked,
    }
}

/// The row, and the rest of the hand ascending. A face-down card whose face isn't given is any that
/// is neither said nor named to be hidden.
fn whole_answer(hand: &[Card], said: Laid<'_>, row: Laid<'_>, named: Option<&Answer>) -> Answer {
    let mut cards = Cards::from_slice(row.cards);
    cards.extend(hand.iter().copied().filter(|card| !row.cards.contains(card)));
    let show = row.cards.len();
    while let Some(at) = cards[..show].iter().position(|&card| card == UNSEEN) {
        let is_named = |card: &Card| named.is_some_and(|named| named.hidden().contains(card));
        let spare = (show..cards.len())
            .min_by_key(|&at| (said.cards.contains(&cards[at]), is_named(&cards[at])));
        let Some(spare) = spare else { break };
        cards[at] = cards.remove(spare);
    }
    cards[show..].sort_unstable();
    Answer { cards, show, orientations: row.orientations }
}

fn names(answer: &Answer) -> CardPhrase {
    english!("this row names {}", CardPhrase::join(answer.hidden().iter().copied(), ","))
}

/// Checks the cards that a magician named, in any order, for a row that some hand leads to.
pub fn diagnose_magician(routine: &Routine, row: Row<'_>, named: &[Card]) -> Result<Diagnoses> {
    let (right, mut named) = (routine.reveal_row(row)?, Cards::from_slice(named));
    named.sort_unstable();
    if *named == *right.hidden() {
        return Ok(Diagnoses::new());
    }
    let is_guess = named.len() == right.hidden().len()
        && named.iter().all(|card| card.0 < routine.trick().deck().size());
    let mut slips = routine.scheme.coach().filter(|_| is_guess).map_or(Diagnoses::new(), |coach| {
        let hand = known_hand(routine, &right);
        coach.diagnose_magician(&routine.case(Role::Magician, &hand, &right), &named)
    });
    if slips.is_empty() {
        slips.push(Mistake::WRONG_CARDS.here(names(&right)));
    }
    Ok(slips)
}
