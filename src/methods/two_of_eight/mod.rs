//! The two-of-eight method: six cards of eight name the other two.
//!
//! Eight cards always hold two separate pairs of a suit. Each pair has a key and a step, as in the
//! suit method. The row is the two keys, then a **pointer**, then three more cards. The order of
//! the last three says the lower key's step. The pointer is the lowest, second or third lowest of
//! the last four cards, which says 1, 2 or 3 for the higher key's step. If the higher key lies
//! first, 3 is added to that.
//!
//! In the hand 2C 6C 4D JH AH 3S 9D KS, the 2C names the 6C by step 4, and the 4D names the 9D by
//! step 5. Step 5 is 3 + 2, so the 4D lies first, and the pointer is the second lowest of AH JH 3S
//! KS. Step 4 is middle, high, low. So the row is 4D 2C JH 3S KS AH.

mod coach;
mod lesson;
mod mistakes;
mod roles;
mod words;

use std::sync::Arc;

use self::roles::TwoOfEight;
use crate::{
    cards::{Answer, Card, Deck, Hand, Row},
    error::{Error, ErrorKind, Result},
    interface::{BuiltIn, Case, Coach, MethodEntry, RoutineFile, Scheme},
    lesson::{CardPhrase, Lesson},
    phrase::say,
    rules::Rules,
    trick::Trick,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "two-of-eight",
    keys: RoutineFile::TRICK_KEYS,
    make,
    routines: &[BuiltIn {
        name: "two-of-eight",
        difficulty: 90,
        file: include_str!("routines/two-of-eight.toml"),
    }],
    subject: Some(&coach::SUBJECT),
};

/// The keys of a rules file that affect this method.
const RULE_KEYS: [&str; 7] =
    ["sort", "suit_order", "ace", "rank_order", "table", "direction", "pair_choice"];

/// Hands on which solvers go wrong: each step of each key; counts past the king; three, five or
/// eight cards of one suit; and equal ranks.
const EDGE_CASES: &str = "\
    2C 3C 2D 3D 4H 5H 6S 7S; 2C 4C 2D 4D 4H 5H 6S 7S; 2C 5C 2D 5D 4H 5H 6S 7S;\
    2C 6C 2D 6D 4H 5H 6S 7S; 2C 7C 2D 7D 4H 5H 6S 7S; 2C 8C 2D 8D 4H 5H 6S 7S;\
    2C 6C 4D JH AH 3S 9D KS; 2C 8C 2D 3D 4H 5H 6S 7S; 2C 3C 2D 8D 4H 5H 6S 7S;\
    AC KC AD KD AH KH AS KS; AC 7C AD 8D 6H KH 7S KS; QC 2C JD 4D TH 3H 9S 2S;\
    2C 3C 4C 5D 6D 7D 8H 9S; AC 2D 3H 4S 5S 6S 7S 8S; AC 5C 9C KC 3C 2D 3H 4S;\
    AH 2H 3H 4H 5H 6H 7H 8H; KS QS JS TS 9S 8S 7S AS; 7C 7D 7H 7S TC TD TH TS";

/// The only trick that this method plays: a hand of 8 from the 52 cards, with 6 shown.
fn own_trick() -> Result<Trick> {
    Trick::new(Deck::standard(), 8, 6)
}

/// Sets up the method from a routine file.
fn make(routine_file: &RoutineFile<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    // Unless the file says otherwise, the deck has 52 cards, the hand has 8, and 2 are hidden.
    let trick = routine_file.trick(52, 8, 2)?;
    if trick != own_trick()? {
        let message = say!(method_wrong_trick, method = ENTRY.name, hand = 8, show = 6);
        return Err(Error::new(ErrorKind::InvalidTrick, message));
    }
    Ok((trick, Arc::new(TwoOfEight::new(&routine_file.rules))))
}

impl Scheme for TwoOfEight {
    /// Explains a rightly played round to one partner, scene by scene.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(self, case)
    }

    /// People can do this method in their heads, so it has a coach, which `coach.rs` implements.
    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Every valid answer to a hand.
    fn answers(&self, hand: &[Card], _round: u64) -> Vec<Answer> {
        self.assist_all(hand).iter().map(|laid| Answer::plain(laid, 6)).collect()
    }

    /// Why no hand leads to this row.
    fn refusal(&self, row: Row<'_>, _round: u64) -> Option<CardPhrase> {
        Some(mistakes::refusal(self, row.plain()?))
    }

    /// The rules in force, and the keys of a rules file that matter to this method.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &RULE_KEYS))
    }

    /// Hands on which solvers often go wrong, for the judge to try first.
    fn edge_cases(&self, _trick: &Trick) -> Vec<Hand> {
        own_trick().map(|trick| trick.read_hands(EDGE_CASES)).unwrap_or_default()
    }
}
