//! A card as three numbers, and the trait by which each method says the middle one.
//!
//! The ten of hearts is the suit at place 2, one six, and step 4, since 10 = 6 + 4. Every method
//! here says the suit and the step in the same way. They differ only in how they say the sixes.

use std::panic::RefUnwindSafe;

use crate::{
    cards::{Card, Laid, Orientation, Orientations},
    catalogue::Caption,
    interface::{Ask, Case, Diagnoses, Skill, Subject},
    lesson::{CardPhrase, Scene},
    parts::card_order::CardOrder,
};

/// A card in three numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spelling {
    /// Its suit's place, from 0, in the rules' order.
    pub(crate) suit_place: usize,
    /// How many sixes come before the step: 0 to 2.
    pub(crate) sixes: usize,
    /// What the order of the last three cards says: 1 to 6.
    pub(crate) step: usize,
}

impl Spelling {
    /// What the sixes add to the step.
    #[inline]
    pub(crate) fn added(self) -> usize {
        6 * self.sixes
    }

    /// The rank that is spelt, from 1 for the ace. A wrong row may spell one above the king's 13.
    #[inline]
    pub(crate) fn rank(self) -> usize {
        self.added() + self.step
    }

    /// The rank written out as its sixes and its step, for lessons and diagnoses: "10 = 6 + 4".
    pub(crate) fn sum(self) -> String {
        format!("{} = {} + {}", self.rank(), self.added(), self.step)
    }
}

/// A way to say the sixes. Every row that it is given has `SHOW` cards, all face up.
pub(crate) trait SixesCode: Send + Sync + RefUnwindSafe + 'static {
    /// How many cards are shown, which is at most 5.
    const SHOW: usize;
    /// Whether it ever lays a card face down, and whether turned.
    const ORIENTATIONS: Orientation;
    /// The method's name, and the skills and mistakes that a practice history records for it.
    const SUBJECT: &'static Subject;
    /// The skill of saying and reading the sixes.
    const SKILL: Skill;
    /// How the sixes are said, in a sentence or two.
    const RULE: Caption;
    /// The heading over the three signs in a table.
    const SIGN_HEADING: Caption;

    /// A few words for the sign that says this many sixes.
    fn sign(sixes: usize) -> CardPhrase;

    /// Says the sixes: lays any cards that come between the first and the last three, taking them
    /// out of the set `held`, and returns how the row's cards lie. `held` has a bit for each card's
    /// place in the sorting order.
    fn lay(
        card_order: &CardOrder,
        sixes: usize,
        held: &mut u64,
        between: &mut [Card],
    ) -> Orientations;

    /// How many sixes a row says. `None` if it has no valid sign.
    fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<usize>;

    /// A statement of what the row adds and why, or of why it has no valid sign.
    fn meaning(card_order: &CardOrder, row: Laid<'_>) -> CardPhrase;

    /// The lesson's scene on saying or reading the sixes.
    fn scene(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Scene;

    /// The drill on saying or reading the sixes.
    fn drill(card_order: &CardOrder, case: &Case<'_>, spelling: Spelling) -> Ask;

    /// At least one diagnosis of a partner who took the row to say `taken_sixes`, which it doesn't.
    /// Each has `detail` as its detail.
    fn diagnose(
        card_order: &CardOrder,
        case: &Case<'_>,
        taken_sixes: usize,
        detail: CardPhrase,
    ) -> Diagnoses;
}
