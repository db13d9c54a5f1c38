//! The games, from a pipe, and their logs.

use std::io::{BufRead, BufReader, Write};

use cheney::{Deck, Style};

use crate::{
    classic::{list, published},
    support::{CHENEY, Folder, feed, run},
};

fn in_words(cards: &str) -> String {
    Deck::standard().write(&Deck::standard().read(cards).unwrap(), Style::Words).replace(',', "\n")
        + "\n"
}

#[test]
fn classroom_rules_give_the_cards_of_the_published_scripts() {
    let cases: Vec<_> =
        published().into_iter().filter(|case| case["rules"] == "classroom").collect();
    let all = |cards: &dyn Fn(&serde_json::Value) -> String| {
        cases.iter().map(|case| in_words(&cards(case))).collect::<String>()
    };
    let rows = all(&|case| list(&case["shown"]));
    assert_eq!(rows.lines().count(), 48);
    feed("play assistant --rules classroom", all(&|case| list(&case["hand"]))).prints(&rows);
    feed("play magician --rules classroom", rows)
        .prints(&all(&|case| case["hidden"].as_str().unwrap().into()));
}

#[test]
fn a_bad_card_costs_only_itself() {
    let typed = "7H\nXc\n7♥\n2D 6D\nAS\nundo\n\n5C 6C KS\nfive of clubs\n6c\nhistory\nAS\n";
    let ran = feed("play assistant", typed)
        .says("`Xc`")
        .says("seven of hearts appears twice")
        .says("needs 2 more cards, not 3")
        .says("round 2 is unfinished");
    let ran = ran.prints(&(in_words("5C 2D 6D 7H") + "round  shown\n1      5♣,2♦,6♦,7♥\n"));
    assert!(!ran.err.contains("six of clubs"));
    feed("play magician", "AS 2S 3S\n4S\nrestart\nJC 8D 6H AD\n")
        .prints("two of clubs\n")
        .says("face up");
}

#[test]
fn any_trick_plays_and_rounds_go_on() {
    for flags in ["--hand 13 --show 7", "--deck 124", "--rules checkio --round 2"] {
        let hands =
            run(&format!("deal --count 5 {}", flags.replace("--rules checkio --round 2", ""))).out;
        let rows = feed(&format!("play assistant --style short {flags}"), &hands).out;
        let hidden = feed(
            &format!("reveal {flags}"),
            feed(&format!("assist --row-only {flags}"), hands).out,
        )
        .out;
        assert_eq!(hidden.lines().count(), 5);
        feed(&format!("play magician --style short {flags}"), rows)
            .prints(&hidden.replace(',', "\n"));
    }
}

#[test]
fn a_log_is_read_by_check_and_infer() {
    let folder = Folder::new();
    for (seed, round) in [(1, 1), (2, 50)] {
        let hands = run(&format!("deal --count 40 --seed {seed}")).out;
        folder
            .feed(&format!("play assistant --rules checkio --round {round} --log log.csv"), hands);
    }
    assert!(folder.read("log.csv").starts_with(b"round,shown1,shown2,shown3,shown4,hidden1\n1,"));
    folder.run("check --rules checkio --file log.csv").prints(&"ok\n".repeat(80));
    assert!(folder.run("infer --file log.csv").out.contains("{ round = [1, 2, 3, 4] }"));
    let before = folder.read("log.csv");
    folder
        .feed("play assistant --hand 6 --show 4 --deck 20 --log log.csv", "1 2 3 4 5 6")
        .refuses("not a log");
    assert_eq!(folder.read("log.csv"), before);
}

