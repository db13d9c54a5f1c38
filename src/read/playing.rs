//! Playing cards, one after another, in any notation.

use super::{
    Expect, Found, Span, by_suit,
    pieces::{self, Kind, Piece, meaning, rank_of_number, sign},
    two_readings,
    words::{Gap, folded},
};
use crate::{
    cards::{
        Card, Cards, Deck, blank,
        playing::{self, FIRST_JOKER, RANK_LETTERS, RANK_WORDS, SUIT_LETTERS, SUIT_WORDS},
    },
    error::{Error, ErrorKind, Result},
    text::{nearest, quoted},
};

const RANKS_HELP: &str = "the ranks are A, 2 to 9, T or 10, J, Q and K";
const SUITS_HELP: &str = "the suits are C, D, H and S";

/// For each byte, its place among these letters in either case, times `scale`; else 64 or more.
const fn letter_table(letters: &[u8], scale: u8) -> [u8; 256] {
    let (mut table, mut at) = ([64; 256], 0);
    while at < letters.len() {
        table[letters[at] as usize] = at as u8 * scale;
        table[letters[at].to_ascii_lowercase() as usize] = at as u8 * scale;
        at += 1;
    }
    table
}

/// The quick way through large files: distinct two-letter cards, one comma or space between them.
/// Anything else is `None`, and goes to [`scan`].
#[inline]
pub(super) fn scan_plain(line: &[u8]) -> Option<Cards> {
    const RANKS: [u8; 256] = letter_table(RANK_LETTERS, 1);
    const SUITS: [u8; 256] = letter_table(SUIT_LETTERS, 13);
    let (count, mut seen, mut odd) = (line.len() / 3 + 1, 0u64, false);
    if line.len() % 3 != 2 || count > 52 {
        return None;
    }
    let mut cards = blank(count);
    for (card, bytes) in cards.iter_mut().zip(line.chunks(3)) {
        let index = RANKS[usize::from(bytes[0])] + SUITS[usize::from(bytes[1])];
        let bit = 1 << (index % 64);
        odd |=
            (index >= 52) | (seen & bit != 0) | !matches!(bytes.get(2), None | Some(b',' | b' '));
        seen |= bit;
        *card = Card(index.into());
    }
    (!odd).then_some(cards)
}

pub(super) fn scan(deck: &Deck, text: &str, spans: &[Span], expect: Expect) -> Result<Found> {
    let pieces = pieces::cut(text, spans);
    let whole = || {
        let starts = pieces.iter().map(|piece| piece.span.start).min().unwrap_or(0);
        starts..pieces.iter().map(|piece| piece.span.end).max().unwrap_or(0)
    };
    let by_suit = by_suit::scan(text, &pieces).or_else(|| by_suit::scan_dotted(text, spans));
    let found = match (list(text, &pieces), by_suit) {
        (Ok(list), Some(other)) if !expect.ordered && !same_cards(&list, &other) => {
            return Err(two_readings(deck, [&list, &other], whole()));
        }
        (Err(_), Some(_)) if expect.ordered => {
            let message = "cards written suit by suit have no order, so they can't be a row";
            let help = "list the cards one by one, in the order they lie";
            return Err(Error::new(ErrorKind::Malformed, message).at(whole()).advise(help));
        }
        (Err(_), Some(found)) => found,
        (list, _) => list?,
    };
    match found.iter().find(|(card, _)| card.0 >= deck.size()) {
        Some((card, span)) => {
            let message = format!("{} is not in this deck", quoted(&text[span.clone()]));
            let which = if *card == FIRST_JOKER { "a joker" } else { "both jokers" };
            let help = format!("--deck {} has {which}", card.0 + 1);
            Err(Error::new(ErrorKind::OutsideDeck, message).at(span.clone()).advise(help))
        }
        None => Ok(found),
    }
}

fn same_cards(a: &Found, b: &Found) -> bool {
    a.iter().map(|(card, _)| card).eq(b.iter().map(|(card, _)| card))
}

fn list(text: &str, mut pieces: &[Piece]) -> Result<Found> {
    let mut found = Found::with_capacity(8);
    while let Some(first) = pieces.first() {
        let (card, length) = next_card(text, pieces).ok_or_else(|| not_a_card(text, pieces))?;
        found.push((card, first.span.start..pieces[length - 1].span.end));
        pieces = &pieces[length..];
    }
    Ok(found)
}

/// The card that these pieces start with, and how many of them it takes.
fn next_card(text: &str, pieces: &[Piece]) -> Option<(Card, usize)> {
    let mut parts = pieces
        .iter()
        .enumerate()
        .take(8)
        .take_while(|(at, piece)| *at == 0 || piece.gap != Gap::Break)
        .filter(|(at, piece)| *at == 0 || piece.kind != Kind::Dash)
        .peekable();
    let rank = |piece: &Piece, suit_first: bool| match piece.kind {
        Kind::Rank(rank) => Some(rank),
        Kind::Digits => {
            // After a suit the ace is never 1, so the header `c1,c2,c3,c4,c5` is no hand.
            let digits = folded(&text[piece.span.clone()]);
            rank_of_number(&digits).filter(|&rank| !suit_first || rank > 0 || digits == "14")
        }
        _ => None,
    };
    parts.next_if(|(_, piece)| piece.kind == Kind::The);
    let (at, first) = parts.next()?;
    let (card, last, may_run_on) = match first.kind {
        Kind::Card(card) => (card, at, true),
        Kind::Nth(card) => {
            (card, parts.next_if(|(_, piece)| piece.kind == Kind::Card(FIRST_JOKER))?.0, false)
        }
        Kind::Suit(suit) => {
            let (at, second) = parts.next()?;
            (playing::card(rank(second, true)?, suit), at, false)
        }
        _ => {
            parts.next_if(|(_, piece)| piece.kind == Kind::Of);
            let (at, &Piece { kind: Kind::Suit(suit), gap, .. }) = parts.next()? else {
                return None;
            };
            (playing::card(rank(first, false)?, suit), at, at == 1 && gap == Gap::None)
        }
    };
    let is_whole =
        pieces[0].gap != Gap::None && pieces.get(last + 1).is_none_or(|p| p.gap != Gap::None);
    (may_run_on || is_whole).then_some((card, last + 1))
}

