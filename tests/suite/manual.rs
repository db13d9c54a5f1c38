//! Runs the examples of the README, the manual and `--help`.
//!
//! An example is a `$ command` line and the standard output under it, where `...` stands for any
//! lines. The examples of one page share a folder, so one may use a file that another wrote.

use std::path::Path;

use crate::support::{CHENEY, Folder, finish, run};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        Some((&"...", rest)) => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
        None => actual.is_empty(),
    }
}

fn run_examples(folder: &Folder, block: &str) -> usize {
    let path = format!(
        "{}:{}",
        Path::new(CHENEY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let block = format!("\n{}", block.trim());
    for example in block.split("\n$ ").skip(1) {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let command = command.replace("cargo run --release -q --", "cheney");
        let ran = finish(folder.program("sh").args(["-c", &command]).env("PATH", &path), b"");
        let lines =
            [expected.trim_end(), ran.out.trim_end()].map(|text| text.lines().collect::<Vec<_>>());
        assert!(matches(&lines[0], &lines[1]), "$ {command}\n{}\n{}", ran.out, ran.err);
        assert!(ran.status == 0 || !expected.is_empty(), "$ {command}\n{}", ran.err);
    }
    block.matches("\n$ ").count()
}

#[test]
fn the_examples_of_the_manual_hold() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in
        pages.chain([root.join("README.md")]).filter(|path| path.extension() == Some("md".as_ref()))
    {
        let (text, folder) = (std::fs::read_to_string(page).unwrap(), Folder::new());
        for block in text.split("```console\n").skip(1) {
            count += run_examples(&folder, block.split("```").next().unwrap());
        }
    }
    assert!(count > 30, "{count}");
}

/// Checks the help of a command, and of those under it.
fn check_help(command: &str) {
    let help = run(&format!("{command} --help")).out;
    let examples = help.strip_prefix("Example:\n").unwrap_or_else(|| panic!("{command}: {help}"));
    let examples: Vec<_> = examples.lines().map_while(|line| line.strip_prefix("  ")).collect();
    assert!(run_examples(&Folder::new(), &examples.join("\n")) > 0);
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line[2..].split(' ').next());
    names
        .filter(|name| !["help", ""].contains(name))
        .for_each(|name| check_help(&format!("{command} {name}")));
}

#[test]
fn every_help_leads_with_an_example_that_holds() {
    check_help("");
}