#[test]
fn a_killed_game_loses_no_finished_round() {
    let folder = Folder::new()
        .with("log.csv", "round,shown1,shown2,shown3,shown4,hidden1\r\n1,5C,2D,6D,7H,6C");
    let mut game =
        folder.program(CHENEY).args(["play", "magician", "--log", "log.csv"]).spawn().unwrap();
    game.stdin.as_mut().unwrap().write_all(b"JC 8D 6H AD\nAS\n").unwrap();
    BufReader::new(game.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    folder.run("check --file log.csv").prints("ok\nok\n");
}

#[test]
fn names_in_a_log_stay_text_and_read_back() {
    let folder = Folder::new().with("deck", "=1+1\n@home, now\nZoë\nundo\n");
    folder.feed("play assistant --deck deck --hand 3 --log log.csv", "=1+1\n@home, now\nundo\n");
    let log = String::from_utf8(folder.read("log.csv")).unwrap();
    assert_eq!(log, "\u{FEFF}round,shown1,shown2,hidden1\n1,'=1+1,undo,\"'@home, now\"\n");
    folder.run("check --deck deck --hand 3 --file log.csv").prints("ok\n");
}

#[test]
fn a_game_carries_on_in_a_log_that_a_spreadsheet_saved_again() {
    let log = "round,shown1,shown2,shown3,shown4,hidden1\n1,5C,2D,6D,7H,6C\n";
    let in_quotes = |line: &str| format!("\"{}\"\n", line.replace(',', "\";\""));
    for (saved, delimiter, end) in [
        (log.replace(',', ";"), ";", "\n"),
        (log.replace(',', "\t").to_uppercase(), "\t", "\n"),
        (log.lines().map(in_quotes).collect(), ";", "\n"),
        (format!("\u{FEFF}sep=;\n{}", log.replace(',', ";")).replace('\n', "\r\n"), ";", "\r\n"),
        (format!("sep=,\n{}", log.replace('\n', ",notes\n")), ",", "\n"),
    ] {
        let folder = Folder::new().with("log", &saved);
        let ran = folder.feed("play magician --log log", "JC 8D 6H AD").prints("two of clubs\n");
        assert_eq!(ran.err, "");
        let added = "1,JC,8D,6H,AD,2C".replace(',', delimiter);
        assert_eq!(String::from_utf8(folder.read("log")).unwrap(), saved + &added + end);
        folder.run("check --file log").prints("ok\nok\n");
    }
    for other in ["sep=;\n", "round;shown1;shown2;shown3;shown4;hidden1;Hidden2\n", "name;mark\n"] {
        let folder = Folder::new().with("log", other);
        folder.feed("play magician --log log", "JC 8D 6H AD").refuses("not a log");
        assert_eq!(folder.read("log"), other.as_bytes());
    }
}

#[test]
fn a_log_of_another_deck_gets_a_warning() {
    let folder = Folder::new();
    folder.feed("play assistant --deck 124 --log log", "1 2 3 4 5\n1 2 3 4 124");
    assert_eq!(folder.run("play assistant --deck 124 --log log").prints("").err, "");
    folder
        .run("play assistant --deck 100 --log log")
        .prints("")
        .says("log:3: `124` is not in this deck");
    folder
        .feed("play magician --log log", "JC 8D 6H AD")
        .prints("two of clubs\n")
        .says("log:2:")
        .says("another deck");
    Folder::new()
        .with("deck", "Zoë\nAl\nBo\n")
        .with("log", b"round;shown1;hidden1\n1;Al;Zo\xEB\n")
        .run("play assistant --deck deck --hand 2 --log log")
        .says("not UTF-8");
}

#[test]
fn a_log_tells_apart_names_that_differ_by_its_own_escape() {
    let names = ["=1+1", "'=1+1", "-a;b", "'-a;b", "' -a;b", "x|y"];
    let (deck, header) = (names.join("\n"), "round;shown1;shown2;hidden1\n");
    let folder = Folder::new().with("deck", &deck).with("log", header);
    let flags = "--deck deck --hand 3";
    let hands = folder.run(&format!("deal --all {flags}")).out;
    folder.feed(&format!("play assistant {flags} --log log"), &hands);
    let answers = folder.feed(&format!("assist {flags}"), &hands).out;
    assert_eq!(answers.lines().count(), 20);
    folder.run(&format!("assist {flags} --file log")).prints(&answers);
    folder.run(&format!("check {flags} --file log")).prints(&"ok\n".repeat(20));
    let log = String::from_utf8(folder.read("log")).unwrap();
    assert!(!log.contains(";=") && !log.contains(";\"-"), "{log}");
    assert!(!folder.run(&format!("play assistant {flags} --log log")).err.contains("log:"));

    let folder = Folder::new().with("deck", "=a\n'=a\n' =a\n[=a\n[ =a\n");
    folder.run(&format!("play assistant {flags} --log log")).refuses("can't tell `=a`");
    assert!(!folder.path().join("log").exists());
}

#[test]
fn cards_that_a_spreadsheet_would_change_get_a_warning() {
    let warns = |deck: &str, name: &str| {
        let folder = Folder::new().with("deck", format!("Al\nBo\n{name}\n"));
        let ran = folder.run(&format!("play assistant --deck {deck} --hand 2 --log log"));
        ran.prints("").err.contains(&format!("such as `{name}`"))
    };
    for name in ["1/2", "007", "1234567890123456", "1e5", "1.50", "SEPT2", "3 May", "9 am", "5%"] {
        assert!(warns("deck", name), "{name}");
    }
    for name in ["0", "42", "May", "R2-D2", "E4", "Room 101", "-1", "Mars 2"] {
        assert!(!warns("deck", name), "{name}");
    }
    run("play assistant --deck 1000000000000000 --hand 20 --log log").says("long card numbers");
    assert_eq!(run("play assistant --deck 1000000 --hand 20 --log log").prints("").err, "");
}

#[test]
fn a_log_in_utf16_is_left_alone() {
    let text = "\u{FEFF}round\tshown1\tshown2\tshown3\tshown4\thidden1\r\n";
    let saved: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("log", &saved);
    folder.feed("play magician --log log", "JC 8D 6H AD").refuses("UTF-16");
    assert_eq!(folder.read("log"), saved);
}

#[test]
fn nothing_is_played_after_quit() {
    feed("play magician", "JC 8D 6H AD\nquit\n5C 2D 6D 7H\n").prints("two of clubs\n");
}

#[test]
#[cfg(unix)]
fn a_round_that_does_not_fit_on_the_disk_leaves_no_part_of_itself() {
    let header = "round,shown1,shown2,shown3,shown4,hidden1\n";
    let round = "1,13,14,15,16,12\n";
    // Files are limited to 1,024 bytes, which is just room for the round up to the 1 of its 12.
    let padding = "\n".repeat(1024 - header.len() - (round.len() - 2));
    let log = format!("{header}{padding}");
    let folder = Folder::new().with("log", &log);
    let script = "ulimit -f 1; exec \"$0\" play assistant --deck 124 --log log";
    let mut game = folder.program("bash");
    crate::support::finish(game.args(["-c", script, CHENEY]), b"12 13 14 15 16\n")
        .refuses("can't write log");
    assert_eq!(folder.read("log"), log.as_bytes());
}
