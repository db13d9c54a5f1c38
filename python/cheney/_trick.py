"""Any trick: playing it, and asking whether it is possible."""

import os
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._errors import CheneyError
from ._hand import Hand, line
from ._lesson import Lesson
from ._native import Answer, Card, Rules

Cards = str | Iterable[Card | str | int]


@dataclass(frozen=True)
class Bound:
    """The two counts that decide whether a trick is possible. It is true if so."""

    hands: int
    rows: int
    possible: bool
    method: str | None
    """The default method, or None if none is built in."""

    def __bool__(self) -> bool:
        return self.possible


def bound(deck: int = 52, hand: int = 5, show: int | None = None) -> Bound:
    """Count a trick's hands and rows, exactly. `show` defaults to all but one."""
    return Bound(*_native.bound(deck, hand, hand - 1 if show is None else show))


@dataclass(frozen=True)
class Verification:
    """How many hands went through both roles. It is true if none failed."""

    hands: int
    failures: int

    def __bool__(self) -> bool:
        return self.failures == 0


@dataclass(frozen=True)
class Judgement:
    """A function's marks. It is true if every answer was right, and prints as a report."""

    answers: int
    wrong: int
    mistake: str | None
    """The name of the fault that accounts for most wrong answers, such as "no-wrap"."""
    message: str
    error: Exception | None = None
    """The first exception that the function raised."""

    def __bool__(self) -> bool:
        return self.wrong == 0 and self.mistake is None

    def __str__(self) -> str:
        return self.message


class Trick:
    """A trick, and a strategy for it. The arguments are the command's options of the same names.

    `deck` is a size or a list of names, and `plan` the path of a file that `cheney plan` wrote.
    `routine` is one of `routines()` or the path of a routine file, and stands in for all but
    `rules` and `language`.
    """

    def __init__(
        self,
        deck: int | Iterable[str] = 52,
        hand: int = 5,
        show: int | None = None,
        *,
        rules: Rules | str | None = None,
        method: Literal["suits", "ladder", "fine-ladder", "plan", "matching"] | None = None,
        plan: str | os.PathLike[str] | None = None,
        numbered_from: int | None = None,
        language: str | None = None,
        routine: str | os.PathLike[str] | None = None,
    ) -> None:
        if isinstance(deck, str | set | frozenset):
            raise TypeError("deck is a number of cards, or a list of names in order")
        names = tuple(map(str, deck)) if isinstance(deck, Iterable) else None
        if routine is not None:
            given = {
                "deck": names is not None or deck != 52,
                "hand": hand != 5,
                "show": show is not None,
                "method": method is not None,
                "plan": plan is not None,
                "numbered_from": numbered_from is not None,
            }
            if clashes := ", ".join(f"{name}=" for name in given if given[name]):
                raise CheneyError(f"routine= sets the whole trick and its method; drop {clashes}")
        self._routine = _native.Routine(
            deck if names is None else names,
            hand,
            hand - 1 if show is None else show,
            numbered_from,
            method,
            None if plan is None else Path(plan).read_bytes(),
            None if routine is None else _routine_file(routine),
            rules,
            language,
        )

    @property
    def deck(self) -> int:
        """How many cards the deck has."""
        return self._routine.describe()[0]

    @property
    def hand(self) -> int:
        """How many the spectator picks."""
        return self._routine.describe()[1]

    @property
    def show(self) -> int:
        """How many of those the assistant shows."""
        return self._routine.describe()[2]

    @property
    def method(self) -> str:
        """The method that it is played by."""
        return self._routine.describe()[3]

    def __repr__(self) -> str:
        return f"<Trick ({self.deck}, {self.hand}, {self.show}) by {self.method}>"

    def assist(self, cards: Cards, *, round: int = 1) -> Answer:
        """Be the assistant: which cards to show, in what order."""
        return _native.answer(self._routine, cards, round)

    def assist_all(self, cards: Cards, *, round: int = 1) -> list[Answer]:
        """Every valid answer, that of `assist` first."""
        return _native.answers(self._routine, cards, round)

    def reveal(self, cards: Cards, *, round: int = 1) -> Hand:
        """Be the magician: the hidden cards, in deck order."""
        return self._routine.reveal(cards, round)

    def cue_card(self) -> Lesson:
        """Enough to perform from, if people can do the trick in their heads."""
        return self._routine.cue_card()

    def deal(self, *, seed: int | None = None) -> Hand:
        """A random hand."""
        return self.deal_many(1, seed=seed)[0]

    def deal_many(self, count: int, *, seed: int | None = None) -> list[Hand]:
        """Random hands: for a seed, those of `cheney deal`."""
        return self._routine.deal(count, _or_random(seed))

    def verify(self, *, sample: int | None = None, seed: int | None = None) -> Verification:
        """Play every hand, or a random sample, through both roles on all cores."""
        return Verification(*self._routine.verify(sample, _or_random(seed)))

    def judge(
        self,
        role: Literal["assistant", "magician"],
        function: Callable[[list[Any]], object],
        *,
        count: int = 1000,
        seed: int = 1,
        given_as: Callable[[str], object] = str,
    ) -> Judgement:
        """Test a function that takes this role, on edge cases and then `count` random ones.

        It is given a list of the cards' names, each passed through `given_as`: `int` suits a
        numbered deck, and `Card` playing cards. A face-down or turned card stays a string, as in
        `Answer.row`. The function returns cards in any form that `assist` takes.
        An exception counts as a wrong answer, and the report names the first.
        """
        trial = _Trial(given_as)
        return trial.judgement(*self._routine.judge(trial.solver(function), role, count, seed))

    def judge_pair(
        self,
        assistant: Callable[[list[Any]], object],
        magician: Callable[[list[Any]], object],
        *,
        count: int = 1000,
        seed: int = 1,
        given_as: Callable[[str], object] = str,
    ) -> Judgement:
        """Test two functions against each other, whatever their method. They are called as by
        `judge`: the assistant for every hand, then the magician for the rows, shuffled unless the
        rules go by round.
        """
        trial = _Trial(given_as)
        solvers = trial.solver(assistant), trial.solver(magician)
        return trial.judgement(*self._routine.judge_pair(*solvers, count, seed))


@dataclass
class _Trial:
    """Calls students' functions, and keeps the first exception with the cards that led to it."""

    given_as: Callable[[str], object]
    raised: tuple[str, Exception] | None = None

    def solver(
        self, function: Callable[[list[Any]], object]
    ) -> Callable[[list[Card | str]], object]:
        def solve(cards: list[Card | str]) -> object:
            given = [self.given_as(str(card)) if isinstance(card, Card) else card for card in cards]
            try:
                return function(given)
            except Exception as error:
                self.raised = self.raised or (line(cards), error)
                return ""

        return solve

    def judgement(self, answers: int, wrong: int, mistake: str | None, message: str) -> Judgement:
        if self.raised is None:
            return Judgement(answers, wrong, mistake, message)
        cards, error = self.raised
        message = f"crash: {error!r} on {cards}; {wrong:,} of {answers:,} answers are wrong"
        return Judgement(answers, wrong, mistake, message, error)


def _routine_file(routine: str | os.PathLike[str]) -> bytes:
    if isinstance(routine, str):
        is_word = not any(mark in routine for mark in (".", "/", os.sep))
        if routine.lower() in _native.routines() or (is_word and not os.path.isfile(routine)):
            return _native.routine_file(routine)
    return Path(routine).read_bytes()


def _or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed
