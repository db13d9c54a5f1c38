//! Playing many hands through both roles, by the two public calls.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use crate::{
    cards::{Card, Hand},
    count::{next_set, nth_set},
    deal::{Dealer, RUN},
    error::{Error, ErrorKind, Result, grouped},
    plan::by_hand_size,
    strategy::{Player, Strategy},
};

/// Which hands to play.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    /// Every hand of the trick.
    All,
    /// The first hands that a seed deals.
    Sample {
        /// How many.
        hands: u64,
        /// The seed.
        seed: u64,
    },
}

/// One of several nearly equal parts that together cover each hand once.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The only part.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Part `index`, from 1, of `count`.
    pub fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }
}

/// What playing some hands showed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The hands played.
    pub hands: u64,
    /// The times that the magician didn't name the hidden cards.
    pub failures: u64,
    /// One of those.
    pub example: Option<Hand>,
}

impl Tally {
    /// Adds another tally to this one.
    pub fn add(&mut self, other: Self) {
        self.hands += other.hands;
        self.failures += other.failures;
        self.example = self.example.take().or(other.example);
    }
}

/// A verification cut into batches, which threads may take in any order.
#[derive(Debug)]
pub struct Verification {
    /// The strategy, once for each position that the round can give the key.
    rounds: Vec<Strategy>,
    scope: Scope,
    first: BigUint,
    hands: u64,
    batch: u64,
}

impl Verification {
    /// Prepares to play one shard of the scope. Fails if that is 2⁶⁴ hands or more.
    pub fn new(strategy: &Strategy, scope: Scope, shard: Shard) -> Result<Self> {
        let total = match scope {
            Scope::All => strategy.trick().bound().hands().0.clone(),
            Scope::Sample { hands, .. } => hands.into(),
        };
        let [first, end] = [shard.index - 1, shard.index].map(|at| &total * at / shard.count);
        let hands = u64::try_from(&end - &first).map_err(|_| {
            let message = format!("{} hands are too many to play", grouped(&end - &first));
            Error::new(ErrorKind::TooLarge, message).advise("play some of them with --sample N")
        })?;
        let rounds = strategy.rules().map_or(vec![1], |rules| rules.key_position.distinct_rounds());
        let rounds = rounds.into_iter().filter_map(NonZeroU64::new).map(|round| {
            let mut strategy = strategy.clone();
            strategy.set_round(round);
            strategy
        });
        // A hand takes time that grows with the square of its size.
        let batch = ((1 << 22) / strategy.trick().hand().pow(2) as u64).next_multiple_of(RUN);
        Ok(Self { rounds: rounds.collect(), scope, first, hands, batch })
    }

    /// How many hands there are to play.
    pub fn hands(&self) -> u64 {
        self.hands
    }

    /// How many times each is played: once for each position that the round can give the key.
    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    /// How many batches there are.
    pub fn batches(&self) -> u64 {
        self.hands.div_ceil(self.batch)
    }

    /// Plays one batch, counted from 0; nothing if there is no such batch.
    pub fn play(&self, batch: u64) -> Tally {
        let done = batch.saturating_mul(self.batch);
        let count = self.hands.saturating_sub(done).min(self.batch);
        let (trick, first) = (self.rounds[0].trick(), &self.first + done);
        let mut tally = Tally { hands: count, ..Tally::default() };
        for strategy in self.rounds.iter().filter(|_| count > 0) {
            let mut failed = |hand: &[Card]| {
                tally.failures += 1;
                tally.example.get_or_insert_with(|| Hand(hand.into()));
            };
            match self.scope {
                Scope::All => {
                    let hand = nth_set(trick.deck().size(), trick.hand(), &first);
                    play_in_order(strategy, &hand, count, &mut failed);
                }
                Scope::Sample { seed, .. } => {
                    let mut dealer = Dealer::new(trick, seed, u64::try_from(&first).unwrap_or(0));
                    let [hand, laid, named] = &mut buffers(trick.hand());
                    dealer.deal(hand);
                    play(
                        strategy,
                        [hand, laid, named],
                        count,
                        |hand| dealer.deal(hand),
                        &mut failed,
                    );
                }
            }
        }
        tally
    }
}

/// Room for a hand, for it as laid, and for the cards that the magician names.
fn buffers(hand: usize) -> [Vec<Card>; 3] {
    std::array::from_fn(|_| vec![Card(0); hand])
}

type Failed<'a> = &'a mut dyn FnMut(&[Card]);

