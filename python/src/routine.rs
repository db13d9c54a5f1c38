//! What a `cheney.Trick` holds: a routine, to reveal, deal, verify and judge by.

use std::borrow::Cow;

use cheney::{
    Deck, Method, Plan, Strategy, Trick,
    unstable::{
        Language, choose,
        judge::Cases,
        language_of,
        lesson::cue_card,
        read::decode_toml,
        routines::{built_in, in_language, load, routine_info},
        variant::{Variant, in_variant},
        verify::{Scope, Shard, Verification},
    },
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    cards::to_hand,
    convert::{
        read_language, read_role, read_round, read_size, read_trick, read_variant, read_whole,
        read_whole_or_none,
    },
    errors::{library_error, package_error},
    interrupt::run_interruptibly,
    judge::{Marks, judge_pair, judge_solver},
    lesson::to_cue_card,
    rules::{Rules, read_rules},
    text::{Meant, as_line},
};

/// The names of the built-in routines, easiest first.
#[pyfunction]
pub fn routines() -> Vec<&'static str> {
    cheney::Routine::names().collect()
}

/// A built-in routine's file.
#[pyfunction]
pub fn routine_file(name: &str) -> PyResult<&'static [u8]> {
    Ok(built_in(name).map_err(library_error)?.file.as_bytes())
}

// The native half of `cheney.Trick`. That class, in `_trick.py`, supplies the default arguments,
// reads files, and wraps the tuples that these methods return.
#[pyclass(module = "cheney._native", frozen)]
pub struct Routine {
    routine: cheney::Routine,
    /// The arguments of `new` that made it, for a pickle. One made by `classic` has none.
    arguments: Option<Py<PyTuple>>,
}

#[pymethods]
impl Routine {
    /// `plan` and `file` are the contents of a plan and of a routine file. The latter stands in
    /// for all but the rules and the language. Older pickles have no `variant`.
    #[new]
    #[pyo3(signature = (
        deck, hand, show, numbered_from, method, plan, file, rules, language, variant = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are those of `Trick`")]
    fn new(
        deck: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = read_size)] hand: usize,
        #[pyo3(from_py_with = read_size)] show: usize,
        #[pyo3(from_py_with = read_whole_or_none)] numbered_from: Option<u64>,
        method: Option<&str>,
        plan: Option<&[u8]>,
        file: Option<&[u8]>,
        rules: Option<&Bound<'_, PyAny>>,
        #[pyo3(from_py_with = read_language)] language: Language,
        variant: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let py = deck.py();
        let rules = rules.map(read_rules).transpose()?;
        let routine = match file {
            Some(file) => {
                py.detach(|| load(&decode_toml(file)?, rules.as_ref())).map_err(library_error)?
            }
            None => {
                let sizes = read_trick(deck, hand, show, numbered_from, language)?;
                let trick = in_variant(sizes, variant.map_or(Ok(Variant::PLAIN), read_variant)?);
                choose_routine(py, &trick, rules.as_ref(), plan, method)?
            }
        };
        let rules = rules.map(Rules);
        let arguments =
            (deck, hand, show, numbered_from, method, plan, file, rules, language.code(), variant);
        Ok(Self {
            routine: in_language(routine, language),
            arguments: Some(arguments.into_pyobject(py)?.unbind()),
        })
    }

    // Tells `pickle` to set the routine up again from the arguments of `new`. It goes by way of
    // `_pickles.routine`, which caches the result.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.import("cheney._pickles")?.getattr("routine")?;
        let arguments = match &self.arguments {
            Some(arguments) => arguments.bind(py).clone(),
            None => self.classic_arguments(py)?,
        };
        (restore, arguments).into_pyobject(py)
    }

    /// The deck's size, the hand's, the row's, and the method.
    fn describe(&self) -> (u64, usize, usize, &'static str) {
        let trick = self.routine.trick();
        (trick.deck().size(), trick.hand(), trick.show(), routine_info(&self.routine).method)
    }

    /// The hidden cards that a row stands for, as a `cheney.Hand`.
    pub fn reveal<'py>(
        &self,
        cards: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = read_whole)] round: u64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let line = as_line(self.deck(), cards, Meant::row_of(self.routine.trick()))?;
        let row = self.routine.read_row(&line).map_err(library_error)?;
        let hidden = self.in_round(round)?.reveal(&row).map_err(library_error)?;
        to_hand(cards.py(), self.deck(), &hidden)
    }

    // The summary to perform from, as a `cheney.Lesson`. Only a trick that people can do in their
    // heads has one.
    fn cue_card<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Some(card) = cue_card(&self.routine) else {
            return Err(package_error(
                "this trick is for two computers, and has no cue card; \
                 an answer's `lesson()` shows its steps",
            ));
        };
        to_cue_card(py, self.deck(), &card)
    }

    /// The first `count` hands of a seed.
    fn deal<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = read_size)] count: usize,
        #[pyo3(from_py_with = read_whole)] seed: u64,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let mut hands = Vec::new();
        for hand in self.routine.trick().deal(seed).take(count) {
            py.check_signals()?;
            hands.push(to_hand(py, self.deck(), &hand)?);
        }
        Ok(hands)
    }

    /// Plays every hand or a sample, and returns how many were played and how many failed.
    fn verify(
        &self,
        py: Python<'_>,
        #[pyo3(from_py_with = read_whole_or_none)] sample: Option<u64>,
        #[pyo3(from_py_with = read_whole)] seed: u64,
    ) -> PyResult<(u64, u64)> {
        let scope = match sample {
            Some(hands) => Scope::Sample { hands, seed },
            None => Scope::All,
        };
        let verification =
            Verification::new(&self.routine, scope, Shard::WHOLE).map_err(library_error)?;
        // With no number of threads given, the library uses one for each core.
        let threads = None;
        let tally = run_interruptibly(py, |go_on| verification.run(threads, &|_hands| go_on()))?;
        Ok((tally.hands, tally.failures))
    }

    /// Marks a solver on the edge cases and `count` random ones. The solver is given a `Card` for
    /// each card that lies face up and straight, and a string for any other.
    fn judge(
        &self,
        solver: &Bound<'_, PyAny>,
        role: &str,
        #[pyo3(from_py_with = read_whole)] count: u64,
        #[pyo3(from_py_with = read_whole)] seed: u64,
    ) -> PyResult<Marks> {
        judge_solver(&self.routine, solver, read_role(role)?, &Cases::sample(count, seed))
    }

    /// Like `judge`, but marks two solvers against each other.
    fn judge_pair(
        &self,
        assistant: &Bound<'_, PyAny>,
        magician: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = read_whole)] count: u64,
        #[pyo3(from_py_with = read_whole)] seed: u64,
    ) -> PyResult<Marks> {
        judge_pair(&self.routine, assistant, magician, &Cases::sample(count, seed))
    }
}

