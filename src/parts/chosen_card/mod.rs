//! Spelling out any card that the spectator keeps, for the methods `any-card` and `any-of-five`.
//!
//! The row's first card is a pointer to the suit: it is the lowest shown card for the lowest suit,
//! the second lowest for the second suit, and so on. The rank is split into 0, 6 or 12, called the
//! **sixes**, and a step from 1 to 6. The order of the last three cards says the step. Each method
//! has its own [`SixesCode`] to say the sixes.
//!
//! To spell the 10H with 3C JC 5D 9H KS, the first card is the 5D, because hearts are the third
//! suit. Ten is 6 + 4. Under `any-card`, the JC says 6 by being the second lowest of the other four
//! cards. Step 4 is middle, high, low. So the row is 5D JC 9H KS 3C.

mod coach;
mod lesson;
pub(crate) mod mistakes;
mod roles;
pub(crate) mod sixes;

use std::sync::Arc;

use self::{roles::ChosenCard, sixes::SixesCode};
use crate::{
    cards::{Card, Deck, Hand, Orientation, Row},
    error::{Error, ErrorKind, Result},
    interface::{
        Case, Coach, RoutineFile, Scheme,
        batch::{self, HandBatch},
    },
    lesson::{CardPhrase, Lesson},
    phrase::say,
    rules::Rules,
    trick::{Size, Trick},
};

/// The keys of a rules file that affect these methods.
const RULE_KEYS: [&str; 5] = ["sort", "suit_order", "ace", "rank_order", "table"];

/// The spectator's cards in the edge cases. They cover each suit and the ranks at each end of a
/// six, and they sort below, among and above the shown cards.
const EDGE_CASE_CHOICES: &str = "AC 6C 7D QH KS KC AS 6H QD 7S TH 2D 3S 5C";

/// The other cards in the edge cases. A method that shows only four uses the first four. None
/// may be among [`EDGE_CASE_CHOICES`], or a hand would repeat a card.
const EDGE_CASE_SHOWN: [&str; 4] =
    ["3C JC 5D 9H 8S", "2H 3H 4H 5H 8H", "9S 9H 9D 9C 2C", "KD AD JS AH KH"];

/// Sets up a method from its routine file.
pub(crate) fn make<Code: SixesCode>(
    routine_file: &RoutineFile<'_>,
) -> Result<(Trick, Arc<dyn Scheme>)> {
    let show = Code::SHOW;
    let hand = show + 1;
    // Unless the file says otherwise, the deck has 52 cards and 1 is hidden.
    let trick = routine_file.trick(52, hand, 1)?;
    if trick != Trick::new(Deck::standard(), hand, show)? {
        let message = say!(method_wrong_trick, method = Code::SUBJECT.name, hand, show);
        return Err(Error::new(ErrorKind::InvalidTrick, message));
    }
    Ok((trick, Arc::new(ChosenCard::<Code>::new(&routine_file.rules))))
}

impl<Code: SixesCode> Scheme for ChosenCard<Code> {
    /// Explains a rightly played round to one partner, scene by scene.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(self, case, &self.units(case))
    }

    /// People can do this method in their heads, so it has a coach, which `coach.rs` implements.
    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Why no hand leads to this row.
    fn refusal(&self, row: Row<'_>, _round: u64) -> Option<CardPhrase> {
        mistakes::refusal(self, row)
    }

    /// The spectator, and not the assistant, chooses the hidden card. It is the last of the hand.
    fn spectator_chooses(&self) -> bool {
        true
    }

    /// Whether any row has a card face down, and whether any has one turned.
    fn orientations(&self) -> Orientation {
        Code::ORIENTATIONS
    }

    /// The rules in force, and the keys of a rules file that matter to this method.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &RULE_KEYS))
    }

    /// Hands on which solvers often go wrong, for the judge to try first.
    fn edge_cases(&self, _trick: &Trick) -> Vec<Hand> {
        let read = |text| Deck::standard().read(text).unwrap_or_default();
        let mut hands = Vec::new();
        for shown in EDGE_CASE_SHOWN.map(read) {
            for chosen in read(EDGE_CASE_CHOICES) {
                hands.push(Hand(shown.iter().copied().take(Code::SHOW).chain([chosen]).collect()));
            }
        }
        hands
    }

    /// Plays a batch of hands through both roles for `verify`, and returns how many were played.
    ///
    /// This replaces the default because each hand is played once for each of its cards, so speed
    /// matters more here. Constant sizes and buffers on the stack let the compiler unroll the
    /// loops.
    fn play(&self, batch: HandBatch<'_>) -> u64 {
        let size = Size { hand: Code::SHOW + 1, show: Code::SHOW, ..batch.size };
        let mut hand = [Card(0); 6];
        let mut laid = [Card(0); 6];
        let mut named = [Card(0); 6];
        let buffers =
            [&mut hand[..=Code::SHOW], &mut laid[..=Code::SHOW], &mut named[..=Code::SHOW]];
        batch::play_in(self, HandBatch { size, ..batch }, buffers)
    }
}
