//! A round in which each shown card has a tag, such as "key" or "low", for the figures of a lesson.
//!
//! A card that is **lit** is highlighted, as the one that its scene is about.

use crate::{
    cards::Card,
    interface::Case,
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
};

/// A round with a tag for each shown card, so that all the figures of a lesson label the cards
/// alike.
#[derive(Clone)]
pub(crate) struct TaggedRound<'a> {
    pub(crate) case: Case<'a>,
    /// The tag of each shown card, from the left.
    tags: Vec<CardPhrase>,
}

impl<'a> TaggedRound<'a> {
    /// Tags a case's row. `tag_at` gives the tag of the shown card at a position, counted from 0.
    pub(crate) fn new(case: &Case<'a>, tag_at: impl Fn(usize) -> CardPhrase) -> Self {
        let positions = 0..case.answer.shown().len();
        Self { case: *case, tags: positions.map(tag_at).collect() }
    }

    /// The row as it lies, with every card tagged and those in `lit` lit.
    pub(crate) fn row_figure(&self, lit: &[Card]) -> Figure {
        let shown = self.case.answer.shown();
        Figure::row(&self.case.answer.laid().placed(), |at, _| {
            (self.tags[at].clone(), lit.contains(&shown[at]))
        })
    }

    /// Cards that the assistant still holds, with every card tagged and those in `lit` lit.
    pub(crate) fn held_figure(&self, cards: &[Card], lit: &[Card]) -> Figure {
        let shown = self.case.answer.shown();
        Figure::row(cards, |_, card| {
            let position = shown.iter().position(|&other| other == card);
            (position.map_or(say!(tag_hidden), |at| self.tags[at].clone()), lit.contains(&card))
        })
    }

    /// The scene that ends an assistant's lesson: `text`, and then the row to lay.
    pub(crate) fn laying_scene(&self, text: impl Into<CardPhrase>) -> Scene {
        self.case.laying_scene(text, |at| self.tags[at].clone())
    }

    /// The figure that ends a magician's lesson: the row, with the hidden cards lit beside it.
    pub(crate) fn revealed_figure(&self) -> Figure {
        self.case.revealed_figure(|at| self.tags[at].clone())
    }
}
