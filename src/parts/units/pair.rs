//! Two cards of the hand share a circle: one will be the key, and the other hidden.

use super::circle::{Circle, HasCircles, KeyCount, circles_figure};
use crate::{
    cards::Card,
    interface::{Ask, Case, Experiment, Group, Idea, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
    wording::suit_name,
};

/// The unit on the pair. The assistant finds one in the hand, and the magician learns the hidden
/// card's circle from the key.
pub(crate) struct FindPair<'a> {
    pub(crate) case: Case<'a>,
    pub(crate) method: &'a dyn HasCircles,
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

    /// The learner tries to pick cards without a pair, and finds that it can't be done.
    fn idea(&self) -> Idea {
        let circles = self.method.circles_to_teach();
        let group = || self.count.circle.group();
        let count = circles.len() + 1;
        let cards_in_circles: usize = circles.iter().map(|circle| circle.cards.len()).sum();

        let mut invitation = vec![say!(idea_avoid_pair, count, group = group())];
        if (cards_in_circles as u64) < self.case.deck.size() {
            invitation.push(say!(idea_others_later, group = group()));
        }
        let why = say!(idea_pair, groups = circles.len(), group = group());
        let explanation = vec![
            Scene::new(say!(idea_pair_title), why),
            Scene::new(say!(idea_use_pair_title), say!(idea_use_pair, group = group())),
        ];
        let groups = (1..).zip(&circles).map(|(number, circle)| as_group(number, circle));
        Idea {
            figure: self.count.circle.suit.is_none().then(|| circles_figure(&circles)),
            experiment: Some(Experiment::AvoidPair { groups: groups.collect() }),
            ..Idea::new("pair", CardPhrase::sentences(invitation), explanation)
        }
    }

    /// The idea is the assistant's. A magician needs to find the key, or to see the circles.
    fn hints(&self) -> Vec<Scene> {
        if self.case.role == Role::Assistant {
            return self.idea().explanation;
        }
        let key = self.count.key;
        vec![if self.skill() == Skill::SUIT {
            let row = Figure::row_with_tag(&self.case.row().placed(), key, say!(tag_key));
            Scene::new(say!(key_title), say!(pair_hint_suit, key)).with(row)
        } else {
            let circles = circles_figure(&self.method.circles_to_teach());
            Scene::new(say!(pair_hint_circles_title), say!(pair_hint_circles)).with(circles)
        }]
    }

    fn subcase(&self) -> usize {
        0
    }

    /// The magician's drills need the key's position or a step, which come later in the course.
    fn is_in_course(&self) -> bool {
        self.case.role == Role::Assistant
    }
}

/// A circle for the experiment, under the name of its suit or else under its number.
fn as_group(number: usize, circle: &Circle) -> Group {
    let name = match circle.suit {
        Some(suit) => suit_name(suit),
        None => say!(tag_circle, number),
    };
    Group { name, cards: circle.cards.clone() }
}
