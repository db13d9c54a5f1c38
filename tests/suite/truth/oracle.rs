//! What the partners of a routine have agreed: how cards sort, what their circles are, and which
//! pattern says each step.
//!
//! It is written from docs/routines.md and docs/rules.md. From the library it takes only the names
//! of the cards and the values of the settings.

use std::collections::HashMap;

use cheney::{
    Card, Routine, Rules, Style,
    unstable::{routines::routine_info, settings},
};
use itertools::Itertools;

const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "CDHS";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Suits,
    Jokers,
    Signals,
    AnyCard,
    AnyOfFive,
    TwoOfEight,
    Kleber,
    Plan,
}

/// What decides the key's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyRule {
    Fixed,
    Round,
    RankSum,
}

#[derive(Clone)]
pub struct Oracle {
    pub routine: Routine,
    pub method: Method,
    pub round: usize,
    pub deck: Vec<Card>,
    /// Each card's name in the short style.
    names: Vec<String>,
    pub is_playing_cards: bool,
    pub rank_first: bool,
    pub ace_high: bool,
    /// No rules sort the jokers lowest, but people do.
    pub jokers_low: bool,
    /// The suits from the lowest, where clubs are 0 and spades are 3.
    pub suit_order: Vec<usize>,
    /// The orders of three cards, such as "LMH", for steps 1 to 6.
    pub orders: Vec<String>,
    pub counts_down: bool,
    pub key_rule: KeyRule,
    /// The positions, from 0, that the key's rule chooses among.
    pub key_positions: Vec<usize>,
    pub circles: Vec<Vec<Card>>,
    /// The pattern of each step. `None` if a row is a key and three cards, as the rules lay them.
    pub own_patterns: Option<&'static [&'static str]>,
    pub outsiders: Vec<(Card, &'static str)>,
}

impl Oracle {
    /// `name` is the routine's name, which says what its circles and patterns are.
    pub fn new(name: &str, routine: &Routine) -> Self {
        let info = routine_info(routine);
        let rules = info.rules.unwrap_or_else(|| "".parse::<Rules>().unwrap());
        let settings: HashMap<_, _> = settings(&rules).into_iter().collect();
        let key_setting = &settings["key_position"];
        let key_rule = match key_setting {
            setting if setting.contains("round") => KeyRule::Round,
            setting if setting.contains("rank_sum") => KeyRule::RankSum,
            _ => KeyRule::Fixed,
        };
        let key_digits = key_setting.chars().filter_map(|digit| digit.to_digit(10));

        let deck = routine.trick().deck();
        let cards = Vec::from_iter((0..deck.size()).map(|index| deck.card(index).unwrap()));
        let mut oracle = Self {
            routine: routine.clone(),
            method: method_named(info.method),
            round: info.round.get() as usize,
            names: cards.iter().map(|&card| deck.name(card, Style::Short)).collect(),
            deck: cards,
            is_playing_cards: deck.is_playing_cards(),
            rank_first: settings["sort"].contains("rank-first"),
            ace_high: settings["ace"].contains("high"),
            jokers_low: false,
            suit_order: settings["suit_order"].chars().filter_map(|c| SUITS.find(c)).collect(),
            orders: settings["table"].split('"').skip(1).step_by(2).map(String::from).collect(),
            counts_down: settings["direction"].contains("down"),
            key_rule,
            key_positions: key_digits.map(|digit| digit as usize - 1).collect(),
            circles: Vec::new(),
            own_patterns: own_patterns(name),
            outsiders: Vec::new(),
        };
        oracle.circles = oracle.circles_of(name);
        for &(card, pattern) in outsiders(name) {
            oracle.outsiders.push((oracle.card_named(card).unwrap(), pattern));
        }
        oracle
    }

    fn circles_of(&self, name: &str) -> Vec<Vec<Card>> {
        if !self.is_playing_cards {
            return vec![self.deck.clone()];
        }
        let run = |ranks: &str, suit: char| -> Vec<Card> {
            ranks.chars().map(|rank| self.card_named(&format!("{rank}{suit}")).unwrap()).collect()
        };
        match name {
            "four-card" => vec![
                [run(RANKS, 'C'), run("2345", 'S')].concat(),
                [run(RANKS, 'D'), run("6789", 'S')].concat(),
                [run(RANKS, 'H'), run("TJQK", 'S')].concat(),
            ],
            "three-card" => vec![
                [run(&RANKS[1..], 'C'), run(&RANKS[1..], 'S')].concat(),
                [run(&RANKS[1..], 'D'), run(&RANKS[1..], 'H')].concat(),
            ],
            // In the others, a circle is as much of a suit as the deck has, from the ace up.
            _ => {
                let of_suit =
                    |suit| (1..=13).filter_map(|rank| self.card(rank, suit)).collect_vec();
                (0..4).map(of_suit).filter(|circle| !circle.is_empty()).collect()
            }
        }
    }

    pub fn name(&self, card: Card) -> &str {
        &self.names[card.index() as usize]
    }

    pub fn card_named(&self, name: &str) -> Option<Card> {
        Some(self.deck[self.names.iter().position(|other| other == name)?])
    }

    /// The card of this rank, from 1, and this suit, if the deck has it.
    pub fn card(&self, rank: usize, suit: usize) -> Option<Card> {
        let rank = RANKS.chars().nth(rank.checked_sub(1)?)?;
        self.card_named(&format!("{rank}{}", &SUITS[suit..=suit]))
    }

