//! Marking an assistant and a magician against each other, whatever their method.
//!
//! The assistant answers every hand first, and the magician then gets the rows. The rows must be
//! all that passes between them. So the magician gets them as cards, and not as the assistant's
//! text, and in an order that the assistant had no part in. If the order within a row says nothing,
//! that is shuffled too.
//!
//! A case is known by its index, from 0, in the order in which the assistant gets the hands.

mod answers;
mod describe;
pub(crate) mod terms;

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    num::NonZeroU64,
    sync::Arc,
};

use rustc_hash::FxHashMap;

use self::{answers::Answers, terms::Terms};
use crate::{
    cards::{Card, Cards, Laid, Placed, row::UNSEEN},
    error::{Error, ErrorKind, Result},
    interface::{Diagnosis, Mistake, Role},
    jobs::{
        alignment::{Examiner, Fit},
        cases::{Cases, Hands, as_given, as_seen},
        check::{find_undealt_card, not_chosen},
        report::Problem,
    },
    lesson::CardPhrase,
    limits,
    phrase::{Grouped, english, say},
    read::entry::{Reader, Want},
    routine::roles::wrong_orientation,
    trick::{bound::Count, deal::Random},
};

/// The stream of random numbers that shuffles the rows. No hands are dealt from it.
const SHUFFLE_STREAM: u64 = u64::MAX;
/// The seed that shuffles the rows in a trial without random hands, which has no seed of its own.
const FIXED_SHUFFLE_SEED: u64 = 1;

/// What one partner is given for one case.
#[derive(Clone, Debug)]
pub struct Turn {
    case: usize,
    role: Role,
    /// The hand, or the row as the magician sees it.
    pub given: Vec<Placed>,
}

/// A turn that a partner got wrong.
struct FailedTurn {
    case: usize,
    role: Role,
    said: String,
    problem: Problem,
}

/// The first two cases that share a row, although they hide different cards.
#[derive(Clone, Copy)]
struct Clash {
    earlier_case: usize,
    later_case: usize,
    /// How many cases in all clash with an earlier one.
    count: u64,
}

/// A pair's whole trial: give [`PairTrial::hands`] to the assistant, then [`PairTrial::rows`] to
/// the magician.
pub struct PairTrial {
    terms: Terms,
    /// Whether each case is in a round of its own, so that the partners must count the rounds.
    counts_rounds: bool,
    shuffle_seed: u64,
    /// The cards of every hand, one hand after another. Like the answers, they are shared with an
    /// iterator over the turns, which may run on another thread.
    hands: Arc<[Card]>,
    answers: Arc<Answers>,
    assistant_reader: Reader,
    magician_reader: Reader,
    /// The first case that has each row, by the row's hash.
    first_case_by_row: FxHashMap<u64, usize>,
    clash: Option<Clash>,
    /// The wrong answer to the earliest case.
    first_failed: Option<FailedTurn>,
    /// How many hands the assistant has answered.
    hands_answered: u64,
    /// How many rows the magician has answered.
    rows_answered: u64,
    wrong: u64,
}

impl PairTrial {
    /// Deals the hands of a trial. With `same_round`, every case is in the first round. With
    /// `hidden_first`, an assistant that gives the hidden cards gives them before the row.
    ///
    /// Fails if there are too many cases to hold in memory.
    pub fn new(terms: Terms, which: &Cases, same_round: bool, hidden_first: bool) -> Result<Self> {
        require_room(&terms, which)?;
        let trick = &terms.trick;
        let mut assistant_reader = Reader::new(trick, Want::AssistantReply, terms.read_options);
        assistant_reader.hidden_first = hidden_first;
        let shuffle_seed = match which.hands {
            Hands::Sample { seed, .. } => seed,
            Hands::All | Hands::Listed(_) => FIXED_SHUFFLE_SEED,
        };
        let hands = which.list(trick, terms.edge_cases.clone(), terms.read_options.ends_in_choice);
        Ok(Self {
            counts_rounds: terms.read_options.by_round && !same_round,
            shuffle_seed,
            hands: hands.flat_map(|hand| hand.0).collect(),
            answers: Arc::new(Answers::new(trick)),
            assistant_reader,
            magician_reader: Reader::new(trick, Want::MagicianReply, terms.read_options),
            first_case_by_row: FxHashMap::default(),
            clash: None,
            first_failed: None,
            hands_answered: 0,
            rows_answered: 0,
            wrong: 0,
            terms,
        })
    }

    /// How many cases there are.
    pub fn case_count(&self) -> Count {
        Count(self.count().into())
    }

    fn count(&self) -> usize {
        self.hands.len() / self.terms.trick.hand()
    }

    /// The hand that the assistant gets in this case.
    fn hand(&self, case: usize) -> &[Card] {
        nth_hand(&self.hands, self.terms.trick.hand(), case)
    }

