//! The few styles of text.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
/// A right answer.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// A wrong answer.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// What a lesson points at.
const HIGHLIGHT: Style = AnsiColor::Cyan.on_default().bold();

/// Text in brackets and colour if it is highlighted. Other text gets spaces in the place of the
/// brackets, so that the two line up. The brackets still show where there is no colour.
pub fn highlighted_if(is_highlighted: bool, text: &str) -> String {
    if is_highlighted { format!("{HIGHLIGHT}[{text}]{HIGHLIGHT:#}") } else { format!(" {text} ") }
}
