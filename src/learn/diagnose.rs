//! Saying which step of a wrong answer went wrong.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Answer, Card, Deck, Hand, Style, playing},
    error::Result,
    explain::{POSITIONS, mental, short},
    rules::{Direction, ORDERS, Rules},
    strategy::{
        Method, Strategy, order,
        suits::{Reading, Suits},
    },
};

/// A kind of slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// The answer has a card that the hand doesn't.
    NotInHand,
    /// The count didn't go round between king and ace.
    NoWrap,
    /// The count went the other way, or the wrong card of the pair was hidden.
    WrongWay,
    /// Low, middle and high were told apart in another way.
    WrongSort,
    /// The key was put, or looked for, at another position.
    KeyPlace,
    /// The step was counted from a card other than the key.
    WrongCard,
    /// The hidden card hasn't the key's suit.
    WrongSuit,
    /// The order stands for another number.
    MisreadOrder,
    /// The count ended where no step leads.
    Miscount,
    /// Kleber's rule: the shown cards weren't skipped in numbering the deck.
    Renumber,
    /// Kleber's rule: the sum or its remainder is wrong.
    WrongSum,
    /// A method without steps to blame: the cards just aren't these.
    WrongCards,
}

impl Mistake {
    /// Its name in JSON, such as `no-wrap`.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    /// A few words for it.
    pub fn label(self) -> &'static str {
        match self {
            Self::NotInHand => "not from the hand",
            Self::NoWrap => "forgot to wrap past the king",
            Self::WrongWay => "counted the wrong way",
            Self::WrongSort => "sorted another way",
            Self::KeyPlace => "key in the wrong place",
            Self::WrongCard => "counted from the wrong card",
            Self::WrongSuit => "wrong suit",
            Self::MisreadOrder => "misread the order",
            Self::Miscount => "miscounted",
            Self::Renumber => "forgot to renumber the deck",
            Self::WrongSum => "wrong sum",
            Self::WrongCards => "wrong cards",
        }
    }
}

/// One account of a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    /// The kind of slip.
    pub mistake: Mistake,
    /// What it was with these cards.
    pub detail: String,
}

impl Diagnosis {
    /// Rewrites the playing cards of the detail, which are in short style.
    pub(super) fn in_style(mut self, deck: &Deck, style: Style) -> Self {
        if deck.is_playing_cards() {
            let restyle = |piece: &str| {
                let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
                match deck.read(word).as_deref() {
                    Ok(&[card]) if short(card) == word => {
                        deck.name(card, style) + &piece[word.len()..]
                    }
                    _ => piece.to_owned(),
                }
            };
            self.detail =
                self.detail.split_inclusive(|c: char| !c.is_alphanumeric()).map(restyle).collect();
        }
        self
    }
}

impl std::fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.mistake.label(), self.detail)
    }
}

/// The accounts that fit a wrong answer, the likeliest first. Empty for a right answer.
pub type Diagnoses = Vec<Diagnosis>;

fn add(all: &mut Diagnoses, mistake: Mistake, detail: String) {
    all.push(Diagnosis { mistake, detail });
}

/// Whether the strategy is Kleber's rule, which people can do in their heads.
pub(crate) fn is_klebers(strategy: &Strategy) -> bool {
    strategy.method() == Method::Ladder && strategy.trick().hand() - strategy.trick().show() == 1
}

/// Checks an assistant's answer, given as distinct cards: the row, then the hidden ones. With the
/// hand as `dealt`, the hidden ones may be left out. Any valid answer is right.
pub fn diagnose_assistant(
    strategy: &Strategy,
    dealt: Option<&Hand>,
    answer: &Hand,
) -> Result<Diagnoses> {
    let (deck, mut all) = (strategy.trick().deck(), Diagnoses::new());
    let hand = dealt.unwrap_or(answer);
    if let Some(&stray) = answer.iter().find(|card| !hand.contains(card)) {
        add(
            &mut all,
            Mistake::NotInHand,
            format!("{} wasn't dealt", deck.name(stray, Style::Short)),
        );
        return Ok(all);
    }
    let right = strategy.assist(hand)?;
    let row = &answer[..answer.len().min(strategy.trick().show())];
    let named = match strategy.reveal(row) {
        Err(error) if error.kind() != crate::ErrorKind::UnusedRow => return Err(error),
        named => named.ok(),
    };
    if named.as_ref().is_some_and(|named| named.hidden().iter().all(|card| hand.contains(card))) {
        return Ok(all);
    }
    let hidden: Vec<Card> = hand.iter().copied().filter(|card| !row.contains(card)).collect();
    let write = |cards: &[Card]| deck.write(cards, Style::Short);
    match strategy.suits() {
        Some(suits) => suits_assistant(suits, row, hidden[0], strategy.round.get(), &mut all),
        None if is_klebers(strategy) => {
            kleber_assistant(strategy, row, hidden[0], &right, &mut all)
        }
        None => {
            let says = named.map_or("no hand leads to this row".into(), |named| {
                format!("this row names {}", write(named.hidden()))
            });
            let same_cards = right.hidden().iter().all(|card| hidden.contains(card));
            let mistake = if same_cards { Mistake::MisreadOrder } else { Mistake::WrongCards };
            add(
                &mut all,
                mistake,
                format!("{says}; the row for this hand is {}", write(right.shown())),
            );
        }
    }
    Ok(all)
}

