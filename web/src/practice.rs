//! The practice session in progress, and statistics.

use std::{cell::RefCell, num::NonZeroU64};

use cheney::{
    Style,
    unstable::{
        Role,
        practice::{Drill, History, Question, Skill},
    },
};
use serde_json::json;

use crate::{
    Fault, Result,
    setting::{Setting, answer, faces, number},
};

thread_local!(static SESSION: RefCell<Option<(Drill, Question)>> = const { RefCell::new(None) });

fn history(text: &str) -> History {
    let mut history = History::default();
    text.lines().for_each(|line| history.line(line));
    history
}

fn with_session(action: impl FnOnce(&mut Drill, &mut Question) -> Result) -> Result {
    SESSION.with_borrow_mut(|session| match session {
        Some((drill, question)) => action(drill, question),
        None => Err(Fault("no practice has started".into())),
    })
}

fn show(question: &Question) -> serde_json::Value {
    let cards = faces(question.strategy.trick().deck(), &question.cards);
    json!({ "cards": cards, "prompt": question.prompt, "round": question.round, "form": question.form() })
}

/// Returns the first question.
pub fn start(
    (setting, role, skill, seed, earlier): (Setting, Role, Option<Skill>, String, String),
) -> Result {
    let strategy = setting.strategy(NonZeroU64::MIN)?;
    let mut drill = Drill::new(strategy, role, skill, number(&seed, "the seed")?, Style::Symbols)?;
    history(&earlier).records.iter().for_each(|record| drill.remember(record));
    let question = drill.ask()?;
    let shown = show(&question);
    SESSION.set(Some((drill, question)));
    Ok(shown)
}

pub fn ask() -> Result {
    with_session(|drill, question| {
        *question = drill.ask()?;
        Ok(show(question))
    })
}

pub fn mark((text, millis, time): (String, u64, u64)) -> Result {
    with_session(|drill, question| {
        let miss = question.mark(&text)?;
        Ok(json!({
            "line": drill.record(question, miss.as_ref(), millis, time).line(),
            "miss": miss.map(|miss| miss.to_string()),
            "solution": question.solution(),
            "answer": answer(question.strategy.trick().deck(), &question.answer),
        }))
    })
}

pub fn progress((text,): (String,)) -> Result {
    let history = history(&text);
    let unread = history.damaged + history.newer;
    Ok(json!({ "rows": history.progress(), "records": history.records, "unread": unread }))
}
