//! Drills and diagnoses for Kleber's rule.

use super::{
    kleber::{Kleber, Mental},
    lesson,
    renumber::{MISCOUNT, NOT_RENUMBERED, RENUMBER, Renumber, not_renumbered},
};
use crate::{
    cards::{Card, Deck},
    catalogue::caption,
    interface::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Units, Wanted},
    lesson::Lesson,
    parts::ladder_lesson::{counts_from_zero, order_sum},
    phrase::english,
};

const SUM: Skill = Skill::new("sum", caption!(skill_sum));
const WRONG_SUM: Mistake = Mistake::new("wrong-sum", caption!(mistake_wrong_sum_kleber), SUM);

pub(super) const SUBJECT: Subject = Subject {
    name: "kleber",
    title: caption!(subject_kleber),
    skills: &[SUM, RENUMBER, Skill::ORDER],
    mistakes: &[WRONG_SUM, NOT_RENUMBERED, MISCOUNT, Mistake::MISREAD_ORDER],
    by_routine: false,
};

impl Coach for Kleber {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        vec![Box::new(Renumber { case: *case })]
    }

    fn own_drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
        let Mental { size, shown_sum, sum, below, order, remainder, .. } = Mental::new(row, hidden);
        let counted =
            format!("counting the lower cards after each, {} = {order}", order_sum(row).1);
        let from_zero = if counts_from_zero(case.deck) { "" } else { "Number the deck from 0. " };
        Some(match (skill, case.role) {
            (SUM, Assistant) => Ask::new(
                case.hand,
                format!("{from_zero}Which card do you hide?"),
                Wanted::Cards(vec![hidden]),
                WRONG_SUM,
                format!("the sum {sum} leaves {below} when divided by {size}"),
            ),
            (SUM, Magician) => Ask::new(
                row,
                format!("{from_zero}How far is the sum short of a multiple of {size}?"),
                Wanted::Number(remainder),
                WRONG_SUM,
                format!("the sum is {shown_sum}"),
            ),
            (Skill::ORDER, Assistant) => {
                let (cards, prompt) =
                    (case.as_dealt(row), format!("Lay these in order number {order}."));
                Ask::new(
                    &cards,
                    prompt,
                    Wanted::Cards(row.to_vec()),
                    Mistake::MISREAD_ORDER,
                    counted,
                )
            }
            (Skill::ORDER, Magician) => {
                let prompt = "What is the number of this order?";
                Ask::new(row, prompt, Wanted::Number(order), Mistake::MISREAD_ORDER, counted)
            }
            _ => return None,
        })
    }

    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        let (row, hidden, mut hand) = (case.answer.shown(), case.hidden()[0], case.hand.to_vec());
        let Mental { size, sum, renumbered, order, .. } = Mental::new(row, hidden);
        let place = (sum % u128::from(size)) as usize;
        hand.sort_unstable();
        if hidden != hand[place] {
            return vec![WRONG_SUM.here(english!(
                "numbered from 0, the cards add up to {sum}, which leaves {place} when divided by \
                 {size}; the card at that place, from 0, is {}",
                hand[place]
            ))];
        }
        let laid = order_sum(row).0;
        let forgot = (laid == (hidden.0 / size).into()).then(|| not_renumbered(hidden, renumbered));
        let detail = format!("this order is number {laid}, and {order} is needed");
        forgot.into_iter().chain([Mistake::MISREAD_ORDER.here(detail)]).collect()
    }

    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
        let Mental { size, shown_sum, renumbered, order, remainder, .. } = Mental::new(row, hidden);
        let theirs = Mental::new(row, named[0]);
        let forgot = (named[0].0 == renumbered).then(|| not_renumbered(hidden, renumbered));
        let other = if theirs.renumbered == renumbered {
            // The guess is a shown card, which has no number of its own in the renumbered deck.
            MISCOUNT.here(english!(
                "counting from 0 without the shown cards, number {renumbered} is the card {}",
                hidden
            ))
        } else if theirs.remainder == remainder {
            Mistake::MISREAD_ORDER
                .here(format!("this order is number {order}, not {}", theirs.order))
        } else {
            WRONG_SUM.here(format!(
                "numbered from 0, the shown cards add up to {shown_sum}, which is {remainder} short \
                 of a multiple of {size}"
            ))
        };
        forgot.into_iter().chain([other]).collect()
    }

    fn cue_card(&self, deck: &Deck) -> Lesson {
        lesson::cue_card(deck, self.0.size)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, _: Option<usize>) -> bool {
        let (hidden, deck) = (case.hidden()[0], case.deck.size());
        let Mental { size, shown_sum, below, .. } = Mental::new(case.answer.shown(), hidden);
        match mistake {
            NOT_RENUMBERED => 2 * below >= size,
            WRONG_SUM => 2 * shown_sum > u128::from(size - 1) * u128::from(deck),
            _ => 2 * hidden.0 > deck,
        }
    }
}
