//! Cells in aligned columns.

use cheney::unstable::text::grouped;
use unicode_width::UnicodeWidthStr;

/// Which side of its column each cell keeps to.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
    /// The first column holds labels, on the left, and the others numbers, on the right.
    LabelsLeft,
}

/// A row of cells from their texts.
pub fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

/// Rows of cells in columns that are two spaces apart. The rows may differ in length.
pub fn table(rows: &[Vec<String>], align: Align) -> String {
    let mut widths = vec![0; column_count(rows)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = visible_width(cell).max(*width);
        }
    }
    let lines: Vec<String> = rows.iter().map(|row| aligned_line(row, &widths, align)).collect();
    lines.join("\n")
}

/// The length of the longest row.
fn column_count(rows: &[Vec<String>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// How wide a text is on a terminal. The codes for styles take no room.
fn visible_width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(str::width).sum()
}

/// One row, with each cell padded to the width of its column.
fn aligned_line(row: &[String], widths: &[usize], align: Align) -> String {
    let mut padded_cells = Vec::new();
    for (column, cell) in row.iter().enumerate() {
        let padding = " ".repeat(widths[column] - visible_width(cell));
        padded_cells.push(match (align, column) {
            (Align::Left, _) | (Align::LabelsLeft, 0) => format!("{cell}{padding}"),
            _ => format!("{padding}{cell}"),
        });
    }
    padded_cells.join("  ").trim_end().to_owned()
}

// The values of `cheney bound --table --format`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TableFormat {
    Text,
    Csv,
    Latex,
}

/// A table whose first row is its heading. Nothing is escaped, so the cells must be our own words
/// and numbers. A short row ends in empty cells.
pub fn number_table(rows: &[Vec<String>], format: TableFormat) -> String {
    match format {
        TableFormat::Text => table(&full_rows(rows, ","), Align::Right),
        TableFormat::Csv => {
            let lines: Vec<String> = full_rows(rows, "").iter().map(|row| row.join(",")).collect();
            lines.join("\n")
        }
        // In LaTeX's mathematics, a comma without braces is followed by a space.
        TableFormat::Latex => latex_tabular(&full_rows(rows, "{,}")),
    }
}

/// The rows, padded to one length, with this separator between the thousands of each number.
fn full_rows(rows: &[Vec<String>], thousands_separator: &str) -> Vec<Vec<String>> {
    let columns = column_count(rows);
    let mut rows = rows.to_vec();
    for row in &mut rows {
        row.resize(columns, String::new());
        for cell in row {
            if is_digits(cell) {
                *cell = grouped(&cell).replace(',', thousands_separator);
            }
        }
    }
    rows
}

/// Whether a cell holds a whole number, or nothing.
pub fn is_digits(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// The rows as a LaTeX `tabular` of right-aligned columns, with a rule below the heading.
fn latex_tabular(rows: &[Vec<String>]) -> String {
    let mut lines = vec![format!(r"\begin{{tabular}}{{{}}}", "r".repeat(column_count(rows)))];
    for (index, row) in rows.iter().enumerate() {
        lines.push(row.join(" & ") + r" \\");
        if index == 0 {
            lines.push(r"\hline".into());
        }
    }
    lines.push(r"\end{tabular}".into());
    lines.join("\n")
}
