//! Cards with names of their own, which may hold spaces and punctuation.

use super::{
    cells,
    found::{Expect, Found, Miss, two_readings},
    words::{Span, trim},
};
use crate::{
    cards::{Card, Deck, names::Names},
    chars::{is_blank, is_delimiter, is_wrapping},
    error::{Error, ErrorKind},
    limits,
    text::quoted,
};

/// A word, or a quoted text. A name is a run of units from one cell.
struct Unit {
    span: Span,
    cell: usize,
}

pub(super) fn scan(
    deck: &Deck,
    names: &Names,
    text: &str,
    spans: &[Span],
    expect: Expect,
) -> Result<Found, Miss> {
    let cells = filled_cells(names, text, spans);
    // Cells that are each a name need no second thought, unless the line is just one cell.
    let whole = cells.iter().map(|cell| Some((find(names, &text[cell.clone()])?, cell.clone())));
    if let Some(found) = whole.collect::<Option<Found>>()
        && (cells.len() != 1 || expect.allows(1))
    {
        return Ok(found);
    }
    let units = units(names, text, &cells);
    let readings = Readings::new(names, text, &units, cells.len() > 1);
    let all = readings.ends.last().map_or(&[][..], Vec::as_slice);
    let mut fitting = (0..all.len()).filter(|&way| expect.allows(all[way].count));
    match (fitting.next(), fitting.next()) {
        (Some(first), Some(second)) => {
            let both = [first, second].map(|way| readings.found(&units, way));
            let span = units[0].span.start..units[units.len() - 1].span.end.max(units[0].span.end);
            Err(two_readings(deck, [&both[0], &both[1]], span).into())
        }
        (Some(only), None) => Ok(readings.found(&units, only)),
        _ if !all.is_empty() => Ok(readings.found(&units, 0)),
        _ => Err(Miss::NotAName),
    }
}

/// Says why a text that [`scan`] missed is no list of names. Looking for a near name is slow.
pub(super) fn not_a_name(names: &Names, text: &str, spans: &[Span]) -> Error {
    let cells = filled_cells(names, text, spans);
    let units = units(names, text, &cells);
    Readings::new(names, text, &units, cells.len() > 1).failure(names, text, &units)
}

/// The cells that hold more than punctuation. A quoted cell that is no name may be a whole list.
fn filled_cells(names: &Names, text: &str, spans: &[Span]) -> Vec<Span> {
    let split = |span: Span| {
        let mut cells = Vec::new();
        cells::split(text, span, is_delimiter, &mut cells);
        cells
    };
    let is_name = |cell: &Span| find(names, &text[cell.clone()]).is_some();
    // A name with a comma needs no quotes where it stands alone, unless its parts are names too.
    let parts = |span: &Span| match split(span.clone()) {
        parts if parts.len() > 1 && !parts.iter().all(is_name) && is_name(span) => {
            vec![span.clone()]
        }
        parts => parts,
    };
    let mut cells: Vec<Span> = spans.iter().flat_map(parts).collect();
    cells = (cells.into_iter())
        .flat_map(|cell| match cells::quoted_length(&text[cell.clone()]) == Some(cell.len()) {
            true if !is_name(&cell) => split(cell.start + 1..cell.end - 1),
            _ => vec![cell],
        })
        .collect();
    cells.retain(|cell| is_name(cell) || !text[cell.clone()].chars().all(is_decoration));
    cells
}

fn is_decoration(c: char) -> bool {
    is_blank(c) || is_wrapping(c) || c == '.'
}

/// The card with this name, taking off as little of the quotes, brackets and full stop as it can.
fn find(names: &Names, text: &str) -> Option<Card> {
    if text.len() > 8 * limits::NAME_CHARS {
        return None;
    }
    let lead = text.char_indices().take_while(|&(_, c)| is_decoration(c) && c != '.').take(4);
    let starts = [0].into_iter().chain(lead.map(|(at, c)| at + c.len_utf8()));
    let trail = text.char_indices().rev().take_while(|&(_, c)| is_decoration(c)).take(5);
    let ends = [text.len()].into_iter().chain(trail.map(|(at, _)| at));
    let mut parts =
        starts.flat_map(|start| ends.clone().filter_map(move |end| text.get(start..end)));
    parts.find_map(|part| {
        let name = cells::unquote(part);
        // A log puts an apostrophe before a name that a spreadsheet would run as a formula.
        names
            .find(&name)
            .or_else(|| names.find(part))
            .or_else(|| names.find(name.strip_prefix('\'')?))
    })
}

fn units(names: &Names, text: &str, cells: &[Span]) -> Vec<Unit> {
    let mut units = Vec::new();
    for (cell, span) in cells.iter().enumerate() {
        let (mut rest, mut may_quote) = (trim(text, span.clone(), is_blank), true);
        while !rest.is_empty() {
            let word = &text[rest.clone()];
            let quote = if may_quote { cells::quoted_length(word) } else { None };
            may_quote &= quote.is_some() || !word.starts_with('"');
            let from = quote.unwrap_or(0);
            let end = rest.start
                + word[from..].find(char::is_whitespace).map_or(word.len(), |at| from + at);
            let word = &text[rest.start..end];
            let is_bracket = word.chars().all(|c| "[]()".contains(c)) && names.find(word).is_none();
            if !is_bracket {
                units.push(Unit { span: rest.start..end, cell });
            }
            rest = trim(text, end..rest.end, is_blank);
        }
    }
    units
}

