//! The two calls of a method that spells.

use std::marker::PhantomData;

use super::way::{Spelling, Way};
use crate::{
    cards::{Card, Laid, Lies, Row, playing},
    lesson::Words,
    parts::{pointer, three::Three},
    phrase::say,
    rules::Rules,
    seam::Calls,
};

pub(crate) struct Speller<W> {
    pub(super) rules: Rules,
    pub(super) three: Three,
    /// Each card's suit place, sixes and step.
    spellings: [[u8; 3]; 64],
    way: PhantomData<W>,
}

impl<W: Way> Calls for Speller<W> {
    #[inline]
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Lies> {
        let (three, hand, laid) =
            (&self.three, hand.get(..W::SHOW + 1)?, laid.get_mut(..W::SHOW + 1)?);
        let kept = hand[W::SHOW];
        let mut held = three.held(52, hand)? ^ 1 << three.place(kept);
        let Spelling { place, sixes, step } = self.spell(kept);
        laid[0] = pointer::take(three, &mut held, place);
        let lies = W::lay(three, sixes, &mut held, &mut laid[1..W::SHOW - 3]);
        [laid[W::SHOW - 3], laid[W::SHOW - 2], laid[W::SHOW - 1]] = three.lay_set(held, step);
        laid[W::SHOW] = kept;
        Some(lies)
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        let faces = Self::faces(row)?;
        let row = Laid { cards: &faces[..W::SHOW], lies: row.lies() };
        let held = self.three.held(52, row.cards)?;
        let card = Self::name(&self.three, row)?;
        (held >> self.three.place(card) & 1 == 0).then(|| hidden[0] = card)
    }
}

impl<W: Way> Speller<W> {
    pub(super) fn new(rules: &Rules) -> Self {
        let (three, mut spellings) = (Three::new(rules), [[0, 0, 1]; 64]);
        for (place, suit) in (0..).zip(three.sorting.suits) {
            for rank in 0..13 {
                let card = playing::card(rank.into(), suit);
                spellings[card.0 as usize] = [place, rank / 6, rank % 6 + 1];
            }
        }
        Self { rules: rules.clone(), three, spellings, way: PhantomData }
    }

    #[inline]
    pub(super) fn spell(&self, card: Card) -> Spelling {
        let [place, sixes, step] = self.spellings[card.0 as usize % 64].map(usize::from);
        Spelling { place, sixes, step }
    }

    /// A row's cards, and then room. `None` if one lies face down.
    #[inline]
    pub(super) fn faces(row: Row<'_>) -> Option<[Card; 5]> {
        (row.lies().down == 0 && row.seen().len() == W::SHOW).then_some(())?;
        let mut faces = [Card(0); 5];
        for (face, seen) in faces[..W::SHOW].iter_mut().zip(row.seen()) {
            *face = seen.face()?;
        }
        Some(faces)
    }

    /// What a row says under this way of sorting, whether or not there is such a card.
    #[inline]
    pub(super) fn read(three: &Three, row: Laid<'_>) -> Option<Spelling> {
        let (place, step) = (pointer::read(three, row.cards), three.step(Self::last(row.cards)));
        Some(Spelling { place, sixes: W::read(three, row)?, step })
    }

    /// The card that a row spells under this way of sorting, even if it lies face up.
    #[inline]
    pub(super) fn name(three: &Three, row: Laid<'_>) -> Option<Card> {
        let spelling = Self::read(three, row)?;
        let suit = *three.sorting.suits.get(spelling.place)?;
        (spelling.rank() <= 13).then(|| playing::card(spelling.rank() - 1, suit))
    }

    /// The three cards that say the step.
    #[inline]
    pub(super) fn last(row: &[Card]) -> [Card; 3] {
        [row[W::SHOW - 3], row[W::SHOW - 2], row[W::SHOW - 1]]
    }

    /// The suits in words, lowest first.
    pub(super) fn suits(&self) -> [&'static str; 4] {
        self.three.sorting.suits.map(|suit| playing::SUIT_WORDS[suit])
    }

    /// What the first card says, and why.
    pub(super) fn suit_meaning(&self, row: &[Card]) -> Words {
        let suit = self.suits().get(pointer::read(&self.three, row)).copied().unwrap_or("no suit");
        say!("{}, which means {suit}", pointer::meaning(&self.three, row))
    }
}
