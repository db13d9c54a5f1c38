#!/usr/bin/env python3
"""Searches for a plan for each trick that should be built in, and doesn't play yet.

    plans/search.py [SECONDS FOR EACH]

It asks the `cheney` on the path, which must be built from this checkout, so it never writes a plan
for a trick that already plays.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

EVERY_DECK_UP_TO = 124
ANY_DECK_HIDING_UP_TO = 10
RECORDS_UP_TO = 20


def flags(**values: object) -> list[str]:
    return [f"--{name.replace('_', '-')}={value}" for name, value in values.items()]


def bound(**values: int) -> Any:  # noqa: ANN401
    words = ["cheney", "bound", "--json", *flags(**values)]
    return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)


def wanted() -> Iterator[tuple[int, int, int]]:
    yield from map(tuple, bound(coverage=EVERY_DECK_UP_TO)["open"])
    for hand in range(2, 501):
        most_hidden = hand - 1 if hand <= RECORDS_UP_TO else ANY_DECK_HIDING_UP_TO
        for show in range(hand - most_hidden, hand):
            largest = min(int(bound(hand=hand, show=show)["largest_deck"]), 10**18)
            for deck in range(largest, 2 * hand - 1, -1):
                method = bound(deck=deck, hand=hand, show=show, numbered_from=0)["method"]
                if method == "ladder":
                    break
                if method is None:
                    yield deck, hand, show


if __name__ == "__main__":
    seconds = sys.argv[1] if len(sys.argv) > 1 else 60
    for deck, hand, show in sorted(set(wanted())):
        sizes = flags(deck=deck, hand=hand, show=show, method="piles", time_limit=seconds)
        print(f"({deck}, {hand}, {show})", flush=True)
        subprocess.run(["cheney", "plan", *sizes], cwd=Path(__file__).parent)
