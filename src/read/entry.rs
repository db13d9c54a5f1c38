//! What one line says: its cards, the hand that they answer, and its round.
//!
//! In `Round 3: 7H 2D 6D 5C 6C -> 5C 7H 6D 2D 6C`, the text `Round 3:` is a *label* (see `label`).
//! The cards before the arrow are the hand as it was *dealt*, and those after it are the answer.
//! The `Scanner` finds the cards of each part.

use std::{num::NonZeroU64, slice::from_ref};

use super::{
    cells,
    expect::{Expect, ReadOptions},
    label::{self, Label, NamedRound},
    marks,
    scanner::Scanner,
    span::TextSpan,
};
use crate::{
    advice::{SettingName, SettingsPhrase},
    cards::{Card, Cards, Hand, Laid, Orientations, blank, row::UNSEEN, write::BACK},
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
    AssistantReply,
    /// A magician's reply to a known row: the hidden cards.
    MagicianReply,
}

/// The cards of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The hand, the row, or the answer. An answer lacks its hidden cards only if `dealt` is given.
    pub cards: Hand,
    /// How those cards lie.
    pub orientations: Orientations,
    /// The hand that an answer is for, if the line has it.
    pub dealt: Option<Hand>,
    /// Whether the line is `ROW -> HIDDEN`: the cards that a magician named for a row.
    pub is_guess: bool,
    /// The round that the line is played in.
    pub round: NonZeroU64,
}

impl Entry {
    /// Its cards as they lie.
    #[inline]
    pub fn laid(&self) -> Laid<'_> {
        Laid { cards: &self.cards, orientations: self.orientations }
    }
}

/// Reads entries. Each overwrites the last, so that a line without errors needs no allocation.
pub(crate) struct Reader {
    pub(super) scanner: Scanner,
    /// How many cards a hand has.
    pub(super) hand: usize,
    /// How many cards a row has.
    pub(super) show: usize,
    /// How many cards are hidden. If they lie in the row, `show` counts them too.
    pub(super) hidden: usize,
    pub(super) want: Want,
    /// What `want` means to the scanner, for a line without an arrow.
    expect: Expect,
    pub(super) read_options: ReadOptions,
    /// Whether a whole answer has its hidden cards before its row.
    pub(crate) hidden_first: bool,
    /// The last line's entry. The caller sets its round before each line, and a label may change
    /// it.
    pub(crate) entry: Entry,
    /// Where the last line has a label that was passed over, until the caller takes this.
    pub(super) ignored_label: Option<TextSpan>,
}

impl Reader {
    /// A reader of lines that each hold `want`, with the deck and the sizes of this trick.
    pub(crate) fn new(trick: &Trick, want: Want, read_options: ReadOptions) -> Self {
        let hand = trick.hand();
        let show = trick.row_length();
        let hidden = trick.hidden();
        let expect = match want {
            Want::Hands => read_options.hand(hand),
            Want::Rows => Expect::row(show),
            // The two counts differ if the hidden cards lie in the row. They may then be named
            // there, or after it.
            Want::Answers => Expect::answer(hand, show + hidden),
            Want::AssistantReply => Expect::answer(show, show + hidden),
            Want::MagicianReply => Expect::hand(hidden),
        };
        let entry = Entry {
            cards: Hand(Cards::new()),
            orientations: Orientations::PLAIN,
            dealt: None,
            is_guess: false,
            round: NonZeroU64::MIN,
        };
        Self {
            scanner: Scanner::with_marks(trick.deck(), read_options.has_marks),
            hand,
            show,
            hidden,
            want,
            expect,
            read_options,
            hidden_first: false,
            entry,
            ignored_label: None,
        }
    }

    /// Reads a line, which may have a label, into `self.entry`. An answer's row is put first.
    #[inline(always)]
    pub(crate) fn read_line(&mut self, line: &str) -> Result<()> {
        self.read_as_written(line)?;
        if !self.hidden_first && !self.read_options.uses_orientations {
            return Ok(());
        }
        // `ROW -> HIDDEN` says for itself which is which.
        let is_row_last =
            self.hidden_first && (self.entry.dealt.is_some() || !self.has_arrow(line));
        self.settle_row(line, is_row_last)
    }

    /// Like [`Self::read_line`], but leaves the cards in the order in which they are written. The
    /// caller finishes with [`Self::settle_row`].
    #[inline(always)]
    pub(super) fn read_as_written(&mut self, line: &str) -> Result<()> {
        if self.reads_from(line, 0) { Ok(()) } else { self.read_after_label(line) }
    }

