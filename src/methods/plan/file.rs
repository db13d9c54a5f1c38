//! Plan files. `docs/formats.md` specifies the format.
//!
//! A file is the line `cheney plan 1`, a body compressed with DEFLATE, and a CRC-32 of the
//! compressed bytes. The body is a list of numbers: the trick's three sizes, the plan's kind, and
//! its tables.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    kinds::{Plan, PlanKind},
    piles::PilePlan,
    shapes::{MOST_PILES, Shapes},
};
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    limits,
    parts::matching::{numbering::ColexNumbering, table::MatchingTable},
    phrase::say,
    trick::{Size, check_hand},
};

/// How every plan file starts. The format's version follows, and ends the first line.
const MAGIC: &[u8] = b"cheney plan ";
const VERSION: &[u8] = b"1\n";

// The numbers by which a file says what kind of plan it holds.
const LADDER: u64 = 0;
const PILES: u64 = 1;
const MATCHING: u64 = 2;

/// A body of this many bytes or more gets the quick level of compression, since the best level
/// takes minutes on the largest matchings.
const LARGE_BODY: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 10;
const QUICK_COMPRESSION: u8 = 4;

impl Plan {
    /// Reads the bytes of a plan file, and checks that the plan works for every hand.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidPlan`] if the bytes aren't a plan, are damaged, are in a newer format,
    /// or describe a plan that would fail.
    ///
    /// ```
    /// assert!(cheney::Plan::from_bytes(b"not a plan").is_err());
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let body = unpack(strip_header(bytes)?).ok_or_else(damaged)?;
        read_body(&body)
            .ok_or_else(|| invalid_plan(say!(plan_file_invalid), say!(plan_file_invalid_advice)))
    }
}

/// The error for a file that can't be used as a plan: what is wrong, and what to do about it.
fn invalid_plan(message: SettingsPhrase, advice: SettingsPhrase) -> Error {
    Error::new(ErrorKind::InvalidPlan, message).advise(advice)
}

/// The error for a plan file whose bytes have been changed or cut short since it was written.
fn damaged() -> Error {
    invalid_plan(say!(plan_file_damaged), say!(plan_file_damaged_advice))
}

/// Checks a file's first line, and returns the bytes after it.
fn strip_header(bytes: &[u8]) -> Result<&[u8]> {
    let Some(rest) = bytes.strip_prefix(MAGIC) else {
        return Err(invalid_plan(say!(plan_file_not_a_plan), say!(plan_file_not_a_plan_advice)));
    };
    if let Some(rest) = rest.strip_prefix(VERSION) {
        return Ok(rest);
    }
    // Another number is a later version. Anything else, such as a changed line ending, is damage.
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0 && rest.get(digits) == Some(&b'\n') {
        Err(invalid_plan(say!(plan_file_unknown_version), say!(plan_file_unknown_version_advice)))
    } else {
        Err(damaged())
    }
}

/// Checks the checksum at the end of these bytes, and decompresses the body before it.
fn unpack(bytes: &[u8]) -> Option<Vec<u8>> {
    let (packed, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(packed) != u32::from_le_bytes(*checksum) {
        return None;
    }
    decompress_to_vec_with_limit(packed, limits::PLAN_BYTES).ok()
}

/// Reads a plan from a decompressed body. Returns `None` unless the plan is valid, with nothing
/// after it.
fn read_body(mut body: &[u8]) -> Option<Plan> {
    let size = take_size(&mut body)?;
    let kind = match take_number(&mut body)? {
        LADDER => Plan::of_ladder(size)?.kind,
        PILES => PlanKind::Piles(take_pile_plan(&mut body, size)?.into()),
        MATCHING => {
            let numbering = ColexNumbering::new(size)?;
            let table = MatchingTable::from_choices(numbering, || take_number(&mut body))?;
            PlanKind::Matching(table.into())
        }
        _ => return None,
    };
    body.is_empty().then_some(Plan { size, kind })
}

/// Reads the sizes of the trick that is left after [the jump](crate::parts::jump), and checks that
/// they are within the limits.
fn take_size(body: &mut &[u8]) -> Option<Size> {
    let deck = take_number(body)?;
    let hand = usize::try_from(take_number(body)?).ok()?;
    let show = usize::try_from(take_number(body)?).ok()?;
    // The jump can leave a hand no larger than the row, even a hand of one.
    check_hand(deck, hand.max(2)).ok()?;
    if deck > limits::DECK || !(1..=hand).contains(&show) {
        return None;
    }
    Some(Size { deck, hand, show })
}

/// Reads a plan of piles from the front of `body`: the count of piles, their sizes, and then the
/// shares that [`PilePlan::new`] asks for. Returns `None` unless they make a valid plan.
fn take_pile_plan(body: &mut &[u8], size: Size) -> Option<PilePlan> {
    let pile_count = take_number(body)?;
    if pile_count > MOST_PILES as u64 {
        return None;
    }
    let mut pile_sizes = Vec::new();
    for _ in 0..pile_count {
        pile_sizes.push(take_number(body)?);
    }
    PilePlan::new(Shapes::new(size, &pile_sizes)?, || take_number(body))
}

/// The bytes of a plan's file, which [`Plan::from_bytes`] reads back.
pub fn plan_file(plan: &Plan) -> Vec<u8> {
    let body = write_body(plan);
    let level = if body.len() < LARGE_BODY { BEST_COMPRESSION } else { QUICK_COMPRESSION };
    let packed = compress_to_vec(&body, level);
    [MAGIC, VERSION, &packed, &crc32fast::hash(&packed).to_le_bytes()].concat()
}

/// A plan's body before it is compressed, as [`read_body`] reads it.
fn write_body(plan: &Plan) -> Vec<u8> {
    let mut body = Vec::new();
    let mut put = |number| put_number(&mut body, number);
    put(plan.size.deck);
    put(plan.size.hand as u64);
    put(plan.size.show as u64);
    match &plan.kind {
        PlanKind::Ladder(_) => put(LADDER),
        PlanKind::Piles(pile_plan) => {
            let pile_sizes = &pile_plan.shapes.piles;
            put(PILES);
            put(pile_sizes.len() as u64);
            for &number in pile_sizes.iter().chain(&pile_plan.shares()) {
                put(number);
            }
        }
        PlanKind::Matching(table) => {
            put(MATCHING);
            table.each_choice(put);
        }
    }
    body
}

/// Writes unsigned LEB128: seven bits to a byte, lowest first, with the top bit set in all but the
/// last.
fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Reads unsigned LEB128 from the front of `bytes`. Returns `None` if it is cut short or overflows.
fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0u128;
    // A `u64` takes at most ten bytes.
    for shift in (0..70).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u128::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}
