"""A class of programs in Python and C, each with one of the faults that beginners make."""

import os
import subprocess

CHENEY = os.environ["CHENEY"]

PYTHON = """#!/usr/bin/env python3
import sys, time
RANKS = "A23456789TJQK"
def place(card):
    return card[1], RANKS.index(card[0])
def hidden(line):
    key, *rest = line.strip().split(",")
    a, b, c = map(place, rest)
    step = 2 * ((b < a) + (c < a)) + (c < b) + 1
    return RANKS[(RANKS.index(key[0]) + step) % 13] + key[1]
"""
LOOP = "for line in sys.stdin:\n    print(hidden(line))\n"
NUMBERED = "for number, line in enumerate(sys.stdin, 1):\n    "
PROMPT = """try:
    while True:
        print(hidden(input("Cards: ")))
except EOFError:
    pass
"""

C = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static const char *ranks = "A23456789TJQK";
static char line[99];
static int rank(const char *card) { return strchr(ranks, card[0]) - ranks; }
static int place(const char *card) { return card[1] * 13 + rank(card); }
static void answer(void) {
    int a = place(line + 3), b = place(line + 6), c = place(line + 9);
    int step = 2 * ((b < a) + (c < a)) + (c < b) + 1;
    printf("%c%c\n", ranks[(rank(line) + step) % 13], line[1]);
}
int main(void) { BODY }
"""


def grade(folder, flags, expected):
    """Judges the files that `expected` names, and checks each one's row and report."""
    command = [CHENEY, "judge", "class", "magician", "--feedback", "out", *flags, *expected]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    rows = [f"{name},{row}" for name, (_, row, _) in expected.items()]
    assert ran.stdout.splitlines() == ["submission,verdict,right,cases,mistake", *rows], ran.stderr
    for name, (_, _, part) in expected.items():
        assert part in (folder / "out" / f"{name}.txt").read_text(), name


def test_python_programs(tmp_path):
    expected = {
        "right.py": (LOOP, "pass,1029,1029,", "all 1,029"),
        "slow.py": (LOOP + "    time.sleep(0.011)\n", "pass,1029,1029,", "all 1,029"),
        "welcome.py": ("print('Welcome')\n" + LOOP, "flood,1029,1029,", "extra: Welcome"),
        "prompt.py": (PROMPT, "flood,1029,1029,", "after the last answer: Cards:"),
        "done.py": (LOOP + "print('Done')\n", "flood,1029,1029,", "last answer: Done"),
        "debug.py": (
            NUMBERED + "print(*['here', hidden(line)][number != 7 :], sep='\\n')",
            "flood,1029,1029,",
            "line 7, which is extra: here",
        ),
        "blank.py": (
            NUMBERED + "print('' if number == 7 else hidden(line))",
            "short,1028,1029,",
            "case 7 got only a blank line",
        ),
        "skip.py": ("input()\n" + LOOP, "short,1028,1029,", "case 1 got no answer"),
        "raises.py": (
            NUMBERED + "print(hidden(line) if number < 11 else 1 / 0)",
            "crash,10,1029,",
            "ZeroDivisionError",
        ),
        "crlf.py": (LOOP, "crash,0,1029,", "CRLF"),
        "no_bit.py": (LOOP, "crash,0,1029,", "chmod +x"),
    }
    for name, (body, _, _) in expected.items():
        (tmp_path / name).write_text(PYTHON + body, newline="\r\n" if name == "crlf.py" else "\n")
        (tmp_path / name).chmod(0o644 if name == "no_bit.py" else 0o755)
    grade(tmp_path, ["--run", "{}"], expected)


def test_c_programs(tmp_path):
    read = 'scanf("%98s", line)'
    expected = {
        "right.c": (f"while ({read} == 1) answer();", "pass,1029,1029,", "all 1,029"),
        "feof.c": (
            f"while (!feof(stdin)) {{ {read}; answer(); }}",
            "flood,1029,1029,",
            "line 1,030 repeats the last answer",
        ),
        "endless.c": (f"while ({read}) answer();", "flood,1029,1029,", "until it was stopped"),
        "crash.c": (
            f"for (int n = 1; {read} == 1; n++) n == 600 ? abort() : answer();",
            "crash,599,1029,",
            "case 600 crashes it",
        ),
        "stuck.c": (
            f"for (int n = 1; {read} == 1; n++) {{ while (n == 600); answer(); }}",
            "hang,0,1029,",
            "may be unflushed",
        ),
        "typo.c": ("answer()", "build,0,1029,", "error"),
    }
    for name, (body, _, _) in expected.items():
        (tmp_path / name).write_text(C.replace("BODY", body))
    grade(tmp_path, ["--timeout", "2", "--build", "cc {} -o {}.out", "--run", "{}.out"], expected)
