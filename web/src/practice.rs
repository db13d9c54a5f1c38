//! The practice session in progress.

use std::cell::RefCell;

use cheney::unstable::{
    Role,
    page_wording::{NumberField, Refusal},
    practice::{self, Drill, Form, History, Review},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Answer, Card, Span},
    fault::Result,
    numbers::{FIRST_ROUND, read_number},
    setting::Setting,
};

/// A drill can't cross to the page as JSON, so it is kept here between calls.
struct Session {
    drill: Drill,
    /// The question that was asked last.
    question: practice::Question,
}

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// Runs an action on the session in progress. It fails if [`start`] hasn't begun one.
fn with_session<T>(action: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
    SESSION.with_borrow_mut(|session| action(session.as_mut().ok_or(Refusal::NoPractice)?))
}

/// Starts a session, and returns its first question. It drills one skill, or else whole rounds.
/// `history` is the text of the person's earlier answers.
pub fn start(
    setting: Setting,
    role: Role,
    skill: Option<String>,
    seed: String,
    history: String,
) -> Result<Question> {
    let routine = setting.routine(FIRST_ROUND)?;
    let seed = read_number(&seed, NumberField::Seed)?;
    let mut drill = Drill::new(routine, role, skill.as_deref(), seed)?;
    // The drill takes earlier answers into account when it chooses its questions.
    for record in &History::read(&history).records {
        drill.remember(record);
    }
    let question = drill.ask()?;
    let reply = Question::from(&question);
    SESSION.set(Some(Session { drill, question }));
    Ok(reply)
}

/// The session's next question.
pub fn ask() -> Result<Question> {
    with_session(Session::ask)
}

/// Marks `text` as the answer to the last question. The person took `millis` milliseconds, and
/// answered at `time`, in seconds since 1970.
pub fn mark(text: String, millis: u64, time: u64) -> Result<Marked> {
    with_session(|session| session.mark(&text, millis, time))
}

impl Session {
    /// Draws the next question, and keeps it so that its answer can be marked.
    fn ask(&mut self) -> Result<Question> {
        self.question = self.drill.ask()?;
        Ok(Question::from(&self.question))
    }

    /// Marks an answer to the kept question, and tells the drill how it went. Text that can't be
    /// read as an answer is an error, and isn't recorded.
    fn mark(&mut self, text: &str, millis: u64, time: u64) -> Result<Marked> {
        let deck = self.question.routine.trick().deck();
        let diagnosis = self.question.mark(text)?;
        let Review { given, right, answer } = self.question.review(text)?;
        let record = self.drill.record(&self.question, diagnosis.as_ref(), millis, time);
        Ok(Marked {
            line: record.line(),
            miss: diagnosis.map(|diagnosis| Span::all(deck, &diagnosis.words())),
            given: Span::all(deck, &given),
            right: Span::all(deck, &right),
            answer: Answer::new(deck, &answer),
        })
    }
}

/// A question as the page shows it. Its right answer stays in the session.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// The cards on the table.
    cards: Vec<Card>,
    prompt: Vec<Span>,
    /// The round's number, if the answer depends on it.
    round: Option<u64>,
    /// What kind of answer is wanted, so that the page can offer the right buttons.
    form: Form,
}

impl From<&practice::Question> for Question {
    fn from(question: &practice::Question) -> Self {
        let deck = question.routine.trick().deck();
        Self {
            cards: Card::all(deck, &question.cards),
            prompt: Span::all(deck, &question.prompt),
            round: question.round,
            form: question.form(),
        }
    }
}

/// The verdict on an answer.
#[derive(Serialize, Tsify)]
pub struct Marked {
    /// The line to add to the history.
    line: String,
    /// The diagnosis of the person's mistake, or `None` if the answer is right.
    miss: Option<Vec<Span>>,
    /// The answer that was given.
    given: Vec<Span>,
    /// The right answer that is most like the one given.
    right: Vec<Span>,
    /// The whole round to which that right answer belongs.
    answer: Answer,
}
