//! Checking and finishing codebooks, against a library's maximum matching, and playing by them.

use std::collections::{HashMap, HashSet};

use cheney::{
    Card, Hand, Trick,
    unstable::codebook::{Codebook, Shortage},
};
use itertools::Itertools;
use petgraph::{algo::maximum_matching, graph::UnGraph};
use serde_json::{Value, json};

use crate::support::{Folder, feed, numbered, run};

/// Lines with random rows, for as many of `tries` random hands as need no clash.
fn partial(trick: &Trick, seed: u64, tries: usize) -> Vec<Hand> {
    let (mut hands, mut rows) = (HashSet::new(), HashSet::new());
    let is_new = |line: &Hand| {
        let (hand, row) =
            (line.iter().copied().sorted().collect_vec(), line[..trick.show()].to_vec());
        !hands.contains(&hand) && rows.insert(row) && hands.insert(hand)
    };
    trick.deal(seed).take(tries).filter(is_new).collect()
}

fn rows_of(hand: &[Card], show: usize) -> impl Iterator<Item = Vec<Card>> {
    hand.iter().copied().permutations(show)
}

fn can_be_finished(trick: &Trick, lines: &[Hand]) -> bool {
    let given: HashSet<_> =
        lines.iter().map(|line| line.iter().copied().sorted().collect_vec()).collect();
    let taken: HashSet<_> = lines.iter().map(|line| &line[..trick.show()]).collect();
    let (mut graph, mut nodes) = (UnGraph::<(), ()>::default(), HashMap::new());
    let lacking = trick.all_hands().filter(|hand| !given.contains(&hand[..])).collect_vec();
    for hand in &lacking {
        let from = graph.add_node(());
        for row in rows_of(hand, trick.show()).filter(|row| !taken.contains(&row[..])) {
            let to = *nodes.entry(row).or_insert_with(|| graph.add_node(()));
            graph.add_edge(from, to, ());
        }
    }
    maximum_matching(&graph).len() == lacking.len()
}

fn check_proof(trick: &Trick, lines: &[Hand], Shortage { hands, free, taken }: &Shortage) {
    assert!(hands.iter().all_unique() && free.len() < hands.len());
    assert!(
        hands.iter().all(|hand| lines.iter().all(|line| !line.iter().sorted().eq(hand.iter())))
    );
    let rows = hands.iter().flat_map(|hand| rows_of(hand, trick.show())).sorted().dedup();
    let line_of = |row: &Vec<Card>| lines.iter().position(|line| line.starts_with(row));
    let (truly_free, gone): (Vec<_>, Vec<_>) = rows.partition(|row| line_of(row).is_none());
    assert_eq!(*free, truly_free);
    let gone = gone.iter().map(|row| (line_of(row).map(|at| at + 1), &row[..])).sorted();
    assert!(gone.eq(taken.iter().map(|line| (line.number, line.answer.shown()))));
}

#[test]
fn finishing_agrees_with_a_maximum_matching_and_each_proof_holds() {
    let (mut finished, mut proofs) = (0, Vec::new());
    for ((deck, hand, show), seed) in
        [(3, 2, 1), (8, 3, 2), (7, 3, 2), (7, 4, 2), (6, 5, 1), (8, 5, 2), (11, 5, 3)]
            .into_iter()
            .cartesian_product(0..24)
    {
        let trick = numbered(deck, hand, show);
        let all = trick.all_hands().count();
        if all > 500 && seed % 11 != 0 {
            continue;
        }
        let (lines, mut book) =
            (partial(&trick, seed, all * seed as usize / 12), Codebook::new(&trick).unwrap());
        (1..).zip(&lines).for_each(|(number, line)| book.add(number, None, line).unwrap());
        let outcome = book.finish();
        assert_eq!(
            (outcome.is_ok(), book.is_whole()),
            (can_be_finished(&trick, &lines), outcome.is_ok())
        );
        if let Err(shortage) = outcome {
            check_proof(&trick, &lines, &shortage);
            proofs.push(shortage.hands.len());
            continue;
        }
        finished += 1;
        let whole = book.lines().collect_vec();
        assert!(whole.iter().map(|line| line.answer.shown()).all_unique());
        assert!(
            whole
                .iter()
                .map(|line| line.answer.cards().iter().copied().sorted().collect_vec())
                .eq(trick.all_hands().map(|hand| hand.to_vec()))
        );
        let kept =
            whole.iter().filter_map(|line| Some((line.number?, line.answer.shown()))).sorted();
        assert!(kept.eq((1..).zip(lines.iter().map(|line| &line[..show]))));
    }
    assert!(finished > 30 && proofs.len() > 10, "{finished} {proofs:?}");
    assert!(proofs.contains(&1) && proofs.iter().any(|&hands| hands > 2), "{proofs:?}");
}

