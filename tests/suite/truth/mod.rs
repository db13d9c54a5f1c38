//! Every routine's diagnoses are true.
//!
//! Two properties are checked on seeded hands, against an [`Oracle`] that is written from the docs
//! and shares no code with the library's teaching:
//!
//! - When one of the [`players`] makes a typical mistake on purpose, that mistake is named.
//! - In any diagnosis of any wrong answer, each of the [`statements`] has the right cards and
//!   numbers, and its advice leads to a valid answer.
//!
//! A new message in a diagnosis needs a template in [`statements`], and a new mistake a player.

mod attempt;
mod chance;
mod circles;
mod habits;
mod oracle;
mod pinned;
mod players;
mod reading;
mod row;
mod statements;

use std::collections::{BTreeMap, BTreeSet};

use cheney::{
    Hand, Routine, Style,
    unstable::{
        Role,
        diagnose::Diagnosis,
        practice::{Drill, Form, Question},
        routines::routine_info,
    },
};
use itertools::{Itertools, iproduct};

use self::{
    attempt::{Attempt, Deal},
    chance::Chance,
    oracle::{Method, Oracle},
    players::NO_MISTAKE,
    row::Row,
    statements::Checker,
};
use crate::rounds::{ROLES, hands, routines};

/// How many hands each routine is dealt, beside its edge cases.
const HANDS: usize = 60;
/// How many random rows, random guesses and deliberate mistakes are checked for each hand.
const ANSWERS: usize = 8;
/// How many questions of each drill are asked, and how many replies each gets.
const QUESTIONS: usize = 12;
const REPLIES: usize = 4;

/// Routines for the few statements that no built-in one can make. The zoo has cards that aren't
/// playing cards, pairs that are too far apart both ways, and rows that fit no pattern.
const OTHER_ROUTINES: [(&str, &str); 2] = [
    ("one-joker", "version = 1\nmethod = 'jokers'\ndeck = 53"),
    (
        "zoo",
        "version = 1\nmethod = 'signals'\ntable = ['K L H', 'K H L', 'K - -']\n\
         circles = [['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'owl', 'pig', 'rat']]",
    ),
];

/// The oracle of each routine, with the routine's name and rules as its title.
fn oracles() -> Vec<(String, Oracle)> {
    let mut routines = routines();
    for (name, file) in OTHER_ROUTINES {
        routines.push((name.into(), file.parse::<Routine>().unwrap()));
    }
    let mut oracles = Vec::new();
    for (title, routine) in routines {
        let name = title.split(' ').next().unwrap();
        oracles.push((title.replace('\n', " "), Oracle::new(name, &routine)));
    }
    oracles
}

fn deals(oracle: &Oracle) -> Vec<Deal<'_>> {
    let mut hands = hands(&oracle.routine, HANDS as u64);
    // Few hands have a joker and no pair, so more of those are sought out.
    if oracle.method == Method::Jokers {
        let dealt = oracle.routine.trick().deal(2);
        hands.extend(dealt.filter(|hand| oracle.counts_in(hand).is_empty()).take(HANDS));
    }
    hands.into_iter().map(|hand| Deal::new(oracle, hand)).collect()
}

/// What the players do with a hand, and with one of its valid rows, each with its mistake's name.
fn deliberate_attempts<'a>(deal: &'a Deal, row: &Row) -> Vec<(&'static str, Attempt<'a>)> {
    let mut attempts = Vec::new();
    for (mistake, row) in players::assistant(deal.oracle, &deal.hand) {
        attempts.push((mistake, Attempt::of_assistant(deal, row)));
    }
    for (mistake, guess) in players::magician(deal.oracle, row) {
        attempts.push((mistake, Attempt::of_magician(deal, row, guess)));
    }
    attempts
}

/// Each kind of failure, with how often it came up and its first example. One run then shows all
/// that is wrong.
#[derive(Default)]
struct Failures(BTreeMap<String, (usize, String)>);

impl Failures {
    fn add(&mut self, kind: String, example: String) {
        self.0.entry(kind).or_insert((0, example)).0 += 1;
    }

    #[track_caller]
    fn assert_none(&self) {
        let mut lines = self
            .0
            .iter()
            .map(|(kind, (times, example))| format!("{times} x {kind}\n    {example}"));
        assert!(self.0.is_empty(), "\n{}", lines.join("\n"));
    }
}

