//! A sheet's number keeps its problems, and a sheet that starts with B has no repeats.

use cheney::{
    Routine,
    unstable::teaching::{SheetNumber, Worksheet},
};
use itertools::Itertools;

fn sheet(routine: &Routine, number: &str) -> Worksheet {
    Worksheet::new(routine, number.parse().unwrap()).unwrap()
}

#[test]
fn a_plain_number_has_the_first_ten_hands_of_its_seed() {
    for name in Routine::names().filter(|&name| name != "bridge") {
        let routine = Routine::named(name).unwrap();
        let hands = sheet(&routine, "12").problems.into_iter().map(|problem| problem.hand);
        assert!(hands.eq(routine.trick().deal(12).take(10)), "{name}");
    }
    let bridge = Worksheet::new(&Routine::named("bridge").unwrap(), "1".parse().unwrap());
    assert!(bridge.unwrap_err().message().contains("has no worksheet"));
}

#[test]
fn no_problem_of_a_distinct_sheet_gives_another_away() {
    for name in ["six", "eight", "fifteen", "three-card", "four-card", "classic"] {
        let routine = Routine::named(name).unwrap();
        let mut mended = 0;
        for seed in 0..200 {
            let distinct = sheet(&routine, &format!("B{seed}"));
            let hands = distinct.problems.iter().map(|problem| &problem.hand).collect_vec();
            assert_eq!(hands.len(), 10);
            assert!(hands.iter().map(|hand| hand.iter().sorted().collect_vec()).all_unique());
            let rows_of = |hand| routine.assist_all(hand).unwrap().into_iter().map(|it| it.seen());
            assert!(hands.iter().flat_map(|hand| rows_of(hand).unique()).all_unique());

            let plain = sheet(&routine, &seed.to_string());
            let is_same = plain.problems.iter().map(|problem| &problem.hand).eq(hands);
            assert_eq!(plain.has_repeats(), !is_same, "{name} {seed}");
            mended += usize::from(!is_same);
        }
        assert!(mended > 100 || !["six", "eight"].contains(&name), "{name}: {mended}");
        assert!(mended == 0 || name != "classic");
    }
}

#[test]
fn a_problem_lists_every_row_that_the_magician_reads_rightly() {
    for name in ["classic", "four-card", "two-of-eight"] {
        let routine = Routine::named(name).unwrap();
        for problem in sheet(&routine, "3").problems {
            let all = routine.assist_all(&problem.hand).unwrap();
            let rows = all.iter().map(|answer| answer.seen()).unique();
            assert!(problem.answers.iter().map(|answer| answer.seen()).eq(rows), "{name}");
        }
    }
}

#[test]
fn a_number_is_read_as_people_write_it() {
    let plain = |text: &str| text.parse::<SheetNumber>().ok().map(|number| number.to_string());
    for text in ["12", " 012 ", "12.0", "Sheet #12", "#12"] {
        assert_eq!(plain(text).as_deref(), Some("12"), "{text}");
    }
    for text in ["B12", "b 12", "sheet B-12"] {
        assert_eq!(plain(text).as_deref(), Some("B12"), "{text}");
    }
    for text in ["", "-1", "1.5", "1,2", "twelve", "B", "C12", "99999999999999999999"] {
        assert_eq!(plain(text), None, "{text}");
    }
}
