//! Cells in aligned columns.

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
