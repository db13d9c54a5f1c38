//! Text that holds items, such as cards or settings, which each front end words in its own way.
//!
//! A phrase keeps its messages as names and arguments. They are looked up in the catalogue only
//! when a front end asks for the text, so an error that nobody reads costs little.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{
    catalogue::{self, Caption, caption},
    text::grouped,
};

/// Messages, text and items, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase<T>(Vec<Element<T>>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Element<T> {
    Text(String),
    Item(T),
    Message { id: &'static str, arguments: Vec<(&'static str, Argument<T>)> },
}

/// A piece of a phrase whose messages have been looked up.
#[derive(Debug, PartialEq, Eq)]
pub enum Segment<'a, T> {
    /// Words.
    Text(String),
    /// An item, for the front end to word or draw.
    Item(&'a T),
}

/// The phrase of a message in `catalogue/`, with its arguments: `say!(count_words, key, step = 4)`.
///
/// As in a struct's fields, `key` is short for `key = key`. [`Argument`] says what the values can
/// be. It doesn't compile unless the message exists and has exactly these arguments.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // The build makes a struct for each message, with a field for each argument. Building one
        // and taking it apart does nothing, but has the compiler check the names.
        let $crate::catalogue::messages::$id { $($name: ()),* } =
            $crate::catalogue::messages::$id { $($name: ()),* };
        $crate::phrase::Phrase::message(
            stringify!($id),
            vec![$((stringify!($name), $crate::phrase::say!(@value $name $($value)?).into())),*],
        )
    }};
}
pub(crate) use say;

/// English that stays in the code, because only the command prints it. It is like `format!`, but
/// each `{}` takes an item or a phrase. Plain values go by name, as `{step}`.
macro_rules! english {
    (@hole $item:expr) => { $crate::phrase::HOLE };
    ($template:literal $(, $item:expr)* $(,)?) => {
        $crate::phrase::Phrase::fill(
            &format!($template $(, $crate::phrase::english!(@hole $item))*),
            [$($item.into()),*],
        )
    };
}
pub(crate) use english;

/// Marks the place of an item while a text is formatted. No text that is fit to print holds it.
pub(crate) const HOLE: char = '\u{1}';

/// The value of a message's argument. [`say!`] makes one from a number, a [`Grouped`] number, a
/// [`Choice`], a string, an item, a caption or a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument<T> {
    /// A whole number, by which a message can choose its plural.
    Number { digits: String, is_grouped: bool },
    /// The key of one of the message's variants.
    Choice(&'static str),
    /// Something to insert as it is. Fluent never sees it, so a user's text stays text.
    Phrase(Phrase<T>),
}

/// An argument that is a count, written with a separator between its thousands.
pub(crate) struct Grouped<N>(pub(crate) N);

/// An argument that chooses among a message's variants by their keys.
pub(crate) struct Choice(pub(crate) &'static str);

impl<T> Phrase<T> {
    /// A phrase of one message, by its name in the catalogue. Nothing here checks the name or the
    /// arguments, so use [`say!`], which does.
    pub(crate) fn message(id: &'static str, arguments: Vec<(&'static str, Argument<T>)>) -> Self {
        Self(vec![Element::Message { id, arguments }])
    }

    /// A phrase of one item and no text.
    pub(crate) fn item(item: T) -> Self {
        Self(vec![Element::Item(item)])
    }

    /// Text that is the same in every language, such as a sum, a name or a user's own words.
    pub(crate) fn verbatim(text: impl Display) -> Self {
        let text = text.to_string();
        if text.is_empty() { Self::default() } else { Self(vec![Element::Text(text)]) }
    }

    /// Replaces each [`HOLE`] of a text with the next of the items. This is how [`english!`] builds
    /// its phrase.
    pub(crate) fn fill<const N: usize>(text: &str, items: [Self; N]) -> Self {
        let mut phrase = Self::default();
        let mut items = items.into_iter();
        for words in text.splitn(N + 1, HOLE) {
            phrase = phrase.then(Self::verbatim(words)).then(items.next().unwrap_or_default());
        }
        phrase
    }

    /// This phrase and then another, with nothing between them.
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// A list of phrases, with punctuation between them.
    pub(crate) fn join(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &str) -> Self {
        let parts = parts.into_iter().map(Into::into);
        let add = |all: Self, part: Self| all.then(Self::verbatim(separator)).then(part);
        parts.reduce(add).unwrap_or_default()
    }

    /// A paragraph of whole sentences. Empty phrases are left out.
    pub(crate) fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts.into_iter().filter(|part| !part.0.is_empty()), " ")
    }

    /// Whole statements in the lower-case style of errors and diagnoses, with semicolons between
    /// them. Empty phrases are left out.
    pub(crate) fn statements(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts.into_iter().filter(|part| !part.0.is_empty()), "; ")
    }

    /// The same phrase, with each item replaced by a phrase that may hold another kind of item.
    pub(crate) fn replace_items<U>(&self, replace: &impl Fn(&T) -> Phrase<U>) -> Phrase<U> {
        let mut elements = Vec::new();
        for element in &self.0 {
            match element {
                Element::Text(text) => elements.push(Element::Text(text.clone())),
                Element::Item(item) => elements.extend(replace(item).0),
                Element::Message { id, arguments } => {
                    let arguments = arguments
                        .iter()
                        .map(|(name, argument)| (*name, argument.replace_items(replace)));
                    elements.push(Element::Message { id, arguments: arguments.collect() });
                }
            }
        }
        Phrase(elements)
    }

    /// Removes each use of the message with this name, however deep within other messages. An error
    /// drops its asides this way.
    pub(crate) fn remove_message(&mut self, unwanted: &str) {
        self.0.retain(|element| !matches!(element, Element::Message { id, .. } if *id == unwanted));
        for element in &mut self.0 {
            let Element::Message { arguments, .. } = element else { continue };
            for (_, argument) in arguments {
                if let Argument::Phrase(phrase) = argument {
                    phrase.remove_message(unwanted);
                }
            }
        }
    }

    /// Its text and items in order, with its messages looked up.
    pub fn segments(&self) -> Vec<Segment<'_, T>> {
        let mut segments = Vec::new();
        self.write_to(&mut segments);
        segments
    }

    /// Appends the phrase's segments to a list. A message's arguments are phrases too, so this and
    /// `write_message` call each other.
    fn write_to<'a>(&'a self, segments: &mut Vec<Segment<'a, T>>) {
        for element in &self.0 {
            match element {
                Element::Text(text) => write_text(text, segments),
                Element::Item(item) => segments.push(Segment::Item(item)),
                Element::Message { id, arguments } => write_message(id, arguments, segments),
            }
        }
    }

    /// The items in it, in order.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.segments().into_iter().filter_map(|segment| match segment {
            Segment::Item(item) => Some(item),
            Segment::Text(_) => None,
        })
    }

    /// The text, with each item as `word` writes it.
    pub fn worded<W: Display>(&self, word: impl Fn(&T) -> W) -> String {
        let pieces = self.segments().into_iter().map(|segment| match segment {
            Segment::Text(text) => text,
            Segment::Item(item) => word(item).to_string(),
        });
        pieces.collect()
    }
}

