//! Turning a card sideways, which adds 6 if it is the first card and 12 if it is the second.
//!
//! A rank is split into a number of **sixes**, from 0 to 2, and a step. With no card turned, there
//! are no sixes. [`crate::parts::chosen_card`] describes the rest of the row.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::{Caption, caption},
    interface::{Ask, Case, Diagnoses, Mistake, Pace, Role, Skill, Subject, Wanted},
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

const TURN: Skill = Skill::new("turn", caption!(skill_turn_title), caption!(skill_turn));
const NO_TURN: Mistake = Mistake::new("no-turn", caption!(mistake_no_turn), TURN);
const WRONG_TURN: Mistake = Mistake::new("wrong-turn", caption!(mistake_wrong_turn), TURN);

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "any-of-five",
    title: caption!(subject_any_of_five),
    skills: &[POINTER, RANK, TURN, Skill::SORT, Skill::ORDER],
    syllabus: &[Skill::SORT, POINTER, RANK, TURN, Skill::ORDER],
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
    pace: Pace { magician: 15, assistant: 25 },
};

/// The any-of-five method's way to say the sixes.
pub(super) struct Turn;

// `Orientations::turned` has a bit for each position, so it is 1 if the first card is turned and 2
// if the second is. That is the number of sixes as it stands.
impl SixesCode for Turn {
    const SHOW: usize = 4;
    const ORIENTATIONS: Orientation = Orientation { down: false, turned: true };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = TURN;
    const RULE: Caption = caption!(turn_rule);
    const SIGN_HEADING: Caption = caption!(heading_turned);

    /// Which card is turned to say this many sixes, in a few words for the table of ranks.
    fn sign(sixes: usize) -> CardPhrase {
        say!(turn_sign, sixes)
    }

    /// Returns the orientations that say the sixes. No card is spent on them, so none is laid here.
    #[inline]
    fn lay(
        _card_order: &CardOrder,
        sixes: usize,
        _held: &mut u64,
        _between: &mut [Card],
    ) -> Orientations {
        Orientations { down: 0, turned: sixes as u64 }
    }

    /// How many sixes a row says. Returns `None` if a card after the second is turned, or if
    /// several are.
    #[inline]
    fn read(_card_order: &CardOrder, row: Laid<'_>) -> Option<usize> {
        (row.orientations.turned < 3).then_some(row.orientations.turned as usize)
    }

    /// A statement of what the turned card adds, or of why the row's turns say nothing.
    fn meaning(_card_order: &CardOrder, row: Laid<'_>) -> CardPhrase {
        let turned = row.orientations.turned;
        let position = ordinal(turned.trailing_zeros() as usize);
        match turned {
            0 => say!(turn_none),
            1 | 2 => say!(turn_adds, position, added = 6 * turned),
            _ if turned.count_ones() == 1 => say!(turn_never, position),
            _ => say!(turn_only_one),
        }
    }

    /// The lesson's scene on which card to turn, or on what the turned card adds.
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

    /// Asks the assistant which position to turn, with 0 for none, and the magician what the row
    /// adds.
    fn drill(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask {
        let row = case.answer.laid();
        let kept = case.hidden()[0];
        let meaning = Self::meaning(card_order, row);
        match case.role {
            Role::Assistant => Ask::new(
                row.cards,
                say!(turn_ask_position, kept),
                Wanted::number_among(spelling.sixes, 0..=4),
                WRONG_TURN,
                CardPhrase::statements([say!(chosen_card_is, kept, sum = spelling.sum()), meaning]),
            ),
            Role::Magician => Ask::new(
                &row.placed(),
                say!(turn_ask_added),
                Wanted::number_among(spelling.added(), [0, 6, 12]),
                WRONG_TURN,
                meaning,
            ),
        }
    }

    /// The diagnosis of a partner who took the row to say `taken_sixes`, which it doesn't. The
    /// partner either left the turn out, or mistook it.
    fn diagnose(
        _card_order: &CardOrder,
        case: &Case<'_>,
        taken_sixes: usize,
        detail: CardPhrase,
    ) -> Diagnoses {
        let is_left_out = match case.role {
            Role::Assistant => case.answer.laid().orientations.turned == 0,
            Role::Magician => taken_sixes == 0,
        };
        vec![if is_left_out { NO_TURN } else { WRONG_TURN }.diagnosis(detail)]
    }
}
