//! The second card, which says 0, 6 or 12 by its place among the last four.
//!
//! A rank is split into a number of **sixes**, from 0 to 2, and a step. The second card says the
//! sixes by being the lowest, the second lowest or the third lowest of the last four.
//! [`crate::parts::chosen_card`] has an example.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::{Caption, caption},
    interface::{Ask, Case, Diagnoses, Mistake, Pace, Role, Skill, Subject, Wanted},
    lesson::{CardPhrase, Scene},
    parts::{
        card_order::CardOrder,
        chosen_card::{
            mistakes::{COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
            sixes::{SixesCode, Spelling},
        },
        pointer::{self, FROM_TOP, POINTER, Standing, WRONG_POINTER},
    },
    phrase::say,
};

const SIXES: Skill = Skill::new("sixes", caption!(skill_sixes_title), caption!(skill_sixes));
const NO_SIXES: Mistake = Mistake::new("no-sixes", caption!(mistake_no_sixes), SIXES);
/// Counting the first card among the last four, when finding the second card's place.
const COUNTED_FIRST: Mistake =
    Mistake::new("counted-first", caption!(mistake_counted_first), SIXES);
const WRONG_SIXES: Mistake = Mistake::new("wrong-sixes", caption!(mistake_wrong_sixes), SIXES);

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "any-card",
    title: caption!(subject_any_card),
    skills: &[POINTER, RANK, SIXES, Skill::SORT, Skill::ORDER],
    syllabus: &[Skill::SORT, POINTER, RANK, SIXES, Skill::ORDER],
    mistakes: &[
        Mistake::WRONG_SORT,
        OWN_SUIT,
        COUNTED_HIDDEN,
        FROM_TOP,
        WRONG_POINTER,
        WRONG_SPLIT,
        NO_SIXES,
        COUNTED_FIRST,
        WRONG_SIXES,
        Mistake::MISREAD_ORDER,
    ],
    by_routine: false,
    pace: Pace { magician: 15, assistant: 25 },
};

/// The any-card method's way to say the sixes.
pub(super) struct Second;

impl SixesCode for Second {
    const SHOW: usize = 5;
    const ORIENTATIONS: Orientation = Orientation { down: false, turned: false };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = SIXES;
    const RULE: Caption = caption!(second_rule);
    const SIGN_HEADING: Caption = caption!(heading_second_card);

    /// Which of the last four says this many sixes, such as "second lowest", for the table of
    /// ranks.
    fn sign(sixes: usize) -> CardPhrase {
        pointer::height(sixes)
    }

    /// Takes the card that has `sixes` cards below it out of the set `held`, and lays it second.
    /// `between` is the part of the row after the first card and before the last three.
    #[inline]
    fn lay(
        card_order: &CardOrder,
        sixes: usize,
        held: &mut u64,
        between: &mut [Card],
    ) -> Orientations {
        between[0] = pointer::take(card_order, held, sixes);
        Orientations::PLAIN
    }

    /// How many sixes a row says. Returns `None` if its second card is the highest of the last
    /// four, or if any card is turned.
    #[inline]
    fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<usize> {
        let sixes = pointer::read(card_order, &row.cards[1..]);
        (sixes < 3 && row.orientations == Orientations::PLAIN).then_some(sixes)
    }

    /// A statement of what the second card adds and why, or that it is too high to say anything.
    fn meaning(card_order: &CardOrder, row: Laid<'_>) -> CardPhrase {
        let Standing { pointer, height, cards } = pointer::standing(card_order, &row.cards[1..]);
        match Self::read(card_order, row) {
            Some(sixes) => say!(second_adds, pointer, height, cards, added = 6 * sixes),
            None => say!(second_is_highest, pointer, height, cards),
        }
    }

    /// The lesson's scene on choosing the second card, or on reading it.
    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene {
        let last_four = &case.answer.shown()[1..];
        let added = spelling.added();
        let scene = match case.role {
            Role::Assistant => Scene::new(
                say!(second_say_title, added),
                CardPhrase::sentences([
                    Self::RULE.into(),
                    say!(
                        second_take,
                        added,
                        height = pointer::height(spelling.sixes),
                        pointer = last_four[0]
                    ),
                ]),
            ),
            Role::Magician => Scene::new(
                say!(second_read_title),
                CardPhrase::sentences([
                    say!(second_leave_out_first),
                    Self::RULE.into(),
                    say!(chosen_read_sign, working = Self::meaning(card_order, case.answer.laid())),
                ]),
            ),
        };
        let tags = [0, 6, 12].map(|added: usize| say!(tag_add, added));
        scene.with(pointer::figure(card_order, last_four, &tags))
    }

    /// Asks the assistant which of the last four goes second, and the magician what the row adds.
    fn drill(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask {
        let row = case.answer.shown();
        let reason = Self::meaning(card_order, case.answer.laid());
        match case.role {
            Role::Assistant => Ask::new(
                &case.as_dealt(&row[1..]),
                say!(second_ask_which, kept = case.hidden()[0]),
                Wanted::Cards(vec![row[1]]),
                WRONG_SIXES,
                reason,
            ),
            Role::Magician => Ask::new(
                row,
                say!(second_ask_added),
                Wanted::number_among(spelling.added(), [0, 6, 12]),
                WRONG_SIXES,
                reason,
            ),
        }
    }

    /// The diagnoses of a partner who took the row to say `taken_sixes`, which it doesn't. Each has
    /// `detail` as its detail.
    fn diagnose(
        card_order: &CardOrder,
        case: &Case<'_>,
        taken_sixes: usize,
        detail: CardPhrase,
    ) -> Diagnoses {
        let row = case.answer.shown();
        let place = pointer::read(card_order, &row[1..]);
        // A lower first card that is counted in with the last four puts the second one place
        // higher.
        let is_first_lower = card_order.place(row[0]) < card_order.place(row[1]);
        // Whether the partner acted as if there were no sixes to say.
        let is_left_out = match case.role {
            Role::Assistant => place == 0,
            Role::Magician => taken_sixes == 0,
        };
        let mistakes = [
            (COUNTED_FIRST, is_first_lower && place + 1 == taken_sixes),
            (NO_SIXES, is_left_out),
            (WRONG_SIXES, true),
        ];
        pointer::fitting(mistakes, &detail)
    }
}
