//! The teaching of a routine of signals: the shared units of [`crate::parts::units`], and two of
//! its own for a row's pattern. [`super`] explains circles, patterns and outsiders.

use super::{
    circles::Signals,
    cue_card::patterns_scene,
    mistakes::{OUTSIDER, WRONG_OUTSIDER},
    pattern::Pattern,
    roles::{PatternReading, Says},
};
use crate::{
    cards::Card,
    interface::{Ask, Case, Experiment, Idea, Role, Skill, Unit, Units, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::{
        card_order::CardOrder,
        units::{
            circle::KeyCount,
            count::CountFromKey,
            key::PlaceKey,
            pair::FindPair,
            shortcut::{EXAMPLE_STEP, remembering_scenes},
            sort::SortCards,
            tagged::TaggedRound,
        },
    },
    phrase::say,
    wording::ordinal,
};

/// The ideas that a rightly played round uses, in the order in which this partner needs them. A
/// round that hides an outsider has just one.
pub(super) fn units<'a>(signals: &'a Signals, case: &Case<'a>) -> Units<'a> {
    let Some(PatternReading { pattern, says }) = signals.read(case.row(), case.round) else {
        return Units::new();
    };
    let tagged = TaggedRound::new(case, |at| pattern.tag(at));
    let round = PatternRound { signals, pattern, tagged };
    match says {
        Says::Outsider(card) => vec![Box::new(NameOutsider { round, card })],
        Says::Step { key, step } => round.units_of_step(signals.count_to_teach(key, step)),
    }
}

/// A round, with the pattern that its row fits.
#[derive(Clone)]
struct PatternRound<'a> {
    signals: &'a Signals,
    pattern: &'a Pattern,
    tagged: TaggedRound<'a>,
}

impl<'a> PatternRound<'a> {
    fn case(&self) -> &Case<'a> {
        &self.tagged.case
    }

    /// The units of a round whose pattern says a step, and not an outsider. `count` is the count
    /// from its key to its hidden card.
    fn units_of_step(&self, count: KeyCount) -> Units<'a> {
        let mut say_step = Units::new();
        if let Some(sort) = self.sort_cards() {
            say_step.push(Box::new(sort));
        }
        // With only one step to say, every row has the same pattern.
        if self.signals.longest_step() > 1 {
            say_step.push(Box::new(SayPattern { round: self.clone(), count: count.clone() }));
        }
        let place_key: Box<dyn Unit> = Box::new(self.place_key(&count));
        let find_pair: Box<dyn Unit> = Box::new(self.find_pair(count.clone()));
        let count: Box<dyn Unit> = Box::new(CountFromKey { round: self.tagged.clone(), count });
        match self.case().role {
            Role::Assistant => {
                [find_pair, count].into_iter().chain(say_step).chain([place_key]).collect()
            }
            Role::Magician => say_step.into_iter().chain([place_key, find_pair, count]).collect(),
        }
    }

    /// The unit on finding two cards of one circle. `count` is the pair that this round uses.
    fn find_pair(&self, count: KeyCount) -> FindPair<'a> {
        let hand = self.case().hand;
        let cards = self.signals.show() + 1;
        let circles = self.signals.circles.len();
        let group = count.circle.group();
        let mut why = say!(signals_why_pair, cards, group, circles);
        if !self.signals.outsiders.is_empty() {
            why = CardPhrase::sentences([why, say!(signals_unless_outsider)]);
        }
        let pairs = self.signals.pairs(hand).map(|(key, hidden)| [hand[key], hand[hidden]]);
        FindPair { case: *self.case(), method: self.signals, count, why, pairs: pairs.collect() }
    }

    /// The unit on telling low from high, or `None` if this round's pattern compares no cards.
    fn sort_cards(&self) -> Option<SortCards<'a>> {
        if self.pattern.ranked.len() < 2 {
            return None;
        }
        let shown = self.case().answer.shown();
        let sorted: Vec<Card> = self.pattern.ranked.iter().map(|&at| shown[at]).collect();
        let title = match self.case().role {
            Role::Assistant => say!(signals_sort_title),
            Role::Magician => say!(signals_mark_title),
        };
        let scene = Some((title, self.tagged.row_figure(&sorted)));
        Some(SortCards { case: *self.case(), sorted, rule: self.signals.sort_rule(), scene })
    }

    /// The unit on where the key lies. The pattern decides that, so it may change with the step.
    fn place_key(&self, count: &KeyCount) -> PlaceKey<'a> {
        let position = self.pattern.key.expect("a step's pattern has a key");
        let step = count.step;
        let circle = count.circle.listing.clone().unwrap_or_default();
        let key_position = &self.signals.rules.key_position;
        PlaceKey {
            round: self.tagged.clone(),
            position,
            reason: say!(signals_key_position, step, position = ordinal(position)),
            statement: say!(signals_key_statement, step, position = ordinal(position)),
            rule: key_position.is_moving().then(|| key_position.rule()),
            deciding_step: Some(step),
            meaning: say!(signals_key_gives_circle, circle),
        }
    }

    /// The row as it lies, with every card tagged and highlighted.
    fn whole_row_figure(&self) -> Figure {
        self.tagged.row_figure(self.case().answer.shown())
    }

    /// The right replies to a drill on laying the row: every way to lay the shown cards that has
    /// this round's key and says the same. There are several if the pattern leaves some cards free.
    fn equivalent_rows(&self) -> Wanted {
        let answer = self.case().answer;
        let key_of = |row: &[Card]| self.pattern.key.map(|at| row[at]);
        let mut rows = vec![answer.laid().placed()];
        for other in self.signals.answers_to(self.case().hand, self.case().round) {
            let has_same_pair = other.hidden() == answer.hidden()
                && key_of(other.shown()) == key_of(answer.shown());
            if has_same_pair && other.orientations == answer.orientations {
                rows.push(other.laid().placed());
            }
        }
        Wanted::Laid(rows)
    }
}

