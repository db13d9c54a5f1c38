//! The second card, which says 0, 6 or 12 by its place among the last four.

use crate::{
    cards::{Card, Laid, Lie, Lies},
    lesson::{Scene, Words},
    parts::{
        pointer::{self, FROM_TOP, POINTER, WRONG_POINTER},
        spelling::{
            slips::{COUNTED_HIDDEN, OWN_SUIT, RANK, WRONG_SPLIT},
            way::{Spelling, Way},
        },
        three::Three,
    },
    phrase::say,
    seam::{Ask, Case, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
};

const SIXES: Skill = Skill::new("sixes", "The second card: 0, 6 or 12");
const NO_SIXES: Mistake = Mistake::new("no-sixes", "left out the 6 or 12", SIXES);
const COUNTED_FIRST: Mistake = Mistake::new("counted-first", "counted the first card again", SIXES);
const WRONG_SIXES: Mistake = Mistake::new("wrong-sixes", "mistook the second card's place", SIXES);

pub(super) const SUBJECT: Subject = Subject {
    name: "any-card",
    title: "the any-card method",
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

impl Way for Second {
    const SHOW: usize = 5;
    const LIES: Lie = Lie { down: false, turned: false };
    const SUBJECT: &'static Subject = &SUBJECT;
    const SKILL: Skill = SIXES;
    const RULE: &'static str = "The second card says 0, 6 or 12, by being the lowest, second lowest \
        or third lowest of the last four cards.";
    const SIGNS: [&'static str; 4] = ["second card", "lowest", "second lowest", "third lowest"];

    #[inline]
    fn lay(three: &Three, sixes: usize, held: &mut u64, between: &mut [Card]) -> Lies {
        between[0] = pointer::take(three, held, sixes);
        Lies::PLAIN
    }

    #[inline]
    fn read(three: &Three, row: Laid<'_>) -> Option<usize> {
        let sixes = pointer::read(three, &row.cards[1..]);
        (sixes < 3 && row.lies == Lies::PLAIN).then_some(sixes)
    }

    fn meaning(three: &Three, row: Laid<'_>) -> Words {
        let meaning = pointer::meaning(three, &row.cards[1..]);
        match Self::read(three, row).map(|sixes| 6 * sixes) {
            Some(added) => say!("{}, which adds {added}", meaning),
            None => say!("{}, which the second card never is", meaning),
        }
    }

    fn scene(three: &Three, case: &Case<'_>, spelling: Spelling) -> Scene {
        let (four, added, rule) = (&case.answer.shown()[1..], spelling.added(), Self::RULE);
        match case.role {
            Role::Assistant => Scene::new(
                format!("Let the second card say {added}"),
                say!(
                    "{rule} For {added} take the {}, {}.",
                    pointer::height(spelling.sixes),
                    four[0]
                ),
            ),
            Role::Magician => Scene::new(
                "Read 0, 6 or 12 from the second card",
                say!(
                    "Leave out the first card. {rule} {}.",
                    Self::meaning(three, case.answer.laid())
                ),
            ),
        }
        .with(pointer::figure(three, four, &["add 0", "add 6", "add 12"]))
    }

    fn ask(three: &Three, case: &Case<'_>, spelling: Spelling) -> Ask {
        let (row, reason) = (case.answer.shown(), Self::meaning(three, case.answer.laid()));
        let (cards, prompt, wanted) = match case.role {
            Role::Assistant => (
                case.as_dealt(&row[1..]),
                say!(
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

    fn slips(three: &Three, case: &Case<'_>, meant: usize, detail: Words) -> Diagnoses {
        let row = case.answer.shown();
        let place = pointer::read(three, &row[1..]);
        let is_first_lower = three.place(row[0]) < three.place(row[1]);
        let fitting = [
            (COUNTED_FIRST, is_first_lower && place + 1 == meant),
            (NO_SIXES, if case.role == Role::Assistant { place == 0 } else { meant == 0 }),
            (WRONG_SIXES, true),
        ];
        pointer::accounts(fitting, &detail)
    }
}
