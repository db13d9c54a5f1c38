"""Asking which tricks are possible. The keywords of each function choose a variant."""

from dataclasses import dataclass

from . import _native


@dataclass(frozen=True)
class Bound:
    """The two counts that decide whether a trick is possible. It is true if so."""

    hands: int
    """With `spectator_hides`, a hand counts once for each choice of hidden cards."""
    rows: int
    possible: bool
    method: str | None
    """The default method, or None if none is built in."""

    def __bool__(self) -> bool:
        return self.possible


def bound(
    deck: int = 52,
    hand: int = 5,
    show: int | None = None,
    *,
    spectator_hides: bool = False,
    turns: int = 1,
    unordered: bool = False,
    hidden_in_row: bool = False,
) -> Bound:
    """Count a trick's hands and rows, exactly. `show` defaults to all but one."""
    variant = (spectator_hides, turns, unordered, hidden_in_row)
    return Bound(*_native.bound(deck, hand, or_all_but_one(show, hand), variant))


def largest_deck(
    hand: int,
    show: int,
    *,
    spectator_hides: bool = False,
    turns: int = 1,
    unordered: bool = False,
    hidden_in_row: bool = False,
) -> int:
    """The largest deck for which showing `show` cards of a hand of `hand` is possible."""
    variant = (spectator_hides, turns, unordered, hidden_in_row)
    return _native.largest_deck(hand, show, variant)


def fewest_shown(
    deck: int,
    hand: int,
    *,
    spectator_hides: bool = False,
    turns: int = 1,
    unordered: bool = False,
    hidden_in_row: bool = False,
) -> int | None:
    """The fewest cards of the hand that must be shown, or None if even hiding one is impossible."""
    variant = (spectator_hides, turns, unordered, hidden_in_row)
    return _native.fewest_shown(deck, hand, variant)


def or_all_but_one(show: int | None, hand: int) -> int:
    """How many cards are shown: `show` if it was given, or else all of the hand but one."""
    return hand - 1 if show is None else show
