//! What a front end asks of a routine, beyond playing its two roles.
//!
//! These are functions and not methods, so that they stay out of the stable API.

use std::num::NonZeroU64;

use super::roles::Routine;
use crate::{
    cards::{Answer, Card, Language, Orientation, Row, answer::hand_of, row::UNSEEN},
    error::Result,
    interface::{Dump, Role, Skill, Subject},
    lesson::Lesson,
    read::ReadOptions,
    rules::Rules,
};

/// What a routine is like.
#[derive(Clone, Debug)]
pub struct RoutineInfo {
    /// Its name, if it is built in.
    pub name: Option<&'static str>,
    /// Its method's name.
    pub method: &'static str,
    /// The round that it is set to.
    pub round: NonZeroU64,
    /// What a reader needs to know to read its files.
    pub read_options: ReadOptions,
    /// Whether a card of some row lies face down, and whether one lies turned.
    pub orientations: Orientation,
    /// Its rules, if it has any.
    pub rules: Option<Rules>,
    /// The keys of a rules file that make a difference to it.
    pub rule_keys: Vec<&'static str>,
    /// What a practice history records it as, if it can be practised.
    pub subject: Option<&'static Subject>,
    /// The skills that can be drilled alone.
    pub skills: Vec<Skill>,
}

/// Gathers the facts about a routine that a front end needs to describe it, read its files and
/// offer its drills.
pub fn routine_info(routine: &Routine) -> RoutineInfo {
    let scheme = &routine.scheme;
    RoutineInfo {
        name: routine.name,
        method: routine.method,
        round: routine.round,
        read_options: routine.read_options(),
        orientations: scheme.orientations(),
        rules: scheme.rules().map(|(rules, _)| rules.clone()),
        rule_keys: scheme.rules().map_or(Vec::new(), |(_, keys)| keys.into()),
        subject: scheme.coach().map(|coach| coach.subject()),
        skills: scheme.coach().map_or(Vec::new(), |coach| coach.skills()),
    }
}

/// The lines of a rules file that differ from the default rules, divided by whether a routine
/// follows them.
#[derive(Debug, Default)]
pub struct RuleLines {
    /// The lines that the routine follows.
    pub followed: Vec<String>,
    /// The lines that mean nothing to the routine.
    pub unused: Vec<String>,
}

impl RuleLines {
    /// Writes a `key = value` line for each rule that isn't the default, and puts it in one list or
    /// the other.
    pub fn new(rules: &Rules, routine: &Routine) -> Self {
        let followed_keys = routine.scheme.rules().map_or(&[][..], |(_, keys)| keys);
        let mut lines = Self::default();
        for (key, value) in rules.differences_from(&Rules::default()) {
            let line = format!("{key} = {value}");
            if followed_keys.contains(&key) {
                lines.followed.push(line);
            } else {
                lines.unused.push(line);
            }
        }
        lines
    }
}

/// The round that a routine is set to.
pub fn round(routine: &Routine) -> NonZeroU64 {
    routine.round
}

/// Like [`Routine::reveal`], but returns the row together with the hidden cards. The faces of the
/// row's face-down cards stay unknown, unless they are the hidden ones.
#[inline]
pub fn reveal_row(routine: &Routine, row: Row<'_>) -> Result<Answer> {
    routine.reveal_row(row)
}

/// How one partner comes to an answer that this routine gave in its present round. An answer from
/// [`reveal_row`] that lacks a face has only the magician's lesson.
pub fn lesson(routine: &Routine, answer: &Answer, role: Role) -> Lesson {
    let role = if answer.shown().contains(&UNSEEN) { Role::Magician } else { role };
    let mut answer = answer.clone();
    if role == Role::Magician {
        // The magician's lesson must not use the face of a face-down card.
        let seen = answer.laid().row().blanked();
        answer.cards[..seen.len()].copy_from_slice(&seen);
    }
    let hand = known_hand(routine, &answer);
    let case = routine.case(role, &hand, &answer);
    routine.trick.deck.language.speak(|| routine.scheme.lesson(&case))
}

/// An answer's known cards, as a hand that could have been dealt. They are sorted, so that their
/// order doesn't give the answer away. Cards that the spectator chose stay last. A lesson or a
/// diagnosis needs a hand, and this stands in when only the answer is known.
pub(crate) fn known_hand(routine: &Routine, answer: &Answer) -> Vec<Card> {
    let mut hand = hand_of(answer);
    let chosen = if routine.scheme.spectator_chooses() { routine.trick.hidden() } else { 0 };
    sort_hand(&mut hand, chosen);
    hand
}

/// Puts a hand in the order of its deck, except that the `chosen` cards at its end stay there.
pub(crate) fn sort_hand(hand: &mut [Card], chosen: usize) {
    let (rest, chosen) = hand.split_at_mut(hand.len() - chosen);
    rest.sort_unstable();
    chosen.sort_unstable();
}

/// A summary of the routine that is enough to perform from. `None` if people can't do the routine
/// in their heads.
pub fn cue_card(routine: &Routine) -> Option<Lesson> {
    let coach = routine.scheme.coach()?;
    let deck = routine.trick.deck();
    Some(deck.language.speak(|| coach.cue_card(deck)))
}

/// The same routine, whose playing cards and lessons are in this language.
pub fn in_language(mut routine: Routine, language: Language) -> Routine {
    routine.trick.deck.language = language;
    routine
}

/// The numbers that a routine's ladder or plan plays by, for `cheney dump` to print. `None` under
/// any other method.
pub fn dump(routine: &Routine) -> Option<Dump> {
    routine.scheme.dump()
}
