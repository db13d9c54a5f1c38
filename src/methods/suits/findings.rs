//! What can be said of all the rules that fit some rounds: the simplest, and what is still open.

use super::fit::{DECIDED_KEYS, Fit, LONGEST_CYCLE};
use crate::{
    cards::Hand,
    rules::{KeyPosition, Rules},
};

/// A summary of the rules that fit.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The simplest rules that fit.
    pub rules: Rules,
    /// How many ways of playing fit. Rules that read every row alike count once.
    pub ways: u64,
    /// The orders of ranks among which the ways were counted.
    pub rank_orders: RankOrders,
    /// If only one of the counted ways fits, but some rules with the king lowest fit too: the hand
    /// that would best tell those apart in the next round.
    pub hand_to_test_king: Option<Hand>,
    /// The keys of a rules file on which the counted ways differ.
    pub undecided: Vec<Undecided>,
    /// If several ways fit, the hand that would best tell them apart in the next round.
    pub next_hand: Option<Hand>,
}

/// The orders of ranks that [`Findings`] are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankOrders {
    /// The ranks run from the ace or from the two.
    AceLowOrHigh,
    /// The king is lowest. This order is counted only if no rules fit with the ace low or high.
    KingLowest,
}

/// A key of a rules file whose value the rounds don't decide.
#[derive(Clone, Debug)]
pub struct Undecided {
    /// The key's name.
    pub key: &'static str,
    /// Two values that fit, as a rules file writes them: that of the simplest rules, and another.
    pub values: [String; 2],
}

/// The simplest of the rules that fit. Where there is a choice, they are as `base` has them.
pub(super) fn simplest(fits: &[Fit], base: &Rules) -> Option<Rules> {
    let fit = fits.iter().min_by_key(|fit| fit.complexity(base))?;
    let rules = fit.rules(|_, choices| match base.key_position {
        KeyPosition::Fixed(position) if choices.contains(&position) => position,
        _ => choices[0],
    });
    Some(Rules { pair_choice: base.pair_choice, ..rules })
}

/// The keys on which some of the rules that fit differ from the `simplest`.
pub(super) fn undecided(fits: &[Fit], simplest: &Rules) -> Vec<Undecided> {
    let mut undecided = Vec::new();
    for (index, key) in DECIDED_KEYS.into_iter().enumerate() {
        if let Some(fit) = fits.iter().find(|fit| fit.differences_from(simplest)[index]) {
            let other = fit.rules(|_, choices| choices[0]);
            undecided.extend(contrast(key, simplest, &other));
        }
    }
    // A fit with no ways of its own only repeats the positions of a simpler fit.
    let mut distinct_fits = fits.iter().filter(|fit| fit.ways() > 0);
    if let Some(other) = distinct_fits.find_map(|fit| with_other_positions(fit, simplest)) {
        undecided.extend(contrast("key_position", simplest, &other));
    }
    undecided
}

/// The values of a key in two sets of rules, if the values differ.
fn contrast(key: &'static str, simplest: &Rules, other: &Rules) -> Option<Undecided> {
    let value_in = |rules: &Rules, unlike: &Rules| {
        rules.differences_from(unlike).into_iter().find(|(name, _)| *name == key)
    };
    let (_, simplest_value) = value_in(simplest, other)?;
    let (_, other_value) = value_in(other, simplest)?;
    Some(Undecided { key, values: [simplest_value, other_value] })
}

/// Rules of this fit whose key sometimes lies elsewhere than it does under `rules`.
///
/// There is no need to try every choice of positions. Each try takes the last position of one class
/// and the first of the others, and the final try takes the first of all. If any class has a
/// choice, two of the tries differ, so they can't both play like `rules`.
fn with_other_positions(fit: &Fit, rules: &Rules) -> Option<Rules> {
    for varied_class in 0..=LONGEST_CYCLE {
        let other =
            fit.rules(
                |class, choices| {
                    if class == varied_class { choices[choices.len() - 1] } else { choices[0] }
                },
            );
        if other.key_position.shortest() != rules.key_position.shortest() {
            return Some(other);
        }
    }
    None
}
