//! The teaching of the jokers method: the suit method's units, and three more for a hand that has
//! no pair.
//!
//! A **pair** is two cards of one suit. A **four** is the run of ranks that a step stands for when
//! the key is a joker: A 2 3 4 for step 1, and so on. [`super`] describes the method.

use super::{
    mistakes::{
        FOUR, HAND_KIND, JOKER_KEY, MISSED_OTHER_JOKER, MISSED_PAIR, SUM, WRONG_FOUR, WRONG_SUM,
        missing_suit,
    },
    roles::{Jokers, is_joker, step_of},
    words::{
        fours_figure, rank_that_fits, ranks_of_step, remainders_figure, step_for, suit_chosen,
        suit_word,
    },
};
use crate::{
    cards::{Card, playing},
    catalogue::caption,
    interface::{Ask, Case, Diagnosis, Idea, Reply, Role, Skill, Unit, Units, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    methods::suits::units::{self as suit_method, KeyedRound},
    parts::units::own::worked_example,
    phrase::say,
    rules::rank_sum,
};

/// The ideas that a rightly played round uses, in the order in which this partner needs them. A
/// round with a pair has the suit method's units, after one on the kind of hand if a joker is
/// shown.
pub(super) fn units<'a>(jokers: &'a Jokers, case: &Case<'a>) -> Units<'a> {
    let round = JokerRound { jokers, keyed: KeyedRound::new(&jokers.suits, case) };
    let kind_of_hand: Box<dyn Unit> = Box::new(KindOfHand(round.clone()));
    if !is_joker(round.key()) {
        let mut units = suit_method::units(&jokers.suits, case);
        if case.answer.shown().iter().any(|&card| is_joker(card)) {
            units.insert(0, kind_of_hand);
        }
        return units;
    }

    // The units on which card is hidden, which the assistant needs first and the magician last.
    let mut hidden_card = vec![kind_of_hand];
    if !is_joker(round.hidden()) {
        hidden_card.push(Box::new(SumGivesSuit(round.clone())));
        hidden_card.push(Box::new(StepGivesFour(round.clone())));
    }
    let meaning = say!(jokers_key_is_joker);
    let place_key: Box<dyn Unit> = Box::new(round.keyed.place_key(meaning));
    let sort: Box<dyn Unit> = Box::new(round.keyed.sort_cards());
    let say_step: Box<dyn Unit> = Box::new(round.keyed.say_step());
    match case.role {
        Role::Assistant => hidden_card.into_iter().chain([sort, say_step, place_key]).collect(),
        Role::Magician => [place_key, sort, say_step].into_iter().chain(hidden_card).collect(),
    }
}

/// A rightly played round of the jokers method, which each of the units here is made from.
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

    /// The step that the order of the three cards beside the key says.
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
            (CardPhrase::verbatim(rank), card == self.hidden())
        })
    }

    /// The table of what each step stands for after a joker, with this round's step lit.
    fn steps_figure(&self) -> Figure {
        fours_figure(self.jokers, Some(self.step()))
    }
}

/// The unit on telling the three kinds of hand apart: it has a pair, one joker and no pair, or both
/// jokers and no pair. Learners know these as cases 1, 2 and 3.
struct KindOfHand<'a>(JokerRound<'a>);

impl KindOfHand<'_> {
    /// Tells an assistant who has no pair to show a joker as the key.
    fn joker_key_scene(&self) -> Scene {
        let key = self.0.key();
        let text = say!(jokers_show_joker, key);
        Scene::new(say!(jokers_show_joker_title), text).with(Figure::row_with_tag(
            self.0.case().hand,
            key,
            say!(tag_key),
        ))
    }

    /// Tells either partner that one joker names the other, by a step of its own.
    fn other_joker_scene(&self) -> Scene {
        let round = &self.0;
        let step = round.step();
        let hidden = round.hidden();
        let scene = match round.case().role {
            Role::Assistant => {
                Scene::new(say!(jokers_hide_other_title), say!(jokers_hide_other, hidden, step))
                    .with(round.ranks_figure())
            }
            Role::Magician => {
                Scene::new(say!(jokers_name_other_title), say!(jokers_name_other, step, hidden))
                    .with(round.keyed.tagged.revealed_figure())
            }
        };
        scene.with(round.steps_figure())
    }
}

