//! Circles and a table as a routine file gives them, and the proof that they work for every hand.

use std::ops::Range;

use super::{
    pattern::{Pattern, Slot},
    roles::Signals,
};
use crate::{
    cards::{Card, Deck, Style, names::Names},
    error::{Error, ErrorKind, Result},
    interface::Recipe,
    limits,
    read::{Expect, marks::has_mark, read_line},
    rules::{
        KeyPosition, ORDERS, Rules, SORTING_KEYS,
        toml::{Value, fault, whole_number},
    },
    text::{grouped, plural, quoted},
    trick::Trick,
};

type Span = Range<usize>;

pub(super) fn read(recipe: &Recipe<'_>) -> Result<(Trick, Signals)> {
    let required = |key: &str, example: &str| {
        recipe.get(key).ok_or_else(|| {
            fault(0..0, format!("the method `signals` needs `{key}`"))
                .advise(format!("for example, {key} = {example}"))
        })
    };
    let circles = required("circles", r#"["AC 2C 3C", "AD 2D 3D"]"#)?;
    let table = required("table", r#"["K L H", "K H L"]"#)?;
    let mut outsiders = match recipe.get("outsiders") {
        None => Vec::new(),
        Some(value) => {
            let wrong =
                || fault(value.span(), r#"`outsiders` gives each its pattern: { AS = "- - -" }"#);
            let all = value.get_ref().as_table().ok_or_else(wrong)?.iter();
            all.map(|(card, pattern)| (&**card.get_ref(), card.span(), pattern)).collect()
        }
    };
    outsiders.sort_by_key(|(_, span, _)| span.start);
    let is_by_rules =
        table.get_ref().as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("rules"));
    let written =
        if is_by_rules { &[] } else { list(table, r#"`table` lists patterns, or is "rules""#)? };
    if written.len() + outsiders.len() > limits::PATTERNS {
        return Err(too_large(table.span(), limits::PATTERNS, "patterns"));
    }
    let (deck, mut groups) =
        cards(circles, outsiders.iter().map(|(name, span, _)| (*name, span.clone())))?;
    let alone = groups.split_off(groups.len() - outsiders.len());
    let tables: Vec<Vec<Pattern>> = match is_by_rules {
        true => (0..4).map(|position| by_rules(&recipe.rules, position)).collect(),
        false => vec![written.iter().map(|value| pattern(value, true)).collect::<Result<_>>()?],
    };
    let own = alone
        .iter()
        .zip(&outsiders)
        .map(|(cards, (_, _, value))| Ok((cards[0], pattern(value, false)?)));
    let own: Vec<_> = own.collect::<Result<_>>()?;

    let spans = |step: usize| written.get(step).unwrap_or(table).span();
    for patterns in tables
        .iter()
        .enumerate()
        .filter(|&(at, _)| !is_by_rules || recipe.rules.key_position.takes(at))
    {
        let steps = patterns.1.iter().enumerate().map(|(step, pattern)| (pattern, spans(step)));
        let others =
            own.iter().zip(&outsiders).map(|((_, pattern), (_, _, value))| (pattern, value.span()));
        tell_apart(&steps.chain(others).collect::<Vec<_>>())?;
    }
    let mut keys = vec!["direction", "pair_choice"];
    keys.extend(SORTING_KEYS.iter().filter(|_| deck.is_playing_cards()));
    keys.extend(["table", "key_position"].iter().filter(|_| is_by_rules));
    if is_by_rules
        && !deck.is_playing_cards()
        && matches!(recipe.rules.key_position, KeyPosition::RankSum(_))
    {
        return Err(fault(table.span(), "`rank_sum` needs playing cards, which have ranks"));
    }
    let show = tables[0][0].slots.len();
    let trick = Trick::new(deck.clone(), show + 1, show)
        .map_err(|error| error.of_kind(ErrorKind::InvalidRoutine).at(circles.span()))?;
    let signals = Signals::new(deck, recipe.rules.clone(), keys, groups, own, tables);
    require_pair(&signals).map_err(|error| error.at(circles.span()))?;
    Ok((trick, signals))
}

fn too_large(span: Span, most: usize, what: &str) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format!("a routine of signals has at most {} {what}", grouped(most)),
    )
    .at(span)
}

/// The items of an array that has some.
fn list<'a>(value: &'a Value<'a>, should: &str) -> Result<&'a [Value<'a>]> {
    let items =
        value.get_ref().as_array().map(|items| &items[..]).filter(|items| !items.is_empty());
    items.ok_or_else(|| fault(value.span(), should))
}

/// The deck, and the cards of each circle and then of each outsider.
fn cards<'a>(
    circles: &Value<'_>,
    outsiders: impl Iterator<Item = (&'a str, Span)>,
) -> Result<(Deck, Vec<Vec<Card>>)> {
    let all = list(circles, "`circles` lists one circle or more")?;
    if all[0].get_ref().is_str() {
        let line = |value: &'_ Value<'_>| {
            Ok((
                value.get_ref().as_str().ok_or_else(|| mixed(value))?.to_owned(),
                value.span(),
                None,
            ))
        };
        let alone = outsiders.map(|(name, span)| Ok((name.to_owned(), span, Some([1; 2]))));
        return playing_cards(all.iter().map(line).chain(alone));
    }
    let should = "a circle is a line of playing cards, or an array of names or of numbers";
    let (mut names, mut groups) = (Names::default(), Vec::new());
    let is_numbered = list(&all[0], should)?[0].get_ref().is_integer();
    let mut add = |name: &str, span: Span| {
        if names.len() == limits::SIGNAL_CARDS {
            return Err(too_large(span, limits::SIGNAL_CARDS, "cards"));
        }
        if has_mark(name) {
            let message = format!("the name {} would be taken for how a card lies", quoted(name));
            return Err(fault(span, message).advise("a name here holds no colon, and no word XX"));
        }
        names.push(name).map_err(|error| error.of_kind(ErrorKind::InvalidRoutine).placed(span))?;
        Ok(Card(names.len() as u64 - 1))
    };
    for circle in all {
        let items =
            if circle.get_ref().is_str() { Err(mixed(circle)) } else { list(circle, should) };
        let name = |item: &Value<'_>| match is_numbered {
            true => whole_number(item).map(|number| number.to_string()),
            false => item.get_ref().as_str().map(String::from),
        };
        let cards =
            items?.iter().map(|item| add(&name(item).ok_or_else(|| mixed(item))?, item.span()));
        groups.push(cards.collect::<Result<_>>()?);
    }
    for (name, span) in outsiders {
        groups.push(vec![add(name, span)?]);
    }
    Ok((Deck::of_names(names)?, groups))
}

fn mixed(value: &Value<'_>) -> Error {
    fault(value.span(), "the circles hold playing cards, names or whole numbers, and only one kind")
}

/// Lines of playing cards, each with its place and any count that it must have.
fn playing_cards(
    lines: impl Iterator<Item = Result<(String, Span, Option<[usize; 2]>)>>,
) -> Result<(Deck, Vec<Vec<Card>>)> {
    let (whole, mut pack, mut groups) = (Deck::standard().whole_pack(), 0u64, Vec::new());
    for line in lines {
        let (text, span, counts) = line?;
        let cards = read_line(&whole, &text, Expect { counts, ..Expect::row(0) });
        let cards = cards.map_err(|error| {
            error
                .of_kind(ErrorKind::InvalidRoutine)
                .placed(span.clone())
                .advise_instead(r#"write playing cards as "AC 2C 3C", and names as ["ant", "bee"]"#)
        })?;
        if cards.is_empty() {
            return Err(fault(span, "this circle has no card"));
        }
        if let Some(&twice) = cards.iter().find(|card| pack >> card.0 & 1 == 1) {
            return Err(fault(span, format!("{} is in the deck twice", whole.mention(twice))));
        }
        pack = cards.iter().fold(pack, |pack, card| pack | 1 << card.0);
        groups.push(cards);
    }
    let deck = Deck::of_pack(pack)?;
    let groups = groups
        .iter()
        .map(|cards| cards.iter().filter_map(|&card| deck.own(card)).collect())
        .collect();
    Ok((deck, groups))
}

fn pattern(value: &Value<'_>, has_key: bool) -> Result<Pattern> {
    let text = value
        .get_ref()
        .as_str()
        .ok_or_else(|| fault(value.span(), r#"a pattern is text, like "K L H""#))?;
    let wrong = |why: &str| fault(value.span(), format!("{} is no pattern: {why}", quoted(text)));
    match Pattern::read(text).map_err(|why| wrong(&why))? {
        pattern if pattern.key.is_some() == has_key => Ok(pattern),
        _ if has_key => Err(wrong("a step needs its key, K")),
        _ => Err(wrong("an outsider has no key")),
    }
}

/// The key at this position, and the other three by the rules' table.
fn by_rules(rules: &Rules, position: usize) -> Vec<Pattern> {
    let pattern = |order: usize| {
        let rank = |letter| Slot::Ranked("LMH".find(letter).unwrap_or(0));
        let mut slots: Vec<Slot> = ORDERS[order].chars().map(rank).collect();
        slots.insert(position, Slot::Key);
        Pattern::new(slots, std::iter::repeat(false))
    };
    rules.table.map(pattern).into()
}

/// Requires that the patterns have one length, and that no row fits two of them.
fn tell_apart(patterns: &[(&Pattern, Span)]) -> Result<()> {
    let first = patterns[0].0;
    for (at, (pattern, span)) in patterns.iter().enumerate() {
        if pattern.slots.len() != first.slots.len() {
            return Err(fault(span.clone(), format!("`{pattern}` is not as long as `{first}`")));
        }
        if let Some((other, place)) =
            patterns[..at].iter().find(|(other, _)| other.looks_like(pattern))
        {
            let message = format!("the patterns `{other}` and `{pattern}` look alike");
            let help = "the magician sees which cards are face down, turned and higher, but not which is the key";
            return Err(fault(span.clone(), message).at(place.clone()).advise(help));
        }
    }
    Ok(())
}

/// Requires that every hand without an outsider has a pair within the table's reach. A circle holds
/// most cards that have none when they are spread evenly, one more than that reach apart.
fn require_pair(signals: &Signals) -> Result<()> {
    let (hand, steps) = (signals.show() + 1, signals.tables[0].len());
    let spread = |circle: &'_ Vec<Card>| {
        let cards = circle.iter().copied().step_by(steps + 1);
        cards.take((circle.len() / (steps + 1)).max(1)).collect::<Vec<_>>()
    };
    let apart: Vec<Card> = signals.circles.iter().flat_map(spread).take(hand).collect();
    if apart.len() < hand {
        return Ok(());
    }
    let (cards, steps) = (signals.deck.write(&apart, Style::Short), plural(steps, "step"));
    let message =
        format!("the hand {cards} fails: no two of its cards lie within {steps} on a circle");
    let help = match signals.circles.len() >= hand {
        true => format!("a hand of {hand} allows at most {}", plural(hand - 1, "circle")),
        false => "add patterns to the table, or make the circles smaller".into(),
    };
    Err(Error::new(ErrorKind::InvalidRoutine, message).advise(help))
}
