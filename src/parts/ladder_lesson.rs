//! The lesson of a method for any trick: the jump, a table of the rungs, and the order as a number.
//!
//! The table comes from playing the hand again with a [`Watcher`], so it shows the real working.
//! The magician's lesson is the assistant's in reverse. Kleber's rule shares the scenes on
//! numbering the cards and on the order.
//!
//! [`super::jump`], [`super::rung`] and [`super::order`] explain the three parts.

use num_bigint::BigUint;

use super::{
    general::{Core, General},
    jump, order,
    rung::{Descent, Pile, Watcher},
    token_int::TokenInt,
};
use crate::{
    cards::{Card, Deck, Seen, Style},
    interface::{Case, Dump, Role, Scheme},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    phrase::say,
    trick::count::factorial,
};

impl<C: Core> Scheme for General<C> {
    /// The core's tables, with the size of hand that they apply to, for `cheney dump`.
    fn dump(&self) -> Option<Dump> {
        Some(Dump::new(self.size, self.core.dump()))
    }

    /// Builds the assistant's scenes in the order of play. A magician gets them in reverse, and
    /// then a scene that names the hidden cards.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        let jumped = jumped_cards(case, self.size.hand);
        let number = order::number(case.answer.shown());
        let mut scenes = Vec::new();
        if !jumped.is_empty() {
            scenes.push(jump_scene(case.role, &jumped));
        }
        if C::IS_TABLE {
            scenes.push(look_up_scene(case, &jumped, &number));
        } else if self.size.hand > self.size.show {
            let remark = self.core.lesson_remark(case.role);
            scenes.push(self.watch_rungs(case).scene(case.role, remark, &number));
        }
        scenes.push(order_scene(case.role, case.answer.shown()));
        if case.role == Role::Magician {
            scenes.reverse();
            scenes.push(naming_scene(case));
        }
        if let Some(numbering) = numbering_scene(case) {
            scenes.insert(0, numbering);
        }
        Lesson { scenes }
    }
}

impl<C: Core> General<C> {
    /// Plays the case's hand as the assistant, and records each rung.
    fn watch_rungs(&self, case: &Case<'_>) -> RungTable {
        let mut table = RungTable::new(self.core.pile_sizes(self.size));
        let hand = case.answer.cards();
        self.assist_watched(hand, &mut hand.to_vec(), &mut table);
        table
    }
}

/// The scene that ends a magician's lesson.
pub(crate) fn naming_scene(case: &Case<'_>) -> Scene {
    let text = say!(ladder_name, cards = CardPhrase::list(case.hidden()));
    Scene::new(say!(ladder_name_title), text)
}

/// The cards that the jump drops to leave `kept` of them, in ascending order.
pub(crate) fn jumped_cards(case: &Case<'_>, kept: usize) -> Vec<Card> {
    let mut hand = ascending(case.hand);
    jump::down(&mut hand, kept);
    ascending(&hand[kept..])
}

/// A sorted copy of some cards.
pub(crate) fn ascending(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}

/// A figure of cards that are all lit, and have no tags.
pub(crate) fn all_lit(cards: &[Card]) -> Figure {
    Figure::row(cards, |_, _| (CardPhrase::default(), true))
}

/// Whether a deck's cards are named by their own numbers from 0. If so, a lesson needn't say how to
/// number them.
pub(crate) fn counts_from_zero(deck: &Deck) -> bool {
    let is_own_name = |number: u64| deck.name(Card(number), Style::Short) == number.to_string();
    is_own_name(0) && is_own_name(deck.size() - 1)
}

/// The tag that gives a card's number from 0. It is empty if that number is printed on the card.
pub(crate) fn number_tag(deck: &Deck, card: Card) -> CardPhrase {
    if counts_from_zero(deck) { CardPhrase::default() } else { say!(tag_numbered, number = card.0) }
}

/// The scene that gives the number of each card that the partner can see. There is none if the
/// numbers are printed on the cards.
pub(crate) fn numbering_scene(case: &Case<'_>) -> Option<Scene> {
    if counts_from_zero(case.deck) {
        return None;
    }
    let cards = match case.role {
        Role::Assistant => ascending(case.answer.cards()),
        Role::Magician => case.row().seen().filter_map(Seen::face).collect(),
    };
    let items = cards.iter().map(|&card| say!(ladder_numbering_item, card, number = card.0));
    let text = say!(ladder_numbering, numbers = CardPhrase::join(items, ", "));
    Some(Scene::new(say!(ladder_numbering_title), text))
}

/// What each lower card after this position adds to the number of a row of `count` cards.
pub(crate) fn position_worth(count: usize, position: usize) -> BigUint {
    factorial(count - 1 - position)
}

/// The sum that gives the number of a row's order, such as "3 x 6 + 2 x 2 + 0 x 1 + 0 x 1".
pub(crate) fn order_sum(row: &[Card]) -> String {
    let term = |at| format!("{} x {}", order::digit(row, at), position_worth(row.len(), at));
    (0..row.len()).map(term).collect::<Vec<_>>().join(" + ")
}

/// The scene in which the assistant lays a number as an order, or the magician reads it.
pub(crate) fn order_scene(role: Role, row: &[Card]) -> Scene {
    let number = order::number::<BigUint>(row).to_string();
    let sum = order_sum(row);
    let scene = match role {
        Role::Assistant => Scene::new(
            say!(ladder_order_assistant_title),
            say!(ladder_order_assistant, number, sum, row = CardPhrase::list(row)),
        ),
        Role::Magician => {
            Scene::new(say!(ladder_order_magician_title), say!(ladder_order_magician, number, sum))
        }
    };
    scene.with(all_lit(row)).with(digit_table(row))
}

