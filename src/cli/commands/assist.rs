//! `cheney assist`: lays a row for each hand.

use cheney::{
    Answer, Error, Routine,
    unstable::{
        read::{Entry, Want},
        routines::assist_reusing,
    },
};

use crate::cli::{
    help::main_flags,
    input::{BadLine, Handler, InputOptions, batch_for},
    options::RoutineOptions,
    output::Output,
    report::Result,
    view::answer::{AnswerOptions, Part, Printer},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney assist 7H 2D 6D 5C 6C
  5C,2D,6D,7H,6C")]
#[command(mut_args(main_flags(&["file", "explain", "routine", "rules", "language"])))]
pub struct AssistCommand {
    #[command(flatten)]
    input: InputOptions,

    /// Leave out the hidden cards
    #[arg(long, help_heading = "Output")]
    row_only: bool,

    /// Print the hidden cards before the shown ones
    #[arg(long, conflicts_with_all = ["row_only", "json"], help_heading = "Output")]
    hidden_first: bool,

    /// Print every valid answer, the default first, with a blank line between hands
    #[arg(long, help_heading = "Output")]
    all: bool,

    #[command(flatten)]
    view: AnswerOptions,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl AssistCommand {
    /// Prints an answer for each hand of the input.
    pub fn run(self) -> Result {
        let routine = self.routine.load()?;
        let batch = batch_for(&routine, Want::Hands);
        let printer = self.view.printer(&routine, self.part())?;
        let mut handler = AssistHandler {
            options: &self,
            routine,
            printer,
            is_first_case: true,
            reusable_answer: None,
        };
        self.input.run(batch, BadLine::json_if(self.view.is_json()), &mut handler)
    }

    /// Which of an answer's cards the flags ask to print, and in what order.
    fn part(&self) -> Part {
        if self.row_only {
            Part::Row
        } else if self.hidden_first {
            Part::HiddenFirst
        } else {
            Part::Whole
        }
    }
}

/// Answers each hand of the input.
struct AssistHandler<'a> {
    options: &'a AssistCommand,
    routine: Routine,
    printer: Printer<'a>,
    is_first_case: bool,
    /// The last answer. The next one reuses its buffer, which saves an allocation for each hand.
    /// Under `--all` it stays `None`.
    reusable_answer: Option<Answer>,
}

impl Handler for AssistHandler<'_> {
    /// Under `--all`, puts a blank line between the answers to one hand and those to the next.
    #[inline]
    fn before_case(&mut self, _text: &str, output: &mut Output) {
        if self.options.all {
            if !self.is_first_case && !self.options.view.is_json() {
                output.line("");
            }
            self.is_first_case = false;
        }
    }

    /// Prints the answer for one hand, or under `--all` every valid one.
    #[inline(always)]
    fn answer(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error> {
        self.routine.set_round(entry.round);
        let Some(answer) = &mut self.reusable_answer else {
            return self.answer_without_reuse(line, entry, output);
        };
        assist_reusing(&self.routine, &entry.cards, answer)?;
        self.printer.print(&self.routine, line, answer, output);
        Ok(())
    }
}

impl AssistHandler<'_> {
    /// Answers the first hand, or any hand under `--all`. It is kept out of the loop over the
    /// lines.
    #[inline(never)]
    fn answer_without_reuse(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error> {
        if self.options.all {
            for answer in &self.routine.assist_all(&entry.cards)? {
                self.printer.print(&self.routine, line, answer, output);
            }
        } else {
            let answer = self.routine.assist(&entry.cards)?;
            self.printer.print(&self.routine, line, &answer, output);
            self.reusable_answer = Some(answer);
        }
        Ok(())
    }
}