    /// The round that a case is played in. If the partners count rounds, each case is one round
    /// later than the case before.
    fn round(&self, case: usize) -> NonZeroU64 {
        let first = self.terms.first_round;
        if self.counts_rounds { first.saturating_add(case as u64) } else { first }
    }

    /// The cards that must be hidden in a case, if the spectator chooses them.
    fn spectators_cards(&self, case: usize) -> Option<&[Card]> {
        let chosen = &self.hand(case)[self.terms.trick.show()..];
        if self.terms.read_options.ends_in_choice { Some(chosen) } else { None }
    }

    /// The assistant's turns.
    pub fn hands(&self) -> impl Iterator<Item = Turn> + Clone + Send + use<> {
        let hands = Arc::clone(&self.hands);
        let hand_size = self.terms.trick.hand();
        (0..self.count()).map(move |case| Turn {
            case,
            role: Role::Assistant,
            given: Laid::plain(nth_hand(&hands, hand_size, case)).placed(),
        })
    }

    /// Reads a partner's answer to a turn, and says what is wrong with it, if anything. The cards
    /// stay in that partner's reader.
    fn find_problem(&mut self, turn: &Turn, said: &str) -> Option<Problem> {
        let round = self.round(turn.case);
        let reader = match turn.role {
            Role::Assistant => &mut self.assistant_reader,
            Role::Magician => &mut self.magician_reader,
        };
        reader.entry.round = round;
        if let Err(error) = reader.read_line(said) {
            return Some(Problem::Unreadable(error));
        }
        let diagnosis = match turn.role {
            Role::Assistant => self.check_row(turn.case, self.assistant_reader.entry.laid()),
            Role::Magician => self.check_named(turn.case, &self.magician_reader.entry.cards),
        };
        diagnosis.map(Problem::Wrong)
    }

    /// Keeps the proper row that the assistant's reader has just read, for the magician.
    fn keep_row(&mut self, case: usize) {
        let answers = Arc::make_mut(&mut self.answers);
        // An empty answer for each case without a proper row keeps this one at its case's index.
        while answers.count() < case {
            answers.push(Laid::plain(&[]));
        }
        answers.push(self.assistant_reader.entry.laid());
        // A row may rightly mean different cards in different rounds.
        if !self.counts_rounds {
            self.look_for_clash(case);
        }
    }

    /// The diagnosis of an assistant's answer that breaks the terms, whatever the method: it has a
    /// card that wasn't dealt or that lies in a forbidden way, or it leaves a hidden card unnamed,
    /// or it doesn't hide the spectator's cards. `None` for a proper answer.
    fn check_row(&self, case: usize, said: Laid<'_>) -> Option<Diagnosis> {
        if let Some(diagnosis) = find_undealt_card(self.hand(case), said.cards) {
            return Some(diagnosis);
        }
        let trick = &self.terms.trick;
        let row = said.first(trick.row_length());
        if let Some(reason) = wrong_orientation(trick, self.terms.orientations, row.orientations) {
            return Some(Mistake::WRONG_ORIENTATION.diagnosis(reason));
        }
        let hidden = &said.cards[row.cards.len()..];
        if hidden.contains(&UNSEEN) {
            return Some(Mistake::WRONG_CARDS.diagnosis(say!(check_hidden_unnamed)));
        }
        let chosen = self.spectators_cards(case)?;
        let shows_chosen_card = row.row().blanked().iter().any(|card| chosen.contains(card));
        if shows_chosen_card || hidden.iter().any(|card| !chosen.contains(card)) {
            return Some(not_chosen(chosen));
        }
        None
    }

    /// The cards that a magician may rightly name. If the assistant gave neither the hidden cards
    /// nor the face of a face-down one, there may be more of these than the trick hides.
    fn possibly_hidden(&self, case: usize) -> Cards {
        match self.spectators_cards(case) {
            Some(chosen) => chosen.into(),
            None => self.answers.possibly_hidden(case, self.hand(case)),
        }
    }

