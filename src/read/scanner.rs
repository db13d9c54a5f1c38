//! Reading the cards in a piece of text, whatever the deck. Every notation goes this one way.

use std::collections::HashMap;

use super::{
    found::{Expect, Found, Miss, line_too_long, repeated, wrong_count},
    lexicon::{Kind, Lexicon},
    marks::{self, Marks},
    named, numbered,
    playing::{self, Playing},
    slips,
    words::{Span, Words},
};
use crate::{
    advice::{Advice, Key},
    cards::{
        Card, Cards, Deck, Faces, Language, Lies, deck::in_language, first_repeat, row::UNSEEN,
        unrolled,
    },
    error::{Error, ErrorKind, Result},
    limits,
    phrase::say,
    text::quoted,
};

/// It keeps its buffers from one line to the next, so a right line needs no new memory.
pub(crate) struct Scanner {
    pub(super) deck: Deck,
    /// Made when it is first needed, since decks of numbers and names have no use for it.
    playing: Option<Playing>,
    /// The cards of the last text that read.
    pub(crate) found: Found,
    has_marks: bool,
}

impl Scanner {
    pub(crate) fn new(deck: &Deck) -> Self {
        Self::with_marks(deck, false)
    }

    /// With `has_marks`, cards may be written as face down or turned.
    pub(crate) fn with_marks(deck: &Deck, has_marks: bool) -> Self {
        Self { deck: deck.clone(), playing: None, found: Found::with_capacity(8), has_marks }
    }

    /// How the cards lie that were last found, in this text.
    #[inline]
    pub(crate) fn lies(&self, text: &str) -> Lies {
        if self.has_marks {
            marks::lies(text, &self.found).unwrap_or_default()
        } else {
            Lies::PLAIN
        }
    }

