//! The assistant's and the magician's roles in spelling out a card, which [`super`] describes.

use std::marker::PhantomData;

use super::sixes::{SixesCode, Spelling};
use crate::{
    cards::{Card, Laid, Orientations, Row, playing},
    interface::Roles,
    parts::{card_order::CardOrder, pointer},
    rules::Rules,
};

/// A method that spells out the spectator's card, set up for one set of rules.
pub(crate) struct ChosenCard<Code> {
    pub(super) rules: Rules,
    pub(super) card_order: CardOrder,
    /// For each card, the three fields of its [`Spelling`]. Looking them up is quicker than
    /// dividing.
    spellings: [[u8; 3]; 64],
    sixes_code: PhantomData<Code>,
}

impl<Code: SixesCode> Roles for ChosenCard<Code> {
    /// Fills `laid` with the row and then the hidden card. Returns `None` unless the hand is of
    /// distinct cards of the deck. The spectator's card is the last of the hand.
    #[inline]
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        let card_order = &self.card_order;
        // With constant lengths, the compiler unrolls the loops and drops the bounds checks.
        let hand = hand.get(..Code::SHOW + 1)?;
        let laid = laid.get_mut(..Code::SHOW + 1)?;
        let chosen = hand[Code::SHOW];
        // The set of the cards to show, with a bit for each card's place in the sorting order.
        let mut unlaid = card_order.held(52, hand)? ^ 1 << card_order.place(chosen);
        let Spelling { suit_place, sixes, step } = self.spell(chosen);

        laid[0] = pointer::take(card_order, &mut unlaid, suit_place);
        let orientations = Code::lay(card_order, sixes, &mut unlaid, &mut laid[1..Code::SHOW - 3]);
        [laid[Code::SHOW - 3], laid[Code::SHOW - 2], laid[Code::SHOW - 1]] =
            card_order.lay_set(unlaid, step);
        laid[Code::SHOW] = chosen;
        Some(orientations)
    }

    /// Fills `hidden` with the card that the row names. Returns `None` if no hand leads to the row.
    #[inline]
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        let faces = Self::faces(row)?;
        let row = Laid { cards: &faces[..Code::SHOW], orientations: row.orientations() };
        let shown_set = self.card_order.held(52, row.cards)?;
        let card = Self::named_card(&self.card_order, row)?;
        if shown_set >> self.card_order.place(card) & 1 == 1 {
            return None;
        }
        hidden[0] = card;
        Some(())
    }
}

impl<Code: SixesCode> ChosenCard<Code> {
    /// Sets the method up, and works out the spelling of every card under these rules.
    pub(super) fn new(rules: &Rules) -> Self {
        let card_order = CardOrder::new(rules);
        // The entries beyond the 52 cards are padding, with a step that is in range.
        let mut spellings = [[0, 0, 1]; 64];
        for (suit_place, suit) in (0..).zip(card_order.sorting.suits) {
            for rank in 0..13 {
                let card = playing::card(rank.into(), suit);
                spellings[card.0 as usize] = [suit_place, rank / 6, rank % 6 + 1];
            }
        }
        Self { rules: rules.clone(), card_order, spellings, sixes_code: PhantomData }
    }

    /// The three numbers that a row must say to name this card.
    #[inline]
    pub(super) fn spell(&self, card: Card) -> Spelling {
        let [suit_place, sixes, step] = self.spellings[card.0 as usize % 64].map(usize::from);
        Spelling { suit_place, sixes, step }
    }

    /// A row's cards, padded to five. Returns `None` if a card lies face down, or if the row has
    /// the wrong length. Five is the most that any method shows, so the array serves them all
    /// without allocating.
    #[inline]
    pub(super) fn faces(row: Row<'_>) -> Option<[Card; 5]> {
        if row.orientations().down != 0 || row.seen().len() != Code::SHOW {
            return None;
        }
        let mut faces = [Card(0); 5];
        for (face, seen) in faces[..Code::SHOW].iter_mut().zip(row.seen()) {
            *face = seen.face()?;
        }
        Some(faces)
    }

    /// What a row says under this way of sorting, whether or not there is such a card. Returns
    /// `None` if the row says no number of sixes. It takes the sorting as an argument so that a
    /// diagnosis can try a mistaken one.
    #[inline]
    pub(super) fn read(card_order: &CardOrder, row: Laid<'_>) -> Option<Spelling> {
        let suit_place = pointer::read(card_order, row.cards);
        let step = card_order.step(Self::last_three(row.cards));
        let sixes = Code::read(card_order, row)?;
        Some(Spelling { suit_place, sixes, step })
    }

    /// The card that a row spells under this way of sorting, even if that card lies face up.
    /// Returns `None` if the row spells a fifth suit, or a rank above the king.
    #[inline]
    pub(super) fn named_card(card_order: &CardOrder, row: Laid<'_>) -> Option<Card> {
        let spelling = Self::read(card_order, row)?;
        let suit = *card_order.sorting.suits.get(spelling.suit_place)?;
        if spelling.rank() > 13 {
            return None;
        }
        Some(playing::card(spelling.rank() - 1, suit))
    }

    /// The last three cards of a row, which say the step.
    #[inline]
    pub(super) fn last_three(row: &[Card]) -> [Card; 3] {
        [row[Code::SHOW - 3], row[Code::SHOW - 2], row[Code::SHOW - 1]]
    }
}
