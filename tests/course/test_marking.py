from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.course.marking import Verdict, mark
from sleuthlab.course.questions import Problem


def marked(answer, typed, unit="", mistakes=()):
    return mark(Problem("", Fraction(answer), unit, mistakes), typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *(("1/2", typed) for typed in ("3/6", ".5", "50%", "1 in 2", "0.500")),
        *(("2/3", typed) for typed in ("0.67", "0,667", "67%", "66.7%", "66 2/3%")),
        *(("1/36", typed) for typed in ("0.028", "2.8%")),
        *(("1/8", typed) for typed in ("0.12", "0.13", "12%", "13%")),
        ("0", "0/6"),
        ("199/1000", "0.20"),
    ],
)
def test_equal_and_correctly_rounded_values_are_right(answer, typed):
    assert marked(answer, typed).verdict is Verdict.RIGHT


@pytest.mark.parametrize(("answer", "typed"), [("1/36", "0.03"), ("1/36", "3%"), ("2/3", ".7")])
def test_too_few_digits_asks_for_one_more(answer, typed):
    made = marked(answer, typed)
    assert made.verdict is Verdict.UNCLEAR and "one more digit" in made.says


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("2/3", "0.670"),
        ("2/3", "67/100"),
        ("5/6", "1"),
        ("1/6", "0"),
        ("1/3", "0.30"),
        ("1/2", "6/3"),
    ],
)
def test_near_misses_are_wrong(answer, typed):
    assert marked(answer, typed).verdict is Verdict.WRONG


def test_cutting_off_instead_of_rounding_is_named():
    assert "Round" in marked("2/3", "0.66").says


@pytest.mark.parametrize("typed", ["", "likely", "1:1", "50", "50/50", "50-50"])
def test_what_might_be_meant_rightly_is_never_marked_wrong(typed):
    made = marked("1/2", typed)
    assert made.verdict is Verdict.UNCLEAR and made.says


@pytest.mark.parametrize("typed", ["6", "6 questions", "six Questions.", "6question", "6.0"])
def test_a_count_may_come_with_its_unit(typed):
    assert marked(6, typed, "questions").verdict is Verdict.RIGHT


@pytest.mark.parametrize("typed", ["2/6", "0.33", "33%"])
def test_a_known_mistake_is_named_however_it_is_typed(typed):
    made = marked("1/2", typed, mistakes=((Fraction(1, 3), "A 4 is enough too."),))
    assert (made.verdict, made.says) == (Verdict.WRONG, "A 4 is enough too.")


@given(st.fractions("1/10", "99/100", max_denominator=500), st.integers(2, 6))
def test_any_chance_rounded_to_two_digits_is_right_and_two_off_is_not(chance, places):
    assert marked(chance, f"{float(chance):.{places}f}").verdict is Verdict.RIGHT
    assert marked(chance, f"{float(chance):.{places - 2}%}").verdict is Verdict.RIGHT
    off = float(chance) + 2 / 10**places
    assert marked(chance, f"{off:.{places}f}").verdict is not Verdict.RIGHT
