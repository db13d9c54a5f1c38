"""Fitch Cheney's card trick, for any deck, any hand and any number of hidden cards.

>>> import cheney
>>> print(cheney.assist("7H 2D 6D 5C 6C").shown)
5C 2D 6D 7H
>>> print(cheney.reveal("5C 2D 6D 7H"))
6C
"""

from . import _native
from ._bound import Bound, bound, fewest_shown, largest_deck
from ._errors import CheneyError
from ._hand import Hand
from ._infer import Inference, infer
from ._lesson import Lesson
from ._native import Answer, Card, Rules, assist, reveal, routines
from ._trick import Judgement, Trick, Verification

__version__ = _native.VERSION

__all__ = [
    "Answer",
    "Bound",
    "Card",
    "CheneyError",
    "Hand",
    "Inference",
    "Judgement",
    "Lesson",
    "Rules",
    "Trick",
    "Verification",
    "assist",
    "bound",
    "fewest_shown",
    "infer",
    "largest_deck",
    "reveal",
    "routines",
]
