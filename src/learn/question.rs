//! Practice questions: a whole round or one step of it, and how an answer is marked.

use serde::{Deserialize, Serialize};

use super::{
    Role,
    diagnose::{Diagnoses, Diagnosis, Mistake, diagnose_assistant, diagnose_magician},
};
use crate::{
    cards::{Answer, Card, Hand, Style, playing},
    error::{Error, ErrorKind, Result},
    explain::{Explanation, explain},
    read::{Expect, read_line},
    rules::moves_by_round,
    strategy::Strategy,
    text::{plural, quoted},
};

/// One step of a method, which can be drilled alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Skill {
    /// The pair, and the hidden card's suit
    Suit,
    /// Where the key lies
    Key,
    /// Low, middle and high
    Sort,
    /// Orders and their numbers, in either method
    Order,
    /// Counting round the circle
    Count,
    /// Kleber's rule: the sum and its remainder
    Sum,
    /// Kleber's rule: the deck without the shown cards
    Renumber,
}

impl std::fmt::Display for Skill {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Mistake {
    /// The step that it belongs to.
    pub fn skill(self) -> Option<Skill> {
        Some(match self {
            Self::WrongSuit => Skill::Suit,
            Self::KeyPlace | Self::WrongCard => Skill::Key,
            Self::WrongSort => Skill::Sort,
            Self::MisreadOrder => Skill::Order,
            Self::WrongWay | Self::NoWrap | Self::Miscount => Skill::Count,
            Self::WrongSum => Skill::Sum,
            Self::Renumber => Skill::Renumber,
            Self::NotInHand | Self::WrongCards => return None,
        })
    }
}

/// What a question asks for.
#[derive(Clone, Debug)]
enum Wanted {
    /// A valid row for the hand.
    Row,
    /// The hidden card, which may be any card of the deck.
    Hidden,
    /// Two cards of one suit.
    Pair,
    /// These of the cards on the table, in this order.
    Cards(Vec<Card>),
    Number(u64),
    Suit(usize),
}

/// The form of an answer, for a front end that offers choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind", content = "count")]
pub enum Form {
    /// This many of the cards on the table.
    FromTable(usize),
    /// One card of the whole deck.
    FromDeck,
    /// A whole number.
    Number,
    /// A suit.
    Suit,
}

/// A question, with the cards that lie on the table for it.
#[derive(Clone, Debug)]
pub struct Question {
    /// The cards to look at, in order.
    pub cards: Vec<Card>,
    /// What to do with them.
    pub prompt: String,
    /// The round that it is taken from, played rightly.
    pub answer: Answer,
    /// The strategy, in that round.
    pub strategy: Strategy,
    /// The round's number, if the answer depends on it.
    pub round: Option<u64>,
    pub(super) role: Role,
    pub(super) skill: Option<Skill>,
    wanted: Wanted,
    /// Why the right answer is right, for a miss that has no better account.
    reason: String,
    style: Style,
}

impl Question {
    /// The strategy is the suit method or Kleber's, and the skill is one of its steps.
    pub(super) fn new(
        strategy: &Strategy,
        hand: &Hand,
        role: Role,
        skill: Option<Skill>,
        style: Style,
    ) -> Result<Self> {
        use {Role::*, Skill::*, Wanted as W};
        let answer = strategy.assist(hand)?;
        let deck = strategy.trick().deck();
        let name = |card| deck.name(card, style);
        let (row, hidden, size) = (answer.shown().to_vec(), answer.hidden()[0], hand.len());
        let shuffled =
            |cards: &[Card]| hand.iter().copied().filter(|c| cards.contains(c)).collect::<Vec<_>>();
        let (cards, prompt, wanted, reason) = match (skill, role, explain(strategy, &answer)) {
            (None, Assistant, _) => (
                hand.to_vec(),
                format!("Which {} do you show, in order?", plural(row.len(), "card")),
                W::Row,
                String::new(),
            ),
            (None, Magician, _) => (row, "Which card is hidden?".into(), W::Hidden, String::new()),
            (Some(skill), _, Explanation::Suits(why)) => {
                let (key, step, way) =
                    (name(why.key), why.path.len(), if why.up { "up" } else { "down" });
                let order = format!("{} means step {step}", why.table[step - 1]);
                let count = format!("{} is {step} {way} from {key}", name(hidden));
                match (skill, role) {
                    (Suit, Assistant) => (
                        hand.to_vec(),
                        "Name two cards that could be the key and the hidden one.".into(),
                        W::Pair,
                        "the two must share a suit".into(),
                    ),
                    (Suit, Magician) => (
                        row,
                        "What is the hidden card's suit?".into(),
                        W::Suit(playing::suit(hidden)),
                        format!("the key is {key}"),
                    ),
                    (Key, Assistant) => (
                        shuffled(&row),
                        format!(
                            "You will show these, with {key} as the key. At which position, 1 to 4?"
                        ),
                        W::Number(why.position as u64 + 1),
                        why.position_reason,
                    ),
                    (Key, Magician) => (
                        row,
                        "Which card is the key?".into(),
                        W::Cards(vec![why.key]),
                        why.position_reason,
                    ),
                    (Sort, _) => (
                        shuffled(&why.sorted),
                        "Sort these: low, middle, high.".into(),
                        W::Cards(why.sorted.into()),
                        format!("they sort {}", why.sorting),
                    ),
                    (Order, Assistant) => (
                        why.sorted.into(),
                        format!("These are low, middle and high. Lay them to say step {step}."),
                        W::Cards(why.others.into()),
                        order,
                    ),
                    (Order, Magician) => (
                        why.others.into(),
                        "Which step does this order say?".into(),
                        W::Number(step as u64),
                        order,
                    ),
                    (_, Assistant) => (
                        shuffled(&[why.key, hidden]),
                        "Which of this pair do you hide?".into(),
                        W::Cards(vec![hidden]),
                        count,
                    ),
                    (_, Magician) => (
                        vec![why.key],
                        format!("This is the key, and the step is {step}. Which card is hidden?"),
                        W::Hidden,
                        count,
                    ),
                }
            }
            (Some(skill), _, Explanation::General(why)) => {
                let mental = crate::explain::mental(&row, hidden);
                let (number, rank) = (mental.renumbered, mental.renumbered / size as u64);
                let terms = why.digits.iter().map(|(digit, worth)| format!("{digit} x {worth}"));
                let order = format!(
                    "counting the lower cards after each, {} = {rank}",
                    terms.collect::<Vec<_>>().join(" + ")
                );
                let below =
                    format!("{} below {}", plural(hidden.0 - number, "shown card"), name(hidden));
                let from_zero = if name(Card(0)) == "0" { "" } else { "Number the deck from 0. " };
                match (skill, role) {
                    (Sum, Assistant) => (
                        hand.to_vec(),
                        format!("{from_zero}Which card do you hide?"),
                        W::Cards(vec![hidden]),
                        format!(
                            "the sum {} leaves {} when divided by {size}",
                            why.steps[0].sum, why.steps[0].place
                        ),
                    ),
                    (Sum, Magician) => (
                        row,
                        format!("{from_zero}How far is the sum short of a multiple of {size}?"),
                        W::Number(mental.remainder),
                        format!("the sum is {}", mental.shown_sum),
                    ),
                    (Renumber, Assistant) => (
                        row,
                        format!(
                            "Without these, and counting from 0, what number is the card {}?",
                            name(hidden)
                        ),
                        W::Number(number),
                        below,
                    ),
                    (Renumber, Magician) => (
                        row,
                        format!(
                            "Without these, and counting from 0, which card is number {number}?"
                        ),
                        W::Hidden,
                        below,
                    ),
                    (_, Assistant) => (
                        shuffled(&row),
                        format!("Lay these in order number {rank}."),
                        W::Cards(row),
                        order,
                    ),
                    (_, Magician) => {
                        (row, "What is the number of this order?".into(), W::Number(rank), order)
                    }
                }
            }
        };
        let round = strategy.rules().is_some_and(moves_by_round).then(|| strategy.round.get());
        Ok(Self {
            cards,
            prompt,
            answer,
            strategy: strategy.clone(),
            round,
            role,
            skill,
            wanted,
            reason,
            style,
        })
    }

