//! Patterns: what a row must look like to say one step, or to name one outsider.
//!
//! A routine file writes a pattern as one word for each position of the row:
//!
//! | Word | The card there is |
//! |---|---|
//! | `K` | The key |
//! | `L`, `M`, `H`, or `1` to `9` | A **ranked** card: lower or higher than other ranked cards |
//! | `*` | Any card, face up |
//! | `-` | Any card, face down |
//!
//! A `~` after a word turns that card sideways. So `- K~ H L` is a card face down, the key turned,
//! and two more cards with the higher one first.

use std::fmt;

use crate::{
    advice::SettingsPhrase,
    cards::{Card, Orientation, Orientations},
    limits,
    phrase::say,
    rules::{ORDERS, Rules},
    text::quoted,
};

/// While a pattern is read, L, M and H stand for this rank and the next two. The digits are all
/// below it, so a pattern that mixes letters with digits can be recognised.
const FIRST_LETTER_RANK: usize = 10;

/// What lies at one position of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Key,
    /// A card that is higher than this many of the pattern's other ranked cards.
    Ranked(usize),
    /// Any card, face up.
    Any,
    /// Any card, face down.
    Down,
}

/// A pattern. The fields after `orientations` follow from `slots`, and are kept to make play quick.
#[derive(Clone)]
pub(super) struct Pattern {
    /// What lies at each position.
    pub(super) slots: Vec<Slot>,
    pub(super) orientations: Orientations,
    /// The key's position. An outsider's pattern has no key.
    pub(super) key: Option<usize>,
    /// The positions of the ranked cards, from the lowest card to the highest.
    pub(super) ranked: Vec<usize>,
    /// The positions that the cards other than the key take by default, from the lowest card to the
    /// highest: first those that take any card, from the left, and then those of `ranked`.
    pub(super) filling: Vec<usize>,
}

impl Pattern {
    /// Reads a pattern as a routine file writes it, or says what is wrong with the text.
    pub(super) fn read(text: &str) -> Result<Self, SettingsPhrase> {
        let words: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .take(limits::PATTERN + 1)
            .collect();
        let pattern = quoted(text);
        if words.is_empty() || words.len() > limits::PATTERN {
            return Err(say!(signals_file_pattern_length, pattern, most = limits::PATTERN));
        }
        let mut slots = Vec::new();
        for word in &words {
            let Some(slot) = Slot::read(word) else {
                return Err(say!(signals_file_pattern_unknown_word, pattern, word = quoted(word)));
            };
            slots.push(slot);
        }
        if let Some(position) = first_repeated_slot(&slots) {
            let word = quoted(words[position]);
            return Err(say!(signals_file_pattern_repeated_word, pattern, word));
        }
        let ranks = || slots.iter().filter_map(|slot| slot.rank());
        let has_letters = ranks().any(|rank| rank >= FIRST_LETTER_RANK);
        let has_digits = ranks().any(|rank| rank < FIRST_LETTER_RANK);
        if has_letters && has_digits {
            return Err(say!(signals_file_pattern_mixed_ranks, pattern));
        }
        Ok(Self::new(slots, words.iter().map(|word| word.ends_with('~'))))
    }

    /// Makes a pattern from what lies at each position, and whether it is turned. The ranks in
    /// `slots` may be any distinct numbers, and are renumbered from 0.
    pub(super) fn new(mut slots: Vec<Slot>, turned: impl Iterator<Item = bool>) -> Self {
        let mut free = Vec::new();
        let mut ranked = Vec::new();
        let mut key = None;
        for (position, slot) in slots.iter().enumerate() {
            match slot {
                Slot::Key => key = Some(position),
                Slot::Ranked(_) => ranked.push(position),
                Slot::Any | Slot::Down => free.push(position),
            }
        }
        ranked.sort_by_key(|&position| slots[position].rank());
        for (rank, &position) in ranked.iter().enumerate() {
            slots[position] = Slot::Ranked(rank);
        }
        let filling = [&free[..], &ranked[..]].concat();

        let each_orientation = slots
            .iter()
            .zip(turned)
            .map(|(slot, turned)| Orientation { down: *slot == Slot::Down, turned });
        let orientations = Orientations::of(each_orientation).unwrap_or_default();
        Self { slots, orientations, key, ranked, filling }
    }

