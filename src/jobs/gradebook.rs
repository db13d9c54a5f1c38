//! What a teacher's tables share: counting mistakes, and writing names as CSV.

use crate::{chars::in_quotes, interface::Mistake, text::printable};

/// How often each mistake was made.
#[derive(Clone, Debug, Default)]
pub struct MistakeCounts(Vec<(Mistake, usize)>);

impl MistakeCounts {
    /// Counts one more of a mistake.
    pub fn add(&mut self, mistake: Mistake) {
        match self.0.iter_mut().find(|(known, _)| known.name == mistake.name) {
            Some((_, count)) => *count += 1,
            None => self.0.push((mistake, 1)),
        }
    }

    /// The mistake that was made most often. Of equally common ones, it is the first to be made.
    pub fn commonest(&self) -> Option<Mistake> {
        // `max_by_key` takes the last of equals.
        self.0.iter().rev().max_by_key(|(_, count)| *count).map(|(mistake, _)| *mistake)
    }
}

/// A user's text as a cell of a CSV file, which neither a spreadsheet nor a terminal will act on.
/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
pub fn text_cell(text: &str) -> String {
    let mut text = printable(&text.replace('\n', " ")).trim().to_owned();
    if is_formula(&text) {
        text.insert(0, '\'');
    }
    // In some countries a spreadsheet cuts cells at semicolons too.
    if text.contains([',', ';', '"']) { in_quotes(&text) } else { text }
}

/// Whether a spreadsheet would run this text as a formula.
pub(super) fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@'])
}
