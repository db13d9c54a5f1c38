//! An answer as a Python object.

use cheney::{
    Deck, Hand, Style,
    unstable::{
        lesson::lesson,
        row::{Laid, Placed, hand_of, hidden_apart, whole_answer},
        text::write_placed,
    },
};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyTuple},
};

use crate::{
    cards::{readable_name, to_hand, to_oriented_hand, to_placed_tuple},
    convert::{read_role, read_whole},
    errors::{library_error, package_error},
    lesson::to_lesson,
    routine::Routine,
};

/// A hand as the assistant splits it. As a string it is the command's line.
#[pyclass(module = "cheney", frozen)]
pub struct Answer {
    /// The routine and the round are kept for the answer's lesson, and for its pickle.
    routine: Py<Routine>,
    round: u64,
    answer: cheney::Answer,
}

// `Trick.assist` in `_trick.py` calls this, and so does `classic::assist`. It isn't a method of
// `Routine`, because this file imports that one and files may not import each other in a cycle.
/// The assistant's answer to some cards.
#[pyfunction]
pub fn answer(
    routine: Bound<'_, Routine>,
    cards: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = read_whole)] round: u64,
) -> PyResult<Answer> {
    let in_round = routine.get().in_round(round)?;
    let hand = routine.get().read_hand(cards)?;
    let answer = in_round.assist(&hand).map_err(library_error)?;
    Ok(Answer { routine: routine.unbind(), round, answer })
}

// `Trick.assist_all` in `_trick.py` calls this.
/// Every valid answer to some cards.
#[pyfunction]
pub fn answers(
    routine: Bound<'_, Routine>,
    cards: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = read_whole)] round: u64,
) -> PyResult<Vec<Answer>> {
    let hand = routine.get().read_hand(cards)?;
    Answer::all(&routine, &hand, round)
}

impl Answer {
    /// Every valid answer to a hand in this round. The first is the one that `answer` gives.
    fn all(routine: &Bound<'_, Routine>, hand: &Hand, round: u64) -> PyResult<Vec<Self>> {
        let answers = routine.get().in_round(round)?.assist_all(hand).map_err(library_error)?;
        let wrap = |answer| Self { routine: routine.clone().unbind(), round, answer };
        Ok(answers.into_iter().map(wrap).collect())
    }

    fn deck(&self) -> &Deck {
        self.routine.get().deck()
    }

    /// The row as the assistant knows it, with every face.
    fn shown_row(&self) -> Laid<'_> {
        whole_answer(&self.answer).first(self.answer.shown().len())
    }

    /// The row as the magician sees it, without the faces of the cards that lie face down.
    fn seen_row(&self) -> Vec<Placed> {
        self.shown_row().row().placed()
    }

    /// Cards as the command prints them: short names, with the marks of their orientations. A
    /// `Laid` is some cards and how each of them lies.
    fn write(&self, cards: Laid<'_>) -> String {
        write_placed(self.deck(), &cards.placed(), Style::Short)
    }
}

#[pymethods]
impl Answer {
    /// The shown cards, in order, face-down ones too.
    #[getter]
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_oriented_hand(py, self.deck(), self.shown_row())
    }

    /// The hidden cards, in deck order.
    #[getter]
    fn hidden<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_hand(py, self.deck(), self.answer.hidden())
    }

    /// What the magician sees, as strings: a face-down card is "XX".
    #[getter]
    fn row<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let names = self.seen_row().into_iter().map(|card| readable_name(self.deck(), card));
        PyTuple::new(py, names)
    }

    /// The steps, as the assistant or the magician takes them. A notebook draws them.
    #[pyo3(signature = (role = "assistant"))]
    fn lesson<'py>(&self, py: Python<'py>, role: &str) -> PyResult<Bound<'py, PyAny>> {
        let routine = self.routine.get().in_round(self.round)?;
        let lesson = lesson(&routine, &self.answer, read_role(role)?);
        to_lesson(py, self.deck(), &lesson)
    }

    /// The text of `lesson`.
    #[pyo3(signature = (role = "assistant"))]
    fn explain(&self, py: Python<'_>, role: &str) -> PyResult<String> {
        Ok(self.lesson(py, role)?.str()?.to_string())
    }

    /// Unpickles an answer: of the valid answers to the hand whose cards have these indices, the
    /// one that prints as `line`. Stored pickles name this method, so it never changes.
    #[staticmethod]
    fn _restore(
        routine: Bound<'_, Routine>,
        round: u64,
        cards: Vec<u64>,
        line: &str,
    ) -> PyResult<Self> {
        let cards = cards.into_iter().filter_map(|index| routine.get().deck().card(index));
        let hand = Hand::new(cards).map_err(library_error)?;
        let answers = Self::all(&routine, &hand, round)?;
        let found = answers.into_iter().find(|answer| answer.__str__() == line);
        found.ok_or_else(|| {
            package_error(format!("the pickled answer {line} is not one of its trick's"))
        })
    }

    // Tells `pickle` to rebuild the answer by calling `_restore` with these arguments.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let cards: Vec<u64> = hand_of(&self.answer).iter().map(|card| card.index()).collect();
        (restore, (&self.routine, self.round, cards, self.__str__())).into_pyobject(py)
    }

    // The row and then the hidden cards, as one line.
    fn __str__(&self) -> String {
        self.write(whole_answer(&self.answer))
    }

    fn __repr__(&self) -> String {
        let hidden = self.write(Laid::plain(self.answer.hidden()));
        format!("<Answer: show {}, hide {hidden}>", self.write(self.shown_row()))
    }

    /// Lets an answer be unpacked: `shown, hidden = answer`.
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, [self.shown(py)?, self.hidden(py)?])?.try_iter()
    }

    /// The lines are compared too, since different decks give different names to the same cards.
    fn __eq__(&self, other: &Self) -> bool {
        self.answer == other.answer && self.__str__() == other.__str__()
    }

    // Equal answers have the same line, so the line's hash agrees with `__eq__`.
    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__str__().into_pyobject(py)?.hash()
    }

    // A notebook calls this to draw the answer. It shows what the magician sees: the row, and a
    // question mark for each hidden card that lies apart from it.
    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let seen: Vec<_> =
            self.seen_row().into_iter().map(|card| to_placed_tuple(self.deck(), card)).collect();
        py.import("cheney._draw")?.call_method1("row", (seen, hidden_apart(&self.answer).len()))
    }
}
