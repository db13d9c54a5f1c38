//! Marking a solver, which is a program that takes one role, and finding out why it goes wrong.
//!
//! A solver usually has one bug, but a single wrong answer may fit several diagnoses. So each wrong
//! answer votes for every mistake that fits it, and the report names the mistake with most votes.
//! If 40 answers are wrong, and "sorted another way" fits all 40 while "counted the wrong way" fits
//! 6, the report shows the first answer that was sorted another way.
//!
//! A solver may also have no bug, and just follow another convention. The marker looks for two
//! kinds: the hidden cards at the other end of each answer, and other rules of the same method.

use std::collections::BTreeMap;

use super::{
    alignment::{Examiner, Fit},
    cases::TestCase,
    check::{diagnose_assistant, diagnose_magician},
    other_rules::find_other_rules,
    report::{MainProblem, Problem, Remedy, Report, WrongAnswer},
};
use crate::{
    cards::{Answer, Card, Laid, Placed, answer::hidden_apart, row::UNSEEN},
    error::Result,
    interface::{Diagnoses, Diagnosis, Mistake, Played, RightIf, Role},
    phrase::english,
    read::entry::{Reader, Want},
    routine::Routine,
};

/// How many rounds are kept, to see whether other rules fit them.
const MOST_ROUNDS_KEPT: usize = 100_000;

/// The wrong answers that one mistake fits.
struct Votes {
    /// How many answers the mistake fits.
    fitted: u64,
    /// How many of them it fits better than any other mistake does.
    likeliest: u64,
    /// The earliest of them, which the report may show as its example.
    first: WrongAnswer,
}

/// Marks a solver's answers, one by one.
pub struct Marker {
    routine: Routine,
    role: Role,
    /// Whether an assistant gives the hidden cards before the row.
    hidden_first: bool,
    /// Whether only the default answer is right.
    exact: bool,
    reader: Reader,
    marked: u64,
    wrong: u64,
    /// Whether every answer so far would be right with the opposite value of `hidden_first`.
    is_right_other_way_round: bool,
    /// The votes for each mistake. The key `None` stands for answers that can't be read.
    votes: BTreeMap<Option<Mistake>, Votes>,
    /// The rounds as the solver played them. It is `None` if no other rules could fit them, because
    /// the routine has no rules, or because some answer doesn't make a round.
    played: Option<Vec<Played>>,
}

impl Examiner<TestCase> for Marker {
    fn fit(&mut self, case: &TestCase, said: &str) -> Fit {
        self.routine.set_round(case.round);
        self.fit_as_read(case, said, self.hidden_first)
    }

    fn mark(&mut self, case: &TestCase, said: &str) {
        self.routine.set_round(case.round);
        self.marked += 1;
        let problems = self.find_problems(case, said);
        if self.is_right_other_way_round {
            self.is_right_other_way_round = self.is_right(case, said, !self.hidden_first);
        }
        if !problems.is_empty() {
            self.wrong += 1;
            self.vote(case, said, problems);
        }
    }
}

impl Marker {
    /// A marker for a solver that takes this role. With `hidden_first`, an assistant that gives the
    /// hidden cards gives them before the row.
    pub fn new(routine: &Routine, role: Role, hidden_first: bool) -> Self {
        let want = match role {
            Role::Assistant => Want::AssistantReply,
            Role::Magician => Want::MagicianReply,
        };
        let has_rules = routine.scheme.rules().is_some();
        Self {
            routine: routine.clone(),
            role,
            hidden_first,
            exact: false,
            reader: Reader::new(routine.trick(), want, routine.read_options()),
            marked: 0,
            wrong: 0,
            is_right_other_way_round: true,
            votes: BTreeMap::new(),
            played: has_rules.then(Vec::new),
        }
    }

    /// The same marker, which with `exact` accepts only an assistant's default answer, and no other
    /// valid one. It makes no difference to a magician.
    #[must_use]
    pub fn exact(self, exact: bool) -> Self {
        Self { exact: exact && self.role == Role::Assistant, ..self }
    }

    /// The problems that fit an answer, the likeliest first. There are none if it is right.
    fn find_problems(&mut self, case: &TestCase, said: &str) -> Vec<Problem> {
        match self.keep_and_diagnose(case, said) {
            Ok(diagnoses) => diagnoses.into_iter().map(Problem::Wrong).collect(),
            Err(error) => {
                self.played = None;
                match self.diagnose_unreadable(case, said) {
                    Some(diagnosis) => vec![Problem::Wrong(diagnosis)],
                    None => vec![Problem::Unreadable(error)],
                }
            }
        }
    }

