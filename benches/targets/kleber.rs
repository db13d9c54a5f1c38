//! The baseline for `verify`: a plain one-thread loop written for just the 124-card trick.

use std::hint::black_box;

/// The 24 orders of four cards, lexicographically.
fn orders() -> Vec<[usize; 4]> {
    let all = (0..256).map(|n| [n >> 6, n >> 4 & 3, n >> 2 & 3, n & 3]);
    all.filter(|order| (0..4).all(|place| order.contains(&place))).collect()
}

fn assist(hand: [u32; 5], orders: &[[usize; 4]]) -> ([u32; 4], u32) {
    let place = hand.iter().sum::<u32>() as usize % 5;
    let shown: [u32; 4] = std::array::from_fn(|at| hand[at + usize::from(at >= place)]);
    let rank = (hand[place] as usize - place) / 5;
    (orders[rank].map(|at| shown[at]), hand[place])
}

fn reveal(row: [u32; 4]) -> u32 {
    let [a, b, c, d] = row;
    let lower =
        |card: u32, later: &[u32]| later.iter().filter(|&&other| other < card).count() as u32;
    let rank = 6 * lower(a, &[b, c, d]) + 2 * lower(b, &[c, d]) + lower(c, &[d]);
    let (low, high, other_low, other_high) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (x, y) = (low.max(other_low), high.min(other_high));
    let sorted = [low.min(other_low), x.min(y), x.max(y), high.max(other_high)];
    let renumbered = 5 * rank + (5 - (a + b + c + d) % 5) % 5;
    sorted.iter().fold(renumbered, |card, &shown| card + u32::from(shown <= card))
}

/// Plays every hand through both roles, and counts those that come out right.
pub fn play_all() -> u64 {
    let (orders, mut right) = (orders(), 0);
    for a in 0..124 {
        for b in a + 1..124 {
            for c in b + 1..124 {
                for d in c + 1..124 {
                    for e in d + 1..124 {
                        let (row, hidden) = assist(black_box([a, b, c, d, e]), &orders);
                        right += u64::from(reveal(black_box(row)) == hidden);
                    }
                }
            }
        }
    }
    right
}
