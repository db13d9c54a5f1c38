//! How far apart two partners' rules are: the share of rows that the two read differently.
//!
//! If a key moves in a cycle, the share is taken over all rounds until both partners' cycles
//! repeat. That can be a great many rounds, but each partner has at most four kinds of round, one
//! for each position of the key. So the rows are counted once for each two kinds, and that count is
//! weighted by the number of rounds in which the two kinds meet.
//!
//! For example, the cycles 1, 1, 2 and 1, 2 repeat after six rounds. In those, the positions 1 and
//! 1 meet twice, 1 and 2 twice, 2 and 1 once, and 2 and 2 once.

use num_integer::Integer;

use super::roles::Suits;
use crate::{
    cards::{Card, Hand},
    interface::Roles,
    rules::{KeyPosition, Rules},
    trick::Trick,
};

/// The number of rows of four distinct cards.
const ROWS: u64 = 52 * 51 * 50 * 49;
/// A comparison gives at most this many hands to rehearse.
const MOST_EXAMPLES: usize = 3;
/// The search for examples gives up after this many hands.
const MOST_HANDS_TRIED: u64 = 2_000_000;
/// The examples are dealt from this seed, so the same rules always give the same examples.
const EXAMPLE_SEED: u64 = 0;

/// The share of rows that two sets of rules read differently, and hands that show it.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many of `rows` name different cards under the two, or name a card under only one.
    pub different: u64,
    /// The number of rows of four cards, times `rounds`.
    pub rows: u64,
    /// After how many rounds the key's positions repeat under both sets of rules.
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
    /// The row that the first partner lays, and then the hidden card.
    pub laid: [Card; 5],
    /// The card that the second partner names, which may be face up.
    pub named: Card,
}

/// The rounds of one partner's cycle in which the key lies at one position.
struct RoundKind {
    /// The method as the partner plays it in those rounds.
    suits: Suits,
    /// How many of those rounds leave each remainder, modulo the greatest common divisor of the
    /// lengths of the two partners' cycles.
    rounds_by_remainder: Vec<u64>,
}

/// Compares two sets of rules over every row, and every round until both repeat.
pub fn compare(first: &Rules, second: &Rules) -> Comparison {
    let first_period = first.key_position.period();
    let second_period = second.key_position.period();
    let divisor = first_period.gcd(&second_period);
    let first_kinds = round_kinds(first, divisor);
    let second_kinds = round_kinds(second, divisor);

    let mut different = 0;
    for first_kind in &first_kinds {
        for second_kind in &second_kinds {
            let meetings = count_meetings(first_kind, second_kind);
            if meetings > 0 {
                different += meetings * count_different_rows(&first_kind.suits, &second_kind.suits);
            }
        }
    }

    let rounds = (first_period as u64).lcm(&(second_period as u64));
    let examples = if different > 0 { find_examples(first, second, rounds) } else { Vec::new() };
    Comparison { different, rows: ROWS * rounds, rounds, examples }
}

/// The kinds of round that these rules have. Unless the key moves in a cycle, there is only one.
/// `divisor` is the greatest common divisor of the lengths of the two partners' cycles.
fn round_kinds(rules: &Rules, divisor: usize) -> Vec<RoundKind> {
    let KeyPosition::Round(cycle) = &rules.key_position else {
        return vec![RoundKind { suits: Suits::new(rules), rounds_by_remainder: vec![1] }];
    };
    let mut kinds = Vec::new();
    for position in 0..4 {
        let fixed = Rules { key_position: KeyPosition::Fixed(position), ..rules.clone() };
        kinds.push(RoundKind { suits: Suits::new(&fixed), rounds_by_remainder: vec![0; divisor] });
    }
    for (round, &position) in cycle.iter().enumerate() {
        kinds[position].rounds_by_remainder[round % divisor] += 1;
    }
    kinds
}

/// In how many rounds two kinds meet before both cycles repeat. By the Chinese remainder theorem, a
/// round of one cycle meets a round of the other once if their remainders are equal, and else
/// never.
fn count_meetings(first: &RoundKind, second: &RoundKind) -> u64 {
    let counts = first.rounds_by_remainder.iter().zip(&second.rounds_by_remainder);
    counts.map(|(first_count, second_count)| first_count * second_count).sum()
}

/// How many rows two magicians read differently. Neither may have a key that moves by the round.
fn count_different_rows(first: &Suits, second: &Suits) -> u64 {
    // Every round is then played alike.
    let round = 1;
    let mut different = 0;
    // Each number's four digits in base 52 are a row. A row with a repeat names no card to either
    // magician, so it isn't counted.
    for number in 0..52u32.pow(4) {
        let digits =
            [number % 52, number / 52 % 52, number / (52 * 52) % 52, number / (52 * 52 * 52)];
        let row = digits.map(|digit| Card(digit.into()));
        different += u64::from(first.named_card(&row, round) != second.named_card(&row, round));
    }
    different
}

/// Deals hands from a fixed seed, one a round, and returns the first few that go wrong. The rounds
/// run from 1 to `rounds`, and then start again.
fn find_examples(first: &Rules, second: &Rules, rounds: u64) -> Vec<Mismatch> {
    let assistant = Suits::new(first);
    let magician = Suits::new(second);
    let mut examples = Vec::new();
    for (index, hand) in (0..MOST_HANDS_TRIED).zip(Trick::classic().deal(EXAMPLE_SEED)) {
        let round = index % rounds + 1;
        let mut laid = [Card(0); 5];
        if assistant.assist(&hand, round, &mut laid).is_none() {
            continue;
        }
        let named = magician.read(&laid, round).hidden;
        if named != laid[4] {
            examples.push(Mismatch { round, hand, laid, named });
        }
        if examples.len() == MOST_EXAMPLES {
            break;
        }
    }
    examples
}
