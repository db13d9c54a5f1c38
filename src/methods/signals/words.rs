//! Circles and tables put in words and figures, for lessons, drills and diagnoses to share.

use super::{
    pattern::{Pattern, Slot},
    roles::Signals,
};
use crate::{
    cards::{Card, playing},
    lesson::{CardPhrase, Figure},
    parts::units::circle::{Circle, Count},
    phrase::english,
};

/// A lesson shows this many patterns of a longer table.
const WINDOW: usize = 12;

impl Signals {
    pub(super) fn suit(&self, card: Card) -> Option<usize> {
        let suit = || playing::suit(self.deck.in_whole_pack(card));
        self.deck.is_playing_cards().then(suit).filter(|&suit| suit < 4)
    }

    /// Whether each circle is the whole of a suit, as far as the deck has it.
    pub(super) fn is_by_suit(&self) -> bool {
        let mut cards = (0..self.deck.size()).map(Card);
        cards.all(|card| {
            let of_suit = |circle: &&Vec<Card>| {
                circle.iter().any(|&other| self.suit(other) == self.suit(card))
            };
            let circle = self.circles.iter().find(of_suit).filter(|_| self.suit(card).is_some());
            circle.is_some_and(|circle| {
                circle.contains(&card) && self.suit(circle[0]) == self.suit(card)
            })
        })
    }

    /// Whether all the circles, which are of playing cards, have the same ranks in the same order.
    pub(super) fn have_same_ranks(&self) -> bool {
        let rank = |card: &Card| playing::rank(self.deck.in_whole_pack(*card));
        self.circles
            .iter()
            .all(|circle| circle.iter().map(rank).eq(self.circles[0].iter().map(rank)))
    }

    /// A circle in a few words: "AC to KC, then 2S to 5S".
    fn runs(&self, circle: &[Card]) -> CardPhrase {
        let whole = |card: &Card| self.deck.in_whole_pack(*card).0;
        let runs =
            circle.chunk_by(|a, b| whole(a) + 1 == whole(b) && self.suit(*a) == self.suit(*b));
        let run = |cards: &[Card]| match cards {
            [first, _, _, .., last] => english!("{} to {}", *first, *last),
            _ => CardPhrase::list(cards),
        };
        CardPhrase::join(runs.map(run), ", then ")
    }

    /// The circle of a card that is no outsider, for teaching.
    pub(super) fn circle_to_teach(&self, card: Card) -> Circle {
        let cards = self.circle(card).unwrap_or_default();
        Circle {
            cards: cards.to_vec(),
            direction: self.rules.direction,
            longest_step: self.reach(card),
            suit: if self.is_by_suit() { self.suit(card) } else { None },
            listing: Some(self.runs(cards)),
        }
    }

    /// The count from a key that is no outsider, for teaching.
    pub(super) fn count_to_teach(&self, key: Card, step: usize) -> Count {
        Count { circle: self.circle_to_teach(key), key, step }
    }

    /// How low and high are told apart: "by suit (…), then by rank (ace low)".
    pub(super) fn sorting(&self) -> CardPhrase {
        match self.deck.is_playing_cards() {
            true => self.rules.sorting.to_string().into(),
            false => english!(
                "in the deck's order, circle by circle, from {} up to {}",
                Card(0),
                Card(self.deck.size() - 1)
            ),
        }
    }

    /// The longest step in any circle.
    pub(super) fn longest_step(&self) -> usize {
        self.circles.iter().map(|circle| self.reach(circle[0])).max().unwrap_or(0)
    }

    pub(super) fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.tables[0].iter().chain(self.outsiders.iter().map(|(_, pattern)| pattern))
    }

    /// What each place is worth, if the faces of the first patterns count in binary: "4, 2, 1".
    pub(super) fn binary(&self) -> Option<String> {
        let show = self.show();
        let worth = |at: usize| 1usize << (show - 1 - at);
        let counts = |(at, pattern): (usize, &Pattern)| {
            let faces = (0..show).filter(|&at| !pattern.orientations.at(at).down);
            let value: usize = faces.clone().map(worth).sum();
            pattern.orientations.turned == 0
                && pattern.key == faces.min()
                && value == (at + 1).min((1 << show) - 1)
        };
        let is_binary = show > 1
            && self.tables[0].len() + 2 >= 1 << show
            && self.tables[0].iter().enumerate().all(counts);
        is_binary.then(|| (0..show).map(|at| worth(at).to_string()).collect::<Vec<_>>().join(", "))
    }

    /// The steps and their patterns: all of them, or those around the one that is lit.
    pub(super) fn table_figure(&self, table: &[Pattern], lit: Option<usize>) -> Figure {
        let table = &table[..self.longest_step()];
        let (start, count) =
            lit.map_or((0, table.len()), |step| ((step - 1) / WINDOW * WINDOW, WINDOW));
        let steps = (1..).zip(table).skip(start).take(count);
        let line = |(step, pattern): (usize, &Pattern)| {
            vec![step.to_string().into(), pattern.in_words().into()]
        };
        let heading = ["step", "the row, from the left"].map(CardPhrase::from).to_vec();
        Figure::Table {
            rows: [heading].into_iter().chain(steps.map(line)).collect(),
            lit: lit.map(|step| (step - start, 1)),
        }
    }

    pub(super) fn outsiders_figure(&self, lit: Option<Card>) -> Figure {
        let line =
            |(card, pattern): &(Card, Pattern)| vec![(*card).into(), pattern.in_words().into()];
        let heading = ["outsider", "the row, from the left"].map(CardPhrase::from).to_vec();
        let lit =
            self.outsiders.iter().position(|(card, _)| Some(*card) == lit).map(|at| (at + 1, 1));
        Figure::Table {
            rows: [heading].into_iter().chain(self.outsiders.iter().map(line)).collect(),
            lit,
        }
    }
}

impl Pattern {
    /// A word for the card at a place.
    pub(super) fn tag(&self, at: usize) -> String {
        match (self.slots[at], self.ranked.len()) {
            (Slot::Key, _) => "key".into(),
            (Slot::Ranked(rank), 2) => ["low", "high"][rank].into(),
            (Slot::Ranked(rank), 3) => ["low", "middle", "high"][rank].into(),
            (Slot::Ranked(rank), 4..) => format!("no. {}", rank + 1),
            (Slot::Down, _) => "face down".into(),
            _ => "any".into(),
        }
    }

    /// "key turned, face down, any".
    pub(super) fn in_words(&self) -> String {
        let word = |at| self.tag(at) + if self.orientations.at(at).turned { " turned" } else { "" };
        (0..self.slots.len()).map(word).collect::<Vec<_>>().join(", ")
    }
}
