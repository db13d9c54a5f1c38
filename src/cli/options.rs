//! The flags that several commands share.

use std::{
    cell::LazyCell,
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use cheney::{
    Deck, Method, Routine, Rules, Style, Trick,
    unstable::{
        Language, choose, in_language, language_of, methods, routines, search, text::ungrouped,
    },
};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::cli::{
    codebook, files,
    report::{Failure, Result, Status, note, progress_bar},
};

#[derive(Args)]
#[command(next_help_heading = "The trick")]
pub struct DeckOptions {
    /// 52, 53 or 54 playing cards, N numbered cards, or a file of names [default: 52]
    #[arg(long, value_name = "N|FILE")]
    pub deck: Option<PathBuf>,

    /// Use numbered cards that start here, even for a deck of 52 to 54
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(..=1))]
    numbered_from: Option<u64>,

    #[command(flatten)]
    pub language: LanguageOption,
}

#[derive(Args)]
#[command(next_help_heading = "The trick")]
pub struct TrickOptions {
    #[command(flatten)]
    pub cards: DeckOptions,

    /// How many cards the spectator picks [default: 5]
    #[arg(long, value_name = "M")]
    pub hand: Option<usize>,

    /// How many of them the assistant shows [default: all but one]
    #[arg(long, value_name = "K")]
    pub show: Option<usize>,
}

#[derive(Args)]
pub struct LanguageOption {
    /// Read playing cards in this language too, and write their words and symbols in it
    #[arg(long, value_parser = languages(), ignore_case = true)]
    language: Option<Language>,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code)).try_map(|code| code.parse())
}

impl LanguageOption {
    pub fn apply(&self, deck: Deck) -> Deck {
        if self.language.is_some() && !deck.is_playing_cards() {
            note("--language does nothing here: only playing cards have one");
        }
        in_language(deck, self.language.unwrap_or_default())
    }

    /// A built-in routine or a routine file, in this language.
    pub fn routine(&self, name: &Path, rules: Option<&Rules>) -> Result<Routine> {
        let routine = files::routine(name, rules)?;
        let language = language_of(&self.apply(routine.trick().deck().clone()));
        Ok(routines::in_language(routine, language))
    }
}

impl DeckOptions {
    pub fn deck(&self) -> Result<Deck> {
        Ok(self.language.apply(self.faces()?))
    }

    fn faces(&self) -> Result<Deck> {
        let size = match &self.deck {
            None => 52,
            Some(path) => match deck_size(&path.to_string_lossy()) {
                Some(size) => size,
                None if self.numbered_from.is_some() => {
                    let message = "--numbered-from doesn't go with a deck of names";
                    return Err(Failure::usage(message, "give --deck a number, or drop the flag"));
                }
                None if !path.exists() => {
                    let message = format!("there is no deck file {}", path.display());
                    return Err(Failure::usage(message, "--deck takes a whole number or a file"));
                }
                None => return files::deck(path),
            },
        };
        Ok(self.numbered_from.map_or(Deck::new(size), |first| Deck::numbered(size, first))?)
    }
}

impl TrickOptions {
    pub fn hand(&self) -> usize {
        self.hand.unwrap_or(5)
    }

    pub fn show(&self) -> usize {
        self.show.unwrap_or(self.hand().saturating_sub(1))
    }

    fn or_of_routine(&self, name: Option<&Path>) -> Result<Trick> {
        match name {
            Some(name) => Ok(self.cards.language.routine(name, None)?.trick().clone()),
            None => self.trick(),
        }
    }

    pub fn trick(&self) -> Result<Trick> {
        if self.hand.is_none() && self.show() >= self.hand() {
            let message = format!("--show {} needs a hand of more than the usual 5", self.show());
            return Err(Failure::usage(message, "give its size with --hand"));
        }
        Ok(Trick::new(self.cards.deck()?, self.hand(), self.show())?)
    }
}

/// The number that `--deck` was given, if it is one; a huge one stays too large for any deck.
fn deck_size(text: &str) -> Option<u64> {
    ungrouped(text).map(|digits| digits.parse().unwrap_or(u64::MAX))
}

#[derive(Args)]
pub struct RoutineOptions {
    #[command(flatten)]
    pub trick: TrickOptions,

    /// A routine (see `cheney routines`) or a routine file, in the place of a trick and a method
    #[arg(long, value_name = "NAME|FILE", help_heading = "How it is played")]
    #[arg(conflicts_with_all = ["deck", "numbered_from", "hand", "show", "method", "plan"])]
    routine: Option<PathBuf>,

    /// A preset (see `cheney rules list`) or a rules file [default: classic]
    #[arg(long, value_name = "NAME|FILE", help_heading = "How it is played")]
    rules: Option<PathBuf>,

    /// The first round, for rules that move the key by round
    #[arg(long, value_name = "N", default_value = "1", help_heading = "How it is played")]
    #[arg(value_parser = round)]
    pub round: NonZeroU64,

