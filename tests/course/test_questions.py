from fractions import Fraction

import pytest

from sleuthlab.course.formulas import fill
from sleuthlab.course.lessons.should_i_roll import OUTLINE
from sleuthlab.data import DataError

OWN = """
[[question]]
id = "coins"
title = "Coins"
numbers = { n = [2, 3] }
text = "Toss {n} coins. All heads?"
answer = "0.5^n"
solution = "It is {1 / 2^n}."
"""


@pytest.fixture
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    return tmp_path / "lesson_data" / "questions_01.toml"


@pytest.mark.parametrize("formula", ["0.5^n", "(1 – 1 ÷ 2)^n\u00a0× 1"])
def test_a_teachers_file_takes_the_place_of_ours(own_file, formula):
    own_file.write_text(OWN.replace("0.5^n", formula), encoding="utf-8")
    (question,) = OUTLINE.questions()
    problem = question.pose({"n": 3})
    assert (problem.text, problem.answer) == ("Toss 3 coins. All heads?", Fraction(1, 8))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.5^n", "1 / (n - 3)^2", r"coins, n = 3.*divides by zero"),
        ("0.5^n", "0.5^m", "m is not one of"),
        ("0.5^n", "0.5 n", "not a formula"),
        ("0.5^n", "open('x')", "use only numbers"),
        ("0.5^n", "9^9^9", "too large"),
        ("0.5^n", "push_chance(n / 4)", "gap must be a whole number"),
        ("0.5^n", "n", "not a chance"),
        ("{n}", "{n", "curly brackets"),
        ("[2, 3]", "[]", "`numbers.*in the question that starts on line 2"),
        ("[2, 3]", str(list(range(201))), "over 200 sets"),
        ("title", "titel", "titel"),
        ('"Coins"', '"Coins', "line 4"),
        ("solution", 'picture = { kind = "dice", of = [7] }\nsolution', "from 1 to 6"),
        ("solution", 'picture = { kind = "gap", of = [7] }\nsolution', "from 2 numbers"),
        ("solution", 'picture = { kind = "cat", of = [7] }\nsolution', "kinds of picture are gap"),
        ("0.5^n", "1 / sqrt(n)", "2 has no exact square root.*starts on line 2"),
        ("0.5^n", "1 / choose(10^9, 10^8)", "at most 1,000"),
        (OWN, OWN * 2, "two questions have the id coins"),
    ],
)
def test_a_mistake_in_the_file_is_reported_with_its_place(own_file, old, new, message):
    own_file.write_text(OWN.replace(old, new))
    with pytest.raises(DataError, match=rf"questions_01\.toml.*{message}"):
        OUTLINE.questions()


@pytest.mark.parametrize(
    ("words", "filled"),
    [
        ("{1/8} {1/8:%} {1/8:.1%} {1/8:.2} {1/8:.}", "1/8 13% 12.5% 0.13 0.125"),
        ("{-5/2:.0} {20:.} {2^16} {-1/1000:.1}", "−3 20 65,536 0.0"),
        ("{choose(6, 2)} {sqrt(9/4)} {race_chance(16, 4)} {abs(-2)}", "15 3/2 5/32 2"),
    ],
)
def test_a_formula_in_words_is_written_as_asked_and_a_half_rounds_up(words, filled):
    assert fill(words, {}) == filled
