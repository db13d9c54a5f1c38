//! The tables of a plan of piles. Building them is also the check that proves the plan.
//!
//! A shape's **load** is the number of its tokens: 1 for a full hand, and otherwise all that arrive
//! from the shapes above it. The tokens are cut into **blocks**, one for each pile, in two ways.
//! The assistant's blocks say which pile a token leaves through, and the magician's which pile it
//! arrived through. A [`Link`] describes one block, and the shape at the other end of its rung.
//!
//! For example, with piles of 29 and 2, say that the shape (4, 1) has a load of 5, and sends 3
//! tokens through the first pile and 2 through the second. Its exits are then the blocks 0..3 and
//! 3..5. The second leads to (4, 0), where 2 × 2 / 1 = 4 tokens arrive. If 20 arrive there through
//! the first pile, the entries of (4, 0) are the blocks 0..20 and 20..24.
//!
//! [`super::piles`] explains shapes and tokens, and has the whole of this example.
//!
//! A plan is valid if every shape above the row passes on exactly its load, and no row's shape has
//! a load above the number of orders.

use super::shapes::Shapes;
use crate::{parts::token_int::TokenInt, trick::count::factorial};

/// The rung between two shapes that differ by one card in one pile, as seen from one of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// The first token after this shape's block for the pile.
    pub(super) end: u64,
    /// Minus the block's start, modulo 2⁶⁴. Adding it to a token gives the offset within the block.
    pub(super) to_offset: u64,
    /// Where the other shape's block for the pile starts.
    pub(super) other_start: u64,
    /// How many tokens leave the upper shape through the pile.
    pub(super) tokens: u64,
    /// The other shape's number.
    pub(super) other_shape: u32,
    /// How many cards the upper shape has in earlier piles.
    pub(super) held_before: u16,
    /// How many cards the upper shape has in this pile.
    pub(super) count: u16,
}

/// How many links each shape has in a table. They are padded with empty blocks to a multiple of
/// four, because [`find_link`] compares four at a time.
#[inline]
pub(super) fn stride(pile_count: usize) -> usize {
    pile_count.div_ceil(4) * 4
}

/// The pile whose block holds one of a shape's tokens, and its link. Returns `None` if the token is
/// beyond the shape's load.
#[inline]
pub(super) fn find_link(
    table: &[Link],
    pile_count: usize,
    shape: usize,
    token: u64,
) -> Option<(usize, &Link)> {
    let first = shape * stride(pile_count);
    let mut pile = 0;
    loop {
        // Counting the blocks that end too soon needs no branch, and most plans have just one four.
        let four: &[Link; 4] = table[first + pile..].first_chunk()?;
        let passed: usize = four.iter().map(|link| usize::from(link.end <= token)).sum();
        pile += passed;
        if let Some(link) = four.get(passed) {
            return Some((pile, link));
        }
        if pile >= pile_count {
            return None;
        }
    }
}

/// How many tokens arrive at the shape below, when `tokens` leave through a pile in which `count`
/// cards are held: ⌈tokens × (pile_size − count + 1) / count⌉. Returns `None` if that overflows.
#[inline]
pub(super) fn inflow(tokens: u64, pile_size: u64, count: u16) -> Option<u64> {
    /// Below this, `div_by_count` is exact for any count of cards.
    const EXACT: u64 = (1 << 63) / 512;
    let free = pile_size - u64::from(count) + 1;
    match tokens.checked_mul(free) {
        // The search spends most of its time here, and some processors divide slowly.
        Some(product @ ..EXACT) => {
            Some((product + u64::from(count) - 1).div_by_count(count.into()))
        }
        Some(product) => Some(product.div_ceil(count.into())),
        None => (u128::from(tokens) * u128::from(free)).div_ceil(count.into()).try_into().ok(),
    }
}

