//! Playing many hands through both roles.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use num_bigint::BigUint;

use crate::{
    advice::Key,
    cards::{Card, Hand},
    error::{Error, ErrorKind, Result},
    interface::batch::{HandBatch, Hands},
    phrase::english,
    routine::Routine,
    text::grouped,
    trick::{
        count::nth_set,
        deal::{Dealer, RUN},
    },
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
    /// The routine, once for each position that the round can give the key.
    rounds: Vec<Routine>,
    scope: Scope,
    first: BigUint,
    hands: u64,
    batch: u64,
}

impl Verification {
    /// Prepares to play one shard of the scope. Fails if that is 2⁶⁴ hands or more, or the
    /// scope is empty.
    pub fn new(routine: &Routine, scope: Scope, shard: Shard) -> Result<Self> {
        let total = match scope {
            Scope::All => routine.trick().bound().hands().0.clone(),
            Scope::Sample { hands: 0, .. } => {
                return Err(Error::new(ErrorKind::WrongCount, "a sample needs at least 1 hand"));
            }
            Scope::Sample { hands, .. } => hands.into(),
        };
        let [first, end] = [shard.index - 1, shard.index].map(|at| &total * at / shard.count);
        let hands = u64::try_from(&end - &first).map_err(|_| {
            let message = format!("{} hands are too many to play", grouped(&end - &first));
            Error::new(ErrorKind::TooLarge, message)
                .advise(english!("play some of them with {}", Key::Sample.is("N")))
        })?;
        let rounds = routine.scheme.rounds();
        let rounds = rounds.into_iter().filter_map(NonZeroU64::new).map(|round| {
            let mut routine = routine.clone();
            routine.set_round(round);
            routine
        });
        // A hand takes time that grows with the square of its size.
        let batch = ((1 << 22) / routine.trick().hand().pow(2) as u64).next_multiple_of(RUN);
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
        for routine in self.rounds.iter().filter(|_| count > 0) {
            let failed = &mut |hand: &[Card]| {
                tally.failures += 1;
                tally.example.get_or_insert_with(|| Hand(hand.into()));
            };
            let mut next;
            let hands = match self.scope {
                Scope::All => {
                    next = nth_set(trick.deck().size(), trick.hand(), &first);
                    Hands::InOrder(&mut next)
                }
                Scope::Sample { seed, .. } => Hands::Dealt(
                    Dealer::new(trick, seed, u64::try_from(&first).unwrap_or(0)).into(),
                ),
            };
            let (scheme, size, round) = (&routine.scheme, trick.size(), routine.round.get());
            let each_choice = scheme.spectator_chooses();
            plays += scheme.play(HandBatch { size, round, each_choice, hands, count, failed });
        }
        Tally { hands: plays / self.rounds.len() as u64, ..tally }
    }
}

// No method that fails can be built, and a tally doesn't say which hands it played, so these
// facts can't be seen from outside.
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
        let [trick, smaller] =
            [100, 90].map(|deck| Trick::new(Deck::new(deck).unwrap(), 20, 19).unwrap());
        let (scope, shard) =
            (Scope::Sample { hands: 60_000, seed: 7 }, Shard { index: 2, count: 2 });
        let mut second_half = Verification::new(&routine(&trick), scope, shard).unwrap();
        assert!(second_half.batch < 15_000);
        // A routine for a smaller deck fails each hand that holds a card beyond it.
        second_half.rounds.push(routine(&smaller));
        let fails = |hand: &Hand| hand.iter().any(|card| card.0 >= 90);
        let failures = trick.deal(7).take(60_000).skip(30_000).filter(fails).count() as u64;
        let tally = second_half.run(Some(2), &|_| true);
        assert_eq!((tally.hands, tally.failures), (30_000, failures));
        assert!(fails(&tally.example.unwrap()));
    }

    #[test]
    fn each_position_of_the_key_is_played() {
        let routine = Strategy::with_rules(&Rules::preset("checkio").unwrap()).into();
        let hand = Trick::classic().read_hand("JC 8D 6H AS 2C").unwrap();
        // The key is the one club that is shown.
        let place = |round: &Routine| {
            round.assist(&hand).unwrap().shown().iter().position(|card| card.0 < 13)
        };
        let rounds = Verification::new(&routine, Scope::All, Shard::WHOLE).unwrap().rounds;
        let mut places: Vec<_> = rounds.iter().filter_map(place).collect();
        places.sort_unstable();
        assert_eq!(places, [0, 1, 2, 3]);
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
                assert!(own.first().is_none_or(|hand| hand.0 == nth_set(14, 5, &shard.first)));
            }
            assert_eq!(hands.next(), None);
        }
    }
}
