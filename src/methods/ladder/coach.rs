//! Drills and diagnoses for Kleber's rule.

use super::{
    kleber::{Kleber, Mental},
    lesson,
};
use crate::{
    cards::{Card, Deck},
    lesson::Lesson,
    parts::stepping::{counts_from_zero, order_sum},
    phrase::say,
    seam::{Ask, Case, Coach, Diagnoses, Diagnosis, Mistake, Role, Skill, Subject, Wanted},
    text::plural,
};

const SUM: Skill = Skill::new("sum", "The sum and its remainder");
const RENUMBER: Skill = Skill::new("renumber", "The deck without the shown cards");
const WRONG_SUM: Mistake = Mistake::new("wrong-sum", "wrong sum", SUM);
const NOT_RENUMBERED: Mistake = Mistake::new("renumber", "forgot to renumber the deck", RENUMBER);

pub(super) const SUBJECT: Subject = Subject {
    name: "kleber",
    title: "Kleber's rule",
    skills: &[SUM, RENUMBER, Skill::ORDER],
    mistakes: &[WRONG_SUM, NOT_RENUMBERED, Mistake::MISREAD_ORDER],
    by_routine: false,
};

fn renumbering(card: Card, renumbered: u64) -> Diagnosis {
    NOT_RENUMBERED.here(say!(
        "counting from 0 without the shown cards, number {renumbered} is the card {}",
        card
    ))
}

impl Coach for Kleber {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn ask(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
        let Mental { size, shown_sum, sum, below, renumbered, order, remainder } =
            Mental::new(row, hidden);
        let counted =
            format!("counting the lower cards after each, {} = {order}", order_sum(row).1);
        let lower = say!("{} below {}", plural(below, "shown card"), hidden);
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
            (RENUMBER, Assistant) => {
                let prompt =
                    say!("Without these, and counting from 0, what number is the card {}?", hidden);
                Ask::new(row, prompt, Wanted::Number(renumbered), NOT_RENUMBERED, lower)
            }
            (RENUMBER, Magician) => {
                let prompt = format!(
                    "Without these, and counting from 0, which card is number {renumbered}?"
                );
                Ask::new(row, prompt, Wanted::Hidden, NOT_RENUMBERED, lower)
            }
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

    fn assistant_slips(&self, case: &Case<'_>) -> Diagnoses {
        let (row, hidden, mut hand) = (case.answer.shown(), case.hidden()[0], case.hand.to_vec());
        let Mental { size, sum, renumbered, order, .. } = Mental::new(row, hidden);
        let place = (sum % u128::from(size)) as usize;
        hand.sort_unstable();
        if hidden != hand[place] {
            return vec![WRONG_SUM.here(say!(
                "numbered from 0, the cards add up to {sum}, which leaves {place} when divided by \
                 {size}; the card at that place, from 0, is {}",
                hand[place]
            ))];
        }
        let laid = order_sum(row).0;
        let forgot = (laid == (hidden.0 / size).into()).then(|| renumbering(hidden, renumbered));
        let detail = format!("this order is number {laid}, and {order} is needed");
        forgot.into_iter().chain([Mistake::MISREAD_ORDER.here(detail)]).collect()
    }

    fn magician_slips(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
        let Mental { size, shown_sum, renumbered, order, remainder, .. } = Mental::new(row, hidden);
        let theirs = Mental::new(row, named[0]);
        let forgot = (named[0].0 == renumbered).then(|| renumbering(hidden, renumbered));
        let other = if theirs.remainder == remainder && theirs.order != order {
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
