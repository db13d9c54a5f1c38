//! What a method provides beyond its two roles, once it is set up for one trick.

use std::panic::RefUnwindSafe;

use super::{
    batch::{self, HandBatch},
    case::Case,
    coach::Coach,
    diagnosis::{Diagnosis, Mistake},
    dump::Dump,
    roles::Roles,
};
use crate::{
    advice::SettingsPhrase,
    cards::{Answer, Card, Hand, Orientation, Row},
    lesson::{CardPhrase, Lesson},
    rules::Rules,
    trick::Trick,
};

/// A round as a solver played it. A solver is someone's program for the trick, which is being
/// judged.
pub(crate) struct Played {
    pub(crate) round: u64,
    pub(crate) hand: Hand,
    pub(crate) answer: Answer,
}

/// Other rules under which a solver's wrong answers would be right.
pub(crate) struct RightIf {
    /// How those rules differ, as in "sorted rank-first".
    pub(crate) condition: SettingsPhrase,
    /// The mistakes that playing by those rules amounts to.
    pub(crate) mistakes: Vec<Mistake>,
    /// If one mistake explains everything: its diagnosis in the first wrong answer, and the number
    /// of answers that have the mistake.
    pub(crate) sole_diagnosis: Option<(Diagnosis, u64)>,
}

/// A method, set up for one trick and one set of rules. Only [`Scheme::lesson`] has no default.
pub(crate) trait Scheme: Roles + Send + Sync + RefUnwindSafe {
    /// Explains a valid answer. The last scene's text names the row to an assistant, and the
    /// hidden cards to a magician.
    fn lesson(&self, case: &Case<'_>) -> Lesson;

    /// The drills, diagnoses and cue card, if people can do the method in their heads.
    fn coach(&self) -> Option<&dyn Coach> {
        None
    }

    /// Every answer to a valid hand that the magician reads rightly, in any order. An empty list
    /// means that the answer of [`Roles::assist`] is the only one.
    fn answers(&self, _hand: &[Card], _round: u64) -> Vec<Answer> {
        Vec::new()
    }

    /// Why no hand leads to a row, if the method can say. This is asked only after
    /// [`Roles::reveal`] has refused a row whose faces are distinct cards of the deck.
    fn refusal(&self, _row: Row<'_>, _round: u64) -> Option<CardPhrase> {
        None
    }

    /// Whether the spectator chooses the hidden cards, which are then the last of the hand.
    fn spectator_chooses(&self) -> bool {
        false
    }

    /// Whether the method ever lays a card face down, and whether it ever turns one.
    fn orientations(&self) -> Orientation {
        Orientation::default()
    }

    /// The rules that the method plays by, and the keys of a rules file that affect it.
    fn rules(&self) -> Option<(&Rules, &[&'static str])> {
        None
    }

    /// The numbers of the rounds to test so as to cover every way that the method plays, since
    /// rules can move the key from round to round. If the key lies first in rounds 1 and 2, and
    /// second in round 3, then they are 1 and 3.
    fn rounds(&self) -> Vec<u64> {
        vec![1]
    }

    /// Hands on which solvers tend to go wrong, simplest first, for testing them.
    fn edge_cases(&self, trick: &Trick) -> Vec<Hand> {
        ends_of_deck(trick)
    }

    /// Infers other rules under which all these answers would be valid, if the method can. With
    /// `exact`, each answer must also be the default answer under those rules. The judge can then
    /// tell a solver's author which convention the program follows.
    fn right_if(&self, _played: &[Played], _exact: bool) -> Option<RightIf> {
        None
    }

    /// Tries to explain a magician's answer that isn't a card at all, such as a rank counted past
    /// the king. Returns the text with that one mistake corrected, and the mistake's diagnosis.
    fn correct_non_card(&self, _case: &Case<'_>, _said: &str) -> Option<(String, Diagnosis)> {
        None
    }

    /// The numbers of the method's ladder or plan, if it plays by one, for `cheney dump`.
    fn dump(&self) -> Option<Dump> {
        None
    }

    /// Plays a batch of hands through both roles, and returns how many hands were played. The loop
    /// is compiled for each method, so a batch costs one dynamic call, and not two for each hand.
    fn play(&self, batch: HandBatch<'_>) -> u64 {
        batch::play(self, batch)
    }
}

/// The hands made of the deck's lowest and highest cards: first all low cards, then one more high
/// card each time, until all are high. They are the default edge cases, since they show up errors
/// at the deck's limits.
pub(crate) fn ends_of_deck(trick: &Trick) -> Vec<Hand> {
    let deck_size = trick.deck().size();
    let hand_size = trick.hand() as u64;
    let mut hands = Vec::new();
    for high_count in 0..=hand_size {
        let low = 0..hand_size - high_count;
        let high = deck_size - high_count..deck_size;
        hands.push(Hand(low.chain(high).map(Card).collect()));
    }
    hands
}
