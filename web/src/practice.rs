//! The practice in progress, which is either free practice or today's session.

use std::cell::RefCell;

use cheney::unstable::{
    Role,
    coaching::{Now, Purpose, Session},
    page_wording::{NumberField, Refusal},
    practice::{self, Drill, Effort, History},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    coaching::SessionSummary,
    fault::Result,
    numbers::{FIRST_ROUND, read_number},
    question::{Marked, Question},
    setting::Setting,
};

/// Where the questions come from.
enum Source {
    Free(Box<Drill>),
    Today(Box<Session>),
}

/// The library's state can't cross to the page as JSON, so it is kept here between calls.
struct Practice {
    source: Source,
    /// The question that was asked last, if one has been.
    question: Option<practice::Question>,
}

thread_local! {
    static PRACTICE: RefCell<Option<Practice>> = const { RefCell::new(None) };
}

/// Runs an action on the practice in progress. It fails if none has been started.
fn with_practice<T>(action: impl FnOnce(&mut Practice) -> Result<T>) -> Result<T> {
    PRACTICE.with_borrow_mut(|practice| action(practice.as_mut().ok_or(Refusal::NoPractice)?))
}

/// Starts free practice, of one skill or else of whole rounds. `history` is the text of the
/// person's earlier answers.
pub fn start_free(
    setting: Setting,
    role: Role,
    skill: Option<String>,
    seed: String,
    history: String,
) -> Result<()> {
    let routine = setting.routine(FIRST_ROUND)?;
    let seed = read_number(&seed, NumberField::Seed)?;
    let mut drill = Drill::new(routine, role, skill.as_deref(), seed)?;
    // The drill takes earlier answers into account when it chooses its questions.
    for record in &History::read(&history).records {
        drill.remember(record);
    }
    PRACTICE.set(Some(Practice { source: Source::Free(Box::new(drill)), question: None }));
    Ok(())
}

/// Starts today's session, which the coach plans from the history.
pub fn start_today(
    setting: Setting,
    role: Role,
    seed: String,
    history: String,
    now: Now,
) -> Result<()> {
    let routine = setting.routine(FIRST_ROUND)?;
    let seed = read_number(&seed, NumberField::Seed)?;
    let session = Session::new(routine, role, History::read(&history), now, seed)?;
    PRACTICE.set(Some(Practice { source: Source::Today(Box::new(session)), question: None }));
    Ok(())
}

/// A question, and where it stands in today's session.
#[derive(Serialize, Tsify)]
pub struct Asked {
    question: Question,
    /// `None` in free practice.
    place: Option<Place>,
}

/// The part of today's session that a question belongs to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Place {
    title: String,
    is_test: bool,
    /// How many questions the whole session has.
    length: usize,
}

impl Place {
    /// The place of the question that a session asked last.
    fn of(session: &Session) -> Option<Self> {
        let part = session.part()?;
        let is_test = part.purpose == Purpose::Test;
        Some(Self { title: part.title().to_string(), is_test, length: session.length() })
    }
}

/// The next question, or `None` at the end of today's session.
pub fn ask() -> Result<Option<Asked>> {
    with_practice(|practice| {
        let (question, place) = match &mut practice.source {
            Source::Free(drill) => (Some(drill.ask()?), None),
            Source::Today(session) => (session.ask(), Place::of(session)),
        };
        let asked = question.as_ref().map(|question| Asked { question: question.into(), place });
        practice.question = question;
        Ok(asked)
    })
}

/// The end of a question.
#[derive(Serialize, Tsify)]
pub struct Finished {
    marked: Marked,
    /// The line to add to the history, if there is one.
    line: Option<String>,
}

/// Marks `text` as the answer to the last question. Text that can't be read as an answer is an
/// error, and isn't recorded.
pub fn mark(text: String, effort: Effort) -> Result<Finished> {
    with_practice(|Practice { source, question }| {
        let question = question.as_ref().ok_or(Refusal::NoPractice)?;
        let (marked, diagnosis) = Marked::new(question, &text)?;
        let record = match source {
            Source::Free(drill) => drill.record(question, diagnosis.as_ref(), effort),
            Source::Today(session) => session.record(question, diagnosis.as_ref(), effort),
        };
        Ok(Finished { marked, line: Some(record.line()) })
    })
}

/// Gives up on the last question, and shows a right answer. Only a test records that.
pub fn skip(effort: Effort) -> Result<Finished> {
    with_practice(|Practice { source, question }| {
        let question = question.as_ref().ok_or(Refusal::NoPractice)?;
        let record = match source {
            Source::Free(_) => None,
            Source::Today(session) => session.skip(question, effort),
        };
        Ok(Finished { marked: Marked::of_solution(question)?, line: record.map(|it| it.line()) })
    })
}

/// What today's session has improved so far, and what comes next. Free practice has no summary.
pub fn summary(now: Now) -> Result<Option<SessionSummary>> {
    with_practice(|practice| match &practice.source {
        Source::Free(_) => Ok(None),
        Source::Today(session) => Ok(Some(session.summary(now)?.into())),
    })
}