/// Plays `count` hands in lexicographic order, from this one.
fn play_in_order(strategy: &Strategy, first: &[Card], count: u64, failed: Failed) {
    /// The same loop on arrays, for the tricks that the two calls are compiled apart for.
    #[inline(never)]
    fn sized<const M: usize>(strategy: &Strategy, first: &[Card], count: u64, failed: Failed) {
        let [mut hand, mut laid, mut named] = [[Card(0); M]; 3];
        hand.copy_from_slice(first);
        if is_one_rung(strategy, M) {
            play(strategy, [&mut hand, &mut laid, &mut named], count, next_in(strategy), failed);
        }
    }
    if is_one_rung(strategy, first.len()) {
        by_hand_size!(first.len(), sized(strategy, first, count, failed));
    }
    let [_, laid, named] = &mut buffers(first.len());
    play(strategy, [&mut first.to_vec(), laid, named], count, next_in(strategy), failed);
}

#[inline(always)]
fn is_one_rung(strategy: &Strategy, hand: usize) -> bool {
    let (trick, Player::General(plan)) = (strategy.trick(), &strategy.player) else { return false };
    plan.one_rung.is_some()
        && plan.size.hand == hand
        && trick.hand() == hand
        && trick.show() == hand - 1
}

#[inline(always)]
fn next_in(strategy: &Strategy) -> impl FnMut(&mut [Card]) {
    let deck = strategy.trick().deck().size();
    #[inline(always)]
    move |hand| _ = next_set(deck, hand)
}

/// Plays the hand in the first buffer, and then as many as `next` makes of it, `count` in all.
#[inline(always)]
fn play(
    strategy: &Strategy,
    [hand, laid, named]: [&mut [Card]; 3],
    count: u64,
    mut next: impl FnMut(&mut [Card]),
    failed: Failed,
) {
    let (show, mut marks) = (strategy.trick().show(), [0; 256]);
    let is_small = strategy.trick().deck().size() <= marks.len() as u64;
    for turn in 0..count {
        let is_right = strategy.assist_into(hand, laid).is_ok()
            && strategy.reveal_into(&laid[..show], &mut named[show..]).is_ok()
            && {
                laid[show..].copy_from_slice(&named[show..]);
                if is_small {
                    same_small_cards(laid, hand, &mut marks, turn + 1)
                } else {
                    hand.iter().all(|card| laid.contains(card))
                }
            };
        if !is_right {
            failed(hand);
        }
        next(hand);
    }
}

/// Whether these cards include the hand's, which are below 256. No mark has this `stamp` yet.
#[inline(always)]
fn same_small_cards(cards: &[Card], hand: &[Card], marks: &mut [u64; 256], stamp: u64) -> bool {
    let mut all = 0;
    for card in cards {
        marks[usize::from(card.0 as u8)] = stamp;
        all |= card.0;
    }
    for card in hand {
        if marks[usize::from(card.0 as u8)] != stamp {
            return false;
        }
    }
    all < 256
}

// No strategy that fails can be built, and a tally doesn't say which hands it played, so these two
// facts can't be seen from outside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deck, Trick};

    #[test]
    fn a_hand_that_does_not_come_back_is_a_failure() {
        let strategy = Strategy::new(&Trick::classic()).unwrap();
        let ([_, laid, named], mut failed) = (&mut buffers(5), Vec::new());
        let spoil = |hand: &mut [Card]| hand[0].0 += 1;
        let hand = &mut [0, 2, 4, 6, 8].map(Card);
        play(&strategy, [hand, laid, named], 4, spoil, &mut |hand| failed.push(hand[0].0));
        assert_eq!(failed, [2]);

        let (marks, hand) = (&mut [0; 256], [1, 2, 3].map(Card));
        let answers = [[3, 1, 2], [1, 2, 2], [1, 2, 4], [1, 2, 259]];
        let same = (1..).zip(answers).map(|(n, a)| same_small_cards(&a.map(Card), &hand, marks, n));
        assert_eq!(same.collect::<Vec<_>>(), [true, false, false, false]);
    }

    #[test]
    fn each_shard_starts_where_the_one_before_ends() {
        let trick = Trick::new(Deck::new(14).unwrap(), 5, 3).unwrap();
        let strategy = Strategy::new(&trick).unwrap();
        for count in [1, 7, 2002, 3000] {
            let mut hands = trick.all_hands();
            for index in 1..=count {
                let shard =
                    Verification::new(&strategy, Scope::All, Shard { index, count }).unwrap();
                let own: Vec<_> = hands.by_ref().take(shard.hands() as usize).collect();
                assert_eq!(own.len() as u64, shard.hands());
                assert!(own.first().is_none_or(|hand| hand.0 == nth_set(14, 5, &shard.first)));
            }
            assert_eq!(hands.next(), None);
        }
    }
}
