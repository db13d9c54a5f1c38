//! Practice statistics credit a right round with only the skills that came up in it.

use cheney::{
    Card, Routine,
    unstable::{
        Role,
        practice::{Drill, History, Question, Record},
    },
};

use crate::rounds::{ROLES, effort};

/// A right round under `jokers`, as a history has it, without the closing brace.
const JOKERS_ROUND: &str = r#"{"version":1,"time":0,"role":"magician","method":"jokers","drill":null,"step":4,"mistake":null,"millis":1"#;

/// Whole rounds of a built-in routine, each with the record of a right answer.
fn right_rounds(name: &str, role: Role, count: usize) -> Vec<(Question, Record)> {
    let mut drill = Drill::new(Routine::named(name).unwrap(), role, None, 1).unwrap();
    let mut rounds = Vec::new();
    for _ in 0..count {
        let question = drill.ask().unwrap();
        let record = drill.record(&question, None, effort(1000));
        rounds.push((question, record));
    }
    rounds
}

/// The skills that have statistics in this history.
fn credited_skills(history: &str) -> Vec<&'static str> {
    let statistics = History::read(history).progress();
    statistics.iter().filter_map(|progress| progress.step).map(|skill| skill.name).collect()
}

fn is_joker(card: Card) -> bool {
    card.index() >= 52
}

#[test]
fn a_routine_without_outsiders_has_no_statistics_for_them() {
    for role in ROLES {
        let rounds = right_rounds("six", role, 20);
        let history: String = rounds.iter().map(|(_, record)| record.line() + "\n").collect();
        let skills = credited_skills(&history);
        assert!(skills.contains(&"count") && !skills.contains(&"outsider"), "{skills:?}");
    }
}

#[test]
fn the_sum_is_credited_only_when_a_joker_is_the_key() {
    for role in ROLES {
        let mut rounds_with_sum = 0;
        for (question, record) in right_rounds("jokers", role, 300) {
            // One joker that stands for the other needs no sum.
            let answer = &question.answer;
            let needs_sum = is_joker(answer.shown()[0]) && !is_joker(answer.hidden()[0]);
            assert_eq!(credited_skills(&record.line()).contains(&"sum"), needs_sum, "{answer:?}");
            rounds_with_sum += usize::from(needs_sum);
        }
        assert!(rounds_with_sum > 0);
    }
}

#[test]
fn the_skills_of_a_round_are_stored_and_read_back() {
    for (_, record) in right_rounds("jokers", Role::Magician, 20) {
        assert!(record.skills.is_some());
        assert_eq!(History::read(&record.line()).records, [record]);
    }
    let line = format!(r#"{JOKERS_ROUND},"skills":["key","sum"]}}"#);
    assert_eq!(credited_skills(&line), ["key", "sum"]);
}

#[test]
fn a_line_without_skills_credits_those_of_every_round() {
    assert_eq!(credited_skills(&format!("{JOKERS_ROUND}}}")), ["key", "sort", "order"]);

    // Every classic round uses every skill, so its line needs no list.
    let line = right_rounds("classic", Role::Magician, 1)[0].1.line();
    assert!(!line.contains("skills"), "{line}");
    assert_eq!(credited_skills(&line), ["suit", "key", "sort", "order", "count"]);
}

#[test]
fn a_line_with_an_unknown_skill_is_from_a_later_release() {
    let history = History::read(&format!(r#"{JOKERS_ROUND},"skills":["key","juggling"]}}"#));
    assert_eq!((history.records.len(), history.newer, history.damaged), (0, 1, 0));
}
