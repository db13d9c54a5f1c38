//! Marking a solver: the cases to give it, and what its answers add up to.

use std::{collections::BTreeMap, num::NonZeroU64};

use super::{
    Role,
    diagnose::{Diagnoses, Diagnosis, Mistake, diagnose_assistant, diagnose_magician},
    infer::Evidence,
};
use crate::{
    cards::{Answer, Card, Hand},
    error::{Error, Result},
    read::entry::{Reader, Want},
    rules::{Rules, moves_by_round},
    strategy::Strategy,
    text::{grouped, plural, printable},
};

/// Hands on which solvers of the suit method go wrong, simplest first.
const EDGES: &str = "\
    2C 3C 4D 5H 6S; 2C 4C 5D 6H 7S; 2C 5C 6D 7H 8S; 2C 6C 7D 8H 9S; 2C 7C 3D 4H 5S; 2C 8C 3D 4H 5S;\
    3C 2C 6S 5H 4D; 2C 3C 9D 6H 4S; 2C 3C AD 5H 6S; 5S 6S 2C AD KH;\
    AC KC 2D 3H 4S; 2C QC 3D 4H 5S; AC 7C 2D 3H 4S; AC 8C 2D 3H 4S; 6C KC 2D 3H 4S; 7C KC 2D 3H 4S;\
    2C 3C 5D 5H 6S; 7C 7D 7H 7S 9S; AC AD AH AS KS; KC KD KH KS 2C;\
    9C TC 2D 3H 4S; TC JC 2D 3H 4S; 2C 3C TD 9H JS; TC TD TH TS JS;\
    2C 3C 5D 6D 7H; 2C 4C AD KD 7H; AH 2H 3H 4H 5H; 9S TS JS QS KS; AD 4D 7D TD KD";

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
    /// The hand for an assistant, or the row for a magician.
    pub given: Hand,
    /// A right answer.
    pub right: Answer,
    /// The round.
    pub round: NonZeroU64,
}

/// The cases for a role, each in the next round, or all in the strategy's if `same_round`.
pub fn cases(
    strategy: &Strategy,
    role: Role,
    which: Cases,
    same_round: bool,
) -> impl Iterator<Item = Case> + Send + use<> {
    let trick = strategy.trick();
    let hands: Box<dyn Iterator<Item = Hand> + Send> = match which {
        Cases::All => Box::new(trick.all_hands()),
        Cases::Sample(count, seed) => {
            let random = (0..count).zip(trick.deal(seed)).map(|(_, hand)| hand);
            Box::new(edges(strategy).into_iter().chain(random))
        }
    };
    let mut strategy = strategy.clone();
    hands.enumerate().filter_map(move |(number, hand)| {
        let round = strategy.round;
        let mut answers = strategy.assist_all(&hand).ok()?;
        strategy.set_round(round.saturating_add(u64::from(!same_round)));
        Some(match role {
            Role::Assistant => Case { given: hand, right: answers.swap_remove(0), round },
            // A magician must read any valid row, not just the one that our assistant prefers.
            Role::Magician => {
                let right = answers.swap_remove(number % answers.len());
                Case { given: Hand(right.shown().into()), right, round }
            }
        })
    })
}

fn edges(strategy: &Strategy) -> Vec<Hand> {
    let trick = strategy.trick();
    if strategy.suits().is_some() {
        return EDGES.split(';').filter_map(|hand| trick.read_hand(hand).ok()).collect();
    }
    // The lowest cards, the highest, and each mixture of the two ends.
    let (deck, size) = (trick.deck().size(), trick.hand() as u64);
    let ends = |low: u64| Hand((0..low).chain(deck - (size - low)..deck).map(Card).collect());
    (0..=size).rev().map(ends).collect()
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
    strategy: Strategy,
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
    played: Option<Vec<(u64, Vec<Card>, Card)>>,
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
    pub right_if: Option<String>,
    /// The cards of a valid answer to the failure's case, as the solver should give them.
    valid: Vec<Card>,
}

impl Report {
    /// The slip that accounts for most wrong answers.
    pub fn mistake(&self) -> Option<Mistake> {
        Some(self.failure.as_ref()?.0.fault.as_ref().ok()?.mistake)
    }

    /// A few printable lines, with cards as `write` writes them.
    pub fn describe(&self, write: &dyn Fn(&[Card]) -> String) -> String {
        let answers = plural(self.marked, "answer");
        let Some((failure, fitted)) = &self.failure else {
            return format!("pass: all {answers} are right");
        };
        let (wrong, fitted) = (grouped(self.wrong), grouped(fitted));
        let mut text = format!("wrong: {wrong} of {answers}; this fault accounts for {fitted}");
        let unread = |error: &Error| format!("can't be read: {error}");
        for (label, value) in [
            (&*format!("case {}:", failure.number), write(&failure.case.given)),
            ("it said:", failure.said.trim().chars().take(200).collect()),
            ("valid:", write(&self.valid)),
            ("fault:", failure.fault.as_ref().map_or_else(unread, Diagnosis::to_string)),
        ] {
            text += &format!("\n  {label:9} {}", printable(&value));
        }
        text.extend(self.right_if.iter().map(|condition| format!("\nright, if {condition}")));
        text
    }
}