/// Appends text to a list of segments. It joins any text just before it, so that no two text
/// segments are neighbours, and none is empty.
fn write_text<T>(text: &str, segments: &mut Vec<Segment<'_, T>>) {
    match segments.last_mut() {
        Some(Segment::Text(last)) => last.push_str(text),
        _ if text.is_empty() => {}
        _ => segments.push(Segment::Text(text.to_owned())),
    }
}

/// Looks a message up, and appends its text and its arguments' segments to a list.
///
/// Fluent knows only strings, so it is given the name of each phrase argument between two holes.
/// When its result is split at the holes, the pieces are text and names in turn.
fn write_message<'a, T>(
    id: &str,
    arguments: &'a [(&'static str, Argument<T>)],
    segments: &mut Vec<Segment<'a, T>>,
) {
    let values = arguments.iter().map(|(name, argument)| (*name, argument.for_fluent(name)));
    let text = catalogue::format(id, Some(&FluentArgs::from_iter(values)));
    let mut pieces = text.split(HOLE);
    while let Some(words) = pieces.next() {
        write_text(words, segments);
        let name = pieces.next();
        let argument = arguments.iter().find(|(own_name, _)| Some(*own_name) == name);
        if let Some((_, Argument::Phrase(phrase))) = argument {
            phrase.write_to(segments);
        }
    }
}

impl<T> Argument<T> {
    /// The part of [`Phrase::replace_items`] for one argument. Only a phrase can hold items, so any
    /// other argument is copied.
    fn replace_items<U>(&self, replace: &impl Fn(&T) -> Phrase<U>) -> Argument<U> {
        match self {
            Self::Number { digits, is_grouped } => {
                Argument::Number { digits: digits.clone(), is_grouped: *is_grouped }
            }
            Self::Choice(key) => Argument::Choice(key),
            Self::Phrase(phrase) => Argument::Phrase(phrase.replace_items(replace)),
        }
    }

    /// The value that Fluent is given for the argument of this name.
    fn for_fluent(&self, name: &str) -> FluentValue<'static> {
        match self {
            Self::Number { digits, is_grouped } => match digits.parse::<u16>() {
                Ok(number) if number < 1000 => number.into(),
                // Fluent's numbers are floats, which round large values, and it doesn't group
                // their digits. So a larger number goes as text, and chooses the default variant.
                _ if *is_grouped => {
                    let separator = caption!(thousands_separator).to_string();
                    grouped(digits).replace(',', &separator).into()
                }
                _ => digits.clone().into(),
            },
            Self::Choice(key) => (*key).into(),
            Self::Phrase(_) => format!("{HOLE}{name}{HOLE}").into(),
        }
    }
}

impl<T> Default for Phrase<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Caption> for Phrase<T> {
    fn from(caption: Caption) -> Self {
        Self::message(caption.id, Vec::new())
    }
}

impl<T> From<Phrase<T>> for Argument<T> {
    fn from(phrase: Phrase<T>) -> Self {
        Self::Phrase(phrase)
    }
}

impl<T> From<Caption> for Argument<T> {
    fn from(caption: Caption) -> Self {
        Self::Phrase(caption.into())
    }
}

impl<T> From<String> for Argument<T> {
    fn from(text: String) -> Self {
        Self::Phrase(Phrase::verbatim(text))
    }
}

impl<T> From<&str> for Argument<T> {
    fn from(text: &str) -> Self {
        Self::Phrase(Phrase::verbatim(text))
    }
}

impl<T> From<Choice> for Argument<T> {
    fn from(Choice(key): Choice) -> Self {
        Self::Choice(key)
    }
}

impl<T, N: Display> From<Grouped<N>> for Argument<T> {
    fn from(Grouped(count): Grouped<N>) -> Self {
        Self::Number { digits: count.to_string(), is_grouped: true }
    }
}

/// Lets each of these integer types be an argument of [`say!`], written without commas.
macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl<T> From<$number> for Argument<T> {
            fn from(number: $number) -> Self {
                Self::Number { digits: number.to_string(), is_grouped: false }
            }
        }
    )*};
}
number_arguments!(i32, u32, u64, u128, usize, std::num::NonZeroU64);
