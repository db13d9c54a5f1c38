//! The suit method's coach.

use super::{
    cue_card::{as_playing_cards, cue_card},
    mistakes,
    roles::{SuitReading, Suits, same_suit_pairs},
    units::units,
};
use crate::{
    cards::{Card, Deck, playing},
    catalogue::caption,
    interface::{Case, Coach, Diagnoses, Mistake, Pace, Role, Roles, Skill, Subject, Units},
    lesson::Lesson,
    rules::Rules,
};

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "suits",
    title: caption!(subject_suits),
    skills: &[Skill::SUIT, Skill::KEY, Skill::SORT, Skill::ORDER, Skill::COUNT],
    syllabus: &[Skill::SUIT, Skill::COUNT, Skill::SORT, Skill::ORDER, Skill::KEY],
    mistakes: &[
        Mistake::NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::WRONG_SORT,
        Mistake::KEY_POSITION,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SUIT,
        Mistake::MISREAD_ORDER,
        Mistake::MISCOUNT,
    ],
    by_routine: false,
    pace: Pace { magician: 10, assistant: 20 },
};

impl Coach for Suits {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// The ideas that a rightly played round uses, in the order in which this partner needs them.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        units(self, case)
    }

    /// Explains an assistant's wrong answer, which is the answer that `case` holds.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::of_assistant(self, case.answer.shown(), case.hidden()[0], case.round)
    }

    /// Explains why a magician named the wrong card. `case` holds the right answer.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::of_magician(self, case.answer.shown(), named[0], case.round)
    }

    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>> {
        Some(Box::new(Self::new(rules)))
    }

    /// A summary of both roles, short enough to perform from.
    fn cue_card(&self, deck: &Deck) -> Lesson {
        as_playing_cards(deck, cue_card(self, deck))
    }

    /// The step from the key to the hidden card. Practice keeps it with a mistake, to deal it
    /// again.
    fn step(&self, case: &Case<'_>) -> Option<usize> {
        Some(self.read(case.answer.shown(), case.round).step)
    }

    /// Whether this round gives a learner the chance to make `mistake` again, so that practice can
    /// deal such rounds. `missed_step` is the step of the round in which the mistake was made.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        // An assistant with a second pair could use that, and so avoid the difficulty.
        if case.role == Role::Assistant && same_suit_pairs(case.hand).count_ones() != 1 {
            return false;
        }
        let reading = self.read(case.answer.shown(), case.round);
        let SuitReading { hidden, others, step, .. } = reading;
        match mistake {
            Mistake::NO_WRAP => self.count_to_teach(&reading).wraps(),
            // The longest steps are the easiest to miscount, or to take the wrong way round.
            Mistake::WRONG_WAY | Mistake::MISCOUNT => step >= 5,
            Mistake::MISREAD_ORDER => missed_step.is_none_or(|missed| missed == step),
            Mistake::WRONG_SORT => self.card_order.is_easy_to_missort(&others),
            // The other mistakes take the wrong card for the key. If no other shown card has the
            // key's suit, that always leads to a wrong suit.
            _ => others.iter().all(|&card| playing::suit(card) != playing::suit(hidden)),
        }
    }
}
