//! Secret rules for a class, and giving them away.

use crate::{
    parts::units::circle::how_to_count,
    rules::{Direction, KeyPosition, ORDERS, Rules},
    trick::deal::Random,
};

/// The rules that a seed stands for, in every release. They never play like a preset, and the key
/// keeps one position, so that partners needn't count rounds.
pub fn random_rules(seed: u64) -> Rules {
    // A stream that no deal reaches, so the rules say nothing about the hands of the same seed.
    let mut random = Random::new(seed, u64::MAX);
    let mut rules = Rules::default();
    // Every preset has the suits in alphabetical order.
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

/// Puts rules in plain words.
pub fn summary(rules: &Rules) -> Summary {
    Summary {
        key: rules.key_position.rule(),
        sorting: format!("Sort the other three {}.", rules.sorting),
        table: rules.table.map(|order| ORDERS[order]),
        counting: how_to_count(rules.direction).into(),
    }
}

/// Hints for students who hunt for these rules, from the faintest to the last piece.
pub fn hints(rules: &Rules) -> Vec<String> {
    let Summary { key, sorting, table, counting } = summary(rules);
    vec![
        "Watch the suits. What does the hidden card share with the row?".into(),
        format!("One shown card, the key, has the hidden card's suit. {key}"),
        "Put the ranks on a clock of 13. How far is the hidden card from the key?".into(),
        format!("It is 1 to 6 steps away. {counting}"),
        "Call the other three cards low, middle and high. In how many orders can they lie?".into(),
        sorting,
        format!("Steps 1 to 6 are {}.", table.join(", ")),
    ]
}
