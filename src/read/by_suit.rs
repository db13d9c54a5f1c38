//! Whole hands written suit by suit, as in bridge: `♠AK5 ♥Q2 ♦- ♣J`, or PBN's `974.AJ3.63.AK963`.
//!
//! As in bridge, the ranks of one suit are its *holding*, and a dash is a holding without cards.
//!
//! `playing` tries these forms after it has tried the text as a list of cards. A *piece* is a word
//! or a part of one that has a single meaning; see `pieces`.

use super::{
    found::Found,
    lexicon::Lexicon,
    meaning::{ACE, Meaning, TEN},
    pieces::Piece,
    span::{TextSpan, trim, without_comment},
    words::Gap,
};
use crate::{
    cards::playing,
    chars::{is_invisible, is_separator},
    error::{Error, ErrorKind, Result},
    phrase::say,
};

/// Suits are numbered from 0 for clubs, so spades are the last.
const SPADES: u8 = 3;

/// Reads pieces that give each suit at most once, followed by its holding. `None` if that isn't
/// their form.
pub(super) fn scan(lexicon: &Lexicon, text: &str, pieces: &[Piece]) -> Option<Found> {
    let suits_are_letters = matches!(pieces.first()?.meaning, Meaning::SuitLetter(..));
    let is_one_word = pieces[1..].iter().all(|piece| piece.gap == Gap::None);
    let mut found = Found::new();
    let mut has_seen_suit = [false; 4];
    for group in pieces.chunk_by(|_, next| suit_of(next, suits_are_letters).is_none()) {
        let (sign, holding) = group.split_first()?;
        let suit = usize::from(suit_of(sign, suits_are_letters)?);
        // Either every suit starts a word, or the whole hand is one word.
        let is_misplaced = sign.gap == Gap::None && !is_one_word;
        if has_seen_suit[suit] || is_misplaced {
            return None;
        }
        has_seen_suit[suit] = true;
        push_holding(lexicon, text, holding, suit, &mut found)?;
    }
    if found.is_empty() { None } else { Some(found) }
}

/// The suit whose holding starts at this piece.
///
/// A letter such as the German `D` may be a suit or a rank. It is a suit only if the hand's suits
/// are letters and it starts a word.
fn suit_of(piece: &Piece, suits_are_letters: bool) -> Option<u8> {
    let may_be_rank = piece.meaning.rank_after_suit().is_some();
    if may_be_rank && (!suits_are_letters || piece.gap == Gap::None) {
        return None;
    }
    piece.meaning.suit()
}

/// Adds the cards of the pieces after a suit: perhaps a colon, and then ranks, a dash or nothing.
/// `None` if they are anything else.
fn push_holding(
    lexicon: &Lexicon,
    text: &str,
    holding: &[Piece],
    suit: usize,
    found: &mut Found,
) -> Option<()> {
    let ranks = match holding {
        [Piece { meaning: Meaning::Colon, .. }, rest @ ..] => rest,
        _ => holding,
    };
    if let [Piece { meaning: Meaning::Dash, .. }] = ranks {
        return Some(());
    }
    for piece in ranks {
        if piece.gap == Gap::Break {
            return None;
        }
        let rank = match piece.meaning {
            // Digits are a run of ranks, so `13` is no king here.
            Meaning::Number(_) | Meaning::Digits => {
                push_ranks(lexicon, text, piece.span.clone(), suit, found)?;
                continue;
            }
            Meaning::As => ACE,
            other => other.rank_after_suit()?,
        };
        found.push((playing::card(rank.into(), suit), piece.span.clone()));
    }
    Some(())
}

