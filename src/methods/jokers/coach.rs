//! Drills for the steps that jokers add to the suit method's.

use super::{
    calls::{Jokers, is_joker},
    lesson::{self, choosing, fitting, four},
    slips::{
        self, CASE, FOUR, JOKER_KEY, JOKER_LOW, MISSED_PAIR, OTHER, SUM, WRONG_FOUR, WRONG_SUM,
    },
};
use crate::{
    cards::{Card, Deck},
    lesson::{Lesson, Words},
    methods::suits::calls::Reading,
    phrase::say,
    rules::rank_sum,
    seam::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
};

pub(super) const SUBJECT: Subject = Subject {
    name: "jokers",
    title: "the jokers method",
    skills: &[CASE, Skill::SUIT, Skill::KEY, Skill::SORT, Skill::ORDER, Skill::COUNT, SUM, FOUR],
    mistakes: &[
        MISSED_PAIR,
        JOKER_KEY,
        OTHER,
        JOKER_LOW,
        WRONG_SUM,
        WRONG_FOUR,
        Mistake::NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::WRONG_SORT,
        Mistake::KEY_PLACE,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SUIT,
        Mistake::MISREAD_ORDER,
        Mistake::MISCOUNT,
    ],
    by_routine: false,
};

/// The drill on telling the three cases apart, from a round with a joker.
fn ask_case(case: &Case<'_>, key: Card, deck: u64) -> Option<Ask> {
    let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
    // Seven in eight hands with a joker have a pair, so most of those are passed over.
    let is_wanted = is_joker(key) || rank_sum(case.hand).is_multiple_of(5);
    (is_wanted && row.iter().any(|&card| is_joker(card))).then_some(())?;
    let (number, mistake, reason): (_, _, Words) =
        match (is_joker(key), is_joker(hidden), case.role) {
            (false, _, Role::Assistant) => {
                (1, MISSED_PAIR, say!("{} and {} share a suit", key, hidden))
            }
            (false, _, Role::Magician) => (1, JOKER_KEY, say!("the key {} is no joker", key)),
            (_, false, Role::Assistant) => (2, JOKER_KEY, "there is one joker and no pair".into()),
            (_, false, Role::Magician) => {
                (2, JOKER_KEY, say!("the key is {}, and the step is 1 to 4", key))
            }
            (_, true, Role::Assistant) => (3, OTHER, "there are both jokers and no pair".into()),
            (_, true, Role::Magician) => (3, OTHER, say!("the key is {}, and the step is 5", key)),
        };
    let both = if deck == 54 { ", 3 for both jokers and no pair" } else { "" };
    let prompt =
        format!("Which case is this? Say 1 for a pair, 2 for one joker and no pair{both}.");
    let cards = if case.role == Role::Assistant { case.hand } else { row };
    Some(Ask::new(cards, prompt, Wanted::Number(number), mistake, reason))
}

impl Coach for Jokers {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn ask(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
        let Reading { key, others, step, .. } = self.suits.read(row, case.round);
        Some(match (skill, case.role) {
            (CASE, _) => return ask_case(case, key, self.deck),
            (Skill::SUIT | Skill::COUNT, _) if is_joker(key) => return None,
            (SUM | FOUR, _) if !is_joker(key) || is_joker(hidden) => return None,
            (SUM, Assistant) => Ask::new(
                case.hand,
                "There is one joker and no pair. Which card do you hide?",
                Wanted::Cards(vec![hidden]),
                WRONG_SUM,
                choosing(self, case.hand),
            ),
            (SUM, Magician) => Ask::new(
                row,
                format!("The key is a joker, and the step is {step}. Which card is hidden?"),
                Wanted::Hidden,
                WRONG_SUM,
                fitting(self, others, hidden),
            ),
            (FOUR, Assistant) => Ask::new(
                &[hidden],
                "A joker is the key, and you hide this. Which step do you say?",
                Wanted::Number(step as u64),
                WRONG_FOUR,
                four(hidden),
            ),
            (FOUR, Magician) => Ask::new(
                &[key],
                format!(
                    "This is the key, and the step is {step}. What is the lowest rank that may be \
                     hidden, from 1 to 13?"
                ),
                Wanted::Number(4 * step as u64 - 3),
                WRONG_FOUR,
                "steps 1 to 4 start at the ace, the 5, the 9 and the king",
            ),
            _ => return self.suits.ask(skill, case),
        })
    }

    fn assistant_slips(&self, case: &Case<'_>) -> Diagnoses {
        slips::of_assistant(self, case)
    }

    fn magician_slips(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        slips::of_magician(self, case, named[0])
    }

    fn cue_card(&self, deck: &Deck) -> Lesson {
        lesson::cue_card(self, deck)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        self.suits.step(case)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, step: Option<usize>) -> bool {
        let Reading { key, others, .. } = self.suits.read(case.answer.shown(), case.round);
        match mistake {
            MISSED_PAIR | JOKER_LOW => others.into_iter().any(is_joker),
            JOKER_KEY => is_joker(key),
            OTHER => is_joker(case.hidden()[0]),
            WRONG_SUM | WRONG_FOUR => is_joker(key) && !is_joker(case.hidden()[0]),
            _ => !is_joker(key) && self.suits.invites(case, mistake, step),
        }
    }
}
