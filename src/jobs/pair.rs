//! Marking an assistant and a magician against each other, whatever their method.
//!
//! The assistant answers every hand first. The magician then gets the rows, as cards and not as the
//! assistant's text, in an order that the assistant had no part in.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    num::NonZeroU64,
    sync::Arc,
};

use rustc_hash::FxHashMap;

use super::{
    cases::{Cases, edge_cases, edge_cases_of_trick},
    judge::{excerpt, fact, fault_in_words},
};
use crate::{
    advice::Settings,
    cards::{Card, Cards, Hand, Laid, Orientation, Orientations, Placed, Seen, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::{Diagnosis, Mistake, Role},
    lesson::CardPhrase,
    limits,
    phrase::english,
    read::{
        ReadOptions,
        entry::{Reader, Want},
    },
    routine::{Routine, roles::wrong_lie},
    text::{grouped, plural},
    trick::{Trick, bound::require_possible, deal::Random},
};

/// What a pair is held to. The method is their own affair.
#[derive(Clone, Debug)]
pub struct Terms {
    trick: Trick,
    read_options: ReadOptions,
    /// Whether a card may lie face down, and whether one may lie turned.
    orientations: Orientation,
    round: NonZeroU64,
    edges: Vec<Hand>,
}

impl Terms {
    /// A possible trick, with every card face up and straight.
    pub fn of_trick(trick: &Trick) -> Result<Self> {
        require_possible(trick)?;
        Ok(Self {
            trick: trick.clone(),
            read_options: ReadOptions::default(),
            orientations: Orientation::default(),
            round: NonZeroU64::MIN,
            edges: edge_cases_of_trick(trick),
        })
    }

    /// A routine's trick, the ways its cards may lie, who chooses, and whether rounds count.
    pub fn of_routine(routine: &Routine) -> Self {
        Self {
            trick: routine.trick().clone(),
            read_options: routine.read_options(),
            orientations: routine.scheme.orientations(),
            round: routine.round,
            edges: edge_cases(routine),
        }
    }

    /// The trick.
    pub fn trick(&self) -> &Trick {
        &self.trick
    }
}

/// What one partner is given.
#[derive(Clone, Debug)]
pub struct Turn {
    case: usize,
    /// The hand, or the row as it is seen.
    pub given: Vec<Placed>,
}

/// The assistant's answers. Each has a hand's worth of places: the row, then the hidden cards, with
/// [`UNSEEN`] for a face that wasn't given.
#[derive(Clone)]
struct Answers {
    cards: Vec<Card>,
    orientations: Vec<Orientations>,
    size: usize,
    show: usize,
}

impl Answers {
    fn whole(&self, case: usize) -> Laid<'_> {
        Laid {
            cards: &self.cards[case * self.size..][..self.size],
            orientations: self.orientations[case],
        }
    }

    fn seen(&self, case: usize) -> Vec<Seen> {
        self.whole(case).first(self.show).row().seen().collect()
    }

    fn row(&self, case: usize) -> Vec<Placed> {
        self.whole(case).first(self.show).row().placed()
    }
}

/// A slip, or why the text is no answer at all.
type Fault = std::result::Result<Diagnosis, Error>;

struct Failure {
    case: usize,
    role: Role,
    said: String,
    fault: Fault,
}

/// A pair's whole trial: give [`Pair::hands`] to the assistant, then [`Pair::rows`] to the magician.
pub struct Pair {
    terms: Terms,
    /// Whether each case is in a round of its own, which the partners must count.
    counts_rounds: bool,
    seed: u64,
    /// One after another.
    hands: Arc<[Card]>,
    answers: Arc<Answers>,
    assistant: Reader,
    magician: Reader,
    /// The first case with each row, by the row's hash.
    firsts: FxHashMap<u64, usize>,
    /// The first two cases that share a row, and how many took a row that was taken.
    clash: Option<([usize; 2], u64)>,
    /// The wrong answer to the earliest case.
    failure: Option<Failure>,
    named: u64,
    wrong: u64,
}

