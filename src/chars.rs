//! The classes of characters that reading and writing cards agree on.

/// What may stand between a hand and its answer.
pub(crate) const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// Characters that take no room: variation selectors, direction marks, a stray byte-order mark,
/// and the end-of-file mark of old Windows programs.
pub(crate) const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202C}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Whether a character is white space or invisible.
#[inline]
pub(crate) const fn is_blank(c: char) -> bool {
    // Nearly every character is visible ASCII, so that is ruled out first.
    !c.is_ascii_graphic() && (c.is_whitespace() || is_invisible(c))
}

/// Replaces a full-width form, a dash or East Asian punctuation with the ASCII character that it
/// stands for, and puts ASCII letters in lower case. Any other character stays as it is.
#[inline]
pub(crate) const fn fold(c: char) -> char {
    let ascii = match c {
        // The full-width forms are in the same order as ASCII, at a fixed offset.
        '！'..='～' => (c as u32 - 0xFEE0) as u8 as char,
        '‐'..='—' | '−' => '-',
        '、' => ',',
        '。' => '.',
        c => c,
    };
    ascii.to_ascii_lowercase()
}

/// A word in the form in which the reader compares it: without invisible characters, and with
/// [`fold`] applied to the rest.
pub(crate) fn folded(word: &str) -> String {
    word.chars().filter(|&c| !is_invisible(c)).map(fold).collect()
}

/// Whether a character may separate the cells of a table.
pub(crate) const fn is_delimiter(c: char) -> bool {
    matches!(fold(c), ',' | ';' | '\t' | '|')
}

/// Whether a character is a quote or a bracket, which may stand round a card or a list of cards.
pub(crate) const fn is_wrapping(c: char) -> bool {
    matches!(fold(c), '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '‘'..='„' | '«' | '»')
}

/// Whether a character may stand between cards and is no part of one.
pub(crate) const fn is_separator(c: char) -> bool {
    is_blank(c) || is_delimiter(c) || is_wrapping(c)
}

/// Whether a card's name must be written in quotes, because the reader would otherwise take part of
/// it for punctuation.
pub(crate) fn needs_quotes(name: &str) -> bool {
    name.contains(|c| is_delimiter(c) || c == '"')
        || ARROWS.iter().any(|arrow| name.contains(arrow))
}

/// A name quoted as in CSV.
pub(crate) fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
