"""Hands and rows, as tuples of cards that print and draw themselves."""

from collections.abc import Iterable

from . import _draw
from ._native import Card


class Hand(tuple[Card, ...]):
    """A tuple of cards. As a string it is their names, and a notebook draws it."""

    __module__ = "cheney"
    __slots__ = ()

    def __new__(cls, cards: Iterable[Card] = ()) -> "Hand":
        # A string is iterable too, and would otherwise become a tuple of its characters.
        if isinstance(cards, str):
            raise TypeError("a Hand is made of Cards, such as Hand(map(Card, text.split()))")
        return super().__new__(cls, cards)

    def __str__(self) -> str:
        return line(self)

    def _repr_html_(self) -> str:
        """A notebook calls this to draw the cards, which all lie face up and straight."""
        return _draw.row(map(_draw.face_up, self))


class Laid(Hand):
    """A row in which some card lies face down or turned.

    The native module makes one for `Answer.shown`. It equals only a row that has the same cards in
    the same orientations.
    """

    _placed: tuple[tuple[Card, bool, bool], ...]
    """Each card, whether it lies face down, and whether it is turned."""
    _line: str
    """The row as the library writes it, with the marks of the orientations."""

    def __new__(cls, placed: tuple[tuple[Card, bool, bool], ...], line: str) -> "Laid":
        self = tuple.__new__(cls, (card for card, _, _ in placed))
        self._placed = placed
        self._line = line
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # A tuple's own pickle would pass `__new__` only the cards, without their orientations.
        return Laid, (self._placed, self._line)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Laid) and self._placed == other._placed

    def __ne__(self, other: object) -> bool:
        # `tuple` has its own `__ne__`, which would ignore the orientations.
        return not self == other

    def __hash__(self) -> int:
        return hash(self._placed)

    def __str__(self) -> str:
        return self._line

    def __repr__(self) -> str:
        return f"<Hand {self._line}>"

    def _repr_html_(self) -> str:
        return _draw.row(self._placed)


def line(cards: Iterable[Card | str]) -> str:
    """Names with spaces between them, or as quoted CSV if any has more than letters and digits.

    Either form reads back as the same cards.
    """
    names = [str(card) for card in cards]
    if all(name.isalnum() for name in names):
        return " ".join(names)
    return ",".join('"' + name.replace('"', '""') + '"' for name in names)
