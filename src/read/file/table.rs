//! Reading each record of a table by its layout.
//!
//! A record's *entry* is the cards that are wanted from it, which are left in the `Reader`. A
//! record with too few or too many cells is still read, if no card can have moved into the wrong
//! column.

use std::num::NonZeroU64;

use super::{
    layout::{Column, ColumnRole, Layout},
    note::Note,
    record_checks::RecordChecks,
    survey::FEWEST_CARDS_AMONG_WORDS,
};
use crate::{
    chars::is_separator,
    error::{Error, ErrorKind, Result},
    phrase::{Grouped, say},
    read::{
        cells,
        entry::{Reader, Want},
        numbered,
        span::{TextSpan, comment_in},
    },
    text::quoted,
};

/// Reads the records of one table: [`Self::cut`] cuts a line into cells, and [`Self::read`] reads
/// them.
pub(super) struct TableReader {
    layout: Layout,
    /// The columns of the entry's cards, in the order in which they are read.
    entry_columns: Vec<usize>,
    /// The columns of the hand that the entry is an answer to.
    dealt_columns: Vec<usize>,
    /// The column of the round, if the round makes a difference.
    round_column: Option<usize>,
    /// The columns whose text could change what a record means, though they aren't read.
    watched_columns: Vec<usize>,
    /// The columns without a name that have been blank so far, so that no note has named them.
    unreported_columns: Vec<usize>,
    has_noted_short_record: bool,

    /// The cells of the last line that was cut.
    cells: Vec<TextSpan>,
    /// Room for those of them that are read.
    picked: Vec<TextSpan>,
}

impl TableReader {
    /// Works out once which columns to read and which to watch, for what `reader` wants.
    pub(super) fn new(layout: Layout, reader: &Reader) -> Self {
        let all_columns = || 0..layout.columns.len();
        let is_unread = |&column: &usize| layout.columns[column].role.is_unread();
        // The user who gives a layout has said that its other columns don't matter.
        let has_columns_to_watch = !layout.is_given
            && (layout.parts.hand_is_own_answer(reader.want)
                || reader.read_options.uses_orientations && reader.reads_rows());
        let watched_columns = if has_columns_to_watch {
            all_columns().filter(is_unread).collect()
        } else {
            Vec::new()
        };
        Self {
            entry_columns: layout.parts.of_entry(reader.want),
            dealt_columns: layout.parts.of_dealt_hand(reader.want),
            round_column: if reader.read_options.by_round { layout.round_column() } else { None },
            watched_columns,
            unreported_columns: all_columns().filter(|&column| layout.is_padding(column)).collect(),
            has_noted_short_record: false,
            cells: Vec::new(),
            picked: Vec::new(),
            layout,
        }
    }

    pub(super) fn delimiter(&self) -> char {
        self.layout.delimiter
    }

    /// How many columns the table has.
    fn width(&self) -> usize {
        self.layout.columns.len()
    }

    /// Whether cards are read from this column, for the entry or for the hand that it answers.
    fn is_read(&self, column: usize) -> bool {
        self.entry_columns.contains(&column) || self.dealt_columns.contains(&column)
    }

    /// Cuts a line into its cells, for [`Self::read`]. Returns whether it ends inside a quoted one.
    #[inline]
    pub(super) fn cut(&mut self, line: &str) -> bool {
        cells::split_line(line, self.layout.delimiter, &mut self.cells)
    }

    /// Reads the line that was cut last. What the user should hear is added to `notes`.
    pub(super) fn read(
        &mut self,
        line: &str,
        reader: &mut Reader,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        let cell_count = self.cells.len();
        if cell_count == self.width() {
            return self.read_cells(line, reader, notes);
        }
        let cards_may_have_moved = self.could_cards_have_moved(line, reader);
        cells::fit_to_width(line, &mut self.cells, self.layout.columns.len());
        let by_cells = if cards_may_have_moved {
            Err(self.wrong_cell_count(cell_count, line))
        } else {
            self.read_cells(line, reader, notes)
        };
        if by_cells.is_err() && !self.read_without_cells(line, reader) {
            return by_cells;
        }
        if (2..self.width()).contains(&cell_count) && !self.has_noted_short_record {
            self.has_noted_short_record = true;
            let columns = self.width();
            notes.push(Note::new(if by_cells.is_ok() {
                say!(reader_short_record, cells = cell_count, columns)
            } else {
                say!(reader_record_of_just_cards, cells = cell_count, columns)
            }));
        }
        Ok(())
    }

