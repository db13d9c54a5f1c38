//! Reading what a learner typed in answer to a practice question.

use super::question::Question;
use crate::{
    cards::{Answer, Card, Cards, Deck, Placed, deck::in_language, playing, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::Wanted,
    phrase::say,
    read::{Expect, read_line},
    text::quoted,
};

/// What a learner gave, beside what would be right. There is a variant for each of [`Wanted`]'s.
pub(super) enum Response<'a> {
    /// An assistant's row, which the hidden cards may follow. The routine says what is right.
    Row {
        given: Answer,
    },
    /// The cards that a magician named. The routine says what is right.
    Hidden {
        given: Cards,
    },
    /// One card of the deck.
    Card {
        given: Card,
        right: Card,
    },
    /// Cards of the table, each with its orientation. Any one of the layouts is right.
    Laid {
        given: Vec<Placed>,
        layouts: &'a [Vec<Placed>],
    },
    /// Cards of the table, whose order matters.
    Cards {
        given: Cards,
        right: &'a [Card],
    },
    /// Cards of the table, in any order. Any one of the sets is right.
    Set {
        given: Cards,
        sets: &'a [Vec<Card>],
    },
    Number {
        given: u64,
        right: u64,
    },
    Suit {
        given: usize,
        right: usize,
    },
}

impl Question {
    /// Reads text as the kind of answer that this question wants. Fails if it is not of that kind.
    pub(super) fn read_response(&self, text: &str) -> Result<Response<'_>> {
        let deck = self.deck();
        Ok(match &self.wanted {
            Wanted::Row => {
                let expect = Expect::answer(self.answer.shown().len(), self.hand.len());
                Response::Row { given: self.read_from_table(text, expect)? }
            }
            Wanted::Hidden => {
                let expect = Expect::hand(self.answer.hidden().len());
                Response::Hidden { given: read_line(deck, text, expect)? }
            }
            Wanted::Card(card) => {
                Response::Card { given: read_line(deck, text, Expect::row(1))?[0], right: *card }
            }
            Wanted::Laid(layouts) => {
                let given = self.read_from_table(text, Expect::row(layouts[0].len()))?;
                Response::Laid { given: given.whole().placed(), layouts }
            }
            Wanted::Cards(cards) => {
                let given = self.read_from_table(text, Expect::row(cards.len()))?;
                Response::Cards { given: given.cards, right: cards }
            }
            Wanted::Set(sets) => {
                let given = self.read_from_table(text, Expect::hand(sets[0].len()))?;
                Response::Set { given: given.cards, sets }
            }
            Wanted::Number { right, .. } => {
                Response::Number { given: read_number(text)?, right: *right }
            }
            Wanted::Suit(suit) => Response::Suit { given: read_suit(deck, text)?, right: *suit },
        })
    }

    /// Reads cards that must be among those on the table. They all count as shown in the result.
    fn read_from_table(&self, text: &str, expect: Expect) -> Result<Answer> {
        let (cards, orientations) = self.routine.read(text, expect)?;
        for &card in &cards {
            let is_on_table = self.cards.iter().any(|placed| placed.face == Some(card));
            if !is_on_table && card != UNSEEN {
                let message = say!(practice_card_not_on_table, card = self.deck().mention(card));
                return Err(Error::new(ErrorKind::OutsideDeck, message));
            }
        }
        let show = cards.len();
        Ok(Answer::new(cards, show, orientations))
    }
}

/// Reads a whole number, which a full stop may follow.
fn read_number(text: &str) -> Result<u64> {
    let word = text.trim().trim_end_matches('.');
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) => {
            Err(Error::new(ErrorKind::Malformed, say!(practice_not_a_number, text = quoted(word))))
        }
    }
}

/// Reads a suit in any notation, and in the deck's language.
fn read_suit(deck: &Deck, text: &str) -> Result<usize> {
    // The reader of cards knows every way to write a suit, so it is given a card of that suit.
    let standard = in_language(Deck::standard(), deck.language);
    if let Ok(&[seven]) = standard.read(&format!("7 {text}")).as_deref() {
        return Ok(playing::suit(seven));
    }
    let message = say!(practice_not_a_suit, text = quoted(text.trim()));
    Err(Error::new(ErrorKind::Malformed, message).advise(say!(practice_not_a_suit_help)))
}
