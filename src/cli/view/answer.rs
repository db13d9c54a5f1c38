//! An answer as `assist` and `reveal` print it.

use cheney::{
    Answer, Routine, Style,
    unstable::{
        Role,
        lesson::lesson,
        routines::round,
        row::{Laid, hidden_apart, whole_answer},
        text::LineWriter,
    },
};
use serde_json::json;

use super::lesson::{draw_lesson, plain_lesson};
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
    line_format: LineFormat,

    #[command(flatten)]
    format: JsonOption,
}

/// Which of an answer's cards its plain line has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The row as the assistant knows it, then the hidden cards.
    Whole,
    /// The hidden cards, then the row as the assistant knows it.
    HiddenFirst,
    /// Only the row, as the magician sees it.
    Row,
    /// Only the hidden cards.
    Hidden,
}

impl Part {
    /// The partner whose answer this part is, and whose lesson explains it.
    fn role(self) -> Role {
        if self == Self::Hidden { Role::Magician } else { Role::Assistant }
    }
}

impl AnswerOptions {
    /// A printer for a routine's answers. It refuses a format whose lines wouldn't read back.
    pub fn printer(&self, routine: &Routine, part: Part) -> Result<Printer<'_>> {
        let deck = routine.trick().deck();
        let style = self.style.get();
        self.style.note_if_unused(deck);
        self.line_format.require_readable(routine.trick(), style)?;
        let is_plain = !self.format.json && !self.explain && self.line_format.is_plain();
        Ok(Printer { options: self, style, part, is_plain, writer: LineWriter::new(deck, style) })
    }

    /// Whether the answers are JSON, in which case a command reports its bad lines as JSON too.
    pub fn is_json(&self) -> bool {
        self.format.json
    }
}

/// Prints one part of each answer.
pub struct Printer<'a> {
    options: &'a AnswerOptions,
    style: Style,
    part: Part,
    /// Whether an answer is just a line of cards with commas between them.
    is_plain: bool,
    writer: LineWriter,
}

impl Printer<'_> {
    /// Prints an answer. `line` is the number of the input's line, which JSON gives.
    ///
    /// Plain lines are printed by the million, so only their code is inlined into the caller's loop.
    #[inline(always)]
    pub fn print(&self, routine: &Routine, line: usize, answer: &Answer, output: &mut Output) {
        match self.part {
            Part::Whole if self.is_plain => output.laid_line(&self.writer, whole_answer(answer)),
            Part::Row if self.is_plain => output.seen_line(&self.writer, row_of(answer).row()),
            Part::Hidden if self.is_plain => {
                output.laid_line(&self.writer, Laid::plain(answer.hidden()))
            }
            _ if self.options.format.json => self.print_json(routine, line, answer, output),
            _ => self.print_formatted(routine, answer, output),
        }
    }

    /// Prints the answer as an object on one line, with the lesson in it under `--explain`.
    #[inline(never)]
    fn print_json(&self, routine: &Routine, line: usize, answer: &Answer, output: &mut Output) {
        let deck = routine.trick().deck();
        let row = row_of(answer);
        // Only the whole answer gives the faces of face-down cards.
        let shown = if self.part == Part::Whole { row.placed() } else { row.row().placed() };
        let mut object = json!({ "line": line, "shown": json_placed(deck, &shown, self.style) });
        if self.part != Part::Row {
            object["hidden"] = json_cards(deck, answer.hidden(), self.style);
        }
        if self.options.explain {
            let lesson = lesson(routine, answer, self.part.role());
            object["explanation"] = plain_lesson(&lesson, deck, self.style).into();
        }
        output.line(object);
    }

    /// Prints the line with any separator and label, and then any explanation. The case's number in
    /// the label is the routine's round.
    #[inline(never)]
    fn print_formatted(&self, routine: &Routine, answer: &Answer, output: &mut Output) {
        let deck = routine.trick().deck();
        let apart = Laid::plain(hidden_apart(answer));
        let cards = match self.part {
            Part::Whole => whole_answer(answer).placed(),
            Part::HiddenFirst => [apart.placed(), row_of(answer).placed()].concat(),
            Part::Row => row_of(answer).row().placed(),
            Part::Hidden => Laid::plain(answer.hidden()).placed(),
        };
        output.line(self.options.line_format.write(deck, round(routine), &cards, self.style));
        if self.options.explain {
            let lesson = lesson(routine, answer, self.part.role());
            output.line(format_args!("\n{}", draw_lesson(&lesson, deck, self.style)));
        }
    }
}

/// The shown cards and how they lie, with the faces of face-down cards too.
#[inline]
fn row_of(answer: &Answer) -> Laid<'_> {
    whole_answer(answer).first(answer.shown().len())
}
