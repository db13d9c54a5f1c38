//! The library as the page sees it: one function that takes a name and JSON, and returns JSON.
//! `app/core.ts` declares the types of the other side.

mod explore;
mod play;
mod practice;
mod rules;
mod setting;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// A message for the person.
struct Fault(String);

impl From<cheney::Error> for Fault {
    fn from(error: cheney::Error) -> Self {
        Self(error.to_string())
    }
}

type Result<T = Value> = std::result::Result<T, Fault>;

/// Calls a function by name. The reply is `{"ok": …}` or `{"error": "…"}`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str) -> String {
    fn with<A: DeserializeOwned>(arguments: &str, function: fn(A) -> Result) -> Result {
        function(serde_json::from_str(arguments).map_err(|error| Fault(error.to_string()))?)
    }
    let reply = match name {
        "describe" => with(arguments, play::describe),
        "enter" => with(arguments, play::enter),
        "deal" => with(arguments, play::deal),
        "explain" => with(arguments, play::explain),
        "log" => with(arguments, play::log),
        "startDrill" => with(arguments, practice::start),
        "ask" => practice::ask(),
        "mark" => with(arguments, practice::mark),
        "progress" => with(arguments, practice::progress),
        "presets" => rules::presets(),
        "rules" => with(arguments, rules::read),
        "secret" => with(arguments, rules::secret),
        "infer" => with(arguments, rules::infer),
        "decode" => with(arguments, rules::decode),
        "bound" => with(arguments, explore::bound),
        "map" => with(arguments, explore::map),
        "graph" => with(arguments, explore::graph),
        _ => Err(Fault(format!("there is no function {name}"))),
    };
    reply
        .map_or_else(|Fault(error)| json!({ "error": error }), |value| json!({ "ok": value }))
        .to_string()
}
