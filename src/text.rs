//! Helpers for text: writing numbers, matching misspelt words, and making a user's text safe to
//! print.

use std::{borrow::Cow, fmt};

use rapidfuzz::distance::osa;

/// How many characters of a user's text a message quotes.
const MOST_QUOTED: usize = 40;

/// Whether a character could move the cursor or reorder the text of a terminal.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to print: control characters become visible ones.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    text.chars().map(visible).collect()
}

/// The character itself if it is safe to print, or else a harmless one to stand for it.
fn visible(c: char) -> char {
    match c {
        '\t' => ' ',
        // Unicode's Control Pictures block has a symbol for each of these, such as ␛.
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER),
        c if is_control(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}

/// A user's text, made short and printable, in backquotes.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// The choice that `word` is most likely a misspelling of, if any is close.
///
/// An edit adds, drops or changes a character, or swaps two neighbours. One edit is allowed for
/// every three characters, up to three edits. A tie goes to the choice that sorts first.
pub(crate) fn nearest<'a>(
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let most_edits = (word.chars().count() / 3).min(3);
    let comparator = osa::BatchComparator::new(word.chars());
    let cutoff = osa::Args::default().score_cutoff(most_edits);
    let mut close_choices = Vec::new();
    for choice in choices {
        // Comparing lengths is cheap, and rules out most choices. It allows two bytes an edit.
        if choice.len().abs_diff(word.len()) > 2 * most_edits {
            continue;
        }
        if let Some(edits) = comparator.distance_with_args(choice.chars(), &cutoff) {
            close_choices.push((edits, choice));
        }
    }
    close_choices.into_iter().min().map(|(_, choice)| choice)
}

/// A count with its noun: "1 card", "1,000 cards". It only adds an `s`, so it is for English that
/// stays in the code. A message of the catalogue chooses its own plural.
pub fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{} {noun}{}", grouped(&count), if count == "1" { "" } else { "s" })
}

/// A whole number with commas between the thousands.
pub fn grouped(number: impl fmt::Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The digits of a whole number, which may have commas or underscores between its thousands.
/// `None` for any other text, such as `12,34`.
pub fn ungrouped(text: &str) -> Option<String> {
    let digits = text.replace([',', '_'], "");
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number {
        return None;
    }
    let is_well_grouped = text == digits || text.replace('_', ",") == grouped(&digits);
    if is_well_grouped { Some(digits) } else { None }
}
