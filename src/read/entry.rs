//! What one line says: its cards, the hand that they answer, and its round.

use std::{num::NonZeroU64, slice::from_ref};

use super::{
    cells,
    found::{Expect, Manner},
    label::{self, Label},
    marks,
    scanner::Scanner,
    words::Span,
};
use crate::{
    advice::Key,
    cards::{Cards, Hand, Laid, Lies, blank, unrolled},
    chars::ARROWS,
    error::{Error, ErrorKind, Result},
    phrase::say,
    text::quoted,
    trick::Trick,
};

/// What each line should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// A hand, for the assistant.
    Hands,
    /// The shown cards, for the magician.
    Rows,
    /// The shown cards and then the hidden ones, `HAND -> ANSWER`, or `ROW -> HIDDEN`.
    Answers,
    /// An assistant's reply to a known hand: the row, with or without the hidden cards.
    Laid,
    /// A magician's reply to a known row: the hidden cards.
    Named,
}

/// The cards of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The hand, the row, or the answer. An answer lacks its hidden cards only if `dealt` is given.
    pub cards: Hand,
    /// How they lie.
    pub lies: Lies,
    /// The hand that an answer is for, if the line has it.
    pub dealt: Option<Hand>,
    /// The round that the line is played in.
    pub round: NonZeroU64,
}

impl Entry {
    /// Its cards as they lie.
    #[inline]
    pub fn laid(&self) -> Laid<'_> {
        Laid { cards: &self.cards, lies: self.lies }
    }
}

/// Reads entries, each into the place of the last.
pub(crate) struct Reader {
    pub(super) scanner: Scanner,
    pub(super) hand: usize,
    pub(super) show: usize,
    pub(super) want: Want,
    expect: Expect,
    pub(super) manner: Manner,
    /// Whether a whole answer has its hidden cards before its row.
    pub(crate) hidden_first: bool,
    /// Its round is that of the next line, until the line gives another.
    pub(crate) entry: Entry,
}

impl Reader {
    pub(crate) fn new(trick: &Trick, want: Want, manner: Manner) -> Self {
        let (hand, show) = (trick.hand(), trick.show());
        let expect = match want {
            Want::Hands => manner.hand(hand),
            Want::Rows => Expect::row(show),
            Want::Answers => Expect::row(hand),
            Want::Laid => Expect::answer(show, hand),
            Want::Named => Expect::hand(hand - show),
        };
        let entry = Entry {
            cards: Hand(Cards::new()),
            lies: Lies::PLAIN,
            dealt: None,
            round: NonZeroU64::MIN,
        };
        Self {
            scanner: Scanner::with_marks(trick.deck(), manner.has_marks),
            hand,
            show,
            want,
            expect,
            manner,
            hidden_first: false,
            entry,
        }
    }

    /// Reads a line whole, or else without its label.
    #[inline]
    pub(crate) fn line(&mut self, line: &str) -> Result<()> {
        if !self.attempt(line, 0) {
            self.labelled(line)?;
        }
        // `ROW -> HIDDEN` says for itself which is which.
        if self.hidden_first && (self.entry.dealt.is_some() || self.arrow(line, 0).is_none()) {
            self.put_row_first();
        }
        Ok(())
    }

    /// Moves the entry's last cards, its row, to the front.
    #[inline(never)]
    pub(super) fn put_row_first(&mut self) {
        let (count, lies) = (self.entry.cards.len(), self.entry.lies);
        let hidden = count.saturating_sub(self.show);
        self.entry.cards.0.rotate_left(hidden);
        let moved = (hidden..count).chain(0..hidden).map(|at| lies.at(at));
        self.entry.lies = Lies::of(moved).unwrap_or_default();
    }

    /// Whether a line would read in another language.
    pub(super) fn is_foreign(&self, line: &str) -> bool {
        !self.scanner.languages(line, from_ref(&(0..line.len())), self.expect).is_empty()
    }

    /// Reads the cards of these cells, and the hand of those.
    #[inline]
    pub(super) fn cells(&mut self, line: &str, dealt: &[Span], cards: &[Span]) -> Result<()> {
        let mut expect = self.expect;
        self.entry.dealt = None;
        if !dealt.is_empty() {
            self.scanner.read(line, dealt, self.manner.hand(self.hand))?;
            self.entry.dealt = Some(Hand(self.scanner.cards().collect()));
            expect = Expect::answer(self.show, self.hand);
        }
        self.scanner.read(line, cards, expect)?;
        self.keep(line);
        Ok(())
    }

    #[inline(always)]
    fn keep(&mut self, line: &str) {
        self.entry.lies = self.scanner.lies(line);
        let cards = &mut self.entry.cards.0;
        unrolled(
            &self.scanner.found,
            #[inline(always)]
            |found| {
                if cards.len() != found.len() {
                    *cards = blank(found.len());
                }
                cards[..found.len()]
                    .iter_mut()
                    .zip(found)
                    .for_each(|(place, (card, _))| *place = *card);
            },
        );
    }

