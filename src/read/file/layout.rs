//! A table's layout: which column holds what.

use super::{note::Note, survey::Contents};
use crate::{
    advice::{SettingName, Settings, SettingsPhrase},
    phrase::{Choice, say},
    read::entry::{Reader, Want},
    text::quoted,
};

/// A list of columns in a message names this many, and counts the rest.
const MOST_COLUMNS_NAMED: usize = 30;

/// What a column is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnRole {
    Hand,
    Shown,
    Hidden,
    Round,
    /// Who or when. It is never taken for cards, whatever its cells look like.
    Name,
    Ignored,
}

impl ColumnRole {
    pub(super) fn holds_cards(self) -> bool {
        matches!(self, Self::Hand | Self::Shown | Self::Hidden)
    }

    /// Whether a column with this role is passed over, whatever is wanted.
    pub(super) fn is_unread(self) -> bool {
        matches!(self, Self::Name | Self::Ignored)
    }

    /// Its word in `--columns`.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Shown => "shown",
            Self::Hidden => "hidden",
            Self::Round => "round",
            Self::Name => "name",
            Self::Ignored => "other",
        }
    }
}

/// One column of a table whose layout has been decided.
#[derive(Clone, Debug)]
pub(super) struct Column {
    pub(super) name: String,
    pub(super) role: ColumnRole,
    /// Whether its name is our own word for its role, so that the user needn't be told of it.
    pub(super) is_plain: bool,
    /// What it holds in the first records.
    pub(super) contents: Contents,
}

/// The columns of each part of a round, in the order in which their cards are read.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts {
    pub(super) hand: Vec<usize>,
    pub(super) shown: Vec<usize>,
    pub(super) hidden: Vec<usize>,
}

impl Parts {
    /// The role of the part that has this column, or `None` if no part has it.
    pub(super) fn role_of(&self, column: usize) -> Option<ColumnRole> {
        let parts = [
            (&self.hand, ColumnRole::Hand),
            (&self.shown, ColumnRole::Shown),
            (&self.hidden, ColumnRole::Hidden),
        ];
        parts.into_iter().find(|(columns, _)| columns.contains(&column)).map(|(_, role)| role)
    }

    /// The columns that an entry's cards are read from, in order. If the table has no columns for
    /// the part that is wanted, the hand stands in for the row, and the row and the hidden cards
    /// for the hand.
    pub(super) fn of_entry(&self, want: Want) -> Vec<usize> {
        let Self { hand, shown, hidden } = self;
        match want {
            Want::Hands if !hand.is_empty() => hand.clone(),
            Want::Rows if shown.is_empty() => hand.clone(),
            Want::Rows => shown.clone(),
            _ if shown.is_empty() => [&hand[..], hidden].concat(),
            _ => [&shown[..], hidden].concat(),
        }
    }

    /// The columns of the hand that an entry is an answer to. There are none unless answers are
    /// wanted and the row has columns of its own.
    pub(super) fn of_dealt_hand(&self, want: Want) -> Vec<usize> {
        if want == Want::Answers && !self.shown.is_empty() { self.hand.clone() } else { Vec::new() }
    }

    /// Whether answers are wanted and no column has the row, so that each hand is read as a row and
    /// its hidden cards.
    pub(super) fn hand_is_own_answer(&self, want: Want) -> bool {
        want == Want::Answers && self.shown.is_empty()
    }
}

/// How to read the records of one table. It comes from `column_roles`, or from the user by way of
/// `columns`.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// A space stands for any run of spaces.
    pub(super) delimiter: char,
    /// From left to right.
    pub(super) columns: Vec<Column>,
    pub(super) parts: Parts,
    /// How many cells a record usually has, with any empty ones that pad it on the right.
    pub(super) padded_width: usize,
    /// Whether any of the first records has one cell for each column.
    pub(super) has_fitting_records: bool,
    /// Whether the user gave it, with `--columns`.
    pub(super) is_given: bool,
}

impl Layout {
    /// The index of the column that gives each record's round, if there is one.
    pub(super) fn round_column(&self) -> Option<usize> {
        self.columns.iter().position(|column| column.role == ColumnRole::Round)
    }

    /// How a message refers to a column: "the column `mine`", or "column 3" if it has no name.
    pub(super) fn mention(&self, column: usize) -> SettingsPhrase {
        mention_column(&self.columns[column].name, column)
    }

    /// Whether a column has neither a name nor, so far, any text. A spreadsheet leaves such columns
    /// at the right, and a Markdown table has one at each end.
    pub(super) fn is_padding(&self, column: usize) -> bool {
        let Column { name, contents, role, .. } = &self.columns[column];
        name.is_empty() && contents.is_blank() && !role.holds_cards()
    }

