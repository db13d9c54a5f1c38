//! Reading the TOML of rules files and routine files, as people save it.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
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
    let plain = straighten(text);
    let table = DeTable::parse(&plain).map_err(|error| {
        let message = format!("this is not valid TOML: {}", printable(error.message()));
        fault(error.span().unwrap_or(0..0), message).advise(match text.contains('\0') {
            true => "save the file as UTF-8 text".into(),
            false => format!("write one `key = value` a line, with words in quotes: {example}"),
        })
    });
    table.and_then(|table| read(table.get_ref())).map_err(|error| widen_spans(error, text))
}

pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    let number = value.get_ref().as_integer()?;
    u64::from_str_radix(number.as_str(), number.radix()).ok()
}

/// Undoes what editors and word processors do to a file, keeping every byte offset.
fn straighten(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '“' | '‘' | '„' => plain.push_str("  \""),
            '”' | '’' => plain.push_str("\"  "),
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

/// Moves spans out to whole characters of the text as it was before straightening.
fn widen_spans(error: Error, text: &str) -> Error {
    error.moved(|span| text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end))
}

pub(crate) fn fault(span: Range<usize>, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidRules, message.into()).at(span)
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
