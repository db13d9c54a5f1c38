//! Reading a file of hands, rows or answers: titles, headers, comments, tables and rounds.

use std::num::NonZeroU64;

use super::{
    entry::{Entry, Reader, Want},
    found::Manner,
    found::line_too_long,
    header::Header,
    table::Table,
};
use crate::{
    advice::Key,
    cards::{Deck, Faces},
    chars::{is_blank, is_delimiter, is_separator},
    error::{Error, ErrorKind, Result},
    limits,
    phrase::say,
    trick::Trick,
};

/// What became of a line. Nothing is said of one that is blank, a comment or a header.
#[derive(Debug)]
pub enum Outcome<'a> {
    /// It holds what was wanted.
    Read(&'a Entry),
    /// It is a hand gone wrong.
    Bad(Error),
    /// It stands above the first hand and looks like a title. The error says why it is no hand.
    Skipped(Error),
    /// Cards in it were passed over. Another outcome may follow.
    Note(String),
}

/// A line, or the lines of a record whose quoted cell holds line breaks.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The number of its last line.
    pub line: usize,
    /// The text that an error's spans point into.
    pub text: &'a str,
}

/// A record that has ended inside a quoted cell so far.
struct Open {
    text: String,
    line: usize,
    /// Whether one of its lines would be a record on its own.
    has_record: bool,
}

/// Reads the lines of one input in turn.
pub struct Batch {
    reader: Reader,
    round: NonZeroU64,
    table: Option<Table>,
    started: bool,
    open: Option<Open>,
    notes: Vec<String>,
}

/// What a line turned out to be.
enum Kind {
    Entry,
    Nothing,
    Bad(Error),
    Title(Error),
}

impl Batch {
    /// A reader whose first line is in this round.
    pub fn new(trick: &Trick, want: Want, round: NonZeroU64, manner: Manner) -> Self {
        let reader = Reader::new(trick, want, manner);
        Self { reader, round, table: None, started: false, open: None, notes: Vec::new() }
    }

    /// Takes no line for a title, as suits a person who types one hand after another.
    pub fn expect_no_titles(&mut self) {
        self.started = true;
    }

    /// Takes the hidden cards of an answer to come first, unless an arrow or a header places them.
    pub fn expect_hidden_first(&mut self) {
        self.reader.hidden_first = true;
    }

    /// Whether a table's header has been read.
    pub fn has_header(&self) -> bool {
        self.table.is_some()
    }

    /// The deck that it reads.
    pub fn deck(&self) -> &Deck {
        &self.reader.scanner.deck
    }

    /// Reads text that is known to be one entry, such as a command's arguments.
    pub fn only(&mut self, text: &str) -> Result<&Entry> {
        self.reader.entry.round = self.round;
        self.reader.line(text).map(|()| &self.reader.entry)
    }

    /// Reads the next line of the input, and tells `each` of the records that it completes.
    #[inline]
    pub fn line<E>(
        &mut self,
        line: usize,
        text: &str,
        mut each: impl FnMut(Record, Outcome) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut whole = None;
        if self.open.is_some() {
            whole = self.go_on(line, text, &mut each)?;
            if self.open.is_some() {
                return Ok(());
            }
        }
        let text = whole.as_deref().unwrap_or(text);
        let (kind, record) = (self.sort(line, text), Record { line, text });
        while let Some(note) = self.notes.pop() {
            each(record, Outcome::Note(note))?;
        }
        if let Kind::Entry | Kind::Bad(_) = kind {
            self.round = self.round.saturating_add(1);
        }
        match kind {
            Kind::Entry => each(record, Outcome::Read(&self.reader.entry)),
            Kind::Nothing => Ok(()),
            Kind::Bad(error) => each(record, Outcome::Bad(error)),
            Kind::Title(error) => each(record, Outcome::Skipped(error)),
        }
    }

