//! A game in which the computer takes one role, card by card.

use std::num::NonZeroU64;

use crate::{
    cards::{Answer, Cards, Hand, Laid, Orientations, Placed, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::Role,
    read::{Expect, Scanner, marks::refuse_uneven_brackets, repeated},
    routine::Routine,
    text::plural,
    trick::Trick,
};

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Its number.
    pub number: NonZeroU64,
    /// The row and the hidden cards.
    pub answer: Answer,
}

/// The state of a game.
#[derive(Clone, Debug)]
pub struct Game {
    routine: Routine,
    role: Role,
    given: Vec<Placed>,
    rounds: Vec<Round>,
}

impl Game {
    /// A game that starts in the routine's round, with the computer in this role.
    pub fn new(routine: Routine, role: Role) -> Self {
        Self { routine, role, given: Vec::new(), rounds: Vec::new() }
    }

    /// The routine, in the round in play.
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

    /// How many cards a round takes.
    pub fn wanted(&self) -> usize {
        if self.role == Role::Assistant { self.trick().hand() } else { self.trick().show() }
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
        let (deck, missing) = (self.trick().deck(), self.wanted() - self.given.len());
        let (is_row, read_options) = (self.role == Role::Magician, self.routine.read_options());
        let expect = Expect {
            counts: None,
            ordered: is_row || read_options.ends_in_choice,
            may_hide: is_row,
        };
        let mut scanner = Scanner::with_marks(deck, read_options.has_marks);
        let cards = scanner.read_line(text, expect)?;
        if is_row && read_options.has_unusual_lies {
            refuse_uneven_brackets(text, &scanner.found)?;
        }
        let typed = Laid { cards: &cards, orientations: scanner.orientations };
        let typed = if is_row { typed.row().placed() } else { Laid::plain(&cards).placed() };
        let (found, is_given) =
            (scanner.found, |card| self.given.iter().any(|given| given.face == Some(card)));
        if let Some((card, span)) = found.iter().find(|(card, _)| is_given(*card)) {
            return Err(repeated(deck, *card).at(span.clone()));
        }
        if let Some((_, span)) = found.get(missing) {
            let message =
                format!("this round needs {}, not {}", plural(missing, "more card"), found.len());
            return Err(Error::new(ErrorKind::WrongCount, message).at(span.clone()));
        }
        let all = [&self.given[..], &typed].concat();
        let cards: Cards = all.iter().map(|card| card.face.unwrap_or(UNSEEN)).collect();
        let answer = match self.role {
            _ if found.len() < missing => {
                self.given = all;
                return Ok(None);
            }
            Role::Assistant => self.routine.assist(&Hand::new(cards)?)?,
            Role::Magician => {
                let orientations = Orientations::of(all.iter().map(|card| card.orientation))
                    .ok_or_else(|| self.routine.refuse(Laid::plain(&[]).row()))?;
                self.routine.reveal_row(Laid { cards: &cards, orientations }.row())?
            }
        };
        let round = Round { number: self.round(), answer };
        self.routine.set_round(round.number.saturating_add(1));
        self.given.clear();
        self.rounds.push(round.clone());
        Ok(Some(round))
    }
}
