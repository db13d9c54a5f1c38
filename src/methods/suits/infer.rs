//! Working out the rules from rounds that were played by them.
//!
//! This file keeps the rounds and decides which searches to run. The usual orders of ranks, with
//! the ace low or high, come first. If no rules fit with those, the king is tried lowest. If still
//! none fit, a few lines may have been miscopied, so the search is repeated with some rounds
//! allowed to be wrong. [`super::search`] explains the search itself.

use super::{
    findings::{Findings, RankOrders, simplest, undecided},
    fit::Fit,
    roles::Suits,
    search::{Observation, RuleSearch},
    suggest::suggest_hand,
};
use crate::{
    cards::Card,
    error::{Error, ErrorKind, Result},
    phrase::say,
    rules::{KING_LOWEST, Rules},
};

/// The most miscopied lines that are looked for.
const MOST_MISCOPIED: u32 = 3;

/// The allowance of misread rounds in a search for rules that fit every round.
const NONE_MISREAD: u32 = 0;

/// The rounds seen so far.
pub struct Evidence {
    pub(super) observations: Vec<Observation>,
    /// The search with the ace low or high, which is kept up to date as rounds are added.
    usual_search: RuleSearch,
}

/// What the rounds say about the rules.
#[derive(Clone, Debug)]
pub enum Inference {
    /// Some rules fit every round.
    Fits(Box<Findings>),
    /// No rules fit every round, but some would without these lines. The list is empty if leaving
    /// out three lines isn't enough.
    NoFit(Vec<usize>),
}

impl Default for Evidence {
    fn default() -> Self {
        Self { observations: Vec::new(), usual_search: RuleSearch::with_ace_low_or_high() }
    }
}

impl Evidence {
    /// Adds a round (from 1) of the classic trick: four shown cards and the hidden one. `line` is
    /// where the round stands in the input, by which it is reported if it seems miscopied.
    pub fn add(&mut self, line: usize, round: u64, row: &[Card], hidden: Card) -> Result<()> {
        let are_in_deck = row.iter().chain([&hidden]).all(|card| card.0 < 52);
        match row.try_into() {
            Ok(row) if round > 0 && are_in_deck => {
                self.observe(Observation { line, round, row, hidden });
                Ok(())
            }
            _ => Err(Error::new(ErrorKind::InvalidTrick, say!(method_suits_infer_wrong_trick))),
        }
    }

    /// Adds a round that is known to be of the classic trick.
    pub(super) fn observe(&mut self, observation: Observation) {
        self.usual_search.add(&observation);
        self.observations.push(observation);
    }

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.observations.len()
    }

    /// The round after the last one given. It is the round for which a hand is suggested, since the
    /// key's position may depend on the round.
    pub fn next_round(&self) -> u64 {
        self.observations.last().map_or(1, |last| last.round.saturating_add(1))
    }

    /// The rules that fit, across everything a rules file can say but `pair_choice` and
    /// `rank_order`. The king is tried lowest if nothing else fits.
    pub fn infer(&self) -> Inference {
        let king_search = self.search_with_ranks(KING_LOWEST);
        let usual_fits = self.usual_search.fits(NONE_MISREAD);
        let king_fits = king_search.fits(NONE_MISREAD);
        let (fits, rank_orders) = if usual_fits.is_empty() {
            (&king_fits, RankOrders::KingLowest)
        } else {
            (&usual_fits, RankOrders::AceLowOrHigh)
        };
        let Some(rules) = simplest(fits, &Rules::default()) else {
            return Inference::NoFit(self.suspect_lines(&king_search));
        };
        let ways = fits.iter().map(Fit::ways).sum();
        let next_hand = if ways > 1 { Some(suggest_hand(fits, self.next_round())) } else { None };
        let mut hand_to_test_king = None;
        if next_hand.is_none() && !usual_fits.is_empty() && !king_fits.is_empty() {
            let all_fits = [&usual_fits[..], &king_fits].concat();
            hand_to_test_king = Some(suggest_hand(&all_fits, self.next_round()));
        }
        Inference::Fits(Box::new(Findings {
            undecided: undecided(fits, &rules),
            rules,
            ways,
            rank_orders,
            hand_to_test_king,
            next_hand,
        }))
    }

    /// A few lines without which some rules would fit, or none if there are no such lines.
    fn suspect_lines(&self, king_search: &RuleSearch) -> Vec<usize> {
        for search in [&self.usual_search, king_search] {
            for miscopied in 1..=MOST_MISCOPIED {
                if let Some(rules) = simplest(&search.fits(miscopied), &Rules::default()) {
                    return self.misread_lines(&rules);
                }
            }
        }
        Vec::new()
    }

    /// The lines that don't fit these rules.
    pub(super) fn misread_lines(&self, rules: &Rules) -> Vec<usize> {
        let suits = Suits::new(rules);
        let misread = self.observations.iter().filter(|observation| !observation.fits(&suits));
        misread.map(|observation| observation.line).collect()
    }

    /// The rules that fit and differ least from `base`. If `base` has its own order of ranks, that
    /// order is tried first.
    pub(super) fn nearest(&self, base: &Rules) -> Option<Rules> {
        let nearest_in = |search: &RuleSearch| simplest(&search.fits(NONE_MISREAD), base);
        if let Some(ranks) = base.sorting.ranks
            && let Some(rules) = nearest_in(&self.search_with_ranks(ranks))
        {
            return Some(rules);
        }
        nearest_in(&self.usual_search).or_else(|| nearest_in(&self.search_with_ranks(KING_LOWEST)))
    }

    /// A search of the same rounds, among the rules with this order of ranks.
    fn search_with_ranks(&self, ranks: [u8; 13]) -> RuleSearch {
        let mut search = RuleSearch::with_ranks(ranks);
        for observation in &self.observations {
            search.add(observation);
        }
        search
    }
}
