//! How far apart two partners' rules are.

use num_integer::Integer;

use super::roles::Suits;
use crate::{
    cards::{Card, Hand},
    interface::Roles,
    rules::{KeyPosition, Rules},
    trick::Trick,
};

/// The share of rows that two sets of rules read differently, and hands that show it.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The rows for which they name different cards, or only one of them names any.
    pub different: u64,
    /// All rows of four cards, once for each of `rounds`.
    pub rows: u64,
    /// After how many rounds both repeat.
    pub rounds: u64,
    /// A few hands to rehearse.
    pub examples: Vec<Mismatch>,
}

/// A hand that goes wrong when the first partner assists and the second reveals.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The round.
    pub round: u64,
    /// The hand.
    pub hand: Hand,
    /// The row that the first lays, and the card it hides.
    pub laid: [Card; 5],
    /// The card that the second names, which may be face up.
    pub named: Card,
}

/// Counts over every row, and every round until both repeat.
pub fn compare(first: &Rules, second: &Rules) -> Comparison {
    let periods = [first, second].map(|rules| rules.key_position.period());
    // Two rounds of the cycles meet, once, exactly when they are equal modulo the common divisor.
    let common = periods[0].gcd(&periods[1]);
    let [ours, theirs] = [first, second].map(|rules| by_position(rules, common));
    let mut different = 0;
    for (a, a_counts) in &ours {
        for (b, b_counts) in &theirs {
            let rounds: u64 = a_counts.iter().zip(b_counts).map(|(a, b)| a * b).sum();
            different += if rounds > 0 { rounds * count_different(a, b) } else { 0 };
        }
    }
    let rounds = (periods[0] as u64).lcm(&(periods[1] as u64));
    let (first, second) = (Suits::new(first), Suits::new(second));
    let mismatch = |(turn, hand): (u64, Hand)| {
        let (round, mut laid) = (turn % rounds + 1, [Card(0); 5]);
        first.assist(&hand, round, &mut laid)?;
        let named = second.read(&laid, round).hidden;
        (named != laid[4]).then_some(Mismatch { round, hand, laid, named })
    };
    let tries = if different > 0 { 2_000_000 } else { 0 };
    let examples = (0..tries).zip(Trick::classic().deal(0)).filter_map(mismatch).take(3).collect();
    Comparison { different, rows: 52 * 51 * 50 * 49 * rounds, rounds, examples }
}

/// The rules as they are in each kind of round, and how many such rounds a cycle has for each
/// remainder modulo `common`.
fn by_position(rules: &Rules, common: usize) -> Vec<(Suits, Vec<u64>)> {
    let KeyPosition::Round(cycle) = &rules.key_position else {
        return vec![(Suits::new(rules), vec![1])];
    };
    let kind = |position| {
        let mut counts = vec![0; common];
        (0..cycle.len())
            .for_each(|round| counts[round % common] += u64::from(cycle[round] == position));
        (Suits::new(&Rules { key_position: KeyPosition::Fixed(position), ..rules.clone() }), counts)
    };
    (0..4).map(kind).collect()
}

fn count_different(first: &Suits, second: &Suits) -> u64 {
    let rows = (0..52u32.pow(4)).map(|n| [n % 52, n / 52 % 52, n / 2704 % 52, n / 140_608]);
    let differs = |row: &[Card; 4]| first.name(row, 1) != second.name(row, 1);
    rows.map(|row| row.map(|card| Card(card.into()))).filter(differs).count() as u64
}
