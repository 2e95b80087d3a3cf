from fractions import Fraction

import pytest

from sleuthlab.course.marking import Verdict, mark
from sleuthlab.course.questions import Problem
from tests.course.typed import TABLES, problem_of, rows


def outcome(problem, typed):
    made = mark(problem, typed)
    if made.verdict is Verdict.UNCLEAR:
        return "free"
    if made.verdict is Verdict.RIGHT:
        return "tip" if made.says else "right"
    return "named" if made.says else "wrong"


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.stem)
def test_every_answer_in_a_table_fares_as_expected(table):
    fared = [(typed, want, outcome(problem, typed)) for problem, typed, want in rows(table)]
    assert len(fared) > 100
    assert [row for row in fared if row[1] != row[2]] == []


@pytest.mark.parametrize(
    ("answer", "typed", "expected"),
    [
        ("5/12", ".416", "tip"),
        ("11/20", "eleven twentieths", "right"),
        ("1/7", "0.142857 recurring", "right"),
        ("1/32", "one thirty-second", "right"),
        ("1", "1 100%", "right"),
        ("1", "almost certain", "free"),
        ("3/5", "4/6 2/3", "free"),
    ],
)
def test_answers_that_no_packaged_question_has(answer, typed, expected):
    assert outcome(Problem("", Fraction(answer)), typed) == expected


def test_a_share_is_a_count_only_when_it_is_out_of_the_questions_total():
    rolls = problem_of(1, "how-often")
    assert rolls.answer == 25 and "60" in mark(rolls, "25 out of 60").says
    chance, failures = mark(rolls, "5/6"), mark(rolls, "5")
    assert chance.says != failures.says
    for typed in ("5 out of 6", "5 in 6", "five times out of six", "50 out of 60"):
        assert mark(rolls, typed) == chance
    assert mark(rolls, "5 out of 30") == failures


def test_a_gap_of_six_is_no_total():
    rolls = Problem("You are 6 short for 30 rolls. How many work?", Fraction(5), "times")
    assert [outcome(rolls, typed) for typed in ("5 out of 6", "5 out of 30")] == ["free", "right"]


@pytest.mark.parametrize(
    ("unit", "typed"),
    [("km/h", "25 km/h"), ("%", "25%"), ("cm²", "25cm²"), ("pounds", "£25"), ("dozen", "25 dozen")],
)
def test_a_teachers_own_unit_is_passed_over(unit, typed):
    assert outcome(Problem("How many?", Fraction(25), unit), typed) == "right"
