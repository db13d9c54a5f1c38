//! Asking for a line: with editing and completion on a terminal, plainly from a pipe.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Read},
};

use cheney::{Deck, Style, unstable::read::Lines};
use rustyline::{
    Behavior, CompletionType, Config, Context, Editor, Helper, completion::Completer,
    error::ReadlineError, highlight::Highlighter, hint::Hinter, history::MemHistory,
    validate::Validator,
};

use crate::cli::{
    journal::Journal,
    report::{Failure, Result, say},
};

pub enum Prompt {
    Terminal(Box<Editor<Names, MemHistory>>),
    Pipe { lines: Box<Lines>, waiting: VecDeque<String>, ended: bool },
}

impl Prompt {
    /// Tab completes the deck's names and these words.
    pub fn new(deck: &Deck, words: &'static [&'static str]) -> Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe {
                lines: Box::default(),
                waiting: VecDeque::new(),
                ended: false,
            });
        }
        let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm);
        let config = config.completion_type(CompletionType::List).build();
        let history = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, history).map_err(terminal_failure)?;
        editor.set_helper(Some(Names { deck: deck.clone(), words }));
        Ok(Self::Terminal(editor.into()))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// The next line that isn't blank or a comment; `None` at the end of the input, or on Ctrl-C.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            match self.any_line(prompt)? {
                Some(line) if line.trim().is_empty() || line.trim_start().starts_with('#') => {}
                line => return Ok(line),
            }
        }
    }

    /// Adds a line to a journal. If that fails on a terminal, as when a spreadsheet has the file
    /// open, the user can put it right and try again, or go on without the line.
    pub fn record(&mut self, journal: &Journal, line: &str) -> Result<()> {
        loop {
            let Err(failure) = journal.append(line) else { return Ok(()) };
            if !self.is_terminal() {
                return Err(failure);
            }
            let status = failure.report();
            say("Close the file if another program has it open, or make room on the disk.");
            match self.any_line("Press Enter to try again, or type `skip` to go on without it: ")? {
                Some(reply) if reply.trim().eq_ignore_ascii_case("skip") => return Ok(()),
                Some(_) => {}
                None => return Err(Failure::new(status, "the last round was not saved", None)),
            }
        }
    }

    fn any_line(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Terminal(editor) => match editor.readline(prompt) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                line => line.map(Some).map_err(terminal_failure),
            },
            Self::Pipe { lines, waiting, ended } => {
                while waiting.is_empty() && !*ended {
                    let mut bytes = [0; 4096];
                    let read = io::stdin().read(&mut bytes);
                    let length = read.map_err(|error| Failure::system("read the input", &error))?;
                    *ended = length == 0;
                    lines.feed(&bytes[..length], |line| {
                        waiting.push_back(line.to_owned());
                        Result::Ok(())
                    })?;
                }
                Ok(waiting.pop_front())
            }
        }
    }
}

fn terminal_failure(error: ReadlineError) -> Failure {
    Failure::system("read from the terminal", &io::Error::other(error))
}

pub struct Names {
    deck: Deck,
    words: &'static [&'static str],
}

impl Completer for Names {
    type Candidate = String;

    /// Completes the longest run of words before the cursor that starts any name.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let cards = (0..self.deck.size().min(10_000)).filter_map(|index| self.deck.card(index));
        let names = cards.map(|card| self.deck.write(&[card], Style::Words));
        let names: Vec<String> = self.words.iter().map(|&word| word.into()).chain(names).collect();
        let starts = line[..cursor].match_indices([' ', ',', ';']).map(|(at, _)| at + 1);
        let found = [0].into_iter().chain(starts).find_map(|start| {
            let typed = line[start..cursor].to_lowercase();
            let fits =
                |name: &&String| name.trim_start_matches('"').to_lowercase().starts_with(&typed);
            let names: Vec<String> = names.iter().filter(fits).cloned().collect();
            (!names.is_empty()).then_some((start, names))
        });
        Ok(found.unwrap_or_default())
    }
}

impl Hinter for Names {
    type Hint = String;
}
impl Highlighter for Names {}
impl Validator for Names {}
impl Helper for Names {}
