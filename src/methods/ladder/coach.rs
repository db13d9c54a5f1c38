//! Drills and diagnoses for Kleber's rule.
//!
//! [`super::kleber`] explains the rule, and its terms *place*, *renumbered*, *order* and
//! *remainder*.

use num_bigint::BigUint;

use super::{
    kleber::{Arithmetic, Kleber},
    lesson::{self, with_numbering},
    renumber::{MISCOUNT, NOT_RENUMBERED, RENUMBER, Renumber, not_renumbered},
};
use crate::{
    cards::{Card, Deck, Row},
    catalogue::caption,
    interface::{
        Ask, Case, Coach, Diagnoses, Diagnosis, Mistake, Pace, Role, Roles, Skill, Subject, Units,
        Wanted,
    },
    lesson::Lesson,
    parts::{
        ladder_lesson::{ascending, order_scene, order_sum},
        order,
        units::own::OwnUnit,
    },
    phrase::say,
    rules::Rules,
};

const SUM: Skill = Skill::new("sum", caption!(skill_sum_title), caption!(skill_sum));
const WRONG_SUM: Mistake = Mistake::new("wrong-sum", caption!(mistake_wrong_sum_kleber), SUM);

/// The skills and mistakes of Kleber's rule, as a practice history records them.
pub(super) const SUBJECT: Subject = Subject {
    name: "kleber",
    title: caption!(subject_kleber),
    skills: &[SUM, RENUMBER, Skill::ORDER],
    syllabus: &[SUM, Skill::ORDER, RENUMBER],
    mistakes: &[WRONG_SUM, NOT_RENUMBERED, MISCOUNT, Mistake::MISREAD_ORDER],
    by_routine: false,
    pace: Pace { magician: 40, assistant: 60 },
};

impl Coach for Kleber {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// Both partners start with a sum. The assistant renumbers to find the order to lay, and the
    /// magician reads the order to have something to renumber.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let row = case.answer.shown();
        let Arithmetic { place, remainder, .. } = Arithmetic::new(row, case.hidden()[0]);
        let sum = Box::new(OwnUnit {
            method: self,
            case: *case,
            skill: SUM,
            subcase: if case.role == Role::Assistant { place } else { remainder } as usize,
            invitation: caption!(idea_try_kleber_sum),
            scenes: |_, case| vec![lesson::sum_scene(case)],
            drill: |_, case| sum_drill(case),
        });
        let order = Box::new(OwnUnit {
            method: self,
            case: *case,
            skill: Skill::ORDER,
            subcase: row.iter().filter(|&&card| card < row[0]).count(),
            invitation: caption!(idea_try_kleber_order),
            scenes: |_, case| vec![order_scene(case.role, case.answer.shown())],
            drill: |_, case| order_drill(case),
        });
        let renumber = Box::new(Renumber { case: *case });
        match case.role {
            Role::Assistant => vec![sum, renumber, order],
            Role::Magician => vec![sum, order, renumber],
        }
    }

    /// Explains the wrong answer in `case`. Either the assistant hid a card that the hand's sum
    /// doesn't pick, or laid the wrong order, perhaps by forgetting to renumber the hidden card.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        let row = case.answer.shown();
        let hidden = case.hidden()[0];
        let Arithmetic { hand_size, hand_sum, renumbered, order, .. } =
            Arithmetic::new(row, hidden);

        let place = (hand_sum % u128::from(hand_size)) as usize;
        let card = ascending(case.hand)[place];
        if hidden != card {
            let detail = say!(kleber_wrong_hand_sum, sum = hand_sum, place, hand = hand_size, card);
            return vec![WRONG_SUM.diagnosis(detail)];
        }

        // The right card is hidden, so the order is wrong.
        let laid: BigUint = order::number(row);
        let mut diagnoses = Vec::new();
        // This is the order that the hidden card would give if it weren't renumbered.
        if laid == (hidden.0 / hand_size).into() {
            diagnoses.push(not_renumbered(hidden, renumbered));
        }
        let detail = say!(kleber_wrong_order_laid, laid = laid.to_string(), order);
        diagnoses.push(Mistake::MISREAD_ORDER.diagnosis(detail));
        diagnoses
    }

    /// Explains why the magician named `named[0]`, by which of the renumbering, the order and the
    /// remainder it gets wrong.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        let row = case.answer.shown();
        let hidden = case.hidden()[0];
        let Arithmetic { hand_size, shown_sum, renumbered, order, remainder, .. } =
            Arithmetic::new(row, hidden);
        // Working back from the guess shows which of the magician's numbers went wrong.
        let guess = Arithmetic::new(row, named[0]);

        let mut diagnoses = Vec::new();
        if named[0].0 == renumbered {
            diagnoses.push(not_renumbered(hidden, renumbered));
        }
        diagnoses.push(if guess.renumbered == renumbered {
            // The guess is a shown card, which has no number of its own in the renumbered deck.
            MISCOUNT.diagnosis(say!(kleber_wrong_renumbering, renumbered, hidden))
        } else if guess.remainder == remainder {
            Mistake::MISREAD_ORDER.diagnosis(say!(
                kleber_wrong_order_read,
                order,
                read = guess.order
            ))
        } else {
            WRONG_SUM.diagnosis(say!(
                kleber_wrong_row_sum,
                sum = shown_sum,
                remainder,
                hand = hand_size
            ))
        });
        diagnoses
    }

    fn misremembered(&self, _rules: &Rules) -> Option<Box<dyn Roles>> {
        None
    }

    /// An assistant who forgets to renumber hides the right card, but divides its own number by the
    /// hand's size. So the card is among the few whose quotient is the number of the row's order.
    fn meant_by_own_mistake(&self, deck: &Deck, row: Row<'_>) -> Vec<(Card, Diagnosis)> {
        let Some(row) = row.plain() else { return Vec::new() };
        let hand_size = row.len() as u64 + 1;
        let lowest = order::number::<BigUint>(row) * hand_size;
        let mut meant = Vec::new();
        for remainder in 0..hand_size {
            let number = u64::try_from(&lowest + remainder).ok();
            let Some(card) = number.and_then(|number| deck.card(number)) else { break };
            let Arithmetic { hand_sum, place, renumbered, .. } = Arithmetic::new(row, card);
            let is_picked_by_sum = hand_sum % u128::from(hand_size) == u128::from(place);
            if is_picked_by_sum && !row.contains(&card) {
                meant.push((card, not_renumbered(card, renumbered)));
            }
        }
        meant
    }

    fn cue_card(&self, deck: &Deck) -> Lesson {
        lesson::cue_card(deck, self.ladder.size)
    }

    /// Whether a round is a good one for practising a past mistake again. It is if the number that
    /// the mistake concerns is in the upper half of its range: the hidden card's place for
    /// renumbering, the row's sum for adding up, and otherwise the hidden card itself.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, _step: Option<usize>) -> bool {
        let hidden = case.hidden()[0];
        let deck = case.deck.size();
        let Arithmetic { hand_size, shown_sum, place, .. } =
            Arithmetic::new(case.answer.shown(), hidden);
        match mistake {
            NOT_RENUMBERED => 2 * place >= hand_size,
            WRONG_SUM => 2 * shown_sum > u128::from(hand_size - 1) * u128::from(deck),
            _ => 2 * hidden.0 > deck,
        }
    }
}

