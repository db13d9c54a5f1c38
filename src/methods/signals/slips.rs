//! Which step of a routine of signals went wrong.

use super::{
    calls::{Reading, Says, Signals, heights},
    pattern::Pattern,
};
use crate::{
    cards::{Card, Lies, playing},
    lesson::Words,
    phrase::say,
    rules::Direction,
    seam::{Case, Diagnoses, Diagnosis, Mistake, Skill},
    text::{ordinal, plural},
};

pub(super) const CIRCLE: Skill =
    Skill::new("circle", "Which cards share a circle, and in what order");
pub(super) const OUTSIDER: Skill =
    Skill::new("outsider", "The cards in no circle, and their patterns");
pub(super) const WRONG_CIRCLE: Mistake = Mistake::new("wrong-circle", "wrong circle", CIRCLE);
pub(super) const WRONG_OUTSIDER: Mistake =
    Mistake::new("wrong-outsider", "mistook an outsider", OUTSIDER);
pub(super) const WRONG_PATTERN: Mistake =
    Mistake::new("wrong-pattern", "wrong pattern", Skill::LAY);
pub(super) const NO_WRAP: Mistake =
    Mistake { label: "forgot to go round the circle", ..Mistake::NO_WRAP };

impl Signals {
    /// The slip of taking one pattern for another, and the step of telling them apart.
    pub(super) fn misreading(&self) -> Mistake {
        let is_plain = self.tables[0].iter().all(|pattern| pattern.lies == Lies::PLAIN);
        if is_plain { Mistake::MISREAD_ORDER } else { WRONG_PATTERN }
    }

    /// Whether a count passes the end of its circle.
    pub(super) fn wraps(&self, key: Card, step: usize) -> bool {
        (self.place_after(key, step) < self.place_after(key, 0))
            == (self.rules.direction == Direction::Up)
    }

    /// The diagnosis that fits if a row has this pattern's order under another way of sorting.
    fn other_sort(&self, case: &Case<'_>, pattern: &Pattern) -> Option<Diagnosis> {
        let row = case.answer.shown();
        let is_seen = self.deck.is_playing_cards() && pattern.lies == case.row().lies();
        let (_, slip) =
            self.rules.sorting.slips().into_iter().filter(|_| is_seen).find(|(sorting, _)| {
                let height = heights(&self.deck, *sorting);
                pattern.is_in_order(|at| height(row[at]))
            })?;
        let cards: Vec<Card> = pattern.ranked.iter().map(|&at| row[at]).collect();
        let sorted = Words::join(self.sorted(&cards), " < ");
        Some(Mistake::WRONG_SORT.here(say!("that is sorted {slip}; the rules give {}", sorted)))
    }

    /// What a row says, as a clause.
    fn meaning(&self, reading: Option<Reading<'_>>) -> Words {
        match reading.map(|reading| (reading.says, reading.pattern.in_words())) {
            Some((Says::Step { step, .. }, words)) => {
                format!("this row ({words}) says step {step}").into()
            }
            Some((Says::Outsider(card), words)) => {
                say!("this row ({words}) names the outsider {}", card)
            }
            None => "this row fits no pattern".into(),
        }
    }
}

