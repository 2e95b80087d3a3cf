from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.course.marking import Mark, Verdict, mark
from sleuthlab.course.questions import Problem
from sleuthlab.course.syllabus import LESSONS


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


@pytest.mark.parametrize(
    ("answer", "typed"),
    [("1/36", "0.03"), ("1/36", "3%"), ("2/3", ".7"), ("2/3", "70%"), ("1/6", "20%")],
)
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
        ("2/3", "70.0%"),
        ("2/3", "60%"),
        ("29/30", "100%"),
        ("1/2", "(1/2)(1/2)"),
        ("1/2", "1/2(1/2)"),
        ("1/4", "1/2 (50%)"),
    ],
)
def test_near_misses_are_wrong(answer, typed):
    assert marked(answer, typed).verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("answer", "typed", "verdict", "says"),
    [
        ("2/3", "0.66", Verdict.UNCLEAR, "cut it off"),
        ("1/6", "16%", Verdict.UNCLEAR, "cut it off"),
        ("2/3", "0.6666666", Verdict.RIGHT, "0.6666667 is closer than 0.6666666."),
        ("1/6", "1/6 = 16.66%", Verdict.RIGHT, "16.67% is closer than 16.66%."),
        ("1/36", ".0277", Verdict.RIGHT, "0.0278 is closer than 0.0277."),
    ],
)
def test_a_cut_off_decimal_is_told_how_to_round(answer, typed, verdict, says):
    made = marked(answer, typed)
    assert made.verdict is verdict and says in made.says


@given(st.fractions("1/10", "99/100", max_denominator=500), st.integers(2, 9))
def test_any_chance_cut_off_is_right_after_three_digits_and_free_after_two(chance, places):
    digits, rest = divmod(chance * 10**places, 1)
    made = marked(chance, f"0.{digits}")
    needs_rounding = rest > Fraction(1, 2)
    assert made.verdict is (Verdict.UNCLEAR if needs_rounding and places == 2 else Verdict.RIGHT)
    assert bool(made.says) == needs_rounding
    assert marked(chance, f"0.{digits - 1:0{places}}").verdict is not Verdict.RIGHT


@given(st.text("0123456789", max_size=2), st.text("012345678", min_size=1, max_size=4))
def test_any_recurring_decimal_is_exact_in_every_notation(fixed, block):
    nines = 10 ** len(block) - 1
    value = Fraction(int(fixed or 0) * nines + int(block), nines * 10 ** len(fixed))
    dotted = f"{block[0]}\u0307" + (f"{block[1:]}\u0307" if block[1:] else "")
    barred = "".join(f"{digit}\u0305" for digit in block)
    for tail in (f"({block})", dotted, barred, f"{block} recurring", f"{block}r", f"{block * 3}…"):
        assert marked(value, f"0.{fixed}{tail}") == Mark(Verdict.RIGHT)
    for tail in (f"({block})", dotted, barred):
        assert marked(value + Fraction(1, 10**9), f"0.{fixed}{tail}").verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *(("2/3", typed) for typed in ("2/3 (67%)", "4/6 (2/3)", "67%(2/3)", "2/3 (about 0.7)")),
        *(("2/3", typed) for typed in ("2/3 or 67%", "4 out of 6 times", "2/3 of the time!")),
        ("1/3", "2(1/6)"),
        ("1/4", "(1/2)(1/2)"),
        ("1/4", "1/2 (1/2)"),
        ("1/2", "1 - (1/2)"),
        ("1/2048", "1/2,048"),
        ("1/8", "12,500%"),
    ],
)
def test_a_chance_may_be_restated_multiplied_or_put_in_a_phrase(answer, typed):
    assert marked(answer, typed).verdict is Verdict.RIGHT


def test_a_restatement_that_disagrees_with_a_right_answer_costs_no_try():
    made = marked("2/3", "2/3 (66%)")
    assert made.verdict is Verdict.UNCLEAR and "not equal" in made.says


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *((40, typed) for typed in ("40 out of 60 times", "40 times out of 60", "40 of 60")),
        *((5, typed) for typed in ("5 out of 20", "5 suspects out of 20", "5 (suspects)")),
        *((3, typed) for typed in ("3 left!", "3!", "three suspects are left.", "3, I think")),
        (40_000_000, "40 million people"),
        (65_536, "65,536"),
        (65_536, "65,536 suspects!"),
    ],
)
def test_a_count_may_be_put_in_a_phrase(answer, typed):
    assert marked(answer, typed, "suspects").verdict is Verdict.RIGHT


