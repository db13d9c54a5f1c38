//! Putting one practice question to the learner, and reading the reply.

use std::{
    io::{self, IsTerminal},
    time::Instant,
};

use cheney::{
    Deck, Style,
    unstable::{
        diagnose::Diagnosis,
        drill_wording as wording,
        lesson::{Lesson, cue_card},
        practice::{Effort, Question, Record},
        text::write_placed,
    },
};

use super::clock::now;
use crate::cli::{
    journal::Journal,
    output::print,
    prompt::Prompt,
    report::{CommandError, Result, Source},
    view::{self, BAD, BOLD, GOOD, lesson::wrap},
};

/// What can be typed instead of an answer, for Tab to complete.
const COMMANDS: &[&str] = &["hint", "cue", "explain", "skip", "quit", "help"];

/// Text is wrapped to this width, which leaves a margin on a terminal of 80 columns.
const LINE_WIDTH: usize = 79;

/// What the learner did with a question.
pub enum Outcome {
    /// A right answer has no diagnosis.
    Answered {
        diagnosis: Option<Diagnosis>,
        effort: Effort,
    },
    Skipped(Effort),
    Quit,
}

/// Shows questions to the learner, reads the replies, and adds their records to the history.
pub struct Dialogue {
    prompt: Prompt,
    journal: Journal,
    style: Style,
    /// How many questions there will be.
    question_count: u64,
    /// How many have been shown.
    asked_count: u64,
    /// The question that `explain` explains.
    previous_question: Option<Question>,
}

/// The help that a learner has had with one question.
#[derive(Default)]
struct Help {
    hints_given: usize,
    was_given: bool,
}

impl Dialogue {
    pub fn new(deck: &Deck, journal: Journal, style: Style, question_count: u64) -> Result<Self> {
        let prompt = Prompt::new(deck, COMMANDS)?;
        Ok(Self { prompt, journal, style, question_count, asked_count: 0, previous_question: None })
    }

    /// Whether a person is typing, and not a program.
    pub fn is_terminal(&self) -> bool {
        self.prompt.is_terminal()
    }

    /// Shows a question, and reads lines until one answers it, skips it or ends the session.
    pub fn ask(&mut self, question: &Question) -> Result<Outcome> {
        self.asked_count += 1;
        self.show(question)?;
        let outcome = self.read_reply(question);
        self.previous_question = Some(question.clone());
        outcome
    }

    fn read_reply(&mut self, question: &Question) -> Result<Outcome> {
        let mut start = Instant::now();
        let mut help = Help::default();
        while let Some(line) = self.prompt.read_line("> ")? {
            let millis = start.elapsed().as_millis() as u64;
            let effort = Effort { time: now().time, millis, helped: help.was_given };
            // A deck may have a card named like a command, so the line is tried as an answer first.
            let error = match question.mark(&line) {
                Ok(diagnosis) => return Ok(Outcome::Answered { diagnosis, effort }),
                Err(error) => error,
            };
            match line.trim().to_lowercase().as_str() {
                "skip" => return Ok(Outcome::Skipped(effort)),
                "quit" | "exit" => break,
                "help" | "?" => print(help_text())?,
                "hint" => print(self.next_hint(question, &mut help))?,
                "cue" => print(self.cue_card(question, &mut help))?,
                "explain" => {
                    print(self.explanation(&mut help))?;
                    self.show(question)?;
                    // The time spent on the lesson doesn't count against the answer.
                    if help.was_given {
                        start = Instant::now();
                    }
                }
                _ => {
                    CommandError::at(&error, Source::typed(&line)).report();
                }
            }
        }
        Ok(Outcome::Quit)
    }

    /// Adds an answer's record to the history.
    pub fn keep(&mut self, record: &Record) -> Result<()> {
        self.prompt.append_or_ask(&self.journal, &record.line())
    }

