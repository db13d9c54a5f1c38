//! Finding the cards in a piece of text, whatever the deck. Every notation goes through here.
//!
//! A scan tries three things in turn, and stops at the first that works.
//!
//! 1. **The fast path**, for playing cards that are one word each: `JC 8D 6H:down`.
//! 2. **The text as it is written.** Marks such as `:down` are taken out, and the rest goes to the
//!    module for the deck: `playing`, `numbered` or `named`. This reads `jack of clubs, 8 D, ♥6`.
//! 3. **The text respelt** as a plain list, by `respell`. This reads `**JC-8D-6H**`.
//!
//! Two other files build on the scan: `explain` turns its failures into errors, and `probe` asks
//! about text that may not be cards at all.

use rustc_hash::FxHashMap;

use super::{
    expect::Expect,
    found::{Found, ScanFailure, line_too_long, repeated},
    lexicon::Lexicon,
    marks::{self, OrientationMarks},
    meaning::Meaning,
    named, numbered,
    playing::{self, PlayingCardParser},
    respell::Respelt,
    span::TextSpan,
    words::WordSplitter,
};
use crate::{
    cards::{Card, Deck, Faces, Orientations, row::UNSEEN, write::BACK},
    error::Error,
    limits,
};

/// Finds the cards of one deck in text. It keeps its buffers from one line to the next, so that a
/// line without errors needs no allocation.
pub(crate) struct Scanner {
    pub(super) deck: Deck,
    /// `None` for a deck of numbers or names.
    pub(super) playing: Option<PlayingCardParser>,
    /// The cards of the last text that read. After a failure, it has those that were found so far.
    pub(crate) found: Found,
    /// How those cards lie.
    pub(crate) orientations: Orientations,
    /// Whether cards may be written as face down or turned, as they may under a routine.
    pub(super) has_marks: bool,
}

impl Scanner {
    /// A scanner that accepts no marks such as `:down`.
    pub(crate) fn new(deck: &Deck) -> Self {
        Self::with_marks(deck, false)
    }

    /// A scanner that accepts the marks for face-down and turned cards if `has_marks` is true.
    pub(crate) fn with_marks(deck: &Deck, has_marks: bool) -> Self {
        let new_parser = || PlayingCardParser::new(Lexicon::of(deck.language));
        Self {
            deck: deck.clone(),
            playing: deck.is_playing_cards().then(new_parser),
            found: Found::with_capacity(8),
            orientations: Orientations::PLAIN,
            has_marks,
        }
    }