    /// Finishes an entry. It moves the row to the front if `is_row_last`, and refuses a row whose
    /// brackets may be saying how a card lies. Hidden cards that belong in the row are put there.
    #[inline]
    pub(super) fn settle_row(&mut self, line: &str, is_row_last: bool) -> Result<()> {
        if is_row_last {
            let count = self.entry.cards.len();
            let hidden = count.saturating_sub(self.show);
            self.reorder(&Vec::from_iter((hidden..count).chain(0..hidden)));
        }
        if self.read_options.uses_orientations && self.reads_rows() {
            marks::refuse_uneven_brackets(line, &self.scanner.found[..self.show])?;
        }
        if self.is_hidden_in_row() && self.want == Want::Hands && self.read_options.ends_in_choice {
            self.refuse_back_before_choice()?;
        }
        if self.is_hidden_in_row() && !self.entry.is_guess && self.entry.cards.len() > self.show {
            self.move_hidden_into_row()?;
        }
        Ok(())
    }

    /// Whether the hidden cards lie face down in the row, which then holds the whole hand.
    fn is_hidden_in_row(&self) -> bool {
        self.show == self.hand
    }

    /// Refuses a hand in which a card that the spectator didn't choose is marked as face down. It
    /// is probably a row, whose last cards aren't the hidden ones.
    fn refuse_back_before_choice(&self) -> Result<()> {
        let first_back = self.entry.orientations.down_positions().next();
        let Some(position) = first_back.filter(|&at| at < self.hand - self.hidden) else {
            return Ok(());
        };
        let (_, span) = &self.scanner.found[position];
        let error = ambiguous(say!(reader_back_is_not_last)).at(span.clone());
        Err(error.advise(say!(reader_put_choice_last)))
    }

    /// Makes `4:down 23 33 28` of `XX 23 33 28 4`. Fails unless the row has an `XX` for each card
    /// after it.
    fn move_hidden_into_row(&mut self) -> Result<()> {
        let cards = &mut self.entry.cards.0;
        let (row, hidden) = cards.split_at_mut(self.show);
        let backs = row.iter().filter(|&&card| card == UNSEEN).count();
        if backs != hidden.len() {
            let (_, first_hidden) = &self.scanner.found[self.show];
            let message = say!(reader_hidden_without_back, back = BACK);
            return Err(Error::new(ErrorKind::WrongCount, message).at(first_hidden.clone()));
        }
        for (back, &card) in row.iter_mut().filter(|card| **card == UNSEEN).zip(&*hidden) {
            *back = card;
        }
        cards.truncate(self.show);
        self.entry.orientations = self.entry.laid().first(self.show).orientations;
        Ok(())
    }

    /// Rearranges the entry's cards, and the scanner's with them. `order` gives the old index of
    /// each card in turn.
    #[inline(never)]
    pub(super) fn reorder(&mut self, order: &[usize]) {
        let scanner = &mut self.scanner;
        scanner.found = order.iter().map(|&at| scanner.found[at].clone()).collect();
        scanner.orientations =
            Orientations::of(order.iter().map(|&at| scanner.orientations.at(at)))
                .unwrap_or_default();
        self.keep_cards();
    }

    /// Whether each entry starts with a row, so that the order of its cards matters.
    pub(super) fn reads_rows(&self) -> bool {
        matches!(self.want, Want::Rows | Want::Answers | Want::AssistantReply)
    }

    /// How many cards a line of a file needs, if it has no arrow: a row's, or else a whole hand's.
    pub(super) fn cards_needed(&self) -> usize {
        if self.want == Want::Rows { self.show } else { self.hand }
    }

    /// Whether a line would read in another language. Such a line is a hand, and must not be passed
    /// over as a title.
    pub(super) fn is_foreign(&self, line: &str) -> bool {
        !self
            .scanner
            .other_languages_that_read(line, from_ref(&(0..line.len())), self.expect)
            .is_empty()
    }

