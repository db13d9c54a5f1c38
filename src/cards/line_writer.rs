//! Writing many lines of cards quickly.

use super::{
    Card, Deck, Laid, Orientations, Row, Style,
    row::UNSEEN,
    write::{BACK, DOWN, TURNED, write_placed},
};

/// The names of this many cards, from the lowest, are worked out in advance.
const MOST_PREPARED: u64 = 256;

/// Room for a name and its comma. Every playing card fits, in any style and language.
const NAME_BYTES: usize = 24;

/// Room for a name, its marks and a comma.
const CARD_BYTES: usize = NAME_BYTES + DOWN.len() + TURNED.len();

/// A card's name and a comma, padded to a fixed size. Copying a fixed number of bytes needs no call to
/// `memcpy`, which would take longer than all the rest of writing a card.
#[derive(Clone, Copy)]
struct PreparedName {
    bytes: [u8; NAME_BYTES],
    length: usize,
}

impl PreparedName {
    /// `None` if the name is too long.
    fn new(name: &str) -> Option<Self> {
        let mut bytes = [b','; NAME_BYTES];
        let length = name.len() + 1;
        bytes.get_mut(..length)?[..name.len()].copy_from_slice(name.as_bytes());
        Some(Self { bytes, length })
    }

    /// Writes the name and its comma at the start of some room, and returns their length.
    #[inline]
    fn write(&self, room: &mut [u8]) -> Option<usize> {
        *room.first_chunk_mut()? = self.bytes;
        Some(self.length)
    }
}

/// Writes lines of cards of one deck in one style, exactly as [`write_placed`] does.
pub struct LineWriter {
    deck: Deck,
    style: Style,
    /// By card, up to the first whose name is too long.
    prepared: Vec<PreparedName>,
    back: Option<PreparedName>,
}

impl LineWriter {
    /// A writer for this deck and style.
    pub fn new(deck: &Deck, style: Style) -> Self {
        let names = (0..deck.size().min(MOST_PREPARED)).map(|at| deck.write(&[Card(at)], style));
        let prepared = names.map_while(|name| PreparedName::new(&name)).collect();
        Self { deck: deck.clone(), style, prepared, back: PreparedName::new(BACK) }
    }

    /// Appends the cards as they lie, with commas between them and a line end after them.
    #[inline(always)]
    pub fn push_line(&self, laid: Laid<'_>, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + CARD_BYTES * laid.cards.len(), 0);
        match self.write_prepared(laid, &mut bytes[start..]) {
            Some(length) => bytes.truncate(start + length),
            None => {
                bytes.truncate(start);
                self.push_unprepared(laid, bytes);
            }
        }
    }

    /// The same for a row as the magician sees it, with no face on a face-down card.
    #[inline]
    pub fn push_seen(&self, row: Row<'_>, bytes: &mut Vec<u8>) {
        self.push_line(Laid { cards: &row.blanked(), orientations: row.orientations() }, bytes);
    }

    /// Writes the line into this room and returns its length, if every card's name is prepared.
    #[inline(always)]
    fn write_prepared(&self, laid: Laid<'_>, room: &mut [u8]) -> Option<usize> {
        let mut end = 0;
        if laid.orientations == Orientations::PLAIN {
            for &card in laid.cards {
                end += self.name(card)?.write(&mut room[end..])?;
            }
        } else {
            for (place, &card) in laid.cards.iter().enumerate() {
                let name = if card == UNSEEN { self.back.as_ref()? } else { self.name(card)? };
                // The marks go in the place of the name's comma, and end in one of their own.
                end += name.write(&mut room[end..])? - 1;
                end += write_marks(laid, place, &mut room[end..]);
            }
        }
        room[end.checked_sub(1)?] = b'\n';
        Some(end)
    }

    #[inline]
    fn name(&self, card: Card) -> Option<&PreparedName> {
        self.prepared.get(usize::try_from(card.0).ok()?)
    }

    #[inline(never)]
    fn push_unprepared(&self, laid: Laid<'_>, bytes: &mut Vec<u8>) {
        let line = match laid.row().plain() {
            Some(cards) => self.deck.write(cards, self.style),
            None => write_placed(&self.deck, &laid.placed(), self.style),
        };
        bytes.extend_from_slice(line.as_bytes());
        bytes.push(b'\n');
    }
}

/// Writes the marks of the card at a place and a comma, and returns their length.
fn write_marks(laid: Laid<'_>, place: usize, room: &mut [u8]) -> usize {
    let orientation = laid.orientations.at(place);
    let mut end = 0;
    if orientation.down && laid.cards[place] != UNSEEN {
        room[..DOWN.len()].copy_from_slice(DOWN.as_bytes());
        end += DOWN.len();
    }
    if orientation.turned {
        room[end..end + TURNED.len()].copy_from_slice(TURNED.as_bytes());
        end += TURNED.len();
    }
    room[end] = b',';
    end + 1
}
