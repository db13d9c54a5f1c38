//! Marking a solver: what its answers add up to.

use std::collections::BTreeMap;

use super::{
    cases::TestCase,
    check::{diagnose_assistant, diagnose_magician},
};
use crate::{
    advice::{Advice, Key, Settings},
    cards::{Answer, Card, Deck, Laid, Placed, Style, row::UNSEEN},
    error::{Error, Result, worded},
    interface::{Diagnoses, Diagnosis, Mistake, Played, RightIf, Role},
    phrase::english,
    read::entry::{Reader, Want},
    routine::Routine,
    text::{grouped, plural, printable},
};

/// How many answers are kept to see whether other rules fit them.
const MOST_KEPT: usize = 100_000;

/// A case that a solver got wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its number, from 1.
    pub number: u64,
    /// The case.
    pub case: TestCase,
    /// What the solver said.
    pub said: String,
    /// What is wrong with that: a slip, or why it is no answer at all.
    pub fault: std::result::Result<Diagnosis, Error>,
}

/// The wrong answers that one account fits.
struct Votes {
    fitted: u64,
    /// Those that it fits better than any other.
    likeliest: u64,
    first: Failure,
}

/// Marks a solver's answers, one by one.
pub struct Marker {
    routine: Routine,
    role: Role,
    hidden_first: bool,
    exact: bool,
    reader: Reader,
    marked: u64,
    wrong: u64,
    /// Whether all are right if `hidden_first` is the other way.
    right_if_turned: bool,
    /// `None` stands for answers that can't be read.
    votes: BTreeMap<Option<Mistake>, Votes>,
    /// The rounds as the solver played them, while all can be read as rounds.
    played: Option<Vec<Played>>,
}

/// What a solver's answers add up to.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many were marked.
    pub marked: u64,
    /// How many of them are wrong.
    pub wrong: u64,
    /// The simplest case of the fault that accounts for most of those, and for how many it does.
    pub failure: Option<(Failure, u64)>,
    /// What would make the answers right, as in "sorted rank-first".
    pub right_if: Option<Advice>,
    /// The cards of a valid answer to the failure's case, as the solver should give them.
    valid: Vec<Placed>,
    deck: Deck,
}

impl Report {
    /// The slip that accounts for most wrong answers.
    pub fn mistake(&self) -> Option<Mistake> {
        Some(self.failure.as_ref()?.0.fault.as_ref().ok()?.mistake)
    }

    /// A few printable lines, with cards as `write` writes them, and settings as `word` has them.
    pub fn describe(
        &self,
        write: &dyn Fn(&[Placed]) -> String,
        word: &dyn Fn(&Settings) -> Option<String>,
    ) -> String {
        let answers = plural(self.marked, "answer");
        let Some((failure, fitted)) = &self.failure else {
            return format!("pass: all {answers} are right");
        };
        let (wrong, fitted) = (grouped(self.wrong), grouped(fitted));
        let mut text = format!("wrong: {wrong} of {answers}; this fault accounts for {fitted}");
        text += &fact(&format!("case {}:", failure.number), &write(&failure.case.given()));
        text += &fact("it said:", &excerpt(&failure.said));
        text += &fact("valid:", &write(&self.valid));
        text += &fact("fault:", &fault_in_words(&failure.fault, &self.deck, word));
        let condition = self
            .right_if
            .as_ref()
            .map(|condition| condition.worded(|settings| word(settings).unwrap_or_default()));
        // A front end without the setting has nothing to put in the brackets.
        text.extend(
            condition
                .map(|text| format!("\nright, if {text}").replace(" ()", "").replace(" (no )", "")),
        );
        text
    }
}

/// A further line of a report.
pub(super) fn fact(label: &str, value: &str) -> String {
    format!("\n  {label:9} {}", printable(value))
}

/// As much of an answer as a report repeats.
pub(super) fn excerpt(said: &str) -> String {
    said.trim().chars().take(200).collect()
}

pub(super) fn fault_in_words(
    fault: &Result<Diagnosis>,
    deck: &Deck,
    word: &dyn Fn(&Settings) -> Option<String>,
) -> String {
    match fault {
        Ok(slip) => slip.words().text(deck, Style::Short),
        Err(error) => format!("can't be read: {}", worded(error, word)),
    }
}

impl Marker {
    /// With `hidden_first`, an assistant that gives the hidden cards gives them before the row.
    pub fn new(routine: &Routine, role: Role, hidden_first: bool) -> Self {
        let (routine, played) = (routine.clone(), routine.scheme.rules().map(|_| Vec::new()));
        let want = if role == Role::Assistant { Want::Laid } else { Want::Named };
        let (reader, votes) =
            (Reader::new(routine.trick(), want, routine.read_options()), BTreeMap::new());
        Self {
            routine,
            role,
            hidden_first,
            exact: false,
            reader,
            marked: 0,
            wrong: 0,
            right_if_turned: true,
            votes,
            played,
        }
    }

    /// With `exact`, an assistant's only right answer is the default one.
    #[must_use]
    pub fn exact(self, exact: bool) -> Self {
        Self { exact: exact && self.role == Role::Assistant, ..self }
    }

