//! Reading text that is meant to be cards: a scan, and an error with a likely fix if it fails.

use super::{
    by_suit,
    expect::Expect,
    found::{ScanFailure, wrong_count},
    lexicon::Lexicon,
    marks,
    meaning::Meaning,
    named, numbered, pieces,
    scanner::Scanner,
    span::TextSpan,
    typos,
};
use crate::{
    advice::{SettingName, SettingsPhrase},
    cards::{Cards, Faces, Language},
    error::{Error, Result},
    phrase::say,
    text::quoted,
};

impl Scanner {
    /// Reads the cards in these spans of a line, such as cells of a table, as one list. The cards
    /// are left in `self.found`.
    #[inline]
    pub(crate) fn read(&mut self, text: &str, spans: &[TextSpan], expect: Expect) -> Result<()> {
        self.scan(text, spans, expect).map_err(|failure| self.explain(failure, text, spans, expect))
    }

    /// Reads a whole line, and returns a copy of its cards.
    pub(crate) fn read_line(&mut self, text: &str, expect: Expect) -> Result<Cards> {
        self.read(text, std::slice::from_ref(&(0..text.len())), expect)?;
        Ok(self.cards().collect())
    }

    /// Turns the failure of the last scan into an error with advice. That scan must have been of
    /// the same text, because this uses what it left in the scanner.
    #[cold]
    fn explain(
        &self,
        failure: ScanFailure,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Error {
        if self.playing.is_some()
            && let Some(error) = by_suit::refuse_lin(text, spans)
        {
            return error;
        }
        let error = match (failure, &self.deck.faces) {
            (ScanFailure::Other(error), _) => error,
            (ScanFailure::WrongCount(counts), _) => wrong_count(&self.found, spans, counts),
            (_, Faces::Named(names)) => named::not_a_name(names, text, spans),
            (ScanFailure::NotANumber(span), Faces::Numbered { first }) => {
                self.not_a_numbered_card(*first, text, span)
            }
            // The Italian `10 spade` is a king. It reads in English too, but as another card, so no
            // language is suggested.
            _ if self.stopped_at_regional_card() => {
                return self.not_a_playing_card(text, spans, expect);
            }
            _ => self.not_a_playing_card(text, spans, expect),
        };

        // A word that is meant as a mark, or is in another language, has a better fix than a typo.
        let word = error.spans().first().map_or("", |span| &text[span.clone()]);
        if self.has_marks && (word.eq_ignore_ascii_case("x") || marks::mentions_orientation(word)) {
            return error.advise_instead(say!(reader_how_to_mark));
        }
        match self.suggest_language(word, text, spans, expect) {
            Some(advice) => error.advise_instead(advice),
            None => error,
        }
    }

    /// Whether the last scan stopped at a rank and a regional suit, such as `12 de oros`.
    fn stopped_at_regional_card(&self) -> bool {
        let waiting = self.playing.as_ref().map(|parser| &parser.waiting);
        waiting.is_some_and(|waiting| pieces::regional_suit_after_rank(waiting).is_some())
    }

    /// The error for the word at `span`, which is no card of a deck that is numbered from `first`.
    fn not_a_numbered_card(&self, first: u64, text: &str, span: TextSpan) -> Error {
        let word = &text[span.clone()];
        let error = numbered::not_a_card(&self.deck, first, word).at(span);
        // Only a routine allows marks, and it fixes its numbering, so no other can be suggested.
        if !self.has_marks
            && let Some(advice) = numbered::suggest_numbering(&self.deck, first, word)
        {
            return error.advise(advice);
        }
        error
    }

    /// The error for the word at which the playing cards stopped reading. If the text is all
    /// numbers, it also suggests a numbered deck.
    fn not_a_playing_card(&self, text: &str, spans: &[TextSpan], expect: Expect) -> Error {
        let waiting = self.playing.as_ref().map_or(&[][..], |parser| &parser.waiting);
        let error = typos::not_a_card(self.lexicon(), text, waiting);
        // Only a routine allows marks, and it fixes its deck, so no other can be suggested.
        if !self.has_marks
            && let Some(setting) = numbered::suggest_deck(text, spans, expect)
        {
            return error.advise(say!(reader_numbered_deck_setting, setting));
        }
        error
    }

    /// Advice to set another language. It names those in which the whole text reads, or else those
    /// that know the `word` that the error points at.
    fn suggest_language(
        &self,
        word: &str,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Option<SettingsPhrase> {
        if let Some(settings) = any_of(self.other_languages_that_read(text, spans, expect)) {
            return Some(say!(reader_reads_in_language, settings));
        }
        // A word of one or two letters could be in some language by chance.
        if word.chars().count() <= 2 || is_card_word(self.deck.language, word) {
            return None;
        }
        let languages = self.other_languages().filter(|&language| is_card_word(language, word));
        let settings = any_of(languages)?;
        Some(say!(reader_word_in_language, settings, word = quoted(word)))
    }
}

/// Whether a word is a card, a rank or a suit in this language.
fn is_card_word(language: Language, word: &str) -> bool {
    use Meaning::{Card, Joker, Rank, RegionalSuit, Suit};

    let meaning = Lexicon::of(language).meaning(word);
    matches!(meaning, Some(Suit(_) | RegionalSuit(_) | Rank(_) | Card(_) | Joker(_)))
}

/// The settings of these languages, as a list of alternatives. `None` if there are no languages.
fn any_of(languages: impl IntoIterator<Item = Language>) -> Option<SettingsPhrase> {
    let settings = languages
        .into_iter()
        .map(|language| SettingsPhrase::from(SettingName::Language.is(language)));
    settings.reduce(|first, second| say!(reader_either, first, second))
}
