//! The library's wording, which lives in the Fluent files of `catalogue/`.
//!
//! This module looks a message up and fills in its arguments. The rest of the library names
//! messages through [`say!`](crate::phrase::say) and [`caption!`].
//!
//! Messages are looked up in the *spoken language*. That is English, except inside a call of
//! [`speaking`]. So code that builds a phrase never needs to know who will read it.

use std::{borrow::Cow, cell::Cell, fmt, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use self::messages::TEXTS;

/// What `build/catalogue.rs` makes of the Fluent files.
#[expect(non_camel_case_types, reason = "each struct has the name of its message")]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

type Bundle = FluentBundle<FluentResource>;

/// The index of English in [`TEXTS`].
const ENGLISH: usize = 0;

/// The messages of each language in [`TEXTS`]. A text is parsed when the first of its messages is
/// needed, so a run that prints only cards is spared.
static BUNDLES: [OnceLock<Bundle>; TEXTS.len()] = [const { OnceLock::new() }; _];

thread_local! {
    /// The spoken language, as an index into [`TEXTS`].
    static SPOKEN: Cell<usize> = const { Cell::new(ENGLISH) };
}

/// Goes back to the language that was spoken before, when it is dropped.
struct EarlierLanguage(usize);

impl Drop for EarlierLanguage {
    fn drop(&mut self) {
        SPOKEN.set(self.0);
    }
}

/// Runs an action, during which this thread speaks the language with this code.
pub(crate) fn speaking<T>(code: &str, action: impl FnOnce() -> T) -> T {
    let _earlier = EarlierLanguage(SPOKEN.replace(index_of(code)));
    action()
}

/// The code of the spoken language.
pub(crate) fn spoken_code() -> &'static str {
    TEXTS[SPOKEN.get()].code
}

/// Gives a language its messages, in a build that leaves them out. It has no effect once a message
/// has been looked up in that language.
pub(crate) fn install(code: &str, text: String) {
    let language = index_of(code);
    BUNDLES[language].get_or_init(|| parse(code, text));
}

/// A language's index in [`TEXTS`]. One that has no folder in the catalogue speaks English.
fn index_of(code: &str) -> usize {
    TEXTS.iter().position(|text| text.code == code).unwrap_or(ENGLISH)
}

/// The messages of the language with this index.
fn bundle(language: usize) -> &'static Bundle {
    let text = &TEXTS[language];
    BUNDLES[language].get_or_init(|| parse(text.code, text.messages.to_owned()))
}

fn parse(code: &str, text: String) -> Bundle {
    let resource = FluentResource::try_new(text);
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    bundle.add_resource_overriding(resource.expect("the build has parsed the same text"));
    // Fluent would put invisible marks round each argument, for right-to-left scripts.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(join_lines));
    bundle
}

/// Turns line breaks into spaces. A message is wrapped in its file to be easy to read there, and is
/// one paragraph when shown.
fn join_lines(text: &str) -> Cow<'_, str> {
    text.replace('\n', " ").into()
}

/// The text of a message, in the spoken language, or in English if that language lacks it. The
/// compiler has checked that it exists and has these arguments.
pub(crate) fn format(id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let text_in = |language| {
        let bundle = bundle(language);
        let pattern = bundle.get_message(id)?.value()?;
        let mut ignored_errors = Vec::new();
        Some(bundle.format_pattern(pattern, arguments, &mut ignored_errors).into_owned())
    };
    let text = text_in(SPOKEN.get()).or_else(|| text_in(ENGLISH));
    text.expect("the build makes a struct only for a message that has an English text")
}

/// A message that has no arguments, such as the name of a mistake. It displays in the spoken
/// language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Caption {
    pub(crate) id: &'static str,
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format(self.id, None))
    }
}

#[cfg(feature = "page")]
impl serde::Serialize for Caption {
    /// The page is sent the caption's text, and not its name in the catalogue.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The [`Caption`] of this name. Unlike [`say!`](crate::phrase::say), it can stand in a constant.
macro_rules! caption {
    ($id:ident) => {{
        // This line does nothing, but compiles only if the message exists and has no arguments.
        let $crate::catalogue::messages::$id {} = $crate::catalogue::messages::$id {};
        $crate::catalogue::Caption { id: stringify!($id) }
    }};
}
pub(crate) use caption;
