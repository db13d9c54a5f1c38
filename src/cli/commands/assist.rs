use cheney::{
    Answer, Error, Routine,
    unstable::{
        read::{Entry, Want},
        routines::assist_over,
    },
};

use crate::cli::{
    input::{BadLine, Handler, InputOptions, batch},
    options::RoutineOptions,
    output::Output,
    report::Result,
    view::answer::{AnswerOptions, Part, Printer},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney assist 7H 2D 6D 5C 6C
  5C,2D,6D,7H,6C
  $ cheney assist --deck 124 --numbered-from 0 --row-only 17 38 62 116 120
  120,62,17,38")]
pub struct Assist {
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

struct Assistant<'a> {
    options: &'a Assist,
    routine: Routine,
    printer: Printer<'a>,
    is_first: bool,
    /// The last answer, whose room the next one takes.
    last: Option<Answer>,
}

impl Assist {
    pub fn run(self) -> Result {
        let routine = self.routine.routine()?;
        let batch = batch(&routine, Want::Hands);
        let whole = if self.hidden_first { Part::HiddenFirst } else { Part::Whole };
        let part = if self.row_only { Part::Row } else { whole };
        let printer = self.view.printer(&routine, part)?;
        let assistant =
            &mut Assistant { options: &self, routine, printer, is_first: true, last: None };
        self.input.run(batch, BadLine::json_if(self.view.is_json()), assistant)
    }
}

impl Handler for Assistant<'_> {
    #[inline]
    fn begin(&mut self, output: &mut Output) {
        if self.options.all && !std::mem::take(&mut self.is_first) && !self.options.view.is_json() {
            output.line("");
        }
    }

    #[inline(always)]
    fn answer(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error> {
        self.routine.set_round(entry.round);
        let Some(answer) = &mut self.last else { return self.answer_afresh(line, entry, output) };
        assist_over(&self.routine, &entry.cards, answer)?;
        self.printer.print(&self.routine, line, answer, output);
        Ok(())
    }
}

impl Assistant<'_> {
    #[inline(never)]
    fn answer_afresh(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error> {
        let answers = match self.options.all {
            true => self.routine.assist_all(&entry.cards)?,
            false => vec![self.last.insert(self.routine.assist(&entry.cards)?).clone()],
        };
        for answer in &answers {
            self.printer.print(&self.routine, line, answer, output);
        }
        Ok(())
    }
}