    /// Marks what the solver said to a case.
    pub fn mark(&mut self, case: &TestCase, said: &str) {
        self.routine.set_round(case.round);
        self.marked += 1;
        let accounts = self.read(said, self.hidden_first).and_then(|cards| {
            self.keep(case, cards.cards());
            self.diagnose(case, &cards)
        });
        let faults = match accounts {
            Ok(accounts) if accounts.is_empty() => Vec::new(),
            Ok(accounts) => accounts.into_iter().map(Ok).collect(),
            Err(error) => {
                self.played = None;
                vec![self.mended(case, said).ok_or(error)]
            }
        };
        if self.right_if_turned {
            let turned =
                self.read(said, !self.hidden_first).and_then(|cards| self.diagnose(case, &cards));
            self.right_if_turned = turned.is_ok_and(|accounts| accounts.is_empty());
        }
        self.wrong += u64::from(!faults.is_empty());
        for (place, fault) in faults.into_iter().enumerate() {
            let key = fault.as_ref().ok().map(|account| account.mistake);
            let votes = self.votes.entry(key).or_insert_with(|| {
                let first =
                    Failure { number: self.marked, case: case.clone(), said: said.into(), fault };
                Votes { fitted: 0, likeliest: 0, first }
            });
            votes.fitted += 1;
            votes.likeliest += u64::from(place == 0);
        }
    }

    /// An assistant's row and then any hidden cards, or the cards that a magician names.
    fn read(&mut self, said: &str, hidden_first: bool) -> Result<Answer> {
        self.reader.entry.round = self.routine.round;
        self.reader.hidden_first = hidden_first && self.role == Role::Assistant;
        self.reader.line(said)?;
        let entry = &self.reader.entry;
        Ok(Answer {
            show: entry.cards.len(),
            cards: entry.cards.0.clone(),
            orientations: entry.orientations,
        })
    }

    /// The slip that alone keeps a magician's unreadable text from being right.
    fn mended(&mut self, case: &TestCase, said: &str) -> Option<Diagnosis> {
        (self.role == Role::Magician).then_some(())?;
        let asked = self.routine.case(self.role, &case.hand, &case.right);
        let (text, slip) = self.routine.scheme.mend(&asked, said)?;
        let named = self.read(&text, false).ok()?;
        self.diagnose(case, &named).ok()?.is_empty().then_some(slip)
    }

    fn diagnose(&self, case: &TestCase, said: &Answer) -> Result<Diagnoses> {
        if self.role == Role::Magician {
            return diagnose_magician(&self.routine, case.right.laid().row(), said.cards());
        }
        let mut slips = diagnose_assistant(&self.routine, Some(&case.hand), said.whole())?;
        if self.exact && slips.is_empty() && !is_row(said, case.right.laid()) {
            let detail = "it would be read rightly, but the rules prefer another";
            slips.push(Mistake::NOT_DEFAULT.here(detail));
        }
        Ok(slips)
    }

    fn keep(&mut self, case: &TestCase, said: &[Card]) {
        let Some(played) = self.played.as_mut().filter(|played| played.len() < MOST_KEPT) else {
            return;
        };
        let show = case.right.shown().len();
        let cards: Vec<Card> = match self.role {
            Role::Magician => [case.right.shown(), said].concat(),
            Role::Assistant => {
                let rest = case.hand.iter().filter(|card| !said[..show].contains(card));
                said[..show].iter().chain(rest).copied().collect()
            }
        };
        match cards.len() == case.hand.len() && said.iter().all(|card| cards.contains(card)) {
            true => {
                let (round, hand) = (case.round.get(), case.hand.clone());
                played.push(Played { round, hand, answer: Answer::plain(&cards, show) })
            }
            false => self.played = None,
        }
    }

    fn right_if(&self) -> Option<RightIf> {
        let condition = match (self.wrong, self.hidden_first) {
            (0, _) => return None,
            (_, false) if self.right_if_turned => {
                english!("the hidden cards come first ({})", Key::HiddenFirst)
            }
            (_, true) if self.right_if_turned => {
                english!("the hidden cards come last (no {})", Key::HiddenFirst)
            }
            _ => return self.routine.scheme.right_if(self.played.as_ref()?, self.exact),
        };
        Some(RightIf { condition, mistakes: Vec::new(), sole_fault: None })
    }

    /// The fault to report, which agrees with what would make the answers right.
    fn failure(&self, right_if: Option<&RightIf>) -> Option<(Failure, u64)> {
        if let Some((slip, fitted)) = right_if.and_then(|right_if| right_if.sole_fault.clone()) {
            let first = self.votes.values().map(|votes| &votes.first).min_by_key(|f| f.number)?;
            return Some((Failure { fault: Ok(slip), ..first.clone() }, fitted));
        }
        let agrees = |mistake: Option<Mistake>| {
            mistake.zip(right_if).is_some_and(|(slip, right_if)| right_if.mistakes.contains(&slip))
        };
        let all = self.votes.iter().rev();
        let (_, best) =
            all.max_by_key(|(key, votes)| (agrees(**key), votes.fitted, votes.likeliest))?;
        Some((best.first.clone(), best.fitted))
    }

    /// The verdict on the answers so far.
    pub fn report(&self) -> Report {
        let right_if = self.right_if();
        let failure = self.failure(right_if.as_ref());
        let valid = failure.as_ref().map(|(failure, _)| &failure.case.right).map(|right| {
            let (row, hidden) = (right.laid().placed(), Laid::plain(right.hidden()).placed());
            match (self.role, self.hidden_first) {
                (Role::Magician, _) => hidden,
                (Role::Assistant, true) => [hidden, row].concat(),
                (Role::Assistant, false) => [row, hidden].concat(),
            }
        });
        Report {
            marked: self.marked,
            wrong: self.wrong,
            failure,
            right_if: right_if.map(|right_if| right_if.condition),
            valid: valid.unwrap_or_default(),
            deck: self.routine.trick().deck().clone(),
        }
    }
}

/// Whether an answer starts with this row, as far as it gives the faces.
fn is_row(said: &Answer, row: Laid<'_>) -> bool {
    let said = said.whole().first(row.cards.len());
    said.orientations == row.orientations
        && said.cards.iter().zip(row.cards).all(|(a, b)| a == b || *a == UNSEEN)
}
