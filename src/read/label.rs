//! What people put before the cards: `Problem 1:`, a name and a colon, a list's number or bullet,
//! or words before a bracket.
//!
//! A label is looked for only in a line that doesn't read as it stands. In `1. Ann: JC 8D 6H AD` it
//! could end after `1.` or after `Ann:`, and the reader takes the first end after which the rest
//! reads. Text that could be a card is never a label, so no card is passed over as one. A label's
//! words are kept, because some change what the line means: `Round 3:`, `Hidden first:`.

use std::num::NonZeroU64;

use super::{
    named,
    scanner::Scanner,
    typos,
    vocabulary::{self, Term, term, words_of},
};
use crate::{
    cards::Faces,
    chars::{fold, folded, is_blank},
};

/// The most words in a label. A longer text is a sentence, and may say anything.
const MOST_WORDS: usize = 6;
/// How far into a line the end of a label is looked for.
const MOST_BYTES: usize = 100;

/// Where a label at the start of this line could end, shortest first.
pub(super) fn possible_ends(line: &str) -> Vec<usize> {
    let mut ends = Vec::from_iter(end_of_serial_number(line));
    let mut has_met_bracket = false;
    for (at, c) in line.char_indices().take_while(|&(at, _)| at < MOST_BYTES) {
        let before = line[..at].trim_matches(|c| is_blank(c) || c == '"');
        let end = at + c.len_utf8();
        let is_before_space = line[end..].starts_with(is_blank);
        match fold(c) {
            // In Markdown's `**Ann:** 7H` the closing stars are the label's.
            ':' if before.starts_with("**") => {
                ends.push(line.len() - line[end..].trim_start_matches('*').len());
            }
            ':' => ends.push(end),
            // A list's number or bullet.
            '.' | ')' if is_before_space && is_list_number(before) => ends.push(end),
            '-' | '*' | '•' | '>' if is_before_space && before.is_empty() => ends.push(end),
            // In `Ann [JC, 8D]` the label stops before the first bracket, if that is closed.
            '[' | '(' | '{' if !before.is_empty() && !has_met_bracket => {
                has_met_bracket = true;
                if line[at..].contains(|c| matches!(fold(c), ']' | ')' | '}')) {
                    ends.push(at);
                }
            }
            _ => {}
        }
    }
    ends.retain(|&end| line[..end].split_whitespace().count() <= MOST_WORDS);
    ends
}

/// The end of a number such as `#12` that starts a line, with a space after it.
fn end_of_serial_number(line: &str) -> Option<usize> {
    let number = line.trim_start_matches(is_blank).strip_prefix('#')?;
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_serial_number = rest.len() < number.len() && rest.starts_with(is_blank);
    if is_serial_number { Some(line.len() - rest.len()) } else { None }
}

/// Whether a text numbers an item of a list, as `12`, `(b`, `iv`, `Q1` and `Problem 3` do.
fn is_list_number(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '#']);
    let number = text.trim_start_matches(char::is_alphabetic).trim_start();
    let is_roman = !text.is_empty() && text.chars().all(|c| matches!(c, 'i' | 'v' | 'x'));
    // The forms are one character, a Roman numeral, or a number after any letters.
    text.len() == 1 || is_roman || number.parse::<u64>().is_ok()
}

/// What a label says about the round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NamedRound {
    Nothing,
    Number(NonZeroU64),
    /// It speaks of a round in words that we can't read, such as `Round twenty`.
    Unclear,
}

/// Text before the cards of a line, none of which could be a card.
pub(super) struct Label {
    /// Its runs of letters and of digits, in lower case and without accents, from [`words_of`].
    words: Vec<String>,
    /// The numbers that stand on their own. That of `Q1` or `P2` is part of a name.
    pub(super) numbers: Vec<u64>,
}

impl Label {
    /// Takes this text for a label. `None` if some of it could be a card of the scanner's deck.
    pub(super) fn new(text: &str, scanner: &mut Scanner) -> Option<Self> {
        // Markdown's stars round a label are no part of its words.
        let unmarked = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
        let parts = unmarked.unwrap_or(text).split(separates_words);
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let numbers = parts.iter().filter_map(|part| number_in(part)).collect();
        let label = Self { words: words_of(text), numbers };
        if label.could_hold_a_card(text, &parts, scanner) { None } else { Some(label) }
    }

    /// Whether the label has a card or a typo for one. `parts` are its words as they are written.
    fn could_hold_a_card(&self, text: &str, parts: &[&str], scanner: &mut Scanner) -> bool {
        let bare = parts.join(" ");
        let has_cards = scanner.has_any_card(&bare);
        match &scanner.deck.faces {
            Faces::Playing => {
                let lexicon = scanner.lexicon();
                let mut others = parts.iter().filter(|part| !is_ordinal(part));
                has_cards || others.any(|part| typos::is_mostly_cards(lexicon, part))
            }
            Faces::Numbered { .. } => has_cards && !self.only_counts_lines(text),
            Faces::Named(names) => {
                let (name_like, _) = named::count_name_like(names, &bare);
                name_like > 0
            }
        }
    }

