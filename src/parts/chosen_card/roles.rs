//! The two calls of a method that spells.

use std::marker::PhantomData;

use super::sixes::{SixesCode, Spelling};
use crate::{
    cards::{Card, Laid, Orientations, Row, playing},
    interface::Roles,
    parts::{card_order::CardOrder, pointer},
    rules::Rules,
};

pub(crate) struct Speller<W> {
    pub(super) rules: Rules,
    pub(super) card_order: CardOrder,
    /// Each card's suit place, sixes and step.
    spellings: [[u8; 3]; 64],
    way: PhantomData<W>,
}

impl<W: SixesCode> Roles for Speller<W> {
    #[inline]
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
        let (card_order, hand, laid) =
            (&self.card_order, hand.get(..W::SHOW + 1)?, laid.get_mut(..W::SHOW + 1)?);
        let kept = hand[W::SHOW];
        let mut held = card_order.held(52, hand)? ^ 1 << card_order.place(kept);
        let Spelling { place, sixes, step } = self.spell(kept);
        laid[0] = pointer::take(card_order, &mut held, place);
        let orientations = W::lay(card_order, sixes, &mut held, &mut laid[1..W::SHOW - 3]);
        [laid[W::SHOW - 3], laid[W::SHOW - 2], laid[W::SHOW - 1]] = card_order.lay_set(held, step);
        laid[W::SHOW] = kept;
        Some(orientations)
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        let faces = Self::faces(row)?;
        let row = Laid { cards: &faces[..W::SHOW], orientations: row.orientations() };
        let held = self.card_order.held(52, row.cards)?;
        let card = Self::name(&self.card_order, row)?;
        (held >> self.card_order.place(card) & 1 == 0).then(|| hidden[0] = card)
    }
}

impl<W: SixesCode> Speller<W> {
    pub(super) fn new(rules: &Rules) -> Self {
        let (card_order, mut spellings) = (CardOrder::new(rules), [[0, 0, 1]; 64]);
        for (place, suit) in (0..).zip(card_order.sorting.suits) {
            for rank in 0..13 {
                let card = playing::card(rank.into(), suit);
                spellings[card.0 as usize] = [place, rank / 6, rank % 6 + 1];
            }
        }
        Self { rules: rules.clone(), card_order, spellings, way: PhantomData }
    }

    #[inline]
    pub(super) fn spell(&self, card: Card) -> Spelling {
        let [place, sixes, step] = self.spellings[card.0 as usize % 64].map(usize::from);
        Spelling { place, sixes, step }
    }

    /// A row's cards, and then room. `None` if one lies face down.
    #[inline]
    pub(super) fn faces(row: Row<'_>) -> Option<[Card; 5]> {
        (row.orientations().down == 0 && row.seen().len() == W::SHOW).then_some(())?;
        let mut faces = [Card(0); 5];
        for (face, seen) in faces[..W::SHOW].iter_mut().zip(row.seen()) {
            *face = seen.face()?;
        }
        Some(faces)
    }

    /// What a row says under this way of sorting, whether or not there is such a card.
    #[inline]
    pub(super) fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<Spelling> {
        let (place, step) =
            (pointer::read(card_order, row.cards), card_order.step(Self::last(row.cards)));
        Some(Spelling { place, sixes: W::read(card_order, row)?, step })
    }

    /// The card that a row spells under this way of sorting, even if it lies face up.
    #[inline]
    pub(super) fn name(card_order: &CardOrder, row: Laid<'_>) -> Option<Card> {
        let spelling = Self::read(card_order, row)?;
        let suit = *card_order.sorting.suits.get(spelling.place)?;
        (spelling.rank() <= 13).then(|| playing::card(spelling.rank() - 1, suit))
    }

    /// The three cards that say the step.
    #[inline]
    pub(super) fn last(row: &[Card]) -> [Card; 3] {
        [row[W::SHOW - 3], row[W::SHOW - 2], row[W::SHOW - 1]]
    }
}