/// Checks the cards that a magician named, in any order, for a row that some hand leads to.
pub fn diagnose_magician(strategy: &Strategy, row: &[Card], named: &[Card]) -> Result<Diagnoses> {
    let (right, mut all) = (strategy.reveal(row)?, Diagnoses::new());
    if named.len() == right.hidden().len() && right.hidden().iter().all(|card| named.contains(card))
    {
        return Ok(all);
    }
    let deck = strategy.trick().deck();
    match (strategy.suits(), named) {
        (Some(suits), &[guess]) if guess.0 < 52 => {
            suits_magician(suits, row, guess, strategy.round.get(), &mut all);
        }
        (None, &[guess]) if is_klebers(strategy) => {
            kleber_magician(strategy, &right, guess, &mut all)
        }
        _ => {
            let detail = format!("this row names {}", deck.write(right.hidden(), Style::Short));
            add(&mut all, Mistake::WrongCards, detail);
        }
    }
    Ok(all)
}

fn way(direction: Direction) -> &'static str {
    if direction == Direction::Up { "up" } else { "down" }
}

/// Whether counting from one card to another passes between king and ace.
pub(crate) fn wraps(direction: Direction, from: Card, to: Card) -> bool {
    (playing::rank(to) < playing::rank(from)) == (direction == Direction::Up)
}

fn order_of(reading: &Reading) -> String {
    let cards = reading.others.map(short).join(" ");
    format!("{cards} lie {}, which means step {}", ORDERS[reading.order], reading.step)
}

/// The positions other than the true one from which the row would name this card.
fn key_elsewhere(suits: &Suits, row: &[Card], reading: &Reading, card: Card) -> Option<usize> {
    (0..4).find(|&at| at != reading.position && suits.read_from(row, at).hidden == card)
}

fn key_place(reading: &Reading, row: &[Card], other: usize) -> String {
    let (right, wrong) = (POSITIONS[reading.position], POSITIONS[other]);
    let (key, taken) = (short(reading.key), short(row[other]));
    format!("the key is the {right} card, {key}, not the {wrong}, {taken}")
}

/// Adds the diagnosis that fits if the row would name this card under another way of sorting.
fn other_sort(suits: &Suits, row: &[Card], reading: &Reading, card: Card, all: &mut Diagnoses) {
    let (mut by_other, mut by_ace) = (suits.rules.clone(), suits.rules.clone());
    by_other.sorting.rank_first ^= true;
    by_ace.sorting.ace_high ^= true;
    let names_it =
        |rules: &Rules| Suits::new(rules).read_from(row, reading.position).hidden == card;
    let slip = match (names_it(&by_other), names_it(&by_ace)) {
        (true, _) if by_other.sorting.rank_first => "by rank instead of suit",
        (true, _) => "by suit instead of rank",
        (_, true) if by_ace.sorting.ace_high => "with the ace high",
        (_, true) => "with the ace low",
        _ => return,
    };
    let sorted = suits.sorted(reading.others).map(short).join(" < ");
    let detail = format!("that is sorted {slip}; the rules give {sorted}");
    add(all, Mistake::WrongSort, detail);
}

fn suits_assistant(suits: &Suits, row: &[Card], hidden: Card, round: u64, all: &mut Diagnoses) {
    let (reading, direction) = (suits.read(row, round), suits.rules.direction);
    let same_suit = |card: Card| playing::suit(card) == playing::suit(hidden);
    let (key, hid, way) = (short(reading.key), short(hidden), way(direction));
    let steps = direction.steps(reading.key, hidden);
    let elsewhere = key_elsewhere(suits, row, &reading, hidden);
    let misplaced = |all: &mut Diagnoses, at: usize| {
        let (card, is, belongs) = (short(row[at]), POSITIONS[at], POSITIONS[reading.position]);
        add(all, Mistake::KeyPlace, format!("the key {card} lies {is}, but belongs {belongs}"));
    };
    if same_suit(reading.key) && steps <= 6 {
        other_sort(suits, row, &reading, hidden, all);
    }
    if let Some(at) = elsewhere {
        misplaced(all, at);
    }
    if !same_suit(reading.key) {
        if let Some(at) = row.iter().position(|&card| same_suit(card)).filter(|_| all.is_empty()) {
            misplaced(all, at);
        }
        let detail = format!("the key {key} and the hidden card {hid} must share a suit");
        add(all, Mistake::WrongSuit, detail);
    } else if steps > 6 {
        let swap =
            format!("{key} is {} {way} from {hid}, so show {hid} and hide {key}", 13 - steps);
        if wraps(direction, hidden, reading.key) {
            add(all, Mistake::NoWrap, format!("round the circle, {swap}"));
        }
        add(all, Mistake::WrongWay, format!("{hid} is {steps} {way} from {key}, too far; {swap}"));
    } else {
        let needed = ORDERS[suits.rules.table[steps - 1]];
        let detail = format!("{}; {key} to {hid} is step {steps}, {needed}", order_of(&reading));
        add(all, Mistake::MisreadOrder, detail);
    }
}

