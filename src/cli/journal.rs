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
    files::{self, Event},
    report::{Failure, Result},
};

pub struct Journal {
    path: PathBuf,
    /// That of the file's first line.
    line_end: &'static str,
}

impl Journal {
    /// Makes the file if need be, and starts it with `header` if it is empty.
    pub fn open(path: &Path, header: &str) -> Result<Self> {
        let mut journal = Self { path: path.into(), line_end: "\n" };
        let start = journal.locked(|file| {
            if file.metadata()?.len() == 0 {
                journal.write_whole(file, header)?;
            }
            let mut start = Vec::new();
            file.rewind()?;
            file.take(1 << 16).read_to_end(&mut start)?;
            Ok(start)
        })?;
        if Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8) {
            let message = format!("can't add to {}, which is in UTF-16", path.display());
            return Err(Failure::usage(message, "save it as UTF-8, or name a new file"));
        }
        if start.split(|&byte| byte == b'\n').next().is_some_and(|line| line.ends_with(b"\r")) {
            journal.line_end = "\r\n";
        }
        Ok(journal)
    }

    /// Gives each line with its number, and returns the number of the first that isn't text.
    ///
    /// It waits for a line that another process is adding: that would look torn, and on Windows the
    /// writer's lock would make the read fail.
    pub fn read(
        path: &Path,
        mut each: impl FnMut(usize, &str) -> Result<()>,
    ) -> Result<Option<usize>> {
        let file = files::open(path)?;
        let _ = file.lock_shared();
        let mut first_bad_line = None;
        files::each_line(&path.to_string_lossy(), file, |event| match event {
            Event::Line(number, line) => each(number, line),
            Event::NotText(number) => {
                first_bad_line = Some(number);
                Ok(())
            }
            Event::Waiting => Ok(()),
        })?;
        Ok(first_bad_line)
    }

    pub fn append(&self, line: &str) -> Result<()> {
        self.locked(|file| self.append_to(file, line))
    }

    /// Appends the lines that `choose` picks in view of the file's text. No other process can add
    /// to the file in between.
    pub fn append_in_view_of(&self, choose: impl FnOnce(&str) -> Vec<String>) -> Result<()> {
        self.locked(|file| {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let lines = choose(&decode(&bytes));
            if lines.is_empty() { Ok(()) } else { self.append_to(file, &lines.join(self.line_end)) }
        })
    }

    fn append_to(&self, file: &mut File, line: &str) -> io::Result<()> {
        // A line that a crash or an editor left unfinished must not swallow this one.
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let lead = if last == [b'\n'] { "" } else { self.line_end };
        self.write_whole(file, &format!("{lead}{line}{}", self.line_end))
    }

    /// Writes all of the text to the end of the file, or none of it.
    fn write_whole(&self, file: &mut File, text: &str) -> io::Result<()> {
        let before = file.metadata()?;
        if !before.is_file() {
            return file.write_all(text.as_bytes());
        }
        // A file takes only a part when it has no more room. `write_all` would try again, and
        // under a limit on the size of files that ends the process before it can tidy up.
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

    /// The file is opened afresh each time, in case an editor has replaced it.
    fn locked<T>(&self, action: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T> {
        let opened = File::options().read(true).append(true).create(true).open(&self.path);
        let done = opened.and_then(|mut file| {
            // Some shared folders have no locks; appends are whole there all the same.
            let _ = file.lock();
            action(&mut file)
        });
        done.map_err(|error| Failure::system(format_args!("write {}", self.path.display()), &error))
    }
}