/// The two tables of a valid plan. Each has [`stride`] links for one shape after another.
pub(super) struct Links {
    /// The assistant's links down, for each shape above the row's size.
    pub(super) exits: Vec<Link>,
    /// The magician's links up, for every shape.
    pub(super) entries: Vec<Link>,
    /// The largest load of any shape, or the number of orders if that is larger.
    pub(super) most_tokens: u64,
}

impl Links {
    /// Builds the tables from the top level down. Returns `None` if the plan isn't valid.
    ///
    /// For each shape above the row's size, in order, `next_share` gives the tokens that leave
    /// through each pile in which the shape has a card. The last such pile is left out: it takes
    /// the rest.
    pub(super) fn new(
        shapes: &Shapes,
        mut next_share: impl FnMut() -> Option<u64>,
    ) -> Option<Self> {
        let size = shapes.size;
        let width = stride(shapes.piles.len());
        let orders = u64::try_from(factorial(size.show)).ok()?;
        let shapes_above_row = shapes.numbers(size.show).start;
        let mut links = Self {
            exits: vec![Link::default(); shapes_above_row * width],
            entries: vec![Link::default(); shapes.count() * width],
            most_tokens: orders,
        };
        for level in (size.show..=size.hand).rev() {
            let dealt_tokens = u64::from(level == size.hand);
            for (number, shape) in shapes.iter(level) {
                let load = links.finish_entries(number, width, dealt_tokens)?;
                links.most_tokens = links.most_tokens.max(load);
                if level > size.show {
                    links.add_exits(shapes, level, number, &shape, load, &mut next_share)?;
                } else if load > orders {
                    return None;
                }
            }
        }
        Some(links)
    }

    /// Lays a shape's arriving blocks end to end, after any token that it was dealt, and returns
    /// its load. Until now, the `end` of each of its entries has been just the block's length. This
    /// also tells the exit at the other end of each entry where its block starts. `number` is the
    /// shape's number, and `width` is the tables' [`stride`]. Returns `None` if the load overflows.
    #[inline]
    fn finish_entries(&mut self, number: usize, width: usize, dealt_tokens: u64) -> Option<u64> {
        let mut load = dealt_tokens;
        for (pile, entry) in self.entries[number * width..][..width].iter_mut().enumerate() {
            let length = entry.end;
            if length > 0 {
                self.exits[entry.other_shape as usize * width + pile].other_start = load;
            }
            entry.to_offset = load.wrapping_neg();
            load = load.checked_add(length)?;
            entry.end = load;
        }
        Some(load)
    }

    /// Cuts a shape's load into its leaving blocks, and starts the entry at the other end of each.
    /// Returns `None` if the shares run out or add up to more than the load.
    #[inline]
    fn add_exits(
        &mut self,
        shapes: &Shapes,
        level: usize,
        number: usize,
        shape: &[u16],
        load: u64,
        next_share: &mut impl FnMut() -> Option<u64>,
    ) -> Option<()> {
        let width = stride(shapes.piles.len());
        let last_held_pile = shape.iter().rposition(|&count| count > 0)?;
        let mut start = 0;
        let mut held_before = 0;
        for pile in 0..width {
            let count = shape.get(pile).copied().unwrap_or(0);
            let tokens_left = load - start;
            let tokens = if count == 0 {
                0
            } else if pile == last_held_pile {
                tokens_left
            } else {
                next_share().filter(|&share| share <= tokens_left)?
            };
            let mut exit =
                Link { end: start + tokens, tokens, held_before, count, ..Link::default() };
            if tokens > 0 {
                let below = shapes.number_below(shape, level, pile);
                let length = inflow(tokens, shapes.piles[pile], count)?;
                self.entries[below * width + pile] =
                    Link { end: length, other_start: start, other_shape: number as u32, ..exit };
                exit.to_offset = start.wrapping_neg();
                exit.other_shape = below as u32;
            }
            self.exits[number * width + pile] = exit;
            start = exit.end;
            held_before += count;
        }
        Some(())
    }
}
