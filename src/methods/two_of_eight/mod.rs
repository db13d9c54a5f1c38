//! Two of eight: two keys, each with a hidden card of its suit. The last three cards say one step,
//! and a pointer and the keys' order the other.

mod coach;
mod lesson;
mod mistakes;
mod roles;
mod words;

use std::sync::Arc;

use self::roles::TwoOfEight;
use crate::{
    cards::{Answer, Card, Deck, Hand, Row},
    error::{Error, ErrorKind},
    interface::{BuiltIn, Case, Coach, MethodEntry, Recipe, Scheme},
    lesson::{CardPhrase, Lesson},
    rules::Rules,
    trick::Trick,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "two-of-eight",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 8, 2)?;
        if trick != Trick::new(Deck::standard(), 8, 6)? {
            let message =
                "the method `two-of-eight` plays only 8 of the 52 playing cards, with 6 shown";
            return Err(Error::new(ErrorKind::InvalidTrick, message));
        }
        Ok((trick, Arc::new(TwoOfEight::new(&recipe.rules))))
    },
    routines: &[BuiltIn {
        name: "two-of-eight",
        level: 90,
        file: include_str!("routines/two-of-eight.toml"),
    }],
    subject: Some(&coach::SUBJECT),
};

const RULE_KEYS: [&str; 7] =
    ["sort", "suit_order", "ace", "rank_order", "table", "direction", "pair_choice"];

/// Each step of each key; counts past the king; suits of three, five and eight; equal ranks.
const EDGES: &str = "\
    2C 3C 2D 3D 4H 5H 6S 7S; 2C 4C 2D 4D 4H 5H 6S 7S; 2C 5C 2D 5D 4H 5H 6S 7S;\
    2C 6C 2D 6D 4H 5H 6S 7S; 2C 7C 2D 7D 4H 5H 6S 7S; 2C 8C 2D 8D 4H 5H 6S 7S;\
    2C 6C 4D JH AH 3S 9D KS; 2C 8C 2D 3D 4H 5H 6S 7S; 2C 3C 2D 8D 4H 5H 6S 7S;\
    AC KC AD KD AH KH AS KS; AC 7C AD 8D 6H KH 7S KS; QC 2C JD 4D TH 3H 9S 2S;\
    2C 3C 4C 5D 6D 7D 8H 9S; AC 2D 3H 4S 5S 6S 7S 8S; AC 5C 9C KC 3C 2D 3H 4S;\
    AH 2H 3H 4H 5H 6H 7H 8H; KS QS JS TS 9S 8S 7S AS; 7C 7D 7H 7S TC TD TH TS";

impl Scheme for TwoOfEight {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(self, case)
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn answers(&self, hand: &[Card], _: u64) -> Vec<Answer> {
        self.assist_all(hand).iter().map(|laid| Answer::plain(laid, 6)).collect()
    }

    fn refusal(&self, row: Row<'_>, _: u64) -> Option<CardPhrase> {
        Some(mistakes::refusal(self, row.plain()?))
    }

    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &RULE_KEYS))
    }

    fn edge_cases(&self, _: &Trick) -> Vec<Hand> {
        Trick::new(Deck::standard(), 8, 6).map(|trick| trick.read_hands(EDGES)).unwrap_or_default()
    }
}
