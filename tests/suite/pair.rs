//! Judging two programs against each other.

use itertools::Itertools;
use serde_json::Value;

use crate::support::{CHENEY, Folder, finish, run};

const GAP: &str = "awk -F, -f gap";

fn folder() -> Folder {
    Folder::new().with("gap", include_str!("../data/gap.awk"))
}

/// Each partner is a script, in which `$0` is the command.
#[track_caller]
fn pair_in(folder: &Folder, flags: &str, scripts: [&str; 2], verdict: &str, part: &str) -> Value {
    let [assistant, magician] = scripts.map(|text| shell_words::join(["sh", "-c", text, CHENEY]));
    let mut command = folder.program(CHENEY);
    command.args(["judge", "pair", "--json", "--assistant", &assistant, "--magician", &magician]);
    let ran = finish(command.args(flags.split_whitespace()), b"");
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    assert_eq!(ran.status, i32::from(verdict != "pass"), "{scripts:?}: {report:#}");
    let has_part = report["message"].as_str().unwrap().contains(part);
    assert!(report["verdict"] == verdict && has_part, "{scripts:?}: {report:#}");
    report
}

#[track_caller]
fn pair(flags: &str, scripts: [&str; 2], verdict: &str, part: &str) -> Value {
    pair_in(&folder(), flags, scripts, verdict, part)
}

#[test]
fn a_right_pair_passes_whatever_its_method() {
    assert_eq!(folder().run("judge assistant -- awk -F, -f gap").status, 1);
    pair("", [GAP, GAP], "pass", "1,029 hands");
    pair("--each --count 2", [GAP, GAP], "pass", "31 hands");
    pair("--count 30000", [GAP, &format!("cat > all; {GAP} all")], "pass", "30,029");
    pair(
        "--count-first --hidden-first --style spaced --separator \\t",
        ["$0 assist --count-first --hidden-first", "$0 reveal --count-first"],
        "pass",
        "",
    );
    for flags in ["--hand 13 --show 7", "--rules checkio --round 3"] {
        let [assistant, magician] = ["assist", "reveal"].map(|role| format!("$0 {role} {flags}"));
        pair(flags, [&assistant, &magician], "pass", "");
    }
    let eight = [
        "$0 assist --deck 8 --hand 3 --method matching",
        "$0 reveal --deck 8 --hand 3 --method matching",
    ];
    pair("--deck 8 --hand 3 --all", eight, "pass", "56 hands");
}

#[test]
fn every_routine_passes_with_or_without_its_hidden_faces() {
    for name in cheney::Routine::names() {
        for flag in ["", "--row-only"] {
            let (folder, flags) = (folder(), format!("--routine {name}"));
            let scripts =
                [format!("$0 assist {flags} {flag}"), format!("tee seen | $0 reveal {flags}")];
            pair_in(
                &folder,
                &format!("{flags} --count 100"),
                [&scripts[0], &scripts[1]],
                "pass",
                "",
            );
            let seen = String::from_utf8(folder.read("seen")).unwrap();
            assert!(
                !seen.contains(":down") && (name != "four-card" || seen.contains("XX")),
                "{name}"
            );
        }
    }
}

#[test]
fn a_wrong_pair_gets_its_first_wrong_hand_and_a_shared_row() {
    let report = pair("", ["$0 assist", "$0 reveal --rules mit; true"], "wrong", "case 8:");
    assert_eq!(report["answers"], 1029);
    let lazy = ["cut -d, -f1,2", "sed s/.*/8/"];
    let clash = "case 1:   1,2,3\n  case 2:   1,2,4\n  row:      1,2";
    let report = pair("--deck 8 --hand 3 --all", lazy, "wrong", clash);
    assert_eq!((&report["mistake"], &report["wrong"]), (&"shared-row".into(), &35.into()));
}