impl Pair {
    /// With `same_round`, no case is in a later round than the first. With `hidden_first`, an
    /// assistant that gives the hidden cards gives them before the row.
    pub fn new(terms: Terms, which: Cases, same_round: bool, hidden_first: bool) -> Result<Self> {
        let (trick, size) = (&terms.trick, terms.trick.hand());
        let (count, most) = (which.count(trick, &terms.edges), limits::PAIR_CARDS / size as u64);
        if count.to_u64().is_none_or(|count| count > most) {
            let message = format!("a pair can be judged on at most {} hands", grouped(most));
            let help = "every row is held until the magician starts; ask for fewer";
            return Err(Error::new(ErrorKind::TooLarge, message).advise(help));
        }
        let mut assistant = Reader::new(trick, Want::Laid, terms.read_options);
        assistant.hidden_first = hidden_first;
        let answers =
            Answers { cards: Vec::new(), orientations: Vec::new(), size, show: trick.show() };
        Ok(Self {
            counts_rounds: terms.read_options.by_round && !same_round,
            seed: if let Cases::Sample(_, seed) = which { seed } else { 1 },
            hands: which.hands(trick, terms.edges.clone()).flat_map(|hand| hand.0).collect(),
            answers: Arc::new(answers),
            assistant,
            magician: Reader::new(trick, Want::Named, terms.read_options),
            firsts: FxHashMap::default(),
            clash: None,
            failure: None,
            named: 0,
            wrong: 0,
            terms,
        })
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.hands.len() / self.answers.size
    }

    fn hand(&self, case: usize) -> &[Card] {
        &self.hands[case * self.answers.size..][..self.answers.size]
    }

    fn round(&self, case: usize) -> NonZeroU64 {
        self.terms.round.saturating_add(if self.counts_rounds { case as u64 } else { 0 })
    }

    /// The assistant's turns.
    pub fn hands(&self) -> impl Iterator<Item = Turn> + Clone + Send + use<> {
        let (hands, size) = (Arc::clone(&self.hands), self.answers.size);
        (0..self.count()).map(move |case| Turn {
            case,
            given: Laid::plain(&hands[case * size..][..size]).placed(),
        })
    }

    /// Takes the assistant's answer to the next of those.
    pub fn lay(&mut self, &Turn { case, .. }: &Turn, said: &str) {
        self.assistant.entry.round = self.round(case);
        let fault = self.assistant.line(said).map(|()| self.fault_of_row(case)).transpose();
        let (answers, entry) = (Arc::make_mut(&mut self.answers), &self.assistant.entry);
        answers.cards.extend(entry.cards.iter().filter(|_| fault.is_none()));
        answers.cards.resize((case + 1) * answers.size, UNSEEN);
        answers.orientations.push(entry.laid().first(answers.show).orientations);
        match fault {
            Some(fault) => {
                self.fail(Failure { case, role: Role::Assistant, said: said.into(), fault })
            }
            None if self.counts_rounds => {}
            None => self.look_for_clash(case),
        }
    }

    fn fault_of_row(&self, case: usize) -> Option<Diagnosis> {
        let (hand, said) = (self.hand(case), self.assistant.entry.laid());
        let (row, hidden) = said.cards.split_at(self.answers.show);
        if let Some(&stray) = said.cards.iter().find(|&c| *c != UNSEEN && !hand.contains(c)) {
            return Some(Mistake::NOT_IN_HAND.here(english!("{} wasn't dealt", stray)));
        }
        if let Some(why) = wrong_lie(self.terms.orientations, said.first(row.len()).orientations) {
            return Some(Mistake::WRONG_LIE.here(why));
        }
        if hidden.contains(&UNSEEN) {
            return Some(Mistake::WRONG_CARDS.here("a hidden card must be named"));
        }
        let kept = self.chosen(case)?;
        (row.contains(&kept) || hidden.iter().any(|&card| card != kept)).then(|| {
            let detail = english!("the spectator keeps {}, the last card of the hand", kept);
            Mistake::NOT_CHOSEN.here(detail)
        })
    }

    fn chosen(&self, case: usize) -> Option<Card> {
        self.hand(case).last().copied().filter(|_| self.terms.read_options.ends_in_choice)
    }

    /// The hidden cards, and any that the assistant may have meant to lay face down instead.
    fn nameable(&self, case: usize) -> Cards {
        let (row, hidden) = self.answers.whole(case).cards.split_at(self.answers.show);
        match self.chosen(case) {
            Some(kept) => Cards::from_slice(&[kept]),
            None if !hidden.contains(&UNSEEN) => Cards::from_slice(hidden),
            None => self.hand(case).iter().copied().filter(|card| !row.contains(card)).collect(),
        }
    }