impl Marker {
    /// With `hidden_first`, an assistant that gives the hidden cards gives them before the row.
    pub fn new(strategy: &Strategy, role: Role, hidden_first: bool) -> Self {
        let (strategy, played) = (strategy.clone(), strategy.suits().map(|_| Vec::new()));
        let want = if role == Role::Assistant { Want::Laid } else { Want::Named };
        let rounds_matter = strategy.rules().is_some_and(moves_by_round);
        let (reader, votes) = (Reader::new(strategy.trick(), want, rounds_matter), BTreeMap::new());
        Self {
            strategy,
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
        self.strategy.set_round(case.round);
        self.marked += 1;
        let accounts = self.read(said, self.hidden_first).and_then(|cards| {
            self.keep(case, &cards);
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
    fn read(&mut self, said: &str, hidden_first: bool) -> Result<Hand> {
        self.reader.entry.round = self.strategy.round;
        self.reader.line(said)?;
        let mut cards = self.reader.entry.cards.clone();
        if hidden_first && self.role == Role::Assistant {
            cards.0.rotate_right(self.strategy.trick().show());
        }
        Ok(cards)
    }

    fn diagnose(&self, case: &Case, cards: &Hand) -> Result<Diagnoses> {
        match self.role {
            Role::Assistant => diagnose_assistant(&self.strategy, Some(&case.given), cards),
            Role::Magician => diagnose_magician(&self.strategy, &case.given, cards),
        }
    }

    fn keep(&mut self, case: &Case, cards: &[Card]) {
        let Some(played) = self.played.as_mut().filter(|played| played.len() < MOST_KEPT) else {
            return;
        };
        let (row, rest) = match self.role {
            Role::Assistant => (&cards[..4], &case.given[..]),
            Role::Magician => (&case.given[..], cards),
        };
        match rest
            .iter()
            .filter(|card| self.role == Role::Magician || !row.contains(card))
            .collect::<Vec<_>>()[..]
        {
            [&hidden] if cards.iter().all(|card| rest.contains(card)) => {
                played.push((case.round.get(), row.into(), hidden))
            }
            _ => self.played = None,
        }
    }

    /// The verdict on the answers so far.
    pub fn report(&self) -> Report {
        let best = self.votes.values().rev().max_by_key(|votes| (votes.fitted, votes.likeliest));
        let right_if = match (self.wrong, self.hidden_first) {
            (0, _) => None,
            (_, false) if self.right_if_turned => {
                Some("the hidden cards come first (--hidden-first)".into())
            }
            (_, true) if self.right_if_turned => {
                Some("the hidden cards come last (no --hidden-first)".into())
            }
            _ => self.other_rules(),
        };
        let failure = best.map(|votes| (votes.first.clone(), votes.fitted));
        let valid = best.map(|votes| &votes.first.case.right).map(|right| {
            match (self.role, self.hidden_first) {
                (Role::Magician, _) => right.hidden().to_vec(),
                (Role::Assistant, true) => [right.hidden(), right.shown()].concat(),
                (Role::Assistant, false) => right.cards().to_vec(),
            }
        });
        Report {
            marked: self.marked,
            wrong: self.wrong,
            failure,
            right_if,
            valid: valid.unwrap_or_default(),
        }
    }

    fn other_rules(&self) -> Option<String> {
        let (rules, played) = (self.strategy.rules()?, self.played.as_ref()?);
        // A handful of answers fit almost any rules.
        if played.len() < 20 {
            return None;
        }
        let mut evidence = Evidence::default();
        // A magician with other rules may be given a row that, by those, names a card face up.
        let rounds = played.iter().filter(|(_, row, hidden)| !row.contains(hidden));
        rounds
            .into_iter()
            .try_for_each(|(round, row, hidden)| evidence.add(0, *round, row, *hidden))
            .ok()?;
        let other = evidence.nearest(rules)?;
        let suits = crate::strategy::suits::Suits::new(&other);
        let fits_all =
            played.iter().all(|(round, row, hidden)| suits.read(row, *round).hidden == *hidden);
        fits_all.then(|| differences(rules, &other)).filter(|text| !text.is_empty())
    }
}

/// How `other` differs from `rules`, in words, with the name of a preset that plays like it.
fn differences(rules: &Rules, other: &Rules) -> String {
    let changed =
        other.settings().into_iter().zip(rules.settings()).filter(|(new, old)| new != old);
    let phrases = changed.map(|((key, value), _)| match (key, value.trim_matches('"')) {
        ("sort", sort) => format!("sorted {sort}"),
        ("suit_order", suits) => format!("the suits run {suits}"),
        ("ace", ace) => format!("the ace is {ace}"),
        ("direction", direction) => format!("the step counts {direction}"),
        _ => format!("{key} = {value}"),
    });
    let mut text = phrases.collect::<Vec<_>>().join(" and ");
    let is_same = |name: &&str| {
        Rules::preset(name)
            .is_ok_and(|preset| Rules { pair_choice: other.pair_choice, ..preset } == *other)
    };
    if let Some(name) = Rules::presets().find(is_same).filter(|_| !text.is_empty()) {
        text += &format!(" (--rules {name})");
    }
    text
}
