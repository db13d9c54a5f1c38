//! Playing, dealing, verifying and judging a trick, and asking what is possible.

use std::sync::OnceLock;

use cheney::{
    Deck, Method, Plan, Style, Trick,
    unstable::{
        Language, Role, choose, in_language,
        judge::{Cases, Marker, cases},
        verify::{Scope, Shard, Verification},
    },
};
use pyo3::{prelude::*, types::PyInt};

use crate::{
    cards::{Answer, hand, read_role},
    convert::{self, language, maybe_whole, refuse, size, whole, with_text},
    rules::read_rules,
};

/// Runs a long job without the GIL. It calls its argument often, and stops if that answers false,
/// as it does after Ctrl-C.
fn patiently<T: Send>(
    py: Python<'_>,
    job: impl Send + FnOnce(&(dyn Fn() -> bool + Sync)) -> T,
) -> PyResult<T> {
    let (caller, signal) = (std::thread::current().id(), OnceLock::new());
    let done = py.detach(|| {
        job(&|| {
            // Only the calling thread can see a signal.
            if std::thread::current().id() == caller
                && let Err(raised) = Python::attach(|py| py.check_signals())
            {
                let _ = signal.set(raised);
            }
            signal.get().is_none()
        })
    });
    signal.into_inner().map_or(Ok(done), Err)
}

#[pyclass(module = "cheney._native", frozen)]
pub struct Strategy(cheney::Strategy);

fn read_trick(
    deck: &Bound<'_, PyAny>,
    hand: usize,
    show: usize,
    first: Option<u64>,
    language: Language,
) -> PyResult<Trick> {
    let deck = match (deck.extract::<Vec<String>>(), first) {
        (Ok(names), None) => Deck::named(names),
        (Ok(_), Some(_)) => return Err(refuse("numbered_from doesn't go with a deck of names")),
        (Err(_), None) => Deck::new(whole(deck)?),
        (Err(_), Some(first)) => Deck::numbered(whole(deck)?, first),
    };
    deck.and_then(|deck| Trick::new(in_language(deck, language), hand, show)).map_err(refuse)
}

#[pymethods]
impl Strategy {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are those of `Trick`")]
    fn new(
        deck: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = size)] hand: usize,
        #[pyo3(from_py_with = size)] show: usize,
        #[pyo3(from_py_with = maybe_whole)] numbered_from: Option<u64>,
        rules: Option<&Bound<'_, PyAny>>,
        method: Option<&str>,
        plan: Option<&[u8]>,
        #[pyo3(from_py_with = language)] language: Language,
    ) -> PyResult<Self> {
        let (py, trick) = (deck.py(), read_trick(deck, hand, show, numbered_from, language)?);
        let method = method.map(str::parse::<Method>).transpose().map_err(refuse)?;
        let rules = rules.map(read_rules).transpose()?;
        let strategy = patiently(py, |go_on| {
            let plan = plan.map(Plan::from_bytes).transpose()?;
            choose(&trick, rules.as_ref(), plan.as_ref(), method, &mut |_| go_on())
        })?;
        strategy.map_err(refuse)?.map(Self).ok_or_else(|| refuse("no matching was found"))
    }

    /// The deck's size, the hand's, the row's, and the method.
    fn describe(&self) -> (u64, usize, usize, String) {
        let trick = self.0.trick();
        (trick.deck().size(), trick.hand(), trick.show(), self.0.method().to_string())
    }

    fn assist(
        &self,
        cards: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = whole)] round: u64,
    ) -> PyResult<Answer> {
        let (strategy, hand) = (self.in_round(round)?, self.read_hand(cards)?);
        Ok(Answer { answer: strategy.assist(&hand).map_err(refuse)?, strategy })
    }

    fn assist_all(
        &self,
        cards: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = whole)] round: u64,
    ) -> PyResult<Vec<Answer>> {
        let strategy = self.in_round(round)?;
        let answers = strategy.assist_all(&self.read_hand(cards)?).map_err(refuse)?;
        Ok(answers
            .into_iter()
            .map(|answer| Answer { strategy: strategy.clone(), answer })
            .collect())
    }

    fn reveal<'py>(
        &self,
        cards: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = whole)] round: u64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let trick = self.0.trick();
        let row =
            with_text(trick.deck(), cards, true, |text| trick.read_row(text).map_err(refuse))?;
        hand(cards.py(), trick.deck(), self.in_round(round)?.reveal(&row).map_err(refuse)?.hidden())
    }

    fn deal<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = size)] count: usize,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (trick, mut hands) = (self.0.trick(), Vec::new());
        for cards in trick.deal(seed).take(count) {
            py.check_signals()?;
            hands.push(hand(py, trick.deck(), &cards)?);
        }
        Ok(hands)
    }

    /// The hands played, and the failures.
    fn verify(
        &self,
        py: Python<'_>,
        #[pyo3(from_py_with = maybe_whole)] sample: Option<u64>,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<(u64, u64)> {
        let scope = sample.map_or(Scope::All, |hands| Scope::Sample { hands, seed });
        let verification = Verification::new(&self.0, scope, Shard::WHOLE).map_err(refuse)?;
        let tally = patiently(py, |go_on| verification.run(None, &|_| go_on()))?;
        Ok((tally.hands, tally.failures))
    }

    /// The answers marked, the wrong ones, the mistake's name, and the report.
    fn judge(
        &self,
        solver: &Bound<'_, PyAny>,
        role: &str,
        #[pyo3(from_py_with = whole)] count: u64,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<(u64, u64, Option<String>, String)> {
        let (py, role, deck) = (solver.py(), read_role(role)?, self.0.trick().deck());
        let mut marker = Marker::new(&self.0, role, false);
        for case in cases(&self.0, role, Cases::Sample(count, seed), false) {
            py.check_signals()?;
            let said = solver.call1((hand(py, deck, &case.given)?,))?;
            let text = with_text(deck, &said, role == Role::Assistant, |text| Ok(text.to_owned()));
            marker.mark(
                &case,
                &text.or_else(|_| {
                    said.get_type().name().map(|name| name.to_string().replace("NoneType", "None"))
                })?,
            );
        }
        let report = marker.report();
        let message = report.describe(&|cards| deck.write(cards, Style::Short));
        Ok((report.marked, report.wrong, report.mistake().map(|mistake| mistake.name()), message))
    }
}