fn suits_magician(suits: &Suits, row: &[Card], guess: Card, round: u64, all: &mut Diagnoses) {
    let (reading, direction) = (suits.read(row, round), suits.rules.direction);
    let Reading { key, hidden, step, .. } = reading;
    let count =
        format!("{step} {} from the key {} is {}", way(direction), short(key), short(hidden));
    let same_suit = playing::suit(guess) == playing::suit(key);
    let wrong_suit = |all: &mut Diagnoses| {
        let suit = playing::SUIT_WORDS[playing::suit(key)];
        add(all, Mistake::WrongSuit, format!("the key is {}, so the suit is {suit}", short(key)));
    };
    let steps = direction.steps(key, guess);
    if playing::rank(guess) == playing::rank(hidden) {
        wrong_suit(all);
    } else if same_suit {
        if steps == 13 - step {
            add(all, Mistake::WrongWay, count.clone());
        }
        let last = if direction == Direction::Up { 12 } else { 0 };
        let stopped = wraps(direction, key, hidden) && playing::rank(guess) == last;
        if stopped {
            add(all, Mistake::NoWrap, format!("king and ace are neighbours, so {count}"));
        }
        other_sort(suits, row, &reading, guess, all);
        if wraps(direction, key, hidden) && !stopped && steps.abs_diff(step) == 1 {
            add(all, Mistake::NoWrap, format!("from king to ace is one step, so {count}"));
        }
        if (1..=6).contains(&steps) {
            add(all, Mistake::MisreadOrder, format!("{}, not {steps}", order_of(&reading)));
        }
    }
    if let Some(at) = key_elsewhere(suits, row, &reading, guess) {
        add(all, Mistake::KeyPlace, key_place(&reading, row, at));
    }
    let counts_to_guess = |&&card: &&Card| {
        direction.steps(card, guess) == step
            && (same_suit || playing::suit(card) == playing::suit(guess))
    };
    if let Some(&from) = reading.others.iter().find(counts_to_guess) {
        add(all, Mistake::WrongCard, format!("that counts from {}, but {count}", short(from)));
    }
    match steps {
        _ if playing::rank(guess) == playing::rank(hidden) => {}
        _ if !same_suit => wrong_suit(all),
        1..=6 => {}
        _ => add(all, Mistake::Miscount, count),
    }
}

fn kleber_assistant(
    strategy: &Strategy,
    row: &[Card],
    hidden: Card,
    right: &Answer,
    all: &mut Diagnoses,
) {
    let (size, deck) = (right.cards().len() as u64, strategy.trick().deck());
    let name = |card| deck.name(card, Style::Short);
    if hidden != right.hidden()[0] {
        let sum: u128 = right.cards().iter().map(|card| u128::from(card.0)).sum();
        let detail = format!(
            "numbered from 0, the cards add up to {sum}, which leaves {} when divided by {size}; \
             the card at that place, from 0, is {}",
            sum % u128::from(size),
            name(right.hidden()[0]),
        );
        return add(all, Mistake::WrongSum, detail);
    }
    let renumbered = mental(row, hidden).renumbered;
    let (laid, needed) = (order::rank::<num_bigint::BigUint>(row), renumbered / size);
    if laid == (hidden.0 / size).into() {
        add(all, Mistake::Renumber, renumbering(&name(hidden), renumbered));
    }
    add(all, Mistake::MisreadOrder, format!("this order is number {laid}, and {needed} is needed"));
}

fn renumbering(card: &str, renumbered: u64) -> String {
    format!("counting from 0 without the shown cards, number {renumbered} is the card {card}")
}

fn kleber_magician(strategy: &Strategy, right: &Answer, guess: Card, all: &mut Diagnoses) {
    let (row, hidden, size) = (right.shown(), right.hidden()[0], right.cards().len() as u64);
    let (truth, theirs) = (mental(row, hidden), mental(row, guess));
    if guess.0 == truth.renumbered {
        let name = strategy.trick().deck().name(hidden, Style::Short);
        add(all, Mistake::Renumber, renumbering(&name, truth.renumbered));
    }
    if theirs.remainder == truth.remainder && theirs.renumbered != truth.renumbered {
        let [is, taken] = [truth, theirs].map(|found| found.renumbered / size);
        add(all, Mistake::MisreadOrder, format!("this order is number {is}, not {taken}"));
    } else {
        let detail = format!(
            "numbered from 0, the shown cards add up to {}, which is {} short of a multiple of {size}",
            truth.shown_sum, truth.remainder,
        );
        add(all, Mistake::WrongSum, detail);
    }
}
