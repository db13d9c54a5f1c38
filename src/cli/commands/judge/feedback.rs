//! The folder of reports that `judge class --feedback` writes, with a file for each submission.

use std::{
    collections::HashSet,
    fs,
    path::{Component, Path, PathBuf},
};

use crate::cli::{
    files,
    report::{CommandError, Result},
    trial::Outcome,
};

/// The file for each submission's report, in the order of the submissions.
pub struct Feedback(Vec<PathBuf>);

impl Feedback {
    /// Makes the folder, so that a bad one is refused before any time is spent on judging.
    pub fn new(folder: &Path, submissions: &[PathBuf]) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| {
            CommandError::system(format_args!("make the folder {}", folder.display()), &error)
        })?;
        let reports = Vec::from_iter(file_names(submissions).iter().map(|name| folder.join(name)));
        let handed_in: HashSet<PathBuf> = submissions.iter().flat_map(fs::canonicalize).collect();
        let is_handed_in = |report: &&PathBuf| {
            fs::canonicalize(report).is_ok_and(|path| handed_in.contains(&path))
        };
        if let Some(report) = reports.iter().find(is_handed_in) {
            let message = format!("a report would replace the submission {}", report.display());
            return Err(CommandError::usage(message, "give --feedback a folder of its own"));
        }
        Ok(Self(reports))
    }

    /// Saves the reports. Those of an earlier run are replaced.
    pub fn save(&self, outcomes: &[Outcome]) -> Result<()> {
        for (path, outcome) in self.0.iter().zip(outcomes) {
            files::save(path, format!("{}\n", outcome.message).as_bytes())?;
        }
        Ok(())
    }
}

/// A name for each report: the submission's path without the folders that all of them share, and
/// then `.txt`. So `in/a/main.py` and `in/b/main.py` give `a_main.py.txt` and `b_main.py.txt`.
fn file_names(submissions: &[PathBuf]) -> Vec<String> {
    let paths: Vec<Vec<String>> = submissions.iter().map(|path| names_along(path)).collect();
    let is_shared_folder = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = (0..paths[0].len()).take_while(is_shared_folder).count();

    // Some file systems ignore case, so names that differ only in case count as the same.
    let mut taken = HashSet::new();
    let unique_name = |path: &Vec<String>| {
        let stem = path[shared..].join("_");
        let mut name = format!("{stem}.txt");
        let mut copy = 1;
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}-{copy}.txt");
        }
        name
    };
    paths.iter().map(unique_name).collect()
}

/// The names of the folders and the file along a path, without any root, `.` or `..`.
fn names_along(path: &Path) -> Vec<String> {
    let name = |component| match component {
        Component::Normal(name) => Some(name.to_string_lossy().into_owned()),
        _ => None,
    };
    path.components().filter_map(name).collect()
}