/// A table of each card, the count of lower cards after it, and what each of those is worth.
fn digit_table(row: &[Card]) -> Figure {
    let headings =
        vec![say!(ladder_heading_card), say!(ladder_heading_lower), say!(ladder_heading_worth)];
    let mut rows = vec![headings];
    for (position, &card) in row.iter().enumerate() {
        rows.push(vec![
            card.into(),
            CardPhrase::verbatim(order::digit(row, position)),
            CardPhrase::verbatim(position_worth(row.len(), position)),
        ]);
    }
    Figure::Table { rows, lit: None }
}

/// The scene that gives the jump's rule, and the cards that it drops or, for a magician, brings
/// back.
pub(crate) fn jump_scene(role: Role, jumped: &[Card]) -> Scene {
    let cards = CardPhrase::list(jumped);
    let action = match role {
        Role::Assistant => say!(ladder_jump_assistant, cards),
        Role::Magician => say!(ladder_jump_magician, cards),
    };
    Scene::new(say!(ladder_jump_title), CardPhrase::sentences([say!(ladder_jump_rule), action]))
}

/// The scene of a matching, which has a table in the place of rungs. `number` is what the row
/// says.
pub(crate) fn look_up_scene(case: &Case<'_>, jumped: &[Card], number: &BigUint) -> Scene {
    let mut dropped = case.hidden().to_vec();
    dropped.retain(|card| !jumped.contains(card));
    let number = number.to_string();
    let text = say!(matching_look_up, number, cards = CardPhrase::list(&dropped));
    Scene::new(say!(matching_look_up_title), text)
}

/// The working of each rung, from the top down.
pub(crate) struct RungTable {
    pile_sizes: Vec<u64>,
    rows: Vec<Vec<CardPhrase>>,
    /// The token after the last rung, if it fits a `u64`, as a plan's always does.
    last_token: Option<u64>,
}

impl Watcher for RungTable {
    /// Adds a row for one rung, with its cells in the order of [`RungTable::headings`].
    fn record<T: TokenInt>(&mut self, descent: Descent<'_, T>) {
        let Descent { rung, card, sum, token, point, place, next_token } = descent;
        let mut row = vec![card.into()];
        if self.has_piles() {
            row.push(CardPhrase::verbatim(self.pile_number(rung.pile)));
        }
        row.extend([
            CardPhrase::verbatim(rung.count),
            CardPhrase::verbatim(sum),
            CardPhrase::verbatim(&rung.tokens),
            CardPhrase::verbatim(token),
            CardPhrase::verbatim(point),
            CardPhrase::verbatim(place),
            CardPhrase::verbatim(next_token),
        ]);
        self.rows.push(row);
        self.last_token = next_token.to_u64();
    }
}

impl RungTable {
    /// An empty table, for a deck that is cut into piles of these sizes.
    pub(crate) fn new(pile_sizes: Vec<u64>) -> Self {
        Self { pile_sizes, rows: Vec::new(), last_token: None }
    }

    /// Whether the deck is cut into several piles, in which case the table has a column for the
    /// pile.
    fn has_piles(&self) -> bool {
        self.pile_sizes.len() > 1
    }

    /// Which pile this is, counting from 1.
    fn pile_number(&self, pile: Pile) -> usize {
        let mut number = 1;
        let mut first_card = 0;
        while first_card < pile.first {
            first_card += self.pile_sizes[number - 1];
            number += 1;
        }
        number
    }

    /// The scene that gives the rule for a rung, then the core's `lesson_remark`, and shows this
    /// table. `number` is what the row says.
    pub(crate) fn scene(
        mut self,
        role: Role,
        lesson_remark: CardPhrase,
        number: &BigUint,
    ) -> Scene {
        let (title, rule) = match role {
            Role::Assistant => (say!(ladder_down_title), say!(ladder_down)),
            Role::Magician => (say!(ladder_up_title), say!(ladder_up)),
        };
        let text = CardPhrase::sentences([rule, lesson_remark, self.link_to_row(number)]);
        if role == Role::Magician {
            self.rows.reverse();
        }
        let headings = self.headings(role);
        self.rows.insert(0, headings);
        Scene::new(title, text).with(Figure::Table { rows: self.rows, lit: None })
    }

    /// Says how the last token gives the number of the row's order. They are equal, except in a
    /// plan of piles, whose last token counts from the start of its pile's block of numbers.
    fn link_to_row(&self, number: &BigUint) -> CardPhrase {
        match self.last_token {
            Some(token) if self.has_piles() => {
                let sizes = self.pile_sizes.iter().map(CardPhrase::verbatim);
                let sizes = CardPhrase::join(sizes, ", ");
                let start = (number - token).to_string();
                say!(ladder_piles, sizes, start, token, number = number.to_string())
            }
            _ => say!(ladder_last_token, number = number.to_string()),
        }
    }

    /// The table's first row. The letters are those of the formulas in [`super::rung`]: the count
    /// of cards, their sum, the count of tokens, the token, the point, the place and the next
    /// token.
    fn headings(&self, role: Role) -> Vec<CardPhrase> {
        let mut headings = vec![match role {
            Role::Assistant => say!(ladder_heading_drop),
            Role::Magician => say!(ladder_heading_add),
        }];
        if self.has_piles() {
            headings.push(say!(ladder_heading_pile));
        }
        headings.extend(["c", "s", "t", "u", "z", "p", "u'"].map(CardPhrase::verbatim));
        headings
    }
}
