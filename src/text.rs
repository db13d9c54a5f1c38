//! Wording: numbers, plurals, slips, and users' text made safe to print.

use std::{borrow::Cow, fmt};

use rapidfuzz::distance::osa;

/// Whether a character could move the cursor or reorder the text of a terminal.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to print: control characters become visible ones.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let visible = |c: char| match c {
        '\t' => ' ',
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or('\u{FFFD}'),
        c if is_control(c) => '\u{FFFD}',
        c => c,
    };
    text.chars().map(visible).collect()
}

/// A user's text, made short and printable, in backquotes.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// The choice that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let slips = (word.chars().count() / 3).min(3);
    let (measure, within) =
        (osa::BatchComparator::new(word.chars()), osa::Args::default().score_cutoff(slips));
    choices
        .into_iter()
        .filter(|choice| choice.len().abs_diff(word.len()) <= 2 * slips)
        .filter_map(|choice| Some((measure.distance_with_args(choice.chars(), &within)?, choice)))
        .min()
        .map(|(_, choice)| choice)
}

/// "1 card", "5 cards".
pub fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{} {noun}{}", grouped(&count), if count == "1" { "" } else { "s" })
}

/// "first", for the place 0.
pub(crate) fn ordinal(place: usize) -> &'static str {
    const WORDS: [&str; 8] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    WORDS.get(place).unwrap_or(&"later")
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
pub fn ungrouped(text: &str) -> Option<String> {
    let digits = text.replace([',', '_'], "");
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && (text == digits || text.replace('_', ",") == grouped(&digits))).then_some(digits)
}
