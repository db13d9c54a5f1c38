"""Playing any trick, and testing functions that play it."""

import os
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._bound import Bound as Bound  # Stored pickles look for it in this module.
from ._bound import or_all_but_one
from ._errors import CheneyError
from ._hand import Hand, line
from ._lesson import Lesson
from ._native import Answer, Card, Rules

Cards = str | Iterable[Card | str | int]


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
    """The name of the mistake that accounts for most wrong answers, such as "no-wrap"."""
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
        method: Literal["suits", "ladder", "fine-ladder", "plan", "matching", "variant"]
        | None = None,
        plan: str | os.PathLike[str] | None = None,
        numbered_from: int | None = None,
        language: str | None = None,
        routine: str | os.PathLike[str] | None = None,
        spectator_hides: bool = False,
        turns: int = 1,
        unordered: bool = False,
        hidden_in_row: bool = False,
    ) -> None:
        # These are iterable, but a string would give its letters, and a set has no order.
        if isinstance(deck, str | set | frozenset):
            raise TypeError("deck is a number of cards, or a list of names in order")
        names = tuple(map(str, deck)) if isinstance(deck, Iterable) else None
        if routine is not None:
            # An argument that equals its default can't be told from one that was left out.
            is_given = {
                "deck": names is not None or deck != 52,
                "hand": hand != 5,
                "show": show is not None,
                "method": method is not None,
                "plan": plan is not None,
                "numbered_from": numbered_from is not None,
                "spectator_hides": spectator_hides,
                "turns": turns != 1,
                "unordered": unordered,
                "hidden_in_row": hidden_in_row,
            }
            clashes = ", ".join(f"{name}=" for name in is_given if is_given[name])
            if clashes:
                raise CheneyError(f"routine= sets the whole trick and its method; drop {clashes}")
        self._routine = _native.Routine(
            deck if names is None else names,
            hand,
            or_all_but_one(show, hand),
            numbered_from,
            method,
            None if plan is None else Path(plan).read_bytes(),
            None if routine is None else _routine_file(routine),
            rules,
            language,
            (spectator_hides, turns, unordered, hidden_in_row),
        )

    @property
    def deck(self) -> int:
        """How many cards the deck has."""
        deck, _, _, _ = self._routine.describe()
        return deck

    @property
    def hand(self) -> int:
        """How many the spectator picks."""
        _, hand, _, _ = self._routine.describe()
        return hand

    @property
    def show(self) -> int:
        """How many of those the assistant shows."""
        _, _, show, _ = self._routine.describe()
        return show

    @property
    def method(self) -> str:
        """The method that it is played by."""
        _, _, _, method = self._routine.describe()
        return method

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
        marks = self._routine.judge(trial.solver(function), role, count, seed)
        return trial.judgement(*marks)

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
        marks = self._routine.judge_pair(
            trial.solver(assistant), trial.solver(magician), count, seed
        )
        return trial.judgement(*marks)


@dataclass
class _Trial:
    """Calls students' functions, and keeps the first exception with the cards that led to it."""

    given_as: Callable[[str], object]
    """Turns a card's name into the value that a student's function expects."""
    first_crash: tuple[str, Exception] | None = None
    """The cards, as a line, on which a function first raised an exception, and that exception."""

    def solver(
        self, function: Callable[[list[Any]], object]
    ) -> Callable[[list[Card | str]], object]:
        """The function, wrapped to take cards as the native judge gives them, and never raise."""

        def solve(cards: list[Card | str]) -> object:
            given = [self.given_as(str(card)) if isinstance(card, Card) else card for card in cards]
            try:
                return function(given)
            except Exception as error:
                if self.first_crash is None:
                    self.first_crash = (line(cards), error)
                # An empty answer is marked as wrong.
                return ""

        return solve

    def judgement(self, answers: int, wrong: int, mistake: str | None, message: str) -> Judgement:
        """The native judge's marks. If a function crashed, the report is about that instead."""
        if self.first_crash is None:
            return Judgement(answers, wrong, mistake, message)
        cards, error = self.first_crash
        message = f"crash: {error!r} on {cards}; {wrong:,} of {answers:,} answers are wrong"
        return Judgement(answers, wrong, mistake, message, error)


def _routine_file(routine: str | os.PathLike[str]) -> bytes:
    """The contents of a built-in routine's file, or of the file at a path."""
    if isinstance(routine, str) and _is_meant_as_name(routine):
        return _native.routine_file(routine)
    return Path(routine).read_bytes()


def _is_meant_as_name(routine: str) -> bool:
    """Whether this is a built-in routine's name, or a misspelling of one, and not a path."""
    if routine.lower() in _native.routines():
        return True
    looks_like_path = any(mark in routine for mark in (".", "/", os.sep))
    return not looks_like_path and not os.path.isfile(routine)


def _or_random(seed: int | None) -> int:
    """The seed if one was given, or else a random one, as the library has no randomness itself."""
    return secrets.randbits(64) if seed is None else seed
