//! The lesson of a general method: the jump, each step, and the order as a number.

use num_bigint::BigUint;

use super::{
    general::{Core, General},
    jump,
    ladder_step::{Descent, Token, Watcher},
    order,
};
use crate::{
    cards::{Card, Style},
    interface::{Case, Dump, Role, Scheme},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    phrase::english,
    trick::count::factorial,
};

impl<C: Core> Scheme for General<C> {
    fn dump(&self) -> Option<Dump> {
        Some(Dump::new(self.size, self.core.dump()))
    }

    fn lesson(&self, case: &Case<'_>) -> Lesson {
        let mut hand = case.answer.cards().to_vec();
        let mut notes = Notes { piles: self.core.piles(self.size), steps: Vec::new(), last: None };
        self.assist_watched(case.answer.cards(), &mut hand, &mut notes);
        hand.sort_unstable();
        jump::down(&mut hand, self.size.hand);
        let mut jumped = hand.split_off(self.size.hand);
        jumped.sort_unstable();
        let steps = if C::IS_TABLE {
            Some(look_up(case, &jumped))
        } else {
            notes.scene(case, &self.core.remark(case.role))
        };
        let mut scenes = Vec::from_iter(jump(case.role, &jumped).into_iter().chain(steps));
        scenes.push(order_scene(case));
        if case.role == Role::Magician {
            scenes.reverse();
            scenes.push(Scene::new(
                "Name the cards",
                english!("Hidden: {}.", CardPhrase::list(case.hidden())),
            ));
        }
        Lesson { scenes: numbering(case).into_iter().chain(scenes).collect() }
    }
}

/// Whether a deck's cards are their own numbers from 0.
pub(crate) fn counts_from_zero(deck: &crate::cards::Deck) -> bool {
    [0, deck.size() - 1].iter().all(|&at| deck.name(Card(at), Style::Short) == at.to_string())
}

/// The cards' numbers from 0, unless they are printed on them.
pub(crate) fn numbering(case: &Case<'_>) -> Option<Scene> {
    let mut cards = case.answer.shown().to_vec();
    if case.role == Role::Assistant {
        cards.extend(case.hidden());
        cards.sort_unstable();
    }
    let pair = |&card: &Card| english!("{} is {}", card, card.0.to_string());
    let pairs = CardPhrase::join(cards.iter().map(pair), ", ");
    let text = english!("Number the deck from 0, lowest first: {}.", pairs);
    (!counts_from_zero(case.deck)).then(|| Scene::new("Number the cards", text))
}

/// A row's number, and the sum that gives it: "3 x 6 + 2 x 2 + 0 x 1 + 0 x 1".
pub(crate) fn order_sum(row: &[Card]) -> (BigUint, String) {
    let term = |at| format!("{} x {}", order::digit(row, at), factorial(row.len() - 1 - at));
    (order::rank(row), (0..row.len()).map(term).collect::<Vec<_>>().join(" + "))
}

pub(crate) fn order_scene(case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let line = |(at, &card): (usize, &Card)| {
        let worth = factorial(row.len() - 1 - at).to_string();
        vec![card.into(), order::digit(row, at).to_string().into(), worth.into()]
    };
    let mut rows =
        vec![["card", "lower cards after it", "each worth"].map(CardPhrase::from).to_vec()];
    rows.extend(row.iter().enumerate().map(line));
    let ((rank, sum), rule) = (order_sum(row), "Number the orders from 0, as in a dictionary.");
    match case.role {
        Role::Assistant => Scene::new(
            "Say the number with the order",
            english!(
                "{rule} {rank} = {sum}, so lay each card with that many lower ones after it. Show {}.",
                CardPhrase::list(row)
            ),
        ),
        Role::Magician => Scene::new(
            "Read the order as a number",
            format!("{rule} For each card, count the lower ones after it: {sum} = {rank}."),
        ),
    }
    .with(Figure::row(row, |_, _| ("", true)))
    .with(Figure::Table { rows, lit: None })
}

