"""Checks a test's input: the number of cases, and then that many lines of different cards."""

import re
import sys

CARDS_PER_CASE = 5
MOST_CASES = 10000

# The exit statuses that the package format gives these meanings.
VALID, INVALID = 42, 43


def require(condition: object, problem: str) -> None:
    if not condition:
        print(problem, file=sys.stderr)
        sys.exit(INVALID)


text = sys.stdin.buffer.read().decode("latin-1")
require(text.endswith("\n"), "the last line has no line end")
count, *cases = text[:-1].split("\n")
require(1 <= len(cases) <= MOST_CASES, f"there must be 1 to {MOST_CASES} cases")
require(count == str(len(cases)), "the first line is not the number of cases")
for number, case in enumerate(cases, 1):
    cards = case.split(" ")
    for card in cards:
        require(re.fullmatch("[A2-9TJQK][CDHS]", card), f"case {number}: {card!r} is not a card")
    require(len(cards) == CARDS_PER_CASE, f"case {number} has {len(cards)} cards")
    require(len(set(cards)) == len(cards), f"case {number} has a card twice")
sys.exit(VALID)
