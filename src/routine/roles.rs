//! A routine, and its two roles: the assistant lays a row, and the magician names the hidden cards.
//!
//! A method only answers `None` for cards that it can't play. The reason is worked out here,
//! afterwards, so that good cards pay for no checks beyond their count.

use std::{fmt, num::NonZeroU64, sync::Arc};

use crate::{
    advice::SettingsPhrase,
    cards::{
        Answer, Card, Cards, Hand, Laid, Orientation, Orientations, Row, Seen, Style, blank,
        write::placed_name, write::write_placed,
    },
    catalogue::{Caption, caption},
    error::{Error, ErrorKind, Result},
    interface::{Case, Role, Scheme},
    phrase::{Grouped, Phrase, say},
    read::{Expect, ReadOptions, read_laid},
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
    /// The method, set up for this trick and these rules.
    pub(crate) scheme: Arc<dyn Scheme>,
    pub(crate) round: NonZeroU64,
    /// The name of its method.
    pub(crate) method: &'static str,
    /// The name of the routine, if it is built in.
    pub(crate) name: Option<&'static str>,
    /// Whether `XX`, `:down` and `:turned` are read as marks. Under a strategy they are not.
    pub(crate) has_marks: bool,
}

impl fmt::Debug for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Routine({} for {})", self.method, self.trick.size())
    }
}

impl Routine {
    /// A routine that plays a trick by this scheme, where `method` is the name of the scheme's
    /// method. It starts in round 1, has no name, and reads marks only if its variant needs them.
    /// Loading a routine file changes the last two.
    pub(crate) fn of(trick: &Trick, method: &'static str, scheme: Arc<dyn Scheme>) -> Self {
        Self {
            trick: trick.clone(),
            scheme,
            round: NonZeroU64::MIN,
            method,
            name: None,
            has_marks: trick.variant.orientations() != Orientation::default(),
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

    /// What a reader needs to know to read this routine's files.
    pub(crate) fn read_options(&self) -> ReadOptions {
        ReadOptions {
            by_round: self.scheme.rounds().len() > 1,
            has_marks: self.has_marks,
            uses_orientations: self.uses_orientations(),
            ends_in_choice: self.scheme.spectator_chooses(),
            is_worksheet: false,
        }
    }

    /// Whether any row has a card that is face down or turned.
    #[inline]
    fn uses_orientations(&self) -> bool {
        self.scheme.orientations() != Orientation::default()
    }

    /// Reads one line of cards, and how they lie. `expect` says how many cards there must be, and
    /// whether they are a hand or a row.
    pub(crate) fn read(&self, text: &str, expect: Expect) -> Result<(Cards, Orientations)> {
        // The rest of `read_options` concerns only files, and is too slow to work out for each
        // hand.
        let read_options = ReadOptions {
            has_marks: self.has_marks,
            uses_orientations: self.uses_orientations(),
            ..ReadOptions::default()
        };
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
        let expect = Expect { ordered, ..Expect::hand(self.trick.hand()) };
        let (cards, _) = self.read(text, expect)?;
        Ok(Hand(cards))
    }

    /// Reads a row from one line. A face-down card is `XX` or `9D:down`, and a turned one ends in
    /// `:turned`.
    ///
    /// # Errors
    ///
    /// As for [`Trick::read_row`].
    pub fn read_row(&self, text: &str) -> Result<Vec<Seen>> {
        let (cards, orientations) = self.read(text, Expect::row(self.trick.row_length()))?;
        Ok(Laid { cards: &cards, orientations }.row().seen().collect())
    }

    /// An answer as the command prints it: the row as it lies, then the hidden cards.
    pub fn write(&self, answer: &Answer, style: Style) -> String {
        write_placed(self.trick.deck(), &answer.whole().placed(), style)
    }

    /// The assistant's role: which cards to show, in what order, and how they lie. Where the
    /// spectator chooses the hidden cards, they are the hand's last.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] or [`ErrorKind::OutsideDeck`] if the hand is for another trick.
    #[inline]
    pub fn assist(&self, hand: &Hand) -> Result<Answer> {
        let mut answer = self.blank_answer(Orientations::PLAIN);
        assist_reusing(self, hand, &mut answer)?;
        Ok(answer)
    }

    /// An answer with room for this routine's row and hidden cards, for a role to fill in.
    #[inline]
    fn blank_answer(&self, orientations: Orientations) -> Answer {
        let show = self.trick.row_length();
        let cards = blank(show + self.trick.hidden());
        Answer { cards, show, orientations, is_hidden_in_row: self.trick.is_hidden_in_row() }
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
        check_count(row.len(), self.trick.row_length())?;
        let Some((cards, orientations)) = Seen::split(row) else {
            // The row is too long for `Orientations`, and every routine lays such a row plainly.
            return Err(unused_row(Some(ALL_PLAIN.into())));
        };
        let answer = self.reveal_row(Laid { cards: &cards, orientations }.row())?;
        Ok(answer.hidden().to_vec())
    }

    /// Like [`Routine::reveal`], but returns the row together with the hidden cards. The row's
    /// face-down cards are [`UNSEEN`](crate::cards::row::UNSEEN), unless they are the hidden ones.
    #[inline]
    pub(crate) fn reveal_row(&self, row: Row<'_>) -> Result<Answer> {
        let mut answer = self.blank_answer(row.orientations());
        check_count(row.seen().len(), answer.show)?;
        let (shown, hidden) = answer.cards.split_at_mut(answer.show);
        self.scheme.reveal(row, self.round.get(), hidden).ok_or_else(|| self.refuse(row))?;
        match row.plain() {
            Some(cards) => shown.copy_from_slice(cards),
            None => shown.copy_from_slice(&row.blanked()),
        }
        if answer.is_hidden_in_row {
            for (position, &card) in row.orientations().down_positions().zip(&*hidden) {
                shown[position] = card;
            }
        }
        Ok(answer)
    }

    /// Gathers what a method needs to explain or diagnose one round.
    pub(crate) fn case<'a>(&'a self, role: Role, hand: &'a [Card], answer: &'a Answer) -> Case<'a> {
        Case { deck: self.trick.deck(), role, round: self.round.get(), hand, answer }
    }

