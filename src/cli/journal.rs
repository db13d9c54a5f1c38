//! Files that only grow, a line at a time: game logs and practice history.
//!
//! Each line is appended in one write, under a lock, and synced before the game goes on. So a crash
//! loses no finished line, and two games can share a file.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::cli::report::{Failure, Result};

pub struct Journal {
    path: PathBuf,
}

impl Journal {
    /// Makes the file if need be, and starts it with `header` if it is empty. Returns its first
    /// line too, for the caller to see that it is the right kind of file.
    pub fn open(path: &Path, header: &str) -> Result<(Self, String)> {
        let journal = Self { path: path.into() };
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
            let message = format_args!("can't add to {}, which is in UTF-16", path.display());
            return Err(Failure::usage(message, "save it as UTF-8, or name a new file"));
        }
        let start = cheney::unstable::read::decode(&start);
        Ok((journal, start.lines().next().unwrap_or_default().into()))
    }

    pub fn append(&self, line: &str) -> Result<()> {
        self.locked(|file| {
            // A line that a crash or an editor left unfinished must not swallow this one.
            let mut last = [b'\n'];
            if file.metadata()?.len() > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let lead = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(format!("{lead}{line}\n").as_bytes())?;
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
