//! Rules in words, for lessons, cue cards and diagnoses.

use super::{Direction, KeyPosition, Sorting, rank_sum};
use crate::{
    cards::{Card, language::spoken_corner},
    phrase::{Argument, Choice, Phrase, say},
    wording::{ordinal, suit_name},
};

/// A way of sorting that people often use by mistake, in the place of the agreed one.
#[derive(Clone, Copy)]
pub(crate) enum Missort {
    RankFirst,
    SuitFirst,
    AceHigh,
    AceLow,
}

impl Missort {
    /// The argument with which a message chooses its words for this way of sorting.
    pub(crate) fn choice(self) -> Choice {
        Choice(match self {
            Self::RankFirst => "rank_first",
            Self::SuitFirst => "suit_first",
            Self::AceHigh => "ace_high",
            Self::AceLow => "ace_low",
        })
    }
}

impl Sorting {
    /// The two ways in which people get this sorting wrong: they compare suits and ranks in the
    /// other order, or they put the ace at the other end. Each comes with the sorting that results,
    /// for a coach to test against a wrong answer.
    pub(crate) fn missorts(self) -> [(Self, Missort); 2] {
        let other_first = if self.rank_first { Missort::SuitFirst } else { Missort::RankFirst };
        // Rules that list their own order of ranks are mistaken for the usual order, ace low.
        let ace_high = !self.ace_high && self.ranks.is_none();
        let other_ace = if ace_high { Missort::AceHigh } else { Missort::AceLow };
        [
            (Self { rank_first: !self.rank_first, ..self }, other_first),
            (Self { ace_high, ranks: None, ..self }, other_ace),
        ]
    }

    /// The sorting as a sentence: "Cards sort by suit (clubs < …), then by rank (ace low)."
    pub(crate) fn sentence<T>(self) -> Phrase<T> {
        say!(
            sorting_sentence,
            first = self.compared_first(),
            suits = self.suit_list(),
            ranks = self.rank_list()
        )
    }

    /// The sorting in the style of a diagnosis: "they sort by suit (clubs < …), then by rank (ace
    /// low)".
    pub(crate) fn statement<T>(self) -> Phrase<T> {
        say!(
            sorting_statement,
            first = self.compared_first(),
            suits = self.suit_list(),
            ranks = self.rank_list()
        )
    }

    /// The sorting as an instruction for the three cards beside a key: "Sort the other three by
    /// suit (clubs < …), then …".
    pub(crate) fn instruction<T>(self) -> Phrase<T> {
        say!(
            sorting_instruction,
            first = self.compared_first(),
            suits = self.suit_list(),
            ranks = self.rank_list()
        )
    }

    /// Which of a card's rank and suit is compared first, as an argument that chooses a message's
    /// variant.
    fn compared_first(self) -> Choice {
        Choice(if self.rank_first { "rank" } else { "suit" })
    }

    /// The suits from the lowest up: "clubs < diamonds < hearts < spades".
    fn suit_list<T>(self) -> Phrase<T> {
        Phrase::join(self.suits.map(suit_name), " < ")
    }

    /// The order of the ranks in words. A usual order is just "ace low" or "ace high", and any
    /// other lists all thirteen.
    fn rank_list<T>(self) -> Phrase<T> {
        match self.ranks {
            Some(ranks) => {
                Phrase::verbatim(ranks.map(|rank| spoken_corner(rank.into())).join(" < "))
            }
            None if self.ace_high => say!(sorting_ace_high),
            None => say!(sorting_ace_low),
        }
    }
}

impl Direction {
    /// How to count round a suit, as a sentence.
    pub(crate) fn how_to_count<T>(self) -> Phrase<T> {
        match self {
            Self::Up => say!(counting_up),
            Self::Down => say!(counting_down),
        }
    }
}

impl<T> From<Direction> for Argument<T> {
    /// The word "up" or "down".
    fn from(direction: Direction) -> Self {
        Self::Phrase(match direction {
            Direction::Up => say!(direction_up),
            Direction::Down => say!(direction_down),
        })
    }
}

impl KeyPosition {
    /// Where the key lies in any round, in a sentence or two.
    pub(crate) fn rule<T>(&self) -> Phrase<T> {
        let list = |all: &[usize]| Phrase::join(all.iter().copied().map(ordinal), ", ");
        match self {
            Self::Fixed(position) => say!(key_rule_fixed, position = ordinal(*position)),
            Self::Round(cycle) => say!(key_rule_by_round, positions = list(cycle)),
            Self::RankSum(positions) => say!(key_rule_by_sum, positions = list(positions)),
        }
    }

    /// Why the key lies where it does among these shown cards, as a sentence.
    pub(crate) fn reason<T>(&self, round: u64, shown: &[Card]) -> Phrase<T> {
        let position = ordinal(self.get(round, shown));
        let sum = rank_sum(shown);
        match self {
            Self::Fixed(_) => say!(key_reason_fixed, position),
            Self::Round(_) => say!(key_reason_by_round, round, position),
            Self::RankSum(_) => say!(key_reason_by_sum, sum, position, remainder = sum % 4),
        }
    }

    /// The same as [`Self::reason`], as a statement for a diagnosis.
    pub(crate) fn statement<T>(&self, round: u64, shown: &[Card]) -> Phrase<T> {
        let position = ordinal(self.get(round, shown));
        let sum = rank_sum(shown);
        match self {
            Self::Fixed(_) => say!(key_statement_fixed, position),
            Self::Round(_) => say!(key_statement_by_round, round, position),
            Self::RankSum(_) => say!(key_statement_by_sum, sum, position, remainder = sum % 4),
        }
    }
}
