//! How the reader decides on a table's layout, what it reports, and `--columns`.

use std::io::{BufRead, BufReader, Write};

use cheney::{Deck, Routine, Style};

use crate::support::{CHENEY, Folder, feed, run};

const ROW: &str = "JC 8D 6H AD";

#[test]
fn plain_names_get_no_note_and_any_others_get_one() {
    let ran = feed("check", format!("name,round,shown,hidden,\nAnn,1,{ROW},2C,\n")).prints("ok\n");
    assert_eq!(ran.err, "");
    let records = format!("9:00,2C,{ROW},fine\n").repeat(3);
    let ran = feed("check", format!("Time,Mystery,On the table,Remark\n{records}"));
    assert_eq!(
        ran.prints("ok\nok\nok\n").err,
        "note: line 1: reading `On the table` as the row; `Mystery` as hidden; ignoring `Time`, \
         `Remark`; to read it otherwise, adapt --columns name,hidden,shown,other\n"
    );
    let blank = format!("{ROW},2C,\n").repeat(1000);
    feed("check", format!("shown,hidden,\n{blank}{ROW},2C,late\n")).says("column 3").says("`late`");
}

#[test]
fn a_layout_holds_to_the_end_whatever_later_cells_hold() {
    let records = "5C 2D 6D 7H 6C,\n".repeat(1000);
    let ran = feed("check", format!("hand,mine\n{records}7H 2D 6D 5C 6C,5C 2D 6D 7H\n"));
    ran.ends(2, &("ok\n".repeat(1000) + "?\n")).says("`mine` holds cards");
    // An answer anywhere among the first records refuses them all, with one message.
    let ran = feed("check", "hand,mine\n5C 2D 6D 7H 6C,\n7H 2D 6D 5C 6C,5C 2D 6D 7H\n");
    assert_eq!(ran.ends(2, "?\n?\n").err.matches("error").count(), 1);
}

#[test]
fn a_long_file_is_decided_from_its_first_thousand_records_however_it_is_read() {
    let absent = format!("{},,\n", "long remark ".repeat(30)).repeat(990);
    let folder = Folder::new().with("f", format!("Remark,Mystery,Table top\n{absent},2C,{ROW}\n"));
    folder.run("check --file f").ends(2, &("?\n".repeat(990) + "ok\n"));
}