    /// The form of its answer.
    pub fn form(&self) -> Form {
        match &self.wanted {
            Wanted::Row => Form::FromTable(self.answer.shown().len()),
            Wanted::Pair => Form::FromTable(2),
            Wanted::Cards(cards) => Form::FromTable(cards.len()),
            Wanted::Hidden => Form::FromDeck,
            Wanted::Number(_) => Form::Number,
            Wanted::Suit(_) => Form::Suit,
        }
    }

    /// A right answer, as it could be typed.
    pub fn solution(&self) -> String {
        let write = |cards: &[Card]| self.strategy.trick().deck().write(cards, self.style);
        let hidden = self.answer.hidden();
        match &self.wanted {
            Wanted::Row => write(self.answer.shown()),
            Wanted::Hidden => write(hidden),
            Wanted::Pair => {
                let key = self
                    .strategy
                    .suits()
                    .map(|suits| suits.read(self.answer.shown(), self.strategy.round.get()).key);
                write(&key.into_iter().chain([hidden[0]]).collect::<Vec<_>>())
            }
            Wanted::Cards(cards) => write(cards),
            Wanted::Number(number) => number.to_string(),
            Wanted::Suit(suit) => playing::SUIT_WORDS[*suit].into(),
        }
    }

    /// `None` for a right answer. An error means that the text is no answer at all, and the
    /// question stands.
    pub fn mark(&self, text: &str) -> Result<Option<Diagnosis>> {
        Ok(self.miss(text)?.map(|miss| miss.in_style(self.strategy.trick().deck(), self.style)))
    }

