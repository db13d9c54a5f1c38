//! Files that only grow, a line at a time: game logs and practice history.
//!
//! Each line is appended in one write, under a lock, and synced before the game goes on. So a crash
//! loses no finished line, and two games can share a file. A write that fails is taken back, since
//! half a line may pass for a whole one: a card `12` that is cut to `1` is still a card.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use cheney::unstable::read::decode;
use encoding_rs::{Encoding, UTF_8};

use crate::cli::{
    files::{self, LineEvent},
    report::{CommandError, Result},
};

/// How much of a file's start is read to find its encoding and its line ends.
const SAMPLE_BYTES: u64 = 1 << 16;

/// A file to add lines to.
pub struct Journal {
    path: PathBuf,
    /// How the file's first line ends. New lines end in the same way.
    line_end: &'static str,
}

impl Journal {
    /// Makes the file if need be, and starts it with `header` if it is empty.
    pub fn open(path: &Path, header: &str) -> Result<Self> {
        let mut journal = Self { path: path.into(), line_end: "\n" };
        let sample = journal.with_locked_file(|file| {
            if file.metadata()?.len() == 0 {
                journal.write_all_or_nothing(file, header)?;
            }
            read_sample(file)
        })?;
        if Encoding::for_bom(&sample).is_some_and(|(encoding, _)| encoding != UTF_8) {
            let message = format!("can't add to {}, which is in UTF-16", path.display());
            return Err(CommandError::usage(message, "save it as UTF-8, or name a new file"));
        }
        let first_line = sample.split(|&byte| byte == b'\n').next().unwrap_or_default();
        if first_line.ends_with(b"\r") {
            journal.line_end = "\r\n";
        }
        Ok(journal)
    }

    /// Gives each line of a file to `on_line`, with its number. Returns the number of the first
    /// line with bytes that aren't text, if there is one.
    ///
    /// It waits while another process is adding a line. Otherwise that line would look cut short,
    /// and on Windows the writer's lock would make the read fail.
    pub fn read(
        path: &Path,
        mut on_line: impl FnMut(usize, &str) -> Result<()>,
    ) -> Result<Option<usize>> {
        let file = files::open(path)?;
        let _ = file.lock_shared();
        let mut first_bad_line = None;
        files::each_line(&path.to_string_lossy(), file, |event| match event {
            LineEvent::Line(number, line) => on_line(number, line),
            LineEvent::NotText(number) => {
                first_bad_line = Some(number);
                Ok(())
            }
            LineEvent::Waiting => Ok(()),
        })?;
        Ok(first_bad_line)
    }

    /// Adds a line, which is given without its line end.
    pub fn append(&self, line: &str) -> Result<()> {
        self.with_locked_file(|file| self.append_to(file, line))
    }

    /// Gives the file's text to `new_lines`, and appends the lines that it returns. No other process
    /// can add to the file in between.
    pub fn read_and_append(&self, new_lines: impl FnOnce(&str) -> Vec<String>) -> Result<()> {
        self.with_locked_file(|file| {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let lines = new_lines(&decode(&bytes));
            if lines.is_empty() {
                return Ok(());
            }
            self.append_to(file, &lines.join(self.line_end))
        })
    }

    /// Adds a line and its line end to a file whose lock the caller holds.
    fn append_to(&self, file: &mut File, line: &str) -> io::Result<()> {
        // A line that a crash or an editor left unfinished must not swallow the new one.
        let missing_line_end = if ends_mid_line(file)? { self.line_end } else { "" };
        self.write_all_or_nothing(file, &format!("{missing_line_end}{line}{}", self.line_end))
    }

    /// Writes all of the text to the end of the file, or none of it.
    fn write_all_or_nothing(&self, file: &mut File, text: &str) -> io::Result<()> {
        let before = file.metadata()?;
        if !before.is_file() {
            // A device, such as /dev/null, can't be synced or shortened.
            return file.write_all(text.as_bytes());
        }
        // A short write means that there is no more room. `write_all` would try again, and under
        // `ulimit -f` the second try kills the process before it can take the first back.
        let written = match file.write(text.as_bytes()) {
            Ok(length) if length == text.len() => file.sync_data(),
            Ok(_) => Err(io::Error::new(io::ErrorKind::StorageFull, "no space is left for it")),
            Err(error) => Err(error),
        };
        if written.is_err() {
            // On Windows, a file that was opened for appending can't be shortened.
            File::options().write(true).open(&self.path)?.set_len(before.len())?;
        }
        written
    }

    /// Runs an action on the file while holding its lock. The file is opened afresh each time, in
    /// case an editor has replaced it.
    fn with_locked_file<T>(&self, action: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T> {
        let cant_write =
            |error| CommandError::system(format_args!("write {}", self.path.display()), &error);
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.path)
            .map_err(cant_write)?;
        // Some shared folders have no locks. Each line is still appended in one write there.
        let _ = file.lock();
        action(&mut file).map_err(cant_write)
    }
}

/// The start of the file, from which its encoding and its line ends can be told.
fn read_sample(file: &mut File) -> io::Result<Vec<u8>> {
    let mut sample = Vec::new();
    file.rewind()?;
    file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    Ok(sample)
}

/// Whether the file's last line lacks its line end.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last_byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last_byte)?;
    Ok(last_byte != [b'\n'])
}
