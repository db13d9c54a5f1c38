//! Files and pipes of hands.

use std::io::{BufRead, BufReader, Read, Write};

use cheney::{
    Trick,
    unstable::read::{Batch, Lines, Outcome, ReadOptions, Record, Want},
};
use itertools::Itertools;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use crate::{
    notations::{decks, noise},
    support::{CHENEY, Folder, feed, run, seeded},
};

const HANDS: &str = "7H 2D 6D 5C 6C\nJC 8D 6H AD 2C\n";
const ANSWERS: &str = "5C,2D,6D,7H,6C\nJC,8D,6H,AD,2C\n";

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for end in ["\n", "\r\n", "\r"] {
        let text = HANDS.replace('H', "♥").replace('\n', end);
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect_vec();
        for bytes in [
            text.trim_end().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            marked.clone().into_bytes(),
        ] {
            assert_eq!(
                Folder::new().with("f", bytes).run("assist --file f").prints(ANSWERS).err,
                ""
            );
        }
    }
}

#[test]
fn lines_are_counted_alike_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\n{HANDS}\n\n7X\n").replace('\n', end);
        feed("assist", text).says("stdin:6:");
    }
}

#[test]
fn titles_are_skipped_with_a_note() {
    for title in [
        "Friday's hands",
        "2",
        "Five card trick",
        "This is it",
        "Round 1",
        "id,name",
        "sep=;",
        "My card list",
        "hand",
        "Hands as dealt",
        "Notes of Monday",
        "a.b.c.d",
    ] {
        feed("assist", format!("{title}\n\n# a comment\n{HANDS}"))
            .prints(ANSWERS)
            .says("skipped line 1");
    }
    feed("assist --deck 124", "Our hands\n1 2 3 4 5\n").prints("2,3,4,5,1\n").says("skipped");
    feed("assist", format!("Week 2, hand 3\n{HANDS}")).prints(ANSWERS);
    feed("assist --skip 1", format!("7X 2Y 6Z 5W\n{HANDS}")).prints(ANSWERS);
}

#[test]
fn a_first_line_that_might_be_a_hand_is_a_bad_line() {
    for line in [
        "?",
        "7X 2Y 6Z 5W",
        "7H 2D 6D 5C",
        "7h 2d 6d 5c oops",
        "7H2D6X5C6C",
        "ace of spads",
        "974.AJ3.63.AK9X3",
        "10H TH 2C 3D 4S",
        "7 ♥ 2 ♦ 6",
    ] {
        feed("assist", format!("{line}\n{HANDS}")).ends(2, &format!("?\n{ANSWERS}")).says("--skip");
    }
    feed("assist --deck 124", "1O 2O 3O 4O 5O\n").ends(2, "?\n");
    feed("assist", "name,hand\nAnn,absent\n").ends(2, "?\n");
    feed("assist --deck 124", "1\n1 2 3 4 5\n").ends(2, "?\n2,3,4,5,1\n").says("--skip");
}

#[test]
fn a_bad_first_line_stays_bad_through_a_pipe() {
    let answers = feed("assist", format!("7H 2D\n{HANDS}")).out;
    feed("check", answers).ends(2, "?\nok\nok\n");
}

#[test]
fn text_without_a_hand_is_an_error_and_no_text_is_not() {
    feed("assist", "(nothing dealt yet)\n").refuses("`nothing` is not a card");
    feed("assist", "card1,card2,card3,card4,card5\n").refuses("no line of cards");
    feed("assist", "\n# nothing yet\n").prints("");
    feed("assist", b"PK\x03\x04...").refuses("save it as CSV");
    run("assist --file missing.txt").refuses("can't read missing.txt");
    Folder::new().with("hands.txt", HANDS).run("assist hands.txt").refuses("--file hands.txt");
}

#[test]
fn bad_lines_keep_outputs_in_step_and_only_twenty_get_messages() {
    let ran = feed("assist", format!("{HANDS}{}{HANDS}", "The end\n".repeat(25)));
    let ran = ran
        .ends(2, &format!("{ANSWERS}{}{ANSWERS}", "?\n".repeat(25)))
        .says("25 bad lines")
        .says("stdin:3:");
    assert_eq!(ran.err.matches("error:").count(), 20);
}

