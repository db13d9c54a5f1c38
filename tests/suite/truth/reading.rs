//! How the oracle reads a row, under each method.

use cheney::Card;
use itertools::Itertools;

use super::{
    circles::Count,
    oracle::{Method, Oracle},
    row::{Row, without},
};

/// After a joker as the key, this step names the other joker.
pub const OTHER_JOKER_STEP: usize = 5;

/// A chosen card in three numbers. The ten of hearts is the suit at place 2, one six and step 4.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub place: usize,
    pub sixes: usize,
    pub step: usize,
}

/// What a row of two-of-eight says.
#[derive(Clone, Copy)]
pub struct TwoKeys {
    pub lower: Card,
    pub higher: Card,
    pub lower_step: usize,
    /// The pointer's place among the last four, from 1. It says no step if it is 4.
    pub pointer: usize,
    /// What the order of the keys adds to the pointer: 0 or 3.
    pub added: usize,
}

impl Oracle {
    /// The cards that a magician names for a row, in the deck's order. `None` if it names none.
    pub fn read(&self, row: &Row) -> Option<Vec<Card>> {
        let card = match self.method {
            Method::Suits | Method::Jokers | Method::Signals => self.read_one_key(row)?,
            Method::AnyCard | Method::AnyOfFive => self.spelt_card(self.read_spelling(row)?)?,
            Method::TwoOfEight => {
                let [lower, higher] = self.counts(row)[..] else { return None };
                return Some([lower.hidden, higher.hidden].into_iter().sorted().collect());
            }
            Method::Kleber => {
                let size = row.cards.len() + 1;
                let number = order_number(&row.cards) * size + shortfall(&row.cards);
                *without(&self.deck, &row.cards).get(number)?
            }
            // No person can read a plan, so the library's magician does.
            Method::Plan => {
                return self.routine.reveal(&row.laid().row().seen().collect_vec()).ok();
            }
        };
        Some(vec![card])
    }

    fn read_one_key(&self, row: &Row) -> Option<Card> {
        let Some((key, step)) = self.key_and_step(row) else { return self.outsider_of(row) };
        if self.is_joker(key) {
            return self.read_after_joker(row, key, step);
        }
        Some(self.count(key, step)?.hidden)
    }

    /// The counts that a row tells a magician to make, that of the lower key first.
    pub fn counts(&self, row: &Row) -> Vec<Count> {
        let mut keys_and_steps = Vec::new();
        if self.method == Method::TwoOfEight {
            let keys = self.read_two_keys(row);
            keys_and_steps.push((keys.lower, keys.lower_step));
            if keys.pointer <= 3 {
                keys_and_steps.push((keys.higher, keys.pointer + keys.added));
            }
        } else if self.has_one_key() {
            keys_and_steps.extend(self.key_and_step(row));
        }
        keys_and_steps.into_iter().filter_map(|(key, step)| self.count(key, step)).collect()
    }

    pub fn has_one_key(&self) -> bool {
        matches!(self.method, Method::Suits | Method::Jokers | Method::Signals)
    }

    pub fn spectator_chooses(&self) -> bool {
        matches!(self.method, Method::AnyCard | Method::AnyOfFive)
    }

    /// The card that a row names, if its key is this joker and it says this step.
    pub fn read_after_joker(&self, row: &Row, joker: Card, step: usize) -> Option<Card> {
        let suit = self.missing_suit(row)?;
        if step == OTHER_JOKER_STEP {
            return self.other_joker(joker);
        }
        let mut four = (4 * step - 3..=4 * step).filter_map(|rank| self.card(rank, suit));
        four.find(|&card| {
            (self.rank_sum(&row.cards) + self.rank(card)) % 4 == self.suit_place(card)
        })
    }

    /// `None` if the deck has only this joker.
    pub fn other_joker(&self, joker: Card) -> Option<Card> {
        without(&self.jokers_in(&self.deck), &[joker]).pop()
    }

    /// The suit that a row lacks, if it lacks just one.
    pub fn missing_suit(&self, row: &Row) -> Option<usize> {
        let is_shown = |suit: usize| row.cards.iter().any(|&card| self.suit(card) == Some(suit));
        (0..4).filter(|&suit| !is_shown(suit)).exactly_one().ok()
    }

    /// The step that stands for a hidden card when the key is a joker.
    pub fn step_after_joker(&self, hidden: Card) -> usize {
        if self.is_joker(hidden) { OTHER_JOKER_STEP } else { self.rank(hidden).div_ceil(4) }
    }

    pub fn spelling(&self, card: Card) -> Spelling {
        let from_zero = self.rank(card) - 1;
        Spelling { place: self.suit_place(card), sixes: from_zero / 6, step: from_zero % 6 + 1 }
    }

    pub fn spelt_card(&self, spelling: Spelling) -> Option<Card> {
        self.card(6 * spelling.sixes + spelling.step, *self.suit_order.get(spelling.place)?)
    }

    /// `None` if the row has no valid sign for the sixes.
    pub fn read_spelling(&self, row: &Row) -> Option<Spelling> {
        let sixes = match (self.method, &row.turned()[..]) {
            (Method::AnyCard, _) => self.place(row.cards[1], &row.cards[1..]),
            (_, []) => 0,
            (_, [position]) => position + 1,
            _ => return None,
        };
        if sixes > 2 {
            return None;
        }
        let place = self.place(row.cards[0], &row.cards);
        Some(Spelling { place, sixes, step: self.step_of_order(row.last_three()) })
    }

    pub fn read_two_keys(&self, row: &Row) -> TwoKeys {
        let keys = self.sorted(&row.cards[..2]);
        TwoKeys {
            lower: keys[0],
            higher: keys[1],
            lower_step: self.step_of_order(row.last_three()),
            pointer: self.place(row.cards[2], &row.cards[2..]) + 1,
            added: if row.cards[0] == keys[1] { 3 } else { 0 },
        }
    }
}

/// The sum of some cards, in a deck that is numbered from 0.
pub fn number_sum(cards: &[Card]) -> usize {
    cards.iter().map(|card| card.index() as usize).sum()
}

/// How far the sum of a row falls short of a multiple of the hand's size.
pub fn shortfall(row: &[Card]) -> usize {
    number_sum(row).next_multiple_of(row.len() + 1) - number_sum(row)
}

/// A card's number in the deck without the shown cards.
pub fn renumbered(card: Card, row: &[Card]) -> usize {
    card.index() as usize - row.iter().filter(|&&shown| shown < card).count()
}

/// Every order of some cards, as a dictionary would list them.
pub fn all_orders(cards: &[Card]) -> Vec<Vec<Card>> {
    cards.iter().copied().sorted().permutations(cards.len()).collect()
}

/// The number of a row's order, from 0.
pub fn order_number(row: &[Card]) -> usize {
    all_orders(row).iter().position(|order| order == row).unwrap()
}
