//! Asking for a line: with editing and completion on a terminal, plainly from a pipe.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Read},
    iter,
};

use cheney::{Deck, Style, unstable::read::Lines};
use rustyline::{
    Behavior, CompletionType, Config, Context, Editor, Helper, completion::Completer,
    error::ReadlineError, highlight::Highlighter, hint::Hinter, history::MemHistory,
    validate::Validator,
};

use crate::cli::{
    journal::Journal,
    report::{CommandError, Result, print_to_stderr},
};

/// Tab completes the names of at most this many cards, since a numbered deck may be huge.
const MOST_COMPLETED_CARDS: u64 = 10_000;

/// Where a game or a practice session gets the user's lines.
pub enum Prompt {
    Terminal(Box<Editor<NameCompleter, MemHistory>>),
    Pipe(Box<PipedLines>),
}

impl Prompt {
    /// A prompt on standard input. On a terminal, Tab completes the deck's names and the `commands`.
    pub fn new(deck: &Deck, commands: &'static [&'static str]) -> Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(Box::default()));
        }
        let config = Config::builder()
            .auto_add_history(true)
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            .build();
        let history = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, history).map_err(terminal_error)?;
        editor.set_helper(Some(NameCompleter { deck: deck.clone(), commands }));
        Ok(Self::Terminal(editor.into()))
    }

    /// Whether a person is typing the lines, and so can use a greeting or be asked a question.
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// The next line that isn't blank or a comment; `None` at the end of the input, or on Ctrl-C.
    /// Only a terminal shows the `prompt`.
    pub fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
        while let Some(line) = self.read_any_line(prompt)? {
            let text = line.trim();
            if !text.is_empty() && !text.starts_with('#') {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Adds a line to a journal. If that fails on a terminal, as when a spreadsheet has the file
    /// open, the user can put it right and try again, or go on without the line.
    pub fn append_or_ask(&mut self, journal: &Journal, line: &str) -> Result<()> {
        while let Err(error) = journal.append(line) {
            if !self.is_terminal() {
                return Err(error);
            }
            let status = error.report();
            print_to_stderr(
                "Close the file if another program has it open, or make room on the disk.",
            );
            match self
                .read_any_line("Press Enter to try again, or type `skip` to go on without it: ")?
            {
                Some(reply) if reply.trim().eq_ignore_ascii_case("skip") => break,
                Some(_) => {}
                None => {
                    return Err(CommandError::new(status, "the last round was not saved", None));
                }
            }
        }
        Ok(())
    }

    /// Like [`Self::read_line`], but gives blank lines and comments too.
    fn read_any_line(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Terminal(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(terminal_error(error)),
            },
            Self::Pipe(lines) => lines.next_line(),
        }
    }
}

/// Converts an error of the line editor.
fn terminal_error(error: ReadlineError) -> CommandError {
    CommandError::system("read from the terminal", &io::Error::other(error))
}

/// The lines of standard input, when it is a pipe or a file.
#[derive(Default)]
pub struct PipedLines {
    /// Turns chunks of bytes into lines of text.
    decoder: Lines,
    /// The lines that have been read, but not yet asked for.
    waiting: VecDeque<String>,
    has_ended: bool,
}

impl PipedLines {
    /// The next line, or `None` at the end of the input. It reads only when no line is waiting,
    /// since the program that writes the input may want our reply before it writes more.
    fn next_line(&mut self) -> Result<Option<String>> {
        while self.waiting.is_empty() && !self.has_ended {
            let mut buffer = [0; 4096];
            let length = io::stdin()
                .read(&mut buffer)
                .map_err(|error| CommandError::system("read the input", &error))?;
            self.has_ended = length == 0;
            self.decoder.feed(&buffer[..length], |line| {
                self.waiting.push_back(line.to_owned());
                Result::Ok(())
            })?;
        }
        Ok(self.waiting.pop_front())
    }
}

/// Completes the names of cards and commands when the user presses Tab.
pub struct NameCompleter {
    deck: Deck,
    commands: &'static [&'static str],
}

impl NameCompleter {
    /// All that Tab can complete: the commands, and then the cards in words.
    fn all_names(&self) -> Vec<String> {
        let commands = self.commands.iter().map(|&command| command.to_owned());
        let cards = (0..self.deck.size().min(MOST_COMPLETED_CARDS))
            .filter_map(|index| self.deck.card(index))
            .map(|card| self.deck.write(&[card], Style::Words));
        commands.chain(cards).collect()
    }
}

impl Completer for NameCompleter {
    type Candidate = String;

    /// Completes the longest run of words before the cursor that starts any name. In `7H queen of s`
    /// that is `queen of s`. Returns where the run starts, and the names that could replace it.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _context: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let names = self.all_names();
        let separators = line[..cursor].match_indices([' ', ',', ';']);
        let word_starts = iter::once(0).chain(separators.map(|(offset, _)| offset + 1));
        for start in word_starts {
            let candidates = names_starting_with(&names, &line[start..cursor]);
            if !candidates.is_empty() {
                return Ok((start, candidates));
            }
        }
        Ok((0, Vec::new()))
    }
}

/// The names that could complete what was typed. Letter case doesn't matter, and nor does the
/// opening quote of a name that is written in quotes.
fn names_starting_with(names: &[String], typed: &str) -> Vec<String> {
    let typed = typed.to_lowercase();
    let fits = |name: &&String| name.trim_start_matches('"').to_lowercase().starts_with(&typed);
    names.iter().filter(fits).cloned().collect()
}

// Rustyline asks for all of these traits, and their defaults do nothing.
impl Hinter for NameCompleter {
    type Hint = String;
}
impl Highlighter for NameCompleter {}
impl Validator for NameCompleter {}
impl Helper for NameCompleter {}
