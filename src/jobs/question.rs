//! A practice question, on a whole round or on one skill.

use crate::{
    cards::{Answer, Deck, Hand, Laid, Orientation, Placed, Style, write::write_placed},
    interface::{Ask, Case, Diagnosis, Mistake, Role, Skill, Wanted},
    lesson::{CardPhrase, Lesson, Scene},
    phrase::{Grouped, say},
    routine::{Routine, queries::lesson},
    wording::suit_name,
};

/// The form of an answer, for a front end that offers choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "snake_case", tag = "kind"))]
pub enum Form {
    /// Some of the cards on the table.
    FromTable {
        /// How many.
        count: usize,
        /// Whether a card may be laid face down, and whether one may be turned.
        lies: Orientation,
    },
    /// Some cards of the whole deck.
    FromDeck {
        /// How many.
        count: usize,
    },
    /// A whole number.
    Number {
        /// The numbers to offer, or none if the number must be typed.
        choices: Vec<u64>,
    },
    /// A suit.
    Suit,
}

/// A question, with the cards that lie on the table for it.
#[derive(Clone, Debug)]
pub struct Question {
    /// The cards to look at, in order.
    pub cards: Vec<Placed>,
    /// What to do with the cards.
    pub prompt: CardPhrase,
    /// The round that the question is taken from, played rightly.
    pub answer: Answer,
    /// The routine, set to that round.
    pub routine: Routine,
    /// The round's number, if the answer depends on it.
    pub round: Option<u64>,
    /// Whose question it is.
    pub role: Role,
    /// The skill that is asked about, or `None` for a whole round.
    pub skill: Option<Skill>,
    pub(super) hand: Hand,
    /// The kind of answer that is asked for. For a drill, it also holds what is right.
    pub(super) wanted: Wanted,
    /// The diagnosis of a wrong answer that shows no particular mistake.
    pub(super) default_diagnosis: Diagnosis,
}

impl Question {
    /// Makes a question from the round that this hand leads to: on one skill, or on the whole round
    /// if `skill` is `None`. The result is `None` if the round makes no question on that skill, and
    /// another hand must be dealt.
    pub(super) fn new(
        routine: &Routine,
        hand: &Hand,
        role: Role,
        skill: Option<Skill>,
    ) -> Option<Self> {
        let answer = routine.assist(hand).ok()?;
        let case = routine.case(role, hand, &answer);
        let ask = match (skill, role) {
            (Some(skill), _) => routine.scheme.coach()?.drill(skill, &case)?,
            (None, Role::Assistant) => ask_for_row(routine, hand, &answer),
            (None, Role::Magician) => ask_for_hidden_cards(&answer),
        };
        Some(Self {
            cards: ask.cards,
            prompt: ask.prompt,
            answer,
            routine: routine.clone(),
            round: routine.read_options().by_round.then_some(routine.round.get()),
            role,
            skill,
            hand: hand.clone(),
            wanted: ask.wanted,
            default_diagnosis: ask.mistake.diagnosis(ask.reason),
        })
    }

    pub(super) fn deck(&self) -> &Deck {
        self.routine.trick().deck()
    }

    /// The question's round, as a coach is asked about it.
    pub(super) fn case(&self) -> Case<'_> {
        self.routine.case(self.role, &self.hand, &self.answer)
    }

    /// The form that the answer must take, so that a front end can offer cards or buttons to choose
    /// from.
    pub fn form(&self) -> Form {
        let allowed = self.routine.scheme.orientations();
        let plain = Orientation::default();
        match &self.wanted {
            Wanted::Row => Form::FromTable { count: self.answer.shown().len(), lies: allowed },
            Wanted::Laid(layouts) => Form::FromTable { count: layouts[0].len(), lies: allowed },
            Wanted::Cards(cards) => Form::FromTable { count: cards.len(), lies: plain },
            Wanted::Set(sets) => Form::FromTable { count: sets[0].len(), lies: plain },
            Wanted::Hidden => Form::FromDeck { count: self.answer.hidden().len() },
            Wanted::Card(_) => Form::FromDeck { count: 1 },
            Wanted::Number { choices, .. } => Form::Number { choices: choices.clone() },
            Wanted::Suit(_) => Form::Suit,
        }
    }

    /// Help to give a scene at a time. For a whole round it is the round's lesson, which ends with
    /// the answer. For a drill it is what the drill's unit gives.
    pub fn hints(&self) -> Vec<Scene> {
        let case = self.case();
        let Some(skill) = self.skill else { return self.lesson().scenes };
        let unit = self.routine.scheme.coach().and_then(|coach| coach.unit(skill, &case));
        unit.map_or(Vec::new(), |unit| unit.hints())
    }

    /// The lesson for the question's whole round.
    pub fn lesson(&self) -> Lesson {
        lesson(&self.routine, &self.answer, self.role)
    }

    /// A right answer, as it could be typed.
    pub fn solution(&self, style: Style) -> String {
        let deck = self.deck();
        match &self.wanted {
            Wanted::Row => write_placed(deck, &self.answer.laid().placed(), style),
            Wanted::Hidden => deck.write(self.answer.hidden(), style),
            Wanted::Card(card) => deck.write(&[*card], style),
            Wanted::Laid(layouts) => write_placed(deck, &layouts[0], style),
            Wanted::Cards(cards) => deck.write(cards, style),
            Wanted::Set(sets) => deck.write(&sets[0], style),
            Wanted::Number { right, .. } => right.to_string(),
            Wanted::Suit(suit) => suit_name(*suit).text(deck, style),
        }
    }
}

/// The question on an assistant's whole round.
fn ask_for_row(routine: &Routine, hand: &Hand, answer: &Answer) -> Ask {
    let mut sentences = Vec::new();
    if routine.scheme.spectator_chooses() {
        sentences.push(say!(practice_spectator_keeps, card = answer.hidden()[0]));
    }
    sentences.push(say!(practice_ask_row, count = Grouped(answer.shown().len())));
    whole_round(&Laid::plain(hand).placed(), CardPhrase::sentences(sentences), Wanted::Row)
}

/// The question on a magician's whole round.
fn ask_for_hidden_cards(answer: &Answer) -> Ask {
    let prompt = say!(practice_ask_hidden, count = answer.hidden().len());
    whole_round(&answer.laid().row().placed(), prompt, Wanted::Hidden)
}

/// A question on a whole round. Its mistake and its empty reason are only placeholders, because the
/// checks in [`check`](super::check) diagnose every wrong answer to such a question.
fn whole_round(cards: &[Placed], prompt: CardPhrase, wanted: Wanted) -> Ask {
    Ask::new(cards, prompt, wanted, Mistake::WRONG_CARDS, CardPhrase::default())
}
