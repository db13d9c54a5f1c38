//! What the page's Rust crate says for itself. It is here because only the library can name the
//! messages of the catalogue.

use std::fmt;

use crate::{
    advice::{SettingName, Settings, SettingsPhrase},
    cards::{Card, Deck},
    catalogue::{Caption, caption},
    error::{Error, ErrorKind, worded},
    phrase::{Choice, say},
    trick::{Trick, impossible::VariantChange},
};

/// The name of a card whose face isn't known.
pub const UNSEEN_CARD: Caption = caption!(page_unseen_card);

/// A number that a link or a form gives as text.
#[derive(Clone, Copy, Debug)]
pub enum NumberField {
    /// The deck's size.
    Deck,
    /// The number on a numbered deck's first card.
    FirstCard,
    /// The hand's size.
    Hand,
    /// How many cards are shown.
    Show,
    /// How many ways a card can lie.
    Turns,
    /// The number from which hands are dealt.
    Seed,
}

impl NumberField {
    /// The argument with which a message chooses its words for this field.
    fn choice(self) -> Choice {
        Choice(match self {
            Self::Deck => "deck",
            Self::FirstCard => "first_card",
            Self::Hand => "hand",
            Self::Show => "show",
            Self::Turns => "turns",
            Self::Seed => "seed",
        })
    }
}

/// Why the page refuses some input that the library never sees. It displays as its message.
#[derive(Clone, Copy, Debug)]
pub enum Refusal<'a> {
    /// The field's text is not a whole number.
    NotWholeNumber(NumberField),
    /// The field's number doesn't fit its type.
    NumberTooLarge(NumberField),
    /// A switch, such as `unordered`, has another value than `on`.
    BadSwitch,
    /// The round is 0.
    RoundZero,
    /// A routine is named together with a deck, a size, a method or a codebook.
    RoutineWithTrick,
    /// Both a codebook and a method are given.
    CodebookWithMethod,
    /// The codebook is not a strategy.
    CodebookNotWhole,
    /// Solving this trick's matching would freeze the page.
    MatchingTooLarge(&'a Trick),
    /// The pairs are not a matching of the trick's hands and rows.
    PairsDoNotFit,
    /// A question is asked for or answered before practice has started.
    NoPractice,
    /// The course has no such stage, or the stage is of another kind.
    NoSuchStage,
    /// A teacher's key is not 32 hexadecimal digits.
    BadTeacherKey,
    /// A correction is for a cell that the class's answers no longer have.
    StaleCorrection,
    /// The page called a function of this name, which doesn't exist.
    UnknownFunction(&'a str),
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message: SettingsPhrase = match *self {
            Self::NotWholeNumber(field) => say!(page_not_whole_number, field = field.choice()),
            Self::NumberTooLarge(field) => say!(page_number_too_large, field = field.choice()),
            Self::BadSwitch => say!(page_bad_switch),
            Self::RoundZero => say!(page_round_zero),
            Self::RoutineWithTrick => say!(page_routine_with_trick),
            Self::CodebookWithMethod => say!(page_codebook_with_method),
            Self::CodebookNotWhole => say!(page_codebook_not_whole),
            Self::MatchingTooLarge(trick) => {
                let flags = trick.size().settings().and(SettingName::Method, "matching").flags();
                say!(page_matching_too_large, command = format!("cheney play assistant {flags}"))
            }
            Self::PairsDoNotFit => say!(page_pairs_do_not_fit),
            Self::NoSuchStage => say!(page_no_such_stage),
            Self::NoPractice => say!(page_no_practice),
            Self::BadTeacherKey => say!(page_bad_teacher_key),
            Self::StaleCorrection => say!(page_stale_correction),
            Self::UnknownFunction(name) => say!(page_unknown_function, name),
        };
        message.fmt(f)
    }
}

/// A card as a sentence names it, such as "the ten of hearts".
pub fn mention(deck: &Deck, card: Card) -> String {
    deck.mention(card).to_string()
}

/// The label of the button that changes to these settings, unless the page lacks one of them.
pub fn button_label(settings: &Settings) -> Option<String> {
    let label: SettingsPhrase = say!(page_play_with, settings = settings_name(settings)?);
    Some(label.to_string())
}

/// An error about some cards, for someone who plays the built-in routine with this name.
///
/// The reader advises another deck for a card that this one lacks. But another deck is played by
/// another method, and a partner who kept to the routine would name the wrong card. So that advice
/// is dropped. Only a joker in `classic` has a way on, which is the routine `jokers`.
pub fn within_routine(error: Error, routine: &str) -> Error {
    let error = error.without_settings();
    // Jokers are the only playing cards that the classic deck lacks.
    if routine == "classic" && error.kind() == ErrorKind::OutsideDeck {
        let routine = SettingName::Routine.is("jokers");
        return error.advise(say!(page_routine_has_jokers, routine));
    }
    error
}

/// An error's whole text in the page's terms. The page has a button for each setting that is
/// advised.
pub fn error_text(error: &Error) -> String {
    let name = |settings: &Settings| Some(settings_name(settings)?.to_string());
    worded(&error.clone().without_asides(), name)
}

/// A change of variant as a condition, such as "if cards may be turned sideways".
pub fn condition_text(change: VariantChange) -> String {
    change.condition().to_string()
}

/// Settings in the page's words, such as "a hand of 6 and 5 shown". `None` if the page lacks one of
/// them.
fn settings_name(settings: &Settings) -> Option<SettingsPhrase> {
    let mut names = Vec::new();
    for (key, value) in &settings.0 {
        names.push(setting_name(*key, value.as_deref())?);
    }
    names.into_iter().reduce(|earlier, last| say!(page_setting_list, earlier, last))
}

/// One setting in the page's words, such as "a hand of 6". `None` if the page has no such setting.
fn setting_name(key: SettingName, value: Option<&str>) -> Option<SettingsPhrase> {
    match (key, value) {
        (SettingName::Deck, Some(size)) => Some(say!(page_setting_deck, size)),
        (SettingName::Hand, Some(size)) => Some(say!(page_setting_hand, size)),
        (SettingName::Show, Some(count)) => Some(say!(page_setting_show, count)),
        (SettingName::NumberedFrom, Some(first)) => Some(say!(page_setting_numbered_from, first)),
        (SettingName::NumberedFrom, None) => Some(say!(page_setting_numbered)),
        (SettingName::SpectatorHides, _) => Some(say!(page_setting_spectator_hides)),
        (SettingName::Turns, _) => Some(say!(page_setting_turns)),
        (SettingName::Unordered, _) => Some(say!(page_setting_unordered)),
        (SettingName::HiddenInRow, _) => Some(say!(page_setting_hidden_in_row)),
        (SettingName::Routine, Some(name)) => Some(say!(page_setting_routine, name)),
        (SettingName::Method, Some(name)) => Some(say!(page_setting_method, name)),
        (SettingName::Plan, Some(_)) => Some(say!(page_setting_plan)),
        _ => None,
    }
}
