//! A drill's question, as a method sets it.

use super::diagnosis::Mistake;
use crate::{
    cards::{Card, Placed},
    lesson::CardPhrase,
};

/// A question on one skill.
#[derive(Clone, Debug)]
pub(crate) struct Ask {
    /// The cards on the table.
    pub(crate) cards: Vec<Placed>,
    pub(crate) prompt: CardPhrase,
    pub(crate) wanted: Wanted,
    /// The mistake that a wrong reply is put down to, if no particular one fits.
    pub(crate) mistake: Mistake,
    /// Why the right answer is right.
    pub(crate) reason: CardPhrase,
}

impl Ask {
    /// A question about these cards on the table. They may be plain [`Card`]s, which lie face up
    /// and straight, or [`Placed`] ones. The other arguments are the fields of the same names.
    pub(crate) fn new(
        cards: &[impl Copy + Into<Placed>],
        prompt: impl Into<CardPhrase>,
        wanted: Wanted,
        mistake: Mistake,
        reason: impl Into<CardPhrase>,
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
    /// This number, such as a step.
    Number {
        right: u64,
        /// The numbers that make sense as answers, or none if they are too many to offer.
        choices: Vec<u64>,
    },
    /// This suit, by the number that `playing::suit` gives it.
    Suit(usize),
}

impl Wanted {
    /// A number that is one of a few, which a front end can offer as buttons.
    pub(crate) fn number_among(right: usize, choices: impl IntoIterator<Item = usize>) -> Self {
        let choices = choices.into_iter().map(|choice| choice as u64).collect();
        Self::Number { right: right as u64, choices }
    }

    /// A number that must be typed.
    pub(crate) fn number(right: u64) -> Self {
        Self::Number { right, choices: Vec::new() }
    }
}
