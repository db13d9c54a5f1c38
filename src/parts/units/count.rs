//! The hidden card is a few steps round the circle from the key.

use super::{circle::Count, tagged::TaggedRound};
use crate::{
    cards::Card,
    interface::{Ask, Diagnosis, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{Figure, Scene},
    phrase::english,
    text::plural,
};

pub(crate) struct CountFromKey<'a> {
    pub(crate) round: TaggedRound<'a>,
    pub(crate) count: Count,
}

impl CountFromKey<'_> {
    /// Why the assistant can always find a step that is short enough, as a sentence or two.
    fn why_near(&self) -> String {
        let circle = &self.count.circle;
        let length = circle.cards.len();
        let longest = plural(circle.longest_step, "step");
        let direction = circle.direction;
        if circle.listing.is_none() {
            format!(
                "Put the ranks in a circle. One of the two is always at most {longest} {direction} \
                 from the other."
            )
        } else if circle.longest_step == length / 2 {
            format!(
                "On a circle of {length}, one of two cards is always at most {longest} {direction} \
                 from the other."
            )
        } else {
            format!(
                "The hand always has two cards of which one is at most {longest} {direction} from \
                 the other."
            )
        }
    }

    fn assistant_scene(&self) -> Scene {
        let (key, hidden) = (self.count.key, self.count.hidden());
        let why_near = self.why_near();
        let steps = plural(self.count.step, "step");
        let direction = self.count.circle.direction;
        let circle = self.count.circle.noun();
        let text = english!(
            "{why_near} {} is {steps} {direction} from {}, so hide {}. Show {}: it is the key, and \
             tells the magician the {circle} and where to start counting.",
            hidden,
            key,
            hidden,
            key
        );

        let mut pair_first = vec![key, hidden];
        pair_first.extend(self.round.case.hand.iter().filter(|card| ![key, hidden].contains(card)));
        let hand = Figure::row(&pair_first, |at, _| match at {
            0 => ("key", true),
            1 => ("hidden", true),
            _ => ("", false),
        });
        Scene::new("Hide one of them", text).with(hand).with(self.count.figure())
    }

    fn magician_scene(&self) -> Scene {
        let steps = plural(self.count.step, "step");
        let direction = self.count.circle.direction;
        let text = english!(
            "Count {steps} {direction} from {}. The hidden card is {}.",
            self.count.key,
            self.count.hidden()
        );
        Scene::new("Count round the circle", text)
            .with(self.round.revealed_figure())
            .with(self.count.figure())
    }

    fn assistant_drill(&self) -> Ask {
        let (key, hidden) = (self.count.key, self.count.hidden());
        let mut right_answers = vec![vec![hidden]];
        // Two cards that lie opposite each other are equally far apart both ways.
        if 2 * self.count.step == self.count.circle.cards.len() {
            right_answers.push(vec![key]);
        }
        Ask::new(
            &self.round.case.as_dealt(&[key, hidden]),
            "Which of this pair do you hide?",
            Wanted::Set(right_answers),
            Mistake::WRONG_WAY,
            self.count.words(),
        )
    }

    fn magician_drill(&self) -> Ask {
        let step = self.count.step;
        Ask::new(
            &[self.count.key],
            format!("This is the key, and the step is {step}. Which card is hidden?"),
            Wanted::Card(self.count.hidden()),
            Mistake::MISCOUNT,
            self.count.words_from_key(),
        )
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

    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let Reply::Card(guess) = reply else { return None };
        if !self.count.circle.cards.contains(&guess) {
            return Some(self.count.left_the_circle());
        }
        let likeliest = self.count.reversed_or_stopped(guess).into_iter().next();
        likeliest.or_else(|| self.count.off_by_one_at_end(guess))
    }

    fn pair(&self) -> Option<[Card; 2]> {
        Some([self.count.key, self.count.hidden()])
    }
}
