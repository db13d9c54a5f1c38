//! Tables whose header names the columns that hold cards.

use std::{num::NonZeroU64, slice::from_ref};

use super::{
    cells::quoted_length,
    entry::{Reader, Want},
    found::Expect,
    header::{self, Header, Role},
    marks, numbered,
    words::Span,
};
use crate::{
    chars::is_separator,
    error::{Error, ErrorKind, Result},
    text::quoted,
};

/// A column of cards shows within this many records. Later ones are looked over only for a verdict.
const RECORDS_NOTED: u64 = 1000;

/// The columns of one role, by number.
#[derive(Default)]
struct Group {
    columns: Vec<usize>,
    /// Whether they count: by their names, or because their cells have held cards.
    is_live: bool,
}

/// A column that isn't read.
struct Unread {
    at: usize,
    is_label: bool,
}

pub(super) struct Table {
    pub(super) header: Header,
    /// For each [`Role`].
    groups: [Group; 5],
    /// The columns of the hand that an answer is for, and those of the entry's cards.
    dealt: Vec<usize>,
    cards: Vec<usize>,
    unread: Vec<Unread>,
    /// Whether answers are wanted and no column is named for the row, so that a hand is its own.
    is_own_answer: bool,
    is_noted: Vec<bool>,
    records: u64,
    /// The cells of the last line split, and those of them that are read.
    cells: Vec<Span>,
    picked: Vec<Span>,
}

impl Table {
    pub(super) fn new(header: Header, reader: &Reader) -> Self {
        let mut groups: [Group; 5] = Default::default();
        for columns in header.columns.chunk_by(|a, b| a.role == b.role) {
            let (role, is_live) = (columns[0].role, columns.iter().any(|column| column.is_sure));
            let mut columns: Vec<_> =
                columns.iter().filter(|c| c.is_sure == is_live).map(|c| c.at).collect();
            match role {
                Role::Answer if is_live => columns.truncate(1),
                Role::Card if !is_live && columns.len() < reader.show => columns.clear(),
                _ => {}
            }
            groups[role as usize] = Group { columns, is_live };
        }
        let [hand, card, _, hidden, answer] = &mut groups;
        // Beside card columns, `hand` may only number the hands; beside `hidden`, `answer` may be "yes".
        hand.is_live &= !card.is_live;
        answer.is_live &= !hidden.is_live;
        let mut table = Self {
            is_noted: vec![false; header.names.len()],
            records: 0,
            header,
            groups,
            dealt: Vec::new(),
            cards: Vec::new(),
            unread: Vec::new(),
            is_own_answer: false,
            cells: Vec::new(),
            picked: Vec::new(),
        };
        table.lay_out(reader);
        table
    }

    /// Decides which columns are read.
    fn lay_out(&mut self, reader: &Reader) {
        let [hand, card, shown, mut hidden, answer] = self
            .groups
            .each_ref()
            .map(|group| if group.is_live { &group.columns[..] } else { &[] });
        let either = |first: &'_ [usize], second: &'_ [usize]| {
            if first.is_empty() { second.to_vec() } else { first.to_vec() }
        };
        let is_card_the_row = !hand.is_empty() || card.len() == reader.show && card.len() > 1;
        let (dealt, mut row) = match shown {
            [] if is_card_the_row => (hand.to_vec(), card),
            _ => (either(card, hand), shown),
        };
        let mut known = [&dealt, row, hidden].concat();
        if reader.want == Want::Answers && (row.is_empty() || hidden.is_empty()) {
            *if row.is_empty() { &mut row } else { &mut hidden } = answer;
            known.extend(answer);
        }
        let is_plain_hand = card.len() == reader.hand && self.is_sure(Role::Card);
        (self.dealt, self.cards) = match reader.want {
            Want::Hands if is_plain_hand && hidden.is_empty() => (vec![], card.to_vec()),
            Want::Hands if !row.is_empty() => (vec![], either(&dealt, &[row, hidden].concat())),
            Want::Rows => (vec![], either(row, &dealt)),
            _ if row.is_empty() => (vec![], [&dealt, hidden].concat()),
            _ => (dealt, [row, hidden].concat()),
        };
        self.is_own_answer =
            reader.want == Want::Answers && self.dealt.is_empty() && shown.is_empty();
        known.extend(self.header.round);
        let unread = (0..self.header.names.len()).filter(|at| !known.contains(at));
        self.unread = unread.map(|at| Unread { at, is_label: self.header.is_label(at) }).collect();
    }