    pub(super) fn lexicon(&self) -> &'static Lexicon {
        Lexicon::of(self.deck.language)
    }

    /// Reads the cards in these parts of a line, such as cells of a table, as one list.
    #[inline]
    pub(crate) fn read(&mut self, text: &str, spans: &[Span], expect: Expect) -> Result<()> {
        self.scan(text, spans, expect).map_err(|miss| self.explain(miss, text, spans, expect))
    }

    /// Reads a whole line.
    pub(crate) fn read_line(&mut self, text: &str, expect: Expect) -> Result<Cards> {
        self.read(text, std::slice::from_ref(&(0..text.len())), expect)?;
        Ok(self.cards().collect())
    }

    #[inline]
    pub(crate) fn cards(&self) -> impl ExactSizeIterator<Item = Card> {
        self.found.iter().map(|&(card, _)| card)
    }

    #[inline(always)]
    pub(super) fn scan(
        &mut self,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> std::result::Result<(), Miss> {
        if text.len() > limits::LINE_BYTES {
            return Err(line_too_long().into());
        }
        if self.has_marks || self.deck.pack != 0 {
            self.find_of_routine(text, spans, expect)?;
        } else {
            find(&self.deck, &mut self.playing, text, spans, expect, &mut self.found)?;
            self.vet(text)?;
        }
        match expect.counts {
            Some(counts) if !expect.allows(self.found.len()) => Err(Miss::Count(counts)),
            _ => Ok(()),
        }
    }

    /// Finds cards among marks, and those of a short pack.
    #[inline(never)]
    fn find_of_routine(
        &mut self,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> std::result::Result<(), Miss> {
        let marks = self.has_marks.then(|| Marks::find(text, spans)).flatten();
        let (rest, is_playing) =
            (marks.as_ref().map_or(text, |marks| &marks.rest), self.deck.is_playing_cards());
        let deck = if is_playing { &self.deck.whole_pack() } else { &self.deck };
        let of_rest =
            if marks.is_some() { Expect { counts: None, ordered: true, ..expect } } else { expect };
        find(deck, &mut self.playing, rest, spans, of_rest, &mut self.found)?;
        for (card, span) in self.found.iter_mut().filter(|_| is_playing) {
            *card = self.deck.own(*card).ok_or_else(|| {
                let message = format!("{} is not in this routine's deck", deck.mention(*card));
                Error::new(ErrorKind::OutsideDeck, message).at(span.clone())
            })?;
        }
        self.vet(text)?;
        Ok(marks
            .map_or(Ok(()), |marks| marks.restore(text, spans, expect.may_hide, &mut self.found))?)
    }

    /// Refuses a card that the deck lacks or that appears twice.
    #[inline]
    pub(super) fn vet(&self, text: &str) -> Result<()> {
        // One bit for each card mod 64 settles nearly every line without a search. The bits beyond
        // a small deck count as taken.
        let beyond = if self.deck.size() < 64 { u64::MAX << self.deck.size() } else { 0 };
        let is_sound = unrolled(
            &self.found,
            #[inline(always)]
            |found| {
                let mut bits = found.iter().map(|(card, _)| 1 << (card.0 % 64));
                let with = |taken: u64, bit: u64| (taken & bit == 0).then_some(taken | bit);
                bits.try_fold(beyond, with).is_some()
            },
        );
        if is_sound { Ok(()) } else { self.find_fault(text) }
    }

    #[inline(never)]
    fn find_fault(&self, text: &str) -> Result<()> {
        let faces: Found = self.found.iter().filter(|(card, _)| *card != UNSEEN).cloned().collect();
        playing::outside(&self.deck, text, &faces).map_or(Ok(()), Err)?;
        let (cards, mut seen) = (Cards::from_iter(faces.iter().map(|face| face.0)), HashMap::new());
        let places = match cards.len() <= limits::HAND {
            true => first_repeat(&cards),
            false => (0..).zip(&cards).find_map(|(at, card)| Some((seen.insert(card, at)?, at))),
        };
        places.map_or(Ok(()), |(first, second)| {
            let [first, second] = [first, second].map(|at| faces[at].clone());
            Err(repeated(&self.deck, first.0).at(second.1).at(first.1))
        })
    }

    /// Words the last miss.
    #[cold]
    pub(super) fn explain(&self, miss: Miss, text: &str, spans: &[Span], expect: Expect) -> Error {
        let error = match (miss, &self.deck.faces) {
            (Miss::Worded(error), _) => error,
            (Miss::Count(counts), _) => wrong_count(&self.found, spans, counts),
            (Miss::NotANumber(span), Faces::Numbered { first }) => {
                let error = numbered::not_a_card(&self.deck, *first, &text[span.clone()]).at(span);
                let last = self.deck.size() - 1 + first;
                // A routine's numbering is its own.
                if self.has_marks {
                    error.advise_instead(format!("the cards are numbered {first} to {last}"))
                } else {
                    error
                }
            }
            _ => {
                let waiting = self.playing.as_ref().map_or(&[][..], |playing| &playing.waiting);
                slips::not_a_card(self.lexicon(), text, waiting)
            }
        };
        let word = error.spans().first().map_or("", |span| &text[span.clone()]);
        if self.has_marks && (word.eq_ignore_ascii_case("x") || marks::mentions_lie(word)) {
            return error.advise_instead(format!("to say how a card lies, {}", marks::HOW));
        }
        match self.suggest_language(&error, text, spans, expect) {
            Some(advice) => error.advise_instead(advice),
            None => error,
        }
    }

    /// The other languages in which this text reads.
    pub(super) fn languages(&self, text: &str, spans: &[Span], expect: Expect) -> Vec<Language> {
        let reads = |&language: &Language| {
            let mut scanner =
                Self::with_marks(&in_language(self.deck.clone(), language), self.has_marks);
            scanner.scan(text, spans, expect).is_ok()
        };
        self.other_languages().filter(|_| text.len() < 2000).filter(reads).collect()
    }

    fn other_languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&other| self.deck.is_playing_cards() && other != self.deck.language)
    }

    /// Names the languages in which the text reads, or else those that have the word at fault.
    fn suggest_language(
        &self,
        error: &Error,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> Option<Advice> {
        let flags = |languages: Vec<Language>| {
            let flags = languages.iter().map(|language| Key::Language.is(language));
            (!languages.is_empty()).then(|| Advice::join(flags, " or "))
        };
        if let Some(flags) = flags(self.languages(text, spans, expect)) {
            return Some(say!("it reads with {}", flags));
        }
        let word = &text[error.spans().first()?.clone()];
        let has_word = |&language: &Language| {
            let kind = Lexicon::of(language).meaning(word);
            matches!(kind, Some(Kind::Suit(_) | Kind::Rank(_) | Kind::Card(_) | Kind::Joker(_)))
        };
        let is_unknown = word.chars().count() > 2 && !has_word(&self.deck.language);
        let flags =
            flags(self.other_languages().filter(|_| is_unknown).filter(has_word).collect())?;
        let word = quoted(word);
        Some(say!("{} reads {word}", flags))
    }

    /// The cards in text that may be anything, such as a cell that isn't read: all of them if it is
    /// nothing else, or else those among its other words if there are `least`.
    pub(super) fn glean(&mut self, text: &str, span: Span, least: usize) -> &Found {
        let spans = std::slice::from_ref(&span);
        if self.scan(text, spans, Expect::ANY).is_ok() {
            return &self.found;
        }
        let (deck, found) = (&self.deck, &mut self.found);
        found.clear();
        match (&deck.faces, &mut self.playing) {
            _ if span.len() < 2 * least => {}
            (Faces::Playing, Some(playing)) => {
                playing.list(text, spans, found, |pieces| {
                    Some(pieces.iter().take_while(|piece| piece.word == pieces[0].word).count())
                });
            }
            (Faces::Numbered { first }, _) => {
                found.extend(Words::new(text, span).filter_map(|word| {
                    Some((numbered::card(deck, *first, &text[word.span.clone()])?, word.span))
                }));
            }
            (Faces::Named(names), _) => *found = named::glean(names, text, span),
            (Faces::Playing, None) => {}
        }
        found.sort_by_key(|&(card, _)| card);
        found.dedup_by_key(|&mut (card, _)| card);
        found.truncate(if found.len() < least { 0 } else { found.len() });
        found
    }

    /// Whether text that isn't a hand might be one gone wrong, rather than a title: it is half
    /// cards and near-cards, or has as many as the `count` that a line should.
    pub(super) fn resembles_cards(&self, text: &str, count: usize) -> bool {
        let words: Vec<&str> = Words::new(text, 0..text.len()).map(|w| &text[w.span]).collect();
        let playing = || slips::count_near(self.lexicon(), &words);
        let (near, all) = match &self.deck.faces {
            _ if words.iter().all(|&word| word == "?") => return true,
            Faces::Playing => (playing(), words.len()),
            Faces::Numbered { .. } => (numbered::count_near(&words).max(playing()), words.len()),
            Faces::Named(names) => named::count_near(names, text),
        };
        2 * near >= all || near >= count.max(3)
    }
}

/// Finds the cards of any deck. Playing cards are those of the whole pack.
#[inline(always)]
fn find(
    deck: &Deck,
    playing: &mut Option<Playing>,
    text: &str,
    spans: &[Span],
    expect: Expect,
    found: &mut Found,
) -> std::result::Result<(), Miss> {
    found.clear();
    match &deck.faces {
        Faces::Playing => {
            let new = || Playing::new(Lexicon::of(deck.language));
            playing.get_or_insert_with(new).scan(deck, text, spans, expect, found)
        }
        Faces::Numbered { first } => numbered::scan(deck, *first, text, spans, found),
        Faces::Named(names) => {
            *found = named::scan(deck, names, text, spans, expect)?;
            Ok(())
        }
    }
}
