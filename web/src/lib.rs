//! The library as the page sees it: one function that takes a name and JSON, and returns JSON.
//!
//! Each type that crosses derives `Tsify`, so `web/build` declares it in `generated/core.d.ts`.

mod cards;
mod codebook;
mod explore;
mod fault;
mod lesson;
mod pairing;
mod play;
mod practice;
mod routines;
mod rules;
mod setting;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    explore::{Bound, Cell},
    fault::{Fault, Result},
    lesson::{Lesson, Scene},
    pairing::{Book, Graph, Outcome},
    play::{Dealt, Entered, Logged, Trick},
    practice::{Import, Marked, Progress, Question},
    routines::Listed,
    rules::{Inferred, Preset, Rules},
    setting::{Role, Setting},
};

/// Makes the dispatch and the page's signatures from one list, which the compiler holds to the
/// functions.
macro_rules! calls {
    ($($module:ident::$name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// What the page can call.
        #[derive(Tsify)]
        #[expect(dead_code, reason = "only its declaration is used")]
        struct Calls {
            $($name: fn($($type),*) -> $reply,)*
        }

        fn dispatch(name: &str, arguments: &str) -> Result<String> {
            match name {
                $(stringify!($name) => {
                    let ($($argument,)*): ($($type,)*) = serde_json::from_str(arguments)?;
                    let ok: $reply = $module::$name($($argument),*)?;
                    Ok(serde_json::to_string(&Success { ok })?)
                })*
                _ => Err(format!("there is no function {name}").into()),
            }
        }
    };
}

calls! {
    play::describe(setting: Setting) -> Trick;
    play::enter(setting: Setting, role: Role, round: u64, given: Vec<String>, text: String) -> Entered;
    play::deal(setting: Setting, seed: String, round: u64, count: u64) -> Vec<Dealt>;
    play::log(setting: Setting, rounds: Vec<Logged>) -> String;
    lesson::lesson(setting: Setting, role: Role, round: u64, row: String) -> Lesson;
    lesson::cue(setting: Setting) -> Vec<Scene>;
    practice::start(setting: Setting, role: Role, skill: Option<String>, seed: String, history: String) -> Question;
    practice::ask() -> Question;
    practice::mark(text: String, millis: u64, time: u64) -> Marked;
    practice::import(own: String, other: String) -> Import;
    practice::progress(history: String) -> Progress;
    routines::routines() -> Vec<Listed>;
    rules::presets() -> Vec<Preset>;
    rules::rules(file: String) -> Rules;
    rules::secret(seed: String) -> Rules;
    rules::class_secret(key: String) -> String;
    rules::infer(text: String) -> Inferred;
    explore::bound(setting: Setting) -> Bound;
    explore::map(setting: Setting) -> Vec<Cell>;
    pairing::graph(setting: Setting) -> Option<Graph>;
    pairing::book(setting: Setting, pairs: Vec<(usize, usize)>) -> Book;
    pairing::chain(setting: Setting, pairs: Vec<(usize, usize)>, hand: usize, wanted: Option<usize>) -> Outcome;
    pairing::finish(setting: Setting, pairs: Vec<(usize, usize)>) -> Outcome;
}

#[derive(Serialize)]
struct Success<T> {
    ok: T,
}

#[wasm_bindgen(raw_module = "../app/attachments")]
extern "C" {
    /// The bytes of a file that the page carries.
    fn attachment(name: &str) -> Vec<u8>;
}

#[wasm_bindgen(start)]
fn start() {
    cheney::unstable::search::fetch_plans_by(attachment);
}

/// Calls one of `Calls` with an array of arguments, or `null` for none. The reply is `{"ok": …}`
/// or a `Fault`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str) -> String {
    let failed = |fault: Fault| serde_json::to_string(&fault).unwrap_or_default();
    dispatch(name, arguments).unwrap_or_else(failed)
}
