//! A game in which the computer takes one role, card by card.

use std::{num::NonZeroU64, ops::Range};

use crate::{
    cards::{Answer, Card, Cards, Hand, Laid, Orientations, Placed, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::Role,
    phrase::{Grouped, say},
    read::{Expect, Scanner, marks::refuse_uneven_brackets, repeated},
    routine::Routine,
    trick::Trick,
};

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The round's number.
    pub number: NonZeroU64,
    /// The row and the hidden cards.
    pub answer: Answer,
}

/// The state of a game.
#[derive(Clone, Debug)]
pub struct Game {
    routine: Routine,
    /// The computer's role.
    role: Role,
    given: Vec<Placed>,
    rounds: Vec<Round>,
}

impl Game {
    /// A game that starts in the routine's round, with the computer in this role.
    pub fn new(routine: Routine, role: Role) -> Self {
        Self { routine, role, given: Vec::new(), rounds: Vec::new() }
    }

    /// The routine, set to the round in play.
    pub fn routine(&self) -> &Routine {
        &self.routine
    }

    /// The trick.
    pub fn trick(&self) -> &Trick {
        self.routine.trick()
    }

    /// The number of the round in play.
    pub fn round(&self) -> NonZeroU64 {
        self.routine.round
    }

    /// How many cards the user must give in a round: a hand if the computer is the assistant, and a
    /// row if it is the magician.
    pub fn wanted(&self) -> usize {
        if self.role == Role::Assistant { self.trick().hand() } else { self.trick().row_length() }
    }

    /// The cards given so far in this round.
    pub fn given(&self) -> &[Placed] {
        &self.given
    }

    /// The finished rounds.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Takes back the last card of this round.
    pub fn undo(&mut self) -> Option<Placed> {
        self.given.pop()
    }

    /// Takes one card or several, and returns the round if they finish it. After an error the game
    /// is as it was.
    pub fn enter(&mut self, text: &str) -> Result<Option<Round>> {
        let entered = self.read(text)?;
        let cards = [&self.given[..], &entered].concat();
        if cards.len() < self.wanted() {
            self.given = cards;
            return Ok(None);
        }
        let round = Round { number: self.round(), answer: self.play(&cards)? };
        self.routine.set_round(round.number.saturating_add(1));
        self.given.clear();
        self.rounds.push(round.clone());
        Ok(Some(round))
    }

    /// Reads more cards for the round in play, without adding them. Fails if the round has no room
    /// for them.
    pub fn read(&self, text: &str) -> Result<Vec<Placed>> {
        let is_row = self.role == Role::Magician;
        let options = self.routine.read_options();
        let expect =
            Expect { counts: None, ordered: is_row || options.ends_in_choice, may_hide: is_row };
        let mut scanner = Scanner::with_marks(self.trick().deck(), options.has_marks);
        let cards = scanner.read_line(text, expect)?;
        if is_row && options.uses_orientations {
            refuse_uneven_brackets(text, &scanner.found)?;
        }
        self.require_room_for(&scanner.found)?;
        if is_row {
            // The computer is the magician, so it must not see the face of a face-down card.
            Ok(Laid { cards: &cards, orientations: scanner.orientations }.row().placed())
        } else {
            Ok(Laid::plain(&cards).placed())
        }
    }

    /// Fails if the round already has one of these cards, or needs fewer. Each card comes with its
    /// span in the text, for the error to point at.
    fn require_room_for(&self, found: &[(Card, Range<usize>)]) -> Result<()> {
        for (card, span) in found {
            if self.given.iter().any(|given| given.face == Some(*card)) {
                return Err(repeated(self.trick().deck(), *card).at(span.clone()));
            }
        }
        let missing = self.wanted() - self.given.len();
        if let Some((_, first_extra)) = found.get(missing) {
            let message =
                say!(game_too_many_cards, missing = Grouped(missing), found = found.len());
            return Err(Error::new(ErrorKind::WrongCount, message).at(first_extra.clone()));
        }
        Ok(())
    }

    /// The computer's answer to a whole hand, or to a whole row.
    fn play(&self, given: &[Placed]) -> Result<Answer> {
        let cards: Cards = given.iter().map(|card| card.face.unwrap_or(UNSEEN)).collect();
        if self.role == Role::Assistant {
            return self.routine.assist(&Hand::new(cards)?);
        }
        let Some(orientations) = Orientations::of(given.iter().map(|card| card.orientation)) else {
            // A card lies face down or turned further along than in any routine's rows. Such a row
            // can't be represented, so the error is that of an empty row, which no hand leads to.
            return Err(self.routine.refuse(Laid::plain(&[]).row()));
        };
        self.routine.reveal_row(Laid { cards: &cards, orientations }.row())
    }
}
