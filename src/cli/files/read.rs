//! Reading a file whole, or a line at a time as it arrives.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use cheney::unstable::read::Lines;

use crate::cli::report::{CommandError, Result};

/// The size of one read. It is more than a pipe holds, so only a file fills it, and the next part
/// of a file comes at once. After a shorter read, the next may have to wait.
const CHUNK_BYTES: usize = 1 << 17;

/// How a zip archive starts. The files of Excel, Word and LibreOffice are zip archives.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

fn cant_read(name: impl Display, error: &io::Error) -> CommandError {
    CommandError::system(format_args!("read {name}"), error)
}

/// Opens a file for reading. Unlike that of `File::open`, the error names the file.
pub fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(|error| cant_read(path.display(), &error))
}

/// Reads a whole file, unless it has more than `limit` bytes. `kind`, such as "a plan file", is for
/// the error in that case.
pub fn read_at_most(path: &Path, limit: usize, kind: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to show that the file is too large.
    open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| cant_read(path.display(), &error))?;
    if bytes.len() > limit {
        let help = format!("{kind} holds at most {} MiB", limit >> 20);
        return Err(CommandError::usage(format_args!("{} is too large", path.display()), &help));
    }
    Ok(bytes)
}

/// What [`each_line`] reports.
pub enum LineEvent<'a> {
    /// A line, with its number from 1.
    Line(usize, &'a str),
    /// The number of the first line with bytes that aren't text. That line itself may be reported
    /// before or after this event.
    NotText(usize),
    /// All that has arrived is read, and more may be a long time coming.
    Waiting,
}

/// Reads the input to its end, and tells `on_event` of each line. Errors call the input `name`.
pub fn each_line(
    name: &str,
    mut input: impl Read,
    mut on_event: impl FnMut(LineEvent) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines::default();
    let mut line_number = 0;
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        let chunk = match input.read(&mut buffer) {
            Ok(length) => &buffer[..length],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(cant_read(name, &error)),
        };
        if line_number == 0 && chunk.starts_with(ZIP_SIGNATURE) {
            let message = format_args!("{name} is a spreadsheet or a document, not plain text");
            return Err(CommandError::usage(message, "save it as CSV or as text"));
        }
        let was_all_text = lines.first_bad_line().is_none();
        // An empty chunk tells `lines` that the input has ended.
        lines.feed(chunk, |line| {
            line_number += 1;
            on_event(LineEvent::Line(line_number, line))
        })?;
        if was_all_text && let Some(bad_line) = lines.first_bad_line() {
            on_event(LineEvent::NotText(bad_line))?;
        }
        if chunk.is_empty() {
            return Ok(());
        }
        if chunk.len() < CHUNK_BYTES {
            on_event(LineEvent::Waiting)?;
        }
    }
}
