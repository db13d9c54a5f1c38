//! Matching a statement against a template.
//!
//! A template is text with holes. `{key}` takes one word, and `{cards..}` takes any text within a
//! statement. Holes of one name must take the same text.

/// Each hole's name, with the text that it took.
pub type Values<'a> = Vec<(&'static str, &'a str)>;

/// The values of a template's holes, if the whole text fits it.
pub fn fit<'a>(template: &'static str, text: &'a str) -> Option<Values<'a>> {
    let Some((literal, rest)) = template.split_once('{') else {
        return if template == text { Some(Values::new()) } else { None };
    };
    let text = text.strip_prefix(literal)?;
    let (hole, rest) = rest.split_once('}').unwrap();
    let name = hole.trim_end_matches("..");
    let stops: &[char] = if name == hole { &[';', ',', ' '] } else { &[';'] };
    let longest = text.find(stops).unwrap_or(text.len());

    for length in (1..=longest).filter(|&length| text.is_char_boundary(length)) {
        let (value, after) = text.split_at(length);
        if let Some(mut values) = fit(rest, after)
            && values.iter().all(|&(other, taken)| other != name || taken == value)
        {
            values.push((name, value));
            return Some(values);
        }
    }
    None
}
