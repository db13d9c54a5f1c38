//! The second stage: from shown cards and a token to a row, and back.
//!
//! Say that the shown cards have A arrangements. The token's remainder on division by A picks the
//! arrangement, counting from 0 in dictionary order. The quotient, in binary, picks the turned
//! cards: the bit worth 2ⁱ is for the shown card that has i lower ones.
//!
//! Hidden cards that lie in the row are all alike, and come before every face in the dictionary.
//! With the faces 1 and 2 and one back, the arrangements from 0 are `XX 1 2`, `XX 2 1`, `1 XX 2`,
//! `1 2 XX`,
//! `2 XX 1` and `2 1 XX`.

use crate::{
    cards::{Card, Cards, Orientations, Row, Seen},
    parts::{card_set::SortedCards, order, token_int::TokenInt},
    trick::{Trick, variant::Layout},
};

/// Lays tokens as the rows of one trick, and reads them back.
pub(super) struct Laying<T> {
    layout: Layout,
    /// How many face-down cards a row has.
    backs: usize,
    may_turn: bool,
    /// A: how many arrangements the shown cards have.
    pub(super) arrangements: T,
}

/// What a row says, in its two parts.
pub(super) struct Reading<T> {
    /// The face-up cards, from left to right.
    pub(super) shown: Cards,
    /// The number of the arrangement.
    pub(super) arrangement: T,
    /// The number that the turned cards spell.
    pub(super) turns: u64,
}

impl<T: TokenInt> Laying<T> {
    /// The laying for a trick whose shown cards have this many arrangements.
    pub(super) fn new(trick: &Trick, arrangements: T) -> Self {
        Self {
            layout: trick.variant.layout,
            backs: trick.row_length() - trick.show(),
            may_turn: trick.variant.orientations().turned,
            arrangements,
        }
    }

    /// Fills `row` with the arrangement that says this token, and returns how its cards lie. The
    /// shown and the hidden cards must each be ascending.
    #[inline]
    pub(super) fn lay(
        &self,
        shown: &mut [Card],
        hidden: &[Card],
        token: T,
        row: &mut [Card],
    ) -> Orientations {
        let (turns, arrangement) = token.div_rem(&self.arrangements);
        let mut orientations = Orientations::PLAIN;
        match self.layout {
            Layout::Ordered => {
                order::arrange(&SortedCards::from_ascending(shown), arrangement, row)
            }
            Layout::Unordered => row.copy_from_slice(shown),
            Layout::HiddenInRow => {
                orientations.down = self.arrange_with_backs(shown, hidden, arrangement, row);
            }
        }
        let turns = turns.saturating_u64();
        if turns != 0 {
            for (position, &card) in row.iter().enumerate() {
                if !orientations.at(position).down {
                    orientations.turned |= (turns >> lower_count(shown, card) & 1) << position;
                }
            }
        }
        orientations
    }

    /// Fills `row` with the arrangement of faces and backs that has this number. Returns a mask of
    /// the face-down positions.
    #[inline]
    fn arrange_with_backs(
        &self,
        shown: &[Card],
        mut hidden: &[Card],
        mut number: T,
        row: &mut [Card],
    ) -> u64 {
        let mut faces = Cards::from_slice(shown);
        let mut down = 0;
        let mut arrangements = self.arrangements.clone();
        for (position, slot) in row.iter_mut().enumerate() {
            let fork = Fork::new(arrangements, faces.len(), hidden.len());
            if number < fork.with_back {
                *slot = hidden[0];
                hidden = &hidden[1..];
                down |= 1 << position;
                arrangements = fork.with_back;
            } else {
                let (index, rest) = (number - fork.with_back).div_rem(&fork.with_each_face);
                *slot = faces.remove(index.saturating_u64() as usize);
                number = rest;
                arrangements = fork.with_each_face;
            }
        }
        down
    }

    /// Reads a row. Returns `None` if its cards lie in a way that this trick doesn't allow. It
    /// doesn't check the faces.
    #[inline]
    pub(super) fn read(&self, row: Row<'_>) -> Option<Reading<T>> {
        let Orientations { down, turned } = row.orientations();
        let is_wrongly_turned = turned != 0 && !self.may_turn || turned & down != 0;
        if down.count_ones() as usize != self.backs || is_wrongly_turned {
            return None;
        }
        let shown: Cards = row.seen().filter_map(Seen::face).collect();
        let arrangement = match self.layout {
            Layout::Ordered => order::number(&shown),
            Layout::Unordered => T::zero(),
            Layout::HiddenInRow => {
                let terms = self.terms_with_backs(&shown, row.orientations());
                terms.fold(T::zero(), |sum, term| sum + term)
            }
        };
        let mut turns = 0;
        if turned != 0 {
            for card in row.seen().filter(|card| card.is_turned()).filter_map(Seen::face) {
                turns |= 1 << lower_count(&shown, card);
            }
        }
        Some(Reading { shown, arrangement, turns })
    }

    /// For each position of a row with backs, how many arrangements first differ from it there, by
    /// having a lower card. These add up to the arrangement's number. `shown` is the row's faces.
    #[inline]
    pub(super) fn terms_with_backs(
        &self,
        shown: &[Card],
        orientations: Orientations,
    ) -> impl Iterator<Item = T> {
        let mut faces = shown;
        let mut backs = self.backs;
        let mut arrangements = self.arrangements.clone();
        (0..shown.len() + backs).map(move |position| {
            let fork = Fork::new(arrangements.clone(), faces.len(), backs);
            if orientations.at(position).down {
                backs -= 1;
                arrangements = fork.with_back;
                return T::zero();
            }
            let lower_faces = order::digit(faces, 0);
            faces = &faces[1..];
            arrangements = fork.with_each_face.clone();
            fork.with_back + fork.with_each_face * T::from(lower_faces)
        })
    }

    /// The token that a row says.
    #[inline]
    pub(super) fn token(&self, reading: &Reading<T>) -> T {
        T::from(reading.turns) * self.arrangements.clone() + reading.arrangement.clone()
    }
}

/// How the arrangements of some faces and backs divide by their first card.
struct Fork<T> {
    /// How many start with a back.
    with_back: T,
    /// How many start with any one face.
    with_each_face: T,
}

impl<T: TokenInt> Fork<T> {
    /// Each of the cards comes first equally often, and the backs count together.
    #[inline]
    fn new(arrangements: T, faces: usize, backs: usize) -> Self {
        if faces == 0 {
            return Self { with_back: arrangements, with_each_face: T::zero() };
        }
        let with_each_face = arrangements.div_by_count(faces + backs);
        Self { with_back: with_each_face.clone() * T::from(backs as u64), with_each_face }
    }
}

/// How many of the shown cards are lower than this one.
#[inline]
pub(super) fn lower_count(shown: &[Card], card: Card) -> usize {
    shown.iter().filter(|&&other| other < card).count()
}
