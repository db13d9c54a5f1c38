"""Working out a partner's rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from . import _native
from ._hand import Hand
from ._native import Answer, Card, Rules


@dataclass(frozen=True, kw_only=True)
class Inference:
    """What some rounds say about the rules."""

    rules: Rules | None = None
    """The simplest rules that fit, or None if none do."""
    ways: int = 0
    """How many ways of playing fit. With 1, the rules are settled."""
    undecided: list[str] = field(default_factory=list)
    """The keys of a rules file on which the ways that fit differ."""
    next_hand: Hand | None = None
    """The hand that would tell most, unless the rules are settled."""
    suspect_lines: list[int] = field(default_factory=list)
    """If none fit: up to three rounds, counted from 1, without which some would."""
    skipped_lines: list[int] = field(default_factory=list)
    """Lines above the first round that were taken for titles."""
    notes: list[str] = field(default_factory=list)
    """How a table was read, and the text that was passed over: labels, columns and comments."""


def infer(
    rounds: str | Iterable[Answer | str | Iterable[Card | str | int]],
    *,
    language: str | None = None,
    deck: int | Sequence[str] = 52,
    numbered_from: int | None = None,
    columns: str | Sequence[str] | None = None,
) -> Inference:
    """Work out the rules from rounds of the classic trick: four shown cards, then the hidden one.

    Give them one by one, or as the text of a file that `cheney infer` would read. `columns` says
    what each column of a table holds, as in `"name,hidden,shown"`. `deck` and `numbered_from` are
    for a partner who plays the suit method with 52 numbers or names.
    """
    if columns is not None and not isinstance(columns, str):
        columns = ",".join(columns)
    if not isinstance(rounds, str):
        rounds = "\n".join(map(_as_line, rounds))
    return Inference(**_native.infer(rounds, deck, numbered_from, language, columns))


def _as_line(round: Answer | str | Iterable[Card | str | int]) -> str:
    """One round as a line, without the line break that it has if it comes from an open file."""
    if isinstance(round, Answer | str):
        return str(round).rstrip("\r\n")
    return ",".join(map(str, round))
