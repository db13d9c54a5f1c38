//! Text that is nearly playing cards: what is wrong with it, and whether it was meant as a hand.

use super::{
    lexicon::{Kind, Lexicon},
    pieces::{self, Piece},
    vocabulary::is_and,
    words::{Gap, Words},
};
use crate::{
    advice::Advice,
    cards::playing::{self, SUIT_WORDS},
    chars::folded,
    error::{Error, ErrorKind},
    phrase::english,
    text::{nearest, quoted},
};

/// Names the word at fault where these pieces fail to start a card, and a likely fix.
pub(super) fn not_a_card(lexicon: &Lexicon, text: &str, pieces: &[Piece]) -> Error {
    // In `ace of spads` and `two hundred of clubs`, it is a later word.
    let is_lead_in = |piece: &Piece| {
        piece.span == piece.word && !matches!(piece.kind, Kind::Unknown | Kind::Card(_))
    };
    let lead_in = pieces.iter().take(3).take_while(|piece| is_lead_in(piece)).count();
    let later = pieces.get(lead_in).filter(|next| {
        let mut word = pieces[lead_in..].iter().take_while(|piece| piece.word == next.word);
        next.gap == Gap::Space && word.any(|piece| piece.kind == Kind::Unknown)
    });
    let span = later.unwrap_or(&pieces[0]).word.clone();
    let word = folded(&text[span.clone()]);
    let near = nearest(&word, lexicon.spellings.iter().copied());
    let help: Advice = match (near, halves(lexicon, &word)) {
        _ if word == "?" => "`?` stands for a line that an earlier command couldn't read".into(),
        _ if is_and(&word) => "put only commas or spaces between cards".into(),
        _ if word.contains('\0') => "save the file as UTF-8 text".into(),
        _ if is_spreadsheet_error(&text[span.clone()]) => {
            "a spreadsheet writes that where a formula has failed".into()
        }
        _ if word.contains(['\u{1F0AC}', '\u{1F0BC}', '\u{1F0CC}', '\u{1F0DC}']) => {
            "that is a knight, which this deck doesn't have; the queen is the next glyph".into()
        }
        _ if is_rank(lexicon, &word) => "it needs a suit, as in 7H".into(),
        _ if is_suit(lexicon, &word) => "it needs a rank, as in 7H or seven of hearts".into(),
        (Some(near), _) if near != word && word.len() > 3 => english!("did you mean `{near}`?"),
        (_, Some((false, true))) => "the ranks are A, 2 to 9, T or 10, J, Q and K".into(),
        (_, Some((true, false))) if word.is_ascii() => "the suits are C, D, H and S".into(),
        (_, Some((true, false))) => "the suits are C, D, H and S, or ♣ ♦ ♥ ♠ in UTF-8 text".into(),
        _ if word.ends_with('1') && word.starts_with(|c| playing::suit_of_sign(c).is_some()) => {
            "after a suit, write the ace as A".into()
        }
        _ => "write a rank and then a suit, like 7H, 10D or queen of spades".into(),
    };
    let message = format!("{} is not a card", quoted(&text[span.clone()]));
    Error::new(ErrorKind::UnknownCard, message).at(span).advise(help)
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
    lexicon.meaning(word).and_then(|kind| kind.rank(false)).is_some()
}

fn is_suit(lexicon: &Lexicon, word: &str) -> bool {
    lexicon.meaning(word).and_then(Kind::suit).is_some()
}

/// For a folded word the size of a card: whether it starts with a rank, and ends with a suit.
fn halves(lexicon: &Lexicon, word: &str) -> Option<(bool, bool)> {
    let (at, last) = word.char_indices().next_back()?;
    let fits = (2..=3).contains(&word.chars().count()) && !last.is_ascii_digit();
    fits.then(|| (is_rank(lexicon, &word[..at]), is_suit(lexicon, &word[at..])))
}

/// How many of these words are cards, parts of cards, or slips for them.
pub(super) fn count_near(lexicon: &Lexicon, words: &[&str]) -> usize {
    let words: Vec<(&str, String)> = words.iter().map(|&word| (word, folded(word))).collect();
    let is_rank = |word: &str| is_rank(lexicon, word);
    let is_of = |word: &str| lexicon.meaning(word) == Some(Kind::Of);
    let is_suit = |word: &str| {
        is_suit(lexicon, word) && word.len() > 1
            || word.len() > 4 && nearest(word, SUIT_WORDS).is_some()
    };
    let is_near = |at: usize| {
        let (raw, word) = &words[at];
        let before = at.checked_sub(1).map_or("", |at| &words[at].1);
        let after = words.get(at + 1).map_or("", |(_, word)| word);
        // Small words like "at" and "is" are half a card too, but aren't written like one.
        let looks_like_one = word.starts_with('x')
            || !raw.chars().all(char::is_lowercase) && {
                raw.chars().all(char::is_uppercase) || !raw.chars().all(char::is_alphabetic)
            };
        is_suit(word)
            || is_rank(word)
                && (is_of(after)
                    || is_suit(after)
                    || word.len() == 1 && after.len() == 1 && !is_rank(after))
            || is_of(word) && (is_rank(before) || is_suit(after))
            || looks_like_one && halves(lexicon, word).is_some_and(|(rank, suit)| rank || suit)
            || is_mostly_cards(lexicon, raw)
    };
    (0..words.len()).filter(|&at| is_near(at)).count()
}

/// Whether a word is a card, or cards run together or written by suit with at most a few slips.
pub(super) fn is_mostly_cards(lexicon: &Lexicon, word: &str) -> bool {
    let mut pieces = Vec::new();
    Words::new(word, 0..word.len())
        .for_each(|each| pieces::cut(lexicon, word, each.gap, each.span, &mut pieces));
    let count = |test: fn(Kind) -> bool| pieces.iter().filter(|piece| test(piece.kind)).count();
    let cards = count(|kind| matches!(kind, Kind::Card(_) | Kind::Joker(_)));
    let suits = cards + count(|kind| kind.suit().is_some());
    let ranks = cards + count(|kind| kind == Kind::Digits || kind.rank(false).is_some());
    let unknown = count(|kind| kind == Kind::Unknown);
    let is_word = word.chars().all(char::is_alphabetic) && !word.chars().all(char::is_uppercase);
    let is_dotted = word.matches('.').count() >= 3 && ranks >= 3;
    let mut rest = &pieces[..];
    while let Some((_, length)) = pieces::next_card(rest) {
        rest = &rest[length..];
    }
    rest.is_empty()
        || is_dotted
        || !is_word && suits > 0 && ranks > 0 && 3 * unknown <= pieces.len()
}
