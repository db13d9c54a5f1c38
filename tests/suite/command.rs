//! The command's contract: outputs, JSON and exit statuses.

use serde_json::{Value, json};

use crate::support::{CHENEY, Folder, feed, finish, run};

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn output_in_any_style_reads_back() {
    let hands = run("deal --count 200 --seed 5").out;
    for style in ["short", "ten", "symbols", "words", "glyphs", "spaced"] {
        let dealt = run(&format!("deal --count 200 --seed 5 --style {style}")).out;
        assert_eq!(dealt == hands, style == "short");
        feed("assist", dealt).prints(&feed("assist", &hands).out);
        feed("check", feed(&format!("assist --style {style}"), &hands).out)
            .prints(&"ok\n".repeat(200));
    }
}

#[test]
fn all_puts_a_blank_line_between_hands() {
    feed("assist --all --row-only", "7H 2D 6D 5C 6C\nbad\nKH TS 3C 7H JD\n")
        .ends(2, "5C,2D,6D,7H\n2D,6C,7H,5C\n\n?\n\n7H,TS,JD,3C\n");
    run("assist --all --deck 124 1 2 3 4 5").prints("2,3,4,5,1\n");
}

#[test]
fn json_has_the_line_and_the_cards_or_the_error() {
    let ran = feed("assist --json --style ten", "# first\n7H 2D 6D 5C 6C\nXc\n");
    let lines = objects(&ran.out);
    assert_eq!(lines[0], json!({ "line": 2, "shown": ["5C", "2D", "6D", "7H"], "hidden": ["6C"] }));
    assert!(
        ran.status == 2
            && lines[1]["line"] == 3
            && lines[1]["error"].as_str().unwrap().contains("Xc")
    );
    for (arguments, object) in [
        (
            "reveal JC 8D 6H AD",
            json!({ "line": 1, "shown": ["JC", "8D", "6H", "AD"], "hidden": ["2C"] }),
        ),
        (
            "assist --row-only 7H 2D 6D 5C 6C",
            json!({ "line": 1, "shown": ["5C", "2D", "6D", "7H"] }),
        ),
        ("check JC 8D 6H AD 2C", json!({ "line": 1, "ok": true })),
        (
            "deal --seed 1",
            json!({ "hand": run("deal --seed 1").out.trim().split(',').collect::<Vec<_>>() }),
        ),
        ("verify --deck 27 --hand 4", json!({ "hands": 17550, "failures": 0 })),
        ("bound --hand 5 --show 4", json!({ "largest_deck": "124" })),
        ("bound --deck 52 --hand 13", json!({ "fewest_shown": 7 })),
        (
            "bound --deck 52 --hand 5 --show 4",
            json!({ "possible": true, "hands": "2598960", "rows": "6497400", "method": "suits" }),
        ),
        (
            "bound --deck 114 --hand 47 --show 16",
            json!({ "possible": true, "hands": "269665506336433196054712820284720", "rows": "269819591864834834758200545280000", "method": null }),
        ),
    ] {
        run(&format!("{arguments} --json")).prints(&format!("{object}\n"));
    }
    run("bound --deck 52 --hand 4 --json").ends(1, "{\"fewest_shown\":null}\n");
    assert_eq!(objects(&run("bound --table --hand 3 --json").out).len(), 3);
}

#[test]
fn a_row_that_names_a_card_lying_face_up_is_bad_input() {
    run("reveal AS 2S 3S 4S").refuses("it would name 2S, which is face up");
    feed("reveal", "AS 2S 3S 4S\nJC 8D 6H AD\n").ends(2, "?\n2C\n").says("stdin:1");
}

