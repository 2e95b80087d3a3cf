"""The record of answers that have been marked right, in tests/samples/shown_right/.

`python -m tests.course.shown_right` adds a file of those in the tables that it still lacks.
"""

import json
from fractions import Fraction

from sleuthlab.course.marking import Verdict, mark
from sleuthlab.course.questions import Problem
from tests.course.typed import TABLES, rows
from tests.samples import SAMPLES

FOLDER = SAMPLES / "shown_right"


def files():
    return sorted(FOLDER.glob("*.jsonl"))


def recorded(file):
    """Each line holds a question's text, unit and answer, and what was typed."""
    for line in file.read_text(encoding="utf-8").splitlines():
        text, unit, answer, *tries = json.loads(line)
        yield from ((Problem(text, Fraction(answer), unit), typed) for typed in tries)


def unrecorded():
    known = {pair for file in files() for pair in recorded(file)}
    typed = (
        (Problem(problem.text, problem.answer, problem.unit), typed)
        for table in TABLES
        for problem, typed, _ in rows(table)
    )
    return [pair for pair in typed if pair not in known and mark(*pair).verdict is Verdict.RIGHT]


def record(pairs):
    lines = {}
    for problem, typed in pairs:
        lines.setdefault(problem, [problem.text, problem.unit, str(problem.answer)]).append(typed)
    with (FOLDER / f"{len(files()) + 1:02}.jsonl").open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in lines.values())


if __name__ == "__main__" and (new := unrecorded()):
    record(new)
