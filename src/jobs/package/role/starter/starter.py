"""Starter code. It does the input and the output; write the function `answer`."""


def answer(cards: list[str], round_number: int) -> list[str]:
    """The cards to print for one round. A card is like "7H", and rounds count from 1."""
    return cards


for number in range(1, int(input()) + 1):
    print(*answer(input().split(), number))
