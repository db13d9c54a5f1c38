//! Diagnoses of wrong answers under a routine of signals.
//!
//! Several mistakes can lead to one wrong answer, so each function lists every diagnosis that fits,
//! the likeliest first. [`super`] explains circles, patterns and outsiders.

use super::{
    circles::{Signals, heights},
    pattern::Pattern,
    roles::{PatternReading, Says},
};
use crate::{
    cards::{Card, Orientations},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Skill},
    lesson::CardPhrase,
    parts::units::{
        key::{better_pair, misplaced_key},
        sort::wrong_sort,
    },
    phrase::say,
    wording::ordinal,
};

pub(super) const OUTSIDER: Skill =
    Skill::new("outsider", caption!(skill_outsider_title), caption!(skill_outsider));
pub(super) const WRONG_OUTSIDER: Mistake =
    Mistake::new("wrong-outsider", caption!(mistake_wrong_outsider), OUTSIDER);
pub(super) const WRONG_PATTERN: Mistake =
    Mistake::new("wrong-pattern", caption!(mistake_wrong_pattern), Skill::PATTERN);

impl Signals {
    /// The skill of telling the patterns apart. If every card lies face up and straight, they
    /// differ only in their order.
    pub(super) fn pattern_skill(&self) -> Skill {
        let is_plain =
            self.tables[0].iter().all(|pattern| pattern.orientations == Orientations::PLAIN);
        if is_plain { Skill::ORDER } else { Skill::PATTERN }
    }

    /// The mistake of taking one pattern for another. It is the one that belongs to
    /// [`Signals::pattern_skill`].
    pub(super) fn misreading_mistake(&self) -> Mistake {
        if self.pattern_skill() == Skill::ORDER { Mistake::MISREAD_ORDER } else { WRONG_PATTERN }
    }

    /// The diagnosis that fits if a row has this pattern's order under another way of sorting.
    fn other_sort(&self, case: &Case<'_>, pattern: &Pattern) -> Option<Diagnosis> {
        if !self.deck.is_playing_cards() || pattern.orientations != case.row().orientations() {
            return None;
        }
        let row = case.answer.shown();
        let (_, missort) = self.rules.sorting.missorts().into_iter().find(|(sorting, _)| {
            let height = heights(&self.deck, *sorting);
            pattern.is_in_order(|position| height(row[position]))
        })?;
        let compared: Vec<Card> = pattern.ranked.iter().map(|&position| row[position]).collect();
        Some(wrong_sort(missort, &self.sorted(&compared)))
    }

    /// A statement of what a case's row says to the magician.
    fn meaning(&self, case: &Case<'_>) -> CardPhrase {
        let Some(PatternReading { pattern, says }) = self.read(case.row(), case.round) else {
            return say!(signals_row_fits_none);
        };
        let pattern = pattern.in_words();
        match says {
            Says::Step { step, .. } => say!(signals_row_says_step, pattern, step),
            Says::Outsider(outsider) => say!(signals_row_names_outsider, pattern, outsider),
        }
    }

    /// The key and the step that the magician reads in a case's row. Returns `None` if the row
    /// names an outsider, or fits no pattern.
    pub(super) fn key_and_step(&self, case: &Case<'_>) -> Option<(Card, usize)> {
        match self.read(case.row(), case.round)?.says {
            Says::Step { key, step } => Some((key, step)),
            Says::Outsider(_) => None,
        }
    }
}

/// Advice for an assistant who hid a card that can't be named: the hand's default choice.
fn valid_choice(signals: &Signals, hand: &[Card]) -> CardPhrase {
    let (key, hidden) =
        signals.default_pair(hand).expect("a routine loads only if every hand works");
    // An outsider needs no key, so it is chosen as its own.
    if key == hidden { say!(signals_hide_the_outsider, hidden) } else { better_pair(key, hidden) }
}

