"""Several cards, and how a notebook draws them."""

from collections.abc import Iterable
from html import escape

from ._native import Card

_CARD = (
    "display:inline-block;min-width:2.2em;margin:2px;padding:0.9em 0.2em;border:1px solid #888;"
    "border-radius:0.3em;font:bold 1.4em sans-serif;text-align:center;"
)


class Hand(tuple[Card, ...]):
    """A tuple of cards. As a string it is their names, and a notebook draws it."""

    __module__ = "cheney"
    __slots__ = ()

    def __new__(cls, cards: Iterable[Card] = ()) -> "Hand":
        if isinstance(cards, str):
            raise TypeError("a Hand is made of Cards, such as Hand(map(Card, text.split()))")
        return super().__new__(cls, cards)

    def __str__(self) -> str:
        names = [str(card) for card in self]
        if all(name.isalnum() for name in names):
            return " ".join(names)
        return ",".join('"' + name.replace('"', '""') + '"' for name in names)

    def _repr_html_(self) -> str:
        return draw(self, 0)


def draw(cards: Iterable[Card], face_down: int) -> str:
    faces = [
        f'<span title="{escape(f"{card:words}")}" style="{_CARD}background:#fff;'
        f'color:{"#b3152a" if card.suit in ("D", "H") else "#000"}">'
        f"{escape(f'{card:symbols}')}</span>"
        for card in cards
    ]
    back = f'<span title="hidden" style="{_CARD}background:#8c1c2c;color:#fff">?</span>'
    return f"<div>{''.join(faces)}{back * face_down}</div>"
