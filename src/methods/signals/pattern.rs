//! Patterns: what a row must look like to say one thing.

use std::fmt;

use crate::{
    cards::{Card, Orientation, Orientations},
    limits,
    text::quoted,
};

/// What lies at one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Key,
    /// A card with this many lower ones among those so marked.
    Ranked(usize),
    Any,
    Down,
}

#[derive(Clone)]
pub(super) struct Pattern {
    pub(super) slots: Vec<Slot>,
    pub(super) orientations: Orientations,
    /// The key's place, unless this is an outsider's pattern.
    pub(super) key: Option<usize>,
    /// The places of the ranked cards, lowest first.
    pub(super) ranked: Vec<usize>,
    /// The places that the cards beside the key go to by default, from the lowest card up.
    pub(super) filling: Vec<usize>,
}

impl Pattern {
    /// An error says what is wrong with it.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let words: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .take(100)
            .collect();
        if !(1..=limits::PATTERN).contains(&words.len()) {
            return Err(format!("a pattern has 1 to {} places", limits::PATTERN));
        }
        let slot = |word: &&str| match &*word.strip_suffix('~').unwrap_or(word).to_uppercase() {
            "K" => Ok(Slot::Key),
            "*" => Ok(Slot::Any),
            "-" | "–" | "—" => Ok(Slot::Down),
            "L" => Ok(Slot::Ranked(LETTERED)),
            "M" => Ok(Slot::Ranked(LETTERED + 1)),
            "H" => Ok(Slot::Ranked(LETTERED + 2)),
            digits => digits
                .parse()
                .ok()
                .filter(|rank| (1..LETTERED).contains(rank))
                .map(Slot::Ranked)
                .ok_or_else(|| {
                    format!(
                        "{} is not K, L, M, H, a digit, * or -, with or without ~",
                        quoted(word)
                    )
                }),
        };
        let slots = words.iter().map(slot).collect::<Result<Vec<_>, _>>()?;
        let is_twice = |at: usize| {
            !matches!(slots[at], Slot::Any | Slot::Down) && slots[..at].contains(&slots[at])
        };
        if let Some(at) = (0..slots.len()).find(|&at| is_twice(at)) {
            return Err(format!("{} comes twice", quoted(words[at])));
        }
        let has = |is_letter| {
            slots
                .iter()
                .any(|slot| matches!(slot, Slot::Ranked(rank) if (*rank >= LETTERED) == is_letter))
        };
        if has(true) && has(false) {
            return Err("it mixes L, M and H with digits".into());
        }
        Ok(Self::new(slots, words.iter().map(|word| word.ends_with('~'))))
    }

    /// The ranks may be any that differ.
    pub(super) fn new(mut slots: Vec<Slot>, turned: impl Iterator<Item = bool>) -> Self {
        let rank = |at: &usize| if let Slot::Ranked(rank) = slots[*at] { Some(rank) } else { None };
        let mut ranked: Vec<usize> = (0..slots.len()).filter(|at| rank(at).is_some()).collect();
        ranked.sort_by_key(rank);
        ranked.iter().enumerate().for_each(|(rank, &at)| slots[at] = Slot::Ranked(rank));
        let free = (0..slots.len()).filter(|&at| matches!(slots[at], Slot::Any | Slot::Down));
        let orientations = slots
            .iter()
            .zip(turned)
            .map(|(slot, turned)| Orientation { down: *slot == Slot::Down, turned });
        Self {
            orientations: Orientations::of(orientations).unwrap_or_default(),
            key: slots.iter().position(|slot| *slot == Slot::Key),
            filling: free.chain(ranked.iter().copied()).collect(),
            ranked,
            slots,
        }
    }

    /// Whether a row's ranked cards rise as they should, if `height` is that of the card at a place.
    #[inline]
    pub(super) fn is_in_order(&self, height: impl Fn(usize) -> u32) -> bool {
        self.ranked.windows(2).all(|pair| height(pair[0]) < height(pair[1]))
    }

    /// Whether some row fits both.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        let shared = |a: &Self, b: &Self| {
            Vec::from_iter(a.ranked.iter().copied().filter(|at| b.ranked.contains(at)))
        };
        self.orientations == other.orientations && shared(self, other) == shared(other, self)
    }

    /// Lays a key, if it has one, and the other cards in the order of [`Pattern::filling`].
    #[inline]
    pub(super) fn lay(&self, key: Card, others: impl Iterator<Item = Card>, row: &mut [Card]) {
        self.key.into_iter().for_each(|at| row[at] = key);
        self.filling.iter().zip(others).for_each(|(&at, card)| row[at] = card);
    }
}

/// While a pattern is read, L, M and H are the ranks from this one up.
const LETTERED: usize = 10;

impl fmt::Display for Pattern {
    /// As a routine file writes it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(at, slot): (usize, &Slot)| {
            let sign = match (*slot, self.ranked.len()) {
                (Slot::Key, _) => "K".into(),
                (Slot::Ranked(rank), 2) => ["L", "H"][rank].into(),
                (Slot::Ranked(rank), 3) => ["L", "M", "H"][rank].into(),
                (Slot::Ranked(rank), _) => (rank + 1).to_string(),
                (Slot::Any, _) => "*".into(),
                (Slot::Down, _) => "-".into(),
            };
            sign + if self.orientations.at(at).turned { "~" } else { "" }
        };
        f.pad(&self.slots.iter().enumerate().map(word).collect::<Vec<_>>().join(" "))
    }
}
