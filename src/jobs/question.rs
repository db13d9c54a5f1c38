//! Practice questions: a whole round or one step of it, and how an answer is marked.

use super::check::{diagnose_assistant, diagnose_magician};
use crate::{
    cards::{
        Answer, Card, Deck, Hand, Laid, Orientation, Placed, Style, deck::in_language, playing,
        row::UNSEEN, write::write_placed,
    },
    error::{Error, ErrorKind, Result},
    interface::{Ask, Diagnoses, Diagnosis, Mistake, Reply, Role, Skill, Wanted},
    lesson::CardPhrase,
    phrase::english,
    read::{Expect, read_line},
    routine::Routine,
    text::{plural, quoted},
};

/// The form of an answer, for a front end that offers choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// This many of the cards on the table, which may be laid face down or turned if it says so.
    FromTable(usize, Orientation),
    /// This many cards of the whole deck.
    FromDeck(usize),
    /// A whole number.
    Number,
    /// A suit.
    Suit,
}

/// A question, with the cards that lie on the table for it.
#[derive(Clone, Debug)]
pub struct Question {
    /// The cards to look at, in order.
    pub cards: Vec<Placed>,
    /// What to do with them.
    pub prompt: CardPhrase,
    /// The round that it is taken from, played rightly.
    pub answer: Answer,
    /// The routine, in that round.
    pub routine: Routine,
    /// The round's number, if the answer depends on it.
    pub round: Option<u64>,
    pub(super) role: Role,
    pub(super) skill: Option<Skill>,
    pub(super) hand: Hand,
    pub(super) wanted: Wanted,
    /// The account of a miss that has no better one.
    plain_miss: Diagnosis,
}

/// The question on a whole round.
fn whole_round(routine: &Routine, hand: &Hand, answer: &Answer, role: Role) -> Ask {
    let (cards, prompt, wanted) = match role {
        Role::Assistant => {
            let kept = match routine.scheme.spectator_chooses() {
                true => english!("The spectator keeps {}. ", answer.hidden()[0]),
                false => CardPhrase::default(),
            };
            let count = plural(answer.shown().len(), "card");
            let prompt = kept.then(format!("Which {count} do you show, in order?"));
            (Laid::plain(hand).placed(), prompt, Wanted::Row)
        }
        Role::Magician => {
            let cards = match answer.hidden().len() {
                1 => "card is".into(),
                count => format!("{count} cards are"),
            };
            (answer.laid().row().placed(), format!("Which {cards} hidden?").into(), Wanted::Hidden)
        }
    };
    Ask::new(&cards, prompt, wanted, Mistake::WRONG_CARDS, "")
}

impl Question {
    /// `None` if this hand's round has no such step.
    pub(super) fn new(
        routine: &Routine,
        hand: &Hand,
        role: Role,
        skill: Option<Skill>,
    ) -> Option<Self> {
        let answer = routine.assist(hand).ok()?;
        let Ask { cards, prompt, wanted, mistake, reason } = match skill {
            Some(skill) => {
                routine.scheme.coach()?.drill(skill, &routine.case(role, hand, &answer))?
            }
            None => whole_round(routine, hand, &answer, role),
        };
        let round = routine.read_options().by_round.then(|| routine.round.get());
        let (routine, hand, plain_miss) = (routine.clone(), hand.clone(), mistake.here(reason));
        Some(Self { cards, prompt, answer, routine, round, role, skill, hand, wanted, plain_miss })
    }

    pub(super) fn deck(&self) -> &Deck {
        self.routine.trick().deck()
    }

    /// The form of its answer.
    pub fn form(&self) -> Form {
        match &self.wanted {
            Wanted::Row => {
                Form::FromTable(self.answer.shown().len(), self.routine.scheme.orientations())
            }
            Wanted::Laid(ways) => {
                Form::FromTable(ways[0].len(), self.routine.scheme.orientations())
            }
            Wanted::Cards(cards) => Form::FromTable(cards.len(), Orientation::default()),
            Wanted::Set(sets) => Form::FromTable(sets[0].len(), Orientation::default()),
            Wanted::Hidden => Form::FromDeck(self.answer.hidden().len()),
            Wanted::Card(_) => Form::FromDeck(1),
            Wanted::Number(_) => Form::Number,
            Wanted::Suit(_) => Form::Suit,
        }
    }

