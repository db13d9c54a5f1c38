//! Dealing hands: at random from a seed, or all of them in order.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

use super::{count::next_set, size::Trick};
use crate::cards::{Card, Cards, Hand, blank};

/// Random numbers that a seed fixes for ever: only ChaCha's raw words are drawn.
#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(stream);
        Self(words)
    }

    /// Each of `0..bound` is equally likely (Lemire's multiply and reject). A draw takes one word,
    /// or two if the bound needs them.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        let is_short = bound <= 1 << 16;
        loop {
            let (whole, fraction, skipped) = if is_short {
                let product = u64::from(self.0.next_u32()) * bound;
                (product >> 32, product & 0xFFFF_FFFF, (1 << 32) - bound)
            } else {
                let product = u128::from(self.0.next_u64()) * u128::from(bound);
                ((product >> 64) as u64, product as u64, bound.wrapping_neg())
            };
            if fraction >= bound || fraction >= skipped % bound {
                return whole;
            }
        }
    }

    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// Fills `cards` with distinct cards of a deck.
    pub(crate) fn deal(&mut self, deck: u64, cards: &mut [Card]) {
        // One bit for each card mod 64 settles nearly every draw without a search.
        let (mut count, mut seen) = (0, 0u64);
        while count < cards.len() {
            let card = Card(self.below(deck));
            let is_new = seen >> (card.0 % 64) & 1 == 0;
            seen |= 1 << (card.0 % 64);
            cards[count] = card;
            count += usize::from(if deck <= 64 {
                is_new
            } else {
                is_new || !cards[..count].contains(&card)
            });
        }
    }
}

/// Each run of this many hands comes from a stream of its own, so threads can start anywhere.
pub(crate) const RUN: u64 = 1024;

/// The hands that a seed deals.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    deck: u64,
    seed: u64,
    dealt: u64,
    random: Random,
}

impl Dealer {
    /// Starts after the first `skip` hands.
    pub(crate) fn new(trick: &Trick, seed: u64, skip: u64) -> Self {
        let (deck, dealt) = (trick.deck().size(), skip - skip % RUN);
        let mut dealer = Self { deck, seed, dealt, random: Random::new(seed, skip / RUN) };
        (dealt..skip).for_each(|_| dealer.deal(&mut blank(trick.hand())));
        dealer
    }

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
        let (mut dealer, size) = (Dealer::new(self, seed, 0), self.hand());
        std::iter::repeat_with(move || {
            let mut cards = blank(size);
            dealer.deal(&mut cards);
            Hand(cards)
        })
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
            next_set(deck, &mut cards).then_some(Hand(cards))
        })
    }
}
