import json
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import cheney
import nbclient
import nbformat
import pytest
from cheney import Card, CheneyError, Rules, Trick

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("cheney")
RANKS = "A23456789TJQK"


def command(flags, text=""):
    return subprocess.run([COMMAND, *flags.split()], input=text, capture_output=True, text=True)


def names(cards):
    return [str(card) for card in cards]


def cases(name):
    return json.loads((ROOT / "tests" / "data" / name).read_text())


def test_published_classic_cases_hold():
    for case in cases("classic.json")["cases"]:
        rules, round = case["rules"], case.get("round", 1)
        assert names(cheney.reveal(case["shown"], rules=rules, round=round)) == [case["hidden"]]
        answers = Trick(rules=rules).assist_all(case["hand"], round=round)
        assert case["shown"] in [names(answer.shown) for answer in answers]
        assert answers[0] == cheney.assist(case["hand"], rules=Rules(rules), round=round)


def test_general_cases_hold():
    general = cases("general.json")
    for case in general["published"] + general["ladder"]:
        trick = Trick(case["deck"], case["hand"], case["show"], numbered_from=0)
        assert [card.index for card in trick.reveal(case["shown"])] == case["hidden"]
        assert names(trick.assist({*case["shown"], *case["hidden"]}).shown) == names(case["shown"])
    for case in general["largest_deck"]:
        assert cheney.largest_deck(case["hand"], case["show"]) == case["deck"]


@pytest.mark.parametrize(
    "options",
    [{}, {"hand": 13, "show": 7}, {"deck": 124}, {"deck": 14, "show": 3, "method": "matching"}],
)
def test_deals_and_rows_are_the_commands(options):
    trick, flags = Trick(**options), " ".join(f"--{k} {v}" for k, v in options.items())
    dealt = command(f"deal --count 20 --seed 4 --deck {trick.deck} --hand {trick.hand}").stdout
    answers = [str(trick.assist(hand)) for hand in trick.deal_many(20, seed=4)]
    assert answers == command(f"assist {flags}", dealt).stdout.split()
    assert trick.verify(sample=500) == cheney.Verification(500, 0)


def test_a_plan_file_plays(tmp_path):
    assert command(f"plan --deck 31 --hand 6 --show 4 -o {tmp_path / 'p'}").returncode == 0
    assert Trick(31, 6, 4, plan=tmp_path / "p").verify() == cheney.Verification(736281, 0)


def test_bad_input_raises_the_commands_message():
    with pytest.raises(ValueError) as raised:
        cheney.assist("10H TH 2C 3D 4S")
    ran = command("assist --json 10H TH 2C 3D 4S")
    assert (ran.returncode, json.loads(ran.stdout)["error"]) == (2, str(raised.value))


@pytest.mark.parametrize(
    "call, part",
    [
        (lambda: cheney.reveal("AS 2S 3S 4S"), "face up"),
        (lambda: cheney.reveal({"JC", "8D", "6H", "AD"}), "no order"),
        (lambda: cheney.assist(["A", "S", "2C", "3C", "4C", "5C"]), "needs a suit"),
        (lambda: cheney.assist(iter(lambda: "AS", None)), "twice"),
        (lambda: cheney.assist("\ud800"), "not a card"),
        (lambda: cheney.assist("7H 2D 6D 5C 6C", round=0), "from 1"),
        (lambda: Trick(125), "impossible"),
        (lambda: Trick().verify(sample=0), "at least 1"),
        (lambda: Trick(-1), "negative"),
        (lambda: Trick(10**30), "below"),
        (lambda: Trick(124, rules="mit"), "suit method"),
        (lambda: Trick(method="magic"), "the methods are"),
        (lambda: Trick(114, 47, 16), "cheney plan"),
        (lambda: Card("AS KS"), "expected 1 card"),
        (lambda: Rules("clasic"), "did you mean"),
        (lambda: Rules.parse("acee = 1"), "did you mean"),
        (lambda: cheney.infer(["JC 8D 6H AD 2C", "JC"]), "line 2"),
    ],
)
def test_each_refusal_names_its_cause(call, part):
    with pytest.raises(CheneyError, match=part):
        call()


def test_cards_hash_compare_format_and_pickle():
    ten = Card("ten of hearts")
    assert ten == Card("10♥") != Card("TS") and ten != "TH" and len({ten, Card("Th")}) == 1
    assert names(sorted(map(Card, ["AS", "joker", "KC", "2C"]))) == ["2C", "KC", "AS", "JK1"]
    assert (ten.rank, ten.suit, ten.index, Card("JK").rank) == (10, "H", 35, None)
    assert f"{ten:words}|{ten:>3}|{ten!r}" == "ten of hearts| TH|Card('TH')"
    numbered = Trick(124).reveal([2, 3, 4, 5])
    assert numbered[0] != Card("AC") and numbered[0].index == 0
    for value in [ten, numbered, Trick().deal(), Rules.random(3)]:
        copy = pickle.loads(pickle.dumps(value))
        assert copy == value and type(copy) is type(value)


def test_names_stay_text_in_a_notebook_and_read_back():
    trick = Trick(["<script>", 'Smith, "J"', "Ann Lee", "Ann", "Lee"], hand=3)
    for hand in trick.deal_many(30, seed=1):
        assert trick.assist(str(hand)) == trick.assist(hand) == trick.assist(names(hand))
        assert "<script>" not in hand._repr_html_() and hand._repr_html_().count("<span") == 3
    drawn = cheney.assist("7H 2D 6D 5C 6C")._repr_html_()
    assert "5♣" in drawn and "6♣" not in drawn and "six of clubs" not in drawn