fn jump(role: Role, jumped: &[Card]) -> Option<Scene> {
    let action = match role {
        Role::Assistant => "Drop the highest unpaired cards of the hand",
        Role::Magician => "Add the lowest unpaired cards outside those found",
    };
    let text = english!(
        "The hand is more than half the deck. Going up the deck, a card not held opens a bracket \
         and a card held closes one; pair them as brackets pair. {action}: {}.",
        CardPhrase::list(jumped)
    );
    (!jumped.is_empty()).then(|| Scene::new("Jump", text))
}

fn look_up(case: &Case<'_>, jumped: &[Card]) -> Scene {
    let rest: Vec<Card> = case.hidden().iter().copied().filter(|c| !jumped.contains(c)).collect();
    let rank = order::rank::<BigUint>(case.answer.shown());
    let text = english!(
        "The matching gives every hand its cards to show, and numbers the hands that show the same \
         ones from 0. Number {rank} of those that show these is the one with {}.",
        CardPhrase::list(&rest)
    );
    Scene::new("Look it up", text)
}

/// The steps down, each as a row of a table.
struct Notes {
    piles: Vec<u64>,
    steps: Vec<Vec<CardPhrase>>,
    /// The last step's token, if it fits a word.
    last: Option<u64>,
}

impl Watcher for Notes {
    fn descend<T: Token>(&mut self, descent: Descent<'_, T>) {
        let Descent { step, card, sum, token, point, place, next } = descent;
        let is_before = |pile: &usize| self.piles[..*pile].iter().sum::<u64>() < step.pile.first;
        let pile = (0..self.piles.len()).take_while(is_before).count() + 1;
        let numbers: [&dyn ToString; 8] =
            [&pile, &step.count, sum, &step.tokens, token, point, &place, next];
        let cells = numbers.map(|number| CardPhrase::from(number.to_string()));
        self.steps.push([card.into()].into_iter().chain(cells).collect());
        self.last = next.to_u64();
    }
}

impl Notes {
    fn scene(mut self, case: &Case<'_>, remark: &str) -> Option<Scene> {
        let (title, verb, rule) = match case.role {
            Role::Assistant => (
                "Step down the ladder",
                "drop",
                "Drop one card at a time. With c cards held, of sum s, and token u of t: z = \
                 ceil((s - c + 1) t / c) + u. Drop the card at place p = s - floor(z c / t), \
                 leaving the sum s'. The next token is u' = z - ceil(s' t / c).",
            ),
            Role::Magician => (
                "Step up the ladder",
                "add",
                "With c - 1 cards of sum s', and the token u': z = u' + ceil(s' t / c). Counting \
                 from 0 the cards not held, add number floor(z c / t) - s', making the sum s. The \
                 token before was u = z - ceil((s - c + 1) t / c).",
            ),
        };
        let (rank, has_piles) = (order::rank::<BigUint>(case.answer.shown()), self.piles.len() > 1);
        let text = match self.last.filter(|_| has_piles) {
            Some(next) => {
                let sizes = self.piles.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
                let start = &rank - next;
                format!(
                    "{rule} The plan cuts the deck into piles of {sizes} cards, each numbered from \
                     0. Its table gives each pile a block of the tokens, and t, u and u' count \
                     within a block. The block for the row starts at {start}, so the row's number \
                     is {start} + {next} = {rank}."
                )
            }
            None => format!("{rule}{remark} The row's number is the token u' = {rank}."),
        };
        if case.role == Role::Magician {
            self.steps.reverse();
        }
        let mut rows =
            vec![[verb, "pile", "c", "s", "t", "u", "z", "p", "u'"].map(CardPhrase::from).to_vec()];
        rows.append(&mut self.steps);
        if !has_piles {
            rows.iter_mut().for_each(|row| drop(row.remove(1)));
        }
        (rows.len() > 1).then(|| Scene::new(title, text).with(Figure::Table { rows, lit: None }))
    }
}
