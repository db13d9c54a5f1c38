//! Deciding, once for the whole table, which columns hold the names, the sheets and the problems.
//!
//! The problems' columns are found by their names if a header numbers them, as `Q1` or `7. Which
//! row?` do. Otherwise they are the ten neighbouring columns whose cells read best as five
//! magician's answers and then five assistant's. If neither settles it, the table is refused.

use std::{collections::BTreeMap, ops::Range};

use super::answer;
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    jobs::worksheet::{PROBLEMS, PROBLEMS_PER_ROLE, SheetNumber, role_in_problem},
    phrase::say,
    read::{
        grid::{self, GridRecord},
        vocabulary::ClassColumn,
    },
    routine::Routine,
    text::quoted,
};

/// Of delimiters that fit equally well the first is taken, since answers may have commas in them.
const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// The layout is decided from this many records.
const SAMPLE: usize = 50;

/// The column of each problem that the table has, by the problem's index from 0.
type ProblemColumns = BTreeMap<usize, usize>;

/// A class's table, and what each of its columns holds.
pub(super) struct Layout {
    /// The records above the header, or else above the first pupil.
    titles: Vec<GridRecord>,
    header: Option<GridRecord>,
    pub(super) pupils: Vec<GridRecord>,
    pub(super) problems: ProblemColumns,
    /// Several columns may make up a name.
    pub(super) names: Vec<usize>,
    pub(super) sheet: Option<usize>,
    /// How many cells a record should have.
    pub(super) width: usize,
}

impl Layout {
    /// Cuts the text at the delimiter under which most pupils' lines fit a layout.
    pub(super) fn find(routine: &Routine, text: &str) -> Result<Self> {
        let layouts = DELIMITERS
            .into_iter()
            .filter_map(|delimiter| Self::of_records(routine, grid::records(text, delimiter)));
        // `max_by_key` takes the last of equals.
        layouts.rev().max_by_key(|layout| layout.count_answers(routine)).ok_or_else(|| {
            Error::new(ErrorKind::Malformed, say!(marking_no_layout))
                .advise(say!(marking_add_header))
        })
    }

    fn of_records(routine: &Routine, mut records: Vec<GridRecord>) -> Option<Self> {
        let sample = &records[..records.len().min(SAMPLE)];
        let (problems, first_pupil, has_header) =
            by_header(routine, sample).or_else(|| by_cells(routine, sample))?;
        let mut pupils = records.split_off(first_pupil);
        let header = if has_header { records.pop() } else { None };
        if let Some(header) = &header {
            // Where two classes' files are joined, the header comes again.
            pupils.retain(|pupil| !texts(pupil).eq(texts(header)));
        }
        let width = header.as_ref().map_or_else(|| usual_width(&pupils), |it| it.cells.len());
        let mut layout = Self {
            titles: records,
            header,
            pupils,
            problems,
            names: Vec::new(),
            sheet: None,
            width,
        };
        layout.sheet = layout.find_sheet_column();
        layout.names = layout.find_name_columns();
        Some(layout)
    }

    fn count_answers(&self, routine: &Routine) -> usize {
        let sample = self.pupils.iter().take(SAMPLE);
        sample.map(|pupil| count_answers(routine, &self.problems, pupil)).sum()
    }

