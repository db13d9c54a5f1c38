//! Spelling out any card that the spectator keeps. The first card points to its suit. Its rank is
//! 0, 6 or 12, which each method says in its own way, and a step, which the last three cards say.

mod coach;
mod lesson;
pub(crate) mod mistakes;
mod roles;
pub(crate) mod sixes;

use std::sync::Arc;

use self::{roles::Speller, sixes::SixesCode};
use crate::{
    cards::{Card, Deck, Hand, Orientation, Row},
    error::{Error, ErrorKind, Result},
    interface::{
        Case, Coach, Recipe, Scheme,
        batch::{self, HandBatch},
    },
    lesson::{CardPhrase, Lesson},
    rules::Rules,
    trick::{Size, Trick},
};

const RULE_KEYS: [&str; 5] = ["sort", "suit_order", "ace", "rank_order", "table"];

/// Sets up a method from its routine file.
pub(crate) fn make<W: SixesCode>(recipe: &Recipe<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    let (name, hand, show) = (W::SUBJECT.name, W::SHOW + 1, W::SHOW);
    let trick = recipe.trick(52, hand, 1)?;
    if trick != Trick::new(Deck::standard(), hand, show)? {
        let message = format!(
            "the method `{name}` plays only {hand} of the 52 playing cards, with {show} shown"
        );
        return Err(Error::new(ErrorKind::InvalidTrick, message));
    }
    Ok((trick, Arc::new(Speller::<W>::new(&recipe.rules))))
}

impl<W: SixesCode> Scheme for Speller<W> {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(self, case)
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn refusal(&self, row: Row<'_>, _: u64) -> Option<CardPhrase> {
        mistakes::refusal(self, row)
    }

    fn spectator_chooses(&self) -> bool {
        true
    }

    fn orientations(&self) -> Orientation {
        W::LIES
    }

    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &RULE_KEYS))
    }

    fn edge_cases(&self, _: &Trick) -> Vec<Hand> {
        // Each suit; the ranks at each end of a six; a kept card below, among and above the rest.
        const KEPT: &str = "AC 6C 7D QH KS KC AS 6H QD 7S TH 2D 3S 5C";
        const SHOWN: [&str; 4] =
            ["3C JC 5D 9H 8S", "2H 3H 4H 5H 8H", "9S 9H 9D 9C 2C", "KD AD JS AH KH"];
        let read = |text| Deck::standard().read(text).unwrap_or_default();
        let hands = SHOWN.into_iter().map(read).flat_map(|shown| {
            let hand =
                move |kept: Card| shown.iter().copied().take(W::SHOW).chain([kept]).collect();
            read(KEPT).into_iter().map(hand)
        });
        hands.map(Hand).collect()
    }

    /// Each hand is played once for each of its cards, so the loop is given sizes that unroll it.
    fn play(&self, batch: HandBatch<'_>) -> u64 {
        let size = Size { hand: W::SHOW + 1, show: W::SHOW, ..batch.size };
        let (mut hand, mut laid, mut named) = ([Card(0); 6], [Card(0); 6], [Card(0); 6]);
        let room = [&mut hand[..=W::SHOW], &mut laid[..=W::SHOW], &mut named[..=W::SHOW]];
        batch::play_in(self, HandBatch { size, ..batch }, room)
    }
}
