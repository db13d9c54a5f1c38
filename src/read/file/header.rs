//! What the names in a table's header say about its columns, before any cell has been seen.

use super::series::{InSeries, find_series};
use crate::{
    chars::{folded, is_wrapping},
    read::{
        cells::{self, DELIMITERS},
        vocabulary::{Term, says_who_or_when, term, words_of},
    },
};

/// A line of more cells is no header. The largest hand and its row need a thousand.
const MOST_COLUMNS: usize = 4096;

/// A longer cell is no name, even as a form's question.
const MOST_NAME_BYTES: usize = 10_000;

/// The number of a column named `last`, which sorts after all others.
pub(super) const LAST: u64 = u64::MAX;

/// What a column's name speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Hand,
    /// Cards, without saying which: `card1`, `Second`.
    Card,
    Shown,
    Hidden,
    /// On a mark sheet, whichever part no other column holds.
    Answer,
    /// The key, which is one of the shown cards.
    Key,
    Round,
    /// Who or when: `Pupil`, `Class`, `Timestamp`.
    Name,
    Unknown,
}

/// How far a name can be trusted, most trusted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NameTrust {
    /// One of our own names, such as `shown2`. It counts whatever its cells hold.
    Plain,
    /// We know all its words, as in `Which card was hidden?`. It counts unless its cells hold
    /// something other than cards.
    Known,
    /// It has other words too, as in `Hidden from Ann`. It counts only if its cells hold cards.
    Vague,
}

/// One cell of a header, and what it says about its column.
#[derive(Clone, Debug)]
pub(super) struct ColumnName {
    /// As it is written, without its quotes.
    pub(super) text: String,
    pub(super) topic: Topic,
    pub(super) trust: NameTrust,
    /// The 2 of `card2` or of `Second card`.
    pub(super) number: Option<u64>,
    /// Its place among names that count up, such as `A,B,C`, if it is one of them.
    pub(super) series: Option<InSeries>,
}

/// A line that may be a header, cut at one delimiter.
#[derive(Clone, Debug)]
pub(super) struct Header {
    /// A space stands for any run of spaces.
    pub(super) delimiter: char,
    pub(super) names: Vec<ColumnName>,
}

impl Header {
    /// Each way to read a line as a header. The records will choose among them.
    pub(super) fn candidates(line: &str) -> Vec<Self> {
        let mut candidates = Vec::new();
        for delimiter in DELIMITERS {
            // Spaces separate columns only if nothing else could, since names hold spaces too.
            if delimiter == ' ' && !candidates.is_empty() {
                break;
            }
            candidates.extend(Self::cut(line, delimiter));
        }
        candidates.retain(Self::is_plausible);
        candidates
    }

    /// Reads a line as a header with this delimiter. `None` if that gives only one cell, or too
    /// many or too long for a header.
    fn cut(line: &str, delimiter: char) -> Option<Self> {
        let cells = cells::of_line(line, delimiter);
        let is_too_large =
            cells.len() > MOST_COLUMNS || cells.iter().any(|cell| cell.len() > MOST_NAME_BYTES);
        if cells.len() < 2 || is_too_large {
            return None;
        }
        let texts: Vec<&str> =
            cells.into_iter().map(|cell| line[cell].trim_matches(is_wrapping).trim()).collect();
        let mut names = Vec::new();
        for (text, series) in texts.iter().zip(find_series(&texts)) {
            names.push(ColumnName { series, ..ColumnName::new(text) });
        }
        recognise_first_and_last_names(&mut names);
        Some(Self { delimiter, names })
    }

    /// Whether this could be a header at all. It rules out titles that happen to split into cells:
    /// `My card list` at its spaces, or `Class 7,,,` as a spreadsheet pads it.
    fn is_plausible(&self) -> bool {
        if self.delimiter != ' ' {
            return self.count(|name| !name.text.is_empty()) > 1 || self.count_card_names() > 0;
        }
        let is_bare_card = |name: &ColumnName| name.topic == Topic::Card && name.number.is_none();
        self.count(|name| name.is_plain_name_of_cards() && !is_bare_card(name)) > 1
            || self.count(|name| name.number.is_some() || name.series.is_some()) > 2
    }

    /// How many of its names pass a test.
    pub(super) fn count(&self, test: impl Fn(&ColumnName) -> bool) -> usize {
        self.names.iter().filter(|name| test(name)).count()
    }

