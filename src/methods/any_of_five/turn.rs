//! The turn, which adds 6 on the first card and 12 on the second.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::{Caption, caption},
    interface::{Ask, Case, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::{
        card_order::CardOrder,
        chosen_card::{
            mistakes::{COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
            sixes::{SixesCode, Spelling},
        },
        pointer::{FROM_TOP, POINTER, WRONG_POINTER},
    },
    phrase::say,
    wording::ordinal,
};

const TURN: Skill = Skill::new("turn", caption!(skill_turn));
const NO_TURN: Mistake = Mistake::new("no-turn", caption!(mistake_no_turn), TURN);
const WRONG_TURN: Mistake = Mistake::new("wrong-turn", caption!(mistake_wrong_turn), TURN);

pub(super) const SUBJECT: Subject = Subject {
    name: "any-of-five",
    title: caption!(subject_any_of_five),
    skills: &[POINTER, RANK, TURN, Skill::SORT, Skill::ORDER],
    mistakes: &[
        Mistake::WRONG_SORT,
        OWN_SUIT,
        COUNTED_HIDDEN,
        FROM_TOP,
        WRONG_POINTER,
        WRONG_SPLIT,
        NO_TURN,
        WRONG_TURN,
        Mistake::MISREAD_ORDER,
    ],
    by_routine: false,
};

pub(super) struct Turn;

// `Orientations::turned` has a bit for each position, so it is 1 if the first card is turned and 2 if
// the second is. That is the number of sixes as it stands.
impl SixesCode for Turn {
    const SHOW: usize = 4;
    const ORIENTATIONS: Orientation = Orientation { down: false, turned: true };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = TURN;
    const RULE: Caption = caption!(turn_rule);
    const SIGN_HEADING: Caption = caption!(heading_turned);

    fn sign(sixes: usize) -> CardPhrase {
        say!(turn_sign, sixes)
    }

    #[inline]
    fn lay(_: &CardOrder, sixes: usize, _: &mut u64, _: &mut [Card]) -> Orientations {
        Orientations { down: 0, turned: sixes as u32 }
    }

    #[inline]
    fn read(_: &CardOrder, row: Laid<'_>) -> Option<usize> {
        (row.orientations.turned < 3).then_some(row.orientations.turned as usize)
    }

    fn meaning(_: &CardOrder, row: Laid<'_>) -> CardPhrase {
        let turned = row.orientations.turned;
        let position = ordinal(turned.trailing_zeros() as usize);
        match turned {
            0 => say!(turn_none),
            1 | 2 => say!(turn_adds, position, added = 6 * turned),
            _ if turned.count_ones() == 1 => say!(turn_never, position),
            _ => say!(turn_only_one),
        }
    }

    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene {
        let row = case.answer.laid();
        let added = spelling.added();
        let (title, in_this_row) = match case.role {
            Role::Assistant => (say!(turn_say_title, added), say!(turn_what_to_do, added)),
            Role::Magician => (
                say!(turn_read_title),
                say!(chosen_read_sign, working = Self::meaning(card_order, row)),
            ),
        };
        let figure = Figure::row(&row.placed(), |_, card| {
            let is_turned = card.orientation.turned;
            (if is_turned { say!(tag_adds, added) } else { CardPhrase::default() }, is_turned)
        });
        Scene::new(title, CardPhrase::sentences([Self::RULE.into(), in_this_row])).with(figure)
    }

    fn drill(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask {
        let row = case.answer.laid();
        let kept = case.hidden()[0];
        let meaning = Self::meaning(card_order, row);
        match case.role {
            Role::Assistant => Ask::new(
                row.cards,
                say!(turn_ask_position, kept),
                Wanted::Number(spelling.sixes as u64),
                WRONG_TURN,
                CardPhrase::statements([say!(chosen_card_is, kept, sum = spelling.sum()), meaning]),
            ),
            Role::Magician => Ask::new(
                &row.placed(),
                say!(turn_ask_added),
                Wanted::Number(spelling.added() as u64),
                WRONG_TURN,
                meaning,
            ),
        }
    }

    fn diagnose(
        _: &CardOrder,
        case: &Case<'_>,
        taken_sixes: usize,
        detail: CardPhrase,
    ) -> Diagnoses {
        let is_left_out = match case.role {
            Role::Assistant => case.answer.laid().orientations.turned == 0,
            Role::Magician => taken_sixes == 0,
        };
        vec![if is_left_out { NO_TURN } else { WRONG_TURN }.here(detail)]
    }
}
