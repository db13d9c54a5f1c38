//! Playing many hands through both roles, to check that the magician always names the hidden cards.
//!
//! This is the inner loop of `verify`. It is generic, so it is compiled for each method with both
//! roles inlined.
//!
//! Hands in lexicographic order come in **runs** that differ only in their last card. In a deck of
//! 52, the hands from 0 1 2 3 4 to 0 1 2 3 51 are one run. Within a run, moving to the next hand
//! takes only an increment. A dealt hand is a run of one.

use super::roles::Roles;
use crate::{
    cards::{Card, Laid},
    trick::{
        Size,
        count::{Choices, next_set},
        deal::Dealer,
    },
};

/// Hands to play, all in the same round.
pub(crate) struct HandBatch<'a> {
    pub(crate) size: Size,
    pub(crate) round: u64,
    /// How many cards a row has. It is the whole hand, if the hidden cards lie in the row.
    pub(crate) row_length: usize,
    /// Whether the hand's last cards must be the hidden ones. A hand that comes in order is then
    /// played with each choice of those. A dealt hand ends in a random choice already.
    pub(crate) spectator_chooses: bool,
    pub(crate) hands: Hands<'a>,
    /// How many hands to play.
    pub(crate) count: u64,
    /// Called with each hand whose hidden cards the magician fails to name.
    pub(crate) failed: &'a mut dyn FnMut(&[Card]),
}

/// Where a batch's hands come from.
pub(crate) enum Hands<'a> {
    /// In lexicographic order, starting with this hand. It is left as the next hand to be played.
    InOrder(&'a mut [Card]),
    /// At random.
    Dealt(Box<Dealer>),
}

/// Plays a batch. Returns how many hands were played, which is fewer than the batch's count if the
/// hands run out.
pub(crate) fn play(roles: &(impl Roles + ?Sized), batch: HandBatch<'_>) -> u64 {
    let hidden = batch.size.hand - batch.size.show;
    let mut hand = vec![Card(0); batch.size.hand];
    let mut laid = vec![Card(0); batch.row_length + hidden];
    let mut named = hand.clone();
    play_in(roles, batch, [&mut hand, &mut laid, &mut named])
}

/// Like [`play`], but in the caller's three buffers. They are for the hand, for the row and the
/// hidden cards as the assistant lays them, and for the magician's cards, which go at the end of a
/// hand's length. If they are arrays, and the batch's size is a constant, the compiler unrolls
/// every loop over the cards.
#[inline(always)]
pub(crate) fn play_in(
    roles: &(impl Roles + ?Sized),
    batch: HandBatch<'_>,
    [hand, laid, named]: [&mut [Card]; 3],
) -> u64 {
    let HandBatch { size, round, row_length, spectator_chooses, mut hands, count, failed } = batch;
    let mut marks = HandMarks::new(size);
    let last = hand.len() - 1;
    let has_choices = spectator_chooses && matches!(hands, Hands::InOrder(_));
    let mut choices = Choices::new(size.hand, size.hand - size.show);
    let mut with_choice = hand.to_vec();
    let mut played = 0;
    let mut has_next = true;
    while played < count && has_next {
        let mut run_length = 1;
        match &mut hands {
            Hands::Dealt(dealer) => dealer.deal(hand),
            Hands::InOrder(next) => {
                run_length = (count - played).min(size.deck - next[last].0);
                hand.copy_from_slice(next);
                // Skip to the run's final hand, and then step to the hand after it.
                next[last].0 += run_length - 1;
                has_next = next_set(size.deck, next);
            }
        }
        // All cards but the last stay marked for the whole run.
        let last_bit = marks.mark_each(&hand[..last]);
        for _ in 0..run_length {
            marks.mark(hand[last], last_bit);
            loop {
                let mut given = &*hand;
                if has_choices {
                    choices.arrange(hand, &mut with_choice);
                    given = &with_choice;
                }
                let is_right = roles.assist(given, round, laid).is_some_and(|orientations| {
                    let row = Laid { cards: &laid[..row_length], orientations };
                    let named = &mut named[size.show..];
                    let is_chosen = |card: &Card| given[size.show..].contains(card);
                    roles.reveal(row.row(), round, named).is_some()
                        && marks.is_hand(row.cards, named, given)
                        && (!spectator_chooses || named.iter().all(is_chosen))
                        && (row_length == size.show || row.face_down().eq(named.iter().copied()))
                });
                if !is_right {
                    failed(given);
                }
                if !has_choices || !choices.advance() {
                    break;
                }
            }
            marks.unmark(hand[last]);
            hand[last].0 += 1;
            played += 1;
        }
        for &card in &hand[..last] {
            marks.unmark(card);
        }
    }
    played
}

