//! Secret rules for a class, and giving them away.

use crate::{
    advice::SettingsPhrase,
    phrase::say,
    rules::{Direction, KeyPosition, ORDERS, Rules},
    trick::deal::Random,
};

/// The stream of random numbers that makes rules. No hands are dealt from it, so the rules say
/// nothing about the hands of the same seed.
const RULES_STREAM: u64 = u64::MAX;

/// The rules that a seed stands for, in every release. They never play like a preset, and the key
/// keeps one position, so that partners needn't count rounds.
pub fn random_rules(seed: u64) -> Rules {
    let mut random = Random::new(seed, RULES_STREAM);
    let mut rules = Rules::default();
    // Every preset has the suits in alphabetical order, so any other order differs from them all.
    while rules.sorting.suits.is_sorted() {
        random.shuffle(&mut rules.sorting.suits);
    }
    random.shuffle(&mut rules.table);
    rules.sorting.rank_first = random.index(2) == 1;
    rules.sorting.ace_high = random.index(2) == 1;
    rules.direction = [Direction::Up, Direction::Down][random.index(2)];
    rules.key_position = KeyPosition::Fixed(random.index(4));
    rules
}

/// The rules in plain words, each part a few sentences at most.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Summary {
    /// Where the key lies.
    pub key: String,
    /// How low, middle and high are told apart.
    pub sorting: String,
    /// The orders that mean steps 1 to 6.
    pub table: [&'static str; 6],
    /// How the step is counted.
    pub counting: String,
}

/// Puts rules in plain words, for a teacher to read or to give away.
pub fn summary(rules: &Rules) -> Summary {
    let text = |phrase: SettingsPhrase| phrase.to_string();
    Summary {
        key: text(rules.key_position.rule()),
        sorting: text(rules.sorting.instruction()),
        table: rules.table.map(|order| ORDERS[order]),
        counting: text(rules.direction.how_to_count()),
    }
}

/// Hints for students who hunt for these rules, from the faintest to the last piece.
pub fn hints(rules: &Rules) -> Vec<String> {
    let orders = rules.table.map(|order| ORDERS[order]).join(", ");
    let hints: [SettingsPhrase; 7] = [
        say!(hint_watch_suits),
        SettingsPhrase::sentences([say!(hint_key), rules.key_position.rule()]),
        say!(hint_clock),
        SettingsPhrase::sentences([say!(hint_steps), rules.direction.how_to_count()]),
        say!(hint_orders),
        rules.sorting.instruction(),
        say!(hint_table, orders),
    ];
    hints.iter().map(SettingsPhrase::to_string).collect()
}
