//! Files as people really have them: headers, labels, and cards that go unread.

use cheney::{Deck, Style};
use itertools::Itertools;
use proptest::prelude::{prop, prop_assert_eq, proptest};
use serde_json::Value;

use crate::support::{CHENEY, Folder, Ran, feed, finish, run, seeded};

const HAND: &str = "7H 2D 6D 5C 6C";

fn verdicts(ran: &Ran) -> String {
    ran.out.lines().map(|line| line.split(':').next().unwrap()).join(" ")
}

#[track_caller]
fn marks(flags: &str, sheet: &str, expected: &str) -> Ran {
    let ran = feed(&format!("check {flags}"), sheet);
    assert_eq!(verdicts(&ran), expected, "{sheet}\n{}", ran.err);
    ran
}

#[test]
fn the_reported_inputs_hold() {
    cases_hold(include_str!("../data/inputs.json"), 25);
    cases_hold(include_str!("../data/reader.json"), 37);
}

fn cases_hold(file: &str, count: usize) {
    let file: Value = serde_json::from_str(file).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), count);
    for case in cases {
        let text = |key: &str| case[key].as_str();
        let list = |key: &str, gap| {
            case[key].as_array().map(|all| all.iter().filter_map(Value::as_str).join(gap))
        };
        let ran = feed(text("args").unwrap(), text("input").unwrap());
        let is_refused = text("refused").map(|part| ran.status == 2 && ran.err.contains(part));
        let is_answered = [
            list("out", "\n").map(|out| ran.status == 0 && ran.out.trim_end() == out),
            list("verdicts", " ").map(|expected| verdicts(&ran) == expected),
            text("same_as")
                .map(|other| ran.status < 2 && ran.out == feed(text("args").unwrap(), other).out),
        ];
        assert!(
            is_answered.into_iter().chain([is_refused]).any(|holds| holds == Some(true)),
            "{case}\n{ran:?}"
        );
        assert!(ran.err.contains(text("says").unwrap_or("")), "{case}\n{ran:?}");
    }
}

#[test]
fn the_headers_of_people_and_forms_name_the_row() {
    for columns in [
        "first,second,third,last",
        "1st,2nd,3rd,4th",
        "Card one,Card two,Card three,Card four",
        "What is the first card?,What is the second card?,What is the third card?,What is the fourth card?",
        "Cards [Row 1],Cards [Row 2],Cards [Row 3],Cards [Row 4]",
        "Q1. First card shown,Q2. Second card shown,Q3. Third card shown,Q4. Fourth card shown",
        "Position 1,Position 2,Position 3,Position 4",
        "card1,card2,card3,card4",
    ] {
        let sheet =
            format!("hand,{columns}\n{HAND},5C,2D,6D,7H\n5C 2D 6D 7H 6C,7H,6D,2D,5C\n{HAND},,,,\n");
        assert_eq!(
            marks("", &sheet, "ok wrong ?").err.matches("note").count(),
            usize::from(!columns.starts_with("card1"))
        );
        feed("reveal", format!("when,{columns}\n9:00,JC,8D,6H,AD\n")).prints("2C\n");
        marks("--deck 124", &format!("id,hand,{columns}\n9,1 2 3 4 5,2,3,4,5\n"), "ok");
    }
    feed("reveal", "second,fourth,first,third\n8D,AD,JC,6H\n").prints("2C\n");
    marks("", "Your hand,Your row,Which card is hidden?\n7H 2D 6D 5C 6C,5C 2D 6D 7H,6C\n", "ok");
    marks("", &format!("hand,card1,card2,card3,card4,card5\n{HAND},JC,8D,6H,AD,2C\n"), "wrong");
}

#[test]
fn a_word_that_only_may_name_cards_counts_where_its_cells_hold_them() {
    for (header, cells) in [
        ("first,last", "Ah,As"),
        ("row", "17"),
        ("name,class", "Ah,5C"),
        ("first,second,third,fourth", "10,10,7,9"),
        ("note", "hid 6C at last"),
    ] {
        let ran = marks("", &format!("{header},hand\n{cells},5C 2D 6D 7H 6C\n"), "ok");
        ran.says(&format!("ignoring `{}`", header.replace(',', "`, `")));
    }
    marks("--deck 124", "row,id,hand\n2,3,2 3 4 5 1\n", "ok");
    feed("assist", format!("Week 2, row 3\n{}\n", HAND.replace(' ', ",")))
        .prints("5C,2D,6D,7H,6C\n");
}

