//! Playing cards, one after another, in any notation.

use super::{
    by_suit,
    found::{Expect, Found, Miss, two_readings},
    lexicon::Lexicon,
    pieces::{self, Piece, next_card},
    words::{Gap, Span, Word, Words},
};
use crate::{
    advice::Key,
    cards::{Card, Deck, playing::FIRST_JOKER},
    error::{Error, ErrorKind},
    phrase::english,
    text::quoted,
};

pub(super) struct Playing {
    pub(super) lexicon: &'static Lexicon,
    /// The pieces that aren't yet cards. After a miss, the first is where it went wrong.
    pub(super) waiting: Vec<Piece>,
    /// Whether a card was written suit first, as a hand written suit by suit starts.
    has_suit_first: bool,
}

impl Playing {
    pub(super) fn new(lexicon: &'static Lexicon) -> Self {
        Self { lexicon, waiting: Vec::new(), has_suit_first: false }
    }

    pub(super) fn scan(
        &mut self,
        deck: &Deck,
        text: &str,
        spans: &[Span],
        expect: Expect,
        found: &mut Found,
    ) -> Result<(), Miss> {
        self.has_suit_first = false;
        let is_list = self.list(text, spans, found, |_| None).is_some();
        if !is_list || self.has_suit_first && !expect.ordered {
            self.by_suit(deck, text, spans, expect, is_list, found)?;
        }
        Ok(())
    }

    /// Finds the cards one by one. Where pieces make none, `recover` says how many to pass over.
    pub(super) fn list(
        &mut self,
        text: &str,
        spans: &[Span],
        found: &mut Found,
        recover: fn(&[Piece]) -> Option<usize>,
    ) -> Option<()> {
        self.waiting.clear();
        for word in spans.iter().flat_map(|span| Words::new(text, span.clone())) {
            // No card spans a break, so the pieces before one can be joined.
            if word.gap == Gap::Break && !self.waiting.is_empty() {
                self.join(found, recover)?;
            }
            let kind = *self.lexicon.by_key(&word);
            let Word { gap, span, .. } = word;
            match kind {
                Some(kind) => self.waiting.push(Piece { kind, gap, word: span.clone(), span }),
                None => pieces::cut(self.lexicon, text, gap, span, &mut self.waiting),
            }
        }
        self.join(found, recover)
    }

    /// Joins the waiting pieces into cards.
    fn join(&mut self, found: &mut Found, recover: fn(&[Piece]) -> Option<usize>) -> Option<()> {
        let mut rest = &self.waiting[..];
        while let Some(first) = rest.first() {
            self.has_suit_first |= first.kind.suit().is_some();
            let card = next_card(rest);
            let Some(length) = card.map(|(_, length)| length).or_else(|| recover(rest)) else {
                self.waiting.drain(..self.waiting.len() - rest.len());
                return None;
            };
            found.extend(card.map(|(card, _)| (card, first.span.start..rest[length - 1].span.end)));
            rest = &rest[length..];
        }
        self.waiting.clear();
        Some(())
    }

    /// Reads the text suit by suit, and holds that against its reading as a list, if it is one.
    fn by_suit(
        &self,
        deck: &Deck,
        text: &str,
        spans: &[Span],
        expect: Expect,
        is_list: bool,
        found: &mut Found,
    ) -> Result<(), Miss> {
        let mut pieces = Vec::new();
        for word in spans.iter().flat_map(|span| Words::new(text, span.clone())) {
            pieces::cut(self.lexicon, text, word.gap, word.span, &mut pieces);
            if pieces[0].kind.suit().is_none() {
                break;
            }
        }
        let other = match by_suit::scan(self.lexicon, text, &pieces) {
            None => by_suit::scan_dotted(self.lexicon, text, spans).transpose()?,
            other => other,
        };
        let Some(other) = other else { return if is_list { Ok(()) } else { Err(Miss::NotACard) } };
        let whole = || {
            let words = || spans.iter().flat_map(|span| Words::new(text, span.clone()));
            let start = words().map(|word| word.span.start).min().unwrap_or(0);
            start..words().map(|word| word.span.end).max().unwrap_or(0)
        };
        if is_list && !found.iter().map(|(card, _)| card).eq(other.iter().map(|(card, _)| card)) {
            return Err(two_readings(deck, [found, &other], whole()).into());
        }
        if !is_list && expect.ordered {
            let message = "cards written suit by suit have no order, so they can't be a row";
            let help = "list the cards one by one, in the order they lie";
            return Err(Error::new(ErrorKind::Malformed, message).at(whole()).advise(help).into());
        }
        *found = other;
        Ok(())
    }
}

/// Turns cards of the whole pack into those of a routine's deck, which may be a short pack.
pub(super) fn into_routines_deck(deck: &Deck, found: &mut Found) -> Result<(), Error> {
    for (card, span) in found {
        *card = deck.own(*card).ok_or_else(|| {
            let name = deck.whole_pack().mention(*card);
            let message = format!("{name} is not in this routine's deck");
            Error::new(ErrorKind::OutsideDeck, message).at(span.clone())
        })?;
    }
    Ok(())
}

/// The error for a joker that the deck lacks.
#[cold]
pub(super) fn missing_joker(joker: Card, text: &str, span: Span) -> Error {
    let [one, both] = [53, 54].map(|size| Key::Deck.is(size));
    let help = match joker {
        FIRST_JOKER => english!("{} has a joker, and {} has both", one, both),
        _ => english!("{} has both jokers", both),
    };
    let message = format!("{} is not in this deck", quoted(&text[span.clone()]));
    Error::new(ErrorKind::OutsideDeck, message).at(span).advise(help)
}
