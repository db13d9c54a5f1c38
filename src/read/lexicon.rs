//! What each word and sign of playing cards means, in one language and in English.
//!
//! A lexicon holds the parts of names (`queen`, `of`, `♥`), and also every whole card that is a
//! rank and then a suit's sign (`qh`, `10♥`). So the commonest notation takes one look-up a card.
//!
//! The *splitter* is `words::WordSplitter`. It packs each word's bytes into a number as it goes,
//! which is the key for the fast look-up.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    meaning::{FIRST_JOKER, JACK, Meaning, SECOND_JOKER},
    words::{PackedWord, Word},
};
use crate::{
    cards::{
        Card, Language,
        language::{CardWords, RegionalPack},
        playing::{self, OUTLINE_SUIT_SYMBOLS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS},
    },
    chars::{fold, is_invisible},
};

/// Unicode's third joker. We write only the other two, and read this one as the second.
const RED_JOKER: &str = "\u{1F0BF}";

/// A hash table of words of up to 8 bytes, each packed into a `u64`, with linear probing.
///
/// It is so sparse that nearly every word is in its home slot, where one comparison finds it.
struct ShortWordTable([(PackedWord, Option<Meaning>); Self::SLOTS]);

impl ShortWordTable {
    const SLOTS: usize = 2048;

    /// The slot that a word hashes to, by multiplicative hashing.
    ///
    /// The factor is the best of some random ones. With it no common word is pushed out of its home
    /// slot, which would cost a mispredicted branch each time that the word is read.
    #[inline]
    fn home_slot(word: PackedWord) -> usize {
        (word.wrapping_mul(0x8B3C_6146_9AB4_A23B) >> (64 - Self::SLOTS.ilog2())) as usize
    }

    /// The slot that holds this word, or else the free one where it would go.
    #[inline(never)]
    fn probe(&self, word: PackedWord) -> usize {
        let mut slot = Self::home_slot(word);
        while self.0[slot].0 != word && self.0[slot].1.is_some() {
            slot = (slot + 1) % Self::SLOTS;
        }
        slot
    }

    /// The meaning of a word, or `None` if the table lacks it.
    #[inline]
    fn get(&self, word: PackedWord) -> &Option<Meaning> {
        match &self.0[Self::home_slot(word)] {
            (stored, meaning) if *stored == word => meaning,
            _ => &self.0[self.probe(word)].1,
        }
    }

    /// Adds a word, or replaces its meaning. The table never grows, and has far more slots than a
    /// language has words.
    fn insert(&mut self, word: PackedWord, meaning: Meaning) {
        self.0[self.probe(word)] = (word, Some(meaning));
    }
}

impl Default for ShortWordTable {
    /// An empty table. A slot is free if it has no meaning.
    fn default() -> Self {
        Self([(0, None); _])
    }
}

/// A word's bytes as one number, if they fit. A word that starts with a zero byte is refused,
/// because it would get the same number as the word without that byte.
fn pack(word: &str) -> Option<PackedWord> {
    if word.len() > size_of::<PackedWord>() || word.starts_with('\0') {
        return None;
    }
    Some(word.bytes().fold(0, |packed, byte| packed << 8 | PackedWord::from(byte)))
}

