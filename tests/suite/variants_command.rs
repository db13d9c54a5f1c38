//! The variants in each command.

use itertools::Itertools;

use crate::support::{CHENEY, Folder, Ran, feed, finish, run};

const IN_ROW: &str = "--hand 4 --numbered-from 0 --hidden-in-row";
const UNORDERED: &str = "--deck 5 --hand 3 --numbered-from 0 --unordered";
const TWO_CHOSEN: &str = "--deck 7 --show 3 --numbered-from 0 --spectator-hides";

/// A small trick for each kind of variant.
const TRICKS: [&str; 6] = [
    IN_ROW,
    UNORDERED,
    TWO_CHOSEN,
    "--hand 4 --turns 2",
    "--deck 10 --hand 7 --show 2 --unordered --turns 2",
    "--deck 20 --show 3 --spectator-hides --hidden-in-row --turns 2",
];

/// Runs `judge pair` on two shell commands, in which `$0` is the program.
fn judge_pair(flags: &str, assistant: &str, magician: &str) -> Ran {
    let folder = Folder::new().with("assistant", assistant).with("magician", magician);
    let mut command = folder.program(CHENEY);
    command.args(["judge", "pair"]).args(flags.split_whitespace());
    for role in ["assistant", "magician"] {
        command.args([format!("--{role}"), format!("sh -c '. ./{role}' '{CHENEY}'")]);
    }
    finish(&mut command, b"")
}

#[test]
fn each_command_plays_each_variant() {
    for trick in TRICKS {
        let hands = run(&format!("deal {trick} --count 50 --seed 1 --edge-cases")).out;
        let answers = feed(&format!("assist {trick}"), &hands).out;
        let rows = feed(&format!("assist {trick} --row-only"), &hands).out;
        let named = feed(&format!("reveal {trick}"), &rows).out;
        let all_ok = "ok\n".repeat(hands.lines().count());
        let arrows = |left: &str, right: &str| {
            left.lines().zip_eq(right.lines()).map(|(a, b)| format!("{a} -> {b}\n")).join("")
        };
        for lines in
            [arrows(&hands, &answers), arrows(&hands, &rows), arrows(&rows, &named), answers]
        {
            feed(&format!("check {trick}"), lines).prints(&all_ok);
        }
        assert!(
            run(&format!("verify {trick}")).says("method variant").out.ends_with(" 0 failures\n")
        );
        for (role, command) in [("assistant", "assist"), ("magician", "reveal")] {
            let judged = run(&format!("judge {role} {trick} -- {CHENEY} {command} {trick}"));
            assert!(judged.out.starts_with("pass"), "{trick}: {judged:?}");
        }
        let judged =
            judge_pair(trick, &format!("$0 assist {trick}"), &format!("$0 reveal {trick}"));
        assert!(judged.out.starts_with("pass"), "{trick}: {judged:?}");
    }
}

#[test]
fn a_games_log_is_read_back() {
    for trick in TRICKS {
        let folder = Folder::new();
        let hands = run(&format!("deal {trick} --count 3 --seed 1")).out;
        let rows = feed(&format!("assist {trick} --row-only"), &hands).out;
        folder.feed(&format!("play assistant {trick} --log log.csv"), &hands);
        folder.feed(&format!("play magician {trick} --log log.csv"), &rows);
        folder.run(&format!("check {trick} --file log.csv")).prints(&"ok\n".repeat(6));
        let named = feed(&format!("reveal {trick}"), &rows).out;
        folder.run(&format!("reveal {trick} --file log.csv")).prints(&named.repeat(2));
    }
    // The assistant never prints a hidden card.
    feed(&format!("play assistant {IN_ROW}"), "4 23 28 33").prints("XX\n23\n33\n28\n");
}

#[test]
fn hidden_cards_may_be_named_in_the_row_or_after_it() {
    run(&format!("assist {IN_ROW} 4 23 28 33")).prints("4:down,23,33,28\n");
    run(&format!("assist {IN_ROW} --hidden-first 4 23 28 33")).prints("4:down,23,33,28\n");
    let check = |line: &str| feed(&format!("check {IN_ROW}"), line);
    for right in [
        "4:down 23 33 28",
        "XX 23 33 28 4",
        "4:down 23 33 28 -> 4",
        "33 4 28 23 -> XX 23 33 28 4",
        "shown,hidden\nXX 23 33 28,4",
        "hand,row\n4 23 28 33,XX 23 33 28",
        "hidden,shown1,shown2,shown3,shown4\n4,XX,23,33,28",
    ] {
        check(right).prints("ok\n");
    }
    for (wrong, diagnosis) in [
        ("5:down 23 33 28", "this row names 4"),
        ("XX 23 33 28 5", "this row names 4"),
        ("XX 23 33 28 -> 5", "this row names 4"),
        ("4:down 23 33 28 -> 5", "this row names 4"),
        ("5 23 33 28 -> XX 23 33 28", "this row names 4"),
        ("4 23 33 28", "one card must lie face down, not 0"),
        ("4 23 33 28 -> XX XX 33 28", "one card must lie face down, not 2"),
    ] {
        let checked = check(wrong);
        assert!(checked.status == 1 && checked.out.contains(diagnosis), "{wrong}: {checked:?}");
    }
    assert_eq!(check("XX 23 33 28").says("a hidden card must be named").status, 2);
    assert_eq!(check("5:down 23 33 28 4").says("needs its XX").status, 2);
}

