//! Marking a class's answers to a worksheet, as spreadsheets and online forms give them.

use std::num::NonZeroU64;

use cheney::{
    Routine, Style,
    unstable::{
        routines::{built_in, load},
        teaching::{Marking, SheetScore, Verdict, corrected, mark_class},
    },
};
use itertools::Itertools;
use proptest::prelude::proptest;

use crate::support::seeded;

const HEADER: &str = "Name,1,2,3,4,5,6,7,8,9,10";

fn classic() -> Routine {
    Routine::named("classic").unwrap()
}

/// Ten right answers to a plain sheet, worked out without the worksheet's own code. An assistant's
/// is the hand's last valid row.
fn right_answers(routine: &Routine, seed: u64) -> Vec<String> {
    let mut routine = routine.clone();
    let show = routine.trick().show();
    let hands = routine.trick().deal(seed).take(10);
    let answers = (1..).zip(hands).map(|(round, hand)| {
        routine.set_round(NonZeroU64::new(round).unwrap());
        let all = routine.assist_all(&hand).unwrap();
        let (answer, range) =
            if round <= 5 { (&all[0], show..hand.len()) } else { (all.last().unwrap(), 0..show) };
        routine.write(answer, Style::Short).split(',').collect_vec()[range].join(" ")
    });
    answers.collect()
}

fn mark(routine: &Routine, table: &str) -> Marking {
    mark_class(routine, "1".parse().unwrap(), table)
        .unwrap_or_else(|error| panic!("{error}\n{table}"))
}

/// Each pupil's name and verdicts, such as `Ada +++-.?++++`, or `Ada !` for a line that isn't
/// marked.
fn verdicts(marking: &Marking) -> Vec<String> {
    let sign = |verdict: &Verdict| match verdict {
        Verdict::Right => '+',
        Verdict::Wrong(_) => '-',
        Verdict::Unanswered => '.',
        Verdict::Unread(_) => '?',
    };
    let lines = marking.pupils.iter().map(|pupil| match &pupil.sheet {
        Ok(sheet) => {
            format!("{} {}", pupil.name, sheet.answers.iter().map(|it| sign(&it.verdict)).join(""))
        }
        Err(_) => format!("{} !", pupil.name),
    });
    lines.collect()
}

/// Answers to the classic sheet 1: the first is wrong, the second blank, and the third can't be
/// read.
fn mixed_answers() -> Vec<String> {
    let mut answers = right_answers(&classic(), 1);
    answers[..3].clone_from_slice(&["QD".into(), String::new(), "dunno".into()]);
    answers
}

#[test]
fn every_valid_answer_counts_in_every_routine_with_or_without_a_header() {
    let by_round = "key_position = { round = [2, 4, 1] }".parse().unwrap();
    let moving = load(built_in("classic").unwrap().file, Some(&by_round)).unwrap();
    let named =
        Routine::names().filter(|&name| name != "bridge").map(|it| Routine::named(it).unwrap());
    for routine in named.chain([moving]) {
        let lines =
            (1..=12).map(|seed| format!("P,{seed},{}", right_answers(&routine, seed).join(",")));
        let lines = lines.collect_vec().join("\n");
        for header in ["Name,Sheet,1,2,3,4,5,6,7,8,9,10\n", ""] {
            let marking = mark(&routine, &format!("{header}{lines}"));
            assert_eq!(verdicts(&marking), ["P ++++++++++"; 12], "{routine:?}");
        }
    }
}

