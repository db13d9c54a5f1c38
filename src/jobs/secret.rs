//! Secret rules for a class, and giving them away.

use std::{fmt, str::FromStr};

use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    phrase::say,
    rules::{Direction, KeyPosition, ORDERS, Rules},
    trick::deal::Random,
    wording::order_letters,
};

/// The stream of random numbers that makes rules. No hands are dealt from it, so the rules say
/// nothing about the hands of the same seed.
const RULES_STREAM: u64 = u64::MAX;

/// How far secret rules are from the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "lowercase"))]
pub enum Level {
    /// The classic rules
    Gentle,
    /// The classic rules, with one or two changes
    Middle,
    /// Everything is shuffled
    Hard,
}

/// What a class's rules are made from. As text it is the code that pupils type: the number, after a
/// `G` or an `M` unless the level is hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    /// How hard the rules are.
    pub level: Level,
    /// The seed from which they are drawn.
    pub number: u64,
}

impl Secret {
    /// The rules that it stands for, in every release.
    pub fn rules(self) -> Rules {
        match self.level {
            Level::Gentle => Rules::default(),
            Level::Middle => slightly_changed_rules(self.number),
            Level::Hard => random_rules(self.number),
        }
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level {
            Level::Gentle => write!(f, "G{}", self.number),
            Level::Middle => write!(f, "M{}", self.number),
            Level::Hard => write!(f, "{}", self.number),
        }
    }
}

impl FromStr for Secret {
    type Err = Error;

    /// Reads a code in either letter case, however its digits are grouped.
    fn from_str(text: &str) -> Result<Self> {
        let code = text.trim().to_ascii_uppercase();
        let (level, rest) = match code.split_at_checked(1) {
            Some(("G", rest)) => (Level::Gentle, rest),
            Some(("M", rest)) => (Level::Middle, rest),
            _ => (Level::Hard, code.as_str()),
        };
        let digits = rest.replace(|c: char| c.is_whitespace() || ",.-_".contains(c), "");
        match digits.parse() {
            Ok(number) if code.starts_with(char::is_alphanumeric) => Ok(Self { level, number }),
            _ => Err(Error::new(ErrorKind::Malformed, say!(secret_not_a_code))),
        }
    }
}

/// The classic rules with one or two changes, each of which shows within a few rounds.
fn slightly_changed_rules(seed: u64) -> Rules {
    let mut changes: [fn(&mut Rules, &mut Random); 5] = [
        |rules, _| rules.sorting.rank_first = true,
        |rules, _| rules.sorting.suits.reverse(),
        |rules, _| rules.table.reverse(),
        |rules, _| rules.direction = Direction::Down,
        |rules, random| rules.key_position = KeyPosition::Fixed(1 + random.index(3)),
    ];
    let mut random = Random::new(seed, RULES_STREAM);
    random.shuffle(&mut changes);
    let mut rules = Rules::default();
    for change in &changes[..1 + random.index(2)] {
        change(&mut rules, &mut random);
    }
    rules
}

/// The hard rules that a seed stands for, in every release. They never play like a preset, and the
/// key keeps one position, so that partners needn't count rounds.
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
    /// The orders that mean steps 1 to 6, as a rules file spells them.
    pub table: [&'static str; 6],
    /// The same orders in the spoken language's letters.
    pub letters: [String; 6],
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
        letters: rules.table.map(|order| text(order_letters(ORDERS[order]))),
        counting: text(rules.direction.how_to_count()),
    }
}

/// Hints for students who hunt for these rules, from the faintest to the last piece.
pub fn hints(rules: &Rules) -> Vec<String> {
    let orders = SettingsPhrase::join(rules.table.map(|order| order_letters(ORDERS[order])), ", ");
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