/// The diagnoses of an assistant whose wrong answer is the case's.
pub(super) fn of_assistant(signals: &Signals, case: &Case<'_>) -> Diagnoses {
    let hidden = case.hidden()[0];
    if let Some(pattern) = signals.outsider_pattern(hidden) {
        let needed =
            say!(signals_outsider_pattern, outsider = hidden, pattern = pattern.in_words());
        return vec![
            WRONG_OUTSIDER.diagnosis(CardPhrase::statements([signals.meaning(case), needed])),
        ];
    }
    let Some(key) = meant_key(signals, case) else {
        let no_partner = say!(signals_no_partner, hidden, group = signals.group());
        let detail = CardPhrase::statements([no_partner, valid_choice(signals, case.hand)]);
        return vec![Mistake::WRONG_CIRCLE.diagnosis(detail)];
    };
    let pattern = signals.pattern_for(case.hand, key, hidden, case.round);
    let mut diagnoses = match signals.step_to(key, hidden).zip(pattern) {
        Some((step, pattern)) => of_wrong_row(signals, case, key, step, pattern),
        None => of_pair_too_far_apart(signals, case, key),
    };
    // The assistant may have meant another card as the key.
    if diagnoses.iter().all(|diagnosis| diagnosis.mistake != Mistake::KEY_POSITION) {
        let mut other_cards = case.answer.shown().iter().filter(|&&card| card != key);
        diagnoses.extend(other_cards.find_map(|&card| only_misplaced(signals, case, card)));
    }
    diagnoses.extend(key_of_another_circle(signals, case));
    diagnoses
}

/// The diagnosis that fits if the row would be right with this card as its key, moved to the key's
/// position.
fn only_misplaced(signals: &Signals, case: &Case<'_>, key: Card) -> Option<Diagnosis> {
    let needed = signals.pattern_for(case.hand, key, case.hidden()[0], case.round)?;
    let right_position = needed.key?;
    let mut row = case.answer.shown().to_vec();
    let position = row.iter().position(|&card| card == key)?;
    row.remove(position);
    row.insert(right_position, key);
    let would_be_right = needed.orientations == case.row().orientations()
        && needed.is_in_order(|at| signals.height(row[at]));
    would_be_right.then(|| misplaced_key(key, position, right_position))
}

/// The diagnosis that fits if the card that the magician takes for the key isn't in the hidden
/// card's circle.
fn key_of_another_circle(signals: &Signals, case: &Case<'_>) -> Option<Diagnosis> {
    let hidden = case.hidden()[0];
    let (key, _) = signals.key_and_step(case)?;
    if signals.steps(key, hidden).is_some() {
        return None;
    }
    let must_share = say!(signals_must_share, key, hidden, group = signals.group());
    let detail = CardPhrase::statements([must_share, valid_choice(signals, case.hand)]);
    Some(Mistake::WRONG_CIRCLE.diagnosis(detail))
}

/// The shown card of the hidden card's circle that the assistant most likely meant as the key: the
/// one that the magician would take for it, or else one that is near enough to be it.
fn meant_key(signals: &Signals, case: &Case<'_>) -> Option<Card> {
    let hidden = case.hidden()[0];
    let read_key = signals.key_and_step(case).map(|(key, _)| key);
    let shown = case.answer.shown().iter().copied();
    let in_circle = shown.filter(|&card| signals.steps(card, hidden).is_some());
    in_circle.min_by_key(|&card| (Some(card) != read_key, signals.step_to(card, hidden).is_none()))
}

/// The diagnoses of a hidden card that lies further from its key than any pattern can say.
fn of_pair_too_far_apart(signals: &Signals, case: &Case<'_>, key: Card) -> Diagnoses {
    let hidden = case.hidden()[0];
    if let Some(step_back) = signals.step_to(hidden, key) {
        return signals.count_to_teach(hidden, step_back).pair_swapped();
    }
    let too_far = say!(
        signals_too_far,
        hidden,
        key,
        steps = signals.steps(key, hidden).unwrap_or(0),
        direction = signals.rules.direction
    );
    vec![
        Mistake::MISCOUNT
            .diagnosis(CardPhrase::statements([too_far, valid_choice(signals, case.hand)])),
    ]
}