#[test]
fn a_record_that_arrives_alone_under_a_header_is_answered_at_once() {
    // A bad first record must not spoil the layout for the good ones after it.
    for [header, bad, good] in [
        ["Hidden card,First,Second,Third,Fourth", "2C,JC,8X,6H,AD", "2C,JC,8D,6H,AD"],
        ["Mystery,On the table", "2C", "2C,JC 8D 6H AD"],
    ] {
        let folder = Folder::new();
        let mut child = folder.program(CHENEY).arg("check").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(input, "{header}").unwrap();
        for (record, verdict) in [(bad, "?"), (good, "ok")] {
            writeln!(input, "{record}").unwrap();
            assert_eq!(verdicts.next().unwrap().unwrap(), verdict);
        }
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn headers_as_spreadsheets_and_people_write_them_are_read() {
    for table in [
        "Name,Hidden,Shown,,,\nAnn,2C,JC,8D,6H,AD",
        "Class 7,Friday\nMystery,On the table\n2C,JC 8D 6H AD",
        "Hidden,B,A,D,C\n2C,8D,JC,AD,6H",
        "Hidden A B C D\n2C JC 8D 6H AD",
        "Hidden,Key,Card 2,Card 3,Card 4\n2C,JC,8D,6H,AD",
        "Key,Others\nJC,8D 6H AD 2C",
        "Question,Answer\nJC 8D 6H AD,2C",
        "Cards,Card 1,Card 2,Card 3,Card 4\n2C 6H 8D AD JC,JC,8D,6H,AD",
        "card1,card2,card3,card4,card5,1st,2nd,3rd,4th\n2C,6H,8D,AD,JC,JC,8D,6H,AD",
        "Hidden card,Shown cards\n2C,JC,8D,6H,AD",
        "hidden,shown1,shown2,shown3,shown4\n2C;JC;8D;6H;AD",
        "hidden,shown\nJC 8D 6H AD -> 2C",
    ] {
        feed("check", table).prints("ok\n");
    }
    // Grades such as `A,B,C` don't make a header of a bad record.
    feed("reveal", format!("shown,x,y,z\n{ROW},A,B,C\nJC 8X 6H AD,A,B,C\n")).ends(2, "2C\n?\n");
    let joined = format!("a,b\n2C,{ROW}\n\u{FEFF}a,b\n2C,{ROW}\n#,shown,hidden\n1,{ROW},2C\n");
    feed("check", joined).prints("ok\nok\nok\n");
}

#[test]
fn a_table_that_could_mean_two_things_is_refused() {
    for (command, table, cause) in [
        ("check", "A,B,Mystery,C,D\nJC,8D,2C,6H,AD", "`Mystery`"),
        ("reveal", "Mystery,A,B,C,D\n2C,JC,,6H,AD", "`Mystery`"),
        ("assist --routine any-card", "Mine,A,B,C,D,E\nTH,3C,JC,5D,9H,KS", "`Mine`"),
        ("reveal", "crad1,card2,card3,card4,card5\nJC,8D,6H,AD,2C", "`crad1`"),
        ("reveal", "Key,card1,card2,card3,card4\nJC,8D,6H,AD,2C", "`Key`"),
        ("reveal", "Row reversed,Pupil\nAD 6H 8D JC,Ann", "`Row reversed`"),
        ("reveal", "hand,mine\n2C 6H 8D AD JC,JC 8D 6H AD", "`mine`"),
        ("reveal", "Mystery,shown\n2C,JC 8D 6H", "found 3"),
        ("reveal", "hidden,shown1,shown2,shown3,shown4\n2C,JC,8D,6H", "4 cells"),
        ("reveal", "shown1,shown2,shown3,shown4,hidden\nJC,8D,7C,6H,AD,2C", "6 cells"),
        ("check", "hand,1st,2nd,3rd,4th,hidden\n2C 6H 8D AD JC,JC,8D,,AD,2C", "`3rd` has no card"),
        ("check", "hand,shown,hidden\n2C 6H 8D AD JC,JC 8D 6H,2C", "found 3 and 1"),
        ("reveal --routine four-card", "card1,a,card2,b,card3\n4H,,7C,down,9D", "how a card lies"),
    ] {
        feed(command, table).ends(2, "?\n").says(cause);
    }
    // The order of a hand makes no difference to the assistant.
    feed("assist", "Mystery,A,B,C,D\n2C,JC,8D,6H,AD").prints("JC,8D,6H,AD,2C\n");
}

#[test]
fn the_columns_that_a_refusal_suggests_read_the_file() {
    for (command, table, out) in [
        ("check", "Who,Mystery,A,B,C,D\nAnn,2C,JC,8D,6H,AD", "ok\n"),
        ("check", "hand;mine\n2C 6H 8D AD JC;JC 8D 6H AD", "ok\n"),
        ("reveal", "card1,card2,crad3,card4,card5\nJC,8D,6H,AD,2C", "2C\n"),
        ("reveal", "1\tJC\t8D\t6H\tAD", "2C\n"),
        ("reveal", "Ann JC 8D 6H AD", "2C\n"),
        ("assist", "Ann|2C 6H 8D AD JC|9:00", "JC,8D,6H,AD,2C\n"),
    ] {
        let refused = feed(command, table).ends(2, "?\n").err;
        let columns = refused.split("--columns ").nth(1).unwrap().lines().next().unwrap();
        feed(&format!("{command} --columns {columns}"), table).prints(out);
    }
}

#[test]
fn given_columns_take_the_place_of_any_header() {
    let check = |table: &str| feed("check --columns pupil,hidden,shown", table);
    let record = format!("Ann;2C;{ROW}\n");
    check(&format!("Class 7\n# ours\nname;shown;hidden\n{record}name;shown;hidden\n{record}"))
        .prints("ok\nok\n")
        .says("skipped line 1")
        .says("skipping the header `name;shown;hidden`")
        .says("ignoring `pupil`");
    check(&format!("Who;Kept;Laid\nBo;absent;\n{record}")).ends(2, "?\nok\n");
    check(&format!("{record}name;shown;hidden\n")).ends(2, "ok\n?\n").says("another header");
    check("Who;Kept;Laid\n").refuses("no line of cards");
    feed("reveal --rules checkio --columns round,shown", "2,8D,JC,6H,AD\n").prints("KC\n");
    feed("assist --deck 124 --columns id,hand", "No,Cards\n9,1 2 3 4 5\n").prints("2,3,4,5,1\n");
    feed("codebook finish --deck 3 --hand 2 --columns hidden,shown", "2,1\n")
        .prints("1,2\n3,1\n2,3\n");
    let found = feed("infer --columns hidden,shown", format!("2C,{ROW}\n"));
    found.prints(&feed("infer", format!("{ROW} 2C\n")).out);
    run("check --columns name,hiden").refuses("no column is `hand` or `shown`");
    run("check --columns hand JC").refuses("--columns");
}

#[test]
fn the_first_label_and_the_first_closing_comment_get_a_note() {
    let ran = feed("reveal", format!("- {ROW}\nAnn: {ROW} # upside down\nBo: {ROW} # fine\n"));
    assert_eq!(
        ran.prints("2C\n2C\n2C\n").err,
        "note: line 2: ignoring the label `Ann:`, and any later ones\n\
         note: line 2: ignoring the comment `# upside down`, and any later ones\n"
    );
    feed("check", format!("Secret Santa: {ROW} 2C\nSecret card first: 2C {ROW}\n"))
        .ends(2, "ok\n?\n");
    run(&format!("reveal Ann: {ROW}")).prints("2C\n").says("`Ann:`");
    feed("reveal", format!("name,shown\nAnn,{ROW} # late\n")).prints("2C\n").says("`# late`");
    feed("reveal", format!("# hidden,shown\n{ROW}\n")).prints("2C\n").says("names no columns");
}

#[test]
fn a_line_that_starts_with_a_hash_vanishes_only_if_it_is_a_comment() {
    for label in ["#1", "#12:", "#3.", "**Ann:**", "ii.", "Problem 3)"] {
        feed("reveal", format!("{label} {ROW}\n")).prints("2C\n");
    }
    feed("assist --deck 124", "#7 1 2 3 4 5\n#1 2 3 4 5\n").prints("2,3,4,5,1\n").says("line 2");
    for line in ["#1 JC 8X 6H AD", "#NV", "#¡VALOR!;8D;6H;AD", "#VALEUR!", "#N/B,8D,6H,AD"] {
        feed("reveal", format!("{ROW}\n{line}\n")).ends(2, "2C\n?\n");
    }
    assert_eq!(feed("reveal", format!("#1 rule of magic\n#TODO\n{ROW}\n")).prints("2C\n").err, "");
    feed("reveal", format!("#Ann {ROW}\n")).prints("").says("passed over as a comment");
}

#[test]
fn a_round_may_be_named_in_words_in_any_language() {
    let reveal = |label: &str| feed("reveal --rules checkio", format!("{label} 8D JC 6H AD\n"));
    for label in ["Second round:", "2nd round:", "Runde zwei:", "Manche 2 :", "Tweede ronde:"] {
        assert_eq!(reveal(label).prints("KC\n").err, "");
    }
    reveal("Ann, round two:").prints("KC\n").says("ignoring the label");
    reveal("Bonus round:").says("ignoring the label");
    for label in ["Round twenty-two:", "Twenty-second round:", "Round 0:"] {
        reveal(label).ends(2, "?\n").says("may give the round");
    }
}

#[test]
fn loosely_written_lists_read_only_if_every_card_is_written_alike() {
    let deck = Deck::standard();
    for text in [
        "JC, 8D, 6H & AD",
        "JC und 8D und 6H und AD",
        "jack of clubs, eight of diamonds, six of hearts, and ace of diamonds.",
        "JC – 8D – 6H – AD",
        "J-C/8-D/6-H/A-D",
        "_JC, 8D, 6H et AD_",
        "[[11, 'C'], [8, 'D'], [6, 'H'], [1, 'D']]",
        "(clubs, J) (diamonds, 8) (hearts, 6) (diamonds, A)",
    ] {
        let cards = deck.read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(deck.write(&cards, Style::Short), "JC,8D,6H,AD");
    }
    for text in
        ["JC - 6H AD 2C", "2C and JC 8D 6H AD", "**2C** JC 8D", "JC* 8D", "JC/8D 6H", "JC-8D-"]
    {
        assert!(deck.read(text).is_err(), "{text}");
    }
    assert!(deck.read("JC-8D-6X-AD").unwrap_err().message().starts_with("`6X`"));
    let numbers = Deck::new(124).unwrap();
    assert_eq!(numbers.read("1, 2 and 3"), numbers.read("1 2 3"));
    assert!(numbers.read("1-3").is_err() && numbers.read("1/2/03").is_err());
}

#[test]
fn brackets_may_not_set_apart_some_cards_of_a_row_that_could_lie_face_down() {
    let routine = Routine::named("four-card").unwrap();
    assert!(routine.read_row("[4H] 7C 9D").is_err());
    assert_eq!(routine.read_row("(4H) (XX) (9D)"), routine.read_row("4H/XX/9D"));
    feed("check --routine four-card", "[4H, XX, 9D] (9H)\n(4H) XX 9D 9H\n").ends(2, "ok\n?\n");
    feed("play magician --routine four-card", "4H (7C) 9D\n").prints("").says("how it lies");
    feed("reveal", "(JC) 8D 6H AD\n").prints("2C\n");
}

#[test]
fn a_row_keeps_its_marks_before_an_arrow() {
    for name in ["four-card", "any-of-five", "three-card"] {
        let hands = run(&format!("deal --routine {name} --count 50 --seed 1")).out;
        let answers = feed(&format!("assist --routine {name}"), hands).out;
        let with_arrow = |line: &str| {
            let (row, hidden) = line.rsplit_once(',').unwrap();
            format!("{row} -> {hidden}\n")
        };
        let rounds: String = answers.lines().map(with_arrow).collect();
        feed(&format!("check --routine {name}"), rounds).prints(&"ok\n".repeat(50));
    }
}

#[test]
fn another_deck_is_suggested_only_if_the_line_would_read_in_it() {
    run("assist 1 7 3 2 52").refuses("--numbered-from 1");
    run("assist 0 7 3 2 51").refuses("--numbered-from 0");
    run("assist 1 7 3 2 120").refuses("--deck");
    for line in ["1,7,3,2,3,6,4,5,4,6,1", "1 7 3 2 3", "7 2D 6D 5C 6C", "--routine six 1 2 3"] {
        let ran = run(&format!("assist {line}")).refuses("needs a suit");
        assert!(!ran.err.contains("numbered"), "{line}");
    }
}

#[test]
fn a_quote_that_every_line_closes_and_opens_again_makes_one_bad_record() {
    let text = format!("note,shown\n\"open\n{}x,{ROW}\n", "a\",\"b\n".repeat(100_000));
    feed("reveal", text).ends(2, "?\n2C\n").says("never closed");
}

#[test]
fn bytes_that_are_not_text_are_reported_at_their_line() {
    for end in ["\n", "\r\n", "\r"] {
        let lines: [&[u8]; 4] = [b"name,shown", b"", b"Zo\xEB,JC 8D 6H AD", b""];
        feed("reveal", lines.join(end.as_bytes())).prints("2C\n").says("line 3 is not UTF-8");
    }
    let folder = Folder::new()
        .with("deck", b"Al\nZo\xEB\nBo\n")
        .with("comment.toml", b"# Zo\xEB's\nace = 'high'\n")
        .with("value.toml", b"# ours\nace = \x93high\x94\n");
    folder.run("deal --deck deck --hand 2").refuses("deck:2: this name is not UTF-8");
    assert!(folder.run("rules show comment.toml").out.contains("ace = \"high\""));
    folder.run("rules show value.toml").refuses("line 2 is not UTF-8");
}