    /// How many columns are named for cards, in words that we know.
    pub(super) fn count_card_names(&self) -> usize {
        self.count(ColumnName::is_name_of_cards)
    }

    /// Whether any column has one of our own names for cards, such as `hand` or `shown2`.
    pub(super) fn has_plain_name_of_cards(&self) -> bool {
        self.count(ColumnName::is_plain_name_of_cards) > 0
    }

    /// Whether the names say so much about the cards that the line can't be passed over as a title.
    pub(super) fn is_no_title(&self) -> bool {
        let names_hidden =
            |name: &ColumnName| name.topic == Topic::Hidden && name.is_name_of_cards();
        let goes_with_cards = |name: &ColumnName| {
            matches!(name.topic, Topic::Round | Topic::Answer) && name.trust != NameTrust::Vague
        };
        // It takes two telling names, of which one may be a round or an answer. A name for the
        // hidden cards is enough alone.
        self.count_card_names() + self.count(goes_with_cards).min(1) > 1
            || self.count(names_hidden) > 0
    }

    /// The first name that two numbered columns share, as in `card1,card1`.
    pub(super) fn repeated_name(&self) -> Option<&ColumnName> {
        let mut seen = Vec::new();
        let is_numbered =
            |name: &&ColumnName| name.is_plain_name_of_cards() && name.number.is_some();
        for name in self.names.iter().filter(is_numbered) {
            if seen.contains(&(name.topic, name.number)) {
                return Some(name);
            }
            seen.push((name.topic, name.number));
        }
        None
    }
}

impl ColumnName {
    /// Works out what a name means on its own. Its series depends on the other names, so
    /// [`Header::cut`] fills that in.
    pub(super) fn new(text: &str) -> Self {
        let (topic, trust, number) = match plain_meaning(&folded(text)) {
            Some((topic, number)) => (topic, NameTrust::Plain, number),
            None => meaning_in_words(text),
        };
        Self { text: text.to_owned(), topic, trust, number, series: None }
    }

    /// Whether it names the hand, the row, the hidden cards or just cards, and we know all its
    /// words.
    pub(super) fn is_name_of_cards(&self) -> bool {
        let is_of_cards =
            matches!(self.topic, Topic::Hand | Topic::Card | Topic::Shown | Topic::Hidden);
        is_of_cards && self.trust != NameTrust::Vague
    }

    /// Whether it is one of our own names for cards, such as `hand` or `shown2`, which count
    /// whatever the cells hold.
    pub(super) fn is_plain_name_of_cards(&self) -> bool {
        self.is_name_of_cards() && self.trust == NameTrust::Plain
    }
}

/// The topic and the number of one of our own names, such as `card 2`, `shown_1`, `hidden cards` or
/// `round`. The name must be in lower case. `None` for any other name.
fn plain_meaning(name: &str) -> Option<(Topic, Option<u64>)> {
    const OF_CARDS: [(&str, Topic); 4] = [
        ("hand", Topic::Hand),
        ("card", Topic::Card),
        ("shown", Topic::Shown),
        ("hidden", Topic::Hidden),
    ];
    match name {
        "answer" | "guess" => return Some((Topic::Answer, None)),
        "round" => return Some((Topic::Round, None)),
        "name" => return Some((Topic::Name, None)),
        "cards shown" => return Some((Topic::Shown, None)),
        "cards hidden" => return Some((Topic::Hidden, None)),
        _ => {}
    }
    let (rest, topic) =
        OF_CARDS.iter().find_map(|&(word, topic)| Some((name.strip_prefix(word)?, topic)))?;
    let rest = rest.trim_start_matches([' ', '_']).trim_start_matches("card");
    let rest = rest.trim_start_matches('s');
    match rest.trim_start_matches(|c: char| c.is_whitespace() || "_-#.".contains(c)) {
        // `card #` numbers the records.
        "" if !rest.contains('#') => Some((topic, None)),
        digits => Some((topic, Some(digits.parse().ok()?))),
    }
}