impl Unit for KindOfHand<'_> {
    fn skill(&self) -> Skill {
        HAND_KIND
    }

    /// A scene if the assistant's key is a joker, and one if a joker is hidden. A round with a pair
    /// has neither.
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

    /// Asks which kind of hand this is. The assistant tells from the hand, and the magician from
    /// the row.
    fn drill(&self) -> Option<Ask> {
        let case = self.0.case();
        let key = self.0.key();
        let hidden = self.0.hidden();
        // Seven in eight hands with a joker have a pair, which would make a dull drill. So only one
        // in five of those is asked about. The sum of the ranks stands in for a random number.
        if !is_joker(key) && !rank_sum(case.hand).is_multiple_of(5) {
            return None;
        }
        let number = self.subcase();
        let (mistake, reason) = match (number, case.role) {
            (1, Role::Assistant) => (MISSED_PAIR, say!(jokers_case_pair, key, hidden)),
            (1, Role::Magician) => (JOKER_KEY, say!(jokers_case_plain_key, key)),
            (2, Role::Assistant) => (JOKER_KEY, say!(jokers_case_one)),
            (2, Role::Magician) => (JOKER_KEY, say!(jokers_case_low_step, key)),
            (_, Role::Assistant) => (MISSED_OTHER_JOKER, say!(jokers_case_both)),
            (_, Role::Magician) => (MISSED_OTHER_JOKER, say!(jokers_case_step_five, key)),
        };
        let jokers = self.0.jokers.deck_size as usize - 52;
        let prompt = say!(jokers_ask_case, jokers);
        let cards = if case.role == Role::Assistant { case.hand } else { case.answer.shown() };
        Some(Ask::new(cards, prompt, Wanted::number_among(number, 1..=1 + jokers), mistake, reason))
    }

    fn idea(&self) -> Idea {
        let mut sentences = vec![say!(idea_joker_cases)];
        if self.0.jokers.deck_size > playing::SECOND_JOKER.0 {
            sentences.push(say!(idea_both_jokers, step = step_of(playing::SECOND_JOKER)));
        }
        let explanation = Scene::new(say!(idea_jokers_title), CardPhrase::sentences(sentences));
        Idea::new("cases", say!(idea_try_jokers), vec![explanation])
    }

    /// The number of the case: 1 for a pair, 2 for a joker as the key, and 3 if a joker is hidden
    /// too.
    fn subcase(&self) -> usize {
        1 + usize::from(is_joker(self.0.key())) + usize::from(is_joker(self.0.hidden()))
    }
}

/// With one joker and no pair, the sum of the four ranks chooses the suit to hide.
struct SumGivesSuit<'a>(JokerRound<'a>);