#[test]
fn the_spectators_cards_stay_last_and_every_choice_is_dealt() {
    let all = run(&format!("deal {TWO_CHOSEN} --all --count-first")).out;
    assert_eq!(all.lines().next(), Some("210"));
    assert_eq!(all.lines().skip(1).unique().count(), 210);
    let dealt = run(&format!("deal {TWO_CHOSEN} --count 20 --seed 1")).out;
    let sorted = run(&format!("deal {TWO_CHOSEN} --count 20 --seed 1 --sorted")).out;
    let assist = |hands: &str| feed(&format!("assist {TWO_CHOSEN}"), hands).out;
    assert_eq!(assist(&sorted), assist(&dealt));

    let in_row = "assist --hand 4 --turns 2 --numbered-from 0 --spectator-hides --hidden-in-row";
    assert_eq!(run(&format!("{in_row} 4:down 23 33 28")).says("keeps the last").status, 2);

    let other_choice = assist("0 1 5 2 6").replace(',', " ");
    let checked = feed(&format!("check {TWO_CHOSEN}"), format!("0 1 2 5 6 -> {other_choice}"));
    assert!(checked.out.contains("the spectator keeps 5,6, the last cards"), "{checked:?}");
    // An assistant who picks the hidden cards fails, although the magician names them.
    let plain = TWO_CHOSEN.replace("--spectator-hides", "");
    let judged =
        judge_pair(TWO_CHOSEN, &format!("$0 assist {plain}"), &format!("$0 reveal {plain}"));
    assert!(judged.status == 1 && judged.out.contains("the spectator keeps"), "{judged:?}");
}

#[test]
fn no_message_passes_by_an_order_that_says_nothing() {
    run(&format!("reveal {UNORDERED} 3 0")).prints("1\n");
    feed(&format!("check {UNORDERED}"), "3 0 1").prints("ok\n");

    let ordered = UNORDERED.replace("--unordered", "");
    // This assistant tells two hands apart only by the order of 0 and 1.
    let by_order = format!(
        "printf '0 1 2\\n1 0 3' | $0 codebook finish {ordered} > book; $0 assist {ordered} --codebook book"
    );
    let cheats = judge_pair(UNORDERED, &by_order, "sed s/.*/0/");
    assert!(cheats.out.contains("the row of another"), "{cheats:?}");

    // This magician reads only rows that come ascending, as the assistant prints them.
    let needs_order =
        format!("awk -F, '{{ print $1 < $2 ? $0 : \"0,1\" }}' | $0 reveal {UNORDERED}");
    let judged = judge_pair(UNORDERED, &format!("$0 assist {UNORDERED}"), &needs_order);
    assert!(judged.out.contains("the magician named the wrong cards"), "{judged:?}");
    let folder = Folder::new().with("magician", needs_order.replace("$0 reveal", "$1 reveal"));
    assert_eq!(
        folder.run(&format!("judge magician {UNORDERED} -- sh magician {CHENEY}")).status,
        1
    );
}

#[test]
fn a_pair_may_not_signal_with_the_backs() {
    let magician = format!("$0 reveal {IN_ROW}");
    for (edit, fault) in [("s/:down//", "must lie face down"), ("s/:down/&:turned/", "turned")] {
        let judged = judge_pair(IN_ROW, &format!("$0 assist {IN_ROW} | sed '{edit}'"), &magician);
        assert!(judged.status == 1 && judged.out.contains(fault), "{judged:?}");
    }
}

