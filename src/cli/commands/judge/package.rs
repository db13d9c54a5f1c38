//! `cheney judge package`: writes the trick as a problem that a contest's judge can import.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use cheney::unstable::{
    Role,
    judge::{PackageFile, pair_package, role_package},
    text::{plural, printable},
};

use crate::cli::{
    files,
    help::main_flags,
    options::{SeedOption, TrickOptions, hide_variants_but},
    output::print,
    report::{CommandError, Result, Status, note},
};

/// What the contestants write.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Task {
    /// The assistant of the classic trick
    Assistant,
    /// The magician of the classic trick
    Magician,
    /// Both, by a method of their own, for any trick with one hidden card. Cards are numbers from 1
    Pair,
}

/// Write a problem package for Kattis or DOMjudge, which also serves as a course's handout
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney judge package magician --rules mit --seed 1 -o cardtrick
  wrote 22 files to cardtrick, with secret tests from seed 1")]
#[command(mut_args(hide_variants_but(&[])))]
#[command(mut_args(main_flags(&["output", "rules", "seed"])))]
pub struct PackageCommand {
    /// What the contestants write
    task: Task,

    /// The folder to write, which must be new or empty
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// The rules of an assistant or a magician: a preset or a rules file [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,

    #[command(flatten)]
    seed: SeedOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl PackageCommand {
    /// Makes the package's files, and writes them.
    pub fn run(self) -> Result {
        let trick = self.trick.trick()?;
        let rules = files::optional_rules(self.rules.as_deref())?;
        let seed = self.seed.get()?;
        let role = match self.task {
            Task::Assistant => Some(Role::Assistant),
            Task::Magician => Some(Role::Magician),
            Task::Pair => None,
        };
        let package = match (role, rules) {
            (Some(role), rules) => role_package(&trick, &rules.unwrap_or_default(), role, seed)?,
            (None, None) => pair_package(&trick, seed)?,
            (None, Some(_)) => {
                let message = "a pair makes up its own method, so it has no rules";
                return Err(CommandError::usage(message, "leave out --rules"));
            }
        };
        let folder = &self.output;
        require_empty(folder)?;
        write_all(folder, &package).map_err(|error| {
            CommandError::system(format_args!("write {}", folder.display()), &error)
        })?;

        let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        if folder.file_name().is_some_and(|name| !name.as_encoded_bytes().iter().all(is_allowed)) {
            note("a judge takes the folder's name for the problem's, and allows only a-z and 0-9");
        }
        if role.is_some() {
            let rules = if self.rules.is_some() { ", and the same --rules" } else { "" };
            note(format_args!("to judge its solutions, give --count-first --separator ' '{rules}"));
        }
        let count = plural(package.len(), "file");
        let name = folder.to_string_lossy();
        let name = printable(&name);
        print(format_args!("wrote {count} to {name}, with secret tests from seed {seed}"))?;
        Ok(Status::Yes)
    }
}

/// Fails if the folder has anything in it, or isn't a folder.
fn require_empty(folder: &Path) -> Result<()> {
    let name = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => {
            Err(CommandError::usage(format_args!("{name} is not empty"), "name a new folder"))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(CommandError::system(format_args!("write {name}"), &error)),
    }
}

fn write_all(folder: &Path, package: &[PackageFile]) -> io::Result<()> {
    for file in package {
        let path = folder.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.text)?;
    }
    Ok(())
}