    /// How many of its columns may hold cards.
    pub(super) fn card_columns(&self) -> usize {
        let groups = &self.groups[..Role::Answer as usize];
        groups.iter().map(|group| group.columns.len()).sum()
    }

    /// Whether its header could be no title.
    pub(super) fn is_surely_one(&self) -> bool {
        self.header.sure_columns() > 1 || self.card_columns() > 2
    }

    fn is_sure(&self, role: Role) -> bool {
        self.header.columns.iter().any(|column| column.role == role && column.is_sure)
    }

    /// Cuts a line into its cells. Returns whether it ends inside a quoted one.
    #[inline]
    pub(super) fn split(&mut self, line: &str) -> bool {
        let (cells, width) = (&mut self.cells, self.header.names.len());
        let is_open = header::split(line, self.header.delimiter, cells);
        // Cells beyond the header's belong to the last column: `Ann,7H,2D,6D,5C,6C`.
        if cells.len() > width {
            cells[width - 1].end = cells[cells.len() - 1].end;
        }
        cells.resize(width, line.len()..line.len());
        is_open
    }

    /// Whether a line that starts with `#` is a record that a column numbers so, as in `#1,…`.
    pub(super) fn is_numbered_record(&self, line: &str) -> bool {
        let (after_mark, mut cells) = (line.split_once('#').map_or("", |(_, rest)| rest), vec![]);
        header::split(line, self.header.delimiter, &mut cells);
        after_mark.starts_with(|c: char| c.is_ascii_digit())
            && !self.cards.contains(&0)
            && !self.dealt.contains(&0)
            && self.header.round != Some(0)
            && cells.len() >= self.header.names.len()
    }

    /// Whether the last line split has anything in a column that is read.
    pub(super) fn is_filled(&self) -> bool {
        self.dealt.iter().chain(&self.cards).any(|&at| !self.cells[at].is_empty())
    }

    /// Whether the last line split has a row's worth of cards, but for one, where cards belong.
    pub(super) fn is_record(&self, reader: &mut Reader, line: &str) -> bool {
        // A line that ends in a quoted cell lacks the cells after it.
        let last = self.dealt.iter().chain(&self.cards).max();
        let is_cut_short = last.is_some_and(|&at| self.cells[at].start == line.len());
        let columns = self.groups.iter().flat_map(|group| &group.columns);
        let cards = columns.map(|&at| reader.scanner.glean(line, self.cells[at].clone(), 3).len());
        !is_cut_short && cards.sum::<usize>() + usize::from(reader.show > 2) >= reader.show
    }

    /// Whether the last line split, which ends inside a quoted cell, has its cards still to come:
    /// columns of cards follow that cell, and the text after the quote fills none of them.
    pub(super) fn awaits_cards(&self, reader: &mut Reader, line: &str) -> bool {
        let is_open = |cell: &Span| {
            line[cell.clone()].starts_with('"') && quoted_length(&line[cell.start..]).is_none()
        };
        let open = self.cells.iter().position(is_open).unwrap_or(usize::MAX);
        let live = self.groups.iter().filter(|group| group.is_live);
        let mut later = live.flat_map(|group| &group.columns).filter(|&&at| at > open).peekable();
        later.peek().is_some()
            && later.all(|&at| reader.scanner.glean(line, self.cells[at].clone(), 3).is_empty())
    }

