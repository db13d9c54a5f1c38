//! A diagnosis names the mistake that was really made, and speaks to the partner who made it.

use cheney::{
    Routine, Style,
    unstable::{
        Role,
        judge::{Cases, Examiner, Marker, cases},
        playing::suit,
        practice::{Drill, Question},
    },
};
use serde_json::Value;

use crate::support::feed;

/// The JSON that `cheney check` prints for a wrong answer.
#[track_caller]
fn check(options: &str, answer: &str) -> Value {
    let ran = feed(&format!("check --json {options}"), answer);
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

/// The first questions of a drill on one skill of a built-in routine.
fn questions(routine: &str, role: Role, skill: &str) -> Vec<Question> {
    let mut drill = Drill::new(Routine::named(routine).unwrap(), role, Some(skill), 1).unwrap();
    (0..20).map(|_| drill.ask().unwrap()).collect()
}

/// The name of the mistake in an answer, or `None` if the answer is right.
fn mistake_in(question: &Question, answer: &str) -> Option<&'static str> {
    question.mark(answer).unwrap().map(|diagnosis| diagnosis.mistake.name)
}

#[test]
fn an_arrow_makes_a_line_the_magicians_answer() {
    let magician = check("", "3D 7H TS 8D -> QD")["message"].to_string();
    assert!(magician.contains("4 up from the key 3D is 7D"), "{magician}");
    assert!(!magician.contains("show") && !magician.contains("hide"), "{magician}");

    let assistant = check("", "3D 7H TS 8D QD")["message"].to_string();
    assert!(assistant.contains("show QD and hide 3D"), "{assistant}");
}

#[test]
fn a_card_too_far_from_the_hidden_one_is_not_a_misplaced_key() {
    // 5S shares the suit of 2S, but is ten steps before it, so it could be the key in no position.
    assert_eq!(check("", "9H 5S 8C 4D 2S")["mistake"], "wrong-suit");
}

#[test]
fn a_joker_as_the_key_of_a_hand_with_a_pair_is_a_missed_pair() {
    assert_eq!(check("--routine jokers", "JK1 8C 4H 5S 2S")["mistake"], "missed-pair");
}

#[test]
fn a_right_count_in_the_wrong_suit_or_circle_is_not_a_miscount() {
    for (routine, mistake) in [
        ("jokers", "wrong-suit"),
        ("two-of-eight", "wrong-suit"),
        ("six", "wrong-circle"),
        ("fifteen", "wrong-circle"),
        ("piquet", "wrong-circle"),
    ] {
        for question in questions(routine, Role::Magician, "count") {
            let right = question.solution(Style::Short);
            let (rank, suit) = right.split_at(right.len() - 1);
            let other_suit = if suit == "C" { "D" } else { "C" };
            let answer = format!("{rank}{other_suit}");
            assert_eq!(mistake_in(&question, &answer), Some(mistake), "{routine}: {answer}");
        }
    }
}

#[test]
fn only_a_reply_that_skips_renumbering_is_said_to() {
    for role in [Role::Assistant, Role::Magician] {
        let mut times_skipped = 0;
        for question in questions("kleber", role, "renumber") {
            let deck = question.routine.trick().deck();
            let hidden = question.answer.hidden()[0];
            let shown_below = question.answer.shown().iter().filter(|&&card| card < hidden).count();
            let renumbered = hidden.index() - shown_below as u64;
            // An assistant goes from a card to its new number, and a magician goes back.
            let (right, unchanged) = match role {
                Role::Assistant => (renumbered, hidden.index()),
                Role::Magician => (hidden.index(), renumbered),
            };
            for index in 0..deck.size() {
                let reply = match role {
                    Role::Assistant => index.to_string(),
                    Role::Magician => deck.name(deck.card(index).unwrap(), Style::Short),
                };
                let expected = if index == right {
                    None
                } else if index == unchanged {
                    times_skipped += 1;
                    Some("renumber")
                } else {
                    Some("miscount")
                };
                assert_eq!(mistake_in(&question, &reply), expected, "{role}: {reply}");
            }
        }
        assert!(times_skipped > 0);
    }
}

#[test]
fn the_judge_counts_a_mistake_once_in_an_answer_that_shows_it_twice() {
    let routine = Routine::named("two-of-eight").unwrap();
    let deck = routine.trick().deck();
    let mut marker = Marker::new(&routine, Role::Magician, false);
    for case in cases(&routine, Role::Magician, &Cases::sample(30, 1), false) {
        // Neither key has the suit of these two cards, so each count ends in the wrong suit.
        let key_suits = [0, 1].map(|position| suit(case.right.shown()[position]));
        let cards = (0..52).filter_map(|index| deck.card(index));
        let unseen = cards.filter(|card| !case.right.shown().contains(card));
        let guess = Vec::from_iter(unseen.filter(|&card| !key_suits.contains(&suit(card))).take(2));
        marker.mark(&case, &deck.write(&guess, Style::Short));
    }
    let report = marker.report();
    let text = report.describe(&|_| String::new(), &|_| None);
    assert!(text.contains(&format!("this fault accounts for {}\n", report.wrong)), "{text}");
}
