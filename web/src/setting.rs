//! The trick or routine that the page is set to. `set_up` makes a routine from a setting.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The value of a field that is a switch, when it is on.
pub const ON: &str = "on";

/// What the command's flags would say. Numbers are text, as a link or a field gives them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Setting {
    /// The name of a built-in routine, which leaves only the rules to set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routine: Option<String>,
    /// How many cards the deck has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    /// How many cards the spectator picks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<String>,
    /// How many of those are shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<String>,
    /// The number on the first card, which makes the deck a numbered one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// `on` if the spectator chooses the hidden cards.
    #[serde(rename = "spectator-hides", skip_serializing_if = "Option::is_none")]
    pub spectator_hides: Option<String>,
    /// How many ways each shown card can lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<String>,
    /// `on` if the order of the shown cards says nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unordered: Option<String>,
    /// `on` if the hidden cards lie face down in the row.
    #[serde(rename = "hidden-in-row", skip_serializing_if = "Option::is_none")]
    pub hidden_in_row: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// The text of a whole codebook, to play by in the place of a method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub codebook: Option<String>,
    /// A rules file. The keys that mean nothing to the routine are passed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
}
