"""Lessons and cue cards, drawn as HTML.

There is a class for each kind of figure, and nothing here knows a method. The native module makes
the instances, and passes their fields by position.
"""

from dataclasses import dataclass
from html import escape
from math import cos, sin, tau

from . import _draw
from ._draw import Labels, Placed
from ._native import Card

Words = list[str | Placed]
"""A sentence: its text, with the cards that stand in it."""

_HIGHLIGHT = "#ffe08a"
_LARGEST_RING = 26
"""A circle of more cards is drawn as dots, with the cards listed under it."""
_LONGEST_RING_NAME = 4
"""A circle with a longer name is drawn as dots too, since the name wouldn't fit in its disc."""


def _words_html(words: Words, labels: Labels) -> str:
    """A sentence as HTML, with its text escaped and each card drawn in a small box."""
    return "".join(
        escape(part) if isinstance(part, str) else _draw.mention(part, labels) for part in words
    )


def _highlight_css(is_lit: bool) -> str:
    """The CSS that singles out a card or a cell that matters now, or nothing for any other."""
    return f"background:{_HIGHLIGHT};color:#000;" if is_lit else ""


def _step_label(step: int, labels: Labels) -> str:
    """The label of a card that is this many steps round the circle from the key."""
    return labels.key if step == 0 else str(step)


@dataclass(frozen=True)
class Row:
    """Cards side by side."""

    spots: list[tuple[Placed, str, bool]]
    """Each card, the tag under it, and whether it matters now."""

    def html(self, labels: Labels) -> str:
        # To highlight every card would single out none.
        are_all_lit = all(is_lit for _, _, is_lit in self.spots)
        parts = []
        for card, tag, is_lit in self.spots:
            highlight = _highlight_css(is_lit and not are_all_lit)
            parts.append(
                '<div style="display:inline-block;padding:3px;border-radius:0.4em;'
                f'text-align:center;vertical-align:top;{highlight}">{_draw.card(card, labels)}'
                f'<div style="font-size:0.85em">{escape(tag)}</div></div>'
            )
        return "".join(parts)


@dataclass(frozen=True)
class Circle:
    """Cards in a ring, and perhaps a count along it. Lengths are pixels, from the ring's centre."""

    cards: list[Card]
    """The ring, clockwise from the top."""
    names: list[str]
    """Each card's name, or just its rank if the cards are of one suit."""
    path: list[int]
    """The index of the key, then of each card that is counted, up to the hidden card."""
    description: str
    """What a screen reader says for the picture."""
    as_list: Words
    """All the cards in a sentence, for a circle that is too large to have names on it."""

    def html(self, labels: Labels) -> str:
        """The ring with the names on it if they fit, or else dots with the cards listed below."""
        if len(self.cards) <= _LARGEST_RING and max(map(len, self.names)) <= _LONGEST_RING_NAME:
            return self._ring_of_names(labels)
        return self._ring_of_dots(labels) + self._list_of_cards(labels)

    def _ring_of_names(self, labels: Labels) -> str:
        """Each card's name in a disc, with the count's steps on the inside of the ring."""
        # The ring grows with its cards, so that their discs don't overlap.
        radius = max(70, 7 * len(self.cards))
        parts = []
        for index, (card, name) in enumerate(zip(self.cards, self.names, strict=True)):
            parts.append(self._disc(index, radius, size=17))
            parts.append(self._text(index, radius, name, _draw.ink(card)))
        for step, index in enumerate(self.path):
            parts.append(self._text(index, radius - 32, _step_label(step, labels)))
        return self._svg(radius, parts)

    def _ring_of_dots(self, labels: Labels) -> str:
        """A dot for each card, with labels on only the two ends of the count."""
        radius = 90
        # The dots shrink as the cards grow in number, so that they don't overlap.
        size = min(7, 240 / len(self.cards))
        parts = [self._disc(index, radius, size) for index in range(len(self.cards))]
        if self.path:
            parts.append(self._text(self.path[0], radius - 24, labels.key))
            parts.append(self._text(self.path[-1], radius + 14, str(len(self.path) - 1)))
        return self._svg(radius, parts)

    def _list_of_cards(self, labels: Labels) -> str:
        """The cards that are counted, with their steps, or else all the cards."""
        if not self.path:
            return f"<div>{_words_html(self.as_list, labels)}</div>"
        steps = []
        for step, index in enumerate(self.path):
            name = _draw.mention(_draw.face_up(self.cards[index]), labels)
            steps.append(f"{_step_label(step, labels)}:&nbsp;{name}")
        return f"<div>{', '.join(steps)}</div>"

    def _point(self, index: int, radius: float) -> tuple[float, float]:
        """The point at this distance from the centre, in the direction of a card."""
        angle = tau * index / len(self.cards)
        return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)

    def _text(self, index: int, radius: float, text: str, fill: str = "currentColor") -> str:
        """An SVG label at this distance from the centre, in the direction of the card `index`."""
        x, y = self._point(index, radius)
        return f'<text x="{x}" y="{y}" dy="0.35em" fill="{fill}">{escape(text)}</text>'

    def _disc(self, index: int, radius: float, size: float) -> str:
        """A card's disc, whose own radius is `size`. It is highlighted if the card is counted."""
        x, y = self._point(index, radius)
        fill = _HIGHLIGHT if index in self.path else "#fff"
        name = escape(f"{self.cards[index]:words}")
        return (
            f'<circle cx="{x}" cy="{y}" r="{size:.1f}" fill="{fill}" stroke="#888">'
            f"<title>{name}</title></circle>"
        )

    def _svg(self, radius: int, parts: list[str]) -> str:
        """The picture: these parts over a ring, along which a line marks the count."""
        # The margin leaves room for the discs and the labels that stick out of the ring.
        margin = 20
        half = radius + margin
        width = 2 * half
        label = escape(self.description)
        points = [self._point(index, radius) for index in self.path]
        count_line = " ".join(f"{x},{y}" for x, y in points)
        return (
            f'<svg role="img" aria-label="{label}" width="{width}" height="{width}" '
            f'viewBox="{-half} {-half} {width} {width}" text-anchor="middle" '
            'style="max-width:100%;font:13px sans-serif">'
            f'<circle r="{radius}" fill="none" stroke="#bbb"/>'
            f'<polyline points="{count_line}" fill="none" stroke="#d99a00" stroke-width="4"/>'
            f"{''.join(parts)}</svg>"
        )