/// Names the word at fault where these pieces fail to start a card, and a likely fix.
fn not_a_card(text: &str, pieces: &[Piece]) -> Error {
    // In `ace of spads` and `two hundred of clubs`, it is a later word.
    let is_lead_in = |piece: &Piece| piece.span == piece.word && piece.kind != Kind::Unknown;
    let lead_in = pieces.iter().take(3).take_while(|piece| is_lead_in(piece)).count();
    let later = pieces.get(lead_in).filter(|next| {
        let mut word = pieces[lead_in..].iter().take_while(|piece| piece.word == next.word);
        next.gap == Gap::Space && word.any(|piece| piece.kind == Kind::Unknown)
    });
    let span = later.unwrap_or(&pieces[0]).word.clone();
    let word = folded(&text[span.clone()]);
    let words = RANK_WORDS.into_iter().chain(SUIT_WORDS).chain(["joker"]);
    let help = match (nearest(&word, words), halves(&word)) {
        _ if word == "?" => {
            "`?` stands for a line that an earlier command couldn't read".to_owned()
        }
        _ if word.contains(['\0', '\u{FFFD}']) => "save the file as UTF-8 text".to_owned(),
        _ if word.contains(['\u{1F0AC}', '\u{1F0BC}', '\u{1F0CC}', '\u{1F0DC}']) => {
            "that is a knight, which this deck doesn't have; the queen is the next glyph".to_owned()
        }
        _ if rank_of_number(&word).is_some() || matches!(part(&word), Kind::Rank(_)) => {
            "it needs a suit, as in 7H (--numbered-from gives numbered cards)".to_owned()
        }
        _ if matches!(part(&word), Kind::Suit(_)) => {
            "it needs a rank, as in 7H or seven of hearts".to_owned()
        }
        (Some(near), _) if near != word && word.len() > 3 => format!("did you mean `{near}`?"),
        (_, Some((false, true))) => RANKS_HELP.to_owned(),
        (_, Some((true, false))) => SUITS_HELP.to_owned(),
        _ if word.ends_with('1')
            && word.chars().next().and_then(playing::suit_of_sign).is_some() =>
        {
            "after a suit, write the ace as A".to_owned()
        }
        _ => "write a rank and then a suit, like 7H, 10D or queen of spades".to_owned(),
    };
    let message = format!("{} is not a card", quoted(&text[span.clone()]));
    Error::new(ErrorKind::UnknownCard, message).at(span).advise(help)
}

/// What a folded word means on its own.
fn part(word: &str) -> Kind {
    let mut chars = word.chars();
    match (chars.next(), chars.next()) {
        (Some(only), None) => sign(only),
        _ => meaning(word).unwrap_or(Kind::Unknown),
    }
}

fn is_rank(word: &str) -> bool {
    rank_of_number(word).is_some() || matches!(part(word), Kind::Rank(_))
}

/// For a folded word the size of a card: whether it starts with a rank, and ends with a suit.
fn halves(word: &str) -> Option<(bool, bool)> {
    let (at, last) = word.char_indices().next_back()?;
    let fits = (2..=3).contains(&word.chars().count()) && !last.is_ascii_digit();
    fits.then(|| (is_rank(&word[..at]), matches!(sign(last), Kind::Suit(_))))
}

/// How many of these words are cards, parts of cards, or slips for them.
pub(super) fn count_near(words: &[&str]) -> usize {
    let words: Vec<(&str, String)> = words.iter().map(|&word| (word, folded(word))).collect();
    let is_suit = |word: &str| {
        matches!(part(word), Kind::Suit(_)) && word.len() > 1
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
                && (after == "of"
                    || is_suit(after)
                    || word.len() == 1 && after.len() == 1 && !is_rank(after))
            || word == "of" && (is_rank(before) || is_suit(after))
            || looks_like_one && halves(word).is_some_and(|(rank, suit)| rank || suit)
            || is_mostly_cards(raw)
    };
    (0..words.len()).filter(|&at| is_near(at)).count()
}

/// Whether a word is a card, or cards run together or written by suit with at most a few slips.
fn is_mostly_cards(word: &str) -> bool {
    let whole = 0..word.len();
    let pieces = pieces::cut(word, std::slice::from_ref(&whole));
    let count = |test: fn(Kind) -> bool| pieces.iter().filter(|piece| test(piece.kind)).count();
    let suits = count(|kind| matches!(kind, Kind::Suit(_) | Kind::Card(_)));
    let ranks = count(|kind| matches!(kind, Kind::Rank(_) | Kind::Digits | Kind::Card(_)));
    let unknown = count(|kind| kind == Kind::Unknown);
    let is_word = word.chars().all(char::is_alphabetic) && !word.chars().all(char::is_uppercase);
    let is_dotted = word.matches('.').count() >= 3 && ranks >= 3;
    list(word, &pieces).is_ok()
        || is_dotted
        || !is_word && suits > 0 && ranks > 0 && 3 * unknown <= pieces.len()
}
