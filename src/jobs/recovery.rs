//! Second guesses, for a magician who has named the wrong card on stage.
//!
//! The fault is usually the assistant's, and a few mistakes account for most of those: laying the
//! row from the other end, counting the other way, and sorting in another way. Each is consistent,
//! so the row can be read again as such an assistant meant it.
//!
//! For example, JC 8D 6H AD names the 2C. From the other end it names the 7D, and counting down it
//! names the 7C.

use crate::{
    cards::{Card, Laid, Row, Seen, blank},
    interface::{Coach, Diagnoses, Diagnosis, Mistake, Roles},
    lesson::CardPhrase,
    phrase::say,
    routine::Routine,
    rules::Rules,
};

/// Cards that the assistant may have meant, in the place of those that the row names.
#[derive(Clone, Debug)]
pub struct Guess {
    /// The hidden cards, in deck order.
    pub hidden: Vec<Card>,
    /// Each mistake that would have led from those cards to the row, the commonest first.
    pub diagnoses: Diagnoses,
}

/// What a row would mean after one mistake.
type Meaning = (Vec<Card>, Diagnosis);

/// The guesses for a row of distinct cards, the likeliest first. The row needn't be one that a hand
/// leads to. No guess is made twice, and none is what the row really names. A routine that people
/// don't play has none.
pub fn second_guesses(routine: &Routine, row: &[Seen]) -> Vec<Guess> {
    let Some(coach) = routine.scheme.coach() else { return Vec::new() };
    let Some((cards, orientations)) = Seen::split(row) else { return Vec::new() };
    if cards.len() != routine.trick.show() {
        return Vec::new();
    }
    let laid_row = Laid { cards: &cards, orientations }.row();

    let mut meanings = Vec::from_iter(from_other_end(routine, row));
    if let Some((rules, _)) = routine.scheme.rules() {
        meanings.extend(counted_other_way(routine, coach, rules, laid_row));
        meanings.extend(sorted_other_ways(routine, coach, rules, laid_row));
    }
    let own_meanings = coach.meant_by_own_mistake(routine.trick.deck(), laid_row);
    meanings.extend(own_meanings.into_iter().map(|(card, diagnosis)| (vec![card], diagnosis)));

    let named = routine.reveal(row).ok();
    let mut guesses: Vec<Guess> = Vec::new();
    for (hidden, diagnosis) in meanings {
        if named.as_ref() == Some(&hidden) {
            continue;
        }
        match guesses.iter_mut().find(|guess| guess.hidden == hidden) {
            Some(guess) => guess.diagnoses.push(diagnosis),
            None => guesses.push(Guess { hidden, diagnoses: vec![diagnosis] }),
        }
    }
    guesses
}

fn from_other_end(routine: &Routine, row: &[Seen]) -> Option<Meaning> {
    let reversed: Vec<Seen> = row.iter().rev().copied().collect();
    let hidden = routine.reveal(&reversed).ok()?;
    let detail = say!(recovery_reversed, cards = CardPhrase::spaced(&hidden));
    Some((hidden, Mistake::REVERSED_ROW.diagnosis(detail)))
}

fn counted_other_way(
    routine: &Routine,
    coach: &dyn Coach,
    rules: &Rules,
    row: Row<'_>,
) -> Option<Meaning> {
    let agreed = rules.direction;
    let taken = agreed.opposite();
    let partner = coach.misremembered(&Rules { direction: taken, ..rules.clone() })?;
    let hidden = meant_by(&*partner, routine, row)?;
    let detail = say!(recovery_wrong_way, taken, agreed, cards = CardPhrase::spaced(&hidden));
    Some((hidden, Mistake::WRONG_WAY.diagnosis(detail)))
}

fn sorted_other_ways(
    routine: &Routine,
    coach: &dyn Coach,
    rules: &Rules,
    row: Row<'_>,
) -> Vec<Meaning> {
    let mut meanings = Vec::new();
    for (sorting, missort) in rules.sorting.missorts() {
        let Some(partner) = coach.misremembered(&Rules { sorting, ..rules.clone() }) else { break };
        let Some(hidden) = meant_by(&*partner, routine, row) else { continue };
        let detail =
            say!(recovery_missorted, how = missort.choice(), cards = CardPhrase::spaced(&hidden));
        meanings.push((hidden, Mistake::WRONG_SORT.diagnosis(detail)));
    }
    meanings
}

/// The cards that this partner would have hidden behind a row, if they could have laid it at all.
fn meant_by(partner: &dyn Roles, routine: &Routine, row: Row<'_>) -> Option<Vec<Card>> {
    let mut hidden = blank(routine.trick.hand() - routine.trick.show());
    partner.reveal(row, routine.round.get(), &mut hidden)?;
    Some(hidden.to_vec())
}
