//! Marking a solver: the cases to give it, and what its answers add up to.

use std::{collections::BTreeMap, num::NonZeroU64};

use super::check::{diagnose_assistant, diagnose_magician};
use crate::{
    advice::{Advice, Key, Settings},
    cards::{Answer, Card, Deck, Hand, Laid, Lies, Placed, Style},
    error::{Error, Result, worded},
    phrase::say,
    read::entry::{Reader, Want},
    routine::Routine,
    seam::{Diagnoses, Diagnosis, Mistake, Played, Role},
    text::{grouped, plural, printable},
};

/// How many answers are kept to see whether other rules fit them.
const MOST_KEPT: usize = 100_000;

/// Which cases to give.
#[derive(Clone, Copy, Debug)]
pub enum Cases {
    /// The edge cases, and then this many from this seed.
    Sample(u64, u64),
    /// Every hand.
    All,
}

/// One question for a solver.
#[derive(Clone, Debug)]
pub struct Case {
    role: Role,
    hand: Hand,
    /// A right answer.
    pub right: Answer,
    /// The round.
    pub round: NonZeroU64,
}

impl Case {
    /// The hand for an assistant, or the row as a magician sees it.
    pub fn given(&self) -> Vec<Placed> {
        match self.role {
            Role::Assistant => Laid::plain(&self.hand).placed(),
            Role::Magician => self.right.laid().row().placed(),
        }
    }
}

/// The cases for a role, each in the next round, or all in the routine's if `same_round`.
pub fn cases(
    routine: &Routine,
    role: Role,
    which: Cases,
    same_round: bool,
) -> impl Iterator<Item = Case> + Send + use<> {
    let trick = routine.trick();
    let hands: Box<dyn Iterator<Item = Hand> + Send> = match which {
        Cases::All => Box::new(trick.all_hands()),
        Cases::Sample(count, seed) => {
            let random = (0..count).zip(trick.deal(seed)).map(|(_, hand)| hand);
            Box::new(routine.codec.edge_cases(trick).into_iter().chain(random))
        }
    };
    let mut routine = routine.clone();
    hands.enumerate().filter_map(move |(number, hand)| {
        let round = routine.round;
        let mut answers = routine.assist_all(&hand).ok()?;
        routine.set_round(round.saturating_add(u64::from(!same_round)));
        // A magician must read any valid row, not just the one that our assistant prefers.
        let right =
            answers.swap_remove(if role == Role::Magician { number % answers.len() } else { 0 });
        Some(Case { role, hand, right, round })
    })
}

/// A case that a solver got wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its number, from 1.
    pub number: u64,
    /// The case.
    pub case: Case,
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
        let unread = |error: &Error| format!("can't be read: {}", worded(error, word));
        let slip = |slip: &Diagnosis| slip.words().text(&self.deck, Style::Short);
        for (label, value) in [
            (&*format!("case {}:", failure.number), write(&failure.case.given())),
            ("it said:", failure.said.trim().chars().take(200).collect()),
            ("valid:", write(&self.valid)),
            ("fault:", failure.fault.as_ref().map_or_else(unread, slip)),
        ] {
            text += &format!("\n  {label:9} {}", printable(&value));
        }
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

impl Marker {
    /// With `hidden_first`, an assistant that gives the hidden cards gives them before the row.
    pub fn new(routine: &Routine, role: Role, hidden_first: bool) -> Self {
        let (routine, played) = (routine.clone(), routine.codec.rules().map(|_| Vec::new()));
        let want = if role == Role::Assistant { Want::Laid } else { Want::Named };
        let (reader, votes) =
            (Reader::new(routine.trick(), want, routine.manner()), BTreeMap::new());
        Self {
            routine,
            role,
            hidden_first,
            reader,
            marked: 0,
            wrong: 0,
            right_if_turned: true,
            votes,
            played,
        }
    }

    /// Marks what the solver said to a case.
    pub fn mark(&mut self, case: &Case, said: &str) {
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
                vec![Err(error)]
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
        self.reader.line(said)?;
        let entry = &self.reader.entry;
        let mut cards = entry.cards.0.clone();
        let mut lies = Vec::from_iter(entry.laid().placed().iter().map(|card| card.lie));
        if hidden_first && self.role == Role::Assistant {
            cards.rotate_right(self.routine.trick().show());
            lies.rotate_right(self.routine.trick().show());
        }
        Ok(Answer { show: cards.len(), cards, lies: Lies::of(lies).unwrap_or_default() })
    }

    fn diagnose(&self, case: &Case, said: &Answer) -> Result<Diagnoses> {
        match self.role {
            Role::Assistant => diagnose_assistant(&self.routine, Some(&case.hand), said.whole()),
            Role::Magician => {
                diagnose_magician(&self.routine, case.right.laid().row(), said.cards())
            }
        }
    }

    fn keep(&mut self, case: &Case, said: &[Card]) {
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
                played.push(Played { round: case.round.get(), answer: Answer::plain(&cards, show) })
            }
            false => self.played = None,
        }
    }

    /// The verdict on the answers so far.
    pub fn report(&self) -> Report {
        let best = self.votes.values().rev().max_by_key(|votes| (votes.fitted, votes.likeliest));
        let right_if = match (self.wrong, self.hidden_first) {
            (0, _) => None,
            (_, false) if self.right_if_turned => {
                Some(say!("the hidden cards come first ({})", Key::HiddenFirst))
            }
            (_, true) if self.right_if_turned => {
                Some(say!("the hidden cards come last (no {})", Key::HiddenFirst))
            }
            _ => self.played.as_ref().and_then(|played| self.routine.codec.right_if(played)),
        };
        let failure = best.map(|votes| (votes.first.clone(), votes.fitted));
        let valid = best.map(|votes| &votes.first.case.right).map(|right| {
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
            right_if,
            valid: valid.unwrap_or_default(),
            deck: self.routine.trick().deck().clone(),
        }
    }
}
