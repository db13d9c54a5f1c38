//! Judging solvers: right ones, wrong ones, and ones that misbehave.

use std::{process::Command, thread, time::Duration};

use serde_json::Value;

use crate::support::{CHENEY, Folder, finish};

pub fn judge_in(folder: &Folder, flags: &str, script: &str) -> Value {
    let mut command = folder.program(CHENEY);
    command
        .args(["judge", "--json"])
        .args(flags.split(' '))
        .args(["--", "sh", "-c", script, CHENEY]);
    let ran = finish(&mut command, b"");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(ran.status, i32::from(report["verdict"] != "pass"));
    report
}

/// In the script, `$0` is the command, and `solver` is a file.
#[track_caller]
pub fn judge(flags: &str, script: &str, verdict: &str, part: &str) -> Value {
    let report =
        judge_in(&Folder::new().with("solver", include_str!("../data/solver.awk")), flags, script);
    assert!(
        report["verdict"] == verdict && report["message"].as_str().unwrap().contains(part),
        "{script}: {report:#}"
    );
    report
}

#[test]
fn right_solvers_pass() {
    for role in ["assistant", "magician"] {
        judge(role, "awk -F, -f solver", "pass", "1,029");
        judge(
            &format!("{role} --each --count 3 --separator \\t"),
            "head -n 1 | awk -F '\t' -f solver",
            "pass",
            "32",
        );
    }
    judge("assistant --hidden-first", "awk -F, -v bug=hidden-first -f solver", "pass", "");
    judge(
        "assistant --style words --rules checkio",
        "$0 assist --rules checkio --style glyphs",
        "pass",
        "",
    );
    judge("magician --hand 13 --show 7", "$0 reveal --hand 13 --show 7", "pass", "1,014");
    judge("magician --deck 27 --hand 4 --all", "$0 reveal --deck 27 --hand 4", "pass", "17,550");
}

#[test]
fn wrong_solvers_get_the_right_diagnosis() {
    for (role, bug, mistake, part) in [
        ("assistant", "rank-first", "wrong-sort", "right, if sorted rank-first (--rules mit)"),
        ("assistant", "table", "misread-order", "right, if table = "),
        ("assistant", "no-wrap", "no-wrap", "AC,KC"),
        ("assistant", "backwards", "wrong-way", "right, if the step counts down"),
        ("assistant", "key-last", "key-place", "right, if key_position = 4"),
        ("magician", "rank-first", "wrong-sort", "right, if sorted rank-first"),
        ("magician", "table", "misread-order", "case 4:"),
        ("magician", "no-wrap", "no-wrap", "it said:  KC"),
        ("magician", "off-the-end", "no-wrap", "there is no rank 1"),
        ("assistant", "DCHS", "wrong-sort", "right, if sorted rank-first and the suits run DCHS"),
        (
            "magician",
            "DCHS",
            "wrong-sort",
            "for the solver they sort by rank (ace low), then by suit (diamonds",
        ),
        ("assistant", "ties", "wrong-sort", "by those rules, only ties go wrong"),
        ("assistant --rules mit", "ties", "wrong-sort", "by suit: only ties go wrong"),
        ("assistant --rules mit", "ties", "wrong-sort", "that is sorted by rank alone"),
        ("magician", "backwards", "wrong-way", "case 1:"),
        ("magician", "key-last", "key-place", "right, if key_position = 4"),
        ("magician", "from-last", "wrong-card", "case 1:"),
        ("magician", "suit", "wrong-suit", "case 1:"),
    ] {
        let report = judge(role, &format!("awk -F, -v bug={bug} -f solver"), "wrong", part);
        assert_eq!(report["mistake"], mistake, "{role} {bug}");
    }
    judge("assistant", "awk -F, -v bug=hidden-first -f solver", "wrong", "(--hidden-first)");
    judge("magician", "sed 's/.*/\x1b[2J/'", "wrong", "␛[2J");
}

#[test]
fn a_rank_past_the_king_is_no_wrap_only_if_the_rest_is_right() {
    let solver = "awk -F, -v bug=off-the-end -f solver";
    let message = judge("magician", solver, "wrong", "")["message"].to_string();
    let count = message.split(' ').nth(1).unwrap();
    assert!(message.contains(&format!("accounts for {count}\\n")), "{message}");
    let report = judge("magician", "sed 's/.*/15 Cups/'", "wrong", "can't be read");
    assert!(report["mistake"].is_null());
}

