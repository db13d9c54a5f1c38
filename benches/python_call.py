"""Measures `cheney.assist` against a plain Python solver, as a row of the manual's table."""

import sys
import timeit
from collections.abc import Callable
from itertools import permutations

import cheney

INDEX = {r + s: 13 * i + j for i, s in enumerate("CDHS") for j, r in enumerate("A23456789TJQK")}
ORDERS = list(permutations(range(3)))


def plain_assist(text: str) -> tuple[list[str], str]:
    """The classic rules as a course would write them, with no check of the input."""
    cards = sorted(text.split(), key=INDEX.__getitem__)
    for key, hidden in permutations(cards, 2):
        step = (INDEX[hidden] - INDEX[key]) % 13
        if key[1] == hidden[1] and step <= 6:
            rest = [card for card in cards if card not in (key, hidden)]
            return [key, *(rest[place] for place in ORDERS[step - 1])], hidden
    raise ValueError(text)


def main() -> None:
    hands = [str(hand) for hand in cheney.Trick().deal_many(20_000, seed=1)]
    if any(plain_assist(h)[0] != str(cheney.assist(h).shown).split() for h in hands):
        sys.exit("the two solvers disagree")

    def micros(solver: Callable[[str], object]) -> float:
        return timeit.timeit(lambda: all(map(solver, hands)), number=1) / len(hands) * 1e6

    turns = [(micros(cheney.assist), micros(plain_assist)) for _ in range(15)]
    ours, plain = (sorted(times)[len(turns) // 2] for times in zip(*turns, strict=True))
    is_met = plain / ours >= 5
    print(
        f"| Python's `assist`, against a plain Python solver | {ours:.2f} µs against {plain:.2f} µs"
        f" | {plain / ours:.2f} times as fast | at least 5{'' if is_met else ', **missed**'} |"
    )
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
