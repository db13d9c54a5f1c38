//! The judge names the true cause when a program's fault is not in its card logic.

use std::{fs, os::unix::fs::PermissionsExt};

use cheney::{
    Routine,
    unstable::{
        judge::{Examiner, Fit, Said, align},
        routines::routine_info,
    },
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    judge::{judge, judge_in},
    support::{CHENEY, Folder, finish, seeded},
};

/// A report's `cases`, `right`, `wrong` and `mistake`.
fn scores(report: &Value) -> Value {
    json!([report["cases"], report["right"], report["wrong"], report["mistake"]])
}

#[test]
fn a_line_out_of_step_is_shown_and_the_others_are_right() {
    for (role, command) in [("magician", "$0 reveal"), ("assistant", "$0 assist")] {
        for (filter, verdict, part, right) in [
            (
                "sed '1i\\\nWelcome'",
                "flood",
                "out of step at line 1, which is extra: Welcome",
                1029,
            ),
            (
                "awk 'NR == 500 { print \"x = 3\" } 1'",
                "flood",
                "line 500, which is extra: x = 3",
                1029,
            ),
            ("awk '1; NR == 500'", "flood", "line 501, which is extra", 1029),
            ("awk '{ print \"step\", NR } 1'", "flood", "1,029 extra lines in all", 1029),
            ("awk '1; 1'", "flood", "line 2, which is extra", 1029),
            ("sed '$a\\\nDone'", "flood", "line 1,030 comes after the last answer: Done", 1029),
            ("sed '$p'", "flood", "line 1,030 repeats the last answer", 1029),
            ("sed '12s/.*//'", "short", "line 12, where case 12 got only a blank line", 1028),
            ("sed 700d", "short", "line 700, where case 700 got no answer", 1028),
            ("sed '700d; G'", "short", "line 1,399, where case 700 got no answer", 1028),
            ("awk 'NR % 100 != 50'", "short", "passed over 10 cases", 1019),
            ("sed '1i\\\nWelcome\n600q'", "short", "which is extra: Welcome", 600),
        ] {
            let report = judge(role, &format!("{command} | {filter}"), verdict, part);
            assert_eq!(scores(&report), json!([1029, right, 0, null]), "{role} {filter}");
            assert!(report["message"].to_string().contains("no answer is wrong"));
        }
    }
    let report = judge("magician --each", "echo Welcome; $0 reveal", "flood", "extra: Welcome");
    assert_eq!(scores(&report), json!([49, 1, 0, null]));
}

#[test]
fn a_skipped_case_is_named_only_as_exactly_as_the_answers_allow() {
    let folder = Folder::new().with("rows", "5C,7H,2D,6D\nJC,8D,6H,AD\nJC,8D,7H,AD\n3C,9D,6H,4S\n");
    for (filter, part) in [("2d", "one of cases 2 to 3"), ("2s/.*//", "case 2 got only a blank")] {
        let report =
            judge_in(&folder, "magician --file rows", &format!("$0 reveal | sed '{filter}'"));
        assert!(report["message"].to_string().contains(part), "{report:#}");
    }
}

#[test]
fn no_place_is_named_in_an_output_that_is_too_long_to_search() {
    let report = judge("magician --count 150000", "echo Hi; $0 reveal", "flood", "try fewer cases");
    assert!(!report["message"].to_string().contains("out of step at"), "{report:#}");
}

#[test]
fn a_slip_does_not_hide_or_change_a_real_mistake() {
    for bug in ["rank-first", "no-wrap", "backwards", "off-the-end"] {
        let solver = format!("awk -F, -v bug={bug} -f solver");
        let alone = judge("magician", &solver, "wrong", "");
        for script in [format!("echo Welcome; {solver}"), format!("{solver}; echo Done")] {
            assert_eq!(
                scores(&judge("magician", &script, "flood", "")),
                scores(&alone),
                "{script}"
            );
        }
        // Some wrong answers fit other cases by chance, which must not be taken for skipping.
        let short = judge("magician", &format!("{solver} | head -n 1000"), "short", "cases left");
        assert_eq!(short["mistake"], alone["mistake"]);
    }
    // The unreadable line is an answer, although leaving it out would make the count right.
    let report =
        judge("magician", "$0 reveal | sed '5s/.*/error/; $p'", "flood", "repeats the last");
    assert_eq!(scores(&report), json!([1029, 1028, 1, null]));
    let skipping = "awk -F, -v bug=no-wrap -f solver | sed 300d";
    assert_eq!(judge("magician", skipping, "short", "out of step")["mistake"], "no-wrap");
}

#[test]
fn a_pair_is_told_of_lines_out_of_step_too() {
    let pair = |assistant: &str, magician: &str| {
        let script = |text: &str| format!("sh -c '{text}' '{CHENEY}'");
        let mut command = Folder::new().program(CHENEY);
        command.current_dir("/").args([
            "judge",
            "pair",
            "--json",
            "--assistant",
            &script(assistant),
        ]);
        let ran = finish(command.args(["--magician", &script(magician)]), b"");
        serde_json::from_str::<Value>(&ran.out).unwrap()
    };
    for (assistant, magician, part, right) in [
        ("echo Hi; $0 assist", "$0 reveal", "flood: the assistant", 1029),
        ("$0 assist", "echo Hi; $0 reveal", "line 1, which is extra: Hi", 1029),
        ("$0 assist", "$0 reveal | sed 9d", "case 9 got no answer", 1028),
        ("$0 assist | sed 9d", "$0 reveal", "the assistant laid 1,028 proper rows", 0),
    ] {
        let report = pair(assistant, magician);
        assert!(report["message"].to_string().contains(part), "{report:#}");
        assert_eq!(scores(&report), json!([1029, right, 0, null]));
    }
}

