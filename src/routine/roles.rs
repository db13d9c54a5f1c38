//! The two calls, with their checks and refusals.

use std::{fmt, num::NonZeroU64, sync::Arc};

use crate::{
    cards::{
        Answer, Card, Cards, Hand, Laid, Orientation, Orientations, Placed, Row, Seen, Style,
        blank, row::UNSEEN, write::write_placed,
    },
    error::{Error, ErrorKind, Result},
    interface::{Case, Role, Scheme},
    read::{Expect, ReadOptions, read_laid},
    text::plural,
    trick::Trick,
};

/// A whole way to perform: a deck, a hand, a method and its rules. It is cheap to clone.
///
/// Get one by [its name](Routine::named), by parsing a routine file, or from a
/// [`Strategy`](crate::Strategy). Unlike a strategy, it may lay cards face down or turned.
///
/// ```
/// use cheney::{Routine, Style};
///
/// let routine = Routine::named("eight")?;
/// let answer = routine.assist(&routine.trick().read_hand("2 5 7")?)?;
/// let named = routine.reveal(&answer.seen())?;
/// assert_eq!(routine.trick().deck().write(&named, Style::Short), "7");
/// # Ok::<(), cheney::Error>(())
/// ```
#[derive(Clone)]
pub struct Routine {
    pub(crate) trick: Trick,
    pub(crate) scheme: Arc<dyn Scheme>,
    pub(crate) round: NonZeroU64,
    /// The name of its method.
    pub(crate) method: &'static str,
    /// Its own, if it is built in.
    pub(crate) name: Option<&'static str>,
    /// Whether its cards may be written as face down or turned, which a strategy's may not.
    pub(crate) has_marks: bool,
}

impl fmt::Debug for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Routine({} for {})", self.method, self.trick.size())
    }
}

impl Routine {
    pub(crate) fn of(trick: &Trick, method: &'static str, scheme: Arc<dyn Scheme>) -> Self {
        Self {
            trick: trick.clone(),
            scheme,
            round: NonZeroU64::MIN,
            method,
            name: None,
            has_marks: false,
        }
    }

    /// The trick that it plays.
    #[inline]
    pub const fn trick(&self) -> &Trick {
        &self.trick
    }

    /// Sets the round, for rules that move the key by round. It is 1 until it is set.
    #[inline]
    pub const fn set_round(&mut self, round: NonZeroU64) {
        self.round = round;
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        ReadOptions {
            by_round: self.scheme.rounds().len() > 1,
            has_marks: self.has_marks,
            has_unusual_lies: self.scheme.orientations() != Orientation::default(),
            ends_in_choice: self.scheme.spectator_chooses(),
            is_worksheet: false,
        }
    }

    pub(crate) fn read(&self, text: &str, expect: Expect) -> Result<(Cards, Orientations)> {
        // The rest of `read_options` concerns only files, and is too slow to work out for each hand.
        let has_unusual_lies = self.scheme.orientations() != Orientation::default();
        let read_options =
            ReadOptions { has_marks: self.has_marks, has_unusual_lies, ..ReadOptions::default() };
        read_laid(self.trick.deck(), read_options, text, expect)
    }

    /// Reads a hand from one line.
    ///
    /// # Errors
    ///
    /// As for [`Trick::read_hand`]. Where the spectator chooses the hidden card, a hand written
    /// suit by suit has no last card, and is [`ErrorKind::Malformed`].
    pub fn read_hand(&self, text: &str) -> Result<Hand> {
        let ordered = self.scheme.spectator_chooses();
        Ok(Hand(self.read(text, Expect { ordered, ..Expect::hand(self.trick.hand()) })?.0))
    }

    /// Reads a row from one line. A face-down card is `XX` or `9D:down`, and a turned one ends in
    /// `:turned`.
    ///
    /// # Errors
    ///
    /// As for [`Trick::read_row`].
    pub fn read_row(&self, text: &str) -> Result<Vec<Seen>> {
        let (cards, orientations) = self.read(text, Expect::row(self.trick.show()))?;
        Ok(Laid { cards: &cards, orientations }.row().seen().collect())
    }

    /// An answer as the command prints it: the row as it lies, then the hidden cards.
    pub fn write(&self, answer: &Answer, style: Style) -> String {
        write_placed(self.trick.deck(), &answer.whole().placed(), style)
    }

    /// The assistant's role: which cards to show, in what order, and how they lie. Where the
    /// spectator chooses the hidden card, that is the hand's last.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] or [`ErrorKind::OutsideDeck`] if the hand is for another trick.
    #[inline]
    pub fn assist(&self, hand: &Hand) -> Result<Answer> {
        let (cards, show) = (blank(self.trick.hand()), self.trick.show());
        let mut answer = Answer { cards, show, orientations: Orientations::PLAIN };
        assist_over(self, hand, &mut answer)?;
        Ok(answer)
    }

