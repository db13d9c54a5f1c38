//! Marking a class's answers to a worksheet, from a table with a line for each pupil.
//!
//! ```text
//! Name,Sheet,1,2,3,4,5,6,7,8,9,10
//! Ada,3,7D,QS,,4C,9H,JC 8D 6H AD,…
//! ```
//!
//! `layout` decides which column is which, `answer` marks each cell, and `summary` sums the class
//! up. Nothing that can't be read is marked wrong. It is reported with its place in the text, and
//! [`corrected`] puts the teacher's correction there.

mod answer;
mod layout;
mod marks;
mod summary;

use std::collections::{HashMap, hash_map::Entry};

use self::layout::Layout;
pub use self::{
    answer::Verdict,
    marks::{Excerpt, MarkedAnswer, MarkedSheet, Marking, Obstacle, Pupil, corrected},
    summary::{CommonMistake, SheetScore},
};
use super::worksheet::{SheetNumber, Worksheet, role_in_problem};
use crate::{
    error::{Error, ErrorKind},
    phrase::say,
    read::{grid::GridRecord, lines::with_plain_line_ends},
    routine::Routine,
};

/// Marks a table. `sheet` is the sheet that everyone had, unless the table has a column of them. It
/// fails if the routine has no worksheet, or if the problems' columns can't be found.
pub fn mark_class(routine: &Routine, sheet: SheetNumber, table: &str) -> Result<Marking, Error> {
    let sheets = HashMap::from([(sheet, Worksheet::new(routine, sheet)?)]);
    let text = with_plain_line_ends(table);
    let layout = Layout::find(routine, &text)?;
    let mut marker = Marker {
        routine: routine.clone(),
        text: &text,
        layout: &layout,
        usual_sheet: sheet,
        sheets,
    };
    let mut pupils = Vec::new();
    for record in &layout.pupils {
        let parts = layout.names.iter().map(|&column| record.text_at(column));
        let name = parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        pupils.push(Pupil { line: record.line, name, sheet: marker.mark(record) });
    }
    let problems = layout.problems.keys().map(|&index| index as u64 + 1).collect();
    Ok(Marking { pupils, problems, reading: layout.report() })
}

/// Marks the records of one table.
struct Marker<'a> {
    routine: Routine,
    text: &'a str,
    layout: &'a Layout,
    usual_sheet: SheetNumber,
    /// The sheets that have been dealt so far.
    sheets: HashMap<SheetNumber, Worksheet>,
}

impl Marker<'_> {
    fn mark(&mut self, record: &GridRecord) -> Result<MarkedSheet, Obstacle> {
        if self.may_have_shifted(record) {
            let message = say!(
                marking_wrong_cell_count,
                cells = record.cells.len(),
                columns = self.layout.width
            );
            let excerpt = Excerpt::new(&self.text[record.span.clone()], &record.span, true);
            return Err(Obstacle { excerpt, error: Error::new(ErrorKind::Malformed, message) });
        }
        let number = match self.layout.sheet {
            Some(column) if self.has_answers(record) => {
                let obstacle =
                    |error| Obstacle { excerpt: Excerpt::of_cell(record, column), error };
                self.read_sheet_number(record.text_at(column)).map_err(obstacle)?
            }
            // An absent pupil needs no sheet.
            Some(column) => {
                self.read_sheet_number(record.text_at(column)).unwrap_or(self.usual_sheet)
            }
            None => self.usual_sheet,
        };

        let problems = &self.sheets[&number].problems;
        let mut answers = Vec::new();
        for (&index, &column) in &self.layout.problems {
            let problem = &problems[index];
            answers.push(MarkedAnswer {
                number: problem.number.get(),
                role: problem.role,
                cell: Excerpt::of_cell(record, column),
                verdict: answer::mark(&mut self.routine, problem, record.text_at(column)),
                solution: answer::solution_for(&self.routine, problem, record.text_at(column))
                    .clone(),
            });
        }
        Ok(MarkedSheet { number, answers })
    }

    fn has_answers(&self, record: &GridRecord) -> bool {
        self.layout.problems.values().any(|&column| !record.text_at(column).is_empty())
    }

    /// Whether a cell too many or too few may have moved the record's answers into the wrong
    /// columns. A record that only stops early or has blank cells to spare is fine, if all its
    /// answers read.
    fn may_have_shifted(&self, record: &GridRecord) -> bool {
        let Layout { width, problems, sheet, .. } = self.layout;
        if record.cells.len() == *width || !self.has_answers(record) && record.cells.len() < *width
        {
            return false;
        }
        let has_extra_text = record.cells.iter().skip(*width).any(|cell| !cell.text.is_empty());
        let lacks_sheet = sheet.is_some_and(|column| column >= record.cells.len());
        let is_unread = |(&index, &column): (&usize, &usize)| {
            let text = record.text_at(column);
            let role = role_in_problem(index);
            !text.is_empty() && answer::read(&self.routine, role, text).is_err()
        };
        has_extra_text || lacks_sheet || problems.iter().any(is_unread)
    }

    /// Reads a pupil's sheet number, and deals that sheet if it is new.
    fn read_sheet_number(&mut self, text: &str) -> Result<SheetNumber, Error> {
        let number: SheetNumber = text.parse()?;
        let sheet = match self.sheets.entry(number) {
            Entry::Occupied(dealt) => dealt.into_mut(),
            Entry::Vacant(place) => place.insert(Worksheet::new(&self.routine, number)?),
        };
        // A pupil who leaves out the B would be marked against other problems.
        if self.usual_sheet.is_distinct && !number.is_distinct && sheet.has_repeats() {
            let meant = SheetNumber { is_distinct: true, ..number };
            let message = say!(marking_sheet_lacks_letter, meant = meant.to_string());
            return Err(Error::new(ErrorKind::Ambiguous, message));
        }
        Ok(number)
    }
}
