//! Tables whose header names the columns that hold cards.

use super::{
    Span,
    batch::Want,
    cells::{self, Cells},
    numbered,
    words::{folded, is_wrapping},
};
use crate::{
    error::{Error, ErrorKind, Result},
    text::quoted,
};

const ROLES: [&str; 4] = ["hand", "card", "shown", "hidden"];

pub(super) struct Table {
    /// A space stands for any run of spaces.
    delimiter: char,
    width: usize,
    /// The columns that hold the hand as dealt, the row, and the hidden cards, each by number.
    dealt: Vec<usize>,
    shown: Vec<usize>,
    hidden: Vec<usize>,
    round: Option<usize>,
    /// The columns in which an answer could go unread: none, unless answers are wanted and no
    /// column is named for the row.
    others: Vec<usize>,
}

/// The cells of one line of a table.
pub(super) struct Record {
    pub(super) dealt: Vec<Span>,
    pub(super) shown: Vec<Span>,
    pub(super) hidden: Vec<Span>,
    pub(super) round: Option<Span>,
    /// The cells in which an answer could go unread.
    pub(super) others: Vec<Span>,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub(super) fn of_header(line: &str, want: Want) -> Option<Result<Self>> {
        let tables =
            [',', ';', '\t', '|', ' '].into_iter().filter_map(|d| Self::split_by(line, d, want));
        tables.rev().max_by_key(|table| table.as_ref().map_or(usize::MAX, Self::card_columns))
    }

    fn split_by(line: &str, delimiter: char, want: Want) -> Option<Result<Self>> {
        let spans = split(line, delimiter).spans;
        let name = |span: &Span| folded(line[span.clone()].trim_matches(is_wrapping).trim());
        let names: Vec<String> = spans.iter().map(name).collect();
        let mut columns: Vec<_> =
            names.iter().enumerate().filter_map(|(at, name)| Some((column(name)?, at))).collect();
        columns.sort_unstable();
        let repeat =
            columns.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].0.1.is_some());
        // "My card list" is a title, and a lone "hand" heads lines that are read whole anyway.
        let is_sure = columns.len() > 1 && (delimiter != ' ' || columns[0].0 != columns[1].0);
        if columns.is_empty() || spans.len() == 1 || delimiter == ' ' && !is_sure {
            return None;
        }
        if let Some([(_, first), (_, second)]) = repeat {
            let message = format!("two columns are named {}", quoted(&names[*first]));
            let error = Error::new(ErrorKind::Malformed, message).advise("rename one of them");
            return Some(Err(error.at(spans[*second].clone()).at(spans[*first].clone())));
        }
        let [mut dealt, card, mut shown, mut hidden] = [0, 1, 2, 3].map(|wanted| {
            columns
                .iter()
                .filter(|((role, _), _)| *role == wanted)
                .map(|&(_, at)| at)
                .collect::<Vec<_>>()
        });
        // Beside card columns, a single `hand` column only numbers the hands.
        if !card.is_empty() {
            dealt = card;
        }
        // On a mark sheet, the answer is whichever part no other column holds.
        if want == Want::Answers && hidden.is_empty() {
            let answer = names.iter().position(|name| matches!(&**name, "answer" | "guess"));
            if shown.is_empty() { &mut shown } else { &mut hidden }.extend(answer);
        }
        let names_the_row = !shown.is_empty();
        if !names_the_row {
            shown = std::mem::take(&mut dealt);
        }
        let round = names.iter().position(|name| name == "round");
        let width = spans.len();
        let mut table = Self { delimiter, width, dealt, shown, hidden, round, others: Vec::new() };
        if want == Want::Answers && !names_the_row {
            table.others = (0..width).filter(|&at| !table.holds_cards(at)).collect();
        }
        Some(Ok(table))
    }

    pub(super) fn card_columns(&self) -> usize {
        self.dealt.len() + self.shown.len() + self.hidden.len()
    }

    fn holds_cards(&self, column: usize) -> bool {
        [&self.dealt, &self.shown, &self.hidden].iter().any(|columns| columns.contains(&column))
    }

    /// Whether a line that starts with `#` is a record that a column numbers so, as in `#1,…`.
    pub(super) fn is_numbered_record(&self, line: &str) -> bool {
        let after_mark = line.split_once('#').map_or("", |(_, rest)| rest);
        after_mark.starts_with(|c: char| c.is_ascii_digit())
            && !self.holds_cards(0)
            && self.round != Some(0)
            && split(line, self.delimiter).spans.len() >= self.width
    }

    /// Whether this text ends inside a quoted cell.
    pub(super) fn is_open(&self, text: &str) -> bool {
        text.contains('"') && split(text, self.delimiter).open
    }

    pub(super) fn record(&self, line: &str) -> Record {
        let mut spans = split(line, self.delimiter).spans;
        // Cells beyond the header's belong to the last column: `Ann,7H,2D,6D,5C,6C`.
        let end = spans[self.width.min(spans.len())..].last().map(|span| span.end);
        spans.resize(self.width, line.len()..line.len());
        if let Some(end) = end {
            spans[self.width - 1].end = end;
        }
        let pick = |columns: &[usize]| {
            columns.iter().map(|&at| spans[at].clone()).filter(|span| !span.is_empty()).collect()
        };
        Record {
            others: pick(&self.others),
            dealt: pick(&self.dealt),
            shown: pick(&self.shown),
            hidden: pick(&self.hidden),
            round: self.round.map(|at| spans[at].clone()),
        }
    }
}

fn split(line: &str, delimiter: char) -> Cells {
    let mut cells = cells::split(line, 0..line.len(), |c| c == delimiter);
    if delimiter == ' ' {
        cells.spans.retain(|span| !span.is_empty());
    }
    cells
}

/// The place in [`ROLES`] and the number of a folded column name like `card 2` or `shown_1`.
fn column(name: &str) -> Option<(usize, Option<u64>)> {
    let name = name.strip_prefix("cards ").filter(|rest| ROLES.contains(rest)).unwrap_or(name);
    let role = ROLES.iter().position(|role| name.starts_with(role))?;
    let rest = &name[ROLES[role].len()..];
    let rest =
        rest.trim_start_matches([' ', '_']).trim_start_matches("card").trim_start_matches('s');
    match rest.trim_start_matches(|c: char| c.is_whitespace() || "_-#.".contains(c)) {
        "" if !rest.contains('#') => Some((role, None)),
        number => Some((role, Some(number.parse().ok()?))),
    }
}

/// The number in a `round` column.
pub(super) fn round(line: &str, span: Span) -> Result<std::num::NonZeroU64> {
    let cell = line[span.clone()].trim_matches(|c: char| is_wrapping(c) || is_separator(c));
    numbered::digits(cell).and_then(|digits| digits.parse().ok()).ok_or_else(|| {
        let message = match cell {
            "" => "the round is missing".to_owned(),
            _ => format!("{} is not a round", quoted(cell)),
        };
        Error::new(ErrorKind::Malformed, message).at(span).advise("rounds are numbered from 1")
    })
}

fn is_separator(c: char) -> bool {
    super::words::is_blank(c) || super::words::is_delimiter(c)
}
