//! Reading the cards in a piece of text, whatever the deck. Every notation goes this one way.

use rustc_hash::FxHashMap;

use super::{
    by_suit,
    found::{Expect, Found, Miss, line_too_long, repeated, wrong_count},
    lexicon::{Kind, Lexicon},
    marks::{self, Marks},
    named, numbered,
    playing::{self, Playing},
    respell::Respelt,
    typos,
    words::{Span, Words},
};
use crate::{
    advice::{Advice, Key},
    cards::{
        Card, Cards, Deck, Faces, Language, Orientations, deck::in_language, row::UNSEEN,
        write::BACK,
    },
    error::{Error, Result},
    limits,
    phrase::english,
    text::quoted,
};

/// No hand is written at such length, and each language takes a scan of its own.
const MOST_BYTES_TRIED_IN_OTHER_LANGUAGES: usize = 2000;

/// It keeps its buffers from one line to the next, so a right line needs no new memory.
pub(crate) struct Scanner {
    pub(super) deck: Deck,
    /// `None` for a deck of numbers or names.
    playing: Option<Playing>,
    /// The cards of the last text that read.
    pub(crate) found: Found,
    /// How those cards lie.
    pub(crate) orientations: Orientations,
    has_marks: bool,
}

impl Scanner {
    pub(crate) fn new(deck: &Deck) -> Self {
        Self::with_marks(deck, false)
    }

