"""Cards as HTML. Styles are inline, as notebooks strip style sheets."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ._native import Card

Placed = tuple[Card | None, bool, bool]
"""A card's face if that is known, whether it lies face down, and whether it is turned."""

# The CSS of a card on the table, of a card within a sentence, and of a card's back.
_CARD = (
    "display:inline-block;min-width:2em;padding:1em 0.15em;border:1px solid #888;"
    "border-radius:0.3em;font:bold 1.4em sans-serif;text-align:center;vertical-align:middle;"
)
_MENTION = "padding:0 0.25em;border:1px solid #bbb;border-radius:0.25em;white-space:nowrap;"
_BACK = "background:repeating-linear-gradient(45deg,#24457a 0 4px,#35599a 4px 8px);color:#fff"
# The whole element that stands for a hidden card.
_HIDDEN = f'<span title="hidden" style="{_CARD}margin:2px;background:#8c1c2c;color:#fff">?</span>'


class Labels(NamedTuple):
    """The words that are added to cards. A lesson gives them in its own language."""

    key: str = "key"
    face_down: str = "face down"
    turned: str = "turned"


def face_up(card: Card) -> Placed:
    """A card that lies face up and straight."""
    return card, False, False


def ink(card: Card) -> str:
    """The colour in which a card's name is written."""
    return "#b3152a" if card.suit in ("D", "H") else "#000"


def row(cards: Iterable[Placed], hidden: int = 0) -> str:
    """Cards side by side, followed by `hidden` question marks for the hidden cards."""
    shown = "".join(card(placed, Labels()) for placed in cards)
    return f"<div>{shown}{_HIDDEN * hidden}</div>"


def card(placed: Placed, labels: Labels) -> str:
    """A card on the table. A face-down card's back is labelled with its face, if that is known."""
    face, _, is_turned = placed
    layout = "margin:2px 0.55em;transform:rotate(90deg);" if is_turned else "margin:2px;"
    name = "&nbsp;" if face is None else escape(f"{face:symbols}")
    return _span(placed, labels, _CARD + layout, name)


def mention(placed: Placed, labels: Labels) -> str:
    """A card within a sentence."""
    name = " ".join(_description(placed, labels, "symbols"))
    return _span(placed, labels, _MENTION, escape(name))


def _description(placed: Placed, labels: Labels, name_style: str) -> list[str]:
    """A card's name if that is known, and then the words for its orientation.

    `name_style` is a format spec of `Card`: "symbols" gives 7♥, and "words" spells the name out.
    """
    face, is_down, is_turned = placed
    parts = []
    if face is not None:
        parts.append(format(face, name_style))
    if is_down:
        parts.append(labels.face_down)
    if is_turned:
        parts.append(labels.turned)
    return parts


def _span(placed: Placed, labels: Labels, css: str, html: str) -> str:
    """The element for a card, in the colours of its face or its back, with a tooltip in words."""
    face, is_down, _ = placed
    title = ", ".join(_description(placed, labels, "words"))
    colours = _BACK if is_down or face is None else f"background:#fff;color:{ink(face)}"
    return f'<span title="{escape(title)}" style="{css}{colours}">{html}</span>'