    /// Reads the last line split. What the user should hear is added to `notes`.
    #[inline]
    pub(super) fn read(
        &mut self,
        reader: &mut Reader,
        line: &str,
        notes: &mut Vec<String>,
    ) -> Result<()> {
        if self.groups.iter().any(|group| !group.is_live && !group.columns.is_empty()) {
            self.wake(reader, line);
        }
        let filled = |at: &usize| Some(self.cells[*at].clone()).filter(|cell| !cell.is_empty());
        self.picked.clear();
        self.picked.extend(self.dealt.iter().filter_map(filled));
        let dealt = self.picked.len();
        self.picked.extend(self.cards.iter().filter_map(filled));
        let (dealt, cards) = self.picked.split_at(dealt);
        let read = reader.cells(line, dealt, cards);
        if reader.hidden_first && read.is_ok() && !self.groups[Role::Hidden as usize].is_live {
            reader.put_row_first();
        }
        self.records += 1;
        if self.is_own_answer || self.records <= RECORDS_NOTED {
            self.look_over_the_rest(reader, line, read.is_ok(), notes)?;
        }
        if reader.manner.has_marks || reader.manner.is_worksheet {
            self.refuse_other_meanings(reader, line, read.is_ok())?;
        }
        if let Some(at) = self.header.round.filter(|_| reader.manner.by_round) {
            reader.entry.round = round(line, self.cells[at].clone())?;
        }
        read
    }

    /// Whether the last line split gives a hand, and leaves its row blank.
    pub(super) fn is_unanswered(&self) -> bool {
        let is_blank = |at: &usize| self.cells[*at].is_empty();
        let shown = &self.groups[Role::Shown as usize].columns;
        let row = if self.dealt.is_empty() { shown } else { &self.cards };
        !row.is_empty()
            && row.iter().all(is_blank)
            && self.groups[Role::Hand as usize].is_live
            && self.groups[Role::Hidden as usize].columns.iter().all(is_blank)
    }

    /// Refuses a record whose other cells may change what its cards mean, under a routine or on a
    /// worksheet.
    #[cold]
    fn refuse_other_meanings(&self, reader: &mut Reader, line: &str, is_read: bool) -> Result<()> {
        let refuse = |at: usize, why: &str, help: &str| {
            let message = format!("{} {why}", self.column(at));
            Err(Error::new(ErrorKind::Ambiguous, message).at(self.cells[at].clone()).advise(help))
        };
        let mut filled =
            self.unread.iter().map(|unread| unread.at).filter(|&at| !self.cells[at].is_empty());
        let is_bare_hand = self.is_own_answer && self.groups[Role::Hand as usize].is_live;
        if let Some(at) =
            filled.clone().next().filter(|_| reader.manner.is_worksheet && is_bare_hand)
        {
            return refuse(
                at,
                "isn't read, and no column has the row",
                "name the row's column `shown`, with spaces between its cards",
            );
        }
        let has_row = reader.manner.has_marks && reader.want != Want::Hands;
        if let Some(at) = filled.find(|&at| has_row && marks::mentions_lie(&self.header.names[at]))
        {
            return refuse(at, "may say how a card lies", marks::HOW);
        }
        let is_choice = is_read && reader.manner.ends_in_choice && reader.want == Want::Hands;
        for &at in self.groups[Role::Hidden as usize].columns.iter().filter(|_| is_choice) {
            let last = reader.entry.cards.last().copied();
            if reader
                .scanner
                .glean(line, self.cells[at].clone(), 1)
                .iter()
                .any(|(card, _)| Some(*card) != last)
            {
                return refuse(at, "is not the hand's last card", "put the spectator's card last");
            }
        }
        Ok(())
    }

    /// Lets the groups count whose cells hold cards.
    fn wake(&mut self, reader: &mut Reader, line: &str) {
        let mut has_woken = false;
        let is_playing = reader.scanner.deck.is_playing_cards();
        for (role, group) in self.groups.iter_mut().enumerate().filter(|(_, g)| !g.is_live) {
            let cells = group.columns.iter().map(|&at| self.cells[at].clone());
            let cards: usize = cells.map(|cell| reader.scanner.glean(line, cell, 3).len()).sum();
            // One number, or one name of the deck, may be a row's number or a pupil.
            let is_enough =
                is_playing && role >= Role::Shown as usize || role == Role::Hidden as usize;
            group.is_live = cards > 1 || cards == 1 && is_enough;
            has_woken |= group.is_live;
        }
        if has_woken {
            self.lay_out(reader);
        }
    }