    /// With `has_marks`, cards may be written as face down or turned.
    pub(crate) fn with_marks(deck: &Deck, has_marks: bool) -> Self {
        Self {
            deck: deck.clone(),
            playing: deck.is_playing_cards().then(|| Playing::new(Lexicon::of(deck.language))),
            found: Found::with_capacity(8),
            orientations: Orientations::PLAIN,
            has_marks,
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

    /// As [`Self::read`], but a failure is not put into words, which is slow.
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
        if self.take_one_word_cards(text, spans, expect).is_none() {
            self.scan_any_notation(text, spans, expect)?;
        }
        match expect.counts {
            Some(counts) if !expect.allows(self.found.len()) => Err(Miss::Count(counts)),
            _ => Ok(()),
        }
    }

    /// Reads playing cards that are one word each, such as `7H`, `10♦`, `9D:down` or `XX`. It gives
    /// up at anything else, and at any fault, and leaves that to [`Self::scan_any_notation`].
    ///
    /// Nearly every large file is of this kind, and this is several times as fast as the grammar.
    /// The tests named `…_means_what_its_pieces_do` hold the two to the same results.
    #[inline(always)]
    fn take_one_word_cards(&mut self, text: &str, spans: &[Span], expect: Expect) -> Option<()> {
        let lexicon = self.playing.as_ref()?.lexicon;
        let mut unused = self.deck.playing_cards_as_bits();
        self.found.clear();
        self.orientations = Orientations::PLAIN;
        for span in spans {
            for word in Words::new(text, span.clone()) {
                let (card, span) = match *lexicon.by_key(&word) {
                    Some(Kind::Card(card) | Kind::Joker(card)) => (Card(card.into()), word.span),
                    _ => match self.take_marked_card(lexicon, text, word.span, expect)? {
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
        if self.deck.pack != 0 {
            for (card, _) in self.found.iter_mut().filter(|(card, _)| *card != UNSEEN) {
                *card = self.deck.own(*card)?;
            }
        }
        Some(())
    }

    /// Reads a word such as `9D:down` or `XX` as the next card, and records how it lies. Returns the
    /// card and the place of its name.
    #[inline(never)]
    fn take_marked_card(
        &mut self,
        lexicon: &Lexicon,
        text: &str,
        word: Span,
        expect: Expect,
    ) -> Option<(Card, Span)> {
        if !self.has_marks {
            return None;
        }
        let (name, mut orientation) = marks::split_word(&text[word.clone()]);
        let card = match lexicon.by_text(name) {
            Some(Kind::Card(card) | Kind::Joker(card)) => Card(card.into()),
            _ if name == BACK && expect.may_hide => UNSEEN,
            _ => return None,
        };
        orientation.down |= card == UNSEEN;
        self.orientations = self.orientations.with(self.found.len(), orientation)?;
        Some((card, word.start..word.start + name.len()))
    }

    /// Reads the text as it stands, or else as a loosely written list.
    #[inline(never)]
    fn scan_any_notation(
        &mut self,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> std::result::Result<(), Miss> {
        let Err(miss) = self.scan_as_written(text, spans, expect) else { return Ok(()) };
        if !miss.is_unknown_word() {
            return Err(miss);
        }
        let is_numbered = matches!(self.deck.faces, Faces::Numbered { .. });
        let Some(respelt) = Respelt::new(text, spans, is_numbered) else { return Err(miss) };
        let found_as_written = self.found.len();
        match self.scan_as_written(&respelt.text, spans, expect) {
            Ok(()) if respelt.agrees_with(&self.found) => Ok(()),
            // The reading that gets further has the true fault, such as `6X` in `JC-8D-6X-AD`.
            Err(miss) if self.found.len() >= found_as_written.max(1) => Err(miss),
            // Scanning again restores the state from which the first failure is explained.
            _ => self.scan_as_written(text, spans, expect),
        }
    }

    /// Takes out the marks, finds the cards in the rest, and puts the two together again.
    fn scan_as_written(
        &mut self,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> std::result::Result<(), Miss> {
        self.orientations = Orientations::PLAIN;
        let marks = if self.has_marks { Marks::find(text, spans) } else { None };
        let Some(marks) = marks else {
            self.find_cards(text, spans, expect)?;
            return Ok(self.validate(text)?);
        };
        self.find_cards(&marks.rest, spans, Expect { counts: None, ordered: true, ..expect })?;
        self.validate(text)?;
        self.orientations = marks.restore(text, spans, expect.may_hide, &mut self.found)?;
        Ok(())
    }

    fn find_cards(
        &mut self,
        text: &str,
        spans: &[Span],
        expect: Expect,
    ) -> std::result::Result<(), Miss> {
        let deck = &self.deck;
        let found = &mut self.found;
        found.clear();
        match (&deck.faces, &mut self.playing) {
            (Faces::Numbered { first }, _) => numbered::scan(deck, *first, text, spans, found)?,
            (Faces::Named(names), _) => *found = named::scan(deck, names, text, spans, expect)?,
            (Faces::Playing, Some(playing)) if self.has_marks || deck.pack != 0 => {
                playing.scan(&deck.whole_pack(), text, spans, expect, found)?;
                playing::into_routines_deck(deck, found)?;
            }
            (Faces::Playing, Some(playing)) => playing.scan(deck, text, spans, expect, found)?,
            (Faces::Playing, None) => {}
        }
        Ok(())
    }

    /// Refuses a card that the deck lacks or that appears twice.
    pub(super) fn validate(&self, text: &str) -> Result<()> {
        let faces = || self.found.iter().filter(|(card, _)| *card != UNSEEN);
        if let Some((card, span)) = faces().find(|(card, _)| card.0 >= self.deck.size()) {
            return Err(playing::missing_joker(*card, text, span.clone()));
        }
        // One bit for each card mod 64 shows that most lines have no repeat, without a search.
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

    /// Words the last miss.
    #[cold]
    pub(super) fn explain(&self, miss: Miss, text: &str, spans: &[Span], expect: Expect) -> Error {
        if let Some(error) = self.playing.as_ref().and_then(|_| by_suit::refuse_lin(text, spans)) {
            return error;
        }
        let error = match (miss, &self.deck.faces) {
            (Miss::Worded(error), _) => error,
            (Miss::Count(counts), _) => wrong_count(&self.found, spans, counts),
            (_, Faces::Named(names)) => named::not_a_name(names, text, spans),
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
                let error = typos::not_a_card(self.lexicon(), text, waiting);
                // A routine has its own deck, so no other can be suggested.
                match numbered::suggest_deck(text, spans, expect) {
                    Some(deck) if !self.has_marks => {
                        error.advise(english!("{} gives numbered cards", deck))
                    }
                    _ => error,
                }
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

    /// How many cards a part of a text holds in some other language, if it is nothing but cards.
    pub(super) fn count_in_other_language(&self, text: &str, span: Span) -> Option<usize> {
        if span.len() >= MOST_BYTES_TRIED_IN_OTHER_LANGUAGES {
            return None;
        }
        self.other_languages().find_map(|language| {
            let count = self.in_language(language).count_if_only_cards(text, span.clone());
            (count > 0).then_some(count)
        })
    }

    fn in_language(&self, language: Language) -> Self {
        Self::with_marks(&in_language(self.deck.clone(), language), self.has_marks)
    }

    /// The other languages in which this text reads.
    pub(super) fn languages(&self, text: &str, spans: &[Span], expect: Expect) -> Vec<Language> {
        let reads =
            |&language: &Language| self.in_language(language).scan(text, spans, expect).is_ok();
        if text.len() >= MOST_BYTES_TRIED_IN_OTHER_LANGUAGES {
            return Vec::new();
        }
        self.other_languages().filter(reads).collect()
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
            return Some(english!("it reads with {}", flags));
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
        Some(english!("{} reads {word}", flags))
    }

    /// How many cards a part of a text holds, or 0 if it holds anything else.
    pub(super) fn count_if_only_cards(&mut self, text: &str, span: Span) -> usize {
        let is_cards = self.scan(text, std::slice::from_ref(&span), Expect::ANY).is_ok();
        if is_cards { self.found.len() } else { 0 }
    }

    /// The cards in text that may be anything, such as a cell that isn't read: all of them if it is
    /// nothing else, or else those among its other words if there are `least`.
    pub(super) fn find_cards_among_words(
        &mut self,
        text: &str,
        span: Span,
        least: usize,
    ) -> &Found {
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
            (Faces::Named(names), _) => *found = named::find_among_words(names, text, span),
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
        // The `#` of `Case #2: …` would hide the cards after it as a comment.
        let text = &text.replace('#', " ");
        let words: Vec<&str> = Words::new(text, 0..text.len()).map(|w| &text[w.span]).collect();
        let playing = || typos::count_near(self.lexicon(), &words);
        let (near, all) = match &self.deck.faces {
            _ if words.iter().all(|&word| word == "?") => return true,
            Faces::Playing => (playing(), words.len()),
            Faces::Numbered { .. } => (numbered::count_near(&words).max(playing()), words.len()),
            Faces::Named(names) => named::count_near(names, text),
        };
        2 * near >= all || near >= count.max(3)
    }
}
