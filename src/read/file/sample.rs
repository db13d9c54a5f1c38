//! A line that may be a header, and the lines after it that are held back to decide on it.
//!
//! Such a line is a `Heading`, and it turns out to be a table's *header* or a mere *title*.
//! `Week 2, hand 3` is a title above lines that read on their own, and `Mystery,Table` is a header
//! above records of two cells that hold cards.

use super::{
    column_roles::find_layout,
    comment,
    header::{ColumnName, Header},
    layout::Layout,
    refusals::Refusal,
    survey::{FEWEST_CARDS_AMONG_WORDS, Survey, count_fitting, has_whole_record},
};
use crate::{
    error::{Error, ErrorKind},
    limits,
    phrase::say,
    read::{cells, entry::Reader, span::TextSpan},
};

/// A layout is decided from at most this many records.
const MOST_RECORDS: usize = 1000;

/// Whether the lines after a title read on their own is tried on this many.
const LINES_TRIED_ALONE: usize = 20;

/// What each held line counts for beyond its text, so that blank lines fill a sample too.
const EXTRA_BYTES_A_LINE: usize = 32;

/// A line that holds no record, and could be a header.
#[derive(Clone)]
pub(super) struct Heading {
    /// Its line number.
    pub(super) number: usize,
    pub(super) text: String,
    /// Why it is no record, in case it turns out to be a title.
    pub(super) error: Error,
    /// The ways to read it as a header, of which there is at least one.
    candidates: Vec<Header>,
    /// Whether its names alone show it to be a header, so that it counts even among records.
    pub(super) is_recognised: bool,
    /// Whether it has been reported as a title already.
    pub(super) is_reported: bool,
}

impl Heading {
    /// Takes the line with this number, which failed to read with `error`, for a heading. `None` if
    /// it could only be a title, or a hand gone wrong. With `may_be_unknown`, a line of names that
    /// we don't know counts too.
    pub(super) fn new(
        number: usize,
        text: &str,
        error: &Error,
        may_be_unknown: bool,
        reader: &mut Reader,
    ) -> Option<Self> {
        let mut candidates = Header::candidates(text);
        let is_recognised = candidates.iter().any(|header| is_recognised(header, reader));
        candidates.retain(|header| {
            has_names_not_cards(header, text, is_recognised, may_be_unknown, reader)
        });
        if candidates.is_empty() {
            return None;
        }
        let text = text.to_owned();
        Some(Self {
            number,
            text,
            error: error.clone(),
            candidates,
            is_recognised,
            is_reported: false,
        })
    }

    /// Whether any way to cut it gives one of our own names for cards, such as `hand` or `shown2`.
    pub(super) fn has_plain_name_of_cards(&self) -> bool {
        self.candidates.iter().any(Header::has_plain_name_of_cards)
    }

    /// The most columns that are named for cards, in any way to cut it.
    fn count_card_names(&self) -> usize {
        self.candidates.iter().map(Header::count_card_names).max().unwrap_or(0)
    }
}

/// Whether the cells of `header`, cut from the line `text`, are names rather than a hand gone
/// wrong. The better we know its names, the more it may resemble cards.
fn has_names_not_cards(
    header: &Header,
    text: &str,
    any_is_recognised: bool,
    may_be_unknown: bool,
    reader: &mut Reader,
) -> bool {
    let cards = cards_among_names(header, reader);
    let resembles_cards = || reader.scanner.resembles_cards(text, reader.show);
    // Under a numbered deck, `Secret,1,2` resembles cards.
    let has_name_and_series =
        header.count_card_names() > 0 && header.count(|name| name.series.is_some()) > 0;
    if header.has_plain_name_of_cards() || any_is_recognised || has_name_and_series {
        cards < 2 || !resembles_cards()
    } else {
        may_be_unknown && cards == 0 && !resembles_cards()
    }
}

