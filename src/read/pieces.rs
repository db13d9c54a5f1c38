//! The pieces that playing cards are written with, and the grammar that joins them into cards.

use super::{
    lexicon::{Kind, Lexicon},
    words::{Gap, Span},
};
use crate::{
    cards::Card,
    chars::{fold, is_invisible},
};

#[derive(Clone)]
pub(super) struct Piece {
    pub(super) kind: Kind,
    pub(super) gap: Gap,
    pub(super) span: Span,
    /// The whole word that this is a piece of.
    pub(super) word: Span,
}

/// Adds a word's pieces: the word itself if the lexicon has it, or else its runs of letters and of
/// digits, or else their characters.
pub(super) fn cut(
    lexicon: &Lexicon,
    text: &str,
    mut gap: Gap,
    word: Span,
    pieces: &mut Vec<Piece>,
) {
    let mut push = |kind, span| {
        let gap = std::mem::replace(&mut gap, Gap::None);
        pieces.push(Piece { kind, gap, span, word: word.clone() });
    };
    if let Some(kind) = lexicon.meaning(&text[word.clone()]) {
        return push(kind, word.clone());
    }
    let visible = |span: Span| {
        let chars = text[span.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
        chars.map(move |(at, c)| (fold(c), span.start + at..span.start + at + c.len_utf8()))
    };
    let mut chars = visible(word.clone()).peekable();
    while let Some((first, mut run)) = chars.next() {
        let is_alike = |(c, _): &(char, Span)| {
            first.is_ascii_digit() && c.is_ascii_digit()
                || first.is_alphabetic() && c.is_alphabetic()
        };
        let one = run.end;
        while let Some((_, next)) = chars.next_if(is_alike) {
            run.end = next.end;
        }
        let is_part = run != word && run.end > one;
        match is_part.then(|| lexicon.meaning(&text[run.clone()])).flatten() {
            // A joker is a word of its own: `JK2C` could start with either.
            Some(Kind::Joker(_)) if first == 'j' => push(Kind::Unknown, run),
            None if first.is_ascii_digit() && run.end > one => push(Kind::Digits, run),
            None | Some(Kind::Card(_) | Kind::Joker(_)) => {
                visible(run).for_each(|(c, span)| push(lexicon.sign(c), span));
            }
            Some(kind) => push(kind, run),
        }
    }
}

/// The card that these pieces start with, and how many of them it takes.
#[inline]
pub(super) fn next_card(pieces: &[Piece]) -> Option<(Card, usize)> {
    let mut parts = pieces
        .iter()
        .enumerate()
        .take(8)
        .take_while(|(at, piece)| *at == 0 || piece.gap != Gap::Break)
        .filter(|(at, piece)| *at == 0 || piece.kind != Kind::Dash)
        .map(|(at, piece)| (at, piece.kind))
        .peekable();
    parts.next_if(|&(_, kind)| kind == Kind::The);
    let (at, first) = parts.next()?;
    let second = parts.next();
    let rank_first = |rank: u8, parts: &mut dyn Iterator<Item = (usize, Kind)>| {
        let (at, suit) = if second?.1 == Kind::Of { parts.next()? } else { second? };
        Some((13 * suit.suit()? + rank, at, at == 1 && pieces[at].gap == Gap::None))
    };
    let starts_a_word =
        |piece: &Piece| piece.span.start == piece.word.start && piece.span != piece.word;
    let (card, last, may_run_on) = match (first, second) {
        (Kind::Joker(52), Some((at, Kind::After(card)))) => (card, at, false),
        (Kind::Card(card) | Kind::Joker(card), _) => (card, at, true),
        (Kind::Before(card), Some((at, Kind::Joker(52) | Kind::Card(52)))) => (card, at, false),
        // In `AS ♠10` the suit is the next card's.
        (Kind::As, Some((suit, Kind::Suit(_)))) if starts_a_word(&pieces[suit]) => (39, at, true),
        (Kind::As, Some((_, Kind::Of | Kind::Suit(_)))) => rank_first(0, &mut parts)?,
        (Kind::As, _) => (39, at, true),
        (Kind::Suit(suit), Some((at, Kind::As))) => (13 * suit, at, false),
        (Kind::Letter(_, Some(rank)), Some((_, Kind::Of | Kind::Suit(_) | Kind::Letter(..)))) => {
            rank_first(rank, &mut parts)?
        }
        (Kind::Suit(suit) | Kind::Letter(suit, _), Some((at, rank))) => {
            (13 * suit + rank.rank(true)?, at, false)
        }
        _ => rank_first(first.rank(false)?, &mut parts)?,
    };
    let is_whole =
        pieces[0].gap != Gap::None && pieces.get(last + 1).is_none_or(|p| p.gap != Gap::None);
    (may_run_on || is_whole).then_some((Card(card.into()), last + 1))
}
