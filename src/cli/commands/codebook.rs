//! `cheney codebook`: checks or finishes a strategy that is written out hand by hand.
//!
//! `view/codebook.rs` defines the faults that a codebook can have, and words them.

use cheney::unstable::{codebook::Codebook, row::Laid, text::LineWriter};

use crate::cli::{
    codebook,
    help::main_flags,
    input::InputOptions,
    options::{AnyTrickOptions, JsonOption, StyleOption, hide_variants_but},
    output::{Output, print_verdict},
    report::{Result, Status},
    view::codebook::CodebookView,
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney codebook finish --deck 8 --hand 3 '1 2 3 -> 3 1' > ours.txt
  $ cheney reveal --deck 8 --hand 3 --codebook ours.txt 3 1
  2")]
pub struct CodebookCommand {
    #[command(subcommand)]
    action: CodebookAction,
}

#[derive(clap::Subcommand)]
enum CodebookAction {
    /// Say whether every hand has a row of its own, and if not what is wrong
    #[command(before_help = "\
Example:
  $ printf '1 2 -> 1\\n2 3 -> 2\\n1 3 -> 3\\n' | cheney codebook check --deck 3 --hand 2
  whole: each of the 3 hands has a row of its own")]
    Check(CodebookOptions),

    /// Print a whole codebook that keeps every line given, or the proof that there is none
    #[command(before_help = "\
Example:
  $ cheney codebook finish --deck 3 --hand 2 '1 2 -> 1'
  1,2
  3,1
  2,3")]
    Finish(CodebookOptions),
}

#[derive(clap::Args)]
#[command(mut_args(hide_variants_but(&["unordered"])))]
#[command(mut_args(main_flags(&["file", "deck", "hand", "show"])))]
struct CodebookOptions {
    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: AnyTrickOptions,
}

impl CodebookCommand {
    /// Reads the codebook from the input, and then checks or finishes it.
    pub fn run(self) -> Result {
        let (CodebookAction::Check(options) | CodebookAction::Finish(options)) = &self.action;
        let trick = options.trick.trick()?;
        options.style.note_if_unused(trick.deck());
        let book = codebook::read(&trick, &options.input)?;
        let view = CodebookView { deck: trick.deck(), style: options.style.get() };
        match self.action {
            CodebookAction::Check(_) => check(&book, view, options.format.json),
            CodebookAction::Finish(_) => finish(book, view, options.format.json),
        }
    }
}

/// Prints the codebook's faults. The status is yes only if every hand has a row of its own.
fn check(book: &Codebook, view: CodebookView, is_json: bool) -> Result {
    if is_json {
        print_verdict(view.json_faults(book))?;
    } else {
        print_verdict(view.all_faults(book))?;
    }
    Ok(Status::yes_if(book.is_whole()))
}

/// Prints a whole codebook that keeps the lines given, or else why there is none.
fn finish(mut book: Codebook, view: CodebookView, is_json: bool) -> Result {
    if !book.is_sound() {
        // The given lines have faults of their own. The text leaves out the missing hands, since
        // adding them is this command's job.
        if is_json {
            print_verdict(view.json_faults(&book))?;
        } else {
            print_verdict(view.clashes_and_strays(&book))?;
        }
        return Ok(Status::No);
    }
    if let Err(shortage) = book.finish() {
        if is_json {
            print_verdict(view.json_shortage(&shortage))?;
        } else {
            print_verdict(view.shortage(&shortage))?;
        }
        return Ok(Status::No);
    }
    print_lines(&book, view, is_json)?;
    Ok(Status::Yes)
}

/// Prints every line of a finished codebook: the row, and then the hidden cards.
fn print_lines(book: &Codebook, view: CodebookView, is_json: bool) -> Result<()> {
    let mut output = Output::default();
    let writer = LineWriter::new(view.deck, view.style);
    for line in book.lines() {
        if is_json {
            output.line(view.json_line(&line));
        } else {
            output.laid_line(&writer, Laid::plain(line.answer.cards()));
        }
        output.flush_if_full()?;
    }
    output.flush()
}
