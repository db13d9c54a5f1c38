"""Unpickling. Stored pickles name this module and its function, so those never change."""

from functools import lru_cache
from typing import Any

from ._native import Routine


# A process pool sends its trick with every task. The cache spares each task the time that it takes
# to solve a matching, or to check that a routine file works.
@lru_cache(maxsize=8)
def routine(*arguments: Any) -> Routine:  # noqa: ANN401
    """Set up a pickled routine again, from the arguments that `Routine.__reduce__` stored."""
    return Routine(*arguments)