    /// The columns that have no part yet.
    fn spare_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|column| {
            let is_problem = self.problems.values().any(|taken| taken == column);
            !is_problem && self.sheet != Some(*column) && !self.names.contains(column)
        })
    }

    /// The cells of a column that aren't blank.
    fn filled_cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.pupils.iter().map(move |pupil| pupil.text_at(column)).filter(|text| !text.is_empty())
    }

    /// Whether most of a column's filled cells pass a test.
    fn mostly(&self, column: usize, passes: impl Fn(&str) -> bool) -> bool {
        let passing = self.filled_cells(column).filter(|text| passes(text)).count();
        2 * passing > self.filled_cells(column).count()
    }

    fn is_headed(&self, column: usize, kind: ClassColumn) -> bool {
        self.header.as_ref().is_some_and(|header| kind.is_named_in(header.text_at(column)))
    }

    /// The column that is named for the sheet. Without a header, it is one of such numbers between
    /// the name and the answers. A column that everyone has left blank doesn't count.
    fn find_sheet_column(&self) -> Option<usize> {
        let is_sheet = |&column: &usize| match self.header {
            Some(_) => self.is_headed(column, ClassColumn::Sheet),
            None => {
                let is_before_answers = self.problems.get(&0) == Some(&(column + 1));
                column > 0 && is_before_answers && self.mostly(column, is_sheet_number)
            }
        };
        self.spare_columns().filter(is_sheet).find(|&it| self.filled_cells(it).next().is_some())
    }

    /// The columns that are headed as names. Failing that, the first column of words, or else the
    /// first of any kind.
    fn find_name_columns(&self) -> Vec<usize> {
        let filled = || self.spare_columns().filter(|&it| self.filled_cells(it).next().is_some());
        let headed: Vec<usize> =
            filled().filter(|&it| self.is_headed(it, ClassColumn::Pupil)).collect();
        if !headed.is_empty() {
            return headed;
        }
        let has_words = |&it: &usize| self.mostly(it, |text| text.starts_with(char::is_alphabetic));
        Vec::from_iter(filled().find(has_words).or(filled().next()))
    }

    /// Statements of how the table is read, and of all that is passed over.
    pub(super) fn report(&self) -> Vec<SettingsPhrase> {
        let mut statements = Vec::new();
        if !self.names.is_empty() {
            statements.push(say!(marking_names_from, columns = self.list(self.names.clone())));
        }
        if let Some(column) = self.sheet {
            statements.push(say!(marking_sheets_from, columns = self.list([column])));
        }
        let columns = self.list(self.problems.values().copied());
        statements.push(say!(marking_answers_from, columns));
        let ignored = self.spare_columns().filter(|&it| self.filled_cells(it).next().is_some());
        let ignored: Vec<usize> = ignored.collect();
        if !ignored.is_empty() {
            statements.push(say!(reader_ignoring_columns, columns = self.list(ignored)));
        }
        for title in &self.titles {
            let text = texts(title).collect::<Vec<_>>().join(" ");
            statements.push(say!(marking_skipped, line = title.line, text = quoted(text.trim())));
        }
        statements
    }

    /// Some columns, by their names if they have any, and else by their numbers.
    fn list(&self, columns: impl IntoIterator<Item = usize>) -> SettingsPhrase {
        let mention = |column: usize| match self.header.as_ref().map(|it| it.text_at(column)) {
            Some(name) if !name.is_empty() => SettingsPhrase::verbatim(quoted(name)),
            _ => say!(reader_numbered_column, number = column + 1),
        };
        SettingsPhrase::join(columns.into_iter().map(mention), ", ")
    }
}

fn texts(record: &GridRecord) -> impl Iterator<Item = &str> {
    record.cells.iter().map(|cell| cell.text.as_str())
}

fn is_sheet_number(text: &str) -> bool {
    text.parse::<SheetNumber>().is_ok()
}

