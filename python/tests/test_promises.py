"""The public API, which never changes. A release may add names, and keyword-only parameters
with defaults. Add to this file, and change nothing that is in it."""

import dataclasses
import inspect
from collections.abc import Callable
from operator import attrgetter

import cheney
import pytest


def trick_signature(
    deck: int = 52,
    hand: int = 5,
    show: None = None,
    *,
    rules: None = None,
    method: None = None,
    plan: None = None,
    numbered_from: None = None,
) -> None: ...


SIGNATURES: dict[str, Callable[..., None]] = {
    "assist": lambda cards, *, rules=None, round=1: None,
    "reveal": lambda cards, *, rules=None, round=1: None,
    "bound": lambda deck=52, hand=5, show=None: None,
    "largest_deck": lambda hand, show: None,
    "fewest_shown": lambda deck, hand: None,
    "infer": lambda rounds: None,
    "Card": lambda name, /: None,
    "Hand": lambda cards=(): None,
    "Answer.explain": lambda self, /, role="assistant": None,
    "Rules": lambda preset="classic": None,
    "Rules.presets": lambda: None,
    "Rules.parse": lambda text: None,
    "Rules.random": lambda seed: None,
    "Trick": trick_signature,
    "Trick.assist": lambda self, cards, *, round=1: None,
    "Trick.assist_all": lambda self, cards, *, round=1: None,
    "Trick.reveal": lambda self, cards, *, round=1: None,
    "Trick.deal": lambda self, *, seed=None: None,
    "Trick.deal_many": lambda self, count, *, seed=None: None,
    "Trick.verify": lambda self, *, sample=None, seed=None: None,
    "Trick.judge": lambda self, role, function, *, count=1000, seed=1, given_as=str: None,
    "Trick.judge_pair": lambda self, assistant, magician, *, count=1000, seed=1, given_as=str: None,
    "Bound": lambda hands, rows, possible, method: None,
    "Verification": lambda hands, failures: None,
    "Judgement": lambda answers, wrong, mistake, message, error=None: None,
}


def parameters(function: Callable[..., object]) -> dict[str, inspect.Parameter]:
    found = inspect.signature(function).parameters
    return {name: each.replace(annotation=each.empty) for name, each in found.items()}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_only_gains_optional_keywords(name: str) -> None:
    promised, actual = parameters(SIGNATURES[name]), parameters(attrgetter(name)(cheney))
    kept = [each for each in actual.values() if each.name in promised]
    assert inspect.Signature(kept) == inspect.Signature(list(promised.values()))
    for added in actual.keys() - promised.keys():
        assert actual[added].kind is inspect.Parameter.KEYWORD_ONLY
        assert actual[added].default is not inspect.Parameter.empty


def test_every_name_is_exported() -> None:
    names = {name.split(".")[0] for name in SIGNATURES} | {"CheneyError", "Inference"}
    assert names <= set(cheney.__all__)
    assert issubclass(cheney.CheneyError, ValueError)
    assert issubclass(cheney.Hand, tuple)
    assert isinstance(cheney.__version__, str)


def test_results_keep_their_attributes() -> None:
    card, trick = cheney.Card("2D"), cheney.Trick()
    assert (card.index, card.rank, card.suit, f"{card:words}") == (14, 2, "D", "two of diamonds")
    assert (trick.deck, trick.hand, trick.show, trick.method) == (52, 5, 4, "suits")
    answer = cheney.assist("7H 2D 6D 5C 6C")
    assert tuple(answer) == (answer.shown, answer.hidden)
    assert {type(answer.shown), type(answer.hidden)} == {cheney.Hand}
    fields: dict[str, object] = {
        "rules": None,
        "ways": 0,
        "undecided": [],
        "next_hand": None,
        "suspect_lines": [],
        "skipped_lines": [],
    }
    assert fields.items() <= dataclasses.asdict(cheney.Inference()).items()


def test_values_compare_and_hash() -> None:
    assert cheney.Card("2D") < cheney.Card("3D")
    assert len({cheney.Card("TD"), cheney.Card("10♦")}) == 1
    assert len({cheney.Rules(), cheney.Rules("classic"), cheney.Rules("mit")}) == 2
    assert len({cheney.assist("7H 2D 6D 5C 6C"), cheney.assist("7h,2d,6d,5c,6c")}) == 1


def test_routines_and_lessons_keep_their_signatures() -> None:
    assert {"Lesson", "routines"} <= set(cheney.__all__)
    assert "classic" in cheney.routines()
    answer = cheney.Trick(routine="classic", language="en").assist("7H 2D 6D 5C 6C")
    assert answer.row == ("5C", "2D", "6D", "7H")
    assert answer.lesson() == answer.lesson(role="assistant") != answer.lesson("magician")
    assert {type(answer.lesson()), type(cheney.Trick().cue_card())} == {cheney.Lesson}
