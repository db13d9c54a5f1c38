//! Reading a file of hands, rows or answers: titles, headers, comments, tables and rounds.

use std::num::NonZeroU64;

use super::{
    ARROWS, Expect, Span, cells, line_too_long, read_plain, read_spans, resembles_cards,
    table::{self, Table},
    words::{is_blank, is_delimiter, is_wrapping},
};
use crate::{
    cards::{Cards, Hand},
    error::{Error, ErrorKind, Result},
    limits,
    rules::moves_by_round,
    trick::Trick,
};

/// What each line should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// A hand, for the assistant.
    Hands,
    /// The shown cards, for the magician.
    Rows,
    /// The shown cards and then the hidden ones, or `HAND -> ANSWER`.
    Answers,
}

/// The cards of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The hand, the row, or the answer. An answer lacks its hidden cards only if `dealt` is given.
    pub cards: Hand,
    /// The hand that an answer is for, if the line has it.
    pub dealt: Option<Box<Hand>>,
    /// The round that the line is played in.
    pub round: NonZeroU64,
}

/// What became of a line.
#[derive(Debug)]
pub enum Outcome {
    /// It is blank, a comment, a table's header, or part of a record that goes on.
    Nothing,
    /// It stands above the first hand and looks like a title. The error says why it is no hand.
    Skipped(Error),
    /// It is a hand gone wrong.
    Bad(Error),
    /// It holds what was wanted.
    Read(Entry),
}

/// Reads the lines of one input in turn.
pub struct Batch {
    trick: Trick,
    want: Want,
    round: NonZeroU64,
    /// Whether the rules move the key by round. If not, a `round` column is never at fault.
    rounds_matter: bool,
    table: Option<Table>,
    started: bool,
    /// The lines so far of a record whose quoted cell holds a line break.
    record: String,
    in_record: bool,
}

impl Batch {
    /// A reader for this strategy's trick, whose first line is in the strategy's round.
    pub fn new(strategy: &crate::Strategy, want: Want) -> Self {
        let rounds_matter = strategy.rules().is_some_and(moves_by_round);
        Self { rounds_matter, ..Self::for_unknown_rules(strategy.trick(), want, strategy.round) }
    }

    /// A reader that takes rounds seriously whatever the rules.
    pub fn for_unknown_rules(trick: &Trick, want: Want, round: NonZeroU64) -> Self {
        let (trick, record) = (trick.clone(), String::new());
        let (table, started, in_record) = (None, false, false);
        Self { trick, want, round, rounds_matter: true, table, started, record, in_record }
    }

    /// Takes no line for a title, as suits a person who types one hand after another.
    pub fn expect_no_titles(&mut self) {
        self.started = true;
    }

    /// Whether a table's header has been read.
    pub fn has_header(&self) -> bool {
        self.table.is_some()
    }

    /// Reads the next line of the input.
    #[inline]
    pub fn line(&mut self, line: &str) -> Outcome {
        if self.table.is_none()
            && let Some(cards) = read_plain(self.trick.deck(), line, self.expect())
        {
            self.started = true;
            return Outcome::Read(Entry {
                cards: Hand(cards),
                dealt: None,
                round: self.next_round(),
            });
        }
        self.any_line(line)
    }

    /// The deck that it reads.
    pub fn deck(&self) -> &crate::Deck {
        self.trick.deck()
    }

    /// Reads text that is known to be one entry, such as a command's arguments.
    pub fn only(&mut self, text: &str) -> Result<Entry> {
        let (cards, dealt) = self.read_whole(text)?;
        Ok(Entry { cards: Hand(cards), dealt, round: self.next_round() })
    }

    /// The text that the last outcome's spans point into: the line, or its whole record.
    pub fn source<'a>(&'a self, line: &'a str) -> &'a str {
        if self.record.is_empty() { line } else { &self.record }
    }

