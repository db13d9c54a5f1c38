//! The course. A stage is named by the numbers of its chapter and of itself, both from 0.

use std::{cell::RefCell, rc::Rc};

use cheney::{
    Deck,
    unstable::{
        course::{self, Experiment, example_hands},
        language_of,
        page_wording::{NumberField, Refusal},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Card, Span},
    fault::Result,
    language::page_language,
    lesson::{Figure, Scene},
    numbers::{FIRST_ROUND, read_number},
    question::{Marked, Question},
    setting::Setting,
};

/// The chapters of one setting's course.
struct Course {
    setting: Setting,
    deck: Deck,
    chapters: Vec<course::Chapter>,
}

thread_local! {
    /// The course that was asked for last. Dealing its hands takes a moment.
    static LAST_COURSE: RefCell<Option<Rc<Course>>> = const { RefCell::new(None) };
}

impl Course {
    /// The last course if the setting and the language are unchanged, or else a new one, which is
    /// kept.
    fn of(setting: Setting) -> Result<Rc<Self>> {
        if let Some(last) = LAST_COURSE.with_borrow(Option::clone)
            && last.setting == setting
            && language_of(&last.deck) == page_language()
        {
            return Ok(last);
        }
        let routine = setting.routine(FIRST_ROUND)?;
        let deck = routine.trick().deck().clone();
        let course = Rc::new(Self { setting, deck, chapters: course::course(&routine)? });
        LAST_COURSE.set(Some(Rc::clone(&course)));
        Ok(course)
    }

    fn stage(&self, chapter: usize, index: usize) -> Result<&course::Stage> {
        let stage = self.chapters.get(chapter).and_then(|chapter| chapter.stages.get(index));
        Ok(stage.ok_or(Refusal::NoSuchStage)?)
    }
}

/// A chapter, as the list of contents shows it.
#[derive(Serialize, Tsify)]
pub struct Chapter {
    /// Its name in links and in stored progress.
    name: &'static str,
    title: String,
    about: String,
    /// How many stages it has.
    length: usize,
}

/// The chapters of the setting's course. It fails if the routine has no coach.
pub fn chapters(setting: Setting) -> Result<Vec<Chapter>> {
    let course = Course::of(setting)?;
    let listed = course.chapters.iter().map(|chapter| Chapter {
        name: chapter.name,
        title: chapter.title.to_string(),
        about: chapter.about.to_string(),
        length: chapter.stages.len(),
    });
    Ok(listed.collect())
}

/// The library's `Stage`, with its cards named.
#[derive(Serialize, Tsify)]
pub struct Stage {
    invitation: Option<Vec<Span>>,
    figure: Option<Figure>,
    task: Task,
    explanation: Vec<Scene>,
}

/// What the learner does in a stage. All but the first are the library's experiments.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case", tag = "kind")]
enum Task {
    Question {
        question: Question,
    },
    /// Pick `count` of these cards.
    AvoidPair {
        cards: Vec<Card>,
        count: usize,
    },
    /// Move two cards round the circle, which the observation's figure has.
    SpreadApart {
        cards: Vec<Card>,
    },
    /// Lay these cards in every order.
    FindOrders {
        cards: Vec<Card>,
    },
}

impl Task {
    fn new(deck: &Deck, task: &course::Task) -> Self {
        match task {
            course::Task::Question(question) => Self::Question { question: (&**question).into() },
            course::Task::Experiment(Experiment::AvoidPair { groups }) => {
                let mut cards = Vec::from_iter(groups.iter().flat_map(|group| group.cards.clone()));
                cards.sort_unstable();
                Self::AvoidPair { cards: Card::all(deck, &cards), count: groups.len() + 1 }
            }
            course::Task::Experiment(Experiment::SpreadApart { circle }) => {
                Self::SpreadApart { cards: Card::all(deck, circle) }
            }
            course::Task::Experiment(Experiment::FindOrders { cards }) => {
                Self::FindOrders { cards: Card::all(deck, cards) }
            }
        }
    }
}

/// One stage of the setting's course.
pub fn stage(setting: Setting, chapter: usize, index: usize) -> Result<Stage> {
    let course = Course::of(setting)?;
    let deck = &course.deck;
    let stage = course.stage(chapter, index)?;
    Ok(Stage {
        invitation: stage.invitation.as_ref().map(|words| Span::all(deck, words)),
        figure: stage.figure.as_ref().map(|figure| Figure::new(deck, figure)),
        task: Task::new(deck, &stage.task),
        explanation: Scene::all(deck, &stage.explanation),
    })
}

/// Marks a try at a stage's question. With no text, the learner has asked to be shown the answer.
pub fn try_stage(
    setting: Setting,
    chapter: usize,
    index: usize,
    text: Option<String>,
) -> Result<Marked> {
    let course = Course::of(setting)?;
    let course::Task::Question(question) = &course.stage(chapter, index)?.task else {
        return Err(Refusal::NoSuchStage.into());
    };
    match text {
        Some(text) => Ok(Marked::new(question, &text)?.0),
        None => Marked::of_solution(question),
    }
}

/// The library's `Observation`, with its cards named.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    remark: Vec<Span>,
    figure: Figure,
    is_enough: bool,
}

/// What the learner's tries at a stage's experiment show. Each try is the text of some cards.
pub fn observe(
    setting: Setting,
    chapter: usize,
    index: usize,
    tries: Vec<String>,
) -> Result<Observation> {
    let course = Course::of(setting)?;
    let deck = &course.deck;
    let course::Task::Experiment(experiment) = &course.stage(chapter, index)?.task else {
        return Err(Refusal::NoSuchStage.into());
    };
    let mut tried_cards = Vec::new();
    for text in &tries {
        tried_cards.push(deck.read(text)?);
    }
    let observation = experiment.observe(&tried_cards);
    Ok(Observation {
        remark: Span::all(deck, &observation.remark),
        figure: Figure::new(deck, &observation.figure),
        is_enough: observation.is_enough,
    })
}

/// A few hands that show each of the routine's cases between them, the rarest first. There are none
/// for a routine that has no coach.
pub fn examples(setting: Setting, seed: String) -> Result<Vec<Vec<Card>>> {
    let routine = setting.routine(FIRST_ROUND)?;
    let hands = example_hands(&routine, read_number(&seed, NumberField::Seed)?);
    Ok(hands.iter().map(|hand| Card::all(routine.trick().deck(), hand)).collect())
}
