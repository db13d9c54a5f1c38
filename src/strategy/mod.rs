//! The two calls, assist and reveal, and the methods behind them.

mod general;
pub(crate) mod held;
pub(crate) mod jump;
pub(crate) mod kleber;
pub(crate) mod ladder;
pub(crate) mod matching;
pub(crate) mod order;
pub(crate) mod piles;
pub(crate) mod shapes;
pub(crate) mod step;
pub(crate) mod suits;

use std::{fmt, num::NonZeroU64, sync::Arc};

use self::{ladder::Ladder, suits::Suits};
use crate::{
    advice::Key,
    bound::require_possible,
    cards::{Answer, Card, Hand, blank},
    error::{Error, ErrorKind, Result},
    phrase::say,
    plan::{self, Core, Plan},
    rules::Rules,
    search,
    text::plural,
    trick::Trick,
};

/// A family of strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Fitch Cheney's own, for the classic trick: a key gives the suit, and three cards a step.
    Suits,
    /// Arithmetic that drops one card at a time. With one hidden card it is Kleber's rule.
    Ladder,
    /// A table worked out beforehand: see [`Plan`].
    Plan,
    /// A matching of hands to rows, solved on the spot. Its rows may differ between releases.
    Matching,
}

impl fmt::Display for Method {
    /// The method's name on the command line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Suits => "suits",
            Self::Ladder => "ladder",
            Self::Plan => "plan",
            Self::Matching => "matching",
        })
    }
}

impl std::str::FromStr for Method {
    type Err = Error;

    /// Reads the name that a method displays as.
    fn from_str(name: &str) -> Result<Self> {
        let all = [Self::Suits, Self::Ladder, Self::Plan, Self::Matching];
        all.into_iter().find(|method| method.to_string() == name).ok_or_else(|| {
            Error::new(ErrorKind::InvalidTrick, "the methods are suits, ladder, plan and matching")
        })
    }
}

impl Trick {
    /// The method that [`Strategy::new`] would use, or `None` if the trick is impossible or has
    /// no strategy built in.
    pub fn default_method(&self) -> Option<Method> {
        let size = jump::reduce(self.size());
        if *self == Self::classic() {
            Some(Method::Suits)
        } else if Ladder::new(size).is_some() {
            Some(Method::Ladder)
        } else {
            plan::built_in(size).map(|_| Method::Plan)
        }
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
    trick: Trick,
    method: Method,
    pub(crate) player: Player,
    pub(crate) round: NonZeroU64,
}

#[derive(Clone)]
pub(crate) enum Player {
    Suits(Arc<Suits>),
    General(Plan),
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Strategy({} for {})", self.method, self.trick.size())
    }
}

impl Strategy {
    /// The default strategy: the classic rules for the classic trick, else the ladder where it
    /// works, else a built-in plan. Once a trick has a default, its rows never change.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick has more hands than rows, and
    /// [`ErrorKind::NoStrategy`] if it is possible but none is built in.
    pub fn new(trick: &Trick) -> Result<Self> {
        Self::with_method(trick, trick.default_method().unwrap_or(Method::Plan))
    }

    /// The classic trick, by these rules.
    pub fn with_rules(rules: &Rules) -> Self {
        Self::by_suits(&Trick::classic(), rules)
    }

    pub(crate) fn by_suits(trick: &Trick, rules: &Rules) -> Self {
        Self::of(trick, Method::Suits, Player::Suits(Suits::new(rules).into()))
    }

    /// The trick by this method. [`Method::Matching`] can take seconds.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick is; [`ErrorKind::InvalidTrick`] for the suit method
    /// on any trick but the classic; [`ErrorKind::NoStrategy`] if the ladder falls short or no
    /// plan is built in; [`ErrorKind::TooLarge`] for a matching of over 25 million hands.
    pub fn with_method(trick: &Trick, method: Method) -> Result<Self> {
        require_possible(trick)?;
        let size = jump::reduce(trick.size());
        let plan = match method {
            Method::Suits if *trick == Trick::classic() => {
                return Ok(Self::by_suits(trick, &Rules::default()));
            }
            Method::Suits => {
                let message = "the suit method plays only 5 of the 52 playing cards, with 4 shown";
                return Err(Error::new(ErrorKind::InvalidTrick, message));
            }
            Method::Ladder => Ladder::new(size).map(|ladder| Plan::new(size, Core::Ladder(ladder))),
            Method::Plan => plan::built_in(size).map(Plan::from_bytes).transpose()?,
            Method::Matching => search::matching::solve(trick, &mut |_| true)?,
        };
        let plan = plan.ok_or_else(|| no_strategy(trick, method))?;
        Ok(Self::of(trick, method, Player::General(plan)))
    }

    /// The trick by a plan.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the trick is, and [`ErrorKind::InvalidPlan`] if the plan is
    /// for another trick.
    pub fn with_plan(trick: &Trick, plan: &Plan) -> Result<Self> {
        require_possible(trick)?;
        if plan.size != jump::reduce(trick.size()) {
            let message = format!("the plan is for the trick {}, not {}", plan.size, trick.size());
            let help = say!("play it with {}", plan.size.settings());
            return Err(Error::new(ErrorKind::InvalidPlan, message).advise(help));
        }
        Ok(Self::of(trick, Method::Plan, Player::General(plan.clone())))
    }

    pub(crate) fn of(trick: &Trick, method: Method, player: Player) -> Self {
        Self { trick: trick.clone(), method, player, round: NonZeroU64::MIN }
    }

    /// The trick that this strategy plays.
    #[inline]
    pub const fn trick(&self) -> &Trick {
        &self.trick
    }

