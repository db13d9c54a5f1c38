//! Playing cards, one after another, in any notation.
//!
//! A text is read first as a list, by cutting its words into `pieces` and joining those into cards.
//! It may instead be a hand written `by_suit`, such as `♠AK5 ♥Q2`. Where both readings are possible
//! they must agree. `♠A ♥Q` is the same either way, but `♠A 5 ♥ ♦2` is refused: its five is a
//! heart in the list, and a spade if the text goes suit by suit.

use super::{
    by_suit,
    expect::Expect,
    found::{Found, ScanFailure, two_readings},
    lexicon::Lexicon,
    meaning::Meaning,
    pieces::{self, Piece, next_card},
    span::{TextSpan, covering},
    words::{Gap, Word, words_in},
};
use crate::{
    advice::SettingName,
    cards::{Card, Deck, playing::FIRST_JOKER},
    error::{Error, ErrorKind},
    phrase::say,
    text::quoted,
};

/// What to do where the pieces don't make a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtUnknownWord {
    Stop,
    /// Pass over the rest of the word, and go on.
    Skip,
}

/// Reads playing cards in one language. The scanner keeps one, so that its buffer is reused.
pub(super) struct PlayingCardParser {
    pub(super) lexicon: &'static Lexicon,
    /// The pieces that aren't yet cards. After a failure, the first is where the list went wrong.
    pub(super) waiting: Vec<Piece>,
    /// Whether a card was written suit first, so that the text may be a hand written suit by suit.
    has_suit_first: bool,
}

impl PlayingCardParser {
    pub(super) fn new(lexicon: &'static Lexicon) -> Self {
        Self { lexicon, waiting: Vec::new(), has_suit_first: false }
    }

    /// Fills `found` with the cards of these spans, numbered as in the whole pack. It reads them as
    /// a list or suit by suit, and fails if the two readings differ. `deck` only serves to write
    /// the cards in that error.
    pub(super) fn scan(
        &mut self,
        deck: &Deck,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
        found: &mut Found,
    ) -> Result<(), ScanFailure> {
        self.has_suit_first = false;
        let is_list = self.scan_list(text, spans, AtUnknownWord::Stop, found);
        let may_have_second_reading = self.has_suit_first && !expect.ordered;
        if is_list && !may_have_second_reading {
            return Ok(());
        }
        let Some(by_suit) = self.scan_by_suit(text, spans)? else {
            return if is_list { Ok(()) } else { Err(ScanFailure::NotACard) };
        };
        if is_list && !have_same_cards(found, &by_suit) {
            return Err(two_readings(deck, [found, &by_suit], all_words(text, spans)).into());
        }
        if !is_list && expect.ordered {
            let error = Error::new(ErrorKind::Malformed, say!(reader_by_suit_is_no_row));
            return Err(error.at(all_words(text, spans)).advise(say!(reader_list_in_order)).into());
        }
        *found = by_suit;
        Ok(())
    }

    /// Reads the text as a list, and adds its cards to `found` one by one. Returns whether it got
    /// to the end.
    pub(super) fn scan_list(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        at_unknown: AtUnknownWord,
        found: &mut Found,
    ) -> bool {
        self.waiting.clear();
        for word in words_in(text, spans) {
            // No card spans a break, so the pieces before one can be joined.
            let can_join = word.gap == Gap::Break && !self.waiting.is_empty();
            if can_join && !self.join_waiting(text, at_unknown, found) {
                return false;
            }
            let meaning = *self.lexicon.find_packed(&word);
            let Word { gap, span, .. } = word;
            match meaning {
                Some(meaning) => {
                    self.waiting.push(Piece { meaning, gap, word: span.clone(), span })
                }
                None => pieces::cut(self.lexicon, text, gap, span, &mut self.waiting),
            }
        }
        self.join_waiting(text, at_unknown, found)
    }

    /// Joins the waiting pieces into cards. Returns whether it got to the end of them.
    fn join_waiting(&mut self, text: &str, at_unknown: AtUnknownWord, found: &mut Found) -> bool {
        let mut rest = &self.waiting[..];
        while let Some(first) = rest.first() {
            self.has_suit_first |= first.meaning.suit().is_some();
            if let Some((card, length)) = next_card(rest) {
                found.push((card, first.span.start..rest[length - 1].span.end));
                rest = &rest[length..];
            } else if is_elided_article(first, text) {
                rest = &rest[1..];
            } else if at_unknown == AtUnknownWord::Skip {
                let length = rest.iter().take_while(|piece| piece.word == first.word).count();
                rest = &rest[length..];
            } else {
                let joined = self.waiting.len() - rest.len();
                self.waiting.drain(..joined);
                return false;
            }
        }
        self.waiting.clear();
        true
    }

    /// The cards of a hand that is written suit by suit, or `None` if the text isn't in such a
    /// form.
    fn scan_by_suit(&self, text: &str, spans: &[TextSpan]) -> Result<Option<Found>, Error> {
        let mut pieces = Vec::new();
        for word in words_in(text, spans) {
            pieces::cut(self.lexicon, text, word.gap, word.span, &mut pieces);
            // Most text that fails doesn't start with a suit, and needn't be cut any further.
            if pieces[0].meaning.suit().is_none() {
                break;
            }
        }
        match by_suit::scan(self.lexicon, text, &pieces) {
            Some(found) => Ok(Some(found)),
            None => by_suit::scan_dotted(self.lexicon, text, spans),
        }
    }
}

/// Whether a piece is the article of a name such as `l'as de pique`. An apostrophe is also a quote,
/// which no card spans, so this article can't be a part of its card as the others are.
#[cold]
fn is_elided_article(piece: &Piece, text: &str) -> bool {
    let after_apostrophe = text[piece.span.end..].strip_prefix(['\'', '’']);
    piece.meaning == Meaning::ElidedArticle
        && piece.span == piece.word
        && after_apostrophe.is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// Whether two readings have the same cards in the same order, wherever their spans are.
fn have_same_cards(first: &Found, second: &Found) -> bool {
    first.iter().map(|(card, _)| card).eq(second.iter().map(|(card, _)| card))
}

/// The span from the first word to the last.
fn all_words(text: &str, spans: &[TextSpan]) -> TextSpan {
    covering(words_in(text, spans).map(|word| word.span))
}

/// Turns cards of the whole pack into those of a routine's deck, which may be a short pack. A card
/// that the deck lacks is an error.
pub(super) fn into_routines_deck(deck: &Deck, found: &mut Found) -> Result<(), Error> {
    for (card, span) in found {
        let Some(own) = deck.own(*card) else {
            let message = say!(reader_not_in_routine, card = deck.whole_pack().mention(*card));
            return Err(Error::new(ErrorKind::OutsideDeck, message).at(span.clone()));
        };
        *card = own;
    }
    Ok(())
}

/// The error for a joker that the deck lacks. It suggests the deck sizes that have that joker.
#[cold]
pub(super) fn missing_joker(joker: Card, text: &str, span: TextSpan) -> Error {
    let with_both = SettingName::Deck.is(54);
    let advice = if joker == FIRST_JOKER {
        say!(reader_decks_with_jokers, with_one = SettingName::Deck.is(53), with_both)
    } else {
        say!(reader_deck_with_both_jokers, with_both)
    };
    let message = say!(reader_not_in_deck, word = quoted(&text[span.clone()]));
    Error::new(ErrorKind::OutsideDeck, message).at(span).advise(advice)
}