#[test]
fn check_accepts_any_valid_answer_and_names_the_wrong_step() {
    for line in ["2D 6C 7H 5C 6D", "7H 2D 6D 5C 6C -> 2D 6C 7H 5C", "7H2D6D5C6C→5C,2D,6D,7H,6C"] {
        feed("check", line).prints("ok\n");
    }
    for (line, mistake) in [
        ("7H 2D 6D 5C 6C -> 5C 2D 6D 8H", "not-in-hand"),
        ("5C 2D 6D 6C 7H", "wrong-suit"),
        ("6C 2D 6D 7H 5C", "wrong-way"),
        ("2C 8D 6H AD JC", "no-wrap"),
        ("2D 5C 6D 7H 6C", "key-place"),
        ("JC 6H 8D AD 2C", "wrong-sort"),
        ("5C 7H 6D 2D 6C", "misread-order"),
    ] {
        let ran = feed("check --json", line);
        assert_eq!((ran.status, &objects(&ran.out)[0]["mistake"]), (1, &json!(mistake)), "{line}");
    }
    assert_eq!(feed("check", "5C 2D 6D 6C 7H\nbad\n").status, 2);
}

#[test]
fn every_command_works_with_every_method() {
    for flags in [
        "--rules rotating",
        "--deck 124",
        "--hand 13 --show 7",
        "--hand 45 --show 5",
        "--deck 14 --show 3 --method matching",
        "--deck 13 --hand 7 --show 3",
    ] {
        let trick = flags.replace("--rules rotating", "").replace("--method matching", "");
        let hands = run(&format!("deal --count 20 --seed 2 {trick}")).out;
        let [answers, rows] =
            ["", "--row-only"].map(|only| feed(&format!("assist {flags} {only}"), &hands).out);
        let hidden = feed(&format!("reveal {flags}"), &rows).out;
        assert!(
            rows.lines().zip(hidden.lines()).map(|(a, b)| format!("{a},{b}")).eq(answers.lines())
        );
        feed(&format!("check {flags}"), &answers).prints(&"ok\n".repeat(20));
        assert_eq!(feed(&format!("check {flags}"), &hands).status, 1);
        run(&format!("verify --sample 2000 {flags}")).prints("2000 hands, 0 failures\n");
        for (command, input, first) in [("assist", &hands, &answers), ("reveal", &rows, &hidden)] {
            let explained = feed(&format!("{command} --explain {flags}"), input).out;
            assert!(explained.starts_with(first.lines().next().unwrap()));
            assert_eq!(explained.matches("\n2. ").count(), 20);
        }
    }
}

#[test]
fn an_impossible_trick_gets_both_counts_and_a_way_out_from_every_command() {
    for command in [
        "assist 1 2 3 4 5",
        "reveal 1 2 3 4",
        "check",
        "deal",
        "verify",
        "plan",
        "bound",
        "verify --method matching",
    ] {
        let ran = run(&format!("{command} --deck 125 --hand 5 --show 4"));
        assert_eq!(
            ran.says("234,531,275 hands but only 232,593,000 rows").says("--deck 124").status,
            1
        );
    }
    run("verify --hand 13 --show 6").ends(1, "").says("--show 7");
}

#[test]
fn a_trick_without_a_strategy_is_never_called_impossible() {
    for flags in
        ["--deck 114 --hand 47 --show 16", "--hand 13 --show 7 --method ladder", "--method plan"]
    {
        assert!(
            !run(&format!("verify {flags}")).ends(1, "").says("exists").err.contains("impossible")
        );
    }
}

#[test]
fn a_plans_explanation_leads_to_the_rows_number() {
    let ran = run("assist --deck 31 --hand 6 --show 4 --explain 1 5 9 20 30 31");
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("the row's number is 20 + 0 = 20"), "{words}");
}

#[test]
fn numbers_that_would_mislead_are_refused() {
    run("deal --deck 5,2").refuses("whole number");
    run("deal --deck 1,2,4").refuses("whole number");
    run("deal --deck 1,000 --hand 7 --seed 1")
        .prints(&run("deal --deck 1000 --hand 7 --seed 1").out);
    run("bound --deck 47 --show 8").refuses("--hand");
    run("verify --deck 53 --method suits").refuses("suit method");
    run("verify --sample 0").refuses("at least 1");
    run("verify --sample 10 --shard 1/2").refuses("--seed");
}

