//! The suit method: a key gives the hidden card's suit, and the order of three cards the step.

pub(crate) mod coach;
pub(crate) mod compare;
pub(crate) mod cue_card;
pub(crate) mod fit;
pub(crate) mod infer;
pub(crate) mod misfit;
pub(crate) mod mistakes;
mod right_if;
pub(crate) mod roles;
mod suggest;
pub(crate) mod units;

use std::sync::Arc;

use self::roles::Suits;
use crate::{
    cards::{Answer, Card, Hand, Row},
    error::{Error, ErrorKind, Result},
    interface::{
        BuiltIn, Case, Coach, Diagnosis, MethodEntry, Played, Recipe, RightIf, Scheme, lesson_from,
    },
    lesson::{CardPhrase, Lesson},
    phrase::english,
    rules::{Rules, file::KEYS},
    trick::Trick,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "suits",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 5, 1)?;
        scheme(&trick, &recipe.rules).map(|scheme| (trick, scheme))
    },
    routines: &[BuiltIn {
        name: "classic",
        level: 40,
        file: include_str!("routines/classic.toml"),
    }],
    subject: Some(&coach::SUBJECT),
};

/// Hands on which solvers go wrong, simplest first.
const EDGES: &str = "\
    2C 3C 4D 5H 6S; 2C 4C 5D 6H 7S; 2C 5C 6D 7H 8S; 2C 6C 7D 8H 9S; 2C 7C 3D 4H 5S; 2C 8C 3D 4H 5S;\
    3C 2C 6S 5H 4D; 2C 3C 9D 6H 4S; 2C 3C AD 5H 6S; 5S 6S 2C AD KH;\
    AC KC 2D 3H 4S; 2C QC 3D 4H 5S; AC 7C 2D 3H 4S; AC 8C 2D 3H 4S; 6C KC 2D 3H 4S; 7C KC 2D 3H 4S;\
    2C 3C 5D 5H 6S; 7C 7D 7H 7S 9S; AC AD AH AS KS; KC KD KH KS 2C;\
    9C TC 2D 3H 4S; TC JC 2D 3H 4S; 2C 3C TD 9H JS; TC TD TH TS JS;\
    2C 3C 5D 6D 7H; 2C 4C AD KD 7H; AH 2H 3H 4H 5H; 9S TS JS QS KS; AD 4D 7D TD KD";

/// The method for a trick, if it plays that.
pub(crate) fn scheme(trick: &Trick, rules: &Rules) -> Result<Arc<dyn Scheme>> {
    if trick.size() != Trick::classic().size() || trick.deck().pack != 0 {
        let message = "the suit method plays only 5 cards of a deck of 52, with 4 shown";
        return Err(Error::new(ErrorKind::InvalidTrick, message));
    }
    Ok(classic(rules))
}

pub(crate) fn classic(rules: &Rules) -> Arc<dyn Scheme> {
    Arc::new(Suits::new(rules))
}

impl Scheme for Suits {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        cue_card::as_playing_cards(case.deck, lesson_from(&self.units(case)))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.assist_all(hand, round).map(|laid| Answer::plain(&laid, 4)).collect()
    }

    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        Some(english!("it would name {}, which is face up", self.read(row.plain()?, round).hidden))
    }

    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &KEYS))
    }

    fn rounds(&self) -> Vec<u64> {
        self.rules.key_position.distinct_rounds()
    }

    fn edge_cases(&self, _: &Trick) -> Vec<Hand> {
        Trick::classic().read_hands(EDGES)
    }

    fn right_if(&self, played: &[Played], exact: bool) -> Option<RightIf> {
        right_if::other_rules(self, played, exact)
    }

    fn mend(&self, case: &Case<'_>, said: &str) -> Option<(String, Diagnosis)> {
        let row = case.row().plain().filter(|_| case.deck.is_playing_cards())?;
        mistakes::off_the_circle(self, row, said, case.round)
    }
}
