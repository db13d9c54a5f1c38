//! Choosing the hand that would best tell apart the rules that still fit.
//!
//! A hand tells two sets of rules apart if they lay different rows for it. There may be millions of
//! rules and of hands, so a random sample of each is tried. The best hand is the one for which two
//! rules of the sample are least likely to lay the same row.

use super::{
    fit::Fit,
    roles::{Suits, usable_pairs},
};
use crate::{
    cards::{Card, Hand, playing},
    trick::deal::Random,
};

/// How many sets of rules each hand is tried on.
const SAMPLED_RULES: usize = 200;
/// How many hands the best is chosen from.
const SAMPLED_HANDS: usize = 300;

/// The least common multiple of 1 to 10. Scaled by this, an average over a hand's pairs is whole.
const AVERAGE_SCALE: usize = 2520;

/// The hand to play in this round. The round seeds the sampling, so the advice is repeatable.
pub(super) fn suggest_hand(fits: &[Fit], round: u64) -> Hand {
    let stream = 0;
    let mut random = Random::new(round, stream);
    let sample = sample_rules(fits, &mut random);
    // Every second hand has few ranks.
    let hands = (0..SAMPLED_HANDS).map(|index| random_hand(&mut random, index % 2 == 1));
    let best = hands.min_by_key(|hand| confusion(&sample, hand, round));
    // The sample of hands isn't empty, so `best` always holds a hand.
    Hand(best.into_iter().flatten().collect())
}

/// The method, set up by each of a sample of the rules that fit.
fn sample_rules(fits: &[Fit], random: &mut Random) -> Vec<Suits> {
    let mut sample = Vec::new();
    for index in 0..SAMPLED_RULES {
        // If there is room for every fit, they take turns, so that none is missed.
        let fit = if fits.len() <= SAMPLED_RULES {
            &fits[index % fits.len()]
        } else {
            &fits[random.index(fits.len())]
        };
        let rules = fit.rules(|_, choices| choices[random.index(choices.len())]);
        sample.push(Suits::new(&rules));
    }
    sample
}

/// Deals a hand. With `has_few_ranks`, it comes from the twelve cards of three ranks: the ace, one
/// of 2 to 7, and one of 8 to king. Only aces and equal ranks tell some sortings apart.
fn random_hand(random: &mut Random, has_few_ranks: bool) -> [Card; 5] {
    let mut hand = [Card(0); 5];
    random.deal(if has_few_ranks { 12 } else { 52 }, &mut hand);
    let ranks = [0, 1 + random.index(6), 7 + random.index(6)];
    if has_few_ranks {
        hand.map(|card| playing::card(ranks[card.0 as usize / 4], card.0 as usize % 4))
    } else {
        hand
    }
}

/// How badly a hand tells the sampled rules apart. The assistant might use any pair of a suit in
/// the hand, so this is [`count_agreements`] averaged over those pairs, times [`AVERAGE_SCALE`].
fn confusion(sample: &[Suits], hand: &[Card; 5], round: u64) -> usize {
    let pairs = usable_pairs(hand);
    let total: usize = pairs.iter().map(|&pair| count_agreements(sample, hand, pair, round)).sum();
    total * AVERAGE_SCALE / pairs.len()
}

/// The number of ways to draw twice from the sample, and get rules that give the same answer with
/// this pair of the hand.
fn count_agreements(sample: &[Suits], hand: &[Card; 5], pair: usize, round: u64) -> usize {
    // Each answer is packed into one number, which is quicker to sort.
    let pack = |answer: [Card; 5]| answer.iter().fold(0, |packed, card| packed * 52 + card.0);
    let mut answers: Vec<u64> =
        sample.iter().map(|suits| pack(suits.answer(hand, pair, round))).collect();
    answers.sort_unstable();
    answers.chunk_by(|a, b| a == b).map(|equal_answers| equal_answers.len().pow(2)).sum()
}
