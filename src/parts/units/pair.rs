//! Two cards of the hand share a circle: one will be the key, and the other hidden.

use super::circle::Count;
use crate::{
    cards::{Card, playing::SUIT_WORDS},
    interface::{Ask, Case, Role, Skill, Unit, Wanted},
    lesson::{Figure, Scene},
    phrase::english,
};

pub(crate) struct FindPair<'a> {
    pub(crate) case: Case<'a>,
    /// The count between the pair that this round uses.
    pub(crate) count: Count,
    /// Why the hand has a pair, as a sentence or two.
    pub(crate) why: String,
    /// Every pair of the hand that would do, each as its key and its hidden card.
    pub(crate) pairs: Vec<[Card; 2]>,
}

impl FindPair<'_> {
    fn assistant_scene(&self) -> Scene {
        let (key, hidden) = (self.count.key, self.count.hidden());
        let why = &self.why;
        let text = match self.count.circle.suit {
            Some(suit) => {
                english!("{why} Here {} and {} are both {}.", key, hidden, SUIT_WORDS[suit])
            }
            None => {
                let listing = self.count.circle.listing.clone().unwrap_or_default();
                english!("{why} Here {} and {} are both in the circle {}.", key, hidden, listing)
            }
        };
        let hand = Figure::row(self.case.hand, |_, card| ("", card == key || card == hidden));
        Scene::new("Find a pair", text).with(hand)
    }

    fn assistant_drill(&self) -> Ask {
        let circle = self.count.circle.noun();
        Ask::new(
            self.case.hand,
            "Name two cards that could be the key and the hidden one.",
            Wanted::Set(self.pairs.iter().map(|pair| pair.to_vec()).collect()),
            self.count.circle.wrong_circle(),
            english!(
                "the two must share a {circle}, as {} and {} do",
                self.count.key,
                self.count.hidden()
            ),
        )
    }

    /// The drill on a whole suit: the key shows which it is.
    fn suit_drill(&self) -> Option<Ask> {
        Some(Ask::new(
            self.case.answer.shown(),
            "What is the hidden card's suit?",
            Wanted::Suit(self.count.circle.suit?),
            self.count.circle.wrong_circle(),
            english!("the key is {}", self.count.key),
        ))
    }

    /// The drill on a listed circle, whose order has to be learnt. It asks where the circle leaves
    /// the deck's order, if the count passes such a place, and otherwise at the key.
    fn next_card_drill(&self) -> Option<Ask> {
        let after = |step: usize| Count { step, ..self.count.clone() }.hidden();
        let in_pack = |step: usize| self.case.deck.in_whole_pack(after(step)).0;
        let leaves_deck_order = |&step: &usize| in_pack(step).abs_diff(in_pack(step + 1)) != 1;
        let start = (0..self.count.step).find(leaves_deck_order).unwrap_or(0);

        let circle = &self.count.circle;
        let direction = circle.direction;
        Some(Ask::new(
            &[after(start)],
            format!("Which card is 1 step {direction} from this one?"),
            Wanted::Card(after(start + 1)),
            circle.wrong_circle(),
            english!("its circle runs {}, and round again", circle.listing.clone()?),
        ))
    }
}

impl Unit for FindPair<'_> {
    fn skill(&self) -> Skill {
        if self.count.circle.listing.is_some() { Skill::CIRCLE } else { Skill::SUIT }
    }

    fn scenes(&self) -> Vec<Scene> {
        match self.case.role {
            Role::Assistant => vec![self.assistant_scene()],
            // The magician learns the circle in the scene on finding the key.
            Role::Magician => Vec::new(),
        }
    }

    fn drill(&self) -> Option<Ask> {
        match self.case.role {
            Role::Assistant => Some(self.assistant_drill()),
            Role::Magician if self.skill() == Skill::SUIT => self.suit_drill(),
            Role::Magician => self.next_card_drill(),
        }
    }
}
