//! Lists of cards as prose, Markdown and programs write them.
//!
//! The scanner tries these forms only on text that doesn't read as it stands. Each form is turned
//! into a plain list by overwriting its punctuation, so every card keeps its span in the text.
//!
//! | Written | Respelt |
//! |---|---|
//! | `**JC 8D 6H**` | `  JC 8D 6H  ` |
//! | `JC, 8D and 6H` | `JC, 8D ,   6H` |
//! | `JC-8D-6H`, `JC/8D/6H` | `JC,8D,6H` |
//! | `[('J','C'),('8','D')]` | `[( J   C ),( 8   D )]` |
//!
//! Punctuation that stands between only some of the cards may mean something: in `JC - 6H AD` the
//! dash may be a missing card. So each form also says which parts must turn out to be one card.

use super::{
    found::Found,
    span::{TextSpan, trim, without_comment},
    vocabulary::is_and,
    words::WordSplitter,
};
use crate::chars::{fold, is_separator};

/// A text whose lists have been made plain.
pub(super) struct Respelt {
    pub(super) text: String,
    /// The parts of the text that must each hold exactly one card.
    single_cards: Vec<TextSpan>,
}

impl Respelt {
    /// Respells each of these parts of a text, or returns `None` if that changes nothing.
    ///
    /// Between numbers a dash or a slash may make a range or a date, so `is_numbered` leaves those.
    pub(super) fn new(text: &str, spans: &[TextSpan], is_numbered: bool) -> Option<Self> {
        let mut respelt = Self { text: text.to_owned(), single_cards: Vec::new() };
        let joiners = if is_numbered { &[][..] } else { &['/', '-'] };
        for span in spans {
            let list = respelt.remove_emphasis(text, without_comment(text, span.clone()));
            // Each of these methods returns whether the list has its form, and only one applies.
            if respelt.join_pairs(text, list.clone()) || respelt.cut_at_and(text, list.clone()) {
                continue;
            }
            // A slash is tried first, since the cards between slashes may hold dashes: `A-S/10-D`.
            for &joiner in joiners {
                if respelt.cut_at(text, list.clone(), joiner) {
                    break;
                }
            }
        }
        if respelt.text == text { None } else { Some(respelt) }
    }

    /// Whether each part that should be one card holds exactly one of those that were found in the
    /// respelt text. If not, the punctuation meant something else, and the respelling is dropped.
    pub(super) fn agrees_with(&self, found: &Found) -> bool {
        let mut starts: Vec<usize> = found.iter().map(|(_, span)| span.start).collect();
        starts.sort_unstable();
        let cards_before = |end: usize| starts.partition_point(|&start| start < end);
        self.single_cards.iter().all(|part| cards_before(part.end) - cards_before(part.start) == 1)
    }

    /// Blanks Markdown's `*` or `_` round the whole list, and returns the list inside them.
    fn remove_emphasis(&mut self, text: &str, span: TextSpan) -> TextSpan {
        let outer = trim(text, span.clone(), |c| is_separator(c) || c == '.');
        let inner = trim(text, outer.clone(), |c| c == '*' || c == '_');
        let opening = outer.start..inner.start;
        let closing = inner.end..outer.end;
        if opening.is_empty() || opening.len() != closing.len() {
            return span;
        }
        self.overwrite(opening, ' ');
        self.overwrite(closing, ' ');
        inner
    }

    /// Joins the two words in each innermost bracket into a card, if every one has two. Returns
    /// whether it did.
    fn join_pairs(&mut self, text: &str, span: TextSpan) -> bool {
        let pairs = innermost_brackets(text, span);
        let has_two_words = |pair: &TextSpan| WordSplitter::new(text, pair.clone()).count() == 2;
        if pairs.is_empty() || !pairs.iter().all(has_two_words) {
            return false;
        }
        for pair in pairs {
            for punctuation in find_all(text, pair.clone(), is_separator) {
                self.overwrite(punctuation, ' ');
            }
            self.single_cards.push(pair);
        }
        true
    }

    /// Cuts at an "and" before the last card, or at one between every two. Returns whether the list
    /// has an "and".
    fn cut_at_and(&mut self, text: &str, span: TextSpan) -> bool {
        let words = WordSplitter::new(text, span.clone()).map(|word| word.span);
        let ands: Vec<TextSpan> =
            words.skip(1).filter(|word| is_and(&text[word.clone()])).collect();
        match &ands[..] {
            [] => return false,
            [only] => {
                self.overwrite(only.clone(), ',');
                self.single_cards.push(only.end..span.end);
            }
            _ => self.cut(span, &ands),
        }
        true
    }

    /// Cuts at a character that stands between every two cards. Returns whether the list has that
    /// character.
    fn cut_at(&mut self, text: &str, span: TextSpan, joiner: char) -> bool {
        let joints = find_all(text, span.clone(), |c| fold(c) == joiner);
        if joints.is_empty() {
            return false;
        }
        self.cut(span, &joints);
        true
    }

    /// Puts a comma at each joint. The parts between them must each be one card.
    fn cut(&mut self, span: TextSpan, joints: &[TextSpan]) {
        let starts = [span.start].into_iter().chain(joints.iter().map(|joint| joint.end));
        let ends = joints.iter().map(|joint| joint.start).chain([span.end]);
        self.single_cards.extend(starts.zip(ends).map(|(start, end)| start..end));
        for joint in joints {
            self.overwrite(joint.clone(), ',');
        }
    }

    /// Replaces some text by an ASCII character, and by spaces for the rest of its bytes.
    fn overwrite(&mut self, span: TextSpan, with: char) {
        let padded = format!("{with}{}", " ".repeat(span.len() - 1));
        self.text.replace_range(span, &padded);
    }
}

/// The span of each character in a span that passes a test.
fn find_all(text: &str, span: TextSpan, test: impl Fn(char) -> bool) -> Vec<TextSpan> {
    let matches = text[span.clone()].match_indices(test);
    matches.map(|(at, found)| span.start + at..span.start + at + found.len()).collect()
}

/// The inside of each pair of brackets that holds no other brackets.
fn innermost_brackets(text: &str, span: TextSpan) -> Vec<TextSpan> {
    let mut insides = Vec::new();
    let mut start = None;
    for (at, c) in text[span.clone()].char_indices() {
        match c {
            '(' | '[' | '{' => start = Some(span.start + at + 1),
            ')' | ']' | '}' => {
                if let Some(start) = start.take() {
                    insides.push(start..span.start + at);
                }
            }
            _ => {}
        }
    }
    insides
}
