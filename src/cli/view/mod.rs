//! Drawing the library's data as text.

pub mod answer;
pub mod cards;
mod explain_general;
mod explain_suits;
pub mod progress;
pub mod table;

use anstyle::{AnsiColor, Style};
use cheney::{
    Answer, Strategy,
    unstable::{
        Role,
        explain::{Explanation, explain},
    },
};

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const MARK: Style = AnsiColor::Cyan.on_default().bold();

/// The steps from hand to row, or from row to hidden cards.
pub fn explanation(
    strategy: &Strategy,
    answer: &Answer,
    role: Role,
    style: cheney::Style,
) -> String {
    let deck = strategy.trick().deck();
    let steps = match explain(strategy, answer) {
        Explanation::Suits(why) => explain_suits::steps(&why, answer, role, style),
        Explanation::General(why) => explain_general::steps(&why, deck, answer, role, style),
    };
    let steps = steps.iter().enumerate().map(|(at, step)| {
        let mut text = format!("{BOLD}{}. {}{BOLD:#}\n", at + 1, step.title);
        text.extend(wrap(&step.prose, 75).iter().map(|line| format!("   {line}\n")));
        if !step.figure.is_empty() {
            text += "\n";
            text.extend(
                step.figure
                    .lines()
                    .map(|line| format!("      {line}").trim_end().to_owned() + "\n"),
            );
        }
        text
    });
    steps.collect::<Vec<_>>().join("\n")
}

/// The steps from hand to row, or from row to hidden cards, without colour.
pub fn plain_explanation(
    strategy: &Strategy,
    answer: &Answer,
    role: Role,
    style: cheney::Style,
) -> String {
    anstream::adapter::strip_str(&explanation(strategy, answer, role, style)).to_string()
}

/// One numbered part of an explanation.
struct Part {
    title: String,
    prose: String,
    /// Lines that are printed as they are.
    figure: String,
}

impl Part {
    fn new(title: &str, prose: String) -> Self {
        Self { title: title.into(), prose, figure: String::new() }
    }

    fn with(self, figure: String) -> Self {
        Self { figure, ..self }
    }
}

/// Breaks text at spaces into lines of at most `width` characters, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
