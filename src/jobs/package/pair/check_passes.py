"""Checks the output of either pass. After the assistant's, it writes the magician's input."""

import random
import sys
from pathlib import Path
from typing import NoReturn

# The exit statuses that the package format gives these meanings.
ACCEPTED, WRONG_ANSWER = 42, 43

input_file, feedback_folder = Path(sys.argv[1]), Path(sys.argv[3])
# The judge keeps the feedback folder from one pass to the next, out of the program's reach.
hidden_file = feedback_folder / "hidden.txt"


def reject(reason: str) -> NoReturn:
    (feedback_folder / "judgemessage.txt").write_text(reason + "\n")
    sys.exit(WRONG_ANSWER)


def check_assistant(hands: list[str], lines: list[str]) -> None:
    rounds = []
    for hand, line in enumerate(lines):
        cards, row = hands[hand].split(), line.split()
        left = set(cards) - set(row)
        if len(row) != len(cards) - 1 or len(left) != 1:
            reject(f"hand {hand + 1}: {line[:80]!a} is not all but one of its cards")
        # The row is written afresh, so that its spacing can say nothing.
        rounds.append((" ".join(row), left.pop()))
    # The shuffle is the same on every run, but follows from hands that the magician never sees.
    random.Random("\n".join(hands)).shuffle(rounds)
    hidden_file.write_text("".join(f"{hidden}\n" for _, hidden in rounds))
    rows = "".join(f"{row}\n" for row, _ in rounds)
    (feedback_folder / "nextpass.in").write_text(f"magician\n{len(rounds)}\n{rows}")


def check_magician(rows: list[str], lines: list[str]) -> None:
    for row, hidden in enumerate(hidden_file.read_text().split()):
        if lines[row].strip() != hidden:
            reject(f"the row {rows[row]} hid {hidden}, but the magician said {lines[row][:80]!a}")


role, _, *cases = input_file.read_text().splitlines()
output = sys.stdin.buffer.read().decode("latin-1")
answers = [line for line in output.split("\n") if line.strip()]
if len(answers) != len(cases):
    reject(f"the {role} printed {len(answers)} lines for {len(cases)} cases")
if role == "assistant":
    check_assistant(cases, answers)
else:
    check_magician(cases, answers)
sys.exit(ACCEPTED)
