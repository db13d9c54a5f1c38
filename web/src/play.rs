//! Playing and dealing, and the log of the rounds played.

use cheney::{
    Deck, Hand, Routine, Style,
    unstable::{
        Role,
        diagnose::{Diagnosis, second_guesses},
        game::{Game, Round, log_header, log_line},
        page_wording::{NumberField, error_text, within_routine},
        practice::Skill,
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    cards::{Answer, Card, Span},
    describe::routine_name,
    fault::Result,
    numbers::{FIRST_ROUND, read_number, round_number},
    setting::Setting,
};

/// A round, after some more cards have been entered.
#[derive(Serialize, Tsify)]
pub struct Entered {
    /// All the cards so far, in the order in which they were given.
    given: Vec<Card>,
    /// The computer's answer, once the cards are enough.
    answer: Option<Answer>,
    /// Why there is no answer although the cards are enough: no hand leads to such a row.
    impossible: Option<String>,
}

/// Adds the cards of `text` to those already `given`, and plays the round if they are enough.
/// `role` is the computer's, so the cards are a hand for the assistant and a row for the magician.
/// Nothing is kept between calls, which is why the page sends the earlier cards again.
pub fn enter(
    setting: Setting,
    role: Role,
    round: u64,
    given: Vec<String>,
    text: String,
) -> Result<Entered> {
    let mut game = Game::new(setting.routine(round)?, role);
    game.enter(&given.join(","))?;
    let added = game.read(&text).map_err(|error| match routine_name(game.routine()) {
        Some(name) => within_routine(error, name),
        None => error,
    })?;
    let deck = game.trick().deck().clone();
    let given = Card::all(&deck, &[game.given(), &added].concat());
    Ok(match game.enter(&text) {
        Ok(round) => {
            let answer = round.map(|round| Answer::new(&deck, &round.answer));
            Entered { given, answer, impossible: None }
        }
        // The cards have been read already, so only the row as a whole can be at fault.
        Err(error) => Entered { given, answer: None, impossible: Some(error_text(&error)) },
    })
}

/// Cards that the assistant may have meant, if those that the row names are wrong.
#[derive(Serialize, Tsify)]
pub struct Guess {
    hidden: Vec<Card>,
    /// Each mistake that would have led from those cards to the row.
    causes: Vec<Cause>,
}

/// One of the assistant's mistakes.
#[derive(Serialize, Tsify)]
pub struct Cause {
    diagnosis: Vec<Span>,
    /// The skill to drill, if the mistake is in one.
    skill: Option<Skill>,
}

/// The magician's second guesses for a row, the likeliest first.
pub fn guesses(setting: Setting, round: u64, row: String) -> Result<Vec<Guess>> {
    let routine = setting.routine(round)?;
    let deck = routine.trick().deck();
    let cause = |diagnosis: &Diagnosis| Cause {
        diagnosis: Span::all(deck, &diagnosis.words()),
        skill: diagnosis.mistake.skill,
    };
    let guesses = second_guesses(&routine, &routine.read_row(&row)?);
    Ok(guesses
        .iter()
        .map(|guess| Guess {
            hidden: Card::all(deck, &guess.hidden),
            causes: guess.diagnoses.iter().map(cause).collect(),
        })
        .collect())
}

/// A random hand, and how it is played.
#[derive(Serialize, Tsify)]
pub struct Dealt {
    hand: Vec<Card>,
    /// The answer that the computer would give as the assistant.
    answer: Answer,
}

/// Deals the first `count` hands of a seed, and plays them. The first is played in `round`, and
/// each of the others one round later than the hand before it.
pub fn deal(setting: Setting, seed: String, round: u64, count: u64) -> Result<Vec<Dealt>> {
    let mut routine = setting.routine(round)?;
    let first_round = round_number(round)?;
    let seed = read_number(&seed, NumberField::Seed)?;
    let trick = routine.trick().clone();
    let deck = trick.deck();
    let mut dealt = Vec::new();
    for (rounds_later, hand) in (0..count).zip(trick.deal(seed)) {
        routine.set_round(first_round.saturating_add(rounds_later));
        let answer = Answer::new(deck, &routine.assist(&hand)?);
        dealt.push(Dealt { hand: Card::all(deck, &hand), answer });
    }
    Ok(dealt)
}

/// The answer that the text of a row stands for: the row, with the hidden cards that the magician
/// finds from it. It has the faces of the face-down cards only if the text gives them.
pub fn answer_of_row(routine: &Routine, row: &str) -> Result<cheney::Answer> {
    // A game would wait for the rest of a short row, so such a row is refused first.
    routine.read_row(row)?;
    let round = Game::new(routine.clone(), Role::Magician).enter(row)?;
    let revealed = round.expect("the row is whole").answer;
    Ok(with_all_faces(routine, row, &revealed).unwrap_or(revealed))
}

/// The assistant's answer that the magician sees as `revealed`. It is `None` unless the text of the
/// row names every face, as `8D:down` does and `XX` doesn't, and the assistant could lay those
/// cards.
fn with_all_faces(
    routine: &Routine,
    row: &str,
    revealed: &cheney::Answer,
) -> Option<cheney::Answer> {
    let without_marks = row.replace(":down", "").replace(":turned", "");
    let shown = routine.trick().read_row(&without_marks).ok()?;
    let cards = [&shown[..], revealed.hidden()].concat();
    let hand = Hand::new(cards.clone()).ok()?;
    let answers = routine.assist_all(&hand).ok()?;
    answers.into_iter().find(|answer| answer.cards() == cards && answer.seen() == revealed.seen())
}

/// A round from the page's Investigate view, where students see rows and predict the hidden card.
#[derive(Deserialize, Tsify)]
pub struct Logged {
    row: String,
    /// The card that was predicted, if any.
    guess: Option<String>,
}

/// The rounds as a CSV file to download, numbered from 1. It has the columns of the command's log,
/// and then one for the predictions.
pub fn log(setting: Setting, rounds: Vec<Logged>) -> Result<String> {
    let trick = setting.routine(FIRST_ROUND)?.trick().clone();
    let mut csv = log_header(&trick) + ",predicted\r\n";
    for (number, Logged { row, guess }) in (FIRST_ROUND..).zip(rounds) {
        let answer = answer_of_row(&setting.routine(number)?, &row)?;
        let line = log_line(&trick, &Round { number: round_number(number)?, answer });
        let predicted = guess.and_then(|text| short_name(trick.deck(), &text)).unwrap_or_default();
        csv += &format!("{line},{predicted}\r\n");
    }
    Ok(csv)
}

/// The short name of the first card in a text, if the text can be read.
fn short_name(deck: &Deck, text: &str) -> Option<String> {
    let cards = deck.read(text).ok()?;
    Some(deck.name(*cards.first()?, Style::Short))
}
