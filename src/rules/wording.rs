//! Rules in words.

use std::fmt;

use super::{KeyPosition, Sorting, rank_sum};
use crate::{
    cards::{Card, playing},
    text::ordinal,
};

impl Sorting {
    /// The two ways that people sort by mistake, each with words for it.
    pub(crate) fn slips(self) -> [(Self, &'static str); 2] {
        let first =
            if self.rank_first { "by suit instead of rank" } else { "by rank instead of suit" };
        let ace_high = !self.ace_high && self.ranks.is_none();
        let ace = if ace_high { "with the ace high" } else { "with the ace low" };
        [
            (Self { rank_first: !self.rank_first, ..self }, first),
            (Self { ace_high, ranks: None, ..self }, ace),
        ]
    }
}

impl fmt::Display for Sorting {
    /// "by suit (clubs < …), then by rank (ace low)".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit =
            format!("by suit ({})", self.suits.map(|suit| playing::SUIT_WORDS[suit]).join(" < "));
        let rank = match self.ranks {
            Some(ranks) => format!(
                "by rank ({})",
                ranks.map(|rank| playing::RANKS[usize::from(rank)]).join(" < ")
            ),
            None => format!("by rank (ace {})", if self.ace_high { "high" } else { "low" }),
        };
        let [first, then] = if self.rank_first { [rank, suit] } else { [suit, rank] };
        write!(f, "{first}, then {then}")
    }
}

impl KeyPosition {
    /// Where the key lies in any round, in a sentence or two.
    pub(crate) fn rule(&self) -> String {
        let list = |all: &[usize]| all.iter().map(|&at| ordinal(at)).collect::<Vec<_>>().join(", ");
        match self {
            Self::Fixed(at) => format!("The key lies {}.", ordinal(*at)),
            Self::Round(cycle) => {
                format!("Round by round the key lies {}, and so again.", list(cycle))
            }
            Self::RankSum(positions) => format!(
                "Add the shown ranks (ace 1, king 13) and divide by 4: for remainders 0 to 3 the key lies {}.",
                list(positions)
            ),
        }
    }

    /// Why the key lies where it does among these, as a sentence.
    pub(crate) fn reason(&self, round: u64, shown: &[Card]) -> String {
        let (position, sum) = (ordinal(self.get(round, shown)), rank_sum(shown));
        match self {
            Self::Fixed(_) => format!("The key always lies {position}."),
            Self::Round(_) => format!("In round {round} the key lies {position}."),
            Self::RankSum(_) => format!(
                "The four shown ranks add up to {sum}, which leaves {} when divided by 4, so the key \
                 lies {position}.",
                sum % 4
            ),
        }
    }
}
