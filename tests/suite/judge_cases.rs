//! Cases as contests give them: in ascending order, or from a file of one's own.

use itertools::Itertools;

use crate::{
    judge::{judge, judge_in},
    support::{Folder, run},
};

fn numbers(line: &str) -> Vec<u64> {
    line.split(',').map(|card| card.parse().unwrap()).collect()
}

#[test]
fn sorted_hands_are_the_same_hands_in_ascending_order() {
    let flags = "--deck 124 --edge-cases --count 200 --seed 3";
    let (dealt, sorted) =
        (run(&format!("deal {flags}")).out, run(&format!("deal {flags} --sorted")).out);
    assert_ne!(dealt, sorted);
    for (dealt, sorted) in dealt.lines().zip_eq(sorted.lines()) {
        assert_eq!(numbers(dealt).into_iter().sorted().collect_vec(), numbers(sorted));
    }
    let folder = Folder::new();
    let script = "tee given | $0 assist --deck 124";
    judge_in(&folder, "assistant --deck 124 --count 200 --seed 3 --sorted", script);
    assert_eq!(folder.read("given"), sorted.as_bytes());
}

#[test]
fn a_spectators_choice_stays_last_in_a_sorted_hand() {
    let last_cards = |flag: &str| {
        let hands = run(&format!("deal --routine any-card --count 50 --seed 1{flag}")).out;
        hands.lines().map(|line| line.rsplit(',').next().unwrap().to_owned()).collect_vec()
    };
    assert_eq!(last_cards(" --sorted"), last_cards(""));
}

#[test]
fn a_file_gives_the_cases() {
    let folder = Folder::new()
        .with("hands", "\u{feff}7h 2d 6d 5c 10c\r\n\r\nAS,KS,2H,3H,4C\r\n")
        .with("rows", "5C,7H,2D,6D\n3C 9D 6H 4S\nJC 8D 6H AD\n");
    for (flags, command, cases, first) in [
        ("assistant --file hands", "assist", 2, "7H,2D,6D,5C,TC\n"),
        ("assistant --file hands --sorted", "assist", 2, "5C,TC,2D,6D,7H\n"),
        ("magician --file hands", "reveal", 2, "5C,7H,2D,6D\n"),
        ("magician --file rows", "reveal", 3, "5C,7H,2D,6D\n3C,9D,6H,4S\nJC,8D,6H,AD\n"),
    ] {
        let report = judge_in(&folder, flags, &format!("tee given | $0 {command}"));
        assert_eq!([&report["cases"], &report["right"]], [cases, cases], "{flags}");
        assert!(folder.read("given").starts_with(first.as_bytes()), "{flags}");
    }
    let report = judge_in(&folder, "magician --file rows", "sed 's/.*/2C/'");
    assert_eq!([&report["right"], &report["wrong"]], [1, 2]);
}

#[test]
fn a_contests_own_input_file_can_be_given_with_its_count() {
    let folder = Folder::new().with("in", run("deal --count 5 --seed 1 --count-first").out);
    for (role, command) in [("assistant", "assist"), ("magician", "reveal")] {
        let flags = format!("{role} --file in --count-first");
        assert_eq!(judge_in(&folder, &flags, &format!("$0 {command} --count-first"))["right"], 5);
    }
}

#[test]
fn a_bad_file_stops_the_judge() {
    let folder = Folder::new()
        .with("slip", "7H,2D,6D,5C,TC\n7H,2D,6D,5C,5C\n")
        .with("unused", "2C,3C,4D,5H\n")
        .with("empty", "");
    folder.run("judge assistant --file slip -- cat").refuses("slip:2");
    folder.run("judge magician --file unused -- cat").refuses("nothing was judged");
    folder.run("judge assistant --file empty -- cat").refuses("empty");
    folder.run("judge pair --file none --assistant cat --magician cat").refuses("can't read none");
}

#[test]
fn json_tells_how_many_cases_there_were() {
    let report = judge("magician", "head -n 10 | $0 reveal; exit 1", "crash", "");
    assert_eq!([&report["cases"], &report["answers"], &report["right"]], [1029, 10, 10]);
}
