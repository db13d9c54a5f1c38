//! Text that is nearly playing cards: what is wrong with it, and whether it was meant as a hand.
//!
//! These are heuristics, and none of them ever reads a card. They choose the advice for an error,
//! and help to tell a bad hand from a title. In `JC 8X 6H AD` all four words are like cards, since
//! `8X` is half right, so the line is a bad hand and the advice lists the suits. In `Hands for
//! Friday` no word is like a card, so the line may be a title.
//!
//! A *folded* word has been through `chars::folded`, which lowers ASCII capitals, replaces
//! full-width forms with ASCII, and drops invisible characters. A *piece* is a word or a part of
//! one that has a single meaning; see `pieces`.

use super::{
    lexicon::Lexicon,
    meaning::Meaning,
    pieces::{self, Piece},
    span::TextSpan,
    vocabulary::is_and,
    words::{Gap, WordSplitter},
};
use crate::{
    advice::SettingsPhrase,
    cards::{Language, playing},
    chars::folded,
    error::{Error, ErrorKind},
    phrase::say,
    text::{nearest, quoted},
};

/// Unicode's playing cards have a knight between each jack and queen.
const KNIGHTS: [char; 4] = ['\u{1F0AC}', '\u{1F0BC}', '\u{1F0CC}', '\u{1F0DC}'];

/// The error for pieces that don't start with a card. It names one word, and a likely fix.
pub(super) fn not_a_card(lexicon: &Lexicon, text: &str, pieces: &[Piece]) -> Error {
    if let Some(error) = number_beside_regional_suit(lexicon, text, pieces) {
        return error;
    }
    let span = word_to_blame(pieces);
    let word = &text[span.clone()];
    Error::new(ErrorKind::UnknownCard, say!(reader_not_a_card, word = quoted(word)))
        .at(span)
        .advise(advice_for(lexicon, word))
}

/// The error for a card such as `12 de oros`, which is the king in the Spanish pack and would be
/// the queen in ours.
fn number_beside_regional_suit(lexicon: &Lexicon, text: &str, pieces: &[Piece]) -> Option<Error> {
    let suit = pieces::regional_suit_after_rank(pieces)?;
    let pack = lexicon.language.words().regional.as_ref()?;
    let advice = say!(
        reader_number_beside_regional_suit,
        suit = quoted(&text[suit.span.clone()]),
        courts = pack.courts.join(", ")
    );
    let span = pieces[0].span.start..suit.span.end;
    let message = say!(reader_not_a_card, word = quoted(&text[span.clone()]));
    Some(Error::new(ErrorKind::UnknownCard, message).at(span).advise(advice))
}

/// The word that an error should point at. It is the first, unless a card's name starts well and
/// then has an unknown word, as in `ace of spads` and `two hundred of clubs`.
fn word_to_blame(pieces: &[Piece]) -> TextSpan {
    // At most three words, as in `the ace of`, come before the last word of a name.
    let good_words = pieces.iter().take(3).take_while(|piece| is_word_of_a_name(piece)).count();
    let rest = &pieces[good_words..];
    if let Some(next) = rest.first()
        && next.gap == Gap::Space
    {
        let mut pieces_of_next = rest.iter().take_while(|piece| piece.word == next.word);
        if pieces_of_next.any(|piece| piece.meaning == Meaning::Unknown) {
            return next.word.clone();
        }
    }
    pieces[0].word.clone()
}

/// Whether a piece is a whole known word that is less than a card, such as `ace` or `of`.
fn is_word_of_a_name(piece: &Piece) -> bool {
    piece.span == piece.word && !matches!(piece.meaning, Meaning::Unknown | Meaning::Card(_))
}

