"""Cards as HTML. Styles are inline, as notebooks strip style sheets."""

from collections.abc import Iterable
from html import escape

from ._native import Card

Placed = tuple[Card | None, bool, bool]
"""A card's face if that is known, whether it lies face down, and whether it is turned."""

_CARD = (
    "display:inline-block;min-width:2em;padding:1em 0.15em;border:1px solid #888;"
    "border-radius:0.3em;font:bold 1.4em sans-serif;text-align:center;vertical-align:middle;"
)
_BACK = "background:repeating-linear-gradient(45deg,#24457a 0 4px,#35599a 4px 8px);color:#fff"
_HIDDEN = f'<span title="hidden" style="{_CARD}margin:2px;background:#8c1c2c;color:#fff">?</span>'


def ink(card: Card) -> str:
    return "#b3152a" if card.suit in ("D", "H") else "#000"


def row(cards: Iterable[Placed], hidden: int = 0) -> str:
    """Cards side by side, and a question mark for each hidden one."""
    return f"<div>{''.join(map(card, cards))}{_HIDDEN * hidden}</div>"


def card(placed: Placed) -> str:
    """A card on the table. A back is labelled with its face, if that is known."""
    face, _, turned = placed
    lie = "margin:2px 0.55em;transform:rotate(90deg);" if turned else "margin:2px;"
    name = "&nbsp;" if face is None else escape(f"{face:symbols}")
    return _span(placed, _CARD + lie, name)


def mention(placed: Placed) -> str:
    """A card within a sentence."""
    face = placed[0]
    name = " ".join(([] if face is None else [f"{face:symbols}"]) + _lie(placed))
    chip = "padding:0 0.25em;border:1px solid #bbb;border-radius:0.25em;white-space:nowrap;"
    return _span(placed, chip, escape(name))


def _lie(placed: Placed) -> list[str]:
    _, down, turned = placed
    return ["face down"] * down + ["turned"] * turned


def _span(placed: Placed, style: str, html: str) -> str:
    face, down, _ = placed
    title = ", ".join(([] if face is None else [f"{face:words}"]) + _lie(placed))
    paint = _BACK if down or face is None else f"background:#fff;color:{ink(face)}"
    return f'<span title="{escape(title)}" style="{style}{paint}">{html}</span>'
