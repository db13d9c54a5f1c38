//! A command that is given as one text, as in `--assistant 'python3 solver.py'`.

use std::{ffi::OsString, path::Path, str::FromStr};

/// What to try if such a command can't be started.
pub const NO_SHELL_ADVICE: &str = "there is no shell; for a pipe or a variable, write sh -c '…'";

/// What stands for a submission's path in the commands of `judge class`.
const PLACEHOLDER: &str = "{}";

/// A program's name and its arguments; never empty.
#[derive(Clone)]
pub struct CommandLine(Vec<String>);

impl FromStr for CommandLine {
    type Err = String;

    /// Splits a text into words as a shell would, but expands nothing.
    fn from_str(text: &str) -> Result<Self, String> {
        let words = split(text, cfg!(windows)).map_err(|error| error.to_string())?;
        if words.is_empty() {
            return Err("it names no program".into());
        }
        Ok(Self(words))
    }
}

/// A text's words. On Windows a backslash is part of a path, and elsewhere it escapes the next
/// character.
fn split(text: &str, keeps_backslashes: bool) -> Result<Vec<String>, shell_words::ParseError> {
    if !keeps_backslashes {
        return shell_words::split(text);
    }
    // No argument can hold a NUL, so that can stand in for a backslash while the text is split.
    let words = shell_words::split(&text.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl CommandLine {
    pub fn words(&self) -> Vec<OsString> {
        self.0.iter().map(OsString::from).collect()
    }

    /// The words, with a path in the place of each `{}`. The text was split first, so no character
    /// of the path can start a new word.
    pub fn words_for(&self, path: &Path) -> Vec<OsString> {
        let fill = |word: &String| {
            let mut filled = OsString::new();
            for (index, piece) in word.split(PLACEHOLDER).enumerate() {
                if index > 0 {
                    filled.push(path);
                }
                filled.push(piece);
            }
            filled
        };
        self.0.iter().map(fill).collect()
    }

    /// Whether any word has a `{}`.
    pub fn has_placeholder(&self) -> bool {
        self.0.iter().any(|word| word.contains(PLACEHOLDER))
    }

    /// Whether the program itself is a submission, or was built from one.
    pub fn starts_with_placeholder(&self) -> bool {
        self.0[0].contains(PLACEHOLDER)
    }

    /// Whether a `{}` stands in the script of a shell, as in `sh -c 'cd {}'`. The shell would read
    /// a path there as code.
    pub fn has_placeholder_in_script(&self) -> bool {
        let is_shell = |word: &String| {
            let name = Path::new(word).file_stem().unwrap_or_default();
            ["sh", "bash", "dash", "ksh", "zsh", "fish"].iter().any(|shell| name == *shell)
        };
        let gives_script =
            |word: &str| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
        let Some(shell) = self.0.iter().position(is_shell) else { return false };
        let mut arguments = self.0[shell..].windows(2);
        arguments.any(|pair| gives_script(&pair[0]) && pair[1].contains(PLACEHOLDER))
    }
}

// The command splits in Windows' way only on Windows, so that way is tested here.
#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn backslashes_are_kept_only_for_windows() {
        let text = r#"py bin\a.py "C:\My Files\" '\\server\b'"#;
        assert_eq!(split(text, true).unwrap(), ["py", r"bin\a.py", r"C:\My Files\", r"\\server\b"]);
        assert_eq!(split(r"py my\ file", false).unwrap(), ["py", "my file"]);
    }
}
