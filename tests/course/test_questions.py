from fractions import Fraction
from math import ceil, log2

import pytest

from sleuthlab.course.marking import Verdict, mark
from sleuthlab.course.questions import load_questions
from sleuthlab.data import DataError


def share(test, sides=6):
    return Fraction(sum(map(test, range(1, sides + 1))), sides)


def enough(gap, **_):
    return share(lambda face: face >= gap)


# Each answer worked out again, by counting where that is possible.
BY_HAND = {
    1: {
        **dict.fromkeys(["short", "find-the-gap", "too-far", "exit"], enough),
        "fail": lambda gap, point: share(lambda face: face < gap),
        "how-often": lambda gap, tries: tries * enough(gap),
        "frequency": lambda worked, tries: Fraction(worked, tries),
        "streak": lambda face: share(lambda rolled: rolled == face),
        "big-die": lambda sides, gap: share(lambda face: face >= gap, sides),
        "even-gap": lambda sides: next(
            gap for gap in range(sides) if share(gap.__le__, sides) == 0.5
        ),
    },
    3: {
        "halve": lambda left, asked: left,
        "power": lambda bits: log2(2**bits),
        "lucky": lambda crowd, hats: Fraction(hats, crowd),
        "unlucky": lambda crowd, few: max(few, crowd - few),
        "codes": lambda bits: int("1" * bits, 2) + 1,
        "between": lambda crowd: ceil(log2(crowd)),
        "exit": lambda bits, doublings: log2(2**bits * 2**doublings),
        "country": lambda millions: ceil(log2(millions * 1e6)),
        "three-ways": lambda asked: int("2" * asked, 3) + 1,
    },
}
EVERY = [
    pytest.param(lesson, question, id=f"{lesson}-{question.id}")
    for lesson in BY_HAND
    for question in load_questions(lesson)
]
OWN = """
[[question]]
id = "coins"
title = "Coins"
numbers = { n = [2, 3] }
text = "Toss {n} coins. All heads?"
answer = "0.5^n"
solution = "It is {1 / 2^n}."
"""


@pytest.mark.parametrize(("lesson", "question"), EVERY)
def test_every_deal_has_the_right_answer_and_names_its_mistakes(lesson, question):
    for numbers in question.every_deal():
        problem = question.pose(numbers)
        assert problem.answer == BY_HAND[lesson][question.id](**numbers)
        assert len(problem.hints) >= 2 and str(problem.answer) in problem.solution
        for typed in (str(problem.answer), f"{float(problem.answer):.3f}"):
            assert mark(problem, typed).verdict is Verdict.RIGHT
        assert problem.mistakes
        for value, _ in problem.mistakes:
            made = mark(problem, str(value))
            assert made.verdict is Verdict.WRONG and (value, made.says) in problem.mistakes


@pytest.mark.parametrize(("lesson", "question"), EVERY)
def test_learners_get_different_numbers_and_each_keeps_their_own(lesson, question):
    texts = [question.pose(question.deal(seed)).text for seed in range(100)]
    assert len(set(texts)) >= 3
    assert question.pose(question.deal(7)).text == texts[7]


@pytest.mark.parametrize("lesson", BY_HAND)
def test_a_lesson_has_six_to_practise_an_exit_question_and_an_extension(lesson):
    stages = [question.stage for question in load_questions(lesson)]
    assert stages.count("practice") >= 6 and stages.count("exit") == 1 and "extension" in stages


@pytest.fixture
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    return tmp_path / "lesson_data" / "questions_01.toml"


@pytest.mark.parametrize("formula", ["0.5^n", "(1 – 1 ÷ 2)^n\u00a0× 1"])
def test_a_teachers_file_takes_the_place_of_ours(own_file, formula):
    own_file.write_text(OWN.replace("0.5^n", formula), encoding="utf-8")
    (question,) = load_questions(1)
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
        ("[2, 3]", "[]", r"question\[0\]\.numbers"),
        ("[2, 3]", str(list(range(201))), "over 200 sets"),
        ("title", "titel", "titel"),
        ('"Coins"', '"Coins', "line 4"),
        ("solution", 'picture = { kind = "dice", of = [7] }\nsolution', "from 1 to 6"),
        ("solution", 'picture = { kind = "gap", of = [7] }\nsolution', "from 2 numbers"),
        (OWN, OWN * 2, "two questions have the id coins"),
    ],
)
def test_a_mistake_in_the_file_is_reported_with_its_place(own_file, old, new, message):
    own_file.write_text(OWN.replace(old, new))
    with pytest.raises(DataError, match=rf"questions_01\.toml.*{message}"):
        load_questions(1)
