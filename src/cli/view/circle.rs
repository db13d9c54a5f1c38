//! A circle of cards, with a count along it. This one counts two steps from the 2 to the 4:
//!
//! ```text
//!             1
//!   6                  [2] key: start here
//!   5                  [3] step 1
//!            [4] step 2: hidden
//! ```

use std::f64::consts::TAU;

use cheney::unstable::figure_wording::count_label;
use unicode_width::UnicodeWidthStr;

use super::{
    colours::highlighted_if,
    table::{Align, table},
};

/// A larger circle is drawn as a list of the cards that the count passes.
const LARGEST_RING: usize = 26;

/// Half the ring's width, in columns.
const RADIUS: usize = 12;

/// The columns to the left of the ring that are kept for labels.
const LABEL_ROOM: usize = 18;

/// Draws the names clockwise from the top. `path` has the indices of the names that the count
/// passes, from the key to the hidden card.
pub fn draw(names: &[String], path: &[usize]) -> String {
    let circle = Circle { names, path };
    if names.len() > LARGEST_RING { circle.as_list() } else { circle.as_ring() }
}

/// The arguments of [`draw`]. Every index in the methods below is an index into `names`.
struct Circle<'a> {
    names: &'a [String],
    path: &'a [usize],
}

impl Circle<'_> {
    /// Only the cards that the count passes, one a line, each with its label.
    fn as_list(&self) -> String {
        let row = |&index: &usize| vec![self.names[index].clone(), self.label(index)];
        let rows: Vec<_> = self.path.iter().map(row).collect();
        table(&rows, Align::Left)
    }

    /// Each line has a card of the right half and its mirror image in the left half. The top card
    /// is alone on its line, and so is the bottom one if the number of cards is even.
    fn as_ring(&self) -> String {
        let widest_name = self.names.iter().map(|name| name.width()).max().unwrap_or(0);
        let centre = LABEL_ROOM + widest_name + RADIUS;
        let mut lines = vec![self.line_of_one(0, centre)];
        for right in 1..=self.names.len() / 2 {
            let left = self.names.len() - right;
            if left == right {
                lines.push(self.line_of_one(right, centre));
            } else {
                lines.push(self.line_of_two(left, right, centre));
            }
        }
        lines.join("\n")
    }

    /// A line whose one name is centred on the column `centre`.
    fn line_of_one(&self, index: usize, centre: usize) -> String {
        // The extra column is for the bracket or space before the name.
        let indent = " ".repeat(centre - self.names[index].width() / 2 - 1);
        format!("{indent}{} {}", self.marked_name(index), self.label(index))
    }

    /// A line whose left name ends as far before the column `centre` as the right name starts after
    /// it. The labels are on the outside.
    fn line_of_two(&self, left: usize, right: usize, centre: usize) -> String {
        let angle = TAU * right as f64 / self.names.len() as f64;
        // The least half width keeps two names near the top or the bottom from touching.
        let half_width = ((angle.sin() * RADIUS as f64).round() as usize).max(2);
        let left_label = self.label(left);
        let left_width = left_label.width() + 1 + self.names[left].width();
        let indent = " ".repeat((centre - half_width).saturating_sub(left_width));
        // Between the names lie `2 * half_width - 1` columns, two of which hold their brackets.
        let gap = " ".repeat(2 * half_width - 3);
        let left_side = format!("{left_label} {}", self.marked_name(left));
        let right_side = format!("{} {}", self.marked_name(right), self.label(right));
        format!("{indent}{left_side}{gap}{right_side}")
    }

    /// A card's name, in brackets if the count passes it, and otherwise between spaces.
    fn marked_name(&self, index: usize) -> String {
        highlighted_if(self.path.contains(&index), &self.names[index])
    }

    /// What the count says at this card. A card that it doesn't pass has an empty label.
    fn label(&self, index: usize) -> String {
        let step = self.path.iter().position(|&passed| passed == index);
        step.map(|step| count_label(step, self.path.len() - 1)).unwrap_or_default()
    }
}