#[test]
fn a_table_reads_the_same_as_any_program_exports_it() {
    let (ada, ben) = (mixed_answers(), right_answers(&classic(), 1));
    let numbered = |form: &str| (1..=10).map(|n| form.replace('#', &n.to_string())).join(",");
    let table = |header: &str, before: [&str; 2], cell: &dyn Fn(&String) -> String| {
        let line = |before: &str, answers: &[String]| {
            format!("{before},{}", answers.iter().map(cell).join(","))
        };
        format!("{header}\n{}\n{}\n", line(before[0], &ada), line(before[1], &ben))
    };
    let names = ["Ada", "Ben"];
    let plain = table(HEADER, names, &String::clone);
    let tables = [
        plain.clone(),
        plain.replace(',', ";").replace('\n', "\r\n"),
        format!("\u{FEFF}sep=;\n{}", plain.replace(',', ";")),
        plain.replace('\n', ",,\r"),
        format!("Class 7, Friday\n\n{}", plain.replace('\n', "\n,,,,,,,,,,\n")),
        table("", names, &String::clone),
        table("", names, &|answer| answer.replace(' ', "/")).replace(',', "\t").replace('/', ","),
        table(HEADER, names, &|answer| format!("\"{}\"", answer.replace(' ', ", "))),
        table(HEADER, names, &|answer| format!("\"{}\"", answer.replace(' ', "\n").to_lowercase())),
        table(&format!("Year 7,Pupil,{}", numbered("Q#")), ["7,Ada", "7,Ben"], &String::clone),
        table(
            &format!("Timestamp,Email,Your name,{}", numbered("\"#. Which, then?\"")),
            ["2027/01/01 9:00,a@school,Ada", "2027/01/01 9:01,b@school,Ben"],
            &String::clone,
        ),
        table(&format!("Name,{}", numbered("Q#,Q# [Score]")), names, &|answer| {
            format!("{answer},1")
        }),
        table(&format!("Wer?,{}", numbered("Welche Karte?")), names, &String::clone),
        // The form has numbered the question for the name too.
        table(&format!("{},Q11", numbered("Q#")), names, &String::clone),
        plain.replace("\nBen", &format!("\n{HEADER}\nBen")),
        plain.lines().map(|line| line.split(',').rev().join(",")).join("\n"),
    ];
    for table in tables {
        assert_eq!(
            verdicts(&mark(&classic(), &table)),
            ["Ada -.?+++++++", "Ben ++++++++++"],
            "{table}"
        );
    }
}

#[test]
fn all_that_is_passed_over_is_reported() {
    let answers = right_answers(&classic(), 1).join(",");
    let table =
        format!("Friday\nFirst name,Surname,House,1,2,3,4,5,6,7,8,9,10\nAda,L,Red,{answers}");
    let marking = mark(&classic(), &table);
    assert_eq!(marking.pupils[0].name, "Ada L");
    let reading = marking.reading.iter().join("; ");
    assert!(reading.contains("ignoring `House`; line 1 is skipped: `Friday`"), "{reading}");
}

#[test]
fn a_table_may_have_the_problems_of_one_role() {
    let answers = right_answers(&classic(), 1);
    let magician = format!("Name,1,2,3,4,5\nAda,{}", answers[..5].join(","));
    let assistant = format!("Name,6,7,8,9,10\nAda,{}", answers[5..].join(","));
    for table in [magician, assistant] {
        assert_eq!(verdicts(&mark(&classic(), &table)), ["Ada +++++"]);
    }
}

#[test]
fn a_table_whose_columns_are_in_doubt_is_refused() {
    let answers = right_answers(&classic(), 1);
    let eight = Routine::named("eight").unwrap();
    for (routine, table) in [
        (&classic(), "a shopping list".to_owned()),
        (&classic(), format!("Ada,{}", answers[..7].join(","))),
        // The first number may be a sheet's, or the first answer.
        (&eight, "Ada,3,2,1,4,7,0,,,,,".to_owned()),
    ] {
        let error = mark_class(routine, "1".parse().unwrap(), &table).unwrap_err();
        assert!(error.help().unwrap().contains("Name,Sheet,1,2"), "{table}");
    }
}

