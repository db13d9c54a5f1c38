//! The report on a solver's answers, and the pieces that the report on a pair shares with it.
//!
//! A solver is a program that takes one role, and a pair is two of them, marked against each other.
//! The page shows neither report, so their wording is here and not in the catalogue.

use super::cases::TestCase;
use crate::{
    advice::{SettingName, Settings, SettingsPhrase},
    cards::{Deck, Placed, Style},
    error::{Error, worded},
    interface::{Diagnosis, Mistake},
    text::{grouped, plural, printable},
};

/// How many characters of a solver's answer a report repeats.
const EXCERPT_LENGTH: usize = 200;

/// How a front end writes cards.
pub(super) type WriteCards<'a> = dyn Fn(&[Placed]) -> String + 'a;
/// How a front end words settings. It gives `None` for settings that it doesn't have.
pub(super) type WordSettings<'a> = dyn Fn(&Settings) -> Option<String> + 'a;

/// What is wrong with something that a solver said.
#[derive(Clone, Debug)]
pub(super) enum Problem {
    /// It is an answer, but a wrong one.
    Wrong(Diagnosis),
    /// It can't be read as an answer.
    Unreadable(Error),
}

impl Problem {
    /// The mistake that was made, or `None` for text that can't be read, which shows none.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Wrong(diagnosis) => Some(diagnosis.mistake),
            Self::Unreadable(_) => None,
        }
    }

    /// The problem in words, for the line of a report that is labelled `fault:`. A diagnosis is in
    /// the deck's language.
    pub(super) fn describe(&self, deck: &Deck, word: &WordSettings<'_>) -> String {
        match self {
            Self::Wrong(diagnosis) => diagnosis.words().text(deck, Style::Short),
            Self::Unreadable(error) => format!("can't be read: {}", worded(error, word)),
        }
    }
}

/// A solver's wrong answer to a case.
#[derive(Clone, Debug)]
pub(super) struct WrongAnswer {
    /// The case's number, from 1.
    pub(super) number: u64,
    pub(super) case: TestCase,
    pub(super) said: String,
    pub(super) problem: Problem,
}

/// The problem that accounts for most of a solver's wrong answers.
#[derive(Clone, Debug)]
pub(super) struct MainProblem {
    /// The first answer that has the problem. The simplest cases are given first.
    pub(super) example: WrongAnswer,
    /// The cards of a valid answer to the example's case, as the solver should give them.
    pub(super) valid: Vec<Placed>,
    /// How many wrong answers the problem accounts for.
    pub(super) count: u64,
}

/// A change to the judge's settings that would make a solver's answers right.
#[derive(Clone, Debug)]
pub(super) enum Remedy {
    /// Read the hidden cards before the row.
    HiddenFirst,
    /// Read the hidden cards after the row.
    HiddenLast,
    /// Play by the rules that this condition describes, such as "sorted rank-first".
    OtherRules(SettingsPhrase),
}

impl Remedy {
    /// The remedy in words, to follow "right, if" in a report. The setting for the hidden cards is
    /// named only if the front end has it.
    fn describe(&self, word: &WordSettings<'_>) -> String {
        let setting = word(&Settings(vec![(SettingName::HiddenFirst, None)]));
        match (self, setting) {
            (Self::HiddenFirst, Some(name)) => format!("the hidden cards come first ({name})"),
            (Self::HiddenFirst, None) => "the hidden cards come first".to_owned(),
            (Self::HiddenLast, Some(name)) => format!("the hidden cards come last (no {name})"),
            (Self::HiddenLast, None) => "the hidden cards come last".to_owned(),
            (Self::OtherRules(condition), _) => {
                condition.worded(|settings| word(settings).unwrap_or_else(|| settings.flags()))
            }
        }
    }
}

/// What a solver's answers add up to.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many answers were marked.
    pub marked: u64,
    /// How many of them are wrong.
    pub wrong: u64,
    /// `None` if every answer is right.
    pub(super) main_problem: Option<MainProblem>,
    pub(super) remedy: Option<Remedy>,
    pub(super) deck: Deck,
}

impl Report {
    /// The mistake that accounts for most wrong answers.
    pub fn mistake(&self) -> Option<Mistake> {
        self.main_problem.as_ref()?.example.problem.mistake()
    }

    /// The report as a few printable lines: the verdict, and for a wrong solver an example and any
    /// remedy. Cards are as `write` writes them, and settings as `word` words them.
    pub fn describe(&self, write: &WriteCards<'_>, word: &WordSettings<'_>) -> String {
        let answers = plural(self.marked, "answer");
        let Some(MainProblem { example, valid, count }) = &self.main_problem else {
            return match self.marked {
                1 => "pass: the only answer is right".to_owned(),
                _ => format!("pass: all {answers} are right"),
            };
        };
        let wrong = grouped(self.wrong);
        let mut lines = vec![
            format!("wrong: {wrong} of {answers}; this fault accounts for {}", grouped(count)),
            detail_line(&format!("case {}:", example.number), &write(&example.case.given())),
            said_line(&example.said),
            detail_line("valid:", &write(valid)),
            detail_line("fault:", &example.problem.describe(&self.deck, word)),
        ];
        if let Some(remedy) = &self.remedy {
            lines.push(format!("right, if {}", remedy.describe(word)));
        }
        lines.join("\n")
    }
}

/// An indented line of a report. The values of such lines stand in one column.
pub(super) fn detail_line(label: &str, value: &str) -> String {
    format!("  {label:9} {}", printable(value))
}

/// The line that repeats what a solver said, or the start of it.
pub(super) fn said_line(said: &str) -> String {
    let excerpt: String = said.trim().chars().take(EXCERPT_LENGTH).collect();
    detail_line("it said:", &excerpt)
}
