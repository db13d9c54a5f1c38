"""Problem packages, as Kattis's own tools and a contestant meet them."""

import os
import re
import subprocess
import sys

import pytest

CHENEY = os.environ["CHENEY"]
ACCEPTED, WRONG_ANSWER = 42, 43

BY_ROUND = """key_position = { round = [2, 4, 1] }
sort = "rank-first"
ace = "high"
direction = "down"
"""
BY_SUM = """key_position = { rank_sum = [3, 1, 4, 2] }
suit_order = "SHCD"
table = ["HML", "LHM", "MLH", "HLM", "MHL", "LMH"]"""


def package(folder, task, flags="", rules=None):
    arguments = flags.split()
    if rules:
        (folder / "rules.toml").write_text(rules)
        arguments += ["--rules", "rules.toml"]
    command = [CHENEY, "judge", "package", task, "--seed", "1", "-o", "trick", *arguments]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "trick"


def output_of(command, text, folder=None):
    ran = subprocess.run(command, input=text, cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.mark.parametrize(
    ("task", "flags", "rules"),
    [
        ("assistant", "", None),
        ("assistant", "", BY_SUM),
        ("magician", "--rules mit", None),
        ("magician", "", BY_ROUND),
        ("pair", "--deck 124", None),
        ("pair", "--deck 8 --hand 3", None),
    ],
    ids=["classic", "by-sum", "mit", "by-round", "124", "8"],
)
def test_verifyproblem_passes(tmp_path, task, flags, rules):
    folder = package(tmp_path, task, flags, rules)
    parts = ["config", "data", "validators", "submissions"]
    report = output_of(["verifyproblem", folder, "-p", *parts], "")
    assert "tested: 0 errors" in report
    # Only the setter can choose a licence, and the newer format always gets a warning.
    warnings = [line for line in report.splitlines() if line.startswith("WARNING")]
    assert [line for line in warnings if not re.search("icense|2023-07-draft", line)] == []
    wrong_solutions = list((folder / "submissions/wrong_answer").iterdir())
    assert report.count("OK: WA") == len(wrong_solutions) >= 2


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("role", ["assistant", "magician"])
def test_the_accepted_solution_is_right_under_random_rules(tmp_path, role, seed):
    rules = output_of([CHENEY, "rules", "random", "--seed", str(seed)], "")
    solution = package(tmp_path, role, rules=rules) / "submissions/accepted/solution.py"
    flags = ["--rules", "rules.toml", "--count-first", "--separator", " "]
    output_of([CHENEY, "judge", role, *flags, "--", sys.executable, solution], "", tmp_path)


@pytest.mark.parametrize("task", ["assistant", "pair"])
def test_starter_code_reads_and_writes_alike_in_each_language(tmp_path, task):
    folder = package(tmp_path, task)
    starters = folder / "attachments"
    output_of(["g++", "starter.cpp", "-o", "starter"], "", starters)
    output_of(["javac", "Starter.java"], "", starters)
    cases = {"2\n7H 2D\nAS TC\n": "7H 2D\nAS TC\n"}
    if task == "pair":
        cases = {"assistant\n2\n1 2 3\n9 8 7\n": "2 3\n8 7\n", "magician\n1\n5 4\n": "5\n"}
    for command in [[sys.executable, "starter.py"], ["./starter"], ["java", "Starter"]]:
        for given, expected in cases.items():
            assert output_of(command, given, starters) == expected


def validate(validator, given, answers, feedback, output):
    command = [sys.executable, validator, given, answers, feedback]
    return subprocess.run(command, input=output.encode()).returncode


def test_any_valid_row_is_accepted_and_no_other(tmp_path):
    validator = package(tmp_path, "assistant") / "output_validators/check_rows/check_rows.py"
    answers = tmp_path / "answers"
    answers.write_text("2C 4C 5D 6H # 3C 2C 5D 6H\n")
    for output, status in {
        "2C 4C 5D 6H\n": ACCEPTED,
        "\n3c  2c 5d 6h\r\n\n": ACCEPTED,
        "2C 5D 4C 6H\n": WRONG_ANSWER,
        "2C 5D 4C 6H # 2C 4C 5D 6H\n": WRONG_ANSWER,
        "2C 4C 5D 6H\nDone\n": WRONG_ANSWER,
        "é\n": WRONG_ANSWER,
        "": WRONG_ANSWER,
    }.items():
        assert validate(validator, "unread", answers, tmp_path, output) == status, output


def test_only_the_rows_reach_the_magician(tmp_path):
    validator = package(tmp_path, "pair") / "output_validator/check_passes.py"
    hands, second = tmp_path / "hands", tmp_path / "nextpass.in"
    hands.write_text("assistant\n30\n" + "".join(f"{n} 40 50\n" for n in range(1, 31)))
    rows = [f"50 {n}" for n in range(1, 31)]
    for first_row in ["50", "50 50", "50 1 40", "50 2", "50 01", "50 1 # 40"]:
        output = "\n".join([first_row, *rows[1:]])
        assert validate(validator, hands, "unread", tmp_path, output) == WRONG_ANSWER
        assert not second.exists()
    spaced = "\n".join(rows).replace(" ", " \t ")
    assert validate(validator, hands, "unread", tmp_path, spaced) == ACCEPTED
    given = second.read_text().splitlines()[2:]
    assert given != rows and sorted(given) == sorted(rows)
    assert validate(validator, second, "unread", tmp_path, "40\n" * 30) == ACCEPTED
    assert validate(validator, second, "unread", tmp_path, "40\n" * 29 + "41\n") == WRONG_ANSWER
