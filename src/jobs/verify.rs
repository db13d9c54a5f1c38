//! Verifying a routine: playing many hands through both roles, to see that the magician names the
//! hidden cards.
//!
//! The hands are numbered, and the work is cut up twice. A shard is a range of the numbers, for one
//! machine to play. A batch is a range within the shard, for one thread to play. Of the classic
//! trick's 2,598,960 hands, shard 2 of 4 has the 649,740 that start at number 649,740.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use num_bigint::BigUint;

use crate::{
    advice::SettingName,
    cards::{Card, Hand},
    error::{Error, ErrorKind, Result},
    interface::batch::{HandBatch, Hands},
    phrase::{Grouped, say},
    routine::Routine,
    trick::{
        count::{binomial, nth_set},
        deal::{Dealer, RUN},
    },
};

/// A batch has about this many hands, divided by the square of a hand's size. A hand takes time
/// that grows with that square, so a batch takes about as long in any trick.
const BATCH_WORK: u64 = 1 << 22;

/// Which hands to play.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    /// Every hand of the trick.
    All,
    /// The first hands that a seed deals.
    Sample {
        /// How many hands.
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
    /// The one part that has every hand.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Part `index` of `count`, counting from 1. `None` if there is no such part.
    pub fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }
}

/// What playing some hands showed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many hands were played.
    pub hands: u64,
    /// How many times the magician didn't name the hidden cards.
    pub failures: u64,
    /// A hand on which the magician failed.
    pub example: Option<Hand>,
}

impl Totals {
    /// Adds the totals of other hands. An example that is already here is kept.
    fn add(&mut self, other: Self) {
        self.hands += other.hands;
        self.failures += other.failures;
        self.example = self.example.take().or(other.example);
    }

    /// Counts a hand on which the magician failed, and keeps it as the example if it is the first.
    fn add_failure(&mut self, hand: &[Card]) {
        self.failures += 1;
        self.example.get_or_insert_with(|| Hand(hand.into()));
    }
}

/// A verification cut into batches, which threads may take in any order.
#[derive(Debug)]
pub struct Verification {
    /// The routine, set to each kind of round in which it plays differently.
    rounds: Vec<Routine>,
    scope: Scope,
    /// The number, from 0, of the shard's first hand among all the hands of the scope.
    first_hand: BigUint,
    /// How many hands the shard has.
    hands: u64,
    batch_size: u64,
}

impl Verification {
    /// Prepares to play one shard of the scope. Fails if that is 2⁶⁴ hands or more, or the
    /// scope is empty.
    pub fn new(routine: &Routine, scope: Scope, shard: Shard) -> Result<Self> {
        let trick = routine.trick();
        let mut plays_per_hand = BigUint::from(1u8);
        let total = match scope {
            Scope::All => {
                plays_per_hand = trick.variant.choices(trick.hand(), trick.show());
                binomial(trick.deck().size(), trick.hand())
            }
            Scope::Sample { hands: 0, .. } => {
                return Err(Error::new(ErrorKind::WrongCount, say!(verify_empty_sample)));
            }
            Scope::Sample { hands, .. } => hands.into(),
        };
        let first_hand = &total * (shard.index - 1) / shard.count;
        let end = &total * shard.index / shard.count;
        let count = end - &first_hand;
        let plays = &count * &plays_per_hand;
        let (Ok(hands), Ok(_)) = (u64::try_from(&count), u64::try_from(&plays)) else {
            let message = say!(verify_too_many_hands, count = Grouped(plays));
            let help = say!(verify_too_many_hands_help, setting = SettingName::Sample.is("N"));
            return Err(Error::new(ErrorKind::TooLarge, message).advise(help));
        };
        // A dealer starts most cheaply at the start of a run, so a batch is a whole number of runs.
        let plays_per_batch = BATCH_WORK / trick.hand().pow(2) as u64;
        let batch_size = u64::try_from(plays_per_batch / plays_per_hand).unwrap_or(0);
        let batch_size = batch_size.max(1).next_multiple_of(RUN);
        Ok(Self { rounds: in_each_kind_of_round(routine), scope, first_hand, hands, batch_size })
    }

    /// How many hands there are to play.
    pub fn hands(&self) -> u64 {
        self.hands
    }

