//! The pieces that playing cards are written with, and the grammar that joins them into cards.
//!
//! A piece is a word, or a part of one, that has a single meaning. [`cut`] makes pieces of a word,
//! and [`next_card`] takes a card from the front of a list of pieces.
//!
//! | Text | Pieces | Cards |
//! |---|---|---|
//! | `the ten of hearts` | `the`, `ten`, `of`, `hearts` | TH |
//! | `10hQs` | `10`, `h`, `Q`, `s` | TH, QS |
//! | `♠-A` | `♠`, `-`, `A` | AS |
//!
//! Cards may run together in one word only if each is a rank and then a suit, or a glyph. Any other
//! form must have words of its own, or else the `7` of `H7C` could go with either suit.

use super::{
    lexicon::Lexicon,
    meaning::{ACE, ACE_OF_SPADES, FIRST_JOKER, Meaning},
    span::TextSpan,
    words::Gap,
};
use crate::{
    cards::Card,
    chars::{fold, is_invisible},
};

/// No card is written with more pieces than this, even with dashes between them.
const MOST_PIECES_IN_A_CARD: usize = 8;

/// A word, or a part of one, that has a single meaning.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) meaning: Meaning,
    /// What stands before it.
    pub(super) gap: Gap,
    pub(super) span: TextSpan,
    /// The whole word that this is a piece of.
    pub(super) word: TextSpan,
}

impl Piece {
    /// Whether it is the first of several pieces of a word.
    fn starts_a_longer_word(&self) -> bool {
        self.span.start == self.word.start && self.span != self.word
    }
}

/// Adds a word's pieces: the word itself if the lexicon has it, or else its runs of letters and of
/// digits, or else their characters. `gap` is what stands before the word.
pub(super) fn cut(
    lexicon: &Lexicon,
    text: &str,
    mut gap: Gap,
    word: TextSpan,
    pieces: &mut Vec<Piece>,
) {
    let mut push = |meaning, span| {
        pieces.push(Piece { meaning, gap, span, word: word.clone() });
        gap = Gap::None;
    };
    if let Some(meaning) = lexicon.meaning(&text[word.clone()]) {
        push(meaning, word.clone());
        return;
    }
    let mut chars = visible_chars(text, word.clone()).peekable();
    while let Some((first, mut run)) = chars.next() {
        let end_of_first = run.end;
        while let Some((_, next)) = chars.next_if(|&(c, _)| are_of_one_run(first, c)) {
            run.end = next.end;
        }
        let has_several_chars = run.end > end_of_first;
        // The whole word has been looked up already, and a single character is looked up below.
        let is_worth_looking_up = has_several_chars && run != word;
        let meaning = if is_worth_looking_up { lexicon.meaning(&text[run.clone()]) } else { None };
        match meaning {
            // A joker must be a word of its own: `JK2C` could start with `JK` or with `JK2`.
            Some(Meaning::Joker(_)) if first == 'j' => push(Meaning::Unknown, run),
            None if first.is_ascii_digit() && has_several_chars => push(Meaning::Digits, run),
            // Within a longer word, letters that spell a card may be parts of two, as `AH` is in
            // `S2AH3`. So they are cut up like unknown letters.
            None | Some(Meaning::Card(_) | Meaning::Joker(_)) => {
                for (c, span) in visible_chars(text, run) {
                    push(lexicon.meaning_of_char(c), span);
                }
            }
            Some(meaning) => push(meaning, run),
        }
    }
}

/// The characters of a span that aren't invisible, folded, each with its own span.
#[inline]
fn visible_chars(text: &str, span: TextSpan) -> impl Iterator<Item = (char, TextSpan)> {
    let start = span.start;
    let chars = text[span].char_indices().filter(|&(_, c)| !is_invisible(c));
    chars.map(move |(at, c)| (fold(c), start + at..start + at + c.len_utf8()))
}

/// Whether two characters are both digits or both letters, so that a word isn't cut between them.
#[inline]
pub(super) fn are_of_one_run(a: char, b: char) -> bool {
    a.is_ascii_digit() && b.is_ascii_digit() || a.is_alphabetic() && b.is_alphabetic()
}

/// A piece's index and its meaning.
type IndexedMeaning = (usize, Meaning);

/// A card at the front of some pieces.
struct CardMatch {
    /// Its number in the whole pack, which is 13 times its suit plus its rank, or a joker's.
    card: u8,
    /// The index of its last piece.
    last: usize,
    /// Whether it is written in a form that may share a word with other cards.
    may_share_word: bool,
}

impl CardMatch {
    /// A match in a form that may run together with other cards, as `7H` does in `7H2D`.
    #[inline]
    fn anywhere(card: u8, last: usize) -> Self {
        Self { card, last, may_share_word: true }
    }

    /// A match that counts only if it starts and ends with a word, as `H7` must.
    #[inline]
    fn in_own_words(card: u8, last: usize) -> Self {
        Self { card, last, may_share_word: false }
    }
}

