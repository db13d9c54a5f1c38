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

use crate::cli::report::{Failure, Result};

#[derive(Default)]
pub struct Output(Vec<u8>);

impl Output {
    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.0, "{text}");
    }

    /// Cards as the assistant knows them.
    #[inline(always)]
    pub fn laid(&mut self, writer: &LineWriter, laid: Laid<'_>) {
        writer.push_line(laid, &mut self.0);
    }

    /// A row as the magician sees it.
    #[inline]
    pub fn seen(&mut self, writer: &LineWriter, row: Row<'_>) {
        writer.push_seen(row, &mut self.0);
    }

    /// As [`Self::line`], without the cost of formatting.
    #[inline]
    pub fn word(&mut self, word: &str) {
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b'\n');
    }

    /// Writes what is waiting if there is a lot of it.
    #[inline]
    pub fn relieve(&mut self) -> Result<()> {
        if self.0.len() > 1 << 16 { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        // Stripping styles is slow, and plain results have none.
        let written = match memchr::memchr(0x1B, &self.0).is_some() {
            true => anstream::stdout().write_all(&self.0),
            false => io::stdout().write_all(&self.0),
        };
        self.0.clear();
        written.and_then(|()| io::stdout().flush()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::closed_pipe(),
            _ => Failure::system("write the output", &error),
        })
    }
}

/// Prints a line at once.
pub fn print(text: impl Display) -> Result<()> {
    let mut output = Output::default();
    output.line(text);
    output.flush()
}

/// Prints the line of a verdict. If nobody reads it, the exit status must still give it.
pub fn print_verdict(text: impl Display) -> Result<()> {
    print(text).or_else(|stop| if stop.is_closed_pipe() { Ok(()) } else { Err(stop) })
}

/// Cards as a JSON array of their names.
pub fn json_cards(deck: &Deck, cards: &[Card], style: Style) -> Value {
    cards.iter().map(|&card| deck.name(card, style)).collect()
}

/// The same, with how each lies.
pub fn json_placed(deck: &Deck, cards: &[Placed], style: Style) -> Value {
    cards.iter().map(|&card| placed_name(deck, card, style)).collect()
}
