//! Diagnosis, drills and their history.

use std::io::Write;

use cheney::{
    Deck, Routine, Rules, Strategy, Style, Trick,
    unstable::{
        Role,
        diagnose::{diagnose_assistant, diagnose_magician},
        playing::rank,
        practice::{Drill, History},
        routines::routine_info,
        row::Laid,
    },
};
use itertools::{Itertools, iproduct};
use proptest::prelude::{any, prop_assert_eq, proptest};
use serde_json::Value;

use crate::rounds::effort;
use crate::support::{CHENEY, Folder, agreements, numbered, run, seeded, short};

#[test]
fn each_slip_of_a_magician_is_told_apart() {
    let (classic, kleber) = (Trick::classic(), numbered(124, 5, 4));
    // JC 8D 6H AD is middle, high, low: step 4, the two of clubs.
    for (trick, row, guess, mistake) in [
        (&classic, "JC 8D 6H AD", "2S", "wrong-suit"),
        (&classic, "JC 8D 6H AD", "7C", "wrong-way"),
        (&classic, "JC 8D 6H AD", "KC", "no-wrap"),
        (&classic, "JC 8D 6H AD", "QD", "wrong-card"),
        (&classic, "JC 8D 6H AD", "3H", "wrong-suit"),
        (&classic, "JC 8D 6H AD", "4C", "wrong-sort"),
        (&classic, "JC 8D 6H AD", "QC", "misread-order"),
        (&classic, "JC 8D 6H AD", "9C", "miscount"),
        (&classic, "JC 8D 6H AD", "TD", "key-place"),
        (&kleber, "120 62 17 38", "113", "renumber"),
        (&kleber, "120 62 17 38", "111", "misread-order"),
        (&kleber, "120 62 17 38", "115", "wrong-sum"),
    ] {
        let [row, guess] = [row, guess].map(|text| trick.deck().read(text).unwrap());
        assert_eq!(
            diagnose_magician(
                &Strategy::new(trick).unwrap().into(),
                Laid::plain(&row).row(),
                &guess
            )
            .unwrap()[0]
                .mistake
                .name,
            mistake,
            "{}",
            short(&guess)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_answer_gets_a_diagnosis_exactly_when_it_is_wrong(rules in agreements(4), seed in any::<u64>()) {
        for strategy in [Strategy::with_rules(&rules.file().parse().unwrap()), Strategy::new(&numbered(124, 5, 4)).unwrap()].map(Routine::from) {
            let hand = strategy.trick().deal(seed).next().unwrap();
            let valid = strategy.assist_all(&hand).unwrap();
            for order in hand.iter().copied().permutations(5) {
                let accounts = diagnose_assistant(&strategy, None, Laid::plain(&order)).unwrap();
                prop_assert_eq!(accounts.is_empty(), valid.iter().any(|answer| answer.cards() == order));
            }
            for guess in (0..124).filter_map(|index| strategy.trick().deck().card(index)) {
                let accounts = diagnose_magician(&strategy, Laid::plain(valid[0].shown()).row(), &[guess]).unwrap();
                prop_assert_eq!(accounts.is_empty(), [guess] == valid[0].hidden());
            }
        }
    }
}

#[test]
fn every_drill_accepts_its_solution_and_blames_its_own_step() {
    let suits = Strategy::with_rules(&Rules::preset("checkio").unwrap());
    let kleber = Strategy::new(&Trick::new(Deck::new(124).unwrap(), 5, 4).unwrap()).unwrap();
    for (strategy, role) in
        iproduct!([suits, kleber].map(Routine::from), [Role::Assistant, Role::Magician])
    {
        for skill in routine_info(&strategy).skills.into_iter().map(Some).chain([None]) {
            let mut drill =
                Drill::new(strategy.clone(), role, skill.map(|skill| skill.name), 1).unwrap();
            for _ in 0..30 {
                let question = drill.ask().unwrap();
                assert_eq!(
                    question.mark(&question.solution(Style::Words)),
                    Ok(None),
                    "{question:?}"
                );
                assert!(question.mark("banana").is_err());
                let deck = strategy.trick().deck();
                let orders = (1..=5).flat_map(|count| {
                    question.cards.iter().flat_map(|card| card.face).permutations(count)
                });
                let guesses = orders
                    .map(|cards| deck.write(&cards, Style::Short))
                    .chain(["1", "2", "C", "D"].map(String::from));
                let mut misses = Vec::new();
                for (guess, mark) in guesses.flat_map(|g| question.mark(&g).map(|mark| (g, mark))) {
                    // What is set beside an answer is right, and the answer is shown as it was given.
                    let review = question.review(&guess).unwrap();
                    let [given, right] =
                        [review.given, review.right].map(|words| words.text(deck, Style::Short));
                    assert_eq!(question.mark(&right), Ok(None), "{guess}: {right}");
                    assert_eq!(question.mark(&given).unwrap().is_some(), mark.is_some());
                    misses.extend(mark);
                }
                assert!(
                    skill.is_none()
                        || misses
                            .iter()
                            .all(|miss| miss.mistake.skill == skill
                                || miss.mistake.name == "wrong-suit")
                );
                assert!(
                    !misses.is_empty()
                        || question.prompt.text(deck, Style::Short).starts_with("Name two"),
                    "{question:?}"
                );
            }
        }
    }
}

#[test]
fn later_deals_lean_toward_the_weak_step() {
    let wrapping = |forgets: bool| {
        let mut drill =
            Drill::new(Strategy::with_rules(&Rules::default()).into(), Role::Magician, None, 1)
                .unwrap();
        let wraps = (0..300).filter(|_| {
            let question = drill.ask().unwrap();
            let (key, hidden) = (question.answer.shown()[0], question.answer.hidden()[0]);
            let wraps = rank(hidden) < rank(key);
            let guess = if wraps && forgets {
                format!("K{}", &short(&[key])[1..])
            } else {
                short(&[hidden])
            };
            drill.record(&question, question.mark(&guess).unwrap().as_ref(), effort(1000));
            wraps
        });
        wraps.count()
    };
    assert!(wrapping(false) < 100 && wrapping(true) > 170);
}

#[test]
fn a_session_marks_any_valid_answer_and_keeps_history_in_the_data_folder() {
    let folder = Folder::new();
    let hand = run("deal --seed 1").out;
    let last_valid = run(&format!("assist --all {hand}")).out.lines().last().unwrap().to_owned();
    let flags = if cfg!(windows) { "--history h" } else { "" };
    let ran = folder.feed(
        &format!("practice assistant --seed 1 --count 3 {flags}"),
        format!("AS 2S 3S 4S\n{last_valid}\nskip\n"),
    );
    assert!(
        ran.out.contains("Right, in")
            && ran.out.contains("An answer is")
            && ran.out.contains("1 of 1 right")
    );
    ran.says("the ace of spades is not one of these cards");
    assert!(
        folder.run(&format!("practice stats {flags}")).out.contains("whole round      1   100%")
    );
    run("practice magician --hand 13 --show 7").refuses("one hidden card");
    run("practice magician --step sum").refuses("suit, key, sort, order, count");
}

#[test]
fn version_one_history_opens_and_damage_costs_only_its_line() {
    let stored = include_str!("../data/history-1.jsonl");
    let folder = Folder::new()
        .with("h", format!("{stored}\0\0junk\n{{\"version\":99}}\n{{\"version\":1,\"ti"));
    let before = folder.read("h");
    folder.feed("practice magician --step key --count 1 --seed 1 --history h", "skip\n");
    folder.feed("practice magician --deck 124 --count 1 --history h", "1\n");
    assert!(folder.read("h").starts_with(&before));
    let ran = folder
        .run("practice stats --json --history h")
        .says("2 lines of h, damaged")
        .says("later release");
    let rows: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let row = |step: Value| {
        rows.iter().find(|row| row["method"] == "suits" && row["step"] == step).unwrap()
    };
    assert_eq!(row(Value::Null)["all"].to_string(), r#"{"tries":10,"right":7,"millis":6000}"#);
    assert_eq!(
        row(Value::Null)["trend"].to_string(),
        r#"[{"tries":5,"right":2,"millis":8000},{"tries":5,"right":5,"millis":3000}]"#
    );
    assert_eq!(row("count".into())["all"].to_string(), r#"{"tries":10,"right":8,"millis":1500}"#);
    assert_eq!(row("key".into())["all"]["right"], 7);
    assert!(rows.iter().any(|row| row["method"] == "kleber"));
    Folder::new()
        .with("essay", "Dear\nall,\n")
        .run("practice magician --history essay")
        .refuses("not a practice history");
}

#[test]
fn two_sessions_at_once_lose_nothing() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                folder.feed("practice magician --count 60 --history h", "AS\n".repeat(60))
            });
        }
    });
    let mut history = History::default();
    String::from_utf8(folder.read("h")).unwrap().lines().for_each(|line| history.line(line));
    assert_eq!((history.records.len(), history.damaged), (120, 0));
}