#[test]
fn no_verdict_rests_on_unread_cards() {
    for (columns, cells, name) in [
        ("p,q,r,s", "5C,2D,6D,7H", "`p`"),
        ("mine", "5C 2D 6X 7H", "`mine`"),
        ("kept", "6C", "`kept`"),
        ("mine", "Kreuz 5 Karo 2 Karo 6 Herz 7", "`mine`"),
        ("p,q,r,s", "Kreuz 5,Karo 2,Karo 6,Herz 7", "`p`"),
        (",", ",5C 2D 6D 7H", "column 3"),
        ("first,second,third,fourth", "absent,,,", "`second`"),
        ("Row", "absent", "`Row`"),
    ] {
        marks("", &format!("hand,{columns}\n{HAND},{cells}\n"), "?").says(name);
        feed("infer", format!("hand,{columns}\n{HAND},{cells}\n")).ends(2, "").says(name);
    }
    marks("--deck 124", "hand,p,q,r,s\n1 2 3 4 5,2,3,4,5\n", "?").says("`p`");
    let ran = feed("assist", format!("hand,mine\n{HAND},5C 2D\n{HAND},5C 2D\n"));
    assert_eq!(ran.says("ignoring `mine`").err.lines().count(), 1);
    feed("reveal --rules checkio", "Round played,shown\n2,AS 5C 2D 7H\n").prints("TC\n");
    feed("reveal --rules checkio", "Round score,shown\n2,JC 8D 6H AD\n")
        .says("ignoring `Round score`");
}

#[test]
fn a_comment_that_is_a_whole_record_gets_a_note() {
    feed("assist", format!("#{HAND}\n# 2. {HAND}\n")).prints("").says("line 1").says("line 2");
    assert_eq!(feed("assist", format!("# 7H is my card\n{HAND}\n")).err, "");
}

#[test]
fn a_quoted_cell_may_hold_lines_but_never_records() {
    let row = "JC,8D,6H,AD";
    let header = "name,card1,card2,card3,card4";
    feed("reveal", format!("{header}\n\"two\nlines\",{row}\n")).prints("2C\n");
    feed("reveal", format!("{header},note\nA,{row},\"two\nmore\nlines\"\n")).prints("2C\n");
    for (lines, out) in [
        (format!("\"A,{row}\nB,{row}\nC\",{row}\n"), "?\n2C\n2C\n"),
        (format!("\"A\nB,JC,8D,6X,AD\nC\",{row}\n"), "?\n?\n2C\n"),
    ] {
        feed("reveal", format!("{header}\n{lines}")).ends(2, out).says("stdin:2:1");
    }
}

#[test]
fn a_note_of_several_lines_may_stand_between_columns_of_cards() {
    let header = "id,hand,note,shown,Timestamp";
    for note in ["two\nlines", "well, two\nlines", "one\nmore\nline"] {
        let sheet = format!("{header}\n1,{HAND},\"{note}\",5C 2D 6D 7H,9:00\n");
        feed("assist", &sheet).prints("5C,2D,6D,7H,6C\n");
        marks("", &sheet, "ok");
    }
    feed("assist", format!("{header}\n1,{HAND},\"open\n2,{HAND},,\n3,{HAND},shut\",,\n"))
        .ends(2, "?\n5C,2D,6D,7H,6C\n5C,2D,6D,7H,6C\n");
}

#[test]
fn labels_are_passed_over() {
    for label in [
        "Case #3:",
        "Zoë O'Neil:",
        "9:00:01:",
        "12.",
        "(3)",
        "b)",
        "-",
        "•",
        "Q1:",
        "\"Ann:",
        "Hand 4:",
    ] {
        feed("reveal", format!("{label} JC 8D 6H AD\n")).prints("2C\n");
        marks("", &format!("{label} {HAND} -> 5C 2D 6D 7H\n"), "ok");
    }
    run("reveal Problem 1: JC 8D 6H AD").prints("2C\n");
    feed("assist", "hand = ['7H', '2D', '6D', '5C', '6C']").prints("5C,2D,6D,7H,6C\n");
    feed("reveal", "Ann: JC 8D 6X AD\n").ends(2, "?\n").says("`6X`");
    feed("assist --deck 124", "1) 2 3 4 5\nProblem 9: 1 2 3 4 5\n9. 1 2 3 4 5\n")
        .prints(&"2,3,4,5,1\n".repeat(3));
    let folder = Folder::new().with("deck", "Act 1: Dawn\nB\nC\nAnn\n");
    folder
        .feed("check --deck deck --hand 3", "Act 1: Dawn,B,C\nBob: Act 1: Dawn,B,C\n")
        .ends(1, &folder.feed("check --deck deck --hand 3", "Act 1: Dawn,B,C\n").out.repeat(2));
    folder.feed("reveal --deck deck --hand 3", "Ann: B,C\n").ends(2, "?\n");
}

