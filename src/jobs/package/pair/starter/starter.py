"""Starter code. It does the input and the output; write the two functions."""


def lay_row(hand: list[int]) -> list[int]:
    """The assistant: all but one of the hand's cards, in the order of the row."""
    return hand[1:]


def name_hidden(row: list[int]) -> int:
    """The magician: the card that the assistant hid."""
    return row[0]


role = input()
for _ in range(int(input())):
    cards = [int(word) for word in input().split()]
    if role == "assistant":
        print(*lay_row(cards))
    else:
        print(name_hidden(cards))
