//! The skills of a method, the mistakes that people make in them, and diagnoses of those mistakes.
//!
//! The skills and mistakes here are shared. A method defines any that are its own.

use std::fmt;

use crate::{
    catalogue::{Caption, caption},
    lesson::CardPhrase,
    phrase::say,
};

/// A part of a method that can be drilled alone. The command and the page call it a "step".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Skill {
    /// Its name after `--step` and in a history, which never changes.
    pub name: &'static str,
    /// Its name for people, in a word or two. It is also the title of its chapter in the course.
    #[cfg_attr(feature = "page", tsify(type = "string"))]
    pub title: Caption,
    /// A few words on it.
    #[cfg_attr(feature = "page", tsify(type = "string"))]
    pub about: Caption,
}

impl Skill {
    pub(crate) const SUIT: Self =
        Self::new("suit", caption!(skill_suit_title), caption!(skill_suit));
    pub(crate) const CIRCLE: Self =
        Self::new("circle", caption!(skill_circle_title), caption!(skill_circle));
    pub(crate) const KEY: Self = Self::new("key", caption!(skill_key_title), caption!(skill_key));
    pub(crate) const SORT: Self =
        Self::new("sort", caption!(skill_sort_title), caption!(skill_sort));
    pub(crate) const ORDER: Self =
        Self::new("order", caption!(skill_order_title), caption!(skill_order));
    pub(crate) const COUNT: Self =
        Self::new("count", caption!(skill_count_title), caption!(skill_count));
    /// Laying cards face down or turned in a pattern, and reading that pattern.
    pub(crate) const PATTERN: Self =
        Self::new("pattern", caption!(skill_pattern_title), caption!(skill_pattern));

    pub(crate) const fn new(name: &'static str, title: Caption, about: Caption) -> Self {
        Self { name, title, about }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A kind of thing that a person does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// Its name in JSON and in a history, such as `no-wrap`, which never changes.
    pub name: &'static str,
    /// A few words for it.
    pub label: Caption,
    /// The skill that it is a mistake in.
    pub skill: Option<Skill>,
}

impl Mistake {
    /// The answer has a card that the hand doesn't.
    pub(crate) const NOT_IN_HAND: Self =
        Self { name: "not-in-hand", label: caption!(mistake_not_in_hand), skill: None };
    /// The cards are wrong, and no particular mistake explains them.
    pub(crate) const WRONG_CARDS: Self =
        Self { name: "wrong-cards", label: caption!(mistake_wrong_cards), skill: None };
    /// A card lies face down or turned, and shouldn't.
    pub(crate) const WRONG_ORIENTATION: Self =
        Self { name: "wrong-lie", label: caption!(mistake_wrong_lie), skill: None };
    /// The card that the spectator chose isn't the hidden one.
    pub(crate) const NOT_CHOSEN: Self =
        Self { name: "not-chosen", label: caption!(mistake_not_chosen), skill: None };
    /// A valid answer, where a judge takes only the default one.
    pub(crate) const NOT_DEFAULT: Self =
        Self { name: "not-default", label: caption!(mistake_not_default), skill: None };
    /// An assistant lays one row for two hands.
    pub(crate) const SHARED_ROW: Self =
        Self { name: "shared-row", label: caption!(mistake_shared_row), skill: None };
    /// The row was laid from its other end. Only a second guess on stage names this.
    pub(crate) const REVERSED_ROW: Self =
        Self { name: "reversed-row", label: caption!(mistake_reversed_row), skill: None };
    /// The mistakes that can be named under any method.
    pub(crate) const COMMON: [Self; 4] =
        [Self::NOT_IN_HAND, Self::WRONG_CARDS, Self::WRONG_ORIENTATION, Self::NOT_CHOSEN];

    /// The count didn't go on from the king to the ace.
    pub(crate) const NO_WRAP: Self = Self::new("no-wrap", caption!(mistake_no_wrap), Skill::COUNT);
    /// The same mistake, on a circle that need not end with a king.
    pub(crate) const NO_WRAP_IN_CIRCLE: Self =
        Self { label: caption!(mistake_no_wrap_in_circle), ..Self::NO_WRAP };
    /// The count went round the circle in the other direction.
    pub(crate) const WRONG_WAY: Self =
        Self::new("wrong-way", caption!(mistake_wrong_way), Skill::COUNT);
    pub(crate) const MISCOUNT: Self =
        Self::new("miscount", caption!(mistake_miscount), Skill::COUNT);
    pub(crate) const WRONG_SORT: Self =
        Self::new("wrong-sort", caption!(mistake_wrong_sort), Skill::SORT);
    /// The key lies at the wrong position in the row.
    pub(crate) const KEY_POSITION: Self =
        Self::new("key-place", caption!(mistake_key_place), Skill::KEY);
    /// The count started from a card that isn't the key.
    pub(crate) const WRONG_CARD: Self =
        Self::new("wrong-card", caption!(mistake_wrong_card), Skill::KEY);
    pub(crate) const WRONG_SUIT: Self =
        Self::new("wrong-suit", caption!(mistake_wrong_suit), Skill::SUIT);
    pub(crate) const WRONG_CIRCLE: Self =
        Self::new("wrong-circle", caption!(mistake_wrong_circle), Skill::CIRCLE);
    pub(crate) const MISREAD_ORDER: Self =
        Self::new("misread-order", caption!(mistake_misread_order), Skill::ORDER);

    /// A mistake in one skill. Those that belong to no skill are written out as structs.
    pub(crate) const fn new(name: &'static str, label: Caption, skill: Skill) -> Self {
        Self { name, label, skill: Some(skill) }
    }

    /// The diagnosis that this mistake was made, with the detail of how it shows in these cards.
    pub(crate) fn diagnosis(self, detail: impl Into<CardPhrase>) -> Diagnosis {
        Diagnosis { mistake: self, detail: detail.into() }
    }
}

/// An explanation of a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The mistake that would lead to this answer.
    pub mistake: Mistake,
    /// How the mistake shows in these cards, and what would be right.
    pub detail: CardPhrase,
}

impl Diagnosis {
    /// The whole diagnosis as a person reads it: the mistake's label, and then the detail.
    pub fn words(&self) -> CardPhrase {
        say!(diagnosis, mistake = self.mistake.label, detail = self.detail.clone())
    }
}

/// The diagnoses that fit a wrong answer, the likeliest first. Empty for a right answer.
pub type Diagnoses = Vec<Diagnosis>;