    /// Ends the input. It is an error if a quoted cell is still open.
    pub fn finish(&mut self) -> Option<Error> {
        std::mem::take(&mut self.in_record).then(unclosed_quote)
    }

    #[inline]
    fn next_round(&mut self) -> NonZeroU64 {
        let next = self.round.saturating_add(1);
        std::mem::replace(&mut self.round, next)
    }

    #[inline]
    fn expect(&self) -> Expect {
        match self.want {
            Want::Hands => Expect::hand(self.trick.hand()),
            Want::Rows => Expect::row(self.trick.show()),
            Want::Answers => Expect::row(self.trick.hand()),
        }
    }

    fn any_line(&mut self, line: &str) -> Outcome {
        let continues = std::mem::take(&mut self.in_record);
        if !continues {
            self.record.clear();
        }
        if self.record.len() + line.len() > limits::LINE_BYTES {
            self.next_round();
            return Outcome::Bad(if continues { unclosed_quote() } else { line_too_long() });
        }
        if continues {
            self.record.extend(["\n", line]);
        } else if is_empty(line) {
            return Outcome::Nothing;
        } else if self.table.as_ref().is_some_and(|table| table.is_open(line)) {
            self.record.push_str(line);
        } else {
            return self.whole_line(line);
        }
        let record = std::mem::take(&mut self.record);
        let may_close = !continues || line.replace("\"\"", "").contains('"');
        self.in_record = !may_close || self.table.as_ref().is_some_and(|t| t.is_open(&record));
        let outcome = if self.in_record { Outcome::Nothing } else { self.whole_line(&record) };
        self.record = record;
        outcome
    }