#[test]
fn tables_are_read_by_their_card_columns() {
    for table in [
        "name,card1,card2,card3,card4,card5,card_count\nAh,7H,2D,6D,5C,6C,5\n\"Lee, A\",JC,8D,6H,AD,2C,5\n",
        "Class list\nCard 5;Card 1;Card 2;Card 3;Card 4;\n6C;7H;2D;6D;5C;\n;;;;;\n2C;JC;8D;6H;AD;\n",
        "Hand\tnote\n7H 2D 6D 5C 6C\t\"two\nlines, AS\"\nJC,8D,6H,AD,2C\n",
        "pupil,HAND\nAS,\"7H,2D,6D,5C,6C\"\nBo,JC,8D,6H,AD,2C\n",
        "hidden,shown\n6C,5C 2D 6D 7H\nhidden,shown\n2C,JC 8D 6H AD\n",
        "#,hand\n1,7H 2D 6D 5C 6C\n2,JC 8D 6H AD 2C\n",
        "hand,card1,card2,card3,card4,card5\n1,7H,2D,6D,5C,6C\n2,JC,8D,6H,AD,2C\n",
        "| who | hand |\n|---|:--|\n| A | 7H 2D 6D 5C 6C |\n| B | JC 8D 6H AD 2C |\n",
        "who  card1 card2 card3 card4 card5\nAh   7H 2D 6D 5C 6C\nBo   JC 8D 6H AD 2C\n",
    ] {
        feed("assist", table).prints(ANSWERS);
    }
    let log = "hidden1,shown_2,shown_1,shown_3,shown_4\n6C,2D,5C,6D,7H\n";
    feed("reveal", log).prints("6C\n");
    feed("check", log).prints("ok\n");
    feed("check", "hand,shown\n7H 2D 6D 5C 6C,5C 2D 6D 7H\n").prints("ok\n");
}

#[test]
fn a_later_line_is_a_header_only_if_it_surely_is() {
    let [first, second] = ["7H,2D,6D,5C,6C", "JC,8D,6H,AD,2C"];
    feed("assist", format!("{first}\nid,card1,card2,card3,card4,card5\n2,{second}\n"))
        .prints(ANSWERS);
    feed("assist", format!("id,hand\n1,{first}\nid,hand\n2,{second}\n")).prints(ANSWERS);
    feed("assist", format!("{first}\n#,hand\n{second}\n")).prints(ANSWERS);
    feed("assist", format!("{first}\nmy,hand\n{second}\n"))
        .ends(2, "5C,2D,6D,7H,6C\n?\nJC,8D,6H,AD,2C\n");
}

#[test]
fn other_columns_are_passed_over_unless_they_hold_an_answer() {
    feed("check", "name,hand\nAnn,5C 2D 6D 7H 6C\n").prints("ok\n");
    feed("check", "hand,mine\n7H 2D 6D 5C 6C,5C 2D 6D 7H\n").ends(2, "?\n").says("isn't read");
    feed("check", "shown,hidden,answer\n5C 2D 6D 7H,6C,yes\n").prints("ok\n");
    feed("reveal", "hand,answer\n5C 2D 6D 7H,6C\n").prints("6C\n");
    feed("reveal", "card #,shown\n1,5C 2D 6D 7H\n").prints("6C\n");
    feed("assist", "card #,hand\n1,7H 2D 6D 5C 6C\n").prints("5C,2D,6D,7H,6C\n");
    feed("assist --rules checkio", "round,hand\n,7H 2D 6D 5C 6C\n").says("round is missing");
    feed("assist --rules checkio", "hand,round\n7H 2D 6D 5C 6C,1,,\n")
        .prints(&run("assist --rules checkio 7H 2D 6D 5C 6C").out);
}

#[test]
fn a_mark_sheet_has_its_answers_marked_and_no_row_dropped() {
    let marks = |sheet: &str| {
        feed("check", sheet).out.lines().map(|line| line.split(':').next().unwrap()).join(" ")
    };
    assert_eq!(
        marks("Pupil,Hand,Answer\nA,7H 2D 6D 5C 6C,5C 2D 6D 7H\nB,JC 8D 6H AD 2C,JC 6H 8D AD\n"),
        "ok wrong"
    );
    assert_eq!(marks("Hand,Cards shown,Guess\nJC 8D 6H AD 2C,JC 8D 6H AD,3C\n"), "wrong");
    assert_eq!(marks("Pupil,Hand,Row\nA,JC 8D 6H AD 2C,JC 6H 8D AD\n"), "wrong");
    assert_eq!(
        marks("No,shown,hidden\n#1,JC 8D 6H AD,3C\n# away,,\n#3,JC 8D 6H AD,2C\n"),
        "wrong ok"
    );
    assert_eq!(
        marks("The first try of the last row there: JC 8D 6H AD 3C\nJC 8D 6H AD 2C\n"),
        "? ok"
    );
    run("check 7H 2D 6D 5C 6C -> 5C 2D 6D 7H").prints("ok\n");
}

#[test]
fn a_faulty_table_is_never_guessed_at() {
    feed("assist", "name,card1,card2,card3,card4,card5\nAnn,,,,,\n").ends(2, "?\n").says("found 0");
    feed("assist --deck 124", "id,card1,card2,card3,card4,card5\n1,2,3,4,5\n").ends(2, "?\n");
    feed("assist", format!("{HANDS}#N/A,2D,6D,5C,6C\n")).ends(2, &format!("{ANSWERS}?\n"));
    feed("assist", "card1,card1,card3,card4,card5\n").ends(2, "?\n").says("two columns");
    feed("assist", "note,hand\n\"open,7H 2D 6D 5C 6C\nx,JC 8D 6H AD 2C\n")
        .ends(2, "?\nJC,8D,6H,AD,2C\n")
        .says("never closed");
}