    /// Whether a row's ranked cards are in this pattern's order. `height` is given a position, and
    /// returns the height of the row's card there.
    #[inline]
    pub(super) fn is_in_order(&self, height: impl Fn(usize) -> u32) -> bool {
        self.ranked.windows(2).all(|pair| height(pair[0]) < height(pair[1]))
    }

    /// Whether some row fits both patterns. The magician can tell two patterns apart only by their
    /// orientations, or by two positions that both patterns rank, and in opposite ways.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.orientations == other.orientations
            && self.ranked_in_both(other) == other.ranked_in_both(self)
    }

    /// The positions that both patterns rank, in this pattern's order.
    fn ranked_in_both(&self, other: &Self) -> Vec<usize> {
        self.ranked.iter().copied().filter(|position| other.ranked.contains(position)).collect()
    }

    /// Writes a row in this pattern: the key, if the pattern has one, and then `others` at the
    /// positions of [`Pattern::filling`]. If `others` come lowest first, the row fits the pattern.
    #[inline]
    pub(super) fn lay(&self, key: Card, others: impl Iterator<Item = Card>, row: &mut [Card]) {
        if let Some(position) = self.key {
            row[position] = key;
        }
        for (&position, card) in self.filling.iter().zip(others) {
            row[position] = card;
        }
    }
}

impl Slot {
    /// Reads one word of a pattern, in either letter case, and ignores a `~` at its end.
    fn read(word: &str) -> Option<Self> {
        let sign = word.strip_suffix('~').unwrap_or(word).to_uppercase();
        match sign.as_str() {
            "K" => Some(Self::Key),
            "*" => Some(Self::Any),
            // A word processor may have replaced the hyphen with a dash.
            "-" | "–" | "—" => Some(Self::Down),
            "L" => Some(Self::Ranked(FIRST_LETTER_RANK)),
            "M" => Some(Self::Ranked(FIRST_LETTER_RANK + 1)),
            "H" => Some(Self::Ranked(FIRST_LETTER_RANK + 2)),
            digits => match digits.parse() {
                Ok(rank @ 1..FIRST_LETTER_RANK) => Some(Self::Ranked(rank)),
                _ => None,
            },
        }
    }

    /// A ranked card's rank within its pattern, or `None` for any other slot. It has nothing to do
    /// with the rank on a card's face.
    fn rank(self) -> Option<usize> {
        if let Self::Ranked(rank) = self { Some(rank) } else { None }
    }
}

/// The first position that repeats the key or a rank. The other slots may come any number of times.
fn first_repeated_slot(slots: &[Slot]) -> Option<usize> {
    (0..slots.len()).find(|&position| {
        let slot = slots[position];
        matches!(slot, Slot::Key | Slot::Ranked(_)) && slots[..position].contains(&slot)
    })
}

impl fmt::Display for Pattern {
    /// Writes the pattern as a routine file does, with letters if two or three cards are ranked.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        for (position, &slot) in self.slots.iter().enumerate() {
            let mut word: String = match (slot, self.ranked.len()) {
                (Slot::Key, _) => "K".into(),
                (Slot::Ranked(rank), 2) => ["L", "H"][rank].into(),
                (Slot::Ranked(rank), 3) => ["L", "M", "H"][rank].into(),
                (Slot::Ranked(rank), _) => (rank + 1).to_string(),
                (Slot::Any, _) => "*".into(),
                (Slot::Down, _) => "-".into(),
            };
            if self.orientations.at(position).turned {
                word.push('~');
            }
            words.push(word);
        }
        f.pad(&words.join(" "))
    }
}

/// The tables of a routine that takes its orders from the rules: one for each position of the key.
pub(super) fn tables_by_rules(rules: &Rules) -> Vec<Vec<Pattern>> {
    (0..4).map(|key_position| table_by_rules(rules, key_position)).collect()
}

/// The suit method's six patterns: the key at this position, and three cards in the rules' orders.
fn table_by_rules(rules: &Rules, key_position: usize) -> Vec<Pattern> {
    let mut table = Vec::new();
    for order in rules.table {
        // An order is written in letters, such as "MLH". Their indices in "LMH" are the ranks.
        let ranks = ORDERS[order].chars().map(|letter| "LMH".find(letter).unwrap_or(0));
        let mut slots: Vec<Slot> = ranks.map(Slot::Ranked).collect();
        slots.insert(key_position, Slot::Key);
        let none_turned = std::iter::repeat(false);
        table.push(Pattern::new(slots, none_turned));
    }
    table
}
