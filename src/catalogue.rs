//! The library's wording, which lives in the Fluent files of `catalogue/`.
//!
//! This module looks a message up and fills in its arguments. The rest of the library names
//! messages through [`say!`](crate::phrase::say) and [`caption!`].

use std::{borrow::Cow, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// What `build/catalogue.rs` makes of the English files.
#[expect(non_camel_case_types, reason = "each struct has the name of its message")]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// The files are parsed when the first message is needed, so a run that prints only cards is
/// spared.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(messages::ENGLISH.to_owned());
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.add_resource_overriding(resource.expect("the build has parsed the same text"));
    // Fluent would put invisible marks round each argument, for right-to-left scripts.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(join_lines));
    bundle
});

/// Turns line breaks into spaces. A message is wrapped in its file to be easy to read there, and is
/// one paragraph when shown.
fn join_lines(text: &str) -> Cow<'_, str> {
    text.replace('\n', " ").into()
}

/// The text of a message. The compiler has checked that it exists and has these arguments.
pub(crate) fn format(id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let pattern = pattern.expect("the build makes a struct only for a message that has a text");
    let mut ignored_errors = Vec::new();
    BUNDLE.format_pattern(pattern, arguments, &mut ignored_errors).into_owned()
}

/// A message that has no arguments, such as the name of a mistake. It displays in English.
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
