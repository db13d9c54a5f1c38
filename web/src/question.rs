//! A question and the verdict on its answer, as practice and the course both show them.

use cheney::{
    Style,
    unstable::{
        Role,
        diagnose::Diagnosis,
        practice::{self, Form, Review},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Answer, Card, Span},
    fault::Result,
    lesson::Scene,
};

/// A question as the page shows it.
#[derive(Serialize, Tsify)]
pub struct Question {
    role: Role,
    /// Whether it is a whole round, and not a drill on one skill.
    whole: bool,
    /// The cards on the table.
    cards: Vec<Card>,
    prompt: Vec<Span>,
    /// The round's number, if the answer depends on it.
    round: Option<u64>,
    /// What kind of answer is wanted, so that the page can offer the right buttons.
    form: Form,
    /// Help to give one scene at a time.
    hints: Vec<Scene>,
}

impl From<&practice::Question> for Question {
    fn from(question: &practice::Question) -> Self {
        let deck = question.routine.trick().deck();
        Self {
            role: question.role,
            whole: question.skill.is_none(),
            cards: Card::all(deck, &question.cards),
            prompt: Span::all(deck, &question.prompt),
            round: question.round,
            form: question.form(),
            hints: Scene::all(deck, &question.hints()),
        }
    }
}

/// The verdict on an answer.
#[derive(Serialize, Tsify)]
pub struct Marked {
    /// The diagnosis of the person's mistake, or `None` if the answer is right.
    diagnosis: Option<Vec<Span>>,
    /// The answer that was given.
    given: Vec<Span>,
    /// The right answer that is most like the one given.
    right: Vec<Span>,
    /// The whole round to which that right answer belongs.
    answer: Answer,
}

impl Marked {
    /// Marks `text` as the answer to a question. The diagnosis is returned too, for a history. Text
    /// that can't be read as an answer is an error.
    pub fn new(question: &practice::Question, text: &str) -> Result<(Self, Option<Diagnosis>)> {
        let deck = question.routine.trick().deck();
        let diagnosis = question.mark(text)?;
        let Review { given, right, answer } = question.review(text)?;
        let marked = Self {
            diagnosis: diagnosis.as_ref().map(|diagnosis| Span::all(deck, &diagnosis.words())),
            given: Span::all(deck, &given),
            right: Span::all(deck, &right),
            answer: Answer::new(deck, &answer),
        };
        Ok((marked, diagnosis))
    }

    /// The verdict on a right answer, to show to someone who has given up.
    pub fn of_solution(question: &practice::Question) -> Result<Self> {
        let (marked, _) = Self::new(question, &question.solution(Style::Short))?;
        Ok(marked)
    }
}