/// The card that these pieces start with, and how many of them it takes.
#[inline]
pub(super) fn next_card(pieces: &[Piece]) -> Option<(Card, usize)> {
    let CardMatch { card, last, may_share_word } = match_card(pieces)?;
    if !may_share_word {
        let starts_a_word = pieces[0].gap != Gap::None;
        let ends_a_word = pieces.get(last + 1).is_none_or(|next| next.gap != Gap::None);
        if !starts_a_word || !ends_a_word {
            return None;
        }
    }
    Some((Card(card.into()), last + 1))
}

/// The grammar of one card. Its form is decided by its first two pieces, after any article. `None`
/// if the pieces don't start with a card. [`next_card`] then checks the word boundaries.
#[inline]
fn match_card(pieces: &[Piece]) -> Option<CardMatch> {
    use Meaning::{
        AfterJoker, Article, As, BeforeJoker, Joker, Of, Rank, RegionalSuit, Suit, SuitLetter,
    };

    let mut parts = meanings_in_reach(pieces).peekable();
    parts.next_if(|&(_, meaning)| meaning == Article);
    let (first_at, first) = parts.next()?;
    let second = parts.next();
    let matched = match (first, second) {
        // `joker rouge`
        (Joker(FIRST_JOKER), Some((at, AfterJoker(card)))) => CardMatch::in_own_words(card, at),
        // `7H`, `JK2` or a glyph
        (Meaning::Card(card) | Joker(card), _) => CardMatch::anywhere(card, first_at),
        // `red joker`
        (BeforeJoker(card), Some((at, Joker(FIRST_JOKER) | Meaning::Card(FIRST_JOKER)))) => {
            CardMatch::in_own_words(card, at)
        }
        // In `AS ♠10` the suit is the next card's.
        (As, Some((at, Suit(_)))) if pieces[at].starts_a_longer_word() => {
            CardMatch::anywhere(ACE_OF_SPADES, first_at)
        }
        // `as de pique`
        (As, Some((_, Of | Suit(_) | RegionalSuit(_)))) => {
            match_suit_after(Rank(ACE), second?, parts, pieces)?
        }
        (As, _) => CardMatch::anywhere(ACE_OF_SPADES, first_at),
        // `Herz As`
        (Suit(suit), Some((at, As))) => CardMatch::in_own_words(13 * suit + ACE, at),
        // A letter that is both a suit and a rank is the rank before a suit, as in the German
        // `D ♥`.
        (SuitLetter(_, Some(rank)), Some((_, Of | Suit(_) | SuitLetter(..)))) => {
            match_suit_after(Rank(rank), second?, parts, pieces)?
        }
        // `♥7` or `H 7`
        (Suit(suit) | SuitLetter(suit, _), Some((at, rank))) => {
            CardMatch::in_own_words(13 * suit + rank.rank_after_suit()?, at)
        }
        // `7 H` or `seven of hearts`
        _ => match_suit_after(first, second?, parts, pieces)?,
    };
    Some(matched)
}

/// The pieces that could be part of the first card: those before the next break, without any
/// dashes that join them.
#[inline]
fn meanings_in_reach(pieces: &[Piece]) -> impl Iterator<Item = IndexedMeaning> {
    pieces
        .iter()
        .enumerate()
        .take(MOST_PIECES_IN_A_CARD)
        .take_while(|(at, piece)| *at == 0 || piece.gap != Gap::Break)
        .filter(|(at, piece)| *at == 0 || piece.meaning != Meaning::Dash)
        .map(|(at, piece)| (at, piece.meaning))
}

/// Finishes a card that starts with its rank. The suit is `next`, or else follows an "of" there.
/// `later` has the pieces after `next`.
#[inline]
fn match_suit_after(
    rank: Meaning,
    next: IndexedMeaning,
    mut later: impl Iterator<Item = IndexedMeaning>,
    pieces: &[Piece],
) -> Option<CardMatch> {
    let (last, suit) = match next {
        (_, Meaning::Of) => later.next()?,
        _ => next,
    };
    let suit_touches_rank = last == 1 && pieces[last].gap == Gap::None;
    let card = match suit {
        Meaning::RegionalSuit(suit) => 13 * suit + rank.rank_before_regional_suit()?,
        _ => 13 * suit.suit()? + rank.rank()?,
    };
    Some(CardMatch { card, last, may_share_word: suit_touches_rank })
}

/// If these pieces start with a rank and then a regional suit, the suit's piece.
pub(super) fn regional_suit_after_rank(pieces: &[Piece]) -> Option<&Piece> {
    let is_small_word = |meaning| matches!(meaning, Meaning::Article | Meaning::Of);
    let mut parts = meanings_in_reach(pieces).filter(|&(_, meaning)| !is_small_word(meaning));
    let (_, rank) = parts.next()?;
    match parts.next()? {
        (at, Meaning::RegionalSuit(_)) if rank.rank().is_some() => Some(&pieces[at]),
        _ => None,
    }
}
