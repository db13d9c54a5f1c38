//! What a word or a character can mean in the name of a playing card.

// Cards of the whole pack, numbered as a `Meaning` holds them.
pub(super) const ACE_OF_SPADES: u8 = 39;
pub(super) const FIRST_JOKER: u8 = 52;
pub(super) const SECOND_JOKER: u8 = 53;

// Ranks, numbered as a `Meaning` holds them.
pub(super) const ACE: u8 = 0;
pub(super) const SEVEN: u8 = 6;
pub(super) const TEN: u8 = 9;
pub(super) const JACK: u8 = 10;

/// The meaning of a word or a character. Ranks, suits and cards are numbered from 0, in deck order.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Meaning {
    /// A whole card in one word, or a glyph.
    Card(u8),
    /// A rank as a letter or a word.
    Rank(u8),
    /// A number that stands for a rank, as it is written. 0 is the ten in a popular card API, and
    /// both 1 and 14 are the ace.
    Number(u8),
    /// Any other run of digits.
    Digits,
    /// A suit as a word or a symbol.
    Suit(u8),
    /// A suit of the Spanish or the Italian pack, such as `oros`. Only some ranks are read beside
    /// it, so [`Self::suit`] doesn't give it.
    RegionalSuit(u8),
    /// A suit as a letter, and the rank that the letter may be as well. The Dutch `H` is both
    /// hearts and the king.
    SuitLetter(u8, Option<u8>),
    /// `as`, in a language where that is the word for an ace as well as short for the ace of
    /// spades.
    As,
    /// A word for a joker, with its card. Plain "joker" is the first, unless a word beside it says
    /// otherwise.
    Joker(u8),
    /// A word that says which joker is meant, and stands before "joker".
    BeforeJoker(u8),
    /// A word that says which joker is meant, and stands after "joker".
    AfterJoker(u8),
    /// A word such as "the".
    Article,
    /// The `l` of `l'asso`. It counts as an article only before its apostrophe.
    ElidedArticle,
    /// The word between a rank and its suit.
    Of,
    Dash,
    Colon,
    Unknown,
}

impl Meaning {
    /// The rank that it stands for, where a rank comes first or alone.
    pub(super) fn rank(self) -> Option<u8> {
        match self {
            Self::Rank(rank) | Self::SuitLetter(_, Some(rank)) => Some(rank),
            Self::Number(0) => Some(TEN),
            Self::Number(number) => Some((number - 1) % 13),
            _ => None,
        }
    }

    /// The rank that it stands for after a suit. There the ace is never 1, so that the header
    /// `c1,c2,c3,c4,c5` isn't read as a hand of clubs.
    pub(super) fn rank_after_suit(self) -> Option<u8> {
        if self == Self::Number(1) { None } else { self.rank() }
    }

    /// The rank that it stands for before a regional suit. The packs with such suits don't agree
    /// with ours, or with each other, on which cards the numbers above 7 are.
    pub(super) fn rank_before_regional_suit(self) -> Option<u8> {
        match self {
            Self::Number(1..=7) | Self::Rank(ACE..=SEVEN | JACK..) => self.rank(),
            _ => None,
        }
    }

    /// The suit that it stands for, whether as a word, a symbol or a letter.
    pub(super) fn suit(self) -> Option<u8> {
        match self {
            Self::Suit(suit) | Self::SuitLetter(suit, _) => Some(suit),
            _ => None,
        }
    }
}
