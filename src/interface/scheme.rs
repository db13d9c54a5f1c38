//! A method, set up for one trick.

use std::panic::RefUnwindSafe;

use super::{
    batch::{self, HandBatch},
    case::Case,
    coach::Coach,
    diagnosis::{Diagnosis, Mistake},
    dump::Dump,
    roles::Roles,
};
use crate::{
    advice::Advice,
    cards::{Answer, Card, Hand, Orientation, Row},
    lesson::{CardPhrase, Lesson},
    rules::Rules,
    trick::Trick,
};

/// A round as a solver played it.
pub(crate) struct Played {
    pub(crate) round: u64,
    pub(crate) hand: Hand,
    pub(crate) answer: Answer,
}

/// What would make a solver's answers right.
pub(crate) struct RightIf {
    /// As in "sorted rank-first".
    pub(crate) condition: Advice,
    /// The slips that go with it.
    pub(crate) mistakes: Vec<Mistake>,
    /// If it comes down to one slip: what that was in the first wrong answer, and in how many it is.
    pub(crate) sole_fault: Option<(Diagnosis, u64)>,
}

/// Beside its two calls, a method must give only its lesson.
pub(crate) trait Scheme: Roles + Send + Sync + RefUnwindSafe {
    /// How a valid answer comes about. The last scene's text names the row to an assistant, and the
    /// hidden cards to a magician.
    fn lesson(&self, case: &Case<'_>) -> Lesson;

    /// Its coach, if people can do it in their heads.
    fn coach(&self) -> Option<&dyn Coach> {
        None
    }

    /// The answers to a good hand that the magician reads rightly, in any order. Empty means that
    /// there is just that of [`Roles::assist`].
    fn answers(&self, _hand: &[Card], _round: u64) -> Vec<Answer> {
        Vec::new()
    }

    /// Why no hand leads to a row whose faces are distinct cards of the deck.
    fn refusal(&self, _row: Row<'_>, _round: u64) -> Option<CardPhrase> {
        None
    }

    /// Whether the spectator chooses the hidden card, which is then the last of the hand.
    fn spectator_chooses(&self) -> bool {
        false
    }

    /// Whether a card of some row lies face down, and whether one lies turned.
    fn orientations(&self) -> Orientation {
        Orientation::default()
    }

    /// The rules that it plays by, and the keys of a rules file that make a difference to it.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        None
    }

    /// The first round of each kind in which it plays differently.
    fn rounds(&self) -> Vec<u64> {
        vec![1]
    }

    /// Hands on which solvers go wrong, simplest first.
    fn edge_cases(&self, trick: &Trick) -> Vec<Hand> {
        ends_of_deck(trick)
    }

    /// Another agreement under which all these rounds would be right, or with `exact`, the default.
    fn right_if(&self, _played: &[Played], _exact: bool) -> Option<RightIf> {
        None
    }

    /// For a magician's text that names no card: the text with one slip undone, and that slip.
    fn mend(&self, _case: &Case<'_>, _said: &str) -> Option<(String, Diagnosis)> {
        None
    }

    /// Its ladder or plan, if it plays by one.
    fn dump(&self) -> Option<Dump> {
        None
    }

    /// Plays a batch through both roles, and returns how many hands that was.
    fn play(&self, batch: HandBatch<'_>) -> u64 {
        batch::play(self, batch)
    }
}

/// The lowest cards, the highest, and each mixture of the two ends.
pub(crate) fn ends_of_deck(trick: &Trick) -> Vec<Hand> {
    let (deck, size) = (trick.deck().size(), trick.hand() as u64);
    let ends = |low: u64| Hand((0..low).chain(deck - (size - low)..deck).map(Card).collect());
    (0..=size).rev().map(ends).collect()
}
