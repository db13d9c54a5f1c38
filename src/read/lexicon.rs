//! What each word and sign of playing cards means, in one language and in English.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::words::{Key, Word};
use crate::{
    cards::{
        Card, Language,
        language::Words,
        playing::{self, OUTLINE_SUIT_SYMBOLS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS},
    },
    chars::{fold, is_invisible},
};

/// A meaning. Ranks, suits and cards are their places, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    /// A whole card in one word, or a glyph.
    Card(u8),
    /// A rank as a letter or a word.
    Rank(u8),
    /// A number that stands for a rank. 0 is the ten in a popular card API; 1 and 14 are the ace.
    Number(u8),
    /// Any other run of digits.
    Digits,
    /// A suit as a word or a symbol.
    Suit(u8),
    /// A suit as a letter, and the rank that the letter is as well, such as the Dutch `H`.
    Letter(u8, Option<u8>),
    /// `as`, where that is the word for an ace as well as the ace of spades.
    As,
    Joker(u8),
    /// A word for one of the jokers that stands before "joker", or after it.
    Before(u8),
    After(u8),
    The,
    Of,
    Dash,
    Colon,
    Unknown,
}

impl Kind {
    /// Its rank. After a suit the ace is never 1, so the header `c1,c2,c3,c4,c5` is no hand.
    pub(super) fn rank(self, is_after_suit: bool) -> Option<u8> {
        match self {
            Self::Rank(rank) | Self::Letter(_, Some(rank)) => Some(rank),
            Self::Number(0) => Some(9),
            Self::Number(1) if is_after_suit => None,
            Self::Number(number) => Some((number - 1) % 13),
            _ => None,
        }
    }

    pub(super) fn suit(self) -> Option<u8> {
        if let Self::Suit(suit) | Self::Letter(suit, _) = self { Some(suit) } else { None }
    }
}

/// The words that a key holds whole. It is so sparse that nearly all lie where their hash points,
/// and one comparison finds them.
struct Short([(Key, Option<Kind>); Self::SLOTS]);

impl Short {
    const SLOTS: usize = 2048;

    /// The factor is the best of some random ones. With it no common word is away from home, which
    /// would cost a mispredicted branch each time that it is read.
    #[inline]
    fn home(key: Key) -> usize {
        (key.wrapping_mul(0x8B3C_6146_9AB4_A23B) >> (64 - Self::SLOTS.ilog2())) as usize
    }

    /// The slot that holds this key, or the free one that would.
    #[inline(never)]
    fn slot(&self, key: Key) -> usize {
        let mut at = Self::home(key);
        while self.0[at].0 != key && self.0[at].1.is_some() {
            at = (at + 1) % Self::SLOTS;
        }
        at
    }

    #[inline]
    fn get(&self, key: Key) -> &Option<Kind> {
        match &self.0[Self::home(key)] {
            (held, kind) if *held == key => kind,
            _ => &self.0[self.slot(key)].1,
        }
    }
}

impl Default for Short {
    fn default() -> Self {
        Self([(0, None); _])
    }
}

#[derive(Default)]
pub(super) struct Lexicon {
    short: Short,
    long: FxHashMap<Box<str>, Kind>,
    has_accents: bool,
    /// The words for ranks, suits and jokers, for a slip to be held against.
    pub(super) spellings: Vec<&'static str>,
}

/// Unicode has three jokers. The other two are those that are written.
const RED_JOKER: &str = "\u{1F0BF}";

fn key(word: &str) -> Option<Key> {
    let key = || word.bytes().fold(0, |key, byte| key << 8 | Key::from(byte));
    (word.len() <= size_of::<Key>() && !word.starts_with('\0')).then(key)
}

