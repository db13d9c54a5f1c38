"""The assistant: lays four of five cards in a row that names the fifth."""

from itertools import permutations

RANKS = "A23456789TJQK"

SUIT_ORDER = "CDHS"
RANK_ORDER = "A23456789TJQK"
RANK_FIRST = False
# The orders of the low, the middle and the high card that say 1 to 6 steps.
ORDERS = ["LMH", "LHM", "MLH", "MHL", "HLM", "HML"]
# 1 to count up from the key, and -1 to count down.
DIRECTION = 1
# The key's position in the row, from 0, for each round in turn or for each remainder of the sum.
KEY_GOES_BY = "round"
KEY_POSITIONS = [0]


def sort_key(card: str) -> tuple[int, int]:
    rank, suit = RANK_ORDER.index(card[0]), SUIT_ORDER.index(card[1])
    return (rank, suit) if RANK_FIRST else (suit, rank)


def key_position(shown: list[str], round_number: int) -> int:
    if KEY_GOES_BY == "rank sum":
        return KEY_POSITIONS[sum(RANKS.index(card[0]) + 1 for card in shown) % 4]
    return KEY_POSITIONS[(round_number - 1) % len(KEY_POSITIONS)]


def steps(key: str, hidden: str) -> int:
    distance = DIRECTION * (RANKS.index(hidden[0]) - RANKS.index(key[0]))
    return distance % 13


def lay(hand: list[str], round_number: int) -> list[str]:
    key, hidden = next(
        (key, hidden)
        for key, hidden in permutations(hand, 2)
        if key[1] == hidden[1] and steps(key, hidden) <= 6
    )
    others = sorted((card for card in hand if card not in (key, hidden)), key=sort_key)
    row = [others["LMH".index(letter)] for letter in ORDERS[steps(key, hidden) - 1]]
    row.insert(key_position([key, *others], round_number), key)
    return row


for number in range(1, int(input()) + 1):
    print(*lay(input().split(), number))
