//! A cache that writes many lines of cards quickly.
//!
//! `write.rs` says how cards are written: a name, and then marks that say how the card lies. A
//! [`LineWriter`] asks it once for each card's name and each set of marks, and keeps every result
//! with a separator after it. A line is then made by copying those pieces, and turning the last
//! separator into a line end:
//!
//! | Piece | The line so far |
//! |---|---|
//! | The name `5C,` | `5C,` |
//! | The name `9D,` | `5C,9D,` |
//! | The marks `:down,`, over the name's separator | `5C,9D:down,` |
//! | The line end | `5C,9D:down\n` |
//!
//! A line with a card that isn't cached is left to `write.rs`.

use super::{
    Card, Deck, Laid, Orientation, Orientations, Placed, Row, Style,
    write::{BACK, DOWN, SEPARATOR, TURNED, push_marks, write_placed},
};

/// The names of this many cards, from the lowest, are cached.
const MOST_CACHED: u64 = 256;

/// Room for a name and its separator. Every playing card fits, in any style and language.
const NAME_BYTES: usize = 24;

/// Room for a card's marks and their separator.
const MARKS_BYTES: usize = DOWN.len() + TURNED.len() + SEPARATOR.len();

/// Room for a name, its marks and one separator.
const CARD_BYTES: usize = NAME_BYTES - SEPARATOR.len() + MARKS_BYTES;

// The line end takes the place of the last separator.
const _: () = assert!(SEPARATOR.len() == 1);

/// Some text and a separator, padded to `N` bytes. Copying a fixed number of bytes needs no call to
/// `memcpy`, which would take longer than all the rest of writing a card.
#[derive(Clone, Copy)]
struct Piece<const N: usize> {
    bytes: [u8; N],
    /// The length without the padding.
    length: usize,
}

impl<const N: usize> Piece<N> {
    /// The text with a separator after it, or `None` if they don't fit in `N` bytes.
    fn new(text: &str) -> Option<Self> {
        let text = [text, SEPARATOR].concat();
        let mut bytes = [0; N];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(Self { bytes, length: text.len() })
    }

    /// Copies the piece and its padding to the start of the buffer, and returns the piece's length.
    /// The next piece overwrites the padding.
    #[inline]
    fn write(&self, buffer: &mut [u8]) -> Option<usize> {
        *buffer.first_chunk_mut()? = self.bytes;
        Some(self.length)
    }
}

/// The marks for every way that a card can lie. The indices are whether its face is known, whether
/// it is face down, and whether it is turned.
struct Marks([[[Piece<MARKS_BYTES>; 2]; 2]; 2]);

impl Marks {
    /// Writes the marks for each of the eight combinations.
    fn new() -> Self {
        Self(for_false_and_true(|has_face| {
            for_false_and_true(|down| {
                for_false_and_true(|turned| Self::piece(has_face, Orientation { down, turned }))
            })
        }))
    }

    /// The marks, such as `:down`, that `write.rs` puts after a card that lies this way.
    fn piece(has_face: bool, orientation: Orientation) -> Piece<MARKS_BYTES> {
        let mut text = String::new();
        push_marks(has_face, orientation, &mut text);
        Piece::new(&text).expect("there is room for every mark")
    }

    /// The cached marks to write after this card's name.
    #[inline]
    fn of(&self, card: Placed) -> &Piece<MARKS_BYTES> {
        let Orientation { down, turned } = card.orientation;
        &self.0[usize::from(card.face.is_some())][usize::from(down)][usize::from(turned)]
    }
}

/// An array that a `bool` can index.
fn for_false_and_true<T>(item: impl Fn(bool) -> T) -> [T; 2] {
    [item(false), item(true)]
}

/// Writes lines of cards of one deck in one style, exactly as [`write_placed`] does.
pub struct LineWriter {
    deck: Deck,
    style: Style,
    /// The names of the lowest cards, up to the first name that is too long.
    names: Vec<Piece<NAME_BYTES>>,
    /// The name of a face-down card whose face isn't known.
    back: Piece<NAME_BYTES>,
    marks: Marks,
}

impl LineWriter {
    /// A writer for this deck and style.
    pub fn new(deck: &Deck, style: Style) -> Self {
        let cards = (0..deck.size().min(MOST_CACHED)).map(Card);
        let names = cards.map_while(|card| Piece::new(&deck.write(&[card], style))).collect();
        let back = Piece::new(BACK).expect("the name of a back is short");
        Self { deck: deck.clone(), style, names, back, marks: Marks::new() }
    }

    /// Appends the cards as they lie, with commas between them and a line end after them.
    #[inline(always)]
    pub fn push_line(&self, laid: Laid<'_>, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + CARD_BYTES * laid.cards.len(), 0);
        match self.write_cached(laid, &mut bytes[start..]) {
            Some(length) => bytes.truncate(start + length),
            None => {
                bytes.truncate(start);
                self.push_uncached(laid, bytes);
            }
        }
    }

    /// Like `push_line`, for a row as the magician sees it, with no face on a face-down card.
    #[inline]
    pub fn push_seen(&self, row: Row<'_>, bytes: &mut Vec<u8>) {
        self.push_line(Laid { cards: &row.blanked(), orientations: row.orientations() }, bytes);
    }

    /// Writes the line into the buffer and returns its length. `None` if a card's name isn't
    /// cached, or there are no cards.
    #[inline(always)]
    fn write_cached(&self, laid: Laid<'_>, buffer: &mut [u8]) -> Option<usize> {
        let mut end = 0;
        if laid.orientations == Orientations::PLAIN {
            for &card in laid.cards {
                end += self.name(card)?.write(&mut buffer[end..])?;
            }
        } else {
            for position in 0..laid.cards.len() {
                let card = laid.placed_at(position);
                let name = match card.face {
                    Some(face) => self.name(face)?,
                    None => &self.back,
                };
                // The marks overwrite the name's separator, and end in one of their own.
                end += name.write(&mut buffer[end..])? - SEPARATOR.len();
                end += self.marks.of(card).write(&mut buffer[end..])?;
            }
        }
        let last_separator = end.checked_sub(SEPARATOR.len())?;
        buffer[last_separator] = b'\n';
        Some(end)
    }

    /// The card's cached name, or `None` if it isn't cached.
    #[inline]
    fn name(&self, card: Card) -> Option<&Piece<NAME_BYTES>> {
        self.names.get(usize::try_from(card.0).ok()?)
    }

    /// The slow path of `push_line`, for a line that the cache can't write.
    #[inline(never)]
    fn push_uncached(&self, laid: Laid<'_>, bytes: &mut Vec<u8>) {
        // Every line of a large deck comes here, so plain cards are spared the copy in `placed`.
        let line = match laid.row().plain() {
            Some(cards) => self.deck.write(cards, self.style),
            None => write_placed(&self.deck, &laid.placed(), self.style),
        };
        bytes.extend_from_slice(line.as_bytes());
        bytes.push(b'\n');
    }
}