pub(super) fn without_accents(word: &str) -> String {
    word.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

impl Lexicon {
    pub(super) fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Box<Lexicon>>; Language::COUNT] = [const { OnceLock::new() }; _];
        ALL[language.0].get_or_init(|| {
            let mut lexicon = Box::<Self>::default();
            lexicon.add_signs(language.words());
            lexicon.add_words(Language::ENGLISH.words());
            if language != Language::ENGLISH {
                lexicon.has_accents = true;
                lexicon.add_words(language.words());
            }
            lexicon
        })
    }

    fn add(&mut self, word: &str, kind: Kind) {
        match key(word) {
            Some(key) => self.short.0[self.short.slot(key)] = (key, Some(kind)),
            None => _ = self.long.insert(word.into(), kind),
        }
    }

    /// Single characters, numbers, and a rank with its suit's sign.
    fn add_signs(&mut self, words: &Words) {
        let letters = (0..).zip(RANK_LETTERS).filter(|(_, c)| c.is_ascii_alphabetic());
        let courts = (10..).zip(words.courts.map(|letter| &letter.as_bytes()[0]));
        let letter = |c: &u8| char::from(c.to_ascii_lowercase()).to_string();
        let letters = letters.chain(courts).map(|(rank, c)| (letter(c), Kind::Rank(rank)));
        let numbers = (0..=14).map(|number| (number.to_string(), Kind::Number(number)));
        let ranks: Vec<_> = letters.chain(numbers).collect();
        ranks.iter().for_each(|(rank, kind)| self.add(rank, *kind));
        (1..=9).for_each(|number| self.add(&format!("0{number}"), Kind::Number(number)));
        let mut card = String::new();
        for suit in 0..4 {
            let letter = letter(&SUIT_LETTERS[usize::from(suit)]);
            let symbols = [SUIT_SYMBOLS, OUTLINE_SUIT_SYMBOLS].map(|all| all[usize::from(suit)]);
            let [solid, outline] = symbols.map(String::from);
            self.add(&letter, Kind::Letter(suit, self.find(&letter).and_then(|k| k.rank(false))));
            [&solid, &outline].into_iter().for_each(|symbol| self.add(symbol, Kind::Suit(suit)));
            for sign in [&letter, &solid, &outline] {
                for (rank, kind) in &ranks {
                    card.clear();
                    card.extend([&**rank, sign]);
                    self.add(&card, Kind::Card(13 * suit + kind.rank(false).unwrap_or(0)));
                }
            }
        }
        for card in 0..54 {
            self.add(playing::glyph(Card(card.into())).encode_utf8(&mut [0; 4]), Kind::Card(card));
        }
        self.add(RED_JOKER, Kind::Card(53));
        for (joker, words) in [(52, "jk jk1 joker1 bj"), (53, "jk2 joker2 rj")] {
            words.split(' ').for_each(|word| self.add(word, Kind::Joker(joker)));
        }
        for (sign, kind) in [("-", Kind::Dash), ("_", Kind::Dash), (":", Kind::Colon)] {
            self.add(sign, kind);
        }
    }

    fn add_words(&mut self, words: &Words) {
        (0..).zip(words.ranks).for_each(|(rank, all)| self.add_all(all, Kind::Rank(rank)));
        (0..).zip(words.suits).for_each(|(suit, all)| self.add_all(all, Kind::Suit(suit)));
        (52..)
            .zip(words.before_joker)
            .for_each(|(card, all)| self.add_all(all, Kind::Before(card)));
        (52..).zip(words.after_joker).for_each(|(card, all)| self.add_all(all, Kind::After(card)));
        self.add_all(words.jokers[0], Kind::Joker(52));
        self.add_all(words.articles, Kind::The);
        self.add_all(words.of.unwrap_or_default(), Kind::Of);
        for card in (0..52).filter(|_| words.of.is_none()) {
            for suit in words.suits[card / 13].split(' ') {
                for rank in words.ranks[card % 13].split(' ') {
                    self.add_all(&[suit, rank].concat(), Kind::Card(card as u8));
                }
            }
        }
        self.spellings.extend((0..13).map(|rank| words.rank(rank)));
        self.spellings.extend((0..4).map(|suit| words.suit(suit)).chain([words.jokers[0]]));
    }

    fn add_all(&mut self, words: &str, kind: Kind) {
        for word in words.split_whitespace().map(str::to_lowercase) {
            self.add(&word, if word == "as" { Kind::As } else { kind });
            if !word.is_ascii() {
                self.add(&without_accents(&word), kind);
            }
        }
    }

    fn find(&self, word: &str) -> Option<Kind> {
        key(word).map_or_else(|| self.long.get(word).copied(), |key| *self.short.get(key))
    }

    /// What a word means, if it is short and spelt as the lexicon has it but for ASCII capitals.
    #[inline]
    pub(super) fn by_key(&self, word: &Word) -> &Option<Kind> {
        let is_whole = word.span.end - word.span.start <= size_of::<Key>();
        if is_whole { self.short.get(word.key) } else { &None }
    }

    /// As [`Self::by_key`], for a part of a word.
    pub(super) fn by_text(&self, part: &str) -> Option<Kind> {
        if part.len() > size_of::<Key>() || part.starts_with('\0') {
            return None;
        }
        let lower_case = part.bytes().map(|byte| byte.to_ascii_lowercase());
        *self.short.get(lower_case.fold(0, |key, byte| key << 8 | Key::from(byte)))
    }

    /// What a word means, whatever its case, width, accents and invisible characters.
    pub(super) fn meaning(&self, word: &str) -> Option<Kind> {
        let (mut room, mut length) = ([0; 32], 0);
        for c in word.chars().filter(|&c| !is_invisible(c)).map(fold) {
            length += c.encode_utf8(room.get_mut(length..length + c.len_utf8())?).len();
        }
        let word = str::from_utf8(&room[..length]).ok()?;
        self.find(word).or_else(|| {
            let may_be_a_word = self.has_accents && !word.is_ascii() && word.chars().count() > 3;
            self.find(&may_be_a_word.then(|| without_accents(word))?)
        })
    }

    /// What one character means.
    pub(super) fn sign(&self, c: char) -> Kind {
        self.find(fold(c).encode_utf8(&mut [0; 4])).unwrap_or(Kind::Unknown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Deck, Style};

    #[test]
    fn the_words_that_cards_are_written_in_lie_at_home() {
        let (short, deck) = (&Lexicon::of(Language::ENGLISH).short, Deck::new(52).unwrap());
        let cards: Vec<_> = (0..52).map(Card).collect();
        for style in [Style::Short, Style::Ten, Style::Symbols, Style::Words] {
            let text = deck.write(&cards, style).to_lowercase();
            for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
                let key = key(word).unwrap();
                assert_eq!(short.0[Short::home(key)].0, key, "{word}");
            }
        }
    }
}
