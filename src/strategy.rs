//! The public face of the methods that lay every card face up, for any trick.

use std::{fmt, num::NonZeroU64};

use crate::{
    advice::{SettingName, SettingsPhrase},
    cards::{Answer, Card, Hand, Laid},
    error::{Error, ErrorKind, Result},
    methods::{
        fine_ladder::{self, roles::FineLadder},
        matching,
        plan::{
            built_in::{built_in, is_built_in},
            kinds::Plan,
            piles::MOST_SHOWN,
        },
        suits, variant,
    },
    parts::jump,
    phrase::say,
    routine::{Routine, check_count},
    rules::Rules,
    trick::{Size, Trick, impossible::require_possible, variant::Variant},
};

/// A family of strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Fitch Cheney's own, for the classic trick: a key gives the suit, and three cards a step.
    /// Any other deck of 52 counts as four suits of 13, in its own order.
    Suits,
    /// Arithmetic that drops one card at a time. With one hidden card it is Kleber's rule.
    Ladder,
    /// A table worked out beforehand: see [`Plan`].
    Plan,
    /// A matching of hands to rows, solved on the spot. Its rows may differ between releases.
    Matching,
    /// The ladder with an exact second step, which reaches further when several cards are hidden.
    FineLadder,
    /// The method for a trick whose rows say more or less than an order, or whose spectator chooses
    /// the hidden cards. Such a trick comes from a routine file. On any other, it is the ladder.
    Variant,
}

impl Method {
    /// Each method, with its name on the command line. They are in the order of the enum, so that
    /// `name` can index them.
    pub(crate) const ALL: [(Self, &str); 6] = [
        (Self::Suits, "suits"),
        (Self::Ladder, "ladder"),
        (Self::Plan, "plan"),
        (Self::Matching, "matching"),
        (Self::FineLadder, "fine-ladder"),
        (Self::Variant, "variant"),
    ];

    /// The method's name on the command line, such as `fine-ladder`.
    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// The name of every [`Method`].
pub fn methods() -> impl Iterator<Item = &'static str> {
    Method::ALL.into_iter().map(|(_, name)| name)
}

impl fmt::Display for Method {
    /// The method's name on the command line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for Method {
    type Err = Error;

    /// Reads the name that a method displays as.
    fn from_str(name: &str) -> Result<Self> {
        for (method, method_name) in Self::ALL {
            if method_name == name {
                return Ok(method);
            }
        }
        let names = Vec::from_iter(methods()).join(", ");
        Err(Error::new(ErrorKind::InvalidTrick, say!(strategy_unknown_method, names)))
    }
}

impl Trick {
    /// The method that [`Strategy::new`] would use, or `None` if the trick is impossible or has
    /// no strategy built in. For a variant, it is the method of its [`Routine`].
    pub fn default_method(&self) -> Option<Method> {
        if *self == Self::classic() {
            Some(Method::Suits)
        } else if self.variant != Variant::PLAIN {
            variant::plays(self).then_some(Method::Variant)
        } else {
            // No method reaches an impossible trick, so that needs no check of its own.
            general_method(jump::reduce(self.size()))
        }
    }
}

/// The default method for any trick but the classic one, or `None` if it has none. `size` must come
/// from [`jump::reduce`], which turns a trick whose hand is over half the deck into a smaller one.
///
/// A trick's default rows are promised never to change. So a new method may join only at the end of
/// this order, and no plan may be built in for a trick that already has a default.
pub(crate) fn general_method(size: Size) -> Option<Method> {
    if Plan::of_ladder(size).is_some() {
        Some(Method::Ladder)
    } else if is_built_in(size) {
        Some(Method::Plan)
    } else if FineLadder::reaches(size) {
        Some(Method::FineLadder)
    } else {
        None
    }
}

/// A way to play a trick, in both roles. It is cheap to clone.
///
/// ```
/// use cheney::{Deck, Strategy, Trick};
///
/// let bridge = Trick::new(Deck::standard(), 13, 7)?;
/// let strategy = Strategy::new(&bridge)?;
/// let answer = strategy.assist(&bridge.read_hand("974.AJ3.63.AK963")?)?;
/// assert_eq!(answer.hidden().len(), 6);
/// assert_eq!(strategy.reveal(answer.shown())?, answer);
/// # Ok::<(), cheney::Error>(())
/// ```
#[derive(Clone)]
pub struct Strategy {
    routine: Routine,
    method: Method,
}

impl From<Strategy> for Routine {
    fn from(strategy: Strategy) -> Self {
        strategy.routine
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Strategy({} for {})", self.method, self.trick().size())
    }
}

