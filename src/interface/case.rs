//! The two partners, and one round as a method is asked about it.

use std::fmt;

use crate::{
    cards::{Answer, Card, Deck, Row},
    lesson::{CardPhrase, Figure, Scene},
    phrase::{Choice, say},
};

/// One of the two partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub enum Role {
    /// Sees the hand, and lays the row.
    Assistant,
    /// Sees the row, and names the hidden cards.
    Magician,
}

impl Role {
    /// The other role.
    #[must_use]
    pub fn partner(self) -> Self {
        match self {
            Self::Assistant => Self::Magician,
            Self::Magician => Self::Assistant,
        }
    }

    /// The role's name in links, histories and the catalogue.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Assistant { "assistant" } else { "magician" }
    }

    /// The role as an argument of a message, which has a variant for each.
    pub(crate) fn choice(self) -> Choice {
        Choice(self.name())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A round, as one partner knows it.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub(crate) deck: &'a Deck,
    pub(crate) role: Role,
    pub(crate) round: u64,
    /// The hand as it was dealt. A magician may have only the cards that can be seen or named.
    pub(crate) hand: &'a [Card],
    /// The row and the hidden cards. For a magician, a face-down card of the row has no face, so
    /// code that serves both roles should read the row through [`Case::row`].
    pub(crate) answer: &'a Answer,
}

impl<'a> Case<'a> {
    /// The row as the magician sees it, with no face for a card that lies face down.
    pub(crate) fn row(&self) -> Row<'a> {
        self.answer.laid().row()
    }

    pub(crate) fn hidden(&self) -> &'a [Card] {
        self.answer.hidden()
    }

    /// These cards in the order they were dealt in. A drill shows them so, to give nothing of its
    /// answer away.
    pub(crate) fn as_dealt(&self, cards: &[Card]) -> Vec<Card> {
        self.hand.iter().copied().filter(|card| cards.contains(card)).collect()
    }

    /// The scene that ends an assistant's lesson: `text`, and then the row to lay. `tag_at` gives
    /// the tag of the shown card at each position.
    pub(crate) fn laying_scene<T: Into<CardPhrase>>(
        &self,
        text: impl Into<CardPhrase>,
        tag_at: impl Fn(usize) -> T,
    ) -> Scene {
        let row = self.answer.laid().placed();
        let show = say!(lay_text, row = CardPhrase::list(&row));
        let figure = Figure::row(&self.answer.whole().placed(), |position, _| {
            if position < row.len() {
                (tag_at(position).into(), true)
            } else {
                (say!(tag_hidden), false)
            }
        });
        Scene::new(say!(lay_title), CardPhrase::sentences([text.into(), show])).with(figure)
    }

    /// The figure that ends a magician's lesson: the row, with the hidden cards lit beside it.
    /// `tag_at` gives the tag of the shown card at each position.
    pub(crate) fn revealed_figure<T: Into<CardPhrase>>(
        &self,
        tag_at: impl Fn(usize) -> T,
    ) -> Figure {
        let shown = self.answer.shown().len();
        Figure::row(&self.answer.whole().placed(), |position, _| {
            if position < shown {
                (tag_at(position).into(), false)
            } else {
                (say!(tag_hidden), true)
            }
        })
    }
}