    /// Reads an answer, keeps its round for the search for other rules, and diagnoses it. Fails if
    /// the text is not an answer.
    fn keep_and_diagnose(&mut self, case: &TestCase, said: &str) -> Result<Diagnoses> {
        let answer = self.read(said, self.hidden_first)?;
        self.keep_round(case, &answer);
        self.diagnose(case, &answer)
    }

    /// Whether the text is a right answer, when it is read with this value of `hidden_first`.
    fn is_right(&mut self, case: &TestCase, said: &str, hidden_first: bool) -> bool {
        self.fit_as_read(case, said, hidden_first) == Fit::Right
    }

    /// How the text suits the case, when it is read with this value of `hidden_first`.
    fn fit_as_read(&mut self, case: &TestCase, said: &str, hidden_first: bool) -> Fit {
        let answer = self.read(said, hidden_first);
        match answer.and_then(|answer| self.diagnose(case, &answer)) {
            Ok(diagnoses) if diagnoses.is_empty() => Fit::Right,
            Ok(_) => Fit::Wrong,
            Err(_) => Fit::NoAnswer,
        }
    }

    /// Counts a wrong answer for each problem that fits it. The likeliest problem comes first.
    fn vote(&mut self, case: &TestCase, said: &str, problems: Vec<Problem>) {
        let number = self.marked;
        let mut counted = Vec::new();
        for (index, problem) in problems.into_iter().enumerate() {
            // With two hidden cards, an answer can show the same mistake twice.
            if counted.contains(&problem.mistake()) {
                continue;
            }
            counted.push(problem.mistake());
            let votes = self.votes.entry(problem.mistake()).or_insert_with(|| Votes {
                fitted: 0,
                likeliest: 0,
                first: WrongAnswer { number, case: case.clone(), said: said.into(), problem },
            });
            votes.fitted += 1;
            if index == 0 {
                votes.likeliest += 1;
            }
        }
    }

    /// Reads an assistant's row and then any hidden cards, or the cards that a magician names. They
    /// all count as shown in the result.
    fn read(&mut self, said: &str, hidden_first: bool) -> Result<Answer> {
        self.reader.entry.round = self.routine.round;
        self.reader.hidden_first = hidden_first && self.role == Role::Assistant;
        self.reader.read_line(said)?;
        let entry = &self.reader.entry;
        Ok(Answer::new(entry.cards.0.clone(), entry.cards.len(), entry.orientations))
    }

    /// The diagnoses that fit an answer that has been read. There are none if it is right.
    fn diagnose(&self, case: &TestCase, said: &Answer) -> Result<Diagnoses> {
        if self.role == Role::Magician {
            return diagnose_magician(&self.routine, case.right.laid().row(), said.cards());
        }
        let mut diagnoses = diagnose_assistant(&self.routine, Some(&case.hand), said.whole())?;
        if self.exact && diagnoses.is_empty() && !starts_with_row(said, case.right.laid()) {
            let detail = english!("it would be read rightly, but the rules prefer another");
            diagnoses.push(Mistake::NOT_DEFAULT.diagnosis(detail));
        }
        Ok(diagnoses)
    }

    /// Diagnoses a magician's text that names no card, if undoing one mistake makes it right. For
    /// example, a solver that forgets to wrap past the king may name the 15 of clubs.
    fn diagnose_unreadable(&mut self, case: &TestCase, said: &str) -> Option<Diagnosis> {
        if self.role != Role::Magician {
            return None;
        }
        let round = self.routine.case(self.role, &case.hand, &case.right);
        let (mended, diagnosis) = self.routine.scheme.correct_non_card(&round, said)?;
        // A magician gives no row, so `hidden_first` makes no difference.
        if self.is_right(case, &mended, self.hidden_first) { Some(diagnosis) } else { None }
    }

    /// Keeps a round as the solver played it, for the search for other rules.
    fn keep_round(&mut self, case: &TestCase, said: &Answer) {
        let Some(played) = &mut self.played else { return };
        if played.len() >= MOST_ROUNDS_KEPT {
            return;
        }
        match round_as_played(case, self.role, said) {
            Some(round) => played.push(round),
            None => self.played = None,
        }
    }