/// A word in lower case and without its accents.
pub(super) fn without_accents(word: &str) -> String {
    word.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// An ASCII letter as a word of the lexicon, all of which are in lower case.
fn lower_case_letter(letter: u8) -> String {
    char::from(letter.to_ascii_lowercase()).to_string()
}

/// The words of one language and of English, all in lower case.
#[derive(Default)]
pub(super) struct Lexicon {
    pub(super) language: Language,
    short: ShortWordTable,
    /// The words that are too long to pack.
    long: FxHashMap<Box<str>, Meaning>,
    /// Whether an unknown word is worth trying again without its accents.
    has_accents: bool,
    /// The usual words for ranks, suits and jokers, from which to suggest a fix for a typo.
    pub(super) spellings: Vec<&'static str>,
}

impl Lexicon {
    /// A language's lexicon, which is built when it is first needed.
    pub(super) fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Box<Lexicon>>; Language::COUNT] = [const { OnceLock::new() }; _];
        ALL[language.0].get_or_init(|| Self::build(language))
    }

    /// What a word from the splitter means, if it is short and is spelt as the lexicon has it, but
    /// for ASCII capitals. This is the fast look-up; [`Self::meaning`] finds any word.
    #[inline]
    pub(super) fn find_packed(&self, word: &Word) -> &Option<Meaning> {
        let is_whole = word.span.end - word.span.start <= size_of::<PackedWord>();
        if is_whole { self.short.get(word.packed) } else { &None }
    }

    /// Like [`Self::find_packed`], for text that the splitter hasn't packed, such as the `9D` of
    /// `9D:down`.
    pub(super) fn find_short(&self, part: &str) -> Option<Meaning> {
        if part.len() > size_of::<PackedWord>() || part.starts_with('\0') {
            return None;
        }
        let lower_case = part.bytes().map(|byte| byte.to_ascii_lowercase());
        *self.short.get(lower_case.fold(0, |packed, byte| packed << 8 | PackedWord::from(byte)))
    }

    /// What a word means, whatever its case, width, accents and invisible characters.
    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        // The word is folded on the stack, to spare an allocation. No known word is longer than
        // this.
        let mut buffer = [0; 32];
        let mut length = 0;
        for c in word.chars().filter(|&c| !is_invisible(c)).map(fold) {
            let room = buffer.get_mut(length..length + c.len_utf8())?;
            length += c.encode_utf8(room).len();
        }
        let word = str::from_utf8(&buffer[..length]).ok()?;
        if let Some(meaning) = self.find_exactly(word) {
            return Some(meaning);
        }
        // Removing accents is slow, so text the size of a card, such as `♥10`, is spared it.
        let may_have_accents = self.has_accents && !word.is_ascii() && word.chars().count() > 3;
        if may_have_accents { self.find_exactly(&without_accents(word)) } else { None }
    }

    /// What one character means.
    pub(super) fn meaning_of_char(&self, c: char) -> Meaning {
        self.find_exactly(fold(c).encode_utf8(&mut [0; 4])).unwrap_or(Meaning::Unknown)
    }

    /// What a word means, if it is spelt exactly as it was added, in lower case.
    fn find_exactly(&self, word: &str) -> Option<Meaning> {
        match pack(word) {
            Some(packed) => *self.short.get(packed),
            None => self.long.get(word).copied(),
        }
    }

    /// Makes the lexicon of a language, which has the English words too.
    ///
    /// The order of the additions matters twice over. A word that is added again takes its later
    /// meaning, and of two words with one home slot the earlier gets it.
    fn build(language: Language) -> Box<Self> {
        let mut lexicon = Box::<Self>::default();
        lexicon.language = language;
        lexicon.add_short_notation(language.words());
        lexicon.add_glyphs_and_signs();
        lexicon.add_words(Language::ENGLISH.words());
        if language != Language::ENGLISH {
            lexicon.has_accents = true;
            lexicon.add_words(language.words());
        }
        lexicon
    }

    /// Adds a word in lower case, to whichever of the two tables suits its length.
    fn add(&mut self, word: &str, meaning: Meaning) {
        match pack(word) {
            Some(packed) => self.short.insert(packed, meaning),
            None => _ = self.long.insert(word.into(), meaning),
        }
    }

    /// Adds the ranks and suits as letters, numbers and symbols, and the cards that they make.
    fn add_short_notation(&mut self, words: &CardWords) {
        let ranks = short_ranks(words);
        for (rank, meaning) in &ranks {
            self.add(rank, *meaning);
        }
        for number in 1..=9 {
            self.add(&format!("0{number}"), Meaning::Number(number));
        }
        for suit in 0..4 {
            self.add_short_suit(suit, &ranks);
        }
    }

    /// Adds a suit's letter and its two symbols, both alone and after each of these ranks.
    fn add_short_suit(&mut self, suit: u8, ranks: &[(String, Meaning)]) {
        let letter = lower_case_letter(SUIT_LETTERS[usize::from(suit)]);
        let solid = SUIT_SYMBOLS[usize::from(suit)].to_string();
        let outline = OUTLINE_SUIT_SYMBOLS[usize::from(suit)].to_string();

        // The letter may have been added as a rank already, as the German `D` for the queen is.
        let rank_of_letter = self.find_exactly(&letter).and_then(Meaning::rank);
        self.add(&letter, Meaning::SuitLetter(suit, rank_of_letter));
        self.add(&solid, Meaning::Suit(suit));
        self.add(&outline, Meaning::Suit(suit));

        // Every run of the command builds a lexicon, so one buffer serves for all these names.
        let mut name = String::new();
        for sign in [&letter, &solid, &outline] {
            for (rank, meaning) in ranks {
                name.clear();
                name.push_str(rank);
                name.push_str(sign);
                self.add(&name, Meaning::Card(13 * suit + meaning.rank().unwrap_or(0)));
            }
        }
    }

    /// Adds Unicode's playing cards, the jokers' abbreviations, and punctuation.
    fn add_glyphs_and_signs(&mut self) {
        for card in 0..=SECOND_JOKER {
            let glyph = playing::glyph(Card(card.into()));
            self.add(glyph.encode_utf8(&mut [0; 4]), Meaning::Card(card));
        }
        self.add(RED_JOKER, Meaning::Card(SECOND_JOKER));
        for word in ["jk", "jk1", "joker1", "bj"] {
            self.add(word, Meaning::Joker(FIRST_JOKER));
        }
        for word in ["jk2", "joker2", "rj"] {
            self.add(word, Meaning::Joker(SECOND_JOKER));
        }
        self.add("-", Meaning::Dash);
        self.add("_", Meaning::Dash);
        self.add(":", Meaning::Colon);
    }

    /// Adds the words with which a language names cards in full.
    fn add_words(&mut self, words: &CardWords) {
        for (rank, list) in (0..).zip(words.ranks) {
            self.add_list(list, Meaning::Rank(rank));
        }
        for (suit, list) in (0..).zip(words.suits) {
            self.add_list(list, Meaning::Suit(suit));
        }
        for (joker, list) in (FIRST_JOKER..).zip(words.before_joker) {
            self.add_list(list, Meaning::BeforeJoker(joker));
        }
        for (joker, list) in (FIRST_JOKER..).zip(words.after_joker) {
            self.add_list(list, Meaning::AfterJoker(joker));
        }
        self.add_list(words.jokers[0], Meaning::Joker(FIRST_JOKER));
        for article in words.articles.split(' ') {
            match article.strip_suffix('\'') {
                Some(letters) => self.add_list(letters, Meaning::ElidedArticle),
                None => self.add_list(article, Meaning::Article),
            }
        }
        match words.of {
            Some(list) => self.add_list(list, Meaning::Of),
            None => self.add_compounds(words),
        }
        self.spellings.extend((0..13).map(|rank| words.rank(rank)));
        self.spellings.extend((0..4).map(|suit| words.suit(suit)));
        self.spellings.push(words.jokers[0]);
        if let Some(pack) = &words.regional {
            self.add_regional_pack(pack);
        }
    }

    /// Adds the suits and the court cards of a pack such as the Spanish one.
    fn add_regional_pack(&mut self, pack: &RegionalPack) {
        for (suit, list) in (0..).zip(pack.suits) {
            self.add_list(list, Meaning::RegionalSuit(suit));
        }
        for (rank, list) in (JACK..).zip(pack.courts) {
            self.add_list(list, Meaning::Rank(rank));
        }
    }

    /// Adds each card as one word, such as `Herzdame`, for a language that has no word for "of".
    fn add_compounds(&mut self, words: &CardWords) {
        for card in 0..52 {
            for suit in words.suits[card / 13].split(' ') {
                for rank in words.ranks[card % 13].split(' ') {
                    self.add_list(&[suit, rank].concat(), Meaning::Card(card as u8));
                }
            }
        }
    }

    /// Adds synonyms that have spaces between them, each with its accents and without.
    fn add_list(&mut self, list: &str, meaning: Meaning) {
        for word in list.split_whitespace().map(str::to_lowercase) {
            // `as` is an ace in several languages, but it is also `AS`, so the grammar must decide.
            self.add(&word, if word == "as" { Meaning::As } else { meaning });
            if !word.is_ascii() {
                self.add(&without_accents(&word), meaning);
            }
        }
    }
}

