"""The magician: names the hidden card from a row of four."""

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


def name_hidden(row: list[str], round_number: int) -> str:
    key = row[key_position(row, round_number)]
    others = [card for card in row if card != key]
    low_to_high = sorted(others, key=sort_key)
    order = "".join("LMH"[low_to_high.index(card)] for card in others)
    rank = RANKS.index(key[0]) + DIRECTION * (ORDERS.index(order) + 1)
    return RANKS[rank % 13] + key[1]


for number in range(1, int(input()) + 1):
    print(name_hidden(input().split(), number))
