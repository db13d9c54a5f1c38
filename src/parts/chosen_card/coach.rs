//! The coach for spelling out a chosen card, with the drills that no shared unit has.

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

impl<W: SixesCode> Coach for ChosenCard<W> {
    fn subject(&self) -> &'static Subject {
        W::SUBJECT
    }

    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let last_three = Self::last(case.answer.shown());
        vec![
            Box::new(SortCards::of_three(case, &self.card_order, last_three)),
            Box::new(lesson::say_step(self, case)),
        ]
    }

    fn own_drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        match skill {
            POINTER => Some(self.pointer_drill(case)),
            RANK => Some(self.rank_drill(case)),
            _ if skill == W::SKILL => {
                Some(W::drill(&self.card_order, case, self.spell(case.hidden()[0])))
            }
            _ => None,
        }
    }

    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::diagnose(self, case, case.hidden()[0])
    }

    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::diagnose(self, case, named[0])
    }

    fn cue_card(&self, _: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        Some(self.spell(case.hidden()[0]).step)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        let row = case.answer.shown();
        let kept = case.hidden()[0];
        let spelling = self.spell(kept);
        let is_kept_lower = self.card_order.place(kept) < self.card_order.place(row[0]);
        match mistake {
            OWN_SUIT => playing::suit(row[0]) != playing::suit(kept),
            COUNTED_HIDDEN => is_kept_lower && spelling.place > 0,
            // People split a 6 or a 12 with a step of 0, which doesn't exist.
            WRONG_SPLIT => spelling.step == 6,
            Mistake::MISREAD_ORDER => missed_step.is_none_or(|missed| missed == spelling.step),
            Mistake::WRONG_SORT => self.card_order.is_easy_to_missort(row),
            _ if mistake.skill == Some(W::SKILL) => spelling.sixes > 0,
            _ => true,
        }
    }
}

impl<W: SixesCode> ChosenCard<W> {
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
                    suit = self.suit_at(spelling.place),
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
