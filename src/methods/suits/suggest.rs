//! Choosing the hand that would best tell apart the rules that still fit.

use super::{
    fit::Fit,
    roles::{Suits, same_suit_pairs},
};
use crate::{
    cards::{Card, Hand, playing},
    trick::deal::Random,
};

/// How many of the fitting rules, and how many hands, are tried against each other.
const RULES: usize = 200;
const HANDS: usize = 300;

/// The hand for which a sample of the rules lays the most varied rows in this round.
pub(super) fn suggest(fits: &[Fit], round: u64) -> Hand {
    let mut random = Random::new(round, 0);
    let mut sample = |turn: usize| {
        let fit = if fits.len() <= RULES { turn % fits.len() } else { random.index(fits.len()) };
        Suits::new(&fits[fit].rules(|choices| choices[random.index(choices.len())]))
    };
    let sample: Vec<Suits> = (0..RULES).map(&mut sample).collect();
    let hands = (0..HANDS).map(|turn| candidate(&mut random, turn % 2 == 1));
    let best = hands.min_by_key(|hand| confusion(&sample, hand, round));
    Hand(best.into_iter().flatten().collect())
}

/// Any hand, or one of aces and two other ranks: only ties and aces tell some sortings apart.
fn candidate(random: &mut Random, is_narrow: bool) -> [Card; 5] {
    let mut hand = [Card(0); 5];
    random.deal(if is_narrow { 12 } else { 52 }, &mut hand);
    let ranks = [0, 1 + random.index(6), 7 + random.index(6)];
    let narrow = |card: Card| playing::card(ranks[card.0 as usize / 4], card.0 as usize % 4);
    if is_narrow { hand.map(narrow) } else { hand }
}

/// How many pairs of the rules lay the same row, on average over the pairs of cards that the
/// assistant might use; in 2,520ths, which any count of those divides.
fn confusion(sample: &[Suits], hand: &[Card; 5], round: u64) -> usize {
    let pairs = same_suit_pairs(hand);
    let alike = (0..10).filter(|pair| pairs >> pair & 1 == 1).map(|pair| {
        let code = |suits: &Suits| {
            suits.answer(hand, pair, round).iter().fold(0, |code, card| code * 52 + card.0)
        };
        let mut rows: Vec<u64> = sample.iter().map(code).collect();
        rows.sort_unstable();
        rows.chunk_by(|a, b| a == b).map(|same| same.len().pow(2)).sum::<usize>()
    });
    alike.sum::<usize>() * 2520 / pairs.count_ones() as usize
}
