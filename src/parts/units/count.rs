//! The hidden card is a few steps round the circle from the key.

use super::{circle::KeyCount, tagged::TaggedRound};
use crate::{
    cards::Card,
    interface::{Ask, Diagnosis, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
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