    /// Whether the line reads from here on.
    #[inline(always)]
    fn attempt(&mut self, line: &str, start: usize) -> bool {
        if let Some(arrow) = self.arrow(line, start) {
            return self.sides(line, start, arrow).is_ok();
        }
        let is_read = self.scanner.scan(line, from_ref(&(start..line.len())), self.expect).is_ok();
        if is_read {
            self.entry.dealt = None;
            self.keep(line);
        }
        is_read
    }

    /// Reads the line from here on, or says why it doesn't read.
    fn from(&mut self, line: &str, start: usize) -> Result<()> {
        match self.arrow(line, start) {
            Some(arrow) => self.sides(line, start, arrow),
            None => self.cells(line, &[], from_ref(&(start..line.len()))),
        }
    }

    #[inline]
    fn arrow(&self, line: &str, start: usize) -> Option<Span> {
        // Each arrow has one of these bytes.
        let may_have_one =
            || line.bytes().fold(false, |has, byte| has | matches!(byte, b'>' | 0x86));
        if self.want == Want::Answers && may_have_one() { find_arrow(line, start) } else { None }
    }

    /// Reads `HAND -> ANSWER` or `ROW -> HIDDEN`.
    fn sides(&mut self, line: &str, start: usize, arrow: Span) -> Result<()> {
        let [left, right] = [start..arrow.start, arrow.end..line.len()].map(|span| [span]);
        let is_hand = self.scanner.scan(line, &left, self.manner.hand(self.hand)).is_ok();
        if is_hand || self.scanner.scan(line, &left, Expect::row(self.show)).is_err() {
            return self.cells(line, &left, &right);
        }
        let row = self.scanner.found.clone();
        if let Err(error) = self.scanner.read(line, &right, Expect::hand(self.hand - self.show)) {
            // A long right side is an answer, to a hand that lacks a card.
            let is_answer =
                error.kind() == ErrorKind::WrongCount && self.scanner.found.len() >= self.show;
            return if is_answer { self.cells(line, &left, &right) } else { Err(error) };
        }
        self.scanner.found.splice(..0, row);
        self.scanner.vet(line)?;
        self.entry.dealt = None;
        self.keep(line);
        Ok(())
    }

    /// Reads a line that doesn't read whole.
    fn labelled(&mut self, line: &str) -> Result<()> {
        let mut longest = None;
        for end in label::ends(line) {
            let Some(label) = Label::new(&line[..end], &mut self.scanner) else { break };
            if self.attempt(line, end) {
                return self.pass_over(&label, &line[..end]).map_err(|error| error.at(0..end));
            }
            longest = Some(end);
        }
        let error = self.from(line, 0).err().filter(|error| {
            let is_in_label = |end| error.spans().first().is_some_and(|span| span.start < end);
            let rest = |end: usize| self.scanner.resembles_cards(&line[end..], self.show);
            error.kind() != ErrorKind::UnknownCard
                || !longest.is_some_and(|end| is_in_label(end) && rest(end))
        });
        error.map_or_else(|| self.from(line, longest.unwrap_or(0)), Err)
    }

    /// Takes a label's round, and refuses one that could change the answer in any other way.
    fn pass_over(&mut self, label: &Label, text: &str) -> Result<()> {
        let (text, round) = (quoted(text.trim()), self.entry.round);
        let refuse = |why| Error::new(ErrorKind::Ambiguous, format!("the label {text} {why}"));
        let is_reply = matches!(self.want, Want::Laid | Want::Named);
        let is_own_answer = self.want == Want::Answers && self.entry.dealt.is_none();
        let is_hand = || label.says(|words| words.hand) && label.numbers().count() == 0;
        if is_own_answer && (label.has(&["dealt"]) || is_hand()) {
            let error = refuse("marks a hand as dealt, and no answer follows");
            return Err(error.advise("write HAND -> ANSWER on one line"));
        }
        let is_ordered = matches!(self.want, Want::Rows | Want::Answers | Want::Laid);
        if is_ordered && label.says(|words| words.out_of_order) {
            return Err(
                refuse("may change what the cards mean").advise("give the row first, in order")
            );
        }
        if is_ordered && self.manner.has_marks && marks::mentions_lie(&text) {
            return Err(refuse("may say how a card lies").advise(marks::HOW));
        }
        match label.round() {
            _ if !self.manner.by_round => {}
            Some(named) if is_reply && named != round => {
                return Err(refuse(&format!("is for another round than {round}")));
            }
            Some(named) => self.entry.round = named,
            None if is_reply || label.numbers().all(|number| number == round.get()) => {}
            None => {
                let error = refuse(&format!("may give the round, but this line is round {round}"));
                return Err(error
                    .advise("write `Round N:` if it does")
                    .advise(say!("{} sets the first line's", Key::Round)));
            }
        }
        Ok(())
    }
}

/// The first arrow from here on that is not inside quotes.
fn find_arrow(line: &str, mut at: usize) -> Option<Span> {
    let whole = line[at..].trim().len();
    while let Some(skip) = line[at..].find(['-', '=', '→', '"']) {
        at += skip;
        if let Some(arrow) = ARROWS.iter().find(|arrow| line[at..].starts_with(**arrow)) {
            return Some(at..at + arrow.len());
        }
        at += cells::quoted_length(&line[at..]).filter(|&length| length < whole).unwrap_or(1);
    }
    None
}
