//! One session of practice: asking the questions, timing the answers, and recording them.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant, SystemTime},
};

use cheney::{
    Style,
    unstable::{
        Role,
        diagnose::Diagnosis,
        lesson::lesson,
        practice::{Drill, Form, History, Question, subjects},
        text::write_placed,
    },
};
use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::cli::{
    history::HistoryOption,
    options::{RoutineOptions, SeedOption, StyleOption},
    output::print,
    prompt::Prompt,
    report::{CommandError, Result, Source},
    view::{self, BAD, BOLD, GOOD, lesson::wrap, progress},
};

/// What can be typed instead of an answer, for Tab to complete.
const COMMANDS: &[&str] = &["skip", "explain", "quit"];

/// Text is wrapped to this width, which leaves a margin on a terminal of 80 columns.
const LINE_WIDTH: usize = 79;

#[derive(clap::Args)]
pub struct SessionOptions {
    /// Drill one step alone
    #[arg(long, alias = "drill", value_parser = skill_parser())]
    step: Option<String>,

    /// How many questions
    #[arg(long, value_name = "N", default_value = "10")]
    count: u64,

    #[command(flatten)]
    history: HistoryOption,

    #[command(flatten)]
    seed: SeedOption,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

/// The values of `--step`: the skills of every method, each name once.
fn skill_parser() -> PossibleValuesParser {
    let mut skills: Vec<_> = subjects().flat_map(|subject| subject.skills).collect();
    skills.sort_unstable();
    skills.dedup_by_key(|skill| skill.name);
    let values =
        skills.iter().map(|skill| PossibleValue::new(skill.name).help(skill.about.to_string()));
    PossibleValuesParser::new(values)
}

impl SessionOptions {
    /// Runs a session with the learner in this role.
    pub fn run(&self, role: Role) -> Result<()> {
        let routine = self.routine.load()?;
        self.style.note_if_unused(routine.trick().deck());
        let prompt = Prompt::new(routine.trick().deck(), COMMANDS)?;
        let mut drill = Drill::new(routine, role, self.step.as_deref(), self.seed.get()?)?;
        let (journal, earlier_history) = self.history.open()?;
        // The drill favours hands like those that the learner has lately got wrong.
        for record in &earlier_history.records {
            drill.remember(record);
        }
        if prompt.is_terminal() {
            print(format_args!(
                "You are the {role}. Or type `skip`, `explain` (the last one) or `quit`.\n"
            ))?;
        }

        let style = self.style.or(Style::Symbols);
        let mut dialogue =
            Dialogue { prompt, role, style, question_count: self.count, previous_question: None };
        let mut session = History::default();
        for number in 1..=self.count {
            let question = drill.ask()?;
            match dialogue.ask(number, &question)? {
                QuestionOutcome::Quit => break,
                QuestionOutcome::Skipped => {
                    print(format_args!("An answer is {}.\n", question.solution(style)))?;
                }
                QuestionOutcome::Answered { diagnosis, time } => {
                    let millis = time.as_millis() as u64;
                    let record = drill.record(&question, diagnosis.as_ref(), millis, unix_time());
                    dialogue.prompt.append_or_ask(&journal, &record.line())?;
                    print(feedback(&question, diagnosis, record.millis, style))?;
                    session.records.push(record);
                }
            }
            dialogue.previous_question = Some(question);
        }
        if let Some(summary) = progress::summary(&session) {
            print(summary)?;
        }
        Ok(())
    }
}

/// The seconds since 1970, with which a record is dated. The library never reads the clock.
fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// What the learner did with a question.
enum QuestionOutcome {
    /// A right answer has no diagnosis.
    Answered {
        diagnosis: Option<Diagnosis>,
        time: Duration,
    },
    Skipped,
    Quit,
}

/// Shows questions to the learner, and reads the replies.
struct Dialogue {
    prompt: Prompt,
    role: Role,
    style: Style,
    question_count: u64,
    /// The question that `explain` explains.
    previous_question: Option<Question>,
}

impl Dialogue {
    /// Shows a question, and reads lines until one answers it, skips it or ends the session.
    fn ask(&mut self, number: u64, question: &Question) -> Result<QuestionOutcome> {
        self.show(number, question)?;
        let mut start = Instant::now();
        while let Some(line) = self.prompt.read_line("> ")? {
            // A deck may have a card named like a command, so the line is tried as an answer first.
            let error = match question.mark(&line) {
                Ok(diagnosis) => {
                    return Ok(QuestionOutcome::Answered { diagnosis, time: start.elapsed() });
                }
                Err(error) => error,
            };
            match line.trim().to_lowercase().as_str() {
                "skip" => return Ok(QuestionOutcome::Skipped),
                "quit" | "exit" => break,
                "explain" => {
                    print(self.explanation())?;
                    self.show(number, question)?;
                    // The time spent on the lesson doesn't count against the answer.
                    start = Instant::now();
                }
                _ => {
                    CommandError::at(&error, Source::typed(&line)).report();
                }
            }
        }
        Ok(QuestionOutcome::Quit)
    }

