//! Two cards of the hand share a circle: one will be the key, and the other hidden.

use super::circle::KeyCount;
use crate::{
    cards::Card,
    interface::{Ask, Case, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
    wording::suit_name,
};

/// The unit on the pair. The assistant finds one in the hand, and the magician learns the hidden
/// card's circle from the key.
pub(crate) struct FindPair<'a> {
    pub(crate) case: Case<'a>,
    /// The count between the pair that this round uses.
    pub(crate) count: KeyCount,
    /// Why the hand has a pair, as a sentence or two.
    pub(crate) why: CardPhrase,
    /// Every pair of the hand that would do, each as its key and its hidden card.
    pub(crate) pairs: Vec<[Card; 2]>,
}

impl FindPair<'_> {
    /// Says why the hand must have a pair, and points out the one that this round uses.
    fn assistant_scene(&self) -> Scene {
        let key = self.count.key;
        let hidden = self.count.hidden();
        let here = match self.count.circle.suit {
            Some(suit) => say!(pair_here_in_suit, key, hidden, suit = suit_name(suit)),
            None => {
                let circle = self.count.circle.listing.clone().unwrap_or_default();
                say!(pair_here_in_circle, key, hidden, circle)
            }
        };
        Scene::new(say!(pair_title), CardPhrase::sentences([self.why.clone(), here]))
            .with(Figure::lit_row(self.case.hand, &[key, hidden]))
    }

    /// Shows the hand, and asks for a pair. Any valid pair is right.
    fn assistant_drill(&self) -> Ask {
        let KeyCount { circle, key, .. } = &self.count;
        Ask::new(
            self.case.hand,
            say!(pair_ask),
            Wanted::Set(self.pairs.iter().map(|pair| pair.to_vec()).collect()),
            circle.wrong_circle(),
            say!(pair_must_share, group = circle.group(), key = *key, hidden = self.count.hidden()),
        )
    }

    /// The magician's drill if the circles are the usual suits: shows the row, and asks for the
    /// hidden card's suit.
    fn suit_drill(&self) -> Option<Ask> {
        Some(Ask::new(
            self.case.answer.shown(),
            say!(pair_ask_suit),
            Wanted::Suit(self.count.circle.suit?),
            self.count.circle.wrong_circle(),
            say!(pair_key_is, key = self.count.key),
        ))
    }

    /// The magician's drill on a circle that a routine file lists, whose order has to be learnt:
    /// shows a card, and asks for the next. The card is one after which the circle leaves the order
    /// of the whole pack, if this round's count passes one, and otherwise the key.
    fn next_card_drill(&self) -> Option<Ask> {
        let after = |step: usize| KeyCount { step, ..self.count.clone() }.hidden();
        let in_pack = |step: usize| self.case.deck.in_whole_pack(after(step)).0;
        let leaves_deck_order = |&step: &usize| in_pack(step).abs_diff(in_pack(step + 1)) != 1;
        let start = (0..self.count.step).find(leaves_deck_order).unwrap_or(0);

        let circle = &self.count.circle;
        Some(Ask::new(
            &[after(start)],
            say!(pair_ask_next, direction = circle.direction),
            Wanted::Card(after(start + 1)),
            circle.wrong_circle(),
            say!(pair_circle_runs, circle = circle.listing.clone()?),
        ))
    }
}

impl Unit for FindPair<'_> {
    /// A circle that a routine file lists has to be learnt, so it is another skill than the usual
    /// suits.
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