    /// Notes the unread columns that hold cards, and refuses a hand that would be marked as its own
    /// answer while the real one may stand among them.
    fn look_over_the_rest(
        &mut self,
        reader: &mut Reader,
        line: &str,
        is_read: bool,
        notes: &mut Vec<String>,
    ) -> Result<()> {
        let is_playing = reader.scanner.deck.is_playing_cards();
        let (mut first, mut cards, mut in_hand, mut most) = (None, 0, 0, 0);
        let row = reader.show.max(2);
        for place in 0..self.unread.len() {
            let Unread { at, is_label } = self.unread[place];
            let cell = self.cells[at].clone();
            if reader.scanner.glean(line, cell.clone(), 3).len() <= usize::from(is_label) {
                // Trying every language is slow, so a column must show its cards early.
                let may_be_foreign = self.is_own_answer
                    && !is_label
                    && (self.records <= RECORDS_NOTED || self.is_noted[at]);
                let reads = |&count: &usize| {
                    !reader.scanner.languages(line, from_ref(&cell), Expect::row(count)).is_empty()
                };
                let counts = [1, reader.show, reader.hand];
                if let Some(count) = counts.into_iter().filter(|_| may_be_foreign).find(reads) {
                    first.get_or_insert(at);
                    cards += count;
                    self.note_unread(at, notes);
                }
                continue;
            }
            let found = &reader.scanner.found;
            first.get_or_insert(at);
            (cards, most) = (cards + found.len(), most.max(found.len()));
            in_hand += found.iter().filter(|(card, _)| reader.entry.cards.contains(card)).count();
            let is_answer = self.groups[Role::Answer as usize].columns.contains(&at);
            if is_playing || is_answer || found.len() >= row {
                self.note_unread(at, notes);
            }
        }
        if !self.is_own_answer || !is_read {
            return Ok(());
        }
        let may_be_answer = match is_playing {
            true => cards > 1 || in_hand > 0 && !self.groups[Role::Hidden as usize].is_live,
            false => most >= row || cards >= row && 2 * in_hand >= row,
        };
        if let Some(at) = first.filter(|_| may_be_answer) {
            notes.clear();
            let message = format!("{} holds cards, but isn't read", self.column(at));
            let help = "name the row's column `shown`, or its columns `shown1`, `shown2` and so on";
            return Err(Error::new(ErrorKind::Malformed, message)
                .at(self.cells[at].clone())
                .advise(help));
        }
        self.refuse_missing_row(line)
    }

    fn note_unread(&mut self, at: usize, notes: &mut Vec<String>) {
        if !std::mem::replace(&mut self.is_noted[at], true) {
            notes.push(format!("{} holds cards, and isn't read", self.column(at)));
        }
    }

    /// Columns named like a row are ignored only where they plainly hold something else: a number, or
    /// different words in each.
    fn refuse_missing_row(&self, line: &str) -> Result<()> {
        for role in [Role::Card, Role::Shown] {
            let Group { columns, is_live: false } = &self.groups[role as usize] else { continue };
            let cells: Vec<&str> =
                columns.iter().map(|&at| &line[self.cells[at].clone()]).collect();
            let is_other = |at: usize| match cells[..] {
                [only] => numbered::number(only.trim_matches(is_separator)).is_some(),
                _ => cells[at].contains(char::is_alphanumeric) && !cells[..at].contains(&cells[at]),
            };
            let are_numbers = cells.iter().all(|cell| numbered::number(cell).is_some());
            if let Some(at) = (0..cells.len()).find(|&at| !are_numbers && !is_other(at)) {
                let message = format!("{} has no card", self.column(columns[at]));
                return Err(
                    Error::new(ErrorKind::WrongCount, message).at(self.cells[columns[at]].clone())
                );
            }
        }
        Ok(())
    }

    pub(super) fn column(&self, at: usize) -> String {
        match &*self.header.names[at] {
            "" => format!("column {}", at + 1),
            name => format!("the column {}", quoted(name)),
        }
    }
}

/// The number in a `round` column.
fn round(line: &str, span: Span) -> Result<NonZeroU64> {
    let cell = line[span.clone()].trim_matches(is_separator);
    numbered::number(cell).and_then(NonZeroU64::new).ok_or_else(|| {
        let message = match cell {
            "" => "the round is missing".to_owned(),
            _ => format!("{} is not a round", quoted(cell)),
        };
        Error::new(ErrorKind::Malformed, message).at(span).advise("rounds are numbered from 1")
    })
}
