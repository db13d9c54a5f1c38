//! A numbered worksheet: five rows for the magician to read, and five hands for the assistant to
//! lay.
//!
//! A printed sheet may be marked years later, so a number keeps its problems for ever. Sheet `12`
//! has the first ten hands of the seed 12. In a small deck some of those may repeat, or give each
//! other away. So there is also sheet `B12`, which deals from the same seed and passes over such
//! hands.

use std::{fmt, num::NonZeroU64, str::FromStr};

use super::setup::require_coach;
use crate::{
    cards::{Answer, Hand},
    error::{Error, ErrorKind, Result},
    interface::Role,
    phrase::say,
    read::vocabulary::without_word_for_sheet,
    routine::Routine,
    text::{quoted, ungrouped},
};

/// How many problems a sheet has for each role.
pub(super) const PROBLEMS_PER_ROLE: usize = 5;
pub(super) const PROBLEMS: usize = 2 * PROBLEMS_PER_ROLE;
/// A sheet passes over at most this many hands. A deck may be too small for ten distinct problems.
const MOST_PASSED_OVER: usize = 1000;

/// What is printed at the top of a sheet, and decides its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SheetNumber {
    /// The seed of its hands.
    pub seed: u64,
    /// Whether it is of the form `B12`, whose problems never repeat.
    pub is_distinct: bool,
}

impl SheetNumber {
    /// The numbers of `count` sheets in a run, the first of which is this one.
    pub fn run(self, count: usize) -> impl Iterator<Item = Self> {
        (self.seed..=u64::MAX).take(count).map(move |seed| Self { seed, ..self })
    }
}

impl fmt::Display for SheetNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_distinct { "B" } else { "" }, self.seed)
    }
}

impl FromStr for SheetNumber {
    type Err = Error;

    /// Reads a number as a pupil or a spreadsheet may write it: `12`, `b 12`, `Sheet #12` or
    /// `12.0`.
    fn from_str(text: &str) -> Result<Self> {
        let lower_case = text.trim().to_lowercase();
        let number = without_word_for_sheet(&lower_case).trim_start_matches([' ', '#']);
        let is_distinct = number.starts_with('b');
        let digits = number.strip_prefix('b').unwrap_or(number).trim_start_matches([' ', '-']);
        let whole = digits.strip_suffix(".0").or(digits.strip_suffix(".00")).unwrap_or(digits);
        match ungrouped(whole).and_then(|digits| digits.parse().ok()) {
            Some(seed) if !number.starts_with('-') => Ok(Self { seed, is_distinct }),
            _ if number.is_empty() => Err(no_sheet_number()),
            _ => Err(Error::new(ErrorKind::Malformed, say!(sheet_bad_number, text = quoted(text)))),
        }
    }
}

fn no_sheet_number() -> Error {
    Error::new(ErrorKind::Malformed, say!(sheet_no_number))
}

/// One problem of a sheet.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Its number on the sheet, which is also the round that it is played in.
    pub number: NonZeroU64,
    /// The pupil's role. A magician is given the row of the first answer.
    pub role: Role,
    /// The hand.
    pub hand: Hand,
    /// Every valid answer to the hand, the default first. Of those that look alike to the magician,
    /// only one is listed.
    pub answers: Vec<Answer>,
}

impl Problem {
    fn new(routine: &Routine, index: usize, hand: Hand) -> Result<Self> {
        let number = NonZeroU64::MIN.saturating_add(index as u64);
        let mut routine = routine.clone();
        routine.set_round(number);
        let mut answers: Vec<Answer> = Vec::new();
        for answer in routine.assist_all(&hand)? {
            if answers.iter().all(|earlier| earlier.seen() != answer.seen()) {
                answers.push(answer);
            }
        }
        Ok(Self { number, role: role_in_problem(index), hand, answers })
    }

    /// Whether the two have the same hand, or share a row, so that one gives the other away.
    fn repeats(&self, other: &Self) -> bool {
        let has_same_hand = self.hand.iter().all(|card| other.hand.contains(card));
        let is_others_row =
            |answer: &Answer| other.answers.iter().any(|theirs| theirs.seen() == answer.seen());
        has_same_hand || self.answers.iter().any(is_others_row)
    }
}

/// The pupil's role in the problem with this index, from 0.
pub(super) fn role_in_problem(index: usize) -> Role {
    if index < PROBLEMS_PER_ROLE { Role::Magician } else { Role::Assistant }
}

/// The problems of one sheet, under one routine and its rules.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The sheet's number.
    pub number: SheetNumber,
    /// The magician's problems, and then the assistant's.
    pub problems: Vec<Problem>,
}

impl Worksheet {
    /// Deals a sheet. Fails if people can't do the routine in their heads.
    pub fn new(routine: &Routine, number: SheetNumber) -> Result<Self> {
        require_coach(routine)
            .map_err(|_| Error::new(ErrorKind::InvalidTrick, say!(sheet_for_computers)))?;
        let mut problems: Vec<Problem> = Vec::new();
        let mut may_pass_over = if number.is_distinct { MOST_PASSED_OVER } else { 0 };
        for hand in routine.trick().deal(number.seed) {
            let problem = Problem::new(routine, problems.len(), hand)?;
            if may_pass_over > 0 && problems.iter().any(|earlier| earlier.repeats(&problem)) {
                may_pass_over -= 1;
                continue;
            }
            problems.push(problem);
            if problems.len() == PROBLEMS {
                break;
            }
        }
        Ok(Self { number, problems })
    }

    /// Whether any problem repeats another or gives it away. The sheet of the form `B12` is then
    /// better, and has other problems.
    pub fn has_repeats(&self) -> bool {
        let mut indexed = self.problems.iter().enumerate();
        indexed.any(|(index, problem)| self.problems[..index].iter().any(|it| it.repeats(problem)))
    }
}
