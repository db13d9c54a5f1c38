//! The problem of writing both roles by any method, as a package with two passes.
//!
//! The judge runs a contestant's program as the assistant, and then again as the magician. In
//! between, the output's validator writes the rows afresh and shuffles them. The cards are always
//! the numbers from 1 up, whatever the deck.

use super::{Package, PackageFile, as_lines, counted, filled, uuid, with_mistake, with_settings};
use crate::{
    cards::{Answer, Card, Deck, Hand},
    error::{Error, ErrorKind, Result},
    interface::ends_of_deck,
    phrase::english,
    strategy::Strategy,
    text::grouped,
    trick::{Trick, impossible::require_possible},
};

/// A test has at most this many cards in all its hands, so that a large hand means fewer cases.
const MOST_CARDS: usize = 50_000;

const SAMPLE_CASES: usize = 2;

/// The sample is the same in every package for a trick, and tells nothing of the secret seed.
const SAMPLE_SEED: u64 = 1;

const RANDOM_TESTS: usize = 3;

/// The files of a problem that asks for both roles of this trick. `seed` deals the secret tests.
/// Fails unless the trick is possible, and has one hidden card.
pub fn pair_package(trick: &Trick, seed: u64) -> Result<Vec<PackageFile>> {
    trick.variant.require_plain(english!("a package"))?;
    if trick.show() + 1 != trick.hand() {
        let message = english!("a package for a pair is only for a trick with one hidden card");
        return Err(Error::new(ErrorKind::InvalidTrick, message));
    }
    require_possible(trick)?;
    let trick = &Trick::new(Deck::numbered(trick.deck().size(), 1)?, trick.hand(), trick.show())?;
    let most_cases = (MOST_CARDS / trick.hand()).max(SAMPLE_CASES);
    let mut package = Package::default();

    let sample: Vec<Hand> = trick.deal(SAMPLE_SEED).take(SAMPLE_CASES).collect();
    let strategy = Strategy::new(trick)?;
    let answers = sample.iter().map(|hand| strategy.assist(hand)).collect::<Result<Vec<_>>>()?;
    add_test(&mut package, "sample/1", &sample);
    package.add("data/sample/1.interaction", &interaction(&sample, &answers));
    let secret_tests = secret_tests(trick, seed, most_cases);
    for (number, (name, hands)) in (1..).zip(&secret_tests) {
        add_test(&mut package, &format!("secret/{number}-{name}"), hands);
    }

    let texts = [
        ("deck", grouped(trick.deck().size())),
        ("hand size", grouped(trick.hand())),
        ("row size", grouped(trick.show())),
        ("most", grouped(most_cases)),
        ("hand", numbers(&sample[0])),
        ("row", numbers(answers[0].shown())),
        ("hidden", numbers(answers[0].hidden())),
    ];
    package.add("statement/problem.en.md", &filled(include_str!("statement.md"), &texts));
    let settings = [
        ("DECK", trick.deck().size().to_string()),
        ("HAND", trick.hand().to_string()),
        ("MOST_CASES", most_cases.to_string()),
    ];
    let input_validator = with_settings(include_str!("check_hands.py"), &settings);
    package.add("input_validators/check_hands.py", &input_validator);
    package.add("output_validator/check_passes.py", include_str!("check_passes.py"));
    add_solutions(&mut package, secret_tests.iter().flat_map(|(_, hands)| hands));
    package.add("attachments/starter.py", include_str!("starter/starter.py"));
    package.add("attachments/Starter.java", include_str!("starter/Starter.java"));
    package.add("attachments/starter.cpp", include_str!("starter/starter.cpp"));
    let texts = [("uuid", uuid(&package, seed))];
    package.add("problem.yaml", &filled(include_str!("problem.yaml"), &texts));
    Ok(package.0)
}

/// The secret tests, each with its name. The first hands in order differ in few cards, so an
/// assistant is most likely to give two of those the same row. In a small trick they are all the
/// hands there are.
fn secret_tests(trick: &Trick, seed: u64, most_cases: usize) -> Vec<(&'static str, Vec<Hand>)> {
    let mut edge_cases = ends_of_deck(trick);
    edge_cases.truncate(most_cases);
    let in_order: Vec<Hand> = trick.all_hands().take(most_cases).collect();
    let has_more_hands = in_order.len() == most_cases;
    // A small trick needs random hands only for the order of their cards.
    let (random_tests, size) =
        if has_more_hands { (RANDOM_TESTS, most_cases) } else { (1, in_order.len()) };
    let mut tests = vec![("edge-cases", edge_cases), ("in-order", in_order)];
    let mut dealt = trick.deal(seed);
    for _ in 0..random_tests {
        tests.push(("random", dealt.by_ref().take(size).collect()));
    }
    tests
}

/// Adds the input of a test's first pass. The format demands an answer file too, but any method is
/// right, so the validator doesn't read it.
fn add_test(package: &mut Package, name: &str, hands: &[Hand]) {
    package.add(format!("data/{name}.in"), &assistants_input(hands));
    package
        .add(format!("data/{name}.ans"), "any rows from which the magician names the hidden cards");
}

fn assistants_input(hands: &[Hand]) -> String {
    format!("assistant\n{}", counted(&Vec::from_iter(hands.iter().map(|hand| numbers(hand)))))
}

/// Both passes of the sample, as the statement shows them: `<` marks input, and `>` output. The
/// magician gets the rows in reverse, to show that their order can change.
fn interaction(hands: &[Hand], answers: &[Answer]) -> String {
    let marked = |mark, text: String| as_lines(text.lines().map(|line| format!("{mark}{line}")));
    let mut rows = Vec::from_iter(answers.iter().map(|answer| numbers(answer.shown())));
    let first_pass = marked('<', assistants_input(hands)) + &marked('>', as_lines(&rows));
    rows.reverse();
    let hidden = as_lines(answers.iter().rev().map(|answer| numbers(answer.hidden())));
    let second_pass = marked('<', format!("magician\n{}", counted(&rows))) + &marked('>', hidden);
    format!("{first_pass}---\n{second_pass}")
}

/// Cards as numbers from 1, with spaces between them.
fn numbers(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().map(|card| (card.0 + 1).to_string())).join(" ")
}

/// Adds the accepted solution, and copies of it that each make one common mistake.
fn add_solutions<'a>(package: &mut Package, mut secret_hands: impl Iterator<Item = &'a Hand>) {
    let solution = include_str!("solution.py");
    package.add("submissions/accepted/solution.py", solution);
    let mut add_wrong = |name: &str, mistake: &str, right: &str, wrong: &str| {
        let program = with_mistake(mistake, &solution.replace(right, wrong));
        package.add(format!("submissions/wrong_answer/{name}.py"), &program);
    };
    let mistake = "it prints the cards as if they were numbered from 0";
    add_wrong("off_by_one", mistake, "card + 1 for", "card for");

    // The solution hides a hand's lowest card if the hand's size divides its sum. Only some other
    // hand shows this mistake, and the smallest tricks have none.
    let hides_higher_card = |hand: &Hand| {
        hand.iter().map(|card| u128::from(card.0)).sum::<u128>() % hand.len() as u128 != 0
    };
    if secret_hands.any(hides_higher_card) {
        let mistake = "its magician forgets to skip the cards that are in the row";
        add_wrong("no_skipping", mistake, "hidden += 1", "pass");
    }
}