/// The short ways to write a rank: the English letters, a language's own letters for the court
/// cards, and the numbers.
fn short_ranks(words: &CardWords) -> Vec<(String, Meaning)> {
    let mut ranks = Vec::new();
    for (rank, &letter) in (0..).zip(RANK_LETTERS) {
        if letter.is_ascii_alphabetic() {
            ranks.push((lower_case_letter(letter), Meaning::Rank(rank)));
        }
    }
    for (rank, letter) in (JACK..).zip(words.courts) {
        ranks.push((lower_case_letter(letter.as_bytes()[0]), Meaning::Rank(rank)));
    }
    for number in 0..=14 {
        ranks.push((number.to_string(), Meaning::Number(number)));
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Deck, Style};

    #[test]
    fn the_words_that_cards_are_written_in_are_in_their_home_slots() {
        let table = &Lexicon::of(Language::ENGLISH).short;
        let deck = Deck::new(52).unwrap();
        let cards: Vec<_> = (0..52).map(Card).collect();
        for style in [Style::Short, Style::Ten, Style::Symbols, Style::Words] {
            let text = deck.write(&cards, style).to_lowercase();
            for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
                let packed = pack(word).unwrap();
                assert_eq!(table.0[ShortWordTable::home_slot(packed)].0, packed, "{word}");
            }
        }
    }
}
