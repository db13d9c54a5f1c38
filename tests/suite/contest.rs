//! The formats of contests, in the commands that read and write cards.

use crate::support::{CHENEY, Folder, Ran, feed, finish, run};

/// Runs the command with these flags too, each one whole.
fn with(folder: &Folder, arguments: &str, flags: &[&str], input: &str) -> Ran {
    finish(folder.program(CHENEY).args(arguments.split_whitespace()).args(flags), input.as_bytes())
}

#[test]
fn a_setter_can_write_a_problems_files() {
    let (folder, shape) = (Folder::new(), ["--separator", " ", "--label", "Problem {}: "]);
    let assist = "assist --rules poj2200 --count-first --hidden-first --style ten";
    with(&folder, assist, &shape, "2\n2C 3C 4D 5H 6S\n\n2C 3C 4D 5H 10S\n")
        .prints("Problem 1: 3C 2C 4D 5H 6S\nProblem 2: 3C 2C 4D 5H 10S\n");
    with(&folder, "reveal --style spaced", &shape, "JC 8D 6H AD\nbad\n9D 2C 3C 4C\n")
        .ends(2, "Problem 1: 2 ♣\n?\nProblem 3: 10 ♦\n");
    with(&folder, "deal --count 2 --seed 1 --count-first", &shape, "")
        .prints("2\nProblem 1: 7H 7D TS 3D 8D\nProblem 2: 3S 9S JS 6S JC\n");
    assert!(run("deal --deck 8 --hand 3 --all --count-first").out.starts_with("56\n1,2,3\n"));
}

#[test]
fn shaped_lines_read_back() {
    let folder =
        Folder::new().with("names", "New York\nNew\nYork\nRome, Italy\nOslo\nBern\nLima\nQuito\n");
    for trick in
        ["", "--deck 124", "--deck names --hand 3", "--hand 7 --show 5", "--routine four-card"]
    {
        for (style, separator) in
            [("short", " "), ("spaced", " "), ("spaced", ", "), ("words", "\\t")]
        {
            let shape = ["--style", style, "--separator", separator, "--label", "Case #{}: "];
            let hands = with(
                &folder,
                &format!("deal --count 99 --seed 2 --count-first {trick}"),
                &shape,
                "",
            );
            let plain = folder.run(&format!("deal --count 99 --seed 2 {trick}")).out;
            let assist = format!("assist --count-first {trick}");
            folder
                .feed(&assist, &hands.out)
                .prints(&folder.feed(&format!("assist {trick}"), plain).out);
            let answers =
                with(&folder, &format!("{assist} --hidden-first"), &shape, &hands.out).out;
            folder
                .feed(&format!("check --hidden-first {trick}"), answers)
                .prints(&"ok\n".repeat(99));
        }
    }
    let rounds = "--rules checkio --round 7";
    let hands = run("deal --count 9").out;
    let answers = with(&folder, &format!("assist {rounds}"), &["--label", "Case {}: "], &hands).out;
    assert!(answers.starts_with("Case 7: "));
    feed(&format!("check {rounds}"), answers).prints(&"ok\n".repeat(9));
}

#[test]
fn a_format_that_would_not_read_back_is_refused() {
    for (command, flags) in [
        ("deal --deck 124", ["--separator", ""]),
        ("deal", ["--separator", "x"]),
        ("deal", ["--separator", "\n"]),
        ("assist", ["--label", "AS: "]),
        ("reveal", ["--label", "# {} "]),
        ("reveal", ["--label", "\x1b[2J: "]),
    ] {
        let ran = with(&Folder::new(), command, &flags, "").refuses("wouldn't read back");
        assert!(!ran.err.contains('\x1b'));
    }
    run("assist --json --separator ;").refuses("--json");
}

#[test]
fn a_count_line_must_agree() {
    let row = "JC 8D 6H AD\n";
    feed("reveal --count-first --skip 1", format!("title\n\n 1 \n{row}")).prints("2C\n");
    feed("reveal --count-first", "0\n").prints("");
    feed("reveal --count-first", format!("2\n{row}"))
        .ends(2, "2C\n")
        .says("says 2 cases, but stdin has 1");
    feed("reveal --count-first", format!("1\n{row}{row}")).ends(2, "2C\n2C\n").says("stdin has 2");
    feed("reveal --count-first", row).refuses("stdin:1: `JC 8D 6H AD` is not a count");
    feed("check --count-first", "").refuses("no count");
}

#[test]
fn a_bad_line_counts_as_one_case() {
    // The first can't be read. The second can, but no hand leads to it.
    for bad_line in ["JC 8D 6H", "5C 6C 7C 8C"] {
        feed("reveal --count-first", format!("1\nJC 8D 6H AD\n{bad_line}\n"))
            .ends(2, "2C\n?\n")
            .says("says 1 case, but stdin has 2");
    }
}

#[test]
fn arrows_and_headers_keep_their_meaning_when_the_hidden_cards_come_first() {
    for text in [
        "6C 5C 2D 6D 7H",
        "5C 2D 6D 7H -> 6C",
        "7H 2D 6D 5C 6C -> 6C 5C 2D 6D 7H",
        "7H 2D 6D 5C 6C -> 5C 2D 6D 7H",
        "hidden,shown\n6C,5C 2D 6D 7H",
        "hand,answer\n7H 2D 6D 5C 6C,6C 5C 2D 6D 7H",
    ] {
        feed("check --hidden-first", text).prints("ok\n");
    }
    assert_eq!(run("check --hidden-first 5C 2D 6D 7H 6C").status, 1);
}

#[cfg(unix)]
#[test]
fn deal_gives_the_judges_cases() {
    for trick in ["", "--hand 13 --show 7", "--routine four-card"] {
        let folder = Folder::new();
        folder.run(&format!("judge assistant --count-first --count 5 {trick} -- dd of=cases"));
        let cases = String::from_utf8(folder.read("cases")).unwrap();
        run(&format!("deal --edge-cases --count-first --count 5 --seed 1 {trick}")).prints(&cases);
    }
    assert_eq!(run("deal --edge-cases").out.lines().count(), 29);
}