/// The likeliest fix for a word that is no card. The surest causes are tried first.
fn advice_for(lexicon: &Lexicon, written: &str) -> SettingsPhrase {
    let word = &folded(written);
    if word == "?" {
        say!(reader_question_mark)
    } else if is_and(word) {
        say!(reader_only_commas)
    } else if word.contains('\0') {
        // Zero bytes come from UTF-16 without a byte-order mark, or from a binary file.
        say!(reader_save_as_utf8)
    } else if is_spreadsheet_error(written) {
        say!(reader_failed_formula)
    } else if word.contains(KNIGHTS) {
        say!(reader_knight)
    } else if is_rank(lexicon, word) {
        say!(reader_needs_suit)
    } else if is_suit(lexicon, word) {
        say!(reader_needs_rank)
    } else if let Some(spelling) = right_spelling(lexicon, word) {
        say!(reader_did_you_mean, name = quoted(spelling))
    } else {
        advice_on_notation(lexicon, word)
    }
}

/// The known word for which a folded word may be a typo. A short word is near too many to say.
fn right_spelling(lexicon: &Lexicon, word: &str) -> Option<&'static str> {
    if word.len() <= 3 {
        return None;
    }
    nearest(word, lexicon.spellings.iter().copied()).filter(|&spelling| spelling != word)
}

/// Says how to write whichever half of a folded word is wrong, or else a whole card.
fn advice_on_notation(lexicon: &Lexicon, word: &str) -> SettingsPhrase {
    let Halves { has_rank, has_suit } = Halves::of(lexicon, word);
    let starts_with_suit = word.starts_with(|c| playing::suit_of_sign(c).is_some());
    if has_suit && !has_rank {
        say!(reader_ranks)
    } else if has_rank && !has_suit {
        if word.is_ascii() { say!(reader_suits) } else { say!(reader_suits_and_symbols) }
    } else if starts_with_suit && word.ends_with('1') {
        say!(reader_ace_after_suit)
    } else {
        say!(reader_how_to_write_a_card)
    }
}

/// Whether a cell is what a spreadsheet shows for a failed formula, in any language: `#N/A`,
/// `#WERT!`, `#¿NOMBRE?`. German's `#NV` is the only one without such punctuation.
pub(super) fn is_spreadsheet_error(cell: &str) -> bool {
    let Some(word) = cell.strip_prefix('#') else { return false };
    let word = word.trim_start_matches(['¡', '¿']);
    let has_punctuation = word.ends_with(['!', '?']) || word.contains('/') || word == "NV";
    has_punctuation
        && word.starts_with(char::is_uppercase)
        && !word.contains(|c: char| c.is_lowercase() || c.is_whitespace())
}

fn is_rank(lexicon: &Lexicon, word: &str) -> bool {
    lexicon.meaning(word).and_then(Meaning::rank).is_some()
}

fn is_suit(lexicon: &Lexicon, word: &str) -> bool {
    let Some(meaning) = lexicon.meaning(word) else { return false };
    meaning.suit().is_some() || matches!(meaning, Meaning::RegionalSuit(_))
}

/// Whether a word is the "of" in `ten of hearts`, in the lexicon's language or in English.
fn is_of(lexicon: &Lexicon, word: &str) -> bool {
    lexicon.meaning(word) == Some(Meaning::Of)
}

/// Which halves of a word are right, if it is taken as a card like `7H`.
#[derive(Default)]
struct Halves {
    /// Whether all but its last character is a rank.
    has_rank: bool,
    /// Whether its last character is a suit.
    has_suit: bool,
}

impl Halves {
    /// Judges the two halves of a folded word. Neither is right unless the word has the shape of a
    /// card: two or three characters, of which the last is no digit.
    fn of(lexicon: &Lexicon, word: &str) -> Self {
        let Some((at, last)) = word.char_indices().next_back() else { return Self::default() };
        if !(2..=3).contains(&word.chars().count()) || last.is_ascii_digit() {
            return Self::default();
        }
        Self { has_rank: is_rank(lexicon, &word[..at]), has_suit: is_suit(lexicon, &word[at..]) }
    }
}

