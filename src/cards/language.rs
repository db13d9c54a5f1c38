//! The languages of playing cards. Each is one table of the cards' words.
//!
//! The words that stand beside cards, in headers and labels, are in `read/vocabulary.rs`.

use std::{fmt, str::FromStr};

use super::playing;
use crate::error::{Error, ErrorKind, Result};

/// A language's words. Where an entry has several, with spaces between them, all are read and the
/// first is written.
pub(crate) struct Words {
    code: &'static str,
    /// Ace to king.
    pub(crate) ranks: [&'static str; 13],
    /// The letters on the jack, the queen and the king.
    pub(crate) courts: [&'static str; 3],
    /// Clubs, diamonds, hearts, spades.
    pub(crate) suits: [&'static str; 4],
    /// What stands between rank and suit. Without it the suit comes first, and may be joined on.
    pub(crate) of: Option<&'static str>,
    pub(crate) articles: &'static str,
    /// The two jokers, as they are written. The first is the word for any joker.
    pub(crate) jokers: [&'static str; 2],
    /// The words for each joker that stand before that word, and those that stand after it.
    pub(crate) before_joker: [&'static str; 2],
    pub(crate) after_joker: [&'static str; 2],
}

#[rustfmt::skip]
static LANGUAGES: [Words; Language::COUNT] = [
    Words {
        code: "en",
        ranks: ["ace", "two deuce", "three trey", "four", "five", "six", "seven", "eight", "nine",
            "ten", "jack knave", "queen", "king"],
        courts: ["J", "Q", "K"],
        suits: ["clubs club", "diamonds diamond", "hearts heart", "spades spade"],
        of: Some("of"),
        articles: "the",
        jokers: ["joker", "second joker"],
        before_joker: ["first black", "second red"],
        after_joker: ["", ""],
    },
    Words {
        code: "de",
        ranks: ["Ass As", "Zwei", "Drei", "Vier", "Fünf Fuenf", "Sechs", "Sieben", "Acht", "Neun",
            "Zehn", "Bube", "Dame", "König Koenig"],
        courts: ["B", "D", "K"],
        suits: ["Kreuz Treff", "Karo", "Herz Coeur", "Pik"],
        of: None,
        articles: "der die das",
        jokers: ["Joker", "zweiter Joker"],
        before_joker: ["erster erste schwarzer schwarze", "zweiter zweite roter rote"],
        after_joker: ["", ""],
    },
    Words {
        code: "fr",
        ranks: ["as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix",
            "valet", "dame reine", "roi"],
        courts: ["V", "D", "R"],
        suits: ["trèfle trèfles", "carreau carreaux", "cœur cœurs coeur coeurs", "pique piques"],
        of: Some("de"),
        articles: "le la",
        jokers: ["joker", "deuxième joker"],
        before_joker: ["premier", "deuxième"],
        after_joker: ["noir", "rouge"],
    },
    Words {
        code: "es",
        ranks: ["as", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez",
            "jota", "reina dama", "rey"],
        courts: ["J", "Q", "K"],
        suits: ["tréboles trébol", "diamantes diamante", "corazones corazón", "picas pica"],
        of: Some("de"),
        articles: "el la",
        jokers: ["comodín", "segundo comodín"],
        before_joker: ["primer", "segundo"],
        after_joker: ["negro", "rojo"],
    },
    Words {
        code: "nl",
        ranks: ["aas", "twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen", "tien",
            "boer", "vrouw dame", "heer koning"],
        courts: ["B", "V", "H"],
        suits: ["klaveren klaver", "ruiten", "harten", "schoppen"],
        of: None,
        articles: "de het",
        jokers: ["joker", "tweede joker"],
        before_joker: ["eerste zwarte", "tweede rode"],
        after_joker: ["", ""],
    },
];

impl Words {
    pub(crate) fn rank(&self, rank: usize) -> &'static str {
        first(self.ranks[rank])
    }

    pub(crate) fn suit(&self, suit: usize) -> &'static str {
        first(self.suits[suit])
    }

    /// A rank as the corner of a card prints it.
    pub(crate) fn corner(&self, rank: usize) -> &'static str {
        if rank < 10 { playing::RANKS[rank] } else { self.courts[rank - 10] }
    }
}

fn first(words: &str) -> &str {
    words.split_once(' ').map_or(words, |(first, _)| first)
}

/// A language that playing cards are read and written in. It displays and parses as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(crate) usize);

impl Language {
    /// The default, whose words are read in every language.
    pub const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = 5;

    /// All of them, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its two letters, such as `de`.
    pub fn code(self) -> &'static str {
        self.words().code
    }

    pub(crate) fn words(self) -> &'static Words {
        &LANGUAGES[self.0]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let codes: Vec<_> = Self::all().map(Self::code).collect();
            Error::new(ErrorKind::InvalidDeck, format!("the languages are {}", codes.join(", ")))
        })
    }
}
