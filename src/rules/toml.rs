//! Reading the TOML of rules files and routine files, as people save it.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    advice::Advice,
    chars::is_invisible,
    error::{Error, ErrorKind, Result},
    limits,
    text::{nearest, printable, quoted},
};

pub(crate) type Table<'a> = DeTable<'a>;
pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// Gives a file's keys to `read`. `what` is the kind of file, and `example` a line of one.
pub(crate) fn parse<T>(
    text: &str,
    what: &str,
    example: &str,
    read: impl FnOnce(&Table) -> Result<T>,
) -> Result<T> {
    if text.len() > limits::RULES_BYTES {
        return Err(Error::new(ErrorKind::TooLarge, format!("a {what} file holds at most 1 MiB")));
    }
    let plain = plain_spaces(text);
    let straight = straighten_quotes(&plain);
    // A name may hold what looks like a closing quote, as `"Dragons’, eggs"` does.
    let table = DeTable::parse(&straight).or_else(|error| DeTable::parse(&plain).or(Err(error)));
    let table = table.map_err(|error| {
        let message = format!("this is not valid TOML: {}", printable(error.message()));
        let help = if text.contains('\0') {
            "save the file as UTF-8 text".into()
        } else {
            format!("write one `key = value` a line, with words in quotes: {example}")
        };
        fault(error.span().unwrap_or(0..0), message).advise(help)
    });
    table.and_then(|table| read(table.get_ref())).map_err(|error| widen_spans(error, text))
}

/// The text of a rules file or a routine file. Only its comments may hold bytes that aren't text.
#[cfg(feature = "unstable")]
pub fn decode_toml(bytes: &[u8]) -> Result<String> {
    use toml_parser::{Source, lexer::TokenKind};

    use crate::read::lines::{decode_with_faults, with_plain_line_ends};

    let (text, bad_places) = decode_with_faults(bytes);
    for token in Source::new(&text).lex().filter(|token| token.kind() != TokenKind::Comment) {
        let next_bad = bad_places.partition_point(|&place| place < token.span().start());
        if let Some(&place) = bad_places.get(next_bad)
            && place < token.span().end()
        {
            let line = with_plain_line_ends(&text[..place]).matches('\n').count() + 1;
            let error = Error::new(ErrorKind::Malformed, format!("line {line} is not UTF-8 text"));
            return Err(error.advise("save the file as UTF-8"));
        }
    }
    Ok(with_plain_line_ends(&text))
}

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
    let mut straight = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if !matches!(c, '“' | '”' | '„' | '‘' | '’') {
            straight.push(c);
            continue;
        }
        let before = text[..at].trim_end_matches([' ', '\t']);
        let after = text[at + c.len_utf8()..].trim_start_matches([' ', '\t']);
        let can_start = before.is_empty() || before.ends_with(['=', '[', '{', ',', '.', '\n']);
        let can_end =
            after.is_empty() || after.starts_with(['=', ']', '}', ',', '.', '#', '\r', '\n']);
        match (can_start, can_end) {
            (true, true) if matches!(c, '”' | '’') => straight.push_str("\"  "),
            (true, _) => straight.push_str("  \""),
            (false, true) => straight.push_str("\"  "),
            (false, false) => straight.push(c),
        }
    }
    straight
}

/// Moves spans out to whole characters of the text as it was before straightening.
fn widen_spans(error: Error, text: &str) -> Error {
    error.moved(|span| text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end))
}

pub(crate) fn fault(span: Range<usize>, message: impl Into<Advice>) -> Error {
    Error::new(ErrorKind::InvalidRules, message).at(span)
}

pub(crate) fn unknown_key(key: &str, span: Range<usize>, keys: &[&str]) -> Error {
    let lower = key.to_lowercase();
    let part_of = || keys.iter().copied().find(|k| k.contains(&lower) || lower.contains(k));
    let help = match nearest(&lower, keys.iter().copied()).or_else(part_of) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the keys are {}", keys.join(", ")),
    };
    fault(span, format!("there is no key {}", quoted(key))).advise(help)
}
