//! Opening and saving the files that flags name: rules, decks and plans.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use cheney::{
    Deck, Error, Plan, Routine, Rules, Style,
    unstable::{
        limits,
        read::{DeckFile, Lines, decode_toml},
        routines::{built_in, load},
        text::plural,
    },
};

use crate::cli::report::{Failure, Result, Source, note};

fn cant_read(name: impl std::fmt::Display, error: &io::Error) -> Failure {
    Failure::system(format_args!("read {name}"), error)
}

pub fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(|error| cant_read(path.display(), &error))
}

fn read_at_most(path: &Path, limit: usize, what: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| cant_read(path.display(), &error))?;
    if bytes.len() > limit {
        let help = format!("{what} holds at most {} MiB", limit >> 20);
        return Err(Failure::usage(format_args!("{} is too large", path.display()), &help));
    }
    Ok(bytes)
}

/// What [`each_line`] reports.
pub enum Event<'a> {
    /// A line, with its number from 1.
    Line(usize, &'a str),
    /// The line of this number, which has been given or is still to come, is the first with bytes
    /// that aren't text.
    NotText(usize),
    /// All that has arrived is read, and more may be a long time coming.
    Waiting,
}

pub fn each_line(
    name: &str,
    mut input: impl Read,
    mut each: impl FnMut(Event) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines::default();
    let mut number = 0;
    // This is more than a pipe holds, so only a file fills it, and a file's next part comes at once.
    let mut bytes = vec![0; 1 << 17];
    loop {
        let length = match input.read(&mut bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read.map_err(|error| cant_read(name, &error))?,
        };
        if number == 0 && bytes[..length].starts_with(b"PK\x03\x04") {
            let message = format_args!("{name} is a spreadsheet or a document, not plain text");
            return Err(Failure::usage(message, "save it as CSV or as text"));
        }
        let was_text = lines.first_bad_line().is_none();
        lines.feed(&bytes[..length], |line| {
            number += 1;
            each(Event::Line(number, line))
        })?;
        if let (true, Some(line)) = (was_text, lines.first_bad_line()) {
            each(Event::NotText(line))?;
        }
        if length == 0 {
            return Ok(());
        }
        if length < bytes.len() {
            each(Event::Waiting)?;
        }
    }
}

fn read_toml(path: &Path, what: &str) -> Result<String> {
    decode_toml(&read_at_most(path, limits::RULES_BYTES, what)?)
        .map_err(|error| in_file(path, &error))
}

/// An error about a file as a whole.
fn in_file(path: &Path, error: &Error) -> Failure {
    let message = format_args!("{}: {}", path.display(), error.message());
    Failure::usage(message, error.help().unwrap_or_default())
}

/// A preset by its name, or else a rules file by its path.
pub fn rules(name: &Path) -> Result<Rules> {
    let is_bare = name.extension().is_none() && name.components().count() <= 1;
    match Rules::preset(&name.to_string_lossy()) {
        Ok(preset) if name.is_file() && rules_file(name).is_ok_and(|file| file != preset) => {
            let name = name.display();
            let message = format_args!("`{name}` is both a preset and a file of other rules");
            let help = format!("write ./{name} for the file, or rename it to use the preset");
            Err(Failure::usage(message, &help))
        }
        Ok(preset) => Ok(preset),
        Err(error) if is_bare && !name.exists() => Err(error.into()),
        Err(_) => rules_file(name),
    }
}

fn rules_file(name: &Path) -> Result<Rules> {
    let text = read_toml(name, "a rules file")?;
    let source = Source { text: &text, place: Some((&name.to_string_lossy(), 1)) };
    text.parse().map_err(|error| Failure::at(&error, source))
}

/// A routine by its name, or else a routine file by its path, with these rules for its own.
pub fn routine(name: &Path, rules: Option<&Rules>) -> Result<Routine> {
    let is_bare = name.extension().is_none() && name.components().count() <= 1;
    let read = || read_toml(name, "a routine file");
    let text = match built_in(&name.to_string_lossy()) {
        Ok(own)
            if name.is_file()
                && read().is_ok_and(|text| text != own.file && load(&text, None).is_ok()) =>
        {
            let name = name.display();
            let message = format_args!("`{name}` is both a built-in routine and a file of another");
            let help = format!("write ./{name} for the file, or rename it to use the routine");
            return Err(Failure::usage(message, &help));
        }
        Ok(own) => return Ok(load(own.file, rules)?),
        Err(error) if is_bare && !name.exists() => return Err(error.into()),
        Err(_) => read()?,
    };
    let source = Source { text: &text, place: Some((&name.to_string_lossy(), 1)) };
    load(&text, rules).map_err(|error| Failure::at(&error, source))
}

pub fn deck(path: &Path) -> Result<Deck> {
    let (name, mut names) = (path.to_string_lossy(), DeckFile::default());
    each_line(&name, open(path)?, |event| match event {
        Event::Line(number, text) => names
            .line(text)
            .map_err(|error| Failure::at(&error, Source { text, place: Some((&name, number)) })),
        Event::NotText(number) => Err(Failure::usage(
            format_args!("{name}:{number}: this name is not UTF-8 text"),
            "save the file as UTF-8",
        )),
        Event::Waiting => Ok(()),
    })?;
    names.note().into_iter().for_each(|text| note(format_args!("{name}: {text}")));
    let deck = names.finish().map_err(|error| {
        Failure::usage(format_args!("{name}: {error}"), "a deck file lists one name a line")
    })?;
    let first = deck.write(deck.card(0).as_slice(), Style::Short);
    note(format_args!("read {} from {name}; the first is {first}", plural(deck.size(), "name")));
    Ok(deck)
}

pub fn plan(path: &Path) -> Result<Plan> {
    let bytes = read_at_most(path, limits::PLAN_BYTES, "a plan file")?;
    Plan::from_bytes(&bytes).map_err(|error| in_file(path, &error))
}

/// Writes the file whole or not at all. One that is there keeps its mode, and a link stays a link.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes)
        .map_err(|error| Failure::system(format_args!("write {}", path.display()), &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_file() => Some(old.permissions()),
        // A pipe or a device can only be written to.
        Ok(_) => return fs::write(path, bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    if let Ok(target) = path.read_link() {
        return replace(&folder.join(target), bytes);
    }
    // Made as any new file is, where a temporary one would be private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    permissions.into_iter().try_for_each(|old| draft.as_file().set_permissions(old))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path().persist(path)?)
}