    /// Says whether an answer was right and how long it took, and explains a wrong one.
    pub fn give_feedback(
        &self,
        question: &Question,
        diagnosis: Option<&Diagnosis>,
        effort: Effort,
    ) -> Result<()> {
        let Some(diagnosis) = diagnosis else {
            let verdict = format!("{GOOD}{}{GOOD:#}", wording::RIGHT);
            return print(wording::after_right(verdict, effort.millis, effort.helped) + "\n");
        };
        let verdict = format!("{BAD}{}{BAD:#}", wording::WRONG);
        let solution = question.solution(self.style);
        let mut text = wording::after_wrong(verdict, effort.millis, solution) + "\n";
        let indent = "  ";
        let explanation = diagnosis.words().text(question.routine.trick().deck(), self.style);
        for line in wrap(&explanation, LINE_WIDTH - indent.len()) {
            text += &format!("{indent}{line}\n");
        }
        print(text)
    }

    /// Gives the answer to a question that was skipped.
    pub fn give_solution(&self, question: &Question) -> Result<()> {
        print(wording::after_skip(question.solution(self.style)) + "\n")
    }

    /// Prints a question's cards, with a picture on a terminal, and then what to do with them.
    fn show(&self, question: &Question) -> Result<()> {
        let deck = question.routine.trick().deck();
        let heading = self.heading(question);
        let cards = if io::stdout().is_terminal() {
            format!("{BOLD}{heading}{BOLD:#}\n{}", view::cards::draw(deck, &question.cards))
        } else {
            heading
        };
        let mut task = question.prompt.text(deck, self.style);
        if let Some(hint) = wording::how_to_mark(question.form()) {
            task = format!("{task} {hint}");
        }
        print(format_args!("{cards}\n{}", wrapped(&task)))
    }

    /// "3 of 10: 3♦ 7♥ 10♠ 8♦", with the round if that matters.
    fn heading(&self, question: &Question) -> String {
        let deck = question.routine.trick().deck();
        let names: Vec<String> =
            question.cards.iter().map(|&card| write_placed(deck, &[card], self.style)).collect();
        let has_short_names = deck.is_playing_cards() && self.style != Style::Words;
        let names = names.join(if has_short_names { " " } else { ", " });
        let number =
            wording::question_number(self.asked_count, self.question_count, question.round);
        format!("{number}: {names}")
    }

    /// The first of the question's hints that hasn't been given.
    fn next_hint(&self, question: &Question, help: &mut Help) -> String {
        let Some(scene) = question.hints().into_iter().nth(help.hints_given) else {
            return format!("{}\n", wording::NO_MORE_HINTS);
        };
        help.hints_given += 1;
        help.was_given = true;
        let deck = question.routine.trick().deck();
        view::lesson::draw_cue_card(&Lesson::from([scene]), deck, self.style)
    }

    fn cue_card(&self, question: &Question, help: &mut Help) -> String {
        help.was_given = true;
        let card = cue_card(&question.routine).unwrap_or_default();
        view::lesson::draw_cue_card(&card, question.routine.trick().deck(), self.style)
    }

    /// The lesson for the previous question. It shows the method, so it helps with this one too.
    fn explanation(&self, help: &mut Help) -> String {
        let Some(question) = &self.previous_question else {
            return format!("{}\n", wording::NOTHING_TO_EXPLAIN);
        };
        help.was_given = true;
        view::lesson::draw_lesson(&question.lesson(), question.routine.trick().deck(), self.style)
    }
}

/// Text on lines that fit a terminal.
pub fn wrapped(text: &str) -> String {
    wrap(text, LINE_WIDTH).join("\n")
}

/// The reply to `help`: what can be typed in the place of an answer.
fn help_text() -> String {
    let mut text = format!("{}\n", wording::HELP_START);
    for (word, effect) in wording::HELP_LINES {
        text += &format!("  {word:7}  {effect}\n");
    }
    text + &wrapped(&wording::HELP_END.to_string()) + "\n"
}