    /// Ends the input. A quoted cell that is still open is a bad line.
    pub fn finish<E>(
        &mut self,
        each: &mut impl FnMut(Record, Outcome) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let Some(Open { text, line, .. }) = self.open.take() else { return Ok(()) };
        self.round = self.round.saturating_add(1);
        let quote = text[..text.find('\n').unwrap_or(text.len())].rfind('"').unwrap_or(0);
        let error = Error::new(ErrorKind::Malformed, "a quote is opened and never closed");
        let error =
            error.at(quote..quote + 1).advise("close it, or write a quote inside a cell twice");
        each(Record { line, text: &text }, Outcome::Bad(error))
    }

    /// Adds a line to the open record, and returns that if it is now whole. A quoted cell never
    /// swallows a record: the open one is given up instead, and the line stands alone.
    #[cold]
    fn go_on<E>(
        &mut self,
        line: usize,
        text: &str,
        each: &mut impl FnMut(Record, Outcome) -> std::result::Result<(), E>,
    ) -> std::result::Result<Option<String>, E> {
        let (Some(open), Some(table)) = (&mut self.open, &mut self.table) else { return Ok(None) };
        let may_close = text.replace("\"\"", "").contains('"');
        table.split(text);
        let is_record = table.is_record(&mut self.reader, text);
        let is_too_long = open.text.len() + text.len() > limits::LINE_BYTES;
        if is_record && (open.has_record || !may_close) || is_too_long {
            return self.finish(each).map(|()| None);
        }
        open.text.extend(["\n", text]);
        (open.line, open.has_record) = (line, open.has_record || is_record);
        let is_whole = may_close && !table.split(&open.text);
        Ok(self.open.take_if(|_| is_whole).map(|open| open.text))
    }

    #[inline(always)]
    fn sort(&mut self, line: usize, text: &str) -> Kind {
        self.reader.entry.round = self.round;
        // The test of a `char` would branch on letter or digit, which shuffled cards defeat.
        let is_plain = text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
            && text.len() <= limits::LINE_BYTES;
        if !is_plain && let Some(kind) = self.sort_odd(text) {
            return kind;
        }
        let read = match &mut self.table {
            None => self.reader.line(text).map(|()| self.round = self.reader.entry.round),
            Some(table) => {
                if table.split(text) {
                    let has_record = table.is_record(&mut self.reader, text)
                        && !table.awaits_cards(&mut self.reader, text);
                    self.open = Some(Open { text: text.into(), line, has_record });
                    return Kind::Nothing;
                }
                if self.reader.manner.is_worksheet && table.is_unanswered() {
                    return Kind::Nothing;
                }
                self.read_record(text)
            }
        };
        match read {
            Ok(()) => {
                self.started = true;
                Kind::Entry
            }
            Err(error) => self.sort_unread(text, error),
        }
    }

