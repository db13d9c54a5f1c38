//! Drills for each step of a spelling.

use super::{
    lesson,
    mistakes::{self, COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
    roles::Speller,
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
    phrase::english,
};

impl<W: SixesCode> Coach for Speller<W> {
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
        use Role::{Assistant, Magician};
        let (row, kept) = (case.answer.shown(), case.hidden()[0]);
        let (spelling, placed) = (self.spell(kept), case.answer.laid().placed());
        Some(match (skill, case.role) {
            (POINTER, Assistant) => Ask::new(
                &case.as_dealt(row),
                english!("The spectator keeps {}. Which of these do you lay first?", kept),
                Wanted::Cards(row[..1].to_vec()),
                WRONG_POINTER,
                self.suit_meaning(row),
            ),
            (POINTER, Magician) => Ask::new(
                &placed,
                "What is the hidden card's suit?",
                Wanted::Suit(playing::suit(kept)),
                WRONG_POINTER,
                self.suit_meaning(row),
            ),
            (RANK, Assistant) => Ask::new(
                &[kept],
                "The spectator keeps this. Which step, 1 to 6, must the last three say?",
                Wanted::Number(spelling.step as u64),
                WRONG_SPLIT,
                english!("{} is {}", kept, spelling.sum()),
            ),
            (RANK, Magician) => Ask::new(
                &placed,
                format!(
                    "This row says {}, add {}, and step {}. Which card is hidden?",
                    self.suits()[spelling.place],
                    spelling.added(),
                    spelling.step
                ),
                Wanted::Card(kept),
                WRONG_SPLIT,
                english!("{} is {}", kept, spelling.sum()),
            ),
            _ if skill == W::SKILL => W::ask(&self.card_order, case, spelling),
            _ => return None,
        })
    }

    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::of(self, case, case.hidden()[0])
    }

    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::of(self, case, named[0])
    }

    fn cue_card(&self, _: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        Some(self.spell(case.hidden()[0]).step)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, at_step: Option<usize>) -> bool {
        let (card_order, row, kept) = (&self.card_order, case.answer.shown(), case.hidden()[0]);
        let spelling = self.spell(kept);
        match mistake {
            OWN_SUIT => playing::suit(row[0]) != playing::suit(kept),
            COUNTED_HIDDEN => {
                card_order.place(kept) < card_order.place(row[0]) && spelling.place > 0
            }
            WRONG_SPLIT => spelling.step == 6,
            Mistake::MISREAD_ORDER => at_step.is_none_or(|step| step == spelling.step),
            Mistake::WRONG_SORT => card_order.is_easy_to_missort(row),
            _ => mistake.skill != Some(W::SKILL) || spelling.sixes > 0,
        }
    }
}
