//! Saying why a program can't be started.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, BufRead, BufReader, ErrorKind, Read},
    path::Path,
};

use crate::cli::report::{CommandError, cause_of};

/// No system reads more than this of a script's first line.
const FIRST_LINE_BYTES: u64 = 512;

/// The cause that [`refuse_crlf_script`] gives.
const CRLF_CAUSE: &str = "its lines end in CRLF, as on Windows, which spoils its #! line";

/// Why a program couldn't be started, and what to do about it.
pub struct StartFailure {
    pub message: String,
    pub advice: String,
}

impl StartFailure {
    /// Explains the error that starting `program` gave. `advice_if_missing` is what to try if there
    /// is no such file.
    pub fn new(program: &OsStr, error: &io::Error, advice_if_missing: &str) -> Self {
        let path = Path::new(program);
        let name = path.display();
        let quoted = shell_words::quote(&program.to_string_lossy()).into_owned();
        let cause = cause_of(error);
        let (cause, advice) = match (error.kind(), first_line(path)) {
            _ if path.is_dir() => ("it is a folder".into(), "name the program in it".into()),
            (_, None) => (cause, advice_if_missing.to_owned()),
            (ErrorKind::NotFound, _) if is_bare_name(path) => (
                "no command has that name".into(),
                format!("to run the file in this folder, write ./{name}"),
            ),
            (ErrorKind::InvalidData, _) => {
                (CRLF_CAUSE.into(), "save it with LF line ends, or name its interpreter".into())
            }
            (ErrorKind::PermissionDenied, _) => (
                "it isn't marked as executable".into(),
                format!("run chmod +x {quoted}, or name its interpreter, as in python3 {quoted}"),
            ),
            (ErrorKind::NotFound, Some(line)) if line.starts_with("#!") => (
                format!("the interpreter in its first line, {}, is missing", line.trim_end()),
                "correct that line, or name its interpreter".into(),
            ),
            _ => {
                (cause, format!("if it is a script, name its interpreter, as in python3 {quoted}"))
            }
        };
        Self { message: format!("can't run {name}: {cause}"), advice }
    }
}

impl From<StartFailure> for CommandError {
    fn from(failure: StartFailure) -> Self {
        Self::usage(failure.message, &failure.advice)
    }
}

/// Fails for a script whose `#!` line ends in a carriage return. The system would take that as part
/// of the interpreter's name. With `#!/usr/bin/env`, the script would even start, and seem to
/// crash.
pub fn refuse_crlf_script(program: &OsStr) -> io::Result<()> {
    let path = Path::new(program);
    let is_spoilt = |line: String| line.starts_with("#!") && line.ends_with("\r\n");
    if cfg!(unix) && !is_bare_name(path) && first_line(path).is_some_and(is_spoilt) {
        return Err(io::Error::new(ErrorKind::InvalidData, CRLF_CAUSE));
    }
    Ok(())
}

/// Whether the system would look for this program among the commands, and not in this folder.
fn is_bare_name(path: &Path) -> bool {
    path.components().count() == 1
}

/// A file's first line with its line end, or `None` if there is no such file to read.
fn first_line(path: &Path) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    let mut line = Vec::new();
    let mut start = BufReader::new(File::open(path).ok()?.take(FIRST_LINE_BYTES));
    start.read_until(b'\n', &mut line).ok()?;
    Some(String::from_utf8_lossy(&line).into_owned())
}