/// One way to read the units up to some point: its last name, and the way before that.
#[derive(Clone, Copy)]
struct Way {
    count: usize,
    card: Card,
    from: usize,
    way_before: usize,
}

/// For each point between units, the ways to read up to it: at most two for each number of cards.
struct Readings {
    ends: Vec<Vec<Way>>,
}

impl Readings {
    /// With `whole_cells`, a cell that is a name is not also read as several.
    fn new(names: &Names, text: &str, units: &[Unit], whole_cells: bool) -> Self {
        let mut ends = vec![Vec::new(); units.len() + 1];
        ends[0].push(Way { count: 0, card: Card(0), from: 0, way_before: 0 });
        for from in 0..units.len() {
            if ends[from].is_empty() {
                continue;
            }
            let in_cell =
                |at: usize| units.get(at).is_some_and(|unit| unit.cell == units[from].cell);
            let length = (from..).take_while(|&at| in_cell(at)).take(names.longest).count();
            for end in (from + 1..=from + length).rev() {
                let name = &text[units[from].span.start..units[end - 1].span.end];
                let Some(card) = find(names, name) else { continue };
                let (before, after) = ends.split_at_mut(end);
                for (way_before, way) in before[from].iter().enumerate() {
                    // Past the largest hand, one count stands for all, to bound the work.
                    let count = (way.count + 1).min(limits::HAND + 1);
                    if after[0].iter().filter(|way| way.count == count).count() < 2 {
                        after[0].push(Way { count, card, from, way_before });
                    }
                }
                if whole_cells && !in_cell(end) && (from == 0 || !in_cell(from - 1)) {
                    break;
                }
            }
        }
        Self { ends }
    }

    fn found(&self, units: &[Unit], mut way: usize) -> Found {
        let (mut found, mut end) = (Found::new(), units.len());
        while end > 0 {
            let Way { card, from, way_before, .. } = self.ends[end][way];
            found.push((card, units[from].span.start..units[end - 1].span.end));
            (end, way) = (from, way_before);
        }
        found.reverse();
        found
    }

    /// Names the text at which every reading stops.
    fn failure(&self, names: &Names, text: &str, units: &[Unit]) -> Error {
        let stop = self.ends.iter().rposition(|ways| !ways.is_empty()).unwrap_or(0);
        let rest = units[stop..].iter().take_while(|unit| unit.cell == units[stop].cell);
        let spans = rest.take(names.longest).map(|unit| units[stop].span.start..unit.span.end);
        let spans: Vec<Span> = spans.map(|span| trim(text, span, is_wrapping)).collect();
        let slip =
            spans.iter().rev().find_map(|span| Some((span, names.nearest(&text[span.clone()])?)));
        let (span, help) = match slip {
            Some((span, name)) => (span.clone(), format!("did you mean {}?", quoted(name))),
            None => {
                (units[stop].span.clone(), "write each name in full, as the deck has it".into())
            }
        };
        let message = format!("{} is not in this deck", quoted(&text[span.clone()]));
        Error::new(ErrorKind::UnknownCard, message).at(span).advise(help)
    }
}

/// Among the first words of some text, each run that is a name or a slip for one (`None`), with its
/// length in words; and the number of words.
fn runs(
    names: &Names,
    text: &str,
    span: Span,
    is_slip: impl Fn(&str) -> bool,
) -> (Vec<(Option<Card>, Span, usize)>, usize) {
    let cells = filled_cells(names, text, std::slice::from_ref(&span));
    let mut units = units(names, text, &cells);
    units.truncate(100);
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < units.len() {
        let span = |length: usize| units[at].span.start..units[at + length - 1].span.end;
        let lengths = || (1..=names.longest.min(units.len() - at)).rev();
        let whole = lengths().find_map(|n| Some((Some(find(names, &text[span(n)])?), span(n), n)));
        let slip = || lengths().find(|&n| is_slip(&text[span(n)])).map(|n| (None, span(n), n));
        let run = whole.or_else(slip);
        at += run.as_ref().map_or(1, |(_, _, length)| *length);
        runs.extend(run);
    }
    (runs, units.len())
}

/// The names among other words.
pub(super) fn find_among_words(names: &Names, text: &str, span: Span) -> Found {
    let (runs, _) = runs(names, text, span, |_| false);
    runs.into_iter().filter_map(|(card, span, _)| Some((card?, span))).collect()
}

/// How many of a line's words are in names or slips for them, and how many words it has.
pub(super) fn count_near(names: &Names, text: &str) -> (usize, usize) {
    let (runs, words) = runs(names, text, 0..text.len(), |name| names.nearest(name).is_some());
    (runs.iter().map(|(_, _, length)| length).sum(), words)
}
