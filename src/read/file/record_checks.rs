//! The records that are refused although their cards read, because their cells may mean something
//! other than the layout says. `refusals` does the same for a whole table.

use super::{
    layout::{ColumnRole, Layout},
    refusals::{UnreadCards, likely_answer},
    survey::FEWEST_CARDS_AMONG_WORDS,
};
use crate::{
    advice::{SettingName, SettingsPhrase},
    error::{Error, ErrorKind, Result},
    phrase::{Grouped, say},
    read::{
        entry::{Reader, Want},
        marks,
        span::TextSpan,
        vocabulary::{says_how_a_card_lies, words_of},
    },
};

/// One record of a table, to be checked against the entry that a reader has just made of it.
pub(super) struct RecordChecks<'a> {
    pub(super) line: &'a str,
    /// One cell for each column.
    pub(super) cells: &'a [TextSpan],
    pub(super) layout: &'a Layout,
    /// The columns of the entry's cards, in the order in which they are read.
    pub(super) entry_columns: &'a [usize],
    /// The columns whose text could change what the record means, though they aren't read.
    pub(super) watched_columns: &'a [usize],
}

impl RecordChecks<'_> {
    /// Refuses the right number of cards if they are wrongly divided among the columns, so that a
    /// hidden card would be read as shown.
    #[inline]
    pub(super) fn refuse_cards_in_wrong_columns(&self, reader: &Reader) -> Result<()> {
        let hidden_columns = &self.layout.parts.hidden;
        let is_unordered = reader.want == Want::Hands && !reader.read_options.ends_in_choice;
        if is_unordered {
            return Ok(());
        }
        let found = &reader.scanner.found;
        let is_filled = |column: &usize| !self.cells[*column].is_empty();
        // The cards may end before the columns do, as a row does without its hidden cards. But a
        // gap among them is a card that is missing.
        if found.len() < self.entry_columns.len()
            && let Some(last) = self.entry_columns.iter().rposition(is_filled)
            && let Some(&gap) = self.entry_columns[..last].iter().find(|column| !is_filled(column))
        {
            let message = say!(reader_column_has_no_card, column = self.layout.mention(gap));
            return Err(Error::new(ErrorKind::WrongCount, message).at(self.cells[gap].clone()));
        }
        let read_hidden =
            hidden_columns.iter().filter(|column| self.entry_columns.contains(column));
        let Some(&first_hidden) = read_hidden.clone().find(|column| is_filled(column)) else {
            return Ok(());
        };
        let is_hidden =
            |span: &TextSpan| read_hidden.clone().any(|&at| self.cells[at].contains(&span.start));
        let hidden = found.iter().filter(|(_, span)| is_hidden(span)).count();
        let is_right = found.len() == reader.show + reader.hidden && hidden == reader.hidden;
        if is_right || hidden == 0 {
            return Ok(());
        }
        let message = say!(
            reader_wrongly_divided,
            expected_shown = Grouped(reader.show),
            expected_hidden = reader.hidden,
            shown = found.len() - hidden,
            hidden,
        );
        let span = self.cells[first_hidden].clone();
        Err(Error::new(ErrorKind::WrongCount, message).at(span))
    }

    /// Refuses a record in which another column says that a card lies face down or turned.
    #[inline]
    pub(super) fn refuse_orientation_in_other_columns(&self, reader: &Reader) -> Result<()> {
        if !reader.read_options.uses_orientations {
            return Ok(());
        }
        for &column in self.watched_columns {
            let words = words_of(&self.line[self.cells[column].clone()]);
            let is_only_about_orientation = words.iter().all(|word| says_how_a_card_lies(word));
            let is_named_for_orientation =
                marks::mentions_orientation(&self.layout.columns[column].name);
            let is_filled = !self.cells[column].is_empty();
            if is_filled
                && (is_named_for_orientation || is_only_about_orientation && !words.is_empty())
            {
                let message = say!(reader_column_may_mark, column = self.layout.mention(column));
                return Err(self.ambiguous(column, message).advise(say!(reader_mark_the_card)));
            }
        }
        Ok(())
    }

    /// Where the spectator chooses, refuses a hand whose last cards aren't those named as hidden.
    pub(super) fn refuse_other_choice(&self, reader: &mut Reader) -> Result<()> {
        let chosen = &reader.entry.cards[reader.hand - reader.hidden..];
        for &column in &self.layout.parts.hidden {
            let cell = self.cells[column].clone();
            let fewest = 1;
            let hidden = reader.scanner.find_cards_among_words(self.line, cell, fewest);
            if hidden.iter().any(|(card, _)| !chosen.contains(card)) {
                let message =
                    say!(reader_column_is_not_last_card, column = self.layout.mention(column));
                return Err(self.ambiguous(column, message).advise(say!(reader_put_choice_last)));
            }
        }
        Ok(())
    }

    /// Where no column has the row, each hand is read as its own answer. This refuses a record that
    /// may have its real answer in an ignored column. If the first records had one there,
    /// `refusals` has refused the whole table already.
    pub(super) fn refuse_unread_answer(&self, reader: &mut Reader) -> Result<()> {
        let mut filled = self.watched_columns.iter().filter(|&&at| !self.cells[at].is_empty());
        // A spreadsheet turns the row `2 1` into `21` or `2-Jan`, so on a worksheet any text
        // counts.
        let is_bare_hand = self.layout.parts.hand.len() == 1;
        if reader.read_options.is_worksheet && is_bare_hand {
            let Some(&column) = filled.next() else { return Ok(()) };
            let message =
                say!(reader_column_unread_without_row, column = self.layout.mention(column));
            return Err(self.ambiguous(column, message).advise(say!(reader_name_the_row)));
        }
        let mut unread = Vec::new();
        for &column in filled.filter(|&&at| self.layout.columns[at].role != ColumnRole::Name) {
            let cell = self.cells[column].clone();
            let found =
                reader.scanner.find_cards_among_words(self.line, cell, FEWEST_CARDS_AMONG_WORDS);
            let repeat_the_hand = found.iter().any(|(card, _)| reader.entry.cards.contains(card));
            if !found.is_empty() {
                unread.push(UnreadCards { column, count: found.len(), repeat_the_hand });
            }
        }
        let Some(column) = likely_answer(&unread, reader) else { return Ok(()) };
        let message = say!(reader_column_unread, column = self.layout.mention(column));
        Err(self
            .ambiguous(column, message)
            .advise(say!(reader_name_the_row))
            .advise(say!(reader_or_list_columns, setting = SettingName::Columns)))
    }

    /// The error for a record that could mean two things. It points at this column's cell.
    fn ambiguous(&self, column: usize, message: SettingsPhrase) -> Error {
        Error::new(ErrorKind::Ambiguous, message).at(self.cells[column].clone())
    }
}
