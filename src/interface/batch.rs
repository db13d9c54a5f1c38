//! Playing many hands through both calls. It is compiled for each method, so that a hand costs no
//! call through the interface.

use super::roles::Roles;
use crate::{
    cards::{Card, Laid},
    trick::{Size, count::next_set, deal::Dealer},
};

/// Hands to play in one round.
pub(crate) struct HandBatch<'a> {
    pub(crate) size: Size,
    pub(crate) round: u64,
    /// Whether each hand is played with each of its cards as the spectator's choice.
    pub(crate) each_choice: bool,
    pub(crate) hands: Hands<'a>,
    pub(crate) count: u64,
    /// Told of each hand that doesn't come back.
    pub(crate) failed: &'a mut dyn FnMut(&[Card]),
}

pub(crate) enum Hands<'a> {
    /// In lexicographic order from this one, which moves on with them.
    InOrder(&'a mut [Card]),
    Dealt(Box<Dealer>),
}

/// Returns how many hands were played, which is fewer than the count if they run out.
pub(crate) fn play(roles: &(impl Roles + ?Sized), batch: HandBatch<'_>) -> u64 {
    let [hand, laid, named] = &mut [(); 3].map(|()| vec![Card(0); batch.size.hand]);
    play_in(roles, batch, [hand, laid, named])
}

/// The same, with room for a hand, for it as laid, and for the cards named. On arrays, and with
/// sizes that the compiler knows, every loop unrolls.
#[inline(always)]
pub(crate) fn play_in(
    roles: &(impl Roles + ?Sized),
    batch: HandBatch<'_>,
    [hand, laid, named]: [&mut [Card]; 3],
) -> u64 {
    let HandBatch { size, round, each_choice, mut hands, count, failed } = batch;
    let (mut table, last) = (Table::new(size), hand.len() - 1);
    let (mut played, mut has_next) = (0, true);
    while played < count && has_next {
        // A run of hands that differ only in their last card.
        let mut run = 1;
        match &mut hands {
            Hands::Dealt(dealer) => dealer.deal(hand),
            Hands::InOrder(next) => {
                run = (count - played).min(size.deck - next[last].0);
                hand.copy_from_slice(next);
                next[last].0 += run - 1;
                has_next = next_set(size.deck, next);
            }
        }
        let mut bit = 1u64;
        for &card in &hand[..last] {
            table.mark(card, bit);
            bit = bit.rotate_left(1);
        }
        for _ in 0..run {
            table.mark(hand[last], bit);
            for choice in (if each_choice { 0 } else { last })..last + 1 {
                hand.swap(choice, last);
                let is_right = roles.assist(hand, round, laid).is_some_and(|orientations| {
                    let (cards, named) = (&laid[..size.show], &mut named[size.show..]);
                    roles.reveal(Laid { cards, orientations }.row(), round, named).is_some()
                        && table.is_hand(cards, named, hand)
                        && (!each_choice || named[0] == hand[last])
                });
                if !is_right {
                    failed(hand);
                }
                hand.swap(choice, last);
            }
            table.mark(hand[last], 0);
            hand[last].0 += 1;
            played += 1;
        }
        hand[..last].iter().for_each(|&card| table.mark(card, 0));
    }
    played
}

/// For each card in the hand, a bit for its place there. Empty if the trick is too large.
struct Table(Vec<u64>);

impl Table {
    #[inline]
    fn new(Size { deck, hand, .. }: Size) -> Self {
        Self(vec![0; if deck <= 1 << 16 && hand < 64 { deck as usize } else { 0 }])
    }

    #[inline]
    fn mark(&mut self, card: Card, bit: u64) {
        if let Some(place) = self.0.get_mut(card.0 as usize) {
            *place = bit;
        }
    }

    /// Whether the row and the cards named make up the hand.
    #[inline(always)]
    fn is_hand(&self, row: &[Card], named: &[Card], hand: &[Card]) -> bool {
        let mut found = 0;
        for cards in [row, named] {
            for card in cards {
                match self.0.get(card.0 as usize) {
                    Some(place) => found |= place,
                    None => {
                        return hand.iter().all(|card| row.contains(card) || named.contains(card));
                    }
                }
            }
        }
        found + 1 == 1 << hand.len()
    }
}

// No method that fails can be built, so these facts can't be seen from outside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Orientations, Row};

    /// Hides the first card, and names the one below the row's first: right for neighbours alone.
    struct Neighbour;

    impl Roles for Neighbour {
        fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
            laid.copy_from_slice(hand);
            laid.sort_unstable();
            laid.rotate_left(1);
            Some(Orientations::PLAIN)
        }

        fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
            row.plain().map(|row| hidden[0] = Card(row[0].0 - 1))
        }
    }

    fn failures(deck: u64, next: &mut [Card], count: u64, each_choice: bool) -> (u64, Vec<Card>) {
        let (size, mut lasts) = (Size { deck, hand: next.len(), show: next.len() - 1 }, Vec::new());
        let (hands, failed) =
            (Hands::InOrder(next), &mut |hand: &[Card]| lasts.extend(hand.last()));
        (play(&Neighbour, HandBatch { size, round: 1, each_choice, hands, count, failed }), lasts)
    }

    #[test]
    fn a_hand_that_does_not_come_back_is_a_failure() {
        for deck in [52, 100_000] {
            let found = failures(deck, &mut [Card(4), Card(5)], 3, false);
            assert_eq!(found, (3, vec![Card(6), Card(7)]));
            assert_eq!(failures(deck, &mut [Card(4), Card(5)], 1, true), (1, vec![Card(5)]));

            let (mut table, hand) =
                (Table::new(Size { deck, hand: 3, show: 2 }), [1, 2, 3].map(Card));
            (0..3).for_each(|place| table.mark(hand[place], 1 << place));
            let is_hand = |named| table.is_hand(&[Card(3), Card(1)], &[Card(named)], &hand);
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