    /// The words for playing cards in the deck's language. A numbered deck uses them too,
    /// for telling a hand of playing cards from a title.
    pub(super) fn lexicon(&self) -> &'static Lexicon {
        Lexicon::of(self.deck.language)
    }

    /// The cards of the last text that read.
    #[inline]
    pub(crate) fn cards(&self) -> impl ExactSizeIterator<Item = Card> {
        self.found.iter().map(|&(card, _)| card)
    }

    /// Reads the cards in these spans of a line into `found`, as one list. Unlike [`Self::read`],
    /// it doesn't explain a failure, which is slow.
    #[inline(always)]
    pub(super) fn scan(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Result<(), ScanFailure> {
        if text.len() > limits::LINE_BYTES {
            return Err(line_too_long().into());
        }
        if self.scan_one_word_cards(text, spans, expect).is_none() {
            self.scan_any_notation(text, spans, expect)?;
        }
        match expect.counts {
            Some(counts) if !expect.allows(self.found.len()) => {
                Err(ScanFailure::WrongCount(counts))
            }
            _ => Ok(()),
        }
    }

    /// Reads playing cards that are one word each, such as `7H`, `10♦`, `9D:down` or `XX`. At any
    /// other word, and at any error, it returns `None` and leaves the text to
    /// [`Self::scan_any_notation`].
    ///
    /// Nearly every large file is of this kind, and this is several times as fast as the grammar.
    /// The tests `…_means_what_its_pieces_do` in `tests/suite/notations.rs` hold the two to the
    /// same results.
    #[inline(always)]
    fn scan_one_word_cards(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Option<()> {
        let lexicon = self.playing.as_ref()?.lexicon;
        // This has a bit for each card that the deck has and the text hasn't named yet. So one test
        // catches both a repeated card and a card from outside the deck.
        let mut unused = self.deck.playing_cards_as_bits();
        self.found.clear();
        self.orientations = Orientations::PLAIN;
        for span in spans {
            for word in WordSplitter::new(text, span.clone()) {
                let (card, span) = match *lexicon.find_packed(&word) {
                    Some(Meaning::Card(card) | Meaning::Joker(card)) => {
                        (Card(card.into()), word.span)
                    }
                    _ => match self.scan_marked_card(lexicon, text, word.span, expect)? {
                        // A back has no bit, since a row may have several.
                        (UNSEEN, span) => {
                            self.found.push((UNSEEN, span));
                            continue;
                        }
                        face => face,
                    },
                };
                if unused & 1 << card.0 == 0 {
                    return None;
                }
                unused ^= 1 << card.0;
                self.found.push((card, span));
            }
        }
        // The lexicon numbers cards in the whole pack, and a short pack numbers them its own way.
        if self.deck.pack != 0 {
            for (card, _) in self.found.iter_mut().filter(|(card, _)| *card != UNSEEN) {
                *card = self.deck.own(*card)?;
            }
        }
        Some(())
    }

    /// Reads a word such as `9D:down` or `XX` as the next card, and records its orientation.
    /// Returns the card and the span of its name. `None` leaves the word to the slow path.
    #[inline(never)]
    fn scan_marked_card(
        &mut self,
        lexicon: &Lexicon,
        text: &str,
        word: TextSpan,
        expect: Expect,
    ) -> Option<(Card, TextSpan)> {
        if !self.has_marks {
            return None;
        }
        let (name, mut orientation) = marks::split_word(&text[word.clone()]);
        let card = match lexicon.find_short(name) {
            Some(Meaning::Card(card) | Meaning::Joker(card)) => Card(card.into()),
            _ if name == BACK && expect.may_hide => UNSEEN,
            _ => return None,
        };
        orientation.down |= card == UNSEEN;
        self.orientations = self.orientations.with(self.found.len(), orientation)?;
        Some((card, word.start..word.start + name.len()))
    }

    /// Reads the text as it is written, or else as a loosely written list.
    #[inline(never)]
    fn scan_any_notation(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Result<(), ScanFailure> {
        let Err(failure) = self.scan_as_written(text, spans, expect) else { return Ok(()) };
        if !failure.is_unknown_word() {
            return Err(failure);
        }
        let is_numbered = matches!(self.deck.faces, Faces::Numbered { .. });
        let Some(respelt) = Respelt::new(text, spans, is_numbered) else { return Err(failure) };
        let found_as_written = self.found.len();
        match self.scan_as_written(&respelt.text, spans, expect) {
            Ok(()) if respelt.agrees_with(&self.found) => Ok(()),
            // The reading that gets further has the true error, such as `6X` in `JC-8D-6X-AD`.
            Err(failure) if self.found.len() >= found_as_written.max(1) => Err(failure),
            // Scanning again restores the state from which the first failure is explained.
            _ => self.scan_as_written(text, spans, expect),
        }
    }

    /// Takes out the marks, finds the cards in the rest, and puts the two together again.
    fn scan_as_written(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Result<(), ScanFailure> {
        self.orientations = Orientations::PLAIN;
        let marks = if self.has_marks { OrientationMarks::find(text, spans) } else { None };
        let Some(marks) = marks else {
            self.find_cards(text, spans, expect)?;
            return Ok(self.validate(text)?);
        };
        // The backs are missing from the rest, so its cards can't be counted yet.
        let expect_of_rest = Expect { counts: None, ordered: true, ..expect };
        self.find_cards(&marks.rest, spans, expect_of_rest)?;
        self.validate(text)?;
        self.orientations = marks.restore(text, spans, expect.may_hide, &mut self.found)?;
        Ok(())
    }

    /// Fills `found` from a text without marks, by the module for this kind of deck.
    fn find_cards(
        &mut self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Result<(), ScanFailure> {
        let deck = &self.deck;
        let found = &mut self.found;
        found.clear();
        match (&deck.faces, &mut self.playing) {
            (Faces::Numbered { first }, _) => numbered::scan(deck, *first, text, spans, found)?,
            (Faces::Named(names), _) => *found = named::scan(deck, names, text, spans, expect)?,
            // A routine fixes its deck, which may be a short pack (`pack != 0`). So its cards are
            // read in the whole pack, and then converted.
            (Faces::Playing, Some(parser)) if self.has_marks || deck.pack != 0 => {
                parser.scan(&deck.whole_pack(), text, spans, expect, found)?;
                playing::into_routines_deck(deck, found)?;
            }
            (Faces::Playing, Some(parser)) => parser.scan(deck, text, spans, expect, found)?,
            // This can't happen, since a deck of playing cards always has a parser.
            (Faces::Playing, None) => {}
        }
        Ok(())
    }

    /// Refuses a card in `found` that the deck lacks or that appears twice.
    pub(super) fn validate(&self, text: &str) -> Result<(), Error> {
        let faces = || self.found.iter().filter(|(card, _)| *card != UNSEEN);
        // Only a joker can be outside the deck by now, since the lexicon knows both under any deck.
        if let Some((card, span)) = faces().find(|(card, _)| card.0 >= self.deck.size()) {
            return Err(playing::missing_joker(*card, text, span.clone()));
        }
        // If the cards all differ mod 64 there is no repeat, so most lines need no hash map.
        let bits = faces().fold(0u64, |bits, (card, _)| bits | 1 << (card.0 % 64));
        if bits.count_ones() as usize == self.found.len() {
            return Ok(());
        }
        let mut earlier = FxHashMap::default();
        for (card, span) in faces() {
            if let Some(first) = earlier.insert(card, span) {
                return Err(repeated(&self.deck, *card).at(span.clone()).at(first.clone()));
            }
        }
        Ok(())
    }
}
