//! Writing problem packages. Their programs are run by the tests in tests/contest.

use std::fs;

use crate::support::Folder;

fn text(folder: &Folder, path: &str) -> String {
    String::from_utf8(folder.read(path)).unwrap()
}

#[test]
fn an_answer_file_lists_every_valid_row() {
    let folder = Folder::new().with("r", "key_position = { round = [2, 4, 1] }");
    assert_eq!(folder.run("judge package assistant --rules r --seed 1 -o p").status, 0);
    let all = folder
        .run("assist --all --row-only --rules r --count-first --file p/data/secret/3-random.in");
    let expected =
        all.out.trim().split("\n\n").map(|rows| rows.replace('\n', " # ").replace(',', " "));
    assert!(text(&folder, "p/data/secret/3-random.ans").lines().eq(expected));
    assert!(!text(&folder, "p/data/sample/1.ans").contains('#'));
}

#[test]
fn the_seed_decides_the_secret_tests_and_not_the_sample() {
    for task in ["assistant", "magician", "pair"] {
        let folder = Folder::new();
        for flags in ["--seed 1 -o a", "--seed 1 -o b", "--seed 2 -o c"] {
            assert_eq!(folder.run(&format!("judge package {task} {flags}")).status, 0);
        }
        for (path, varies) in
            [("data/secret/4-random.in", true), ("problem.yaml", true), ("data/sample/1.in", false)]
        {
            let [a, b, c] = ["a", "b", "c"].map(|name| text(&folder, &format!("{name}/{path}")));
            assert!(a == b && (a != c) == varies, "{task} {path}");
        }
    }
}

#[test]
fn what_cannot_be_packaged_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    folder.run("judge package magician --deck 124 -o p").refuses("52 playing cards");
    folder.run("judge package pair --hand 7 --show 5 -o p").refuses("one hidden card");
    folder.run("judge package pair --rules mit -o p").refuses("no rules");
    assert_eq!(folder.run("judge package pair --deck 125 -o p").status, 1);
    assert!(!folder.path().join("p").exists());

    fs::create_dir(folder.path().join("p")).unwrap();
    assert_eq!(folder.run("judge package pair -o p").status, 0);
    let before = folder.read("p/problem.yaml");
    folder.run("judge package magician -o p").refuses("p is not empty");
    assert_eq!(folder.read("p/problem.yaml"), before);
}
