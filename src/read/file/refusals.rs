//! The tables that are refused, since a guess at their layout could give a wrong card or verdict.
//!
//! `column_roles` calls these checks as it decides on a layout. Columns are given by their indices,
//! and a *spare* one holds cards but has no role. The questions about names and cells are in
//! `evidence`.

use super::{
    evidence::ColumnEvidence,
    header::{LAST, NameTrust, Topic},
    layout::{ColumnRole, Parts, as_setting, mention_column, suggest_roles},
};
use crate::{
    advice::{Settings, SettingsPhrase},
    error::{Error, ErrorKind},
    phrase::say,
    read::{
        entry::{Reader, Want},
        marks,
        vocabulary::{say_out_of_order, words_of},
    },
};

/// Why a header gives no layout.
pub(super) enum Refusal {
    /// Its columns don't hold the cards that are needed. It may be no header at all.
    WrongCards(Error),
    /// Its columns could be read in two ways.
    Ambiguous(Error),
}

impl Refusal {
    /// A refusal of columns that could be read in two ways, with a `--columns` to settle it.
    pub(super) fn ambiguous(message: SettingsPhrase, setting: Settings) -> Self {
        Self::Ambiguous(advise_naming(Error::new(ErrorKind::Ambiguous, message), setting))
    }
}