#[test]
fn a_finished_codebook_is_whole_and_plays_in_every_command() {
    for (trick, hands) in [
        ("--deck 27 --hand 4", 17_550),
        ("--deck 14 --hand 12 --show 11", 91),
        ("--deck 90 --hand 89 --show 9", 90),
        ("--deck 70 --hand 69 --show 60", 70),
        ("--routine fifteen", 1365),
    ] {
        let folder = Folder::new().with("book", run(&format!("codebook finish {trick}")).out);
        assert_eq!(folder.run(&format!("codebook check {trick} --file book")).status, 0, "{trick}");
        let flags = format!("{trick} --codebook book");
        folder.run(&format!("verify {flags}")).prints(&format!("{hands} hands, 0 failures\n"));
        folder.run(&format!("check {flags} --file book")).prints(&"ok\n".repeat(hands));
        folder
            .feed(&format!("assist {flags}"), run(&format!("deal --all {trick}")).out)
            .prints(&String::from_utf8(folder.read("book")).unwrap());
    }
}

#[test]
fn a_stored_codebook_plays_as_its_spreadsheet_says() {
    let folder = Folder::new().with("book", include_str!("../data/codebook-1.csv"));
    let flags = "--deck 4 --hand 3 --codebook book";
    folder.run(&format!("assist --all {flags} 3 2 1")).prints("2,1,3\n3,2,1\n");
    folder.run(&format!("reveal {flags} 4 1")).prints("2\n");
    folder.run(&format!("reveal {flags} 1 2")).refuses("the codebook doesn't have it");
    assert!(
        folder.run(&format!("reveal --explain {flags} 4 1")).out.contains("Line 3 of the codebook")
    );
    folder.feed(&format!("play magician {flags}"), "3\n2\n").prints("1\n");
    folder.run("assist --deck 5 --hand 3 --codebook book 1 2 3").refuses("6 of 10 hands missing");
    folder.run(&format!("assist {flags} --method ladder 1 2 3")).refuses("--method");
}

#[test]
fn each_kind_of_fault_is_reported_with_its_lines() {
    let (flags, lines) = ("--deck 5 --hand 3", "1 2 3\n1 2 3\n# Bo\n1 2 4\n1 3 4 -> 1 5\n");
    let ran = feed(&format!("codebook check {flags}"), lines);
    assert!(
        ran.status == 1
            && ran.out.starts_with(
                "not whole: 1 clash; 1 row not from the hand; 7 of 10 hands missing\n"
            )
    );
    assert!(
        ran.out.contains("1,2,3 (line 1) and 1,2,4 (line 4) both lay 1,2")
            && ran.out.contains("line 5: 5 is not")
    );
    for action in ["check", "finish"] {
        let ran = feed(&format!("codebook {action} --json {flags}"), lines);
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(
            (ran.status, &report["whole"], &report["missing"]["first"][0]),
            (1, &json!(false), &json!(["1", "2", "5"]))
        );
        assert_eq!(
            report["clashes"]["first"][0][1],
            json!({ "line": 4, "shown": ["1", "2"], "hidden": ["4"] })
        );
        assert_eq!(
            report["strays"],
            json!({ "count": 1, "first": [{ "line": 5, "hand": ["1", "3", "4"], "shown": ["1", "5"] }] })
        );
        feed(&format!("codebook {action} {flags}"), "1 2 3\n1 2 9\n").refuses("can't be read");
    }
    let proof = json!({ "whole": false, "short_hands": [["1", "2"]], "free_rows": [], "taken": [
        { "line": 1, "shown": ["1"], "hidden": ["3"] }, { "line": 2, "shown": ["2"], "hidden": ["3"] },
    ] });
    feed("codebook finish --json --deck 3 --hand 2", "1 3\n2 3\n").ends(1, &format!("{proof}\n"));
    run("codebook check --deck 54").refuses("at most 3,000,000");
    run("codebook finish --deck 9 --hand 3").ends(1, "").says("impossible");
}

#[test]
fn a_sheets_blank_rows_are_missing_and_its_hands_are_never_their_own_rows() {
    let flags = "--deck 4 --hand 3";
    let sheet = "hand,shown\n1 2 3,\n1 2 4,4 2\n1 3 4,\n2 3 4,\n";
    assert!(
        feed(&format!("codebook check {flags}"), sheet)
            .out
            .starts_with("not whole: 3 of 4 hands missing")
    );
    assert!(feed(&format!("codebook finish {flags}"), sheet).out.contains("\n4,2,1\n"));
    for sheet in ["hand,row\n1 2 3,21\n", "hand,mine\n1 2 3,2-Jan\n", "hand,cards laid\n1 2 3,21\n"]
    {
        assert_eq!(feed(&format!("codebook finish {flags}"), sheet).says("can't be read").out, "");
    }
}