    /// Reads a record that has one cell for each column.
    fn read_cells(&mut self, line: &str, reader: &mut Reader, notes: &mut Vec<Note>) -> Result<()> {
        let filled =
            |column: &usize| Some(self.cells[*column].clone()).filter(|cell| !cell.is_empty());
        self.picked.clear();
        self.picked.extend(self.dealt_columns.iter().filter_map(filled));
        let dealt_cells = self.picked.len();
        self.picked.extend(self.entry_columns.iter().filter_map(filled));
        let (dealt, cards) = self.picked.split_at(dealt_cells);
        let mut cards_read = reader.read_parts(line, dealt, cards);
        if cards.is_empty() {
            let first_blank = self.cells[self.entry_columns[0]].clone();
            cards_read = cards_read.map_err(|error| error.placed(first_blank));
        }

        let checks = RecordChecks {
            line,
            cells: &self.cells,
            layout: &self.layout,
            entry_columns: &self.entry_columns,
            watched_columns: &self.watched_columns,
        };
        // If a sheet says `down` beside a card, that is the error to report, whatever else is
        // wrong.
        checks.refuse_orientation_in_other_columns(reader)?;
        cards_read?;
        checks.refuse_cards_in_wrong_columns(reader)?;
        reader.settle_row(line, reader.hidden_first && self.layout.parts.hidden.is_empty())?;
        if let Some(column) = self.round_column {
            reader.entry.round = read_round(line, self.cells[column].clone())?;
        }
        if reader.want == Want::Hands && reader.read_options.ends_in_choice {
            checks.refuse_other_choice(reader)?;
        }
        if self.layout.parts.hand_is_own_answer(reader.want) {
            checks.refuse_unread_answer(reader)?;
        }
        if !self.unreported_columns.is_empty() {
            self.report_newly_filled_columns(line, notes);
        }
        Ok(())
    }

    /// For a record with more or fewer cells than there are columns: whether a cell that was left
    /// out or cut in two could have put a card into another column, unnoticed.
    fn could_cards_have_moved(&self, line: &str, reader: &mut Reader) -> bool {
        if self.cells.len() < self.width() {
            return self.could_lack_a_cell(line, reader);
        }
        let is_padding = self.cells.len() <= self.layout.padded_width
            && self.cells[self.width()..].iter().all(TextSpan::is_empty);
        // Cards that run on from the last column are counted when they are read.
        let last = self.width() - 1;
        let may_run_on =
            self.is_read(last) || self.size_of_column(last, reader).is_some_and(|size| size > 1);
        if is_padding || may_run_on {
            return false;
        }
        let after_cards = self.last_card_column().map_or(0, |column| column + 1);
        self.cells[after_cards..].iter().any(|cell| cards_in(line, cell, reader) > 0)
    }

    /// For a record with too few cells: whether one may be missing from among its cards, so that
    /// the later ones have moved left.
    ///
    /// In `name,shown1,…,shown4,hidden`, a record without one shown card has its hidden card in the
    /// last shown column. That goes unnoticed if the two columns hold equally many cards, and then
    /// the sign of it is that `hidden` has no card.
    fn could_lack_a_cell(&self, line: &str, reader: &mut Reader) -> bool {
        let Some(last_read) = (0..self.cells.len()).rfind(|&column| self.is_read(column)) else {
            return false;
        };
        let Some(size) = self.size_of_column(last_read, reader) else { return false };
        for column in last_read + 1..self.width() {
            // A spreadsheet may leave out a column that is blank in all its records.
            let is_always_blank = self.layout.has_fitting_records
                && self.layout.columns[column].contents.is_blank()
                && !self.is_read(column);
            if is_always_blank || self.size_of_column(column, reader) != Some(size) {
                return false;
            }
            if self.cells.get(column).is_none_or(|cell| cards_in(line, cell, reader) != size) {
                return true;
            }
        }
        false
    }