    /// Reads the entry's cards from the spans in `cards`, and the hand that they answer from those
    /// in `dealt`, which may be empty. The spans are the sides of an arrow, or a table's cells.
    #[inline]
    pub(super) fn read_parts(
        &mut self,
        line: &str,
        dealt: &[TextSpan],
        cards: &[TextSpan],
    ) -> Result<()> {
        let mut expect = self.expect;
        self.entry.dealt = None;
        self.entry.is_guess = false;
        if !dealt.is_empty() {
            self.scanner.read(line, dealt, self.read_options.hand(self.hand))?;
            self.entry.dealt = Some(Hand(self.scanner.cards().collect()));
            expect = Expect::answer(self.show, self.show + self.hidden);
        }
        self.scanner.read(line, cards, expect)?;
        self.keep_cards();
        Ok(())
    }

    /// Copies the scanner's cards into the entry.
    #[inline(always)]
    fn keep_cards(&mut self) {
        let found = &self.scanner.found;
        let cards = &mut self.entry.cards.0;
        if cards.len() != found.len() {
            *cards = blank(found.len());
        }
        // The compiler unrolls a loop of known length, and five cards is by far the commonest.
        match (<&mut [Card; 5]>::try_from(&mut cards[..]), <&[_; 5]>::try_from(&found[..])) {
            (Ok(cards), Ok(found)) => *cards = found.each_ref().map(|(card, _)| *card),
            _ => cards.iter_mut().zip(found).for_each(|(kept, (card, _))| *kept = *card),
        }
        self.entry.orientations = self.scanner.orientations;
    }

    /// Reads the line from byte `start` on into the entry, and returns whether it could. This is
    /// [`Self::read_from`] without the cost of explaining a failure.
    #[inline(always)]
    fn reads_from(&mut self, line: &str, start: usize) -> bool {
        if let Some(arrow) = self.arrow(line, start) {
            return self.read_arrow_line(line, start, arrow).is_ok();
        }
        let is_read = self.scanner.scan(line, from_ref(&(start..line.len())), self.expect).is_ok();
        if is_read {
            self.entry.dealt = None;
            self.entry.is_guess = false;
            self.keep_cards();
        }
        is_read
    }

    /// Reads the line from byte `start` on into the entry, or says why it doesn't read.
    fn read_from(&mut self, line: &str, start: usize) -> Result<()> {
        match self.arrow(line, start) {
            Some(arrow) => self.read_arrow_line(line, start, arrow),
            None => self.read_parts(line, &[], from_ref(&(start..line.len()))),
        }
    }

    /// Whether the line is `HAND -> ANSWER` or `ROW -> HIDDEN`. It never is unless answers are
    /// wanted.
    pub(super) fn has_arrow(&self, line: &str) -> bool {
        self.arrow(line, 0).is_some()
    }

    /// The span of the line's first arrow from `start` on. Only answers can have one.
    #[inline]
    fn arrow(&self, line: &str, start: usize) -> Option<TextSpan> {
        if self.want != Want::Answers {
            return None;
        }
        // `->` and `=>` have a `>`, and 0x86 is the middle byte of `→`. A fold has no branches, so
        // it is vectorised.
        let may_have_one = line.bytes().fold(false, |has, byte| has | matches!(byte, b'>' | 0x86));
        if may_have_one { find_arrow(line, start) } else { None }
    }

    /// Reads the two sides of `HAND -> ANSWER` or `ROW -> HIDDEN`. The number of cards on the left
    /// says which it is. If that side is neither, it is reported as a bad hand.
    fn read_arrow_line(&mut self, line: &str, start: usize, arrow: TextSpan) -> Result<()> {
        let left = start..arrow.start;
        let right = arrow.end..line.len();
        let has_hands_count =
            self.scanner.scan(line, from_ref(&left), self.read_options.hand(self.hand)).is_ok();
        // A row that holds the whole hand is told from a hand by its face-down cards.
        let is_hand =
            has_hands_count && !(self.is_hidden_in_row() && self.scanner.orientations.down != 0);
        if is_hand || self.scanner.scan(line, from_ref(&left), Expect::row(self.show)).is_err() {
            return self.read_parts(line, from_ref(&left), from_ref(&right));
        }
        let mut row = self.scanner.found.clone();
        if self.is_hidden_in_row() {
            // The magician names these cards on the right, which is no repeat.
            for position in self.scanner.orientations.down_positions() {
                row[position].0 = UNSEEN;
            }
        }
        if let Err(error) = self.scanner.read(line, from_ref(&right), Expect::hand(self.hidden)) {
            // A long right side is an answer, to a hand that lacks a card.
            let is_answer =
                error.kind() == ErrorKind::WrongCount && self.scanner.found.len() >= self.show;
            return if is_answer {
                self.read_parts(line, from_ref(&left), from_ref(&right))
            } else {
                Err(error)
            };
        }
        // Put the row back before the hidden cards, and check that no card is on both sides.
        self.scanner.found.splice(..0, row);
        self.scanner.validate(line)?;
        if self.read_options.has_marks {
            self.scanner.orientations = marks::orientations(line, &self.scanner.found)?;
        }
        self.entry.dealt = None;
        self.entry.is_guess = true;
        self.keep_cards();
        Ok(())
    }