#[test]
fn a_label_that_could_be_a_card_or_change_the_answer_is_never_dropped() {
    for label in ["7H:", "seven of hearts:", "Ann (7H):", "♠AK5:", "joker:", "Reversed:"] {
        feed("reveal", format!("{label} JC 8D 6H AD\n")).ends(2, "?\n");
    }
    for label in ["Right to left:", "RÜCKWÄRTS:", "à l’envers:", "al revés:", "omgekeerd:"] {
        feed("reveal", format!("{label} JC 8D 6H AD\n")).ends(2, "?\n").says("may change");
    }
    feed("reveal", "Anvers, right answer: JC 8D 6H AD\nSorte: JC 8D 6H AD\n").prints("2C\n2C\n");
    marks("--language fr", &format!("Main : {HAND}\ncachée d'abord: 6C 5C 2D 6D 7H\n"), "? ?");
    feed("reveal --deck 124", "7: 2 3 4 5\n7) 2 3 4 5\ncard 7: 2 3 4 5\n").ends(2, "?\n?\n?\n");
    marks(
        "",
        &format!("Dealt to P1 [{HAND}]\nHand: {HAND}\nHidden first: 6C 5C 2D 6D 7H\n"),
        "? ? ?",
    );
    let in_round = |round| run(&format!("assist --rules checkio --round {round} {HAND}")).out;
    feed(
        "assist --rules checkio",
        format!("1. {HAND}\nRound 3: {HAND}\n{HAND}\nR2: {HAND}\n7. {HAND}\n"),
    )
    .ends(2, &([1, 3, 4, 2].map(in_round).concat() + "?\n"))
    .says("may give the round");
}

#[test]
#[cfg(unix)]
fn a_solver_may_label_its_answers() {
    let judge = |flags: &str, script: &str| {
        let folder = Folder::new();
        let mut command = folder.program(CHENEY);
        finish(
            command.arg("judge").args(flags.split(' ')).args(["--", "sh", "-c", script, CHENEY]),
            b"",
        )
        .status
    };
    assert_eq!(judge("assistant", "$0 assist | awk '{ print \"Problem \" NR \": \" $0 }'"), 0);
    assert_eq!(judge("magician", "$0 reveal | awk '{ print \"Case #\" NR \": \" $0 }'"), 0);
    assert_eq!(judge("magician", "$0 reveal | sed 's/^/AS: /'"), 1);
}

#[test]
fn a_round_may_be_noted_as_its_row_and_its_hidden_cards() {
    let rounds = feed("assist --rules mit", run("deal --count 150 --seed 1").out).out;
    let noted = rounds.lines().map(|line| format!("{} => {}", &line[..11], &line[12..])).join("\n");
    feed("infer", noted).prints(&feed("infer", rounds).out);
    marks(
        "--deck 14 --show 3 --numbered-from 0",
        "4 6 13 -> 9 1\n4 6 13 -> 9 2\n4 6 13 -> 9\n",
        "ok wrong ?",
    );
    marks("", "JC 8D 6H AD -> JC\n", "?").says("twice");
}

#[test]
fn a_thousands_separator_never_makes_two_cards_of_one() {
    let deck = Deck::new(2000).unwrap();
    for text in ["1,200; 2; 3", "2 1,200 3", "1\u{202F}200, 2, 3", "[7, 1\u{A0}200, 1,999]"] {
        assert!(deck.read(text).unwrap_err().to_string().contains("one card or two"), "{text}");
    }
    for text in ["1,200,300", "1, 200, 300", "1 200 300", "7,200 300", "1,20 300", "1,200,3 4"] {
        let cards = deck.write(&deck.read(text).unwrap(), Style::Short);
        assert_eq!(cards, text.replace(", ", ",").replace(' ', ","));
    }
}

#[test]
fn a_deck_file_keeps_names_of_punctuation_and_no_sep_line() {
    let folder = Folder::new().with("deck", "sep=;\r\n(\r\n)\r\n|\r\n\"|\"\r\n--\r\n");
    let ran = folder.run("deal --all --deck deck --hand 3 --style words");
    let hands = ran.says("4 names").says("write `\"|\"`").says("--style does nothing").out;
    assert_eq!(folder.feed("assist --deck deck --hand 3", hands).out.lines().count(), 4);
}

#[test]
fn no_help_has_a_heading_twice() {
    for command in ["deal", "verify", "practice magician", "rules random", "infer", "judge"] {
        let help = run(&format!("{command} --help")).out;
        assert!(
            help.lines().filter(|line| !line.starts_with(' ') && line.ends_with(':')).all_unique(),
            "{help}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_line_of_any_names_is_never_lost(names in prop::collection::vec("[ \"',;|.\\[\\]()#:>-]{1,3}", 3..5)) {
        if let Ok(deck) = Deck::named(&names) {
            let quoted = (0..deck.size()).map(|index| deck.name(deck.card(index).unwrap(), Style::Short).replace('"', "\"\""));
            let folder = Folder::new().with("deck", quoted.map(|name| format!("\"{name}\"\n")).join(""));
            let hands = folder.run("deal --all --deck deck --hand 3").out;
            let answers = folder.feed("assist --deck deck --hand 3", &hands).out;
            let marks = folder.feed("check --deck deck --hand 3", &answers).out;
            prop_assert_eq!(marks, "ok\n".repeat(hands.lines().count().max(1)), "{}{}", hands, answers);
        }
    }
}
