//! Lessons as data. A method writes its lesson once; the terminal, the page and a notebook each
//! have one renderer, which knows the figures and no method.

use crate::{
    cards::{Card, Deck, Placed, Style, write::placed_name},
    phrase::{Argument, Phrase},
};

/// Words with cards among them, which a front end writes in its own style.
pub type CardPhrase = Phrase<Placed>;

impl From<Placed> for CardPhrase {
    fn from(card: Placed) -> Self {
        Self::item(card)
    }
}

impl From<Card> for CardPhrase {
    /// A phrase that holds just this card, face up and straight.
    fn from(card: Card) -> Self {
        Self::item(card.into())
    }
}

impl From<Placed> for Argument<Placed> {
    /// Lets a card, as it lies, be an argument of `say!`.
    fn from(card: Placed) -> Self {
        Self::Phrase(card.into())
    }
}

impl From<Card> for Argument<Placed> {
    /// Lets a card be an argument of `say!`. It is drawn face up and straight.
    fn from(card: Card) -> Self {
        Self::Phrase(card.into())
    }
}

impl CardPhrase {
    /// Cards with commas between them.
    pub(crate) fn list(cards: &[impl Copy + Into<Self>]) -> Self {
        Self::join(cards.iter().copied(), ", ")
    }

    /// Cards with spaces between them, as they lie on the table.
    pub(crate) fn spaced(cards: &[Card]) -> Self {
        Self::join(cards.iter().copied(), " ")
    }

    /// Cards from the lowest up, with `<` between them.
    pub(crate) fn ascending(cards: &[Card]) -> Self {
        Self::join(cards.iter().copied(), " < ")
    }

    /// The plain text in this deck's language, with its cards in this style.
    pub fn text(&self, deck: &Deck, style: Style) -> String {
        deck.language.speak(|| self.worded(|&card| placed_name(deck, card, style)))
    }
}

/// How one answer comes about, or a cue card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// Its parts, in order.
    pub scenes: Vec<Scene>,
}

impl<const N: usize> From<[Scene; N]> for Lesson {
    fn from(scenes: [Scene; N]) -> Self {
        Self { scenes: scenes.into() }
    }
}

/// One part of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// What to do, in a few words.
    pub title: CardPhrase,
    /// How, and why.
    pub text: CardPhrase,
    /// What to look at.
    pub figures: Vec<Figure>,
}

impl Scene {
    /// A scene with no figures yet.
    pub(crate) fn new(title: impl Into<CardPhrase>, text: impl Into<CardPhrase>) -> Self {
        Self { title: title.into(), text: text.into(), figures: Vec::new() }
    }

    /// Adds a figure, after any that the scene has.
    pub(crate) fn with(mut self, figure: Figure) -> Self {
        self.figures.push(figure);
        self
    }
}

/// A drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Cards from left to right.
    Row(Vec<Spot>),
    /// Cards in a ring, clockwise from the top, and a count along it.
    Circle {
        /// The ring.
        cards: Vec<Card>,
        /// Indexes into `cards`: the key's, then that of each card that is counted, up to the
        /// hidden card's. Empty on a cue card.
        path: Vec<usize>,
    },
    /// Cells in rows of equal length. The first row and the first column are headings.
    Table {
        /// The cells.
        rows: Vec<Vec<CardPhrase>>,
        /// The row and column of the cell that is highlighted, if one is.
        lit: Option<(usize, usize)>,
    },
    /// A line of arithmetic.
    Sum(CardPhrase),
}

/// A card in a [`Figure::Row`], with its label and its highlight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The card.
    pub card: Placed,
    /// A word or two under it, or none.
    pub tag: CardPhrase,
    /// Whether it is highlighted, as a card that the scene is about.
    pub lit: bool,
}

impl Figure {
    /// A row of cards. `mark` is given each card's position and the card, and answers with its tag
    /// and whether it is lit.
    pub(crate) fn row<C: Copy + Into<Placed>, T: Into<CardPhrase>>(
        cards: &[C],
        mark: impl Fn(usize, C) -> (T, bool),
    ) -> Self {
        let spots = cards.iter().enumerate().map(|(position, &card)| {
            let (tag, lit) = mark(position, card);
            Spot { card: card.into(), tag: tag.into(), lit }
        });
        Self::Row(spots.collect())
    }

    /// A row of cards without tags, in which some are lit.
    pub(crate) fn lit_row(cards: &[Card], lit: &[Card]) -> Self {
        Self::row(cards, |_, card| (CardPhrase::default(), lit.contains(&card)))
    }

    /// A row in which only one card is lit and has a tag.
    pub(crate) fn row_with_tag(
        cards: &[impl Copy + Into<Placed>],
        tagged: Card,
        tag: CardPhrase,
    ) -> Self {
        Self::row(cards, |_, card| {
            let is_tagged = card.into().face == Some(tagged);
            (if is_tagged { tag.clone() } else { CardPhrase::default() }, is_tagged)
        })
    }

    /// A table of two rows, each with its heading. Each pair makes a column. `lit` is the index of
    /// the pair whose lower cell is highlighted.
    pub(crate) fn pairs(
        headings: [impl Into<CardPhrase>; 2],
        pairs: impl IntoIterator<Item = (impl Into<CardPhrase>, impl Into<CardPhrase>)>,
        lit: Option<usize>,
    ) -> Self {
        let mut rows = headings.map(|heading| vec![heading.into()]);
        for (above, below) in pairs {
            rows[0].push(above.into());
            rows[1].push(below.into());
        }
        Self::Table { rows: rows.into(), lit: lit.map(|column| (1, column + 1)) }
    }
}