pub(super) fn of_assistant(signals: &Signals, case: &Case<'_>) -> Diagnoses {
    let (row, hidden, way) = (case.answer.shown(), case.hidden()[0], signals.rules.direction);
    let reading = signals.read(case.row(), case.round);
    if let Some(pattern) = signals.own_pattern(hidden) {
        let (meaning, words) = (signals.meaning(reading), pattern.in_words());
        return vec![WRONG_OUTSIDER.here(say!(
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
        let (group, (key, other)) =
            (signals.group(), signals.choose(case.hand).unwrap_or((hidden, hidden)));
        let instead = match key == other {
            true => say!("hide the outsider {}", key),
            false => say!("{} and {} do", key, other),
        };
        return vec![WRONG_CIRCLE.here(say!(
            "no shown card shares a {group} with {}; {}",
            hidden,
            instead
        ))];
    };
    let Some((step, pattern)) =
        signals.step_to(key, hidden).zip(signals.pattern(case.hand, key, hidden, case.round))
    else {
        let steps = plural(signals.steps(key, hidden).unwrap_or(0), "step");
        let far = say!("{} is {steps} {way} from {}, too far", hidden, key);
        let Some(back) = signals.step_to(hidden, key) else {
            return vec![Mistake::MISCOUNT.here(far)];
        };
        let swap = say!("{}, so show {} and hide {}", signals.counted(hidden, back), hidden, key);
        let round = signals
            .wraps(hidden, back)
            .then(|| NO_WRAP.here(say!("round the circle, {}", swap.clone())));
        return round
            .into_iter()
            .chain([Mistake::WRONG_WAY.here(say!("{}; {}", far, swap))])
            .collect();
    };
    let (at, lies) = (row.iter().position(|&card| card == key).unwrap_or(0), case.row().lies());
    let (needed, belongs) = (pattern.in_words(), ordinal(pattern.key.unwrap_or(0)));
    let misread =
        say!("{}; {} to {} is step {step}: {needed}", signals.meaning(reading), key, hidden);
    if lies.at(at).down {
        vec![
            Mistake::KEY_PLACE
                .here(say!("the key {} lies face down; step {step} is: {needed}", key)),
        ]
    } else if lies != pattern.lies {
        vec![WRONG_PATTERN.here(misread)]
    } else if Some(at) != pattern.key {
        vec![Mistake::KEY_PLACE.here(say!(
            "the key {} lies {}, but belongs {belongs}",
            key,
            ordinal(at)
        ))]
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
        return vec![WRONG_OUTSIDER.here(say!(
            "the pattern for {} is: {words}; {}",
            guess,
            meaning()
        ))];
    }
    let (circle, way, mut all) =
        (signals.circle(key).unwrap_or_default(), signals.rules.direction, Diagnoses::new());
    let (counted, steps) = (|| signals.counted(key, step), signals.steps(key, guess));
    let runs = || say!("the circle of the key {} runs {}", key, signals.runs(circle));
    let [from, to] = [key, guess].map(|card| signals.deck.in_whole_pack(card));
    if signals.suit(key).is_some() && playing::suit(to) < 4 && way.count(from, step % 13) == to {
        all.push(WRONG_CIRCLE.here(say!("that counts round a suit of 13, but {}", runs())));
    }
    if steps == Some(circle.len() - step) {
        all.push(Mistake::WRONG_WAY.here(counted()));
    }
    let (first, last) = if way == Direction::Up {
        (circle[0], circle[circle.len() - 1])
    } else {
        (circle[circle.len() - 1], circle[0])
    };
    if signals.wraps(key, step) && guess == last {
        all.push(NO_WRAP.here(say!("after {} comes {}, so {}", last, first, counted())));
    }
    if let Some(taken) = signals.step_to(key, guess) {
        let other = &signals.table(case.round, case.answer.shown().iter().copied())[taken - 1];
        all.extend(signals.other_sort(case, other));
        let words = other.in_words();
        all.push(signals.misreading().here(say!("{}; step {taken} would be: {words}", meaning())));
    }
    let mut faces = case.row().seen().filter_map(|seen| seen.face());
    if let Some(from) = faces.find(|&card| signals.steps(card, guess) == Some(step)) {
        all.push(Mistake::WRONG_CARD.here(say!(
            "that counts from {}, but the key is {}",
            from,
            key
        )));
    }
    match steps {
        None => all.push(WRONG_CIRCLE.here(runs())),
        Some(_) if all.is_empty() => all.push(Mistake::MISCOUNT.here(counted())),
        Some(_) => {}
    }
    all
}
