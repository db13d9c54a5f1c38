//! Single cases in which a diagnosis was once untrue.

use crate::support::feed;

#[test]
fn a_joker_is_not_sent_to_a_position_that_no_valid_row_has() {
    // The valid row is 9C JK1 4D QH, so the joker belongs second. Only because this assistant hides
    // the wrong card does the sum of the shown ranks put the key fourth.
    let ran = feed("check --routine jokers --rules rotating", "9C JK1 4D 2S QH");
    assert!(ran.out.contains("hide 2S, not QH"), "{ran:?}");
}
