//! Circles and patterns in words and figures, for lessons, drills and diagnoses to share.

use super::{
    circles::Signals,
    pattern::{Pattern, Slot},
};
use crate::{
    cards::{Card, playing},
    lesson::{CardPhrase, Figure, Scene},
    parts::units::{
        circle::{Circle, HasCircles, KeyCount, circles_figure},
        shortcut::height_of_three,
        sort::SortRule,
    },
    phrase::{Choice, say},
};

/// A lesson shows this many patterns of a longer table.
const PATTERNS_SHOWN: usize = 12;

impl Signals {
    /// A card's suit. `None` for a joker, and in a deck that isn't of playing cards.
    pub(super) fn suit(&self, card: Card) -> Option<usize> {
        if !self.deck.is_playing_cards() {
            return None;
        }
        let suit = playing::suit(self.deck.in_whole_pack(card));
        (suit < 4).then_some(suit)
    }

    /// Whether each circle is the whole of a suit, as far as the deck has it.
    pub(super) fn is_by_suit(&self) -> bool {
        (0..self.deck.size()).map(Card).all(|card| {
            let Some(suit) = self.suit(card) else { return false };
            let is_of_suit = |other: &Card| self.suit(*other) == Some(suit);
            let first_circle_with_suit =
                self.circles.iter().find(|circle| circle.iter().any(is_of_suit));
            first_circle_with_suit
                .is_some_and(|circle| circle.contains(&card) && is_of_suit(&circle[0]))
        })
    }

    /// What a learner calls the circles. A message chooses by this between "suit" and "circle".
    pub(super) fn group(&self) -> Choice {
        Choice(if self.is_by_suit() { "suit" } else { "circle" })
    }

    /// Whether all the circles have the same ranks in the same order, so that a cue card can draw
    /// one for all. The deck must be of playing cards.
    pub(super) fn have_same_ranks(&self) -> bool {
        let rank = |card: &Card| playing::rank(self.deck.in_whole_pack(*card));
        let first = &self.circles[0];
        self.circles.iter().all(|circle| circle.iter().map(rank).eq(first.iter().map(rank)))
    }

    /// A circle in a few words: "AC to KC, then 2S to 5S".
    fn listing(&self, circle: &[Card]) -> CardPhrase {
        let index = |card: &Card| self.deck.in_whole_pack(*card).0;
        let follows =
            |a: &Card, b: &Card| index(a) + 1 == index(b) && self.suit(*a) == self.suit(*b);
        // A run of four or more cards is given by its ends, and a shorter one in full.
        let runs = circle.chunk_by(follows).map(|run| match *run {
            [first, _, _, .., last] => say!(signals_run, first, last),
            _ => CardPhrase::list(run),
        });
        // A circle of many runs is listed by halves, so that its phrases don't nest deeply.
        fn in_turn(runs: &[CardPhrase]) -> CardPhrase {
            if let [] | [_] = runs {
                return runs.first().cloned().unwrap_or_default();
            }
            let (earlier, later) = runs.split_at(runs.len() / 2);
            say!(signals_runs, earlier = in_turn(earlier), later = in_turn(later))
        }
        in_turn(&Vec::from_iter(runs))
    }

    /// A card's circle, in the form that the shared units explain and draw. The card must not be an
    /// outsider.
    pub(super) fn circle_to_teach(&self, card: Card) -> Circle {
        let cards = self.circle(card).unwrap_or_default();
        Circle {
            cards: cards.to_vec(),
            direction: self.rules.direction,
            longest_step: self.reach(card),
            suit: if self.is_by_suit() { self.suit(card) } else { None },
            listing: Some(self.listing(cards)),
        }
    }

    /// The scene that starts a lesson by showing the circles and the outsiders. There is none if
    /// the circles are the suits, which need no introduction.
    pub(super) fn introduction(&self) -> Option<Scene> {
        if self.is_by_suit() {
            return None;
        }
        let mut sentences = vec![say!(signals_circles, circles = self.circles.len())];
        if !self.outsiders.is_empty() {
            let cards = Vec::from_iter(self.outsiders.iter().map(|(card, _)| *card));
            let count = cards.len();
            sentences.push(say!(signals_outsiders, count, cards = CardPhrase::list(&cards)));
        }
        let scene = Scene::new(say!(signals_circles_title), CardPhrase::sentences(sentences));
        Some(scene.with(circles_figure(&self.circles_to_teach())))
    }

    /// The count of `step` steps from a key, in the form that the shared units explain and
    /// diagnose. The key must not be an outsider.
    pub(super) fn count_to_teach(&self, key: Card, step: usize) -> KeyCount {
        KeyCount { circle: self.circle_to_teach(key), key, step }
    }

