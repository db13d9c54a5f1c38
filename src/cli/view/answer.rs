//! An answer as `assist` and `reveal` print it.

use cheney::{
    Answer, Routine,
    unstable::{
        Role,
        lesson::lesson,
        routines::round,
        row::{Laid, laid},
    },
};
use serde_json::json;

use super::lesson::{draw, plain_lesson};
use crate::cli::{
    format::LineFormat,
    options::{JsonOption, StyleOption},
    output::{Output, json_cards, json_placed},
    report::Result,
};

#[derive(clap::Args)]
pub struct AnswerOptions {
    /// Show the steps
    #[arg(long, help_heading = "Output")]
    explain: bool,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    line: LineFormat,

    #[command(flatten)]
    format: JsonOption,
}

/// Which of an answer's cards its plain line has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    HiddenFirst,
    Row,
    Hidden,
}

impl Part {
    /// Who prints it.
    fn role(self) -> Role {
        if self == Self::Hidden { Role::Magician } else { Role::Assistant }
    }
}

impl AnswerOptions {
    pub fn check(&self, routine: &Routine) -> Result<()> {
        self.style.check(routine.trick().deck());
        self.line.check(routine.trick(), self.style.get())
    }

    pub fn is_json(&self) -> bool {
        self.format.json
    }

    #[inline(always)]
    pub fn print(
        &self,
        routine: &Routine,
        line: usize,
        answer: &Answer,
        part: Part,
        output: &mut Output,
    ) {
        let (deck, style) = (routine.trick().deck(), self.style.get());
        let (whole, row) = (laid(answer), || laid(answer).first(answer.shown().len()));
        if self.format.json {
            return self.print_json(routine, line, answer, part, output);
        }
        match (part, self.line.is_plain()) {
            (Part::Whole, true) => output.laid(deck, whole, style),
            (Part::Row, true) => output.seen(deck, row().row(), style),
            (Part::Hidden, true) => output.laid(deck, Laid::plain(answer.hidden()), style),
            _ => self.print_shaped(routine, answer, part, output),
        }
        if self.explain {
            self.print_lesson(routine, answer, part, output);
        }
    }

    #[inline(never)]
    fn print_lesson(&self, routine: &Routine, answer: &Answer, part: Part, output: &mut Output) {
        let steps = lesson(routine, answer, part.role());
        output.line(format_args!(
            "\n{}",
            draw(&steps, routine.trick().deck(), self.style.get(), true)
        ));
    }

    #[inline(never)]
    fn print_json(
        &self,
        routine: &Routine,
        line: usize,
        answer: &Answer,
        part: Part,
        output: &mut Output,
    ) {
        let (deck, style) = (routine.trick().deck(), self.style.get());
        let row = laid(answer).first(answer.shown().len());
        let shown = if part == Part::Whole { row.placed() } else { row.row().placed() };
        let mut object = json!({ "line": line, "shown": json_placed(deck, &shown, style) });
        if part != Part::Row {
            object["hidden"] = json_cards(deck, answer.hidden(), style);
        }
        if self.explain {
            object["explanation"] =
                plain_lesson(&lesson(routine, answer, part.role()), deck, style).into();
        }
        output.line(object);
    }

    #[inline(never)]
    fn print_shaped(&self, routine: &Routine, answer: &Answer, part: Part, output: &mut Output) {
        let (row, hidden) =
            (laid(answer).first(answer.shown().len()), Laid::plain(answer.hidden()));
        let cards = match part {
            Part::Whole => laid(answer).placed(),
            Part::HiddenFirst => [hidden.placed(), row.placed()].concat(),
            Part::Row => row.row().placed(),
            Part::Hidden => hidden.placed(),
        };
        let deck = routine.trick().deck();
        output.line(self.line.line(deck, round(routine), &cards, self.style.get()));
    }
}
