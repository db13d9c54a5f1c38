#!/usr/bin/env python3
"""Proves the output of `cheney dump` valid, and plays hands by it. It needs only Python.

    python3 check.py DUMP.json < HANDS

Cards are numbered from 0. Each hand is printed as its row and then its hidden cards. The manual's
page on the mathematics shows why the conditions below are enough.
"""

import json
import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations
from math import factorial
from typing import Any

Cards = list[int]
Method = Callable[[Cards], int]  # Drops cards from an ascending hand, and gives the row's number.


def require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"invalid: it is not so that {claim}")


def up(a: int, b: int) -> int:
    return -(-a // b)


def step(hand: Cards, u: int, t: int, first: int, size: int) -> int:
    """Drops a card of one pile, for token u of t, and gives the next token."""
    held = [card - first for card in hand if first <= card < first + size]
    c, s = len(held), sum(held)
    z = up((s - c + 1) * t, c) + u
    card = held[s - z * c // t]
    hand.remove(first + card)
    return z - up((s - card) * t, c)


def ladder(dump: dict[str, Any], n: int, m: int, k: int) -> Method:
    tokens, fine, L = [int(t) for t in dump["tokens"]], dump["kind"] == "fine-ladder", n - m + 1

    def mark(y: int) -> int:  # T(-1) + ... + T(y - 2) is summed by whole periods.
        loads = (up(s + L, m) - up(s, m) for s in range(-1, y % m - 1))
        return up(y * L, m - 1) - y // m * L - sum(loads)

    require(len(tokens) == m - k + 1 and tokens[0] == 1, "each rung has its tokens")
    for c, t, below in zip(range(m, k, -1), tokens, tokens[1:], strict=False):
        if fine and c == m - 1:
            require(L // c >= up(L, m), "the marks never fall")
            require(all(mark(y + L + 1) - mark(y) <= below for y in range(c * m)), "step 2 fits")
        else:
            require(up(t * (n - c + 1), c) <= below, f"the step from {c} cards fits")
    require(tokens[-1] <= factorial(k), "the last tokens fit a row's orders")

    def play(hand: Cards) -> int:
        u = 0
        for c, t in zip(range(m, k, -1), tokens, strict=False):
            if fine and c == m - 1:
                s, z = sum(hand), mark(sum(hand) - c + 1) + u
                u = z - mark(s - hand.pop(next(p for p in range(c) if mark(s - p) <= z)))
            else:
                u = step(hand, u, t, 0, n)
        return u

    return play


def shapes(sizes: Cards, cards: int) -> Iterator[tuple[int, ...]]:
    if not sizes:
        yield from [()] * (cards == 0)
        return
    for held in range(max(0, cards - sum(sizes[1:])), min(cards, sizes[0]) + 1):
        yield from ((held, *rest) for rest in shapes(sizes[1:], cards - held))


def piles(dump: dict[str, Any], n: int, m: int, k: int) -> Method:
    sizes = [int(size) for size in dump["piles"]]
    require(sum(sizes) == n and min(sizes) > 0, "the piles make up the deck")
    table = zip(dump["shapes"], dump["tokens"], strict=True)
    out = {tuple(shape): [int(t) for t in tokens] for shape, tokens in table}
    firsts = [0, *accumulate(sizes)]

    def inflows(shape: tuple[int, ...]) -> Iterator[int]:
        for i, (c, size) in enumerate(zip(shape, sizes, strict=True)):
            above = (*shape[:i], c + 1, *shape[i + 1 :])
            yield up(out[above][i] * (size - c), c + 1) if c < size else 0

    for level in range(m, k, -1):
        for shape in shapes(sizes, level):
            load, tokens = 1 if level == m else sum(inflows(shape)), out.get(shape, [])
            require(len(tokens) == len(sizes) and sum(tokens) == load, f"{shape} passes its load")
            pairs = zip(shape, tokens, strict=True)
            require(all(t == 0 or t > 0 < c for c, t in pairs), f"{shape} drops only what it holds")
    loads = (sum(inflows(shape)) if k < m else 1 for shape in shapes(sizes, k))
    require(max(loads) <= factorial(k), "the last loads fit a row's orders")

    def shape_of(hand: Cards) -> tuple[int, ...]:
        return tuple(
            sum(a <= card < a + b for card in hand) for a, b in zip(firsts, sizes, strict=False)
        )

    def play(hand: Cards) -> int:
        u = 0
        while len(hand) > k:
            tokens = out[shape_of(hand)]
            i = bisect_right(list(accumulate(tokens)), u)
            u = step(hand, u - sum(tokens[:i]), tokens[i], firsts[i], sizes[i])
            u += sum(list(inflows(shape_of(hand)))[:i])
        return u

    return play


def matching(dump: dict[str, Any], n: int, m: int, k: int) -> Method:
    hands, table, loads = (
        sorted(combinations(range(n), m), key=lambda h: h[::-1]),
        {},
        Counter[Any](),
    )
    require(len(hands) == len(dump["shown"]), "every hand has its line")
    for hand, bits in zip(hands, dump["shown"], strict=True):
        shown = tuple(card for place, card in enumerate(hand) if bits >> place & 1)
        require(len(shown) == k and loads[shown] < factorial(k), f"{hand} has a row of its own")
        table[hand], loads[shown] = (shown, loads[shown]), loads[shown] + 1

    def play(hand: Cards) -> int:
        hand[:], number = table[tuple(hand)]
        return number

    return play


def jump(hand: Cards, kept: int) -> Cards:
    """Drops the highest cards that close no bracket."""
    unpaired: Cards = []
    for place, card in enumerate(hand):
        unpaired += [card] * (card - place == place - len(unpaired))
    return [card for card in hand if card not in unpaired[::-1][: len(hand) - kept]]


def prove(dump: dict[str, Any]) -> Callable[[Cards], Cards]:
    n, m, k, kept = int(dump["deck"]), dump["hand"], dump["show"], dump["kept"]
    require(dump["format"] == 1 and 1 <= k <= kept <= m <= n, "this is a trick")
    require(kept == m or kept >= n - m, "the jump has enough cards to drop")
    kinds = {"ladder": ladder, "fine-ladder": ladder, "piles": piles, "matching": matching}
    method = kinds[dump["kind"]](dump, n, kept, k)

    def assist(hand: Cards) -> Cards:
        require(
            len(set(hand)) == len(hand) == m and 0 <= min(hand) <= max(hand) < n,
            f"{hand} is a hand",
        )
        shown = jump(sorted(hand), kept)
        number, row = method(shown), []
        for left in range(k - 1, -1, -1):
            row.append(shown.pop(number // factorial(left) % (left + 1)))
        return row + sorted(set(hand) - set(row))

    return assist


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        assist = prove(json.load(file))
    print("valid", file=sys.stderr)
    for line in filter(str.strip, sys.stdin):
        cards = line.replace(",", " ").split()
        require(all(map(str.isdecimal, cards)), f"{cards} are cards numbered from 0")
        print(*assist([int(card) for card in cards]), sep=",")
