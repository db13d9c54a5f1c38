//! What a `Trick` holds: a routine, to reveal, deal, verify and judge by.

use std::{borrow::Cow, sync::OnceLock};

use cheney::{
    Deck, Method, Plan, Strategy, Style,
    unstable::{
        Language, Role, choose,
        judge::{Cases, Marker, Pair, Terms, cases},
        language_of,
        lesson::cue_card,
        read::decode_toml,
        routines::{built_in, in_language, load, routine_info},
        row::{Orientation, Placed},
        text::write_placed,
        verify::{Scope, Shard, Verification},
    },
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyTuple};

use crate::{
    cards::{Card, hand, seen_name},
    convert::{self, language, maybe_whole, read_role, read_trick, size, whole},
    errors::{arguments, raise, refuse},
    lesson,
    rules::{Rules, read_rules},
    text::with_text,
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
pub struct Routine {
    routine: cheney::Routine,
    /// The arguments that make it again, unless it is the classic trick.
    source: Option<Py<PyTuple>>,
}

/// The names of the built-in routines, easiest first.
#[pyfunction]
pub fn routines() -> Vec<&'static str> {
    cheney::Routine::names().collect()
}

/// A built-in routine's file.
#[pyfunction]
pub fn routine_file(name: &str) -> PyResult<&'static [u8]> {
    Ok(built_in(name).map_err(raise)?.file.as_bytes())
}

#[pymethods]
impl Routine {
    /// `plan` and `file` are the contents of a plan and of a routine file. The latter stands in
    /// for all but the rules and the language.
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are those of `Trick`")]
    fn new(
        deck: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = size)] hand: usize,
        #[pyo3(from_py_with = size)] show: usize,
        #[pyo3(from_py_with = maybe_whole)] numbered_from: Option<u64>,
        method: Option<&str>,
        plan: Option<&[u8]>,
        file: Option<&[u8]>,
        rules: Option<&Bound<'_, PyAny>>,
        #[pyo3(from_py_with = language)] language: Language,
    ) -> PyResult<Self> {
        let (py, rules) = (deck.py(), rules.map(read_rules).transpose()?);
        let routine = match file {
            Some(file) => py.detach(|| load(&decode_toml(file)?, rules.as_ref())).map_err(raise)?,
            None => {
                let trick = read_trick(deck, hand, show, numbered_from, language)?;
                let method = method.map(str::parse::<Method>).transpose().map_err(raise)?;
                let routine = patiently(py, |go_on| {
                    let plan = plan.map(Plan::from_bytes).transpose()?;
                    choose(&trick, rules.as_ref(), plan.as_ref(), method, &mut |_| go_on())
                })?;
                routine.map_err(raise)?.ok_or_else(|| refuse("no matching was found"))?
            }
        };
        let (rules, code) = (rules.map(Rules), language.code());
        let source = (deck, hand, show, numbered_from, method, plan, file, rules, code);
        let source = Some(source.into_pyobject(py)?.unbind());
        Ok(Self { routine: in_language(routine, language), source })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let source = match &self.source {
            Some(source) => source.bind(py).clone(),
            None => {
                let rules = routine_info(&self.routine).rules.map(Rules);
                let (code, none) = (language_of(self.deck()).code(), None::<u64>);
                (52, 5, 4, none, none, none, none, rules, code).into_pyobject(py)?
            }
        };
        (py.import("cheney._pickles")?.getattr("routine")?, source).into_pyobject(py)
    }

    /// The deck's size, the hand's, the row's, and the method.
    fn describe(&self) -> (u64, usize, usize, &'static str) {
        let trick = self.routine.trick();
        (trick.deck().size(), trick.hand(), trick.show(), routine_info(&self.routine).method)
    }

    pub fn reveal<'py>(
        &self,
        cards: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = whole)] round: u64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let read = |text: &str| self.routine.read_row(text).map_err(raise);
        let row = with_text(self.deck(), cards, true, read)?;
        hand(cards.py(), self.deck(), &self.in_round(round)?.reveal(&row).map_err(raise)?)
    }

    fn cue_card<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let lack = "this trick is for two computers, and has no cue card; \
                    an answer's `lesson()` shows its steps";
        lesson::cue(py, self.deck(), &cue_card(&self.routine).ok_or_else(|| refuse(lack))?)
    }

    fn deal<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = size)] count: usize,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (trick, mut hands) = (self.routine.trick(), Vec::new());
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
        let verification = Verification::new(&self.routine, scope, Shard::WHOLE).map_err(raise)?;
        let tally = patiently(py, |go_on| verification.run(None, &|_| go_on()))?;
        Ok((tally.hands, tally.failures))
    }

    /// The answers marked, the wrong ones, the mistake's name, and the report. The solver is given
    /// a `Card` for each card that lies plainly, and a string for any other.
    fn judge(
        &self,
        solver: &Bound<'_, PyAny>,
        role: &str,
        #[pyo3(from_py_with = whole)] count: u64,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<(u64, u64, Option<&'static str>, String)> {
        let (role, deck) = (read_role(role)?, self.deck());
        let mut marker = Marker::new(&self.routine, role, false);
        for case in cases(&self.routine, role, Cases::Sample(count, seed), false) {
            marker.mark(&case, &self.ask(solver, role, &case.given())?);
        }
        let report = marker.report();
        let message = report.describe(&|cards| write_placed(deck, cards, Style::Short), &arguments);
        Ok((report.marked, report.wrong, report.mistake().map(|mistake| mistake.name), message))
    }

    /// The same for two solvers, against each other.
    fn judge_pair(
        &self,
        assistant: &Bound<'_, PyAny>,
        magician: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = whole)] count: u64,
        #[pyo3(from_py_with = whole)] seed: u64,
    ) -> PyResult<(u64, u64, Option<&'static str>, String)> {
        let (terms, deck) = (Terms::of_routine(&self.routine), self.deck());
        let mut pair = Pair::new(terms, Cases::Sample(count, seed), false, false).map_err(raise)?;
        for turn in pair.hands() {
            pair.lay(&turn, &self.ask(assistant, Role::Assistant, &turn.given)?);
        }
        for turn in pair.rows().into_iter().flatten() {
            pair.name(&turn, &self.ask(magician, Role::Magician, &turn.given)?);
        }
        let message = pair.describe(&|cards| write_placed(deck, cards, Style::Short), &arguments);
        Ok((pair.marked(), pair.wrong(), pair.mistake().map(|mistake| mistake.name), message))
    }
}