    /// Reads a line that doesn't read whole, by taking more and more of its start for a label. If
    /// no label helps, it returns the error that best explains the line.
    #[inline(never)]
    fn read_after_label(&mut self, line: &str) -> Result<()> {
        let mut longest_label = None;
        for end in label::possible_ends(line) {
            let Some(label) = Label::new(&line[..end], &mut self.scanner) else { break };
            if self.reads_from(line, end) {
                return self.accept_label(&label, line, end).map_err(|error| error.at(0..end));
            }
            longest_label = Some(end);
        }
        let Err(error) = self.read_from(line, 0) else { return Ok(()) };
        let Some(end) = longest_label else { return Err(error) };
        // In `Ann: JC 8X 6H AD` the word to report is `8X`, not `Ann`.
        let blames_label = error.kind() == ErrorKind::UnknownCard
            && error.spans().first().is_some_and(|span| span.start < end);
        if blames_label && self.scanner.resembles_cards(&line[end..], self.show) {
            return self.read_from(line, end);
        }
        Err(error)
    }

    /// Takes a label's round, refuses a label that could change the answer in any other way, and
    /// records one that is ignored.
    fn accept_label(&mut self, label: &Label, line: &str, end: usize) -> Result<()> {
        let text = line[..end].trim();
        // Without an arrow, the cards would be checked as an answer, which a dealt hand is not.
        let is_own_answer = self.want == Want::Answers && self.entry.dealt.is_none();
        if is_own_answer && label.marks_a_dealt_hand() {
            let error = ambiguous(say!(reader_label_marks_dealt_hand, label = quoted(text)));
            return Err(error.advise(say!(reader_write_hand_and_answer)));
        }
        if self.reads_rows() && label.may_reorder_cards() {
            let error = ambiguous(say!(reader_label_may_reorder, label = quoted(text)));
            return Err(error.advise(say!(reader_give_row_first)));
        }
        if self.reads_rows()
            && self.read_options.uses_orientations
            && label.may_say_how_a_card_lies()
        {
            let error = ambiguous(say!(reader_label_may_mark, label = quoted(text)));
            return Err(error.advise(say!(reader_mark_the_card)));
        }
        if self.read_options.by_round {
            self.take_round(label, text)?;
        }
        let is_read = self.read_options.by_round && label.is_only_a_round();
        if label.has_words() && !is_read {
            self.ignored_label = Some(0..end);
        }
        Ok(())
    }

    /// Sets the entry's round if the label gives one, and refuses a label that leaves it in doubt.
    fn take_round(&mut self, label: &Label, text: &str) -> Result<()> {
        let round = self.entry.round;
        // A program's reply is to a case whose round is known, and its other numbers count cases.
        let is_reply = matches!(self.want, Want::AssistantReply | Want::MagicianReply);
        // In `Problem 7:` the number may be meant as the round, unless it is this line's round
        // anyway.
        let has_other_number = label.numbers.iter().any(|&number| number != round.get());
        match label.round() {
            NamedRound::Number(named) if is_reply && named != round => {
                Err(ambiguous(say!(reader_label_other_round, label = quoted(text), round)))
            }
            NamedRound::Number(named) => {
                self.entry.round = named;
                Ok(())
            }
            _ if is_reply => Ok(()),
            NamedRound::Nothing if !has_other_number => Ok(()),
            _ => Err(ambiguous(say!(reader_label_may_give_round, label = quoted(text), round))
                .advise(say!(reader_write_round_label))
                .advise(say!(reader_first_round_setting, setting = SettingName::Round))),
        }
    }
}

/// The error for a label that leaves the line's meaning in doubt.
fn ambiguous(message: SettingsPhrase) -> Error {
    Error::new(ErrorKind::Ambiguous, message)
}

/// The first arrow from `at` on that is not inside quotes. Quotes round the whole text don't count,
/// since a spreadsheet puts those round any line that has commas.
fn find_arrow(line: &str, mut at: usize) -> Option<TextSpan> {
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
