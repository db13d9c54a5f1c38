//! Dealing hands: at random from a seed, or all of them in order.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

use super::{count::next_set, size::Trick};
use crate::cards::{Card, Cards, Hand, blank};

/// Random numbers that are the same for a seed in every release.
///
/// Only ChaCha's raw output is used, since a library's ways to draw from a range or to shuffle may
/// change between its versions.
#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// The sequence of random numbers for a seed. Each `stream` of a seed is an independent
    /// sequence, so that one seed can serve several purposes.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number in `0..bound`, each equally likely, by Lemire's method.
    ///
    /// Read w random bits as a fraction between 0 and 1, and multiply it by `bound`. The whole part
    /// of the product is the result. To make all results equally likely, a draw is rejected if its
    /// fractional part, as a w-bit number, is below 2^w mod `bound`. A small bound uses w = 32, and
    /// any other w = 64.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        let is_small = bound <= 1 << 16;
        loop {
            // `complement` is 2^w − `bound`, which leaves the same remainder as 2^w and fits in 64
            // bits.
            let (whole, fraction, complement) = if is_small {
                let product = u64::from(self.0.next_u32()) * bound;
                (product >> 32, product & 0xFFFF_FFFF, (1 << 32) - bound)
            } else {
                let product = u128::from(self.0.next_u64()) * u128::from(bound);
                ((product >> 64) as u64, product as u64, bound.wrapping_neg())
            };
            // The first test nearly always passes, and spares the division in the second.
            if fraction >= bound || fraction >= complement % bound {
                return whole;
            }
        }
    }

    /// A random index into a list of this length.
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// The Fisher–Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// Fills `cards` with distinct cards of a deck of this size. A card that repeats is drawn
    /// again.
    pub(crate) fn deal(&mut self, deck: u64, cards: &mut [Card]) {
        let mut count = 0;
        // A bit for each drawn card mod 64. A clear bit proves that a card is new. A set bit proves
        // a repeat only in a deck of up to 64, so a larger deck then searches the hand.
        let mut drawn = 0u64;
        while count < cards.len() {
            let card = Card(self.below(deck));
            let bit_was_clear = drawn >> (card.0 % 64) & 1 == 0;
            drawn |= 1 << (card.0 % 64);
            // The card is stored even if it repeats, and is then overwritten by the next draw. That
            // avoids a branch which the processor can't predict.
            cards[count] = card;
            let is_new = if deck <= 64 {
                bit_was_clear
            } else {
                bit_was_clear || !cards[..count].contains(&card)
            };
            count += usize::from(is_new);
        }
    }
}

/// Each run of this many hands comes from a stream of its own, so that a thread can start anywhere
/// without dealing all the hands before.
pub(crate) const RUN: u64 = 1024;

/// The hands that a seed deals.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    deck: u64,
    hand_size: usize,
    seed: u64,
    /// How many hands come before the next one.
    dealt: u64,
    random: Random,
}

impl Dealer {
    /// A dealer of this seed's hands that starts after the first `skip` of them. It goes straight
    /// to the right run, and deals and discards only that run's earlier hands.
    pub(crate) fn new(trick: &Trick, seed: u64, skip: u64) -> Self {
        let start_of_run = skip - skip % RUN;
        let random = Random::new(seed, skip / RUN);
        let mut dealer = Self {
            deck: trick.deck().size(),
            hand_size: trick.hand(),
            seed,
            dealt: start_of_run,
            random,
        };
        for _ in start_of_run..skip {
            dealer.next_hand();
        }
        dealer
    }

    /// The next hand.
    pub(crate) fn next_hand(&mut self) -> Hand {
        let mut cards = blank(self.hand_size);
        self.deal(&mut cards);
        Hand(cards)
    }

    /// Fills `cards` with the next hand.
    pub(crate) fn deal(&mut self, cards: &mut [Card]) {
        self.random.deal(self.deck, cards);
        self.dealt = self.dealt.wrapping_add(1);
        if self.dealt.is_multiple_of(RUN) {
            self.random = Random::new(self.seed, self.dealt / RUN);
        }
    }
}

impl Trick {
    /// Random hands without end, each in random order. A seed deals the same hands in every
    /// release and on every platform.
    ///
    /// ```
    /// let trick = cheney::Trick::classic();
    /// assert_eq!(trick.deal(7).next(), trick.deal(7).next());
    /// assert_ne!(trick.deal(7).next(), trick.deal(8).next());
    /// ```
    pub fn deal(&self, seed: u64) -> impl Iterator<Item = Hand> + Clone + Send + Sync + use<> {
        let hands_to_skip = 0;
        let mut dealer = Dealer::new(self, seed, hands_to_skip);
        std::iter::repeat_with(move || dealer.next_hand())
    }

    /// Every hand once, each ascending, in lexicographic order.
    ///
    /// ```
    /// assert_eq!(cheney::Trick::classic().all_hands().count(), 2_598_960);
    /// ```
    pub fn all_hands(&self) -> impl Iterator<Item = Hand> + Clone + Send + Sync + use<> {
        let deck = self.deck().size();
        let first = Hand((0..self.hand() as u64).map(Card).collect());
        std::iter::successors(Some(first), move |hand| {
            let mut cards = Cards::from_slice(hand);
            if next_set(deck, &mut cards) { Some(Hand(cards)) } else { None }
        })
    }
}