/// The diagnoses of a row that has a good key, but not the pattern for its step.
fn of_wrong_row(
    signals: &Signals,
    case: &Case<'_>,
    key: Card,
    step: usize,
    needed: &Pattern,
) -> Diagnoses {
    let position = case.answer.shown().iter().position(|&card| card == key).unwrap_or(0);
    let orientations = case.row().orientations();
    let pattern = needed.in_words();
    if orientations.at(position).down {
        return vec![Mistake::KEY_POSITION.diagnosis(say!(
            signals_key_face_down,
            key,
            step,
            pattern
        ))];
    }

    let step_needed = say!(signals_step_needed, key, step, pattern, hidden = case.hidden()[0]);
    let detail = CardPhrase::statements([signals.meaning(case), step_needed]);
    if orientations != needed.orientations {
        return vec![WRONG_PATTERN.diagnosis(detail)];
    }
    if let Some(right_position) = needed.key
        && right_position != position
    {
        return vec![misplaced_key(key, position, right_position)];
    }
    let mut diagnoses = Diagnoses::from_iter(signals.other_sort(case, needed));
    diagnoses.push(signals.misreading_mistake().diagnosis(detail));
    diagnoses
}

/// The diagnoses of a magician who named `guess` instead of the case's hidden card.
pub(super) fn of_magician(signals: &Signals, case: &Case<'_>, guess: Card) -> Diagnoses {
    let Some((key, step)) = signals.key_and_step(case) else {
        return vec![WRONG_OUTSIDER.diagnosis(signals.meaning(case))];
    };
    if let Some(pattern) = signals.outsider_pattern(guess) {
        let its_pattern =
            say!(signals_outsider_pattern, outsider = guess, pattern = pattern.in_words());
        return vec![
            WRONG_OUTSIDER.diagnosis(CardPhrase::statements([its_pattern, signals.meaning(case)])),
        ];
    }

    let count = signals.count_to_teach(key, step);
    let mut diagnoses = Diagnoses::new();
    if counts_round_a_suit(signals, key, step, guess) {
        let by_suit = say!(signals_counts_round_suit);
        let detail = CardPhrase::statements([by_suit, count.left_the_circle().detail]);
        diagnoses.push(Mistake::WRONG_CIRCLE.diagnosis(detail));
    }
    diagnoses.extend(count.reversed_or_stopped(guess));
    if let Some(taken_step) = signals.step_to(key, guess) {
        let table = signals.table(case.round, case.answer.shown().iter().copied());
        let taken_pattern = &table[taken_step - 1];
        diagnoses.extend(signals.other_sort(case, taken_pattern));
        let would_be = say!(signals_step_would_be, taken_step, pattern = taken_pattern.in_words());
        diagnoses.push(
            signals
                .misreading_mistake()
                .diagnosis(CardPhrase::statements([signals.meaning(case), would_be])),
        );
    }
    let mut faces = case.row().seen().filter_map(|seen| seen.face());
    if let Some(other) = faces.find(|&card| signals.steps(card, guess) == Some(step)) {
        diagnoses.push(count.counted_from(other));
    }
    if signals.steps(key, guess).is_none() {
        diagnoses.push(count.left_the_circle());
    } else if diagnoses.is_empty() || count.is_one_step_out(guess) {
        diagnoses.push(count.miscounted());
    }
    diagnoses.extend(took_another_key(signals, case, key, guess));
    diagnoses
}

/// The diagnosis that fits if the row would name the guess with its key at another position. Only
/// a routine whose rules place the key has a table for each position.
fn took_another_key(
    signals: &Signals,
    case: &Case<'_>,
    key: Card,
    guess: Card,
) -> Option<Diagnosis> {
    if signals.tables.len() == 1 {
        return None;
    }
    let row = case.answer.shown();
    let position = row.iter().position(|&card| card == key)?;
    for (taken_position, table) in signals.tables.iter().enumerate() {
        let taken_key = row[taken_position];
        let Some(step) = signals.step_to(taken_key, guess) else { continue };
        if table[step - 1].is_in_order(|at| signals.height(row[at])) {
            return Some(Mistake::KEY_POSITION.diagnosis(say!(
                suits_other_key,
                key,
                taken_key,
                position = ordinal(position),
                taken_position = ordinal(taken_position)
            )));
        }
    }
    None
}

/// Whether the guess is the card that the classic trick would count to, in a suit of 13. A magician
/// who is used to that trick may forget that this routine's circles are different.
fn counts_round_a_suit(signals: &Signals, key: Card, step: usize, guess: Card) -> bool {
    if signals.suit(key).is_none() || signals.suit(guess).is_none() {
        return false;
    }
    let counted = signals.rules.direction.count(signals.deck.in_whole_pack(key), step % 13);
    counted == signals.deck.in_whole_pack(guess)
}
