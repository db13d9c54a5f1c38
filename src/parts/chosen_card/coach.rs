//! The coach for spelling out a chosen card, with the units that no other method has.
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
    catalogue::caption,
    interface::{Ask, Case, Coach, Diagnoses, Mistake, Role, Roles, Subject, Units, Wanted},
    lesson::Lesson,
    parts::{
        pointer::{POINTER, WRONG_POINTER},
        units::{own::OwnUnit, sort::SortCards},
    },
    phrase::say,
    rules::Rules,
};

impl<Code: SixesCode> Coach for ChosenCard<Code> {
    fn subject(&self) -> &'static Subject {
        Code::SUBJECT
    }

    /// Both partners go through the suit, the sixes and the step. The assistant starts by splitting
    /// the rank, and the magician ends by adding it up.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let spelling = self.spell(case.hidden()[0]);
        let pointer = Box::new(OwnUnit {
            method: self,
            case: *case,
            skill: POINTER,
            subcase: spelling.suit_place,
            invitation: caption!(idea_try_suit_pointer),
            scenes: |method, case| vec![lesson::suit_scene(method, case)],
            drill: Self::pointer_drill,
        });
        let sixes = Box::new(OwnUnit {
            method: self,
            case: *case,
            skill: Code::SKILL,
            subcase: spelling.sixes,
            invitation: Code::RULE,
            scenes: |method, case| {
                vec![Code::scene(&method.card_order, case, method.spell(case.hidden()[0]))]
            },
            drill: |method, case| {
                Code::drill(&method.card_order, case, method.spell(case.hidden()[0]))
            },
        });
        let rank = Box::new(OwnUnit {
            method: self,
            case: *case,
            skill: RANK,
            // A 6 or a 12 is the hardest to split, since there is no step 0.
            subcase: if spelling.step == 6 { 2 } else { spelling.sixes.min(1) },
            invitation: caption!(idea_try_rank),
            scenes: |method, case| vec![lesson::rank_scene(method, case)],
            drill: Self::rank_drill,
        });
        let last_three = Self::last_three(case.answer.shown());
        let sort = Box::new(SortCards::of_three(case, &self.card_order, last_three));
        let say_step = Box::new(lesson::say_step(self, case));
        match case.role {
            Role::Assistant => vec![rank, pointer, sixes, sort, say_step],
            Role::Magician => vec![pointer, sixes, sort, say_step, rank],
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

    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>> {
        Some(Box::new(Self::new(rules)))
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
                Wanted::number_among(spelling.step, 1..=6),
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