    /// How many cards belong in a column, if it is one of cards.
    fn size_of_column(&self, column: usize, reader: &Reader) -> Option<usize> {
        let parts = &self.layout.parts;
        let contents = &self.layout.columns[column].contents;
        let (columns, cards) = match self.layout.columns[column].role {
            ColumnRole::Hand if parts.shown.is_empty() => (&parts.hand, reader.cards_needed()),
            ColumnRole::Hand => (&parts.hand, reader.hand),
            ColumnRole::Shown => (&parts.shown, reader.show),
            ColumnRole::Hidden => (&parts.hidden, reader.hidden),
            // An ignored column counts only if it holds single playing cards. Under any other deck
            // those may be scores, and several cards may stand among a remark's words.
            ColumnRole::Ignored if reader.scanner.deck.is_playing_cards() => {
                return contents.cards_per_cell().filter(|&size| size == 1);
            }
            _ => return None,
        };
        if columns.len() == 1 { Some(cards) } else { contents.cards_per_cell().or(Some(1)) }
    }

    /// The rightmost column of the hand, the row or the hidden cards.
    fn last_card_column(&self) -> Option<usize> {
        self.layout.columns.iter().rposition(|column| column.role.holds_cards())
    }

    /// The error for a record that has `count` cells, which is not one for each column.
    fn wrong_cell_count(&self, count: usize, line: &str) -> Error {
        let message = say!(reader_wrong_cell_count, cells = Grouped(count), columns = self.width());
        Error::new(ErrorKind::Malformed, message)
            .at(0..line.len())
            .advise(say!(reader_one_cell_a_column))
    }

    /// The last resort for a record with the wrong number of cells, such as a plain line of cards
    /// in a table. It reads a line that holds exactly the cards needed, whatever stands between
    /// them, and takes them to come in the order of their columns. Returns whether it could.
    fn read_without_cells(&self, line: &str, reader: &mut Reader) -> bool {
        if self.round_column.is_some() {
            return false;
        }
        if reader.has_arrow(line) {
            return reader.read_line(line).is_ok();
        }
        let Some(order) = self.order_of_cards(reader) else { return false };
        if reader.read_as_written(line).is_err() {
            return false;
        }
        reader.reorder(&order);
        reader.settle_row(line, reader.hidden_first && self.layout.parts.hidden.is_empty()).is_ok()
    }

    /// For each card of an entry, its index on a line that has only the columns that are read.
    /// `None` if such a line can't be told from one that has lost a cell.
    fn order_of_cards(&self, reader: &Reader) -> Option<Vec<usize>> {
        let last_read = *self.entry_columns.iter().max()?;
        let could_pass_for_cards = |column: usize| {
            let may_hold_anything = !reader.scanner.deck.is_playing_cards();
            self.layout.columns[column].role.holds_cards()
                || self.layout.columns[column].contents.has_any_cards()
                || may_hold_anything && !self.layout.is_padding(column)
        };
        let mut unread_before = (0..last_read).filter(|&column| !self.is_read(column));
        if !self.dealt_columns.is_empty() || unread_before.any(could_pass_for_cards) {
            return None;
        }
        if self.entry_columns.is_sorted() {
            return Some((0..reader.cards_needed()).collect());
        }
        let size = |column: usize| self.size_of_column(column, reader).unwrap_or(0);
        let mut order = Vec::new();
        for &column in &self.entry_columns {
            let to_the_left = self.entry_columns.iter().filter(|&&other| other < column);
            let start: usize = to_the_left.map(|&other| size(other)).sum();
            order.extend(start..start + size(column));
        }
        if order.len() == reader.cards_needed() { Some(order) } else { None }
    }

