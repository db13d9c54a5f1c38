//! The language that the page is in.

use std::cell::Cell;

use cheney::unstable::Language;

use crate::fault::Result;

thread_local! {
    static PAGE_LANGUAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// The language of every reply's words and cards, in which typed cards are read too.
pub fn page_language() -> Language {
    PAGE_LANGUAGE.get()
}

/// Changes the language for all later calls. `messages` are the library's messages in it, as Fluent
/// text. The WebAssembly has only the English ones, so that it starts sooner.
pub fn set_language(code: String, messages: Option<String>) -> Result<()> {
    let language: Language = code.parse()?;
    if let Some(messages) = messages {
        language.install_messages(messages);
    }
    PAGE_LANGUAGE.set(language);
    Ok(())
}
