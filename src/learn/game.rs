//! A game in which the computer takes one role, card by card, and its log.

use std::num::NonZeroU64;

use super::Role;
use crate::{
    cards::{Answer, Card, Faces, Hand, Style},
    error::{Error, ErrorKind, Result},
    read::{Expect, read_found, repeated},
    strategy::Strategy,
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
    strategy: Strategy,
    role: Role,
    given: Vec<Card>,
    rounds: Vec<Round>,
}

impl Game {
    /// A game that starts in the strategy's round, with the computer in this role.
    pub fn new(strategy: Strategy, role: Role) -> Self {
        Self { strategy, role, given: Vec::new(), rounds: Vec::new() }
    }

    /// The trick.
    pub fn trick(&self) -> &Trick {
        self.strategy.trick()
    }

    /// The number of the round in play.
    pub fn round(&self) -> NonZeroU64 {
        self.strategy.round
    }

    /// How many cards a round takes.
    pub fn wanted(&self) -> usize {
        if self.role == Role::Assistant { self.trick().hand() } else { self.trick().show() }
    }

    /// The cards given so far in this round.
    pub fn given(&self) -> &[Card] {
        &self.given
    }

    /// The finished rounds.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Takes back the last card of this round.
    pub fn undo(&mut self) -> Option<Card> {
        self.given.pop()
    }

    /// Takes one card or several, and returns the round if they finish it. After an error the game
    /// is as it was.
    pub fn enter(&mut self, text: &str) -> Result<Option<Round>> {
        let (deck, missing) = (self.trick().deck(), self.wanted() - self.given.len());
        let expect = Expect { counts: None, ordered: self.role == Role::Magician };
        let found = read_found(deck, text, std::slice::from_ref(&(0..text.len())), expect)?;
        if let Some((card, span)) = found.iter().find(|(card, _)| self.given.contains(card)) {
            return Err(repeated(deck, *card).at(span.clone()));
        }
        if let Some((_, span)) = found.get(missing) {
            let message =
                format!("this round needs {}, not {}", plural(missing, "more card"), found.len());
            return Err(Error::new(ErrorKind::WrongCount, message).at(span.clone()));
        }
        let cards: Vec<Card> =
            self.given.iter().copied().chain(found.iter().map(|f| f.0)).collect();
        let answer = match self.role {
            _ if found.len() < missing => {
                self.given = cards;
                return Ok(None);
            }
            Role::Assistant => self.strategy.assist(&Hand::new(cards)?)?,
            Role::Magician => self.strategy.reveal(&cards)?,
        };
        let round = Round { number: self.round(), answer };
        self.strategy.set_round(round.number.saturating_add(1));
        self.given.clear();
        self.rounds.push(round.clone());
        Ok(Some(round))
    }
}

/// The first line of a log: `round,shown1,…,hidden1,…`.
pub fn log_header(trick: &Trick) -> String {
    let columns = |name, count| (1..=count).map(move |number| format!(",{name}{number}"));
    let hidden = columns("hidden", trick.hand() - trick.show());
    ["round".to_owned()].into_iter().chain(columns("shown", trick.show())).chain(hidden).collect()
}

/// Whether a log of this trick needs a byte-order mark for a spreadsheet to show its names.
pub fn log_needs_mark(trick: &Trick) -> bool {
    let Faces::Named(names) = &trick.deck().faces else { return false };
    (0..trick.deck().size()).any(|card| !names.name(Card(card)).is_ascii())
}

/// A round as a line of CSV. A name that a spreadsheet would run as a formula gets an apostrophe
/// before it, which the reader takes off again.
pub fn log_line(trick: &Trick, round: &Round) -> String {
    let cell = |card: &Card| {
        let mut cell = trick.deck().write(&[*card], Style::Short);
        let start = usize::from(cell.starts_with('"'));
        if cell[start..].starts_with(['=', '+', '-', '@']) {
            cell.insert(start, '\'');
        }
        format!(",{cell}")
    };
    [round.number.to_string()].into_iter().chain(round.answer.cards().iter().map(cell)).collect()
}