    fn look_for_clash(&mut self, case: usize) {
        let row = self.answers.seen(case);
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&row);
        let first = *self.firsts.entry(hash).or_insert(case);
        if first == case || self.answers.seen(first) != row {
            return;
        }
        let (own, other) = (self.nameable(case), self.nameable(first));
        let shared = own.iter().filter(|card| other.contains(card)).count();
        if shared < self.answers.size - self.answers.show {
            self.clash.get_or_insert(([first, case], 0)).1 += 1;
        }
    }

    /// The magician's turns, or `None` if some hand has no row to give.
    pub fn rows(&self) -> Option<impl Iterator<Item = Turn> + Clone + Send + use<>> {
        (self.wrong == 0 && self.answers.orientations.len() == self.count()).then_some(())?;
        let mut order = Vec::from_iter(0..self.count());
        if !self.counts_rounds {
            // No hands are dealt from the last stream.
            Random::new(self.seed, u64::MAX).shuffle(&mut order);
        }
        let answers = Arc::clone(&self.answers);
        Some(order.into_iter().map(move |case| Turn { case, given: answers.row(case) }))
    }

    /// Takes the magician's answer to one of those.
    pub fn name(&mut self, &Turn { case, .. }: &Turn, said: &str) {
        self.named += 1;
        self.magician.entry.round = self.round(case);
        let hidden = self.nameable(case);
        let fault = match self.magician.line(said) {
            Ok(()) if self.magician.entry.cards.iter().all(|card| hidden.contains(card)) => return,
            Ok(()) => {
                let cards = CardPhrase::join(hidden.iter().copied(), ",");
                let among =
                    if hidden.len() > self.magician.entry.cards.len() { " some of" } else { "" };
                Ok(Mistake::WRONG_CARDS.here(english!("the assistant hid{among} {}", cards)))
            }
            Err(error) => Err(error),
        };
        self.fail(Failure { case, role: Role::Magician, said: said.into(), fault });
    }

    fn fail(&mut self, failure: Failure) {
        self.wrong += 1;
        if self.failure.as_ref().is_none_or(|first| failure.case < first.case) {
            self.failure = Some(failure);
        }
    }

    /// How many answers the later partner to play has given.
    pub fn marked(&self) -> u64 {
        if self.named > 0 { self.named } else { self.answers.orientations.len() as u64 }
    }

    /// How many of them are wrong.
    pub fn wrong(&self) -> u64 {
        self.wrong
    }

    /// Whether no answer so far is wrong, and no two hands share a row.
    pub fn is_right(&self) -> bool {
        self.wrong == 0 && self.clash.is_none()
    }

    /// What went wrong: a row that no magician could read, or else the first wrong answer.
    pub fn mistake(&self) -> Option<Mistake> {
        match &self.failure {
            Some(first) if first.role == Role::Assistant || self.clash.is_none() => {
                first.fault.as_ref().ok().map(|slip| slip.mistake)
            }
            _ => self.clash.map(|_| Mistake::SHARED_ROW),
        }
    }

    /// A few printable lines, with cards as `write` writes them, and settings as `word` has them.
    pub fn describe(
        &self,
        write: &dyn Fn(&[Placed]) -> String,
        word: &dyn Fn(&Settings) -> Option<String>,
    ) -> String {
        let hands = plural(self.marked(), "hand");
        let case = |case: usize| {
            fact(&format!("case {}:", case + 1), &write(&Laid::plain(self.hand(case)).placed()))
        };
        let row = |case: usize| fact("row:", &write(&self.answers.row(case)));
        let mut parts = Vec::new();
        if let Some(first) = &self.failure {
            let (did, row) = match first.role {
                Role::Assistant => ("assistant laid no proper row for", String::new()),
                Role::Magician => ("magician named the wrong cards for", row(first.case)),
            };
            parts.push(format!(
                "wrong: the {did} {} of {hands}{}{row}{}{}",
                grouped(self.wrong),
                case(first.case),
                fact("it said:", &excerpt(&first.said)),
                fact("fault:", &fault_in_words(&first.fault, self.terms.trick.deck(), word)),
            ));
        }
        if let Some(([first, second], count)) = self.clash {
            parts.push(format!(
                "wrong: the assistant gave {} the row of another, so no magician can tell them apart{}{}{}",
                plural(count, "hand"),
                case(first),
                case(second),
                row(first),
            ));
        }
        match parts.is_empty() {
            true => format!("pass: all {hands} were named rightly"),
            false => parts.join("\n"),
        }
    }
}
