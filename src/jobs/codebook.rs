//! Reading a codebook, which is a strategy written out hand by hand. Its lines are written as the
//! answers that `check` reads.
//!
//! A front end that streams its input makes a reader with [`Codebook::reader`], and gives each
//! entry to [`Codebook::add_entry`]. For a text that is all in memory, [`Codebook::add_text`] does
//! both.

use std::num::NonZeroU64;

use super::whole_text::read_entries;
use crate::{
    error::Result,
    methods::codebook::book::Codebook,
    phrase::say,
    read::{
        ReadOptions,
        entry::{Entry, Want},
        file::Batch,
    },
};

impl Codebook {
    /// A reader for this codebook's lines. They may be a worksheet that is only partly filled in.
    pub fn reader(&self) -> Batch {
        let read_options = ReadOptions { is_worksheet: true, ..ReadOptions::default() };
        Batch::new(self.trick(), Want::Answers, NonZeroU64::MIN, read_options)
    }

    /// Adds an entry that the reader gave. `line` is the number of its line, which is kept for
    /// reporting what is wrong with the codebook.
    pub fn add_entry(&mut self, line: usize, entry: &Entry) -> Result<()> {
        self.add(line, entry.dealt.as_ref(), &entry.cards)
    }

    /// Adds all the lines of a text, or fails at one that can't be read. A line that looks like a
    /// title is refused too, since the caller can't tell its user that a line was skipped.
    pub fn add_text(&mut self, text: &str) -> Result<()> {
        let name_line = |line: usize| say!(text_codebook_line, line);
        let passed_over = read_entries(self.reader(), text, name_line, |line, entry| {
            self.add_entry(line, entry)
        })?;
        match passed_over.first_title_error() {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }
}