/// The unit in which the pattern of the row says the step.
struct SayPattern<'a> {
    round: PatternRound<'a>,
    count: KeyCount,
}

impl SayPattern<'_> {
    /// The text of the scene: what places the key if it moves, how the patterns count in binary if
    /// they do, and which pattern says this round's step.
    fn explanation(&self) -> CardPhrase {
        let PatternRound { signals, pattern, .. } = self.round;
        let case = self.round.case();
        let step = self.count.step;
        let mut sentences = Vec::new();

        let key_position = &signals.rules.key_position;
        if key_position.is_moving() {
            let shown = signals.in_whole_pack(case.answer.shown().iter().copied());
            sentences.push(key_position.reason(case.round, &shown));
        }
        sentences.push(say!(signals_pattern_for_each));
        if let Some(worths) = signals.binary_worths() {
            sentences.push(if pattern.orientations.down == 0 {
                say!(signals_all_face_up)
            } else {
                say!(signals_binary, worths, step)
            });
        }
        sentences.push(say!(signals_step_sentence, step, pattern = pattern.in_words()));
        let has_free_position = pattern.filling.len() > pattern.ranked.len();
        if case.role == Role::Assistant && has_free_position {
            sentences.push(say!(signals_any_will_do));
        }
        CardPhrase::sentences(sentences)
    }
}

