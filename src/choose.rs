//! The routine that a front end's options ask for.

use std::sync::Arc;

use crate::{
    advice::Key,
    error::{Error, ErrorKind, Result},
    methods::{codebook::book::Codebook, matching::solve, plan::kinds::Plan},
    parts::matching::solve::Matched,
    phrase::english,
    routine::Routine,
    rules::Rules,
    strategy::{Method, Strategy},
    trick::Trick,
};

/// Refuses options that don't go together. A matching reports to `go_on`, and gives `None` if that
/// answers false.
pub fn choose(
    trick: &Trick,
    rules: Option<&Rules>,
    plan: Option<&Plan>,
    method: Option<Method>,
    go_on: &mut dyn FnMut(Matched) -> bool,
) -> Result<Option<Routine>> {
    let strategy = match (rules, plan, method) {
        (Some(rules), None, None) if *trick == Trick::classic() => Strategy::by_suits(trick, rules),
        (Some(rules), None, Some(Method::Suits)) => Strategy::by_suits(trick, rules),
        (Some(_), ..) => Err(Error::new(
            ErrorKind::InvalidTrick,
            english!("{} belongs to the suit method", Key::Rules),
        )
        .advise(english!(
            "that method plays 5 cards of 52, with 4 shown; drop {}, or give a {}",
            Key::Rules,
            Key::Routine
        ))),
        (None, Some(plan), None | Some(Method::Plan)) => Strategy::with_plan(trick, plan),
        (None, Some(_), Some(method)) => {
            let message = english!("{} doesn't go with {}", Key::Plan, Key::Method.is(method));
            Err(Error::new(ErrorKind::InvalidTrick, message).advise("drop one of them"))
        }
        (None, None, Some(Method::Matching)) => {
            let play = |plan| Strategy::by_plan(trick, Method::Matching, &plan).into();
            return Ok(solve(trick, go_on)?.map(play));
        }
        (None, None, Some(method)) => Strategy::with_method(trick, method),
        (None, None, None) => Strategy::new(trick),
    };
    Ok(Some(strategy?.into()))
}

/// The routine that plays by a codebook, if that is whole.
pub fn play_by(book: Codebook) -> Option<Routine> {
    book.is_whole().then(|| Routine::of(&book.trick().clone(), "codebook", Arc::new(book)))
}
