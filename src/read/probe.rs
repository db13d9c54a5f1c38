//! Questions about text that may not be cards at all, such as a title, a label or a table's cell.
//! None of them gives an error.

use std::slice::from_ref;

use super::{
    expect::Expect, found::Found, named, numbered, playing::AtUnknownWord, scanner::Scanner,
    span::TextSpan, typos, words::WordSplitter,
};
use crate::cards::{Faces, Language, deck::in_language};

/// No hand is written at such length, and each language takes a scan of its own.
const MOST_BYTES_TRIED_IN_OTHER_LANGUAGES: usize = 2000;

impl Scanner {
    /// How many cards a span holds, or 0 if it holds anything else.
    pub(super) fn count_if_only_cards(&mut self, text: &str, span: TextSpan) -> usize {
        let is_cards = self.scan(text, from_ref(&span), Expect::ANY).is_ok();
        if is_cards { self.found.len() } else { 0 }
    }

    /// The cards in a span that may hold anything.
    ///
    /// If it holds nothing but cards, they are all given, in order. Otherwise the different cards
    /// among its other words are given in deck order, but only if there are at least `fewest`.
    pub(super) fn find_cards_among_words(
        &mut self,
        text: &str,
        span: TextSpan,
        fewest: usize,
    ) -> &Found {
        if self.scan(text, from_ref(&span), Expect::ANY).is_ok() {
            return &self.found;
        }
        self.found.clear();
        // Cards among other words take about two bytes each at the least, so a short span is
        // skipped.
        let has_room_for_fewest = span.len() >= 2 * fewest;
        if has_room_for_fewest {
            self.scan_past_unknown_words(text, span);
        }
        self.found.sort_by_key(|&(card, _)| card);
        self.found.dedup_by_key(|&mut (card, _)| card);
        if self.found.len() < fewest {
            self.found.clear();
        }
        &self.found
    }

    /// Whether there is even one card among a text's words.
    pub(super) fn has_any_card(&mut self, text: &str) -> bool {
        let fewest = 0;
        !self.find_cards_among_words(text, 0..text.len(), fewest).is_empty()
    }

    /// Puts the cards of a span into `found`, which must be empty, and skips every word that is no
    /// card.
    fn scan_past_unknown_words(&mut self, text: &str, span: TextSpan) {
        match (&self.deck.faces, &mut self.playing) {
            (Faces::Playing, Some(parser)) => {
                parser.scan_list(text, from_ref(&span), AtUnknownWord::Skip, &mut self.found);
            }
            (Faces::Playing, None) => {}
            (Faces::Numbered { first }, _) => {
                for word in WordSplitter::new(text, span) {
                    let name = &text[word.span.clone()];
                    if let Some(card) = numbered::card(&self.deck, *first, name) {
                        self.found.push((card, word.span));
                    }
                }
            }
            (Faces::Named(names), _) => self.found = named::find_among_words(names, text, span),
        }
    }

    /// Whether text that isn't a hand might be one gone wrong, rather than a title. It might if
    /// half its words are like cards. It also might if as many are as the `count` of cards that a
    /// line should have, and at least three.
    pub(super) fn resembles_cards(&self, text: &str, count: usize) -> bool {
        // The `#` of `Case #2: …` would hide the cards after it as a comment.
        let text = &text.replace('#', " ");
        let words: Vec<&str> =
            WordSplitter::new(text, 0..text.len()).map(|word| &text[word.span]).collect();
        // An earlier command writes `?` for a hand that it couldn't read.
        if words.iter().all(|&word| word == "?") {
            return true;
        }
        let (card_like, total) = match &self.deck.faces {
            Faces::Playing => (typos::count_card_like(self.lexicon(), &words), words.len()),
            // A hand of playing cards is no title under a numbered deck either.
            Faces::Numbered { .. } => {
                let like_playing_cards = typos::count_card_like(self.lexicon(), &words);
                (numbered::count_number_like(&words).max(like_playing_cards), words.len())
            }
            Faces::Named(names) => named::count_name_like(names, text),
        };
        2 * card_like >= total || card_like >= count.max(3)
    }

    /// How many cards a span holds in some other language, if it is nothing but cards.
    pub(super) fn count_in_other_language(&self, text: &str, span: TextSpan) -> Option<usize> {
        if span.len() >= MOST_BYTES_TRIED_IN_OTHER_LANGUAGES {
            return None;
        }
        self.other_languages()
            .map(|language| self.in_language(language).count_if_only_cards(text, span.clone()))
            .find(|&count| count > 0)
    }

    /// The other languages in which these spans read as expected.
    pub(super) fn other_languages_that_read(
        &self,
        text: &str,
        spans: &[TextSpan],
        expect: Expect,
    ) -> Vec<Language> {
        if text.len() >= MOST_BYTES_TRIED_IN_OTHER_LANGUAGES {
            return Vec::new();
        }
        self.other_languages()
            .filter(|&language| self.in_language(language).scan(text, spans, expect).is_ok())
            .collect()
    }

    /// Every language but the deck's. A deck of numbers or names has no others.
    pub(super) fn other_languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&other| self.deck.is_playing_cards() && other != self.deck.language)
    }

    /// A new scanner like this one, for trying a text in another language.
    fn in_language(&self, language: Language) -> Self {
        Self::with_marks(&in_language(self.deck.clone(), language), self.has_marks)
    }
}
