//! How the cards of a row lie, and what the magician sees of them.

use super::hand::{Card, Cards};

/// How one card lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation {
    /// Whether it is face down.
    pub down: bool,
    /// Whether it is turned sideways.
    pub turned: bool,
}

/// How each card of a row lies. The default is face up and straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientations {
    /// A bit for each place.
    pub(crate) down: u32,
    pub(crate) turned: u32,
}

impl Orientations {
    /// Cards beyond this many lie face up and straight.
    pub(crate) const PLACES: usize = 32;
    pub(crate) const PLAIN: Self = Self { down: 0, turned: 0 };

    /// How the card at this place, from 0, lies.
    #[inline]
    pub fn at(self, place: usize) -> Orientation {
        let has = |bits: u32| place < Self::PLACES && bits >> place & 1 == 1;
        Orientation { down: has(self.down), turned: has(self.turned) }
    }

    /// `None` if a card too far along lies in any but the plain way.
    pub fn of(orientations: impl IntoIterator<Item = Orientation>) -> Option<Self> {
        let mut places = orientations.into_iter().enumerate();
        places.try_fold(Self::PLAIN, |orientations, (place, orientation)| {
            orientations.with(place, orientation)
        })
    }

    /// These lies and one more, at a place that is plain so far. `None` as for [`Orientations::of`].
    #[inline]
    pub(crate) fn with(self, place: usize, orientation: Orientation) -> Option<Self> {
        if place >= Self::PLACES {
            return (orientation == Orientation::default()).then_some(self);
        }
        Some(Self {
            down: self.down | u32::from(orientation.down) << place,
            turned: self.turned | u32::from(orientation.turned) << place,
        })
    }
}

/// One place in a row, as the magician sees it: a face-down card shows no face.
///
/// ```
/// use cheney::{Deck, Seen};
///
/// let ace = Deck::standard().card(0).unwrap();
/// assert_eq!(Seen::face_up(ace).face(), Some(ace));
/// assert_eq!(Seen::face_down().turned().face(), None);
/// assert!(Seen::face_down().turned().is_turned());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seen {
    face: Option<Card>,
    turned: bool,
}

impl Seen {
    /// A card that lies face up and straight.
    pub const fn face_up(card: Card) -> Self {
        Self { face: Some(card), turned: false }
    }

    /// A card that lies face down and straight.
    pub const fn face_down() -> Self {
        Self { face: None, turned: false }
    }

    /// The same, turned sideways.
    #[must_use]
    pub const fn turned(self) -> Self {
        Self { turned: true, ..self }
    }

    /// The card, unless it is face down.
    pub const fn face(self) -> Option<Card> {
        self.face
    }

    /// Whether it is turned sideways.
    pub const fn is_turned(self) -> bool {
        self.turned
    }
}

/// A card as it lies, to be written or drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// `None` if it is face down, and the reader isn't to know it.
    pub face: Option<Card>,
    /// How it lies.
    pub orientation: Orientation,
}

impl From<Card> for Placed {
    fn from(card: Card) -> Self {
        Self { face: Some(card), orientation: Orientation::default() }
    }
}

impl From<Seen> for Placed {
    fn from(Seen { face, turned }: Seen) -> Self {
        Self { face, orientation: Orientation { down: face.is_none(), turned } }
    }
}

/// Stands in a list of cards for a face-down one whose face isn't known. No deck has it.
pub(crate) const UNSEEN: Card = Card(u64::MAX);

/// Cards and how they lie, as the assistant knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid<'a> {
    /// The cards, face-down ones too.
    pub cards: &'a [Card],
    /// How they lie.
    pub orientations: Orientations,
}

impl<'a> Laid<'a> {
    /// Cards that all lie face up and straight.
    #[inline]
    pub const fn plain(cards: &'a [Card]) -> Self {
        Self { cards, orientations: Orientations::PLAIN }
    }

    /// The first `count` of them.
    pub fn first(self, count: usize) -> Self {
        let kept = if count < Orientations::PLACES { (1 << count) - 1 } else { u32::MAX };
        let orientations = Orientations {
            down: self.orientations.down & kept,
            turned: self.orientations.turned & kept,
        };
        Self { cards: &self.cards[..count.min(self.cards.len())], orientations }
    }

    /// What the magician sees of them.
    #[inline]
    pub const fn row(self) -> Row<'a> {
        Row(self)
    }

    /// Each card with its lie.
    pub fn placed(self) -> Vec<Placed> {
        let place = |(at, &card)| Placed {
            face: Some(card).filter(|&card| card != UNSEEN),
            orientation: self.orientations.at(at),
        };
        self.cards.iter().enumerate().map(place).collect()
    }
}

/// A row as the magician sees it. Nothing in it leads to the face of a face-down card.
#[derive(Clone, Copy)]
pub struct Row<'a>(Laid<'a>);

impl<'a> Row<'a> {
    /// The cards, if all lie face up and straight.
    #[inline]
    pub fn plain(self) -> Option<&'a [Card]> {
        (self.0.orientations == Orientations::PLAIN).then_some(self.0.cards)
    }

    /// How its cards lie.
    #[inline]
    pub fn orientations(self) -> Orientations {
        self.0.orientations
    }

    /// What is seen at each place.
    #[inline]
    pub fn seen(self) -> impl ExactSizeIterator<Item = Seen> + Clone {
        self.0.cards.iter().enumerate().map(move |(at, &card)| {
            let Orientation { down, turned } = self.0.orientations.at(at);
            Seen { face: (!down).then_some(card), turned }
        })
    }

    /// The same, to be written or drawn.
    pub fn placed(self) -> Vec<Placed> {
        self.seen().map(Placed::from).collect()
    }

    /// The cards, with [`UNSEEN`] for those face down.
    pub(crate) fn blanked(self) -> Cards {
        self.seen().map(|seen| seen.face.unwrap_or(UNSEEN)).collect()
    }
}

/// A hand as the partners split it: the row of shown cards, and the hidden rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    pub(crate) cards: Cards,
    pub(crate) show: usize,
    pub(crate) orientations: Orientations,
}

impl Answer {
    /// An answer whose first `show` cards lie face up and straight.
    pub(crate) fn plain(cards: &[Card], show: usize) -> Self {
        Self { cards: cards.into(), show, orientations: Orientations::PLAIN }
    }

    /// The shown cards, in the order they are laid down.
    #[inline]
    pub fn shown(&self) -> &[Card] {
        &self.cards[..self.show]
    }

    /// The hidden cards, in deck order.
    #[inline]
    pub fn hidden(&self) -> &[Card] {
        &self.cards[self.show..]
    }

    /// The shown cards, then the hidden ones.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The row as the magician sees it. Only a [`Routine`](crate::Routine) ever lays a card face
    /// down or turned.
    pub fn seen(&self) -> Vec<Seen> {
        self.laid().row().seen().collect()
    }

    /// The row, and how it lies.
    #[inline]
    pub(crate) fn laid(&self) -> Laid<'_> {
        Laid { cards: self.shown(), orientations: self.orientations }
    }

    /// The row as it lies, then the hidden cards.
    #[inline]
    pub(crate) fn whole(&self) -> Laid<'_> {
        Laid { cards: &self.cards, orientations: self.orientations }
    }
}

/// An answer's row as it lies, then its hidden cards.
#[inline]
pub fn laid(answer: &Answer) -> Laid<'_> {
    answer.whole()
}
