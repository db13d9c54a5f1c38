//! Whole hands written suit by suit, as in bridge: `♠AK5 ♥Q2 ♦- ♣J`, or PBN's `974.AJ3.63.AK963`.

use super::{
    found::Found,
    lexicon::{Kind, Lexicon},
    pieces::Piece,
    words::{Gap, Span, comment_in, trim},
};
use crate::{
    cards::playing,
    chars::{is_invisible, is_separator},
    error::{Error, ErrorKind, Result},
};

/// Each suit at most once, followed by its ranks, a dash or nothing. `None` if that isn't the form.
pub(super) fn scan(lexicon: &Lexicon, text: &str, pieces: &[Piece]) -> Option<Found> {
    // Where the suits are symbols or words, a letter that can be a rank is one.
    let has_letters = matches!(pieces.first()?.kind, Kind::Letter(..));
    let suit = |piece: &Piece| {
        let is_rank = piece.kind.rank(true).is_some() && (!has_letters || piece.gap == Gap::None);
        piece.kind.suit().filter(|_| !is_rank)
    };
    let is_one_word = pieces[1..].iter().all(|piece| piece.gap == Gap::None);
    let (mut found, mut seen) = (Found::new(), [false; 4]);
    for holding in pieces.chunk_by(|_, next| suit(next).is_none()) {
        let suit = usize::from(suit(&holding[0])?);
        if std::mem::replace(&mut seen[suit], true) || holding[0].gap == Gap::None && !is_one_word {
            return None;
        }
        let ranks =
            &holding[1 + usize::from(holding.get(1).is_some_and(|p| p.kind == Kind::Colon))..];
        if let [Piece { kind: Kind::Dash, .. }] = ranks {
            continue;
        }
        for Piece { kind, gap, span, .. } in ranks {
            match kind {
                _ if *gap == Gap::Break => return None,
                Kind::Number(_) | Kind::Digits => {
                    push_ranks(lexicon, text, span.clone(), suit, &mut found)?;
                }
                Kind::As => found.push((playing::card(0, suit), span.clone())),
                _ => found.push((playing::card(kind.rank(true)?.into(), suit), span.clone())),
            }
        }
    }
    (!found.is_empty()).then_some(found)
}

/// A dotted hand, alone or with PBN's dashes for the hands of a deal that aren't given. `None` if
/// that isn't the form.
pub(super) fn scan_dotted(lexicon: &Lexicon, text: &str, spans: &[Span]) -> Option<Result<Found>> {
    let [span] = spans else { return None };
    if !text[span.clone()].contains('.') {
        return None;
    }
    let comment = comment_in(text, span.clone());
    let mut rest = span.start..comment.map_or(span.end, |comment| comment.start);
    let mut hands = Vec::new();
    loop {
        rest = trim(text, rest, is_separator);
        let length = text[rest.clone()].find(char::is_whitespace).unwrap_or(rest.len());
        let word = trim(text, rest.start..rest.start + length, is_separator);
        match &text[word.clone()] {
            "" => break,
            "-" => {}
            _ => hands.push((dotted(lexicon, text, word.clone())?, word)),
        }
        rest.start += length;
    }
    if let [_, (_, second), ..] = &hands[..] {
        let error = Error::new(ErrorKind::Malformed, format!("this is {} hands", hands.len()));
        return Some(Err(error.at(second.clone()).advise("put one hand on a line")));
    }
    hands.pop().map(|(found, _)| Ok(found))
}

/// The error for a deal in Bridge Base's LIN format, `md|3SAK5HQ2…|`, if the text holds one.
pub(super) fn refuse_lin(text: &str, spans: &[Span]) -> Option<Error> {
    let [span] = spans else { return None };
    let start = span.start + text[span.clone()].find("md|")?;
    // The dealer's seat comes first, and then the spades of the first hand.
    let [b'1'..=b'4', b'S' | b's', ..] = text.as_bytes()[start + 3..span.end] else { return None };
    let error = Error::new(ErrorKind::Malformed, "this is a deal in LIN format, which isn't read");
    Some(error.at(start..span.end).advise("write one hand a line as PBN does: AK5.Q2.J9876.432"))
}

/// Spades, hearts, diamonds and clubs, with dots between them, and perhaps each with its sign.
fn dotted(lexicon: &Lexicon, text: &str, span: Span) -> Option<Found> {
    let mut holdings = text[span.clone()].split('.');
    let (mut found, mut start) = (Found::new(), span.start);
    let is_sign = |suit: u8| move |c| lexicon.sign(c).suit() == Some(suit);
    let has_signs = text[span].starts_with(is_sign(3));
    for suit in (0..4).rev() {
        let holding = holdings.next()?;
        let ranks = if has_signs { holding.strip_prefix(is_sign(suit))? } else { holding };
        let end = start + holding.len();
        if ranks != "-" {
            push_ranks(lexicon, text, end - ranks.len()..end, suit.into(), &mut found)?;
        }
        start = end + 1;
    }
    let ends_here = matches!((holdings.next(), holdings.next()), (None | Some(""), None));
    (ends_here && !found.is_empty()).then_some(found)
}

/// Ranks run together: one character each, or `10`.
fn push_ranks(
    lexicon: &Lexicon,
    text: &str,
    span: Span,
    suit: usize,
    found: &mut Found,
) -> Option<()> {
    let mut chars = text[span.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
    while let Some((at, c)) = chars.next() {
        let (rank, (last, c)) = match lexicon.sign(c) {
            Kind::Number(0) => return None,
            Kind::Number(1) => {
                (9, chars.next().filter(|&(_, c)| lexicon.sign(c) == Kind::Number(0))?)
            }
            kind => (kind.rank(true)?, (at, c)),
        };
        let place = span.start + at..span.start + last + c.len_utf8();
        found.push((playing::card(rank.into(), suit), place));
    }
    Some(())
}
