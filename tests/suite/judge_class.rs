//! Judging a class of programs. Those in Python and C are in tests/contest.

use std::fs;

use crate::support::{CHENEY, Folder, Ran, finish};

fn class(folder: &Folder, arguments: &[&str]) -> Ran {
    finish(folder.program(CHENEY).args(["judge", "class", "magician"]).args(arguments), b"")
}

fn right_script() -> String {
    format!("'{CHENEY}' reveal")
}

#[test]
fn a_hang_or_a_flood_changes_no_other_verdict() {
    let folder = Folder::new()
        .with("spin", "while :; do :; done")
        .with("right", right_script())
        .with("flood", "yes")
        .with("killer", "kill -9 0")
        .with("mit", format!("{} --rules mit; true", right_script()));
    let files = ["spin", "right", "flood", "killer", "mit", "right"];
    let ran = class(&folder, &[&["--timeout", "2", "--run", "sh {}"][..], &files].concat());
    let verdicts = Vec::from_iter(ran.out.lines().map(|line| line.split(',').nth(1).unwrap()));
    assert_eq!(verdicts, ["verdict", "hang", "pass", "flood", "crash", "wrong", "pass"]);
    assert!(ran.out.contains(",1029,wrong-sort\n") && ran.status == 1, "{}", ran.out);
}

#[test]
fn a_files_name_stays_text() {
    let names = ["a b", "$(touch oops)", "=1+1", "x,\"y\"", "-c", "{}", "\x1b[2J"];
    let folder = names.iter().fold(Folder::new(), |folder, name| folder.with(name, right_script()));
    class(&folder, &[&["--count", "1", "--run", "sh {}", "--"][..], &names].concat()).prints(
        "submission,verdict,right,cases,mistake\na b,pass,30,30,\n$(touch oops),pass,30,30,\n\
         '=1+1,pass,30,30,\n\"x,\"\"y\"\"\",pass,30,30,\n'-c,pass,30,30,\n{},pass,30,30,\n\
         ␛[2J,pass,30,30,\n",
    );
    class(&folder, &["--run", "sh -ec 'sh {}'", "$(touch oops)"]).refuses("could run as code");
    assert!(!folder.path().join("oops").exists());
}

#[test]
fn folders_are_built_and_each_gets_its_own_report() {
    let folder = Folder::new();
    for name in ["in/a/work", "in/b/work", "in/a_work"] {
        fs::create_dir_all(folder.path().join(name)).unwrap();
    }
    let folder = folder.with("in/a/work/source", right_script()).with("in/a_work/source", "true");
    let build = ["--build", "cp {}/source {}/built", "--run", "sh {}/built", "--feedback", "out"];
    class(&folder, &[&build[..], &["in/a/work/", "in/b/work", "in/a_work"]].concat()).ends(
        1,
        "submission,verdict,right,cases,mistake\nin/a/work/,pass,1029,1029,\n\
         in/b/work,build,0,1029,\nin/a_work,short,0,1029,\n",
    );
    let report = |name: &str| String::from_utf8(folder.read(&format!("out/{name}.txt"))).unwrap();
    assert_eq!(report("a_work"), "pass: all 1,029 answers are right\n");
    assert!(report("b_work").starts_with("build: cp ended") && report("b_work").contains("source"));
    assert!(report("a_work-2").starts_with("short: "));
}

#[test]
fn a_slip_in_the_flags_fails_no_student() {
    let folder = Folder::new().with("a", right_script());
    class(&folder, &["--run", "pyhton3 {}", "a"]).refuses("can't run pyhton3");
    class(&folder, &["--build", "ggc {}", "--run", "sh {}", "a"]).refuses("can't run ggc");
    class(&folder, &["--run", "sh a", "a"]).refuses("--run has no {}");
    class(&folder, &["--run", "sh {}", "a", "b"]).refuses("can't read b");
    class(&folder, &["--run", "sh {}", "--feedback", "a", "a"]).refuses("can't make the folder a");
    let folder = folder.with("a.txt", "true");
    class(&folder, &["--run", "sh {}", "--feedback", ".", "a", "a.txt"]).refuses("would replace");
    // A submission that can't be started is that student's own trouble.
    let ran = class(&folder, &["--run", "{}", "--json", "a"]);
    assert!(
        ran.status == 1 && ran.out.contains("chmod +x") && ran.out.contains(r#""submission":"a""#)
    );
}
