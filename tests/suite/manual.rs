//! Runs the examples of the README, the manual and `--help`.
//!
//! An example is a `$ command` line and the standard output under it, where `...` stands for any
//! lines. The examples of one page share a folder, so one may use a file that another wrote.
//! It must end with the status that its output implies, and so must each command of a pipeline.

use std::path::Path;

use crate::support::{CHENEY, Folder, finish, run};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        Some((&"...", rest)) => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
        None => actual.is_empty(),
    }
}

/// The status that goes with the output that an example shows.
fn status_of(expected: &[&str]) -> i32 {
    let status = |line: &&str| match line.split([':', ',']).next().unwrap() {
        "?" | "error" => 2,
        "wrong" | "flood" | "impossible" | "not whole" => 1,
        // A row of a gradebook has its verdict in the second cell.
        _ if matches!(line.split(',').nth(1), Some("wrong" | "flood")) => 1,
        _ => i32::from(line.starts_with("right, if")),
    };
    expected.iter().map(status).max().unwrap_or(0)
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
        let ran = finish(
            folder.program("bash").args(["-o", "pipefail", "-c", &command]).env("PATH", &path),
            b"",
        );
        let lines =
            [expected.trim_end(), ran.out.trim_end()].map(|text| text.lines().collect::<Vec<_>>());
        assert!(matches(&lines[0], &lines[1]), "$ {command}\n{}\n{}", ran.out, ran.err);
        assert_eq!(ran.status, status_of(&lines[0]), "$ {command}\n{}", ran.err);
        let shows_something = lines[0].iter().any(|line| !["...", ""].contains(line));
        assert!(shows_something || lines[0].is_empty(), "$ {command}\nany output would pass");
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

/// Checks the help of a command, and of those under it, and counts them.
fn check_help(command: &str) -> usize {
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
    let names = names.filter(|name| !["help", ""].contains(name));
    1 + names.map(|name| check_help(&format!("{command} {name}"))).sum::<usize>()
}

#[test]
fn every_help_leads_with_an_example_that_holds() {
    assert!(check_help("") >= 22);
}

#[test]
fn an_example_that_fails_or_shows_nothing_does_not_pass() {
    let passes =
        |example| std::panic::catch_unwind(|| run_examples(&Folder::new(), example)).is_ok();
    assert!(passes("$ echo a; echo b\na\n..."));
    for example in ["$ echo a; false\na", "$ false | echo a\na", "$ echo ?\n?", "$ echo a\n..."] {
        assert!(!passes(example), "{example}");
    }
}

#[test]
fn the_recipe_for_shards_passes_only_when_every_hand_is_played_once() {
    let page = include_str!("../../docs/commands.md");
    let recipe = page[page.find("\nawk ").unwrap()..].split("```").next().unwrap();
    let hands =
        cheney::Trick::new(cheney::Deck::standard(), 13, 7).unwrap().bound().hands().to_u64();
    let line = |shard, hands, failures| {
        format!("{shard}\t{{\"hands\":{hands},\"failures\":{failures}}}\n")
    };
    let (first, rest) = (line(1, 100, 0), hands.unwrap() - 100);
    for (lines, status) in [
        (line(2, rest, 0) + &first + &first, 0),
        (line(2, rest, 0), 1),
        (line(2, rest, 1) + &first, 1),
    ] {
        let folder = Folder::new().with("verify.out", &lines);
        assert_eq!(
            finish(folder.program("sh").args(["-c", recipe]), b"").status,
            status,
            "{lines}"
        );
    }
}