/// Whether a header's names alone show it to be one: it has two names of cards, or a series of
/// names such as `A,B,C`.
fn is_recognised(header: &Header, reader: &mut Reader) -> bool {
    let starts_long_series = |name: &&ColumnName| {
        name.series.is_some_and(|series| {
            let is_long = series.length > 2 || series.length == header.names.len();
            series.place == 0 && series.starts_at_one && is_long
        })
    };
    let mut series = header.names.iter().filter(starts_long_series);
    match header.count_card_names() {
        // `Ann,1,2,3,4` is more likely a record of numbered cards.
        0 => series
            .any(|name| name.text.contains(char::is_alphabetic) && cards_in(name, reader) == 0),
        1 => series.next().is_some(),
        _ => true,
    }
}

/// How many cards a header's cells hold. Names such as `C2` in a series don't count.
fn cards_among_names(header: &Header, reader: &mut Reader) -> usize {
    let is_in_series = |name: &ColumnName| name.series.is_some_and(|series| series.starts_at_one);
    let others = header.names.iter().filter(|name| !is_in_series(name));
    others.map(|name| cards_in(name, reader)).sum()
}

/// How many cards a header's cell holds, as it would if the line were really a record.
fn cards_in(name: &ColumnName, reader: &mut Reader) -> usize {
    reader
        .scanner
        .find_cards_among_words(&name.text, 0..name.text.len(), FEWEST_CARDS_AMONG_WORDS)
        .len()
}

/// The error for a heading that was never tried as a record.
pub(super) fn not_a_record() -> Error {
    Error::new(ErrorKind::UnknownCard, say!(reader_no_cards_in_line))
}

/// What a heading turns out to be.
pub(super) enum Decision {
    Title,
    Header {
        layout: Layout,
        /// Whether more lines of title may stand between it and the first record.
        may_have_subtitles: bool,
    },
    /// A header under which nothing can be read.
    Refused(Error),
}

/// Lines that are held back, with their numbers.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) lines: Vec<(usize, String)>,
    /// The indices in `lines` of those that aren't blank or comments.
    records: Vec<usize>,
    bytes: usize,
    /// Whether any of the records resembles cards.
    has_cards: bool,
}

impl Sample {
    /// Holds back the line with this number.
    pub(super) fn add(&mut self, number: usize, line: &str, reader: &mut Reader) {
        if comment::is_record(line, reader) && line.len() <= limits::LINE_BYTES {
            self.records.push(self.lines.len());
            self.has_cards = self.has_cards || reader.scanner.resembles_cards(line, reader.show);
        }
        self.lines.push((number, line.to_owned()));
        self.bytes += line.len() + EXTRA_BYTES_A_LINE;
    }

    /// Whether it is time to decide: there are records enough, or they take too much memory.
    pub(super) fn is_full(&self) -> bool {
        self.records.len() >= MOST_RECORDS || self.bytes > limits::LINE_BYTES
    }

    pub(super) fn has_records(&self) -> bool {
        !self.records.is_empty()
    }

    /// Whether a record has come to its end, which one inside a quoted cell hasn't.
    pub(super) fn has_whole_record(&self, heading: &Heading) -> bool {
        let records = self.records();
        heading
            .candidates
            .iter()
            .all(|header| has_whole_record(&records, header.delimiter, header.names.len()))
    }

    /// The held lines that aren't blank or comments.
    pub(super) fn records(&self) -> Vec<&str> {
        self.records.iter().map(|&at| self.lines[at].1.as_str()).collect()
    }

