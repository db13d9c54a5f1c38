//! Making the trick, the rules and the routine that a `Setting` describes.

use std::cell::RefCell;

use cheney::{
    Deck, Method, Routine, Rules, Trick,
    unstable::{
        choose, in_language,
        page_wording::{NumberField, Refusal},
        routines::{self as library_routines, routine_info},
        variant::{Variant, VariantRequest, in_variant},
    },
};

use crate::{
    codebook,
    fault::Result,
    language::page_language,
    numbers::{read_number, round_number},
    routines,
    setting::{ON, Setting},
};

/// The page solves a matching of at most this many hands, which takes no time to speak of.
const MOST_HANDS_TO_MATCH: u64 = 200_000;

thread_local! {
    /// The routine that was set up last, with its setting. Most calls repeat the setting of the
    /// call before, and a plan takes a moment to load.
    static LAST_ROUTINE: RefCell<Option<(Setting, Routine)>> = const { RefCell::new(None) };
}

impl Setting {
    /// The trick that the setting's sizes describe. A size that isn't set is the classic trick's: a
    /// deck of 52, a hand of 5, and all but one card shown. A named routine's trick is not looked
    /// up here; ask [`Setting::routine`] for that.
    pub fn trick(&self) -> Result<Trick> {
        let deck_size = read_number(self.deck.as_deref().unwrap_or("52"), NumberField::Deck)?;
        let deck = match &self.from {
            Some(first) => Deck::numbered(deck_size, read_number(first, NumberField::FirstCard)?)?,
            None => Deck::new(deck_size)?,
        };
        let deck = in_language(deck, page_language());
        let hand: usize = read_number(self.hand.as_deref().unwrap_or("5"), NumberField::Hand)?;
        let show = match &self.show {
            Some(show) => read_number(show, NumberField::Show)?,
            None => hand.saturating_sub(1),
        };
        Ok(in_variant(Trick::new(deck, hand, show)?, self.variant()?))
    }

    /// The variant that the setting asks for.
    fn variant(&self) -> Result<Variant> {
        let turns = self.turns.as_deref().map(|turns| read_number(turns, NumberField::Turns));
        let request = VariantRequest {
            spectator_hides: read_switch(self.spectator_hides.as_deref())?,
            turns: turns.transpose()?,
            unordered: read_switch(self.unordered.as_deref())?,
            hidden_in_row: read_switch(self.hidden_in_row.as_deref())?,
        };
        Ok(request.variant()?)
    }

    /// Parses the setting's rules file, if it has one.
    pub fn rules(&self) -> Result<Option<Rules>> {
        Ok(self.rules.as_deref().map(str::parse).transpose()?)
    }

    /// The routine to play, in the page's language, set to this round.
    pub fn routine(&self, round: u64) -> Result<Routine> {
        let mut routine = library_routines::in_language(self.cached_routine()?, page_language());
        routine.set_round(round_number(round)?);
        Ok(routine)
    }

    /// A copy of the last routine if the setting is unchanged, or else a new one, which is kept.
    fn cached_routine(&self) -> Result<Routine> {
        if let Some((setting, routine)) = LAST_ROUTINE.with_borrow(Option::clone)
            && setting == *self
        {
            return Ok(routine);
        }
        let routine = self.new_routine()?;
        LAST_ROUTINE.set(Some((self.clone(), routine.clone())));
        Ok(routine)
    }

    /// Sets up the routine from its name, or else from a codebook, or else by a method. It refuses
    /// a setting that gives more than one of those.
    fn new_routine(&self) -> Result<Routine> {
        if let Some(name) = &self.routine {
            return self.named_routine(name);
        }
        let trick = self.trick()?;
        let method = self.method.as_deref().map(str::parse).transpose()?;
        match (&self.codebook, method) {
            (Some(_), Some(_)) => Err(Refusal::CodebookWithMethod.into()),
            (Some(text), None) => codebook::routine(&trick, text),
            (None, _) => self.routine_by_method(&trick, method),
        }
    }

    /// Loads a built-in routine. It fixes its own trick and method, so a setting that also gives
    /// any of those is refused.
    fn named_routine(&self, name: &str) -> Result<Routine> {
        let set_by_routine =
            [&self.deck, &self.hand, &self.show, &self.from, &self.method, &self.codebook];
        if set_by_routine.iter().any(|field| field.is_some()) || self.variant()? != Variant::PLAIN {
            return Err(Refusal::RoutineWithTrick.into());
        }
        routines::load_built_in(name, self.rules()?.as_ref())
    }

    /// The routine that plays a trick by this method, or else by the trick's default method.
    fn routine_by_method(&self, trick: &Trick, method: Option<Method>) -> Result<Routine> {
        if method == Some(Method::Matching) && is_slow_to_match(trick) {
            return Err(Refusal::MatchingTooLarge(trick).into());
        }
        // The library refuses rules for a method that has none, but a person's rules stay set as
        // they move among tricks. So the routine is first made without them, to see whether its
        // method has rules.
        let routine = choose_routine(trick, None, method)?;
        match self.rules()? {
            Some(rules) if routine_info(&routine).rules.is_some() => {
                choose_routine(trick, Some(&rules), method)
            }
            _ => Ok(routine),
        }
    }
}

/// Whether a switch is on. A link that was mistyped must not quietly play another trick, so any
/// value but `on` is refused.
fn read_switch(value: Option<&str>) -> Result<bool> {
    match value {
        None => Ok(false),
        Some(ON) => Ok(true),
        Some(_) => Err(Refusal::BadSwitch.into()),
    }
}

/// Whether solving this trick's matching would freeze the page. An impossible trick doesn't count
/// as slow, since the library refuses it at once, with a better message.
pub fn is_slow_to_match(trick: &Trick) -> bool {
    let bound = trick.bound();
    bound.is_possible() && bound.hands().to_u64().is_none_or(|hands| hands > MOST_HANDS_TO_MATCH)
}

/// Calls the library's `choose` as the page needs it: with no plan file, and with no way to cancel
/// the solving of a matching.
fn choose_routine(trick: &Trick, rules: Option<&Rules>, method: Option<Method>) -> Result<Routine> {
    let plan = None;
    let mut always_go_on = |_progress| true;
    let routine = choose(trick, rules, plan, method, &mut always_go_on)?;
    Ok(routine.expect("nothing stops the matching"))
}