    /// The note that says how the table is read, unless its names leave no doubt. The user
    /// has named `group_column`, so it isn't reported as ignored.
    pub(super) fn report(&self, reader: &Reader, group_column: Option<usize>) -> Option<Note> {
        let is_real = |&column: &usize| !self.is_padding(column) && Some(column) != group_column;
        let real_columns = || (0..self.columns.len()).filter(is_real);
        if real_columns().all(|column| self.columns[column].is_plain) {
            return None;
        }
        let round = Vec::from_iter(self.round_column());
        let mut readings = Vec::new();
        for (columns, part) in [
            (&self.parts.hand, self.meaning_of_hand(reader)),
            (&self.parts.shown, Choice("row")),
            (&self.parts.hidden, Choice("hidden")),
            (&round, Choice("round")),
        ] {
            if !columns.is_empty() {
                readings.push(say!(reader_columns_as_part, columns = self.list(columns), part));
            }
        }
        let mut statements =
            vec![say!(reader_layout, parts = SettingsPhrase::join(readings, "; "))];
        let ignored: Vec<usize> =
            real_columns().filter(|&column| self.columns[column].role.is_unread()).collect();
        if !ignored.is_empty() {
            statements.push(say!(reader_ignoring_columns, columns = self.list(&ignored)));
        }
        let note = Note::new(SettingsPhrase::statements(statements));
        if self.is_given {
            return Some(note);
        }
        let roles: Vec<ColumnRole> = self.columns.iter().map(|column| column.role).collect();
        Some(note.advise(say!(reader_adapt_columns, setting = as_setting(&roles))))
    }

    /// What the hand's columns are read as, which is more than a hand if no column has the row. It
    /// selects a variant of the message `reader_columns_as_part`.
    fn meaning_of_hand(&self, reader: &Reader) -> Choice {
        Choice(match reader.want {
            _ if !self.parts.shown.is_empty() => "hand",
            Want::Rows => "row",
            Want::Answers if reader.hidden_first => "hidden_then_row",
            Want::Answers => "row_then_hidden",
            _ => "hand",
        })
    }

    /// These columns, as a list for a message.
    fn list(&self, columns: &[usize]) -> SettingsPhrase {
        let named = columns.iter().take(MOST_COLUMNS_NAMED);
        let mut items: Vec<SettingsPhrase> = named.map(|&column| self.list_item(column)).collect();
        if columns.len() > MOST_COLUMNS_NAMED {
            items.push(say!(reader_more_columns, count = columns.len() - MOST_COLUMNS_NAMED));
        }
        SettingsPhrase::join(items, ", ")
    }

    /// A column's name, or its number if it has none. A role's word in `--columns` is no name,
    /// since several columns may share it.
    fn list_item(&self, column: usize) -> SettingsPhrase {
        let Column { name, is_plain, .. } = &self.columns[column];
        if name.is_empty() || self.is_given && *is_plain {
            say!(reader_numbered_column, number = column + 1)
        } else {
            SettingsPhrase::verbatim(quoted(name))
        }
    }
}

/// How a message refers to the column with this name and index: "the column `mine`", or "column 3"
/// if the name is empty.
pub(super) fn mention_column(name: &str, column: usize) -> SettingsPhrase {
    if name.is_empty() {
        say!(reader_numbered_column, number = column + 1)
    } else {
        say!(reader_named_column, name = quoted(name))
    }
}

/// `--columns` with a word for each of these roles.
pub(super) fn as_setting(roles: &[ColumnRole]) -> Settings {
    let words: Vec<&str> = roles.iter().map(|role| role.word()).collect();
    SettingName::Columns.is(words.join(","))
}

/// The likeliest roles of columns whose cells hold these numbers of cards. It is only ever a
/// suggestion, for the user to correct.
pub(super) fn suggest_roles(sizes: &[usize], reader: &Reader) -> Vec<ColumnRole> {
    let total: usize = sizes.iter().sum();
    let has_hand = total >= reader.hand + reader.show
        || sizes.contains(&reader.hand)
        || reader.want == Want::Hands && !reader.read_options.ends_in_choice;
    // How many cards each part still lacks.
    let mut lacking = [
        (ColumnRole::Hand, if has_hand { reader.hand } else { 0 }),
        (ColumnRole::Shown, reader.show),
        (ColumnRole::Hidden, reader.hidden),
    ];
    let mut roles = vec![ColumnRole::Ignored; sizes.len()];
    // A cell that holds a whole part takes it first. The other cells then fill up the parts in
    // turn.
    for whole_parts_only in [true, false] {
        for (role, &size) in roles.iter_mut().zip(sizes) {
            let fits = |lacks: usize| {
                if whole_parts_only { size > 1 && size == lacks } else { size > 0 && size <= lacks }
            };
            let part = lacking.iter_mut().find(|(_, lacks)| fits(*lacks));
            if let (ColumnRole::Ignored, Some((part, lacks))) = (*role, part) {
                *role = *part;
                *lacks -= size;
            }
        }
    }
    roles
}
