//! Playing cards, one after another, in any notation.

use super::{
    by_suit,
    found::{Expect, Found, Miss, two_readings},
    lexicon::{Kind, Lexicon},
    pieces::{self, Piece, next_card},
    words::{Gap, Span, Word, Words},
};
use crate::{
    advice::Key,
    cards::{Card, Deck, playing::FIRST_JOKER},
    error::{Error, ErrorKind},
    phrase::say,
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

    #[inline(always)]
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
    #[inline(always)]
    pub(super) fn list(
        &mut self,
        text: &str,
        spans: &[Span],
        found: &mut Found,
        recover: fn(&[Piece]) -> Option<usize>,
    ) -> Option<()> {
        self.waiting.clear();
        for span in spans {
            let rest = match self.waiting.is_empty() {
                true => take_cards(self.lexicon, text, span.clone(), found),
                false => Some(Words::new(text, span.clone())),
            };
            if let Some(words) = rest {
                self.wait(text, words, found, recover)?;
            }
        }
        if self.waiting.is_empty() { Some(()) } else { self.join(found, recover) }
    }

    /// Adds the words' pieces to those that wait, and joins them at each break.
    #[inline(never)]
    fn wait(
        &mut self,
        text: &str,
        words: Words<'_>,
        found: &mut Found,
        recover: fn(&[Piece]) -> Option<usize>,
    ) -> Option<()> {
        for word in words {
            if word.gap == Gap::Break && !self.waiting.is_empty() {
                self.join(found, recover)?;
            }
            let (kind, Word { gap, span, .. }) = (self.lexicon.by_key(&word), word);
            match *kind {
                Some(kind) => self.waiting.push(Piece { kind, gap, word: span.clone(), span }),
                None => pieces::cut(self.lexicon, text, gap, span, &mut self.waiting),
            }
        }
        Some(())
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

/// Takes words for as long as each is a whole card, and returns the rest if there are any.
#[inline(always)]
fn take_cards<'a>(
    lexicon: &Lexicon,
    text: &'a str,
    span: Span,
    found: &mut Found,
) -> Option<Words<'a>> {
    let mut words = Words::new(text, span);
    loop {
        let word = words.next()?;
        let &Some(Kind::Card(card)) = lexicon.by_key(&word) else {
            return Some(words.put_back(&word));
        };
        found.push((Card(card.into()), word.span));
    }
}

/// The fault in cards of which one is a joker that the deck lacks.
#[cold]
pub(super) fn outside(deck: &Deck, text: &str, found: &Found) -> Option<Error> {
    let (card, span) = found.iter().find(|(card, _)| card.0 >= deck.size())?.clone();
    let [one, both] = [53, 54].map(|size| Key::Deck.is(size));
    let help = match card {
        FIRST_JOKER => say!("{} has a joker, and {} has both", one, both),
        _ => say!("{} has both jokers", both),
    };
    let message = format!("{} is not in this deck", quoted(&text[span.clone()]));
    Some(Error::new(ErrorKind::OutsideDeck, message).at(span).advise(help))
}
