//! What `cheney practice` says between its questions, in the spoken language.

use super::question::Form;
use crate::{
    advice::SettingsPhrase,
    catalogue::{Caption, caption},
    interface::{Role, Skill},
    phrase::{Choice, say},
};

/// Tells a learner at a terminal that there is help.
pub const OFFER_OF_HELP: Caption = caption!(drill_offer_help);
/// The first line of the help.
pub const HELP_START: Caption = caption!(drill_help_start);
/// Each word that can be typed in the place of an answer, and what it does.
pub const HELP_LINES: [(&str, Caption); 5] = [
    ("hint", caption!(drill_help_hint)),
    ("cue", caption!(drill_help_cue)),
    ("explain", caption!(drill_help_explain)),
    ("skip", caption!(drill_help_skip)),
    ("quit", caption!(drill_help_quit)),
];
/// The last line of the help.
pub const HELP_END: Caption = caption!(drill_help_end);
/// The reply to `hint` once every hint has been given.
pub const NO_MORE_HINTS: Caption = caption!(drill_no_more_hints);
/// The reply to `explain` during the first question.
pub const NOTHING_TO_EXPLAIN: Caption = caption!(drill_nothing_to_explain);
/// The verdict on a right answer.
pub const RIGHT: Caption = caption!(drill_right);
/// The verdict on a wrong answer.
pub const WRONG: Caption = caption!(drill_wrong);

fn text(phrase: SettingsPhrase) -> String {
    phrase.to_string()
}

/// "You are the magician."
pub fn your_role(role: Role) -> String {
    text(say!(drill_your_role, role = role.choice()))
}

/// "Today's practice, as the magician"
pub fn todays_title(role: Role) -> String {
    text(say!(drill_today_title, role = role.choice()))
}

/// A part of today's practice, with the number of its questions.
pub fn part(title: String, count: usize) -> String {
    text(say!(drill_part, title, count))
}

/// "3 of 10", with the round if that matters.
pub fn question_number(number: u64, count: u64, round: Option<u64>) -> String {
    match round {
        Some(round) => text(say!(drill_number_in_round, number, count, round)),
        None => text(say!(drill_number, number, count)),
    }
}

/// How to type a card's orientation, if an answer of this form may need one. Only an answer that
/// lays cards from those on the table can.
pub fn how_to_mark(form: Form) -> Option<String> {
    let Form::FromTable { lies: allowed, .. } = form else { return None };
    let marks = match (allowed.down, allowed.turned) {
        (true, true) => "both",
        (true, false) => "down",
        (false, true) => "turned",
        (false, false) => return None,
    };
    Some(text(say!(drill_how_to_mark, marks = Choice(marks))))
}

/// The time of an answer, to the nearest tenth of a second: "4.2 s".
pub fn answer_time(millis: u64) -> String {
    let all_tenths = millis.saturating_add(50) / 100;
    text(say!(drill_time, seconds = all_tenths / 10, tenths = all_tenths % 10))
}

/// What is said after a right answer. `verdict` is [`RIGHT`], in the terminal's colours.
pub fn after_right(verdict: String, millis: u64, was_helped: bool) -> String {
    let time = answer_time(millis);
    if was_helped {
        return text(say!(drill_after_helped, verdict, time));
    }
    text(say!(drill_after_right, verdict, time))
}

/// What is said after a wrong answer. `verdict` is [`WRONG`], in the terminal's colours.
pub fn after_wrong(verdict: String, millis: u64, solution: String) -> String {
    text(say!(drill_after_wrong, verdict, time = answer_time(millis), solution))
}

/// What is said after a question is skipped.
pub fn after_skip(solution: String) -> String {
    text(say!(drill_after_skip, solution))
}

/// How many of a session's answers were right, and their median time.
pub fn score(right: usize, count: usize, median_millis: u64) -> String {
    text(say!(drill_score, right, count, time = answer_time(median_millis)))
}

/// The advice to drill a skill.
pub fn drill_weakest(skill: Skill) -> String {
    text(say!(drill_weakest, skill = skill.name))
}