    /// Says what is wrong if a row's cards lie in a way that this routine never uses.
    pub(crate) fn wrong_orientation<T>(&self, orientations: Orientations) -> Option<Phrase<T>> {
        wrong_orientation(&self.trick, self.scheme.orientations(), orientations)
    }

    /// Works out why the method gave no answer to the right number of cards: one is outside the
    /// deck, one is repeated, or else no hand leads to the row. A refused hand is passed as a plain
    /// row.
    #[cold]
    pub(crate) fn refuse(&self, row: Row<'_>) -> Error {
        let size = self.trick.deck().size();
        let faces: Vec<Card> = row.seen().filter_map(Seen::face).collect();
        if faces.iter().any(|card| card.0 >= size) {
            return Error::new(ErrorKind::OutsideDeck, say!(routine_card_outside_deck, size));
        }
        if let Err(repeat) = Hand::check(&faces) {
            return repeat;
        }
        unused_row(self.why_unused(row))
    }

    /// Why no hand leads to a row of distinct cards of the deck, if a reason can be given.
    fn why_unused(&self, row: Row<'_>) -> Option<SettingsPhrase> {
        if let Some(reason) = self.wrong_orientation(row.orientations()) {
            return Some(reason);
        }
        let reason = self.scheme.refusal(row, self.round.get())?;
        // An error can't hold cards as data, so they are written out here.
        let name = |&card: &_| {
            SettingsPhrase::verbatim(placed_name(self.trick.deck(), card, Style::Short))
        };
        Some(reason.replace_items(&name))
    }
}

/// Like [`Routine::assist`], but reuses the buffer of an earlier answer of the same routine.
#[inline]
pub fn assist_reusing(routine: &Routine, hand: &[Card], answer: &mut Answer) -> Result<()> {
    check_count(hand.len(), routine.trick.hand())?;
    let orientations = routine.scheme.assist(hand, routine.round.get(), &mut answer.cards);
    answer.orientations = orientations.ok_or_else(|| routine.refuse(Laid::plain(hand).row()))?;
    Ok(())
}

/// Says what is wrong if a row has a card that is face down or turned, and `allowed` doesn't permit
/// that, or if its face-down cards don't suit the trick's variant.
pub(crate) fn wrong_orientation<T>(
    trick: &Trick,
    allowed: Orientation,
    orientations: Orientations,
) -> Option<Phrase<T>> {
    let is_wrongly_down = orientations.down != 0 && !allowed.down;
    let is_wrongly_turned = orientations.turned != 0 && !allowed.turned;
    if is_wrongly_down && is_wrongly_turned {
        Some(ALL_PLAIN.into())
    } else if is_wrongly_down {
        Some(say!(routine_all_face_up))
    } else if is_wrongly_turned {
        Some(say!(routine_none_turned))
    } else {
        trick.variant.misplaced_backs(trick.hidden(), orientations)
    }
}

/// The reason that every card must lie face up and straight.
const ALL_PLAIN: Caption = caption!(routine_all_face_up_and_straight);

/// The error for a row that no hand leads to, with the reason if one is known.
fn unused_row(reason: Option<SettingsPhrase>) -> Error {
    let message = match reason {
        Some(reason) => say!(routine_unused_row_because, reason),
        None => say!(routine_unused_row),
    };
    Error::new(ErrorKind::UnusedRow, message).advise(say!(routine_unused_row_advice))
}

/// Fails unless the number of cards found is the number expected.
#[inline]
pub(crate) fn check_count(found: usize, expected: usize) -> Result<()> {
    if found == expected { Ok(()) } else { Err(wrong_count(found, expected)) }
}

/// The error of [`check_count`]. It is a function of its own so that the check, which runs for
/// every hand, stays small.
#[cold]
fn wrong_count(found: usize, expected: usize) -> Error {
    let message = say!(routine_wrong_count, expected = Grouped(expected), found);
    Error::new(ErrorKind::WrongCount, message)
}