#[test]
fn flags_that_contradict_are_errors() {
    for flags in [
        "--rules mit --method ladder",
        "--rules classic --deck 53",
        "--rules mit --numbered-from 0",
    ] {
        run(&format!("verify {flags}")).refuses("--rules belongs to the suit method");
    }
    let folder = Folder::new().with("p", include_bytes!("../data/ladder-1.plan"));
    folder.run("verify --plan p --sample 1").prints("1 hands, 0 failures\n");
    for (flags, cause) in [
        ("--method suits --deck 124", "suit method"),
        ("--show 5", "needs a hand of more"),
        ("--hand 5 --show 5", "can't show"),
        ("--show 0", "can't show"),
        ("--hand 1", "at least 2"),
        ("--hand 53", "53"),
        ("--round 0", "'0' for '--round"),
        ("--shard 0/2", "I from 1 to N"),
        ("--shard 3/2", "I from 1 to N"),
        ("--seed 1", "not provided:\n  --sample"),
        ("--plan p --method ladder", "--plan doesn't go with --method ladder"),
        ("--plan p --rules mit", "--rules belongs"),
    ] {
        folder.run(&format!("verify {flags}")).refuses(cause);
    }
    run("verify --deck 500 --hand 60 --show 35").refuses("--sample");
}

#[test]
fn shards_add_up_and_start_at_once() {
    let hands = |flags: String| {
        objects(&run(&format!("verify --json {flags}")).out)[0]["hands"].as_u64().unwrap()
    };
    assert_eq!(
        (1..=7).map(|i| hands(format!("--rules checkio --shard {i}/7"))).sum::<u64>(),
        2_598_960
    );
    assert_eq!(
        (1..=3).map(|i| hands(format!("--sample 5000 --seed 1 --shard {i}/3"))).sum::<u64>(),
        5000
    );
    assert_eq!(hands("--hand 13 --show 7 --shard 100000000/100000000".into()), 6351);
    run("verify --rules checkio --sample 9")
        .prints("9 hands, 0 failures\n")
        .says("4 key positions");
}

#[test]
fn completions_and_man_pages_come_from_the_command() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}")).out.contains("row-only"));
    }
    assert!(run("man").out.contains("cheney\\-verify(1)"));
    assert!(run("man rules compare").out.contains(".TH cheney-rules-compare 1"));
    run("man asist").refuses("no command asist");
}

#[test]
fn a_usage_error_repeats_an_argument_short_and_printable() {
    let folder = Folder::new();
    for (text, shown) in [("x\x1b]0;y\x07\n", "x␛]0;y␇␊"), (&"x".repeat(10_000), "xxx…")] {
        for line in [
            "@",
            "assist --@",
            "deal @",
            "deal --style @",
            "deal --count=@",
            "deal --all=@",
            "plan --piles 1,@",
            "verify --shard @",
        ] {
            let arguments = line.split(' ').map(|word| word.replace('@', text));
            // With colour on, nothing is stripped on the way out.
            let ran =
                finish(folder.program(CHENEY).args(arguments).env("CLICOLOR_FORCE", "1"), b"")
                    .refuses(shown);
            assert!(ran.err.len() < 1000 && !ran.err.contains("\x1b]"), "{line}: {}", ran.err);
        }
    }
}

#[test]
fn a_long_name_of_a_file_or_command_is_shortened() {
    for line in [
        "man",
        "deal --deck",
        "assist --file",
        "plan -o",
        "play magician --log",
        "judge magician --",
    ] {
        let ran = run(&format!("{line} {}", "x".repeat(10_000))).refuses("xxx…xxx");
        assert!(ran.err.len() < 1000, "{line}");
    }
}
