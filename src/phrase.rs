//! Sentences that hold things, such as cards or settings, which each front end words in its own way.

use std::fmt::Display;

/// A part of a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span<T> {
    /// Words.
    Text(String),
    /// A thing to be worded.
    Item(T),
}

/// Words and things, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase<T>(pub Vec<Span<T>>);

/// Stands for a thing while [`say`] formats. No text that is fit to print holds it.
pub(crate) const HOLE: char = '\u{1}';

/// Like `format!`, but each `{}` takes a thing or a phrase. Plain values go by name, as `{step}`.
macro_rules! say {
    (@hole $item:expr) => { $crate::phrase::HOLE };
    ($template:literal $(, $item:expr)* $(,)?) => {
        $crate::phrase::Phrase::fill(
            &format!($template $(, $crate::phrase::say!(@hole $item))*),
            [$($item.into()),*],
        )
    };
}
pub(crate) use say;

impl<T> Phrase<T> {
    pub(crate) fn item(item: T) -> Self {
        Self(vec![Span::Item(item)])
    }

    pub(crate) fn fill<const N: usize>(text: &str, items: [Self; N]) -> Self {
        let (mut phrase, mut items) = (Self::default(), items.into_iter());
        for words in text.splitn(N + 1, HOLE) {
            phrase = phrase.then(words).then(items.next().unwrap_or_default());
        }
        phrase
    }

    /// This phrase and then another.
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Text(last)), Span::Text(text)) => last.push_str(&text),
                (_, span) => self.0.push(span),
            }
        }
        self
    }

    /// Phrases with a separator between them.
    pub(crate) fn join(parts: impl IntoIterator<Item = impl Into<Self>>, gap: &str) -> Self {
        let parts = parts.into_iter().map(Into::into);
        parts.reduce(|all: Self, part| all.then(gap).then(part)).unwrap_or_default()
    }

    /// The things in it.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(|span| if let Span::Item(item) = span { Some(item) } else { None })
    }

    /// The text, with each thing as `word` has it.
    pub fn worded<W: Display>(&self, word: impl Fn(&T) -> W) -> String {
        let spans = self.0.iter().map(|span| match span {
            Span::Text(text) => text.clone(),
            Span::Item(item) => word(item).to_string(),
        });
        spans.collect()
    }
}

impl<T> Default for Phrase<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<String> for Phrase<T> {
    fn from(text: String) -> Self {
        Self(Vec::from_iter((!text.is_empty()).then_some(Span::Text(text))))
    }
}

impl<T> From<&str> for Phrase<T> {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