#[test]
fn exact_takes_only_the_default_answer() {
    judge("assistant --exact --rules poj2200", "$0 assist --rules poj2200", "pass", "");
    let routine = "--routine four-card";
    judge(
        &format!("assistant --exact {routine}"),
        &format!("$0 assist --row-only {routine}"),
        "pass",
        "",
    );
    let other = "echo 'pair_choice = \"lowest-hidden\"' > r.toml; $0 assist --rules r.toml";
    judge("assistant", other, "pass", "");
    let report =
        judge("assistant --exact", other, "wrong", "right, if pair_choice = \"lowest-hidden\"");
    assert_eq!(report["mistake"], "not-default");
    let by_table = "$0 deal --edge-cases --count 1000 --seed 1 | $0 assist > table; \
        awk -F, 'NR == FNR { card[$1 $2 $3 $4] = $5; next } { print card[$1 $2 $3 $4] \".\" }' table -";
    judge("magician --exact", by_table, "pass", "");
    judge("magician", by_table, "wrong", "");
}

#[test]
fn infer_names_unbroken_ties_and_other_methods() {
    let folder = Folder::new()
        .with("solver", include_str!("../data/solver.awk"))
        .with("gap", include_str!("../data/gap.awk"));
    let hands = folder.run("deal --count 200 --seed 1").out;
    for (script, cause, part) in [
        ("-v bug=ties -f solver", "ties", "only ties go wrong"),
        ("-v bug=ties -f solver", "ties", "under --rules mit, all fit but lines"),
        ("-f gap", "not-suits", "this is not the suit method"),
        ("-f gap", "not-suits", "cheney judge pair"),
    ] {
        let rows =
            finish(folder.program("awk").arg("-F,").args(script.split(' ')), hands.as_bytes());
        let rounds =
            hands.lines().zip(rows.out.lines()).map(|(hand, row)| format!("{hand} -> {row}\n"));
        let ran = folder.feed("infer --json", rounds.collect::<String>()).says(part);
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.status, &report["cause"]), (1, &cause.into()));
    }
}

#[test]
fn a_program_that_reads_everything_first_or_nothing_meets_no_deadlock() {
    judge("magician --count 50000", "cat > all; $0 reveal --file all", "pass", "50,029");
    judge("magician --count 50000", "true", "short", "after 0 answers");
    judge("magician", "head -n 1 | $0 reveal", "short", "--each");
}

#[test]
fn a_contest_solver_can_be_told_how_many_cases_follow() {
    let solver = "read n; test $(tee cases | wc -l) -eq $n && $0 reveal --file cases";
    judge("magician --count-first", solver, "pass", "1,029");
    judge("magician --count-first --each --count 1", solver, "pass", "right");
    let huge = "magician --count-first --count 18446744073709551615";
    judge(huge, "head -n 1 >&2", "short", "its stderr: 18446744073709551644");
    judge("magician --count-first --all", "head -n 1 >&2", "short", "its stderr: 2598960");
}

#[test]
fn misconduct_gets_its_own_verdict() {
    judge(
        "magician --timeout 0.3 --count 50000",
        "sleep 600",
        "hang",
        "first unanswered: 2C,4D,5H,6S",
    );
    judge("magician --timeout 2", "$0 reveal; sleep 600", "hang", "didn't end");
    judge("magician --timeout 0.3", "yes >&2", "hang", "its stderr: y");
    judge("magician", "head -n 3 | $0 reveal; echo oops >&2; exit 3", "crash", "its stderr: oops");
    judge("magician --each", "kill -9 $$", "crash", "signal");
    judge("magician", "yes AS", "flood", "more lines");
    for script in ["cat /dev/zero", "head -c 1500000 /dev/zero; echo; $0 reveal"] {
        assert_eq!(judge("magician", script, "flood", "1 MiB")["answers"], 0);
    }
    judge("magician", "yes ''", "flood", "1 MiB");
    Folder::new().run("judge magician -- ./missing").refuses("can't run ./missing");
}

/// Waits for the process whose id is in the file `pid` to be gone, or a zombie.
fn assert_ends(folder: &Folder) {
    let pid = String::from_utf8(folder.read("pid")).unwrap();
    let is_gone = |_| {
        thread::sleep(Duration::from_millis(50));
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
        state.trim_ascii().first().is_none_or(|&state| state == b'Z')
    };
    assert!((0..200).any(is_gone));
}

#[test]
fn no_process_is_left_behind() {
    let folder = Folder::new();
    for (flags, rest, verdict) in
        [("magician", "$0 reveal", "pass"), ("magician --timeout 1", "wait", "hang")]
    {
        assert_eq!(
            judge_in(&folder, flags, &format!("sleep 600 & echo $! > pid; {rest}"))["verdict"],
            verdict
        );
        assert_ends(&folder);
    }
    let interrupt = [
        "judge",
        "magician",
        "--",
        "sh",
        "-c",
        "sleep 600 & echo $! > pid; sleep 0.2; kill -INT $PPID; wait",
    ];
    assert_eq!(finish(folder.program(CHENEY).args(interrupt), b"").status, 130);
    assert_ends(&folder);
}
