//! Signals: Cheney's idea as data. The deck is cut into circles, a key and the hidden card share one,
//! and a table gives the pattern of the row for each step from one to the other.

mod coach;
mod cue_card;
mod file;
mod mistakes;
mod pattern;
mod roles;
mod units;
mod words;

use std::sync::Arc;

use self::roles::{Says, Signals};
use crate::{
    cards::{Answer, Card, Hand, Orientation, Row},
    interface::{BuiltIn, Case, Coach, MethodEntry, Scheme, ends_of_deck, lesson_from},
    lesson::{CardPhrase, Lesson},
    phrase::english,
    rules::Rules,
    trick::Trick,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "signals",
    keys: &["circles", "table", "outsiders"],
    make: |recipe| file::read(recipe).map(|(trick, signals)| (trick, Arc::new(signals) as _)),
    routines: &[
        BuiltIn { name: "six", level: 10, file: include_str!("routines/six.toml") },
        BuiltIn { name: "fifteen", level: 20, file: include_str!("routines/fifteen.toml") },
        BuiltIn { name: "piquet", level: 35, file: include_str!("routines/piquet.toml") },
        BuiltIn { name: "jass", level: 36, file: include_str!("routines/jass.toml") },
        BuiltIn { name: "forty", level: 37, file: include_str!("routines/forty.toml") },
        BuiltIn { name: "four-card", level: 60, file: include_str!("routines/four-card.toml") },
        BuiltIn { name: "three-card", level: 80, file: include_str!("routines/three-card.toml") },
    ],
    subject: Some(&coach::SUBJECT),
};

/// Edge cases cover this many steps, circles and outsiders.
const EDGES: usize = 24;

impl Scheme for Signals {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson_from(&self.units(case))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.all(hand, round)
    }

    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        let Some(reading) = self.read(row, round) else { return Some("it fits no pattern".into()) };
        Some(match (self.named(reading.says), reading.says) {
            (None, Says::Step { key, .. }) if self.circle(key).is_none() => {
                english!("its key {} is an outsider", key)
            }
            (None, Says::Step { key, step }) => {
                english!("step {step} is more than half the circle of its key {}", key)
            }
            (named, _) => english!("it would name {}, which is face up", named?),
        })
    }

    fn orientations(&self) -> Orientation {
        self.patterns().fold(Orientation::default(), |Orientation { down, turned }, pattern| {
            Orientation {
                down: down || pattern.orientations.down != 0,
                turned: turned || pattern.orientations.turned != 0,
            }
        })
    }

    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &self.keys))
    }

    fn rounds(&self) -> Vec<u64> {
        self.rules.key_position.distinct_rounds()
    }

    /// Each step; each place where a circle leaves the deck's order, as at its end; each outsider.
    fn edge_cases(&self, trick: &Trick) -> Vec<Hand> {
        let first = self
            .circles
            .iter()
            .max_by_key(|circle| circle.len())
            .map_or(Card(0), |circle| circle[0]);
        let steps =
            (1..=self.reach(first).min(EDGES)).map(|step| vec![first, self.count(first, step)]);
        let keys = self.circles.iter().flatten().copied().filter(|&key| self.reach(key) > 0);
        let whole = |card| self.deck.in_whole_pack(card).0;
        let joins =
            keys.filter(|&key| whole(key).abs_diff(whole(self.count(key, 1))) != 1).take(EDGES);
        let joins =
            joins.flat_map(|key| [1, self.reach(key)].map(|step| vec![key, self.count(key, step)]));
        let outsiders = || self.outsiders.iter().map(|(card, _)| *card);
        let alone = outsiders()
            .take(EDGES)
            .map(|card| vec![card])
            .chain([outsiders().take(trick.hand()).collect()]);
        // The rest come from other circles while there are any, so that the pair is the only one.
        let fill = |mut cards: Vec<Card>| {
            let spare = self.circles.iter().map(|circle| circle[circle.len() / 2]);
            let apart: Vec<Card> = spare
                .filter(|&card| cards.iter().all(|&held| self.steps(held, card).is_none()))
                .collect();
            for card in apart.into_iter().chain((0..trick.deck().size()).map(Card)) {
                cards
                    .extend((cards.len() < trick.hand() && !cards.contains(&card)).then_some(card));
            }
            Hand(cards.into())
        };
        steps.chain(joins).chain(alone).map(fill).chain(ends_of_deck(trick)).collect()
    }
}
