//! Files that only grow, a line at a time: game logs and practice history.
//!
//! Each line is appended in one write, under a lock, and synced before the game goes on. So a crash
//! loses no finished line, and two games can share a file.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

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
                file.write_all(header.as_bytes())?;
            }
            let mut start = Vec::new();
            file.rewind()?;
            file.take(1 << 16).read_to_end(&mut start)?;
            Ok(start)
        })?;
        if start.starts_with(b"\xFF\xFE") || start.starts_with(b"\xFE\xFF") {
            let message = format!("can't add to {}, which is in UTF-16", path.display());
            return Err(Failure::usage(message, "save it as UTF-8, or name a new file"));
        }
        if start.split(|&byte| byte == b'\n').next().is_some_and(|line| line.ends_with(b"\r")) {
            journal.line_end = "\r\n";
        }
        Ok(journal)
    }

    /// Gives each line with its number. It waits for a line that another process is adding: that
    /// would look torn, and on Windows the writer's lock would make the read fail.
    pub fn read(path: &Path, mut each: impl FnMut(usize, &str) -> Result<()>) -> Result<()> {
        let file = files::open(path)?;
        let _ = file.lock_shared();
        files::each_line(&path.to_string_lossy(), file, |event| match event {
            Event::Line(number, line) => each(number, line),
            Event::Waiting => Ok(()),
        })
    }

    pub fn append(&self, line: &str) -> Result<()> {
        self.locked(|file| {
            // A line that a crash or an editor left unfinished must not swallow this one.
            let mut last = [b'\n'];
            if file.metadata()?.len() > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let lead = if last == [b'\n'] { "" } else { self.line_end };
            file.write_all(format!("{lead}{line}{}", self.line_end).as_bytes())?;
            if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
        })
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
