//! The teaching of the jokers method: the suit method's units, and three more for a hand that has
//! no pair.

use super::{
    mistakes::{
        CASE, FOUR, JOKER_KEY, MISSED_PAIR, OTHER, SUM, WRONG_FOUR, WRONG_SUM, missing_suit,
    },
    roles::{Jokers, is_joker, step_of},
    words::{FOURS, RANKS, choosing, fitting, four, fours, remainders, suit_word},
};
use crate::{
    cards::{Card, playing},
    interface::{Ask, Case, Diagnosis, Reply, Role, Skill, Unit, Units, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    methods::suits::units::{self as classic, KeyedRound},
    phrase::english,
    rules::rank_sum,
};

pub(super) fn units<'a>(jokers: &'a Jokers, case: &Case<'a>) -> Units<'a> {
    let round = JokerRound { jokers, keyed: KeyedRound::new(&jokers.suits, case) };
    let which_case: Box<dyn Unit> = Box::new(WhichCase(round.clone()));
    if !is_joker(round.key()) {
        let mut units = classic::units(&jokers.suits, case);
        if case.answer.shown().iter().any(|&card| is_joker(card)) {
            units.insert(0, which_case);
        }
        return units;
    }

    let mut hidden_card = vec![which_case];
    if !is_joker(round.hidden()) {
        hidden_card.push(Box::new(SumGivesSuit(round.clone())));
        hidden_card.push(Box::new(StepGivesFour(round.clone())));
    }
    let meaning = "It is a joker, so no two cards of the hand share a suit.";
    let place_key: Box<dyn Unit> = Box::new(round.keyed.place_key(meaning.into()));
    let sort: Box<dyn Unit> = Box::new(round.keyed.sort_cards());
    let say_step: Box<dyn Unit> = Box::new(round.keyed.say_step());
    match case.role {
        Role::Assistant => hidden_card.into_iter().chain([sort, say_step, place_key]).collect(),
        Role::Magician => [place_key, sort, say_step].into_iter().chain(hidden_card).collect(),
    }
}

#[derive(Clone)]
struct JokerRound<'a> {
    jokers: &'a Jokers,
    keyed: KeyedRound<'a>,
}

impl JokerRound<'_> {
    fn case(&self) -> &Case<'_> {
        self.keyed.case()
    }

    fn key(&self) -> Card {
        self.keyed.reading.key
    }

    fn step(&self) -> usize {
        self.keyed.reading.step
    }

    fn hidden(&self) -> Card {
        self.case().hidden()[0]
    }

    /// The hand, with each card's rank as a number under it, and the hidden card lit.
    fn ranks_figure(&self) -> Figure {
        Figure::row(self.case().hand, |_, card| {
            let rank = if is_joker(card) { String::new() } else { rank_sum(&[card]).to_string() };
            (rank, card == self.hidden())
        })
    }

    /// The table of what each step stands for after a joker, with this round's step lit.
    fn steps_figure(&self) -> Figure {
        fours(self.jokers, Some(self.step()))
    }
}

/// A hand is one of three cases: it has a pair, one joker and no pair, or both jokers and no pair.
struct WhichCase<'a>(JokerRound<'a>);

impl WhichCase<'_> {
    fn joker_key_scene(&self) -> Scene {
        let key = self.0.key();
        let text = english!(
            "No two cards share a suit, so the classic trick can't be played. A joker as the key \
             says so: show {}.",
            key
        );
        let hand =
            Figure::row(
                self.0.case().hand,
                |_, card| {
                    if card == key { ("key", true) } else { ("", false) }
                },
            );
        Scene::new("Make a joker the key", text).with(hand)
    }

    fn other_joker_scene(&self) -> Scene {
        let round = &self.0;
        let step = round.step();
        let scene = match round.case().role {
            Role::Assistant => {
                let text = english!(
                    "With both jokers, hide one: {}. Step {step} stands for it.",
                    round.hidden()
                );
                Scene::new("Hide the other joker", text).with(round.ranks_figure())
            }
            Role::Magician => {
                let text = english!(
                    "After a joker, step {step} means that the hidden card is the other: {}.",
                    round.hidden()
                );
                Scene::new("Name the other joker", text).with(round.keyed.tagged.revealed_figure())
            }
        };
        scene.with(round.steps_figure())
    }
}

