"""Tables of typed answers, all model-written, each set against a question's first numbers.

`expected` is right, tip (right, with a tip), free (no try), named (a known mistake) or wrong.
"""

import csv
from functools import cache
from pathlib import Path

from sleuthlab.course.syllabus import LESSONS

TABLES = sorted(Path(__file__).parent.glob("*.tsv"))


@cache
def problem_of(lesson, key):
    (question,) = (q for q in LESSONS[int(lesson)].outline.questions(packaged=True) if q.id == key)
    return question.pose(next(question.every_deal()))


def rows(table):
    """Each is a problem, what was typed and what is expected."""
    with table.open(encoding="utf-8", newline="") as lines:
        return [
            (problem_of(row["lesson"], row["question"]), row["typed"], row["expected"])
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
