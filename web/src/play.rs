//! Playing and dealing.

use cheney::{
    Hand, Routine, Style,
    unstable::{
        game::{Game, Round, log_header, log_line},
        routines::routine_info,
        row::Placed,
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    cards::{Answer, Card, Lie},
    fault::Result,
    practice::subject,
    routines::divide,
    setting::{self, Role, Setting, number},
};

/// A larger deck is typed, not tapped.
const MOST_TO_TAP: u64 = 130;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trick {
    /// The name of its routine, if it is built in.
    routine: Option<&'static str>,
    deck: String,
    hand: usize,
    show: usize,
    /// Empty if the deck is too large to tap.
    cards: Vec<Card>,
    /// The deck's first card and its last.
    ends: Vec<Card>,
    by_round: bool,
    /// Whether the hidden card is the spectator's choice, and the last of the hand.
    spectator_chooses: bool,
    lies: Lie,
    /// The lines of the setting's rules that mean nothing to it.
    unused_rules: Vec<String>,
    /// What its statistics are kept under, if it can be practised.
    subject: Option<String>,
    skills: Vec<Skill>,
}

/// A step that can be drilled alone.
#[derive(Serialize, Tsify)]
struct Skill {
    name: &'static str,
    about: String,
}

pub fn describe(setting: Setting) -> Result<Trick> {
    let routine = setting.routine(1)?;
    let (trick, deck) = (routine.trick(), routine.trick().deck());
    let routine_info = routine_info(&routine);
    let card = |index| deck.card(index).map(|card| Card::new(deck, card));
    let count = if deck.size() <= MOST_TO_TAP { deck.size() } else { 0 };
    let is_classic = *trick == cheney::Trick::classic() && routine_info.rules.is_some();
    let [_, unused_rules] = divide(&setting.rules()?.unwrap_or_default(), &routine);
    Ok(Trick {
        routine: routine_info.name.or(is_classic.then_some("classic")),
        deck: deck.size().to_string(),
        hand: trick.hand(),
        show: trick.show(),
        cards: (0..count).filter_map(card).collect(),
        ends: [0, deck.size() - 1].into_iter().filter_map(card).collect(),
        by_round: routine_info.read_options.by_round,
        spectator_chooses: routine_info.read_options.ends_in_choice,
        lies: routine_info.orientations.into(),
        unused_rules,
        subject: routine_info.subject.map(|method| subject(method, routine_info.name)),
        skills: routine_info
            .skills
            .iter()
            .map(|skill| Skill { name: skill.name, about: skill.about.to_string() })
            .collect(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Entered {
    given: Vec<Card>,
    /// Once the cards are enough.
    answer: Option<Answer>,
}

/// Adds typed cards to those given.
pub fn enter(
    setting: Setting,
    role: Role,
    round: u64,
    given: Vec<String>,
    text: String,
) -> Result<Entered> {
    let mut game = Game::new(setting.routine(round)?, role.into());
    game.enter(&given.join(","))?;
    let earlier = game.given().to_vec();
    let finished = game.enter(&text)?;
    let deck = game.trick().deck();
    let cards = match (&finished, role) {
        (None, _) => game.given().to_vec(),
        (Some(round), Role::Magician) => {
            round.answer.seen().into_iter().map(Placed::from).collect()
        }
        (Some(_), Role::Assistant) => {
            earlier.into_iter().chain(deck.read(&text)?.into_iter().map(Placed::from)).collect()
        }
    };
    let answer = finished.map(|round| Answer::new(deck, &round.answer));
    Ok(Entered { given: Card::all(deck, &cards), answer })
}

#[derive(Serialize, Tsify)]
pub struct Dealt {
    hand: Vec<Card>,
    answer: Answer,
    /// Every valid answer.
    all: Vec<Answer>,
}

/// The hands of a seed, each in the next round.
pub fn deal(setting: Setting, seed: String, round: u64, count: u64) -> Result<Vec<Dealt>> {
    let (mut routine, first) = (setting.routine(round)?, setting::round(round)?);
    let trick = routine.trick().clone();
    let deck = trick.deck();
    let hands = (0..count).zip(trick.deal(number(&seed, "the seed")?));
    let dealt = hands.map(|(later, hand)| {
        routine.set_round(first.saturating_add(later));
        let all = routine.assist_all(&hand)?;
        Ok(Dealt {
            hand: Card::all(deck, &hand),
            answer: Answer::new(deck, &all[0]),
            all: all.iter().map(|each| Answer::new(deck, each)).collect(),
        })
    });
    dealt.collect()
}

/// The answer that a row stands for. It has the faces of the face-down cards if the row gives them.
pub fn reveal(routine: &Routine, row: &str) -> Result<cheney::Answer> {
    routine.read_row(row)?;
    let round = Game::new(routine.clone(), Role::Magician.into()).enter(row)?;
    let answer = round.expect("the row is whole").answer;
    let with_faces = || {
        let faces = row.replace(":down", "").replace(":turned", "");
        let cards = [&routine.trick().read_row(&faces).ok()?[..], answer.hidden()].concat();
        let all = routine.assist_all(&Hand::new(cards.clone()).ok()?).ok()?;
        all.into_iter().find(|each| each.cards() == cards && each.seen() == answer.seen())
    };
    Ok(with_faces().unwrap_or(answer))
}

/// A round of an investigation.
#[derive(Deserialize, Tsify)]
pub struct Logged {
    row: String,
    /// The card that was predicted, if any.
    guess: Option<String>,
}

/// Rounds, from round 1, as the command's log, with the predictions in a column on the right.
pub fn log(setting: Setting, rounds: Vec<Logged>) -> Result<String> {
    let trick = setting.routine(1)?.trick().clone();
    let mut csv = log_header(&trick) + ",predicted\r\n";
    for (round, Logged { row, guess }) in (1..).zip(rounds) {
        let answer = reveal(&setting.routine(round)?, &row)?;
        let line = log_line(&trick, &Round { number: setting::round(round)?, answer });
        let guess = guess.and_then(|guess| trick.deck().read(&guess).ok()?.first().copied());
        let guess = guess.map(|card| trick.deck().name(card, Style::Short)).unwrap_or_default();
        csv += &format!("{line},{guess}\r\n");
    }
    Ok(csv)
}