    /// How many times each hand is played: once in each kind of round in which the routine plays
    /// differently.
    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    /// Plays the hands on this many threads, or on one for each core.
    ///
    /// After each batch, `go_on` is told how many hands the batch had. If it answers false, the
    /// thread that called it stops.
    pub fn run(&self, threads: Option<usize>, go_on: &(dyn Fn(u64) -> bool + Sync)) -> Totals {
        let threads =
            threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let next_batch = AtomicU64::new(0);
        let work = || self.play_batches(&next_batch, go_on);
        thread::scope(|scope| {
            // This thread works too. A thread that can't start leaves its batches to the others.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads).filter_map(spawn).collect();
            let mut totals = work();
            for other in others {
                totals.add(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            totals
        })
    }

    /// The work of one thread, which takes the next batch until there is none or it is told to
    /// stop.
    fn play_batches(&self, next_batch: &AtomicU64, go_on: &dyn Fn(u64) -> bool) -> Totals {
        let mut totals = Totals::default();
        loop {
            let played = self.play_batch(next_batch.fetch_add(1, Ordering::Relaxed));
            let hands = played.hands;
            totals.add(played);
            if hands == 0 || !go_on(hands) {
                return totals;
            }
        }
    }

    /// Plays the batch with this index, from 0. A batch past the end of the shard has no hands.
    fn play_batch(&self, index: u64) -> Totals {
        let offset = index.saturating_mul(self.batch_size);
        let count = self.hands.saturating_sub(offset).min(self.batch_size);
        let mut totals = Totals::default();
        if count == 0 {
            return totals;
        }
        let first_hand = &self.first_hand + offset;
        for routine in &self.rounds {
            totals.add(self.play_in_round(routine, &first_hand, count));
        }
        // A hand counts once, however many rounds it was played in.
        totals.hands /= self.rounds.len() as u64;
        totals
    }

    /// Plays `count` hands in the routine's round, starting at the hand with this number.
    fn play_in_round(&self, routine: &Routine, first_hand: &BigUint, count: u64) -> Totals {
        let trick = self.rounds[0].trick();
        let mut next_hand;
        let hands = match self.scope {
            Scope::All => {
                next_hand = nth_set(trick.deck().size(), trick.hand(), first_hand);
                Hands::InOrder(&mut next_hand)
            }
            Scope::Sample { seed, .. } => {
                // A sample's size is a `u64`, so the number of any hand in it is one too.
                let first_hand = u64::try_from(first_hand).unwrap_or(0);
                Hands::Dealt(Box::new(Dealer::new(trick, seed, first_hand)))
            }
        };
        let mut totals = Totals::default();
        let played = routine.scheme.play(HandBatch {
            size: trick.size(),
            round: routine.round.get(),
            row_length: trick.row_length(),
            spectator_chooses: routine.scheme.spectator_chooses(),
            hands,
            count,
            failed: &mut |hand| totals.add_failure(hand),
        });
        Totals { hands: played, ..totals }
    }
}

/// Copies of a routine, set to each kind of round in which it plays differently.
fn in_each_kind_of_round(routine: &Routine) -> Vec<Routine> {
    let mut copies = Vec::new();
    for round in routine.scheme.rounds().into_iter().filter_map(NonZeroU64::new) {
        let mut copy = routine.clone();
        copy.set_round(round);
        copies.push(copy);
    }
    copies
}

// The public API can't build a method that fails, and the totals don't say which hands were played.
// So these facts can be tested only from inside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deck, Rules, Strategy, Trick};

    fn routine(trick: &Trick) -> Routine {
        Strategy::new(trick).unwrap().into()
    }

    #[test]
    fn hands_are_counted_as_they_are_played() {
        for show in [3, 4] {
            let routine = routine(&Trick::new(Deck::new(14).unwrap(), 5, show).unwrap());
            let mut too_many = Verification::new(&routine, Scope::All, Shard::WHOLE).unwrap();
            too_many.hands += 1;
            assert_eq!(too_many.run(Some(1), &|_| true).hands, 2002);
        }
    }

    #[test]
    fn a_sample_plays_the_hands_that_its_seed_deals_and_counts_those_that_fail() {
        let trick = Trick::new(Deck::new(100).unwrap(), 20, 19).unwrap();
        let smaller = Trick::new(Deck::new(90).unwrap(), 20, 19).unwrap();
        let scope = Scope::Sample { hands: 60_000, seed: 7 };
        let shard = Shard { index: 2, count: 2 };
        let mut second_half = Verification::new(&routine(&trick), scope, shard).unwrap();
        assert!(second_half.batch_size < 15_000);
        // A routine for a smaller deck fails each hand that holds a card beyond it.
        second_half.rounds.push(routine(&smaller));
        let fails = |hand: &Hand| hand.iter().any(|card| card.0 >= 90);
        let failures = trick.deal(7).take(60_000).skip(30_000).filter(fails).count() as u64;
        let totals = second_half.run(Some(2), &|_| true);
        assert_eq!((totals.hands, totals.failures), (30_000, failures));
        assert!(fails(&totals.example.unwrap()));
    }

    #[test]
    fn each_position_of_the_key_is_played() {
        let routine = Strategy::with_rules(&Rules::preset("checkio").unwrap()).into();
        let hand = Trick::classic().read_hand("JC 8D 6H AS 2C").unwrap();
        // The key is the one club that is shown.
        let position = |round: &Routine| {
            round.assist(&hand).unwrap().shown().iter().position(|card| card.0 < 13)
        };
        let rounds = Verification::new(&routine, Scope::All, Shard::WHOLE).unwrap().rounds;
        let mut positions: Vec<_> = rounds.iter().filter_map(position).collect();
        positions.sort_unstable();
        assert_eq!(positions, [0, 1, 2, 3]);
    }

    #[test]
    fn each_shard_starts_where_the_one_before_ends() {
        let trick = Trick::new(Deck::new(14).unwrap(), 5, 3).unwrap();
        let routine = routine(&trick);
        for count in [1, 7, 2002, 3000] {
            let mut hands = trick.all_hands();
            for index in 1..=count {
                let shard =
                    Verification::new(&routine, Scope::All, Shard { index, count }).unwrap();
                let own: Vec<_> = hands.by_ref().take(shard.hands() as usize).collect();
                assert_eq!(own.len() as u64, shard.hands());
                assert!(own.first().is_none_or(|hand| hand.0 == nth_set(14, 5, &shard.first_hand)));
            }
            assert_eq!(hands.next(), None);
        }
    }
}
