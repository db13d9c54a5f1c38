//! Why no rules fit some rounds, where that is more than a slip of the pen.

use super::{
    infer::{Evidence, Seen, permutations},
    roles::Suits,
};
use crate::{
    cards::{Card, playing},
    rules::{Rules, Sorting},
};

/// Fewer rounds without a tie would fit some rules by chance.
const FEWEST_UNTIED: usize = 10;

/// A reason that no rules fit.
#[derive(Clone, Debug)]
pub enum Misfit {
    /// Cards are sorted by rank alone. These rules misread only these lines, which all have a tie.
    Ties(Rules, Vec<usize>),
    /// In this many rounds, no shown card has the hidden card's suit.
    NotBySuits(usize),
}

impl Evidence {
    /// Why no rules fit, given the lines without which some would.
    pub fn misfit(&self, suspects: &[usize]) -> Option<Misfit> {
        let lacks_suit = |seen: &&Seen| {
            seen.row.iter().all(|&card| playing::suit(card) != playing::suit(seen.hidden))
        };
        let lacking = self.seen.iter().filter(lacks_suit).count();
        // It takes more to rule out miscopying where that would explain everything.
        let one_in = if suspects.is_empty() { 10 } else { 4 };
        if lacking > 1 && lacking * one_in >= self.rounds() {
            return Some(Misfit::NotBySuits(lacking));
        }
        let rules = self.but_for_ties(&Rules::default())?;
        let lines = self.misread(&rules);
        Some(Misfit::Ties(rules, lines))
    }

    /// The rules nearest to these that fit, if each round may put equal ranks in any order.
    pub(super) fn but_for_ties(&self, base: &Rules) -> Option<Rules> {
        let (tied, untied): (Vec<Seen>, Vec<Seen>) =
            self.seen.iter().partition(|seen| has_tie(&seen.row));
        if untied.len() < FEWEST_UNTIED {
            return None;
        }
        let mut evidence = Self::default();
        untied.into_iter().for_each(|seen| evidence.take(seen));
        let sorting = Sorting { rank_first: true, ..base.sorting };
        let rules = evidence.nearest(&Rules { sorting, ..base.clone() })?;
        let by_suits = |suits| {
            Suits::new(&Rules { sorting: Sorting { suits, ..rules.sorting }, ..rules.clone() })
        };
        let ways: Vec<Suits> = permutations().map(by_suits).collect();
        let fits = |seen: &Seen| {
            ways.iter().any(|suits| suits.name(&seen.row, seen.round) == Some(seen.hidden))
        };
        (rules.sorting.rank_first && tied.iter().all(fits)).then_some(rules)
    }
}

fn has_tie(row: &[Card; 4]) -> bool {
    row.iter().fold(0u16, |ranks, &card| ranks | 1 << playing::rank(card)).count_ones() < 4
}
