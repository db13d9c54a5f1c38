//! Bytes into lines of text, in constant memory: any byte-order mark, any line ends.

use encoding_rs::{Decoder, UTF_8};

use crate::limits;

/// Takes an input's bytes as they come, and gives out each line as soon as it ends.
///
/// Bytes that aren't text become U+FFFD. A line that passes the limit is given out at once, since
/// it may never end, and the rest of it is dropped.
pub struct Lines {
    decoder: Decoder,
    /// The unfinished line, and then the text just decoded.
    text: String,
    after_return: bool,
    /// Whether the unfinished line has been given out already.
    is_dropping: bool,
}

impl Default for Lines {
    fn default() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            after_return: false,
            is_dropping: false,
        }
    }
}

impl Lines {
    /// Calls `each` with every line that these bytes complete, until it fails. No bytes means the
    /// end of the input, after which this must not be called again.
    #[inline]
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        mut each: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let old = self.text.len();
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = self.decoder.decode_to_string(bytes, &mut self.text, bytes.is_empty());
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &self.text.as_bytes()[old..]) {
            let (end, is_return) = (old + end, self.text.as_bytes()[old + end] == b'\r');
            if self.is_dropping {
                self.is_dropping = false;
            } else if is_return || start < end || !self.after_return {
                each(&self.text[start..end])?;
            }
            (start, self.after_return) = (end + 1, is_return);
        }
        self.text.drain(..start);
        if self.text.len() > limits::LINE_BYTES && !self.is_dropping {
            self.is_dropping = true;
            each(&self.text)?;
        }
        if self.is_dropping {
            self.text.clear();
        }
        if bytes.is_empty() && !self.text.is_empty() { each(&self.text) } else { Ok(()) }
    }
}

/// A whole file as text, with `\n` for every line end. It does without the decoder of [`Lines`],
/// which would bring the tables of every other encoding into the page.
pub fn decode(bytes: &[u8]) -> String {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}
