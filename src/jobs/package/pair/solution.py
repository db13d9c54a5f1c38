"""Both roles, by the method in Michael Kleber's "The Best Card Trick" (2002).

The hand's sum chooses which card is hidden. The magician can then work out the remainder of that
card's place among the cards that aren't shown, and the order of the row gives the quotient.
Here the cards are numbered from 0.
"""


def arrange(cards: list[int], number: int) -> list[int]:
    """The order of some ascending cards that has this number."""
    rest = list(cards)
    row = []
    while rest:
        number, index = divmod(number, len(rest))
        row.append(rest.pop(index))
    return row


def number_of(row: list[int]) -> int:
    """The number that `arrange` was given for this row."""
    rest = sorted(row)
    number, weight = 0, 1
    for card in row:
        number += weight * rest.index(card)
        weight *= len(rest)
        rest.remove(card)
    return number


def lay(hand: list[int]) -> list[int]:
    cards = sorted(hand)
    index = sum(hand) % len(hand)
    hidden = cards.pop(index)
    # Just `index` shown cards are below the hidden one, so this is its place among the rest.
    return arrange(cards, (hidden - index) // len(hand))


def name_hidden(row: list[int]) -> list[int]:
    hand_size = len(row) + 1
    hidden = number_of(row) * hand_size + -sum(row) % hand_size
    for card in sorted(row):
        if card <= hidden:
            hidden += 1
    return [hidden]


play = lay if input() == "assistant" else name_hidden
for _ in range(int(input())):
    given = [int(word) - 1 for word in input().split()]
    print(*(card + 1 for card in play(given)))
