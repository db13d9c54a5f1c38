//! The error for an impossible trick, with advice on what would make it possible.

use super::{
    size::{Size, Trick},
    variant::{Layout, Variant},
};
use crate::{
    advice::{SettingName, SettingsPhrase},
    cards::Deck,
    error::{Error, ErrorKind, Result},
    phrase::{Choice, Grouped, say},
};

/// With one card hidden, a hand of this size is enough for the largest deck, unless the order of
/// the cards says nothing.
const HAND_FOR_ANY_DECK: u64 = 21;

/// A built-in routine that people can perform, although its plain trick is impossible. It gets
/// round the count by laying cards face down or turned.
struct WayRound {
    routine: &'static str,
    hand: usize,
    show: usize,
    spectator_hides: bool,
}

/// Each is for the 52 playing cards. A test holds this list to the built-in routines.
const WAYS_ROUND: [WayRound; 3] = [
    WayRound { routine: "four-card", hand: 4, show: 3, spectator_hides: false },
    WayRound { routine: "three-card", hand: 3, show: 2, spectator_hides: false },
    WayRound { routine: "any-of-five", hand: 5, show: 4, spectator_hides: true },
];

/// Fails with both counts and the nearest tricks that work, unless the trick is possible.
pub fn require_possible(trick: &Trick) -> Result<()> {
    let bound = trick.bound();
    if bound.is_possible() {
        return Ok(());
    }
    let sizes = trick.size().to_string();
    let hands = Grouped(bound.hands());
    let rows = Grouped(bound.rows());
    let message = if trick.variant.spectator_hides {
        say!(trick_impossible_with_choices, trick = sizes, hands, rows)
    } else {
        say!(trick_impossible, trick = sizes, hands, rows)
    };
    let mut error = Error::new(ErrorKind::Impossible, message).advise(other_sizes(trick)?);
    let conditions = variants_that_work(trick).into_iter().map(|(change, _)| change.advice());
    if let Some(conditions) = conditions.reduce(|earlier, last| say!(trick_or, earlier, last)) {
        error = error.advise(say!(trick_try_variants, conditions));
    }
    if let Some(name) = routine_that_works(trick) {
        error = error.advise(say!(trick_try_routine, routine = SettingName::Routine.is(name)));
    }
    Err(error)
}

/// Advice on the sizes. It offers a smaller deck, and also a way to keep the deck if there is one:
/// to show more cards, or else to take a larger hand.
fn other_sizes(trick: &Trick) -> Result<SettingsPhrase> {
    let size = trick.size();
    let variant = trick.variant;
    let largest = variant.largest_deck(size.hand, size.show)?;
    let deck = Grouped(&largest);
    let deck_settings = SettingName::Deck.is(&largest).into_aside();
    if let Some(show) = variant.fewest_shown(size.deck, size.hand)? {
        let settings = SettingName::Show.is(show).into_aside();
        return Ok(say!(trick_try_smaller_deck_or_show_more, deck, deck_settings, show, settings));
    }
    let works = |&hand: &usize| variant.bound(Size { hand, show: hand - 1, ..size }).is_possible();
    let largest_hand = size.deck.min(HAND_FOR_ANY_DECK) as usize;
    if let Some(hand) = (size.hand..=largest_hand).find(works) {
        let settings = SettingName::Hand.is(hand).and(SettingName::Show, hand - 1).into_aside();
        return Ok(say!(
            trick_try_smaller_deck_or_larger_hand,
            deck,
            deck_settings,
            hand,
            settings
        ));
    }
    Ok(say!(trick_try_smaller_deck, deck, deck_settings))
}

/// A change of variant that helps the partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantChange {
    /// The assistant chooses the hidden cards, and not the spectator.
    AssistantHides,
    /// The order of the shown cards counts.
    Ordered,
    /// A shown card may be turned sideways.
    Turned,
    /// The hidden cards lie face down in the row.
    HiddenInRow,
    /// Both of the last two.
    TurnedAndHiddenInRow,
}

impl VariantChange {
    /// The variant after this change, or `None` if the change doesn't apply to it.
    fn applied_to(self, variant: Variant) -> Option<Variant> {
        match self {
            Self::AssistantHides if variant.spectator_hides => {
                Some(Variant { spectator_hides: false, ..variant })
            }
            Self::Ordered if variant.layout == Layout::Unordered => {
                Some(Variant { layout: Layout::Ordered, ..variant })
            }
            Self::Turned if variant.turns == 1 => Some(Variant { turns: 2, ..variant }),
            Self::HiddenInRow if variant.layout == Layout::Ordered => {
                Some(Variant { layout: Layout::HiddenInRow, ..variant })
            }
            Self::TurnedAndHiddenInRow => {
                Self::HiddenInRow.applied_to(Self::Turned.applied_to(variant)?)
            }
            _ => None,
        }
    }

    /// The change as a condition, "if …".
    pub(crate) fn condition(self) -> SettingsPhrase {
        let key = match self {
            Self::AssistantHides => "assistant_hides",
            Self::Ordered => "ordered",
            Self::Turned => "turned",
            Self::HiddenInRow => "hidden_in_row",
            Self::TurnedAndHiddenInRow => "both",
        };
        say!(trick_condition, change = Choice(key))
    }

    /// The condition, followed by any settings that the change adds. One that doesn't apply to the
    /// plain trick only takes a setting away.
    fn advice(self) -> SettingsPhrase {
        let added = self.applied_to(Variant::PLAIN).map(|variant| variant.settings().into_aside());
        self.condition().then(added.unwrap_or_default())
    }
}

/// The smallest changes of variant that make an impossible trick possible with the same sizes, each
/// with the variant that it leads to.
pub fn variants_that_work(trick: &Trick) -> Vec<(VariantChange, Variant)> {
    use VariantChange::{AssistantHides, HiddenInRow, Ordered, Turned, TurnedAndHiddenInRow};

    let if_it_works = |change: VariantChange| {
        let variant = change.applied_to(trick.variant)?;
        variant.bound(trick.size()).is_possible().then_some((change, variant))
    };
    let mut changes = Vec::from_iter([Turned, HiddenInRow].into_iter().filter_map(if_it_works));
    if changes.is_empty() {
        changes.extend(if_it_works(TurnedAndHiddenInRow));
    }
    changes.extend([Ordered, AssistantHides].into_iter().filter_map(if_it_works));
    changes
}

/// The name of a built-in routine that performs an impossible trick after all, if there is one.
pub fn routine_that_works(trick: &Trick) -> Option<&'static str> {
    let deck = trick.deck();
    let is_standard_deck = deck.is_playing_cards() && deck.size() == Deck::standard().size();
    if !is_standard_deck || trick.variant.layout == Layout::Unordered {
        return None;
    }
    let way = WAYS_ROUND.iter().find(|way| {
        way.hand == trick.hand()
            && way.show == trick.show()
            && way.spectator_hides == trick.variant.spectator_hides
    })?;
    Some(way.routine)
}
