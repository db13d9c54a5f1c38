"""Routines, their lessons, their advice and their pickles."""

import multiprocessing
import pickle
import re
import subprocess
import sys
from functools import partial
from html.parser import HTMLParser

import cheney
import pytest
from cheney import Card, CheneyError, Hand, Trick, _draw, _lesson
from cheney._hand import Laid

OWN = 'version = 1\nmethod = "ladder"\ndeck = 27\nhand = 4\nshow = 3\n'


def command(*arguments, text=""):
    line = [sys.executable, "-m", "cheney", *map(str, arguments)]
    return subprocess.run(line, input=text, capture_output=True, text=True, check=True).stdout


class Drawn(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("name", cheney.routines())
def test_every_routine_plays_as_the_command_does(name):
    trick = Trick(routine=name)
    hands = trick.deal_many(20, seed=1)
    answers, dealt = list(map(trick.assist, hands)), "\n".join(map(str, hands))
    assert list(map(str, answers)) == command("assist", "--routine", name, text=dealt).split()
    rows = command("assist", "--routine", name, "--row-only", text=dealt).split()
    assert [",".join(answer.row) for answer in answers] == rows
    for answer in answers:
        for row in (answer.row, answer.shown, str(answer.shown)):
            assert trick.reveal(row) == answer.hidden
        assert (answer.shown == Hand(answer.shown)) == (":" not in str(answer))
        assert pickle.loads(pickle.dumps((answer, answer.shown))) == (answer, answer.shown)
        for role in ("assistant", "magician"):
            lesson = answer.lesson(role)
            assert str(lesson) == answer.explain(role)
            assert Drawn(lesson._repr_html_()).text.startswith(str(lesson).splitlines()[0])
    assert trick.judge("magician", trick.reveal, count=20)
    assert trick.judge("assistant", trick.assist, count=20)
    assert trick.judge_pair(trick.assist, trick.reveal, count=20)


def test_a_routine_takes_rules_and_a_language_and_nothing_else(tmp_path):
    hand = "7H 2D QS JC 6C"
    assert Trick(routine="Classic", rules="mit").assist(hand) == cheney.assist(hand, rules="mit")
    assert (
        f"{Trick(routine='classic', language='de').reveal('JC 8D 6H AD')[0]:words}" == "Kreuz Zwei"
    )
    assert Trick(52, 5, routine="eight").deck == 8
    clashes = {"deck": 8, "hand": 3, "show": 2, "method": "ladder", "plan": "p", "numbered_from": 0}
    for key, value in clashes.items():
        with pytest.raises(CheneyError, match=f"drop {key}=$"):
            Trick(routine="eight", **{key: value})
    with pytest.raises(CheneyError, match="did you mean `kleber`"):
        Trick(routine="klebr")
    with pytest.raises(FileNotFoundError):
        Trick(routine=str(tmp_path / "kleber"))


def test_a_row_keeps_how_its_cards_lie():
    cards = Hand(map(Card, ["JC", "8D", "6H", "AD"]))
    placed = tuple((card, at == 1, at == 2) for at, card in enumerate(cards))
    row = Laid(placed, "JC,8D:down,6H:turned,AD")
    assert isinstance(row, Hand) and Hand(row) == cards
    assert row != cards and cards != row and not tuple(cards) == row
    assert len({row, pickle.loads(pickle.dumps(row)), cards}) == 2
    html = row._repr_html_()
    assert (html.count("rotate(90deg)"), html.count("face down")) == (1, 1)
    for given in (row, [row]):
        with pytest.raises(CheneyError):
            cheney.reveal(given)
    assert cheney.assist([row, Card("2C")]).hidden == (Card("2C"),)


@pytest.mark.parametrize(
    "call, part",
    [
        (lambda: cheney.assist("JK2 2C 3C 4C 5C"), "deck=54 has both"),
        (lambda: cheney.reveal("Kreuz Bube, Karo 8, Herz 6, Karo Ass"), 'language="de"'),
        (lambda: cheney.infer("Kreuz Bube, Karo 8, Herz 6, Karo Ass, 2C"), 'language="de"'),
        (lambda: cheney.infer("JC 8D 6H AD 2C\nJK2 8D 6H AD 2C"), "not in this deck$"),
        (lambda: cheney.infer("Ann JC 8D 6H AD 2C junk\nJC 8D 6H AD 2C"), "line 1"),
        (lambda: Trick(125), r"\(deck=124\).*hand=6, show=5"),
        (lambda: Trick(124, rules="mit"), "drop rules="),
        (lambda: Trick(124).reveal([0, 1, 2, 3]), "numbered_from=0"),
        (lambda: Trick(52, 13, 7, method="ladder"), 'method="plan"'),
        (lambda: Trick(10**6, 10).verify(), "sample=N"),
    ],
)
def test_advice_names_arguments(call, part):
    with pytest.raises(CheneyError, match=part) as raised:
        call()
    assert "--" not in str(raised.value)


def test_a_report_leaves_out_a_setting_that_python_lacks():
    def hidden_first(hand):
        return tuple(cheney.assist(hand))[::-1]

    assert Trick().judge("assistant", hidden_first).message.endswith("hidden cards come first")


def describe(answer):
    return answer, answer.explain(), f"{answer.hidden[0]:words}"


@pytest.mark.parametrize("start", ["spawn", None])
def test_tricks_and_answers_cross_a_pool_without_their_files(start, tmp_path):
    plan, own = tmp_path / "p", tmp_path / "own.toml"
    command("plan", "--deck", 14, "--hand", 5, "--show", 3, "--method", "matching", "-o", plan)
    own.write_text(OWN)
    tricks = [
        Trick(rules="rotating", language="de"),
        Trick(["Ann Lee", 'Smith, "J"', "Ann", "Lee", "Bo"], hand=3),
        Trick(14, 5, 3, plan=plan, numbered_from=0),
        Trick(14, 5, 3, method="matching"),
        Trick(routine=own),
    ]
    plan.unlink()
    own.unlink()
    with multiprocessing.get_context(start).Pool(2) as pool:
        for trick in tricks:
            hands = trick.deal_many(8, seed=1)
            answers = [trick.assist(hand, round=3) for hand in hands]
            there = pool.map(partial(trick.assist, round=3), hands)
            assert list(map(describe, there)) == list(map(describe, answers))
            assert pool.map(cheney.Answer.explain, answers) == [a.explain() for a in answers]
            assert pool.apply(repr, [trick]) == repr(trick)


def test_any_valid_answer_pickles():
    answers = Trick().assist_all("2C 3C 4C 5D 9D")
    answers.append(cheney.assist("2C 3C 4C 5D 9D", rules="rotating", round=2, language="fr"))
    copies = pickle.loads(pickle.dumps(answers))
    assert len(answers) > 2 and list(map(describe, copies)) == list(map(describe, answers))


def test_lessons_draw_their_figures_and_keep_names_as_text():
    drawn = Drawn(cheney.assist("7H 2D 6D 5C 6C").lesson()._repr_html_())
    assert {"svg", "table"} <= set(drawn.tags) and "6♣" in drawn.text
    trick = Trick([f'<script x="{number}">' for number in range(8)], hand=3)
    answer = trick.assist(trick.deal(seed=1))
    for lesson in (answer.lesson(), answer.lesson("magician")):
        drawn = Drawn(lesson._repr_html_())
        assert "script" not in drawn.tags and str(answer.hidden[0]) in drawn.text


@pytest.mark.parametrize("size", [2, 26, 49])
def test_a_circle_of_any_size_has_every_card(size):
    trick = Trick([f"<b>{number}" for number in range(50)])
    cards = sorted(set().union(*trick.deal_many(100, seed=1)))[:size]
    for path in ([], [size - 1, 0]):
        as_list = [_draw.face_up(card) for card in cards]
        circle = _lesson.Circle(cards, list(map(str, cards)), path, '"><b>', as_list)
        drawn = Drawn(circle.html(_draw.Labels()))
        assert drawn.tags.count("circle") == size + 1 and "b" not in drawn.tags


def test_a_cue_card_is_the_commands():
    card = Trick(rules="mit").cue_card()
    assert str(card).strip() == command("routines", "cue", "classic", "--rules", "mit").strip()
    assert isinstance(card, cheney.Lesson) and "table" in Drawn(card._repr_html_()).tags
    with pytest.raises(CheneyError, match="no cue card"):
        Trick(routine="bridge").cue_card()


@pytest.mark.parametrize("routine", ["six", "fifteen", "piquet", "jass", "forty"])
def test_a_short_packs_cards_have_their_own_ranks_and_names(routine):
    cards = sorted(set().union(*Trick(routine=routine).deal_many(200, seed=1)))
    assert [card.index for card in cards] == list(range(len(cards)))
    for card in [*cards, pickle.loads(pickle.dumps(cards[-1]))]:
        whole = Card(str(card))
        assert (card.rank, card.suit) == (whole.rank, whole.suit)
        assert f"{card:words} {card:glyphs}" == f"{whole:words} {whole:glyphs}"


def test_a_variant_is_played_counted_and_pickled():
    trick = cheney.Trick(hand=4, numbered_from=0, hidden_in_row=True)
    answer = trick.assist([4, 23, 28, 33])
    assert (str(answer), trick.method) == ("4:down,23,33,28", "variant")
    assert trick.reveal(answer.row) == trick.reveal(answer.shown) == answer.hidden
    assert trick.judge_pair(trick.assist, trick.reveal)

    chosen = cheney.Trick(20, 5, 3, spectator_hides=True, hidden_in_row=True, turns=2)
    answer = chosen.assist([9, 2, 20, 7, 1])
    assert [int(card) for card in answer.hidden] == [1, 7]
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert chosen.verify()

    assert cheney.bound(turns=2) == cheney.Bound(2598960, 103958400, True, "variant")
    assert cheney.largest_deck(5, 4, unordered=True) == 9
    assert cheney.fewest_shown(52, 4, turns=2) == 3


def test_a_set_will_do_only_where_order_says_nothing():
    unordered = cheney.Trick(5, 3, numbered_from=0, unordered=True)
    assert int(unordered.reveal({3, 0})[0]) == 1
    with pytest.raises(cheney.CheneyError, match="no last card"):
        cheney.Trick(28, spectator_hides=True).assist({1, 2, 3, 4, 5})


def test_errors_name_the_variants_as_arguments():
    with pytest.raises(cheney.CheneyError, match=r"turns=2.*hidden_in_row=True"):
        cheney.Trick(hand=4)
    with pytest.raises(cheney.CheneyError, match="unordered=True doesn't go with"):
        cheney.Trick(unordered=True, hidden_in_row=True)
    with pytest.raises(cheney.CheneyError, match="drop turns="):
        cheney.Trick(routine="classic", turns=2)


def test_lessons_and_cue_cards_are_in_the_language_of_the_trick():
    trick = cheney.Trick(routine="four-card", language="de")
    lesson = trick.assist("4H 9H 7C 9D").lesson()
    for text in [str(lesson), lesson._repr_html_(), trick.cue_card()._repr_html_()]:
        assert "Schlüssel" in text
        assert not {"the", "key", "face", "circle"} & set(re.sub("<[^>]*>", " ", text).split())
    assert "face down" not in lesson._repr_html_()
    assert "circle of" not in lesson._repr_html_()
