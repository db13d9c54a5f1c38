//! The second card, which says 0, 6 or 12 by its place among the last four.

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::caption,
    interface::{Ask, Case, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
    lesson::{CardPhrase, Scene},
    parts::{
        card_order::CardOrder,
        chosen_card::{
            mistakes::{COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
            sixes::{SixesCode, Spelling},
        },
        pointer::{self, FROM_TOP, POINTER, WRONG_POINTER},
    },
    phrase::english,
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
    const LIES: Orientation = Orientation { down: false, turned: false };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = SIXES;
    const RULE: &'static str = "The second card says 0, 6 or 12, by being the lowest, second lowest \
        or third lowest of the last four cards.";
    const SIGNS: [&'static str; 4] = ["second card", "lowest", "second lowest", "third lowest"];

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
        let meaning = pointer::meaning(card_order, &row.cards[1..]);
        match Self::read(card_order, row).map(|sixes| 6 * sixes) {
            Some(added) => english!("{}, which adds {added}", meaning),
            None => english!("{}, which the second card never is", meaning),
        }
    }

    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene {
        let (four, added, rule) = (&case.answer.shown()[1..], spelling.added(), Self::RULE);
        match case.role {
            Role::Assistant => Scene::new(
                format!("Let the second card say {added}"),
                english!(
                    "{rule} For {added} take the {}, {}.",
                    pointer::height(spelling.sixes),
                    four[0]
                ),
            ),
            Role::Magician => Scene::new(
                "Read 0, 6 or 12 from the second card",
                english!(
                    "Leave out the first card. {rule} {}.",
                    Self::meaning(card_order, case.answer.laid())
                ),
            ),
        }
        .with(pointer::figure(card_order, four, &["add 0", "add 6", "add 12"]))
    }

    fn ask(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask {
        let (row, reason) = (case.answer.shown(), Self::meaning(card_order, case.answer.laid()));
        let (cards, prompt, wanted) = match case.role {
            Role::Assistant => (
                case.as_dealt(&row[1..]),
                english!(
                    "The spectator keeps {}, and the first card is laid. Which of these comes second?",
                    case.hidden()[0]
                ),
                Wanted::Cards(row[1..2].to_vec()),
            ),
            Role::Magician => (
                row.to_vec(),
                "What does the second card add: 0, 6 or 12?".into(),
                Wanted::Number(spelling.added() as u64),
            ),
        };
        Ask::new(&cards, prompt, wanted, WRONG_SIXES, reason)
    }

    fn slips(
        card_order: &CardOrder,
        case: &Case<'_>,
        meant: usize,
        detail: CardPhrase,
    ) -> Diagnoses {
        let row = case.answer.shown();
        let place = pointer::read(card_order, &row[1..]);
        let is_first_lower = card_order.place(row[0]) < card_order.place(row[1]);
        let fitting = [
            (COUNTED_FIRST, is_first_lower && place + 1 == meant),
            (NO_SIXES, if case.role == Role::Assistant { place == 0 } else { meant == 0 }),
            (WRONG_SIXES, true),
        ];
        pointer::accounts(fitting, &detail)
    }
}