    /// Every answer that the magician would read rightly, that of [`Routine::assist`] first.
    ///
    /// # Errors
    ///
    /// As for [`Routine::assist`].
    pub fn assist_all(&self, hand: &Hand) -> Result<Vec<Answer>> {
        let default = self.assist(hand)?;
        let mut all = self.scheme.answers(hand, self.round.get());
        all.retain(|answer| *answer != default);
        all.insert(0, default);
        Ok(all)
    }

    /// The magician's role: the hidden cards behind a row, in deck order.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::UnusedRow`] if no hand leads to the row; [`ErrorKind::WrongCount`],
    /// [`ErrorKind::OutsideDeck`] or [`ErrorKind::RepeatedCard`] if it isn't a row of this trick.
    pub fn reveal(&self, row: &[Seen]) -> Result<Vec<Card>> {
        check_count(row.len(), self.trick.show())?;
        let cards: Cards = row.iter().map(|seen| seen.face().unwrap_or(UNSEEN)).collect();
        let orientations = Orientations::of(row.iter().map(|&seen| Placed::from(seen).orientation));
        let orientations = orientations.ok_or_else(|| unused_row(Some(ALL_PLAIN.into())))?;
        Ok(self.reveal_row(Laid { cards: &cards, orientations }.row())?.hidden().to_vec())
    }

    /// The same, with the row. Its face-down cards have no faces.
    #[inline]
    pub(crate) fn reveal_row(&self, row: Row<'_>) -> Result<Answer> {
        let show = self.trick.show();
        check_count(row.seen().len(), show)?;
        let mut answer =
            Answer { cards: blank(self.trick.hand()), show, orientations: row.orientations() };
        let (shown, hidden) = answer.cards.split_at_mut(show);
        self.scheme.reveal(row, self.round.get(), hidden).ok_or_else(|| self.refuse(row))?;
        match row.plain() {
            Some(cards) => shown.copy_from_slice(cards),
            None => shown.copy_from_slice(&row.blanked()),
        }
        Ok(answer)
    }

    /// A round of it, as a method is asked about one.
    pub(crate) fn case<'a>(&'a self, role: Role, hand: &'a [Card], answer: &'a Answer) -> Case<'a> {
        Case { deck: self.trick.deck(), role, round: self.round.get(), hand, answer }
    }

    /// Why no card of this routine lies so, if none does.
    pub(crate) fn wrong_lie(&self, orientations: Orientations) -> Option<&'static str> {
        wrong_lie(self.scheme.orientations(), orientations)
    }

    /// Why the right number of cards got no answer.
    #[cold]
    pub(crate) fn refuse(&self, row: Row<'_>) -> Error {
        let (deck, faces) = (self.trick.deck(), Vec::from_iter(row.seen().filter_map(Seen::face)));
        if faces.iter().any(|card| card.0 >= deck.size()) {
            let message = format!("a card is not from this deck of {}", deck.size());
            return Error::new(ErrorKind::OutsideDeck, message);
        }
        if let Err(repeat) = Hand::check(&faces) {
            return repeat;
        }
        let by_method =
            || Some(self.scheme.refusal(row, self.round.get())?.text(deck, Style::Short));
        unused_row(self.wrong_lie(row.orientations()).map(String::from).or_else(by_method))
    }
}

/// The assistant's role, into the room of an earlier answer of the same routine.
#[inline(always)]
pub fn assist_over(routine: &Routine, hand: &[Card], answer: &mut Answer) -> Result<()> {
    check_count(hand.len(), answer.cards.len())?;
    let orientations = routine.scheme.assist(hand, routine.round.get(), &mut answer.cards);
    answer.orientations = orientations.ok_or_else(|| routine.refuse(Laid::plain(hand).row()))?;
    Ok(())
}

/// Why cards can't lie so, in a routine whose cards `may` lie in these ways.
pub(crate) fn wrong_lie(may: Orientation, orientations: Orientations) -> Option<&'static str> {
    match (orientations.down != 0 && !may.down, orientations.turned != 0 && !may.turned) {
        (true, true) => Some(ALL_PLAIN),
        (true, false) => Some("every card of this routine lies face up"),
        (false, true) => Some("no card of this routine is turned"),
        (false, false) => None,
    }
}

const ALL_PLAIN: &str = "every card of this routine lies face up and straight";

fn unused_row(why: Option<String>) -> Error {
    let why = why.map(|why| format!(": {why}")).unwrap_or_default();
    Error::new(ErrorKind::UnusedRow, format!("no hand leads to this row{why}"))
        .advise("check the order of the cards, and that both partners play the same way")
}

#[inline]
pub(crate) fn check_count(found: usize, count: usize) -> Result<()> {
    #[cold]
    fn wrong(found: usize, count: usize) -> Error {
        let message = format!("expected {}, found {found}", plural(count, "card"));
        Error::new(ErrorKind::WrongCount, message)
    }
    if found == count { Ok(()) } else { Err(wrong(found, count)) }
}
