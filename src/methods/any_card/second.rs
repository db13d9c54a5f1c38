//! The second card, which says 0, 6 or 12 by its place among the last four.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::{Caption, caption},
    interface::{Ask, Case, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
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

const SIXES: Skill = Skill::new("sixes", caption!(skill_sixes));
const NO_SIXES: Mistake = Mistake::new("no-sixes", caption!(mistake_no_sixes), SIXES);
const COUNTED_FIRST: Mistake =
    Mistake::new("counted-first", caption!(mistake_counted_first), SIXES);
const WRONG_SIXES: Mistake = Mistake::new("wrong-sixes", caption!(mistake_wrong_sixes), SIXES);

pub(super) const SUBJECT: Subject = Subject {
    name: "any-card",
    title: caption!(subject_any_card),
    skills: &[POINTER, RANK, SIXES, Skill::SORT, Skill::ORDER],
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
};

pub(super) struct Second;

impl SixesCode for Second {
    const SHOW: usize = 5;
    const ORIENTATIONS: Orientation = Orientation { down: false, turned: false };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = SIXES;
    const RULE: Caption = caption!(second_rule);
    const SIGN_HEADING: Caption = caption!(heading_second_card);

    fn sign(sixes: usize) -> CardPhrase {
        pointer::height(sixes)
    }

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

    #[inline]
    fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<usize> {
        let sixes = pointer::read(card_order, &row.cards[1..]);
        (sixes < 3 && row.orientations == Orientations::PLAIN).then_some(sixes)
    }

    fn meaning(card_order: &CardOrder, row: Laid<'_>) -> CardPhrase {
        let Standing { pointer, height, cards } = pointer::standing(card_order, &row.cards[1..]);
        match Self::read(card_order, row) {
            Some(sixes) => say!(second_adds, pointer, height, cards, added = 6 * sixes),
            None => say!(second_is_highest, pointer, height, cards),
        }
    }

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
                Wanted::Number(spelling.added() as u64),
                WRONG_SIXES,
                reason,
            ),
        }
    }

    fn diagnose(
        card_order: &CardOrder,
        case: &Case<'_>,
        taken_sixes: usize,
        detail: CardPhrase,
    ) -> Diagnoses {
        let row = case.answer.shown();
        let place = pointer::read(card_order, &row[1..]);
        // A lower first card that is counted in with the last four puts the second one place higher.
        let is_first_lower = card_order.place(row[0]) < card_order.place(row[1]);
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
