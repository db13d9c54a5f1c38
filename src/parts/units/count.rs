//! The hidden card is a few steps round the circle from the key.

use super::{circle::KeyCount, tagged::TaggedRound};
use crate::{
    cards::{Card, playing},
    interface::{Ask, Diagnosis, Experiment, Idea, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
    rules::Direction,
};

/// The unit on counting. The assistant counts to choose which card of a pair to hide, and the
/// magician counts to find that card.
pub(crate) struct CountFromKey<'a> {
    pub(crate) round: TaggedRound<'a>,
    pub(crate) count: KeyCount,
}

impl CountFromKey<'_> {
    /// Why the assistant can always find a step that is short enough, as a sentence or two.
    fn why_near(&self) -> CardPhrase {
        let circle = &self.count.circle;
        let length = circle.cards.len();
        let longest = circle.longest_step;
        let direction = circle.direction;
        // Only a circle from a routine file has a listing. If its table doesn't reach half way
        // round, not every pair will do, though the hand always has one that does.
        if circle.listing.is_none() {
            say!(count_near_in_suit, direction)
        } else if longest == length / 2 {
            say!(count_near_in_circle, length, longest, direction)
        } else {
            say!(count_near_in_hand, longest, direction)
        }
    }

    /// Shows which card of the pair to hide, with the count drawn on the circle.
    fn assistant_scene(&self) -> Scene {
        let KeyCount { ref circle, key, step } = self.count;
        let hidden = self.count.hidden();
        let text = CardPhrase::sentences([
            self.why_near(),
            say!(count_so_hide, hidden, step, key, direction = circle.direction),
            say!(count_show_key, key, group = circle.group()),
        ]);

        let mut pair_first = vec![key, hidden];
        pair_first.extend(self.round.case.hand.iter().filter(|card| ![key, hidden].contains(card)));
        let hand = Figure::row(&pair_first, |position, _| match position {
            0 => (say!(tag_key), true),
            1 => (say!(tag_hidden), true),
            _ => (CardPhrase::default(), false),
        });
        Scene::new(say!(count_hide_title), text).with(hand).with(self.count.figure())
    }

    /// Counts from the key and names the hidden card, which ends the magician's lesson.
    fn magician_scene(&self) -> Scene {
        let KeyCount { ref circle, key, step } = self.count;
        let text =
            say!(count_text, step, key, direction = circle.direction, hidden = self.count.hidden());
        Scene::new(say!(count_title), text)
            .with(self.round.revealed_figure())
            .with(self.count.figure())
    }

    /// Shows the pair, and asks which of the two to hide.
    fn assistant_drill(&self) -> Ask {
        let key = self.count.key;
        let hidden = self.count.hidden();
        let mut right_answers = vec![vec![hidden]];
        // Two cards that lie opposite each other are equally far apart both ways.
        if 2 * self.count.step == self.count.circle.cards.len() {
            right_answers.push(vec![key]);
        }
        Ask::new(
            &self.round.case.as_dealt(&[key, hidden]),
            say!(count_ask_which_to_hide),
            Wanted::Set(right_answers),
            Mistake::WRONG_WAY,
            self.count.distance(),
        )
    }

    /// Shows the key and gives the step, and asks for the hidden card.
    fn magician_drill(&self) -> Ask {
        Ask::new(
            &[self.count.key],
            say!(count_ask_hidden, step = self.count.step),
            Wanted::Card(self.count.hidden()),
            Mistake::MISCOUNT,
            self.count.result(),
        )
    }
}

/// The unit's two ideas, for the course.
impl CountFromKey<'_> {
    /// Two cards of a circle are never more than half of it apart.
    fn nearness_idea(&self) -> Idea {
        let KeyCount { ref circle, key, step } = self.count;
        let length = circle.cards.len();
        let half = length / 2;
        let direction = circle.direction;
        let any_pair_will_do = circle.longest_step == half;
        let why = if any_pair_will_do { say!(idea_near, length, half) } else { self.why_near() };
        let example = say!(count_so_hide, hidden = self.count.hidden(), step, key, direction);
        let explanation = vec![
            Scene::new(say!(idea_near_title), why),
            Scene::new(say!(idea_step_title), say!(idea_step, direction)),
            Scene::new(say!(idea_example_title), example).with(self.count.figure()),
        ];
        Idea {
            experiment: Some(Experiment::SpreadApart { circle: circle.cards.clone() }),
            ..Idea::new(
                "nearness",
                say!(idea_spread_apart, half, group = circle.group()),
                explanation,
            )
        }
    }

    /// A count goes on from the circle's last card to its first.
    fn wrapping_idea(&self) -> Idea {
        let KeyCount { ref circle, key, step } = self.count;
        let [end, next] = circle.ends();
        let hidden = self.count.hidden();
        let text = CardPhrase::sentences([
            say!(idea_wrap, end, next),
            say!(count_so_hide, hidden, step, key, direction = circle.direction),
        ]);
        let mut explanation =
            vec![Scene::new(say!(idea_wrap_title), text).with(self.count.figure())];
        // Arithmetic on ranks works only for the thirteen cards of a suit.
        if circle.listing.is_none() {
            let from = playing::rank(key) + 1;
            let to = playing::rank(hidden) + 1;
            let arithmetic = match circle.direction {
                Direction::Up => say!(idea_wrap_by_adding, from, step, to),
                Direction::Down => say!(idea_wrap_by_subtracting, from, step, to),
            };
            explanation.push(Scene::new(say!(idea_wrap_by_arithmetic_title), arithmetic));
        }
        Idea::new("wrapping", say!(idea_try_wrap), explanation)
    }
}

impl Unit for CountFromKey<'_> {
    fn skill(&self) -> Skill {
        Skill::COUNT
    }

    fn scenes(&self) -> Vec<Scene> {
        match self.round.case.role {
            Role::Assistant => vec![self.assistant_scene()],
            Role::Magician => vec![self.magician_scene()],
        }
    }

    fn drill(&self) -> Option<Ask> {
        match self.round.case.role {
            Role::Assistant => Some(self.assistant_drill()),
            Role::Magician => Some(self.magician_drill()),
        }
    }

    fn idea(&self) -> Idea {
        if self.count.wraps() { self.wrapping_idea() } else { self.nearness_idea() }
    }

    /// A count within one suit is 0. One that passes the end of the circle is 1, or 2 if it starts
    /// or stops right there. One that leads to another suit, as a listed circle's may, is 3.
    fn subcase(&self) -> usize {
        let deck = self.round.case.deck;
        let suit = |card| playing::suit(deck.in_whole_pack(card));
        let key = self.count.key;
        let hidden = self.count.hidden();
        let [end, next] = self.count.circle.ends();
        if self.count.wraps() {
            if key == end || hidden == next { 2 } else { 1 }
        } else if deck.is_playing_cards() && suit(key) != suit(hidden) {
            3
        } else {
            0
        }
    }

    /// Explains a wrong card in reply to the magician's drill, if it shows more than a miscount.
    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let Reply::Card(guess) = reply else { return None };
        if !self.count.circle.cards.contains(&guess) {
            return Some(self.count.left_the_circle());
        }
        let likeliest = self.count.reversed_or_stopped(guess).into_iter().next();
        likeliest.or_else(|| self.count.off_by_one_at_end(guess))
    }

    /// The key and the hidden card, by which a review finds the valid answer most like a
    /// learner's.
    fn pair(&self) -> Option<[Card; 2]> {
        Some([self.count.key, self.count.hidden()])
    }
}