    /// The method that it plays by.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// Its rules, if the method is [`Method::Suits`].
    pub fn rules(&self) -> Option<&Rules> {
        self.suits().map(|suits| &suits.rules)
    }

    pub(crate) fn suits(&self) -> Option<&Suits> {
        if let Player::Suits(suits) = &self.player { Some(suits) } else { None }
    }

    /// Sets the round, for rules that move the key by round. It is 1 until it is set.
    #[inline]
    pub const fn set_round(&mut self, round: NonZeroU64) {
        self.round = round;
    }

    /// The assistant's role: which cards to show, in what order.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] or [`ErrorKind::OutsideDeck`] if the hand is for another trick.
    #[inline]
    pub fn assist(&self, hand: &Hand) -> Result<Answer> {
        let mut answer = Answer { cards: blank(self.trick.hand()), show: self.trick.show() };
        self.assist_into(hand, &mut answer.cards)?;
        Ok(answer)
    }

    /// [`Strategy::assist`] for a loop over millions of hands: it fills `laid` with the shown cards
    /// and then the hidden ones. It is quickest on arrays.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::WrongCount`] unless both slices have the hand's size; [`ErrorKind::OutsideDeck`]
    /// or [`ErrorKind::RepeatedCard`] if the cards aren't a hand. `laid` then holds nothing useful.
    #[inline(always)]
    pub fn assist_into(&self, hand: &[Card], laid: &mut [Card]) -> Result<()> {
        check_count(hand.len(), self.trick.hand())?;
        check_count(laid.len(), hand.len())?;
        match &self.player {
            Player::Suits(suits) => suits.assist(hand, self.round.get(), laid),
            Player::General(plan) => plan.assist(hand, laid),
        }
        .ok_or_else(|| self.refuse(hand))
    }

    /// Every answer that the magician would read rightly, that of [`Strategy::assist`] first.
    /// Only the suit method ever has more than one.
    ///
    /// # Errors
    ///
    /// As for [`Strategy::assist`].
    pub fn assist_all(&self, hand: &Hand) -> Result<Vec<Answer>> {
        let default = self.assist(hand)?;
        let Some(suits) = self.suits() else { return Ok(vec![default]) };
        Ok(suits
            .assist_all(hand, self.round.get())
            .map(|laid| Answer { cards: laid[..].into(), show: 4 })
            .collect())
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
        let mut answer = Answer { cards: blank(self.trick.hand()), show: self.trick.show() };
        let (shown, hidden) = answer.cards.split_at_mut(answer.show);
        self.reveal_into(row, hidden)?;
        shown.copy_from_slice(row);
        Ok(answer)
    }

    /// [`Strategy::reveal`] for a loop over millions of rows: it fills `hidden` with the hidden
    /// cards, in deck order. It is quickest on arrays.
    ///
    /// # Errors
    ///
    /// As for [`Strategy::reveal`], and [`ErrorKind::WrongCount`] unless `hidden` has just the room
    /// for them. `hidden` then holds nothing useful.
    #[inline(always)]
    pub fn reveal_into(&self, row: &[Card], hidden: &mut [Card]) -> Result<()> {
        check_count(row.len(), self.trick.show())?;
        check_count(hidden.len(), self.trick.hand() - row.len())?;
        match &self.player {
            Player::Suits(suits) => {
                suits.reveal(row, self.round.get()).map(|card| hidden[0] = card)
            }
            Player::General(plan) => plan.reveal(row, hidden),
        }
        .ok_or_else(|| self.refuse(row))
    }

    /// Why the right number of cards got no answer.
    #[cold]
    fn refuse(&self, row: &[Card]) -> Error {
        let deck = self.trick.deck().size();
        if row.iter().any(|card| card.0 >= deck) {
            return Error::new(
                ErrorKind::OutsideDeck,
                format!("a card is not from this deck of {deck}"),
            );
        }
        if let Err(repeat) = Hand::check(row) {
            return repeat;
        }
        let mut message = "no hand leads to this row".to_owned();
        if let Some(suits) = self.suits() {
            let named = suits.read(row, self.round.get()).hidden;
            let named = self.trick.deck().name(named, crate::Style::Short);
            message += &format!(": it would name {named}, which is face up");
        }
        Error::new(ErrorKind::UnusedRow, message)
            .advise("check the order of the cards, and that both partners play the same way")
    }
}

#[inline(always)]
fn check_count(found: usize, count: usize) -> Result<()> {
    #[cold]
    fn wrong(found: usize, count: usize) -> Error {
        Error::new(
            ErrorKind::WrongCount,
            format!("expected {}, found {found}", plural(count, "card")),
        )
    }
    if found == count { Ok(()) } else { Err(wrong(found, count)) }
}

fn no_strategy(trick: &Trick, method: Method) -> Error {
    let size = trick.size();
    let lack = match (method, trick.default_method()) {
        (Method::Ladder, _) => "the ladder doesn't reach it",
        (_, Some(_)) => "it has no built-in plan",
        (_, None) => "none is built in",
    };
    let help = match trick.default_method() {
        Some(default) => say!("play it with {}", Key::Method.is(default)),
        None => {
            let file = format!("{}-{}-{}.plan", size.deck, size.hand, size.show);
            let flags = size.settings().flags();
            say!("search with `cheney plan {flags} -o {file}`, then add {}", Key::Plan.is(&file))
        }
    };
    let message = format!("a strategy for the trick {size} exists, but {lack}");
    Error::new(ErrorKind::NoStrategy, message).advise(help)
}
