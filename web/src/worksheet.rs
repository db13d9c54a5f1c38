//! Numbered worksheets, for printing.

use cheney::unstable::{
    Role,
    teaching::{self, SheetNumber},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Answer, Card},
    fault::Result,
    numbers::FIRST_ROUND,
    setting::Setting,
};

/// One sheet.
#[derive(Serialize, Tsify)]
pub struct Worksheet {
    number: String,
    problems: Vec<Problem>,
}

/// One problem of a sheet.
#[derive(Serialize, Tsify)]
pub struct Problem {
    number: u64,
    role: Role,
    /// What the pupil is given: a row or a hand.
    given: Vec<Card>,
    /// Every right answer. A magician's problem has one.
    answers: Vec<Answer>,
}

/// Some sheets whose numbers follow one another.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worksheets {
    sheets: Vec<Worksheet>,
    /// If any of them repeats a problem, the first number of a run that doesn't.
    better_number: Option<String>,
}

/// Deals `count` sheets, from the one with this number.
pub fn worksheets(setting: Setting, first: String, count: usize) -> Result<Worksheets> {
    let routine = setting.routine(FIRST_ROUND)?;
    let deck = routine.trick().deck();
    let first: SheetNumber = first.parse()?;
    let mut sheets = Vec::new();
    let mut better_number = None;
    for number in first.run(count) {
        let sheet = teaching::Worksheet::new(&routine, number)?;
        if !number.is_distinct && sheet.has_repeats() {
            better_number = Some(SheetNumber { is_distinct: true, ..first }.to_string());
        }
        let problems = sheet.problems.iter().map(|problem| Problem::new(deck, problem)).collect();
        sheets.push(Worksheet { number: number.to_string(), problems });
    }
    Ok(Worksheets { sheets, better_number })
}

impl Problem {
    fn new(deck: &cheney::Deck, problem: &teaching::Problem) -> Self {
        let (given, answers) = match problem.role {
            Role::Magician => (Card::all(deck, &problem.answers[0].seen()), &problem.answers[..1]),
            Role::Assistant => (Card::all(deck, &problem.hand), &problem.answers[..]),
        };
        let answers = answers.iter().map(|answer| Answer::new(deck, answer)).collect();
        Self { number: problem.number.get(), role: problem.role, given, answers }
    }
}
