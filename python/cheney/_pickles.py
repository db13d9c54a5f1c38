"""What pickles call. Stored pickles name it, so it never changes."""

from functools import lru_cache
from typing import Any

from ._native import Routine


# A pool sends its trick with every task, and solving a matching or proving a routine takes time.
@lru_cache(maxsize=8)
def routine(*arguments: Any) -> Routine:  # noqa: ANN401
    return Routine(*arguments)
