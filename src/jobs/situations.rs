//! Dealing so that everything comes up, the rare things too.
//!
//! A **situation** is something that a round may have, such as a count that passes the king, or a
//! hand with both jokers. Some arise once in several hundred hands, so random deals would leave a
//! learner unprepared for them. [`Situations`] first surveys a routine to learn which situations it
//! has, and then deals until it finds a hand for the one that is wanted.

use std::collections::{BTreeMap, BTreeSet};

use super::{cases::edge_cases, question::Question};
use crate::{
    cards::{Answer, Hand},
    interface::{Mistake, Role, Skill},
    routine::Routine,
    trick::deal::Dealer,
};

/// How many random hands the survey looks at, beside the routine's edge cases.
const HANDS_SURVEYED: usize = 600;
/// The survey always deals the same hands, so that it always finds the same situations.
const SURVEY_SEED: u64 = 0;
/// How many hands are dealt in search of one. After that, the survey's own example is used.
const MOST_DEALS: usize = 3_000;
/// The stream of a seed's random numbers that shuffles questions. No hands are dealt from it.
pub(super) const SHUFFLING_STREAM: u64 = u64::MAX - 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Situation {
    /// A skill comes up in this [subcase](crate::interface::Unit::subcase).
    Subcase(Skill, usize),
    /// The round gives a learner the chance to make this mistake.
    Invites(Mistake),
}

/// What the survey found of one situation.
struct Sighting {
    situation: Situation,
    /// How many of the surveyed hands have it.
    count: usize,
    example: Hand,
}

/// Deals hands for one role in a routine.
pub(super) struct Situations {
    routine: Routine,
    role: Role,
    /// Every situation of the routine, the rarest first.
    sightings: Vec<Sighting>,
    dealer: Dealer,
}

impl Situations {
    /// Surveys a routine. `seed` decides the hands that are dealt afterwards.
    pub(super) fn survey(routine: &Routine, role: Role, seed: u64) -> Self {
        let hands_to_skip = 0;
        let dealer = Dealer::new(routine.trick(), seed, hands_to_skip);
        let mut this = Self { routine: routine.clone(), role, sightings: Vec::new(), dealer };

        let mut sightings = BTreeMap::new();
        let random_hands = routine.trick().deal(SURVEY_SEED).take(HANDS_SURVEYED);
        for hand in random_hands.chain(edge_cases(routine)) {
            for situation in this.unavoidable_in(&hand) {
                let first_sighting = || Sighting { situation, count: 0, example: hand.clone() };
                sightings.entry(situation).or_insert_with(first_sighting).count += 1;
            }
        }
        this.sightings = sightings.into_values().collect();
        this.sightings.sort_by_key(|sighting| sighting.count);
        this
    }

    /// The situations of one way to play a hand.
    fn in_answer(&self, hand: &Hand, answer: &Answer) -> BTreeSet<Situation> {
        let Some(coach) = self.routine.scheme.coach() else { return BTreeSet::new() };
        let case = self.routine.case(self.role, hand, answer);
        let mut situations = BTreeSet::new();
        for unit in coach.units(&case) {
            situations.insert(Situation::Subcase(unit.skill(), unit.subcase()));
        }
        for &mistake in coach.subject().mistakes {
            if coach.invites(&case, mistake, None) {
                situations.insert(Situation::Invites(mistake));
            }
        }
        situations
    }

    /// The situations of a hand that is played in the default way, as it is in a drill.
    fn in_default_answer(&self, hand: &Hand) -> BTreeSet<Situation> {
        self.routine.assist(hand).map(|answer| self.in_answer(hand, &answer)).unwrap_or_default()
    }

    /// The situations that the learner is sure to meet in a whole round with this hand. A magician
    /// is given the default row, but an assistant may choose any valid one.
    fn unavoidable_in(&self, hand: &Hand) -> BTreeSet<Situation> {
        if self.role == Role::Magician {
            return self.in_default_answer(hand);
        }
        let answers = self.routine.assist_all(hand).unwrap_or_default();
        let of_each = answers.iter().map(|answer| self.in_answer(hand, answer));
        of_each.reduce(|common, next| &common & &next).unwrap_or_default()
    }

    /// The next random hand.
    pub(super) fn any_hand(&mut self) -> Hand {
        self.dealer.next_hand()
    }

    /// Deals until a hand passes a test. `None` if none does within [`MOST_DEALS`].
    fn deal_until(&mut self, is_wanted: impl Fn(&Self, &Hand) -> bool) -> Option<Hand> {
        for _ in 0..MOST_DEALS {
            let hand = self.any_hand();
            if is_wanted(self, &hand) {
                return Some(hand);
            }
        }
        None
    }

    /// Hands for whole rounds, in which every situation comes up. The hands for the rarest come
    /// first. The list is cut short at `most` hands.
    pub(super) fn covering_hands(&mut self, most: usize) -> Vec<Hand> {
        let mut hands = Vec::new();
        let mut covered = BTreeSet::new();
        for index in 0..self.sightings.len() {
            let wanted = self.sightings[index].situation;
            if hands.len() == most || covered.contains(&wanted) {
                continue;
            }
            // The first test is quick, and spares most hands the second.
            let dealt = self.deal_until(|this, hand| {
                this.in_default_answer(hand).contains(&wanted)
                    && this.unavoidable_in(hand).contains(&wanted)
            });
            let hand = dealt.unwrap_or_else(|| self.sightings[index].example.clone());
            covered.extend(self.unavoidable_in(&hand));
            hands.push(hand);
        }
        hands
    }

    /// A skill's subcases, the easiest first.
    pub(super) fn subcases(&self, skill: Skill) -> Vec<usize> {
        let mut subcases = Vec::new();
        for sighting in &self.sightings {
            if let Situation::Subcase(its_skill, subcase) = sighting.situation
                && its_skill == skill
            {
                subcases.push(subcase);
            }
        }
        subcases.sort_unstable();
        subcases
    }

    /// A hand that makes a drill on this subcase of a skill.
    pub(super) fn drill(&mut self, skill: Skill, subcase: usize) -> Option<Hand> {
        let wanted = Situation::Subcase(skill, subcase);
        let is_wanted = |this: &Self, hand: &Hand| {
            this.in_default_answer(hand).contains(&wanted)
                && Question::new(&this.routine, hand, this.role, Some(skill)).is_some()
        };
        self.deal_until(is_wanted).or_else(|| {
            let mut examples = self.sightings.iter().map(|sighting| &sighting.example);
            examples.find(|example| is_wanted(self, example)).cloned()
        })
    }

    /// A hand whose question, on one skill or on the whole round, passes a test.
    pub(super) fn hand_for(
        &mut self,
        skill: Option<Skill>,
        is_wanted: impl Fn(&Question) -> bool,
    ) -> Option<Hand> {
        self.deal_until(|this, hand| {
            Question::new(&this.routine, hand, this.role, skill).is_some_and(|it| is_wanted(&it))
        })
    }
}

/// A few hands that show every situation of a routine between them, the rarest first. There are
/// none if the routine has no coach.
pub fn example_hands(routine: &Routine, seed: u64) -> Vec<Hand> {
    if routine.scheme.coach().is_none() {
        return Vec::new();
    }
    Situations::survey(routine, Role::Assistant, seed).covering_hands(usize::MAX)
}
