//! Why a hand leads to its row, as data for a front end to draw.

use serde::{Serialize, Serializer};

use crate::{
    cards::{Answer, Card, Style, playing},
    count::factorial,
    plan::Core,
    rules::{Direction, KeyPosition, ORDERS, rank_sum},
    strategy::{
        Player, Strategy, jump, order,
        step::{Descent, Token, Watcher},
        suits::Suits,
    },
};

/// How an answer comes about. Read forwards it is the assistant's work, backwards the magician's.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "method", rename_all = "snake_case")]
pub enum Explanation {
    /// By the suit method.
    Suits(BySuits),
    /// By any other.
    General(InSteps),
}

/// The suit method's reasons.
#[derive(Clone, Debug, Serialize)]
pub struct BySuits {
    /// The shown card of the pair.
    #[serde(serialize_with = "place")]
    pub key: Card,
    /// The other card of the pair.
    #[serde(serialize_with = "place")]
    pub hidden: Card,
    /// Whether the step is counted upward.
    pub up: bool,
    /// The cards counted, from the one after the key to the hidden one. Its length is the step.
    #[serde(serialize_with = "places")]
    pub path: Vec<Card>,
    /// Where the key lies, from 0.
    pub position: usize,
    /// Why it lies there, as a sentence.
    pub position_reason: String,
    /// The other three, as they lie.
    #[serde(serialize_with = "places")]
    pub others: [Card; 3],
    /// The same three: low, middle, high.
    #[serde(serialize_with = "places")]
    pub sorted: [Card; 3],
    /// How they are sorted, as a phrase.
    pub sorting: String,
    /// The orders that mean steps 1 to 6, such as `LMH`.
    pub table: [&'static str; 6],
}

/// The reasons of the general methods. Numbers that can outgrow a machine word are decimal text.
#[derive(Clone, Debug, Serialize)]
pub struct InSteps {
    /// The cards that the jump drops.
    #[serde(serialize_with = "places")]
    pub jumped: Vec<Card>,
    /// The sizes of the piles; just the deck's for the ladder, and none for a matching.
    pub piles: Vec<u64>,
    /// The steps down.
    pub steps: Vec<Step>,
    /// The same step as people do it in their heads, if it is Kleber's: one hidden card, one pile.
    pub mental: Option<Mental>,
    /// The row's place among the orders of its cards, from 0.
    pub rank: String,
    /// For each card of the row, how many later ones are lower, and what each of those is worth.
    pub digits: Vec<(u64, String)>,
}

/// One step down.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// The pile, from 0.
    pub pile: usize,
    /// How many cards are held in it: c.
    pub count: usize,
    /// The one that is dropped.
    #[serde(serialize_with = "place")]
    pub card: Card,
    /// The sum of those held, numbered from 0 within the pile.
    pub sum: String,
    /// The tokens that leave through the pile: t.
    pub tokens: String,
    /// This hand's token among them: u.
    pub token: String,
    /// The point that both partners name: z.
    pub point: String,
    /// The dropped card's place among those held: p.
    pub place: usize,
    /// The token that remembers it: u′.
    pub next: String,
}

/// Kleber's rule, on cards numbered from 0. The hidden card's number in the deck without the shown
/// cards is `rank` × the hand's size + `remainder`.
#[derive(Clone, Debug, Serialize)]
pub struct Mental {
    /// The sum of the shown cards.
    pub shown_sum: String,
    /// What that lacks to be a multiple of the hand's size.
    pub remainder: u64,
    /// The hidden card's number in the deck without the shown cards.
    pub renumbered: u64,
}

/// A card as its place in the deck, in decimal text, which no reader rounds.
fn place<S: Serializer>(card: &Card, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&card.0)
}

fn places<S: Serializer>(cards: &[Card], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(|card| card.0.to_string()))
}

