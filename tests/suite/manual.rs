//! Runs the examples of the README, the manual and `--help`, and checks their links and layout.
//!
//! An example is a `$ command` line and the standard output under it, where `...` stands for any
//! lines. The examples of one page share a folder, so one may use a file that another wrote.
//! It must end with the status that its output implies, and so must each command of a pipeline.

use std::path::{Path, PathBuf};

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

/// The paths of the README and of the manual's pages.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = files.chain([root.join("README.md")]);
    files.filter(|path| path.extension() == Some("md".as_ref())).collect()
}

#[test]
fn the_examples_of_the_manual_hold() {
    let mut count = 0;
    for page in pages() {
        let (text, folder) = (std::fs::read_to_string(page).unwrap(), Folder::new());
        for block in text.split("```console\n").skip(1) {
            count += run_examples(&folder, block.split("```").next().unwrap());
        }
    }
    assert!(count > 30, "{count}");
}

/// The commands that a help lists. `cheney` itself has them in groups, after its usage.
fn commands_in(help: &str) -> Vec<&str> {
    let list = match help.split_once("\nCommands:\n") {
        Some((_, rest)) => rest.split("\n\n").next().unwrap(),
        None => help.split_once("Usage: cheney <COMMAND>").map_or("", |(_, rest)| rest),
    };
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["help", ""].contains(name)).collect()
}

/// Checks the help of a command, and of those under it, and counts them.
fn check_help(command: &str) -> usize {
    let help = run(&format!("{command} --help")).out;
    let (_, examples) =
        help.split_once("Example:\n").unwrap_or_else(|| panic!("{command}: {help}"));
    let examples: Vec<_> = examples.lines().map_while(|line| line.strip_prefix("  ")).collect();
    assert!(run_examples(&Folder::new(), &examples.join("\n")) > 0);

    let arguments = command.split_whitespace().chain(["-h"]);
    let short = finish(Folder::new().program(CHENEY).args(arguments).env("COLUMNS", "80"), b"").out;
    assert!((5..=30).contains(&short.lines().count()), "{short}");

    let names = commands_in(&help).into_iter();
    1 + names.map(|name| check_help(&format!("{command} {name}"))).sum::<usize>()
}

#[test]
fn every_help_has_an_example_that_holds_and_a_short_form() {
    assert!(check_help("") >= 30);
}

#[test]
fn the_help_lists_every_command_and_its_long_form_every_flag() {
    let completions = run("completions fish").out;
    let top_level = completions.lines().filter(|line| line.contains("needs_command"));
    let mut all: Vec<_> =
        top_level.filter_map(|line| line.split("-a \"").nth(1)?.split('"').next()).collect();
    all.retain(|&name| name != "help");
    all.sort_unstable();
    let help = run("--help").out;
    let mut listed = commands_in(&help);
    listed.sort_unstable();
    assert!(all.len() >= 17 && listed == all, "{listed:?} against {all:?}");

    let short = run("assist -h").out;
    assert!(short.contains("--explain") && !short.contains("--count-first"), "{short}");
    assert!(run("assist --help").out.contains("--count-first"));
}

#[test]
fn words_that_people_try_as_commands_point_somewhere_useful() {
    run("learn").refuses("`cheney practice`");
    run("explain 7H 2D 6D 5C 6C").refuses("cheney assist --explain");
    run("asist").refuses("assist");
}

/// The anchor that a heading has on GitHub.
fn anchor_of(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-');
    String::from_iter(kept).trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_of_the_manual_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target_text = std::fs::read_to_string(&target).unwrap_or_default();
            let mut headings = target_text.lines().filter(|line| line.starts_with('#'));
            let has_anchor = anchor.is_empty() || headings.any(|line| anchor_of(line) == anchor);
            if !target.exists() || !has_anchor {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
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