/// Reads a dotted hand, alone or with PBN's dashes for the hands of a deal that aren't given.
/// `None` if that isn't the text's form, and an error if it has several such hands.
pub(super) fn scan_dotted(
    lexicon: &Lexicon,
    text: &str,
    spans: &[TextSpan],
) -> Result<Option<Found>> {
    let [span] = spans else { return Ok(None) };
    if !text[span.clone()].contains('.') {
        return Ok(None);
    }
    let mut rest = without_comment(text, span.clone());
    let mut hands = Vec::new();
    // The word splitter would drop the last dot of a hand without clubs, so the words are cut here.
    loop {
        rest = trim(text, rest, is_separator);
        let length = text[rest.clone()].find(char::is_whitespace).unwrap_or(rest.len());
        let word = trim(text, rest.start..rest.start + length, is_separator);
        if word.is_empty() {
            break;
        }
        if &text[word.clone()] != "-" {
            let Some(hand) = dotted_hand(lexicon, text, word.clone()) else { return Ok(None) };
            hands.push((hand, word));
        }
        rest.start += length;
    }
    if let Some((_, second_word)) = hands.get(1) {
        let message = say!(reader_several_hands, count = hands.len());
        let error = Error::new(ErrorKind::Malformed, message).at(second_word.clone());
        return Err(error.advise(say!(reader_one_hand_a_line)));
    }
    Ok(hands.pop().map(|(hand, _)| hand))
}

/// Reads the holdings of spades, hearts, diamonds and clubs, with dots between them. Either each
/// starts with its suit's sign, or none does.
fn dotted_hand(lexicon: &Lexicon, text: &str, span: TextSpan) -> Option<Found> {
    let is_sign_of = |c: char, suit: u8| lexicon.meaning_of_char(c).suit() == Some(suit);
    let has_signs = text[span.clone()].starts_with(|c| is_sign_of(c, SPADES));
    let mut holdings = text[span.clone()].split('.');
    let mut found = Found::new();
    let mut start = span.start;
    for suit in (0..=SPADES).rev() {
        let holding = holdings.next()?;
        let ranks =
            if has_signs { holding.strip_prefix(|c| is_sign_of(c, suit))? } else { holding };
        let end = start + holding.len();
        if ranks != "-" {
            push_ranks(lexicon, text, end - ranks.len()..end, suit.into(), &mut found)?;
        }
        start = end + 1;
    }
    // Only a closing full stop may follow the clubs.
    let ends_here = matches!(holdings.next(), None | Some("")) && holdings.next().is_none();
    if ends_here && !found.is_empty() { Some(found) } else { None }
}

/// Adds the cards of ranks that are run together, each as one character or as `10`. `None` if the
/// span holds anything else.
fn push_ranks(
    lexicon: &Lexicon,
    text: &str,
    span: TextSpan,
    suit: usize,
    found: &mut Found,
) -> Option<()> {
    let mut chars = text[span.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
    while let Some((start, c)) = chars.next() {
        let mut end = start + c.len_utf8();
        let rank = match lexicon.meaning_of_char(c) {
            // Here a 0 or a 1 can only be part of `10`.
            Meaning::Number(0) => return None,
            Meaning::Number(1) => {
                let (at, next) = chars.next()?;
                if lexicon.meaning_of_char(next) != Meaning::Number(0) {
                    return None;
                }
                end = at + next.len_utf8();
                TEN
            }
            other => other.rank_after_suit()?,
        };
        found.push((playing::card(rank.into(), suit), span.start + start..span.start + end));
    }
    Some(())
}

/// The error for a deal in Bridge Base's LIN format, `md|3SAK5HQ2…|`, if the text holds one. We
/// don't read that format, and this error says what to write instead of blaming one word.
pub(super) fn refuse_lin(text: &str, spans: &[TextSpan]) -> Option<Error> {
    const TAG: &str = "md|";
    let [span] = spans else { return None };
    let start = span.start + text[span.clone()].find(TAG)?;
    // The dealer's seat comes first, and then the spades of the first hand.
    let deal = &text.as_bytes()[start + TAG.len()..span.end];
    if !matches!(deal, [b'1'..=b'4', b'S' | b's', ..]) {
        return None;
    }
    let error = Error::new(ErrorKind::Malformed, say!(reader_lin_format));
    Some(error.at(start..span.end).advise(say!(reader_write_as_pbn)))
}