    /// [default: suits for the classic trick, else the ladder, a built-in plan or the fine ladder]
    #[arg(long, help_heading = "How it is played")]
    #[arg(value_parser = PossibleValuesParser::new(methods()).try_map(|name| name.parse::<Method>()))]
    method: Option<Method>,

    /// Play by a plan that `cheney plan` saved
    #[arg(long, value_name = "FILE", help_heading = "How it is played")]
    plan: Option<PathBuf>,

    /// Play by a whole codebook (see `cheney codebook`)
    #[arg(long, value_name = "FILE", help_heading = "How it is played")]
    #[arg(conflicts_with_all = ["rules", "method", "plan"])]
    codebook: Option<PathBuf>,
}

/// A trick that needn't be played by anything.
#[derive(Args)]
pub struct AnyTrickOptions {
    #[command(flatten)]
    pub sizes: TrickOptions,

    /// Take the deck and the sizes of a routine (see `cheney routines`) or a routine file
    #[arg(long, value_name = "NAME|FILE", help_heading = "The trick")]
    #[arg(conflicts_with_all = ["deck", "numbered_from", "hand", "show"])]
    routine: Option<PathBuf>,
}

impl AnyTrickOptions {
    pub fn trick(&self) -> Result<Trick> {
        self.sizes.or_of_routine(self.routine.as_deref())
    }
}

pub fn round(text: &str) -> std::result::Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "rounds are whole numbers from 1")
}

impl RoutineOptions {
    pub fn routine(&self) -> Result<Routine> {
        let rules = self.rules.as_deref().map(files::rules).transpose()?;
        let mut routine = match (&self.codebook, self.routine.as_deref()) {
            (Some(path), name) => codebook::routine(&self.trick.or_of_routine(name)?, path)?,
            (None, Some(name)) => self.trick.cards.language.routine(name, rules.as_ref())?,
            (None, None) => self.chosen(rules.as_ref())?,
        };
        routine.set_round(self.round);
        Ok(routine)
    }

    fn chosen(&self, rules: Option<&Rules>) -> Result<Routine> {
        let (trick, method) = (self.trick.trick()?, self.method);
        let plan = self.plan.as_deref().map(files::plan).transpose()?;
        let routine = choose(&trick, rules, plan.as_ref(), method, &mut matching_progress())?
            .ok_or_else(|| Failure::new(Status::No, "no matching was found", None))?;
        let has_jokers = trick.deck().is_playing_cards() && trick.deck().size() > 52;
        if has_jokers && (trick.hand(), trick.show(), method, plan.is_none()) == (5, 4, None, true)
        {
            note(
                "this deck is played by arithmetic; for the classic trick with jokers, use --routine jokers",
            );
        }
        if method == Some(Method::Matching) {
            note(
                "a matching's rows may differ between releases; `cheney plan --method matching -o FILE` keeps them for good",
            );
        }
        Ok(routine)
    }
}

/// Its bar appears only once a matching starts.
pub fn matching_progress() -> impl FnMut(search::Matched) -> bool {
    let bar =
        LazyCell::new(|| progress_bar(0, "matching {wide_bar} {human_pos} of {human_len} hands"));
    move |matched| {
        bar.set_length(matched.hands);
        bar.set_position(matched.placed);
        true
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    Short,
    Ten,
    Symbols,
    Words,
    Glyphs,
    Spaced,
}

#[derive(Args)]
pub struct StyleOption {
    /// How to write playing cards: TD, 10D, 10♦, ten of diamonds, one glyph, or 10 ♦
    #[arg(long, help_heading = "Output")]
    style: Option<StyleName>,
}

impl StyleOption {
    pub fn or(&self, default: Style) -> Style {
        self.style.map_or(default, |style| match style {
            StyleName::Short => Style::Short,
            StyleName::Ten => Style::Ten,
            StyleName::Symbols => Style::Symbols,
            StyleName::Words => Style::Words,
            StyleName::Glyphs => Style::Glyphs,
            StyleName::Spaced => Style::Spaced,
        })
    }

    pub fn get(&self) -> Style {
        self.or(Style::Short)
    }

    /// Says so if the flag was given in vain.
    pub fn check(&self, deck: &Deck) {
        if self.style.is_some() && !deck.is_playing_cards() {
            note("--style does nothing here: names and numbers have only one form");
        }
    }
}

#[derive(Args)]
pub struct JsonOption {
    /// Print one JSON object a line
    #[arg(long, help_heading = "Output")]
    pub json: bool,
}

#[derive(Args)]
pub struct SeedOption {
    /// The same seed always gives the same result [default: a random one]
    #[arg(long, value_name = "S", help_heading = None)]
    seed: Option<u64>,
}

impl SeedOption {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// A random seed is short, so that a person can pass it on.
    pub fn get(&self) -> Result<u64> {
        self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok).map_err(|error| {
            Failure::usage(format_args!("can't get a random seed: {error}"), "give one with --seed")
        })
    }
}

/// A time in seconds, as a flag gives it.
pub fn duration(text: &str) -> std::result::Result<std::time::Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds.map(std::time::Duration::from_secs_f64).ok_or("give a number of seconds above 0")
}
