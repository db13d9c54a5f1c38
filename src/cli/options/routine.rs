//! The flags that say how a trick is played: by a routine, rules, a method, a plan or a codebook.

use std::{cell::LazyCell, num::NonZeroU64, path::PathBuf};

use cheney::{
    Method, Routine, Rules, Trick,
    unstable::{
        choose, methods,
        search::MatchingProgress,
        variant::{Variant, variant_of},
    },
};
use clap::{
    Arg, Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::{trick::TrickOptions, values::round, variant::VARIANT_FLAGS};
use crate::cli::{
    codebook, files,
    report::{CommandError, Result, Status, UNKNOWN_LENGTH, note, progress_bar},
};

// The flag `--routine`, which replaces the flags of `TrickOptions` apart from `--language`. Commands
// take different things from a routine, so each gives the flag its help with `RoutineFlag::adapt`.
#[derive(Args)]
#[group(skip)]
pub struct RoutineFlag {
    #[arg(long, value_name = "NAME|FILE")]
    #[arg(conflicts_with_all = ["deck", "numbered_from", "hand", "show"])]
    #[arg(conflicts_with_all = VARIANT_FLAGS)]
    routine: Option<PathBuf>,
}

impl RoutineFlag {
    /// Makes a function for clap's `mut_args` that changes this flag and no other. Clap's `mut_arg`
    /// would do too, but it moves the flag to the end of the shells' completions.
    pub fn adapt(change: fn(Arg) -> Arg) -> impl Fn(Arg) -> Arg {
        move |flag| if flag.get_id() == "routine" { change(flag) } else { flag }
    }

    /// The routine that the flag names, if it was given, in the language that `options` ask for.
    /// Any `rules` replace the routine's own.
    pub fn load(&self, options: &TrickOptions, rules: Option<&Rules>) -> Result<Option<Routine>> {
        let Some(name_or_file) = &self.routine else { return Ok(None) };
        options.cards.language.load_routine(name_or_file, rules).map(Some)
    }

    /// The trick of the routine that the flag names, or else the one that `options` describe.
    fn trick_or(&self, options: &TrickOptions) -> Result<Trick> {
        match self.load(options, None)? {
            Some(routine) => Ok(routine.trick().clone()),
            None => options.trick(),
        }
    }
}

// The flags of a command that needs a trick, but no way of playing it.
#[derive(Args)]
#[command(mut_args(RoutineFlag::adapt(|flag| {
    flag.help("Take the deck and the sizes of a routine (see `cheney routines`) or a routine file")
        .help_heading("The trick")
})))]
pub struct AnyTrickOptions {
    #[command(flatten)]
    sizes: TrickOptions,

    #[command(flatten)]
    routine: RoutineFlag,
}

impl AnyTrickOptions {
    /// The trick of `--routine`, or else the one that the deck and the sizes describe.
    pub fn trick(&self) -> Result<Trick> {
        self.routine.trick_or(&self.sizes)
    }
}

// The flags of a command that plays a trick.
#[derive(Args)]
#[command(mut_args(RoutineFlag::adapt(|flag| {
    flag.help("A routine (see `cheney routines`) or a routine file, in the place of a trick and a method")
        .help_heading("How it is played")
        .conflicts_with_all(["method", "plan"])
})))]
pub struct RoutineOptions {
    #[command(flatten)]
    trick: TrickOptions,

    #[command(flatten)]
    routine: RoutineFlag,

    /// A preset (see `cheney rules list`) or a rules file [default: classic]
    #[arg(long, value_name = "NAME|FILE", help_heading = "How it is played")]
    rules: Option<PathBuf>,

    /// The first round, for rules that move the key by round
    #[arg(long, value_name = "N", default_value = "1", help_heading = "How it is played")]
    #[arg(value_parser = round)]
    round: NonZeroU64,

    /// How the row is worked out [default: suits for the classic trick, else the first that plays
    /// it]
    #[arg(long, help_heading = "How it is played")]
    #[arg(value_parser = method_parser())]
    method: Option<Method>,

    /// Play by a plan that `cheney plan` saved
    #[arg(long, value_name = "FILE", help_heading = "How it is played")]
    plan: Option<PathBuf>,

    /// Play by a whole codebook (see `cheney codebook`)
    #[arg(long, value_name = "FILE", help_heading = "How it is played")]
    #[arg(conflicts_with_all = ["rules", "method", "plan"])]
    codebook: Option<PathBuf>,
}

/// Parses `--method`. Clap gets the list of names, so that the help and completions offer them.
fn method_parser() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(methods()).try_map(|name| name.parse::<Method>())
}

impl RoutineOptions {
    /// The routine that the flags ask for, set to its first round.
    pub fn load(&self) -> Result<Routine> {
        let rules = files::optional_rules(self.rules.as_deref())?;
        let mut routine = if let Some(path) = &self.codebook {
            codebook::routine(&self.routine.trick_or(&self.trick)?, path)?
        } else if let Some(routine) = self.routine.load(&self.trick, rules.as_ref())? {
            routine
        } else {
            self.choose_for_trick(rules.as_ref())?
        };
        routine.set_round(self.round);
        Ok(routine)
    }

    /// Lets the library choose how to play the trick, within any rules, plan and method given.
    fn choose_for_trick(&self, rules: Option<&Rules>) -> Result<Routine> {
        let trick = self.trick.trick()?;
        let plan = self.plan.as_deref().map(files::plan).transpose()?;
        // `choose` gives `None` only if the callback stops a matching, which ours never does.
        let routine = choose(&trick, rules, plan.as_ref(), self.method, &mut matching_progress())?
            .ok_or_else(|| CommandError::new(Status::No, "no matching was found", None))?;

        let is_default_method = self.method.is_none() && plan.is_none();
        let is_plain = variant_of(&trick) == Variant::PLAIN;
        if is_default_method && is_plain && is_classic_with_jokers(&trick) {
            note(
                "this deck is played by arithmetic; \
                 for the classic trick with jokers, use --routine jokers",
            );
        }
        if self.method == Some(Method::Matching) {
            let remedy = "; `cheney plan --method matching -o FILE` keeps them for good";
            let remedy = if is_plain { remedy } else { "" };
            note(format_args!("a matching's rows may differ between releases{remedy}"));
        }
        Ok(routine)
    }
}

/// Whether this is the five-card trick with jokers in the pack. Its default method is arithmetic,
/// which may surprise a user who expects to play by suits.
fn is_classic_with_jokers(trick: &Trick) -> bool {
    let has_jokers = trick.deck().is_playing_cards() && trick.deck().size() > 52;
    has_jokers && trick.hand() == 5 && trick.show() == 4
}

/// A callback for the solver that matches hands to rows. It shows the progress, and returns true to
/// let the solver go on. The bar is made on the first call, so other methods show none.
pub fn matching_progress() -> impl FnMut(MatchingProgress) -> bool {
    let bar = LazyCell::new(|| {
        progress_bar(UNKNOWN_LENGTH, "matching {wide_bar} {human_pos} of {human_len} hands")
    });
    move |matched| {
        bar.set_length(matched.hands);
        bar.set_position(matched.placed);
        true
    }
}
