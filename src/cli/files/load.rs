//! Loading the rules, routines, decks and plans that flags name.

use std::path::Path;

use cheney::{
    Deck, Error, Plan, Routine, Rules, Style,
    unstable::{
        limits,
        read::{DeckFile, decode_toml},
        routines::{Listed, built_in, load},
        text::plural,
    },
};

use super::read::{LineEvent, each_line, open, read_at_most};
use crate::cli::report::{CommandError, Result, Source, note};

/// What an argument of the form `NAME|FILE` stands for.
enum NameOrFile<T> {
    /// The name of something built in.
    Name(T),
    /// The path of a file.
    File,
    /// Both, and the two differ. To choose either could make partners play by different rules.
    Ambiguous,
}

/// Decides whether an argument is a name or a path. `lookup` is the result of taking it as a name.
/// `file_differs` says whether the file of that name is valid, and holds something else.
fn name_or_file<T>(
    argument: &Path,
    lookup: std::result::Result<T, Error>,
    file_differs: impl FnOnce(&T) -> bool,
) -> Result<NameOrFile<T>> {
    match lookup {
        Ok(named) => {
            if argument.is_file() && file_differs(&named) {
                return Ok(NameOrFile::Ambiguous);
            }
            Ok(NameOrFile::Name(named))
        }
        Err(unknown_name) => {
            // A bare word that names no file is probably a misspelt name, and the error for an
            // unknown name suggests the right one.
            let is_bare_word = argument.extension().is_none() && argument.components().count() <= 1;
            if is_bare_word && !argument.exists() {
                return Err(unknown_name.into());
            }
            Ok(NameOrFile::File)
        }
    }
}

/// A preset by its name, or else a rules file by its path.
pub fn rules(argument: &Path) -> Result<Rules> {
    let name = argument.to_string_lossy();
    let file_differs = |preset: &Rules| rules_file(argument).is_ok_and(|file| file != *preset);
    match name_or_file(argument, Rules::preset(&name), file_differs)? {
        NameOrFile::Name(preset) => Ok(preset),
        NameOrFile::File => rules_file(argument),
        NameOrFile::Ambiguous => Err(CommandError::usage(
            format_args!("`{name}` is both a preset and a file of other rules"),
            &format!("write ./{name} for the file, or rename it to use the preset"),
        )),
    }
}

/// The rules that a `--rules` flag names, if it was given.
pub fn optional_rules(argument: Option<&Path>) -> Result<Option<Rules>> {
    argument.map(rules).transpose()
}

/// The rules in the TOML file at this path, even if the path is also a preset's name.
fn rules_file(path: &Path) -> Result<Rules> {
    let text = read_toml(path, "a rules file")?;
    text.parse().map_err(|error| error_in_toml(path, &text, &error))
}

/// A built-in routine by its name, or else a routine file by its path. Any `rules` replace its own.
pub fn routine(argument: &Path, rules: Option<&Rules>) -> Result<Routine> {
    let name = argument.to_string_lossy();
    let read_file = || read_toml(argument, "a routine file");
    let file_differs = |listed: &Listed| {
        read_file().is_ok_and(|text| text != listed.file && load(&text, None).is_ok())
    };
    match name_or_file(argument, built_in(&name), file_differs)? {
        NameOrFile::Name(listed) => Ok(load(listed.file, rules)?),
        NameOrFile::File => {
            let text = read_file()?;
            load(&text, rules).map_err(|error| error_in_toml(argument, &text, &error))
        }
        NameOrFile::Ambiguous => Err(CommandError::usage(
            format_args!("`{name}` is both a built-in routine and a file of another"),
            &format!("write ./{name} for the file, or rename it to use the routine"),
        )),
    }
}

/// A deck from a file with one name a line. A note says what was read, so that a title which was
/// taken for a card doesn't go unnoticed.
pub fn deck(path: &Path) -> Result<Deck> {
    let name = path.to_string_lossy();
    let mut deck_file = DeckFile::default();
    each_line(&name, open(path)?, |event| match event {
        LineEvent::Line(number, text) => deck_file
            .line(text)
            .map_err(|error| CommandError::at(&error, Source::in_file(&name, number, text))),
        LineEvent::NotText(number) => Err(CommandError::usage(
            format_args!("{name}:{number}: this name is not UTF-8 text"),
            "save the file as UTF-8",
        )),
        LineEvent::Waiting => Ok(()),
    })?;
    if let Some(text) = deck_file.note() {
        note(format_args!("{name}: {text}"));
    }
    let deck = deck_file.finish().map_err(|error| {
        CommandError::usage(format_args!("{name}: {error}"), "a deck file lists one name a line")
    })?;
    let first = deck.write(deck.card(0).as_slice(), Style::Short);
    note(format_args!("read {} from {name}; the first is {first}", plural(deck.size(), "name")));
    Ok(deck)
}

/// A plan that `cheney plan` saved.
pub fn plan(path: &Path) -> Result<Plan> {
    let bytes = read_at_most(path, limits::PLAN_BYTES, "a plan file")?;
    Plan::from_bytes(&bytes).map_err(|error| error_about_file(path, &error))
}

/// The text of a TOML file. `kind`, such as "a rules file", is for the error if it is too large.
fn read_toml(path: &Path, kind: &str) -> Result<String> {
    let bytes = read_at_most(path, limits::RULES_BYTES, kind)?;
    decode_toml(&bytes).map_err(|error| error_about_file(path, &error))
}

/// An error that may point at a place in the file's text.
fn error_in_toml(path: &Path, text: &str, error: &Error) -> CommandError {
    let first_line = 1;
    CommandError::at(error, Source::in_file(&path.to_string_lossy(), first_line, text))
}

/// An error about a file as a whole.
fn error_about_file(path: &Path, error: &Error) -> CommandError {
    let message = format_args!("{}: {}", path.display(), error.message());
    CommandError::usage(message, error.help().unwrap_or_default())
}