    /// Takes note if an earlier case has the same row, and no one answer could be right for both.
    fn look_for_clash(&mut self, case: usize) {
        let trick = &self.terms.trick;
        let row = as_seen(trick, self.answers.row(case));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&row);
        let earlier_case = *self.first_case_by_row.entry(hash).or_insert(case);
        // Two different rows may have the same hash.
        if earlier_case == case || as_seen(trick, self.answers.row(earlier_case)) != row {
            return;
        }
        let hidden_earlier = self.possibly_hidden(earlier_case);
        let hidden_now = self.possibly_hidden(case);
        let in_both = hidden_now.iter().filter(|card| hidden_earlier.contains(card)).count();
        if in_both < trick.hidden() {
            let first_clash = Clash { earlier_case, later_case: case, count: 0 };
            self.clash.get_or_insert(first_clash).count += 1;
        }
    }

    /// The magician's turns, or `None` unless the assistant has laid a proper row for every hand.
    pub fn rows(&self) -> Option<impl Iterator<Item = Turn> + Clone + Send + use<>> {
        if self.wrong > 0 || self.hands_answered != self.count() as u64 {
            return None;
        }
        let mut order = Vec::from_iter(0..self.count());
        // A magician who must count the rounds needs the rows in their order.
        if !self.counts_rounds {
            Random::new(self.shuffle_seed, SHUFFLE_STREAM).shuffle(&mut order);
        }
        let answers = Arc::clone(&self.answers);
        let trick = self.terms.trick.clone();
        Some(order.into_iter().map(move |case| Turn {
            case,
            role: Role::Magician,
            given: as_given(&trick, answers.row(case), case as u64),
        }))
    }

    /// The diagnosis of a magician who named a card that the assistant didn't hide.
    fn check_named(&self, case: usize, named: &[Card]) -> Option<Diagnosis> {
        let hidden = self.possibly_hidden(case);
        if named.iter().all(|card| hidden.contains(card)) {
            return None;
        }
        let cards = CardPhrase::join(hidden.iter().copied(), ",");
        let detail = if hidden.len() > named.len() {
            english!("the assistant hid some of {}", cards)
        } else {
            english!("the assistant hid {}", cards)
        };
        Some(Mistake::WRONG_CARDS.diagnosis(detail))
    }

    /// Counts a wrong answer, and keeps it if its case is the earliest so far.
    fn fail(&mut self, failed: FailedTurn) {
        self.wrong += 1;
        if self.first_failed.as_ref().is_none_or(|first| failed.case < first.case) {
            self.first_failed = Some(failed);
        }
    }

    /// How many answers the magician has given. Until it gives one, how many the assistant has.
    pub fn marked(&self) -> u64 {
        if self.rows_answered > 0 { self.rows_answered } else { self.hands_answered }
    }

    /// For how many hands the magician has named the right cards.
    pub fn right(&self) -> u64 {
        // The magician answers only if none of the assistant's answers was wrong.
        self.rows_answered.saturating_sub(self.wrong)
    }

    /// How many of the marked answers are wrong.
    pub fn wrong(&self) -> u64 {
        self.wrong
    }

    /// Whether no answer so far is wrong, and no two hands share a row.
    pub fn is_right(&self) -> bool {
        self.wrong == 0 && self.clash.is_none()
    }

    /// The mistake that a report names. It is `None` if all is right, but also if the answer to
    /// blame can't be read, so it is no verdict. The assistant's mistakes come before the
    /// magician's, because no magician can read a row that two hands share.
    pub fn mistake(&self) -> Option<Mistake> {
        match &self.first_failed {
            Some(failed) if failed.role == Role::Assistant => failed.problem.mistake(),
            _ if self.clash.is_some() => Some(Mistake::SHARED_ROW),
            Some(failed) => failed.problem.mistake(),
            None => None,
        }
    }
}

impl Examiner<Turn> for PairTrial {
    /// An assistant's answer counts as right here if it is a proper row for its hand.
    fn fit(&mut self, turn: &Turn, said: &str) -> Fit {
        match self.find_problem(turn, said) {
            None => Fit::Right,
            Some(Problem::Wrong(_)) => Fit::Wrong,
            Some(Problem::Unreadable(_)) => Fit::NoAnswer,
        }
    }

    fn mark(&mut self, turn: &Turn, said: &str) {
        let Turn { case, role, .. } = *turn;
        match role {
            Role::Assistant => self.hands_answered += 1,
            Role::Magician => self.rows_answered += 1,
        }
        match self.find_problem(turn, said) {
            Some(problem) => self.fail(FailedTurn { case, role, said: said.into(), problem }),
            None if role == Role::Assistant => self.keep_row(case),
            None => {}
        }
    }
}

/// Fails if the cases have more cards than may be held at once.
fn require_room(terms: &Terms, which: &Cases) -> Result<()> {
    let most = limits::PAIR_CARDS / terms.trick.hand() as u64;
    let count = which.count(&terms.trick, &terms.edge_cases);
    if count.to_u64().is_some_and(|count| count <= most) {
        return Ok(());
    }
    let message = say!(judge_pair_too_many_hands, most = Grouped(most));
    Err(Error::new(ErrorKind::TooLarge, message).advise(say!(judge_pair_too_many_hands_help)))
}

/// One hand from a list that has the cards of every hand, one hand after another.
fn nth_hand(cards: &[Card], hand_size: usize, index: usize) -> &[Card] {
    &cards[index * hand_size..][..hand_size]
}
