//! `cheney check --by`: a line of CSV for each value of a column.

use crate::support::{feed, run};

const HEADER: &str = "name,right,total,unread,commonest_mistake\n";
const RIGHT: &str = "JC 8D 6H AD,2C";
const MISREAD: &str = "JC 8D AD 6H,2C";
const MISPLACED: &str = "8D JC 6H AD,2C";

#[test]
fn each_name_gets_a_line_in_order_of_appearance() {
    let table = format!(
        "Pupil,shown,hidden\nZoë,{MISPLACED}\nAl,{RIGHT}\n Zoë ,{MISREAD}\nZoë,{MISREAD}\nZoë,{RIGHT}\n"
    );
    let scores = format!("{HEADER}Zoë,1,4,0,misread-order\nAl,1,1,0,\n");
    assert_eq!(feed("check --by pupil", &table).ends(1, &scores).err, "");
    feed("check --by 1", table.replace(',', ";")).ends(1, &scores);
    let records = table.split_once('\n').unwrap().1;
    feed("check --by who --columns who,shown,hidden", records).ends(1, &scores);
}

#[test]
fn the_status_is_that_of_check_and_a_bad_line_is_unread() {
    for (lines, scores) in [
        (format!("Al,{RIGHT}"), "Al,1,1,0,\n"),
        (format!("Al,{MISREAD}"), "Al,0,1,0,misread-order\n"),
        (format!("Al,{MISREAD}\nAl,JC 8X 6H AD,2C\nBo,,"), "Al,0,2,1,misread-order\nBo,0,1,1,\n"),
        (format!("Al,{RIGHT}\nJC,8D,6H,AD,2C"), "Al,1,1,0,\n,1,1,0,\n"),
    ] {
        let table = format!("name,shown,hidden\n{lines}\n");
        let status = feed("check", &table).status;
        feed("check --by name", &table).ends(status, &format!("{HEADER}{scores}"));
    }
    feed("check --by name", "").prints(HEADER);
}

#[test]
fn the_column_is_found_again_in_a_joined_file() {
    let table = format!("name,shown,hidden\nAl,{RIGHT}\nshown,hidden,name\n{RIGHT},Al\n");
    feed("check --by name", table).prints(&format!("{HEADER}Al,2,2,0,\n"));
}

#[test]
fn names_stay_text() {
    let table =
        format!("name,shown,hidden\n=A1,{RIGHT}\n\"Lee,\n\"\"Cy\"\"\",{RIGHT}\n\u{1B}c,{RIGHT}\n");
    let scores = "'=A1,1,1,0,\n\"Lee, \"\"Cy\"\"\",1,1,0,\n␛c,1,1,0,\n";
    feed("check --by name", table).prints(&format!("{HEADER}{scores}"));
}

#[test]
fn a_missing_column_is_refused() {
    let table = format!("name,shown,hidden\nAl,{RIGHT}\n");
    feed("check --by pupil", table).refuses("the columns are `name`, `shown`, `hidden`");
    feed("check --by name", "JC 8D 6H AD 2C\n").refuses("--by needs a table");
    run("check --by name --json").refuses("cannot be used with");
    run("check --by name JC 8D 6H AD 2C").refuses("cannot be used with");
}
