//! The coach for spelling out a chosen card, with the drills that no shared unit has.
//!
//! The first card is a **pointer**, which says the suit by its place among the shown cards. The
//! rank is split into **sixes** (0, 6 or 12) and a step. [`super`] has an example.

use super::{
    lesson,
    mistakes::{self, COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
    roles::ChosenCard,
    sixes::SixesCode,
};
use crate::{
    cards::{Card, Deck, playing},
    interface::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Units, Wanted},
    lesson::Lesson,
    parts::{
        pointer::{POINTER, WRONG_POINTER},
        units::sort::SortCards,
    },
    phrase::say,
};

impl<Code: SixesCode> Coach for ChosenCard<Code> {
    fn subject(&self) -> &'static Subject {
        Code::SUBJECT
    }

    /// The shared units, which supply drills. The lesson isn't made from them: `lesson.rs` writes
    /// it out.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let last_three = Self::last_three(case.answer.shown());
        vec![
            Box::new(SortCards::of_three(case, &self.card_order, last_three)),
            Box::new(lesson::say_step(self, case)),
        ]
    }

    /// A question on one of the skills that has no unit, or `None` for any other skill.
    fn own_drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        match skill {
            POINTER => Some(self.pointer_drill(case)),
            RANK => Some(self.rank_drill(case)),
            _ if skill == Code::SKILL => {
                Some(Code::drill(&self.card_order, case, self.spell(case.hidden()[0])))
            }
            _ => None,
        }
    }

    /// Explains an assistant's wrong answer, which is the answer that `case` holds.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::diagnose(self, case, case.hidden()[0])
    }

    /// Explains why a magician named the wrong card. `case` holds the right answer.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::diagnose(self, case, named[0])
    }

    /// A summary of both roles, short enough to perform from.
    fn cue_card(&self, _deck: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    /// The step that the last three cards say. Practice keeps it with a mistake, to deal it again.
    fn step(&self, case: &Case<'_>) -> Option<usize> {
        Some(self.spell(case.hidden()[0]).step)
    }

    /// Whether this round gives a learner the chance to make `mistake` again, so that practice can
    /// deal such rounds. `missed_step` is the step of the round in which the mistake was made.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        let row = case.answer.shown();
        let kept = case.hidden()[0];
        let spelling = self.spell(kept);
        let is_kept_lower = self.card_order.place(kept) < self.card_order.place(row[0]);
        match mistake {
            OWN_SUIT => playing::suit(row[0]) != playing::suit(kept),
            COUNTED_HIDDEN => is_kept_lower && spelling.suit_place > 0,
            // People split a 6 or a 12 with a step of 0, which doesn't exist.
            WRONG_SPLIT => spelling.step == 6,
            Mistake::MISREAD_ORDER => missed_step.is_none_or(|missed| missed == spelling.step),
            Mistake::WRONG_SORT => self.card_order.is_easy_to_missort(row),
            _ if mistake.skill == Some(Code::SKILL) => spelling.sixes > 0,
            _ => true,
        }
    }
}

impl<Code: SixesCode> ChosenCard<Code> {
    /// Asks the assistant which card to lay first for the hidden card's suit, and the magician
    /// which suit the first card says.
    fn pointer_drill(&self, case: &Case<'_>) -> Ask {
        let row = case.answer.shown();
        let kept = case.hidden()[0];
        match case.role {
            Role::Assistant => Ask::new(
                &case.as_dealt(row),
                say!(chosen_ask_pointer, kept),
                Wanted::Cards(vec![row[0]]),
                WRONG_POINTER,
                self.suit_meaning(row),
            ),
            Role::Magician => Ask::new(
                &case.answer.laid().placed(),
                say!(pair_ask_suit),
                Wanted::Suit(playing::suit(kept)),
                WRONG_POINTER,
                self.suit_meaning(row),
            ),
        }
    }

    /// Asks the assistant for the step of the spectator's card, and the magician to put a suit,
    /// sixes and a step together into a card.
    fn rank_drill(&self, case: &Case<'_>) -> Ask {
        let kept = case.hidden()[0];
        let spelling = self.spell(kept);
        let reason = say!(chosen_card_is, kept, sum = spelling.sum());
        match case.role {
            Role::Assistant => Ask::new(
                &[kept],
                say!(chosen_ask_step),
                Wanted::Number(spelling.step as u64),
                WRONG_SPLIT,
                reason,
            ),
            Role::Magician => Ask::new(
                &case.answer.laid().placed(),
                say!(
                    chosen_ask_hidden,
                    suit = self.suit_at(spelling.suit_place),
                    added = spelling.added(),
                    step = spelling.step
                ),
                Wanted::Card(kept),
                WRONG_SPLIT,
                reason,
            ),
        }
    }
}
