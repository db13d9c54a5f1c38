//! The strategy that a front end's options ask for.

use crate::{
    advice::Key,
    error::{Error, ErrorKind, Result},
    phrase::say,
    plan::Plan,
    rules::Rules,
    search::matching::{Matched, solve},
    strategy::{Method, Player, Strategy},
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
) -> Result<Option<Strategy>> {
    let strategy = match (rules, plan, method) {
        (Some(rules), None, None | Some(Method::Suits)) if *trick == Trick::classic() => {
            Ok(Strategy::by_suits(trick, rules))
        }
        (Some(_), ..) => Err(Error::new(
            ErrorKind::InvalidTrick,
            say!("{} belongs to the suit method", Key::Rules),
        )
        .advise(say!(
            "that method plays 5 of the 52 playing cards, with 4 shown; drop {}",
            Key::Rules
        ))),
        (None, Some(plan), None | Some(Method::Plan)) => Strategy::with_plan(trick, plan),
        (None, Some(_), Some(method)) => {
            let message = say!("{} doesn't go with {}", Key::Plan, Key::Method.is(method));
            Err(Error::new(ErrorKind::InvalidTrick, message).advise("drop one of them"))
        }
        (None, None, Some(Method::Matching)) => {
            let play = |plan| Strategy::of(trick, Method::Matching, Player::General(plan));
            return Ok(solve(trick, go_on)?.map(play));
        }
        (None, None, Some(method)) => Strategy::with_method(trick, method),
        (None, None, None) => Strategy::new(trick),
    };
    strategy.map(Some)
}
