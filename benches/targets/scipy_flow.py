"""The baseline for matching: SciPy's maximum flow on the network of hands and their subsets.

Usage: scipy_flow.py DECK HAND SHOW. It prints the seconds that the solver alone took.
"""

import sys
import time
from itertools import chain, combinations
from math import comb, factorial

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_flow


def seconds_to_solve(deck: int, hand: int, show: int) -> float:
    """Nodes: the source, the hands, the subsets, the sink."""
    hands, subsets = comb(deck, hand), comb(deck, show)
    cards = np.fromiter(chain.from_iterable(combinations(range(deck), hand)), dtype=np.int32)
    cards = cards.reshape(hands, hand)
    binomials = np.array([[comb(card, size + 1) for size in range(show)] for card in range(deck)])
    numbers = [
        binomials[cards[:, list(places)], range(show)].sum(axis=1)
        for places in combinations(range(hand), show)
    ]
    hand_nodes, sink = np.arange(1, hands + 1), hands + subsets + 1
    tails = np.concatenate([np.zeros(hands), np.tile(hand_nodes, len(numbers))])
    heads = np.concatenate([hand_nodes, np.concatenate(numbers) + hands + 1])
    capacities = np.concatenate([np.ones(len(tails)), np.full(subsets, factorial(show))])
    tails = np.concatenate([tails, np.arange(hands + 1, sink)])
    heads = np.concatenate([heads, np.full(subsets, sink)])
    edges = (tails.astype(np.int32), heads.astype(np.int32))
    network = csr_array((capacities.astype(np.int32), edges), shape=(sink + 1, sink + 1))

    start = time.perf_counter()
    flow = maximum_flow(network, 0, sink)
    seconds = time.perf_counter() - start
    if flow.flow_value != hands:
        sys.exit("SciPy left hands unmatched")
    return seconds


if __name__ == "__main__":
    print(seconds_to_solve(*map(int, sys.argv[1:])))
