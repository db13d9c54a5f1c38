//! Cutting a line of names into cells and words. Any punctuation may be part of a name, so each cut
//! asks the deck first.

use crate::{
    cards::{Card, names::Names},
    chars::{is_blank, is_delimiter, is_wrapping},
    limits,
    read::{
        cells,
        span::{TextSpan, trim},
    },
};

// How many characters of decoration are taken off a name, at most. There is one more after it, for
// a full stop.
const MOST_DECORATION_BEFORE: usize = 4;
const MOST_DECORATION_AFTER: usize = 5;

/// A word, or a quoted text. A name is a run of these from one cell.
pub(super) struct NameWord {
    pub(super) span: TextSpan,
    /// The index of its cell.
    pub(super) cell: usize,
}

/// The span from the first of these words to the last.
pub(super) fn span_of(words: &[NameWord]) -> TextSpan {
    words[0].span.start..words[words.len() - 1].span.end
}

/// Whether a character may stand round a name without being part of it.
fn is_decoration(c: char) -> bool {
    is_blank(c) || is_wrapping(c) || c == '.'
}

/// The card with this name, taking off as little of the quotes, brackets and full stop as it can.
pub(super) fn find_card(names: &Names, text: &str) -> Option<Card> {
    // No name is this long, even with wide characters and doubled quotes.
    if text.len() > 8 * limits::NAME_CHARS {
        return None;
    }
    let before = text.char_indices().take_while(|&(_, c)| is_decoration(c) && c != '.');
    let later_starts = before.take(MOST_DECORATION_BEFORE).map(|(at, c)| at + c.len_utf8());
    let after = text.char_indices().rev().take_while(|&(_, c)| is_decoration(c));
    let earlier_ends = after.take(MOST_DECORATION_AFTER).map(|(at, _)| at);
    for start in [0].into_iter().chain(later_starts) {
        for end in [text.len()].into_iter().chain(earlier_ends.clone()) {
            // In a text that is all decoration, the two ends may cross.
            if let Some(part) = text.get(start..end)
                && let Some(card) = find_as_in_csv(names, part)
            {
                return Some(card);
            }
        }
    }
    None
}

/// The card with this name, which may be escaped as in a CSV file.
fn find_as_in_csv(names: &Names, text: &str) -> Option<Card> {
    let unquoted = cells::unquote(text);
    if let Some(card) = names.find(&unquoted).or_else(|| names.find(text)) {
        return Some(card);
    }
    // A log puts an apostrophe before a name that a spreadsheet would run as a formula.
    names.find(unquoted.strip_prefix('\'')?)
}

/// Whether a span is one card's name, apart from any quotes, brackets or full stop round it.
fn is_name(names: &Names, text: &str, span: &TextSpan) -> bool {
    find_card(names, &text[span.clone()]).is_some()
}

/// The cells of these spans that hold more than punctuation.
pub(super) fn filled_cells(names: &Names, text: &str, spans: &[TextSpan]) -> Vec<TextSpan> {
    let mut filled = Vec::new();
    for span in spans {
        for cell in cells_of_span(names, text, span) {
            // A quoted cell that is no name may be a whole list.
            if cells::is_quoted(&text[cell.clone()]) && !is_name(names, text, &cell) {
                filled.extend(cut_at_delimiters(text, cell.start + 1..cell.end - 1));
            } else {
                filled.push(cell);
            }
        }
    }
    filled.retain(|cell| {
        is_name(names, text, cell) || !text[cell.clone()].chars().all(is_decoration)
    });
    filled
}

/// Cuts a span into cells. A name with a comma needs no quotes where it is the whole span, unless
/// its parts are names too.
fn cells_of_span(names: &Names, text: &str, span: &TextSpan) -> Vec<TextSpan> {
    let cells = cut_at_delimiters(text, span.clone());
    let is_one_name = cells.len() > 1
        && !cells.iter().all(|cell| is_name(names, text, cell))
        && is_name(names, text, span);
    if is_one_name { vec![span.clone()] } else { cells }
}

/// Cuts a span at every comma, semicolon, tab or bar that is outside quotes.
fn cut_at_delimiters(text: &str, span: TextSpan) -> Vec<TextSpan> {
    let mut cells = Vec::new();
    cells::split(text, span, is_delimiter, &mut cells);
    cells
}

/// Cuts cells into words at the spaces outside quotes. A word of nothing but brackets is left out,
/// unless it is a name.
pub(super) fn words_of_cells(names: &Names, text: &str, cells: &[TextSpan]) -> Vec<NameWord> {
    let mut words = Vec::new();
    for (cell, span) in cells.iter().enumerate() {
        let mut rest = trim(text, span.clone(), is_blank);
        // After a quote that is never closed, no later one is searched for its closing quote. That
        // keeps the time linear in the cell's length.
        let mut has_unclosed_quote = false;
        while !rest.is_empty() {
            let remaining = &text[rest.clone()];
            let mut quoted_length = 0;
            if remaining.starts_with('"') && !has_unclosed_quote {
                match cells::quoted_length(remaining) {
                    Some(length) => quoted_length = length,
                    None => has_unclosed_quote = true,
                }
            }
            let end = match remaining[quoted_length..].find(char::is_whitespace) {
                Some(space) => rest.start + quoted_length + space,
                None => rest.end,
            };
            let word = &text[rest.start..end];
            let is_bracket = word.chars().all(|c| "[]()".contains(c)) && names.find(word).is_none();
            if !is_bracket {
                words.push(NameWord { span: rest.start..end, cell });
            }
            rest = trim(text, end..rest.end, is_blank);
        }
    }
    words
}
