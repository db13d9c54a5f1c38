//! The signals method: Cheney's idea, with its details given by a routine file.
//!
//! The deck is cut into **circles**, which do the job of suits. The assistant finds two cards of
//! one circle, shows one as the **key**, and hides the other. A table gives a **pattern** for each
//! step from the key to the hidden card. A pattern says where the key lies, which cards lie face
//! down or turned, and which are higher than which. An **outsider** is a card in no circle, and has
//! a pattern of its own.
//!
//! The routine `fifteen` has three circles of five cards, and the table `["K L H", "K H L"]`. In
//! the hand 4C AC 2D 5H, the AC is 2 steps after the 4C, by way of the 5C. Step 2 is the key, then
//! high, then low. So the row is 4C 5H 2D.

mod circles;
mod coach;
mod cue_card;
mod edge_cases;
mod file;
mod file_cards;
mod mistakes;
mod pattern;
mod roles;
mod units;
mod validate;
mod words;

use std::sync::Arc;

use self::{circles::Signals, roles::Says};
use crate::{
    cards::{Answer, Card, Hand, Orientation, Row},
    error::Result,
    interface::{BuiltIn, Case, Coach, MethodEntry, RoutineFile, Scheme, lesson_from},
    lesson::{CardPhrase, Lesson},
    phrase::say,
    rules::Rules,
    trick::Trick,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "signals",
    keys: &["circles", "table", "outsiders"],
    make,
    routines: &[
        BuiltIn { name: "six", difficulty: 10, file: include_str!("routines/six.toml") },
        BuiltIn { name: "fifteen", difficulty: 20, file: include_str!("routines/fifteen.toml") },
        BuiltIn { name: "piquet", difficulty: 35, file: include_str!("routines/piquet.toml") },
        BuiltIn { name: "jass", difficulty: 36, file: include_str!("routines/jass.toml") },
        BuiltIn { name: "forty", difficulty: 37, file: include_str!("routines/forty.toml") },
        BuiltIn {
            name: "four-card",
            difficulty: 60,
            file: include_str!("routines/four-card.toml"),
        },
        BuiltIn {
            name: "three-card",
            difficulty: 80,
            file: include_str!("routines/three-card.toml"),
        },
    ],
    subject: Some(&coach::SUBJECT),
};

/// Sets up the method from a routine file.
fn make(routine_file: &RoutineFile<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    let (trick, signals) = file::read(routine_file)?;
    Ok((trick, Arc::new(signals)))
}

impl Scheme for Signals {
    /// Explains a rightly played round to one partner, by the scenes of each of its units in turn.
    /// The circles are shown first, unless they are the suits.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        let mut scenes = Vec::from_iter(self.introduction());
        scenes.extend(lesson_from(&self.units(case)).scenes);
        Lesson { scenes }
    }

    /// People can do this method in their heads, so it has a coach, which `coach.rs` implements.
    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Every valid answer to a hand.
    fn answers(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        self.answers_to(hand, round)
    }

    /// Why no hand leads to this row. It may fit no pattern, name a card that it shows, have an
    /// outsider as its key, or say a step that is too long for the key's circle.
    fn refusal(&self, row: Row<'_>, round: u64) -> Option<CardPhrase> {
        let Some(reading) = self.read(row, round) else {
            return Some(say!(method_row_fits_no_pattern));
        };
        if let Some(card) = self.named_card(reading.says) {
            return Some(say!(method_row_names_shown_card, card));
        }
        let Says::Step { key, step } = reading.says else { return None };
        if self.circle(key).is_none() {
            Some(say!(method_row_key_is_outsider, key))
        } else {
            Some(say!(method_row_step_too_long, step, key))
        }
    }

    /// Whether any row has a card face down, and whether any has one turned.
    fn orientations(&self) -> Orientation {
        Orientation {
            down: self.patterns().any(|pattern| pattern.orientations.down != 0),
            turned: self.patterns().any(|pattern| pattern.orientations.turned != 0),
        }
    }

    /// The rules in force, and the keys of a rules file that matter to this method.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        Some((&self.rules, &self.rule_keys))
    }

    /// The first round of each kind in which the method plays differently.
    fn rounds(&self) -> Vec<u64> {
        self.rules.key_position.distinct_rounds()
    }

    /// Hands on which solvers often go wrong, for the judge to try first.
    fn edge_cases(&self, trick: &Trick) -> Vec<Hand> {
        edge_cases::hands(self, trick)
    }
}