#[test]
fn a_mistake_made_on_purpose_is_named() {
    let mut failures = Failures::default();
    let mut chance = Chance::new();
    for (title, oracle) in oracles() {
        let Some(subject) = routine_info(&oracle.routine).subject else { continue };
        let mut made = BTreeSet::new();
        for deal in deals(&oracle) {
            let row = chance.draw(deal.valid_rows.clone(), 1).remove(0);
            for (mistake, attempt) in deliberate_attempts(&deal, &row) {
                let named = attempt.diagnoses().iter().map(|it| it.mistake.name).collect_vec();
                let is_as_expected = if mistake == NO_MISTAKE || attempt.is_right() {
                    named.is_empty()
                } else {
                    made.insert(mistake);
                    named.contains(&mistake)
                };
                if !is_as_expected {
                    let kind = format!("{}, {}: {mistake}", subject.name, attempt.role);
                    failures.add(kind, format!("{title}, {}: {named:?}", attempt.describe()));
                }
            }
        }
        for mistake in subject.mistakes {
            if made.contains(mistake.name) != players::can_make(&oracle, mistake.name) {
                failures.add(format!("{} is never made, or can't be", mistake.name), title.clone());
            }
        }
    }
    failures.assert_none();
}

/// Checks the statements of diagnoses, and gathers the failures.
#[derive(Default)]
struct Audit {
    checker: Checker,
    failures: Failures,
}

impl Audit {
    fn check(&mut self, title: &str, attempt: &Attempt, diagnosis: &Diagnosis) {
        let deck = attempt.deal.oracle.routine.trick().deck();
        let detail = diagnosis.detail.text(deck, Style::Short);
        if let Err(kind) = self.checker.check(attempt, &detail) {
            self.failures.add(kind, format!("{title}, {}: {detail}", attempt.describe()));
        }
    }

    /// Checks random answers to a hand, and some of the players' answers too, since chance seldom
    /// makes mistakes as neat as theirs.
    fn check_rounds(&mut self, title: &str, deal: &Deal, chance: &mut Chance) {
        let row = chance.draw(deal.valid_rows.clone(), 1).remove(0);
        let deliberate = chance.draw(deliberate_attempts(deal, &row), 2 * ANSWERS);
        let mut attempts = deliberate.into_iter().map(|(_, attempt)| attempt).collect_vec();
        for _ in 0..ANSWERS {
            attempts.push(Attempt::of_assistant(deal, chance.row(deal)));
            let guess = chance.guess(deal.oracle, &deal.hidden_by(&row));
            attempts.push(Attempt::of_magician(deal, &row, guess));
        }
        for attempt in attempts {
            for diagnosis in attempt.diagnoses() {
                self.check(title, &attempt, &diagnosis);
            }
        }
    }

    /// Checks random replies to a drill's question.
    fn check_replies(&mut self, title: &str, role: Role, question: &Question, chance: &mut Chance) {
        // Each question is in a round of its own, so it needs its own oracle.
        let oracle = Oracle::new(title.split(' ').next().unwrap(), &question.routine);
        let deal = Deal::new(&oracle, Hand::new(question.answer.cards().to_vec()).unwrap());
        for _ in 0..REPLIES {
            let reply = chance.reply(&oracle, question);
            let Some(diagnosis) = question.mark(&reply).unwrap() else { continue };
            let taken = match question.form() {
                Form::FromDeck { .. } => vec![oracle.card_named(&reply).unwrap()],
                _ => question.answer.hidden().to_vec(),
            };
            let table = question.cards.iter().filter_map(|card| card.face).collect();
            let attempt =
                Attempt { deal: &deal, role, row: Row::of(&question.answer), taken, table };
            self.check(&format!("{title}, the reply {reply}"), &attempt, &diagnosis);
        }
    }
}

#[test]
fn every_statement_of_a_diagnosis_is_true() {
    let mut audit = Audit::default();
    let mut chance = Chance::new();
    for (title, oracle) in oracles() {
        for deal in deals(&oracle) {
            audit.check_rounds(&title, &deal, &mut chance);
        }
        for (role, skill) in iproduct!(ROLES, routine_info(&oracle.routine).skills) {
            let mut drill = Drill::new(oracle.routine.clone(), role, Some(skill.name), 1).unwrap();
            let title = format!("{title} in the drill {skill}");
            for _ in 0..QUESTIONS {
                audit.check_replies(&title, role, &drill.ask().unwrap(), &mut chance);
            }
        }
    }
    for template in audit.checker.unmatched() {
        audit.failures.add(format!("never matched: {template}"), String::new());
    }
    audit.failures.assert_none();
}
