//! What two partners agree on before they play the suit method.

pub(crate) mod file;
pub(crate) mod toml;
pub(crate) mod wording;

use std::{fmt, sync::Arc};

use crate::{
    cards::{Card, playing},
    error::{Error, ErrorKind, Result},
    text::{nearest, quoted},
};

/// The agreement behind the five-card trick: how three cards are sorted, which order means which
/// step, where the key lies, and so on.
///
/// Rules parse from a rules file and display as one. The default is the preset `classic`.
///
/// ```
/// use cheney::Rules;
///
/// let rules: Rules = r#"sort = "rank-first""#.parse()?;
/// assert_eq!(rules, Rules::preset("mit")?);
/// assert_eq!(rules.to_string().parse::<Rules>()?, rules);
/// assert!("key_position = 5".parse::<Rules>().is_err());
/// # Ok::<(), cheney::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) sorting: Sorting,
    /// For steps 1 to 6, the index in [`ORDERS`].
    pub(crate) table: [usize; 6],
    pub(crate) direction: Direction,
    pub(crate) key_position: KeyPosition,
    pub(crate) pair_choice: PairChoice,
}

/// The orders of a low, a middle and a high card, lexicographically.
pub(crate) const ORDERS: [&str; 6] = ["LMH", "LHM", "MLH", "MHL", "HLM", "HML"];

/// How low, middle and high are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sorting {
    pub(crate) rank_first: bool,
    /// The suits, lowest first.
    pub(crate) suits: [usize; 4],
    pub(crate) ace_high: bool,
    /// The ranks, lowest first, if a file spells them out. The ace is then not said to be high.
    pub(crate) ranks: Option<[u8; 13]>,
}

/// The keys of a rules file that say how cards sort.
pub(crate) const SORTING_KEYS: [&str; 4] = ["sort", "suit_order", "ace", "rank_order"];

/// The king, and then the ace up to the queen.
pub(crate) const KING_LOWEST: [u8; 13] = [12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

impl Sorting {
    /// Each playing card's place, from 0, in this order. The jokers stay on top.
    pub(crate) fn places(self) -> [u8; 64] {
        let mut places = std::array::from_fn(|card| card as u8);
        for (suit_place, &suit) in self.suits.iter().enumerate() {
            for (rank_place, rank) in self.rank_order().map(usize::from).into_iter().enumerate() {
                places[playing::card(rank, suit).0 as usize] = match self.rank_first {
                    true => rank_place * 4 + suit_place,
                    false => suit_place * 13 + rank_place,
                } as u8;
            }
        }
        places
    }

    /// The ranks, lowest first.
    pub(crate) fn rank_order(self) -> [u8; 13] {
        self.ranks.unwrap_or(std::array::from_fn(|at| (at as u8 + u8::from(self.ace_high)) % 13))
    }
}

/// Which way the step is counted round the circle of ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Up { "up" } else { "down" })
    }
}

impl Direction {
    /// The card of the same suit that lies `steps` (at most 13) this way.
    #[inline]
    pub(crate) fn count(self, from: Card, steps: usize) -> Card {
        let steps = if self == Self::Up { steps } else { 13 - steps };
        playing::card((playing::rank(from) + steps) % 13, playing::suit(from))
    }

    /// The steps this way from one card's rank to another's, 0 to 12.
    #[inline]
    pub(crate) fn steps(self, from: Card, to: Card) -> usize {
        let (from, to) = if self == Self::Up { (from, to) } else { (to, from) };
        (13 + playing::rank(to) - playing::rank(from)) % 13
    }
}

/// Where the key lies in the row, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KeyPosition {
    Fixed(usize),
    /// Never empty.
    Round(Arc<[usize]>),
    RankSum([usize; 4]),
}

impl KeyPosition {
    /// The position in this round (from 1), given the shown cards in any order.
    #[inline]
    pub(crate) fn get(&self, round: u64, shown: &[Card]) -> usize {
        match self {
            Self::Fixed(position) => *position,
            Self::Round(cycle) => cycle[((round - 1) % cycle.len() as u64) as usize],
            Self::RankSum(positions) => positions[rank_sum(shown) % 4],
        }
    }