def test_a_count_over_a_slash_needs_the_questions_own_total():
    problem = Problem("Out of **60** cases?", Fraction(40), "times")
    assert mark(problem, "40/60").verdict is Verdict.RIGHT
    assert mark(problem, "40/50").verdict is Verdict.UNCLEAR


@pytest.mark.parametrize(("typed", "says"), [("30 out of 60", "few"), ("4 out of 6", "chance")])
def test_a_wrong_part_of_a_whole_has_its_mistake_named(typed, says):
    made = marked(40, typed, "times", ((Fraction(2, 3), "chance"), (Fraction(30), "few")))
    assert (made.verdict, made.says) == (Verdict.WRONG, says)


@pytest.mark.parametrize(
    "typed", ["6 dozen", "6 milion", "6 or more", "6 squared", "6 or 7", "3!", "6,500", "left"]
)
def test_words_and_signs_that_may_change_a_count_are_not_dropped(typed):
    assert marked(6, typed, "suspects").verdict is Verdict.UNCLEAR


def test_an_unreadable_count_is_shown_a_whole_number():
    assert marked(6, "lots", "suspects").says.endswith("such as 12.")
    assert "3/8" in marked("1/2", "lots").says


@given(st.lists(st.sampled_from([*"0123 ,./()!%", " or ", " out of ", "left", "million"])))
def test_any_answer_gets_a_mark_and_an_unclear_one_a_reason(pieces):
    for unit in ("", "times"):
        made = marked(1, "".join(pieces), unit)
        assert made.says or made.verdict is not Verdict.UNCLEAR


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


def test_a_rounded_value_that_could_be_either_of_two_mistakes_is_named_as_neither():
    mistakes = (Fraction(1, 3), "third"), (Fraction(33, 101), "other"), (Fraction(1, 4), "quarter")
    assert marked("1/2", "0.33", mistakes=mistakes) == Mark(Verdict.WRONG, "", Fraction(33, 100))
    assert marked("1/2", "0.333", mistakes=mistakes).says == "third"
    assert marked("1/2", "25%", mistakes=((Fraction(63, 250), "near"), *mistakes)).says == "quarter"


@given(st.fractions("1/10", "99/100", max_denominator=500), st.integers(2, 6))
def test_any_chance_rounded_to_two_digits_is_right_and_two_off_is_not(chance, places):
    assert marked(chance, f"{float(chance):.{places}f}").verdict is Verdict.RIGHT
    assert marked(chance, f"{float(chance):.{places - 2}%}").verdict is Verdict.RIGHT
    off = float(chance) + 2 / 10**places
    assert marked(chance, f"{off:.{places}f}").verdict is not Verdict.RIGHT


@pytest.mark.parametrize("typed", ["±5%", "+/- 0.05", "plus or minus 1/20"])
def test_a_margin_may_come_with_its_sign(typed):
    assert marked("1/20", typed).verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    ("answer", "typed", "unit"),
    [
        ("11/36", "1-0.69=0.31", ""),
        ("11/36", "100%-69%=31%", ""),
        ("25/36", "0.83 x 0.83 = 0.69", ""),
        (20, "30 x 0.67 = 20", "times"),
        (10_000, "10.000", "games"),
        (10, "10.000", "games"),
        ("1/20", "+-5%", ""),
    ],
)
def test_rounded_working_and_other_spellings_are_right(answer, typed, unit):
    assert marked(answer, typed, unit).verdict is Verdict.RIGHT


def test_the_lessons_own_words_for_a_chance_are_read():
    assert marked("0", "Impossible!").verdict is marked("1", "certain").verdict is Verdict.RIGHT
    assert marked("1/6", "impossible").verdict is Verdict.WRONG


@pytest.mark.parametrize(("key", "verdict"), [("short", Verdict.UNCLEAR), ("fail", Verdict.RIGHT)])
def test_a_label_about_failing_answers_only_a_question_about_failing(key, verdict):
    [question] = (q for q in LESSONS[1].outline.questions() if q.id == key)
    problem = question.pose({"gap": 3, "point": 12})
    assert mark(problem, f"P(failure) = {problem.answer}").verdict is verdict


@pytest.mark.parametrize(
    ("typed", "unit"),
    [("90°", "degrees"), ("£90", "pounds"), ("$90", "dollars"), ("90 €", "euros")],
)
def test_a_units_sign_is_read_as_that_unit(typed, unit):
    assert mark(Problem("How much?", Fraction(90), unit), typed).verdict is Verdict.RIGHT
    assert mark(Problem("How much?", Fraction(9), unit), typed).verdict is Verdict.WRONG
