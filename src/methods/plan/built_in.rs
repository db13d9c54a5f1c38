//! The plans that ship with the library. Their rows are a promise: add files, never change one.

use crate::trick::Size;

macro_rules! plans {
    ($($deck:literal $hand:literal $show:literal,)*) => {
        /// The file of the plan for a trick, after the jump.
        pub(crate) fn built_in(size: Size) -> Option<&'static [u8]> {
            match (size.deck, size.hand, size.show) {
                $(($deck, $hand, $show) => Some(include_bytes!(concat!(
                    "../../../plans/", $deck, "-", $hand, "-", $show, ".plan"
                ))),)*
                _ => None,
            }
        }
    };
}

plans! {
    12 6 3, 13 6 3, 18 8 4, 18 9 4, 19 8 4, 19 9 4, 21 7 4, 22 7 4,
    24 12 5, 25 11 5, 25 12 5, 26 11 5, 27 10 5, 30 6 4, 30 9 5, 30 15 6,
    31 6 4, 31 9 5, 31 15 6, 32 14 6, 32 15 6, 32 16 6, 33 13 6, 34 13 6,
    36 12 6, 38 18 7, 38 19 7, 39 17 7, 39 18 7, 39 19 7, 40 8 5, 40 11 6,
    40 16 7, 40 17 7, 41 11 6, 41 16 7, 43 15 7, 45 14 7, 45 21 8, 45 22 8,
    46 14 7, 46 21 8, 46 22 8, 46 23 8, 47 20 8, 47 21 8, 48 19 8, 50 10 6,
    51 10 6, 52 13 7, 52 17 8, 52 25 9, 52 26 9, 53 17 8, 53 24 9, 53 25 9,
    53 26 9, 54 24 9, 54 25 9, 54 26 9,
}
