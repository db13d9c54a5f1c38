//! A layout that the user gives, with `--columns`.

use std::str::FromStr;

use super::{
    header::Header,
    layout::{Column, ColumnRole, Layout, Parts, as_setting, suggest_roles},
    survey::{Survey, count_fitting},
};
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    phrase::say,
    read::{
        cells::{self, DELIMITERS},
        entry::Reader,
    },
};

/// What each column of a file holds, from left to right. It parses from a list such as
/// `name,hidden,shown`, in which any word but `hand`, `shown`, `hidden` and `round` is a column
/// without cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Vec<String>);

impl FromStr for Columns {
    type Err = Error;

    /// Parses the list. It must have a column for the hand or the row, and at most one for the
    /// round.
    fn from_str(list: &str) -> Result<Self> {
        let columns = Self(list.split(',').map(|word| word.trim().to_owned()).collect());
        let refuse = |message: SettingsPhrase| {
            Err(Error::new(ErrorKind::Malformed, message).advise(say!(reader_how_to_list_columns)))
        };
        if columns.with_role(ColumnRole::Hand).is_empty()
            && columns.with_role(ColumnRole::Shown).is_empty()
        {
            return refuse(say!(reader_no_column_of_cards));
        }
        if columns.with_role(ColumnRole::Round).len() > 1 {
            return refuse(say!(reader_two_round_columns));
        }
        Ok(columns)
    }
}

impl Columns {
    /// How many columns the user listed.
    fn width(&self) -> usize {
        self.0.len()
    }

    /// Whether a line without cards may be the file's own header. It may if it has a name for each
    /// column, as a title wouldn't.
    pub(super) fn may_have_header(&self, line: &str) -> bool {
        let has_enough_names = |header: &Header| header.names.len() >= self.width();
        self.width() == 1 || Header::candidates(line).iter().any(has_enough_names)
    }

    /// The columns that have this role.
    fn with_role(&self, role: ColumnRole) -> Vec<usize> {
        (0..self.width()).filter(|&column| role_of(&self.0[column]) == role).collect()
    }

    /// The layout of a file that starts with these lines, which decide only its delimiter.
    pub(super) fn layout(&self, lines: &[&str], reader: &mut Reader) -> Layout {
        let width = self.width();
        let delimiter = choose_delimiter(lines, width);
        let survey = Survey::new(lines, delimiter, width, &mut reader.scanner);
        let columns = self.0.iter().zip(survey.columns).map(|(word, contents)| {
            let role = role_of(word);
            let is_plain = word.eq_ignore_ascii_case(role.word());
            Column { name: word.clone(), role, is_plain, contents }
        });
        let parts = Parts {
            hand: self.with_role(ColumnRole::Hand),
            shown: self.with_role(ColumnRole::Shown),
            hidden: self.with_role(ColumnRole::Hidden),
        };
        Layout {
            delimiter,
            columns: columns.collect(),
            parts,
            padded_width: survey.padded_width,
            has_fitting_records: survey.fitting_records > 0,
            is_given: true,
        }
    }
}

/// The delimiter that cuts most of these lines into `width` cells.
fn choose_delimiter(lines: &[&str], width: usize) -> char {
    let cell_count = |line: &str, delimiter: char| cells::of_line(line, delimiter).len();
    let merit = |&delimiter: &char| {
        // Spaces are the last resort, since cells hold them too.
        if delimiter == ' ' {
            return (0, 0);
        }
        // If no line has the right number of cells, a hand may run on from the last column.
        let long_enough = lines.iter().filter(|line| cell_count(line, delimiter) >= width).count();
        (count_fitting(lines, delimiter, width), long_enough)
    };
    // Of equally good delimiters `max_by_key` gives the last, and we want the first.
    let best = DELIMITERS.into_iter().rev().max_by_key(merit).unwrap_or(',');
    let has_only_spaces =
        merit(&best) == (0, 0) && lines.iter().all(|line| cell_count(line, best) == 1);
    if has_only_spaces { ' ' } else { best }
}

/// The role that a word of the list gives its column, in any letter case. An unknown word means
/// that the column is ignored.
fn role_of(word: &str) -> ColumnRole {
    use ColumnRole::{Hand, Hidden, Ignored, Name, Round, Shown};
    let mut roles = [Hand, Shown, Hidden, Round, Name].into_iter();
    roles.find(|role| word.eq_ignore_ascii_case(role.word())).unwrap_or(Ignored)
}

/// Whether any delimiter cuts a cell from this line that is nothing but cards. Such a line is a
/// record, even if most of it is other text.
pub(super) fn has_cell_of_cards(line: &str, reader: &mut Reader) -> bool {
    let delimiters = DELIMITERS.into_iter().filter(|&delimiter| delimiter != ' ');
    let mut cells = delimiters.flat_map(|delimiter| cells::of_line(line, delimiter));
    cells.any(|cell| reader.scanner.count_if_only_cards(line, cell) > 0)
}

/// For a bad line that may be a record of a table without a header, such as `Ann,JC,8D,6H,AD`: the
/// `--columns` under which it would read.
pub(super) fn suggest_for_line(line: &str, reader: &mut Reader) -> Option<SettingsPhrase> {
    let mut delimiters = DELIMITERS.into_iter();
    let sizes = delimiters.find_map(|delimiter| sizes_as_record(line, delimiter, reader))?;
    let setting = as_setting(&suggest_roles(&sizes, reader));
    Some(say!(reader_try_columns, setting))
}

/// How many cards each cell holds, if a delimiter cuts a line into the cards that are needed and
/// some cells that are plainly something else.
fn sizes_as_record(line: &str, delimiter: char, reader: &mut Reader) -> Option<Vec<usize>> {
    let mut sizes = Vec::new();
    let mut others = Vec::new();
    for cell in cells::of_line(line, delimiter) {
        let size = reader.scanner.count_if_only_cards(line, cell.clone());
        if size == 0 && !cell.is_empty() {
            others.push(&line[cell]);
        }
        sizes.push(size);
    }
    if sizes.iter().sum::<usize>() != reader.cards_needed() || others.is_empty() {
        return None;
    }
    // A misspelt card is no reason to ignore its column.
    let cards_in_a_cell = 1;
    let has_misspelt_card =
        others.iter().any(|text| reader.scanner.resembles_cards(text, cards_in_a_cell));
    if has_misspelt_card { None } else { Some(sizes) }
}
