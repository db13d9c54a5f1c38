//! The steps of a method, and what goes wrong in them. A method defines any that are its own.

use std::fmt;

use crate::{lesson::CardPhrase, phrase::say};

/// One step of a method, which can be drilled alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill {
    /// Its name after `--step` and in a history, which never changes.
    pub name: &'static str,
    /// A few words on it.
    pub about: &'static str,
}

impl Skill {
    pub(crate) const SUIT: Self = Self::new("suit", "The pair, and the hidden card's suit");
    pub(crate) const CIRCLE: Self =
        Self::new("circle", "Which cards share a circle, and in what order");
    pub(crate) const KEY: Self = Self::new("key", "Where the key lies");
    pub(crate) const SORT: Self = Self::new("sort", "Low, middle and high");
    pub(crate) const ORDER: Self = Self::new("order", "Orders and their numbers");
    pub(crate) const COUNT: Self = Self::new("count", "Counting round the circle");
    pub(crate) const LAY: Self = Self::new("pattern", "Which cards lie face down or turned");

    pub(crate) const fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A kind of slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// Its name in JSON and in a history, such as `no-wrap`, which never changes.
    pub name: &'static str,
    /// A few words for it.
    pub label: &'static str,
    /// The step that it belongs to.
    pub skill: Option<Skill>,
}

impl Mistake {
    /// The answer has a card that the hand doesn't.
    pub(crate) const NOT_IN_HAND: Self =
        Self { name: "not-in-hand", label: "not from the hand", skill: None };
    /// A method without steps to blame: the cards just aren't these.
    pub(crate) const WRONG_CARDS: Self =
        Self { name: "wrong-cards", label: "wrong cards", skill: None };
    /// A card lies face down or turned, and shouldn't.
    pub(crate) const WRONG_LIE: Self =
        Self { name: "wrong-lie", label: "a card lies the wrong way", skill: None };
    /// The card that the spectator chose isn't the hidden one.
    pub(crate) const NOT_CHOSEN: Self =
        Self { name: "not-chosen", label: "not the spectator's card", skill: None };
    /// A valid answer, where a judge takes only the default one.
    pub(crate) const NOT_DEFAULT: Self =
        Self { name: "not-default", label: "not the default answer", skill: None };
    /// An assistant lays one row for two hands.
    pub(crate) const SHARED_ROW: Self =
        Self { name: "shared-row", label: "two hands share a row", skill: None };
    /// Those that a job finds under any method.
    pub(crate) const COMMON: [Self; 4] =
        [Self::NOT_IN_HAND, Self::WRONG_CARDS, Self::WRONG_LIE, Self::NOT_CHOSEN];

    pub(crate) const NO_WRAP: Self =
        Self::new("no-wrap", "forgot to wrap past the king", Skill::COUNT);
    /// The same mistake, on a circle that need not end with a king.
    pub(crate) const NO_WRAP_IN_CIRCLE: Self =
        Self { label: "forgot to go round the circle", ..Self::NO_WRAP };
    pub(crate) const WRONG_WAY: Self =
        Self::new("wrong-way", "counted the wrong way", Skill::COUNT);
    pub(crate) const MISCOUNT: Self = Self::new("miscount", "miscounted", Skill::COUNT);
    pub(crate) const WRONG_SORT: Self = Self::new("wrong-sort", "sorted another way", Skill::SORT);
    pub(crate) const KEY_PLACE: Self = Self::new("key-place", "key in the wrong place", Skill::KEY);
    pub(crate) const WRONG_CARD: Self =
        Self::new("wrong-card", "counted from the wrong card", Skill::KEY);
    pub(crate) const WRONG_SUIT: Self = Self::new("wrong-suit", "wrong suit", Skill::SUIT);
    pub(crate) const WRONG_CIRCLE: Self = Self::new("wrong-circle", "wrong circle", Skill::CIRCLE);
    pub(crate) const MISREAD_ORDER: Self =
        Self::new("misread-order", "misread the order", Skill::ORDER);

    pub(crate) const fn new(name: &'static str, label: &'static str, skill: Skill) -> Self {
        Self { name, label, skill: Some(skill) }
    }

    /// This slip, with what it was for these cards.
    pub(crate) fn here(self, detail: impl Into<CardPhrase>) -> Diagnosis {
        Diagnosis { mistake: self, detail: detail.into() }
    }
}

/// One account of a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The kind of slip.
    pub mistake: Mistake,
    /// What it was with these cards.
    pub detail: CardPhrase,
}

impl Diagnosis {
    /// The slip's label, and then the detail.
    pub fn words(&self) -> CardPhrase {
        say!("{}: {}", self.mistake.label, self.detail.clone())
    }
}

/// The accounts that fit a wrong answer, the likeliest first. Empty for a right answer.
pub type Diagnoses = Vec<Diagnosis>;
