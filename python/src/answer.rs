//! An answer as a Python object.

use cheney::{
    Deck, Hand, Style,
    unstable::{
        lesson::lesson,
        row::{Laid, laid},
        text::write_placed,
    },
};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyTuple},
};

use crate::{
    cards::{hand, laid_hand, placed, seen_name},
    convert::{read_role, whole},
    errors::{raise, refuse},
    lesson,
    routine::Routine,
};

/// A hand as the assistant splits it. As a string it is the command's line.
#[pyclass(module = "cheney", frozen)]
pub struct Answer {
    routine: Py<Routine>,
    round: u64,
    answer: cheney::Answer,
}

/// The assistant's answer to some cards.
#[pyfunction]
pub fn answer(
    routine: Bound<'_, Routine>,
    cards: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = whole)] round: u64,
) -> PyResult<Answer> {
    let own = routine.get();
    let answer = own.in_round(round)?.assist(&own.read_hand(cards)?).map_err(raise)?;
    Ok(Answer { routine: routine.unbind(), round, answer })
}

/// Every valid answer to some cards.
#[pyfunction]
pub fn answers(
    routine: Bound<'_, Routine>,
    cards: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = whole)] round: u64,
) -> PyResult<Vec<Answer>> {
    Answer::all(&routine, &routine.get().read_hand(cards)?, round)
}

impl Answer {
    fn all(routine: &Bound<'_, Routine>, hand: &Hand, round: u64) -> PyResult<Vec<Self>> {
        let answers = routine.get().in_round(round)?.assist_all(hand).map_err(raise)?;
        let own = |answer| Self { routine: routine.clone().unbind(), round, answer };
        Ok(answers.into_iter().map(own).collect())
    }

    fn deck(&self) -> &Deck {
        self.routine.get().deck()
    }

    fn laid_row(&self) -> Laid<'_> {
        laid(&self.answer).first(self.answer.shown().len())
    }

    fn write(&self, cards: Laid<'_>) -> String {
        write_placed(self.deck(), &cards.placed(), Style::Short)
    }
}

#[pymethods]
impl Answer {
    /// The shown cards, in order, face-down ones too.
    #[getter]
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        laid_hand(py, self.deck(), self.laid_row())
    }

    /// The hidden cards, in deck order.
    #[getter]
    fn hidden<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        hand(py, self.deck(), self.answer.hidden())
    }

    /// What the magician sees, as strings: a face-down card is "XX".
    #[getter]
    fn row<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let seen = self.laid_row().row().placed();
        PyTuple::new(py, seen.into_iter().map(|card| seen_name(self.deck(), card)))
    }

    /// The steps, as the assistant or the magician takes them. A notebook draws them.
    #[pyo3(signature = (role = "assistant"))]
    fn lesson<'py>(&self, py: Python<'py>, role: &str) -> PyResult<Bound<'py, PyAny>> {
        let routine = self.routine.get().in_round(self.round)?;
        lesson::steps(py, self.deck(), &lesson(&routine, &self.answer, read_role(role)?))
    }

    /// The text of `lesson`.
    #[pyo3(signature = (role = "assistant"))]
    fn explain(&self, py: Python<'_>, role: &str) -> PyResult<String> {
        Ok(self.lesson(py, role)?.str()?.to_string())
    }

    /// What pickles call. Stored pickles name it, so it never changes.
    #[staticmethod]
    fn _restore(
        routine: Bound<'_, Routine>,
        round: u64,
        cards: Vec<u64>,
        line: &str,
    ) -> PyResult<Self> {
        let cards = cards.into_iter().filter_map(|index| routine.get().deck().card(index));
        let answers = Self::all(&routine, &Hand::new(cards).map_err(raise)?, round)?;
        let found = answers.into_iter().find(|answer| answer.__str__() == line);
        found.ok_or_else(|| refuse(format!("the pickled answer {line} is not one of its trick's")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let cards: Vec<u64> = self.answer.cards().iter().map(|card| card.index()).collect();
        (restore, (&self.routine, self.round, cards, self.__str__())).into_pyobject(py)
    }

    fn __str__(&self) -> String {
        self.write(laid(&self.answer))
    }

    fn __repr__(&self) -> String {
        let hidden = self.write(Laid::plain(self.answer.hidden()));
        format!("<Answer: show {}, hide {hidden}>", self.write(self.laid_row()))
    }

    /// `shown, hidden = answer`
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, [self.shown(py)?, self.hidden(py)?])?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.answer == other.answer && self.__str__() == other.__str__()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__str__().into_pyobject(py)?.hash()
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let seen = self.laid_row().row().placed().into_iter();
        let seen: Vec<_> = seen.map(|card| placed(self.deck(), card)).collect();
        py.import("cheney._draw")?.call_method1("row", (seen, self.answer.hidden().len()))
    }
}
