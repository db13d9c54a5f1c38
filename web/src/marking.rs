//! Marking a class's answers to a worksheet.

use cheney::{
    Deck,
    unstable::{
        Role,
        diagnose::Mistake,
        page_wording::{Refusal, error_text},
        practice::Skill,
        row::whole_answer,
        teaching::{self, Excerpt, MarkedAnswer, SheetScore, Verdict, corrected, mark_class},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Card, Span},
    fault::Result,
    numbers::FIRST_ROUND,
    setting::Setting,
};

/// A class, marked.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    pupils: Vec<Pupil>,
    problem_count: usize,
    /// Statements of how the table was read.
    reading: Vec<String>,
    common_mistakes: Vec<CommonMistake>,
    csv: String,
}

/// One line of the table.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pupil {
    line: usize,
    name: String,
    /// `None` if the line can't be marked until it is corrected.
    marks: Option<Marks>,
    to_correct: Vec<Correction>,
}

/// How one pupil did.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marks {
    sheet: String,
    score: SheetScore,
    misses: Vec<WrongAnswer>,
    /// The numbers of the problems that were left blank.
    unanswered: Vec<u64>,
    commonest_mistake: Option<NamedMistake>,
    seems_another_sheet: bool,
}

/// A wrong answer, with its diagnosis.
#[derive(Serialize, Tsify)]
pub struct WrongAnswer {
    number: u64,
    /// What the pupil wrote.
    text: String,
    /// A right answer: the hidden cards, or a row.
    solution: Vec<Card>,
    diagnosis: Vec<Span>,
}

/// A cell or a line that can't be read.
#[derive(Serialize, Tsify)]
pub struct Correction {
    /// The problem's number, if it is a cell with an answer.
    number: Option<u64>,
    excerpt: Excerpt,
    error: String,
}

/// A mistake in words, with the skill whose drill mends it.
#[derive(Serialize, Tsify)]
pub struct NamedMistake {
    label: String,
    skill: Option<Skill>,
}

impl From<Mistake> for NamedMistake {
    fn from(mistake: Mistake) -> Self {
        Self { label: mistake.label.to_string(), skill: mistake.skill }
    }
}

/// The library's `CommonMistake`.
#[derive(Serialize, Tsify)]
pub struct CommonMistake {
    mistake: NamedMistake,
    role: Role,
    answers: usize,
    pupils: usize,
}

/// Marks a table of answers. `sheet` is the sheet that everyone had, unless the table says.
pub fn marking(setting: Setting, sheet: String, table: String) -> Result<Marking> {
    let routine = setting.routine(FIRST_ROUND)?;
    let marking = mark_class(&routine, sheet.parse()?, &table)?;
    let deck = routine.trick().deck();
    let common = marking.common_mistakes().into_iter();
    Ok(Marking {
        pupils: marking.pupils.iter().map(|pupil| Pupil::new(deck, pupil)).collect(),
        problem_count: marking.problems.len(),
        reading: marking.reading.iter().map(ToString::to_string).collect(),
        common_mistakes: common
            .map(|teaching::CommonMistake { mistake, role, answers, pupils }| CommonMistake {
                mistake: mistake.into(),
                role,
                answers,
                pupils,
            })
            .collect(),
        csv: marking.to_csv(),
    })
}

/// The table, with the teacher's text in the place of a cell or a line.
pub fn correct(table: String, excerpt: Excerpt, text: String) -> Result<String> {
    Ok(corrected(&table, &excerpt, &text).ok_or(Refusal::StaleCorrection)?)
}

impl Pupil {
    fn new(deck: &Deck, pupil: &teaching::Pupil) -> Self {
        let (marks, to_correct) = match &pupil.sheet {
            Ok(sheet) => {
                let unread = sheet.answers.iter().filter_map(Correction::of_answer);
                (Some(Marks::new(deck, sheet)), unread.collect())
            }
            Err(obstacle) => {
                let excerpt = obstacle.excerpt.clone();
                (
                    None,
                    vec![Correction { number: None, excerpt, error: error_text(&obstacle.error) }],
                )
            }
        };
        Self { line: pupil.line, name: pupil.name.clone(), marks, to_correct }
    }
}

impl Marks {
    fn new(deck: &Deck, sheet: &teaching::MarkedSheet) -> Self {
        let blanks = sheet.answers.iter().filter(|it| matches!(it.verdict, Verdict::Unanswered));
        Self {
            sheet: sheet.number.to_string(),
            score: sheet.score(),
            misses: sheet.answers.iter().filter_map(|it| WrongAnswer::new(deck, it)).collect(),
            unanswered: blanks.map(|answer| answer.number).collect(),
            commonest_mistake: sheet.commonest_mistake().map(NamedMistake::from),
            seems_another_sheet: sheet.seems_another_sheet(),
        }
    }
}

impl WrongAnswer {
    /// `None` unless the answer is wrong.
    fn new(deck: &Deck, answer: &MarkedAnswer) -> Option<Self> {
        let Verdict::Wrong(diagnosis) = &answer.verdict else { return None };
        let cards = whole_answer(&answer.solution).placed();
        let (row, hidden) = cards.split_at(answer.solution.shown().len());
        Some(Self {
            number: answer.number,
            text: answer.cell.text.clone(),
            solution: Card::all(deck, if answer.role == Role::Magician { hidden } else { row }),
            diagnosis: Span::all(deck, &diagnosis.words()),
        })
    }
}

impl Correction {
    /// `None` unless the answer can't be read.
    fn of_answer(answer: &MarkedAnswer) -> Option<Self> {
        let Verdict::Unread(error) = &answer.verdict else { return None };
        let excerpt = answer.cell.clone();
        Some(Self { number: Some(answer.number), excerpt, error: error_text(error) })
    }
}