impl Unit for SumGivesSuit<'_> {
    fn skill(&self) -> Skill {
        SUM
    }

    /// The assistant goes from the sum to the suit. The magician goes back from the missing suit to
    /// the sum's remainder.
    fn scenes(&self) -> Vec<Scene> {
        let round = &self.0;
        let hidden = round.hidden();
        let remainder = round.jokers.remainder(playing::suit(hidden));
        let scene = match round.case().role {
            Role::Assistant => Scene::new(
                say!(jokers_sum_title),
                say!(jokers_sum, hidden, working = suit_chosen(round.jokers, round.case().hand)),
            )
            .with(round.ranks_figure()),
            Role::Magician => Scene::new(
                say!(jokers_missing_suit_title),
                say!(jokers_missing_suit, remainder, suit = suit_word(hidden)),
            )
            .with(Figure::row(round.case().answer.shown(), |_, card| {
                (suit_word(card), card != round.key())
            })),
        };
        vec![scene.with(remainders_figure(round.jokers, Some(remainder)))]
    }

    /// Asks the assistant which card to hide, and the magician, who is told the step, which card is
    /// hidden.
    fn drill(&self) -> Option<Ask> {
        let round = &self.0;
        Some(match round.case().role {
            Role::Assistant => Ask::new(
                round.case().hand,
                say!(jokers_ask_which_to_hide),
                Wanted::Cards(vec![round.hidden()]),
                WRONG_SUM,
                suit_chosen(round.jokers, round.case().hand),
            ),
            Role::Magician => Ask::new(
                round.case().answer.shown(),
                say!(jokers_ask_hidden, step = round.step()),
                Wanted::Card(round.hidden()),
                WRONG_SUM,
                rank_that_fits(round.jokers, round.keyed.reading.others, round.hidden()),
            ),
        })
    }

    fn idea(&self) -> Idea {
        Idea {
            figure: Some(remainders_figure(self.0.jokers, None)),
            ..worked_example(self.0.case().role, caption!(idea_try_joker_sum), self.scenes())
        }
    }

    fn subcase(&self) -> usize {
        playing::suit(self.0.hidden())
    }

    /// The magician's drill needs the runs of four, which come later in the course.
    fn is_in_course(&self) -> bool {
        self.0.case().role == Role::Assistant
    }

    /// Explains a magician's reply to the drill that has the wrong suit or is in the wrong four.
    /// Any other wrong reply is put down to the sum, which is the drill's own mistake.
    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let Reply::Card(guess) = reply else { return None };
        let hidden = self.0.hidden();
        if playing::suit(guess) != playing::suit(hidden) {
            Some(missing_suit(hidden))
        } else if step_of(guess) != self.0.step() {
            Some(WRONG_FOUR.diagnosis(step_for(hidden)))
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

    /// The assistant goes from the hidden card to its step. The magician goes from the step to its
    /// four, and picks the rank that fits the sum.
    fn scenes(&self) -> Vec<Scene> {
        let round = &self.0;
        let step = round.step();
        let hidden = round.hidden();
        let scene = match round.case().role {
            Role::Assistant => {
                Scene::new(say!(jokers_four_title), say!(jokers_four, working = step_for(hidden)))
            }
            Role::Magician => {
                let text = CardPhrase::sentences([
                    say!(jokers_step_means, step, ranks = ranks_of_step(step)),
                    say!(
                        jokers_fit,
                        hidden,
                        working = rank_that_fits(round.jokers, round.keyed.reading.others, hidden)
                    ),
                ]);
                Scene::new(say!(jokers_fit_title), text).with(round.keyed.tagged.revealed_figure())
            }
        };
        vec![scene.with(round.steps_figure())]
    }

    /// Asks the assistant for the hidden card's step, and the magician for the lowest rank of the
    /// step's four: 1, 5, 9 or 13.
    fn drill(&self) -> Option<Ask> {
        let round = &self.0;
        let step = round.step();
        Some(match round.case().role {
            Role::Assistant => Ask::new(
                &[round.hidden()],
                say!(jokers_ask_step),
                Wanted::number_among(step, 1..=6),
                WRONG_FOUR,
                step_for(round.hidden()),
            ),
            Role::Magician => Ask::new(
                &[round.key()],
                say!(jokers_ask_lowest_rank, step),
                Wanted::number_among(4 * step - 3, 1..=13),
                WRONG_FOUR,
                say!(jokers_fours_start),
            ),
        })
    }

    /// The magician's working starts with the missing suit, which the course hasn't shown yet.
    fn idea(&self) -> Idea {
        let role = self.0.case().role;
        let mut working = Vec::new();
        if role == Role::Magician {
            working.extend(SumGivesSuit(self.0.clone()).scenes());
        }
        working.extend(self.scenes());
        worked_example(role, caption!(idea_try_fours), working)
    }

    fn subcase(&self) -> usize {
        self.0.step()
    }
}
