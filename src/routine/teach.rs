//! What a front end asks of a routine, beyond its two calls.

use std::num::NonZeroU64;

use super::roles::Routine;
use crate::{
    cards::{Answer, Card, Language, Orientation, Row, row::UNSEEN},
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
    /// What it asks of a reader.
    pub read_options: ReadOptions,
    /// Whether a card of some row lies face down, and whether one lies turned.
    pub orientations: Orientation,
    /// Its rules, if it has any.
    pub rules: Option<Rules>,
    /// The keys of a rules file that make a difference to it.
    pub rule_keys: Vec<&'static str>,
    /// What a practice history records it as, if it can be practised.
    pub subject: Option<&'static Subject>,
    /// The steps that can be drilled alone.
    pub skills: Vec<Skill>,
}

/// What a routine is like.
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

/// The round that it is set to.
pub fn round(routine: &Routine) -> NonZeroU64 {
    routine.round
}

/// The magician's role, with the row. Its face-down cards have no faces.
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
        let seen = answer.laid().row().blanked();
        answer.cards[..seen.len()].copy_from_slice(&seen);
    }
    routine.scheme.lesson(&routine.case(role, &known_hand(routine, &answer), &answer))
}

/// An answer's known cards as a hand that could have been dealt, and that gives nothing away.
pub(crate) fn known_hand(routine: &Routine, answer: &Answer) -> Vec<Card> {
    let mut hand: Vec<Card> =
        answer.cards().iter().copied().filter(|&card| card != UNSEEN).collect();
    let free = hand.len() - usize::from(routine.scheme.spectator_chooses());
    hand[..free].sort_unstable();
    hand
}

/// Enough to perform from, if people can do the routine in their heads.
pub fn cue_card(routine: &Routine) -> Option<Lesson> {
    routine.scheme.coach().map(|coach| coach.cue_card(routine.trick.deck()))
}

/// The same routine, whose playing cards are read and written in this language.
pub fn in_language(mut routine: Routine, language: Language) -> Routine {
    routine.trick.deck.language = language;
    routine
}

/// The ladder or plan that it plays by, if it has one.
pub fn dump(routine: &Routine) -> Option<Dump> {
    routine.scheme.dump()
}
