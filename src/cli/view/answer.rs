//! An answer as `assist` and `reveal` print it.

use cheney::{Answer, Strategy};
use serde_json::json;

use super::{Role, explanation, plain_explanation};
use crate::cli::{
    options::{JsonOption, StyleOption},
    output::{Output, json_cards},
};

#[derive(clap::Args)]
pub struct AnswerOptions {
    /// Show the steps
    #[arg(long, help_heading = "Output")]
    explain: bool,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,
}

/// Which of an answer's cards its plain line has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    Row,
    Hidden,
}

impl AnswerOptions {
    pub fn check(&self, strategy: &Strategy) {
        self.style.check(strategy.trick().deck());
    }

    pub fn is_json(&self) -> bool {
        self.format.json
    }

    #[inline]
    pub fn print(
        &self,
        strategy: &Strategy,
        line: usize,
        answer: &Answer,
        part: Part,
        output: &mut Output,
    ) {
        let (deck, style) = (strategy.trick().deck(), self.style.get());
        let role = if part == Part::Hidden { Role::Magician } else { Role::Assistant };
        if self.format.json {
            let mut object =
                json!({ "line": line, "shown": json_cards(deck, answer.shown(), style) });
            if part != Part::Row {
                object["hidden"] = json_cards(deck, answer.hidden(), style);
            }
            if self.explain {
                object["explanation"] = plain_explanation(strategy, answer, role, style).into();
            }
            return output.line(object);
        }
        let cards = match part {
            Part::Whole => answer.cards(),
            Part::Row => answer.shown(),
            Part::Hidden => answer.hidden(),
        };
        output.cards(deck, cards, style);
        if self.explain {
            output.line(format_args!("\n{}", explanation(strategy, answer, role, style)));
        }
    }
}