#[test]
fn each_line_is_the_next_round_unless_a_column_says() {
    let hand = "7H 2D 6D 5C 6C";
    let [first, third, fourth] =
        [1, 3, 4].map(|n| run(&format!("assist --rules checkio --round {n} {hand}")).out);
    assert!(first != third && third != fourth);
    feed("assist --rules checkio", format!("Title\n{hand}\n\nbad\n{hand}\n"))
        .ends(2, &format!("{first}?\n{third}"));
    feed("assist --rules checkio --round 3", format!("{hand}\n{hand}\n"))
        .prints(&format!("{third}{fourth}"));
    let table = format!("hand,Round\n{hand},4\n{hand},0\n{hand},1\n");
    feed("assist --rules checkio", table)
        .ends(2, &format!("{fourth}?\n{first}"))
        .says("`0` is not a round");
}

#[test]
fn a_line_may_be_one_mebibyte_and_no_more() {
    let padded =
        |length: usize| format!("{}7H 2D 6D 5C 6C\nJC 8D 6H AD 2C\n", " ".repeat(length - 14));
    feed("assist", padded(1 << 20)).prints(ANSWERS);
    for length in [(1 << 20) + 1, 20 << 20] {
        for end in ["\n", "\r\n", "\r"] {
            let text = padded(length).replace('\n', end);
            feed("assist", text).ends(2, "?\nJC,8D,6H,AD,2C\n").says("1 MiB");
        }
    }
    let ran = feed("assist", "AS ".repeat(300_000)).ends(2, "?\n");
    assert!(ran.err.len() < 2000);
}

#[test]
#[cfg(unix)]
fn a_line_that_never_ends_is_refused_at_the_limit() {
    run("deal --deck /dev/zero").refuses("1 MiB");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let ran = feed("assist", format!("\x1b]0;title\x07\n{HANDS}7H \x1b[2J\u{9B}\u{202E} 2D\n"));
    assert!(ran.err.contains('␛') && !ran.err.contains(['\x1b', '\x07', '\u{9B}', '\u{202E}']));
}

#[test]
fn a_line_that_arrives_alone_is_answered_at_once() {
    let folder = Folder::new();
    let mut child =
        folder.program(CHENEY).args(["reveal", "--deck=3", "--hand=2"]).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for (row, hidden) in [("1\n", "2"), ("2\r", "3"), ("\n3\r\n", "1")] {
        input.write_all(row.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), hidden);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::new();
    let mut child = folder.program(CHENEY).args(["deal", "--all", "--hand=13"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let folder = Folder::new().with("wrong", "5C 2D 7H 6D 6C\n").with("bad", "5C 2D\n");
    for (arguments, status) in [
        ("check --file wrong", 1),
        ("check 5C 2D 7H 6D 6C", 1),
        ("assist --file bad", 2),
        ("assist --json 5C", 2),
        ("bound --deck 125 --show 4", 1),
        ("infer --json 2C 3C 4C 5C 9H", 1),
        ("judge magician -- true", 1),
        ("verify --sample 5", 0),
    ] {
        let closed = std::io::pipe().unwrap().1;
        let ended = folder.program(CHENEY).args(arguments.split(' ')).stdout(closed).output();
        assert_eq!(ended.unwrap().status.code(), Some(status), "{arguments}");
    }
}

fn lines(bytes: &[u8], chunk: usize) -> Vec<String> {
    let (mut reader, mut lines) = (Lines::default(), Vec::new());
    for bytes in bytes.chunks(chunk).chain([&[][..]]) {
        let keep = |line: &str| {
            lines.push(line.to_owned());
            Ok::<(), ()>(())
        };
        reader.feed(bytes, keep).unwrap();
    }
    lines
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_read_alike_however_they_arrive(text in noise(), more in noise(), bytes in any::<Vec<u8>>(), chunk in 1..9usize) {
        let bytes = [text.as_bytes(), b"\n", more.as_bytes(), b"\n", &bytes].concat();
        let all = lines(&bytes, bytes.len());
        prop_assert_eq!(&lines(&bytes, chunk), &all);
        for (deck, want) in decks().into_iter().cartesian_product([Want::Hands, Want::Rows, Want::Answers]) {
            let mut batch = Batch::new(&Trick::new(deck, 5, 4).unwrap(), want, 1.try_into().unwrap(), ReadOptions { by_round: true, ..ReadOptions::default() });
            let mut check = |record: Record, outcome: Outcome| {
                match outcome {
                    Outcome::Note(_) => {}
                    Outcome::Read(entry) => prop_assert!(entry.cards.iter().all_unique() && entry.cards.len() >= 4),
                    Outcome::Grouping(_) => unreachable!("no column was asked for"),
                    Outcome::Bad(error) | Outcome::Skipped(error) => {
                        prop_assert!(error.spans().iter().all(|span| record.text.get(span.clone()).is_some()));
                    }
                }
                Ok(())
            };
            for (number, line) in (1..).zip(&all) {
                batch.line(number, line, &mut check)?;
            }
            batch.finish(&mut check)?;
        }
    }
}