#[test]
fn a_file_that_is_no_history_is_left_alone() {
    let practise = "practice magician --count 1 --seed 1 --history h";
    for text in ["ace = \"high\"\n", "\nnotes", "{\"version\":\"1.0\"}", "{\n}\n"] {
        let folder = Folder::new().with("h", text);
        folder.feed(practise, "7D\n").refuses("not a practice history");
        assert_eq!(folder.read("h"), text.as_bytes());
    }
    let torn = Folder::new().with("h", "{\"vers");
    assert_eq!(torn.feed(practise, "7D\n").says("damaged").status, 0);
}

#[test]
fn reading_the_history_waits_for_a_line_that_is_being_added() {
    let (stored, folder) = (include_bytes!("../data/history-1.jsonl"), Folder::new());
    let mut file = std::fs::File::create(folder.path().join("h")).unwrap();
    file.lock().unwrap();
    file.write_all(&stored[..20]).unwrap();
    let stats =
        folder.program(CHENEY).args(["practice", "stats", "--history", "h"]).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    file.write_all(&stored[20..]).unwrap();
    file.unlock().unwrap();
    let out = String::from_utf8(stats.wait_with_output().unwrap().stdout).unwrap();
    assert!(out.contains("whole round     10"), "{out}");
}

#[test]
fn a_session_waits_for_the_lock_before_it_adds_a_line() {
    let folder = Folder::new().with("h", "");
    let file = std::fs::File::open(folder.path().join("h")).unwrap();
    file.lock_shared().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| folder.feed("practice magician --count 1 --history h", "AS\n"));
        std::thread::sleep(std::time::Duration::from_millis(500));
        let length = file.metadata().unwrap().len();
        file.unlock().unwrap();
        assert_eq!(length, 0);
    });
    assert!(folder.read("h").ends_with(b"}\n"));
}

