//! How the course brings in a unit's idea: the learner tries something first, and is told why
//! afterwards.

use crate::{
    cards::Card,
    lesson::{CardPhrase, Figure, Scene},
};

/// An idea, as the course first shows it.
pub(crate) struct Idea {
    /// Tells one unit's ideas apart. The course brings in each once, however many rounds have it.
    pub(crate) name: &'static str,
    /// Just enough for the learner to try.
    pub(crate) invitation: CardPhrase,
    /// Something to look at while trying.
    pub(crate) figure: Option<Figure>,
    /// What to try. Without one, the learner tries the unit's drill.
    pub(crate) experiment: Option<Experiment>,
    /// What the learner is told afterwards.
    pub(crate) explanation: Vec<Scene>,
}

impl Idea {
    /// An idea that the learner first meets in the unit's drill.
    pub(crate) fn new(
        name: &'static str,
        invitation: impl Into<CardPhrase>,
        explanation: Vec<Scene>,
    ) -> Self {
        Self { name, invitation: invitation.into(), figure: None, experiment: None, explanation }
    }
}

/// Something to play with, in which a learner can find an idea out.
#[derive(Clone, Debug)]
pub enum Experiment {
    /// Pick one card more than there are groups, with no two from one group. It can't be done.
    AvoidPair {
        /// The suits or circles.
        groups: Vec<Group>,
    },
    /// Move two cards round a circle, to be more than half of it apart both ways. It can't be done.
    SpreadApart {
        /// The circle's cards, clockwise.
        circle: Vec<Card>,
    },
    /// Lay some cards in every order.
    FindOrders {
        /// The cards, lowest first.
        cards: Vec<Card>,
    },
}

/// A suit or a circle.
#[derive(Clone, Debug)]
pub struct Group {
    /// What it is called: "hearts", or "circle 2".
    pub name: CardPhrase,
    /// Its cards.
    pub cards: Vec<Card>,
}
