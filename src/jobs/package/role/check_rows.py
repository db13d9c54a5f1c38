"""Checks an assistant's output. Each line of the answer file lists a hand's valid rows."""

import sys
from pathlib import Path
from typing import NoReturn

# The exit statuses that the package format gives these meanings.
ACCEPTED, WRONG_ANSWER = 42, 43

answer_file, feedback_folder = Path(sys.argv[2]), Path(sys.argv[3])


def reject(reason: str) -> NoReturn:
    (feedback_folder / "judgemessage.txt").write_text(reason + "\n")
    sys.exit(WRONG_ANSWER)


answers = answer_file.read_text().splitlines()
output = sys.stdin.buffer.read().decode("latin-1")
lines = [line for line in output.split("\n") if line.strip()]
if len(lines) != len(answers):
    reject(f"there are {len(lines)} lines for {len(answers)} hands")
for number, line in enumerate(lines):
    valid_rows = [row.split() for row in answers[number].split("#")]
    # What follows a # is passed over, so that the answer file is itself a valid output.
    if line.split("#")[0].upper().split() not in valid_rows:
        reject(f"round {number + 1}: {line[:80]!a} is not a valid row; {answers[number]} is")
sys.exit(ACCEPTED)