    /// How low and high are told apart, in words: by the rules' sorting for playing cards, and
    /// otherwise by the order of the deck.
    pub(super) fn sort_rule(&self) -> SortRule {
        if self.deck.is_playing_cards() {
            return SortRule::of_playing_cards(self.rules.sorting, &self.deck);
        }
        let first = Card(0);
        let last = Card(self.deck.size() - 1);
        SortRule {
            sentence: say!(signals_deck_order_sentence, first, last),
            statement: say!(signals_deck_order_statement, first, last),
        }
    }

    /// The longest step in any circle. The table may have more patterns than this, but no row uses
    /// them.
    pub(super) fn longest_step(&self) -> usize {
        self.circles.iter().map(|circle| self.reach(circle[0])).max().unwrap_or(0)
    }

    /// The patterns of the steps, and then those of the outsiders, for finding out which signs a
    /// routine uses. The first table stands for all, since they differ only in the key's position.
    pub(super) fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.tables[0].iter().chain(self.outsiders.iter().map(|(_, pattern)| pattern))
    }

    /// What each position is worth, such as "4, 2, 1", if the patterns count in binary: the worths
    /// of the cards that lie face up add up to the step, and the first of those cards is the key.
    pub(super) fn binary_worths(&self) -> Option<String> {
        let show = self.show();
        let worth = |position: usize| 1usize << (show - 1 - position);
        let all_face_up = (1 << show) - 1;
        let counts_to = |step: usize, pattern: &Pattern| {
            let face_up = (0..show).filter(|&position| !pattern.orientations.at(position).down);
            let value: usize = face_up.clone().map(worth).sum();
            // Steps beyond the largest value have every card face up, and differ in their order.
            pattern.orientations.turned == 0
                && pattern.key == face_up.min()
                && value == step.min(all_face_up)
        };
        let table = &self.tables[0];
        // The table must reach at least the last value that has a card face down.
        let is_binary = show > 1
            && table.len() + 1 >= all_face_up
            && (1..).zip(table).all(|(step, pattern)| counts_to(step, pattern));
        is_binary.then(|| Vec::from_iter((0..show).map(|at| worth(at).to_string())).join(", "))
    }

    /// A figure of the steps and their patterns. With a step to highlight, it has only the block of
    /// [`PATTERNS_SHOWN`] steps that holds that step.
    pub(super) fn table_figure(&self, table: &[Pattern], lit_step: Option<usize>) -> Figure {
        let table = &table[..self.longest_step()];
        let (skipped, count) = match lit_step {
            Some(step) => ((step - 1) / PATTERNS_SHOWN * PATTERNS_SHOWN, PATTERNS_SHOWN),
            None => (0, table.len()),
        };
        let mut rows = vec![vec![say!(heading_step), say!(heading_pattern)]];
        for (step, pattern) in (1..).zip(table).skip(skipped).take(count) {
            rows.push(vec![CardPhrase::verbatim(step), pattern.in_words()]);
        }
        Figure::Table { rows, lit: lit_step.map(|step| (step - skipped, 1)) }
    }

    /// A figure of the outsiders and their patterns. `lit` is the outsider to highlight, if any.
    pub(super) fn outsiders_figure(&self, lit: Option<Card>) -> Figure {
        let mut rows = vec![vec![say!(heading_outsider), say!(heading_pattern)]];
        for (card, pattern) in &self.outsiders {
            rows.push(vec![(*card).into(), pattern.in_words()]);
        }
        let lit_index = self.outsiders.iter().position(|(card, _)| Some(*card) == lit);
        Figure::Table { rows, lit: lit_index.map(|index| (index + 1, 1)) }
    }
}

impl HasCircles for Signals {
    fn circles_to_teach(&self) -> Vec<Circle> {
        self.circles.iter().map(|circle| self.circle_to_teach(circle[0])).collect()
    }
}

impl Pattern {
    /// A word for the card at a position, such as "key" or "low", to label that card in a figure.
    pub(super) fn tag(&self, position: usize) -> CardPhrase {
        match (self.slots[position], self.ranked.len()) {
            (Slot::Key, _) => say!(tag_key),
            (Slot::Ranked(0), 2) => say!(tag_low),
            (Slot::Ranked(_), 2) => say!(tag_high),
            (Slot::Ranked(lower_cards), 3) => height_of_three(lower_cards),
            (Slot::Ranked(lower_cards), 4..) => say!(tag_numbered, number = lower_cards + 1),
            (Slot::Down, _) => say!(tag_face_down),
            // A card that is ranked alone has nothing to be compared with.
            (Slot::Any | Slot::Ranked(_), _) => say!(tag_any),
        }
    }

    /// The pattern as a learner reads it, such as "key turned, face down, any".
    pub(super) fn in_words(&self) -> CardPhrase {
        let words = (0..self.slots.len()).map(|position| {
            let tag = self.tag(position);
            if self.orientations.at(position).turned { say!(tag_turned, tag) } else { tag }
        });
        CardPhrase::join(words, ", ")
    }
}
