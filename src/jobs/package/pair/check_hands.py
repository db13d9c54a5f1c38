"""Checks a test's input: the word `assistant`, the number of hands, and then the hands."""

import re
import sys

DECK = 52
HAND = 5
MOST_CASES = 10000

# The exit statuses that the package format gives these meanings.
VALID, INVALID = 42, 43


def require(condition: object, problem: str) -> None:
    if not condition:
        print(problem, file=sys.stderr)
        sys.exit(INVALID)


text = sys.stdin.buffer.read().decode("latin-1")
require(text.startswith("assistant\n"), "the first line is not `assistant`")
require(text.endswith("\n"), "the last line has no line end")
lines = text[:-1].split("\n")
hands = lines[2:]
require(1 <= len(hands) <= MOST_CASES, f"there must be 1 to {MOST_CASES} hands")
require(lines[1] == str(len(hands)), "the second line is not the number of hands")
for number, hand in enumerate(hands, 1):
    cards = hand.split(" ")
    for card in cards:
        is_card = re.fullmatch("[1-9][0-9]{0,19}", card) and int(card) <= DECK
        require(is_card, f"hand {number}: {card!r} is not a card")
    require(len(cards) == HAND, f"hand {number} has {len(cards)} cards")
    require(len(set(cards)) == len(cards), f"hand {number} has a card twice")
sys.exit(VALID)