#[test]
fn an_unordered_codebook_has_its_clashes_as_sets() {
    let ordered = UNORDERED.replace("--unordered", "");
    let book = feed(&format!("codebook finish {ordered}"), "0 1 2 -> 0 1\n0 1 3 -> 1 0").out;
    assert_eq!(feed(&format!("codebook check {ordered}"), &book).status, 0);
    let checked = feed(&format!("codebook check {UNORDERED}"), &book);
    assert!(checked.status == 1 && checked.out.contains("both lay 0,1"), "{checked:?}");

    for trick in [UNORDERED, "--deck 13 --hand 11 --numbered-from 0 --unordered"] {
        let book = feed(&format!("codebook finish {trick}"), "").out;
        let mut rows =
            book.lines().map(|line| line.rsplit_once(',').unwrap().0.split(',').sorted().join(","));
        assert!(rows.all_unique());
        let folder = Folder::new().with("book", &book);
        assert_eq!(folder.run(&format!("codebook check {trick} --file book")).status, 0);
        assert_eq!(folder.run(&format!("verify {trick} --codebook book")).status, 0);
    }
    let folder =
        Folder::new().with("book", feed(&format!("codebook finish {UNORDERED}"), "4 2 0").out);
    folder.run(&format!("reveal {UNORDERED} --codebook book 4 2")).prints("0\n");
    folder.run(&format!("reveal {UNORDERED} --codebook book 2 4")).prints("0\n");
}

#[test]
fn a_command_that_cannot_honour_a_variant_refuses_it() {
    for (arguments, message) in [
        ("plan --turns 2", "a plan doesn't go with --turns 2"),
        ("dump --turns 2", "only for the plain trick"),
        ("practice --turns 2", "practi"),
        ("codebook check --turns 2 --deck 8 --hand 3", "a codebook doesn't go with --turns 2"),
        ("judge package pair --hidden-in-row -o out", "a package doesn't go with --hidden-in-row"),
        ("judge package magician --turns 2 -o out", "a package doesn't go with --turns 2"),
        ("verify --turns 2 --rules mit", "--rules doesn't go with --turns 2"),
        ("verify --turns 2 --method fine-ladder", "--method variant"),
        ("verify --turns 2 --routine classic", "--routine"),
        ("verify --turns 3", "counted but not played"),
        ("verify --turns 2 --spectator-hides --method matching", "nothing to match"),
        ("verify --turns 2 --deck 70 --hand 66", "at most 64 cards"),
        ("verify --spectator-hides --deck 100 --hand 100 --show 50", "too many"),
        ("judge pair --turns 3 --assistant true --magician true", "counted but not played"),
        ("bound --unordered --hidden-in-row", "--hidden-in-row"),
        ("bound --unordered --coverage 9", "--coverage"),
        ("bound --turns 0", "--turns"),
    ] {
        run(arguments).refuses(message);
    }
    let folder = Folder::new().with("deck", "XX\nY\nZ\n");
    folder.run("verify --deck deck --hand 2 --turns 2").refuses("XX");
    // One way for a card to lie is no variant.
    run("assist --turns 1 7H 2D 6D 5C 6C").prints("5C,2D,6D,7H,6C\n");
}

#[test]
fn an_impossible_trick_is_told_what_would_work() {
    run("bound --deck 52 --hand 4 --show 3")
        .says("turned sideways (--turns 2), or if the hidden cards lie face down")
        .says("--routine four-card");
    run("bound --deck 52 --hand 3 --show 2").says("(--turns 2 --hidden-in-row)");
    run("bound --deck 52 --hand 5 --spectator-hides")
        .ends(1, "none\n")
        .says("up to 28")
        .says("if the assistant chooses")
        .says("--routine any-of-five");
    run("verify --unordered").says("if the order of the cards counts");
}

#[test]
fn bound_keeps_its_lines_and_names_the_method_in_json() {
    run("bound --deck 52 --hand 4 --turns 2").prints("3\n");
    run("bound --turns 2").prints("possible: 2598960 hands, 103958400 rows\n");
    run("bound --deck 28 --show 4 --spectator-hides")
        .prints("possible: 491400 hands and choices, 491400 rows\n");
    assert!(run("bound --turns 2 --json").out.contains(r#""method":"variant""#));
    assert!(run("bound --turns 3 --json").out.contains(r#""method":null"#));
}

#[test]
fn the_lessons_are_as_pinned() {
    let mut lessons = String::new();
    for trick in TRICKS {
        let hand = run(&format!("deal {trick} --seed 1")).out;
        let row = feed(&format!("assist {trick} --row-only"), &hand).out;
        for (command, cards) in [("assist", hand), ("reveal", row)] {
            let arguments = format!("{command} {trick} --explain {}", cards.trim());
            lessons += &format!("$ cheney {arguments}\n{}\n", run(&arguments).out);
        }
    }
    expect_test::expect_file!["../snapshots/variants.txt"].assert_eq(&lessons);
}
