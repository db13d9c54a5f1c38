//! Turns the library's Fluent files into Rust, so that the compiler checks each use of a message.
//!
//! The message `count_words = { $hidden } is { $step } up` becomes
//! `struct count_words { hidden: (), step: () }`, and `say!` makes one of those for each use. An
//! unknown message is then an unknown type, a missing argument is a missing field, and a message
//! that nothing uses is dead code.

use std::{collections::BTreeSet, error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser, serializer,
};

const FOLDER: &str = "catalogue/en/library";

/// A struct for each message, and the constant `ENGLISH` with the text of them all.
pub fn code() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = fs::read_dir(FOLDER)?.map(|file| file.map(|file| file.path()));
    let mut paths: Vec<PathBuf> = files.collect::<Result<_, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();

    let mut code = String::new();
    let mut english = String::new();
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].matches('\n').count() + 1;
            format!("{}, line {line}: {}", path.display(), errors[0])
        })?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or(format!("the message {id} has no text"))?;
            let mut arguments = BTreeSet::new();
            add_arguments(pattern, &mut arguments).map_err(|error| format!("{id}: {error}"))?;
            let fields = Vec::from_iter(arguments.iter().map(|name| format!("pub {name}: ()")));
            writeln!(code, "pub struct {id} {{ {} }}", fields.join(", "))?;
        }
        // This leaves the comments out.
        english += &serializer::serialize(&resource);
    }
    writeln!(code, "pub const ENGLISH: &str = {english:?};")?;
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
