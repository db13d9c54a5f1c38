use cheney::unstable::{codebook::Codebook as Book, row::Laid, text::LineWriter};

use crate::cli::{
    codebook::read,
    input::InputOptions,
    options::{AnyTrickOptions, JsonOption, StyleOption},
    output::{Output, print_verdict},
    report::{Result, Status},
    view::codebook::Teller,
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney codebook finish --deck 8 --hand 3 '1 2 3 -> 3 1' > ours.txt
  $ cheney reveal --deck 8 --hand 3 --codebook ours.txt 3 1
  2")]
pub struct Codebook {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Say whether every hand has a row of its own, and if not what is wrong
    #[command(before_help = "\
Example:
  $ printf '1 2 -> 1\\n2 3 -> 2\\n1 3 -> 3\\n' | cheney codebook check --deck 3 --hand 2
  whole: each of the 3 hands has a row of its own")]
    Check(Options),

    /// Print a whole codebook that keeps every line given, or the proof that there is none
    #[command(before_help = "\
Example:
  $ cheney codebook finish --deck 3 --hand 2 '1 2 -> 1'
  1,2
  3,1
  2,3")]
    Finish(Options),
}

#[derive(clap::Args)]
struct Options {
    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: AnyTrickOptions,
}

impl Codebook {
    pub fn run(self) -> Result {
        let (Action::Check(options) | Action::Finish(options)) = &self.action;
        let trick = options.trick.trick()?;
        options.style.check(trick.deck());
        let (mut book, teller) =
            (read(&trick, &options.input)?, Teller(trick.deck(), options.style.get()));
        let (is_check, is_json) = (matches!(self.action, Action::Check(_)), options.format.json);
        let text = match is_check || !book.is_sound() {
            true if is_json => teller.json_faults(&book).to_string(),
            true => teller.faults(&book, is_check),
            false => match book.finish() {
                Ok(()) => return print_lines(&book, teller, is_json),
                Err(shortage) if is_json => teller.json_shortage(&shortage).to_string(),
                Err(shortage) => teller.shortage(&shortage),
            },
        };
        print_verdict(text).map(|()| Status::yes_if(book.is_whole()))
    }
}

fn print_lines(book: &Book, teller: Teller, is_json: bool) -> Result {
    let mut output = Output::default();
    let writer = LineWriter::new(teller.0, teller.1);
    for line in book.lines() {
        match is_json {
            true => output.line(teller.json_line(&line)),
            false => output.laid(&writer, Laid::plain(line.answer.cards())),
        }
        output.relieve()?;
    }
    output.flush().map(|()| Status::Yes)
}