    /// Under a numbered deck: whether the label's number is plainly no card, as in `1.`, `#1` and
    /// `Problem 1:`.
    fn only_counts_lines(&self, text: &str) -> bool {
        let text = text.trim_start_matches(|c| c != '#' && separates_words(c) || c == '*');
        let is_named = text.starts_with(|c: char| c.is_alphabetic() || c == '#');
        let names_a_card = self.words.iter().any(|word| word == "card");
        text.ends_with('.') || is_named && self.numbers.len() == 1 && !names_a_card
    }

    /// Whether any of its words has this meaning, in any language.
    fn has_term(&self, wanted: Term) -> bool {
        self.words.iter().any(|word| term(word) == Some(wanted))
    }

    /// Whether it says that the cards are a hand as it was dealt. `Hand 4:` only counts hands.
    pub(super) fn marks_a_dealt_hand(&self) -> bool {
        self.words.iter().any(|word| word == "dealt")
            || self.has_term(Term::Hand) && self.numbers.is_empty()
    }

    /// Whether it may say that the cards aren't a row as it lies: `hidden first`, `reversed`.
    pub(super) fn may_reorder_cards(&self) -> bool {
        // `Secret card first:` is about the cards, and `Secret Santa:` is a name.
        let is_about_cards = || self.words.iter().all(|word| term(word).is_some());
        self.has_term(Term::Hidden)
            || self.has_term(Term::Secret) && is_about_cards()
            || vocabulary::say_out_of_order(&self.words)
    }

    /// Whether it has a word such as "down" or "sideways". Ignoring such a label could lose a
    /// card's orientation.
    pub(super) fn may_say_how_a_card_lies(&self) -> bool {
        self.words.iter().any(|word| vocabulary::says_how_a_card_lies(word))
    }

    /// Whether it has any letter or digit, unlike a bullet.
    pub(super) fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether it says nothing but its round, as `Round 3:` does.
    pub(super) fn is_only_a_round(&self) -> bool {
        self.meaningful_words().len() == 2 && matches!(self.round(), NamedRound::Number(_))
    }

    /// The round of `Round 3`, `R3`, `Runde drei`, `3rd round` or `Third round`.
    pub(super) fn round(&self) -> NamedRound {
        let words = self.meaningful_words();
        for pair in words.windows(2) {
            if (is_round(pair[0]) || pair[0] == "r")
                && let Some(number) = round_from_digits(pair[1])
            {
                return NamedRound::Number(number);
            }
        }
        // A number in words must end or start the label, or it could be half of `twenty-two`.
        let number = match words[..] {
            [.., round, number] if is_round(round) => round_from_word(number),
            [number, round] if is_round(round) => {
                round_from_word(number).or(round_from_digits(number))
            }
            _ => None,
        };
        if let Some(number) = number {
            return NamedRound::Number(number);
        }
        // `Bonus round` gives no number, but `Round twenty` and `Twenty-second round` do.
        let Some(round_at) = words.iter().position(|word| is_round(word)) else {
            return NamedRound::Nothing;
        };
        let has_word_after = round_at + 1 < words.len();
        let has_number_word = words.iter().any(|word| round_from_word(word).is_some());
        if has_word_after || has_number_word { NamedRound::Unclear } else { NamedRound::Nothing }
    }

    /// Its words without fillers such as "the", or the "rd" of `3rd`.
    fn meaningful_words(&self) -> Vec<&str> {
        let words = self.words.iter().map(String::as_str);
        words.filter(|word| term(word) != Some(Term::Filler)).collect()
    }
}

/// Whether a word means "round", in any language.
fn is_round(word: &str) -> bool {
    term(word) == Some(Term::Round)
}

/// The round that a word such as `3` gives.
fn round_from_digits(word: &str) -> Option<NonZeroU64> {
    word.parse().ok()
}

/// The round that a word such as `three` or `third` gives.
fn round_from_word(word: &str) -> Option<NonZeroU64> {
    match term(word)? {
        Term::Cardinal(number) | Term::Ordinal(number) => NonZeroU64::new(number),
        _ => None,
    }
}

/// The number that a part of a label is: `12`, `12.` or `round12`.
fn number_in(part: &str) -> Option<u64> {
    let part = folded(part.trim_end_matches('.'));
    let digits = part.trim_start_matches(char::is_alphabetic);
    let name = &part[..part.len() - digits.len()];
    let is_number = name.is_empty() || name == "r" || is_round(name);
    if is_number { digits.parse().ok() } else { None }
}

/// Whether a word is such as `2nd`, which would pass for a typo for `2D`.
fn is_ordinal(word: &str) -> bool {
    let ending = word.trim_start_matches(|c: char| c.is_ascii_digit());
    ending.len() < word.len() && ["st", "nd", "rd", "th"].contains(&ending)
}

/// Whether a character stands between the words of a label.
fn separates_words(c: char) -> bool {
    is_blank(c) || ":#,;()[]{}\"".contains(fold(c))
}