#[test]
fn misses_in_the_history_steer_the_next_session() {
    let asked = |folder: &Folder| {
        folder.feed("practice magician --seed 1 --count 20 --history h", "skip\n".repeat(20)).out
    };
    let folder = Folder::new();
    let fresh = asked(&folder);
    assert_eq!(asked(&folder), fresh);
    let miss = r#"{"version":1,"time":0,"role":"magician","method":"suits","drill":null,"step":4,"mistake":"no-wrap","millis":1}"#;
    let steered = asked(&folder.with("h", format!("{miss}\n").repeat(30)));
    assert!(steered != fresh && steered.contains("20 of 20"));
}

#[test]
fn a_history_that_is_named_must_exist_for_stats() {
    run("practice stats --history gone").refuses("can't read gone");
}

#[test]
fn a_record_of_an_unknown_method_step_or_slip_is_kept_and_called_newer() {
    let line = r#"{"version":1,"time":0,"role":"magician","method":"suits","drill":"count","step":4,"mistake":"no-wrap","millis":1}"#;
    let text =
        ["suits", "count", "no-wrap"].map(|name| line.replace(name, "later") + "\n").concat();
    let folder = Folder::new().with("h", &text);
    let ran = folder.feed("practice magician --count 1 --seed 1 --history h", "7D\n");
    assert!(!ran.says("3 lines of h, from a later release").err.contains("damaged"));
    assert!(folder.read("h").starts_with(text.as_bytes()));
}

#[test]
fn an_import_adds_each_answer_once_and_they_count_in_order_of_time() {
    let stored = include_str!("../data/history-1.jsonl");
    let lines = stored.lines().collect_vec();
    let (early, late) = lines.split_at(5);
    let resaved = format!(
        "\u{FEFF}{}\r\n{}\r\njunk\r\n{{\"version\":9}}",
        early.join("\r\n"),
        late[0].replace(',', ", ")
    );
    let folder = Folder::new()
        .with("all", stored)
        .with("h", late.join("\n"))
        .with("phone", resaved)
        .with("essay", "Dear all");
    folder
        .run("practice import phone --history h")
        .prints("Added 6 answers; 1 already there.\n")
        .says("1 line of phone, damaged");
    folder.run("practice import phone --history h").prints("Added 0 answers; 7 already there.\n");
    folder
        .run("practice stats --json --history h")
        .prints(&folder.run("practice stats --json --history all").out)
        .says("later release");
    folder.run("practice import essay --history h").refuses("essay is not a practice history");
    folder.run("practice import phone --history essay").refuses("essay is not a practice history");
    assert_eq!(folder.read("essay"), b"Dear all");
}

#[test]
fn imports_at_the_same_time_add_each_answer_once() {
    let answer = include_str!("../data/history-1.jsonl").lines().next().unwrap();
    // Identical lines are separate answers. There are many, so that the imports overlap.
    let theirs = format!("{answer}\n").repeat(5000);
    let folder = Folder::new().with("theirs", &theirs);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(folder.run("practice import theirs --history h").status, 0));
        }
    });
    assert!(folder.read("h") == theirs.as_bytes());
}

#[test]
fn another_programs_json_is_no_answer_of_a_later_release() {
    let foreign = "{\"name\":\"x\",\"version\":2}\n";
    let later = "{\"version\":2,\"time\":5,\"mood\":\"calm\"}\n";
    let folder = Folder::new().with("package", foreign).with("mixed", [foreign, later].concat());
    folder.run("practice import package --history h").refuses("not a practice history");
    folder.run("practice import mixed --history h").prints("Added 1 answer; 0 already there.\n");
    assert_eq!(folder.read("h"), later.as_bytes());
}
