//! The trick as a problem in the package format that Kattis and DOMjudge import.
//!
//! A package must work on a judge that doesn't have `cheney`, so its validators and solutions are
//! small Python programs. They are kept as whole files beside this code, and each runs as it stands
//! for the classic trick. A package gets them with their settings changed.

mod pair;
mod role;

pub use self::{pair::pair_package, role::role_package};
use crate::trick::deal::Random;

/// The stream of random numbers that a package's UUID comes from. No hands are dealt from it.
const UUID_STREAM: u64 = u64::MAX - 1;

/// One file of a package.
#[derive(Clone, Debug)]
pub struct PackageFile {
    /// Its path within the package, with `/` between the names.
    pub path: String,
    /// What it holds.
    pub text: String,
}

/// A package that is being put together.
#[derive(Default)]
struct Package(Vec<PackageFile>);

impl Package {
    /// Adds a file. The format allows only Unix line ends, which a checkout may have changed.
    fn add(&mut self, path: impl Into<String>, text: &str) {
        self.0.push(PackageFile { path: path.into(), text: as_lines(text.lines()) });
    }
}

/// The lines as a text, each with its line end.
fn as_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("{}\n", line.as_ref())).collect()
}

/// A test's input: the number of cases, and then a line for each.
fn counted(cases: &[String]) -> String {
    format!("{}\n{}", cases.len(), as_lines(cases))
}

/// A Python program in which each line `NAME = …` for one of these names has a new value.
fn with_settings(program: &str, settings: &[(&str, String)]) -> String {
    let set = |line: &str| {
        let name = line.split_once(" = ").map(|(name, _)| name);
        match settings.iter().find(|(setting, _)| Some(*setting) == name) {
            Some((name, value)) => format!("{name} = {value}"),
            None => line.to_owned(),
        }
    };
    as_lines(program.lines().map(set))
}

/// A wrong solution, with a first line that says what is wrong with it.
fn with_mistake(mistake: &str, program: &str) -> String {
    format!("# Wrong on purpose: {mistake}.\n{program}")
}

/// A statement in which each `@name@` has been replaced by its text.
fn filled(statement: &str, texts: &[(&str, String)]) -> String {
    let fill =
        |text: String, (name, value): &(&str, String)| text.replace(&format!("@{name}@"), value);
    texts.iter().fold(statement.to_owned(), fill)
}

/// The UUID by which a judge tells a problem from others. It is of the random kind, but follows
/// from the seed and from the package's other files, so that different problems get different ones.
fn uuid(package: &Package, seed: u64) -> String {
    let mut contents = crc32fast::Hasher::new();
    package.0.iter().for_each(|file| contents.update(file.text.as_bytes()));
    let mut random = Random::new(seed ^ u64::from(contents.finalize()) << 32, UUID_STREAM);
    let mut digits = |count: usize| format!("{:0count$x}", random.below(1 << (4 * count)));
    format!("{}-{}-4{}-8{}-{}", digits(8), digits(4), digits(3), digits(3), digits(12))
}