@dataclass(frozen=True)
class Table:
    """A table to look something up in."""

    rows: list[list[Words]]
    """The first row and the first column are headings."""
    lit: tuple[int, int] | None
    """The row and the column of the cell that matters now."""

    def html(self, labels: Labels) -> str:
        rows = []
        for row, cells in enumerate(self.rows):
            cells_html = "".join(self._cell(row, column, labels) for column in range(len(cells)))
            rows.append(f"<tr>{cells_html}</tr>")
        return f'<table style="border-collapse:collapse;margin:0">{"".join(rows)}</table>'

    def _cell(self, row: int, column: int, labels: Labels) -> str:
        """One cell's element: a heading in the first row or column, and highlighted if lit."""
        tag = "th" if row == 0 or column == 0 else "td"
        css = "padding:0.3em 0.6em;border:1px solid #bbb;text-align:center;"
        highlight = _highlight_css(self.lit == (row, column))
        content = _words_html(self.rows[row][column], labels)
        return f'<{tag} style="{css}{highlight}">{content}</{tag}>'


@dataclass(frozen=True)
class Sum:
    """A line of arithmetic."""

    words: Words

    def html(self, labels: Labels) -> str:
        return f'<div style="font-size:1.2em">{_words_html(self.words, labels)}</div>'


@dataclass(frozen=True)
class Scene:
    """One part of a lesson."""

    title: str
    text: Words
    figures: list[Row | Circle | Table | Sum]

    def html(self, title_prefix: str, labels: Labels) -> str:
        """The heading, the text and the figures. `title_prefix` is "2. " or the like, or empty."""
        figures = "".join(
            f'<div style="margin:0.5em 0 0.5em 1em;overflow-x:auto">{figure.html(labels)}</div>'
            for figure in self.figures
        )
        heading = f"<h4>{title_prefix}{escape(self.title)}</h4>"
        return f"{heading}<p>{_words_html(self.text, labels)}</p>{figures}"


@dataclass(frozen=True, repr=False)
class Lesson:
    """How an answer comes about, or a cue card. It prints as text, and a notebook draws it."""

    _text: str
    _scenes: list[Scene]
    _is_numbered: bool
    _labels: Labels

    def __repr__(self) -> str:
        # This is the whole text, so that a lesson is readable at the prompt without `print`.
        return self._text

    def __hash__(self) -> int:
        # The dataclass's own hash would fail on the list of scenes.
        return hash(self._text)

    def _repr_html_(self) -> str:
        """A notebook calls this to draw the scenes. Those of a cue card have no numbers."""
        scenes = (
            scene.html(f"{number}. " if self._is_numbered else "", self._labels)
            for number, scene in enumerate(self._scenes, 1)
        )
        # The classes keep MathJax away from dollar signs in a deck's names.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:48em;line-height:1.5">'
            f"{''.join(scenes)}</div>"
        )
