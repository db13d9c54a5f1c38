//! The turn, which adds 6 on the first card and 12 on the second.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::caption,
    interface::{Ask, Case, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::{
        card_order::CardOrder,
        chosen_card::{
            mistakes::{COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
            sixes::{SixesCode, Spelling},
        },
        pointer::{self, FROM_TOP, POINTER, WRONG_POINTER},
    },
    phrase::english,
    text::ordinal,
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

// With a bit for each place, the turned cards are the number of sixes: 0, 0b01 or 0b10.
impl SixesCode for Turn {
    const SHOW: usize = 4;
    const LIES: Orientation = Orientation { down: false, turned: true };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = TURN;
    const RULE: &'static str = "A card turned sideways adds 6 if it is the first, and 12 if it is \
        the second, which is still one of the last three. No turn adds 0.";
    const SIGNS: [&'static str; 4] = ["turned", "none", "first", "second"];

    #[inline]
    fn lay(_: &CardOrder, sixes: usize, _: &mut u64, _: &mut [Card]) -> Orientations {
        Orientations { down: 0, turned: sixes as u32 }
    }

    #[inline]
    fn read(_: &CardOrder, row: Laid<'_>) -> Option<usize> {
        (row.orientations.turned < 3).then_some(row.orientations.turned as usize)
    }

    fn meaning(_: &CardOrder, row: Laid<'_>) -> CardPhrase {
        let (turned, which) =
            (row.orientations.turned, ordinal(row.orientations.turned.trailing_zeros() as usize));
        match turned {
            0 => "no card is turned, which adds 0".into(),
            1 | 2 => format!("the {which} card is turned, which adds {}", 6 * turned).into(),
            _ if turned.is_power_of_two() => format!("the {which} card is never turned").into(),
            _ => "at most one card is ever turned".into(),
        }
    }

    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene {
        let (row, added, rule) = (case.answer.laid(), spelling.added(), Self::RULE);
        let tag = |at| ["adds 6", "adds 12"].get(at).copied().unwrap_or_default();
        match case.role {
            Role::Assistant => {
                let action = [
                    "leave every card straight",
                    "turn the first card",
                    "turn the card that the next step puts second",
                ][spelling.sixes];
                Scene::new(
                    format!("Let the turn say {added}"),
                    format!("{rule} For {added}, {action}."),
                )
            }
            Role::Magician => Scene::new(
                "Read 0, 6 or 12 from the turn",
                english!("{rule} Here {}.", Self::meaning(card_order, row)),
            ),
        }
        .with(Figure::row(&row.placed(), |at, card| {
            (if card.orientation.turned { tag(at) } else { "" }, card.orientation.turned)
        }))
    }

    fn ask(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask {
        let (row, kept) = (case.answer.laid(), case.hidden()[0]);
        let meaning = Self::meaning(card_order, row);
        match case.role {
            Role::Assistant => Ask::new(
                row.cards,
                english!(
                    "The spectator keeps {}. Which position do you turn? Say 0 for none.",
                    kept
                ),
                Wanted::Number(spelling.sixes as u64),
                WRONG_TURN,
                english!("{} is {}, so {}", kept, spelling.sum(), meaning),
            ),
            Role::Magician => Ask::new(
                &row.placed(),
                "What does this row add to the step: 0, 6 or 12?",
                Wanted::Number(spelling.added() as u64),
                WRONG_TURN,
                meaning,
            ),
        }
    }

    fn slips(_: &CardOrder, case: &Case<'_>, meant: usize, detail: CardPhrase) -> Diagnoses {
        let is_left_out = match case.role {
            Role::Assistant => case.answer.laid().orientations.turned == 0,
            Role::Magician => meant == 0,
        };
        pointer::accounts([(NO_TURN, is_left_out), (WRONG_TURN, !is_left_out)], &detail)
    }
}
