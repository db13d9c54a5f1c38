//! The library as the page sees it: one function that takes a name and JSON, and returns JSON.
//!
//! Each type that crosses to the page derives `Tsify`, so `web/build` declares it in
//! `generated/core.d.ts`. The names of those types and of their fields are the page's too.
//!
//! This crate holds no wording. What it says for itself is in the library's `page_wording`.

mod cards;
mod coaching;
mod codebook;
mod course;
mod describe;
mod explore;
mod fault;
mod infer;
mod language;
mod lesson;
mod marking;
mod numbers;
mod pairing;
mod play;
mod practice;
mod question;
mod routines;
mod rules;
mod set_up;
mod setting;
mod statistics;
mod worksheet;

use cheney::unstable::page_wording::Refusal;
use cheney::unstable::{
    Role,
    coaching::Now,
    game::Level,
    practice::{Effort, Import},
    teaching::Excerpt,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    cards::Card,
    coaching::{SessionSummary, Today},
    course::{Chapter, Observation, Stage},
    describe::Trick,
    explore::{Bound, Cell},
    fault::Result,
    infer::Inferred,
    lesson::{Lesson, Scene},
    marking::Marking,
    pairing::{Book, Graph, Outcome},
    play::{Dealt, Entered, Guess, Logged},
    practice::{Asked, Finished},
    question::Marked,
    routines::Listed,
    rules::{Preset, Rules, Secret},
    setting::Setting,
    statistics::Progress,
    worksheet::Worksheets,
};

/// From one list of signatures, makes the function `dispatch` and the type `Calls`, which tells
/// TypeScript what it can call. The compiler checks each signature against its function.
macro_rules! calls {
    ($($module:ident::$name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// What the page can call.
        #[derive(Tsify)]
        #[expect(dead_code, reason = "only its declaration is used")]
        struct Calls {
            $($name: fn($($type),*) -> $reply,)*
        }

        /// Calls the function of this name with JSON arguments, and returns its reply as JSON.
        fn dispatch(name: &str, arguments: &str) -> Result<String> {
            match name {
                $(stringify!($name) => {
                    let ($($argument,)*): ($($type,)*) = serde_json::from_str(arguments)?;
                    let ok: $reply = $module::$name($($argument),*)?;
                    Ok(serde_json::to_string(&Success { ok })?)
                })*
                _ => Err(Refusal::UnknownFunction(name).into()),
            }
        }
    };
}

// Each function returns a `Result` of the type shown, even if it can't fail, so that the macro can
// treat them all alike.
calls! {
    language::set_language(code: String, messages: Option<String>) -> ();
    describe::describe(setting: Setting) -> Trick;
    play::enter(setting: Setting, role: Role, round: u64, given: Vec<String>, text: String) -> Entered;
    play::guesses(setting: Setting, round: u64, row: String) -> Vec<Guess>;
    play::deal(setting: Setting, seed: String, round: u64, count: u64) -> Vec<Dealt>;
    play::log(setting: Setting, rounds: Vec<Logged>) -> String;
    lesson::lesson(setting: Setting, role: Role, round: u64, row: String) -> Lesson;
    lesson::cue(setting: Setting) -> Vec<Scene>;
    course::chapters(setting: Setting) -> Vec<Chapter>;
    course::stage(setting: Setting, chapter: usize, index: usize) -> Stage;
    course::try_stage(setting: Setting, chapter: usize, index: usize, text: Option<String>) -> Marked;
    course::observe(setting: Setting, chapter: usize, index: usize, tries: Vec<String>) -> Observation;
    course::examples(setting: Setting, seed: String) -> Vec<Vec<Card>>;
    coaching::today(setting: Setting, role: Role, history: String, now: Now) -> Today;
    practice::start_free(setting: Setting, role: Role, skill: Option<String>, seed: String, history: String) -> ();
    practice::start_today(setting: Setting, role: Role, seed: String, history: String, now: Now) -> ();
    practice::ask() -> Option<Asked>;
    practice::mark(text: String, effort: Effort) -> Finished;
    practice::skip(effort: Effort) -> Finished;
    practice::summary(now: Now) -> Option<SessionSummary>;
    statistics::import(own: String, other: String) -> Import;
    statistics::progress(history: String) -> Progress;
    routines::routines() -> Vec<Listed>;
    rules::presets() -> Vec<Preset>;
    rules::rules(file: String) -> Rules;
    rules::secret(code: String) -> Secret;
    rules::new_secret(level: Level, number: u64) -> Secret;
    rules::class_secret(key: String, level: Level) -> Secret;
    worksheet::worksheets(setting: Setting, first: String, count: usize) -> Worksheets;
    marking::marking(setting: Setting, sheet: String, table: String) -> Marking;
    marking::correct(table: String, excerpt: Excerpt, text: String) -> String;
    infer::infer(text: String) -> Inferred;
    explore::bound(setting: Setting) -> Bound;
    explore::map(setting: Setting) -> Vec<Cell>;
    pairing::graph(setting: Setting) -> Option<Graph>;
    pairing::book(setting: Setting, pairs: Vec<(usize, usize)>) -> Book;
    pairing::chain(setting: Setting, pairs: Vec<(usize, usize)>, hand: usize, wanted: Option<usize>) -> Outcome;
    pairing::finish(setting: Setting, pairs: Vec<(usize, usize)>) -> Outcome;
}

/// The reply to a call that didn't fail.
#[derive(Serialize)]
struct Success<T> {
    ok: T,
}

#[wasm_bindgen(raw_module = "../app/attachments")]
extern "C" {
    /// The bytes of a file that is embedded in the page, which are empty if there is no such file.
    /// `web/app/attachments.ts` defines this function.
    fn attachment(name: &str) -> Vec<u8>;
}

/// Runs once, when the WebAssembly is loaded. The built-in plans are not compiled into it, so this
/// tells the library to fetch each one from the page when it is first needed.
#[wasm_bindgen(start)]
fn start() {
    cheney::unstable::search::fetch_plans_by(attachment);
}

/// The page's only way in, which `web/app/core.ts` wraps. `name` is one of the functions listed in
/// `calls!`, and `arguments` is a JSON array, or `null` for none. The reply is the JSON of `{"ok":
/// …}` or of a `Fault`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str) -> String {
    language::page_language().speak(|| match dispatch(name, arguments) {
        Ok(reply) => reply,
        Err(fault) => serde_json::to_string(&fault).unwrap_or_default(),
    })
}
