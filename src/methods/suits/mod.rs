//! The suit method, which is Cheney's own.
//!
//! Two of any five cards share a suit. On the circle of that suit's 13 ranks, one of the two is at
//! most 6 steps after the other. The assistant hides that card, and shows the other as the **key**.
//! The remaining three cards can lie in six orders, and their order says the step.
//!
//! In the hand 2C 5C 6D 7H 8S, the 5C is 3 steps after the 2C. By the classic rules, step 3 is the
//! order middle, low, high. So the row is 2C 7H 6D 8S.

pub(crate) mod coach;
pub(crate) mod compare;
pub(crate) mod cue_card;
pub(crate) mod findings;
mod fit;
pub(crate) mod infer;
pub(crate) mod misfit;
pub(crate) mod mistakes;
mod right_if;
pub(crate) mod roles;
mod search;
mod suggest;
pub(crate) mod units;

use std::sync::Arc;

use self::roles::Suits;
use crate::{
    cards::{Answer, Card, Hand, Row},
    error::{Error, ErrorKind, Result},
    interface::{
        BuiltIn, Case, Coach, Diagnosis, MethodEntry, Played, RightIf, RoutineFile, Scheme,
        lesson_from,
    },
    lesson::{CardPhrase, Lesson},
    phrase::say,
    rules::{Rules, file::KEYS},
    trick::Trick,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "suits",
    keys: RoutineFile::TRICK_KEYS,
    make,
    routines: &[BuiltIn {
        name: "classic",
        difficulty: 40,
        file: include_str!("routines/classic.toml"),
    }],
    subject: Some(&coach::SUBJECT),
};

/// Hands on which solvers go wrong, simplest first. Line by line, they try: each step; hands that
/// aren't sorted, and the ace among the other three cards; counts near or past the king; equal
/// ranks; tens; and hands with several pairs.
const EDGE_CASES: &str = "\
    2C 3C 4D 5H 6S; 2C 4C 5D 6H 7S; 2C 5C 6D 7H 8S; 2C 6C 7D 8H 9S; 2C 7C 3D 4H 5S; 2C 8C 3D 4H 5S;\
    3C 2C 6S 5H 4D; 2C 3C 9D 6H 4S; 2C 3C AD 5H 6S; 5S 6S 2C AD KH;\
    AC KC 2D 3H 4S; 2C QC 3D 4H 5S; AC 7C 2D 3H 4S; AC 8C 2D 3H 4S; 6C KC 2D 3H 4S; 7C KC 2D 3H 4S;\
    2C 3C 5D 5H 6S; 7C 7D 7H 7S 9S; AC AD AH AS KS; KC KD KH KS 2C;\
    9C TC 2D 3H 4S; TC JC 2D 3H 4S; 2C 3C TD 9H JS; TC TD TH TS JS;\
    2C 3C 5D 6D 7H; 2C 4C AD KD 7H; AH 2H 3H 4H 5H; 9S TS JS QS KS; AD 4D 7D TD KD";

/// Sets up the method from a routine file.
fn make(routine_file: &RoutineFile<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    // Unless the file says otherwise, the deck has 52 cards, the hand has 5, and 1 is hidden.
    let trick = routine_file.trick(52, 5, 1)?;
    let scheme = scheme(&trick, &routine_file.rules)?;
    Ok((trick, scheme))
}

/// Sets up the method for a trick, or refuses the trick. Any deck of 52 serves as four suits of 13,
/// except a selection of playing cards such as 51 and a joker.
pub(crate) fn scheme(trick: &Trick, rules: &Rules) -> Result<Arc<dyn Scheme>> {
    if trick.size() != Trick::classic().size() || trick.deck().pack != 0 {
        return Err(Error::new(ErrorKind::InvalidTrick, say!(method_suits_wrong_trick)));
    }
    Ok(classic(rules))
}

/// Like [`scheme`], for a caller that has the classic trick, and so needs no check that could fail.
pub(crate) fn classic(rules: &Rules) -> Arc<dyn Scheme> {
    Arc::new(Suits::new(rules))
}

impl Scheme for Suits {
    /// Explains a rightly played round to one partner, by the scenes of each of its units in turn.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        cue_card::as_playing_cards(case.deck, lesson_from(&self.units(case)))
    }

    /// People can do this method in their heads, so it has a coach, which `coach.rs` implements.
    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Every valid answer to a hand.
    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.assist_all(hand, round).map(|laid| Answer::plain(&laid, 4)).collect()
    }

    /// Why no hand leads to this row. Every row of four distinct cards names some card, so the only
    /// reason is that the card is one of the four.
    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        let reading = self.read(row.plain()?, round);
        Some(say!(method_row_names_shown_card, card = reading.hidden))
    }

    /// The rules in force, and the keys of a rules file that matter to this method.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &KEYS))
    }

    /// The first round of each kind in which the method plays differently.
    fn rounds(&self) -> Vec<u64> {
        self.rules.key_position.distinct_rounds()
    }

    /// Hands on which solvers often go wrong, for the judge to try first.
    fn edge_cases(&self, _trick: &Trick) -> Vec<Hand> {
        Trick::classic().read_hands(EDGE_CASES)
    }

    /// Looks for other rules under which all of a solver's answers would be right, for the judge to
    /// suggest. With `exact`, each must also be the default answer under those rules.
    fn right_if(&self, played: &[Played], exact: bool) -> Option<RightIf> {
        right_if::other_rules(self, played, exact)
    }

    /// Explains a magician's answer that is no card because the count ran past the end of the suit,
    /// such as `15 Club`. Returns the text with its rank corrected, and the diagnosis.
    fn correct_non_card(&self, case: &Case<'_>, said: &str) -> Option<(String, Diagnosis)> {
        if !case.deck.is_playing_cards() {
            return None;
        }
        let row = case.row().plain()?;
        mistakes::off_the_circle(self, row, said, case.round)
    }
}
