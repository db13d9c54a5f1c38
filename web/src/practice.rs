//! The practice session in progress, and statistics.

use std::cell::RefCell;

use cheney::unstable::practice::{self, Drill, History, Review, Subject};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Answer, Card, Lie},
    fault::Result,
    lesson::Span,
    setting::{Role, Setting, number},
};

thread_local!(static SESSION: RefCell<Option<(Drill, practice::Question)>> = const { RefCell::new(None) });

/// What statistics are kept under: a method, or one of its routines if those are counted apart.
pub fn subject(method: &Subject, routine: Option<&str>) -> String {
    match routine.filter(|_| method.by_routine) {
        Some(routine) => format!("{} {routine}", method.name),
        None => method.name.into(),
    }
}

fn with_session<T>(
    action: impl FnOnce(&mut Drill, &mut practice::Question) -> Result<T>,
) -> Result<T> {
    SESSION.with_borrow_mut(|session| match session {
        Some((drill, question)) => action(drill, question),
        None => Err("no practice has started".to_owned().into()),
    })
}

#[derive(Serialize, Tsify)]
pub struct Question {
    cards: Vec<Card>,
    prompt: Vec<Span>,
    /// If the answer depends on it.
    round: Option<u64>,
    form: Form,
}

/// What an answer is made of.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case", tag = "kind")]
enum Form {
    FromTable { count: usize, lies: Lie },
    FromDeck { count: usize },
    Number,
    Suit,
}

impl From<&practice::Question> for Question {
    fn from(question: &practice::Question) -> Self {
        let deck = question.routine.trick().deck();
        Self {
            cards: Card::all(deck, &question.cards),
            prompt: Span::all(deck, question.prompt.clone()),
            round: question.round,
            form: match question.form() {
                practice::Form::FromTable(count, lies) => {
                    Form::FromTable { count, lies: lies.into() }
                }
                practice::Form::FromDeck(count) => Form::FromDeck { count },
                practice::Form::Number => Form::Number,
                practice::Form::Suit => Form::Suit,
            },
        }
    }
}

/// Returns the first question.
pub fn start(
    setting: Setting,
    role: Role,
    skill: Option<String>,
    seed: String,
    earlier: String,
) -> Result<Question> {
    let (routine, seed) = (setting.routine(1)?, number(&seed, "the seed")?);
    let mut drill = Drill::new(routine, role.into(), skill.as_deref(), seed)?;
    History::read(&earlier).records.iter().for_each(|record| drill.remember(record));
    let question = drill.ask()?;
    let shown = Question::from(&question);
    SESSION.set(Some((drill, question)));
    Ok(shown)
}

pub fn ask() -> Result<Question> {
    with_session(|drill, question| {
        *question = drill.ask()?;
        Ok(Question::from(&*question))
    })
}

#[derive(Serialize, Tsify)]
pub struct Marked {
    /// To add to the history.
    line: String,
    miss: Option<Vec<Span>>,
    given: Vec<Span>,
    /// The right answer that is most like the one given.
    right: Vec<Span>,
    /// The round that has that answer.
    answer: Answer,
}

pub fn mark(text: String, millis: u64, time: u64) -> Result<Marked> {
    with_session(|drill, question| {
        let (deck, miss) = (question.routine.trick().deck(), question.mark(&text)?);
        let Review { given, right, answer } = question.review(&text)?;
        Ok(Marked {
            line: drill.record(question, miss.as_ref(), millis, time).line(),
            miss: miss.map(|miss| Span::all(deck, miss.words())),
            given: Span::all(deck, given),
            right: Span::all(deck, right),
            answer: Answer::new(deck, &answer),
        })
    })
}

/// As the library's.
#[derive(Serialize, Tsify)]
pub struct Import {
    lines: Vec<String>,
    known: usize,
    damaged: usize,
}

/// What another history adds to one's own.
pub fn import(own: String, other: String) -> Result<Import> {
    let practice::Import { lines, known, damaged } = practice::import(&own, &other)?;
    Ok(Import { lines, known, damaged })
}

#[derive(Serialize, Tsify)]
pub struct Progress {
    rows: Vec<Standing>,
    records: Vec<Attempt>,
    /// How many lines are damaged, or from a later release.
    unread: usize,
}

/// How one step, or whole rounds, are going.
#[derive(Serialize, Tsify)]
struct Standing {
    subject: String,
    title: String,
    role: Role,
    step: Option<&'static str>,
    all: Score,
    trend: Option<[Score; 2]>,
}

#[derive(Serialize, Tsify)]
struct Score {
    tries: usize,
    right: usize,
    millis: Option<u64>,
}

#[derive(Serialize, Tsify)]
struct Attempt {
    subject: String,
    role: Role,
    step: Option<&'static str>,
    right: bool,
    millis: u64,
}

pub fn progress(text: String) -> Result<Progress> {
    let history = History::read(&text);
    let score = |practice::Score { tries, right, millis }| Score { tries, right, millis };
    let rows = history.progress().into_iter().map(|row| Standing {
        subject: subject(row.method, row.routine.as_deref()),
        title: row.title(),
        role: row.role.into(),
        step: row.step.map(|step| step.name),
        all: score(row.all),
        trend: row.trend.map(|trend| trend.map(score)),
    });
    let records = history.records.iter().map(|record| Attempt {
        subject: subject(record.method, record.routine.as_deref()),
        role: record.role.into(),
        step: record.drill.map(|step| step.name),
        right: record.mistake.is_none(),
        millis: record.millis,
    });
    let unread = history.damaged + history.newer;
    Ok(Progress { rows: rows.collect(), records: records.collect(), unread })
}
