//! Cutting words into the pieces that playing cards are written with: ranks, suits, "of", glyphs.

use super::{
    Span,
    words::{self, Gap, fold, is_invisible},
};
use crate::cards::{
    Card,
    playing::{self, FIRST_JOKER, RANK_LETTERS, RANK_WORDS, SECOND_JOKER, SUIT_WORDS},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A rank as a letter or a word.
    Rank(usize),
    /// A run of digits, whose meaning depends on where it stands.
    Digits,
    Suit(usize),
    /// A whole card: a glyph or a joker.
    Card(Card),
    The,
    Of,
    /// "first" or "second", before "joker".
    Nth(Card),
    Dash,
    Colon,
    Unknown,
}

pub(super) struct Piece {
    pub(super) kind: Kind,
    pub(super) gap: Gap,
    pub(super) span: Span,
    /// The whole word that this is a piece of.
    pub(super) word: Span,
}

/// What a word in lower case means, if it is one of ours.
pub(super) fn meaning(word: &str) -> Option<Kind> {
    let is_suit = |suit: &&str| word == *suit || word == &suit[..suit.len() - 1];
    Some(match word {
        "the" => Kind::The,
        "of" => Kind::Of,
        "first" => Kind::Nth(FIRST_JOKER),
        "second" => Kind::Nth(SECOND_JOKER),
        "jk" | "jk1" | "joker" | "joker1" => Kind::Card(FIRST_JOKER),
        "jk2" | "joker2" => Kind::Card(SECOND_JOKER),
        "deuce" => Kind::Rank(1),
        "trey" => Kind::Rank(2),
        "knave" => Kind::Rank(10),
        _ => match RANK_WORDS.iter().position(|&rank| rank == word) {
            Some(rank) => Kind::Rank(rank),
            None => Kind::Suit(SUIT_WORDS.iter().position(is_suit)?),
        },
    })
}

/// What a single character in lower case means.
pub(super) fn sign(c: char) -> Kind {
    match c {
        '-' => Kind::Dash,
        ':' => Kind::Colon,
        '\u{1F0A0}'..='\u{1F0DF}' => (0..54)
            .map(Card)
            .find(|&card| playing::glyph(card) == c)
            .map_or(Kind::Unknown, Kind::Card),
        _ => match RANK_LETTERS.iter().position(|&r| char::from(r.to_ascii_lowercase()) == c) {
            Some(rank) => Kind::Rank(rank),
            None => playing::suit_of_sign(c).map_or(Kind::Unknown, Kind::Suit),
        },
    }
}

/// The rank that a number stands for. 0 is the ten in a popular card API; 1 and 14 are the ace.
pub(super) fn rank_of_number(digits: &str) -> Option<usize> {
    match digits.parse::<usize>().ok()? {
        _ if digits.len() > 2 => None,
        0 => (digits == "0").then_some(9),
        number @ 1..=14 => Some((number - 1) % 13),
        _ => None,
    }
}

pub(super) fn cut(text: &str, spans: &[Span]) -> Vec<Piece> {
    let mut pieces = Vec::with_capacity(16);
    let mut chars: Vec<(char, Span)> = Vec::new();
    let mut letters = String::new();
    for word in spans.iter().flat_map(|span| words::split(text, span.clone())) {
        chars.clear();
        let visible = text[word.span.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
        let start = word.span.start;
        chars.extend(visible.map(|(at, c)| (fold(c), start + at..start + at + c.len_utf8())));
        let mut gap = word.gap;
        let mut push = |kind, run: &[(char, Span)]| {
            let span = run[0].1.start..run[run.len() - 1].1.end;
            let gap = std::mem::replace(&mut gap, Gap::None);
            pieces.push(Piece { kind, gap, span, word: word.span.clone() });
        };
        let mut look_up = |run: &[(char, Span)]| {
            letters.clear();
            letters.extend(run.iter().map(|(c, _)| c));
            if run.len() > 1 { meaning(&letters) } else { None }
        };
        if let Some(kind) = look_up(&chars) {
            push(kind, &chars);
            continue;
        }
        let alike = |(a, _): &(char, Span), (b, _): &(char, Span)| {
            a.is_ascii_digit() && b.is_ascii_digit() || a.is_alphabetic() && b.is_alphabetic()
        };
        for run in chars.chunk_by(alike) {
            match run[0].0 {
                '0'..='9' => push(Kind::Digits, run),
                '_' => push(Kind::Dash, run),
                _ => match look_up(run) {
                    // A joker is a word of its own: `JK2C` could start with either.
                    Some(Kind::Card(_)) => push(Kind::Unknown, run),
                    Some(kind) => push(kind, run),
                    None => run.chunks(1).for_each(|one| push(sign(one[0].0), one)),
                },
            }
        }
    }
    pieces
}