#[test]
fn a_trick_needs_no_built_in_strategy_but_must_be_possible() {
    let coverage: Value = serde_json::from_str(&run("bound --json --coverage 130").out).unwrap();
    let [deck, hand, show] = [0, 1, 2].map(|at| &coverage["open"][0][at]);
    let flags = format!("--deck {deck} --hand {hand} --show {show}");
    assert_eq!(run(&format!("verify --sample 1 {flags}")).status, 1);
    pair(&flags, [&format!("cut -d, -f1-{show}"), "cat"], "wrong", "the magician named");
    let judge = |flags| run(&format!("judge pair --assistant cat --magician cat {flags}"));
    judge("--deck 125").ends(1, "");
    judge("--count 18446744073709551615").refuses("at most 5,000,000 hands");
    judge("--hand 13 --show 7 --all").refuses("at most");
}

#[test]
fn an_improper_row_never_reaches_the_magician() {
    for (flags, assistant, mistake) in [
        ("", "sed 's/.*/AS 2S 3S 4S/'", "not-in-hand".into()),
        ("", "cut -d, -f1-3", Value::Null),
        ("--routine classic", "sed 's/,/:turned,/'", "wrong-lie".into()),
    ] {
        let folder = folder();
        let report = pair_in(&folder, flags, [assistant, "touch started"], "wrong", "case 1:");
        assert_eq!(report["mistake"], mistake);
        assert!(!folder.path().join("started").exists());
    }
    let chooses = |name: &&str| {
        cheney::unstable::routines::routine_info(&cheney::Routine::named(name).unwrap())
            .read_options
            .ends_in_choice
    };
    let flags = format!("--routine {}", cheney::Routine::names().find(chooses).unwrap());
    let report = pair(&flags, ["sed -E 's/(.*),(.*)/\\2,\\1/'", "cat"], "wrong", "keeps");
    assert_eq!(report["mistake"], "not-chosen");
}

#[test]
fn nothing_but_the_row_passes() {
    let hands = run("deal --edge-cases --count 1000 --seed 1").out;
    let rows = hands.lines().map(|hand| &hand[..11]).sorted().collect_vec();
    for assistant in [
        "cat",
        "sed -E 's/,(..)$/ # \\1/'",
        "awk -F, '{ printf \"%s%\" index(\"CDHS\", substr($5, 2)) \"s%s %s %s\\n\\n\", tolower($1), \" \", $2, $3, $4 }'",
    ] {
        let folder = folder();
        pair_in(
            &folder,
            "",
            [assistant, "tee seen | sed 's/.*\\(..\\)$/\\1/'"],
            "wrong",
            "1,029 of",
        );
        let seen = String::from_utf8(folder.read("seen")).unwrap();
        assert_eq!(seen.lines().sorted().collect_vec(), rows, "{assistant}");
    }
}

#[test]
fn the_order_of_cases_tells_nothing_unless_rounds_count() {
    let by_order = ["tee hands", "cat > rows; cut -d, -f5 hands"];
    assert!(pair("", by_order, "wrong", "")["wrong"].as_u64() > Some(950));
    pair("--rules checkio", by_order, "pass", "");
}

#[test]
fn misconduct_names_the_partner() {
    pair("--timeout 0.3", ["sleep 600", GAP], "hang", "the assistant did nothing");
    pair("--timeout 3", [GAP, "sleep 600"], "hang", "the magician did nothing");
    pair("", ["echo oops >&2; exit 3", GAP], "crash", "the assistant ended with");
    pair("", [GAP, "echo oops >&2; exit 3"], "crash", "its stderr: oops");
    pair("", [GAP, &format!("head -n 5 | {GAP}")], "short", "the magician ended after 5");
    pair("", [&format!("{GAP}; echo more"), GAP], "flood", "the assistant printed more");
    let judge = |assistant: &str| {
        let words = ["judge", "pair", "--magician", "cat", "--assistant", assistant];
        finish(folder().program(CHENEY).args(words), b"")
    };
    judge("./missing a").refuses("can't run ./missing:");
    judge("awk 'open").refuses("missing closing quote");
    judge(" ").refuses("names no program");
}
