//! Bytes into text and lines. The text is UTF-8, or UTF-16 if a byte-order mark says so.

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::limits;

/// Adds the text of some bytes to `text`. Each run of bytes that isn't text becomes U+FFFD, and its
/// offset in `text` is returned. `is_last` says that no more bytes will follow.
fn decode_into(
    decoder: &mut Decoder,
    bytes: &[u8],
    is_last: bool,
    text: &mut String,
) -> Vec<usize> {
    let mut bad_offsets = Vec::new();
    let mut rest = bytes;
    loop {
        // No byte makes more than three, and the decoder may still hold a few from last time.
        text.reserve(3 * rest.len() + 16);
        let (result, read) = decoder.decode_to_string_without_replacement(rest, text, is_last);
        rest = &rest[read..];
        match result {
            DecoderResult::InputEmpty => return bad_offsets,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                bad_offsets.push(text.len());
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
    }
}

/// A whole file as text, and the offsets in that text where its bytes weren't text. The TOML reader
/// uses those to allow bad bytes in a comment and nowhere else.
pub(crate) fn decode_with_bad_offsets(bytes: &[u8]) -> (String, Vec<usize>) {
    let mut text = String::new();
    let is_last = true;
    let bad_offsets = decode_into(&mut UTF_8.new_decoder(), bytes, is_last, &mut text);
    (text, bad_offsets)
}

/// A whole file as text, with `\n` for every line end, and U+FFFD for bytes that aren't text.
pub fn decode(bytes: &[u8]) -> String {
    with_plain_line_ends(&decode_with_bad_offsets(bytes).0)
}

/// The text with `\n` for every line end.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Takes an input's bytes as they come, and gives out each line as soon as it ends, in constant
/// memory.
///
/// Bytes that aren't text become U+FFFD. A line that passes the limit is given out at once, since
/// it may never end, and the rest of it is dropped.
pub struct Lines {
    decoder: Decoder,
    /// The unfinished line, and then the text just decoded.
    text: String,
    /// Whether the last line ended in `\r`, so that a `\n` next belongs to it.
    is_after_return: bool,
    /// Whether the unfinished line has been given out already.
    is_dropping: bool,
    /// How many lines have ended.
    count: usize,
    first_bad_line: Option<usize>,
}

impl Default for Lines {
    /// The state before any input. The decoder changes to UTF-16 by itself at a byte-order mark.
    fn default() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            is_after_return: false,
            is_dropping: false,
            count: 0,
            first_bad_line: None,
        }
    }
}

impl Lines {
    /// The number, from 1, of the first line so far that has bytes which aren't text.
    pub fn first_bad_line(&self) -> Option<usize> {
        self.first_bad_line
    }

    /// Calls `each` with every line that these bytes complete, until it fails. No bytes means the
    /// end of the input, after which this must not be called again.
    #[inline]
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        mut each: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_last = bytes.is_empty();
        let new_from = self.text.len();
        let bad_offsets = decode_into(&mut self.decoder, bytes, is_last, &mut self.text);
        if self.first_bad_line.is_none()
            && let Some(&offset) = bad_offsets.first()
        {
            self.first_bad_line = Some(self.line_at(offset));
        }

        // The unfinished line has no line end, so only the new text is searched.
        let mut start = 0;
        for offset in memchr::memchr2_iter(b'\n', b'\r', &self.text.as_bytes()[new_from..]) {
            let end = new_from + offset;
            let is_return = self.text.as_bytes()[end] == b'\r';
            if self.is_dropping {
                self.is_dropping = false;
                self.count += 1;
            } else if is_return || start < end || !self.is_after_return {
                // This is any line end but the `\n` of a `\r\n`, whose line has been given out.
                self.count += 1;
                each(&self.text[start..end])?;
            }
            start = end + 1;
            self.is_after_return = is_return;
        }
        self.text.drain(..start);

        if self.text.len() > limits::LINE_BYTES && !self.is_dropping {
            self.is_dropping = true;
            each(&self.text)?;
        }
        if self.is_dropping {
            self.text.clear();
        }
        if is_last && !self.text.is_empty() { each(&self.text) } else { Ok(()) }
    }

    /// The number of the line that holds this offset in the text that is not yet given out.
    #[cold]
    fn line_at(&self, offset: usize) -> usize {
        let before = &self.text[..offset];
        // A `\r\n` may have been split between two calls, and its line has been counted already.
        let finishes_line_end =
            self.is_after_return && !self.is_dropping && before.starts_with('\n');
        let line_ends = with_plain_line_ends(before).matches('\n').count();
        self.count + line_ends - usize::from(finishes_line_end) + 1
    }
}