    /// Prints a question's cards, with a picture on a terminal, and then what to do with them.
    fn show(&self, number: u64, question: &Question) -> Result<()> {
        let deck = question.routine.trick().deck();
        let heading = self.heading(number, question);
        let cards = if io::stdout().is_terminal() {
            format!("{BOLD}{heading}{BOLD:#}\n{}", view::cards::draw(deck, &question.cards))
        } else {
            heading
        };
        let mut task = question.prompt.text(deck, self.style);
        if let Some(hint) = orientation_hint(question.form()) {
            task = format!("{task} {hint}");
        }
        print(format_args!("{cards}\n{}", wrap(&task, LINE_WIDTH).join("\n")))
    }

    /// "3 of 10: 3♦ 7♥ 10♠ 8♦", with the round if that matters.
    fn heading(&self, number: u64, question: &Question) -> String {
        let deck = question.routine.trick().deck();
        let names: Vec<String> =
            question.cards.iter().map(|&card| write_placed(deck, &[card], self.style)).collect();
        let has_short_names = deck.is_playing_cards() && self.style != Style::Words;
        let names = names.join(if has_short_names { " " } else { ", " });
        match question.round {
            Some(round) => format!("{number} of {}, round {round}: {names}", self.question_count),
            None => format!("{number} of {}: {names}", self.question_count),
        }
    }

    /// The lesson for the previous question.
    fn explanation(&self) -> String {
        let Some(question) = &self.previous_question else {
            return "No question is finished yet.\n".into();
        };
        let lesson = lesson(&question.routine, &question.answer, self.role);
        view::lesson::draw_lesson(&lesson, question.routine.trick().deck(), self.style)
    }
}

/// How to type a card's orientation, if an answer of this form may need one. Only an answer that
/// lays cards from those on the table can.
fn orientation_hint(form: Form) -> Option<&'static str> {
    let Form::FromTable { lies: allowed, .. } = form else { return None };
    match (allowed.down, allowed.turned) {
        (true, true) => Some("Add :down, :turned or both to say how one lies."),
        (true, false) => Some("Add :down to one that lies face down."),
        (false, true) => Some("Add :turned to one that lies sideways."),
        (false, false) => None,
    }
}

/// Says whether an answer was right and how long it took, and explains a wrong one.
fn feedback(
    question: &Question,
    diagnosis: Option<Diagnosis>,
    millis: u64,
    style: Style,
) -> String {
    let time = progress::answer_time(millis);
    let Some(diagnosis) = diagnosis else {
        return format!("{GOOD}Right{GOOD:#}, in {time}.\n");
    };
    let solution = question.solution(style);
    let mut text = format!("{BAD}Wrong{BAD:#}, in {time}. A right answer is {solution}.\n");
    let indent = "  ";
    let explanation = diagnosis.words().text(question.routine.trick().deck(), style);
    for line in wrap(&explanation, LINE_WIDTH - indent.len()) {
        text += &format!("{indent}{line}\n");
    }
    text
}
