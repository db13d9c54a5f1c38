//! The parts that several methods are built from. No part imports a method.

pub(crate) mod card_order;
pub(crate) mod card_set;
pub(crate) mod chosen_card;
pub(crate) mod general;
pub(crate) mod jump;
pub(crate) mod ladder_lesson;
pub(crate) mod matching;
pub(crate) mod order;
pub(crate) mod other_rules;
pub(crate) mod pairs;
pub(crate) mod pointer;
pub(crate) mod rung;
pub(crate) mod suit_count;
pub(crate) mod token_int;
pub(crate) mod units;
