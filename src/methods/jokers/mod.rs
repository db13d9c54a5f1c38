//! The jokers method: the suit method, for a deck with one joker or two.
//!
//! A hand in which two cards share a suit is played as in the suit method. Any other hand holds a
//! joker, which becomes the key:
//!
//! - With one joker, the other four cards are one of each suit. The sum of their ranks, modulo 4,
//!   chooses the suit to hide. The step says which group of four ranks the hidden card is in: 1 for
//!   the ace to 4, 2 for the 5 to 8, and so on. The magician sees which suit is missing, so knows
//!   the sum's remainder, and only one rank of the group gives that remainder.
//! - With both jokers, one joker is hidden, and step 5 names it.
//!
//! In the hand JK1 9C 4D QH 2S, the ranks add up to 27, which leaves 3 and so chooses spades. The
//! 2S is step 1, so the row is JK1 9C 4D QH. The magician adds the shown ranks to get 25. Of the
//! ace to 4, only the 2 brings that to a remainder of 3.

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
    error::{Error, ErrorKind, Result},
    interface::{BuiltIn, Case, Coach, MethodEntry, RoutineFile, Scheme, lesson_from},
    lesson::{CardPhrase, Lesson},
    phrase::say,
    rules::{Rules, file::KEYS},
    trick::Trick,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "jokers",
    keys: RoutineFile::TRICK_KEYS,
    make,
    routines: &[BuiltIn {
        name: "jokers",
        difficulty: 50,
        file: include_str!("routines/jokers.toml"),
    }],
    subject: Some(&coach::SUBJECT),
};

/// Hands on which solvers go wrong: jokers beside a pair; one joker as the key, hiding each suit
/// and each end of a group of four ranks; and both jokers. A deck of 53 skips the hands with `JK2`.
const EDGE_CASES: &str = "\
    2C 3C 4D 5H JK1; 2C 6C KS AH JK1; QC 2C JK2 5H 6S; 9C 4C QH JK1 JK2; JK2 JK1 AS KS 2D;\
    JK1 9C 4D QH 2S; JK1 AC AD AH AS; JK1 4C 4D 4H 4S; 5C 5D JK1 5H 6S; 8C 8D 8H 9S JK1;\
    JK1 9C 9D 9H JS; JK1 QC QD QH KS; JK1 QC QD QH QS; JK1 KC KD KH KS; KC KD KH QS JK1;\
    JK2 KC KD KH KS; 3C 7D JK2 JH 2S; JK1 JK2 9C 4D QH; JK2 AD KH 7S JK1";

/// Sets up the method from a routine file.
fn make(routine_file: &RoutineFile<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    // Unless the file says otherwise, the deck has 54 cards, the hand has 5, and 1 is hidden.
    let trick = routine_file.trick(54, 5, 1)?;
    let deck_size = trick.deck().size();
    let has_jokers = trick.deck().is_playing_cards() && deck_size > 52;
    if !has_jokers || trick.hand() != 5 || trick.show() != 4 {
        return Err(Error::new(ErrorKind::InvalidTrick, say!(method_jokers_wrong_trick)));
    }
    Ok((trick, Arc::new(Jokers::new(deck_size, &routine_file.rules))))
}

impl Scheme for Jokers {
    /// Explains a rightly played round to one partner, by the scenes of each of its units in turn.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson_from(&self.units(case))
    }

    /// People can do this method in their heads, so it has a coach, which `coach.rs` implements.
    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Every valid answer to a hand.
    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.assist_all(hand, round).iter().map(|laid| Answer::plain(laid, 4)).collect()
    }

    /// Why no hand leads to this row.
    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        let reading = self.suits.read(row.plain()?, round);
        if !roles::is_joker(reading.key) {
            return self.suits.refusal(row, round);
        }
        let unused = self.named_card(&reading).err()?;
        Some(mistakes::refusal(&reading, unused))
    }

    /// The rules in force, and the keys of a rules file that matter to this method.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.suits.rules, &KEYS))
    }

    /// The first round of each kind in which the method plays differently.
    fn rounds(&self) -> Vec<u64> {
        self.suits.rounds()
    }

    /// Hands on which solvers often go wrong, for the judge to try first.
    fn edge_cases(&self, _trick: &Trick) -> Vec<Hand> {
        let mut hands = self.suits.edge_cases(&Trick::classic());
        // The caller's trick may read cards in another language, and the hands here are in English.
        if let Ok(trick) = Deck::new(self.deck_size).and_then(|deck| Trick::new(deck, 5, 4)) {
            hands.extend(trick.read_hands(EDGE_CASES));
        }
        hands
    }
}
