//! The routine that a front end's options ask for.

use std::sync::Arc;

use crate::{
    advice::SettingName,
    error::{Error, ErrorKind, Result},
    methods::{codebook::book::Codebook, matching::solve, plan::kinds::Plan, variant},
    parts::matching::solve::MatchingProgress,
    phrase::say,
    routine::Routine,
    rules::Rules,
    strategy::{Method, Strategy},
    trick::{Trick, variant::Variant},
};

/// The routine for a trick and the options given with it. It fails if they don't go together.
///
/// Solving a matching can take long, so its progress is reported to `go_on`. If that returns false,
/// the solver stops and the result is `None`.
pub fn choose(
    trick: &Trick,
    rules: Option<&Rules>,
    plan: Option<&Plan>,
    method: Option<Method>,
    go_on: &mut dyn FnMut(MatchingProgress) -> bool,
) -> Result<Option<Routine>> {
    if trick.variant != Variant::PLAIN {
        return choose_for_variant(trick, rules, plan, method, go_on);
    }
    let strategy = match (rules, plan, method) {
        (Some(rules), None, None) if *trick == Trick::classic() => {
            Strategy::by_suits(trick, rules)?
        }
        (Some(rules), None, Some(Method::Suits)) => Strategy::by_suits(trick, rules)?,
        (Some(_), _, _) => return Err(rules_without_suit_method()),
        (None, Some(plan), None | Some(Method::Plan)) => Strategy::with_plan(trick, plan)?,
        (None, Some(_), Some(method)) => return Err(plan_with_other_method(method)),
        (None, None, Some(Method::Matching)) => {
            let Some(plan) = solve(trick, go_on)? else { return Ok(None) };
            Strategy::by_plan(trick, Method::Matching, &plan)
        }
        (None, None, Some(method)) => Strategy::with_method(trick, method)?,
        (None, None, None) => Strategy::new(trick)?,
    };
    Ok(Some(strategy.into()))
}

/// The routine that plays a trick when no option is given.
pub fn default_routine(trick: &Trick) -> Result<Routine> {
    if trick.variant == Variant::PLAIN {
        return Ok(Strategy::new(trick)?.into());
    }
    Ok(Routine::of(trick, Method::Variant.name(), variant::scheme(trick)?))
}

/// Like [`choose`], for a variant. That has its own method, in which a matching may take the
/// ladder's place. Rules, plans and the other methods are for the plain trick.
fn choose_for_variant(
    trick: &Trick,
    rules: Option<&Rules>,
    plan: Option<&Plan>,
    method: Option<Method>,
    go_on: &mut dyn FnMut(MatchingProgress) -> bool,
) -> Result<Option<Routine>> {
    if rules.is_some() {
        return Err(trick.variant.refusal(SettingName::Rules));
    }
    if plan.is_some() {
        return Err(trick.variant.refusal(SettingName::Plan));
    }
    let method = method.unwrap_or(Method::Variant);
    let scheme = match method {
        Method::Variant => Some(variant::scheme(trick)?),
        Method::Matching => variant::by_matching(trick, go_on)?,
        _ => {
            let advice =
                say!(strategy_play_with, settings = SettingName::Method.is(Method::Variant));
            return Err(trick.variant.refusal(SettingName::Method.is(method)).advise(advice));
        }
    };
    Ok(scheme.map(|scheme| Routine::of(trick, method.name(), scheme)))
}

/// The error for rules that are given with a plan, another method or another trick. Among the
/// methods for any trick, only the suit method has rules.
fn rules_without_suit_method() -> Error {
    let message = say!(strategy_rules_need_suit_method, rules = SettingName::Rules);
    let advice = say!(
        strategy_rules_need_suit_method_advice,
        rules = SettingName::Rules,
        routine = SettingName::Routine
    );
    Error::new(ErrorKind::InvalidTrick, message).advise(advice)
}

/// The error for a plan that is given together with a method that wouldn't use it.
fn plan_with_other_method(method: Method) -> Error {
    let message = say!(
        strategy_plan_with_other_method,
        plan = SettingName::Plan,
        method = SettingName::Method.is(method)
    );
    Error::new(ErrorKind::InvalidTrick, message)
        .advise(say!(strategy_plan_with_other_method_advice))
}

/// The routine that plays by a codebook, which is a user's own table of hands and rows. `None`
/// unless the codebook is a strategy: every hand has a row of its own cards, and no two hands share
/// one.
pub fn play_by(book: Codebook) -> Option<Routine> {
    if !book.is_whole() {
        return None;
    }
    let trick = book.trick().clone();
    Some(Routine::of(&trick, "codebook", Arc::new(book)))
}
