//! Standard output, buffered until the command would wait or ends.

use std::{
    fmt::Display,
    io::{self, Write},
};

use cheney::{
    Card, Deck, Style,
    unstable::{
        row::{Laid, Placed, Row},
        text::{LineWriter, placed_name},
    },
};
use serde_json::Value;

use crate::cli::report::{CommandError, Result};

/// [`Output::flush_if_full`] lets this many bytes wait.
const BUFFER_BYTES: usize = 1 << 16;

/// The byte that starts a terminal's code for a style.
const ESCAPE: u8 = 0x1B;

/// Lines that are waiting to be printed. Dropping it prints nothing, so end with [`Self::flush`].
#[derive(Default)]
pub struct Output {
    buffer: Vec<u8>,
}

impl Output {
    /// Adds a line of text.
    pub fn line(&mut self, text: impl Display) {
        // Writing to a `Vec` can't fail.
        let _ = writeln!(self.buffer, "{text}");
    }

    /// Adds a line of cards as the assistant knows them, with the faces of those that lie face down.
    #[inline]
    pub fn laid_line(&mut self, writer: &LineWriter, laid: Laid<'_>) {
        writer.push_line(laid, &mut self.buffer);
    }

    /// Adds a line with a row as the magician sees it, which gives no face for a face-down card.
    #[inline]
    pub fn seen_line(&mut self, writer: &LineWriter, row: Row<'_>) {
        writer.push_seen(row, &mut self.buffer);
    }

    /// Like [`Self::line`], but without the cost of formatting.
    #[inline]
    pub fn literal_line(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
        self.buffer.push(b'\n');
    }

    /// Prints the waiting lines if there are a lot of them. A loop that adds lines calls this each
    /// time round, so that the buffer stays small and the writes stay few.
    #[inline]
    pub fn flush_if_full(&mut self) -> Result<()> {
        if self.buffer.len() > BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    /// Prints the waiting lines.
    pub fn flush(&mut self) -> Result<()> {
        let written = write_to_stdout(&self.buffer);
        self.buffer.clear();
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => CommandError::closed_pipe(),
            _ => CommandError::system("write the output", &error),
        })
    }
}

/// Writes the bytes at once. Their colours are kept only if the output can show them.
fn write_to_stdout(bytes: &[u8]) -> io::Result<()> {
    // `anstream` strips the styles if the output isn't a terminal. That is slow, so text without
    // styles goes around it.
    let has_styles = memchr::memchr(ESCAPE, bytes).is_some();
    if has_styles {
        anstream::stdout().write_all(bytes)?;
    } else {
        io::stdout().write_all(bytes)?;
    }
    io::stdout().flush()
}

/// Prints a line at once.
pub fn print(text: impl Display) -> Result<()> {
    let mut output = Output::default();
    output.line(text);
    output.flush()
}

/// Prints the line of a verdict. A closed pipe doesn't stop the command here, because the exit
/// status must still give the verdict.
pub fn print_verdict(text: impl Display) -> Result<()> {
    match print(text) {
        Err(error) if error.is_closed_pipe() => Ok(()),
        printed => printed,
    }
}

/// Cards as a JSON array of their names.
pub fn json_cards(deck: &Deck, cards: &[Card], style: Style) -> Value {
    cards.iter().map(|&card| deck.name(card, style)).collect()
}

/// Cards as a JSON array of their names, each with a mark if it lies face down or turned.
pub fn json_placed(deck: &Deck, cards: &[Placed], style: Style) -> Value {
    cards.iter().map(|&card| placed_name(deck, card, style)).collect()
}
