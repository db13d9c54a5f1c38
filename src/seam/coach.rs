//! What a person needs, from a method that can be done in the head.

use super::{
    case::Case,
    diagnosis::{Diagnoses, Mistake, Skill},
};
use crate::{
    cards::{Card, Deck, Placed},
    lesson::{Lesson, Words},
};

/// A method, as a practice history knows it.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    /// Its name in a history, which never changes.
    pub name: &'static str,
    /// Its name in a sentence: "the suit method".
    pub title: &'static str,
    /// Its steps.
    pub skills: &'static [Skill],
    /// Every slip that its coach names.
    pub mistakes: &'static [Mistake],
    /// Whether its routines differ so much that each has statistics of its own.
    pub by_routine: bool,
}

pub(crate) trait Coach {
    fn subject(&self) -> &'static Subject;

    /// The subject's steps that this routine has.
    fn skills(&self) -> Vec<Skill> {
        self.subject().skills.to_vec()
    }

    /// A question on one of [`Coach::skills`], from a round that was played rightly. `None` if that
    /// round has no such step; another is dealt.
    fn ask(&self, skill: Skill, case: &Case<'_>) -> Option<Ask>;

    /// At least one account of an assistant's wrong answer, which is the case's. Its cards are
    /// those of the hand, and its hidden ones are those left out of the row.
    fn assistant_slips(&self, case: &Case<'_>) -> Diagnoses;

    /// At least one account of a magician's wrong answer: as many cards of the deck as are hidden,
    /// ascending, but not the case's.
    fn magician_slips(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses;

    /// Enough to perform from, in both roles.
    fn cue_card(&self, deck: &Deck) -> Lesson;

    /// The step from key to hidden card, if the method has just one.
    fn step(&self, _case: &Case<'_>) -> Option<usize> {
        None
    }

    /// Whether this round gives the chance to make a slip again, which was made at this step.
    fn invites(&self, _case: &Case<'_>, _mistake: Mistake, _step: Option<usize>) -> bool {
        true
    }
}

/// A question on one step.
#[derive(Clone, Debug)]
pub(crate) struct Ask {
    /// The cards on the table.
    pub(crate) cards: Vec<Placed>,
    pub(crate) prompt: Words,
    pub(crate) wanted: Wanted,
    /// What a miss is put down to, if no better account fits.
    pub(crate) mistake: Mistake,
    /// Why the right answer is right.
    pub(crate) reason: Words,
}

impl Ask {
    pub(crate) fn new(
        cards: &[impl Copy + Into<Placed>],
        prompt: impl Into<Words>,
        wanted: Wanted,
        mistake: Mistake,
        reason: impl Into<Words>,
    ) -> Self {
        let cards = cards.iter().map(|&card| card.into()).collect();
        Self { cards, prompt: prompt.into(), wanted, mistake, reason: reason.into() }
    }
}

/// What a question asks for.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    /// A valid row for the hand.
    Row,
    /// The hidden cards, which may be any of the deck.
    Hidden,
    /// This card, which may be any of the deck.
    Card(Card),
    /// These cards of the table, in this order, however they lie.
    Cards(Vec<Card>),
    /// Cards of the table, laid in any one of these ways, which all have one length.
    Laid(Vec<Vec<Placed>>),
    /// Cards of the table that make any one of these sets, which all have one size.
    Set(Vec<Vec<Card>>),
    Number(u64),
    Suit(usize),
}