impl Unit for WhichCase<'_> {
    fn skill(&self) -> Skill {
        CASE
    }

    fn scenes(&self) -> Vec<Scene> {
        let mut scenes = Vec::new();
        if self.0.case().role == Role::Assistant && is_joker(self.0.key()) {
            scenes.push(self.joker_key_scene());
        }
        if is_joker(self.0.hidden()) {
            scenes.push(self.other_joker_scene());
        }
        scenes
    }

    fn drill(&self) -> Option<Ask> {
        let case = self.0.case();
        let (key, hidden) = (self.0.key(), self.0.hidden());
        // Seven in eight hands with a joker have a pair, so most of those are passed over.
        if !is_joker(key) && !rank_sum(case.hand).is_multiple_of(5) {
            return None;
        }
        let number = 1 + u64::from(is_joker(key)) + u64::from(is_joker(hidden));
        let (mistake, reason): (_, CardPhrase) = match (number, case.role) {
            (1, Role::Assistant) => (MISSED_PAIR, english!("{} and {} share a suit", key, hidden)),
            (1, Role::Magician) => (JOKER_KEY, english!("the key {} is no joker", key)),
            (2, Role::Assistant) => (JOKER_KEY, "there is one joker and no pair".into()),
            (2, Role::Magician) => {
                (JOKER_KEY, english!("the key is {}, and the step is 1 to 4", key))
            }
            (_, Role::Assistant) => (OTHER, "there are both jokers and no pair".into()),
            (_, Role::Magician) => (OTHER, english!("the key is {}, and the step is 5", key)),
        };
        let prompt = if self.0.jokers.deck == 54 {
            "Which case is this? Say 1 for a pair, 2 for one joker and no pair, 3 for both jokers \
             and no pair."
        } else {
            "Which case is this? Say 1 for a pair, 2 for one joker and no pair."
        };
        let cards = if case.role == Role::Assistant { case.hand } else { case.answer.shown() };
        Some(Ask::new(cards, prompt, Wanted::Number(number), mistake, reason))
    }
}

/// With one joker and no pair, the sum of the four ranks chooses the suit to hide.
struct SumGivesSuit<'a>(JokerRound<'a>);

impl Unit for SumGivesSuit<'_> {
    fn skill(&self) -> Skill {
        SUM
    }

    fn scenes(&self) -> Vec<Scene> {
        let round = &self.0;
        let remainder = round.jokers.remainder(playing::suit(round.hidden()));
        let scene = match round.case().role {
            Role::Assistant => {
                let choosing = choosing(round.jokers, round.case().hand);
                let text = english!(
                    "There is one card of each suit. Add their ranks {RANKS}: {choosing}. Hide {}.",
                    round.hidden()
                );
                Scene::new("Let the ranks choose the suit", text).with(round.ranks_figure())
            }
            Role::Magician => {
                let suit = suit_word(round.hidden());
                let text = format!(
                    "The hand had one card of each suit, and you see no {suit}: that is the suit. \
                     The assistant chose it by the remainder of the four ranks, which was therefore \
                     {remainder}."
                );
                let row = Figure::row(round.case().answer.shown(), |_, card| {
                    (suit_word(card), card != round.key())
                });
                Scene::new("Find the missing suit", text).with(row)
            }
        };
        vec![scene.with(remainders(round.jokers, Some(remainder)))]
    }

    fn drill(&self) -> Option<Ask> {
        let round = &self.0;
        let step = round.step();
        Some(match round.case().role {
            Role::Assistant => Ask::new(
                round.case().hand,
                "There is one joker and no pair. Which card do you hide?",
                Wanted::Cards(vec![round.hidden()]),
                WRONG_SUM,
                choosing(round.jokers, round.case().hand),
            ),
            Role::Magician => Ask::new(
                round.case().answer.shown(),
                format!("The key is a joker, and the step is {step}. Which card is hidden?"),
                Wanted::Card(round.hidden()),
                WRONG_SUM,
                fitting(round.jokers, round.keyed.reading.others, round.hidden()),
            ),
        })
    }

    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let Reply::Card(guess) = reply else { return None };
        let hidden = self.0.hidden();
        if playing::suit(guess) != playing::suit(hidden) {
            Some(missing_suit(hidden))
        } else if step_of(guess) != self.0.step() {
            Some(WRONG_FOUR.here(four(hidden)))
        } else {
            None
        }
    }
}

/// After a joker, the step says which run of four ranks the hidden card is in.
struct StepGivesFour<'a>(JokerRound<'a>);

impl Unit for StepGivesFour<'_> {
    fn skill(&self) -> Skill {
        FOUR
    }

    fn scenes(&self) -> Vec<Scene> {
        let round = &self.0;
        let scene = match round.case().role {
            Role::Assistant => {
                let text = english!(
                    "The magician will see which suit is missing, and the sum then fits only one \
                     rank in every four. So say just which four: {}.",
                    four(round.hidden())
                );
                Scene::new("Find the step", text)
            }
            Role::Magician => {
                let step = round.step();
                let ranks =
                    if step == 4 { "a king".into() } else { format!("one of {}", FOURS[step - 1]) };
                let text = english!(
                    "After a joker, step {step} means {ranks}. Add the ranks {RANKS}: {}. The \
                     hidden card is {}.",
                    fitting(round.jokers, round.keyed.reading.others, round.hidden()),
                    round.hidden()
                );
                Scene::new("Find the rank that fits", text)
                    .with(round.keyed.tagged.revealed_figure())
            }
        };
        vec![scene.with(round.steps_figure())]
    }

    fn drill(&self) -> Option<Ask> {
        let round = &self.0;
        let step = round.step() as u64;
        Some(match round.case().role {
            Role::Assistant => Ask::new(
                &[round.hidden()],
                "A joker is the key, and you hide this. Which step do you say?",
                Wanted::Number(step),
                WRONG_FOUR,
                four(round.hidden()),
            ),
            Role::Magician => Ask::new(
                &[round.key()],
                format!(
                    "This is the key, and the step is {step}. What is the lowest rank that may be \
                     hidden, from 1 to 13?"
                ),
                Wanted::Number(4 * step - 3),
                WRONG_FOUR,
                "steps 1 to 4 start at the ace, the 5, the 9 and the king",
            ),
        })
    }
}