    pub fn is_joker(&self, card: Card) -> bool {
        self.name(card).starts_with("JK")
    }

    pub fn jokers_in(&self, cards: &[Card]) -> Vec<Card> {
        cards.iter().copied().filter(|&card| self.is_joker(card)).collect()
    }

    /// From 1 for an ace to 13 for a king. It is 0 for a card with no suit.
    pub fn rank(&self, card: Card) -> usize {
        if self.suit(card).is_none() {
            return 0;
        }
        RANKS.find(&self.name(card)[..1]).unwrap() + 1
    }

    pub fn rank_sum(&self, cards: &[Card]) -> usize {
        cards.iter().map(|&card| self.rank(card)).sum()
    }

    /// `None` for a joker, and in a deck that isn't of playing cards.
    pub fn suit(&self, card: Card) -> Option<usize> {
        if !self.is_playing_cards || self.is_joker(card) {
            return None;
        }
        SUITS.find(&self.name(card)[1..])
    }

    /// The place of a card's suit in the rules' order, from 0.
    pub fn suit_place(&self, card: Card) -> usize {
        self.suit_order.iter().position(|&suit| Some(suit) == self.suit(card)).unwrap()
    }

    /// A value by which cards compare as the rules sort them.
    fn height(&self, card: Card) -> (usize, usize) {
        if self.suit(card).is_none() {
            return (if self.jokers_low { 0 } else { usize::MAX }, card.index() as usize);
        }
        let rank = if self.ace_high && self.rank(card) == 1 { 14 } else { self.rank(card) };
        let suit = self.suit_place(card) + 1;
        if self.rank_first { (rank, suit) } else { (suit, rank) }
    }

    pub fn sorted(&self, cards: &[Card]) -> Vec<Card> {
        cards.iter().copied().sorted_by_key(|&card| self.height(card)).collect()
    }

    /// How many of these cards are lower than one card.
    pub fn place(&self, card: Card, cards: &[Card]) -> usize {
        cards.iter().filter(|&&other| self.height(other) < self.height(card)).count()
    }

    /// The step that three cards say by their order.
    pub fn step_of_order(&self, three: &[Card]) -> usize {
        let letter = |&card: &Card| ['L', 'M', 'H'][self.place(card, three)];
        let letters: String = three.iter().map(letter).collect();
        self.orders.iter().position(|order| *order == letters).unwrap() + 1
    }

    /// Three cards in the order that says a step.
    pub fn in_order(&self, three: &[Card], step: usize) -> Vec<Card> {
        let sorted = self.sorted(three);
        self.orders[step - 1].chars().map(|letter| sorted["LMH".find(letter).unwrap()]).collect()
    }

    /// Where the rules put the key among these shown cards, from 0.
    pub fn key_position(&self, shown: &[Card]) -> usize {
        let turn = match self.key_rule {
            KeyRule::RankSum => self.rank_sum(shown),
            KeyRule::Fixed | KeyRule::Round => self.round - 1,
        };
        self.key_positions[turn % self.key_positions.len()]
    }

    /// The same agreement, with suits and ranks compared in the other order.
    pub fn with_other_first(&self) -> Self {
        Self { rank_first: !self.rank_first, ..self.clone() }
    }

    /// The same agreement, with the ace at the other end.
    pub fn with_other_ace(&self) -> Self {
        Self { ace_high: !self.ace_high, ..self.clone() }
    }

    pub fn with_jokers_low(&self) -> Self {
        Self { jokers_low: true, ..self.clone() }
    }

    pub fn with_key_at(&self, position: usize) -> Self {
        Self { key_rule: KeyRule::Fixed, key_positions: vec![position], ..self.clone() }
    }
}

fn method_named(name: &str) -> Method {
    match name {
        "suits" => Method::Suits,
        "jokers" => Method::Jokers,
        "signals" => Method::Signals,
        "any-card" => Method::AnyCard,
        "any-of-five" => Method::AnyOfFive,
        "two-of-eight" => Method::TwoOfEight,
        "ladder" => Method::Kleber,
        "plan" => Method::Plan,
        _ => panic!("the oracle doesn't know the method {name}"),
    }
}

/// A routine's patterns, in the notation of a routine file.
fn own_patterns(name: &str) -> Option<&'static [&'static str]> {
    match name {
        "six" => Some(&["K *"]),
        "fifteen" => Some(&["K L H", "K H L"]),
        "zoo" => Some(&["K L H", "K H L", "K - -"]),
        "four-card" => {
            Some(&["- - K", "- K -", "- K *", "K - -", "K - *", "K * -", "K L H", "K H L"])
        }
        "three-card" => Some(&[
            "- K", "- K~", "-~ K", "-~ K~", "K -", "K -~", "K~ -", "K~ -~", "K *", "K *~", "K~ *",
            "K~ *~",
        ]),
        _ => None,
    }
}

fn outsiders(name: &str) -> &'static [(&'static str, &'static str)] {
    match name {
        "four-card" => &[("AS", "- - -")],
        "three-card" => &[("AC", "- -"), ("AD", "- -~"), ("AH", "-~ -"), ("AS", "-~ -~")],
        _ => &[],
    }
}