    /// Notes each unnamed column that has text for the first time.
    fn report_newly_filled_columns(&mut self, line: &str, notes: &mut Vec<Note>) {
        self.unreported_columns.retain(|&column| {
            let text = line[self.cells[column].clone()].trim_matches(is_separator);
            if !text.is_empty() {
                let note =
                    say!(reader_ignoring_new_column, number = column + 1, text = quoted(text));
                notes.push(Note::new(note));
            }
            text.is_empty()
        });
    }

    /// A comment in a cell that is read, of the line that was read last.
    pub(super) fn comment_in_cards(&self, line: &str) -> Option<TextSpan> {
        let read = self.dealt_columns.iter().chain(&self.entry_columns);
        read.filter_map(|&column| comment_in(line, self.cells[column].clone())).next()
    }

    /// On a worksheet: whether the line that was cut last gives a hand, and leaves its answer
    /// blank.
    pub(super) fn is_unanswered(&self) -> bool {
        let is_blank = |&column: &usize| self.cells.get(column).is_none_or(TextSpan::is_empty);
        !self.dealt_columns.is_empty() && self.entry_columns.iter().all(is_blank)
    }

    /// Whether a line that starts with `#` is no comment, but a record whose first cell numbers it,
    /// as in `#1,…`. `comment` is the text after the `#`.
    pub(super) fn is_numbered_record(&self, line: &str, comment: &str) -> bool {
        self.layout.columns[0].role.is_unread()
            && comment.starts_with(|c: char| c.is_ascii_digit())
            && cells::of_line(line, self.delimiter()).len() >= self.width()
    }

    /// Whether a line reaches the last column of cards, and has nearly a row's worth in them.
    /// `quoted` asks this, so that a stray quote doesn't swallow the records after it.
    pub(super) fn resembles_record(&self, line: &str, reader: &mut Reader) -> bool {
        let cells = cells::of_line(line, self.delimiter());
        let columns = self.layout.columns.iter().zip(&cells);
        let card_cells = columns.filter(|(column, _)| column.role.holds_cards());
        let cards: usize = card_cells.map(|(_, cell)| cards_in(line, cell, reader)).sum();
        // One card may be misspelt, unless that leaves too few to go by.
        let allowed_typos = if reader.show > 2 { 1 } else { 0 };
        let reaches_last = self.last_card_column().is_none_or(|last| last < cells.len());
        reaches_last && cards + allowed_typos >= reader.show
    }

    /// Whether a line has cards in the last column that usually holds some, even an ignored one.
    /// `quoted` asks this of a line with an open quote: if so, the line has all its cards already.
    pub(super) fn has_cards_in_last_card_column(&self, line: &str, reader: &mut Reader) -> bool {
        let cells = cells::of_line(line, self.delimiter());
        let holds_cards = |column: &Column| {
            column.role.holds_cards()
                || column.role == ColumnRole::Ignored && column.contents.is_mostly_cards()
        };
        let cell = self.layout.columns.iter().rposition(holds_cards).and_then(|at| cells.get(at));
        cell.is_some_and(|cell| cards_in(line, cell, reader) > 0)
    }
}

/// How many cards a cell holds: all of them if it holds nothing else, or else those among its
/// words, if they are too many to be chance.
fn cards_in(line: &str, cell: &TextSpan, reader: &mut Reader) -> usize {
    reader.scanner.find_cards_among_words(line, cell.clone(), FEWEST_CARDS_AMONG_WORDS).len()
}

/// Reads a record's round from its cell, which must hold a whole number from 1 up.
fn read_round(line: &str, cell: TextSpan) -> Result<NonZeroU64> {
    let text = line[cell.clone()].trim_matches(is_separator);
    if let Some(round) = numbered::number(text).and_then(NonZeroU64::new) {
        return Ok(round);
    }
    let message = if text.is_empty() {
        say!(reader_round_missing)
    } else {
        say!(reader_not_a_round, text = quoted(text))
    };
    Err(Error::new(ErrorKind::Malformed, message).at(cell).advise(say!(reader_rounds_start_at_one)))
}
