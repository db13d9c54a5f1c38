//! Which step of a routine of signals went wrong.

use super::{
    pattern::Pattern,
    roles::{Reading, Says, Signals, heights},
};
use crate::{
    cards::{Card, Orientations},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Skill},
    lesson::CardPhrase,
    parts::units::{key::misplaced_key, sort::wrong_sort},
    phrase::english,
    text::plural,
};

pub(super) const OUTSIDER: Skill = Skill::new("outsider", caption!(skill_outsider));
pub(super) const WRONG_OUTSIDER: Mistake =
    Mistake::new("wrong-outsider", caption!(mistake_wrong_outsider), OUTSIDER);
pub(super) const WRONG_PATTERN: Mistake =
    Mistake::new("wrong-pattern", caption!(mistake_wrong_pattern), Skill::LAY);

impl Signals {
    /// The skill of telling the patterns apart. If every card lies face up and straight, they
    /// differ only in their order.
    pub(super) fn pattern_skill(&self) -> Skill {
        let is_plain =
            self.tables[0].iter().all(|pattern| pattern.orientations == Orientations::PLAIN);
        if is_plain { Skill::ORDER } else { Skill::LAY }
    }

    /// The mistake of taking one pattern for another.
    pub(super) fn misreading(&self) -> Mistake {
        if self.pattern_skill() == Skill::ORDER { Mistake::MISREAD_ORDER } else { WRONG_PATTERN }
    }

    /// The diagnosis that fits if a row has this pattern's order under another way of sorting.
    fn other_sort(&self, case: &Case<'_>, pattern: &Pattern) -> Option<Diagnosis> {
        let row = case.answer.shown();
        let is_seen =
            self.deck.is_playing_cards() && pattern.orientations == case.row().orientations();
        let (_, slip) =
            self.rules.sorting.slips().into_iter().filter(|_| is_seen).find(|(sorting, _)| {
                let height = heights(&self.deck, *sorting);
                pattern.is_in_order(|at| height(row[at]))
            })?;
        let cards: Vec<Card> = pattern.ranked.iter().map(|&at| row[at]).collect();
        Some(wrong_sort(slip, &self.sorted(&cards)))
    }

    /// What a row says, as a clause.
    fn meaning(&self, reading: Option<Reading<'_>>) -> CardPhrase {
        match reading.map(|reading| (reading.says, reading.pattern.in_words())) {
            Some((Says::Step { step, .. }, words)) => {
                format!("this row ({words}) says step {step}").into()
            }
            Some((Says::Outsider(card), words)) => {
                english!("this row ({words}) names the outsider {}", card)
            }
            None => "this row fits no pattern".into(),
        }
    }
}

/// Advice on which card of a hand to hide.
fn valid_choice(signals: &Signals, hand: &[Card]) -> CardPhrase {
    let (key, hidden) = signals.choose(hand).expect("a routine loads only if every hand works");
    if key == hidden {
        english!("hide the outsider {}", hidden)
    } else {
        english!("make {} the key and hide {}", key, hidden)
    }
}

pub(super) fn of_assistant(signals: &Signals, case: &Case<'_>) -> Diagnoses {
    let (row, hidden, way) = (case.answer.shown(), case.hidden()[0], signals.rules.direction);
    let reading = signals.read(case.row(), case.round);
    if let Some(pattern) = signals.own_pattern(hidden) {
        let (meaning, words) = (signals.meaning(reading), pattern.in_words());
        return vec![WRONG_OUTSIDER.here(english!(
            "{}; the pattern for {} is: {words}",
            meaning,
            hidden
        ))];
    }
    let mut partners: Vec<Card> =
        row.iter().copied().filter(|&card| signals.steps(card, hidden).is_some()).collect();
    // The card where the magician would look for the key was likeliest meant as it.
    let is_read =
        |card| matches!(reading, Some(Reading { says: Says::Step { key, .. }, .. }) if key == card);
    partners.sort_by_key(|&card| (!is_read(card), signals.step_to(card, hidden).is_none()));
    let Some(&key) = partners.first() else {
        let group = signals.circle_to_teach(hidden).noun();
        let instead = valid_choice(signals, case.hand);
        return vec![Mistake::WRONG_CIRCLE.here(english!(
            "no shown card shares a {group} with {}; {}",
            hidden,
            instead
        ))];
    };
    let Some((step, pattern)) =
        signals.step_to(key, hidden).zip(signals.pattern(case.hand, key, hidden, case.round))
    else {
        let steps = plural(signals.steps(key, hidden).unwrap_or(0), "step");
        let far = english!("{} is {steps} {way} from {}, too far", hidden, key);
        let Some(back) = signals.step_to(hidden, key) else {
            let detail = english!("{}; {}", far, valid_choice(signals, case.hand));
            return vec![Mistake::MISCOUNT.here(detail)];
        };
        return signals.count_to_teach(hidden, back).pair_swapped();
    };
    let (at, orientations) =
        (row.iter().position(|&card| card == key).unwrap_or(0), case.row().orientations());
    let needed = pattern.in_words();
    let misread =
        english!("{}; {} to {} is step {step}: {needed}", signals.meaning(reading), key, hidden);
    if orientations.at(at).down {
        vec![
            Mistake::KEY_PLACE
                .here(english!("the key {} lies face down; step {step} is: {needed}", key)),
        ]
    } else if orientations != pattern.orientations {
        vec![WRONG_PATTERN.here(misread)]
    } else if Some(at) != pattern.key {
        vec![misplaced_key(key, at, pattern.key.unwrap_or(0))]
    } else {
        signals
            .other_sort(case, pattern)
            .into_iter()
            .chain([signals.misreading().here(misread)])
            .collect()
    }
}

pub(super) fn of_magician(signals: &Signals, case: &Case<'_>, guess: Card) -> Diagnoses {
    let reading = signals.read(case.row(), case.round);
    let meaning = || signals.meaning(reading);
    let Some(Reading { says: Says::Step { key, step }, .. }) = reading else {
        return vec![WRONG_OUTSIDER.here(meaning())];
    };
    if let Some(pattern) = signals.own_pattern(guess) {
        let words = pattern.in_words();
        return vec![WRONG_OUTSIDER.here(english!(
            "the pattern for {} is: {words}; {}",
            guess,
            meaning()
        ))];
    }
    let count = signals.count_to_teach(key, step);
    let mut all = Diagnoses::new();
    let [from, to] = [key, guess].map(|card| signals.deck.in_whole_pack(card));
    let has_suits = signals.suit(key).is_some() && signals.suit(guess).is_some();
    if has_suits && signals.rules.direction.count(from, step % 13) == to {
        let circle = count.left_the_circle().detail;
        all.push(
            Mistake::WRONG_CIRCLE.here(english!("that counts round a suit of 13, but {}", circle)),
        );
    }
    all.extend(count.reversed_or_stopped(guess));
    if let Some(taken) = signals.step_to(key, guess) {
        let other = &signals.table(case.round, case.answer.shown().iter().copied())[taken - 1];
        all.extend(signals.other_sort(case, other));
        let words = other.in_words();
        all.push(
            signals.misreading().here(english!("{}; step {taken} would be: {words}", meaning())),
        );
    }
    let mut faces = case.row().seen().filter_map(|seen| seen.face());
    if let Some(from) = faces.find(|&card| signals.steps(card, guess) == Some(step)) {
        all.push(count.counted_from(from));
    }
    if signals.steps(key, guess).is_none() {
        all.push(count.left_the_circle());
    } else if all.is_empty() {
        all.push(count.miscounted());
    }
    all
}
