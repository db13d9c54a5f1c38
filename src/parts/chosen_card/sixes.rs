//! A card's spelling, and what each method that spells adds to the rest.

use std::panic::RefUnwindSafe;

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    interface::{Ask, Case, Diagnoses, Skill, Subject},
    lesson::{CardPhrase, Scene},
    parts::card_order::CardOrder,
};

/// A card in three numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spelling {
    /// Its suit's place, from 0, in the rules' order.
    pub(crate) place: usize,
    /// How many sixes come before the step: 0 to 2.
    pub(crate) sixes: usize,
    pub(crate) step: usize,
}

impl Spelling {
    /// What the sixes add to the step.
    #[inline]
    pub(crate) fn added(self) -> usize {
        6 * self.sixes
    }

    /// From 1 for the ace.
    #[inline]
    pub(crate) fn rank(self) -> usize {
        self.added() + self.step
    }

    /// "10 = 6 + 4".
    pub(crate) fn sum(self) -> String {
        format!("{} = {} + {}", self.rank(), self.added(), self.step)
    }
}

/// A way to say the sixes. Every row that it is given has `SHOW` cards, all face up.
pub(crate) trait SixesCode: Send + Sync + RefUnwindSafe + 'static {
    /// At most 5.
    const SHOW: usize;
    const LIES: Orientation;
    const SUBJECT: &'static Subject;
    /// The step of saying the sixes.
    const SKILL: Skill;
    /// How it goes, in a sentence or two.
    const RULE: &'static str;
    /// A heading, and then a few words for each of 0, 6 and 12.
    const SIGNS: [&'static str; 4];

    /// Lays any cards between the first and the last three, out of those held.
    fn lay(
        card_order: &CardOrder,
        sixes: usize,
        held: &mut u64,
        between: &mut [Card],
    ) -> Orientations;

    /// `None` if the row says no number of sixes.
    fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<usize>;

    /// What the row says of the sixes, and why, or why it says nothing.
    fn meaning(card_order: &CardOrder, row: Laid<'_>) -> CardPhrase;

    /// The lesson's scene on saying or reading them.
    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene;

    /// The drill on the same.
    fn ask(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask;

    /// At least one account of a partner who took the row to say these sixes, which it doesn't.
    /// `detail` sets the one against the other.
    fn slips(
        card_order: &CardOrder,
        case: &Case<'_>,
        meant: usize,
        detail: CardPhrase,
    ) -> Diagnoses;
}