    fn miss(&self, text: &str) -> Result<Option<Diagnosis>> {
        let (strategy, row) = (&self.strategy, self.answer.shown());
        let (is_right, accounts) = match &self.wanted {
            Wanted::Row => {
                let counts = Some([row.len(), self.cards.len()]);
                let laid = self.read_cards(text, Expect { counts, ordered: true })?;
                let accounts =
                    diagnose_assistant(strategy, Some(&Hand::new(self.cards.clone())?), &laid)?;
                (accounts.is_empty(), accounts)
            }
            Wanted::Hidden => {
                let named = read_line(strategy.trick().deck(), text, Expect::row(1))?;
                let accounts = diagnose_magician(strategy, row, &named)?;
                (accounts.is_empty(), accounts)
            }
            Wanted::Pair => {
                let pair = self.read_cards(text, Expect::hand(2))?;
                (playing::suit(pair[0]) == playing::suit(pair[1]), Diagnoses::new())
            }
            Wanted::Cards(cards) => (
                self.read_cards(text, Expect::row(cards.len()))?[..] == cards[..],
                Diagnoses::new(),
            ),
            Wanted::Number(number) => (read_number(text)? == *number, Diagnoses::new()),
            Wanted::Suit(suit) => (read_suit(text)? == *suit, Diagnoses::new()),
        };
        let Some(skill) = self.skill.filter(|_| !is_right) else {
            return Ok(accounts.into_iter().next());
        };
        let within = |account: &Diagnosis| {
            account.mistake.skill() == Some(skill) || account.mistake == Mistake::WrongSuit
        };
        let mistake = match skill {
            Skill::Suit => Mistake::WrongSuit,
            Skill::Key => Mistake::KeyPlace,
            Skill::Sort => Mistake::WrongSort,
            Skill::Order => Mistake::MisreadOrder,
            Skill::Count if self.role == Role::Assistant => Mistake::WrongWay,
            Skill::Count => Mistake::Miscount,
            Skill::Sum => Mistake::WrongSum,
            Skill::Renumber => Mistake::Renumber,
        };
        Ok(accounts
            .into_iter()
            .find(within)
            .or(Some(Diagnosis { mistake, detail: self.reason.clone() })))
    }

    /// Reads cards that must be among those on the table.
    fn read_cards(&self, text: &str, expect: Expect) -> Result<Hand> {
        let deck = self.strategy.trick().deck();
        let cards = Hand(read_line(deck, text, expect)?);
        match cards.iter().find(|card| !self.cards.contains(card)) {
            Some(&stray) => Err(Error::new(
                ErrorKind::OutsideDeck,
                format!("{} is not one of these cards", deck.mention(stray)),
            )),
            None => Ok(cards),
        }
    }
}

fn read_number(text: &str) -> Result<u64> {
    let word = text.trim().trim_end_matches('.');
    word.parse().map_err(|_| {
        Error::new(ErrorKind::Malformed, format!("{} is not a whole number", quoted(word)))
    })
}

fn read_suit(text: &str) -> Result<usize> {
    let ace = crate::Deck::standard().read(&format!("A {text}")).unwrap_or_default();
    match ace[..] {
        [ace] => Ok(playing::suit(ace)),
        _ => {
            Err(Error::new(ErrorKind::Malformed, format!("{} is not a suit", quoted(text.trim())))
                .advise("the suits are C, D, H and S"))
        }
    }
}
