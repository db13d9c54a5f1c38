//! Why no rules fit some rounds, when the cause is more than a few miscopied lines.
//!
//! Two causes are recognised. The partner may not be using the suit method at all. Or the partner
//! may sort by rank alone, and put cards of equal rank (a **tie**) in no particular order.

use super::{
    infer::Evidence,
    roles::Suits,
    search::{Observation, permutations},
};
use crate::{
    cards::playing,
    rules::{Rules, Sorting},
};

/// Ties are blamed only if at least this many rounds have none. Fewer would fit some rules by
/// chance.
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
    /// Why no rules fit, if it is for one of the causes in [`Misfit`]. `suspects` are the lines
    /// without which some rules would fit, as `Inference::NoFit` lists them.
    pub fn misfit(&self, suspects: &[usize]) -> Option<Misfit> {
        let keyless =
            self.observations.iter().filter(|observation| has_no_key(observation)).count();
        // Another method is blamed if one round in ten has no key. If miscopied lines would explain
        // everything, it takes one round in four.
        let one_in = if suspects.is_empty() { 10 } else { 4 };
        if keyless > 1 && keyless * one_in >= self.rounds() {
            return Some(Misfit::NotBySuits(keyless));
        }
        let rules = self.but_for_ties(&Rules::default())?;
        let lines = self.misread_lines(&rules);
        Some(Misfit::Ties(rules, lines))
    }

    /// The rules nearest to `base` that sort by rank first, and that fit every round if each round
    /// may break its ties by any order of suits.
    pub(super) fn but_for_ties(&self, base: &Rules) -> Option<Rules> {
        let (tied, untied): (Vec<Observation>, Vec<Observation>) =
            self.observations.iter().partition(|observation| has_tie(observation));
        if untied.len() < FEWEST_UNTIED {
            return None;
        }
        let mut untied_evidence = Self::default();
        for observation in untied {
            untied_evidence.observe(observation);
        }
        let sorting = Sorting { rank_first: true, ..base.sorting };
        let rules = untied_evidence.nearest(&Rules { sorting, ..base.clone() })?;
        if !rules.sorting.rank_first {
            return None;
        }
        let variants = with_each_suit_order(&rules);
        for observation in tied {
            if !variants.iter().any(|suits| observation.fits(suits)) {
                return None;
            }
        }
        Some(rules)
    }
}

/// The method by these rules, once for each of the 24 orders of suits.
fn with_each_suit_order(rules: &Rules) -> Vec<Suits> {
    let sortings = permutations().map(|suits| Sorting { suits, ..rules.sorting });
    sortings.map(|sorting| Suits::new(&Rules { sorting, ..rules.clone() })).collect()
}

/// Whether no shown card has the hidden card's suit. The suit method never lays such a row,
/// whatever the rules.
fn has_no_key(observation: &Observation) -> bool {
    let hidden_suit = playing::suit(observation.hidden);
    observation.row.iter().all(|&card| playing::suit(card) != hidden_suit)
}

/// Whether two shown cards have the same rank.
fn has_tie(observation: &Observation) -> bool {
    let rank_set = observation.row.iter().fold(0u16, |set, &card| set | 1 << playing::rank(card));
    rank_set.count_ones() < 4
}