impl Unit for SayPattern<'_> {
    fn skill(&self) -> Skill {
        self.round.signals.pattern_skill()
    }

    /// One scene, with the row and the table of patterns.
    fn scenes(&self) -> Vec<Scene> {
        let signals = self.round.signals;
        let case = self.round.case();
        let title = match case.role {
            Role::Assistant => say!(signals_say_title),
            Role::Magician => say!(signals_read_title),
        };
        let table = signals.table(case.round, case.answer.shown().iter().copied());
        let scene = Scene::new(title, self.explanation())
            .with(self.round.whole_row_figure())
            .with(signals.table_figure(table, Some(self.count.step)));
        vec![scene]
    }

    /// Asks the assistant to lay the cards for a step, and the magician for the step of a row.
    fn drill(&self) -> Option<Ask> {
        let case = self.round.case();
        let step = self.count.step;
        let mistake = self.round.signals.misreading_mistake();
        let reason = say!(signals_step_statement, step, pattern = self.round.pattern.in_words());
        Some(match case.role {
            Role::Assistant => Ask::new(
                &case.as_dealt(case.answer.shown()),
                say!(signals_ask_to_lay, step, key = self.count.key),
                self.round.equivalent_rows(),
                mistake,
                reason,
            ),
            Role::Magician => Ask::new(
                &case.row().placed(),
                say!(signals_ask_step),
                Wanted::number_among(step, 1..=self.round.signals.longest_step()),
                mistake,
                reason,
            ),
        })
    }

    /// If the patterns are just orders of a few cards, the learner finds them. Otherwise the
    /// learner starts by following the table.
    fn idea(&self) -> Idea {
        let PatternRound { signals, pattern, .. } = self.round;
        let case = self.round.case();
        let shown = case.answer.shown();
        let mut explanation = vec![patterns_scene(signals)];
        let cards: Vec<Card> = pattern.ranked.iter().map(|&at| shown[at]).collect();
        if self.skill() != Skill::ORDER || !matches!(cards.len(), 2 | 3) {
            let table = signals.table(case.round, shown.iter().copied());
            return Idea {
                figure: Some(signals.table_figure(table, None)),
                ..Idea::new("patterns", say!(idea_follow_patterns), explanation)
            };
        }
        // Only a routine that takes its orders from the rules has a table for each key position.
        if signals.tables.len() > 1 && signals.longest_step() >= EXAMPLE_STEP {
            let card_order = CardOrder::new(&signals.rules);
            let sorted = [cards[0], cards[1], cards[2]];
            explanation.extend(remembering_scenes(&card_order, sorted));
        }
        let invitation = say!(idea_find_orders, count = cards.len());
        Idea {
            experiment: Some(Experiment::FindOrders { cards }),
            ..Idea::new("patterns", invitation, explanation)
        }
    }

    fn subcase(&self) -> usize {
        self.count.step
    }
}

/// The unit for a round that hides an outsider: a card in no circle, which has a pattern of its
/// own.
struct NameOutsider<'a> {
    round: PatternRound<'a>,
    card: Card,
}

impl Unit for NameOutsider<'_> {
    fn skill(&self) -> Skill {
        OUTSIDER
    }

    /// The whole lesson, since such a round has no other unit. It has a scene on sorting only if
    /// the outsider's pattern compares cards.
    fn scenes(&self) -> Vec<Scene> {
        let round = &self.round;
        let outsider = self.card;
        let pattern = round.pattern.in_words();
        let outsiders = round.signals.outsiders_figure(Some(outsider));
        let mut scenes = round.sort_cards().map_or(Vec::new(), |sort| sort.scenes());
        match round.case().role {
            Role::Assistant => {
                let hide = Scene::new(
                    say!(signals_hide_outsider_title),
                    say!(signals_hide_outsider, outsider),
                );
                let hand = Figure::row_with_tag(round.case().hand, outsider, say!(tag_outsider));
                scenes.insert(0, hide.with(hand).with(outsiders));
                scenes.push(round.tagged.laying_scene(say!(signals_its_pattern, pattern)));
            }
            Role::Magician => {
                let look = Scene::new(say!(signals_look_title), say!(signals_look, pattern));
                scenes.push(look.with(round.whole_row_figure()).with(outsiders));
                let name = Scene::new(
                    say!(signals_name_outsider_title),
                    say!(signals_name_outsider, outsider),
                );
                scenes.push(name.with(round.tagged.revealed_figure()));
            }
        }
        scenes
    }

    /// Asks the assistant to lay the outsider's pattern, and the magician which outsider a row
    /// names.
    fn drill(&self) -> Option<Ask> {
        let case = self.round.case();
        let outsider = self.card;
        let reason =
            say!(signals_outsider_pattern, outsider, pattern = self.round.pattern.in_words());
        Some(match case.role {
            Role::Assistant => Ask::new(
                &case.as_dealt(case.answer.shown()),
                say!(signals_ask_to_lay_outsider, outsider),
                self.round.equivalent_rows(),
                WRONG_OUTSIDER,
                reason,
            ),
            Role::Magician => Ask::new(
                &case.row().placed(),
                say!(signals_ask_outsider),
                Wanted::Card(self.card),
                WRONG_OUTSIDER,
                reason,
            ),
        })
    }

    fn idea(&self) -> Idea {
        let outsiders = self.round.signals.outsiders_figure(None);
        let explanation = Scene::new(say!(signals_cue_outsiders_title), say!(idea_outsiders));
        Idea {
            figure: Some(outsiders.clone()),
            ..Idea::new("outsiders", say!(idea_try_outsider), vec![explanation.with(outsiders)])
        }
    }

    /// Each outsider is a subcase of its own.
    fn subcase(&self) -> usize {
        self.card.0 as usize
    }
}
