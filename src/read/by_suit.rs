//! Whole hands written suit by suit, as in bridge: `♠AK5 ♥Q2 ♦- ♣J`, or PBN's `974.AJ3.63.AK963`.

use super::{
    Found, Span,
    pieces::{Kind, Piece, sign},
    words::{self, Gap, fold, is_invisible},
};
use crate::cards::playing;

/// Each suit at most once, followed by its ranks, a dash or nothing. `None` if that isn't the form.
pub(super) fn scan(text: &str, pieces: &[Piece]) -> Option<Found> {
    let Kind::Suit(_) = pieces.first()?.kind else { return None };
    let is_one_word = pieces[1..].iter().all(|piece| piece.gap == Gap::None);
    let (mut found, mut seen) = (Found::new(), [false; 4]);
    for holding in pieces.chunk_by(|_, next| !matches!(next.kind, Kind::Suit(_))) {
        let Piece { kind: Kind::Suit(suit), gap, .. } = holding[0] else { return None };
        if std::mem::replace(&mut seen[suit], true) || gap == Gap::None && !is_one_word {
            return None;
        }
        let ranks =
            &holding[1 + usize::from(holding.get(1).is_some_and(|p| p.kind == Kind::Colon))..];
        if let [Piece { kind: Kind::Dash, .. }] = ranks {
            continue;
        }
        for piece in ranks {
            match piece.kind {
                _ if piece.gap == Gap::Break => return None,
                Kind::Rank(rank) => found.push((playing::card(rank, suit), piece.span.clone())),
                Kind::Digits => push_ranks(text, piece.span.clone(), suit, &mut found)?,
                _ => return None,
            }
        }
    }
    (!found.is_empty()).then_some(found)
}

/// Spades, hearts, diamonds and clubs, with dots between them. `None` if that isn't the form.
pub(super) fn scan_dotted(text: &str, spans: &[Span]) -> Option<Found> {
    let [span] = spans else { return None };
    let span = words::content(text, span.clone());
    let mut holdings = text[span.clone()].split('.');
    let (mut found, mut start) = (Found::new(), span.start);
    for suit in (0..4).rev() {
        let holding = holdings.next()?;
        if holding != "-" {
            push_ranks(text, start..start + holding.len(), suit, &mut found)?;
        }
        start += holding.len() + 1;
    }
    let ends_here = matches!((holdings.next(), holdings.next()), (None | Some(""), None));
    (ends_here && !found.is_empty()).then_some(found)
}

/// Ranks run together: one character each, or `10`.
fn push_ranks(text: &str, span: Span, suit: usize, found: &mut Found) -> Option<()> {
    let mut chars = text[span.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
    while let Some((at, c)) = chars.next() {
        let (rank, (last, c)) = match (fold(c), sign(fold(c))) {
            ('1', _) => (9, chars.next().filter(|&(_, c)| fold(c) == '0')?),
            (_, Kind::Rank(rank)) => (rank, (at, c)),
            _ => return None,
        };
        found.push((playing::card(rank, suit), span.start + at..span.start + last + c.len_utf8()));
    }
    Some(())
}