    /// The simplest way to say the same.
    pub(crate) fn shortest(&self) -> Self {
        let positions = self.positions();
        let repeats =
            |&period: &usize| positions.chunks(period).all(|run| *run == positions[..period]);
        match ((1..=positions.len()).find(repeats), self) {
            (Some(1), _) => Self::Fixed(positions[0]),
            (Some(period), Self::Round(_)) => Self::Round(positions[..period].into()),
            _ => self.clone(),
        }
    }

    /// Whether the key ever lies at this position.
    pub(crate) fn takes(&self, position: usize) -> bool {
        self.positions().contains(&position)
    }

    fn positions(&self) -> &[usize] {
        match self {
            Self::Fixed(position) => std::slice::from_ref(position),
            Self::Round(cycle) => cycle,
            Self::RankSum(positions) => positions,
        }
    }

    /// After how many rounds the positions repeat.
    pub(crate) fn period(&self) -> usize {
        if let Self::Round(cycle) = self { cycle.len() } else { 1 }
    }

    /// The first round for each position that depends on the round; else round 1 alone.
    pub(crate) fn distinct_rounds(&self) -> Vec<u64> {
        let Self::Round(cycle) = self else { return vec![1] };
        let first = |position| cycle.iter().position(|&p| p == position);
        (0..4).filter_map(first).map(|round| round as u64 + 1).collect()
    }
}

/// The sum of the ranks, with the ace as 1, the king as 13 and a joker as 0.
#[inline]
pub(crate) fn rank_sum(shown: &[Card]) -> usize {
    shown.iter().map(|&card| if card.0 < 52 { playing::rank(card) + 1 } else { 0 }).sum()
}

/// Which pair the assistant uses when a hand has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PairChoice {
    LowestKey,
    LowestHidden,
    FirstTyped,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            sorting: Sorting {
                rank_first: false,
                suits: [0, 1, 2, 3],
                ace_high: false,
                ranks: None,
            },
            table: [0, 1, 2, 3, 4, 5],
            direction: Direction::Up,
            key_position: KeyPosition::Fixed(0),
            pair_choice: PairChoice::LowestKey,
        }
    }
}

/// Each preset's name and file. A file's first line says who plays by it.
const PRESETS: [(&str, &str); 6] = [
    ("classic", include_str!("presets/classic.toml")),
    ("classroom", include_str!("presets/classroom.toml")),
    ("mit", include_str!("presets/mit.toml")),
    ("rotating", include_str!("presets/rotating.toml")),
    ("checkio", include_str!("presets/checkio.toml")),
    ("poj2200", include_str!("presets/poj2200.toml")),
];

impl Rules {
    /// The names of the built-in rules.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        PRESETS.into_iter().map(|(name, _)| name)
    }

    /// The built-in rules with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidRules`] if it isn't one of [`Rules::presets`].
    pub fn preset(name: &str) -> Result<Self> {
        if let Some(file) = preset_file(name) {
            return file.parse();
        }
        let help = match nearest(&name.to_lowercase(), Self::presets()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the presets are {}", Self::presets().collect::<Vec<_>>().join(", ")),
        };
        let message = format!("there is no preset {}", quoted(name));
        Err(Error::new(ErrorKind::InvalidRules, message).advise(help))
    }
}

fn preset_file(name: &str) -> Option<&'static str> {
    PRESETS.iter().find(|(preset, _)| preset.eq_ignore_ascii_case(name)).map(|&(_, file)| file)
}

/// The name of the preset that these rules are, if any.
pub fn preset_name(rules: &Rules) -> Option<&'static str> {
    Rules::presets().find(|name| Rules::preset(name).as_ref() == Ok(rules))
}

/// Who plays by the preset with this name.
pub fn preset_users(name: &str) -> Option<&'static str> {
    preset_file(name)?.lines().next()?.strip_prefix("# ")
}
