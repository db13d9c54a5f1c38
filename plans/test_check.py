"""The independent checker against the command, which $CHENEY names: pytest plans"""

import copy
import json
import os
import subprocess
import sys
from pathlib import Path

import check
import pytest

FOLDER = Path(__file__).parent
CHENEY = os.environ.get("CHENEY", "cheney")
BUILT_IN = sorted(file.stem for file in FOLDER.glob("*.plan"))
# Ladders of each width, fine ladders, and the jump before each kind.
OTHERS = "124-5-4 14-5-3 608-9-7 609-9-7 156-12-8 70471478-49-41 1000000000000000000-99-94"
JUMPS = "10-7-3 20-14-5 52-39-7 13-7-3 609-9-8"


def cheney(command, trick, *more, given=None):
    sizes = zip(["--deck", "--hand", "--show"], trick.split("-"), strict=True)
    words = [CHENEY, command, "--numbered-from", "0", *sum(sizes, ()), *more]
    return subprocess.run(words, input=given, capture_output=True, text=True, check=True).stdout


def cards(line):
    return [int(card) for card in line.split(",")]


@pytest.mark.parametrize("trick", BUILT_IN + OTHERS.split() + JUMPS.split())
def test_a_dump_is_valid_and_gives_the_commands_rows(trick):
    assist = check.prove(json.loads(cheney("dump", trick)))
    hands = cheney("deal", trick, "--count", "25", "--seed", "1")
    answers = cheney("assist", trick, given=hands).split()
    assert [assist(cards(hand)) for hand in hands.split()] == [cards(line) for line in answers]
    assert len(answers) == 25


def corruptions(dump):
    def changed(*path, to):
        place = new = copy.deepcopy(dump)
        for key in path[:-1]:
            place = place[key]
        place[path[-1]] = to
        return new

    yield changed("deck", to=str(int(dump["deck"]) + 1))
    yield changed("kept", to=dump["kept"] - 1)
    if dump["kind"] == "matching":
        yield changed("shown", 0, to=dump["shown"][0] % 7 + 7 << 1 | 1)
        yield changed("shown", to=[7] * len(dump["shown"]))
    elif dump["kind"] == "piles":
        yield changed("tokens", -1, 0, to="0")
        yield changed("tokens", to=[[str(sum(map(int, t))), "0"] for t in dump["tokens"]])
    else:
        yield changed("tokens", -1, to=str(int(dump["tokens"][-1]) - 1))
        yield changed("tokens", -1, to="5041")


@pytest.mark.parametrize("trick", ["14-5-3", "609-9-7", "31-6-4", "13-6-3"])
def test_a_corrupted_dump_is_rejected(trick):
    for dump in corruptions(json.loads(cheney("dump", trick))):
        with pytest.raises(SystemExit, match="invalid"):
            check.prove(dump)


def test_the_script_plays_from_a_file(tmp_path):
    (tmp_path / "dump").write_text(cheney("dump", "14-5-3"))
    words = [sys.executable, FOLDER / "check.py", tmp_path / "dump"]
    ran = subprocess.run(words, input="1 4 6 9 13\n", capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "4,6,13,1,9\n", "valid\n")


def test_a_dump_of_format_1_is_still_read_and_written():
    stored = json.loads((FOLDER.parent / "tests/data/dump-1.json").read_text())
    assert check.prove(stored)([1, 4, 6, 9, 13]) == [4, 6, 13, 1, 9]
    assert stored.items() <= json.loads(cheney("dump", "14-5-3")).items()