    /// The verdict on the answers so far.
    pub fn report(&self) -> Report {
        let mut other_rules = None;
        let remedy = if self.wrong == 0 {
            None
        } else if self.is_right_other_way_round {
            Some(if self.hidden_first { Remedy::HiddenLast } else { Remedy::HiddenFirst })
        } else {
            other_rules = self.find_other_rules();
            other_rules.as_ref().map(|rules| Remedy::OtherRules(rules.condition.clone()))
        };
        Report {
            marked: self.marked,
            wrong: self.wrong,
            main_problem: self.main_problem(other_rules.as_ref()),
            remedy,
            deck: self.routine.trick().deck().clone(),
        }
    }

    /// Other rules of the routine's method, under which the answers would be right.
    fn find_other_rules(&self) -> Option<RightIf> {
        let played = self.played.as_ref()?;
        find_other_rules(&self.routine, self.role, played, self.exact)
    }

    /// The problem to report. If other rules would make the answers right, it agrees with those.
    fn main_problem(&self, other_rules: Option<&RightIf>) -> Option<MainProblem> {
        if let Some((diagnosis, count)) = other_rules.and_then(|rules| rules.sole_diagnosis.clone())
        {
            let firsts = self.votes.values().map(|votes| &votes.first);
            let earliest = firsts.min_by_key(|answer| answer.number)?;
            let example = WrongAnswer { problem: Problem::Wrong(diagnosis), ..earliest.clone() };
            return Some(self.problem_shown_by(example, count));
        }
        let expected = other_rules.map_or(&[][..], |rules| &rules.mistakes);
        // `max_by_key` takes the last of equals, so reversing lets the first win a tie.
        let (_, winner) = self.votes.iter().rev().max_by_key(|(mistake, votes)| {
            let is_expected = mistake.is_some_and(|mistake| expected.contains(&mistake));
            (is_expected, votes.fitted, votes.likeliest)
        })?;
        Some(self.problem_shown_by(winner.first.clone(), winner.fitted))
    }

    /// The report's main problem, from an example of it and the number of answers that have it. It
    /// adds what the solver should have said to the example.
    fn problem_shown_by(&self, example: WrongAnswer, count: u64) -> MainProblem {
        MainProblem { valid: self.as_solver_gives(&example.case.right), example, count }
    }

    /// The cards of an answer that the solver should give, in the order in which it should.
    fn as_solver_gives(&self, answer: &Answer) -> Vec<Placed> {
        let row = answer.laid().placed();
        let hidden = Laid::plain(hidden_apart(answer)).placed();
        match self.role {
            Role::Magician => Laid::plain(answer.hidden()).placed(),
            Role::Assistant if self.hidden_first => [hidden, row].concat(),
            Role::Assistant => [row, hidden].concat(),
        }
    }
}

/// The round that a solver's answer makes, or `None` if the answer has cards that don't fit it. If
/// an assistant leaves out the face of a face-down card, that card counts among the hidden ones.
fn round_as_played(case: &TestCase, role: Role, said: &Answer) -> Option<Played> {
    let show = case.right.shown().len();
    let (cards, orientations): (Vec<Card>, _) = match role {
        Role::Magician => ([case.right.shown(), said.cards()].concat(), case.right.orientations),
        Role::Assistant => {
            let is_dealt = |card: &Card| *card == UNSEEN || case.hand.contains(card);
            if !said.cards().iter().all(is_dealt) {
                return None;
            }
            let row = said.whole().first(show);
            let hidden = case.hand.iter().filter(|card| !row.cards.contains(card));
            (row.cards.iter().chain(hidden).copied().collect(), row.orientations)
        }
    };
    let answer = Answer::new(cards.into(), show, orientations);
    Some(Played { round: case.round.get(), hand: case.hand.clone(), answer })
}

/// Whether an answer starts with this row. A face that the answer doesn't give matches any card.
fn starts_with_row(said: &Answer, row: Laid<'_>) -> bool {
    let said = said.whole().first(row.cards.len());
    let mut side_by_side = said.cards.iter().zip(row.cards);
    said.orientations == row.orientations
        && side_by_side.all(|(given, right)| given == right || *given == UNSEEN)
}