/// How many of these words are cards, parts of cards, or typos for them.
pub(super) fn count_card_like(lexicon: &Lexicon, words: &[&str]) -> usize {
    let folded_words: Vec<String> = words.iter().map(|word| folded(word)).collect();
    let mut count = 0;
    for (at, (written, word)) in words.iter().zip(&folded_words).enumerate() {
        let before = if at == 0 { "" } else { &folded_words[at - 1] };
        let after = folded_words.get(at + 1).map_or("", String::as_str);
        if is_part_of_a_name(lexicon, before, word, after)
            || is_half_a_card(lexicon, written, word)
            || is_mostly_cards(lexicon, written)
        {
            count += 1;
        }
    }
    count
}

/// Whether a folded word, between these two, is part of a card such as `ten of hearts` or `7 H`.
/// A rank or an "of" is common in titles, so it counts only beside another part.
fn is_part_of_a_name(lexicon: &Lexicon, before: &str, word: &str, after: &str) -> bool {
    if resembles_suit(lexicon, word) {
        return true;
    }
    if is_rank(lexicon, word) {
        // In `7 X`, the second character may be a mistyped suit.
        let is_spaced_card = word.len() == 1 && after.len() == 1 && !is_rank(lexicon, after);
        return is_of(lexicon, after) || resembles_suit(lexicon, after) || is_spaced_card;
    }
    is_of(lexicon, word) && (is_rank(lexicon, before) || resembles_suit(lexicon, after))
}

/// Whether a folded word is a suit's name or symbol, or a typo for its English name. A suit's
/// letter alone is too common to count.
fn resembles_suit(lexicon: &Lexicon, word: &str) -> bool {
    let english_names = (0..4).map(|suit| Language::ENGLISH.words().suit(suit));
    word.len() > 1 && is_suit(lexicon, word)
        || word.len() > 4 && nearest(word, english_names).is_some()
}

/// Whether a word is a card like `7H` with a typo in one half. `word` is `written`, folded.
fn is_half_a_card(lexicon: &Lexicon, written: &str, word: &str) -> bool {
    // Small words like "at" and "Is" are half a card too, but aren't written like one. No such word
    // starts with an x.
    let is_ordinary_word = written.chars().all(char::is_lowercase) || is_written_as_prose(written);
    if is_ordinary_word && !word.starts_with('x') {
        return false;
    }
    let halves = Halves::of(lexicon, word);
    halves.has_rank || halves.has_suit
}

/// Whether a word is all letters, and not all capitals.
fn is_written_as_prose(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && !word.chars().all(char::is_uppercase)
}

/// Whether a word is a card, or cards run together or written by suit with at most a few typos.
pub(super) fn is_mostly_cards(lexicon: &Lexicon, word: &str) -> bool {
    let mut pieces = Vec::new();
    for part in WordSplitter::new(word, 0..word.len()) {
        pieces::cut(lexicon, word, part.gap, part.span, &mut pieces);
    }
    if are_all_cards(&pieces) {
        return true;
    }
    let count =
        |test: fn(Meaning) -> bool| pieces.iter().filter(|piece| test(piece.meaning)).count();
    let cards = count(|meaning| matches!(meaning, Meaning::Card(_) | Meaning::Joker(_)));
    let suits = cards + count(|meaning| meaning.suit().is_some());
    let ranks = cards + count(|meaning| meaning == Meaning::Digits || meaning.rank().is_some());
    let unknown = count(|meaning| meaning == Meaning::Unknown);

    let resembles_dotted_hand = word.matches('.').count() >= 3 && ranks >= 3;
    // Up to a third of the pieces may be typos.
    let has_parts_of_cards = suits > 0 && ranks > 0 && 3 * unknown <= pieces.len();
    // A word such as "Chats" is made of ranks and suits too.
    resembles_dotted_hand || has_parts_of_cards && !is_written_as_prose(word)
}

/// Whether the pieces make cards from first to last, with none left over.
fn are_all_cards(pieces: &[Piece]) -> bool {
    let mut rest = pieces;
    while let Some((_, length)) = pieces::next_card(rest) {
        rest = &rest[length..];
    }
    rest.is_empty()
}
