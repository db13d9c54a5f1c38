//! Plan files. The manual's page on plans specifies the format.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    kinds::{Kind, Plan},
    piles::Piles,
    shapes::{MOST_PILES, Shapes},
};
use crate::{
    error::{Error, ErrorKind, Result},
    limits,
    parts::matching::table::{Matching, Sets},
    trick::{Size, check_hand},
};

const MAGIC: &[u8] = b"cheney plan ";
const VERSION: &[u8] = b"1\n";
const LADDER: u64 = 0;
const PILES: u64 = 1;
const MATCHING: u64 = 2;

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
        let refuse = |message, help| Error::new(ErrorKind::InvalidPlan, message).advise(help);
        let damaged = || refuse("the plan is damaged", "copy the file again, as binary data");
        let rest = bytes
            .strip_prefix(MAGIC)
            .ok_or_else(|| refuse("this is not a plan file", "`cheney plan -o FILE` writes one"))?;
        let Some(rest) = rest.strip_prefix(VERSION) else {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            return Err(match rest.get(digits) {
                Some(b'\n') if digits > 0 => {
                    refuse("the plan's format version is unknown to this release", "upgrade cheney")
                }
                _ => damaged(),
            });
        };
        let (packed, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
        if crc32fast::hash(packed) != u32::from_le_bytes(*checksum) {
            return Err(damaged());
        }
        let body =
            decompress_to_vec_with_limit(packed, limits::PLAN_BYTES).map_err(|_| damaged())?;
        let mut body = &body[..];
        read(&mut body).filter(|_| body.is_empty()).ok_or_else(|| {
            refuse("the plan fails the validity check", "make a new one with `cheney plan`")
        })
    }
}

fn read(body: &mut &[u8]) -> Option<Plan> {
    let mut next = || take_number(body);
    let (deck, hand, show) = (next()?, next()?.try_into().ok()?, next()?.try_into().ok()?);
    // The jump can leave a hand no larger than the row, even a hand of one.
    check_hand(deck, usize::max(hand, 2)).ok()?;
    if deck > limits::DECK || !(1..=hand).contains(&show) {
        return None;
    }
    let size = Size { deck, hand, show };
    let kind = match next()? {
        LADDER => return Plan::of_ladder(size),
        PILES => {
            let count = next().filter(|&count| count <= MOST_PILES as u64)?;
            let piles: Vec<u64> = (0..count).map(|_| next()).collect::<Option<_>>()?;
            Kind::Piles(Piles::new(Shapes::new(size, &piles)?, next)?.into())
        }
        MATCHING => Kind::Matching(Matching::from_choices(Sets::new(size)?, next)?.into()),
        _ => return None,
    };
    Some(Plan { size, kind })
}

/// The bytes of a plan's file.
pub fn plan_file(plan: &Plan) -> Vec<u8> {
    let mut body = Vec::new();
    let mut put = |number| put_number(&mut body, number);
    [plan.size.deck, plan.size.hand as u64, plan.size.show as u64].into_iter().for_each(&mut put);
    match &plan.kind {
        Kind::Ladder(_) => put(LADDER),
        Kind::Piles(piles) => {
            let sizes = piles.shapes.piles.iter().copied();
            [PILES, sizes.len() as u64]
                .into_iter()
                .chain(sizes)
                .chain(piles.shares())
                .for_each(put);
        }
        Kind::Matching(matching) => {
            put(MATCHING);
            matching.each_choice(put);
        }
    }
    // The highest level takes minutes on the largest matchings.
    let packed = compress_to_vec(&body, if body.len() < 1 << 20 { 10 } else { 4 });
    [MAGIC, VERSION, &packed, &crc32fast::hash(&packed).to_le_bytes()].concat()
}

/// Unsigned LEB128: seven bits a byte, lowest first, the top bit set on all but the last.
fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0u128;
    for shift in (0..70).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u128::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}