impl ColumnEvidence<'_> {
    /// Refuses `card1,card2,crad3,card4,card5`, where the numbers of a `group` of columns have a
    /// gap that another column may belong in. The columns in `parts` and in `cards` have their own
    /// names, so they can't fill it.
    pub(super) fn refuse_gap(
        &self,
        group: &[usize],
        parts: &Parts,
        cards: &[usize],
    ) -> Result<(), Refusal> {
        let numbers = group.iter().filter_map(|&column| self.names[column].number);
        let numbers: Vec<u64> = numbers.filter(|&number| number != LAST).collect();
        let Some(&highest) = numbers.last() else { return Ok(()) };
        let spare = self.spare_columns(&[&parts.hand, &parts.shown, &parts.hidden, cards]);
        // In `Key,Card 2,Card 3,Card 4` the key is the first card.
        let keys = spare.iter().filter(|&&column| self.is_key_card(column)).count();
        let has_gap = numbers.len() > 1 && highest > (numbers.len() + keys) as u64;
        let may_fill_gap =
            |&column: &usize| !self.is_key_card(column) && self.cards_if_filled(&[column]) == 1;
        // `hidden,card2,card3,card4,card5` numbers its columns, and lacks nothing.
        let is_complete =
            self.cards_if_filled(group) + self.cards_if_filled(&parts.hidden) == self.reader.hand;
        // A misspelt name gives itself away by its number, even while its cells are blank.
        let has_missing_number = |&column: &usize| {
            let name = &self.names[column];
            let number = words_of(&name.text).pop().and_then(|word| word.parse().ok());
            name.topic == Topic::Unknown
                && !self.cells[column].is_all_numbers()
                && number.is_some_and(|number| number < highest && !numbers.contains(&number))
        };
        match spare.into_iter().find(may_fill_gap).or(self.columns().find(has_missing_number)) {
            Some(column) if has_gap && !is_complete => {
                let message = say!(reader_column_may_fill_gap, column = self.mention(column));
                Err(self.ambiguous(message))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a column that would be read as it stands, though its name says otherwise, as
    /// `Row (reversed)` and `Face-down card` do. It also refuses a column for the key that would be
    /// left out of the row.
    pub(super) fn refuse_misleading_names(&self, parts: &Parts) -> Result<(), Refusal> {
        if !self.reader.reads_rows() {
            return Ok(());
        }
        let read = parts.of_entry(self.reader.want);
        for &column in &read {
            let name = &self.names[column].text;
            let is_hidden = parts.hidden.contains(&column);
            if !is_hidden && say_out_of_order(&words_of(name)) {
                let message = say!(reader_column_may_reorder, column = self.mention(column));
                return Err(self.ambiguous(message));
            }
            if self.reader.read_options.uses_orientations && marks::mentions_orientation(name) {
                let message = say!(reader_column_may_mark, column = self.mention(column));
                let error =
                    Error::new(ErrorKind::Ambiguous, message).advise(say!(reader_mark_the_card));
                return Err(Refusal::Ambiguous(error));
            }
        }
        // `Key,card1,card2,card3,card4` has five cards, and the row may be the first four.
        let is_unread_key = |&column: &usize| {
            self.is_key_card(column)
                && !self.cells[column].is_mostly_copies()
                && read.iter().all(|&at| column < at && self.names[at].topic == Topic::Card)
        };
        match self.spare_beside(parts).into_iter().find(is_unread_key) {
            Some(key) if self.reader.want == Want::Rows && self.has_playing_cards() => {
                Err(self.ambiguous(say!(reader_column_unread_key, column = self.mention(key))))
            }
            _ => Ok(()),
        }
    }

    /// Refuses to take a whole hand for the row, while the row may be in a spare column.
    pub(super) fn refuse_hand_as_row(&self, parts: &Parts) -> Result<(), Refusal> {
        let in_hand: usize = parts.hand.iter().map(|&column| self.cards_seen_in(column)).sum();
        match self.spare_beside(parts).first() {
            Some(&column) if parts.shown.is_empty() && in_hand >= self.reader.hand => {
                Err(self.ambiguous(say!(reader_column_unread, column = self.mention(column))))
            }
            _ => Ok(()),
        }
    }

    /// Where no column has the row, each hand is read as its own answer. This refuses the table if
    /// the real answer may be in another column.
    pub(super) fn refuse_unread_answer(&self, parts: &Parts) -> Result<(), Refusal> {
        if let Some(&hidden) = parts.hidden.iter().find(|&&at| self.cells[at].has_any_cards()) {
            let message = say!(reader_column_hidden_without_row, column = self.mention(hidden));
            return Err(self.ambiguous(message));
        }
        let unread = self.spare_beside(parts).into_iter().map(|column| UnreadCards {
            column,
            count: self.cards_seen_in(column),
            repeat_the_hand: self.cells[column].is_mostly_copies(),
        });
        if let Some(column) = likely_answer(&unread.collect::<Vec<_>>(), self.reader) {
            return Err(self.ambiguous(say!(reader_column_unread, column = self.mention(column))));
        }
        // A column may be named as the answer, and have been left out because its cells don't read.
        let card_columns = self.names.iter().filter(|name| name.topic == Topic::Card).count();
        let is_named_as_answer = |column: usize| match self.names[column].topic {
            _ if self.names[column].trust != NameTrust::Known => false,
            Topic::Shown | Topic::Answer => true,
            Topic::Card => card_columns >= self.reader.show && self.names[column].number.is_some(),
            _ => false,
        };
        let is_failed_answer = |&column: &usize| {
            let cells = &self.cells[column];
            // A column named `Row` that holds the rows' numbers is no answer, unless a row is one
            // number.
            let is_numbering =
                cells.is_all_numbers() && cells.cards_per_cell() != Some(self.reader.show);
            parts.role_of(column).is_none() && is_named_as_answer(column) && !is_numbering
        };
        match self.columns().find(is_failed_answer) {
            Some(column) => {
                let message = say!(reader_column_has_no_answer, column = self.mention(column));
                Err(self.ambiguous(message))
            }
            None => Ok(()),
        }
    }

    /// How a message refers to a column: by its name, or by its number if it has none.
    pub(super) fn mention(&self, column: usize) -> SettingsPhrase {
        mention_column(&self.names[column].text, column)
    }

    /// The `--columns` that the cells suggest.
    fn suggestion(&self) -> Settings {
        let size = |column: usize| match self.names[column].topic {
            Topic::Name | Topic::Round => 0,
            Topic::Shown | Topic::Answer if self.names[column].number.is_none() => {
                self.count_cards(&[column], self.reader.show)
            }
            _ => self.cards_seen_in(column),
        };
        let mut roles = suggest_roles(&self.columns().map(size).collect::<Vec<_>>(), self.reader);
        if let Some(round) = self.round_column() {
            roles[round] = ColumnRole::Round;
        }
        as_setting(&roles)
    }

    /// A refusal of columns that could be read in two ways, with the `--columns` that the cells
    /// suggest.
    pub(super) fn ambiguous(&self, message: SettingsPhrase) -> Refusal {
        Refusal::ambiguous(message, self.suggestion())
    }

    /// A refusal of columns that don't hold the cards that are needed, with the `--columns` that
    /// the cells suggest. Unlike an ambiguous header, such a line may still turn out to be a title.
    pub(super) fn wrong_cards(&self, message: SettingsPhrase) -> Refusal {
        let error = Error::new(ErrorKind::Malformed, message);
        Refusal::WrongCards(advise_naming(error, self.suggestion()))
    }
}

/// Adds the two ways to settle a layout: to rename the columns, or to give this `--columns`.
fn advise_naming(error: Error, setting: Settings) -> Error {
    error.advise(say!(reader_name_the_columns)).advise(say!(reader_or_list_these_columns, setting))
}

/// The cards in a column that isn't read.
pub(super) struct UnreadCards {
    pub(super) column: usize,
    pub(super) count: usize,
    /// Whether any of them is in the hand too.
    pub(super) repeat_the_hand: bool,
}

/// The unread column to blame, if together these may hold the answer to the hand. It is the first
/// that has several cards or repeats the hand's, or else just the first.
pub(super) fn likely_answer(unread: &[UnreadCards], reader: &Reader) -> Option<usize> {
    let total: usize = unread.iter().map(|cards| cards.count).sum();
    let repeating = unread.iter().filter(|cards| cards.repeat_the_hand).count();
    let is_likely = if reader.scanner.deck.is_playing_cards() {
        total > 1 || repeating > 0
    } else {
        // Scores and names pass for cards here, so it takes a row's worth.
        let row = reader.show.max(2);
        unread.iter().any(|cards| cards.count >= row) || total >= row && 2 * repeating >= row
    };
    let first = unread.iter().find(|cards| cards.count > 1 || cards.repeat_the_hand);
    if is_likely { first.or(unread.first()).map(|cards| cards.column) } else { None }
}
