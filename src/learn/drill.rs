//! A practice session: dealing questions that lean toward the learner's weak steps.

use std::collections::VecDeque;

use super::{
    Role,
    diagnose::{Diagnosis, Mistake, is_klebers, wraps},
    history::{Record, Subject},
    question::{Question, Skill},
};
use crate::{
    cards::{Hand, Style, blank, playing},
    deal::{Dealer, Random},
    error::{Error, ErrorKind, Result},
    strategy::{
        Strategy,
        suits::{Suits, same_suit_pairs},
    },
};

/// How many of the latest answers decide what is weak.
const MEMORY: usize = 30;

/// Deals questions for one role.
#[derive(Clone, Debug)]
pub struct Drill {
    strategy: Strategy,
    role: Role,
    skill: Option<Skill>,
    subject: Subject,
    style: Style,
    dealer: Dealer,
    random: Random,
    recent: VecDeque<Record>,
}

impl Drill {
    /// Whole rounds, or one step alone. Until the learner misses, the hands are those that the
    /// seed deals. Fails unless the strategy is the suit method or Kleber's, and has that step.
    pub fn new(
        strategy: Strategy,
        role: Role,
        skill: Option<Skill>,
        seed: u64,
        style: Style,
    ) -> Result<Self> {
        let subject = match strategy.suits() {
            Some(_) => Subject::Suits,
            None if is_klebers(&strategy) => Subject::Kleber,
            None => {
                let message =
                    "practice covers the suit method, and the ladder with one hidden card";
                return Err(Error::new(ErrorKind::InvalidTrick, message).advise("try --deck 124"));
            }
        };
        if let Some(skill) = skill.filter(|skill| !subject.skills().contains(skill)) {
            let steps: Vec<String> = subject.skills().iter().map(Skill::to_string).collect();
            let error =
                Error::new(ErrorKind::InvalidTrick, format!("{subject} has no step `{skill}`"));
            return Err(error.advise(format!("its steps are {}", steps.join(", "))));
        }
        let (dealer, random) =
            (Dealer::new(strategy.trick(), seed, 0), Random::new(seed, u64::MAX - 1));
        Ok(Self { strategy, role, skill, subject, style, dealer, random, recent: VecDeque::new() })
    }

    /// Takes note of an earlier answer, if it was in this role and method.
    pub fn remember(&mut self, record: &Record) {
        if (record.role, record.method) == (self.role, self.subject) {
            self.recent.push_front(record.clone());
            self.recent.truncate(MEMORY);
        }
    }

    /// The question of the next round. The more of the latest answers were misses, the likelier
    /// it is, up to three times in four, that its hand invites one of the same slips.
    pub fn ask(&mut self) -> Result<Question> {
        let misses: Vec<&Record> =
            self.recent.iter().filter(|record| record.mistake.is_some()).collect();
        let leans = self.random.index(4 * misses.len() + 8) < 3 * misses.len();
        let weakness = leans.then(|| misses[self.random.index(misses.len())]);
        let mut hand = Hand(blank(self.strategy.trick().hand()));
        // A tiny trick may have no hand that invites the slip.
        for _ in 0..500 {
            self.dealer.deal(&mut hand.0);
            if weakness.is_none_or(|miss| invites(&self.strategy, &hand, miss)) {
                break;
            }
        }
        let question = Question::new(&self.strategy, &hand, self.role, self.skill, self.style);
        self.strategy.set_round(self.strategy.round.saturating_add(1));
        question
    }

    /// Remembers how a question was answered, and returns the record to keep. `time` is in seconds
    /// since 1970.
    pub fn record(
        &mut self,
        question: &Question,
        miss: Option<&Diagnosis>,
        millis: u64,
        time: u64,
    ) -> Record {
        let (strategy, row) = (&question.strategy, question.answer.shown());
        let record = Record {
            version: Record::VERSION,
            time,
            role: question.role,
            method: self.subject,
            drill: question.skill,
            step: strategy.suits().map(|suits| suits.read(row, strategy.round.get()).step),
            mistake: miss.map(|miss| miss.mistake),
            millis,
        };
        self.remember(&record);
        record
    }
}

/// Whether this hand gives the chance to make a miss again.
fn invites(strategy: &Strategy, hand: &Hand, miss: &Record) -> bool {
    let (Ok(answer), Some(mistake)) = (strategy.assist(hand), miss.mistake) else { return true };
    let (row, hidden) = (answer.shown(), answer.hidden()[0]);
    let Some(suits) = strategy.suits() else {
        let below = row.iter().filter(|&&card| card < hidden).count();
        let sum: u128 = row.iter().map(|card| u128::from(card.0)).sum();
        return match mistake {
            Mistake::Renumber => 2 * below > row.len(),
            Mistake::WrongSum => {
                2 * sum > row.len() as u128 * u128::from(strategy.trick().deck().size())
            }
            _ => 2 * hidden.0 > strategy.trick().deck().size(),
        };
    };
    let reading = suits.read(row, strategy.round.get());
    // An assistant with a second pair could step round the difficulty.
    let is_forced = miss.role == Role::Magician || same_suit_pairs(hand).count_ones() == 1;
    match mistake {
        Mistake::NoWrap => is_forced && wraps(suits.rules.direction, reading.key, hidden),
        Mistake::WrongWay | Mistake::Miscount => is_forced && reading.step >= 5,
        Mistake::MisreadOrder => is_forced && miss.step.is_none_or(|step| step == reading.step),
        Mistake::WrongSort => {
            let mut other = suits.rules.clone();
            other.sorting.rank_first ^= true;
            is_forced && Suits::new(&other).sorted(reading.others) != suits.sorted(reading.others)
        }
        // With no other card of the key's suit, a wrong key always shows.
        _ => {
            reading.others.iter().all(|&card| playing::suit(card) != playing::suit(hidden))
                && is_forced
        }
    }
}