/// A case is a number, and its right answer is that number written out.
struct Echo;

impl Examiner<usize> for Echo {
    fn fit(&mut self, case: &usize, said: &str) -> Fit {
        match said.parse::<usize>() {
            Ok(number) if number == *case => Fit::Right,
            Ok(_) => Fit::Wrong,
            Err(_) => Fit::NoAnswer,
        }
    }

    fn mark(&mut self, _case: &usize, _said: &str) {
        panic!("aligning marks nothing");
    }
}

fn said(text: &str) -> Said<'_> {
    Said { text, blanks_before: 0 }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_lines_are_paired_in_order(
        cases in prop::collection::vec(0..4usize, 0..12),
        lines in prop::collection::vec("[0-3x]", 0..12),
    ) {
        let pairs = align(&mut Echo, &cases, &Vec::from_iter(lines.iter().map(|line| said(line))));
        prop_assert!(pairs.iter().all(|pair| pair.line < lines.len() && pair.case < cases.len()));
        prop_assert!(pairs.is_sorted_by(|a, b| a.line < b.line && a.case < b.case));
    }

    #[test]
    fn extra_lines_are_found_wherever_they_are(
        extras in prop::collection::vec((0..=40usize, "x|99"), 1..6),
    ) {
        let cases = Vec::from_iter(0..40);
        let mut lines = Vec::from_iter(cases.iter().map(usize::to_string));
        for (at, text) in extras {
            lines.insert(at, text);
        }
        let pairs = align(&mut Echo, &cases, &Vec::from_iter(lines.iter().map(|line| said(line))));
        prop_assert_eq!(pairs.len(), 40);
        prop_assert!(pairs.iter().all(|pair| lines[pair.line] == pair.case.to_string()));
    }
}

#[test]
fn the_case_that_crashes_a_program_is_found_although_its_output_is_lost() {
    let crashing = "cat > all; test $(wc -l < all) -lt 600 || kill -SEGV $$; $0 reveal --file all";
    let report = judge("magician", crashing, "crash", "case 600 crashes it");
    assert_eq!(scores(&report), json!([1029, 599, 0, null]));
    assert!(report["message"].to_string().contains("unflushed, so the crash lost 599 lines"));
    judge("magician", "exit 1", "crash", "no one case is to blame");
    judge("magician --timeout 0.3", "cat > all; sleep 600", "hang", "may be unflushed");
}

#[test]
fn a_file_that_cannot_start_is_told_why() {
    let folder = Folder::new()
        .with("plain", "#!/bin/sh\n")
        .with("crlf", "#!/bin/sh\r\ncat\r\n")
        .with("env", "#!/usr/bin/env sh\r\ncat\r\n")
        .with("lost", "#!/no/such/python\n");
    for name in ["crlf", "env", "lost"] {
        fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    for (program, part) in [
        ("./plain", "chmod +x ./plain"),
        ("./crlf", "CRLF"),
        ("./env", "CRLF"),
        ("./lost", "/no/such/python, is missing"),
        ("lost", "write ./lost"),
        ("./", "it is a folder"),
        ("./none", "separate words"),
    ] {
        folder.run(&format!("judge magician -- {program}")).refuses(part);
    }
}

#[test]
fn names_are_quoted_where_the_separator_would_split_them() {
    let folder = Folder::new().with("deck", "red\nfox\nred fox\nblue\nowl\n");
    let mut command = folder.program(CHENEY);
    command.args(["judge", "assistant", "--separator", " ", "--deck", "deck", "--hand", "3", "--"]);
    let ran = finish(command.args([CHENEY, "assist", "--deck", "deck", "--hand", "3"]), b"");
    assert_eq!(ran.status, 0, "{}", ran.out);
}

#[test]
fn every_routine_with_rules_says_which_others_would_be_right() {
    let changes = [
        ("sort", "sort = \"rank-first\"", "right, if sorted rank-first"),
        ("ace", "ace = \"high\"", "right, if the ace is high"),
        ("direction", "direction = \"down\"", "right, if the step counts down"),
        ("key_position", "key_position = 2", "right, if key_position = 2"),
        ("table", r#"table = ["LMH", "LHM", "MLH", "HLM", "MHL", "HML"]"#, "right, if table = "),
    ];
    let mut tried = Vec::new();
    for name in Routine::names() {
        let info = routine_info(&Routine::named(name).unwrap());
        let Some(own_rules) = info.rules else { continue };
        for (key, change, part) in changes.iter().filter(|(key, ..)| info.rule_keys.contains(key)) {
            let is_kept = |line: &&str| !line.starts_with(&format!("{key} ="));
            let text = own_rules.to_string();
            let rules =
                format!("{change}\n{}", Vec::from_iter(text.lines().filter(is_kept)).join("\n"));
            if rules.parse::<cheney::Rules>().unwrap() == own_rules {
                continue;
            }
            let folder = Folder::new().with("rules", rules);
            let script = format!("$0 assist --row-only --routine {name} --rules rules");
            let report = judge_in(&folder, &format!("assistant --routine {name}"), &script);
            // In a small deck, some changes leave the order of the cards as it was.
            if report["verdict"] == "pass" {
                continue;
            }
            assert!(report["message"].to_string().contains(part), "{name} {key}: {report:#}");
            tried.push(name);
        }
        assert!(tried.contains(&name), "{name}");
        // One wrong answer among right ones is no other convention.
        let script = format!("$0 reveal --routine {name} | sed '9d; 10p'");
        let report = judge(&format!("magician --routine {name}"), &script, "wrong", "");
        assert!(!report["message"].to_string().contains("right, if"), "{name}");
    }
    assert!(tried.contains(&"two-of-eight") && tried.contains(&"four-card"));
}