/// A table for checking that some cards are exactly the hand, with one look-up for each card.
///
/// The table is indexed by card. Each card of the hand is marked with a bit of its own, and every
/// other card has 0. For a very large deck or hand the table is empty, and the check searches
/// instead.
struct HandMarks(Vec<u64>);

impl HandMarks {
    /// The largest deck that gets a table.
    const LARGEST_DECK: u64 = 1 << 16;

    /// A table with no card marked. It is empty if the deck is too large, or if a `u64` has too few
    /// bits for the hand.
    #[inline]
    fn new(size: Size) -> Self {
        let is_small = size.deck <= Self::LARGEST_DECK && size.hand < 64;
        Self(vec![0; if is_small { size.deck as usize } else { 0 }])
    }

    /// Records that a card is in the hand, under this bit. It does nothing if the table is empty.
    #[inline]
    fn mark(&mut self, card: Card, bit: u64) {
        if let Some(entry) = self.0.get_mut(card.0 as usize) {
            *entry = bit;
        }
    }

    /// Records that a card has left the hand, so that the table is clean for the next one.
    #[inline]
    fn unmark(&mut self, card: Card) {
        self.mark(card, 0);
    }

    /// Marks these cards with the lowest bits in turn, and returns the next bit.
    #[inline]
    fn mark_each(&mut self, cards: &[Card]) -> u64 {
        let mut bit = 1u64;
        for &card in cards {
            self.mark(card, bit);
            bit = bit.rotate_left(1);
        }
        bit
    }

    /// Whether the row and the named cards together make up the hand. They have no room for any
    /// other card, so it is enough that each card of the hand is among them.
    #[inline]
    fn is_hand(&self, row: &[Card], named: &[Card], hand: &[Card]) -> bool {
        let mut found = 0;
        for cards in [row, named] {
            for card in cards {
                let Some(bit) = self.0.get(card.0 as usize) else {
                    return hand.iter().all(|card| row.contains(card) || named.contains(card));
                };
                found |= bit;
            }
        }
        // Adding 1 carries all the way only if the bit of every card of the hand is set.
        found + 1 == 1 << hand.len()
    }
}

// The public API can't build a method that fails, so failures are tested here.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Orientations, Row};

    /// Hides the lowest card, and names the card just below the row's first. So it is right only if
    /// the hand's two lowest cards are neighbours.
    struct Neighbour;

    impl Roles for Neighbour {
        fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
            laid.copy_from_slice(hand);
            laid.sort_unstable();
            laid.rotate_left(1);
            Some(Orientations::PLAIN)
        }

        fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
            hidden[0] = Card(row.plain()?[0].0 - 1);
            Some(())
        }
    }

    /// Plays hands in order from `next`. Returns how many, and the last card of each that failed.
    fn failures(
        deck: u64,
        next: &mut [Card],
        count: u64,
        spectator_chooses: bool,
    ) -> (u64, Vec<Card>) {
        let size = Size { deck, hand: next.len(), show: next.len() - 1 };
        let hands = Hands::InOrder(next);
        let mut last_cards = Vec::new();
        let failed = &mut |hand: &[Card]| last_cards.extend(hand.last());
        let played = play(
            &Neighbour,
            HandBatch {
                size,
                round: 1,
                row_length: size.show,
                spectator_chooses,
                hands,
                count,
                failed,
            },
        );
        (played, last_cards)
    }

    #[test]
    fn a_hand_that_does_not_come_back_is_a_failure() {
        // The larger deck is too large for a table of marks.
        for deck in [52, 100_000] {
            let found = failures(deck, &mut [Card(4), Card(5)], 3, false);
            assert_eq!(found, (3, vec![Card(6), Card(7)]));
            assert_eq!(failures(deck, &mut [Card(4), Card(5)], 1, true), (1, vec![Card(5)]));

            let hand = [1, 2, 3].map(Card);
            let mut marks = HandMarks::new(Size { deck, hand: 3, show: 2 });
            marks.mark_each(&hand);
            let is_hand = |named| marks.is_hand(&[Card(3), Card(1)], &[Card(named)], &hand);
            assert_eq!([2, 1, 4, 258].map(is_hand), [true, false, false, false]);
        }
    }

    #[test]
    fn hands_are_counted_as_they_are_played_in_order() {
        let trick = crate::Trick::new(crate::Deck::new(14).unwrap(), 5, 4).unwrap();
        let hands = Vec::from_iter(trick.all_hands());
        let next = &mut hands[0].to_vec();
        assert_eq!((failures(14, next, 1234, false).0, &next[..]), (1234, &hands[1234][..]));
        assert_eq!(failures(14, next, 5000, false).0, 2002 - 1234);
    }
}
