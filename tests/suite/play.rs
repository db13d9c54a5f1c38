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
