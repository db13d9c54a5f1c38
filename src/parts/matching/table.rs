//! A matching as a table. Each hand shows one of its subsets; the hands that show the same subset
//! take its orders in turn. Sets are numbered colexicographically.

use crate::{
    cards::{Card, Cards},
    interface::Field,
    limits,
    parts::{
        card_set::{Held, Sorted},
        general::Core,
        ladder_step::Watcher,
        order,
    },
    trick::{
        Size,
        count::{binomial, factorial},
    },
};

/// Numbers the sets of cards of a trick that is small enough for a table.
pub(crate) struct Sets {
    pub(crate) size: Size,
    /// C(card, count) at `[card][count]`.
    binomials: Vec<[u32; MOST_HAND + 1]>,
    /// The ways to choose the shown cards: a bit for each place in the hand, ascending.
    pub(crate) choices: Vec<u16>,
}

/// A hand of 14 from a deck of 28 is already beyond the limit on hands.
pub(crate) const MOST_HAND: usize = 15;

impl Sets {
    /// `None` if the hands, or their subsets, are more than a matching may have.
    pub(crate) fn new(size: Size) -> Option<Self> {
        let fits = |count| binomial(size.deck, count) <= limits::MATCHING_HANDS.into();
        if size.hand > MOST_HAND || size.deck > 10_000 || !(1..=size.hand).all(fits) {
            return None;
        }
        let mut binomials = vec![[0; MOST_HAND + 1]; size.deck as usize + 1];
        binomials[0][0] = 1;
        for card in 1..binomials.len() {
            binomials[card][0] = 1;
            for count in 1..=size.hand {
                binomials[card][count] =
                    binomials[card - 1][count - 1] + binomials[card - 1][count];
            }
        }
        let choices = (0..1u16 << size.hand).filter(|bits| bits.count_ones() as usize == size.show);
        Some(Self { size, binomials, choices: choices.collect() })
    }

    /// How many sets of `count` cards there are.
    pub(crate) fn count(&self, count: usize) -> usize {
        self.binomials[self.size.deck as usize][count] as usize
    }

    /// How many hands may show the same subset: the orders of its cards.
    pub(crate) fn capacity(&self) -> u32 {
        factorial(self.size.show).try_into().unwrap_or(u32::MAX)
    }

    /// The number of the subset of an ascending hand that a choice picks.
    #[inline]
    pub(crate) fn subset(&self, hand: &[Card], mut choice: u16) -> u32 {
        let (mut number, mut count) = (0, 0);
        while choice != 0 {
            count += 1;
            let card = hand[choice.trailing_zeros() as usize];
            number += self.binomials[card.0 as usize][count % (MOST_HAND + 1)];
            choice &= choice - 1;
        }
        number
    }

    fn number(&self, ascending: &[Card]) -> u32 {
        self.subset(ascending, (1 << ascending.len()) - 1)
    }

    /// Fills `cards` with the set that has this number.
    #[inline]
    pub(crate) fn fill(&self, mut number: u32, cards: &mut [Card]) {
        let mut card = self.size.deck as usize;
        for count in (1..=cards.len()).rev() {
            card -= 1;
            while self.binomials[card][count] > number {
                card -= 1;
            }
            number -= self.binomials[card][count];
            cards[count - 1] = Card(card as u64);
        }
    }

    /// Calls `visit` with each hand, ascending, in the order of their numbers, while it succeeds.
    #[inline]
    pub(crate) fn each_hand(&self, mut visit: impl FnMut(&[Card]) -> Option<()>) -> Option<()> {
        let hand = &mut *(0..self.size.hand as u64).map(Card).collect::<Cards>();
        for _ in 0..self.count(hand.len()) {
            visit(hand)?;
            let mut at = 0;
            while at + 1 < hand.len() && hand[at].0 + 1 == hand[at + 1].0 {
                hand[at] = Card(at as u64);
                at += 1;
            }
            hand[at].0 += 1;
        }
        Some(())
    }
}

