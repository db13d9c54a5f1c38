//! What the cells of a table's first records hold.
//!
//! A table's layout is decided from this survey and from the names in its header; see `evidence`.

use std::collections::BTreeMap;

use crate::{
    cards::{Card, row::UNSEEN},
    read::{cells, numbered, scanner::Scanner, span::TextSpan},
};

/// A cell such as `hid 6C at last` is prose. With this many cards among its words, it is cards.
pub(super) const FEWEST_CARDS_AMONG_WORDS: usize = 3;

/// Trying other languages is slow, so a column must show foreign cards within this many cells.
const CELLS_TRIED_IN_OTHER_LANGUAGES: usize = 20;

/// What the cells of one column hold.
#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    /// How many cells aren't blank.
    filled: usize,
    /// How many of those are whole numbers.
    numbers: usize,
    /// For each number of cards from 1 up, how many cells hold that many.
    by_size: BTreeMap<usize, usize>,
    /// How many cells hold a card that another cell of their record holds too.
    copies: usize,
    /// Whether some cell has held cards in another language than the deck's.
    has_foreign_cards: bool,
}

impl Contents {
    /// Whether every cell of the column is blank so far.
    pub(super) fn is_blank(&self) -> bool {
        self.filled == 0
    }

    /// Whether it has filled cells and all are whole numbers, as in a column that counts the
    /// records.
    pub(super) fn is_all_numbers(&self) -> bool {
        self.filled > 0 && self.numbers == self.filled
    }

    pub(super) fn has_any_cards(&self) -> bool {
        !self.by_size.is_empty()
    }

    fn cells_with_cards(&self) -> usize {
        self.by_size.values().sum()
    }

    /// Whether at least half of its filled cells hold cards.
    pub(super) fn is_mostly_cards(&self) -> bool {
        self.has_any_cards() && 2 * self.cells_with_cards() >= self.filled
    }

    /// Whether its cards mostly repeat those of other columns, as a row repeats its hand's.
    pub(super) fn is_mostly_copies(&self) -> bool {
        2 * self.copies > self.cells_with_cards()
    }

    /// The commonest number of cards in a cell, if any cell holds cards.
    pub(super) fn cards_per_cell(&self) -> Option<usize> {
        self.by_size.iter().max_by_key(|&(_, cells)| cells).map(|(&size, _)| size)
    }
}

/// The first records of a table, cut into a given number of columns.
pub(super) struct Survey {
    pub(super) columns: Vec<Contents>,
    /// How many records have one cell for each column.
    pub(super) fitting_records: usize,
    /// The commonest number of cells in those, with any empty cells that pad them on the right.
    pub(super) padded_width: usize,
}

impl Survey {
    /// Cuts these lines into `width` columns at `delimiter`, and counts what each column holds.
    pub(super) fn new(
        lines: &[&str],
        delimiter: char,
        width: usize,
        scanner: &mut Scanner,
    ) -> Self {
        let records = join_quoted_lines(lines, delimiter, width);
        let mut fitting = Vec::new();
        let mut others = Vec::new();
        for record in &records {
            let cells = cells::of_line(record, delimiter);
            if fits(&cells, width) {
                fitting.push((record, cells));
            } else if cells.len() > 1 {
                others.push((record, cells));
            }
        }
        let mut survey = Self {
            columns: vec![Contents::default(); width],
            fitting_records: fitting.len(),
            padded_width: commonest(fitting.iter().map(|(_, cells)| cells.len())).unwrap_or(width),
        };
        // Records of another width are poor evidence, but better than none. They may all be hands
        // that run on from the last column.
        for (record, mut cells) in if fitting.is_empty() { others } else { fitting } {
            cells::fit_to_width(record, &mut cells, width);
            survey.add(record, &cells, scanner);
        }
        survey
    }

    /// Counts what each cell of one record holds.
    fn add(&mut self, record: &str, cells: &[TextSpan], scanner: &mut Scanner) {
        let mut cards_by_column: Vec<(Card, usize)> = Vec::new();
        for (column, (cell, contents)) in cells.iter().zip(&mut self.columns).enumerate() {
            let text = cells::unquote(&record[cell.clone()]);
            if text.trim().is_empty() {
                continue;
            }
            contents.filled += 1;
            contents.numbers += usize::from(numbered::number(&text).is_some());

            let found =
                scanner.find_cards_among_words(record, cell.clone(), FEWEST_CARDS_AMONG_WORDS);
            let faces = found.iter().filter(|(card, _)| *card != UNSEEN);
            cards_by_column.extend(faces.map(|&(card, _)| (card, column)));
            let mut size = found.len();
            let may_be_foreign =
                contents.has_foreign_cards || contents.filled <= CELLS_TRIED_IN_OTHER_LANGUAGES;
            if size == 0 && may_be_foreign {
                size = scanner.count_in_other_language(record, cell.clone()).unwrap_or(0);
                contents.has_foreign_cards |= size > 0;
            }
            if size > 0 {
                *contents.by_size.entry(size).or_default() += 1;
            }
        }

        // Sorting brings together the columns that hold the same card.
        cards_by_column.sort_unstable();
        let repeats = cards_by_column.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1);
        let mut copying: Vec<usize> = repeats.flatten().map(|&(_, column)| column).collect();
        copying.sort_unstable();
        copying.dedup();
        for column in copying {
            self.columns[column].copies += 1;
        }
    }

    pub(super) fn has_any_cards(&self) -> bool {
        self.columns.iter().any(Contents::has_any_cards)
    }
}

/// How many of the records in these lines a delimiter cuts into `width` cells, apart from empty
/// ones on the right. The delimiter with the highest count is likeliest to be the table's.
pub(super) fn count_fitting(lines: &[&str], delimiter: char, width: usize) -> usize {
    let records = join_quoted_lines(lines, delimiter, width);
    records.iter().filter(|record| fits(&cells::of_line(record, delimiter), width)).count()
}

/// Whether these lines hold a record that doesn't end inside a quoted cell.
pub(super) fn has_whole_record(lines: &[&str], delimiter: char, width: usize) -> bool {
    match &join_quoted_lines(lines, delimiter, width)[..] {
        [] => false,
        [only] => !cells::split_line(only, delimiter, &mut Vec::new()),
        _ => true,
    }
}

/// Whether a record has a cell for each column, and beyond those only empty ones.
fn fits(cells: &[TextSpan], width: usize) -> bool {
    cells.get(width..).is_some_and(|surplus| surplus.iter().all(TextSpan::is_empty))
}

/// Joins the lines of each record whose quoted cell holds line breaks.
fn join_quoted_lines(lines: &[&str], delimiter: char, width: usize) -> Vec<String> {
    let mut records: Vec<String> = Vec::new();
    let mut is_open = false;
    for line in lines {
        // A stray quote must not hide the records after it.
        is_open &= line.contains('"') || !fits(&cells::of_line(line, delimiter), width);
        match records.last_mut() {
            Some(record) if is_open => {
                record.extend(["\n", line]);
                is_open = cells::stays_open(line, delimiter);
            }
            _ => {
                records.push((*line).to_owned());
                is_open = cells::split_line(line, delimiter, &mut Vec::new());
            }
        }
    }
    records
}

/// The number that occurs most often, or `None` if there are no numbers.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    // Of several that are as common, `max_by_key` gives the last, which is the smallest.
    numbers.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map(|same| same[0])
}
