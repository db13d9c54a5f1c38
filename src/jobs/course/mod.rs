//! The course, which takes a newcomer from nothing to whole rounds in both roles.
//!
//! It is built from a routine's teaching units, so it follows the rules in force and knows no
//! method. Each skill has a chapter, and a chapter is a few stages. For the classic trick, the
//! chapter on counting is:
//!
//! 1. An experiment: try to move two cards more than six steps apart. Then the learner is told why
//!    that can't be done.
//! 2. Which of this pair do you hide?
//! 3. The same, for a pair whose count passes the king. That is a new idea, so it is explained
//!    afterwards.
//! 4. The magician's count, without passing the king and then with it.
//!
//! The last two chapters are whole rounds, one for each role.

pub(crate) mod experiment;

use std::{collections::BTreeSet, num::NonZeroU64};

use super::{
    question::Question,
    setup::coach_of,
    situations::{SHUFFLING_STREAM, Situations},
};
use crate::{
    cards::Hand,
    catalogue::{Caption, caption},
    error::Result,
    interface::{Coach, Experiment, Idea, Role, Skill},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
    routine::Routine,
    trick::deal::Random,
};

/// The course always has the same hands, so that a learner who comes back finds it unchanged.
const SEED: u64 = 1950;
/// A chapter asks each role at least this many questions, even if its skill has one subcase.
const FEWEST_QUESTIONS: usize = 2;
/// It asks each role no more than this many, however many subcases there are.
const MOST_QUESTIONS: usize = 3;
/// How many whole rounds each role plays.
const ROUNDS: usize = 5;

/// A few minutes on one skill, or on one role's whole rounds.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// Its name in links and in stored progress, which never changes: a skill's, or a role's.
    pub name: &'static str,
    /// Its heading.
    pub title: Caption,
    /// A few words on what it teaches.
    pub about: Caption,
    /// The things to try, the easiest first.
    pub stages: Vec<Stage>,
}

/// One thing to try.
#[derive(Clone, Debug)]
pub struct Stage {
    /// What is said first, if the stage brings in a new idea.
    pub invitation: Option<CardPhrase>,
    /// Something to look at while trying.
    pub figure: Option<Figure>,
    /// What the learner does.
    pub task: Task,
    /// What the learner is told after trying. It is empty unless the idea is new.
    pub explanation: Vec<Scene>,
}

/// What a learner does in a stage.
#[derive(Clone, Debug)]
pub enum Task {
    /// Plays with something, to find an idea out.
    Experiment(Experiment),
    /// Answers a question, with as many tries as it takes.
    Question(Box<Question>),
}

impl Stage {
    /// A question on ideas that the learner has met.
    fn plain(question: Question) -> Self {
        let task = Task::Question(Box::new(question));
        Self { invitation: None, figure: None, task, explanation: Vec::new() }
    }

    /// A stage that brings in an idea, by the idea's experiment if it has one, and otherwise by the
    /// question.
    fn introducing(idea: Idea, question: Question) -> Self {
        let Idea { invitation, figure, experiment, explanation, .. } = idea;
        let task = experiment.map_or(Task::Question(Box::new(question)), Task::Experiment);
        Self { invitation: Some(invitation), figure, task, explanation }
    }
}

/// A routine's chapters, in order. Fails if the routine has no coach.
pub fn course(routine: &Routine) -> Result<Vec<Chapter>> {
    let coach = coach_of(routine)?;
    let mut writer = Writer {
        routine,
        coach,
        assistant: Situations::survey(routine, Role::Assistant, SEED),
        magician: Situations::survey(routine, Role::Magician, SEED + 1),
    };
    let mut chapters = Vec::new();
    for skill in coach.syllabus() {
        chapters.push(writer.chapter_on(skill));
    }
    chapters.push(writer.whole_rounds(Role::Magician));
    chapters.push(writer.whole_rounds(Role::Assistant));
    Ok(chapters)
}

/// Deals the hands for a course, and makes its chapters from them.
struct Writer<'a> {
    routine: &'a Routine,
    coach: &'a dyn Coach,
    assistant: Situations,
    magician: Situations,
}