impl Strategy {
    /// The default strategy: the classic rules for the classic trick, else the ladder where it
    /// works, else a built-in plan, else the fine ladder. Once a trick has a default, its rows
    /// never change.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick has more hands than rows, and
    /// [`ErrorKind::NoStrategy`] if it is possible but none is built in.
    pub fn new(trick: &Trick) -> Result<Self> {
        // With no default there is no built-in plan either, so asking for one gives the right
        // error.
        Self::with_method(trick, trick.default_method().unwrap_or(Method::Plan))
    }

    /// The classic trick, by these rules.
    pub fn with_rules(rules: &Rules) -> Self {
        let routine = Routine::of(&Trick::classic(), Method::Suits.name(), suits::classic(rules));
        Self { routine, method: Method::Suits }
    }

    /// The suit method, by these rules, for any deck that it can play.
    pub(crate) fn by_suits(trick: &Trick, rules: &Rules) -> Result<Self> {
        let routine = Routine::of(trick, Method::Suits.name(), suits::scheme(trick, rules)?);
        Ok(Self { routine, method: Method::Suits })
    }

    /// The trick by this method. [`Method::Matching`] can take seconds.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick is; [`ErrorKind::InvalidTrick`] for the suit method
    /// on any trick but (52, 5, 4), and for a variant; [`ErrorKind::NoStrategy`] if a ladder falls
    /// short or no plan is built in; [`ErrorKind::TooLarge`] for a matching of over 25 million
    /// hands.
    pub fn with_method(trick: &Trick, method: Method) -> Result<Self> {
        require_plain_and_possible(trick)?;
        let size = jump::reduce(trick.size());
        let plan = match method {
            Method::Suits => return Self::by_suits(trick, &Rules::default()),
            Method::FineLadder => {
                let scheme =
                    fine_ladder::scheme(trick.size()).ok_or_else(|| no_strategy(trick, method))?;
                return Ok(Self { routine: Routine::of(trick, method.name(), scheme), method });
            }
            Method::Variant => {
                let routine = Routine::of(trick, method.name(), variant::scheme(trick)?);
                return Ok(Self { routine, method });
            }
            Method::Ladder => Plan::of_ladder(size),
            Method::Plan => built_in(size)?,
            Method::Matching => {
                let mut always_go_on = |_progress| true;
                matching::solve(trick, &mut always_go_on)?
            }
        };
        let plan = plan.ok_or_else(|| no_strategy(trick, method))?;
        Ok(Self::by_plan(trick, method, &plan))
    }

    /// The trick by a plan.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick is, and [`ErrorKind::InvalidPlan`] if the plan is
    /// for another trick.
    pub fn with_plan(trick: &Trick, plan: &Plan) -> Result<Self> {
        require_plain_and_possible(trick)?;
        if plan.size != jump::reduce(trick.size()) {
            return Err(plan_for_other_trick(plan, trick));
        }
        Ok(Self::by_plan(trick, Method::Plan, plan))
    }

    /// Plays a plan that is known to fit the trick. `method` says where the plan came from.
    pub(crate) fn by_plan(trick: &Trick, method: Method, plan: &Plan) -> Self {
        Self { routine: Routine::of(trick, method.name(), plan.scheme(trick.size())), method }
    }

    /// The trick that this strategy plays.
    #[inline]
    pub const fn trick(&self) -> &Trick {
        self.routine.trick()
    }

    /// The method that it plays by.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// Its rules, if the method is [`Method::Suits`].
    pub fn rules(&self) -> Option<&Rules> {
        self.routine.scheme.rules().map(|(rules, _)| rules)
    }

    /// Sets the round, for rules that move the key by round. It is 1 until it is set.
    #[inline]
    pub const fn set_round(&mut self, round: NonZeroU64) {
        self.routine.set_round(round);
    }

    /// The assistant's role: which cards to show, in what order.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] or [`ErrorKind::OutsideDeck`] if the hand is for another trick.
    #[inline]
    pub fn assist(&self, hand: &Hand) -> Result<Answer> {
        self.routine.assist(hand)
    }

    /// [`Strategy::assist`] for a loop over millions of hands: it fills `laid` with the shown cards
    /// and then the hidden ones.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] unless both slices have the hand's size;
    /// [`ErrorKind::OutsideDeck`] or [`ErrorKind::RepeatedCard`] if the cards aren't a hand. `laid`
    /// then holds nothing useful.
    #[inline]
    pub fn assist_into(&self, hand: &[Card], laid: &mut [Card]) -> Result<()> {
        check_count(hand.len(), self.trick().hand())?;
        check_count(laid.len(), hand.len())?;
        match self.routine.scheme.assist(hand, self.routine.round.get(), laid) {
            Some(_) => Ok(()),
            None => Err(self.routine.refuse(Laid::plain(hand).row())),
        }
    }