/// The topic, the trust and the number of a name in someone else's words, such as `Row 1`,
/// `second`, `Verdeckte Karte` or `Which card was hidden?`. Each word is looked up in `vocabulary`.
fn meaning_in_words(text: &str) -> (Topic, NameTrust, Option<u64>) {
    const UNKNOWN: (Topic, NameTrust, Option<u64>) = (Topic::Unknown, NameTrust::Vague, None);
    let words = words_of(text);
    if text == "#" || is_about_who_or_when(&words) {
        return (Topic::Name, NameTrust::Known, None);
    }
    let mut topics = Vec::new();
    let mut numbers = Vec::new();
    let mut trust = NameTrust::Known;
    let mut has_ordinal = false;
    for word in without_question_number(&words) {
        match term(word) {
            Some(Term::Hand | Term::Dealt) => topics.push(Topic::Hand),
            Some(Term::Card) => topics.push(Topic::Card),
            Some(Term::Shown) => topics.push(Topic::Shown),
            Some(Term::Hidden | Term::Secret) => topics.push(Topic::Hidden),
            Some(Term::Answer) => topics.push(Topic::Answer),
            Some(Term::Key) => topics.push(Topic::Key),
            Some(Term::Round) => topics.push(Topic::Round),
            Some(Term::Cardinal(number)) => numbers.push(number),
            Some(Term::Ordinal(number)) => {
                numbers.push(number);
                has_ordinal = true;
            }
            Some(Term::Last) => {
                numbers.push(LAST);
                has_ordinal = true;
            }
            Some(Term::Filler) => has_ordinal |= ["st", "nd", "rd", "th"].contains(&word.as_str()),
            None => match word.parse() {
                Ok(number) => numbers.push(number),
                Err(_) => trust = NameTrust::Vague,
            },
        }
    }
    let number = match numbers[..] {
        [] => None,
        [number] => Some(number),
        _ => return UNKNOWN,
    };
    let is_known = trust == NameTrust::Known;
    if topics == [Topic::Round] && is_known && number.is_none() {
        return (Topic::Round, trust, None);
    }
    // A name such as `Round 2` or `Hand this round` mentions the round, but its column doesn't hold
    // it.
    if topics.contains(&Topic::Round) {
        topics.retain(|&topic| topic != Topic::Round);
        trust = NameTrust::Vague;
    }
    // `Hidden card` is about what is hidden, and `First card (key)` about the first card.
    let says_which = |topic: &Topic| match topic {
        Topic::Card => false,
        Topic::Key => number.is_none(),
        _ => true,
    };
    let topic = match topics.iter().copied().find(says_which) {
        Some(topic) => topic,
        None if !topics.is_empty() && (is_known || number.is_some()) => Topic::Card,
        None if has_ordinal && trust == NameTrust::Known && number.is_some() => Topic::Card,
        None => return UNKNOWN,
    };
    (topic, trust, number)
}

/// Whether a name is like `Pupil`, `Your class` or `First name`. `First` alone may be a card.
fn is_about_who_or_when(words: &[String]) -> bool {
    let is_place = |word: &String| matches!(term(word), Some(Term::Ordinal(_) | Term::Last));
    words.iter().all(|word| says_who_or_when(word) || term(word) == Some(Term::Filler))
        && words.iter().any(|word| says_who_or_when(word) && !is_place(word))
}

/// Drops the number that a form puts before a question: `Q2. First card`, `2. First card`.
fn without_question_number(words: &[String]) -> &[String] {
    let is_number = |word: &String| {
        word.parse::<u64>().is_ok() || matches!(term(word), Some(Term::Ordinal(_) | Term::Last))
    };
    match words {
        [first, _, rest @ ..] if (first == "q" || first == "question") && !rest.is_empty() => rest,
        [first, rest @ ..] if first.parse::<u64>().is_ok() && rest.iter().any(is_number) => rest,
        _ => words,
    }
}

/// Takes the columns `first` and `last` for a person's names, not for cards, unless the header has
/// a `second` too.
fn recognise_first_and_last_names(names: &mut [ColumnName]) {
    let is_just = |name: &ColumnName, number: u64| {
        name.topic == Topic::Card && name.number == Some(number) && words_of(&name.text).len() == 1
    };
    let has_second =
        names.iter().any(|name| name.number == Some(2) && name.trust != NameTrust::Plain);
    if has_second || !names.iter().any(|name| is_just(name, LAST)) {
        return;
    }
    for name in names.iter_mut().filter(|name| is_just(name, 1) || is_just(name, LAST)) {
        if name.trust != NameTrust::Plain {
            name.topic = Topic::Name;
            name.number = None;
        }
    }
}
