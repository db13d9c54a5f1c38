//! Playing many hands through both roles, by the two public calls.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use num_bigint::BigUint;

use crate::{
    advice::Key,
    cards::{Card, Hand},
    count::{next_set, nth_set},
    deal::{Dealer, RUN},
    error::{Error, ErrorKind, Result},
    phrase::say,
    strategy::{Player, Strategy, kleber::by_hand_size},
    text::grouped,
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
    fn add(&mut self, other: Self) {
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
    /// Prepares to play one shard of the scope. Fails if that is 2⁶⁴ hands or more, or the
    /// scope is empty.
    pub fn new(strategy: &Strategy, scope: Scope, shard: Shard) -> Result<Self> {
        let total = match scope {
            Scope::All => strategy.trick().bound().hands().0.clone(),
            Scope::Sample { hands: 0, .. } => {
                return Err(Error::new(ErrorKind::WrongCount, "a sample needs at least 1 hand"));
            }
            Scope::Sample { hands, .. } => hands.into(),
        };
        let [first, end] = [shard.index - 1, shard.index].map(|at| &total * at / shard.count);
        let hands = u64::try_from(&end - &first).map_err(|_| {
            let message = format!("{} hands are too many to play", grouped(&end - &first));
            Error::new(ErrorKind::TooLarge, message)
                .advise(say!("play some of them with {}", Key::Sample.is("N")))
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

    /// Plays the hands on this many threads, or one for each core. After each batch `go_on` is told
    /// how many hands it had, and stops that thread by answering false.
    pub fn run(&self, threads: Option<usize>, go_on: &(dyn Fn(u64) -> bool + Sync)) -> Tally {
        let next = AtomicU64::new(0);
        let work = || {
            let mut tally = Tally::default();
            loop {
                let played = self.play(next.fetch_add(1, Ordering::Relaxed));
                let hands = played.hands;
                tally.add(played);
                if hands == 0 || !go_on(hands) {
                    return tally;
                }
            }
        };
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            // A thread that can't start leaves its batches to the others.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads.unwrap_or_else(cores)).filter_map(spawn).collect();
            let mut tally = work();
            for helper in helpers {
                tally.add(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            tally
        })
    }

    /// Plays one batch, counted from 0; nothing if there is no such batch.
    fn play(&self, batch: u64) -> Tally {
        let done = batch.saturating_mul(self.batch);
        let count = self.hands.saturating_sub(done).min(self.batch);
        let (trick, first) = (self.rounds[0].trick(), &self.first + done);
        let (mut tally, mut plays) = (Tally::default(), 0);
        for strategy in self.rounds.iter().filter(|_| count > 0) {
            let mut failed = |hand: &[Card]| {
                tally.failures += 1;
                tally.example.get_or_insert_with(|| Hand(hand.into()));
            };
            match self.scope {
                Scope::All => {
                    let mut next = nth_set(trick.deck().size(), trick.hand(), &first);
                    plays += play_in_order(strategy, &mut next, count, &mut failed);
                }
                Scope::Sample { seed, .. } => {
                    let mut dealer = Dealer::new(trick, seed, u64::try_from(&first).unwrap_or(0));
                    let (mut table, [hand, laid, named]) =
                        (Table::new(strategy), &mut buffers(trick.hand()));
                    for _ in 0..count {
                        dealer.deal(hand);
                        plays += table.play(hand, laid, named, 1, &mut failed);
                    }
                }
            }
        }
        Tally { hands: plays / self.rounds.len() as u64, ..tally }
    }
}

/// Room for a hand, for it as laid, and for the cards that the magician names.
fn buffers(hand: usize) -> [Vec<Card>; 3] {
    std::array::from_fn(|_| vec![Card(0); hand])
}

type Failed<'a> = &'a mut dyn FnMut(&[Card]);

/// Plays `count` hands in lexicographic order, from `next`, which moves on with them. Returns how
/// many were played, which is fewer if the hands run out.
fn play_in_order(strategy: &Strategy, next: &mut [Card], count: u64, failed: Failed) -> u64 {
    #[inline(always)]
    fn each(
        strategy: &Strategy,
        next: &mut [Card],
        [hand, laid, named]: [&mut [Card]; 3],
        count: u64,
        failed: Failed,
    ) -> u64 {
        let (deck, mut table, last) =
            (strategy.trick().deck().size(), Table::new(strategy), hand.len() - 1);
        let (mut played, mut has_next) = (0, true);
        while played < count && has_next {
            let run = (count - played).min(deck - next[last].0);
            hand.copy_from_slice(next);
            played += table.play(hand, laid, named, run, failed);
            next[last].0 += run - 1;
            has_next = next_set(deck, next);
        }
        played
    }
    /// The same loop on arrays, for the tricks that the two calls are compiled apart for.
    #[inline(never)]
    fn sized<const M: usize>(
        strategy: &Strategy,
        next: &mut [Card],
        count: u64,
        failed: Failed,
    ) -> u64 {
        let (mut hand, mut laid, mut named) = ([Card(0); M], [Card(0); M], [Card(0); M]);
        match is_klebers(strategy, M) {
            true => each(strategy, next, [&mut hand, &mut laid, &mut named], count, failed),
            false => 0,
        }
    }
    if is_klebers(strategy, next.len()) {
        by_hand_size!(next.len(), sized(strategy, next, count, failed));
    }
    let [hand, laid, named] = &mut buffers(next.len());
    each(strategy, next, [hand, laid, named], count, failed)
}

#[inline(always)]
fn is_klebers(strategy: &Strategy, hand: usize) -> bool {
    let (trick, Player::General(plan)) = (strategy.trick(), &strategy.player) else { return false };
    plan.is_klebers && plan.size.hand == hand && trick.hand() == hand && trick.show() == hand - 1
}

/// Where hands are played.
struct Table<'a> {
    strategy: &'a Strategy,
    /// For each card in the hand, a bit for its place there. Empty if the trick is too large.
    places: Vec<u64>,
}

impl<'a> Table<'a> {
    #[inline(always)]
    fn new(strategy: &'a Strategy) -> Self {
        let (deck, hand) = (strategy.trick().deck().size(), strategy.trick().hand());
        Self {
            strategy,
            places: vec![0; if deck <= 1 << 16 && hand < 64 { deck as usize } else { 0 }],
        }
    }

    /// Plays a hand, and then again with its last card one higher, `run` times in all. Returns how
    /// many it played.
    #[inline(always)]
    fn play(
        &mut self,
        hand: &mut [Card],
        laid: &mut [Card],
        named: &mut [Card],
        run: u64,
        failed: Failed,
    ) -> u64 {
        let (show, last) = (self.strategy.trick().show(), hand.len() - 1);
        let (mut bit, mut played) = (1u64, 0);
        for &card in &hand[..last] {
            self.mark(card, bit);
            bit = bit.rotate_left(1);
        }
        for _ in 0..run {
            self.mark(hand[last], bit);
            let is_right = self.strategy.assist_into(hand, laid).is_ok()
                && self.strategy.reveal_into(&laid[..show], &mut named[show..]).is_ok()
                && self.is_hand(&laid[..show], &named[show..], hand);
            if !is_right {
                failed(hand);
            }
            self.mark(hand[last], 0);
            hand[last].0 += 1;
            played += 1;
        }
        (0..last).for_each(|place| self.mark(hand[place], 0));
        played
    }

    #[inline(always)]
    fn mark(&mut self, card: Card, bit: u64) {
        if let Some(place) = self.places.get_mut(card.0 as usize) {
            *place = bit;
        }
    }

    /// Whether the row and the cards named make up the hand.
    #[inline(always)]
    fn is_hand(&self, row: &[Card], named: &[Card], hand: &[Card]) -> bool {
        let mut found = 0;
        for cards in [row, named] {
            for card in cards {
                match self.places.get(card.0 as usize) {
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

// No strategy that fails can be built, and a tally doesn't say which hands it played, so these
// facts can't be seen from outside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deck, Rules, Trick};

    #[test]
    fn a_hand_that_does_not_come_back_is_a_failure() {
        for deck in [52, 100_000] {
            let strategy =
                Strategy::new(&Trick::new(Deck::new(deck).unwrap(), 9, 8).unwrap()).unwrap();
            let (mut table, [_, laid, named]) = (Table::new(&strategy), &mut buffers(9));
            let (hand, mut failed) = (&mut [2, 4, 10, 11, 12, 13, 14, 15, 0].map(Card), Vec::new());
            table.play(hand, laid, named, 3, &mut |hand| failed.push(hand[8].0));
            assert_eq!(failed, [2]);

            let hand = [1, 2, 3].map(Card);
            (0..3).for_each(|place| table.mark(hand[place], 1 << place));
            let is_hand = |named| table.is_hand(&[Card(3), Card(1)], &[Card(named)], &hand);
            assert_eq!([2, 1, 4, 258].map(is_hand), [true, false, false, false]);
        }
    }

    #[test]
    fn hands_are_counted_as_they_are_played_in_order() {
        for (deck, hand, show) in [(14, 5, 3), (14, 5, 4)] {
            let trick = Trick::new(Deck::new(deck).unwrap(), hand, show).unwrap();
            let (strategy, hands) =
                (Strategy::new(&trick).unwrap(), Vec::from_iter(trick.all_hands()));
            let next = &mut hands[0].to_vec();
            let play =
                |next: &mut [Card], count| play_in_order(&strategy, next, count, &mut |_| panic!());
            assert_eq!((play(next, 1234), &next[..]), (1234, &hands[1234][..]));
            assert_eq!(play(next, 5000), 2002 - 1234);

            let mut too_many = Verification::new(&strategy, Scope::All, Shard::WHOLE).unwrap();
            too_many.hands += 1;
            assert_eq!(too_many.run(Some(1), &|_| true).hands, 2002);
        }
    }

    #[test]
    fn a_sample_plays_the_hands_that_its_seed_deals_and_counts_those_that_fail() {
        let [trick, smaller] =
            [100, 90].map(|deck| Trick::new(Deck::new(deck).unwrap(), 20, 19).unwrap());
        let (scope, shard) =
            (Scope::Sample { hands: 60_000, seed: 7 }, Shard { index: 2, count: 2 });
        let mut second_half =
            Verification::new(&Strategy::new(&trick).unwrap(), scope, shard).unwrap();
        assert!(second_half.batch < 15_000);
        // A strategy for a smaller deck fails each hand that holds a card beyond it.
        second_half.rounds.push(Strategy::new(&smaller).unwrap());
        let fails = |hand: &Hand| hand.iter().any(|card| card.0 >= 90);
        let failures = trick.deal(7).take(60_000).skip(30_000).filter(fails).count() as u64;
        let tally = second_half.run(Some(2), &|_| true);
        assert_eq!((tally.hands, tally.failures), (30_000, failures));
        assert!(fails(&tally.example.unwrap()));
    }

    #[test]
    fn each_position_of_the_key_is_played() {
        let strategy = Strategy::with_rules(&Rules::preset("checkio").unwrap());
        let hand = Trick::classic().read_hand("JC 8D 6H AS 2C").unwrap();
        // The key is the one club that is shown.
        let place = |round: &Strategy| {
            round.assist(&hand).unwrap().shown().iter().position(|card| card.0 < 13)
        };
        let rounds = Verification::new(&strategy, Scope::All, Shard::WHOLE).unwrap().rounds;
        let mut places: Vec<_> = rounds.iter().filter_map(place).collect();
        places.sort_unstable();
        assert_eq!(places, [0, 1, 2, 3]);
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
