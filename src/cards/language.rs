//! The languages of playing cards. Each is one table of the cards' words.
//!
//! The words that stand beside cards, in headers and labels, are in `read/vocabulary.rs`.

use std::{fmt, str::FromStr};

use super::playing;
use crate::{
    catalogue,
    error::{Error, ErrorKind, Result},
    phrase::say,
};

/// A language's words for playing cards. An entry may list several words with spaces between
/// them, as "jack knave" does. All of them are read, and the first is written.
pub(crate) struct CardWords {
    code: &'static str,
    /// Ace to king.
    pub(crate) ranks: [&'static str; 13],
    /// The letters on the jack, the queen and the king.
    pub(crate) courts: [&'static str; 3],
    /// Clubs, diamonds, hearts, spades.
    pub(crate) suits: [&'static str; 4],
    /// The word between rank and suit, as in "ten of hearts". A language that has none puts the
    /// suit first, and may join the rank to it: "Herz Zehn" or "Herzzehn".
    pub(crate) of: Option<&'static str>,
    /// The words for "the", which may stand before a card. One may end in an apostrophe.
    pub(crate) articles: &'static str,
    /// The two jokers, as they are written. The first is the word for any joker.
    pub(crate) jokers: [&'static str; 2],
    /// For each joker, the adjectives that pick it out and stand before the noun: "red joker".
    pub(crate) before_joker: [&'static str; 2],
    /// The same for adjectives that stand after the noun: "joker rouge".
    pub(crate) after_joker: [&'static str; 2],
    /// The names of the pack that is traditional where the language is spoken, if they are read.
    pub(crate) regional: Option<RegionalPack>,
}

/// The names of a pack such as the Spanish one. They are read, and never written.
///
/// Such a pack has its own numbers for the court cards: the Spanish king is 12, and the Italian one
/// is 10. So beside one of its suits, no number above 7 is read.
pub(crate) struct RegionalPack {
    /// What stand for clubs, diamonds, hearts and spades.
    pub(crate) suits: [&'static str; 4],
    /// What stand for the jack, the queen and the king.
    pub(crate) courts: [&'static str; 3],
}

#[rustfmt::skip]
static LANGUAGES: &[CardWords] = &[
    CardWords {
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
        regional: None,
    },
    CardWords {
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
        regional: None,
    },
    CardWords {
        code: "fr",
        ranks: ["as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix",
            "valet", "dame reine", "roi"],
        courts: ["V", "D", "R"],
        suits: ["trèfle trèfles", "carreau carreaux", "cœur cœurs coeur coeurs", "pique piques"],
        of: Some("de"),
        articles: "le la l'",
        jokers: ["joker", "deuxième joker"],
        before_joker: ["premier", "deuxième"],
        after_joker: ["noir", "rouge"],
        regional: None,
    },
    CardWords {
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
        regional: Some(RegionalPack {
            suits: ["bastos basto", "oros oro", "copas copa", "espadas espada"],
            courts: ["sota", "caballo", "rey"],
        }),
    },
    CardWords {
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
        regional: None,
    },
    CardWords {
        code: "it",
        ranks: ["asso", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci",
            "fante jack", "donna regina", "re"],
        courts: ["J", "Q", "K"],
        suits: ["fiori", "quadri", "cuori", "picche"],
        of: Some("di"),
        articles: "il la l'",
        jokers: ["jolly", "secondo jolly"],
        before_joker: ["primo", "secondo"],
        after_joker: ["nero", "rosso"],
        regional: Some(RegionalPack {
            suits: ["bastoni", "denari", "coppe", "spade"],
            courts: ["fante", "cavallo", "re"],
        }),
    },
];

impl CardWords {
    /// The word that is written for a rank, from 0 for the ace.
    pub(crate) fn rank(&self, rank: usize) -> &'static str {
        first_word(self.ranks[rank])
    }

    /// The word that is written for a suit, from 0 for clubs.
    pub(crate) fn suit(&self, suit: usize) -> &'static str {
        first_word(self.suits[suit])
    }

    /// A rank, from 0 for the ace, as the corner of a card prints it. Only the letters of the jack,
    /// the queen and the king differ between languages.
    pub(crate) fn corner(&self, rank: usize) -> &'static str {
        if rank < 10 { playing::RANKS[rank] } else { self.courts[rank - 10] }
    }
}

/// A rank, from 0 for the ace, as the corner of a card prints it where the spoken language is used.
pub(crate) fn spoken_corner(rank: usize) -> &'static str {
    Language::spoken().words().corner(rank)
}

/// The first of an entry's words, which is the one that is written: "jack" of "jack knave".
fn first_word(words: &str) -> &str {
    words.split_once(' ').map_or(words, |(first, _)| first)
}

/// A language that playing cards are read and written in, and that lessons are given in. It
/// displays and parses as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(crate) usize);

impl Language {
    /// The default, whose words are read in every language.
    pub const ENGLISH: Self = Self(0);
    /// How many languages there are. A `Language` is an index into their table.
    pub(crate) const COUNT: usize = LANGUAGES.len();

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its two letters, such as `de`.
    pub fn code(self) -> &'static str {
        self.words().code
    }

    /// Runs an action, during which this thread looks messages up in this language.
    pub fn speak<T>(self, action: impl FnOnce() -> T) -> T {
        catalogue::speaking(self.code(), action)
    }

    /// The language that messages are looked up in, which is English outside [`Self::speak`].
    pub fn spoken() -> Self {
        let code = catalogue::spoken_code();
        Self::all().find(|language| language.code() == code).unwrap_or_default()
    }

    /// Gives this language its messages, as Fluent text. A build with `CHENEY_DATA_APART` set, such
    /// as the page's, must do so before it first speaks a language other than English.
    pub fn install_messages(self, text: String) {
        catalogue::install(self.code(), text);
    }

    /// This language's words for ranks, suits and jokers.
    pub(crate) fn words(self) -> &'static CardWords {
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

    /// Reads a language's code, in any letter case.
    fn from_str(code: &str) -> Result<Self> {
        if let Some(language) = Self::all().find(|each| each.code().eq_ignore_ascii_case(code)) {
            return Ok(language);
        }
        let codes: Vec<&str> = Self::all().map(Self::code).collect();
        let message = say!(cards_unknown_language, codes = codes.join(", "));
        Err(Error::new(ErrorKind::InvalidDeck, message))
    }
}