    /// A right answer, as it could be typed.
    pub fn solution(&self, style: Style) -> String {
        let deck = self.deck();
        match &self.wanted {
            Wanted::Row => write_placed(deck, &self.answer.laid().placed(), style),
            Wanted::Hidden => deck.write(self.answer.hidden(), style),
            Wanted::Card(card) => deck.write(&[*card], style),
            Wanted::Laid(ways) => write_placed(deck, &ways[0], style),
            Wanted::Cards(cards) => deck.write(cards, style),
            Wanted::Set(sets) => deck.write(&sets[0], style),
            Wanted::Number(number) => number.to_string(),
            Wanted::Suit(suit) => playing::SUIT_WORDS[*suit].into(),
        }
    }

    /// `None` for a right answer. An error means that the text is no answer at all, and the
    /// question stands.
    pub fn mark(&self, text: &str) -> Result<Option<Diagnosis>> {
        let by_coach = |diagnoses: Diagnoses| (diagnoses.is_empty(), diagnoses.into_iter().next());
        let plainly = |is_right| (is_right, None);
        let (is_right, diagnosis) = match &self.wanted {
            Wanted::Row => {
                let said = self
                    .read_table(text, Expect::answer(self.answer.shown().len(), self.hand.len()))?;
                by_coach(diagnose_assistant(&self.routine, Some(&self.hand), said.whole())?)
            }
            Wanted::Hidden => {
                let named = read_line(self.deck(), text, Expect::hand(self.answer.hidden().len()))?;
                by_coach(diagnose_magician(&self.routine, self.answer.laid().row(), &named)?)
            }
            Wanted::Card(card) => {
                let said = read_line(self.deck(), text, Expect::row(1))?[0];
                (said == *card, self.diagnose_reply(Reply::Card(said)))
            }
            Wanted::Laid(ways) => {
                let said = self.read_table(text, Expect::row(ways[0].len()))?.whole().placed();
                let fits = |(said, way): (&Placed, &Placed)| {
                    said.orientation == way.orientation
                        && (said.face.is_none() || said.face == way.face)
                };
                plainly(ways.iter().any(|way| said.iter().zip(way).all(fits)))
            }
            Wanted::Cards(cards) => {
                plainly(self.read_table(text, Expect::row(cards.len()))?.cards() == cards)
            }
            Wanted::Set(sets) => {
                let said = self.read_table(text, Expect::hand(sets[0].len()))?;
                plainly(sets.iter().any(|set| set.iter().all(|card| said.cards().contains(card))))
            }
            Wanted::Number(number) => {
                let said = read_number(text)?;
                (said == *number, self.diagnose_reply(Reply::Number(said)))
            }
            Wanted::Suit(suit) => plainly(read_suit(self.deck(), text)? == *suit),
        };
        if is_right {
            return Ok(None);
        }
        Ok(Some(diagnosis.unwrap_or_else(|| self.plain_miss.clone())))
    }

    /// The particular mistake that a reply to a drill would show, if it is wrong.
    fn diagnose_reply(&self, reply: Reply) -> Option<Diagnosis> {
        let case = self.routine.case(self.role, &self.hand, &self.answer);
        self.routine.scheme.coach()?.diagnose_reply(self.skill?, &case, reply)
    }

    /// Reads cards that must be among those on the table.
    pub(super) fn read_table(&self, text: &str, expect: Expect) -> Result<Answer> {
        let (cards, orientations) = self.routine.read(text, expect)?;
        let is_there = |card: Card| {
            card == UNSEEN || self.cards.iter().any(|placed| placed.face == Some(card))
        };
        match cards.iter().find(|&&card| !is_there(card)) {
            Some(&stray) => {
                let message = format!("{} is not one of these cards", self.deck().mention(stray));
                Err(Error::new(ErrorKind::OutsideDeck, message))
            }
            None => Ok(Answer { show: cards.len(), cards, orientations }),
        }
    }
}

pub(super) fn read_number(text: &str) -> Result<u64> {
    let word = text.trim().trim_end_matches('.');
    word.parse().map_err(|_| {
        Error::new(ErrorKind::Malformed, format!("{} is not a whole number", quoted(word)))
    })
}

pub(super) fn read_suit(deck: &Deck, text: &str) -> Result<usize> {
    let pack = in_language(Deck::standard(), deck.language);
    match pack.read(&format!("7 {text}")).unwrap_or_default()[..] {
        [seven] => Ok(playing::suit(seven)),
        _ => {
            Err(Error::new(ErrorKind::Malformed, format!("{} is not a suit", quoted(text.trim())))
                .advise("the suits are C, D, H and S"))
        }
    }
}