/// Explains an answer that this strategy gave, in its present round.
pub fn explain(strategy: &Strategy, answer: &Answer) -> Explanation {
    match &strategy.player {
        Player::Suits(suits) => {
            Explanation::Suits(by_suits(suits, answer.shown(), strategy.round.get()))
        }
        Player::General(plan) => {
            let mut hand = answer.cards().to_vec();
            let piles = match &*plan.core {
                Core::Ladder(_) => vec![plan.size.deck],
                Core::Piles(piles) => piles.shapes.piles.clone(),
                Core::Matching(_) => Vec::new(),
            };
            let mut notes = Notes { piles, steps: Vec::new() };
            plan.assist_watched(answer.cards(), &mut hand, &mut notes);
            hand.sort_unstable();
            jump::down(&mut hand, plan.size.hand);
            let mut jumped = hand.split_off(plan.size.hand);
            jumped.sort_unstable();
            let row = answer.shown();
            let is_klebers = answer.hidden().len() == 1 && notes.piles.len() == 1;
            let digit = |at| (order::digit(row, at), factorial(row.len() - 1 - at).to_string());
            Explanation::General(InSteps {
                jumped,
                piles: notes.piles,
                steps: notes.steps,
                mental: is_klebers.then(|| mental(row, answer.hidden()[0])),
                rank: order::rank::<num_bigint::BigUint>(row).to_string(),
                digits: (0..row.len()).map(digit).collect(),
            })
        }
    }
}

pub(crate) fn mental(row: &[Card], hidden: Card) -> Mental {
    let renumbered = hidden.0 - row.iter().filter(|&&card| card < hidden).count() as u64;
    Mental {
        shown_sum: row.iter().map(|card| u128::from(card.0)).sum::<u128>().to_string(),
        remainder: renumbered % (row.len() as u64 + 1),
        renumbered,
    }
}

struct Notes {
    piles: Vec<u64>,
    steps: Vec<Step>,
}

impl Watcher for Notes {
    fn descend<T: Token>(&mut self, descent: Descent<'_, T>) {
        let Descent { step, card, sum, token, point, place, next } = descent;
        let is_before = |pile: &usize| self.piles[..*pile].iter().sum::<u64>() < step.pile.first;
        self.steps.push(Step {
            pile: (0..self.piles.len()).take_while(is_before).count(),
            count: step.count,
            card,
            sum: sum.to_string(),
            tokens: step.tokens.to_string(),
            token: token.to_string(),
            point: point.to_string(),
            place,
            next: next.to_string(),
        });
    }
}

/// "first" to "fourth".
pub const POSITIONS: [&str; 4] = ["first", "second", "third", "fourth"];

pub(crate) fn by_suits(suits: &Suits, row: &[Card], round: u64) -> BySuits {
    let (rules, reading) = (&suits.rules, suits.read(row, round));
    let position = POSITIONS[reading.position];
    let position_reason = match rules.key_position {
        KeyPosition::Fixed(_) => format!("The key always lies {position}."),
        KeyPosition::Round(_) => format!("In round {round} the key lies {position}."),
        KeyPosition::RankSum(_) => {
            let sum = rank_sum(&[row[0], row[1], row[2], row[3]]);
            format!(
                "The four shown ranks add up to {sum}, which leaves {} when divided by 4, so the \
                 key lies {position}.",
                sum % 4
            )
        }
    };
    BySuits {
        key: reading.key,
        hidden: reading.hidden,
        up: rules.direction == Direction::Up,
        path: (1..=reading.step).map(|step| rules.direction.count(reading.key, step)).collect(),
        position: reading.position,
        position_reason,
        others: reading.others,
        sorted: suits.sorted(reading.others),
        sorting: sorting(rules),
        table: rules.table.map(|order| ORDERS[order]),
    }
}

/// How rules sort cards: "by suit (clubs < …), then by rank (ace low)".
pub fn sorting(rules: &crate::Rules) -> String {
    let suits = rules.sorting.suits.map(|suit| playing::SUIT_WORDS[suit]).join(" < ");
    let suit = format!("by suit ({suits})");
    let rank = format!("by rank (ace {})", if rules.sorting.ace_high { "high" } else { "low" });
    if rules.sorting.rank_first {
        format!("{rank}, then {suit}")
    } else {
        format!("{suit}, then {rank}")
    }
}

/// A playing card in short style, for messages.
pub(crate) fn short(card: Card) -> String {
    crate::Deck::standard().name(card, Style::Short)
}
