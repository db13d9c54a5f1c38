//! Second guesses find the card that an assistant meant, after each of the common mistakes.

use cheney::{
    Card, Routine, Rules, Seen, Style,
    unstable::{
        diagnose::second_guesses,
        routines::{built_in, load, routine_info},
    },
};
use itertools::Itertools;

const HANDS: usize = 300;

/// The routine as an assistant plays it whose rules file is this.
fn with_rules(name: &str, file: &str) -> Option<Routine> {
    let rules: Rules = file.parse().unwrap();
    load(built_in(name).unwrap().file, Some(&rules)).ok()
}

fn routines_for_people() -> impl Iterator<Item = (&'static str, Routine)> {
    let routines = Routine::names().map(|name| (name, Routine::named(name).unwrap()));
    routines.filter(|(_, routine)| routine_info(routine).subject.is_some())
}

/// Checks that the magician either names the hidden cards, or guesses them with this mistake as a
/// cause. Returns whether a guess was needed.
fn is_recovered(magician: &Routine, row: &[Seen], hidden: &[Card], mistake: &str) -> bool {
    if magician.reveal(row).is_ok_and(|named| named == hidden) {
        return false;
    }
    let guesses = second_guesses(magician, row);
    let guess = guesses.iter().find(|guess| guess.hidden == hidden);
    let guess = guess.unwrap_or_else(|| panic!("{magician:?} {mistake}: {row:?} hides {hidden:?}"));
    assert!(guess.diagnoses.iter().any(|diagnosis| diagnosis.mistake.name == mistake));
    true
}

#[test]
fn the_guesses_for_one_row_are_these() {
    let classic = Routine::named("classic").unwrap();
    let guesses = second_guesses(&classic, &classic.read_row("JC 8D 6H AD").unwrap());
    let deck = classic.trick().deck();
    let found = guesses.iter().map(|guess| {
        let causes = guess.diagnoses.iter().map(|diagnosis| diagnosis.mistake.name).join(" ");
        format!("{} {causes}", deck.write(&guess.hidden, Style::Short))
    });
    assert_eq!(
        found.collect_vec(),
        ["7D reversed-row", "7C wrong-way", "4C wrong-sort", "KC wrong-sort"]
    );
}

#[test]
fn a_row_from_the_other_end_is_recovered_in_every_routine() {
    for (name, routine) in routines_for_people() {
        let mut recovered = 0;
        for hand in routine.trick().deal(1).take(HANDS) {
            let answer = routine.assist(&hand).unwrap();
            let row = answer.seen().into_iter().rev().collect_vec();
            recovered += usize::from(is_recovered(&routine, &row, answer.hidden(), "reversed-row"));
        }
        assert!(recovered > HANDS / 10, "{name}: {recovered}");
    }
}

#[test]
fn a_partner_who_counts_or_sorts_in_another_way_is_recovered() {
    let habits = [
        ("direction = 'down'", "wrong-way"),
        ("sort = 'rank-first'", "wrong-sort"),
        ("ace = 'high'", "wrong-sort"),
    ];
    for (file, mistake) in habits {
        let mut routines_recovered = 0;
        for (name, agreed) in routines_for_people() {
            let Some(other) = with_rules(name, file) else { continue };
            let mut recovered = 0;
            // Either partner may be the one who keeps to the default rules.
            for (assistant, magician) in [(&other, &agreed), (&agreed, &other)] {
                for hand in assistant.trick().deal(2).take(HANDS) {
                    let answer = assistant.assist(&hand).unwrap();
                    let row = answer.seen();
                    recovered +=
                        usize::from(is_recovered(magician, &row, answer.hidden(), mistake));
                }
            }
            routines_recovered += usize::from(recovered > 0);
        }
        assert!(routines_recovered >= 8, "{file}: {routines_recovered}");
    }
}

#[test]
fn an_assistant_who_forgets_to_renumber_is_recovered() {
    for name in ["eight", "twenty-seven", "kleber"] {
        let routine = Routine::named(name).unwrap();
        let deck = routine.trick().deck();
        let mut recovered = 0;
        for hand in routine.trick().deal(3).take(HANDS) {
            let answer = routine.assist(&hand).unwrap();
            let number: usize = deck.write(answer.hidden(), Style::Short).parse().unwrap();
            let shown = answer.shown().iter().sorted().map(|&card| Seen::face_up(card));
            let mut orders = shown.permutations(hand.len() - 1);
            // The highest cards would need an order that doesn't exist, which anyone would notice.
            let Some(row) = orders.nth(number / hand.len()) else { continue };
            recovered += usize::from(is_recovered(&routine, &row, answer.hidden(), "renumber"));
        }
        assert!(recovered > HANDS / 10, "{name}: {recovered}");
    }
}

#[test]
fn guesses_differ_from_each_other_and_from_every_card_in_sight() {
    for (name, routine) in routines_for_people() {
        for hand in routine.trick().deal(4).take(HANDS) {
            let answer = routine.assist(&hand).unwrap();
            let row = answer.seen();
            let guesses = second_guesses(&routine, &row);
            let hidden = guesses.iter().map(|guess| &guess.hidden[..]);
            assert!(hidden.clone().chain([answer.hidden()]).all_unique(), "{name}: {hand:?}");
            let is_in_sight = |card: &Card| row.iter().any(|seen| seen.face() == Some(*card));
            assert!(!hidden.flatten().any(is_in_sight), "{name}: {hand:?}");
        }
    }
}

#[test]
fn a_computers_routine_and_a_short_row_get_no_guess() {
    let bridge = Routine::named("bridge").unwrap();
    let hand = bridge.trick().deal(1).next().unwrap();
    let row = bridge.assist(&hand).unwrap().seen();
    assert!(second_guesses(&bridge, &row).is_empty());
    assert!(second_guesses(&Routine::named("classic").unwrap(), &row[..3]).is_empty());
}
