//! Reading the TOML of rules files and routine files, as people save it.
//!
//! A file that has been through a word processor has curly quotes and odd spaces. These are
//! replaced before parsing. Each replacement takes as many bytes as the original, so that an
//! error's span still points into the user's own text.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    advice::SettingsPhrase,
    chars::is_invisible,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::{Choice, say},
    text::{nearest, printable, quoted},
};

pub(crate) type Table<'a> = DeTable<'a>;
pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// The kinds of TOML file. They differ only in how errors are worded.
#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Rules,
    Routine,
}

impl FileKind {
    /// The argument with which an error's message chooses between its wordings for the two kinds.
    fn choice(self) -> Choice {
        match self {
            Self::Rules => Choice("rules"),
            Self::Routine => Choice("routine"),
        }
    }

    /// A valid line of such a file, to show someone whose file isn't TOML.
    fn example_line(self) -> &'static str {
        match self {
            Self::Rules => r#"ace = "high""#,
            Self::Routine => r#"method = "suits""#,
        }
    }
}

/// Parses a file, and passes its top-level table to `read`.
pub(crate) fn parse<T>(
    text: &str,
    kind: FileKind,
    read: impl FnOnce(&Table) -> Result<T>,
) -> Result<T> {
    if text.len() > limits::RULES_BYTES {
        return Err(Error::new(ErrorKind::TooLarge, say!(toml_too_large, kind = kind.choice())));
    }
    let plain = plain_spaces(text);
    let straight = straighten_quotes(&plain);
    // Straightening spoils a name that holds what looks like a closing quote, as `"Dragons’, eggs"`
    // does. So if the straightened text doesn't parse, it is tried with its own quotes.
    let parsed = DeTable::parse(&straight).or_else(|error| DeTable::parse(&plain).or(Err(error)));
    let result = match parsed {
        Ok(table) => read(table.get_ref()),
        Err(error) => Err(syntax_error(&error, text, kind)),
    };
    result.map_err(|error| widen_spans(error, text))
}

/// Turns the TOML parser's error into ours, with advice on what the file should look like.
fn syntax_error(error: &toml::de::Error, text: &str, kind: FileKind) -> Error {
    let message = say!(toml_invalid, reason = printable(error.message()).into_owned());
    // Null characters suggest a binary file, or UTF-16 without a byte-order mark.
    let advice = if text.contains('\0') {
        say!(toml_binary_advice)
    } else {
        say!(toml_invalid_advice, example = kind.example_line())
    };
    error_at(error.span().unwrap_or(0..0), message).advise(advice)
}

/// Decodes the bytes of a rules file or a routine file, and makes its line ends plain. Bytes that
/// aren't text are allowed in a comment, where they change nothing, and are an error anywhere else.
#[cfg(feature = "unstable")]
pub fn decode_toml(bytes: &[u8]) -> Result<String> {
    use toml_parser::{Source, lexer::TokenKind};

    use crate::read::lines::{decode_with_bad_offsets, with_plain_line_ends};

    // The offsets are those of the characters that stand for bad bytes, in ascending order.
    let (text, bad_offsets) = decode_with_bad_offsets(bytes);
    for token in Source::new(&text).lex().filter(|token| token.kind() != TokenKind::Comment) {
        let next_bad = bad_offsets.partition_point(|&offset| offset < token.span().start());
        if let Some(&offset) = bad_offsets.get(next_bad)
            && offset < token.span().end()
        {
            let line = with_plain_line_ends(&text[..offset]).matches('\n').count() + 1;
            let error = Error::new(ErrorKind::Malformed, say!(toml_not_utf8, line));
            return Err(error.advise(say!(toml_not_utf8_advice)));
        }
    }
    Ok(with_plain_line_ends(&text))
}

/// The value, if it is an integer that isn't negative and fits in 64 bits.
pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    let number = value.get_ref().as_integer()?;
    u64::from_str_radix(number.as_str(), number.radix()).ok()
}

/// Replaces the odd spaces and line ends that editors leave, keeping every byte offset.
fn plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() != Some(&'\n') => plain.push('\n'),
            // This is the end-of-file mark of old Windows programs.
            '\u{1A}' => plain.push(' '),
            c if !c.is_ascii() && (c.is_whitespace() || is_invisible(c)) => {
                plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
            }
            c => plain.push(c),
        }
    }
    plain
}

/// Straightens the curly quotes that a word processor puts round a string, keeping every byte
/// offset. Only a quote that stands where a string could start or end is touched, so the
/// apostrophe of `“Dragon’s egg”` stays.
fn straighten_quotes(text: &str) -> String {
    // A curly quote takes three bytes, so two spaces pad the straight one, outside the string.
    const OPENING: &str = "  \"";
    const CLOSING: &str = "\"  ";

    let mut straight = String::with_capacity(text.len());
    for (offset, c) in text.char_indices() {
        if !matches!(c, '“' | '”' | '„' | '‘' | '’') {
            straight.push(c);
            continue;
        }
        let before = text[..offset].trim_end_matches([' ', '\t']);
        let after = text[offset + c.len_utf8()..].trim_start_matches([' ', '\t']);
        let can_open = before.is_empty() || before.ends_with(['=', '[', '{', ',', '.', '\n']);
        let can_close =
            after.is_empty() || after.starts_with(['=', ']', '}', ',', '.', '#', '\r', '\n']);
        // Where a quote could do either, its shape decides.
        let looks_closing = matches!(c, '”' | '’');
        if can_close && (looks_closing || !can_open) {
            straight.push_str(CLOSING);
        } else if can_open {
            straight.push_str(OPENING);
        } else {
            straight.push(c);
        }
    }
    straight
}

/// Widens an error's spans to whole characters of the original text. A span may start or end in
/// the padding of a replaced character.
fn widen_spans(error: Error, text: &str) -> Error {
    error.moved(|span| text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end))
}

/// An error at this place in a rules file or a routine file.
pub(crate) fn error_at(span: Range<usize>, message: impl Into<SettingsPhrase>) -> Error {
    Error::new(ErrorKind::InvalidRules, message).at(span)
}

/// The error for a key that isn't one of `known_keys`. It suggests a key that is spelt nearly the
/// same, or else one that holds this key or is held in it.
pub(crate) fn unknown_key(key: &str, span: Range<usize>, known_keys: &[&str]) -> Error {
    let typed = key.to_lowercase();
    let overlaps = |known: &&str| known.contains(&typed) || typed.contains(known);
    let suggestion = nearest(&typed, known_keys.iter().copied())
        .or_else(|| known_keys.iter().copied().find(overlaps));
    let advice = match suggestion {
        Some(suggestion) => say!(toml_did_you_mean, key = suggestion),
        None => say!(toml_keys, keys = known_keys.join(", ")),
    };
    error_at(span, say!(toml_unknown_key, key = quoted(key))).advise(advice)
}