impl Writer<'_> {
    fn situations(&mut self, role: Role) -> &mut Situations {
        match role {
            Role::Assistant => &mut self.assistant,
            Role::Magician => &mut self.magician,
        }
    }

    /// The question for a chapter's next stage. Each stage is one round later than the one before,
    /// so that a key which moves from round to round is seen to move.
    fn question(
        &self,
        earlier: &[Stage],
        hand: &Hand,
        role: Role,
        skill: Option<Skill>,
    ) -> Option<Question> {
        let mut routine = self.routine.clone();
        routine.set_round(NonZeroU64::MIN.saturating_add(earlier.len() as u64));
        Question::new(&routine, hand, role, skill)
    }

    /// The chapter on one skill: the assistant's questions, and then the magician's.
    fn chapter_on(&mut self, skill: Skill) -> Chapter {
        let mut draft = Draft::default();
        for role in [Role::Assistant, Role::Magician] {
            let subcases = self.situations(role).subcases(skill);
            let mut subcases = draft.choose_subcases(&subcases);
            // The assistant has met the ideas in order. The magician mustn't be able to guess what
            // comes next.
            if role == Role::Magician {
                Random::new(SEED, SHUFFLING_STREAM).shuffle(&mut subcases);
            }
            for subcase in subcases {
                // An experiment's explanation shows a round, so the question after it needs another.
                if self.add_stage(&mut draft, role, skill, subcase) == Some(Added::Experiment) {
                    self.add_stage(&mut draft, role, skill, subcase);
                }
            }
        }
        Chapter { name: skill.name, title: skill.title, about: skill.about, stages: draft.stages }
    }

    /// Deals a drill on one subcase of a skill, and adds a stage for it. The result is `None` if
    /// the course leaves that drill out.
    fn add_stage(
        &mut self,
        draft: &mut Draft,
        role: Role,
        skill: Skill,
        subcase: usize,
    ) -> Option<Added> {
        let hand = self.situations(role).drill(skill, subcase)?;
        let question = self.question(&draft.stages, &hand, role, Some(skill))?;
        let idea = self.idea_of(&question, skill)?;
        let stage = if draft.ideas.insert(idea.name) {
            Stage::introducing(idea, question)
        } else {
            Stage::plain(question)
        };
        let added = match stage.task {
            Task::Experiment(_) => Added::Experiment,
            Task::Question(_) => Added::Question,
        };
        draft.subcases.insert(subcase);
        draft.stages.push(stage);
        Some(added)
    }

    /// The idea that a drill is about, or `None` if the course leaves the drill out.
    fn idea_of(&self, question: &Question, skill: Skill) -> Option<Idea> {
        let unit = self.coach.unit(skill, &question.case())?;
        unit.is_in_course().then(|| unit.idea())
    }

    /// The chapter in which one role plays whole rounds. It starts with an ordinary hand, which is
    /// worked through afterwards, and ends with the rarest.
    fn whole_rounds(&mut self, role: Role) -> Chapter {
        let situations = self.situations(role);
        let mut hands = situations.covering_hands(ROUNDS - 1);
        hands.resize_with(ROUNDS - 1, || situations.any_hand());
        // With only one valid answer, the working that follows is sure to be the learner's own.
        let has_one_answer = |question: &Question| {
            question.routine.assist_all(&question.hand).is_ok_and(|answers| answers.len() == 1)
        };
        let first_hand = situations.hand_for(None, has_one_answer);
        hands.push(first_hand.unwrap_or_else(|| situations.any_hand()));

        let mut stages = Vec::new();
        for hand in hands.iter().rev() {
            stages.extend(self.question(&stages, hand, role, None).map(Stage::plain));
        }
        if let Some(first) = stages.first_mut()
            && let Task::Question(question) = &first.task
        {
            first.explanation = question.lesson().scenes;
            first.invitation = Some(say!(course_first_round, role = role.choice()));
        }
        let (title, about) = match role {
            Role::Assistant => (caption!(course_assistant_title), caption!(course_assistant)),
            Role::Magician => (caption!(course_magician_title), caption!(course_magician)),
        };
        Chapter { name: role.name(), title, about, stages }
    }
}

/// The kind of stage that was added to a chapter.
#[derive(PartialEq, Eq)]
enum Added {
    Experiment,
    Question,
}

/// A chapter that is being written.
#[derive(Default)]
struct Draft {
    stages: Vec<Stage>,
    /// The names of the ideas that have been brought in.
    ideas: BTreeSet<&'static str>,
    /// The subcases that have been asked about.
    subcases: BTreeSet<usize>,
}

impl Draft {
    /// Which of a skill's subcases to ask one role about: first those that the chapter lacks.
    fn choose_subcases(&self, subcases: &[usize]) -> Vec<usize> {
        let mut subcases = subcases.to_vec();
        subcases.sort_by_key(|subcase| self.subcases.contains(subcase));
        let count = subcases.len().clamp(FEWEST_QUESTIONS, MOST_QUESTIONS);
        subcases.into_iter().cycle().take(count).collect()
    }
}
