//! Lines that hold no record: blank ones, and comments.

use super::{header::Header, note::Note};
use crate::{
    cards::Faces,
    chars::{is_blank, is_delimiter, is_separator},
    limits,
    phrase::say,
    read::{entry::Reader, typos::is_spreadsheet_error},
};

/// Whether a line may be blank or a comment, or too long to read. Nearly all lines start with a
/// letter or a digit, and are none of those.
#[inline]
pub(super) fn needs_closer_look(line: &str) -> bool {
    // Testing a `char` would branch on letter or digit, which shuffled cards make unpredictable.
    let starts_plainly = line.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
    !starts_plainly || line.len() > limits::LINE_BYTES
}

/// Whether a line is neither blank nor a comment.
pub(super) fn is_record(line: &str, reader: &mut Reader) -> bool {
    !needs_closer_look(line) || !holds_nothing(line, reader) && comment_text(line, reader).is_none()
}

/// Whether a comment may be a header whose first column is named `#`.
pub(super) fn may_be_header(line: &str) -> bool {
    let after_mark = line.split_once('#').map_or("", |(_, rest)| rest);
    after_mark.trim_start_matches([' ', '"']).starts_with(is_delimiter)
}

/// Whether a line is blank, a spreadsheet's empty row, the rule under a Markdown table's header, or
/// the bracket of a list that has one hand a line.
pub(super) fn holds_nothing(line: &str, reader: &mut Reader) -> bool {
    let is_rule = || {
        let has_only_dashes = line.chars().all(|c| is_separator(c) || c == '-' || c == ':');
        has_only_dashes && line.contains('|') && line.contains("--")
    };
    (line.chars().all(is_separator) || is_rule()) && !holds_names(line, reader)
}

/// The text after the `#`, if the line is a comment.
///
/// Two kinds of record start with `#` too: one whose first cell is a spreadsheet's error, and one
/// that is numbered, as in `#1 JC 8D 6H AD`.
pub(super) fn comment_text<'a>(line: &'a str, reader: &mut Reader) -> Option<&'a str> {
    let start = line.trim_start_matches(|c| is_blank(c) || c == '"');
    let text = start.strip_prefix('#')?;
    let first_cell = start.split(|c| is_delimiter(c) || c == '"').next().unwrap_or_default();
    // A name that starts with a quote is written `"""#…`.
    let is_name = line.trim_start().starts_with("\"\"\"") && holds_names(line, reader);
    if is_spreadsheet_error(first_cell.trim_end()) || is_numbered_record(text, reader) || is_name {
        return None;
    }
    Some(text)
}

/// Whether the text after a `#` is a number and then cards, right or wrong.
fn is_numbered_record(text: &str, reader: &mut Reader) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = rest.len() < text.len()
        && rest.starts_with(|c: char| is_separator(c) || matches!(c, ':' | '.'));
    if !has_number {
        return false;
    }
    // In `#7 of hearts, 2 of clubs, …` the number is part of a card, and the line is commented out.
    let is_commented_out = reader.read_line(text).is_ok() && reader.ignored_label.take().is_none();
    let rest = rest.trim_start_matches([':', '.']);
    let is_list_item = text[..text.len() - rest.len()].ends_with([':', '.']);
    (is_list_item || !is_commented_out)
        && rest.contains(|c| !is_separator(c))
        && reader.scanner.resembles_cards(rest, reader.show)
}

/// Whether the deck has names of its own and the line holds one. Such a name may be all
/// punctuation, so a line that looks empty may be cards.
fn holds_names(line: &str, reader: &mut Reader) -> bool {
    matches!(reader.scanner.deck.faces, Faces::Named(_)) && reader.scanner.has_any_card(line)
}

/// The note for a comment that may not have been meant as one, because it holds cards or looks like
/// a header. `comment` is the text after the `#`.
pub(super) fn note_for(comment: &str, reader: &mut Reader) -> Option<Note> {
    let is_record = reader.read_line(comment).is_ok();
    // That was only a trial, so any label that it found must not be reported.
    reader.ignored_label = None;
    let fewest = reader.show.max(2);
    let cards = reader.scanner.find_cards_among_words(comment, 0..comment.len(), fewest);
    if is_record || cards.len() >= fewest {
        return Some(Note::new(say!(reader_comment_has_cards)));
    }
    if Header::candidates(comment).iter().any(|header| header.count_card_names() > 1) {
        return Some(Note::new(say!(reader_comment_is_no_header)));
    }
    None
}
