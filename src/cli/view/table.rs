//! Cells in aligned columns.

use cheney::unstable::text::grouped;
use unicode_width::UnicodeWidthStr;

/// The columns that text takes. Styles take none.
fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(str::width).sum()
}

/// The first `left` columns are aligned left and the rest right, two spaces apart.
pub fn table(rows: &[Vec<String>], left: usize) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |at: usize| rows.iter().filter_map(|row| Some(width(row.get(at)?))).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(at, (cell, room))| {
            let padding = " ".repeat(room - width(cell));
            if at < left { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Latex,
}

/// A heading and rows of our own words and numbers, which need no escaping. A short row ends in
/// empty cells.
pub fn formatted(rows: &[Vec<String>], format: Format) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let with = |comma: &str| {
        let cell = |cell: &String| match cell.bytes().all(|byte| byte.is_ascii_digit()) {
            true => grouped(cell).replace(',', comma),
            false => cell.clone(),
        };
        let padded = |row: &Vec<String>| {
            (0..columns).map(|at| row.get(at).map(cell).unwrap_or_default()).collect()
        };
        rows.iter().map(padded).collect::<Vec<Vec<String>>>()
    };
    match format {
        Format::Text => table(&with(","), 0),
        Format::Csv => with("").iter().map(|row| row.join(",")).collect::<Vec<_>>().join("\n"),
        Format::Latex => {
            let mut lines: Vec<_> =
                with("{,}").iter().map(|row| row.join(" & ") + r" \\").collect();
            lines.insert(1, r"\hline".into());
            format!(
                "\\begin{{tabular}}{{{}}}\n{}\n\\end{{tabular}}",
                "r".repeat(columns),
                lines.join("\n")
            )
        }
    }
}