    /// Lines that are too long, empty or comments.
    fn sort_odd(&mut self, text: &str) -> Option<Kind> {
        if text.len() > limits::LINE_BYTES {
            return Some(Kind::Bad(line_too_long()));
        }
        let lead = text.trim_start_matches(|c| is_blank(c) || c == '"');
        let comment = lead.strip_prefix('#').filter(|rest| {
            !SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error))
                && !self.table.as_ref().is_some_and(|table| table.is_numbered_record(text))
        });
        if comment.is_none() && !is_empty(text) {
            return None;
        }
        // A name may be made of punctuation, and one that starts with a quote looks like a comment.
        let may_be_names = matches!(self.deck().faces, Faces::Named(_))
            && (comment.is_none() || text.trim_start().starts_with("\"\"\""));
        if may_be_names && !self.reader.scanner.glean(text, 0..text.len(), 0).is_empty() {
            return None;
        }
        if let Some(rest) = comment {
            self.look_over_comment(text, rest);
        }
        Some(Kind::Nothing)
    }

    fn look_over_comment(&mut self, text: &str, rest: &str) {
        // A header may start with a column named `#`.
        if !self.started
            && rest.trim_start_matches([' ', '"']).starts_with(is_delimiter)
            && let Some(Ok(header)) = Header::read(text)
        {
            return self.start_table(Table::new(header, &self.reader));
        }
        let is_record = match &mut self.table {
            Some(table) => {
                let text = text.replacen('#', "", 1);
                !table.split(&text) && table.read(&mut self.reader, &text, &mut Vec::new()).is_ok()
            }
            None => self.reader.line(rest).is_ok(),
        };
        if is_record {
            self.notes.push("it starts with #, so its cards are passed over as a comment".into());
        }
    }

    fn start_table(&mut self, table: Table) {
        let may_be_round = self.reader.manner.by_round && table.header.round.is_none();
        if let Some(at) = table.header.mentions_round().filter(|_| may_be_round) {
            let column = table.column(at);
            self.notes.push(format!("{column} isn't read; if it gives the round, name it `round`"));
        }
        self.table = Some(table);
    }

    /// Reads the line that the table has just split. A title like "Week 2, hand 3" passes for a
    /// header until whole hands follow it.
    #[inline(never)]
    fn read_record(&mut self, text: &str) -> Result<()> {
        let Some(table) = &mut self.table else { return Ok(()) };
        let gives_round = self.reader.manner.by_round && table.header.round.is_some();
        let is_untried = !self.started && !gives_round;
        let is_doubtful = || table.card_columns() == 1 && table.header.sure_columns() == 0;
        if is_untried && is_doubtful() && self.reader.line(text).is_ok() {
            self.table = None;
            return Ok(());
        }
        let Err(error) = table.read(&mut self.reader, text, &mut self.notes) else { return Ok(()) };
        // Not under a numbered deck, where any other number would pass for a card.
        let may_be_title = is_untried && table.header.sure_columns() <= 1;
        if may_be_title
            && self.reader.scanner.deck.is_playing_cards()
            && self.reader.line(text).is_ok()
        {
            self.notes.clear();
            self.table = None;
            return Ok(());
        }
        Err(error)
    }

    /// Tells a header from a title, and both from a hand gone wrong.
    #[cold]
    fn sort_unread(&mut self, text: &str, error: Error) -> Kind {
        let is_sure_table = self.table.as_ref().is_some_and(Table::is_surely_one);
        let has_cards = || self.reader.scanner.resembles_cards(text, self.reader.show);
        let is_header = |new: &Table| match new.header.sure_columns() {
            _ if new.is_surely_one() => true,
            // A record may have a pupil named Row.
            0 => new.card_columns() > 0 && !self.started && self.table.is_none() && !has_cards(),
            _ => !self.started || self.table.is_some(),
        };
        match Header::read(text).map(|header| Ok(Table::new(header?, &self.reader))) {
            Some(Ok(table)) if is_header(&table) => {
                self.notes.clear();
                self.start_table(table);
                Kind::Nothing
            }
            Some(Err(error)) => Kind::Bad(error),
            _ if self.started || is_sure_table || self.reader.is_foreign(text) => Kind::Bad(error),
            _ if self.table.as_ref().is_some_and(Table::is_filled) || has_cards() => {
                let advice = say!(
                    "{} passes over a title, and a header can say which columns hold cards",
                    Key::Skip
                );
                Kind::Bad(error.advise(advice))
            }
            _ => Kind::Title(error),
        }
    }
}

/// What follows the `#` in a cell whose formula failed. Such a line is data, not a comment.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "SPILL!"];

/// Blank, a spreadsheet's empty row, the rule under a Markdown table's header, or the bracket of a
/// list that has one hand a line.
#[inline]
fn is_empty(line: &str) -> bool {
    let is_rule = || line.contains('|') && line.contains("--");
    line.chars().all(is_separator)
        || line.chars().all(|c| is_separator(c) || c == '-' || c == ':') && is_rule()
}