/// Asks the assistant for the card that the hand's sum picks, or the magician for the remainder
/// that the row's sum gives.
fn sum_drill(case: &Case<'_>) -> Ask {
    let row = case.answer.shown();
    let hidden = case.hidden()[0];
    let Arithmetic { hand_size, shown_sum, hand_sum, place, remainder, .. } =
        Arithmetic::new(row, hidden);
    match case.role {
        Role::Assistant => {
            let prompt = with_numbering(case.deck, say!(kleber_ask_hidden));
            let reason = say!(kleber_reason_hidden, sum = hand_sum, place, hand = hand_size);
            Ask::new(case.hand, prompt, Wanted::Cards(vec![hidden]), WRONG_SUM, reason)
        }
        Role::Magician => {
            let prompt = with_numbering(case.deck, say!(kleber_ask_remainder, hand = hand_size));
            let reason = say!(kleber_reason_remainder, sum = shown_sum);
            Ask::new(
                row,
                prompt,
                Wanted::number_among(remainder as usize, 0..=row.len()),
                WRONG_SUM,
                reason,
            )
        }
    }
}

/// Asks the assistant to lay the order with a given number, or the magician to read that number.
fn order_drill(case: &Case<'_>) -> Ask {
    let row = case.answer.shown();
    let order = Arithmetic::new(row, case.hidden()[0]).order;
    let mistake = Mistake::MISREAD_ORDER;
    let reason = say!(kleber_reason_order, sum = order_sum(row), order);
    match case.role {
        Role::Assistant => {
            let prompt = say!(kleber_ask_lay_order, order);
            Ask::new(&case.as_dealt(row), prompt, Wanted::Cards(row.to_vec()), mistake, reason)
        }
        Role::Magician => {
            Ask::new(row, say!(kleber_ask_read_order), Wanted::number(order), mistake, reason)
        }
    }
}
