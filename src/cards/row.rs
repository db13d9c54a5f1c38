//! How the cards of a row lie, and what the magician sees of them.
//!
//! | | The assistant knows | The magician sees |
//! |---|---|---|
//! | One card | [`Placed`] | [`Seen`] |
//! | Several cards | [`Laid`] | [`Row`] |
//!
//! The magician's types give no way to get at the face of a face-down card, so a method can't
//! cheat by looking at one.

use super::hand::{Card, Cards};

/// How one card lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Orientation {
    /// Whether it is face down.
    pub down: bool,
    /// Whether it is turned sideways.
    pub turned: bool,
}

/// How each card of a row lies. The default is face up and straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientations {
    /// Bit n is set if the card at position n is face down.
    pub(crate) down: u64,
    /// Bit n is set if the card at position n is turned sideways.
    pub(crate) turned: u64,
}

impl Orientations {
    /// How many positions have a bit. Any later card lies face up and straight.
    pub(crate) const POSITIONS: usize = 64;
    /// Every card lies face up and straight.
    pub(crate) const PLAIN: Self = Self { down: 0, turned: 0 };

    /// How the card at this position, from 0, lies.
    #[inline]
    pub fn at(self, position: usize) -> Orientation {
        let is_set = |bits: u64| position < Self::POSITIONS && bits >> position & 1 == 1;
        Orientation { down: is_set(self.down), turned: is_set(self.turned) }
    }

    /// The positions of the face-down cards, from left to right.
    #[inline]
    pub(crate) fn down_positions(self) -> impl Iterator<Item = usize> {
        let mut bits = self.down;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let position = bits.trailing_zeros() as usize;
            // This clears the lowest set bit.
            bits &= bits - 1;
            Some(position)
        })
    }

    /// Collects the orientations of a row's cards, from left to right. `None` if a card after the
    /// first 64 is face down or turned.
    pub fn of(orientations: impl IntoIterator<Item = Orientation>) -> Option<Self> {
        let mut all = Self::PLAIN;
        for (position, orientation) in orientations.into_iter().enumerate() {
            all = all.with(position, orientation)?;
        }
        Some(all)
    }

    /// Adds the orientation of a card at a position that is face up and straight so far. `None` as
    /// for [`Orientations::of`].
    #[inline]
    pub(crate) fn with(self, position: usize, orientation: Orientation) -> Option<Self> {
        if position >= Self::POSITIONS {
            return if orientation == Orientation::default() { Some(self) } else { None };
        }
        Some(Self {
            down: self.down | u64::from(orientation.down) << position,
            turned: self.turned | u64::from(orientation.turned) << position,
        })
    }
}

/// One card of a row, as the magician sees it: a face-down card shows no face.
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

    /// The same, lying straight.
    pub(crate) const fn straight(self) -> Self {
        Self { turned: false, ..self }
    }

    /// The card, unless it is face down.
    pub const fn face(self) -> Option<Card> {
        self.face
    }

    /// Whether it is turned sideways.
    pub const fn is_turned(self) -> bool {
        self.turned
    }

    /// A row's cards, with [`UNSEEN`] for those face down, and how they lie. `None` as for
    /// [`Orientations::of`].
    pub(crate) fn split(row: &[Self]) -> Option<(Cards, Orientations)> {
        let orientations =
            Orientations::of(row.iter().map(|&seen| Placed::from(seen).orientation))?;
        Some((row.iter().map(|seen| seen.face.unwrap_or(UNSEEN)).collect(), orientations))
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

/// A placeholder in a list of cards, for a face-down card whose face isn't known. No deck is
/// large enough to have this card.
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

    /// The first `count` cards, and how they lie.
    pub fn first(self, count: usize) -> Self {
        let mask = if count < Orientations::POSITIONS { (1 << count) - 1 } else { u64::MAX };
        let orientations = Orientations {
            down: self.orientations.down & mask,
            turned: self.orientations.turned & mask,
        };
        Self { cards: &self.cards[..count.min(self.cards.len())], orientations }
    }

    /// What the magician sees of the cards.
    #[inline]
    pub const fn row(self) -> Row<'a> {
        Row(self)
    }

    /// The cards that lie face down, from left to right.
    #[inline]
    pub(crate) fn face_down(self) -> impl Iterator<Item = Card> {
        self.orientations.down_positions().map(move |position| self.cards[position])
    }

    /// Each card with its orientation.
    pub fn placed(self) -> Vec<Placed> {
        (0..self.cards.len()).map(|position| self.placed_at(position)).collect()
    }

    /// The card at this position, with its orientation.
    #[inline]
    pub(super) fn placed_at(self, position: usize) -> Placed {
        let card = self.cards[position];
        let face = if card == UNSEEN { None } else { Some(card) };
        Placed { face, orientation: self.orientations.at(position) }
    }
}

/// A row as the magician sees it. Nothing in it leads to the face of a face-down card.
#[derive(Clone, Copy)]
pub struct Row<'a>(Laid<'a>);

impl<'a> Row<'a> {
    /// The cards, if all lie face up and straight.
    #[inline]
    pub fn plain(self) -> Option<&'a [Card]> {
        if self.0.orientations == Orientations::PLAIN { Some(self.0.cards) } else { None }
    }

    /// How its cards lie.
    #[inline]
    pub fn orientations(self) -> Orientations {
        self.0.orientations
    }

    /// What is seen at each position.
    #[inline]
    pub fn seen(self) -> impl ExactSizeIterator<Item = Seen> + Clone {
        self.0.cards.iter().enumerate().map(move |(position, &card)| {
            let Orientation { down, turned } = self.0.orientations.at(position);
            Seen { face: if down { None } else { Some(card) }, turned }
        })
    }

    /// What is seen at each position, in the form that is written or drawn.
    pub fn placed(self) -> Vec<Placed> {
        self.seen().map(Placed::from).collect()
    }

    /// The cards, with [`UNSEEN`] for those face down. Unlike the cards behind the row, they are
    /// safe to copy into anything that the magician gets.
    pub(crate) fn blanked(self) -> Cards {
        self.seen().map(|seen| seen.face.unwrap_or(UNSEEN)).collect()
    }
}
