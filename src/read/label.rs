//! What people put before the cards: `Problem 1:`, a name and a colon, a list's number or bullet,
//! words before a bracket.

use std::num::NonZeroU64;

use super::{lexicon::without_accents, named, scanner::Scanner, slips};
use crate::{
    cards::{Faces, Language, language::Words},
    chars::{fold, folded, is_blank},
};

/// A longer one is a sentence, and may say anything.
const MOST_WORDS: usize = 6;
const MOST_BYTES: usize = 100;

/// Where a label at the start of this line could end, shortest first.
pub(super) fn ends(line: &str) -> impl Iterator<Item = usize> {
    let mut has_bracket = false;
    let chars = line.char_indices().take_while(|&(at, _)| at < MOST_BYTES);
    let ends = chars.filter_map(move |(at, c)| {
        let (before, end) =
            (line[..at].trim_matches(|c| is_blank(c) || c == '"'), at + c.len_utf8());
        let is_spaced = line[end..].starts_with(is_blank);
        let mark = before.trim_start_matches('(');
        let is_list_mark = mark.len() == 1 || mark.parse::<u64>().is_ok();
        match fold(c) {
            ':' => Some(end),
            '.' | ')' if is_list_mark && is_spaced => Some(end),
            '-' | '*' | '•' if before.is_empty() && is_spaced => Some(end),
            '[' | '(' | '{' if !before.is_empty() && !std::mem::replace(&mut has_bracket, true) => {
                line[at..].contains(|c| matches!(fold(c), ']' | ')' | '}')).then_some(at)
            }
            _ => None,
        }
    });
    ends.take_while(|&end| line[..end].split_whitespace().count() <= MOST_WORDS)
}

/// A label's words and numbers, in lower case.
pub(super) struct Label(Vec<String>);

impl Label {
    /// `None` if some of this text could be a card.
    pub(super) fn new(text: &str, scanner: &mut Scanner) -> Option<Self> {
        let words = text.split(|c: char| is_blank(c) || ":#,;()[]{}\"".contains(fold(c)));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let (bare, lexicon) = (words.join(" "), scanner.lexicon());
        let label = Self(words.iter().map(|word| folded(word.trim_end_matches('.'))).collect());
        let has_cards = !scanner.glean(&bare, 0..bare.len(), 0).is_empty();
        let could_be_card = match &scanner.deck.faces {
            Faces::Playing => {
                has_cards || words.iter().any(|word| slips::is_mostly_cards(lexicon, word))
            }
            // `1.` is no number, and that of `Problem 1` belongs to its word.
            Faces::Numbered { .. } => {
                let is_named =
                    label.0.first().is_some_and(|word| word.starts_with(char::is_alphabetic));
                let is_count = is_named && label.numbers().count() == 1 && !label.has(&["card"]);
                has_cards && !is_count && !text.ends_with('.')
            }
            Faces::Named(names) => named::count_near(names, &bare).0 > 0,
        };
        (!could_be_card).then_some(label)
    }

    pub(super) fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&&**word))
    }

    /// Whether it has one of these words or phrases, in any language. Short cards need no flag.
    pub(super) fn says(&self, phrases: fn(&Words) -> &'static str) -> bool {
        let text = without_accents(&self.0.join("-"));
        let has = |phrase: &str| {
            let is_whole = |(at, phrase): (usize, &str)| {
                let (before, after) = (&text[..at], &text[at + phrase.len()..]);
                !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
            };
            phrase.len() <= text.len() && text.match_indices(phrase).any(is_whole)
        };
        Language::all().any(|language| phrases(language.words()).split(' ').any(has))
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0.iter().filter_map(|word| {
            let named = ROUND.iter().find_map(|round| word.strip_prefix(round)?.parse().ok());
            named.or_else(|| word.parse().ok())
        })
    }

    /// The round, if it names one.
    pub(super) fn round(&self) -> Option<NonZeroU64> {
        let text = self.0.join(" ");
        let starts = [0].into_iter().chain(text.match_indices(' ').map(|(at, _)| at + 1));
        starts
            .flat_map(|at| ROUND.map(|word| text[at..].strip_prefix(word)))
            .flatten()
            .find_map(|rest| rest.trim_start().split(' ').next()?.parse().ok())
    }
}

/// Words for a round, which its number follows.
const ROUND: [&str; 6] = ["round", "rnd", "runde", "ronde", "ronda", "r"];