    /// Whether a line is a header that takes over from the heading above this sample. Before any
    /// cards, one that is as likely does: in `Class 7,Friday` and then `Mystery,Table`, the first
    /// line is a title.
    pub(super) fn is_ended_by(&self, line: &str, heading: &Heading, reader: &mut Reader) -> bool {
        let may_be_unknown = !self.has_cards || line == heading.text;
        // This heading is only compared and never reported, so it needs no true line number.
        let number = 0;
        let Some(later) = Heading::new(number, line, &heading.error, may_be_unknown, reader) else {
            return false;
        };
        let is_header =
            later.is_recognised || later.has_plain_name_of_cards() || later.text == heading.text;
        let is_as_likely = !self.has_cards
            && !heading.is_recognised
            && later.count_card_names() >= heading.count_card_names();
        let is_comment = !comment::is_record(line, reader) && !comment::may_be_header(line);
        let opens_quote =
            |header: &Header| cells::split_line(line, header.delimiter, &mut Vec::new());
        (is_header || is_as_likely) && !is_comment && !later.candidates.iter().any(opens_quote)
    }

    /// Decides whether the heading above these lines is a title or a header. It takes the delimiter
    /// that fits the most records, and looks for a layout with that.
    pub(super) fn decide(&self, heading: &Heading, reader: &mut Reader) -> Decision {
        let records = self.records();
        let merit = |header: &&Header| {
            (
                count_fitting(&records, header.delimiter, header.names.len()),
                header.count_card_names(),
            )
        };
        // Of equally good delimiters `max_by_key` gives the last, and we want the first.
        let Some(header) = heading.candidates.iter().rev().max_by_key(merit) else {
            return Decision::Title;
        };
        let survey =
            Survey::new(&records, header.delimiter, header.names.len(), &mut reader.scanner);
        let layout = find_layout(header, &survey, reader);
        if is_title(header, &survey, &layout, &records, reader) {
            return Decision::Title;
        }
        match layout {
            Ok(layout) => Decision::Header { layout, may_have_subtitles: !header.is_no_title() },
            Err(Refusal::WrongCards(error) | Refusal::Ambiguous(error)) => Decision::Refused(error),
        }
    }
}

/// Whether a line such as `Week 2, hand 3` only looks like a header. `survey` describes the
/// `records` under it, and `layout` is what came of taking it for a header.
fn is_title(
    header: &Header,
    survey: &Survey,
    layout: &Result<Layout, Refusal>,
    records: &[&str],
    reader: &mut Reader,
) -> bool {
    // With no records, only the names can tell. They must rule out a title, and either give a
    // layout or repeat a name, which is worth an error.
    if records.is_empty() {
        return !header.is_no_title() || layout.is_err() && header.repeated_name().is_none();
    }
    let is_header = match layout {
        Ok(_) => header.is_no_title() || is_recognised(header, reader),
        Err(Refusal::WrongCards(_)) => header.is_no_title(),
        Err(Refusal::Ambiguous(_)) => true,
    };
    if is_header {
        return false;
    }
    let has_fitting_records = survey.fitting_records > 0;
    if header.count_card_names() == 0 && !(has_fitting_records && survey.has_any_cards()) {
        return true;
    }
    // Under a numbered deck, a record's own number would pass for a card.
    let may_have_other_numbers = has_fitting_records || header.has_plain_name_of_cards();
    if may_have_other_numbers && !reader.scanner.deck.is_playing_cards() {
        return false;
    }
    // What is left is a title if the lines under it need no header.
    let names_a_whole_part = |name: &ColumnName| name.is_name_of_cards() && name.number.is_none();
    let is_likely_table =
        has_fitting_records && (layout.is_ok() || header.count(names_a_whole_part) > 0);
    let tried = &records[..records.len().min(LINES_TRIED_ALONE)];
    let mut plain_lines = 0;
    for line in tried {
        reader.ignored_label = None;
        let reads_alone = reader.read_line(line).is_ok();
        // A label or an arrow is no part of a table, however many commas the line has.
        let is_no_record = reader.ignored_label.is_some() || reader.has_arrow(line);
        let has_blank_cell = cells::of_line(line, header.delimiter).iter().any(TextSpan::is_empty);
        let may_be_record = is_likely_table || has_fitting_records && has_blank_cell;
        plain_lines += usize::from(reads_alone && (is_no_record || !may_be_record));
    }
    plain_lines > 0 && 2 * plain_lines >= tried.len()
}