impl Strategy {
    fn classic(rules: Option<&Bound<'_, PyAny>>, language: Language) -> PyResult<Self> {
        thread_local!(static CLASSIC: cheney::Strategy = cheney::Strategy::with_rules(&cheney::Rules::default()));
        if rules.is_none() && language == Language::ENGLISH {
            return Ok(Self(CLASSIC.with(Clone::clone)));
        }
        let rules = rules.map(read_rules).transpose()?;
        let trick = Trick::new(in_language(Deck::standard(), language), 5, 4).map_err(refuse)?;
        let strategy = choose(&trick, rules.as_ref(), None, None, &mut |_| true).map_err(refuse)?;
        strategy.map(Self).ok_or_else(|| refuse("no strategy was found"))
    }

    fn in_round(&self, round: u64) -> PyResult<cheney::Strategy> {
        let mut strategy = self.0.clone();
        strategy.set_round(convert::round(round)?);
        Ok(strategy)
    }

    fn read_hand(&self, cards: &Bound<'_, PyAny>) -> PyResult<cheney::Hand> {
        let trick = self.0.trick();
        with_text(trick.deck(), cards, false, |text| trick.read_hand(text).map_err(refuse))
    }
}

/// Be the assistant in the classic trick: which four cards to show, in what order.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn assist(
    cards: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = whole)] round: u64,
    #[pyo3(from_py_with = language)] language: Language,
) -> PyResult<Answer> {
    Strategy::classic(rules, language)?.assist(cards, round)
}

/// Be the magician in the classic trick: the hidden card, as a hand of one.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn reveal<'py>(
    cards: &Bound<'py, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = whole)] round: u64,
    #[pyo3(from_py_with = language)] language: Language,
) -> PyResult<Bound<'py, PyAny>> {
    Strategy::classic(rules, language)?.reveal(cards, round)
}

/// Python refuses to read over 4,300 decimal digits at once, and counts can be longer.
fn big<'py>(py: Python<'py>, count: &cheney::Count) -> PyResult<Bound<'py, PyAny>> {
    let decimal = py.import("decimal")?.getattr("Decimal")?.call1((count.to_string(),))?;
    py.get_type::<PyInt>().call1((decimal,))
}

/// The hands, the rows, whether the trick is possible, and its default method.
#[pyfunction]
pub fn bound<'py>(
    deck: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = size)] hand: usize,
    #[pyo3(from_py_with = size)] show: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, trick) = (deck.py(), read_trick(deck, hand, show, None, Language::ENGLISH)?);
    let (bound, method) = (trick.bound(), trick.default_method().map(|method| method.to_string()));
    Ok((big(py, bound.hands())?, big(py, bound.rows())?, bound.is_possible(), method)
        .into_pyobject(py)?
        .into_any())
}

/// The largest deck for which showing `show` cards of a hand of `hand` is possible.
#[pyfunction]
pub fn largest_deck(
    py: Python<'_>,
    #[pyo3(from_py_with = size)] hand: usize,
    #[pyo3(from_py_with = size)] show: usize,
) -> PyResult<Bound<'_, PyAny>> {
    big(py, &cheney::largest_deck(hand, show).map_err(refuse)?)
}

/// The fewest cards of the hand that must be shown, or None if even hiding one is impossible.
#[pyfunction]
pub fn fewest_shown(
    #[pyo3(from_py_with = whole)] deck: u64,
    #[pyo3(from_py_with = size)] hand: usize,
) -> PyResult<Option<usize>> {
    cheney::fewest_shown(deck, hand).map_err(refuse)
}