    /// Every answer that the magician would read rightly, that of [`Strategy::assist`] first.
    /// Only the suit method ever has more than one.
    ///
    /// # Errors
    ///
    /// As for [`Strategy::assist`].
    pub fn assist_all(&self, hand: &Hand) -> Result<Vec<Answer>> {
        self.routine.assist_all(hand)
    }

    /// The magician's role: the hidden cards behind a row.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::UnusedRow`] if no hand leads to the row; [`ErrorKind::WrongCount`],
    /// [`ErrorKind::OutsideDeck`] or [`ErrorKind::RepeatedCard`] if it isn't a row of this trick.
    ///
    /// ```
    /// use cheney::{ErrorKind, Strategy, Style, Trick};
    ///
    /// let trick = Trick::classic();
    /// let strategy = Strategy::new(&trick)?;
    /// let answer = strategy.reveal(&trick.read_row("JC 8D 6H AD")?)?;
    /// assert_eq!(trick.deck().write(answer.hidden(), Style::Short), "2C");
    ///
    /// let error = strategy.reveal(&trick.read_row("AS 2S 3S 4S")?).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::UnusedRow);
    /// # Ok::<(), cheney::Error>(())
    /// ```
    #[inline]
    pub fn reveal(&self, row: &[Card]) -> Result<Answer> {
        self.routine.reveal_row(Laid::plain(row).row())
    }

    /// [`Strategy::reveal`] for a loop over millions of rows: it fills `hidden` with the hidden
    /// cards, in deck order.
    ///
    /// # Errors
    ///
    /// As for [`Strategy::reveal`], and [`ErrorKind::WrongCount`] unless `hidden` has just the room
    /// for them. `hidden` then holds nothing useful.
    #[inline]
    pub fn reveal_into(&self, row: &[Card], hidden: &mut [Card]) -> Result<()> {
        check_count(row.len(), self.trick().show())?;
        check_count(hidden.len(), self.trick().hand() - row.len())?;
        let row = Laid::plain(row).row();
        let named = self.routine.scheme.reveal(row, self.routine.round.get(), hidden);
        named.ok_or_else(|| self.routine.refuse(row))
    }
}

/// Fails if a trick is a variant, whose rows a list of cards may not describe, or is impossible.
fn require_plain_and_possible(trick: &Trick) -> Result<()> {
    let refusal = trick.variant.require_plain(say!(variant_refused_by_strategy));
    refusal.map_err(|error| error.advise(say!(variant_needs_routine)))?;
    require_possible(trick)
}

/// The error for a plan that doesn't fit the trick. It advises the sizes that the plan is for.
fn plan_for_other_trick(plan: &Plan, trick: &Trick) -> Error {
    let message = say!(
        strategy_plan_for_other_trick,
        plan_trick = plan.size.to_string(),
        trick = trick.size().to_string(),
    );
    let advice = say!(strategy_play_with, settings = plan.size.settings());
    Error::new(ErrorKind::InvalidPlan, message).advise(advice)
}

/// The error for a trick that is possible, but that this method doesn't play.
fn no_strategy(trick: &Trick, method: Method) -> Error {
    let default = trick.default_method();
    let sizes = trick.size().to_string();
    let message = match method {
        Method::Ladder => say!(strategy_beyond_ladder, trick = sizes),
        Method::FineLadder => say!(strategy_beyond_fine_ladder, trick = sizes),
        _ if default.is_some() => say!(strategy_no_built_in_plan, trick = sizes),
        _ => say!(strategy_none_built_in, trick = sizes),
    };
    let advice = match default {
        Some(default) => say!(strategy_play_with, settings = SettingName::Method.is(default)),
        None => search_advice(trick.size()),
    };
    Error::new(ErrorKind::NoStrategy, message).advise(advice)
}

/// How to search for a plan, or why no search would find one.
fn search_advice(size: Size) -> SettingsPhrase {
    if size.show > MOST_SHOWN {
        return say!(strategy_beyond_search, limit = MOST_SHOWN);
    }
    let file = format!("{}-{}-{}.plan", size.deck, size.hand, size.show);
    let command = format!("cheney plan {} -o {file}", size.settings().flags());
    say!(strategy_search_for_plan, command, settings = SettingName::Plan.is(file))
}
