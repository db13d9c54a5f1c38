//! Jokers: the suit method, and a joker as the key of a hand that has no pair.

mod coach;
mod cue_card;
mod mistakes;
mod roles;
mod units;
mod words;

use std::sync::Arc;

use self::roles::Jokers;
use crate::{
    cards::{Answer, Card, Deck, Hand, Row},
    error::{Error, ErrorKind},
    interface::{BuiltIn, Case, Coach, MethodEntry, Recipe, Scheme, lesson_from},
    lesson::{CardPhrase, Lesson},
    rules::{Rules, file::KEYS},
    trick::Trick,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "jokers",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(54, 5, 1)?;
        let (deck, size) = (trick.deck(), trick.deck().size());
        if !(deck.is_playing_cards() && size > 52 && (trick.hand(), trick.show()) == (5, 4)) {
            let message =
                "the method `jokers` plays only 5 of the 53 or 54 playing cards, with 4 shown";
            return Err(Error::new(ErrorKind::InvalidTrick, message));
        }
        Ok((trick, Arc::new(Jokers::new(size, &recipe.rules))))
    },
    routines: &[BuiltIn { name: "jokers", level: 50, file: include_str!("routines/jokers.toml") }],
    subject: Some(&coach::SUBJECT),
};

/// Jokers beside a pair; one as the key, for each suit and each end of a four; and both. A deck of
/// 53 passes over those with the second joker.
const EDGES: &str = "\
    2C 3C 4D 5H JK1; 2C 6C KS AH JK1; QC 2C JK2 5H 6S; 9C 4C QH JK1 JK2; JK2 JK1 AS KS 2D;\
    JK1 9C 4D QH 2S; JK1 AC AD AH AS; JK1 4C 4D 4H 4S; 5C 5D JK1 5H 6S; 8C 8D 8H 9S JK1;\
    JK1 9C 9D 9H JS; JK1 QC QD QH KS; JK1 QC QD QH QS; JK1 KC KD KH KS; KC KD KH QS JK1;\
    JK2 KC KD KH KS; 3C 7D JK2 JH 2S; JK1 JK2 9C 4D QH; JK2 AD KH 7S JK1";

impl Scheme for Jokers {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson_from(&self.units(case))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.assist_all(hand, round).iter().map(|laid| Answer::plain(laid, 4)).collect()
    }

    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        let reading = self.suits.read(row.plain()?, round);
        match roles::is_joker(reading.key) {
            true => self.name(&reading).err().map(|unused| mistakes::refusal(&reading, unused)),
            false => self.suits.refusal(row, round),
        }
    }

    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.suits.rules, &KEYS))
    }

    fn rounds(&self) -> Vec<u64> {
        self.suits.rounds()
    }

    fn edge_cases(&self, _: &Trick) -> Vec<Hand> {
        let in_english = Deck::new(self.deck).and_then(|deck| Trick::new(deck, 5, 4));
        let own = in_english.map(|trick| trick.read_hands(EDGES)).unwrap_or_default();
        [self.suits.edge_cases(&Trick::classic()), own].concat()
    }
}