    fn whole_line(&mut self, line: &str) -> Outcome {
        // A header may start with a column named `#`; any other such line is a comment.
        if let Some(rest) = line.trim_start_matches(|c| is_blank(c) || c == '"').strip_prefix('#')
            && !SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error))
            && !self.table.as_ref().is_some_and(|table| table.is_numbered_record(line))
        {
            if !self.started && rest.trim_start_matches([' ', '"']).starts_with(is_delimiter) {
                self.table =
                    Table::of_header(line, self.want).and_then(Result::ok).or(self.table.take());
            }
            return Outcome::Nothing;
        }
        let error = match self.entry(line) {
            Ok(entry) => {
                self.started = true;
                self.next_round();
                return Outcome::Read(entry);
            }
            Err(error) => error,
        };
        let is_sure_table = self.table.as_ref().is_some_and(|table| table.card_columns() > 1);
        let error = match Table::of_header(line, self.want) {
            Some(Ok(table))
                if !self.started || table.card_columns() > 1 || self.table.is_some() =>
            {
                self.table = Some(table);
                return Outcome::Nothing;
            }
            Some(Err(error)) => error,
            _ if self.started || is_sure_table => error,
            _ if self.has_cards(line) => error.advise(
                "--skip passes over a title, and a header can say which columns hold cards",
            ),
            _ => return Outcome::Skipped(error),
        };
        self.next_round();
        Outcome::Bad(error)
    }

    /// Whether a line above the first hand might be a hand gone wrong.
    fn has_cards(&self, line: &str) -> bool {
        let record = self.table.as_ref().map(|table| table.record(line));
        let is_filled = record.is_some_and(|r| !(r.dealt.is_empty() && r.shown.is_empty()));
        is_filled || resembles_cards(self.trick.deck(), line, self.trick.show())
    }

    fn entry(&mut self, line: &str) -> Result<Entry> {
        let mut round = self.round;
        let (cards, dealt) = match &self.table {
            None => self.read_whole(line)?,
            Some(table) => {
                let record = table.record(line);
                self.refuse_unread_answer(line, &record.others)?;
                let answer = [&record.shown[..], &record.hidden[..]].concat();
                let read = match self.want {
                    Want::Hands if record.dealt.is_empty() => self.read(line, &[], &answer),
                    Want::Hands => self.read(line, &[], &record.dealt),
                    Want::Rows => self.read(line, &[], &record.shown),
                    Want::Answers => self.read(line, &record.dealt, &answer),
                };
                // A title like "Week 2, hand 3" passes for a header until whole hands follow it.
                // Not under a numbered deck, where any other number would pass for a card.
                let may_be_title = !self.started && table.card_columns() == 1;
                match read {
                    Err(error) if may_be_title && self.trick.deck().is_playing_cards() => {
                        let whole = self.read_whole(line).map_err(|_| error)?;
                        self.table = None;
                        whole
                    }
                    read => {
                        if let Some(span) = record.round.filter(|_| self.rounds_matter) {
                            round = table::round(line, span)?;
                        }
                        read?
                    }
                }
            }
        };
        Ok(Entry { cards: Hand(cards), dealt, round })
    }

    /// Marking a hand as its own answer, while the real one stands in the next column, would mislead.
    fn refuse_unread_answer(&self, line: &str, others: &[Span]) -> Result<()> {
        let expect = Expect { counts: Some([self.trick.show(), self.trick.hand()]), ordered: true };
        let is_answer = |span: &&Span| self.trick.show() > 1 && self.read_cell(line, span, expect);
        others.iter().find(is_answer).map_or(Ok(()), |span| {
            let error =
                Error::new(ErrorKind::Malformed, "these cards are in a column that isn't read");
            Err(error.at(span.clone()).advise("name the column `shown`, or `hand`"))
        })
    }

    fn read_cell(&self, line: &str, span: &Span, expect: Expect) -> bool {
        read_spans(self.trick.deck(), line, std::slice::from_ref(span), expect).is_ok()
    }

    fn read_whole(&self, line: &str) -> Result<(Cards, Option<Box<Hand>>)> {
        match find_arrow(line).filter(|_| self.want == Want::Answers) {
            Some(arrow) => {
                let [dealt, answer] = [0..arrow.start, arrow.end..line.len()];
                self.read(line, &[dealt], &[answer])
            }
            None => self.read(line, &[], std::slice::from_ref(&(0..line.len()))),
        }
    }

    fn read(
        &self,
        line: &str,
        dealt: &[Span],
        cards: &[Span],
    ) -> Result<(Cards, Option<Box<Hand>>)> {
        let (deck, hand) = (self.trick.deck(), self.trick.hand());
        if dealt.is_empty() {
            return Ok((read_spans(deck, line, cards, self.expect())?, None));
        }
        let dealt = Hand(read_spans(deck, line, dealt, Expect::hand(hand))?);
        let expect = Expect { counts: Some([self.trick.show(), hand]), ordered: true };
        Ok((read_spans(deck, line, cards, expect)?, Some(Box::new(dealt))))
    }
}

/// What follows the `#` in a cell whose formula failed. Such a line is data, not a comment.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "SPILL!"];

fn unclosed_quote() -> Error {
    Error::new(ErrorKind::Malformed, "a quote is opened and never closed")
        .advise("close it, or write a quote inside a cell twice")
}

/// Blank, a spreadsheet's empty row, the rule under a Markdown table's header, or the bracket of a
/// list that has one hand a line.
fn is_empty(line: &str) -> bool {
    let is_rule = line.contains('|') && line.contains("--");
    line.chars()
        .all(|c| is_blank(c) || is_delimiter(c) || is_wrapping(c) || is_rule && "-:".contains(c))
}

/// The first arrow that is not inside quotes.
fn find_arrow(line: &str) -> Option<Span> {
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        if let Some(arrow) = ARROWS.iter().find(|arrow| line[at..].starts_with(**arrow)) {
            return Some(at..at + arrow.len());
        }
        let quote = cells::quoted_length(&line[at..]).filter(|&length| length < line.trim().len());
        at += quote.unwrap_or(c.len_utf8());
    }
    None
}
