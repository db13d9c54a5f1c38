"""Lessons and cue cards, drawn as HTML. It knows the figures, and no method."""

from dataclasses import dataclass
from html import escape
from math import cos, sin, tau

from . import _draw
from ._draw import Placed
from ._native import Card

Words = list[str | Placed]

_LIT = "#ffe08a"
_LARGEST_RING = 26
"""A larger circle is drawn as dots, with the cards listed under it."""


def _words(words: Words) -> str:
    return "".join(escape(span) if isinstance(span, str) else _draw.mention(span) for span in words)


def _lit(is_lit: bool) -> str:
    return f"background:{_LIT};color:#000;" if is_lit else ""


@dataclass(frozen=True)
class Row:
    spots: list[tuple[Placed, str, bool]]
    """Each card, the tag under it, and whether it matters now."""

    def html(self) -> str:
        is_mixed = not all(lit for _, _, lit in self.spots)
        return "".join(
            '<div style="display:inline-block;padding:3px;border-radius:0.4em;text-align:center;'
            f'vertical-align:top;{_lit(lit and is_mixed)}">{_draw.card(card)}'
            f'<div style="font-size:0.85em">{escape(tag)}</div></div>'
            for card, tag, lit in self.spots
        )


@dataclass(frozen=True)
class Circle:
    cards: list[Card]
    """The ring, clockwise from the top."""
    names: list[str]
    path: list[int]
    """The key's place, then each that is counted, up to the hidden card's."""

    def html(self) -> str:
        fits = len(self.cards) <= _LARGEST_RING and max(map(len, self.names)) <= 4
        return self._ring() if fits else self._dots() + self._list()

    def _point(self, place: int, radius: float) -> tuple[float, float]:
        angle = tau * place / len(self.cards)
        return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)

    def _text(self, place: int, radius: float, text: str, fill: str = "currentColor") -> str:
        x, y = self._point(place, radius)
        return f'<text x="{x}" y="{y}" dy="0.35em" fill="{fill}">{escape(text)}</text>'

    def _disc(self, place: int, radius: float, size: float) -> str:
        x, y = self._point(place, radius)
        fill = _LIT if place in self.path else "#fff"
        return (
            f'<circle cx="{x}" cy="{y}" r="{size:.1f}" fill="{fill}" stroke="#888">'
            f"<title>{escape(f'{self.cards[place]:words}')}</title></circle>"
        )

    def _svg(self, radius: int, parts: list[str]) -> str:
        """The parts over a ring, along which the count is marked."""
        half = radius + 20
        label = f"a circle of {len(self.cards)} cards"
        if self.path:
            ends = (self.cards[self.path[0]], self.cards[self.path[-1]])
            label += f", counted from {ends[0]:words} to {ends[1]:words}"
        count = " ".join("{},{}".format(*self._point(place, radius)) for place in self.path)
        return (
            f'<svg role="img" aria-label="{escape(label)}" width="{2 * half}" height="{2 * half}" '
            f'viewBox="{-half} {-half} {2 * half} {2 * half}" text-anchor="middle" '
            'style="max-width:100%;font:13px sans-serif">'
            f'<circle r="{radius}" fill="none" stroke="#bbb"/>'
            f'<polyline points="{count}" fill="none" stroke="#d99a00" stroke-width="4"/>'
            f"{''.join(parts)}</svg>"
        )

    def _ring(self) -> str:
        radius = max(70, 7 * len(self.cards))
        parts = [
            self._disc(place, radius, 17) + self._text(place, radius, name, _draw.ink(card))
            for place, (card, name) in enumerate(zip(self.cards, self.names, strict=True))
        ]
        parts += [
            self._text(place, radius - 32, str(step or "key"))
            for step, place in enumerate(self.path)
        ]
        return self._svg(radius, parts)

    def _dots(self) -> str:
        places, radius = range(len(self.cards)), 90
        parts = [self._disc(place, radius, min(7, 240 / len(places))) for place in places]
        if self.path:
            parts.append(self._text(self.path[0], radius - 24, "key"))
            parts.append(self._text(self.path[-1], radius + 14, str(len(self.path) - 1)))
        return self._svg(radius, parts)

    def _list(self) -> str:
        places = self.path or range(len(self.cards))
        names = [_draw.mention((self.cards[place], False, False)) for place in places]
        if not self.path:
            return f"<div>{' '.join(names)} and round again to {names[0]}</div>"
        steps = (f"{step or 'key'}:&nbsp;{name}" for step, name in enumerate(names))
        return f"<div>{', '.join(steps)}</div>"


@dataclass(frozen=True)
class Table:
    rows: list[list[Words]]
    """The first row and the first column are headings."""
    lit: tuple[int, int] | None

    def html(self) -> str:
        def cell(row: int, column: int) -> str:
            tag = "td" if row and column else "th"
            style = "padding:0.3em 0.6em;border:1px solid #bbb;text-align:center;"
            words = _words(self.rows[row][column])
            return f'<{tag} style="{style}{_lit(self.lit == (row, column))}">{words}</{tag}>'

        rows = (
            f"<tr>{''.join(cell(row, column) for column in range(len(cells)))}</tr>"
            for row, cells in enumerate(self.rows)
        )
        return f'<table style="border-collapse:collapse;margin:0">{"".join(rows)}</table>'


@dataclass(frozen=True)
class Sum:
    words: Words

    def html(self) -> str:
        return f'<div style="font-size:1.2em">{_words(self.words)}</div>'


@dataclass(frozen=True)
class Scene:
    title: str
    text: Words
    figures: list[Row | Circle | Table | Sum]

    def html(self, number: str) -> str:
        figures = (
            f'<div style="margin:0.5em 0 0.5em 1em;overflow-x:auto">{figure.html()}</div>'
            for figure in self.figures
        )
        return f"<h4>{number}{escape(self.title)}</h4><p>{_words(self.text)}</p>{''.join(figures)}"


@dataclass(frozen=True, repr=False)
class Lesson:
    """The steps of an answer, or a cue card. It prints as text, and a notebook draws it."""

    _text: str
    _scenes: list[Scene]
    _is_numbered: bool

    def __repr__(self) -> str:
        return self._text

    def __hash__(self) -> int:
        return hash(self._text)

    def _repr_html_(self) -> str:
        scenes = (
            scene.html(f"{number}. " if self._is_numbered else "")
            for number, scene in enumerate(self._scenes, 1)
        )
        # The classes keep MathJax away from dollar signs in a deck's names.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:48em;line-height:1.5">'
            f"{''.join(scenes)}</div>"
        )