impl Routine {
    /// The classic trick by these rules, for the functions `cheney.assist` and `cheney.reveal`,
    /// which have no `Trick`. It needs no Python values, so it leaves `arguments` empty.
    pub fn classic(rules: &cheney::Rules, language: Language) -> Self {
        let routine = in_language(Strategy::with_rules(rules).into(), language);
        Self { routine, arguments: None }
    }

    /// The arguments of `new` that make the same routine as `classic` did. They are worked out only
    /// when such a routine is pickled, as part of an answer.
    fn classic_arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rules = routine_info(&self.routine).rules.map(Rules);
        let language = language_of(self.deck()).code();
        // This is Python's `None`, for `numbered_from`, `method`, `plan` and `file`.
        let unset = None::<u64>;
        let deck = self.deck().size();
        let hand = self.routine.trick().hand();
        let show = self.routine.trick().show();
        (deck, hand, show, unset, unset, unset, unset, rules, language).into_pyobject(py)
    }

    pub fn deck(&self) -> &Deck {
        self.routine.trick().deck()
    }

    /// The routine, set to this round. The stored routine stays in round 1, so it is borrowed for
    /// that round and copied for any other.
    pub fn in_round(&self, round: u64) -> PyResult<Cow<'_, cheney::Routine>> {
        let mut routine = Cow::Borrowed(&self.routine);
        if round != 1 {
            routine.to_mut().set_round(read_round(round)?);
        }
        Ok(routine)
    }

    /// Reads a hand of this routine's trick, from any of the forms that [`as_line`] takes.
    pub fn read_hand(&self, cards: &Bound<'_, PyAny>) -> PyResult<cheney::Hand> {
        let line = as_line(self.deck(), cards, Meant::hand_of(self.routine.trick()))?;
        self.routine.read_hand(&line).map_err(library_error)
    }
}

/// The routine for a trick, by the rules, the plan or the method that `cheney.Trick` was given.
/// Solving a matching can take long, so Ctrl-C stops it.
fn choose_routine(
    py: Python<'_>,
    trick: &Trick,
    rules: Option<&cheney::Rules>,
    plan_file: Option<&[u8]>,
    method: Option<&str>,
) -> PyResult<cheney::Routine> {
    let method = method.map(str::parse::<Method>).transpose().map_err(library_error)?;
    let chosen = run_interruptibly(py, |go_on| {
        let plan = plan_file.map(Plan::from_bytes).transpose()?;
        choose(trick, rules, plan.as_ref(), method, &mut |_progress| go_on())
    })?;
    chosen.map_err(library_error)?.ok_or_else(|| package_error("no matching was found"))
}
