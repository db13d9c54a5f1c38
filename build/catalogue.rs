//! Turns the library's Fluent files into Rust, so that the compiler checks each use of a message.
//!
//! The message `count_words = { $hidden } is { $step } up` becomes
//! `struct count_words { hidden: (), step: () }`, and `say!` makes one of those for each use. An
//! unknown message is then an unknown type, a missing argument is a missing field, and a message
//! that nothing uses is dead code.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, io, path::PathBuf};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser, serializer,
};

const FOLDER: &str = "catalogue";
const ENGLISH: &str = "en";

/// A struct for each message, and the table `TEXTS`, which has each language's messages with
/// English first.
///
/// Only the front ends can choose a language, so the library alone has no translation in it. Nor
/// has a build with its data apart, which is given the one that it needs when it runs.
pub fn code(is_data_apart: bool) -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let has_translations = env::var_os("CARGO_FEATURE_UNSTABLE").is_some() && !is_data_apart;
    let english = read_messages(ENGLISH)?;
    let mut code = structs(&english)?;

    let mut texts = vec![format!("Text {{ code: {ENGLISH:?}, messages: {english:?} }}")];
    for language in translated_languages()? {
        let messages = if has_translations { read_messages(&language)? } else { String::new() };
        texts.push(format!("Text {{ code: {language:?}, messages: {messages:?} }}"));
    }
    writeln!(code, "pub struct Text {{ pub code: &'static str, pub messages: &'static str }}")?;
    writeln!(code, "pub static TEXTS: [Text; {}] = [{}];", texts.len(), texts.join(", "))?;
    Ok(code)
}

/// The codes of the languages other than English, which are the names of the catalogue's folders.
fn translated_languages() -> io::Result<Vec<String>> {
    let folders = paths_in(FOLDER)?.into_iter().filter(|path| path.is_dir());
    let codes = folders.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    Ok(codes.filter(|code| code != ENGLISH).collect())
}

/// What a folder holds, in the order of the names.
fn paths_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

/// All the library's messages in one language, as one Fluent text without comments.
fn read_messages(language: &str) -> Result<String, Box<dyn Error>> {
    let mut paths = paths_in(&format!("{FOLDER}/{language}/library"))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    let mut messages = String::new();
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].matches('\n').count() + 1;
            format!("{}, line {line}: {}", path.display(), errors[0])
        })?;
        messages += &serializer::serialize(&resource);
    }
    Ok(messages)
}

/// A struct for each message of a Fluent text, with a field for each argument.
fn structs(messages: &str) -> Result<String, Box<dyn Error>> {
    let resource = parser::parse_runtime(messages).map_err(|(_, errors)| errors[0].to_string())?;
    let mut code = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.as_ref().ok_or(format!("the message {id} has no text"))?;
        let mut arguments = BTreeSet::new();
        add_arguments(pattern, &mut arguments).map_err(|error| format!("{id}: {error}"))?;
        let fields = Vec::from_iter(arguments.iter().map(|name| format!("pub {name}: ()")));
        writeln!(code, "pub struct {id} {{ {} }}", fields.join(", "))?;
    }
    Ok(code)
}

/// Adds the names of the arguments that a message's text uses.
fn add_arguments<'a>(
    pattern: &Pattern<&'a str>,
    names: &mut BTreeSet<&'a str>,
) -> Result<(), &'static str> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(value) } => {
                names.extend(argument(value)?);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(argument(selector)?);
                for variant in variants {
                    add_arguments(&variant.value, names)?;
                }
            }
        }
    }
    Ok(())
}

/// The argument that stands between braces, or `None` for quoted text. Fluent's other expressions
/// are refused, since nothing would check them.
fn argument<'a>(value: &InlineExpression<&'a str>) -> Result<Option<&'a str>, &'static str> {
    match value {
        InlineExpression::VariableReference { id } => Ok(Some(id.name)),
        InlineExpression::StringLiteral { .. } => Ok(None),
        _ => Err("only an $argument or quoted text may stand between braces"),
    }
}