#[test]
fn what_cannot_be_read_is_never_wrong_and_can_be_corrected() {
    let right = right_answers(&classic(), 1);
    let line = right.join(",");
    let mut table = format!(
        "Name,Sheet,1,2,3,4,5,6,7,8,9,10\r\nZoë,1,{}\r\nBen,,{line}\r\nLee, Cy,1,{line}\r\n\
         Di,1,{}\r\nEd,1,{}\r\nFay",
        line.replace(&right[9], "7H 2D"),
        right[1..].join(","),
        right[..7].join(","),
    );
    let marking = mark(&classic(), &table);
    assert_eq!(
        verdicts(&marking),
        ["Zoë +++++++++?", "Ben !", "Lee !", "Di !", "Ed +++++++...", "Fay .........."]
    );
    assert!(marking.common_mistakes().is_empty());

    let corrections = [right[9].replace(' ', ","), "1".into(), format!("Cy Lee,1,{line}")];
    for (index, text) in corrections.iter().enumerate() {
        let excerpt = match mark(&classic(), &table).pupils.remove(index).sheet {
            Ok(mut sheet) => sheet.answers.remove(9).cell,
            Err(obstacle) => obstacle.excerpt,
        };
        table = corrected(&table, &excerpt, text).unwrap();
    }
    assert_eq!(
        verdicts(&mark(&classic(), &table))[..3],
        ["Zoë ++++++++++", "Ben ++++++++++", "Cy Lee ++++++++++"]
    );
}

#[test]
fn a_miss_is_set_beside_the_right_row_for_the_same_cards() {
    let routine = classic();
    let mut answers = right_answers(&routine, 1);
    for row in &mut answers[5..] {
        *row = row.split(' ').rev().join(" ");
    }
    let marking = mark(&routine, &format!("Ada,{}", answers.join(",")));
    let sheet = marking.pupils[0].sheet.as_ref().unwrap();
    for (marked, text) in sheet.answers.iter().zip(&answers).skip(5) {
        let row = routine.trick().read_row(text).unwrap();
        assert!(row.iter().all(|card| marked.solution.shown().contains(card)), "{text}");
    }
}

#[test]
fn answers_to_another_sheet_are_noticed() {
    let line = |seed| format!("Ada,{}", right_answers(&classic(), seed).join(","));
    let marking = mark(&classic(), &[line(1), line(2)].join("\n"));
    let sheets = marking.pupils.iter().flat_map(|pupil| &pupil.sheet);
    assert_eq!(sheets.map(|sheet| sheet.seems_another_sheet()).collect_vec(), [false, true]);

    let six = Routine::named("six").unwrap();
    let table = format!("Ada,1,{}", right_answers(&six, 1).join(","));
    let marking = mark_class(&six, "B1".parse().unwrap(), &table).unwrap();
    let obstacle = marking.pupils[0].sheet.as_ref().unwrap_err();
    assert!(obstacle.error.message().contains("this may be B1"));
}

#[test]
fn the_class_is_summed_up_and_names_stay_text() {
    let answers = mixed_answers().join(",");
    let table =
        format!("{HEADER}\n=1+1,{answers}\n\"O\"\"Neil,\n\u{1B}Al\",{answers}\nCy,x,{answers}");
    let marking = mark(&classic(), &table);
    let score = marking.pupils[0].sheet.as_ref().unwrap().score();
    assert_eq!(score, SheetScore { right: 7, wrong: 1, unanswered: 1, unread: 1 });
    let [common] = marking.common_mistakes()[..] else { panic!() };
    assert_eq!((common.mistake.name, common.pupils, common.answers), ("wrong-way", 2, 2));

    let marks = format!("1,7,10,1,1,wrong-way,wrong-way,unanswered,unread{}", ",right".repeat(7));
    let csv = marking.to_csv();
    let lines = csv.split("\r\n").collect_vec();
    assert!(lines[0].starts_with(
        "\u{FEFF}name,sheet,right,total,unanswered,unread,commonest_mistake,problem1,"
    ));
    assert_eq!(lines[1], format!("'=1+1,{marks}"));
    assert_eq!(lines[2], format!("\"O\"\"Neil, ␛Al\",{marks}"));
    assert_eq!(lines[3], format!("Cy,,,10,,10,{}", ",unread".repeat(10)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_slip_in_one_line_changes_no_other_and_never_panics(noise in "[,;\"\t é7HD#]{0,6}", at in 0..60usize) {
        let line = format!("Ada,{}", right_answers(&classic(), 1).join(","));
        let slipped = [&line[..at], &noise, &line[at..]].concat();
        let marks = verdicts(&mark(&classic(), &[HEADER, &line, &slipped, &line].join("\n")));
        assert_eq!(marks.len(), 3, "{slipped}");
        assert_eq!([&marks[0], &marks[2]], ["Ada ++++++++++"; 2], "{slipped}");
    }
}