pub(crate) struct Matching {
    pub(crate) sets: Sets,
    /// The subset that each hand shows.
    subsets: Vec<u32>,
    /// The hands, grouped by subset and ascending within a group.
    hands: Vec<u32>,
    /// Where each subset's group starts in `hands`, and then where the last one ends.
    starts: Vec<u32>,
}

impl Matching {
    /// Takes each hand's subset. `None` if one is shown by more hands than it has orders.
    pub(crate) fn new(sets: Sets, subsets: Vec<u32>) -> Option<Self> {
        let mut starts = vec![0u32; sets.count(sets.size.show) + 1];
        subsets.iter().for_each(|&subset| starts[subset as usize] += 1);
        starts.iter().max().filter(|&&load| load <= sets.capacity())?;
        (1..starts.len()).for_each(|subset| starts[subset] += starts[subset - 1]);
        let mut hands = vec![0; subsets.len()];
        for (hand, &subset) in subsets.iter().enumerate().rev() {
            starts[subset as usize] -= 1;
            hands[starts[subset as usize] as usize] = hand as u32;
        }
        Some(Self { sets, subsets, hands, starts })
    }

    /// Builds the table from each hand's place in [`Sets::choices`].
    pub(crate) fn from_choices(sets: Sets, mut next: impl FnMut() -> Option<u64>) -> Option<Self> {
        let mut subsets = Vec::new();
        sets.each_hand(|hand| {
            let choice = sets.choices.get(usize::try_from(next()?).ok()?)?;
            subsets.push(sets.subset(hand, *choice));
            Some(())
        })?;
        Self::new(sets, subsets)
    }

    /// Calls `visit` with what [`Matching::from_choices`] asks for to build this table again.
    pub(crate) fn each_choice(&self, mut visit: impl FnMut(u64)) {
        let mut subsets = self.subsets.iter();
        let shown = &mut [Card(0); MOST_HAND][..self.sets.size.show];
        self.sets.each_hand(|hand| {
            self.sets.fill(*subsets.next()?, shown);
            let bits =
                hand.iter().rev().fold(0, |bits, c| bits << 1 | u16::from(shown.contains(c)));
            visit(self.sets.choices.partition_point(|&choice| choice < bits) as u64);
            Some(())
        });
    }

    fn group(&self, subset: u32) -> &[u32] {
        let subset = subset as usize;
        &self.hands[self.starts[subset] as usize..self.starts[subset + 1] as usize]
    }
}

impl Core for Matching {
    const IS_TABLE: bool = true;

    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let mut places = Vec::new();
        self.each_choice(|choice| places.push(self.sets.choices[choice as usize].into()));
        ("matching", vec![("shown", Field::Small(places))])
    }

    fn piles(&self, _: Size) -> Vec<u64> {
        Vec::new()
    }

    fn assist(&self, _: Size, _: &mut impl Held, hand: &mut [Card], _: &mut impl Watcher) {
        let number = self.sets.number(hand);
        let subset = self.subsets[number as usize];
        let shown = &mut [Card(0); MOST_HAND][..self.sets.size.show];
        self.sets.fill(subset, shown);
        let hidden: Cards = hand.iter().copied().filter(|card| !shown.contains(card)).collect();
        let (row, rest) = hand.split_at_mut(shown.len());
        rest.copy_from_slice(&hidden);
        let rank = self.group(subset).partition_point(|&other| other < number);
        order::arrange(&Sorted { count: shown.len(), cards: shown }, rank as u64, row);
    }

    fn reveal(&self, _: Size, _: &mut impl Held, row: &[Card], hidden: &mut [Card]) -> Option<()> {
        let hand = &mut [Card(0); MOST_HAND][..self.sets.size.hand];
        Sorted::new(self.sets.size.deck, row, hand)?;
        let group = self.group(self.sets.number(&hand[..row.len()]));
        self.sets.fill(*group.get(usize::try_from(order::rank::<u64>(row)).ok()?)?, hand);
        let found = hand.iter().filter(|card| !row.contains(card));
        hidden.iter_mut().zip(found).for_each(|(slot, &card)| *slot = card);
        Some(())
    }
}