/// The commonest number of cells in a record. Of equally common ones, it is the greatest.
fn usual_width(records: &[GridRecord]) -> usize {
    let mut counts = BTreeMap::new();
    for record in records {
        *counts.entry(record.cells.len()).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// How many of a record's cells in these columns read as answers to their problems.
fn count_answers(routine: &Routine, problems: &ProblemColumns, record: &GridRecord) -> usize {
    let reads = |&(&problem, &column): &(&usize, &usize)| {
        answer::read(routine, role_in_problem(problem), record.text_at(column)).is_ok()
    };
    problems.iter().filter(reads).count()
}

/// The problems' columns, the index of the first pupil's record, and whether a header stands above
/// it.
type Found = (ProblemColumns, usize, bool);

/// Looks for a header that numbers the problems. It must come before any answer.
fn by_header(routine: &Routine, records: &[GridRecord]) -> Option<Found> {
    let mut indexed = records.iter().enumerate();
    let (index, problems) =
        indexed.find_map(|(index, record)| Some((index, numbered_columns(routine, record)?)))?;
    // With a numbered deck, a pupil's answers may happen to run 1, 2, 3, 4, 5.
    let is_first = records[..index].iter().all(|it| count_answers(routine, &problems, it) == 0);
    is_first.then_some((problems, index + 1, true))
}

/// The column of each problem, if this record numbers them all, or all those of one role in order.
fn numbered_columns(routine: &Routine, record: &GridRecord) -> Option<ProblemColumns> {
    // A series is the columns that have the same text before their numbers. Only a long series
    // counts, so that `Year 7` isn't taken for a problem.
    let mut series: BTreeMap<String, Vec<(usize, usize)>> = BTreeMap::new();
    for (column, heading) in texts(record).enumerate() {
        if let Some((prefix, problem)) = as_problem(routine, heading) {
            series.entry(prefix).or_default().push((problem, column));
        }
    }
    let long_series = series.into_values().filter(|series| series.len() >= PROBLEMS_PER_ROLE);
    let numbered: Vec<(usize, usize)> = long_series.flatten().collect();
    let problems: ProblemColumns = numbered.iter().copied().collect();

    // A series that runs past 10 counts other questions too, such as one for the name.
    let runs = |range: Range<usize>| problems.keys().copied().eq(range);
    let is_one_role = runs(0..PROBLEMS_PER_ROLE) || runs(PROBLEMS_PER_ROLE..PROBLEMS);
    let is_whole = runs(0..PROBLEMS) || is_one_role && numbered.is_sorted();
    (is_whole && problems.len() == numbered.len()).then_some(problems)
}

/// The text before a heading's first number, and the index of the problem with that number.
fn as_problem(routine: &Routine, heading: &str) -> Option<(String, usize)> {
    let deck = routine.trick().deck();
    // A header may have `Q2` or `S1`, but a card such as `2C` is an answer.
    let is_cards = deck.is_playing_cards() && deck.read(heading).is_ok();
    let (prefix, rest) = heading.split_at(heading.find(|c: char| c.is_ascii_digit())?);
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    let number: usize = digits.parse().ok()?;
    if is_cards || ClassColumn::Score.is_named_in(heading) {
        return None;
    }
    Some((prefix.trim().to_lowercase(), number.checked_sub(1)?))
}

/// Looks for the one run of columns in which the most cells read as answers.
fn by_cells(routine: &Routine, records: &[GridRecord]) -> Option<Found> {
    let widest = records.iter().map(|record| record.cells.len()).max()?;
    let mut runs = Vec::new();
    for first in 0..=widest.checked_sub(PROBLEMS)? {
        let problems: ProblemColumns = (0..PROBLEMS).zip(first..).collect();
        let answers: usize = records.iter().map(|it| count_answers(routine, &problems, it)).sum();
        runs.push((answers, problems));
    }
    runs.sort();
    let (answers, problems) = runs.pop()?;
    let is_tied = runs.last().is_some_and(|(next_best, _)| *next_best == answers);
    let count_filled = |record: &GridRecord| {
        problems.values().filter(|&&column| !record.text_at(column).is_empty()).count()
    };
    let first_answering =
        records.iter().position(|it| count_answers(routine, &problems, it) > 0)?;
    let filled: usize = records[first_answering..].iter().map(count_filled).sum();
    if is_tied || 2 * answers <= filled {
        return None;
    }
    // A header has a name for every problem. Any pupils between it and the first answer were
    // absent.
    let header = records[..first_answering].iter().rposition(|it| count_filled(it) == PROBLEMS);
    Some((problems, header.map_or(first_answering, |index| index + 1), header.is_some()))
}