impl Routine {
    /// What a solver says to these cards, as a line; or the name of its type, if it is no cards.
    fn ask(&self, solver: &Bound<'_, PyAny>, role: Role, cards: &[Placed]) -> PyResult<String> {
        let (py, deck) = (solver.py(), self.deck());
        py.check_signals()?;
        let given =
            |&card: &Placed| match card.face.filter(|_| card.orientation == Orientation::default())
            {
                Some(face) => Card::of(deck, face).into_bound_py_any(py),
                None => seen_name(deck, card).into_bound_py_any(py),
            };
        let said = solver.call1((cards.iter().map(given).collect::<PyResult<Vec<_>>>()?,))?;
        with_text(deck, &said, role == Role::Assistant, |text| Ok(text.to_owned())).or_else(|_| {
            said.get_type().name().map(|name| name.to_string().replace("NoneType", "None"))
        })
    }

    pub fn classic(rules: &cheney::Rules, language: Language) -> Self {
        Self { routine: in_language(Strategy::with_rules(rules).into(), language), source: None }
    }

    pub fn deck(&self) -> &Deck {
        self.routine.trick().deck()
    }

    pub fn in_round(&self, round: u64) -> PyResult<Cow<'_, cheney::Routine>> {
        let mut routine = Cow::Borrowed(&self.routine);
        if round != 1 {
            routine.to_mut().set_round(convert::round(round)?);
        }
        Ok(routine)
    }

    pub fn read_hand(&self, cards: &Bound<'_, PyAny>) -> PyResult<cheney::Hand> {
        with_text(self.deck(), cards, false, |text| self.routine.read_hand(text).map_err(raise))
    }
}