def test_counts_are_exact_at_any_size():
    assert cheney.bound(52, 13, 7) == cheney.Bound(635013559600, 674274182400, True, "plan")
    assert cheney.bound(10**18, 500).rows % (10**18 - 498) == 0
    assert (cheney.fewest_shown(52, 13), cheney.fewest_shown(52, 4)) == (7, None)


def test_infer_recovers_secret_rules_and_names_a_slip():
    trick = Trick(rules=Rules.random(1))
    rounds = [trick.assist(hand) for hand in trick.deal_many(150, seed=1)]
    assert cheney.infer(rounds) == cheney.Inference(rules=Rules.random(1), ways=1)
    few = cheney.infer("Title\n" + "\n".join(map(str, rounds[:2])))
    assert few.ways > 1 and "table" in few.undecided and len(few.next_hand) == 5
    assert few.skipped_lines == [1]
    assert cheney.infer([*rounds[:59], "2C 3C 4C 5C 9H"]) == cheney.Inference(suspect_lines=[60])


def test_judge_pair_takes_any_method_and_passes_on_only_rows():
    trick, ladder = Trick(), Trick(method="ladder")
    assert trick.judge_pair(ladder.assist, ladder.reveal).answers == 1029
    assert trick.judge_pair(ladder.assist, ladder.reveal)
    assert not trick.judge_pair(ladder.assist, trick.reveal)
    crashed = trick.judge_pair(lambda hand: hand, lambda row: row[4])
    assert isinstance(crashed.error, IndexError) and crashed.wrong == 1029
    eight = Trick(deck=8, hand=3)
    shared = eight.judge_pair(lambda hand: sorted(hand)[:2], lambda row: 8, given_as=int)
    assert not shared and shared.mistake == "shared-row"
    assert f"{cheney.Card('TD'):spaced}" == "10 ♦"


def test_judge_diagnoses_a_students_function():
    def stops_at_the_king(row):
        hidden = cheney.reveal(row)[0]
        return "K" + hidden.suit if hidden.rank < RANKS.index(row[0][0]) else hidden

    trick = Trick()
    assert trick.judge("assistant", lambda hand: cheney.assist(hand).shown)
    wrong = trick.judge("magician", stops_at_the_king)
    assert not wrong and wrong.mistake == "no-wrap" and "it said:  KC" in str(wrong)
    mit = trick.judge("assistant", lambda hand: str(cheney.assist(hand, rules="mit")))
    assert "right, if sorted rank-first" in mit.message
    assert "`None` is not a card" in str(trick.judge("magician", lambda row: None))
    kleber = Trick(124, numbered_from=0)
    assert kleber.judge("magician", lambda row: kleber.reveal(row)[0].index, given_as=int)
    crashed = trick.judge("magician", lambda row: row[9])
    assert not crashed and isinstance(crashed.error, IndexError) and "2C 4D 5H 6S" in str(crashed)


def test_an_assistant_may_return_its_answer_or_a_pair():
    def pair(hand):
        shown, hidden = cheney.assist(hand)
        return list(shown), hidden[0]

    assert Trick().judge("assistant", cheney.assist) and Trick().judge("assistant", pair)


def test_values_convert_as_python_users_expect():
    assert cheney.bound(124) and not cheney.bound(125)
    assert int(Trick(124).reveal([2, 3, 4, 5])[0]) == 1
    assert command("--version").stdout.split()[1] == cheney.__version__
    with pytest.raises(CheneyError, match="no number"):
        int(Card("7H"))
    with pytest.raises(TypeError, match="Cards"):
        cheney.Hand("7H 2D")


@pytest.mark.parametrize(
    "long_call", [lambda: Trick(52, 13, 7).verify(), lambda: Trick(31, 9, 5, method="matching")]
)
def test_long_calls_release_the_gil_and_obey_ctrl_c(long_call):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can send the signal only if the call lets go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        long_call()


def test_the_notebook_runs():
    notebook = nbformat.read(ROOT / "python" / "examples" / "classroom.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=120).execute()
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "text/html" in outputs and "forgot to wrap" in outputs and "pass: all" in outputs


def test_cards_are_read_and_formatted_in_other_languages():
    [named] = cheney.reveal("valet de trèfle, 8♦, 6H, as de carreau", language="fr")
    assert (
        named == Card("2C") == Card("Kreuz Zwei", language="de") and len({named, Card("2C")}) == 1
    )
    assert f"{pickle.loads(pickle.dumps(named)):words}" == "deux de trèfle"
    answer = Trick(language="de", rules="mit").assist("Herz 7, Karo 2, Pik Dame, B♣, 6♣")
    assert answer == cheney.assist("7H 2D QS JC 6C", rules="mit")
    found = cheney.infer("# V♣ 8♦ 6♥ A♦ 2♣\nV♣ 8♦ 6♥ A♦ -> 2♣", language="fr")
    assert found.rules == Rules() and found.notes[0].startswith("line 1")
    with pytest.raises(CheneyError, match="languages are"):
        Trick(language="xx")


def test_infer_reads_tables_as_the_command_does():
    table = "Mystery,A,B,C,D\n2C,JC,8D,6H,AD\n"
    with pytest.raises(CheneyError, match='columns="hidden,shown,shown,shown,shown"'):
        cheney.infer(table)
    assert cheney.infer(table, columns=["hidden"] + 4 * ["shown"]).rules == Rules()
    (note,) = cheney.infer("Who,Mystery,Table top\nAnn,2C,JC 8D 6H AD").notes
    assert "ignoring `Who`" in note and 'columns="name,hidden,shown"' in note


def test_infer_takes_numbered_cards():
    partner = Trick(numbered_from=0, method="suits", rules="mit")
    rounds = [partner.assist(hand) for hand in partner.deal_many(150, seed=1)]
    assert cheney.infer(rounds, numbered_from=0).rules == Rules("mit")
