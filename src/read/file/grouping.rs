//! The column by which a table's records are grouped, such as that of the pupils' names.

use super::layout::Layout;
use crate::{
    advice::SettingsPhrase,
    cards::Deck,
    error::{Error, ErrorKind, Result},
    phrase::say,
    read::cells,
    text::quoted,
};

/// Finds the cell of one column in each record of a table.
#[derive(Clone, Debug)]
pub struct GroupColumn {
    pub(super) index: usize,
    delimiter: char,
    /// How many columns the table has.
    width: usize,
    deck: Deck,
}

impl GroupColumn {
    /// The column with this name in any letter case, or else with this number from 1.
    pub(super) fn find(layout: &Layout, name: &str, deck: &Deck) -> Result<Self> {
        let wanted = name.trim().to_lowercase();
        let width = layout.columns.len();
        let by_name = layout.columns.iter().position(|column| column.name.to_lowercase() == wanted);
        let by_number = (0..width).find(|index| (index + 1).to_string() == wanted);
        let Some(index) = by_name.or(by_number) else {
            let named = layout.columns.iter().filter(|column| !column.name.is_empty());
            let names = named.map(|column| SettingsPhrase::verbatim(quoted(&column.name)));
            let error =
                Error::new(ErrorKind::Malformed, say!(reader_no_such_column, name = quoted(name)));
            return Err(
                error.advise(say!(reader_columns_are, names = SettingsPhrase::join(names, ", ")))
            );
        };
        Ok(Self { index, delimiter: layout.delimiter, width, deck: deck.clone() })
    }

    /// A record's text in this column. It is empty if the record has no such cell.
    pub fn value_in(&self, record: &str) -> String {
        let spans = cells::of_line(record, self.delimiter);
        let Some(span) = spans.get(self.index) else { return String::new() };
        let value = cells::unquote(&record[span.clone()]);
        // A line of nothing but cards may stand in a table. None of its cells is a name.
        let is_stray_card = spans.len() != self.width
            && self.deck.is_playing_cards()
            && self.deck.read(&value).is_ok();
        if is_stray_card { String::new() } else { value.trim().to_owned() }
    }
}
